//! One heap, where 1 to m − 1 can always be taken, and no multiple of m ever can.
//!
//! Example: `subtraction:1,2,4,8 1000` is moyen.
//! Example: `subtraction:1,2,4,5,7 40` misere is moyen.
//! Example: `subtraction:1,3,9 40` is moyen.

use std::collections::BTreeSet;

use crate::check::{Invariant, Law};
use crate::explain::heaps::{heap_of_a_rule_file, subtraction_heap};
use crate::explain::prelude::*;

pub(super) const TECHNIQUE: Technique = Technique {
    for_every_n,
    ..Technique::new("residues", prove)
};

const MAX_LISTED: usize = 30;

#[derive(Clone, Serialize)]
struct Residues {
    modulus: u64,
    residue: u64,
    /// All of them, unless they are many.
    amounts: Vec<u64>,
    /// In a rule file, the largest heap whose moves were read.
    read_to: Option<Checked<Invariant>>,
    heap: u64,
}

impl Residues {
    /// `largest` is one heap.
    fn of(largest: &Position, convention: Convention, heap: u64) -> Option<Self> {
        let least_missing =
            |amounts: &BTreeSet<u64>| (1..).find(|amount| !amounts.contains(amount));
        let residue = u64::from(convention.is_misere());
        let (amounts, modulus, read_to);
        if let Some((heap, _)) = subtraction_heap(largest) {
            amounts = BTreeSet::from_iter(heap.game.parameters().iter().copied());
            (modulus, read_to) = (least_missing(&amounts)?, None);
        } else {
            let (game, last) = heap_of_a_rule_file(largest)?;
            let mut seen = largest
                .moves()
                .map(|played| largest.taken(played))
                .collect();
            // The proof names the first three heaps that lose.
            modulus = least_missing(&seen)
                .filter(|&modulus| modulus > 1 && last >= 2 * modulus + residue)?;
            let allows_the_small_and_no_multiple = |heap: u64, taken: &[u64]| {
                seen.extend(taken);
                (1..modulus.min(heap + 1)).all(|small| taken.binary_search(&small).is_ok())
                    && taken.iter().all(|amount| amount % modulus > 0)
            };
            read_to = Some(Invariant::of_amounts(
                game,
                last,
                allows_the_small_and_no_multiple,
            )?);
            amounts = seen;
        }
        let are_few = amounts.len() <= MAX_LISTED;
        (modulus > 1 && amounts.iter().all(|amount| amount % modulus > 0)).then(|| Self {
            modulus,
            residue,
            amounts: amounts.iter().copied().filter(|_| are_few).collect(),
            read_to,
            heap,
        })
    }
}

impl Law for Residues {
    fn loses(&self, heap: u64) -> bool {
        heap % self.modulus == self.residue
    }
}

fn prove<'a>(task: &'a Task<'a>) -> Option<Proof<'a>> {
    let heap = *task.position.components()[0].part.first()?;
    let found = Residues::of(task.largest, task.convention, heap)?;
    let (losing, law) = Losing::by_law(task.verified, found)?;
    Some(Proof::new(Level::Moyen, &law, losing))
}

fn for_every_n(series: &Series) -> Option<Reason> {
    series.alone()?;
    let found = Residues::of(series.largest, series.convention, 0)?;
    Some(Reason {
        read_to: found.read_to,
        ..Reason::of_law("residues", found)
    })
}
