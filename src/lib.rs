//! Solves Nim, Kayles and other impartial games, and publishes verified French puzzle books.
//!
//! [`solve`] gives the engine's answer as a [`Certificate`]. [`verify`] recomputes one with a
//! checker that shares only the rules with the engine.
//!
//! ```
//! use defis::{Convention, Outcome};
//!
//! let certificate = defis::solve(&"kayles 1 11".parse()?, Convention::Normal)?;
//! assert_eq!(certificate.outcome(), Outcome::N);
//! assert_eq!(certificate.winning_moves().len(), 2);
//! defis::verify(&certificate.to_string())?;
//! # Ok::<(), defis::Error>(())
//! ```
//!
//! [`build`] draws, solves, checks and publishes a [`Book`].
//!
//! ```no_run
//! let book = defis::Book::load("puzzles")?.with_seed("4e B");
//! defis::build(&book, "output".as_ref(), &defis::BuildOptions::default())?;
//! # Ok::<(), defis::Error>(())
//! ```

mod book;
mod build;
mod certificate;
mod check;
mod class;
mod cli;
mod digits;
mod edition;
mod error;
mod explain;
mod game;
mod generate;
mod limit;
mod manifest;
mod play;
mod progress;
mod publish;
mod render;
mod scratch;
mod serve;
mod solve;
mod starter;
mod suggest;
mod text;
mod typography;
mod verify;

use std::path::Path;

pub use book::Book;
pub use build::{BuildOptions, Format, build};
pub use certificate::{Certificate, Outcome};
pub use class::Class;
#[doc(hidden)]
pub use cli::run_command_line;
pub use error::Error;
pub use game::{Convention, Position};
pub use publish::Summary;
pub use verify::Report;

/// The engine's answer to a position. It is not checked: [`verify`] does that.
///
/// It fails when the position is past a documented limit.
pub fn solve(position: &Position, convention: Convention) -> Result<Certificate, Error> {
    Ok(solve::Engine::default().certificate(position, convention)?)
}

/// Recomputes every field of the certificates in `text`, which is JSON or a corrigé page.
///
/// The error names the first field that differs.
pub fn verify(text: &str) -> Result<Report, Error> {
    verify::Verifier::default().text(text)
}

/// As [`verify`], for a file or a whole published folder, whose hashes are checked too.
pub fn verify_path(path: impl AsRef<Path>) -> Result<Report, Error> {
    verify::Verifier::default().path(path.as_ref(), &progress::Progress::default())
}
