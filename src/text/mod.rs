//! Text of any kind: how it is decoded, set in French, turned into a file name, and hashed.

mod decode;
mod names;
pub(crate) mod typography;

use sha2::{Digest, Sha256};

pub(crate) use decode::{Text, clean, decode, is_text, one_line};
pub(crate) use names::{natural_key, slug, transliterated_slug};

/// The SHA-256 of `bytes`, in lower-case hexadecimal.
pub(crate) fn sha256(bytes: &[u8]) -> String {
    hexadecimal(&Sha256::digest(bytes))
}

/// Enough of a hash to tell texts apart that nobody has chosen to collide.
pub(crate) fn short_hash(text: &str) -> String {
    hexadecimal(&Sha256::digest(text)[..6])
}

pub(crate) fn hexadecimal(bytes: &[u8]) -> String {
    let digit = |nibble: u8| char::from(b"0123456789abcdef"[usize::from(nibble)]);
    let digits = |byte: &u8| [digit(byte >> 4), digit(byte & 15)];
    bytes.iter().flat_map(digits).collect()
}
