//! All that touches the system: the disk, the Typst process, the preview server, the command line.

mod cli;
mod dealt;
mod disk;
mod publish;
mod scratch;
mod serve;
mod starter;
mod typst;
mod verify;

use std::path::Path;

use crate::book::Book;
use crate::error::Error;
use crate::pipeline::{self, BuildOptions, Memory};
use crate::solve::Progress;
use crate::verify::{Report, Verifier};
pub use cli::run_command_line;
pub use publish::Summary;
use publish::{Mode, Publisher};

/// Draws, solves and checks every puzzle of `book`, and publishes it in `dir`.
/// A build that fails changes nothing. The pupils of a class set that `dir` holds keep their copies.
pub fn build(book: &Book, dir: &Path, options: &BuildOptions) -> Result<Summary, Error> {
    let mode = match (options.check, options.force) {
        (true, _) => Mode::Check,
        (false, true) => Mode::Overwrite,
        (false, false) => Mode::Write,
    };
    let publisher = Publisher::open(dir, mode)?;
    let memory = if options.redeal {
        Memory::default()
    } else {
        let list = options.class.as_ref().map(|class| &class.pupils[..]);
        dealt::memory(dir, book, list.unwrap_or_default())?
    };
    let outcome = pipeline::run(book, options, &memory, typst::find, &publisher)?;
    let mut summary = publisher.finish(&outcome.manifest)?;
    summary.puzzles = book.puzzles.len();
    summary.changes = outcome.changes;
    summary.notes.splice(..0, outcome.notes);
    summary.notes.extend(outcome.outdated);
    Ok(summary)
}

/// As [`verify`](crate::verify()), for a file or a whole published folder, whose hashes are checked too.
pub fn verify_path(path: impl AsRef<Path>) -> Result<Report, Error> {
    verify::path(&Verifier::default(), path.as_ref(), &Progress::default())
}
