//! The steps of a proof by Grundy values that many puzzles share.

use serde::Serialize;
use tera::Value;

use super::Renderer;
use crate::error::Error;
use crate::explain::Grundy;
use crate::game::Shape;

#[derive(Serialize)]
pub(super) struct Steps {
    start: Value,
    sum: Value,
    end: Value,
}

/// What the first and the last steps depend on.
#[derive(Hash, Serialize)]
struct Frame<'a> {
    shape: Option<Shape>,
    mixed: bool,
    periodic: bool,
    early_xor: bool,
    value_rule: Option<&'a str>,
    tabled: Vec<Shape>,
}

#[derive(Hash, Serialize)]
struct Addition {
    sum: Sum,
    early_xor: bool,
}

/// A Nim sum without the moves that change it, which would make each one different.
#[derive(Hash, Serialize)]
struct Sum {
    terms: Vec<Term>,
    xor: u64,
    bits: u32,
}

#[derive(Hash, Serialize)]
struct Term {
    number: usize,
    shape: Shape,
    value: u64,
}

impl Renderer {
    /// `value_rules` says how the values of each game are computed.
    pub(super) fn grundy_steps(
        &self,
        proof: &Grundy,
        value_rules: &[Value],
    ) -> Result<Steps, Error> {
        let games = || proof.games.iter();
        let early_xor =
            proof.mixed || games().any(|game| game.splits || game.formula == Some("staircase"));
        let tabled = games().filter(|game| game.formula.is_none());
        let frame = Frame {
            shape: games().next().map(|game| game.shape),
            mixed: proof.mixed,
            periodic: proof.periodic,
            early_xor,
            value_rule: value_rules.first().and_then(Value::as_str),
            tabled: tabled.map(|game| game.shape).collect(),
        };
        let terms = proof.sum.terms.iter().map(|term| Term {
            number: term.number,
            shape: term.shape,
            value: term.value,
        });
        let sum = Sum {
            terms: terms.collect(),
            xor: proof.sum.xor,
            bits: proof.sum.bits,
        };
        Ok(Steps {
            start: self.passage("passages/grundy-start.html", &frame)?,
            sum: self.passage("passages/grundy-sum.html", &Addition { sum, early_xor })?,
            end: self.passage("passages/grundy-end.html", &frame)?,
        })
    }
}
