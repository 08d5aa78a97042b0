//! The answer that the checker finds, in words.

use std::fmt;
use std::ops::RangeInclusive;

use crate::check::Verified;
use crate::error::Error;
use crate::game::limit::grouped;
use crate::render::{Staging, name_move};

/// The most winning moves that are named.
const MAX_NAMED: usize = 12;

#[derive(Clone, Debug)]
pub(super) struct Answer {
    position: String,
    is_misere: bool,
    wins: bool,
    /// The first winning moves, as a page words them.
    named: Vec<String>,
    /// None unless every first move was examined.
    winning_count: Option<usize>,
    /// A rule file may list as one the moves that leave the same pieces, so they cannot be counted.
    has_a_rule_file: bool,
    asked: Asked,
}

/// What a page asks besides who wins its position, and how.
#[derive(Clone, Debug)]
pub(super) enum Asked {
    Nothing,
    /// The range is known where the player's data gives it, and its other values were then checked.
    HiddenNumber(u64, Option<RangeInclusive<u64>>),
    EveryN,
}

impl Answer {
    pub(super) fn of(verified: &Verified, staging: Staging, asked: Asked) -> Result<Self, Error> {
        let winners = || verified.moves().iter().filter(|first| first.winning);
        let named = (winners().take(MAX_NAMED))
            .map(|first| name_move(verified.position(), first.played, staging));
        Ok(Self {
            position: verified.position().to_string(),
            is_misere: verified.convention().is_misere(),
            wins: verified.wins(),
            named: named.collect::<Result<_, _>>()?,
            winning_count: (verified.certificate().is_complete()).then(|| winners().count()),
            has_a_rule_file: !verified.position().own_games().is_empty(),
            asked,
        })
    }

    fn winner(&self) -> String {
        let position = &self.position;
        match (self.is_misere, self.wins) {
            (false, true) => format!("In normal play, the player to move wins `{position}`."),
            (false, false) => format!("In normal play, the player to move loses `{position}`."),
            (true, true) => format!("In misère play, the player to move wins `{position}`."),
            (true, false) => format!("In misère play, the player to move loses `{position}`."),
        }
    }

    fn moves(&self) -> String {
        let moves = self.named.join("\u{a0}», «\u{a0}");
        match self.winning_count {
            _ if !self.wins => "No first move wins.".into(),
            _ if self.named.is_empty() => "No move is left: the game is already won.".into(),
            _ if self.has_a_rule_file => format!("One can win with « {moves} »."),
            Some(1) => format!("The only winning move is « {moves} »."),
            Some(count) if count == self.named.len() => {
                format!("The {count} winning moves are « {moves} ».")
            }
            Some(count) => {
                let count = grouped(count as u64);
                format!("There are {count} winning moves, among them « {moves} ».")
            }
            None => format!("Not every move was examined, but one can win with « {moves} »."),
        }
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.asked {
            Asked::Nothing => {}
            Asked::HiddenNumber(value, Some(range)) => {
                let [value, from, to] = [*value, *range.start(), *range.end()].map(grouped);
                write!(
                    f,
                    "The hidden number is {value}, the only value from {from} to {to} that loses. "
                )?;
            }
            Asked::HiddenNumber(value, None) => {
                let value = grouped(*value);
                write!(
                    f,
                    "The certificate takes {value} for the hidden number, whose other values were not checked. "
                )?;
            }
            Asked::EveryN => f.write_str(
                "The certificate is for one example of the general question: no other n was checked. ",
            )?,
        }
        write!(f, "{} {}", self.winner(), self.moves())
    }
}
