//! Confirms that a mirror, a pairing or a copy answers every move, on the component itself.

use std::collections::{BTreeMap, BTreeSet};

use super::{Judge, Rejection, wrong};
use crate::game::strategy::{Pairing, Plan, Strategy, Vertex};
use crate::game::{Action, Component, Conflicts, Mirror, Position, Theorem};
use crate::message::{Message, message};

/// Why a strategy fails.
type Confirmed = Result<(), Message>;

fn ensure(holds: bool, otherwise: Message) -> Confirmed {
    holds.then_some(()).ok_or(otherwise)
}

impl Judge<'_> {
    /// Confirms each strategy, which `field` holds, and gives the components that none covers.
    pub(super) fn left_by<'p>(
        &self,
        position: &'p Position,
        strategies: &[Strategy],
        field: &str,
    ) -> Result<Vec<&'p Component>, Rejection> {
        let mut left: Vec<Option<&Component>> = position.components().iter().map(Some).collect();
        let mut take = |number: usize| {
            let slot = left.get_mut(number.wrapping_sub(1));
            slot.and_then(Option::take)
                .ok_or(message!("strategy-bad-component"))
        };
        for Strategy { component, plan } in strategies {
            let confirmed = take(*component).and_then(|own| match plan {
                Plan::Mirror(mirror) => self.confirm_mirror(own, *mirror),
                Plan::Pairing(pairing) => confirm_pairing(own, pairing),
                Plan::CopyOf(other) => take(*other).and_then(|other| {
                    ensure(
                        other.game == own.game && other.part == own.part,
                        message!("strategy-copies-differ"),
                    )
                }),
            });
            confirmed.map_err(|cause| wrong(field, message!("strategy-fails", position, cause)))?;
        }
        Ok(left.into_iter().flatten().collect())
    }

    /// Confirms that the strategies, with the values of the other components, make a position lose.
    pub(super) fn confirm_loses(
        &self,
        position: &Position,
        strategies: &[Strategy],
        field: &str,
    ) -> Result<(), Rejection> {
        let undecided = || wrong(field, message!("strategy-undecided", position));
        let mut sum = 0;
        for Component { game, part, .. } in self.left_by(position, strategies, field)? {
            sum ^= match self.value(game, part) {
                Err(_) if game.is_on_a_graph() => return Err(undecided()),
                value => value?,
            };
        }
        if sum == 0 { Ok(()) } else { Err(undecided()) }
    }

    fn confirm_mirror(
        &self,
        Component { game, part, .. }: &Component,
        mirror: Mirror,
    ) -> Confirmed {
        ensure(
            game.has(Theorem::Conflicts),
            message!("mirror-needs-conflicts"),
        )?;
        let mut graphs = self.graphs.borrow_mut();
        let (graph, legal) = graphs.of(game, part, u64::MAX);
        let graph = &graph.conflicts;
        let image = |(&action, &is_legal)| {
            let reflected = Some(action)
                .filter(|_| is_legal)
                .and_then(|own| game.reflect(part, mirror, own));
            reflected
                .and_then(|other| graph.rank(other))
                .filter(|&other| legal[other])
        };
        confirm_images(
            graph,
            &legal,
            &graph
                .moves
                .iter()
                .zip(&legal)
                .map(image)
                .collect::<Vec<_>>(),
        )
    }
}

/// After a move and its image, the legal moves are still each other's images.
fn confirm_images(graph: &Conflicts, legal: &[bool], images: &[Option<usize>]) -> Confirmed {
    for own in (0..legal.len()).filter(|&rank| legal[rank]) {
        let image = images[own].ok_or(message!("mirror-image-illegal"))?;
        ensure(images[image] == Some(own), message!("mirror-not-in-pairs"))?;
        ensure(
            image != own && !graph.are_rivals(own, image),
            message!("mirror-rules-out-image"),
        )?;
        let mut rivals = graph.rivals[own].iter().filter_map(|&rival| images[rival]);
        ensure(
            rivals.all(|other| graph.are_rivals(image, other)),
            message!("mirror-breaks-conflicts"),
        )?;
    }
    Ok(())
}

/// Without the pivots, the vertices fall into zones. A vertex is a *refuge* if it has no partner,
/// or a pivot's. The first player starts in no zone with a refuge, and enters one only once the
/// answer to a pivot has used it up. So that player always lands on a vertex whose partner is unused.
fn confirm_pairing(Component { game, part, .. }: &Component, pairing: &Pairing) -> Confirmed {
    let walk = game.walk().ok_or(message!("pairing-needs-walk"))?;
    let mut unseen: BTreeSet<Action> = walk.vertices(part).into_iter().collect();
    let mut partners = BTreeMap::new();
    for &[Vertex(one), Vertex(other)] in &pairing.pairs {
        ensure(
            unseen.contains(&one) && unseen.contains(&other),
            message!("pair-not-free"),
        )?;
        ensure(walk.are_linked(one, other), message!("pair-not-linked"))?;
        let is_new = partners.insert(one, other).is_none() && partners.insert(other, one).is_none();
        ensure(is_new, message!("pairs-overlap"))?;
    }
    for Vertex(pivot) in &pairing.pivots {
        unseen.remove(pivot);
        let partner = partners.get(pivot).ok_or(message!("pivot-alone"))?;
        ensure(
            !pairing.pivots.contains(&Vertex(*partner)),
            message!("pivots-paired"),
        )?;
    }
    let is_refuge = |own: &&Action| {
        partners
            .get(own)
            .is_none_or(|&other| pairing.pivots.contains(&Vertex(other)))
    };
    let first_moves: BTreeSet<Action> = game.actions(part).collect();
    while let Some(start) = unseen.pop_first() {
        let (mut zone, mut next) = (vec![start], 0);
        while let Some(&from) = zone.get(next) {
            zone.extend(unseen.extract_if(.., |&to| walk.are_linked(from, to)));
            next += 1;
        }
        let allowed = usize::from(!zone.iter().any(|own| first_moves.contains(own)));
        ensure(
            zone.iter().filter(is_refuge).count() <= allowed,
            message!("pairing-has-a-gap"),
        )?;
    }
    Ok(())
}
