//! The files of a book, on disk or built in. Nothing outside the book can be read through it.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use include_dir::{Dir, include_dir};
use parking_lot::Mutex;

use crate::Error;
use crate::text::{Text, read_file};

/// The largest source file, in MiB.
const MAX_SOURCE_MIB: u64 = 1;

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/puzzles");

pub(super) struct Folder {
    place: Place,
    notes: Mutex<BTreeSet<String>>,
}

enum Place {
    Disk {
        /// As the user named it.
        shown: PathBuf,
        /// With every link resolved.
        root: PathBuf,
    },
    BuiltIn,
}

/// Whether this is a hidden or backup file that a system or an editor leaves behind.
pub(crate) fn is_leftover(name: &str) -> bool {
    let name = name.to_lowercase();
    let endings = [
        "~",
        ".bak",
        ".orig",
        ".old",
        ".swp",
        ".tmp",
        ":zone.identifier",
    ];
    name.starts_with(['.', '~'])
        || (name.starts_with('#') && name.ends_with('#'))
        || endings.iter().any(|ending| name.ends_with(ending))
        || ["thumbs.db", "desktop.ini", "__macosx", "icon\r"].contains(&name.as_str())
}

impl Folder {
    fn new(place: Place) -> Self {
        Self {
            place,
            notes: Mutex::default(),
        }
    }

    pub(super) fn built_in() -> Self {
        Self::new(Place::BuiltIn)
    }

    /// Tells the author how something was read.
    pub(super) fn note(&self, note: String) {
        self.notes.lock().insert(note);
    }

    pub(super) fn notes(&self) -> Vec<String> {
        self.notes.lock().iter().cloned().collect()
    }

    pub(super) fn on_disk(dir: &Path) -> Result<Self, Error> {
        let help = "a book is a folder that holds `book.toml`; `defis init DIR` starts one";
        match fs::canonicalize(dir) {
            Ok(root) if root.is_dir() => Ok(Self::new(Place::Disk {
                shown: dir.into(),
                root,
            })),
            Ok(_) => Err(Error::new(format!("`{}` is not a folder", dir.display())).help(help)),
            Err(error) => Err(Error::io("open the book", dir, &error).help(help)),
        }
    }

    /// A file's name in messages.
    pub(super) fn name(&self, path: &Path) -> String {
        let folder = match &self.place {
            Place::Disk { shown, .. } => shown,
            Place::BuiltIn => Path::new("puzzles"),
        };
        folder.join(path).display().to_string()
    }

    fn resolve(root: &Path, path: &Path) -> io::Result<PathBuf> {
        let resolved = fs::canonicalize(root.join(path))?;
        match resolved.starts_with(root) {
            true => Ok(resolved),
            false => Err(io::Error::other(
                "it is a link that leads outside the book's folder",
            )),
        }
    }

    /// The entries of a folder in order, leftovers aside, and whether each is a folder.
    pub(super) fn list(&self, path: &Path) -> Result<Vec<(PathBuf, bool)>, Error> {
        let mut entries: Vec<(PathBuf, bool)> = match &self.place {
            Place::Disk { root, shown } => {
                let describe = |entry: io::Result<fs::DirEntry>| {
                    let entry = entry?;
                    Ok((path.join(entry.file_name()), entry.file_type()?.is_dir()))
                };
                Self::resolve(root, path)
                    .and_then(|folder| fs::read_dir(folder)?.map(describe).collect())
                    .map_err(|error| Error::io("read", &shown.join(path), &error))?
            }
            Place::BuiltIn => (BUILT_IN.get_dir(path).unwrap_or(&BUILT_IN).entries().iter())
                .map(|entry| (entry.path().into(), entry.as_dir().is_some()))
                .collect(),
        };
        entries.retain(|(path, _)| !is_leftover(&file_name(path)));
        entries.sort();
        Ok(entries)
    }

    pub(super) fn bytes(&self, path: &Path, mebibytes: u64) -> io::Result<Vec<u8>> {
        match &self.place {
            Place::Disk { root, .. } => read_file(&Self::resolve(root, path)?, mebibytes),
            Place::BuiltIn => (BUILT_IN.get_file(path).map(|file| file.contents().to_vec()))
                .ok_or_else(|| io::ErrorKind::NotFound.into()),
        }
    }

    /// A source of the book, with a note if its encoding or that of its name had to be assumed.
    pub(super) fn text(&self, path: &Path) -> Result<String, Error> {
        let (text, name) = (self.peek(path)?, self.name(path));
        let own_name = Text::from_bytes(path.as_os_str().as_encoded_bytes());
        let warnings = [
            text.warning(&name),
            own_name.assumed.map(|encoding| {
                format!("the name of `{name}` is not in UTF-8, and was read as {encoding}")
            }),
        ];
        self.notes.lock().extend(warnings.into_iter().flatten());
        Ok(text.text)
    }

    /// As `text`, for a file that may be none of the book's.
    pub(super) fn peek(&self, path: &Path) -> Result<Text, Error> {
        let name = self.name(path);
        let bytes = self.bytes(path, MAX_SOURCE_MIB);
        let bytes = bytes.map_err(|error| Error::io("read", name.as_ref(), &error))?;
        if bytes.starts_with(b"{\\rtf") || bytes.starts_with(b"PK\x03\x04") {
            let message = format!("`{name}` was saved as a formatted document, not as plain text");
            let help = "save it as plain text; in TextEdit, choose Format > Make Plain Text";
            return Err(Error::new(message).help(help));
        }
        Ok(Text::from_bytes(&bytes))
    }
}

pub(super) fn file_name(path: &Path) -> String {
    crate::text::decode(path.file_name().unwrap_or_default().as_encoded_bytes()).into_owned()
}
