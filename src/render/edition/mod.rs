//! The printed book and the e-book, converted from the fragments that the site shows.
//! Nothing here words a proof, or writes to the output.

mod archive;
mod csv;
pub(crate) mod epub;
pub(crate) mod key;
mod markup;
pub(crate) mod moodle;
pub(crate) mod print;
mod qr;
pub(crate) mod sheet;
mod tables;

use roxmltree::Document;
use serde::Serialize;

use crate::book::Book;
use crate::error::Error;
use crate::message::{Message, message};
use crate::render::{Card, GameCard, Lesson, PuzzleText, Renderer, in_reading_order, to_text};
pub(crate) use csv::answer_table;

/// The pupil whose name is on every sheet of a copy.
#[derive(Serialize)]
pub(crate) struct Owner {
    pub label: String,
    pub slug: String,
    /// Without a name, the label is a number, and the sheet leaves room to write one.
    pub is_named: bool,
    /// It is on the copy and on its row of the key, and changes with what the copy asks.
    pub code: String,
}

#[derive(Serialize)]
pub(crate) struct GamePage {
    #[serde(flatten)]
    pub game: GameCard,
    /// XHTML.
    pub body: String,
}

/// All that goes into one book.
pub(crate) struct Contents<'a> {
    pub renderer: &'a Renderer,
    pub book: &'a Book,
    pub solutions: bool,
    pub pupil: Option<&'a Owner>,
    pub texts: &'a [PuzzleText],
    pub lessons: Vec<Lesson>,
    pub games: Vec<GamePage>,
}

/// The pupils of a class share one order, whatever the levels of what they drew.
pub(crate) fn in_order<'a>(
    book: &Book,
    pupil: Option<&Owner>,
    exercises: &'a [PuzzleText],
) -> Vec<&'a PuzzleText> {
    let mut sorted = in_reading_order(book, exercises, |text| &text.card);
    if pupil.is_some() {
        sorted.sort_by_key(|text| text.card.heading.number);
    } else if book.worksheet.is_some() && book.is_by_level {
        // A sheet is numbered by this order, which must be its key's even when it shows no level.
        sorted.sort_by_key(|text| {
            (
                text.card.chapter,
                text.card.difficulty,
                text.card.heading.number,
            )
        });
    }
    sorted
}

/// The part of a corrigé that a teacher marks against.
#[derive(Serialize)]
pub(crate) struct Answer {
    pub id: String,
    slug: String,
    title: String,
    /// That of its exercise, as on the copy.
    number: usize,
    pub position: String,
    description: String,
    /// On one line.
    pub text: String,
    /// XHTML, without drawings or any word of the proof.
    markup: String,
}

impl Answer {
    pub(crate) fn of(puzzle: &PuzzleText) -> Result<Self, Error> {
        let Card {
            heading,
            position,
            description,
            ..
        } = &puzzle.card;
        let markup = read(&puzzle.solution, |document| {
            let mut nodes = document.descendants();
            let section = nodes.find(|node| node.attribute("class") == Some("answer"));
            let section =
                section.ok_or_else(|| Error::new(message!("class-needs-answer-class")))?;
            let (source, mut markup, mut start) =
                (document.input_text(), String::new(), section.range().start);
            for node in section.descendants() {
                let is_about_the_proof = node.attribute("class") == Some("about-proof");
                if (node.has_tag_name("h2") || node.has_tag_name("figure") || is_about_the_proof)
                    && node.range().start >= start
                {
                    markup += &source[start..node.range().start];
                    start = node.range().end;
                }
            }
            Ok(markup + &source[start..section.range().end])
        });
        let markup = markup.map_err(|error| error.about(&heading.id))?;
        let text = to_text(&markup)?;
        let lines = text
            .lines()
            .map(|line| line.strip_prefix("- ").unwrap_or(line));
        let words: Vec<&str> = lines.flat_map(str::split_ascii_whitespace).collect();
        Ok(Self {
            id: heading.id.clone(),
            slug: heading.slug.clone(),
            title: heading.title.clone(),
            number: heading.number,
            position: position.clone(),
            description: description.clone(),
            text: words.join(" "),
            markup,
        })
    }
}

/// Hands a fragment to `reader`, as the children of one element.
fn read<T>(fragment: &str, reader: impl FnOnce(&Document) -> Result<T, Error>) -> Result<T, Error> {
    reader(&parse(&format!("<body>{fragment}</body>"))?)
}

/// The error shows the rendered line, since no place in a template is known by then.
fn parse(xml: &str) -> Result<Document<'_>, Error> {
    let options = roxmltree::ParsingOptions {
        allow_dtd: true,
        ..Default::default()
    };
    Document::parse_with_options(xml, options).map_err(|error| {
        let line = xml
            .lines()
            .nth((error.pos().row as usize).saturating_sub(1))
            .unwrap_or("");
        let around = line
            .chars()
            .skip((error.pos().col as usize).saturating_sub(80));
        let around: String = around.take(120).collect();
        Error::new(message!(
            "malformed-fragment",
            error = Message::library(error),
            around
        ))
        .help(message!("close-every-tag"))
    })
}
