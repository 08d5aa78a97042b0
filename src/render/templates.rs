//! The built-in templates, a book's overrides, and where an error lies in them.

use std::borrow::Cow;
use std::collections::BTreeMap;

use include_dir::{Dir, include_dir};
use tera::{ErrorKind, Tera};

use crate::book::OwnFile;
use crate::error::Error;
use crate::game::suggest::nearest;
use crate::text::sha256;

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/templates");

const RELEASED: &str = include_str!("released.txt");

/// Files with these endings are data or assets, not Tera templates.
const NOT_TEMPLATES: [&str; 4] = [".css", ".js", ".toml", ".json"];

/// Each built-in file, by its path under `templates/`.
pub(crate) fn built_in_templates() -> Vec<(&'static str, &'static str)> {
    let (mut files, mut folders) = (Vec::new(), vec![&BUILT_IN]);
    while let Some(folder) = folders.pop() {
        folders.extend(folder.dirs());
        files.extend(
            folder
                .files()
                .filter_map(|file| Some((file.path().to_str()?, file.contents_utf8()?))),
        );
    }
    files.sort_unstable();
    files
}

/// Whether this is a template of an earlier release that nobody has edited. Such a copy
/// only stands for the built-in file, so today's takes its place.
fn is_unedited_copy(name: &str, text: &str) -> bool {
    let line = format!("{} {name}", sha256(text.as_bytes()));
    RELEASED.lines().any(|known| known == line)
}

/// Whether a Tera template calls on the file `name`.
fn calls_on(template: &str, name: &str) -> bool {
    template.match_indices(name).any(|(at, _)| {
        let before = template[..at]
            .strip_suffix(['"', '\'', '`'])
            .map(str::trim_end);
        before.is_some_and(|before| before.ends_with("include") || before.ends_with("extends"))
    })
}

/// A warning for each of a book's own files that replaces nothing, and is named almost like a built-in one.
fn misnamed<'a>(unused: impl Iterator<Item = &'a String>) -> Vec<String> {
    let names: Vec<&str> = built_in_templates()
        .into_iter()
        .map(|(name, _)| name)
        .collect();
    let warning = |name: &String| {
        let meant = nearest(name, names.iter().copied())?;
        Some(format!(
            "`templates/{name}` replaces no built-in file; did you mean `templates/{meant}`?"
        ))
    };
    unused.filter_map(warning).collect()
}

pub(super) struct Sources {
    files: BTreeMap<String, Cow<'static, str>>,
    /// What the author should know of the book's own files.
    pub notes: Vec<String>,
}

impl Sources {
    /// Of a book's own files it takes those that replace a built-in one, define a component, or
    /// are included. Any other may hold what it likes.
    pub(super) fn new(own: &BTreeMap<String, OwnFile>) -> Result<Self, Error> {
        let built_in = built_in_templates().into_iter();
        let mut files: BTreeMap<String, Cow<str>> = built_in
            .map(|(name, text)| (name.into(), text.into()))
            .collect();
        let (mut unused, mut notes): (Vec<_>, _) = (own.iter().collect(), Vec::new());
        while let Some(next) = unused.iter().position(|(name, file)| {
            files.contains_key(*name)
                || (file.as_ref()).is_ok_and(|file| file.text.contains("endcomponent"))
                || files.values().any(|template| calls_on(template, name))
        }) {
            let (name, file) = unused.remove(next);
            let file = file.as_ref().map_err(Error::clone)?;
            notes.extend(file.warning(&format!("templates/{name}")));
            if !is_unedited_copy(name, &file.text) {
                files.insert(name.clone(), file.text.clone().into());
            }
        }
        notes.extend(misnamed(unused.into_iter().map(|(name, _)| name)));
        Ok(Self { files, notes })
    }

    pub(super) fn get(&self, name: &str) -> Result<&str, Error> {
        let missing = || Error::new(format!("there is no `templates/{name}`"));
        self.files.get(name).map(|text| &**text).ok_or_else(missing)
    }

    pub(super) fn load_into(&self, tera: &mut Tera) -> Result<(), Error> {
        let templates = self
            .files
            .iter()
            .filter(|(name, _)| !NOT_TEMPLATES.iter().any(|end| name.ends_with(end)));
        let prepared = templates.map(|(name, text)| match name.ends_with("html") {
            true => (name, typeset(text)),
            false => (name, text.to_string()),
        });
        tera.add_raw_templates(prepared)
            .map_err(|error| self.locate(&error))
    }

    /// The error with its template and line, which `typeset` leaves where they were.
    pub(super) fn locate(&self, error: &tera::Error) -> Error {
        if let ErrorKind::SyntaxError(report) | ErrorKind::RenderingError(report) = error.kind()
            && let Some(text) = self.files.get(report.filename())
        {
            let mut lines = text.split_inclusive('\n');
            let start: usize = lines
                .by_ref()
                .take(report.span().start_line.saturating_sub(1))
                .map(str::len)
                .sum();
            let line = lines.next().unwrap_or("");
            let column = |rank: usize| {
                line.char_indices()
                    .nth(rank)
                    .map_or(line.trim_end().len(), |(at, _)| at)
            };
            let (first, last) = (
                column(report.span().start_col),
                column(report.span().end_col),
            );
            let file = format!("templates/{}", report.filename());
            return Error::new(report.message()).at(
                &file,
                text,
                start + first..start + last.max(first),
            );
        }
        Error::new(format!("in `templates/`: {error}"))
    }
}

/// What is typed in a template's text, and what French typography wants.
const SPACING: [(&str, &str); 9] = [
    (" ;", "\u{202f};"),
    (" !", "\u{202f}!"),
    (" ?", "\u{202f}?"),
    (" :", "\u{a0}:"),
    (" »", "\u{202f}»"),
    ("« ", "«\u{202f}"),
    ("n° ", "n°\u{a0}"),
    ("N° ", "N°\u{a0}"),
    ("'", "’"),
];
/// What is copied unchanged, from its opening to its closing.
const VERBATIM: [(&str, &str); 7] = [
    ("{{", "}}"),
    ("{%", "%}"),
    ("{#", "#}"),
    ("<script", "</script>"),
    ("<style", "</style>"),
    ("<code", "</code>"),
    ("<pre", "</pre>"),
];

/// Sets the French spaces in a template's own text, once, so that rendering pays nothing.
/// A line that holds only a statement leaves no empty line behind.
fn typeset(template: &str) -> String {
    let mut done = String::with_capacity(template.len());
    let (mut rest, mut in_tag) = (template, false);
    while let Some(c) = rest.chars().next() {
        let taken =
            if let Some((open, close)) = VERBATIM.iter().find(|(open, _)| rest.starts_with(open)) {
                let length = rest.find(close).map_or(rest.len(), |at| at + close.len());
                let alone = *open == "{%"
                    && (done.is_empty() || done.ends_with('\n'))
                    && rest[length..].starts_with('\n');
                match rest[..length].strip_suffix(" %}").filter(|_| alone) {
                    Some(statement) => done.extend([statement, " -%}"]),
                    None => done.push_str(&rest[..length]),
                }
                length
            } else if let Some((typed, set)) = SPACING
                .iter()
                .find(|(typed, _)| !in_tag && rest.starts_with(typed))
            {
                done.push_str(set);
                typed.len()
            } else {
                in_tag = c == '<' || (in_tag && c != '>');
                done.push(c);
                c.len_utf8()
            };
        rest = &rest[taken..];
    }
    done
}
