//! The strategies that a certificate may hold. Each says how the second player answers every
//! move in one component, which is then worth 0. The engine finds them; the checker confirms them.

use serde::{Deserialize, Serialize};

use super::Action;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Strategy {
    /// From 1.
    pub component: usize,
    #[serde(flatten)]
    pub plan: Plan,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Plan {
    /// Answer a move with its image.
    Mirror(Mirror),
    /// Answer a vertex with its partner.
    Pairing(Pairing),
    /// Answer a move in this component or in the other, which is the same, with its copy.
    CopyOf(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Mirror {
    HalfTurn,
    /// Top and bottom are swapped.
    Horizontal,
    Vertical,
    /// The line from the top left.
    Diagonal,
    Antidiagonal,
    /// In a ring, two places are swapped when their numbers add up to this, modulo their count.
    Axis(u64),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Pairing {
    pub pairs: Vec<[Vertex; 2]>,
    /// Paired vertices that keep the first player away from those that have no partner.
    pub pivots: Vec<Vertex>,
}

/// It is written as its row and its column, or as its one number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Written", into = "Written")]
pub(crate) struct Vertex(pub Action);

impl Vertex {
    /// That of a square on a chessboard: 0 for the top left one, or 1.
    pub(crate) fn colour(self) -> u64 {
        (self.0.amount + self.0.place) % 2
    }

    /// Whether both are squares, and share a side.
    pub(crate) fn touches(self, Self(other): Self) -> bool {
        other.place > 0
            && self.0.amount.abs_diff(other.amount) + self.0.place.abs_diff(other.place) == 1
    }
}

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum Written {
    Number(u64),
    Square([u64; 2]),
}

impl From<Written> for Vertex {
    fn from(written: Written) -> Self {
        Self(match written {
            Written::Number(amount) => Action { amount, place: 0 },
            Written::Square([amount, place]) => Action { amount, place },
        })
    }
}

impl From<Vertex> for Written {
    fn from(Vertex(Action { amount, place }): Vertex) -> Self {
        if place == 0 {
            Self::Number(amount)
        } else {
            Self::Square([amount, place])
        }
    }
}
