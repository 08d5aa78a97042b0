//! The numbers that positions are made of, and their limits.

use smallvec::SmallVec;

/// One component, as numbers that only its game reads: a heap's size, the squares of a board.
pub(crate) type Part = SmallVec<[u64; 2]>;
/// What a move leaves of a component: any number of parts.
pub(crate) type Parts = SmallVec<[Part; 2]>;
/// A number as a position shows it; none for the hidden one.
pub(crate) type Size = Option<u64>;

/// The largest number in a position.
pub(crate) const MAX_NUMBER: u64 = 1_000_000_000_000_000;
/// The most components in a position, and the most numbers in a component.
pub(crate) const MAX_COMPONENTS: usize = 1000;
/// The most moves of one component in a rule file.
pub(super) const MAX_OPTIONS: u64 = 100_000;
