//! Positions and moves as a page shows them, in numbers and signs only.

use serde::Serialize;

use crate::game::{Component, Game, Move, Position, Shape};
use crate::limit::group_digits;

/// A position in short: `17`, `(1, 3, 7)`, `(12, 9) (7, 13)`. Empty when nothing is left.
#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
pub(crate) enum Spot {
    Plain(String),
    /// In a mixed sum, each game is named.
    Mixed(Vec<Group>),
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Group {
    family: &'static str,
    /// What tells two games of one family apart.
    variant: String,
    numbers: String,
}

/// A first move.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Played {
    #[serde(skip)]
    pub played: Move,
    shape: Shape,
    family: &'static str,
    /// The component's number, unless it is alone.
    number: Option<usize>,
    amount: u64,
    /// In a row, the first column taken; else the action's place.
    place: u64,
    result: Spot,
}

pub(super) struct Notation {
    games: Vec<Game>,
    /// A heap that stays alone needs no brackets.
    bare: bool,
}

fn push_list(text: &mut String, numbers: impl Iterator<Item = u64>) {
    for (index, number) in numbers.enumerate() {
        text.push_str(if index == 0 { "(" } else { ", " });
        match number {
            0..1000 => text.push_str(itoa::Buffer::new().format(number)),
            _ => text.push_str(&group_digits(number, '\u{202f}')),
        }
    }
    text.push(')');
}

fn numbers(same_game: &[Component]) -> String {
    let mut text = String::new();
    if same_game[0].game.shape().dimensions() == Some(1) {
        push_list(&mut text, same_game.iter().map(|c| c.part[0]));
        return text;
    }
    for Component { game, part, .. } in same_game {
        text.push_str(if text.is_empty() { "" } else { " " });
        match game.shape() {
            Shape::CappedHeap => push_list(&mut text, game.key(part).into_iter()),
            _ => push_list(&mut text, part.iter().copied()),
        }
    }
    text
}

impl Notation {
    pub(super) fn of(start: &Position) -> Self {
        let stays_alone =
            |c: &Component| c.game.shape().dimensions() == Some(1) && !c.game.splits();
        Self {
            games: start.games().into_iter().cloned().collect(),
            bare: start.single_component().is_some_and(stays_alone),
        }
    }

    /// The text after the colon, when another game of the sum has the same family.
    pub(super) fn variant(&self, game: &Game) -> String {
        let shared = self
            .games
            .iter()
            .any(|other| other != game && other.family() == game.family());
        let option = game.as_str().split_once(':').filter(|_| shared);
        option.map_or_else(String::new, |(_, option)| option.replace(',', "-"))
    }

    pub(super) fn spot(&self, position: &Position) -> Spot {
        let components = position.components();
        if self.bare {
            return Spot::Plain(group_digits(components[0].part[0], '\u{202f}'));
        }
        if components[0].game.is_empty(&components[0].part) {
            return Spot::Plain(String::new());
        }
        if self.games.len() == 1 {
            return Spot::Plain(numbers(components));
        }
        let group = |same: &[Component]| Group {
            family: same[0].game.family(),
            variant: self.variant(&same[0].game),
            numbers: numbers(same),
        };
        Spot::Mixed(
            components
                .chunk_by(|a, b| a.game == b.game)
                .map(group)
                .collect(),
        )
    }

    pub(super) fn played(&self, position: &Position, played: Move, result: &Position) -> Played {
        let game = &position.components()[played.component].game;
        let first_column = match game.shape() {
            Shape::Row => position.first_column(played.component),
            _ => 0,
        };
        Played {
            played,
            shape: game.shape(),
            family: game.family(),
            number: (position.components().len() > 1).then_some(played.component + 1),
            amount: played.action.amount,
            place: first_column + played.action.place,
            result: self.spot(result),
        }
    }
}
