//! Reads text however an editor saved it.

use crate::message::{Message, message};
use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};
use unicode_normalization::UnicodeNormalization;

/// A text file in its one form, as `clean` gives it.
#[derive(Clone, Debug)]
pub(crate) struct Text {
    pub text: String,
    /// The legacy encoding that was assumed, when the file is not Unicode.
    pub assumed: Option<String>,
}

impl Text {
    pub(crate) fn from_bytes(bytes: &[u8]) -> Self {
        let (text, encoding, _) = guess(bytes).decode(bytes);
        let name = encoding.name();
        Self {
            text: clean(&text),
            assumed: (!name.starts_with("UTF")).then(|| name.replace("windows", "Windows")),
        }
    }

    /// Names the assumed encoding, and shows some words that depend on it.
    pub(crate) fn warning(&self, file: &str) -> Option<Message> {
        const WORDS_SHOWN: usize = 6;
        let encoding = self.assumed.as_ref()?;
        let words = self
            .text
            .split(|c: char| c.is_ascii() && !c.is_alphanumeric());
        let words = words.filter(|word| !word.is_ascii()).take(WORDS_SHOWN);
        let words = words.map(|word| &word[..word.floor_char_boundary(40)]);
        Some(message!(
            "not-utf8",
            file,
            encoding,
            words = words.collect::<Vec<_>>().join(", ")
        ))
    }
}

/// Anything that a user gives.
pub(crate) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    guess(bytes).decode(bytes).0
}

/// A file that a build wrote. It needs no guess, which would double the time to verify a site.
pub(crate) fn decode_published(bytes: &[u8]) -> Cow<'_, str> {
    UTF_8.decode(bytes).0
}

/// As Firefox guesses for a French site. In `Encoding::decode`, a byte order mark overrules it.
fn guess(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(Some(b"fr"), Utf8Detection::Allow)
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
