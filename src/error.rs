//! The one error type of the library.

use crate::game::NotationError;

/// Why something could not be done.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Error(String);

impl Error {
    pub(crate) fn notation(text: &str, error: NotationError) -> Self {
        Self(format!("{text}: {error}"))
    }
}
