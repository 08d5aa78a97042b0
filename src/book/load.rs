//! Walks a book's folder, and gathers the faults of all its files.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::folder::{SourceFolder, file_name};
use super::markdown::Markdown;
use super::numbering::{expand, too_many_puzzles};
use super::outline::Place;
use super::pictures::Pictures;
use super::quotes::Quotable;
use super::{Book, MAX_PUZZLES, OwnFile, chapters, puzzle, read_rule_file, settings, strays};
use crate::error::Error;
use crate::game::Game;
use crate::message::message;

use crate::text::one_line;
use crate::text::{natural_key, slug};

/// Markdown files that describe the folder, and are not puzzles.
const NOTICES: [&str; 6] = [
    "readme",
    "lisezmoi",
    "lisez-moi",
    "license",
    "licence",
    "changelog",
];

/// The files of a book, by their role.
#[derive(Default)]
struct Contents {
    settings: Option<PathBuf>,
    preface: Option<PathBuf>,
    templates: Option<PathBuf>,
    games: Option<PathBuf>,
    /// Each `chapter.toml`.
    chapters: Vec<PathBuf>,
    /// With their ids.
    puzzles: Vec<(String, PathBuf)>,
}

pub(super) fn book(folder: &SourceFolder) -> Result<Book, Error> {
    let mut errors = Vec::new();
    let contents = survey(folder, &mut errors)?;
    let Some(settings_file) = &contents.settings else {
        let message = message!("is-missing", name = folder.name("book.toml".as_ref()));
        let help = message!("settings-need-a-title");
        errors.push(Error::new(message).help(help));
        return Err(Error::many(errors));
    };
    if contents.puzzles.len() as u64 > MAX_PUZZLES {
        return Err(too_many_puzzles());
    }
    let pictures = Pictures::new(folder);
    let book = (folder.text(settings_file)).and_then(|text| {
        settings::read(
            &folder.name(settings_file),
            &text,
            &pictures,
            !contents.chapters.is_empty(),
        )
    });
    let mut book = kept(book, &mut errors);
    let read_chapter = |path: &PathBuf| {
        chapters::read(
            &folder.name(path),
            &folder.text(path)?,
            &pictures.beside(path),
        )
    };
    let chapters = contents
        .chapters
        .iter()
        .filter_map(|path| kept(read_chapter(path), &mut errors));
    let chapters = chapters.collect();
    if let Some(path) = &contents.preface {
        let file = folder.name(path);
        let preface = (folder.text(path)).and_then(|text| {
            Markdown::new(&file, &text, 0, &pictures).read(Place::Preface, Quotable::Nothing, &[])
        });
        if let (Some(preface), Some(book)) = (kept(preface, &mut errors), &mut book) {
            if book.preface.is_some() {
                let message = message!("two-prefaces", file);
                errors.push(Error::new(message).help(message!("keep-one-preface")));
            }
            book.preface = preface.story;
        }
    }

    let faults_so_far = errors.len();
    let mut games = contents
        .games
        .as_ref()
        .map_or_else(Vec::new, |path| read_games(folder, path, &mut errors));
    // The puzzles would only add that they know no such game.
    if errors.len() > faults_so_far {
        return Err(Error::many(errors));
    }

    let read = |(id, path): &(String, PathBuf)| {
        let file = puzzle::read(
            &folder.name(path),
            &folder.text(path)?,
            &pictures.beside(path),
            &games,
        )?;
        let chapter = contents
            .chapters
            .iter()
            .position(|own| own.parent() == path.parent());
        Ok((id.clone(), chapter, file))
    };
    let sources: Vec<Result<_, Error>> = contents.puzzles.par_iter().map(read).collect();
    if sources.is_empty() && errors.is_empty() {
        let message = message!("no-puzzle", folder = folder.name("".as_ref()));
        let error = Error::new(message).help(message!("puzzles-are-md-files"));
        errors.push(folder.notes().into_iter().fold(error, Error::help));
    }
    let sources = sources
        .into_iter()
        .filter_map(|source| kept(source, &mut errors));
    let sources = sources.collect();
    let listed = book.as_ref().map_or(&[][..], |own| &own.listed);
    for id in listed
        .iter()
        .filter(|id| contents.puzzles.iter().all(|(own, _)| own != *id))
        .take(10)
    {
        folder.note(message!("order-names-no-file", id));
    }
    let (puzzles, problems) = kept(expand(sources, listed), &mut errors).unwrap_or_default();

    let terms = || {
        puzzles
            .iter()
            .flat_map(|puzzle| puzzle.source.recipe.pattern.terms())
    };
    games.retain(|game| terms().any(|term| term.game == *game));

    let mut templates = BTreeMap::new();
    if let Some(path) = &contents.templates {
        read_templates(folder, path, "", &mut templates, &mut errors);
    }
    match book {
        Some(book) if errors.is_empty() => Ok(Book {
            puzzles,
            problems,
            chapters,
            games,
            templates,
            pictures: pictures.into_files(),
            notes: folder.notes(),
            ..book
        }),
        _ => Err(Error::many(errors)),
    }
}

fn kept<T>(result: Result<T, Error>, errors: &mut Vec<Error>) -> Option<T> {
    result.map_err(|error| errors.push(error)).ok()
}

fn survey(folder: &SourceFolder, errors: &mut Vec<Error>) -> Result<Contents, Error> {
    let (mut contents, mut others) = (Contents::default(), Vec::new());
    let mut entries = folder.list("".as_ref())?;
    for (inside, _) in entries
        .clone()
        .into_iter()
        .filter(|(_, is_folder)| *is_folder)
    {
        let own = folder.list(&inside).unwrap_or_default();
        if let Some((path, _)) = own
            .iter()
            .find(|(path, _)| file_name(path).eq_ignore_ascii_case("chapter.toml"))
        {
            contents.chapters.push(path.clone());
            entries.retain(|(path, _)| *path != inside);
            entries.extend(own.iter().filter(|(other, _)| other != path).cloned());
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
        let has_no_front_matter =
            || (folder.peek(&path)).is_ok_and(|file| !file.text.trim_start().starts_with("+++"));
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
                notice if NOTICES.contains(&notice) && has_no_front_matter() => {}
                _ => contents.puzzles.push((one_line(stem), path)),
            },
            "txt" | "rtf" if stem.to_lowercase().ends_with(".md") || plain == "book-toml" => {
                errors.push(renamed_by_an_editor(folder, &path));
            }
            _ => others.push((path, false)),
        }
    }
    strays::note(folder, others);
    contents
        .puzzles
        .sort_by_cached_key(|(id, _)| natural_key(id));
    Ok(contents)
}

fn renamed_by_an_editor(folder: &SourceFolder, path: &Path) -> Error {
    let name = file_name(path);
    let (stem, extension) = name.rsplit_once('.').unwrap_or((&name, ""));
    Error::new(message!(
        "editor-added-extension",
        extension,
        file = folder.name(path)
    ))
    .help(message!("save-under-name", stem))
}

fn read_games(folder: &SourceFolder, path: &Path, errors: &mut Vec<Error>) -> Vec<Game> {
    let mut games = BTreeMap::new();
    for (path, _) in kept(folder.list(path), errors).unwrap_or_default() {
        let (name, file) = (file_name(&path).to_lowercase(), folder.name(&path));
        if name.ends_with(".toml.txt") || name.ends_with(".toml.rtf") {
            errors.push(renamed_by_an_editor(folder, &path));
        }
        let Some(stem) = name.strip_suffix(".toml") else {
            continue;
        };
        // A book may have had such a folder before there were rule files.
        let has_a_key = |text: &str| {
            ["[move]", "numbers", "rules"]
                .iter()
                .any(|key| text.contains(key))
        };
        if folder.peek(&path).is_ok_and(|own| !has_a_key(&own.text)) {
            folder.note(message!("not-a-rule-file", file));
            continue;
        }
        let game = kept(
            folder
                .text(&path)
                .and_then(|text| read_rule_file(stem, &file, &text)),
            errors,
        );
        if let Some((other, _)) =
            game.and_then(|game| games.insert(slug(stem), (file.clone(), game)))
        {
            errors.push(
                Error::new(message!("games-share-a-page", other, file))
                    .help(message!("rename-one")),
            );
        }
    }
    games.into_values().map(|(_, game)| game).collect()
}

fn read_templates(
    folder: &SourceFolder,
    path: &Path,
    prefix: &str,
    templates: &mut BTreeMap<String, OwnFile>,
    errors: &mut Vec<Error>,
) {
    for (path, is_folder) in kept(folder.list(path), errors).unwrap_or_default() {
        let name = format!("{prefix}{}", file_name(&path));
        if is_folder {
            read_templates(folder, &path, &format!("{name}/"), templates, errors);
        } else {
            templates.insert(name, folder.peek(&path));
        }
    }
}
