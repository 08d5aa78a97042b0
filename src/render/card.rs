//! What a list or a link says of a puzzle.

use serde::Serialize;
use tera::Value;

use super::{GameCard, PositionView};
use crate::book::{Level, Problem, Puzzle, Question};
use crate::text::slug;
use crate::text::typography::{french, french_number};

/// Enough of a puzzle to link to it.
#[derive(Clone, Default, Serialize)]
pub(crate) struct Heading {
    pub id: String,
    pub slug: String,
    pub title: String,
    /// Its rank in reading order, from 1; 0 where that is not known.
    pub number: usize,
    /// The title without the drawn numbers that it quotes, if it quotes any.
    #[serde(skip)]
    shared_title: Option<String>,
}

/// The first puzzle of the book whose corrigé has each of these in common with this one; see `Likeness`.
#[derive(Default, Serialize)]
pub(crate) struct EarlierPuzzles {
    pub technique: Option<Heading>,
    pub game: Option<Heading>,
    pub steps: Option<Heading>,
    pub nim_sum: Option<Heading>,
    pub tame: Option<Heading>,
    pub pairs: Option<Heading>,
    pub shifted_up: Option<Heading>,
    pub shifted_down: Option<Heading>,
}

/// With its rank in a series. Without `numbers`, it is true of every draw: « Les … billes ».
fn title(puzzle: &Puzzle, numbers: Option<&[u64]>) -> String {
    let source = &puzzle.source;
    let pattern = &source.recipe.pattern;
    let title = french(&source.title.filled(|rank| {
        let range = pattern.ranges().nth(rank);
        let fixed = range.and_then(|it| (it.start() == it.end()).then_some(*it.start()));
        let number = numbers.map(|numbers| numbers[rank]).or(fixed);
        if let Some(sum) = pattern.printed_sum(rank) {
            sum
        } else if source.question == Question::Missing && rank + 1 == pattern.ranges().count() {
            // Even in the corrigé, whose title is shown by links to it.
            "« ? »".into()
        } else {
            number.map_or("…".into(), french_number)
        }
    }));
    match puzzle.rank {
        Some(rank) => format!("{title} ({rank})"),
        None => title,
    }
}

impl Heading {
    /// As the copy that has these `numbers` shows it.
    pub(crate) fn drawn(puzzle: &Puzzle, numbers: &[u64]) -> Self {
        let mut heading = Self::of(puzzle);
        if puzzle.source.title.quotes() {
            let shared = std::mem::replace(&mut heading.title, title(puzzle, Some(numbers)));
            heading.shared_title = Some(shared);
        }
        heading
    }

    /// For what speaks of so many `copies` at once, in which the numbers of a title differ.
    pub(crate) fn among(&self, copies: usize) -> Self {
        let mut heading = self.clone();
        let shared = heading.shared_title.take_if(|_| copies > 1);
        heading.title = shared.unwrap_or(heading.title);
        heading
    }

    /// True of every copy.
    pub(crate) fn of(puzzle: &Puzzle) -> Self {
        let mut heading = Self::of_exercise(puzzle);
        if let Some(part) = puzzle.source.part {
            (heading.id, heading.slug) = (puzzle.id.clone(), puzzle.slug.clone());
            heading.title += &format!(" ({})", part.letter);
        }
        heading
    }

    /// That of the exercise of which the puzzle is a part, or else its own.
    pub(crate) fn of_exercise(puzzle: &Puzzle) -> Self {
        Self {
            id: puzzle.part_of().unwrap_or(&puzzle.id).into(),
            slug: puzzle.part_of().map_or_else(|| puzzle.slug.clone(), slug),
            number: puzzle.number,
            title: title(puzzle, None),
            shared_title: None,
        }
    }

    pub(crate) fn of_problem(problem: &Problem) -> Self {
        Self {
            id: problem.id.clone(),
            slug: problem.slug.clone(),
            title: french(&problem.title),
            number: problem.number,
            shared_title: None,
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
    #[serde(skip)]
    pub chapter: Option<usize>,
    /// Whether its statement has one.
    #[serde(skip)]
    pub has_drawing: bool,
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
