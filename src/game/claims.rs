//! The properties that a game claims. A proof leans on no other, and the checker tests each.

use super::{Action, Part};

/// A component is these numbers, by which its table of values is indexed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Axes {
    /// One size. Every move leaves only smaller ones.
    Size,
    /// Two sizes, neither of which a move raises.
    TwoSizes,
    /// A size that every move lowers, and the most that may be taken from it.
    SizeAndCap,
}

impl Axes {
    pub(crate) fn count(self) -> u32 {
        if self == Self::Size { 1 } else { 2 }
    }
}

/// A known theorem whose setting a game's rules match. It carries no result:
/// the checker tests the setting and applies the theorem by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Theorem {
    /// A Nim heap is worth its size; also settles misère Nim.
    Bouton,
    /// Only the odd steps count, as Nim heaps.
    OddSteps,
    /// The losing pairs follow the golden ratio.
    Wythoff,
    /// The smallest Zeckendorf term decides.
    Zeckendorf,
    /// A value depends on the `largest` values before it only.
    Window { largest: u64 },
    /// Guy and Smith's periodicity theorem, for a code that ends at `last_place`.
    GuySmith { last_place: u64 },
    /// Sibert and Conway's solution of misère Kayles.
    SibertConway,
    /// Each coin that shows P is a Nim heap of its place.
    CoinPlaces,
    /// From the right, the gap inside each pair of pawns is a Nim heap.
    PawnGaps,
    /// A move rules out itself and its rivals, which never change; it makes no move legal.
    /// A component's first number says who the rivals are.
    Conflicts,
    /// A game of conflicts, in which rivals are the actions that share an amount or a place.
    RowsAndColumns,
}

/// A strategy that settles an untouched component of any size. Its verdict is held to the checker's on each
/// size that a page speaks of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum EverySize {
    /// Any move opens a ring, and the reply cuts what is left into two equal arcs.
    OpenedRing,
    /// A walk from the corner of a rectangle follows a tiling by dominoes.
    Tiling,
    /// On a rectangle with an even side, at most one domino overlaps its image by a half turn.
    HalfTurn,
}

type OfPart<T> = Option<fn(&[u64]) -> T>;

pub(crate) struct Claims {
    pub axes: Option<Axes>,
    /// The most components that one move leaves.
    pub most_pieces: usize,
    /// Every move leaves fewer tokens.
    pub shrinks: bool,
    /// A map that turns the moves of a component into those of its image, pieces reversed.
    pub symmetry: OfPart<Part>,
    /// Picks out components in which every move has a reply that leaves such a component again.
    pub has_equal_arms: OfPart<bool>,
    /// The same for bars of two rows, or two columns, whose lengths differ by one.
    pub has_one_step: OfPart<bool>,
    /// Gives a move, if there is one, after which any reply could have been played at once.
    pub stolen_move: OfPart<Option<Action>>,
    pub every_size: Option<EverySize>,
    pub theorems: Vec<Theorem>,
}

impl Default for Claims {
    fn default() -> Self {
        Self {
            axes: None,
            most_pieces: 1,
            shrinks: false,
            symmetry: None,
            has_equal_arms: None,
            has_one_step: None,
            stolen_move: None,
            every_size: None,
            theorems: Vec::new(),
        }
    }
}
