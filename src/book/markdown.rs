//! Reads an author's Markdown: takes out its comments, cuts it into sections, and sets each as XHTML.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::ops::Range;

use pulldown_cmark::{Event, Options, Parser};

use super::comments::without_comments;
use super::mended::Mended;
use super::outline::{self, Cut, Place};
use super::pictures::Pictures;
use super::quotes::Quotable;
use super::sections::Section;
use super::xhtml::Reader;
use super::{Prose, habits};
use crate::error::Error;
use crate::message::{Message, message};
use crate::text::is_text;

/// The most faults, and the most warnings, reported for one text.
const FAULTS_SHOWN: usize = 10;

pub(super) type Located<'a> = (Event<'a>, Range<usize>);

/// The sections of a text.
#[derive(Clone, Debug, Default)]
pub(crate) struct Sections {
    /// What stays with the statement.
    pub story: Option<Prose>,
    pub hints: Vec<Prose>,
    pub false_trails: Vec<Prose>,
    pub remark: Option<Prose>,
    pub solution: Option<Prose>,
    /// Those of each part, by its rank, if the text takes the parts one by one.
    pub parts: BTreeMap<usize, Sections>,
}

impl Sections {
    /// Takes in all but the story of `other`, which it gives back.
    pub(super) fn absorb(&mut self, other: Self) -> Option<Prose> {
        self.hints.extend(other.hints);
        self.false_trails.extend(other.false_trails);
        Prose::append(&mut self.remark, other.remark);
        Prose::append(&mut self.solution, other.solution);
        other.story
    }
}

/// The Markdown that runs from `start` to the end of a file's text.
pub(super) struct Markdown<'a> {
    file: &'a str,
    text: &'a str,
    start: usize,
    pictures: &'a Pictures<'a>,
}

impl<'a> Markdown<'a> {
    pub(super) fn new(file: &'a str, text: &'a str, start: usize, pictures: &'a Pictures) -> Self {
        Self {
            file,
            text,
            // A stray indent on the first line would make a code block of it.
            start: text.len() - text[start..].trim_start().len(),
            pictures,
        }
    }

    /// `of_parts` is what the question of each part may quote.
    pub(super) fn read(
        self,
        place: Place,
        quotable: Quotable,
        of_parts: &[Quotable],
    ) -> Result<Sections, Error> {
        let mut mended = without_comments(&self.text[self.start..])
            .map_err(|(span, error)| self.locate(span, error))?;
        let outline = outline::of(&mended.text, place);
        let report = Report::new(&self, &mended);
        (outline.warnings.iter()).for_each(|(span, cause)| report.warn(span, cause.clone()));
        (outline.faults.into_iter()).for_each(|(span, error)| report.fault(&span, error));
        Error::if_any(report.errors.into_inner())?;
        mended.apply(outline.edits);
        mended.apply(habits::edits(&mended.text));

        let (events, report) = (parse(&mended.text), Report::new(&self, &mended));
        let section = if place == Place::Solution {
            Section::Solution
        } else {
            Section::Story
        };
        let pieces = pieces(
            &events,
            Cut {
                section,
                part: None,
            },
            &outline.cuts,
            &report,
        );
        let mut reader = Reader::new(&mended.text, &events, self.pictures, &report);
        let mut all = Sections::default();
        for (Cut { section, part }, events) in pieces {
            let (sections, quotable) = match part {
                Some(rank) => (all.parts.entry(rank).or_default(), of_parts[rank]),
                None => (&mut all, quotable),
            };
            let is_in_statement = section.is_in_statement();
            let quotable = if is_in_statement {
                quotable
            } else {
                quotable.in_corrige()
            };
            let prose = reader.prose(&events, quotable, is_in_statement);
            match section {
                Section::Story => sections.story = prose,
                Section::Hint => sections.hints.extend(prose),
                Section::FalseTrail => sections.false_trails.extend(prose),
                Section::Remark => sections.remark = prose,
                Section::Solution => sections.solution = prose,
            }
        }
        Error::if_any(report.errors.take()).map(|()| all)
    }

    /// `span` counts from `start`.
    fn locate(&self, span: Range<usize>, error: Error) -> Error {
        error.at(
            self.file,
            self.text,
            self.start + span.start..self.start + span.end,
        )
    }
}

/// The events of each hint, of each false trail, and of each other section however often it is started.
fn pieces<'a>(
    events: &[Located<'a>],
    first: Cut,
    cuts: &[Cut],
    report: &Report,
) -> Vec<(Cut, Vec<Located<'a>>)> {
    let (mut pieces, mut current, mut met) = (vec![(first, Vec::new())], 0, 0);
    for element in elements(events) {
        let span = &element[0].1;
        let typed = &report.mended.text[span.clone()];
        let Some(&cut) = outline::cut_at(typed).and_then(|rank| cuts.get(rank)) else {
            report.check(pieces[current].0.section, typed, span);
            pieces[current].1.extend_from_slice(element);
            continue;
        };
        met += 1;
        let is_apart = matches!(cut.section, Section::Hint | Section::FalseTrail);
        let known = (!is_apart).then(|| pieces.iter().position(|(other, _)| *other == cut));
        current = known.flatten().unwrap_or_else(|| {
            pieces.push((cut, Vec::new()));
            pieces.len() - 1
        });
    }
    if met < cuts.len() {
        let swallows = |element: &&[Located]| {
            let typed = &report.mended.text[element[0].1.clone()];
            typed
                .lines()
                .skip(1)
                .any(|line| outline::cut_at(line).is_some())
        };
        let span = elements(events)
            .find(swallows)
            .map_or(0..0, |element| element[0].1.clone());
        let error = Error::new(message!("block-swallows-solution"));
        report.fault(&span, error.help(message!("close-the-block")));
    }
    pieces
}

/// Tells the author of faults and doubts, at the places where they were typed.
pub(super) struct Report<'a> {
    source: &'a Markdown<'a>,
    mended: &'a Mended,
    errors: RefCell<Vec<Error>>,
    warnings: Cell<usize>,
}

impl<'a> Report<'a> {
    fn new(source: &'a Markdown, mended: &'a Mended) -> Self {
        Self {
            source,
            mended,
            errors: RefCell::default(),
            warnings: Cell::new(0),
        }
    }

    pub(super) fn fault(&self, span: &Range<usize>, error: Error) {
        let mut errors = self.errors.borrow_mut();
        if errors.len() < FAULTS_SHOWN {
            errors.push(self.source.locate(self.mended.typed(span), error));
        }
    }

    pub(super) fn warn(&self, span: &Range<usize>, cause: Message) {
        if self.warnings.replace(self.warnings.get() + 1) < FAULTS_SHOWN {
            let Markdown {
                file,
                text,
                start,
                pictures,
            } = self.source;
            let line = text[..start + self.mended.typed(span).start]
                .matches('\n')
                .count()
                + 1;
            pictures.folder.note(message!(
                "about",
                subject = format!("{file}:{line}"),
                message = cause
            ));
        }
    }

    /// Whether a block that was `typed` in this section belongs elsewhere.
    fn check(&self, section: Section, typed: &str, span: &Range<usize>) {
        // `outcome = "N"` would give the answer, and require nothing.
        if typed.starts_with("[require]") || typed.starts_with("[[part]]") {
            let error = Error::new(message!("keys-below-fence"));
            self.fault(span, error.help(message!("move-keys-up")));
        }
        let has_room = ["......", "……", "______"]
            .iter()
            .any(|blank| typed.contains(blank));
        if section == Section::Solution && has_room {
            self.warn(span, message!("room-in-solution"));
        }
    }
}

pub(super) fn parse(markdown: &str) -> Vec<Located<'_>> {
    let options = Options::ENABLE_TABLES
        | Options::ENABLE_STRIKETHROUGH
        | Options::ENABLE_MATH
        | Options::ENABLE_FOOTNOTES;
    Parser::new_ext(markdown, options)
        .into_offset_iter()
        .collect()
}

/// The events of each element that is not inside another.
pub(super) fn elements<'e, 'a>(
    mut events: &'e [Located<'a>],
) -> impl Iterator<Item = &'e [Located<'a>]> {
    std::iter::from_fn(move || {
        events
            .split_off(..element_length(events))
            .filter(|own| !own.is_empty())
    })
}

/// How many events the first element takes, its end included.
pub(super) fn element_length(events: &[Located]) -> usize {
    let mut depth = 0_isize;
    let closes = |(event, _): &Located| {
        depth += isize::from(matches!(event, Event::Start(_)))
            - isize::from(matches!(event, Event::End(_)));
        depth <= 0
    };
    events
        .iter()
        .position(closes)
        .map_or(events.len(), |last| last + 1)
}

pub(super) fn readable(text: &str) -> String {
    text.chars().filter(|&c| is_text(c)).collect()
}

pub(super) fn plain_text(events: &[Located]) -> String {
    let text = |(event, _): &Located| match event {
        Event::Text(text)
        | Event::Code(text)
        | Event::InlineHtml(text)
        | Event::InlineMath(text) => readable(text),
        Event::SoftBreak | Event::HardBreak => " ".into(),
        _ => String::new(),
    };
    events.iter().map(text).collect()
}
