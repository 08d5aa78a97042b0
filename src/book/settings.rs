//! `book.toml`.

use std::collections::BTreeMap;

use super::fields::{Fields, integer, whole_number};
use super::markdown::{Markdown, Sections};
use super::outline::Place;
use super::pictures::Pictures;
use super::quotes::Quotable;
use super::{Book, DEFAULT_SEED, Paper, Prose, Worksheet, clean_seed};
use crate::error::Error;
use crate::generate::GENERATOR;
use crate::message::message;
use crate::text::one_line;

const KEYS: &[&str] = &[
    "title",
    "subtitle",
    "author",
    "licence",
    "preface",
    "url",
    "paper",
    "order",
    "seed",
    "generator",
    "layout",
    "worksheet",
    "worksheet.room",
    "worksheet.levels",
    "worksheet.points",
];

/// The book without its puzzles, templates and pictures.
pub(super) fn read(
    file: &str,
    text: &str,
    pictures: &Pictures,
    has_chapters: bool,
) -> Result<Book, Error> {
    let mut fields = Fields::parse(file, text, KEYS)?;
    fields.require("title", "\"Mon livre\"");
    let seed = fields.get("seed", message!("expected-seed"), |value| {
        (value.as_str().map(clean_seed)).or_else(|| integer(value).map(|seed| seed.to_string()))
    });
    let generator = fields.get("generator", message!("expected-whole-number"), whole_number);
    if let Some(other) = generator.filter(|&number| number != u64::from(GENERATOR)) {
        let error = Error::new(message!("unknown-generator", other))
            .help(message!("write-this-generator", generator = GENERATOR));
        fields.fault("generator", error);
    }
    let preface = preface_in(&mut fields, "preface", text, pictures);
    let is_a_list = fields.value("order").is_some_and(|value| value.is_array());
    let listed = is_a_list.then(|| {
        fields.get("order", message!("expected-ids"), |value| {
            value
                .as_array()?
                .iter()
                .map(|id| id.get_ref().as_str().map(one_line))
                .collect()
        })
    });
    let order = if is_a_list {
        Some(false)
    } else {
        fields.choice("order", &[("level", true), ("files", false)])
    };
    let worksheet = worksheet(&mut fields);
    let paper = fields.choice("paper", &[("a4", Paper::A4), ("a5", Paper::A5)]);
    let expected = message!("expected-address");
    let book = Book {
        title: fields.title().unwrap_or_default(),
        subtitle: fields.line("subtitle"),
        author: fields.line("author"),
        licence: fields.line("licence"),
        preface,
        url: fields.get("url", expected, |value| site_address(value.as_str()?)),
        paper: paper.unwrap_or(Paper::A4),
        seed: seed.unwrap_or_else(|| DEFAULT_SEED.into()),
        puzzles: Vec::new(),
        chapters: Vec::new(),
        problems: Vec::new(),
        listed: listed.flatten().unwrap_or_default(),
        is_by_level: order.unwrap_or(!has_chapters && worksheet.is_none()),
        worksheet,
        games: Vec::new(),
        templates: BTreeMap::new(),
        pictures: BTreeMap::new(),
        notes: Vec::new(),
    };
    Error::if_any(fields.errors).map(|()| book)
}

fn worksheet(fields: &mut Fields) -> Option<Worksheet> {
    const USUAL_ROOM: u64 = 3;
    let is_one = fields.choice("layout", &[("book", false), ("worksheet", true)]) == Some(true);
    let table = fields.get("worksheet", message!("expected-worksheet-table"), |value| {
        value.is_table().then_some(())
    });
    if table.is_some() && !is_one && fields.errors.is_empty() {
        fields.fault("worksheet", Error::new(message!("worksheet-needs-layout")));
    }
    let room = fields.get("worksheet.room", message!("expected-room"), |value| {
        (value.as_bool().map(|on| USUAL_ROOM * u64::from(on)))
            .or_else(|| whole_number(value).filter(|&lines| lines <= 25))
    });
    let worksheet = Worksheet {
        room: room.unwrap_or(USUAL_ROOM),
        levels: fields.flag("worksheet.levels").unwrap_or(false),
        points: fields.flag("worksheet.points").unwrap_or(true),
    };
    is_one.then_some(worksheet)
}

/// A preface or an introduction, as the value of `key`.
pub(super) fn preface_in(
    fields: &mut Fields,
    key: &str,
    text: &str,
    pictures: &Pictures,
) -> Option<Prose> {
    markdown_in(
        fields,
        key,
        text,
        pictures,
        Place::Preface,
        Quotable::Nothing,
    )
    .story
}

/// The Markdown that is the value of `key`, in a file whose whole `text` this is.
pub(super) fn markdown_in(
    fields: &mut Fields,
    key: &str,
    text: &str,
    pictures: &Pictures,
    place: Place,
    quotable: Quotable,
) -> Sections {
    let markdown = crate::text::clean(&fields.text(key).unwrap_or_default());
    let (file, markdown) = (fields.origin.file(), markdown.trim());
    if markdown.is_empty() {
        return Sections::default();
    }
    // Where it is written without escapes, its faults are shown at their own lines.
    let (file, text, start) = match text.find(markdown) {
        Some(start) => (file.into(), &text[..start + markdown.len()], start),
        None => (format!("{file} ({key})"), markdown, 0),
    };
    let sections = Markdown::new(&file, text, start, pictures).read(place, quotable, &[]);
    sections
        .map_err(|error| fields.errors.push(error))
        .unwrap_or_default()
}

fn site_address(typed: &str) -> Option<String> {
    let (scheme, rest) = typed.trim().split_once("://")?;
    let scheme = scheme.to_lowercase();
    let rest = rest
        .strip_suffix("/index.html")
        .unwrap_or(rest)
        .trim_end_matches('/');
    let is_valid = ["http", "https"].contains(&scheme.as_str())
        && rest.starts_with(|c: char| c.is_alphanumeric())
        && !rest.contains(['?', '#', '<', '>', '"', '\\']);
    is_valid.then(|| format!("{scheme}://{}/", super::links::encode_address(rest)))
}
