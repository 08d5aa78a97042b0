//! Coins or pawns, as heaps of Nim. The game's template says what stands for a heap.
//!
//! Example: `coins PPFPFFPF` is difficile.
//! Example: `pawns 2,6,12` is difficile.

use serde::Serialize;

use crate::book::Level;
use crate::explain::nim_sum::NimSum;
use crate::explain::proof::{Proof, Technique};
use crate::explain::task::Task;
use crate::game::{Position, Theorem};

pub(super) const TECHNIQUE: Technique = Technique::new("disguise", prove);

#[derive(Serialize)]
struct Disguise {
    #[serde(flatten)]
    sum: NimSum,
    /// The squares of each pair of pawns, from the left; the edge is square 0.
    pairs: Vec<[u64; 2]>,
}

fn pairs_of_pawns(squares: &[u64]) -> Vec<[u64; 2]> {
    let edge = &[0][..squares.len() % 2];
    [edge, squares].concat().as_chunks().0.into()
}

fn prove<'a>(task: &'a Task<'a>) -> Option<Proof<'a>> {
    let component = task
        .position
        .single_component()
        .filter(|_| task.envelope.single_component().is_some())?;
    let are_coins = component.game.has(Theorem::CoinPlaces);
    if task.is_misere() || !(are_coins || component.game.has(Theorem::PawnGaps)) {
        return None;
    }
    let heaps = move |part: &[u64]| -> Vec<(usize, &'static str, u64)> {
        let gap = |(number, [left, right]): (usize, [u64; 2])| {
            (number, "gap", (right - left).saturating_sub(1))
        };
        if are_coins {
            part[1..]
                .iter()
                .map(|&place| (place as usize, "coin", place))
                .collect()
        } else {
            (1..).zip(pairs_of_pawns(part)).map(gap).collect()
        }
    };
    let argument = Disguise {
        sum: NimSum::new(heaps(&component.part), None),
        pairs: if are_coins {
            Vec::new()
        } else {
            pairs_of_pawns(&component.part)
        },
    };
    let loses = move |position: &Position| {
        NimSum::new(heaps(&position.components()[0].part), None).xor == 0
    };
    Some(Proof {
        lessons: &["nim"],
        shows_xor: true,
        ..Proof::exact(Level::Difficile, &argument, loses)
    })
}
