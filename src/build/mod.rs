//! The way through: draw, solve, check, explain, render, publish.

mod play;
mod press;
mod site;

#[cfg(test)]
mod tests;

use std::path::Path;

use crate::Error;
use crate::book::{Book, Question};
use crate::check::Checker;
use crate::game::{Convention, Position};
use crate::manifest::Manifest;
use crate::progress::Progress;
use crate::publish::{Mode, Output, Summary};
use crate::render::{Renderer, Subject, to_text};
use crate::solve::Engine;
use press::Press;

/// How to build a book.
#[derive(Clone, Default)]
#[non_exhaustive]
pub struct BuildOptions {
    /// Write nothing, and fail if the folder differs from what would be built.
    pub check: bool,
    /// Publish the statements alone, with nothing that holds or computes an answer.
    pub no_solutions: bool,
    pub(crate) progress: Progress,
}

/// Draws, solves and checks every puzzle of `book`, and publishes it in `dir`.
/// A build that fails changes nothing.
pub fn build(book: &Book, dir: &Path, options: &BuildOptions) -> Result<Summary, Error> {
    let press = Press::new(book, options)?;
    let drawn = press.draw(&book.seed)?;
    let output = Output::open(
        dir,
        if options.check {
            Mode::Check
        } else {
            Mode::Write
        },
    )?;
    let entries = site::publish(&press, &drawn, &output)?;
    let seed = press.solutions.then_some(book.seed.as_str());
    output.finish(Manifest::new(&book.title, seed, entries))
}

/// The corrigé of one position, as text.
pub(crate) fn explain(
    position: &Position,
    convention: Convention,
    progress: &Progress,
) -> Result<String, Error> {
    let certificate = Engine::new(progress.clone()).certificate(position, convention)?;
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
        question,
        verified: &verified,
        explanation,
    };
    let sheet = Renderer::plain()?.sheet(&subject, true)?;
    to_text(&(sheet.statement + &sheet.solution))
}
