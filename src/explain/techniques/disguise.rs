//! Coins or pawns, as heaps of Nim. The game's template says what stands for a heap.
//!
//! Example: `pawns 2,6,12` is difficile.

use crate::explain::nim_sum::NimSum;
use crate::explain::prelude::*;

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
    task.lone()?;
    let Component { game, part, .. } = task.position.single_component()?;
    let mut theorems = [Theorem::CoinPlaces, Theorem::PawnGaps].into_iter();
    let theorem = theorems.find(|&theorem| game.has(theorem))?;
    let losing = Losing::by_theorem(task.verified, theorem)?;
    let coin = |&place: &u64| (place as usize, "coin", place);
    let gap = |(number, &[a, b]): (usize, &[u64; 2])| (number, "gap", (b - a).saturating_sub(1));
    let (heaps, pairs) = if theorem == Theorem::CoinPlaces {
        (part[1..].iter().map(coin).collect(), Vec::new())
    } else {
        let pairs = pairs_of_pawns(part);
        ((1..).zip(&pairs).map(gap).collect(), pairs)
    };
    let sum = NimSum::new(task.judge, task.position, heaps)?;
    Some(Proof {
        lessons: &["nim"],
        idea: Idea::explaining(Notion::NimSum),
        shows_xor: true,
        ..Proof::new(Level::Difficile, &Disguise { sum, pairs }, losing)
    })
}
