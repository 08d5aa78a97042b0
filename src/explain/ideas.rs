//! What one proof has in common with another, so that a book says each thing once.

use crate::game::Game;

/// Two tables are compared only if they share this many cells.
const ENOUGH: usize = 8;

#[derive(Clone, Default)]
pub(crate) struct Idea {
    pub(super) technique: Option<&'static str>,
    /// Which form of that technique it is. The words of one do not serve another.
    pub(super) variant: &'static str,
    /// What it explains that another technique may cite.
    pub(super) notion: Option<Notion>,
    /// The games whose first cells the proof works out, and whether in misère play.
    pub(super) studied: Vec<(Game, bool)>,
    /// The Grundy values that it prints.
    pub(super) values: Vec<(Game, Vec<u32>)>,
}

#[derive(Clone, Copy)]
pub(crate) enum Likeness {
    Technique,
    Game,
    /// The earlier proof explains it.
    Notion(Notion),
    /// The earlier table of values is this one, with one more cell at its start; or one fewer.
    ShiftedUp,
    ShiftedDown,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Notion {
    /// The steps of a bar lose.
    Steps,
    NimSum,
    /// Some pieces are played like misère Nim.
    Tame,
    /// A piece is answered by taking it to the other square of a pair.
    Pairs,
}

impl Idea {
    pub(super) fn explaining(notion: impl Into<Option<Notion>>) -> Self {
        Self {
            notion: notion.into(),
            ..Self::default()
        }
    }

    pub(super) fn studying(game: &Game, is_misere: bool) -> Self {
        Self {
            studied: vec![(game.clone(), is_misere)],
            ..Self::default()
        }
    }

    /// Whether an `earlier` proof has this in common with it.
    pub(crate) fn shares(&self, earlier: &Self, likeness: Likeness) -> bool {
        let is_shifted = |longer: &[u32], shorter: &[u32]| {
            let pairs = || longer.iter().skip(1).zip(shorter);
            pairs().count() >= ENOUGH
                && pairs().all(|(a, b)| a == b)
                && shorter.iter().any(|&value| value > 1)
        };
        match (likeness, &self.values[..], &earlier.values[..]) {
            (Likeness::Technique, ..) => {
                self.technique.is_some()
                    && (self.technique, self.variant) == (earlier.technique, earlier.variant)
            }
            (Likeness::Notion(notion), ..) => earlier.notion == Some(notion),
            (Likeness::Game, ..) => self
                .studied
                .first()
                .is_some_and(|game| earlier.studied.contains(game)),
            (Likeness::ShiftedUp, [(game, values)], [(other, theirs)]) => {
                game != other && is_shifted(theirs, values)
            }
            (Likeness::ShiftedDown, [(game, values)], [(other, theirs)]) => {
                game != other && is_shifted(values, theirs)
            }
            _ => false,
        }
    }
}
