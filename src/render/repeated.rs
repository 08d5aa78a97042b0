//! Passages that many puzzles share word for word, each rendered once for a book.
//! Such a template sees only its own input, which is therefore a sound key.

use serde::Serialize;
use tera::{Context, Value};

use super::{Renderer, html};
use crate::Error;

/// Past this many passages, the rest are rendered each time rather than kept.
const MAX_KEPT: usize = 10_000;

impl Renderer {
    /// `template` rendered with the fields of `input`, without the blank space around it.
    pub(super) fn repeated(&self, template: &str, input: &impl Serialize) -> Result<Value, Error> {
        let failed = |error: &dyn std::fmt::Display| Error::new(error.to_string()).about(template);
        let mut key = Vec::with_capacity(256);
        key.extend(template.as_bytes());
        serde_json::to_writer(&mut key, input).map_err(|error| failed(&error))?;
        if let Some(passage) = self.passages.read().get(&key) {
            return Ok(passage.clone());
        }
        let context = Context::from_serialize(input).map_err(|error| failed(&error))?;
        let passage = html(self.render(template, &context)?.trim());
        let mut passages = self.passages.write();
        if passages.len() < MAX_KEPT {
            passages.insert(key, passage.clone());
        }
        Ok(passage)
    }
}
