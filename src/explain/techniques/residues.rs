//! One heap, where 1 to m − 1 can always be taken, and no multiple of m ever can.
//!
//! Example: `subtraction:1,2,4,8 1000` is moyen.
//! Example: `subtraction:1,2,4,5,7 40` misere is moyen.
//! Example: `subtraction:1,3,9 40` is moyen.

use std::collections::BTreeSet;

use serde::Serialize;
use serde_json::json;

use crate::book::Level;
use crate::explain::every_n::{Reason, Series};
use crate::explain::heaps::{amounts_by_heap, heap_size, subtraction_heap};
use crate::explain::proof::{Proof, Technique};
use crate::explain::task::Task;
use crate::game::{Convention, Position};

pub(super) const TECHNIQUE: Technique = Technique {
    for_every_n,
    ..Technique::new("residues", prove)
};

const MAX_LISTED: usize = 30;

#[derive(Serialize)]
struct Residues {
    modulus: u64,
    residue: u64,
    /// All of them, unless they are many.
    amounts: Vec<u64>,
    /// In a rule file, the largest heap whose moves were read.
    read_to: Option<u64>,
    heap: u64,
}

impl Residues {
    /// `largest` is one heap.
    fn of(largest: &Position, convention: Convention, heap: u64) -> Option<Self> {
        let (game, last) = (
            &largest.single_component()?.game,
            *largest.components()[0].part.first()?,
        );
        let by_heap = match subtraction_heap(largest) {
            Some(_) => Vec::new(),
            None => amounts_by_heap(game, last)?,
        };
        let amounts: BTreeSet<u64> = by_heap
            .iter()
            .flatten()
            .chain(game.parameters())
            .copied()
            .collect();
        let modulus = (1..).find(|amount| !amounts.contains(amount))?;
        let has_the_small = (0..)
            .zip(&by_heap)
            .all(|(heap, allowed)| (1..modulus.min(heap + 1)).all(|k| allowed.contains(&k)));
        let read_to = (!by_heap.is_empty()).then_some(last);
        let holds =
            modulus > 1 && has_the_small && amounts.iter().all(|amount| amount % modulus > 0);
        let residue = u64::from(convention.is_misere());
        // The proof names the first three heaps that lose.
        (holds && read_to.is_none_or(|last| last >= 2 * modulus + residue)).then(|| Self {
            modulus,
            residue,
            amounts: amounts
                .iter()
                .copied()
                .filter(|_| amounts.len() <= MAX_LISTED)
                .collect(),
            read_to,
            heap,
        })
    }

    fn loses(&self) -> impl Fn(u64) -> bool + use<> {
        let (modulus, residue) = (self.modulus, self.residue);
        move |heap| heap % modulus == residue
    }
}

fn prove<'a>(task: &'a Task<'a>) -> Option<Proof<'a>> {
    let heap = *task.position.components()[0].part.first()?;
    let found = Residues::of(task.envelope, task.convention, heap)?;
    let loses = found.loses();
    Some(Proof::exact(Level::Moyen, &found, move |position| {
        loses(heap_size(position))
    }))
}

fn for_every_n(series: &Series) -> Option<Reason> {
    series.alone()?;
    let found = Residues::of(series.largest, series.convention, 0)?;
    Some(Reason {
        read_to: found.read_to,
        ..Reason::new("residues", json!(found), found.loses())
    })
}
