//! Grundy values of the `pairs` game, swept without keeping the table.

mod planes;
mod rows;
#[cfg(test)]
mod tests;

use pulp::Arch;

use crate::game::limit::Limit;
use crate::message::{Message, message};
use crate::solve::Progress;

/// The most steps in a sweep, a step being one byte of one option of one cell.
const MOST_STEPS: u128 = 1 << 40;
const MOST_BYTES: u128 = 1 << 30;
const PROGRESS_LABEL: &Message = &message!("progress-pairs");

/// The Grundy values of `cells`, in one sweep.
pub(crate) fn sweep(
    amounts: &[u64],
    cells: &[(u64, u64)],
    progress: &Progress,
) -> Result<Vec<u32>, Limit> {
    Ok(Table::around(amounts, cells)?.sweep(progress)?.values)
}

/// The largest Grundy value of the pairs of heaps up to `max`.
pub(crate) fn largest(amounts: &[u64], max: u64, progress: &Progress) -> Result<u32, Limit> {
    Ok(Table::around(amounts, &[(max, max)])?
        .sweep(progress)?
        .largest)
}

/// The rectangle to sweep. As g(a, b) = g(b, a), the smaller heap always comes first.
struct Table {
    short: usize,
    long: usize,
    /// The amounts that can be played within it.
    amounts: Vec<usize>,
    cells: Vec<(usize, usize)>,
}

#[derive(Debug, PartialEq)]
struct Swept {
    /// Of the cells asked for, in their order.
    values: Vec<u32>,
    /// Of the whole rectangle.
    largest: u32,
}

/// An upper bound on what a method needs.
struct Cost {
    steps: u128,
    bytes: u128,
}

impl Cost {
    fn is_allowed(&self) -> bool {
        self.steps <= MOST_STEPS && self.bytes <= MOST_BYTES
    }
}

impl Table {
    fn around(amounts: &[u64], cells: &[(u64, u64)]) -> Result<Self, Limit> {
        let short = cells.iter().map(|&(a, b)| a.min(b)).max().unwrap_or(0);
        let long = cells.iter().map(|&(a, b)| a.max(b)).max().unwrap_or(0);
        if long > i32::MAX as u64 {
            return Err(too_many_steps());
        }
        Ok(Self {
            short: short as usize,
            long: long as usize,
            amounts: (amounts.iter())
                .filter(|amount| (1..=long).contains(amount))
                .map(|&amount| amount as usize)
                .collect(),
            cells: (cells.iter())
                .map(|&(a, b)| (a.min(b) as usize, a.max(b) as usize))
                .collect(),
        })
    }

    /// The most options that a cell has, which no value exceeds.
    fn most_options(&self) -> usize {
        let options = |&amount: &usize| if amount <= self.short { 3 } else { 1 };
        self.amounts.iter().map(options).sum()
    }

    /// The indices of `cells`, in ascending order of `key`.
    fn cells_by(&self, key: impl Fn(usize, usize) -> usize) -> Vec<usize> {
        let mut order: Vec<usize> = (0..self.cells.len()).collect();
        order.sort_by_key(|&index| key(self.cells[index].0, self.cells[index].1));
        order
    }

    fn sweep(&self, progress: &Progress) -> Result<Swept, Limit> {
        let (by_planes, by_rows) = (planes::cost(self), rows::cost(self));
        if by_planes.is_allowed() && (by_planes.steps <= by_rows.steps || !by_rows.is_allowed()) {
            Ok(planes::sweep(self, Arch::new(), progress))
        } else if by_rows.is_allowed() {
            Ok(rows::sweep(self, progress))
        } else if by_planes.steps.min(by_rows.steps) > MOST_STEPS {
            Err(too_many_steps())
        } else {
            Err(Limit::new(message!("pairs-memory-limit")))
        }
    }
}

fn too_many_steps() -> Limit {
    Limit::new(message!("pairs-steps-limit"))
}
