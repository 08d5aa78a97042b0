//! Puzzles that a book holds but does not publish, since they are misplaced or misnamed.

use std::path::{Path, PathBuf};

use super::folder::{SourceFolder, file_name};
use crate::message::{Message, message};
use crate::paths::MANIFEST;
use crate::text::{decode, slug};

/// A book may sit among other work, so only this many entries are looked at.
const MAX_ENTRIES: usize = 5000;
const NAMES_SHOWN: usize = 5;
/// What an editor may save a puzzle as.
const TEXTS: [&str; 9] = [
    "", "md", "markdown", "txt", "text", "mkd", "mdown", "toml", "rtf",
];

/// `others` are the entries beside `book.toml` that have no role in the book.
pub(super) fn note_left_out(folder: &SourceFolder, others: Vec<(PathBuf, bool)>) {
    let (mut entries, mut next) = (others, 0);
    let (mut misnamed, mut misplaced) = (Vec::new(), Vec::new());
    while let Some((path, is_folder)) = entries.get(next).filter(|_| next < MAX_ENTRIES).cloned() {
        next += 1;
        if is_folder {
            let inside = folder.list(&path).unwrap_or_default();
            // Another book, or a published one.
            let is_apart = |(path, _): &(PathBuf, bool)| {
                ["book.toml", MANIFEST].contains(&file_name(path).as_str())
            };
            if !inside.iter().any(is_apart) {
                entries.extend(inside);
            }
        } else if is_source(folder, &path) {
            match path.components().count() {
                1 => misnamed.push(folder.name(&path)),
                _ => misplaced.push(folder.name(&path)),
            }
        }
    }
    for (names, advice) in [
        (misnamed, message!("source-must-end-in-md")),
        (misplaced, message!("puzzle-in-subfolder")),
    ] {
        if !names.is_empty() {
            let names = Message::listed(&names, NAMES_SHOWN);
            folder.note(message!("left-out", advice, names));
        }
    }
}

fn is_source(folder: &SourceFolder, path: &Path) -> bool {
    let name = file_name(path).to_lowercase();
    let (stem, extension) = name.rsplit_once('.').unwrap_or((&name, ""));
    // `défi 1.2` has no extension.
    let is_text = TEXTS.contains(&extension) || !extension.starts_with(char::is_alphabetic);
    let has_front_matter = |bytes: Vec<u8>| {
        let text = decode(&bytes);
        let start = text.trim_start();
        (start.starts_with("+++") || start.starts_with("---") || start.starts_with("{\\rtf"))
            && (text.contains("position") || text.contains("+++"))
    };
    is_text && (slug(stem) == "preface" || folder.bytes(path, 1).is_ok_and(has_front_matter))
}
