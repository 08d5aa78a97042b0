//! A move takes up to half of the heap, so each heap that loses is twice the one before, plus 1.
//!
//! Example: `half 20` is moyen.
//! Example: `half 40` misere is moyen.

use crate::check::{Invariant, Law};
use crate::explain::heaps::heap_of_a_rule_file;
use crate::explain::prelude::*;

pub(super) const TECHNIQUE: Technique = Technique {
    for_every_n,
    ..Technique::new("halving", prove)
};

#[derive(Clone, Serialize)]
struct Halving {
    /// Those that lose, as far as the moves were read.
    chain: Vec<u64>,
    read_to: Checked<Invariant>,
    heap: u64,
}

impl Halving {
    fn of(largest: &Position, convention: Convention, heap: u64) -> Option<Self> {
        let (game, last) = heap_of_a_rule_file(largest).filter(|&(_, last)| last >= 6)?;
        let up_to_half = |heap, taken: &[u64]| taken.iter().copied().eq(1..=heap / 2);
        let read_to = Invariant::of_amounts(game, last, up_to_half)?;
        let first = if convention.is_misere() { 2 } else { 0 };
        let chain = std::iter::successors(Some(first), |heap| Some(2 * heap + 1));
        Some(Self {
            chain: chain.take_while(|&heap| heap <= last).collect(),
            read_to,
            heap,
        })
    }
}

impl Law for Halving {
    fn loses(&self, heap: u64) -> bool {
        self.chain.contains(&heap)
    }
}

fn prove<'a>(task: &'a Task<'a>) -> Option<Proof<'a>> {
    let heap = *task.position.components()[0].part.first()?;
    let found = Halving::of(task.largest, task.convention, heap)?;
    let (losing, law) = Losing::by_law(task.verified, found)?;
    Some(Proof::new(Level::Moyen, &law, losing))
}

fn for_every_n(series: &Series) -> Option<Reason> {
    series.alone()?;
    let found = Halving::of(series.largest, series.convention, 0)?;
    Some(Reason {
        read_to: Some(found.read_to),
        is_a_list: true,
        ..Reason::of_law("halving", found)
    })
}
