//! One drawing of a book, and the folder that it goes to: the whole output, or a pupil's part.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering};

use rayon::prelude::*;
use tera::Context;

use super::press::Press;
use crate::Error;
use crate::check::{Verified, is_small};
use crate::edition::Owner;
use crate::generate::Drawn;
use crate::publish::Output;
use crate::render::{Renderer, Sheet};

/// After this many faulty puzzles, the rest are not listed.
const MAX_ERRORS: usize = 50;
const MAX_BATCH: usize = 8;
/// A book is cut into at least this many batches, so that every thread has its share.
const MIN_BATCHES: usize = 64;

/// Puzzles that take each step together, while its code is still in the processor's caches.
pub(super) type Batch = Range<usize>;

/// A puzzle's sheet, and its answer for the site's player. A pupil's copy gets no answer.
pub(super) type Worded<'a> = (Sheet, Option<Verified<'a>>);

/// Gives the sheets of a batch, in order. Each puzzle is asked for once.
pub(super) type SheetMaker<'a> = dyn Fn(Batch) -> Vec<Result<Worded<'a>, Error>> + Sync + 'a;

pub(super) struct Volume<'a> {
    pub press: &'a Press<'a>,
    pub drawn: &'a [Drawn],
    pub folder: Folder<'a>,
}

impl Volume<'_> {
    /// Runs `work` on every puzzle's index and sheet, in parallel, and reports all failures in order.
    pub(super) fn for_each<T: Send>(
        &self,
        sheets: &SheetMaker,
        work: impl Fn(usize, Worded) -> Result<T, Error> + Sync,
    ) -> Result<Vec<T>, Error> {
        let (total, done) = (self.drawn.len(), AtomicU64::new(0));
        // A large puzzle may hold a whole search, so those go one at a time.
        let size = match self.drawn.iter().all(|drawn| is_small(&drawn.position)) {
            true => (total / MIN_BATCHES).clamp(1, MAX_BATCH),
            false => 1,
        };
        let starts = (0..total).into_par_iter().step_by(size);
        let results = starts.flat_map_iter(|start| {
            let batch = match self.folder.output.is_sound() {
                Ok(()) => start..total.min(start + size),
                Err(_) => start..start,
            };
            let done = done.fetch_add(batch.len() as u64, Ordering::Relaxed);
            self.press.progress.report("puzzles", done, total as u64);
            let sheets = batch.clone().zip(sheets(batch));
            sheets.map(|(index, sheet)| work(index, sheet?))
        });
        let (results, mut errors): (Vec<_>, _) = (results.collect(), Vec::new());
        self.press.progress.stop_counting();
        self.folder.output.is_sound()?;
        let results = (results.into_iter())
            .filter_map(|result| result.map_err(|error| errors.push(error)).ok())
            .collect();
        errors.dedup_by(|later, earlier| later.has_place_of(earlier));
        errors.truncate(MAX_ERRORS);
        Error::if_any(errors).map(|()| results)
    }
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
