//! The refusal given when a position is too large.

/// Work was refused because it passes a documented limit, which the message names.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub(crate) struct Limit(String);

impl Limit {
    pub(crate) fn new(message: impl Into<String>) -> Self {
        Self(message.into())
    }
}

/// `1234567` as `1,234,567`, for messages.
pub(crate) fn grouped(number: u64) -> String {
    in_thousands(number, ',')
}

pub(crate) fn in_thousands(number: u64, separator: char) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!(
            "{}{separator}{:03}",
            in_thousands(number / 1000, separator),
            number % 1000
        ),
    }
}

/// `1 puzzle`, `2,000 puzzles`.
pub(crate) fn counted(number: u64, noun: &str) -> String {
    let plural = if number == 1 { "" } else { "s" };
    format!("{} {noun}{plural}", grouped(number))
}
