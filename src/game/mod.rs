//! The rules: one file a game, and positions made of their components.

mod boards;
pub(crate) mod certificate;
mod claims;
mod fast;
pub(crate) mod heaps;
mod lexer;
pub(crate) mod limit;
mod moves;
mod notation;
mod pattern;
mod position;
mod rules;
mod scene;
pub(crate) mod suggest;

#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;

use std::sync::Arc;

pub(crate) use claims::{Axes, Claims, Theorem};
pub(crate) use fast::{FastPath, HeapRule, Method};
use heaps::{chomp, fibonacci, grundy, nim, octal, pairs, staircase, subtraction, wythoff};
pub(crate) use moves::{Action, MoveKind, NamedMove, Run, fill};
pub(crate) use notation::{Form, NotationError};
pub(crate) use pattern::Pattern;
pub(crate) use position::{Component, Move, PositionKey};
pub use position::{Convention, Position};
pub(crate) use rules::{Game, Part, Parts, Rules};
pub(crate) use scene::{Cell, Overview, Samples, Scene, Size, Touch};

/// The largest number in a position.
pub(crate) const MAX_NUMBER: u64 = 1_000_000_000_000_000;
/// The most components in a position, and the most numbers in a component.
pub(crate) const MAX_COMPONENTS: usize = 1000;

/// Builds a game from the text after its colon, if any.
type Constructor = fn(Option<&str>) -> Result<Arc<dyn Rules>, String>;

/// Every game of the notation.
const GAMES: &[(&str, Constructor)] = &[
    ("nim", |option| plain(option, nim::Nim)),
    ("subtraction", subtraction::new),
    ("pairs", pairs::new),
    ("kayles", |option| plain(option, octal::kayles())),
    ("dawson", |option| plain(option, octal::dawson())),
    ("octal", octal::new),
    ("grundy", |option| plain(option, grundy::Grundy)),
    ("wythoff", |option| plain(option, wythoff::Wythoff)),
    ("fibonacci", |option| plain(option, fibonacci::Fibonacci)),
    ("chomp", |option| plain(option, chomp::Chomp)),
    ("staircase", |option| plain(option, staircase::Staircase)),
    ("cram", |option| plain(option, boards::cram::Cram)),
];

fn plain(option: Option<&str>, rules: impl Rules + 'static) -> Result<Arc<dyn Rules>, String> {
    match option {
        None => Ok(Arc::new(rules)),
        Some(_) => Err(format!("`{}` takes nothing after a colon", rules.name())),
    }
}
