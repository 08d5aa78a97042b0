//! How an author has a position shown. It changes drawings and words, never the mathematics.

use serde::{Deserialize, Serialize};

use super::Piece;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Picture {
    Heaps,
    Number,
    Track,
    Board,
    Calendar,
    Bar,
    Dominoes,
}

impl Picture {
    /// The last is not for a rule file.
    pub(crate) const NAMES: [(&str, Self); 7] = [
        ("heaps", Self::Heaps),
        ("number", Self::Number),
        ("track", Self::Track),
        ("board", Self::Board),
        ("calendar", Self::Calendar),
        ("bar", Self::Bar),
        ("dominoes", Self::Dominoes),
    ];

    /// How many numbers it shows; none if it shows any.
    pub(crate) fn numbers(self) -> Option<usize> {
        match self {
            Self::Heaps | Self::Number => None,
            Self::Track | Self::Dominoes => Some(1),
            Self::Board | Self::Calendar | Self::Bar => Some(2),
        }
    }
}

/// What a picture makes of one game.
#[derive(Clone, Copy)]
pub(crate) struct Pictured {
    /// The name under which the words of a component are then found.
    pub shape: &'static str,
    pub piece: Option<Piece>,
    /// Its one heap is the way left to go, on a track that starts at 0.
    pub counts_up: bool,
    /// The position's two heaps are shown as one thing.
    pub joins: bool,
}

impl Pictured {
    pub(super) fn new(shape: &'static str) -> Self {
        Self {
            shape,
            piece: None,
            counts_up: false,
            joins: false,
        }
    }

    pub(super) fn with(self, piece: Piece) -> Self {
        let piece = Some(piece);
        Self { piece, ..self }
    }
}
