//! The built-in games, one file each. Nothing else names them.

mod chomp;
mod coins;
mod cram;
mod daisy;
mod dawson;
mod fibonacci;
mod grundy;
mod juniper;
mod kayles;
mod nim;
mod octal;
mod pairs;
mod pawns;
mod place;
mod staircase;
mod subtraction;
mod walk;
mod wythoff;

use super::entry::Entry;

/// In the order in which help and the workshop give them.
pub(super) const GAMES: &[Entry] = &[
    nim::ENTRY,
    subtraction::ENTRY,
    pairs::ENTRY,
    kayles::ENTRY,
    dawson::ENTRY,
    octal::ENTRY,
    grundy::ENTRY,
    wythoff::ENTRY,
    fibonacci::ENTRY,
    chomp::ENTRY,
    staircase::ENTRY,
    cram::ENTRY,
    place::ENTRY,
    walk::ENTRY,
    daisy::ENTRY,
    juniper::ENTRY,
    coins::ENTRY,
    pawns::ENTRY,
];
