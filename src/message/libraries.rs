//! Puts into French what libraries and the system say. They give finished English text and no
//! key, so it is matched with the patterns of `messages/libraries.toml`. Nothing else is.

use std::cmp::Reverse;
use std::collections::BTreeMap;

/// A library may quote a long input, and each hole multiplies the ways to match it.
const LONGEST_LINE: usize = 500;

/// The English text around its holes, and the French form, in which `{0}` is the first hole.
pub(super) type Pattern = (Vec<String>, String);

/// Those with the most fixed text come first.
pub(super) fn read_patterns(file: &str, typeset: fn(&str) -> String) -> Vec<Pattern> {
    let forms: BTreeMap<String, String> = toml::from_str(file).unwrap_or_default();
    let pattern = |(english, french): (&String, &String)| {
        (
            english.split("{}").map(Into::into).collect(),
            typeset(french),
        )
    };
    let mut patterns: Vec<Pattern> = forms.iter().map(pattern).collect();
    patterns.sort_by_cached_key(|(fixed, _)| Reverse(fixed.concat().len()));
    patterns
}

/// What stands before each of these fixed texts, if they end `text` in this order.
fn holes<'t>(fixed: &[String], text: &'t str) -> Option<Vec<&'t str>> {
    match fixed {
        [] => text.is_empty().then(Vec::new),
        [last] => Some(vec![text.strip_suffix(last)?]),
        [next, rest @ ..] => {
            let (hole, after) = text.split_once(next)?;
            Some([vec![hole], holes(rest, after)?].concat())
        }
    }
}

fn by_a_pattern(patterns: &[Pattern], text: &str) -> Option<String> {
    patterns.iter().find_map(|(fixed, french)| {
        let holes = holes(&fixed[1..], text.strip_prefix(&fixed[0])?)?;
        // In quotes, a library repeats what the user wrote.
        let filling = |rank: usize| {
            let is_quoted = fixed.get(rank)?.ends_with(['`', '"', '\'']);
            let hole = *holes.get(rank)?;
            Some(if is_quoted {
                hole.into()
            } else {
                line_in_french(patterns, hole)
            })
        };
        let fill = |piece: &str| {
            let (rank, after) = piece.split_once('}')?;
            Some(filling(rank.parse().ok()?)? + after)
        };
        let mut pieces = french.split('{');
        let start = pieces.next()?.to_string();
        Some(pieces.fold(start, |done, piece| {
            done + &fill(piece).unwrap_or(format!("{{{piece}"))
        }))
    })
}

fn line_in_french(patterns: &[Pattern], line: &str) -> String {
    let text = line.trim();
    let french = (1..=LONGEST_LINE)
        .contains(&text.len())
        .then(|| by_a_pattern(patterns, text));
    french
        .flatten()
        .map_or(line.into(), |french| line.replacen(text, &french, 1))
}

/// What has no French form stays as it is.
pub(super) fn in_french(patterns: &[Pattern], said: &str) -> String {
    Vec::from_iter(said.split('\n').map(|line| line_in_french(patterns, line))).join("\n")
}
