//! Reads what a published folder remembers of its class set.

use std::path::Path;

use super::disk::read_file;
use crate::book::Book;
use crate::error::Error;
use crate::generate::Pupil;
use crate::message::{Message, message};
use crate::paths::{MANIFEST, Published};
use crate::pipeline::Memory;
use crate::pipeline::manifest::{MAX_MANIFEST_MIB, Manifest};
use crate::text::decode;

fn text_of(path: &Path) -> Result<String, Error> {
    let bytes = read_file(path, MAX_MANIFEST_MIB).map_err(|why| Error::cannot_read(path, &why))?;
    Ok(decode(&bytes).into())
}

pub(crate) fn manifest(dir: &Path) -> Result<Manifest, Error> {
    let path = dir.join(MANIFEST);
    parse(&text_of(&path)?, &path)
}

fn parse(text: &str, path: &Path) -> Result<Manifest, Error> {
    serde_json::from_str(text).map_err(|error| {
        Error::new(message!(
            "not-a-manifest-of-a-class",
            error = Message::library(error)
        ))
        .about(path.display())
    })
}

/// `list` is the class of today, if there is one.
pub(crate) fn memory(dir: &Path, book: &Book, list: &[Pupil]) -> Result<Memory, Error> {
    memory_in(
        text_of(&dir.join(MANIFEST)).unwrap_or_default(),
        dir,
        book,
        list,
    )
}

/// The same, from the `text` of the folder's manifest.
pub(super) fn memory_in(
    text: String,
    dir: &Path,
    book: &Book,
    list: &[Pupil],
) -> Result<Memory, Error> {
    // A large site is not parsed for nothing, and a manifest with no class need not be whole.
    if !text.contains("\"deals\"") && !text.contains("\"copy\"") {
        return Ok(Memory::default());
    }
    let manifest = parse(&text, &dir.join(MANIFEST))
        .map_err(|error| error.help(message!("put-manifest-back")))?;
    let table = text_of(&dir.join(Published::AnswerTable.pattern())).unwrap_or_default();
    Ok(Memory::of(manifest, &table, book, list))
}
