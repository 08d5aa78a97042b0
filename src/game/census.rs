//! Counts what play reaches from a component, in a game for which no formula bounds it well.

use rustc_hash::FxHashSet;

use super::{Part, Rules, Run};

/// A component that leads to more moves than this is simply large.
const MAX_MOVES: u64 = 150_000;

#[derive(Clone, Copy)]
pub(super) struct Census {
    pub components: u64,
    /// The most moves that one of them has.
    pub most_moves: u64,
}

impl Census {
    pub(super) const TOO_LARGE: Self = Self {
        components: u64::MAX,
        most_moves: u64::MAX,
    };

    pub(super) fn take(rules: &dyn Rules, part: &[u64]) -> Option<Self> {
        let reached = reached(rules, &[part.into()], MAX_MOVES)?;
        Some(Self {
            components: reached.len() as u64,
            most_moves: reached.iter().map(|part| rules.count_moves(part)).max()?,
        })
    }
}

pub(super) fn reached(rules: &dyn Rules, roots: &[Part], mut moves: u64) -> Option<Vec<Part>> {
    rules.explore(roots, 1).ok()?;
    let mut seen = FxHashSet::default();
    let mut parts = roots.to_vec();
    parts.retain(|root| seen.insert(root.clone()));
    // Moves are counted as soon as their component is met, so that a large game fails early.
    let (mut counted, mut next) = (0, 0);
    while let Some(part) = parts.get(next).cloned() {
        for met in &parts[counted..] {
            moves = moves.checked_sub(rules.count_moves(met))?;
        }
        counted = parts.len();
        let actions = rules.runs(&part).into_iter().flat_map(Run::actions);
        let left = actions.flat_map(|action| rules.play(&part, action));
        parts.extend(left.filter(|left| seen.insert(left.clone())));
        next += 1;
    }
    Some(parts)
}
