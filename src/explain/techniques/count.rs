//! Counting the moves: where every game is even, or every game odd, no choice matters.
//!
//! Example: `snap 6,8` misere is facile.
//! Example: `place:rook 8x8` winner is facile.

use std::collections::BTreeSet;

use serde::Serialize;
use serde_json::json;

use crate::book::Level;
use crate::check::Length;
use crate::explain::every_n::{Reason, Series};
use crate::explain::proof::{Proof, Technique};
use crate::explain::task::Task;
use crate::game::{Component, Position, Theorem};

pub(super) const TECHNIQUE: Technique = Technique {
    for_every_n,
    ..Technique::new("count", prove)
};

/// The most moves that are looked at for the shape of an argument.
const MAX_MOVES: u64 = 1_000_000;
const MAX_TERMS: usize = 40;

#[derive(Serialize)]
struct Count {
    #[serde(flatten)]
    length: Length,
    /// Each component, when they are few.
    terms: Vec<Term>,
    /// Where every move makes two components of one: how many there are at the end.
    pieces: Option<u64>,
    /// Some length was computed from the moves, not reasoned out.
    computed: bool,
}

#[derive(Serialize)]
struct Term {
    shape: &'static str,
    #[serde(flatten)]
    length: Length,
    /// For rooks, the rows and the columns that have a free square.
    lines: Option<[usize; 2]>,
}

fn lines(Component { game, part, .. }: &Component) -> Option<[usize; 2]> {
    let actions = game
        .has(Theorem::RowsAndColumns)
        .then(|| game.actions(part))?;
    let (rows, columns): (BTreeSet<u64>, BTreeSet<u64>) =
        actions.map(|action| (action.amount, action.place)).unzip();
    Some([rows.len(), columns.len()])
}

fn always_makes_two(position: &Position) -> bool {
    position.games().into_iter().all(|game| {
        let reached = game
            .splits()
            .then(|| game.reached(&position.parts_in(game), MAX_MOVES));
        reached.flatten().is_some_and(|parts| {
            parts.iter().all(|part| {
                game.actions(part)
                    .all(|action| game.play(part, action).len() == 2)
            })
        })
    })
}

fn prove<'a>(task: &'a Task<'a>) -> Option<Proof<'a>> {
    let length = task.judge.length()?;
    if task
        .wrong_candidates()
        .any(|(_, position)| task.judge.length_of(position).is_none())
    {
        return None;
    }
    let components = task.position.components();
    let term = |c: &Component| {
        let length = task.judge.length_of(&Position::lone(&c.game, &c.part))?;
        Some(Term {
            shape: task.depiction.shape(&c.game),
            length,
            lines: lines(c),
        })
    };
    let is_exact = length.shortest == length.longest;
    let argument = Count {
        length,
        terms: components
            .iter()
            .filter(|_| components.len() <= MAX_TERMS)
            .map(term)
            .collect::<Option<_>>()?,
        pieces: (is_exact && always_makes_two(task.position))
            .then_some(length.shortest + components.len() as u64),
        computed: components.iter().any(|c| lines(c).is_none()),
    };
    let loses = |position: &Position| {
        task.judge
            .length_of(position)
            .is_some_and(|length| length.is_odd() == task.is_misere())
    };
    Some(Proof {
        names_positions: false,
        ..Proof::exact(Level::Facile, &argument, loses)
    })
}

fn for_every_n(series: &Series) -> Option<Reason> {
    let (game, side) = series.lone_rectangle()?;
    let loses = move |n| side.unwrap_or(n).min(n).is_multiple_of(2);
    (game.has(Theorem::RowsAndColumns))
        .then(|| Reason::new("rooks", json!({ "side": side }), loses))
}
