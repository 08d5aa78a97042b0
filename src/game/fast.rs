//! The shortcuts that a game may offer to the engine. All are optional.

use super::Action;

/// A recurrence on single heaps that the engine has a kernel for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum HeapRule {
    /// The digits of an octal code; the first is 0 or 4, and digit `k` rules taking `k`.
    Octal(Vec<u8>),
    /// Grundy's game.
    UnequalSplit,
    /// The amounts, ascending.
    Subtraction(Vec<u64>),
    /// Take a square number.
    Squares,
}

/// How the engine gets a game's Grundy values.
pub(crate) enum Method {
    /// From the options of each component, as they are defined.
    Search,
    /// In closed form.
    Formula(fn(&[u64]) -> u64),
    Heaps(HeapRule),
    /// Take one of these amounts from either heap of a pair, or from both.
    Diagonals(Vec<u64>),
    /// `fill(side)` gives the square table of that side, row by row, for numbers up to `largest`.
    Grid {
        fill: fn(usize) -> Vec<u32>,
        largest: u64,
    },
    /// Cut a corner from a Young diagram.
    Diagrams,
    /// Search the regions of a graph of conflicts.
    Regions,
    /// Follow the exploration of a rule file.
    Explored,
}

pub(crate) trait FastPath {
    fn method(&self) -> Method {
        Method::Search
    }

    /// The moves that leave the Grundy value `target`, in order, found without trying all.
    fn moves_to_value(&self, _part: &[u64], _target: u64) -> Option<Vec<Action>> {
        None
    }

    /// The winning moves of this component played alone in normal play, in order.
    fn lone_winning_moves(&self, _part: &[u64]) -> Option<Vec<Action>> {
        None
    }

    /// In a game of dominoes, the row and the column of each free square.
    fn squares_for_dominoes(&self, _part: &[u64]) -> Option<Vec<[u64; 2]>> {
        None
    }

    /// For a game solved in misère play: whether the outcome of these
    /// components is the opposite of their normal outcome.
    fn misere_flips(&self, _parts: &mut dyn Iterator<Item = &[u64]>) -> Option<bool> {
        None
    }

    /// The moves in this component that could lead to a position that flips.
    fn moves_toward_flips(&self, _part: &[u64]) -> Vec<Action> {
        Vec::new()
    }
}
