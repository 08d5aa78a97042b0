//! A book as its author wrote it, read and validated. Nothing here solves.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Serialize;

use crate::generate::Recipe;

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
    /// In the natural order of their ids, series expanded.
    pub(crate) puzzles: Vec<Puzzle>,
    /// The book's own templates, by their path under `templates/`.
    pub(crate) templates: BTreeMap<String, String>,
    /// The pictures that its prose shows, by their published path, `images/…`.
    pub(crate) pictures: BTreeMap<String, Vec<u8>>,
}

#[derive(Clone, Debug)]
pub(crate) struct Puzzle {
    pub id: String,
    /// The id as a file name: ASCII and lower case.
    pub slug: String,
    /// Its rank in a series, from 1.
    pub rank: Option<usize>,
    pub source: Arc<Source>,
}

/// One puzzle file, shared by the puzzles of a series.
#[derive(Debug)]
pub(crate) struct Source {
    pub title: String,
    pub recipe: Recipe,
    pub question: Question,
    pub level: Option<Level>,
    /// What the tokens are called; each game has its default.
    pub tokens: Option<&'static str>,
    pub story: Option<Prose>,
    pub hints: Vec<Prose>,
    pub false_trails: Vec<Prose>,
    pub remark: Option<Prose>,
}

/// The names that `tokens` accepts.
pub(crate) const TOKENS: [&str; 7] = [
    "jetons",
    "allumettes",
    "billes",
    "bâtonnets",
    "pièces",
    "quilles",
    "cailloux",
];

/// An author's Markdown as well-formed XHTML blocks, in which all that was typed is text.
/// Pictures are addressed from a page one folder down: `../images/…`.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Prose(pub String);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Question {
    Moves,
    Winner,
    Missing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Level {
    Facile,
    Moyen,
    Difficile,
    Expert,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Paper {
    A4,
    A5,
}
