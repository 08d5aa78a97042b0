//! What techniques ask of a position that is one heap.

use crate::check::Invariant;
use crate::game::{Component, Game, Position, Theorem};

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

/// The game and the size of a lone component of a rule file that is one number, small enough for its moves to be read.
pub(super) fn heap_of_a_rule_file(position: &Position) -> Option<(&Game, u64)> {
    let Component { game, part, .. } = position.single_component()?;
    match (game.rule_file(), &part[..]) {
        (Some(_), &[size]) if size <= Invariant::MAX_HEAP => Some((game, size)),
        _ => None,
    }
}
