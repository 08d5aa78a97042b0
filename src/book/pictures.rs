//! The pictures that a book's prose shows, read from its own folder.

use std::collections::BTreeMap;
use std::io;
use std::path::{Component, Path};

use parking_lot::Mutex;
use unicode_normalization::UnicodeNormalization;

use super::folder::SourceFolder;
use super::svg;
use crate::error::Error;
use crate::text::Text;
use crate::text::sha256;
use crate::text::slug;

/// The largest picture, and all the pictures of a book, in MiB.
const MAX_PICTURE_MIB: u64 = 8;
const MAX_TOTAL_MIB: usize = 256;

pub(super) struct Pictures<'a> {
    pub folder: &'a SourceFolder<'a>,
    /// Contents by published path.
    files: Mutex<BTreeMap<String, Vec<u8>>>,
    /// Published paths by address, so that a picture is read once however often it is shown.
    known: Mutex<BTreeMap<String, String>>,
}

impl<'a> Pictures<'a> {
    pub(super) fn new(folder: &'a SourceFolder) -> Self {
        Self {
            folder,
            files: Mutex::default(),
            known: Mutex::default(),
        }
    }

    pub(super) fn into_files(self) -> BTreeMap<String, Vec<u8>> {
        self.files.into_inner()
    }

    /// Takes in the picture at `address`, and gives its published path.
    pub(super) fn add(&self, address: &str) -> Result<String, Error> {
        let known = self.known.lock().get(address).cloned();
        let published = known.map_or_else(|| self.read(address), Ok)?;
        self.known.lock().insert(address.into(), published.clone());
        Ok(published)
    }

    fn read(&self, address: &str) -> Result<String, Error> {
        let path = decode_address(address).replace('\\', "/");
        let is_inward = |part| matches!(part, Component::Normal(_) | Component::CurDir);
        if path.contains(':') || !Path::new(&path).components().all(is_inward) {
            return Err(Error::new(format!(
                "the picture `{address}` is outside the book's folder"
            ))
            .help("copy it into the book, and write `![description](images/name.png)`"));
        }
        let path = path.trim_start_matches("./");
        let read = |path: &str| self.folder.bytes(path.as_ref(), MAX_PICTURE_MIB);
        // A file that was named on a Mac may have decomposed accents.
        let bytes = match read(path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                read(&path.nfd().collect::<String>())
            }
            bytes => bytes,
        };
        let bytes = bytes.map_err(|error| Error::io("read the picture", path.as_ref(), &error))?;
        let (extension, hash, bytes) = match raster_extension(&bytes) {
            Some(extension) => (extension, sha256(&bytes), bytes),
            None => {
                let (file, name) = (Text::from_bytes(&bytes), self.folder.name(path.as_ref()));
                let drawing = svg::inert(&file.text)
                    .map_err(|cause| Error::new(format!("the picture `{address}` {cause}")))?;
                let changed = drawing
                    .change
                    .map(|change| format!("in `{name}`, {change}"));
                let notes = [file.warning(&name), changed].into_iter().flatten();
                notes.for_each(|note| self.folder.note(note));
                ("svg", drawing.hash, drawing.text.into_bytes())
            }
        };

        let mut name = slug(
            &Path::new(path)
                .file_stem()
                .unwrap_or_default()
                .to_string_lossy(),
        );
        name.truncate(60);
        let published = format!("images/{name}-{}.{extension}", &hash[..8]);
        let mut files = self.files.lock();
        if !files.contains_key(&published) {
            if files.values().map(Vec::len).sum::<usize>() + bytes.len() > MAX_TOTAL_MIB << 20 {
                let message = format!("a book has a limit of {MAX_TOTAL_MIB} MiB of pictures");
                return Err(Error::new(message));
            }
            files.insert(published.clone(), bytes);
        }
        Ok(published)
    }
}

/// Turns `%20` back into a space.
fn decode_address(address: &str) -> String {
    percent_encoding::percent_decode_str(address)
        .decode_utf8_lossy()
        .into_owned()
}

/// The extension that suits a picture made of pixels, whatever the file was called.
fn raster_extension(bytes: &[u8]) -> Option<&'static str> {
    match bytes {
        [0x89, b'P', b'N', b'G', ..] => Some("png"),
        [0xff, 0xd8, 0xff, ..] => Some("jpg"),
        [b'G', b'I', b'F', b'8', ..] => Some("gif"),
        _ if bytes.starts_with(b"RIFF") && bytes.get(8..12) == Some(b"WEBP") => Some("webp"),
        _ => None,
    }
}
