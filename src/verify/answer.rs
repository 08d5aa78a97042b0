//! The answer that the checker finds, in words.

use std::ops::RangeInclusive;

use crate::check::Verified;
use crate::error::Error;
use crate::message::{Message, ToMessage, grouped, message};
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
            has_a_rule_file: !verified.position().rule_files().is_empty(),
            asked,
        })
    }

    fn winner(&self) -> Message {
        let position = &self.position;
        match (self.is_misere, self.wins) {
            (false, true) => message!("normal-wins", position),
            (false, false) => message!("normal-loses", position),
            (true, true) => message!("misere-wins", position),
            (true, false) => message!("misere-loses", position),
        }
    }

    fn moves(&self) -> Message {
        let moves = self.named.join("\u{a0}», «\u{a0}");
        match self.winning_count {
            _ if !self.wins => message!("no-move-wins"),
            _ if self.named.is_empty() => message!("already-won"),
            _ if self.has_a_rule_file => message!("one-can-win-with", moves),
            Some(1) => message!("only-winning-move", moves),
            Some(count) if count == self.named.len() => {
                message!("all-winning-moves", count, moves)
            }
            Some(count) => {
                let count = grouped(count as u64);
                message!("some-winning-moves", count, moves)
            }
            None => message!("a-winning-move", moves),
        }
    }
}

impl ToMessage for Answer {
    fn to_message(&self) -> Message {
        let asked = match &self.asked {
            Asked::Nothing => None,
            Asked::HiddenNumber(value, Some(range)) => {
                let [value, from, to] = [*value, *range.start(), *range.end()].map(grouped);
                Some(message!("hidden-number-checked", value, from, to))
            }
            Asked::HiddenNumber(value, None) => {
                Some(message!("hidden-number-unchecked", value = grouped(*value)))
            }
            Asked::EveryN => Some(message!("example-only")),
        };
        Message::joined(asked.into_iter().chain([self.winner(), self.moves()]), " ")
    }
}
