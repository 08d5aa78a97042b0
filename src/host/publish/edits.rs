//! What a build says of the published files that somebody has edited. It never changes them unasked.

use std::collections::BTreeMap;
use std::path::Path;

use super::leftovers::{BOOK_PDF, Leftover, is_gradebook};
use super::{Change, DIFFERENCES_SHOWN, Publisher};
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

impl Publisher {
    /// `orphans` are the edited files of the old book that the new one lacks.
    pub(super) fn edits(
        &self,
        files: &BTreeMap<String, Change>,
        mut orphans: Vec<String>,
        leftovers: &[Leftover],
        has_solutions: bool,
    ) -> Edits {
        let paths_with = |wanted: Change| {
            let found = files.iter().filter(move |(_, change)| **change == wanted);
            found.map(|(path, _)| path.clone())
        };
        let mut edits = Edits {
            standing: paths_with(Change::KeepEdit)
                .filter(|path| !is_gradebook(path))
                .collect(),
            outdated: paths_with(Change::Conflict).collect(),
            ..Edits::default()
        };
        let mut strays: Vec<String> = leftovers.iter().map(|found| found.path.clone()).collect();
        if self.claims.has_solutions && !has_solutions {
            // A PDF that was compiled by hand came from the Typst source of the full book.
            let pdf = BOOK_PDF.to_string();
            let is_known =
                files.contains_key(&pdf) || self.claims.contains(&pdf) || strays.contains(&pdf);
            if !is_known && self.dir.join(&pdf).exists() {
                strays.push(pdf);
            }
            strays.retain(|path| !orphans.contains(path));
            (edits.added, edits.revealing) = (strays, orphans);
        } else {
            // These have a note of their own.
            orphans.retain(|path| {
                !strays.contains(path) && !is_gradebook(path) && !path.ends_with(".csv")
            });
            edits.orphaned = orphans;
        }
        edits
    }
}

impl Edits {
    /// Fails if the book cannot be published while these files are there.
    pub(super) fn refuse(&self, dir: &Path) -> Result<(), Error> {
        let discard = "move it out of the folder to keep your changes, or use `--force`, which drops those of every edited file, marks in `notes.xlsx` included";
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
