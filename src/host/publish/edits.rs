//! What a build says of the published files that somebody has edited. It never changes them unasked.

use std::path::Path;

use super::DIFFERENCES_SHOWN;
use crate::error::Error;

/// The edited files of a folder, by what they mean for the new book.
#[derive(Default)]
pub(super) struct Edits {
    /// The book has them as it had them, so they stay.
    pub standing: Vec<String>,
    /// The book no longer has them, and they stay beside it.
    pub orphaned: Vec<String>,
    /// The book has another text for them: it would be wrong with them in it.
    pub outdated: Vec<String>,
    /// The book is losing its solutions, and they may hold some.
    pub revealing: Vec<String>,
    /// The same, for files that no build wrote, and that none deletes.
    pub added: Vec<String>,
}

impl Edits {
    /// Fails if the book cannot be published while these files are there.
    pub(super) fn refuse(&self, dir: &Path) -> Result<(), Error> {
        let discard = "move it out of the folder to keep your changes, or drop them with `--force`";
        let outdated = shown(dir, &self.outdated).map(|path| {
            let cause = format!("`{path}` was edited, and the book now has another version of it");
            Error::new(cause).help(discard)
        });
        let revealing = shown(dir, &self.revealing).map(|path| {
            let cause = format!(
                "`{path}` was edited, and may give answers away in a book without solutions"
            );
            Error::new(cause).help(discard)
        });
        let added = shown(dir, &self.added).map(|path| {
            let cause = format!("`{path}` may give answers away in a book without solutions");
            Error::new(cause).help("move it out of the folder")
        });
        Error::if_any(outdated.chain(revealing).chain(added).collect())
    }

    pub(super) fn notes(&self, dir: &Path) -> Vec<String> {
        let standing = shown(dir, &self.standing)
            .map(|path| format!("`{path}` was edited, so it was kept; `--force` replaces it"));
        let orphaned = shown(dir, &self.orphaned).map(|path| {
            format!("`{path}` is no longer part of the book, but it was edited, so it was kept")
        });
        standing.chain(orphaned).collect()
    }
}

fn shown(dir: &Path, paths: &[String]) -> impl Iterator<Item = String> {
    let first = paths.iter().take(DIFFERENCES_SHOWN);
    first.map(move |path| dir.join(path).display().to_string())
}
