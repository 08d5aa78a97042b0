//! The mark of what the checker has tested.

use std::ops::Deref;

use serde::Serialize;

/// A statement that holds. Anyone can read it, and only `check` can make or change it.
/// Templates see the statement itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(transparent)]
pub(crate) struct Checked<T>(pub(super) T);

impl<T> Deref for Checked<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}
