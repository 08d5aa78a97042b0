//! The way through: draw, solve, check, explain, render, publish.

mod class_set;
mod editions;
mod play;
mod press;
mod printable;
mod show;
mod site;
mod volume;

#[cfg(test)]
mod tests;

use std::path::Path;

use crate::Error;
use crate::book::{Book, Question};
use crate::check::Checker;
use crate::class::Class;
use crate::game::{Convention, Position};
use crate::manifest::Manifest;
use crate::progress::Progress;
use crate::publish::{Mode, Output, Summary};
use crate::render::{Renderer, Subject, to_text};
use crate::solve::Engine;
use editions::Editions;
use press::Press;
pub(crate) use show::show;
use volume::{Folder, Volume};

/// An edition of a book.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// The site, from `index.html`.
    Html,
    /// `livre.typ`, the source of the printed book.
    Typst,
    /// `livre.pdf`. It needs the `typst` program, 0.15 or later, on the `PATH`.
    Pdf,
    /// `livre.epub`.
    Epub,
}

/// How to build a book.
#[derive(Clone)]
#[non_exhaustive]
pub struct BuildOptions {
    /// Write nothing, and fail if the folder differs from what would be built.
    pub check: bool,
    /// Publish the statements alone, with nothing that holds or computes an answer.
    pub no_solutions: bool,
    /// The editions to publish: at least one, and by default the site.
    pub formats: Vec<Format>,
    /// Draw a different copy for each of these pupils, in place of the one book.
    pub class: Option<Class>,
    pub(crate) progress: Progress,
}

impl Default for BuildOptions {
    fn default() -> Self {
        Self {
            check: false,
            no_solutions: false,
            formats: vec![Format::Html],
            class: None,
            progress: Progress::default(),
        }
    }
}

/// Draws, solves and checks every puzzle of `book`, and publishes it in `dir`.
/// A build that fails changes nothing.
pub fn build(book: &Book, dir: &Path, options: &BuildOptions) -> Result<Summary, Error> {
    let editions = &Editions::new(book, options)?;
    let mode = match options.check {
        true => Mode::Check,
        false => Mode::Write,
    };
    let open = || Output::open(dir, mode);
    let (output, entries) = match &options.class {
        Some(class) => class_set::publish(book, class, options, editions, open)?,
        None => {
            let press = &Press::new(book, options)?;
            press
                .renderer
                .notes()
                .iter()
                .for_each(|note| editions.note(note.clone()));
            let drawn = &press.draw(&book.seed)?;
            let output = open()?;
            let folder = Folder::top(&output);
            let (entries, _) = editions.publish(
                &Volume {
                    press,
                    drawn,
                    folder,
                },
                &|batch| press.sheets(drawn, batch),
            )?;
            (output, entries)
        }
    };
    let notes = editions.notes();
    let seed = (!options.no_solutions).then_some(book.seed.as_str());
    let mut summary = output.finish(Manifest::new(&book.title, seed, entries))?;
    summary.puzzles = book.puzzles.len();
    summary.notes.splice(..0, book.notes.iter().cloned());
    summary.notes.extend(notes);
    Ok(summary)
}

/// The corrigé of one position, as text.
pub(crate) fn explain(
    position: &Position,
    convention: Convention,
    progress: &Progress,
) -> Result<String, Error> {
    let certificate = Engine::new(progress.clone()).certificate(position, convention)?;
    progress.stop_counting();
    let checker = Checker::default();
    let verified = checker.check(&certificate)?;
    let question = if certificate.is_complete() {
        Question::Moves
    } else {
        Question::Winner
    };
    let explanation = &crate::explain::explain(&verified, question, &[])?;
    let subject = Subject {
        puzzle: None,
        copy: None,
        question,
        verified: &verified,
        explanation,
    };
    let sheet = Renderer::plain()?.sheet(&subject, true)?;
    to_text(&(sheet.statement + &sheet.solution))
}
