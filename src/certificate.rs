//! The published JSON types. They compute nothing.

use std::fmt::{self, Write};
use std::sync::Arc;

use serde::Serialize;

use crate::digits::push_digits;
use crate::game::{Convention, Game, Position};

/// The version of the certificate's format.
pub(crate) const FORMAT: u32 = 1;
/// Past this many legal moves, a certificate lists winning moves only.
pub(crate) const MAX_LISTED_MOVES: u64 = 10_000;
/// How many winning moves such a certificate lists at most.
pub(crate) const MAX_SAMPLE_MOVES: usize = 100;
/// Past this many cells, a certificate leaves its table out.
pub(crate) const MAX_TABLE_CELLS: u64 = 10_000;

/// Who wins with best play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, serde::Deserialize)]
pub enum Outcome {
    /// The player to move (the *next* player) wins.
    N,
    /// The player to move loses.
    P,
}

impl Outcome {
    pub(crate) fn of_mover(wins: bool) -> Self {
        if wins { Self::N } else { Self::P }
    }
}

/// Grundy values from 0: by size, or by the two numbers of a component.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub(crate) enum Table {
    Line(Vec<u32>),
    Grid(Vec<Vec<u32>>),
}

/// One first move of a certificate.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct FirstMove {
    pub label: String,
    pub result: String,
    pub xor: Option<u64>,
    pub winning: bool,
    pub reply: Option<String>,
}

/// The answer to a position, with all that is needed to check it.
/// It displays and serialises as the JSON of `docs/certificates.md`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Certificate {
    pub(crate) format: u32,
    pub(crate) position: String,
    pub(crate) convention: Convention,
    pub(crate) outcome: Outcome,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) pairs: Option<Vec<[u64; 2]>>,
    pub(crate) grundy_values: Option<Vec<u64>>,
    pub(crate) xor: Option<u64>,
    pub(crate) winning_moves: Vec<String>,
    pub(crate) legal_first_moves: Option<u64>,
    pub(crate) max_component: u64,
    /// `None` leaves the key out; `Some(None)` writes null.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) table: Option<Option<Arc<Table>>>,
    pub(crate) complete: bool,
    pub(crate) moves: Vec<FirstMove>,
}

impl Certificate {
    /// Who wins.
    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// The labels of the winning first moves: all of them when [`Self::is_complete`].
    pub fn winning_moves(&self) -> &[String] {
        &self.winning_moves
    }

    /// Whether every first move is listed, which holds up to 10,000 legal moves.
    pub fn is_complete(&self) -> bool {
        self.complete
    }

    /// Lays out the findings of the engine, or of the checker.
    pub(crate) fn new(
        position: &Position,
        convention: Convention,
        wins: bool,
        grundy_values: Option<Vec<u64>>,
        table: Option<Arc<Table>>,
        moves: Vec<FirstMove>,
    ) -> Self {
        let count = position.count_moves();
        let is_pairs = position
            .single_game()
            .is_some_and(|game| game.family() == "pairs");
        let components = position.components().iter();
        let winning = moves.iter().filter(|first| first.winning);
        Self {
            format: FORMAT,
            position: position.to_string(),
            convention,
            outcome: Outcome::of_mover(wins),
            pairs: is_pairs.then(|| components.map(|c| [c.part[0], c.part[1]]).collect()),
            xor: grundy_values.as_deref().map(xor),
            grundy_values,
            winning_moves: winning.map(|first| first.label.clone()).collect(),
            legal_first_moves: (count <= MAX_LISTED_MOVES).then_some(count),
            max_component: position.largest_number(),
            table: (convention.is_misere() || table.is_some()).then_some(table),
            complete: count <= MAX_LISTED_MOVES,
            moves,
        }
    }
}

pub(crate) fn xor(values: &[u64]) -> u64 {
    values.iter().fold(0, |xor, value| xor ^ value)
}

/// The game whose table a normal-play certificate of this position shows, if it shows one.
pub(crate) fn tabled_game(position: &Position) -> Option<&Game> {
    let game = position.single_game()?;
    let cells = (position.largest_number() + 1).saturating_pow(game.shape().dimensions()?);
    (cells <= MAX_TABLE_CELLS).then_some(game)
}

/// JSON with one key, one table row or one move on each line.
impl fmt::Display for Certificate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.to_json())
    }
}

fn push_json(text: &mut String, value: &impl Serialize) {
    text.push_str(&serde_json::to_string(value).unwrap_or_default());
}

#[inline(always)]
fn push_list<T>(text: &mut String, items: &[T], gaps: [&str; 3], push: impl Fn(&mut String, &T)) {
    let [first, between, last] = gaps;
    text.push('[');
    for (index, item) in items.iter().enumerate() {
        text.push_str(if index == 0 { first } else { between });
        push(text, item);
    }
    text.push_str(if items.is_empty() { "" } else { last });
    text.push(']');
}

const ON_ONE_LINE: [&str; 3] = ["", ", ", ""];
const ONE_A_LINE: [&str; 3] = ["\n    ", ",\n    ", "\n  "];

fn push_numbers<T: Copy + Into<u64>>(text: &mut String, numbers: &[T]) {
    push_list(text, numbers, ON_ONE_LINE, |text, &number| {
        push_digits(text, number.into());
    });
}

impl Certificate {
    /// The text of the published file. It holds no `<`, `&` or `\`: only notation and labels.
    pub(crate) fn to_json(&self) -> String {
        let mut text = String::with_capacity(4096);
        let _ = write!(text, "{{\n  \"format\": {}", self.format);
        let mut field = |key: &str, push: &dyn Fn(&mut String)| {
            let _ = write!(text, ",\n  \"{key}\": ");
            push(&mut text);
        };
        field("position", &|text| push_json(text, &self.position));
        field("convention", &|text| push_json(text, &self.convention));
        field("outcome", &|text| push_json(text, &self.outcome));
        if let Some(pairs) = &self.pairs {
            field("pairs", &|text| {
                push_list(text, pairs, ON_ONE_LINE, |text, pair| {
                    push_numbers(text, pair)
                });
            });
        }
        field("grundy_values", &|text| match &self.grundy_values {
            Some(values) => push_numbers(text, values),
            None => text.push_str("null"),
        });
        field("xor", &|text| push_json(text, &self.xor));
        field("winning_moves", &|text| {
            push_list(text, &self.winning_moves, ON_ONE_LINE, push_json);
        });
        field("legal_first_moves", &|text| {
            push_json(text, &self.legal_first_moves)
        });
        field("max_component", &|text| {
            push_json(text, &self.max_component)
        });
        if let Some(table) = &self.table {
            field("table", &|text| match table.as_deref() {
                None => text.push_str("null"),
                Some(Table::Line(values)) => push_numbers(text, values),
                Some(Table::Grid(rows)) => {
                    push_list(text, rows, ONE_A_LINE, |text, row| push_numbers(text, row));
                }
            });
        }
        field("complete", &|text| push_json(text, &self.complete));
        field("moves", &|text| {
            push_list(text, &self.moves, ONE_A_LINE, push_json)
        });
        text + "\n}\n"
    }
}
