//! French typography, and escaping for XML.

use std::borrow::Cow;

use crate::spacing::set_spaces;

/// Stands for a tag such as `<em>`, through which punctuation sees its neighbours.
pub(crate) const TAG: char = '\u{fdd0}';
/// Stands for code, a link or a formula, which counts as a word.
pub(crate) const WORD: char = '\u{fdd1}';

const NARROW: char = '\u{202f}';
const NO_BREAK: char = '\u{a0}';

/// Ordinal endings as often typed, and as they should be.
const ORDINALS: [(&str, &str); 6] = [
    ("ière", "re"),
    ("ère", "re"),
    ("ere", "re"),
    ("ième", "e"),
    ("ème", "e"),
    ("eme", "e"),
];

/// Sets the spaces around punctuation and between thousands, apostrophes, minus signs and
/// ordinals. Punctuation inside a word, as in `12:30` or `http://`, stays as typed.
pub(crate) fn french(text: &str) -> String {
    let mut done = String::with_capacity(text.len() + 8);
    let mut rest = text;
    while let Some(c) = rest.chars().next() {
        if done.ends_with(|c: char| c.is_ascii_digit())
            && let Some((ending, after)) = ordinal(rest)
        {
            done += ending;
            rest = after;
            continue;
        }
        rest = &rest[c.len_utf8()..];
        let previous = done.chars().rev().find(|&c| c != TAG);
        let next = rest.chars().find(|&c| c != TAG);
        match c {
            ';' | '!' | '?' | ':' if is_punctuation(previous, next) => push_spaced(&mut done, c),
            '»' => push_spaced(&mut done, c),
            '«' => {
                done += &set_spaces("« ");
                rest = rest.trim_start_matches(is_space);
            }
            '\'' if previous.is_some_and(char::is_alphabetic) && next.is_some_and(starts_word) => {
                done.push('’');
            }
            '-' if is_minus(&done, rest) => done.push('−'),
            ' ' | NO_BREAK if splits_thousands(&done, rest) => done.push(NARROW),
            _ => done.push(c),
        }
    }
    done
}

/// A number as French sets it: `1 234`.
pub(crate) fn french_number(number: u64) -> String {
    crate::message::in_thousands(number, NARROW)
}

fn is_space(c: char) -> bool {
    matches!(c, ' ' | NO_BREAK | NARROW | '\u{2009}')
}

fn starts_word(c: char) -> bool {
    c.is_alphanumeric() || matches!(c, WORD | '«')
}

/// Whether a mark between these two ends a phrase, and is the first to do so.
fn is_punctuation(previous: Option<char>, next: Option<char>) -> bool {
    previous.is_some_and(|c| !"!?;:([\n".contains(c))
        && next.is_none_or(|c| c.is_whitespace() || "!?»)]\"”.,…".contains(c))
}

/// Ends `text` with `mark` and the space that it wants, in place of any that were typed.
fn push_spaced(text: &mut String, mark: char) {
    let kept = text.trim_end_matches(|c| is_space(c) || c == TAG).len();
    let tags = text[kept..].matches(TAG).count();
    text.truncate(kept);
    text.extend(std::iter::repeat_n(TAG, tags));
    let space = if kept > 0 { " " } else { "" };
    *text += &set_spaces(&format!("{space}{mark}"));
}

fn ordinal(text: &str) -> Option<(&'static str, &str)> {
    ORDINALS.iter().find_map(|(typed, ending)| {
        let after = text.strip_prefix(typed)?;
        let beyond = after.strip_prefix('s').unwrap_or(after);
        (!beyond.starts_with(char::is_alphanumeric)).then_some((*ending, after))
    })
}

/// `-3` and `5 - 3`, but not `3-4`.
fn is_minus(before: &str, after: &str) -> bool {
    let digit = |c: char| c.is_ascii_digit();
    match (before.strip_suffix(' '), after.strip_prefix(' ')) {
        (Some(before), Some(after)) => before.ends_with(digit) && after.starts_with(digit),
        _ => after.starts_with(digit) && (before.is_empty() || before.ends_with([' ', '('])),
    }
}

fn splits_thousands(before: &str, after: &str) -> bool {
    let group_before = before.bytes().rev().take_while(u8::is_ascii_digit).count();
    (1..=3).contains(&group_before) && after.bytes().take_while(u8::is_ascii_digit).count() == 3
}

/// `text` for an XML or HTML element, or a quoted attribute.
pub(crate) fn escape(text: &str) -> Cow<'_, str> {
    let is_special = |byte| matches!(byte, b'&' | b'<' | b'>' | b'"' | b'\'');
    if !text.bytes().any(is_special) {
        return text.into();
    }
    let mut escaped = String::with_capacity(text.len() + 16);
    for c in text.chars() {
        match c {
            '&' => escaped += "&amp;",
            '<' => escaped += "&lt;",
            '>' => escaped += "&gt;",
            '"' => escaped += "&quot;",
            '\'' => escaped += "&#39;",
            _ => escaped.push(c),
        }
    }
    escaped.into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sets_french_punctuation() {
        // `_` stands for U+202F and `~` for U+00A0.
        for (typed, expected) in [
            ("Qui gagne? Toi !", "Qui gagne_? Toi_!"),
            ("Quoi?! un; deux", "Quoi_?! un_; deux"),
            (
                "Règle: l'un dit «oui» ou « ? »",
                "Règle~: l’un dit «_oui_» ou «_?_»",
            ),
            ("1 000 000 en 2026 100 fois", "1_000_000 en 2026 100 fois"),
            ("5 - 3, (-2), pages 3-4", "5 − 3, (−2), pages 3-4"),
            ("la 1ère, les 2èmes", "la 1re, les 2es"),
        ] {
            let expected = expected.replace('_', "\u{202f}").replace('~', "\u{a0}");
            assert_eq!(french(typed), expected);
            assert_eq!(french(&expected), expected);
        }
    }

    #[test]
    fn thousands_are_grouped_with_their_zeros() {
        for (number, expected) in [
            (0, "0"),
            (999, "999"),
            (1000, "1 000"),
            (1_000_000_070_000_005, "1 000 000 070 000 005"),
        ] {
            assert_eq!(french_number(number), expected.replace(' ', "\u{202f}"));
        }
    }

    #[test]
    fn leaves_other_text_as_typed() {
        for text in [
            "12:30",
            "http://a.fr/?b=1;c",
            "a<b != c",
            "# $ @ \\ &",
            "(?)",
            "A' et B'",
        ] {
            assert_eq!(french(text), text);
        }
    }
}
