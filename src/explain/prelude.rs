//! What most techniques need.

pub(super) use serde::Serialize;
pub(super) use serde_json::json;

pub(super) use super::every_n::{Reason, Series};
pub(super) use super::ideas::{Idea, Notion};
pub(super) use super::mistakes::Belief;
pub(super) use super::proof::{Proof, Technique};
pub(super) use super::task::Task;
pub(super) use crate::book::Level;
pub(super) use crate::check::{Checked, Losing};
pub(super) use crate::game::{Component, Convention, Game, Position, Theorem};
