//! What may give answers away in a published folder, although its manifest does not list it.

use std::fs;
use std::path::Path;

use super::workspace::WORK;
use crate::host::disk::read_file;
use crate::text::decode;

/// Where a build puts what a book without solutions lacks: a folder and an ending, or a whole name.
const FOLDERS: [(&str, &str); 7] = [
    ("corriges", ".html"),
    ("certificats", ".json"),
    ("reponses", ".js"),
    ("coups", ".js"),
    ("general", ".js"),
    ("jeux", ".html"),
    ("lecons", ".html"),
];
const FILES: &[&str] = &[
    "imprimer/reponses.html",
    "corriges.pdf",
    "corriges.typ",
    "notes.xlsx",
    "moodle.xml",
    "imprimer/corriges.html",
    "reponses.csv",
    "reponses.pdf",
    "reponses.typ",
    "livre.typ",
    "livre.epub",
    BOOK_PDF,
];
pub(super) const BOOK_PDF: &str = "livre.pdf";
/// A class set has its corrigés in `corriges/NAME/corriges/`.
const DEEPEST: usize = 5;
const MAX_READ_MIB: u64 = 64;

pub(crate) struct Leftover {
    pub path: String,
    /// To follow its path in a sentence.
    pub cause: &'static str,
}

/// Beside a book `with_solutions`, an author may keep pages of their own anywhere, so only
/// a file that holds a certificate counts.
pub(crate) fn leftovers(
    dir: &Path,
    is_listed: &dyn Fn(&str) -> bool,
    with_solutions: bool,
) -> Vec<Leftover> {
    let mut found = Vec::new();
    if dir.join(WORK).symlink_metadata().is_ok() {
        found.push(Leftover {
            path: WORK.into(),
            cause: "is left from a build that has not ended, and may hold answers: build again",
        });
    }
    let holds_a_certificate = |path: &str| {
        read_file(&dir.join(path), MAX_READ_MIB)
            .is_ok_and(|bytes| decode(&bytes).contains("\"winning_moves\""))
    };
    let mut folders = vec![String::new()];
    while let Some(folder) = folders.pop() {
        for entry in fs::read_dir(dir.join(&folder))
            .into_iter()
            .flatten()
            .flatten()
        {
            let path = format!("{folder}{}", entry.file_name().to_string_lossy());
            if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
                let top = path.split('/').next().unwrap_or("");
                let is_ours = ["imprimer", "copies"].contains(&top)
                    || FOLDERS.iter().any(|(name, _)| *name == top);
                if is_ours && path.split('/').count() < DEEPEST {
                    folders.push(path + "/");
                }
            } else if is_for_answers(&path)
                && !is_listed(&path)
                && !(path.ends_with(BOOK_PDF) && is_listed(&path.replace(".pdf", ".typ")))
                && (!with_solutions || path.starts_with("copies/") || holds_a_certificate(&path))
            {
                found.push(Leftover {
                    path,
                    cause: "is no part of the book, and may give answers away. It was edited or \
                        added, so no build removes it: delete it, or move it away",
                });
            }
        }
    }
    found.sort_by(|one, other| one.path.cmp(&other.path));
    found
}

fn is_for_answers(path: &str) -> bool {
    let (folder, name) = path.rsplit_once('/').unwrap_or(("", path));
    let folder = folder.rsplit('/').next().unwrap_or("");
    !name.starts_with('.')
        && (FOLDERS
            .iter()
            .any(|(own, ending)| *own == folder && name.ends_with(ending))
            || FILES
                .iter()
                .any(|file| Path::new(&unranked(path)).ends_with(file)))
}

/// `notes.xlsx` for `notes-2.xlsx`, which a build writes when the first is in use.
pub(super) fn unranked(path: &str) -> String {
    let ranked = path.rsplit_once('.').and_then(|(stem, ending)| {
        let (stem, rank) = stem.rsplit_once('-')?;
        rank.parse::<u32>().ok().map(|_| format!("{stem}.{ending}"))
    });
    ranked.unwrap_or_else(|| path.into())
}

/// The one published file that is meant to be written in.
pub(crate) fn is_gradebook(path: &str) -> bool {
    unranked(path) == "notes.xlsx"
}
