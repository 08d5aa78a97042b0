//! A book with its positions drawn, and the folder that it goes to.

use std::sync::atomic::{AtomicU64, Ordering};

use rayon::prelude::*;

use super::manifest::{Entry, Manifest, Unverified};
use super::output::OutputFolder;
use super::puzzles::Pipeline;
use crate::check::Verified;
use crate::error::Error;
use crate::generate::Drawn;
use crate::message::message;
use crate::paths::{Published, PupilFolder};
use crate::render::{Card, RenderedPuzzle};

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

impl<'a> DrawnBook<'a> {
    pub(super) fn new(
        pipeline: &'a Pipeline,
        drawn: &'a [Drawn],
        folder: OutputFolder<'a>,
    ) -> Self {
        Self {
            pipeline,
            drawn,
            folder,
        }
    }

    /// Lists its puzzles, from their `cards`, and its problems in a manifest. That is the
    /// manifest of its own folder, or else of the class.
    pub(super) fn list_in(
        &self,
        manifest: &mut Manifest,
        cards: &[Card],
        has_a_site: bool,
        is_the_class: bool,
    ) {
        let Pipeline {
            book, solutions, ..
        } = self.pipeline;
        let pupil = self.folder.pupil().filter(|_| is_the_class);
        let copy = pupil.map(|pupil| PupilFolder::Copy.of(&pupil.slug));
        let prefix = pupil.map_or(String::new(), |_| self.folder.prefix());
        let path = |row: Published, slug: &str| {
            let is_published = has_a_site && !row.path().gives_answers_away(*solutions);
            is_published.then(|| format!("{prefix}{}", row.named(slug)))
        };
        for ((puzzle, drawn), card) in book.puzzles.iter().zip(self.drawn).zip(cards) {
            manifest.puzzles.push(Entry {
                id: puzzle.id.clone(),
                copy: copy.clone(),
                part_of: puzzle.part_of().map(Into::into),
                position: if *solutions {
                    drawn.position.to_string()
                } else {
                    card.position.clone()
                },
                convention: puzzle.source.recipe.convention,
                question: card.question,
                level: card.level.level(),
                statement: path(Published::Statement, &puzzle.slug),
                solution: path(Published::Solution, &puzzle.slug),
                certificate: path(Published::Certificate, &puzzle.slug),
            });
        }
        for problem in &book.problems {
            manifest.unverified.push(Unverified {
                id: problem.id.clone(),
                copy: copy.clone(),
                statement: path(Published::Statement, &problem.slug),
                solution: path(Published::Solution, &problem.slug),
            });
        }
    }

    /// Runs `work` on the index of every puzzle, in parallel, and reports all failures in order.
    pub(super) fn for_each<T: Send>(
        &self,
        work: impl Fn(usize) -> Result<T, Error> + Sync,
    ) -> Result<Vec<T>, Error> {
        let (total, done) = (self.drawn.len(), AtomicU64::new(0));
        let results = (0..total).into_par_iter().map(|index| {
            let done = done.fetch_add(1, Ordering::Relaxed);
            self.pipeline
                .progress
                .report(&message!("progress-puzzles"), done, total as u64);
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
