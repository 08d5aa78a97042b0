//! The false trails of a corrigé, with their mistakes and moves in words.

use serde::Serialize;
use tera::Value;

use super::corrige::Corrige;
use crate::error::Error;
use crate::explain::{Effect, Mistake, Trail};

/// A trail as `parts/trails.html` sees it.
#[derive(Serialize)]
pub(super) struct Told<'a> {
    mistake: Value,
    effect: &'static str,
    /// The move that the trail is about, and what it leaves.
    r#move: Option<Value>,
    result: Option<&'a str>,
    /// What the winning answer leaves; none when the game is already over.
    reply: Option<&'a str>,
    /// The wrong value for a hidden number.
    value: Option<u64>,
    sum: &'a Option<(Vec<u64>, u64)>,
    is_nim_sum: bool,
}

impl Corrige<'_> {
    pub(super) fn tell<'t>(&self, trail: &'t Trail) -> Result<Told<'t>, Error> {
        let (effect, played, reply, value) = match &trail.effect {
            Effect::Plays { played, reply } => ("plays", Some(played), reply.as_deref(), None),
            Effect::Picks { value, reply } => ("picks", None, reply.as_deref(), Some(*value)),
            Effect::Resigns { played } => ("resigns", Some(played), None, None),
            Effect::Starts => ("starts", None, None, None),
            Effect::Misses { played } => ("misses", Some(played), None, None),
        };
        Ok(Told {
            mistake: (self.outline).mistake(&trail.mistake, self.card.view.0.len() == 1)?,
            effect,
            r#move: (played.map(|played| self.say(&played.described, false))).transpose()?,
            result: played.map(|played| &*played.result),
            reply,
            value,
            sum: &trail.sum,
            is_nim_sum: matches!(trail.mistake, Mistake::AsNim { .. }),
        })
    }
}
