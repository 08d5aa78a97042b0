//! What a proof has to establish, and the verified facts that it may draw on.

use rustc_hash::FxHashSet;

use super::shorthand::Shorthand;
use crate::book::Question;
use crate::check::{Judge, Verified};
use crate::game::{Action, Component, Convention, Depiction, Move, Position, Run, Theorem};

/// The most moves, or values of a hidden number, that a page lists one by one.
pub(super) const MAX_LINES: usize = 200;
/// How many moves of a position are tried in looking for a reply.
const MAX_TRIED: usize = 20_000;

pub(super) struct Task<'a> {
    pub verified: &'a Verified<'a>,
    pub judge: &'a Judge<'a>,
    pub position: &'a Position,
    pub convention: Convention,
    pub question: Question,
    /// Each value of the hidden number, with its position.
    pub candidates: &'a [(u64, Position)],
    /// The largest position that the proof must cover.
    pub envelope: &'a Position,
    pub depiction: Depiction,
    pub shorthand: Shorthand,
    /// The positions, one or two moves on, that a confirmed strategy shows to lose.
    pub answered: FxHashSet<Position>,
}

impl<'a> Task<'a> {
    pub(super) fn new(
        verified: &'a Verified<'a>,
        question: Question,
        candidates: &'a [(u64, Position)],
        depiction: Depiction,
    ) -> Self {
        let position = verified.position();
        let envelope = candidates.last().map_or(position, |(_, largest)| largest);
        let lines = verified.moves().iter().zip(&verified.certificate().moves);
        let answered = lines
            .filter(|(_, listed)| !listed.strategy.is_empty())
            .map(|(first, _)| {
                first
                    .reply
                    .map_or_else(|| first.result.clone(), |reply| first.result.after(reply))
            });
        Self {
            answered: answered.collect(),
            verified,
            judge: verified.judge(),
            position,
            convention: verified.convention(),
            question,
            candidates,
            envelope,
            depiction,
            shorthand: Shorthand::of(envelope, depiction).starting_at(position),
        }
    }

    pub(super) fn is_misere(&self) -> bool {
        self.convention.is_misere()
    }

    pub(super) fn is_complete(&self) -> bool {
        self.verified.certificate().is_complete()
    }

    /// In normal play, the only component, if its game is the setting of this theorem.
    pub(super) fn lone_under(&self, theorem: Theorem) -> Option<&'a Component> {
        let applies = self.envelope.single_component()?.game.has(theorem) && !self.is_misere();
        self.position.single_component().filter(|_| applies)
    }

    /// The checker's verdict for the player to move; none when it is out of reach.
    pub(super) fn loses(&self, position: &Position) -> Option<bool> {
        if self.answered.contains(position) {
            return Some(true);
        }
        self.judge
            .wins(position, self.convention)
            .ok()
            .map(|wins| !wins)
    }

    /// Whether the checker finds that a position loses.
    pub(super) fn verdicts(&'a self) -> impl Fn(&Position) -> bool + 'a {
        |position| self.loses(position) == Some(true)
    }

    /// First moves of a giant that its certificate may not list: every move of its
    /// small components, which are the easiest to follow, then the landmarks of the others.
    pub(super) fn samples(&self) -> Vec<Move> {
        if self.is_complete() || self.verified.is_by_strategy() {
            return Vec::new();
        }

        let mut components: Vec<_> = self.position.components().iter().enumerate().collect();
        components.sort_by_key(|(_, component)| component.tokens());
        let sampled =
            components
                .into_iter()
                .flat_map(|(component, Component { game, part, .. })| {
                    let actions: Vec<Action> = if game.count_moves(part) <= MAX_LINES as u64 / 2 {
                        game.actions(part).collect()
                    } else {
                        game.runs(part)
                            .into_iter()
                            .flat_map(Run::landmarks)
                            .collect()
                    };
                    actions
                        .into_iter()
                        .map(move |action| Move { component, action })
                });
        sampled.take(MAX_LINES).collect()
    }

    /// The first moves worth looking at: all of them, unless the position is a giant.
    pub(super) fn openings(&self) -> Vec<Move> {
        let mut openings = self.samples();
        openings.extend(self.verified.moves().iter().map(|first| first.played));
        openings
    }

    /// Whether the proof must deal with every first move.
    pub(super) fn needs_every_move(&self) -> bool {
        self.question == Question::Moves && self.is_complete()
    }

    /// The values of the hidden number that are not the answer.
    pub(super) fn wrong_candidates(&self) -> impl Iterator<Item = &'a (u64, Position)> {
        let answer = self.position;
        self.candidates
            .iter()
            .filter(move |(_, position)| position != answer)
    }

    /// Whether a set of losing positions is enough to answer the question in full.
    pub(super) fn is_settled_by(&self, loses: &dyn Fn(&Position) -> bool) -> bool {
        let answered = |position: &Position| reply(position, loses).is_some();
        if !self.verified.wins() {
            return loses(self.position)
                && self.candidates.len() <= MAX_LINES
                && self
                    .wrong_candidates()
                    .all(|(_, position)| answered(position));
        }
        if !self.needs_every_move() {
            return self
                .openings()
                .into_iter()
                .any(|played| loses(&self.position.after(played)));
        }
        let moves = self.verified.moves();
        let (winning, losing) = (
            moves.iter().filter(|m| m.winning),
            moves.iter().filter(|m| !m.winning),
        );
        winning.clone().all(|first| loses(&first.result))
            && losing.clone().all(|first| {
                let checked = first.reply.map(|reply| first.result.after(reply));
                checked.is_some_and(|reached| loses(&reached)) || answered(&first.result)
            })
    }
}

/// The position left by the first move that lands where `loses` holds.
pub(super) fn reply(position: &Position, loses: &dyn Fn(&Position) -> bool) -> Option<Position> {
    let moves = position.moves().take(MAX_TRIED);
    moves
        .map(|played| position.after(played))
        .find(|reached| loses(reached))
}

/// The components in which a move is still possible.
pub(super) fn live(position: &Position) -> impl Iterator<Item = &Component> {
    position
        .components()
        .iter()
        .filter(|component| component.count_moves() > 0)
}
