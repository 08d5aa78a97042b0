//! Copies of the built-in templates, as `init` writes them: which text each came from, and
//! whether anybody has edited it.

use crate::text::{clean, sha256};

/// The path of each template that was copied out before copies had a stamp, with the hash of its `clean` text.
const RELEASED: &str = include_str!("released.txt");

/// The opening and the closing of the comment that holds a copy's fingerprint.
fn stamp(path: &str) -> (String, &'static str) {
    let (open, close) = match path.rsplit('.').next() {
        Some("css" | "js") => ("/*", " */"),
        Some("toml") => ("#", "\n"),
        _ => ("{#", " #}"),
    };
    (format!("{open} defis-copy "), close)
}

/// What a stamp says of a text. No editor changes it by saving. It names the file, so that a
/// copy which is given another name counts as edited.
fn fingerprint(path: &str, text: &str) -> String {
    format!("{path} {}", &sha256(clean(text).as_bytes())[..16])
}

/// A built-in template with its stamp, which comes last so that its lines keep their numbers.
pub(crate) fn stamped(path: &str, text: &str) -> String {
    let (open, close) = stamp(path);
    let (text, fingerprint) = (text.trim_end(), fingerprint(path, text));
    format!("{text}\n{open}{fingerprint}{}\n", close.trim_end())
}

/// The hashes that this file had in the releases whose copies have no stamp.
fn released(path: &str) -> impl Iterator<Item = &'static str> {
    let entries = RELEASED.lines().filter_map(|line| line.split_once(' '));
    entries.filter_map(move |(hash, name)| (name == path).then_some(hash))
}

/// A file of a book's `templates/`.
pub(super) struct BookTemplate<'a> {
    path: &'a str,
    /// Without its stamp, which is never published.
    pub text: String,
    /// The fingerprint of the built-in text that it was copied from, if it has a stamp.
    origin: Option<&'a str>,
}

impl<'a> BookTemplate<'a> {
    /// `text` is in the form that `clean` gives.
    pub(super) fn read(path: &'a str, text: &'a str) -> Self {
        let (open, close) = stamp(path);
        let split = text.rsplit_once(&open).and_then(|(before, rest)| {
            let (origin, after) = rest.split_once(close)?;
            let line_end = if close == "\n" { close } else { "" };
            Some((clean(&[before, line_end, after].concat()), origin))
        });
        let (unstamped, origin) = split.unzip();
        Self {
            path,
            text: unstamped.unwrap_or_else(|| text.into()),
            origin: origin.filter(|origin| origin.split(' ').next() == Some(path)),
        }
    }

    /// Whether some release had a built-in file of this path.
    pub(super) fn was_built_in(&self) -> bool {
        self.origin.is_some() || released(self.path).next().is_some()
    }

    /// Such a copy only stands for the built-in file, whatever that has become.
    pub(super) fn is_unedited(&self) -> bool {
        let hash = sha256(self.text.as_bytes());
        self.origin == Some(&fingerprint(self.path, &self.text))
            || released(self.path).any(|known| known == hash)
    }

    /// Whether it may have started from another text than today's `built_in`.
    pub(super) fn is_outdated(&self, built_in: &str) -> bool {
        match self.origin {
            Some(origin) => origin != fingerprint(self.path, built_in),
            None => released(self.path).any(|known| known != sha256(clean(built_in).as_bytes())),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Text;

    #[test]
    fn the_list_of_copies_with_no_stamp_never_changes() {
        assert_eq!(
            sha256(clean(RELEASED).as_bytes()),
            "28586070283f833fb5ce97852f9181cc870e550aab033247e862e4afb656611f"
        );
    }

    #[test]
    fn a_stamp_outlives_an_editor_and_tells_an_edit() {
        for path in ["a.html", "a.typ", "a.css", "a.js", "a.toml"] {
            let copy = stamped(path, "un \ndeux");
            let saved = |text: String| Text::from_bytes(text.as_bytes()).text;
            for text in [
                format!("\u{feff}{}", copy.replace('\n', "\r\n")),
                format!("{copy}\n\n"),
                copy.trim_end().into(),
            ] {
                assert!(BookTemplate::read(path, &saved(text)).is_unedited());
            }
            for (text, kept) in [
                (copy.replace("deux", "trois"), "un\ntrois\n"),
                (format!("{copy}trois"), "un\ndeux\n\ntrois\n"),
            ] {
                let text = saved(text);
                let edited = BookTemplate::read(path, &text);
                assert_eq!((edited.is_unedited(), &*edited.text), (false, kept));
                assert!(!edited.is_outdated("un\ndeux\n") && edited.is_outdated("un\n"));
            }
            let (other_path, text) = (format!("b{path}"), saved(copy));
            let renamed = BookTemplate::read(&other_path, &text);
            assert!(!renamed.is_unedited() && !renamed.was_built_in());
            assert_eq!(renamed.text, "un\ndeux\n");
        }
    }
}
