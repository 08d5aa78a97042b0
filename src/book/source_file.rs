//! A source of the book, read, with the pictures that it can name.

use std::ops::Range;
use std::path::Path;

use super::pictures::Pictures;

use crate::error::Error;

pub(crate) struct SourceFile<'a> {
    /// What messages call it.
    pub name: String,
    pub text: String,
    pub pictures: Pictures<'a>,
}

impl<'a> SourceFile<'a> {
    pub(super) fn open(path: &Path, pictures: &Pictures<'a>) -> Result<Self, Error> {
        Ok(Self {
            name: pictures.folder.name(path),
            text: pictures.folder.text(path)?,
            pictures: pictures.beside(path),
        })
    }

    /// `span` counts from `start`.
    pub(super) fn locate(&self, start: usize, span: Range<usize>, error: Error) -> Error {
        error.at(&self.name, &self.text, start + span.start..start + span.end)
    }
}
