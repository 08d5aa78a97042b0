//! The rules: one file a game, and positions made of their components.

mod boards;
mod census;
pub(crate) mod certificate;
mod claims;
mod fast;
mod graphs;
mod handle;
pub(crate) mod heaps;
mod lexer;
pub(crate) mod limit;
mod moves;
mod notation;
mod numbered;
mod packed;
mod pattern;
mod picture;
mod position;
pub(crate) mod rule_file;
mod rules;
mod scene;
pub(crate) mod search;
pub(crate) mod strategy;
pub(crate) mod suggest;

#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;

use crate::message::{Message, message};
use std::sync::Arc;

pub(crate) use boards::MAX_SEARCHED_MOVES;
pub(crate) use claims::{Axes, Claims, EverySize, Theorem};
pub(crate) use fast::{FastPath, HeapRule, Method};
pub(crate) use graphs::{Conflicts, Walk};
pub(crate) use handle::Game;
use heaps::{chomp, fibonacci, grundy, nim, octal, pairs, staircase, subtraction, wythoff};
pub(crate) use moves::{Action, MoveKind, NamedMove, Run, fill};
pub(crate) use notation::{Form, NotationError};
use numbered::{coins, daisy, juniper, pawns};
pub(crate) use packed::{Packed, packed, unpacked};
pub(crate) use pattern::{Pattern, Term};
pub(crate) use picture::{Depiction, Picture};
pub(crate) use position::{Component, Move, PositionKey};
pub use position::{Convention, Position};
pub(crate) use rules::{Part, Parts, Rules};
pub(crate) use scene::{Cell, Layout, Overview, Piece, Samples, Scene, Size, Touch};
pub(crate) use strategy::Mirror;

/// The largest number in a position.
pub(crate) const MAX_NUMBER: u64 = 1_000_000_000_000_000;
/// The most components in a position, and the most numbers in a component.
pub(crate) const MAX_COMPONENTS: usize = 1000;

/// The most moves of one component in a rule file.
const MAX_OPTIONS: u64 = 100_000;
/// The most rule files in a position, among which their limits are shared.
const MAX_RULE_FILES: u64 = 8;

/// Builds a game from the text after its colon, if any.
type Constructor = fn(Option<&str>) -> Result<Arc<dyn Rules>, Message>;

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
    ("place", boards::place::new),
    ("walk", boards::walk::new),
    ("daisy", |option| plain(option, daisy::Daisy)),
    ("juniper", |option| plain(option, juniper::Juniper)),
    ("coins", |option| plain(option, coins::Coins)),
    ("pawns", |option| plain(option, pawns::Pawns)),
];

fn plain(option: Option<&str>, rules: impl Rules + 'static) -> Result<Arc<dyn Rules>, Message> {
    match option {
        None => Ok(Arc::new(rules)),
        Some(_) => Err(message!("nothing-after-colon", game = rules.name())),
    }
}
