//! How an author has a position shown. It changes drawings and words, never the mathematics.

use serde::{Deserialize, Serialize};

use super::{Game, Pattern, Piece, Position, Theorem};
use crate::message::{Message, message};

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

    /// Why it cannot show the positions of a pattern, if it cannot.
    pub(crate) fn check(self, pattern: &Pattern) -> Result<(), Message> {
        let (depiction, terms) = (Depiction::of(Some(self), pattern), pattern.terms());
        let is_two_heaps = || {
            let is_a_heap = |rank: usize| {
                depiction.joins(&terms[rank].game) && *terms[rank].numbers[0].start() > 0
            };
            terms.len() == 2 && is_a_heap(0) && is_a_heap(1)
        };
        let suits = |game: &Game| {
            depiction.own_shape(game).is_some() && (!depiction.joins(game) || is_two_heaps())
        };
        let Some(term) = terms.iter().find(|term| !suits(&term.game)) else {
            return Ok(());
        };
        let needs = match self {
            Self::Heaps | Self::Number => message!("picture-for-heaps"),
            Self::Track => message!("picture-for-one-number"),
            Self::Board | Self::Bar => {
                message!("picture-for-two-numbers")
            }
            Self::Calendar => message!("picture-for-dates"),
            Self::Dominoes => Message::text("`octal:0.07`"),
        };
        Err(message!("picture-unsuited", game = term.game, needs))
    }
}

/// The pictures of one puzzle. By default, each game has its own.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Depiction {
    chosen: Option<Picture>,
    /// The pattern has one component.
    is_alone: bool,
}

impl Depiction {
    pub(crate) fn of(chosen: Option<Picture>, pattern: &Pattern) -> Self {
        Self {
            chosen,
            is_alone: pattern.terms().len() == 1,
        }
    }

    /// Every one that a puzzle may have, starting with the default.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        let pictures = Picture::NAMES.map(|(_, picture)| Some(picture));
        let chosen = [None].into_iter().chain(pictures);
        chosen.flat_map(|chosen| [false, true].map(|is_alone| Self { chosen, is_alone }))
    }

    /// A race has one component, and joined heaps are two.
    pub(crate) fn has_room_for(self, position: &Position) -> bool {
        let count = position.components().len();
        (position.games().into_iter())
            .all(|game| (count <= 1 || !self.counts_up(game)) && (count <= 2 || !self.joins(game)))
    }

    fn picture(self, game: &Game) -> Picture {
        let own = || game.rule_file()?.definition().picture;
        self.chosen.or_else(own).unwrap_or(Picture::Heaps)
    }

    fn own_shape(self, game: &Game) -> Option<&'static str> {
        let (picture, is_two) = (self.picture(game), game.coordinates() == Some(2));
        Some(match (picture, game.shape()) {
            (Picture::Heaps, own) | (Picture::Bar, own @ "bar") => own,
            (Picture::Number, "heap" | "any_heap") => "number",
            (Picture::Number, "split_heap") => "split_number",
            (Picture::Number, "capped_heap") => "capped_number",
            (Picture::Number, "pair") => "number_pair",
            (Picture::Number, "heaps") => "numbers",
            (Picture::Track, "heap") if self.is_alone && !game.has(Theorem::Bouton) => "race",
            (Picture::Track, "heap" | "any_heap") => "track",
            (Picture::Board, "pair" | "heaps") if is_two => "square",
            (Picture::Board, _) if self.joins(game) => "square",
            (Picture::Bar, "heaps") if is_two => "slab",
            (Picture::Bar, own) if own == "pair" || self.joins(game) => "chocolate",
            (Picture::Calendar, "heaps") if is_two => "date",
            (Picture::Dominoes, "row") if game.parameters() == [0, 0, 7] => "strip",
            _ => return None,
        })
    }

    /// The name under which the words of a component are found.
    pub(crate) fn shape(self, game: &Game) -> &'static str {
        self.own_shape(game).unwrap_or(game.shape())
    }

    /// The picture, unless the game looks as it always does.
    pub(crate) fn changed(self, game: &Game) -> Option<Picture> {
        (self.shape(game) != game.shape()).then(|| self.picture(game))
    }

    /// Whether its one heap is the way left to go, on a track that starts at 0.
    pub(crate) fn counts_up(self, game: &Game) -> bool {
        self.shape(game) == "race"
    }

    /// Whether the position's two heaps are shown as one thing.
    pub(crate) fn joins(self, game: &Game) -> bool {
        matches!(self.chosen, Some(Picture::Board | Picture::Bar)) && game.has(Theorem::Bouton)
    }

    pub(crate) fn piece(self, game: &Game) -> Option<Piece> {
        match self.changed(game) {
            Some(Picture::Board) if self.joins(game) => Some(Piece::Rook),
            Some(Picture::Board) if game.has(Theorem::Wythoff) => Some(Piece::Queen),
            Some(Picture::Board) if game.parameters() == [1] => Some(Piece::King),
            Some(Picture::Board | Picture::Track | Picture::Calendar) => Some(Piece::Pawn),
            _ => game.piece(),
        }
    }
}
