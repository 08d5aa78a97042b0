//! The pictures that a book's prose shows, read from its own folder.

mod svg;
mod svg_guard;
mod svg_rewrite;

use std::collections::BTreeMap;
use std::io;
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use image::ImageFormat;
use parking_lot::Mutex;
use unicode_normalization::UnicodeNormalization;

use super::folder::SourceFolder;
use crate::error::Error;
use crate::message::message;
use crate::paths::Published;
use crate::text::{Text, sha256, slug};
use svg::sanitised;

/// The largest picture, and all the pictures of a book, in MiB.
const MAX_PICTURE_MIB: u64 = 8;
const MAX_TOTAL_MIB: usize = 256;

/// The pictures of a book, as one of its files names them.
#[derive(Clone)]
pub(crate) struct Pictures<'a> {
    pub(super) folder: &'a SourceFolder<'a>,
    /// The folder of that file.
    beside: PathBuf,
    /// Contents by published path.
    files: Arc<Mutex<BTreeMap<String, Vec<u8>>>>,
    /// Published paths by folder and address, so that a picture is read once however often it is shown.
    known: Arc<Mutex<BTreeMap<(PathBuf, String), String>>>,
}

impl<'a> Pictures<'a> {
    pub(super) fn new(folder: &'a SourceFolder) -> Self {
        Self {
            folder,
            beside: PathBuf::new(),
            files: Arc::default(),
            known: Arc::default(),
        }
    }

    /// The same pictures, as `file` names them.
    pub(super) fn beside(&self, file: &Path) -> Self {
        Self {
            beside: file.parent().unwrap_or(file).into(),
            ..self.clone()
        }
    }

    pub(super) fn into_files(self) -> BTreeMap<String, Vec<u8>> {
        std::mem::take(&mut self.files.lock())
    }

    /// Takes in the picture at `address`, and gives its published path.
    pub(super) fn add(&self, address: &str) -> Result<String, Error> {
        let key = (self.beside.clone(), address.to_string());
        let known = self.known.lock().get(&key).cloned();
        let published = known.map_or_else(|| self.read(address), Ok)?;
        self.known.lock().insert(key, published.clone());
        Ok(published)
    }

    /// The file that `address` names, beside the text or from the book's folder, and its bytes.
    fn find(&self, address: &str) -> Result<(PathBuf, Vec<u8>), Error> {
        let typed = percent_encoding::percent_decode_str(address).decode_utf8_lossy();
        let typed = typed.replace('\\', "/");
        let mut starts = vec![self.beside.as_path(), Path::new("")];
        starts.dedup();
        let (mut found, mut tried) = (Vec::new(), Vec::new());
        for start in starts {
            // A file that was named on a Mac may have decomposed accents.
            let spellings = [typed.clone(), typed.nfd().collect()];
            tried.extend(resolved(start, &typed));
            for path in spellings.iter().filter_map(|typed| resolved(start, typed)) {
                match self.folder.bytes(&path, MAX_PICTURE_MIB) {
                    Ok(bytes) => {
                        found.push((path, bytes));
                        break;
                    }
                    Err(error)
                        if [io::ErrorKind::NotFound, io::ErrorKind::NotADirectory]
                            .contains(&error.kind()) => {}
                    Err(error) => {
                        return Err(Error::new(message!("cannot-read-picture", path, error)));
                    }
                }
            }
        }
        if let [(near, one), (far, other)] = &found[..]
            && one != other
            && !typed.starts_with("./")
        {
            let (near, far) = (self.folder.name(near), self.folder.name(far));
            return Err(
                Error::new(message!("picture-ambiguous", address, near, far))
                    .help(message!("choose-the-picture", address)),
            );
        }
        found.into_iter().next().ok_or_else(|| match &tried[..] {
            [] => Error::new(message!("picture-outside-book", address))
                .help(message!("copy-the-picture-in")),
            [only] => Error::new(message!("no-picture", file = self.folder.name(only))),
            [near, far, ..] => {
                let (near, far) = (self.folder.name(near), self.folder.name(far));
                Error::new(message!("no-picture-nor", near, far))
            }
        })
    }

    fn read(&self, address: &str) -> Result<String, Error> {
        let (path, bytes) = self.find(address)?;
        let format = image::guess_format(&bytes).ok();
        let (extension, hash, bytes) = match format.filter(ImageFormat::reading_enabled) {
            Some(format) => (format.extensions_str()[0], sha256(&bytes), bytes),
            None => {
                let (file, name) = (Text::from_bytes(&bytes), self.folder.name(&path));
                let drawing = sanitised(&file.text)
                    .map_err(|cause| Error::new(message!("picture-fault", address, cause)))?;
                let changed = drawing
                    .change
                    .map(|change| message!("picture-changed", name, change));
                let notes = [file.warning(&name), changed].into_iter().flatten();
                notes.for_each(|note| self.folder.note(note));
                ("svg", drawing.hash, drawing.text.into_bytes())
            }
        };

        let mut name = slug(&path.file_stem().unwrap_or_default().to_string_lossy());
        name.truncate(60);
        let name = format!("{name}-{}.{extension}", &hash[..8]);
        let published = String::from(Published::Picture.named(&name));
        let mut files = self.files.lock();
        if !files.contains_key(&published) {
            if files.values().map(Vec::len).sum::<usize>() + bytes.len() > MAX_TOTAL_MIB << 20 {
                let message = message!("pictures-limit", limit = MAX_TOTAL_MIB);
                return Err(Error::new(message));
            }
            files.insert(published.clone(), bytes);
        }
        Ok(published)
    }
}

/// Where `address` leads from the folder `start`, unless that is out of the book.
fn resolved(start: &Path, address: &str) -> Option<PathBuf> {
    let mut path = start.to_path_buf();
    for step in Path::new(address).components() {
        match step {
            Component::CurDir => {}
            Component::Normal(name) if !address.contains(':') => path.push(name),
            Component::ParentDir if path.pop() => {}
            _ => return None,
        }
    }
    Some(path)
}
