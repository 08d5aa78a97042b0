//! `manifest.json`: what a published folder holds.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::path::Path;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::book::{Level, Question};
use crate::game::Convention;

/// The manifest's name in its folder.
pub(crate) const MANIFEST: &str = "manifest.json";
/// The one hidden file that a book may hold.
pub(crate) const NO_JEKYLL: &str = ".nojekyll";
/// The version of the manifest's format.
pub(crate) const FORMAT: u32 = 1;
/// The largest manifest that is read, in MiB: room for the largest book.
pub(crate) const MAX_MANIFEST_MIB: u64 = 256;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Manifest {
    pub format: u32,
    pub title: String,
    pub seed: Option<String>,
    pub generator: u32,
    pub puzzles: Vec<Entry>,
    /// The SHA-256 of every other file, by its path.
    pub files: BTreeMap<String, String>,
}

/// One puzzle. Its paths are relative to the manifest's folder.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Entry {
    pub id: String,
    /// In a class set, the folder of the copy that has this position.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub copy: Option<String>,
    pub position: String,
    pub convention: Convention,
    pub question: Question,
    pub level: Option<Level>,
    pub statement: Option<String>,
    pub solution: Option<String>,
    pub certificate: Option<String>,
}

impl Manifest {
    /// A manifest that lists no files yet.
    pub(crate) fn new(title: &str, seed: Option<&str>, puzzles: Vec<Entry>) -> Self {
        Self {
            format: FORMAT,
            title: title.into(),
            seed: seed.map(Into::into),
            generator: crate::generate::GENERATOR,
            puzzles,
            files: BTreeMap::new(),
        }
    }

    pub(crate) fn to_json(&self) -> String {
        serde_json::to_string_pretty(self).unwrap_or_default() + "\n"
    }
}

/// The SHA-256 of `bytes`, in lower-case hexadecimal.
pub(crate) fn sha256(bytes: &[u8]) -> String {
    hexadecimal(&Sha256::digest(bytes))
}

/// As [`sha256`], for a file of any size.
pub(crate) fn sha256_of_file(path: &Path) -> io::Result<String> {
    let (mut file, mut hash) = (
        BufReader::with_capacity(1 << 16, File::open(path)?),
        Sha256::new(),
    );
    while let chunk @ [_, ..] = file.fill_buf()? {
        hash.update(chunk);
        let length = chunk.len();
        file.consume(length);
    }
    Ok(hexadecimal(&hash.finalize()))
}

pub(crate) fn hexadecimal(bytes: &[u8]) -> String {
    let digit = |value: u8| char::from(b"0123456789abcdef"[usize::from(value)]);
    let mut hex = String::with_capacity(2 * bytes.len());
    for byte in bytes {
        hex.extend([digit(byte >> 4), digit(byte & 15)]);
    }
    hex
}

/// Whether a book could hold this path: relative, in lower-case ASCII, and nothing hidden.
pub(crate) fn is_published_path(path: &str) -> bool {
    let allowed = |byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-' | b'_' | b'.');
    let is_name = |name: &str| !name.is_empty() && !name.starts_with('.') && !name.ends_with('.');
    path == NO_JEKYLL
        || (path.len() <= 400
            && (path.split('/')).all(|name| is_name(name) && name.bytes().all(allowed)))
}
