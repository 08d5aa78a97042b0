//! A move takes up to half of the heap, so each heap that loses is twice the one before, plus 1.
//!
//! Example: `half 20` is moyen.
//! Example: `half 40` misere is moyen.

use serde::Serialize;
use serde_json::json;

use crate::book::Level;
use crate::explain::every_n::{Reason, Series};
use crate::explain::heaps::{amounts_by_heap, heap_size};
use crate::explain::proof::{Proof, Technique};
use crate::explain::task::Task;
use crate::game::{Convention, Position};

pub(super) const TECHNIQUE: Technique = Technique {
    for_every_n,
    ..Technique::new("halving", prove)
};

#[derive(Serialize)]
struct Halving {
    /// Those that lose, as far as the moves were read.
    chain: Vec<u64>,
    read_to: u64,
    heap: u64,
}

impl Halving {
    fn of(largest: &Position, convention: Convention, heap: u64) -> Option<Self> {
        let last = *largest.single_component()?.part.first()?;
        let by_heap = amounts_by_heap(&largest.components()[0].game, last).filter(|_| last >= 6)?;
        let holds = (0..)
            .zip(&by_heap)
            .all(|(heap, allowed)| allowed.iter().copied().eq(1..=heap / 2));
        let first = if convention.is_misere() { 2 } else { 0 };
        let chain = std::iter::successors(Some(first), |heap| Some(2 * heap + 1));
        holds.then(|| Self {
            chain: chain.take_while(|&heap| heap <= last).collect(),
            read_to: last,
            heap,
        })
    }

    fn loses(&self) -> impl Fn(u64) -> bool + use<> {
        let chain = self.chain.clone();
        move |heap| chain.contains(&heap)
    }
}

fn prove<'a>(task: &'a Task<'a>) -> Option<Proof<'a>> {
    let heap = *task.position.components()[0].part.first()?;
    let found = Halving::of(task.envelope, task.convention, heap)?;
    let loses = found.loses();
    Some(Proof::exact(Level::Moyen, &found, move |position| {
        loses(heap_size(position))
    }))
}

fn for_every_n(series: &Series) -> Option<Reason> {
    series.alone()?;
    let found = Halving::of(series.largest, series.convention, 0)?;
    Some(Reason {
        read_to: Some(found.read_to),
        is_a_list: true,
        ..Reason::new("halving", json!(found), found.loses())
    })
}
