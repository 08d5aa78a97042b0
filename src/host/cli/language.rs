//! The language of messages: that of `--lang`, or else the system's.

use crate::message::{Language, Message};
use std::sync::LazyLock;

/// The arguments are read here, since the message may be that they cannot be parsed.
pub(super) static LANGUAGE: LazyLock<Language> = LazyLock::new(|| {
    let words: Vec<String> = std::env::args_os()
        .map(|word| word.to_string_lossy().into())
        .take_while(|word| word != "--")
        .collect();
    let asked = words.iter().enumerate().rev().find_map(|(rank, word)| {
        match word.strip_prefix("--lang")? {
            "" => words.get(rank + 1).cloned(),
            rest => rest.strip_prefix('=').map(Into::into),
        }
    });
    let locale = asked.or_else(sys_locale::get_locale).unwrap_or_default();
    match locale.to_lowercase().split(['-', '_']).next() {
        Some("fr") => Language::French,
        _ => Language::English,
    }
});

pub(super) fn worded(message: Message) -> String {
    LANGUAGE.word(&message)
}
