//! The small book that `defis init` writes.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use crate::error::Error;

const FILES: [(&str, &str); 5] = [
    ("book.toml", include_str!("book.toml")),
    ("preface.md", include_str!("preface.md")),
    ("01-allumettes.md", include_str!("01-allumettes.md")),
    ("02-trois-tas.md", include_str!("02-trois-tas.md")),
    ("03-quilles.md", include_str!("03-quilles.md")),
];

/// Writes the book, and the templates if asked; an existing book gets only the templates
/// that it lacks. Gives the number of files written.
pub(crate) fn write(dir: &Path, with_templates: bool) -> Result<usize, Error> {
    let exists = |path: &Path| path.symlink_metadata().is_ok();
    let mut files = Vec::new();
    if !(with_templates && exists(&dir.join("book.toml"))) {
        files.extend(FILES.map(|(name, text)| (dir.join(name), text)));
    }
    if let Some((path, _)) = files.iter().find(|(path, _)| exists(path)) {
        let message = format!(
            "`{}` already exists, and `init` never overwrites",
            path.display()
        );
        return Err(Error::new(message).help("name a new folder"));
    }
    if with_templates {
        let templates = crate::render::built_in_templates().into_iter();
        let templates = templates.map(|(name, text)| (dir.join("templates").join(name), text));
        files.extend(templates.filter(|(path, _)| !exists(path)));
    }
    for (index, (path, text)) in files.iter().enumerate() {
        if let Err(error) = create(path, text) {
            // Half a book would stand in the way of the next attempt.
            for (written, _) in &files[..index] {
                let _ = fs::remove_file(written);
            }
            return Err(Error::io("write", path, &error));
        }
    }
    Ok(files.len())
}

fn create(path: &Path, text: &str) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let written = File::create_new(path)?.write_all(text.as_bytes());
    written.inspect_err(|_| drop(fs::remove_file(path)))
}
