//! Where an author's Markdown was typed, and the faults and doubts that are found in it.

use std::cell::{Cell, RefCell};
use std::ops::Range;

use super::edits::EditedText;
use crate::book::pictures::Pictures;
use crate::error::Error;
use crate::message::{Message, message};

/// The most faults, and the most warnings, reported for one text.
const FAULTS_SHOWN: usize = 10;

/// The Markdown that runs from `start` to the end of a file's text.
pub(crate) struct Markdown<'a> {
    pub file: &'a str,
    pub text: &'a str,
    pub start: usize,
    pub pictures: &'a Pictures<'a>,
}

impl<'a> Markdown<'a> {
    pub(crate) fn new(file: &'a str, text: &'a str, start: usize, pictures: &'a Pictures) -> Self {
        Self {
            file,
            text,
            // A stray indent on the first line would make a code block of it.
            start: text.len() - text[start..].trim_start().len(),
            pictures,
        }
    }

    /// `span` counts from `start`.
    pub(crate) fn locate(&self, span: Range<usize>, error: Error) -> Error {
        error.at(
            self.file,
            self.text,
            self.start + span.start..self.start + span.end,
        )
    }
}

/// Tells the author of faults and doubts, at the places where they were typed.
pub(super) struct Report<'a> {
    source: &'a Markdown<'a>,
    pub edited: &'a EditedText,
    pub errors: RefCell<Vec<Error>>,
    warnings: Cell<usize>,
}

impl<'a> Report<'a> {
    pub(crate) fn new(source: &'a Markdown, edited: &'a EditedText) -> Self {
        Self {
            source,
            edited,
            errors: RefCell::default(),
            warnings: Cell::new(0),
        }
    }

    pub(crate) fn fault(&self, span: &Range<usize>, error: Error) {
        let mut errors = self.errors.borrow_mut();
        if errors.len() < FAULTS_SHOWN {
            errors.push(self.source.locate(self.edited.typed(span), error));
        }
    }

    pub(super) fn warn(&self, span: &Range<usize>, cause: Message) {
        if self.warnings.replace(self.warnings.get() + 1) < FAULTS_SHOWN {
            let Markdown { file, text, .. } = self.source;
            let before = &text[..self.source.start + self.edited.typed(span).start];
            let subject = format!("{file}:{}", before.matches('\n').count() + 1);
            let warning = message!("about", subject, message = cause);
            self.source.pictures.folder.note(warning);
        }
    }
}
