//! Reads text however an editor saved it.

use std::borrow::Cow;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use encoding_rs::{Encoding, MACINTOSH, UTF_16BE, UTF_16LE, WINDOWS_1252};
use unicode_normalization::UnicodeNormalization;

/// The contents of a regular file of at most `mebibytes`.
pub(crate) fn read_file(path: &Path, mebibytes: u64) -> io::Result<Vec<u8>> {
    // Opening a named pipe would wait for ever.
    let metadata = fs::metadata(path)?;
    if !metadata.is_file() {
        return Err(io::Error::other("it is not a regular file"));
    }
    if metadata.len() > mebibytes << 20 {
        return Err(too_large(mebibytes));
    }
    let mut bytes = Vec::with_capacity(metadata.len() as usize + 1);
    read_into(&mut bytes, File::open(path)?, mebibytes)?;
    Ok(bytes)
}

/// Reads a stream of at most `mebibytes` to its end.
pub(crate) fn read_into(bytes: &mut Vec<u8>, from: impl Read, mebibytes: u64) -> io::Result<()> {
    let most = mebibytes << 20;
    match from.take(most + 1).read_to_end(bytes)? as u64 > most {
        true => Err(too_large(mebibytes)),
        false => Ok(()),
    }
}

fn too_large(mebibytes: u64) -> io::Error {
    io::Error::other(format!("such a file has a limit of {mebibytes} MiB"))
}

/// Decodes UTF-8 or UTF-16, with or without a BOM, or else Windows-1252 or Mac Roman.
pub(crate) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let (encoding, bom) = Encoding::for_bom(bytes).unzip();
    let bytes = &bytes[bom.unwrap_or(0)..];
    let wide = match bytes {
        _ if encoding == Some(UTF_16LE) || encoding == Some(UTF_16BE) => encoding,
        [1..=127, 0, _, 0, ..] => Some(UTF_16LE),
        [0, 1..=127, 0, _, ..] => Some(UTF_16BE),
        _ => None,
    };
    if let Some(encoding) = wide {
        return encoding.decode_without_bom_handling(bytes).0;
    }
    str::from_utf8(bytes).map_or_else(|_| decode_legacy(bytes).into(), Cow::from)
}

fn decode_legacy(bytes: &[u8]) -> String {
    // `Ã©` and `â€™` are never meant: this is UTF-8 into which other text was pasted.
    let is_utf8 = |two: &[u8]| matches!(two, [0xc3, 0x80..=0xbf] | [0xe2, 0x80]);
    if bytes.windows(2).any(is_utf8) {
        let mut text = String::new();
        for chunk in bytes.utf8_chunks() {
            text += chunk.valid();
            text += &WINDOWS_1252.decode_without_bom_handling(chunk.invalid()).0;
        }
        return text;
    }
    // The bytes of à, ç, é, è and ê in each encoding.
    let count = |letters: [u8; 5]| bytes.iter().filter(|byte| letters.contains(byte)).count();
    let is_mac = count([0x88, 0x8d, 0x8e, 0x8f, 0x90]) > count([0xe0, 0xe7, 0xe9, 0xe8, 0xea]);
    let encoding = if is_mac { MACINTOSH } else { WINDOWS_1252 };
    encoding.decode_without_bom_handling(bytes).0.into_owned()
}

/// The one form of a text file: composed accents, LF, no control characters,
/// and no spaces at the ends of lines. Line numbers are kept.
pub(crate) fn clean(bytes: &[u8]) -> String {
    let unix = decode(bytes).replace("\r\r\n", "\n").replace("\r\n", "\n");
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
