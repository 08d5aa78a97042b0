//! Grundy values of two heaps from which listed amounts are taken, swept without keeping the table.
//! The cells of an anti-diagonal are independent, so a vector of them takes one OR a move.

mod planes;
mod rows;
mod table;
#[cfg(test)]
mod tests;

use pulp::Arch;

use self::table::{MOST_STEPS, Swept, Table, too_many_steps};
use crate::game::limit::Limit;
use crate::message::message;
use crate::solve::Progress;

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

impl Table {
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
