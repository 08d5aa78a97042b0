//! Tells the role of each file of a book's folder from its name.

use std::path::{Path, PathBuf};

use super::folder::{SourceFolder, file_name};
use super::left_out::note_left_out;
use super::scan::is_in;
use crate::error::Error;
use crate::message::message;
use crate::text::{natural_key, one_line, slug};

/// Markdown files that describe the folder, and are not puzzles.
const NOTICES: &str = "readme lisezmoi lisez-moi license licence changelog";

/// The files of a book, by their role.
#[derive(Default)]
pub(super) struct Contents {
    pub settings: Option<PathBuf>,
    pub preface: Option<PathBuf>,
    pub templates: Option<PathBuf>,
    pub games: Option<PathBuf>,
    /// Each `chapter.toml`.
    pub chapters: Vec<PathBuf>,
    /// With their ids.
    pub puzzles: Vec<(String, PathBuf)>,
}

pub(super) fn list_contents(
    folder: &SourceFolder,
    errors: &mut Vec<Error>,
) -> Result<Contents, Error> {
    let (mut contents, mut others) = (Contents::default(), Vec::new());
    let mut entries = folder.list("".as_ref())?;
    for (subfolder, _) in entries.clone().iter().filter(|(_, is_folder)| *is_folder) {
        let mut inside = folder.list(subfolder).unwrap_or_default();
        let is_a_chapter =
            |(path, _): &(PathBuf, bool)| file_name(path).eq_ignore_ascii_case("chapter.toml");
        if let Some(rank) = inside.iter().position(is_a_chapter) {
            contents.chapters.push(inside.remove(rank).0);
            entries.retain(|(path, _)| path != subfolder);
            entries.extend(inside);
        }
    }
    contents.chapters.sort_by_cached_key(|path| {
        natural_key(&one_line(&file_name(path.parent().unwrap_or(path))))
    });
    for (path, is_folder) in entries {
        let is_at_the_top = path.components().count() == 1;
        let name = file_name(&path);
        let (stem, extension) = name.rsplit_once('.').unwrap_or((&name, ""));
        let plain = slug(stem);
        let has_no_front_matter = || {
            (folder.text_unreported(&path))
                .is_ok_and(|file| !file.text.trim_start().starts_with("+++"))
        };
        match extension.to_lowercase().as_str() {
            "" if is_at_the_top && name == "templates" => contents.templates = Some(path),
            _ if is_folder => {
                if is_at_the_top && name.eq_ignore_ascii_case("games") {
                    contents.games = Some(path.clone());
                }
                others.push((path, true));
            }
            "toml" if is_at_the_top && stem.eq_ignore_ascii_case("book") => {
                contents.settings = Some(path)
            }
            "md" | "markdown" => match plain.as_str() {
                "preface" if is_at_the_top && has_no_front_matter() => {
                    contents.preface = Some(path)
                }
                notice if is_in(NOTICES, notice) && has_no_front_matter() => {}
                _ => contents.puzzles.push((one_line(stem), path)),
            },
            "txt" | "rtf" if stem.to_lowercase().ends_with(".md") || plain == "book-toml" => {
                errors.push(renamed_by_an_editor(folder, &path));
            }
            _ => others.push((path, false)),
        }
    }
    note_left_out(folder, others);
    contents
        .puzzles
        .sort_by_cached_key(|(id, _)| natural_key(id));
    Ok(contents)
}

pub(super) fn renamed_by_an_editor(folder: &SourceFolder, path: &Path) -> Error {
    let name = file_name(path);
    let (stem, extension) = name.rsplit_once('.').unwrap_or((&name, ""));
    let file = folder.name(path);
    Error::new(message!("editor-added-extension", extension, file))
        .help(message!("save-under-name", stem))
}
