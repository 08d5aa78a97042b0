//! Seeded drawing under requirements. `docs/generator.md` specifies every step, and a
//! seed must give the same positions in every release: change nothing here that a draw can see.

mod class;
mod deal;
mod name_mark;
mod require;
mod seating;
mod series;
mod stream;

#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, HashSet};
use std::ops::RangeInclusive;

use crate::game::limit::Limit;
use crate::game::{Convention, Pattern, Position, PositionKey};
use crate::message::{Message, ToMessage, grouped, message};
use crate::solve::Engine;
use crate::text::short_hash;
pub use class::Class;
pub(crate) use class::{MAX_PUPILS, Pupil, folder_name};
pub(crate) use deal::{Dealt, deal, listed, would_deal_first};
pub(crate) use require::{Condition, Requirements, ends_at_once, has_a_mirror, size as total_size};
pub(crate) use seating::{Arrival, Seat, Seating, seat};
pub(crate) use series::draw_series;
use stream::Stream;

/// The version of the drawing algorithm.
pub(crate) const GENERATOR: u32 = 1;
/// The most values in the range of a hidden number.
pub(crate) const MAX_HIDDEN_VALUES: u64 = 10_000;
/// A pattern of up to this many choices is searched in full after the first draws fail.
const SMALL_SPACE: u64 = 1_000_000;
const FIRST_DRAWS: u64 = 1_000;
/// How many positions of a larger pattern are tried before giving up.
const MOST_TRIES: u64 = 200_000;

/// What a puzzle asks the generator for.
#[derive(Clone, Debug)]
pub(crate) struct Recipe {
    pub pattern: Pattern,
    pub convention: Convention,
    /// The last number is not drawn: it is the one value of its range that loses.
    pub hidden: bool,
    pub require: Requirements,
    /// Each value but 0 gives the puzzle another stream.
    pub redraw: u64,
}

/// A drawn position.
#[derive(Clone, Debug)]
pub(crate) struct Drawn {
    pub position: Position,
    /// The value of each number of the pattern, zeros included.
    pub numbers: Vec<u64>,
}

/// How many candidates were tried, and the condition that turned each away first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    pub tried: u64,
    pub turned_away: BTreeMap<Condition, u64>,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum DrawError {
    /// No candidate passed. With `exhaustive`, none exists.
    Unmet {
        exhaustive: bool,
        tally: Tally,
    },
    TooLarge {
        position: String,
        limit: Limit,
    },
}

impl Tally {
    pub(crate) fn add(&mut self, other: &Self) {
        self.tried += other.tried;
        for (&condition, count) in &other.turned_away {
            *self.turned_away.entry(condition).or_default() += count;
        }
    }
}

impl ToMessage for Tally {
    fn to_message(&self) -> Message {
        let tried = message!("tried-positions", count = grouped(self.tried));
        let turned_away = (self.turned_away.iter())
            .map(|(condition, &count)| message!("turned-away", count = grouped(count), condition));
        Message::joined(
            [tried].into_iter().chain(turned_away),
            message!("separator-semicolon"),
        )
    }
}

impl ToMessage for DrawError {
    fn to_message(&self) -> Message {
        match self {
            Self::Unmet {
                exhaustive: true,
                tally,
            } => message!(
                "about",
                subject = message!("no-position-exists"),
                message = tally
            ),
            Self::Unmet {
                exhaustive: false,
                tally,
            } => message!(
                "about",
                subject = message!("no-position-found"),
                message = tally
            ),
            Self::TooLarge { position, limit } => {
                message!("in-this-position", position, message = limit)
            }
        }
    }
}

fn size(range: &RangeInclusive<u64>) -> u64 {
    range.end() - range.start() + 1
}

impl Recipe {
    /// The ranges that are drawn, and the range of the hidden number.
    fn ranges(&self) -> (Vec<RangeInclusive<u64>>, Option<RangeInclusive<u64>>) {
        let mut ranges: Vec<_> = self.pattern.ranges().cloned().collect();
        let hidden = ranges.pop_if(|_| self.hidden);
        (ranges, hidden)
    }

    /// Whether every seed gives the same position.
    pub(crate) fn is_fixed(&self) -> bool {
        self.ranges().0.iter().all(|range| size(range) == 1)
    }

    /// The position for each value of the hidden number, which is the last of `numbers`.
    pub(crate) fn candidates(&self, numbers: &[u64]) -> Option<Vec<Position>> {
        let mut numbers = numbers.to_vec();
        let with = |value| {
            *numbers.last_mut()? = value;
            self.pattern.with(&numbers).ok()
        };
        self.pattern.ranges().last()?.clone().map(with).collect()
    }

    /// Draws the puzzle `id`, passing over each position that `is_taken`.
    pub(crate) fn draw(
        &self,
        engine: &Engine,
        seed: &str,
        id: &str,
        is_taken: &dyn Fn(&PositionKey) -> bool,
    ) -> Result<(Drawn, Tally), DrawError> {
        let (ranges, hidden) = self.ranges();
        let space = ranges.iter().map(size).fold(1, u64::saturating_mul);
        let cost = hidden.as_ref().map_or(1, size);
        let exhaustive = space == 1 || space.saturating_mul(cost) <= SMALL_SPACE;
        let draws = match exhaustive {
            true => FIRST_DRAWS.min(space),
            false => FIRST_DRAWS.max(MOST_TRIES / cost),
        };
        let mut stream = match self.redraw {
            0 => Stream::new(seed, id),
            again => Stream::new(seed, &format!("{id}/{again}")),
        };
        let (mut numbers, mut tally) = (Vec::new(), Tally::default());
        for attempt in 0..draws + if exhaustive { space } else { 0 } {
            if attempt < draws {
                numbers = ranges.iter().map(|range| stream.pick(range)).collect();
            } else {
                advance(&mut numbers, &ranges);
            }
            if attempt == draws {
                // The full search meets every candidate once, which makes the better report.
                tally = Tally::default();
            }
            tally.tried += 1;
            let verdict = self.examine(engine, &numbers, is_taken)?;
            match verdict {
                Ok(drawn) => return Ok((drawn, tally)),
                Err(condition) => *tally.turned_away.entry(condition).or_default() += 1,
            }
        }
        Err(DrawError::Unmet { exhaustive, tally })
    }

    /// The numbers of a position that were drawn, as a deal stores them: all but a hidden one.
    pub(crate) fn written(&self, numbers: &[u64]) -> String {
        let shown = &numbers[..numbers.len() - usize::from(self.hidden)];
        Vec::from_iter(shown.iter().map(u64::to_string)).join(" ")
    }

    /// The puzzle of those `written` numbers, if it could be drawn today.
    pub(crate) fn recall(
        &self,
        engine: &Engine,
        written: &str,
    ) -> Result<Option<Drawn>, DrawError> {
        let numbers = written.split_whitespace().map(|number| number.parse().ok());
        let numbers: Vec<u64> = numbers.collect::<Option<_>>().unwrap_or_default();
        let (ranges, _) = self.ranges();
        let mut pairs = ranges.iter().zip(&numbers);
        if numbers.len() != ranges.len() || !pairs.all(|(range, number)| range.contains(number)) {
            return Ok(None);
        }
        Ok(self.examine(engine, &numbers, &|_| false)?.ok())
    }

    /// The puzzle that these numbers make, or the condition that turns them away.
    fn examine(
        &self,
        engine: &Engine,
        numbers: &[u64],
        is_taken: &dyn Fn(&PositionKey) -> bool,
    ) -> Result<Result<Drawn, Condition>, DrawError> {
        let too_large = |position: &Position, limit| DrawError::TooLarge {
            position: position.to_string(),
            limit,
        };
        let mut numbers = numbers.to_vec();
        if self.hidden {
            numbers.push(0);
            let Some(candidates) = self.candidates(&numbers) else {
                return Ok(Err(Condition::Valid));
            };
            let mut losers = Vec::new();
            let first = self
                .pattern
                .ranges()
                .last()
                .map_or(0, |range| *range.start());
            // The largest comes first, as its table serves for the others.
            for (rank, candidate) in candidates.iter().enumerate().rev() {
                if !engine
                    .wins(candidate, self.convention)
                    .map_err(|limit| too_large(candidate, limit))?
                {
                    losers.push(first + rank as u64);
                }
            }
            if losers.len() != 1 {
                return Ok(Err(Condition::OneLosingValue));
            }
            numbers.pop();
            numbers.append(&mut losers);
        }
        let Ok(position) = self.pattern.with(&numbers) else {
            return Ok(Err(Condition::Valid));
        };
        let unmet = self.require.first_unmet(engine, &position, self.convention);
        Ok(match unmet.map_err(|limit| too_large(&position, limit))? {
            Some(condition) => Err(condition),
            None if is_taken(&position.key()) => Err(Condition::New),
            None => Ok(Drawn { position, numbers }),
        })
    }
}

/// The next choice as on an odometer, wrapping round after the last.
fn advance(numbers: &mut [u64], ranges: &[RangeInclusive<u64>]) {
    for (number, range) in numbers.iter_mut().zip(ranges).rev() {
        if *number < *range.end() {
            *number += 1;
            return;
        }
        *number = *range.start();
    }
}

/// One puzzle of a book, for [`draw_book`].
pub(crate) struct Order<'a> {
    pub id: &'a str,
    pub recipe: &'a Recipe,
    /// Its position is the author's own choice, and so may repeat another.
    pub fixed: bool,
}

impl Order<'_> {
    /// What a deal files its numbers under. An author who edits the pattern, the convention or
    /// `redraw` asks for other numbers, and one who undoes the edit gets the old ones back.
    pub(crate) fn stamp(&self) -> String {
        let recipe = self.recipe;
        let mut text = format!("{} {}", recipe.redraw, recipe.hidden);
        text += &format!(" {}", recipe.convention.is_misere());
        for term in recipe.pattern.terms() {
            text += &format!(" + {}", term.game);
            for range in &term.numbers {
                text += &format!(" {}..{}", range.start(), range.end());
            }
        }
        format!("{} {}", self.id, short_hash(&text))
    }
}

/// Draws each puzzle of a book, given in the order of their ids; no drawn position repeats
/// another. A failure gives the index and the error of each puzzle or series that failed.
pub(crate) fn draw_book(
    engine: &Engine,
    seed: &str,
    orders: &[Order],
) -> Result<Vec<Drawn>, Vec<(usize, DrawError)>> {
    let mut taken = HashSet::new();
    let mut positions = BTreeMap::new();
    let mut failures: Vec<(usize, DrawError)> = Vec::new();
    let (fixed, drawn): (Vec<usize>, Vec<usize>) =
        (0..orders.len()).partition(|&i| orders[i].fixed);
    for index in fixed.into_iter().chain(drawn) {
        let Order { id, recipe, fixed } = orders[index];
        // Once a series has run dry, the rest of it would only fail again, and slowly.
        if failures
            .iter()
            .any(|(failed, _)| std::ptr::eq(orders[*failed].recipe, recipe))
        {
            continue;
        }
        match recipe.draw(engine, seed, id, &|key| !fixed && taken.contains(key)) {
            Ok((drawn, _)) => {
                taken.insert(drawn.position.key());
                positions.insert(index, drawn);
            }
            Err(error) => failures.push((index, error)),
        }
    }
    match failures.is_empty() {
        true => Ok(positions.into_values().collect()),
        false => Err(failures),
    }
}
