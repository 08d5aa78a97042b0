//! Passages that many puzzles share word for word, each rendered once for a book.
//! Such a template sees only its own input, which is therefore a sound key.

use std::hash::{Hash, Hasher};

use parking_lot::RwLock;
use rustc_hash::FxHashMap;
use serde::Serialize;
use tera::{Context, Value};

use super::{Renderer, html};
use crate::error::Error;

/// Past this many passages, the rest are rendered each time rather than kept.
const MAX_KEPT: usize = 10_000;

#[derive(Default)]
pub(super) struct Passages(RwLock<FxHashMap<Vec<u8>, Value>>);

/// Keeps all the bytes that a value would hash, so that no two values share a key.
struct Key(Vec<u8>);

impl Hasher for Key {
    fn write(&mut self, bytes: &[u8]) {
        self.0.extend_from_slice(bytes);
    }

    fn finish(&self) -> u64 {
        self.0.len() as u64
    }
}

impl Renderer {
    /// `template` rendered with the fields of `input`, without the blank space around it.
    /// `Hash` must cover all that `input` serialises, as it does when both are derived.
    pub(super) fn passage(
        &self,
        template: &str,
        input: &(impl Hash + Serialize),
    ) -> Result<Value, Error> {
        let mut key = Key(Vec::with_capacity(256));
        (template, input).hash(&mut key);
        if let Some(passage) = self.passages.0.read().get(&key.0) {
            return Ok(passage.clone());
        }
        let context = Context::from_serialize(input);
        let context = context.map_err(|error| Error::new(error.to_string()).about(template))?;
        let passage = html(self.render(template, &context)?.trim());
        let mut passages = self.passages.0.write();
        if passages.len() < MAX_KEPT {
            passages.insert(key.0, passage.clone());
        }
        Ok(passage)
    }
}
