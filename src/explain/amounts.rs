//! One heap whose amounts alone say which sizes lose: none is a multiple of m, or they go up to half the heap.

use std::collections::BTreeSet;

use serde::Serialize;

use super::simple::{heap_size, subtraction_heap};
use super::task::Task;
use super::{Argument, Proof};
use crate::game::{Convention, Game, Position};

/// A rule file's moves are read off each heap up to this one.
const MAX_HEAP: u64 = 3_000;
const MAX_LISTED: usize = 30;

/// The amounts that can be taken from each heap, from 0; none unless every move takes from the heap.
fn amounts_by_heap(game: &Game, largest: u64) -> Option<Vec<BTreeSet<u64>>> {
    if game.rule_file().is_none()
        || game.coordinates() != Some(1)
        || game.splits()
        || largest > MAX_HEAP
    {
        return None;
    }
    let amounts = |heap: u64| {
        game.explore_one(&[heap]).ok()?;
        let taken = |action| match &game.play(&[heap], action)[..] {
            [left] => heap.checked_sub(left[0]),
            _ => None,
        };
        game.actions(&[heap]).map(taken).collect()
    };
    (0..=largest).map(amounts).collect()
}

/// 1 to `modulus − 1` can always be taken, and no multiple of `modulus` ever can.
#[derive(Clone, Serialize)]
pub(crate) struct Residues {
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
    pub(super) fn of(largest: &Position, convention: Convention, heap: u64) -> Option<Self> {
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
        let modulus = (1..).find(|own| !amounts.contains(own))?;
        let has_the_small = (0..)
            .zip(&by_heap)
            .all(|(heap, own)| (1..modulus.min(heap + 1)).all(|k| own.contains(&k)));
        let read_to = (!by_heap.is_empty()).then_some(last);
        let holds = modulus > 1 && has_the_small && amounts.iter().all(|own| own % modulus > 0);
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

    pub(super) fn loses(&self, heap: u64) -> bool {
        heap % self.modulus == self.residue
    }
}

pub(super) fn residues<'a>(task: &'a Task<'a>) -> Option<Proof<'a>> {
    let found = Residues::of(
        task.envelope,
        task.convention,
        *task.position.components()[0].part.first()?,
    )?;
    Some(Proof::exact(
        Argument::Residues(found.clone()),
        move |position| found.loses(heap_size(position)),
    ))
}

/// A move takes up to half of the heap, so each heap that loses is twice the one before, plus 1.
#[derive(Clone, Serialize)]
pub(crate) struct Halving {
    /// Those that lose, as far as the moves were read.
    chain: Vec<u64>,
    read_to: u64,
    heap: u64,
}

impl Halving {
    pub(super) fn of(largest: &Position, convention: Convention, heap: u64) -> Option<Self> {
        let last = *largest.single_component()?.part.first()?;
        let by_heap = amounts_by_heap(&largest.components()[0].game, last).filter(|_| last >= 6)?;
        let holds = (0..)
            .zip(&by_heap)
            .all(|(heap, own)| own.iter().copied().eq(1..=heap / 2));
        let first = if convention.is_misere() { 2 } else { 0 };
        let chain = std::iter::successors(Some(first), |heap| Some(2 * heap + 1));
        holds.then(|| Self {
            chain: chain.take_while(|&heap| heap <= last).collect(),
            read_to: last,
            heap,
        })
    }

    pub(super) fn loses(&self, heap: u64) -> bool {
        self.chain.contains(&heap)
    }
}

pub(super) fn halving<'a>(task: &'a Task<'a>) -> Option<Proof<'a>> {
    let found = Halving::of(
        task.envelope,
        task.convention,
        *task.position.components()[0].part.first()?,
    )?;
    Some(Proof::exact(
        Argument::Halving(found.clone()),
        move |position| found.loses(heap_size(position)),
    ))
}
