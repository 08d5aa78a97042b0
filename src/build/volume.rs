//! One drawing of a book, and the folder that it goes to: the whole output, or a pupil's part.

use std::collections::BTreeMap;

use tera::Context;

use super::press::Press;
use crate::Error;
use crate::check::Verified;
use crate::edition::Owner;
use crate::generate::Drawn;
use crate::publish::Output;
use crate::render::{Renderer, Sheet};

/// A puzzle's sheet, and its answer for the site's player. A pupil's copy gets no answer.
pub(super) type Worded<'a> = (Sheet, Option<Verified<'a>>);

/// Gives the sheet of the puzzle at an index. It is called once for each.
pub(super) type SheetMaker<'a> = dyn Fn(usize) -> Result<Worded<'a>, Error> + Sync + 'a;

pub(super) struct Volume<'a> {
    pub press: &'a Press<'a>,
    pub drawn: &'a [Drawn],
    pub folder: Folder<'a>,
}

pub(super) struct Folder<'a> {
    output: &'a Output,
    /// Empty, or a path that ends in `/`.
    prefix: String,
    pub pupil: Option<&'a Owner>,
}

impl<'a> Folder<'a> {
    pub(super) fn top(output: &'a Output) -> Self {
        Self {
            output,
            prefix: String::new(),
            pupil: None,
        }
    }

    /// The folder of `pupil` inside `parent`.
    pub(super) fn of(output: &'a Output, parent: &str, pupil: &'a Owner) -> Self {
        Self {
            output,
            prefix: format!("{parent}/{}/", pupil.slug),
            pupil: Some(pupil),
        }
    }

    /// The path of one of its files from the top of the output.
    pub(super) fn path(&self, path: &str) -> String {
        [&self.prefix, path].concat()
    }

    pub(super) fn add(&self, path: &str, bytes: &[u8]) -> Result<(), Error> {
        self.output.add(&self.path(path), bytes)
    }

    pub(super) fn hashes(&self) -> Result<BTreeMap<String, String>, Error> {
        self.output.hashes(&self.prefix)
    }

    /// Adds a page of a site, with the variables that every page has.
    pub(super) fn page(
        &self,
        renderer: &Renderer,
        path: &str,
        template: &str,
        context: &mut Context,
    ) -> Result<(), Error> {
        context.insert("path", path);
        context.insert("root", &"../".repeat(path.matches('/').count()));
        context.insert("pupil", &self.pupil);
        let page = renderer.render_bytes(template, context);
        self.add(path, &page.map_err(|error| error.about(path))?)
    }
}
