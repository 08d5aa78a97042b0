//! A book with its positions drawn, and the folder that it goes to.

use std::sync::atomic::{AtomicU64, Ordering};

use rayon::prelude::*;

use super::manifest::Unverified;
use super::output::OutputFolder;
use super::puzzles::Pipeline;
use crate::book::Problem;
use crate::check::Verified;
use crate::error::Error;
use crate::generate::Drawn;
use crate::paths::Published;
use crate::render::RenderedPuzzle;

/// After this many faulty puzzles, the rest are not listed.
const MAX_ERRORS: usize = 50;

/// Renders the puzzle of an index, which is asked for once. Its answer is for the site's player,
/// so a pupil's copy has none.
pub(super) type RenderPuzzle<'a> =
    dyn Fn(usize) -> Result<(RenderedPuzzle, Option<Verified<'a>>), Error> + Sync + 'a;

pub(super) struct DrawnBook<'a> {
    pub pipeline: &'a Pipeline<'a>,
    pub drawn: &'a [Drawn],
    pub folder: OutputFolder<'a>,
}

impl DrawnBook<'_> {
    /// The manifest's lines for the problems that are not checked, with paths from this folder.
    pub(super) fn unverified(&self, has_a_site: bool) -> Vec<Unverified> {
        let has_solutions = has_a_site && self.pipeline.solutions;
        let line = |Problem { id, slug, .. }: &Problem| Unverified {
            id: id.clone(),
            copy: None,
            statement: has_a_site.then(|| Published::Statement.named(slug).into()),
            solution: has_solutions.then(|| Published::Solution.named(slug).into()),
        };
        self.pipeline.book.problems.iter().map(line).collect()
    }

    /// Runs `work` on the index of every puzzle, in parallel, and reports all failures in order.
    pub(super) fn for_each<T: Send>(
        &self,
        work: impl Fn(usize) -> Result<T, Error> + Sync,
    ) -> Result<Vec<T>, Error> {
        let (total, done) = (self.drawn.len(), AtomicU64::new(0));
        let results = (0..total).into_par_iter().map(|index| {
            let done = done.fetch_add(1, Ordering::Relaxed);
            self.pipeline.progress.report("puzzles", done, total as u64);
            self.folder.output.is_sound().and_then(|()| work(index))
        });
        let (results, mut errors): (Vec<_>, _) = (results.collect(), Vec::new());
        self.pipeline.progress.stop_counting();
        self.folder.output.is_sound()?;
        let results = (results.into_iter())
            .filter_map(|result| result.map_err(|error| errors.push(error)).ok())
            .collect();
        errors.dedup_by(|later, earlier| later.has_place_of(earlier));
        errors.truncate(MAX_ERRORS);
        Error::if_any(errors).map(|()| results)
    }
}
