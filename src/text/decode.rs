//! Reads text however an editor saved it.

use std::borrow::Cow;

use encoding_rs::{Encoding, MACINTOSH, UTF_16BE, UTF_16LE, WINDOWS_1252};
use unicode_normalization::UnicodeNormalization;

/// A text file in its one form, as `clean` gives it.
#[derive(Clone, Debug)]
pub(crate) struct Text {
    pub text: String,
    /// The legacy encoding that was assumed, when the file is not Unicode.
    pub assumed: Option<&'static str>,
}

impl Text {
    pub(crate) fn from_bytes(bytes: &[u8]) -> Self {
        let (text, assumed) = decode_as(bytes);
        let text = clean(&text);
        Self { text, assumed }
    }

    /// Names the assumed encoding, and shows some words that depend on it.
    pub(crate) fn warning(&self, file: &str) -> Option<String> {
        const WORDS_SHOWN: usize = 6;
        let encoding = self.assumed?;
        let words = self
            .text
            .split(|c: char| c.is_ascii() && !c.is_alphanumeric());
        let words = words.filter(|word| !word.is_ascii()).take(WORDS_SHOWN);
        let words = words.map(|word| &word[..word.floor_char_boundary(40)]);
        Some(format!(
            "`{file}` is not in UTF-8, and was read as {encoding}: {}. \
             If that looks wrong, save it as UTF-8",
            words.collect::<Vec<_>>().join(", ")
        ))
    }
}

/// Decodes UTF-8 or UTF-16, with or without a BOM, or else Windows-1252 or Mac Roman.
pub(crate) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    decode_as(bytes).0
}

/// The text, and the legacy encoding if one was assumed. The detector that browsers use,
/// `chardetng`, knows neither Mac Roman nor UTF-16, so it cannot stand in for this.
fn decode_as(bytes: &[u8]) -> (Cow<'_, str>, Option<&'static str>) {
    let (encoding, bom) = Encoding::for_bom(bytes).unzip();
    let bytes = &bytes[bom.unwrap_or(0)..];
    let wide = match bytes {
        _ if encoding == Some(UTF_16LE) || encoding == Some(UTF_16BE) => encoding,
        [1..=127, 0, _, 0, ..] => Some(UTF_16LE),
        [0, 1..=127, 0, _, ..] => Some(UTF_16BE),
        _ => None,
    };
    match (wide, str::from_utf8(bytes)) {
        (Some(encoding), _) => (encoding.decode_without_bom_handling(bytes).0, None),
        (None, Ok(text)) => (text.into(), None),
        (None, Err(_)) => {
            let (text, name) = decode_legacy(bytes);
            (text, Some(name))
        }
    }
}

fn decode_legacy(bytes: &[u8]) -> (Cow<'_, str>, &'static str) {
    // `Ã©` and `â€™` are never meant: this is UTF-8 into which other text was pasted.
    let is_utf8 = |two: &[u8]| matches!(two, [0xc3, 0x80..=0xbf] | [0xe2, 0x80]);
    if bytes.windows(2).any(is_utf8) {
        let mut text = String::new();
        for chunk in bytes.utf8_chunks() {
            text += chunk.valid();
            text += &WINDOWS_1252.decode_without_bom_handling(chunk.invalid()).0;
        }
        return (text.into(), "UTF-8 mixed with Windows-1252");
    }
    // The bytes of à, ç, é, è and ê in each encoding.
    let count = |letters: [u8; 5]| bytes.iter().filter(|byte| letters.contains(byte)).count();
    let is_mac = count([0x88, 0x8d, 0x8e, 0x8f, 0x90]) > count([0xe0, 0xe7, 0xe9, 0xe8, 0xea]);
    let (encoding, name) = match is_mac {
        true => (MACINTOSH, "Mac Roman"),
        false => (WINDOWS_1252, "Windows-1252"),
    };
    (encoding.decode_without_bom_handling(bytes).0, name)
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
