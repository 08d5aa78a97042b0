//! The files of a book, on disk or built in. Nothing outside the book can be read through it.

use std::path::{Path, PathBuf};
use std::{fs, io};

use include_dir::{Dir, include_dir};

use crate::Error;
use crate::text::{clean, read_file};

/// The largest source file, in MiB.
const MAX_SOURCE_MIB: u64 = 1;

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/puzzles");

pub(super) enum Folder {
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
    pub(super) fn on_disk(dir: &Path) -> Result<Self, Error> {
        let help = "a book is a folder that holds `book.toml`; `defis init DIR` starts one";
        match fs::canonicalize(dir) {
            Ok(root) if root.is_dir() => Ok(Self::Disk {
                shown: dir.into(),
                root,
            }),
            Ok(_) => Err(Error::new(format!("`{}` is not a folder", dir.display())).help(help)),
            Err(error) => Err(Error::io("open the book", dir, &error).help(help)),
        }
    }

    /// A file's name in messages.
    pub(super) fn name(&self, path: &Path) -> String {
        let folder = match self {
            Self::Disk { shown, .. } => shown,
            Self::BuiltIn => Path::new("puzzles"),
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
        let mut entries: Vec<(PathBuf, bool)> = match self {
            Self::Disk { root, shown } => {
                let describe = |entry: io::Result<fs::DirEntry>| {
                    let entry = entry?;
                    Ok((path.join(entry.file_name()), entry.file_type()?.is_dir()))
                };
                Self::resolve(root, path)
                    .and_then(|folder| fs::read_dir(folder)?.map(describe).collect())
                    .map_err(|error| Error::io("read", &shown.join(path), &error))?
            }
            Self::BuiltIn => (BUILT_IN.get_dir(path).unwrap_or(&BUILT_IN).entries().iter())
                .map(|entry| (entry.path().into(), entry.as_dir().is_some()))
                .collect(),
        };
        entries.retain(|(path, _)| !is_leftover(&file_name(path)));
        entries.sort();
        Ok(entries)
    }

    pub(super) fn bytes(&self, path: &Path, mebibytes: u64) -> io::Result<Vec<u8>> {
        match self {
            Self::Disk { root, .. } => read_file(&Self::resolve(root, path)?, mebibytes),
            Self::BuiltIn => (BUILT_IN.get_file(path).map(|file| file.contents().to_vec()))
                .ok_or_else(|| io::ErrorKind::NotFound.into()),
        }
    }

    pub(super) fn text(&self, path: &Path) -> Result<String, Error> {
        let name = self.name(path);
        let bytes = self.bytes(path, MAX_SOURCE_MIB);
        let bytes = bytes.map_err(|error| Error::io("read", name.as_ref(), &error))?;
        if bytes.starts_with(b"{\\rtf") || bytes.starts_with(b"PK\x03\x04") {
            let message = format!("`{name}` was saved as a formatted document, not as plain text");
            let help = "save it as plain text; in TextEdit, choose Format > Make Plain Text";
            return Err(Error::new(message).help(help));
        }
        Ok(clean(&bytes))
    }
}

pub(super) fn file_name(path: &Path) -> String {
    crate::text::decode(path.file_name().unwrap_or_default().as_encoded_bytes()).into_owned()
}
