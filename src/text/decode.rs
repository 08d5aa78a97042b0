//! Reads text however an editor saved it.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};
use unicode_normalization::UnicodeNormalization;

use crate::message::{Message, message};

/// A text file in its one form, as `clean` gives it.
#[derive(Clone, Debug)]
pub(crate) struct Text {
    pub text: String,
    /// The encoding that was assumed, when the file is not Unicode.
    pub assumed: Option<&'static str>,
    /// Some of its bytes stand for no character.
    is_damaged: bool,
}

impl Text {
    pub(crate) fn from_bytes(bytes: &[u8]) -> Self {
        let (text, encoding, is_malformed) = unmarked_encoding(bytes).decode(bytes);
        Self {
            text: clean(&text),
            assumed: (encoding == WINDOWS_1252).then_some("Windows-1252"),
            is_damaged: is_malformed || text.contains('\0'),
        }
    }

    /// Names the assumed encoding, and shows some words that depend on it.
    pub(crate) fn warning(&self, file: &str) -> Option<Message> {
        const WORDS_SHOWN: usize = 6;
        if self.is_damaged {
            return Some(message!("damaged-text", file));
        }
        let encoding = self.assumed?;
        let words = self
            .text
            .split(|c: char| c.is_ascii() && !c.is_alphanumeric());
        let words = words.filter(|word| !word.is_ascii()).take(WORDS_SHOWN);
        let words = words.map(|word| &word[..word.floor_char_boundary(40)]);
        let words = Vec::from_iter(words).join(", ");
        Some(message!("not-utf8", file, encoding, words))
    }
}

pub(crate) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    unmarked_encoding(bytes).decode(bytes).0
}

/// In `Encoding::decode`, a byte order mark overrules this. A detector would do worse on short
/// texts: `chardetng` reads `«à»` as Thai.
fn unmarked_encoding(bytes: &[u8]) -> &'static Encoding {
    str::from_utf8(bytes).map_or(WINDOWS_1252, |_| UTF_8)
}

/// The one form of a text file: composed accents, LF, no control characters,
/// and no spaces at the ends of lines. Line numbers are kept.
pub(crate) fn clean(text: &str) -> String {
    let unix = text.replace("\r\r\n", "\n").replace("\r\n", "\n");
    let mut text = String::with_capacity(unix.len() + 1);
    for line in unix.trim_end().split(['\n', '\r', '\u{2028}', '\u{2029}']) {
        let line: String = line.chars().filter(|&c| is_text(c)).nfc().collect();
        text += line.trim_end();
        text.push('\n');
    }
    text
}

/// A title or a name on one line, with single spaces.
pub(crate) fn one_line(text: &str) -> String {
    let text: String = text.chars().filter(|&c| is_text(c)).nfc().collect();
    let words: Vec<&str> = text.trim().split_ascii_whitespace().collect();
    words.join(" ")
}

/// Whether HTML and XML both allow this character, and it is more than an editor's leftover.
pub(crate) fn is_text(c: char) -> bool {
    let is_noncharacter = matches!(c, '\u{fdd0}'..='\u{fdef}') || u32::from(c) & 0xfffe == 0xfffe;
    let is_leftover = matches!(c, '\u{feff}' | '\u{200b}');
    matches!(c, '\n' | '\t') || !(c.is_control() || is_noncharacter || is_leftover)
}
