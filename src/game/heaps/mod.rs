//! Games on heaps, rows, steps and bars: a component is a few sizes, and its moves come in runs.

pub(super) mod chomp;
pub(crate) mod fibonacci;
pub(super) mod grundy;
pub(super) mod nim;
pub(super) mod octal;
pub(super) mod pairs;
pub(super) mod staircase;
pub(super) mod subtraction;
pub(crate) mod wythoff;

use super::{Part, Parts};

/// The heaps of these sizes that are not empty.
#[inline]
fn heaps<const N: usize>(sizes: [u64; N]) -> Parts {
    let mut parts = Parts::new();
    for size in sizes {
        if size > 0 {
            parts.push(Part::from_buf_and_len([size, 0], 1));
        }
    }
    parts
}
