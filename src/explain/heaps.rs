//! What techniques ask of a position that is one heap.

use std::collections::BTreeSet;

use crate::game::{Component, Game, Position, Theorem};

/// A rule file's moves are read off each heap up to this one.
const MAX_HEAP: u64 = 3_000;

/// The largest amount of a finite subtraction game.
pub(super) fn window(game: &Game) -> Option<u64> {
    (game.claims().theorems.iter()).find_map(|theorem| match *theorem {
        Theorem::Window { largest } => Some(largest),
        _ => None,
    })
}

/// The lone heap of such a game, and that amount.
pub(super) fn subtraction_heap(position: &Position) -> Option<(&Component, u64)> {
    let component = position.single_component()?;
    Some((component, window(&component.game)?))
}

pub(super) fn heap_size(position: &Position) -> u64 {
    position.components()[0].part[0]
}

/// The amounts that can be taken from each heap, from 0; none unless every move takes from the heap.
pub(super) fn amounts_by_heap(game: &Game, largest: u64) -> Option<Vec<BTreeSet<u64>>> {
    if game.rule_file().is_none()
        || game.coordinates() != Some(1)
        || game.splits()
        || largest > MAX_HEAP
    {
        return None;
    }
    let amounts = |heap: u64| {
        game.explore_one(&[heap]).ok()?;
        let taken = |action| match &game.play(&[heap], action)[..] {
            [left] => heap.checked_sub(left[0]),
            _ => None,
        };
        game.actions(&[heap]).map(taken).collect()
    };
    (0..=largest).map(amounts).collect()
}
