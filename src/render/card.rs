//! What a list or a link says of a puzzle.

use serde::Serialize;
use tera::Value;

use super::{GameCard, PositionView};
use crate::book::{Level, Problem, Puzzle, Question};
use crate::text::slug;
use crate::text::typography::french;

/// Enough of a puzzle to link to it.
#[derive(Clone, Default, Serialize)]
pub(crate) struct Heading {
    pub id: String,
    pub slug: String,
    pub title: String,
    /// Its rank in the book, from 1.
    pub number: usize,
}

/// The first puzzle of the book whose corrigé has each of these in common with this one; see `Kinship`.
#[derive(Default, Serialize)]
pub(crate) struct Earlier {
    pub technique: Option<Heading>,
    pub game: Option<Heading>,
    pub steps: Option<Heading>,
    pub shifted_up: Option<Heading>,
    pub shifted_down: Option<Heading>,
}

impl Heading {
    pub(crate) fn of(puzzle: &Puzzle) -> Self {
        let whole = Self::of_exercise(puzzle);
        match puzzle.source.part {
            Some(part) => Self {
                id: puzzle.id.clone(),
                slug: puzzle.slug.clone(),
                title: format!("{} ({})", whole.title, part.letter),
                ..whole
            },
            None => whole,
        }
    }

    /// That of the exercise of which the puzzle is a part, or else its own.
    pub(crate) fn of_exercise(puzzle: &Puzzle) -> Self {
        let title = french(&puzzle.source.title);
        Self {
            id: puzzle.part_of().unwrap_or(&puzzle.id).into(),
            slug: puzzle.part_of().map_or_else(|| puzzle.slug.clone(), slug),
            number: puzzle.number,
            title: puzzle
                .rank
                .map_or(title.clone(), |rank| format!("{title} ({rank})")),
        }
    }

    pub(crate) fn of_problem(problem: &Problem) -> Self {
        Self {
            id: problem.id.clone(),
            slug: problem.slug.clone(),
            title: french(&problem.title),
            number: problem.number,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Kind {
    Puzzle,
    /// An exercise in several parts. Its question and its position are those of the last.
    Parts,
    Unverified,
}

/// The level that a page shows. Those that have none come last.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Rating {
    Rated(Level),
    Unrated,
}

impl Rating {
    pub(crate) fn level(self) -> Option<Level> {
        match self {
            Self::Rated(level) => Some(level),
            Self::Unrated => None,
        }
    }
}

/// Always as a key of `words.levels`, which a book's own templates count on.
impl Serialize for Rating {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Rated(level) => level.serialize(serializer),
            Self::Unrated => serializer.serialize_str("unrated"),
        }
    }
}

/// What an index says of a puzzle. It holds no answer.
#[derive(Clone, Serialize)]
pub(crate) struct Card {
    #[serde(flatten)]
    pub heading: Heading,
    pub kind: Kind,
    pub level: Rating,
    /// The level that it has in a book with solutions.
    #[serde(skip)]
    pub difficulty: Rating,
    #[serde(skip)]
    pub chapter: Option<usize>,
    pub question: Question,
    pub misere: bool,
    pub games: Vec<GameCard>,
    /// The line that names its games, as XHTML.
    pub family: Value,
    /// In the notation, with `?` for a hidden number.
    pub position: String,
    /// The position in words.
    pub description: String,
    #[serde(skip)]
    pub view: PositionView,
}
