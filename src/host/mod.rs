//! All that touches the system: the disk, the Typst process, the preview server, the command line.

mod cli;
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
use crate::pipeline::{self, BuildOptions};
use crate::solve::Progress;
use crate::verify::{Report, Verifier};
pub use cli::run_command_line;
pub use publish::Summary;
use publish::{Mode, Publisher};

/// Draws, solves and checks every puzzle of `book`, and publishes it in `dir`.
/// A build that fails changes nothing.
pub fn build(book: &Book, dir: &Path, options: &BuildOptions) -> Result<Summary, Error> {
    let mode = if options.check {
        Mode::Check
    } else {
        Mode::Write
    };
    let publisher = Publisher::open(dir, mode)?;
    let (manifest, notes) = pipeline::run(book, options, typst::find, &publisher)?;
    let mut summary = publisher.finish(&manifest)?;
    summary.puzzles = book.puzzles.len();
    summary.notes.splice(..0, notes);
    Ok(summary)
}

/// As [`verify`](crate::verify()), for a file or a whole published folder, whose hashes are checked too.
pub fn verify_path(path: impl AsRef<Path>) -> Result<Report, Error> {
    verify::path(&Verifier::default(), path.as_ref(), &Progress::default())
}
