//! The pictures that a book's prose shows, read from its own folder.

use std::collections::BTreeMap;
use std::io;
use std::path::{Component, Path};

use parking_lot::Mutex;
use unicode_normalization::UnicodeNormalization;

use super::folder::Folder;
use super::slug;
use crate::Error;
use crate::manifest::sha256;

/// The largest picture, and all the pictures of a book, in MiB.
const MAX_PICTURE_MIB: u64 = 8;
const MAX_TOTAL_MIB: usize = 256;

pub(super) struct Pictures<'a> {
    folder: &'a Folder,
    /// Contents by published path.
    files: Mutex<BTreeMap<String, Vec<u8>>>,
    /// Published paths by address, so that a picture is read once however often it is shown.
    known: Mutex<BTreeMap<String, String>>,
}

impl<'a> Pictures<'a> {
    pub(super) fn new(folder: &'a Folder) -> Self {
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
        let (extension, bytes) = recognise(bytes)
            .map_err(|cause| Error::new(format!("the picture `{address}` {cause}")))?;

        let mut name = slug(
            &Path::new(path)
                .file_stem()
                .unwrap_or_default()
                .to_string_lossy(),
        );
        name.truncate(60);
        let published = format!("images/{name}-{}.{extension}", &sha256(&bytes)[..8]);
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

/// The extension that suits these contents, whatever the file was called.
fn recognise(bytes: Vec<u8>) -> Result<(&'static str, Vec<u8>), &'static str> {
    let extension = match bytes[..] {
        [0x89, b'P', b'N', b'G', ..] => "png",
        [0xff, 0xd8, 0xff, ..] => "jpg",
        [b'G', b'I', b'F', b'8', ..] => "gif",
        _ if bytes.starts_with(b"RIFF") && bytes.get(8..12) == Some(b"WEBP") => "webp",
        _ => return Ok(("svg", inert_svg(&crate::text::clean(&bytes))?.into_bytes())),
    };
    Ok((extension, bytes))
}

/// The `<svg>` element of a drawing that runs nothing and fetches nothing, even opened alone.
fn inert_svg(text: &str) -> Result<String, &'static str> {
    const NOT_A_PICTURE: &str = "is not a PNG, JPEG, GIF, WebP or SVG file";
    const ACTIVE: &str = "holds a script, or refers to another file: export it as plain SVG or PNG";
    // The prologue goes, and with it any style sheet or entity that it declares.
    let text = &text[text.find("<svg").ok_or(NOT_A_PICTURE)?..];
    let document = roxmltree::Document::parse(text).map_err(|_| NOT_A_PICTURE)?;
    let fetches = |css: &str| {
        let css = css.to_lowercase();
        let mut addresses = css.split("url(").skip(1);
        css.contains("@import")
            || css.contains("image-set(")
            || addresses.any(|rest| !is_internal(rest.trim_start_matches([' ', '"', '\''])))
    };
    let is_active = |node: roxmltree::Node| {
        let name = node.tag_name().name();
        let is_active_attribute = |attribute: roxmltree::Attribute| match attribute.name() {
            "href" | "src" => !is_internal(attribute.value()),
            "attributeName" => {
                attribute.value().ends_with("href") || attribute.value().starts_with("on")
            }
            "style" if attribute.value().contains('\\') => true,
            name => name.starts_with("on") || fetches(attribute.value()),
        };
        let css = || {
            node.descendants()
                .filter(|node| node.is_text())
                .filter_map(|node| node.text())
        };
        node.is_pi()
            || ["script", "foreignObject", "handler"].contains(&name)
            || node.tag_name().namespace() == Some("http://www.w3.org/1999/xhtml")
            || node.attributes().any(is_active_attribute)
            || (name == "style"
                && (fetches(&css().collect::<String>()) || css().any(|css| css.contains('\\'))))
    };
    match document.descendants().any(is_active) {
        true => Err(ACTIVE),
        false => Ok(text.into()),
    }
}

fn is_internal(address: &str) -> bool {
    let starts = [
        "#",
        "data:image/png",
        "data:image/jpeg",
        "data:image/gif",
        "data:font/",
    ];
    starts.iter().any(|start| address.starts_with(start))
}
