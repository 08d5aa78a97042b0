//! The numbers of an author's questions: `b)`, `2.`, `## Question b`, `## Deuxième partie`.

use crate::text::slug;

const NAMES: [&str; 5] = ["question", "partie", "exercice", "defi", "q"];
const ORDINALS: [(&str, usize); 7] = [
    ("premiere", 1),
    ("deuxieme", 2),
    ("seconde", 2),
    ("troisieme", 3),
    ("quatrieme", 4),
    ("cinquieme", 5),
    ("sixieme", 6),
];

/// Questions that follow one another are numbered in one style.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Style {
    /// `a`, `A` or `1`.
    pub first: char,
    pub is_heading: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Numbering {
    pub style: Style,
    /// From 1.
    pub rank: usize,
    /// How many bytes it takes.
    pub length: usize,
}

/// The number that starts a line or a heading.
pub(super) fn numbering(text: &str, is_heading: bool) -> Option<Numbering> {
    let mut rest = text;
    let mut word = || {
        let trimmed = rest.trim_start();
        let (word, after) =
            trimmed.split_at(trimmed.find(char::is_whitespace).unwrap_or(trimmed.len()));
        rest = after;
        (word.trim_matches(['*', '_']), after)
    };
    let is_name = |word: &str| NAMES.contains(&slug(word).as_str());
    let (mut marker, mut after) = word();
    let name = slug(marker);
    let (first, rank) = if let Some((_, rank)) = ORDINALS.iter().find(|(known, _)| *known == name) {
        (marker, after) = word();
        is_name(marker).then_some(('1', *rank))?
    } else {
        let is_named = is_name(marker);
        if is_named {
            (marker, after) = word();
        }
        if is_named && marker == "n°" {
            (marker, after) = word();
        }
        let bare = marker
            .trim_start_matches('(')
            .trim_end_matches([')', '.', '°', '/', ':', '*']);
        let stands_alone = is_heading && after.trim().is_empty();
        // `M. Dupont` is a man.
        if !(is_named || stands_alone || !marker.ends_with(bare)) || marker == "M." {
            return None;
        }
        rank(bare)?
    };
    let after = after.trim_start_matches([' ', '\u{a0}', ':', '–', '—']);
    Some(Numbering {
        style: Style { first, is_heading },
        rank,
        length: text.len() - after.len(),
    })
}

fn rank(marker: &str) -> Option<(char, usize)> {
    match marker.as_bytes() {
        [letter @ b'a'..=b'z'] => Some(('a', usize::from(letter - b'a') + 1)),
        [letter @ b'A'..=b'Z'] => Some(('A', usize::from(letter - b'A') + 1)),
        [b'1'..=b'9'] | [b'1'..=b'9', _] => Some(('1', marker.parse().ok()?)),
        _ => None,
    }
}
