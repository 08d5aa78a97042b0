//! Grundy values of large pairs.

use super::values::pairs_grid;
use crate::limit::Limit;
use crate::progress::Progress;

fn side(largest: u64) -> Result<usize, Limit> {
    match largest {
        0..=4000 => Ok(largest as usize + 1),
        _ => Err(Limit::new("`pairs` has a limit of 4,000 tokens a heap")),
    }
}

pub(crate) fn sweep(
    amounts: &[u64],
    cells: &[(u64, u64)],
    _: &Progress,
) -> Result<Vec<u32>, Limit> {
    let side = side(cells.iter().map(|&(a, b)| a.max(b)).max().unwrap_or(0))?;
    let grid = pairs_grid(amounts, side);
    Ok(cells
        .iter()
        .map(|&(a, b)| grid[a as usize * side + b as usize])
        .collect())
}

pub(crate) fn largest(amounts: &[u64], max: u64, _: &Progress) -> Result<u32, Limit> {
    Ok(pairs_grid(amounts, side(max)?)
        .into_iter()
        .max()
        .unwrap_or(0))
}
