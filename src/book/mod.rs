//! A book as its author wrote it, read and validated. Nothing here solves.

mod backslashes;
mod chapters;
mod comments;
mod exercise;
mod fields;
mod folder;
mod formula;
mod habits;
mod labels;
mod links;
mod load;
mod markdown;
mod mended;
mod numbering;
mod outline;
mod picture_size;
mod pictures;
mod plain;
mod points;
mod puzzle;
mod questions;
mod quotes;
mod recipe;
mod roster;
mod rule_file;
mod sections;
mod settings;
mod strays;
mod svg;
mod writer;
mod xhtml;

#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};

use include_dir::{Dir, include_dir};
use serde::Serialize;

use crate::error::Error;
use crate::game::Game;
use crate::message::Message;
use crate::text::Text;
pub(crate) use chapters::Chapter;
pub(crate) use exercise::{
    Level, Part, Problem, ProofForm, Puzzle, Question, Source, TOKENS, Tokens,
};
pub(crate) use fields::read_range;
use folder::SourceFolder;
pub(crate) use folder::{BookFiles, MAX_SOURCE_MIB, is_leftover, too_large};
pub(crate) use points::Points;
pub(crate) use quotes::Quote;
pub(crate) use recipe::{check_hidden_number, most_values_of_n};
pub(crate) use roster::read_roster;
pub(crate) use rule_file::read_rule_file;

/// The seed of a book that names none.
pub(crate) const DEFAULT_SEED: &str = "2026";
/// The most puzzles in a book.
pub(crate) const MAX_PUZZLES: u64 = 100_000;

/// The sources of a book.
#[derive(Clone, Debug)]
pub struct Book {
    pub(crate) title: String,
    pub(crate) subtitle: Option<String>,
    pub(crate) author: Option<String>,
    pub(crate) licence: Option<String>,
    pub(crate) preface: Option<Prose>,
    /// The address of the published site, ending in `/`.
    pub(crate) url: Option<String>,
    pub(crate) paper: Paper,
    pub(crate) seed: String,
    /// In the natural order of their ids, series expanded, whatever their chapters: draws follow this order.
    pub(crate) puzzles: Vec<Puzzle>,
    /// Those with `verified = false`, in the natural order of their ids.
    pub(crate) problems: Vec<Problem>,
    /// The files that `order` names, which come first in their chapters.
    pub(crate) listed: Vec<String>,
    /// None when it is laid out as a book.
    pub(crate) worksheet: Option<Worksheet>,
    /// In the natural order of their folders.
    pub(crate) chapters: Vec<Chapter>,
    /// Whether editions sort the puzzles of a chapter, or of a book that has none, by level.
    pub(crate) is_by_level: bool,
    /// The games of its rule files that some puzzle plays.
    pub(crate) games: Vec<Game>,
    /// The files of its `templates/`, by their path there.
    pub(crate) templates: BTreeMap<String, OwnFile>,
    /// The pictures that its prose shows, by their published path, `images/…`.
    pub(crate) pictures: BTreeMap<String, Vec<u8>>,
    /// What the author should know of how the sources were read.
    pub(crate) notes: Vec<Message>,
}

impl Book {
    /// `shown` is what messages call the book's folder.
    pub(crate) fn read(shown: &Path, files: &dyn BookFiles) -> Result<Self, Error> {
        load::book(&SourceFolder::new(shown, files))
    }

    /// Reads a book from memory: the contents of each file, by its path in the book's folder.
    /// The error lists the faults of every file.
    pub fn from_files<P: Into<PathBuf>>(
        files: impl IntoIterator<Item = (P, Vec<u8>)>,
    ) -> Result<Self, Error> {
        let files = files.into_iter().map(|(path, bytes)| (path.into(), bytes));
        Self::read("".as_ref(), &files.collect::<BTreeMap<PathBuf, _>>())
    }

    /// « Les 40 défis », which is built into the program.
    pub fn built_in() -> Result<Self, Error> {
        Self::from_files(
            built_in_files("40-defis")
                .into_iter()
                .map(|(path, bytes)| (path, bytes.to_vec())),
        )
    }

    /// The same book, drawn from another seed.
    #[must_use]
    pub fn with_seed(mut self, seed: &str) -> Self {
        self.seed = clean_seed(seed);
        self
    }

    /// Its title.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// The indexes of its puzzles, in the order of their numbers.
    pub(crate) fn in_order(&self) -> Vec<usize> {
        let mut indexes: Vec<usize> = (0..self.puzzles.len()).collect();
        indexes.sort_by_key(|&index| self.puzzles[index].number);
        indexes
    }

    /// How many exercises it has: the parts of one count once.
    pub(crate) fn count(&self) -> usize {
        let numbers = self.puzzles.iter().map(|own| own.number);
        numbers
            .chain(self.problems.iter().map(|own| own.number))
            .max()
            .unwrap_or(0)
    }

    /// The pictures to publish. Without `solutions`, those that no story or preface shows
    /// are left out, since they may give the answer away.
    pub(crate) fn shown_pictures(&self, solutions: bool) -> Vec<(&String, &Vec<u8>)> {
        let sources = self
            .puzzles
            .iter()
            .filter(|puzzle| puzzle.rank.is_none_or(|rank| rank == 1));
        let checked = sources.map(|puzzle| {
            [
                &puzzle.source.story,
                &puzzle.source.statement,
                &puzzle.source.ask,
            ]
        });
        let problems = self
            .problems
            .iter()
            .map(|own| [&own.text.story, &own.statement, &own.ask]);
        let stories = checked.chain(problems).flatten().flatten();
        let in_statements: HashSet<&str> = stories
            .chain(&self.preface)
            .chain(self.chapters.iter().flat_map(|own| &own.introduction))
            .flat_map(Prose::pictures)
            .collect();
        (self
            .pictures
            .iter()
            .filter(|(path, _)| solutions || in_statements.contains(path.as_str())))
        .collect()
    }
}

/// The names that `defis init --from` takes, with their folders.
pub(crate) static BUILT_IN: [(&str, Dir); 5] = [
    ("40-defis", include_dir!("$CARGO_MANIFEST_DIR/puzzles")),
    ("club", include_dir!("$CARGO_MANIFEST_DIR/club")),
    ("fiche", include_dir!("$CARGO_MANIFEST_DIR/starters/fiche")),
    (
        "devoir",
        include_dir!("$CARGO_MANIFEST_DIR/starters/devoir"),
    ),
    (
        "livret",
        include_dir!("$CARGO_MANIFEST_DIR/starters/livret"),
    ),
];

/// The sources of a built-in book, by their paths in its folder.
pub(crate) fn built_in_files(name: &str) -> Vec<(&'static Path, &'static [u8])> {
    let books = BUILT_IN.iter().filter(|(own, _)| *own == name);
    let folders = books.flat_map(|(_, top)| top.dirs().chain([top]));
    folders
        .flat_map(Dir::files)
        .map(|file| (file.path(), file.contents()))
        .collect()
}

/// A file of a book's `templates/`. That it is not text matters only if a page needs it.
pub(crate) type OwnFile = Result<Text, Error>;

/// A seed draws the same however a system encodes its accents.
pub(crate) fn clean_seed(seed: &str) -> String {
    use unicode_normalization::UnicodeNormalization;
    seed.chars()
        .filter(|&c| crate::text::is_text(c))
        .nfc()
        .collect()
}

/// An author's Markdown as well-formed XHTML blocks, in which all that was typed is text.
/// Pictures are addressed from a page one folder down: `../images/…`.
#[derive(Clone, Debug, Hash, Serialize)]
pub(crate) struct Prose(pub String);

impl Prose {
    fn append(text: &mut Option<Self>, more: Option<Self>) {
        if let Some(Self(more)) = more {
            text.get_or_insert_with(|| Self(String::new())).0 += &more;
        }
    }

    /// The published path of each picture that it shows.
    fn pictures(&self) -> impl Iterator<Item = &str> {
        (self.0.split("<img src=\"../").skip(1)).filter_map(|rest| rest.split('"').next())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Paper {
    A4,
    A5,
}

/// What a worksheet shows.
#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct Worksheet {
    /// The lines to write on under each question.
    pub room: u64,
    pub levels: bool,
    pub points: bool,
}
