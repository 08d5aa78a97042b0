//! A source of the book, read, with the pictures that it can name.

use std::path::Path;

use super::pictures::Pictures;
use super::prose::Markdown;
use crate::error::Error;

pub(super) struct SourceFile<'a> {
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

    pub(super) fn markdown_from(&self, start: usize) -> Markdown<'_> {
        Markdown::new(&self.name, &self.text, start, &self.pictures)
    }
}
