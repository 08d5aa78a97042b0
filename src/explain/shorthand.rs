//! Positions and moves as a page shows them, in numbers and signs only.

use serde::Serialize;

use crate::game::digits::{french_number, push_french};
use crate::game::{Component, Game, Move, Position, Shape};

/// A position in short: `17`, `(1, 3, 7)`, `(12, 9) (7, 13)`, and `(6) + (0) + (4)` for the
/// games of a mixed sum. Empty when nothing is left.
pub(crate) type PositionText = String;

/// A first move, and what it leaves.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Played {
    #[serde(skip)]
    pub played: Move,
    #[serde(flatten)]
    pub gesture: Gesture,
    pub result: PositionText,
}

/// All that the words for a move depend on.
#[derive(Clone, Copy, Debug, Hash, Serialize)]
pub(crate) struct Gesture {
    shape: Shape,
    family: &'static str,
    /// The component's number, unless it is alone.
    number: Option<usize>,
    amount: u64,
    /// In a row, the first column taken; else the action's place.
    place: u64,
}

pub(super) struct Shorthand {
    games: Vec<Game>,
    /// A heap that stays alone needs no brackets.
    bare: bool,
}

fn push_list(text: &mut String, numbers: impl Iterator<Item = u64> + Clone) {
    // Between numbers that have spaces of their own, a comma would read as a decimal one.
    let is_spaced = numbers.clone().any(|number| number >= 1000);
    let separator = if is_spaced { "\u{202f}; " } else { ", " };
    for (index, number) in numbers.enumerate() {
        text.push_str(if index == 0 { "(" } else { separator });
        push_french(text, number);
    }
    text.push(')');
}

fn push_game(text: &mut String, game: &Game, position: &Position) {
    let mut own = position
        .components()
        .iter()
        .filter(|c| c.game == *game)
        .peekable();
    if own.peek().is_none() {
        return text.push_str("(0)");
    }
    if game.shape().dimensions() == Some(1) {
        return push_list(text, own.map(|c| c.part[0]));
    }
    for (index, Component { part, .. }) in own.enumerate() {
        text.push_str(if index == 0 { "" } else { " " });
        match game.shape() {
            Shape::CappedHeap => push_list(text, game.key(part).into_iter()),
            _ => push_list(text, part.iter().copied()),
        }
    }
}

impl Shorthand {
    pub(super) fn of(start: &Position) -> Self {
        let stays_alone =
            |c: &Component| c.game.shape().dimensions() == Some(1) && !c.game.splits();
        Self {
            games: start.games().into_iter().cloned().collect(),
            bare: start.single_component().is_some_and(stays_alone),
        }
    }

    /// For the components of one game, always in brackets, as the `(5)` of g(5).
    pub(super) fn bracketed(game: &Game) -> Self {
        Self {
            games: vec![game.clone()],
            bare: false,
        }
    }

    pub(super) fn write(&self, position: &Position) -> PositionText {
        let first = &position.components()[0];
        if self.bare {
            return french_number(first.part[0]);
        }
        let mut text = String::with_capacity(24);
        for game in self
            .games
            .iter()
            .filter(|_| !first.game.is_empty(&first.part))
        {
            text.push_str(if text.is_empty() { "" } else { " + " });
            push_game(&mut text, game, position);
        }
        text
    }

    pub(super) fn gesture(&self, position: &Position, played: Move) -> Gesture {
        let game = &position.components()[played.component].game;
        let first_column = match game.shape() {
            Shape::Row => position.first_column(played.component),
            _ => 0,
        };
        Gesture {
            shape: game.shape(),
            family: game.family(),
            number: (position.components().len() > 1).then_some(played.component + 1),
            amount: played.action.amount,
            place: first_column + played.action.place,
        }
    }

    pub(super) fn played(&self, position: &Position, played: Move, result: &Position) -> Played {
        Played {
            played,
            gesture: self.gesture(position, played),
            result: self.write(result),
        }
    }
}
