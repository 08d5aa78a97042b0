//! Temporary folders that go even when the program is interrupted.

use std::path::{Path, PathBuf};
use std::{fs, io};

use parking_lot::Mutex;

/// Held while a folder is filled or removed, so that an interruption waits for both.
static OPEN: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// Removes every folder, and blocks the making of others. It is for a process that is about to exit.
pub(crate) fn remove_for_good() {
    let open = OPEN.lock();
    for path in open.iter() {
        let _ = fs::remove_dir_all(path);
    }
    std::mem::forget(open);
}

pub(crate) struct Scratch(PathBuf);

impl Scratch {
    /// A new folder that holds `files`, given by their paths in it.
    pub(crate) fn with(files: &[(&String, &Vec<u8>)]) -> io::Result<Self> {
        let mut open = OPEN.lock();
        let folder = tempfile::Builder::new().prefix("defis-").tempdir()?;
        for (path, bytes) in files {
            let path = folder.path().join(path);
            fs::create_dir_all(path.parent().unwrap_or(folder.path()))?;
            fs::write(path, bytes)?;
        }
        open.push(folder.path().into());
        Ok(Self(folder.keep()))
    }

    pub(crate) fn path(&self) -> &Path {
        &self.0
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let mut open = OPEN.lock();
        let _ = fs::remove_dir_all(&self.0);
        open.retain(|path| *path != self.0);
    }
}
