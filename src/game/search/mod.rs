//! The tables in which long searches keep their work. None of them decides who wins.

mod bit_table;
mod move_sets;
mod options;
mod outcomes;
mod walks;

#[cfg(test)]
mod tests;

pub(crate) use bit_table::BitTable;
pub(crate) use move_sets::{MoveSets, Moves, Region, ranks, set_of};
pub(crate) use options::Options;
pub(crate) use outcomes::Outcomes;
pub(crate) use walks::WalkSets;
