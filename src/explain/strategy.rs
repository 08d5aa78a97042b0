//! Where no theory is short: a closed set of losing positions, with the reply to every move.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::Serialize;

use super::description::{Description, describe};
use super::shorthand::{PositionText, is_wide};
use super::simple::subtraction_heap;
use super::task::{MAX_LINES, Task, live};
use super::{Argument, Proof};
use crate::game::{Component, Convention, Game, Part, Position, PositionKey};

/// The most replies in a printed table, and in one that counts as short.
const MAX_REPLIES: usize = 400;
const SHORT: usize = 8;
/// Where there is no table: the most moves to go through for the losing positions, and the most of these to list.
const MAX_SURVEYED: u64 = 1_500_000;
const MAX_LOSERS: usize = 40;
/// Numbers that play skips are judged too, if that gives few stretches and they are not too many.
const MAX_STRETCHES: usize = 6;
const MAX_SPAN: u64 = 20_000;

#[derive(Serialize)]
pub(crate) struct Strategy {
    entries: Vec<Entry>,
    replies: usize,
    pub short: bool,
    /// Misère play, where the answer of normal play would be wrong.
    pub normal_fails: bool,
    /// Some position is found in the table only after a symmetry, or with its dead parts left out.
    loose: bool,
    /// In a game of rows or heaps that split: which of them lose alone.
    alone: Option<Description>,
    losers: Option<Losers>,
    #[serde(skip)]
    numbers: BTreeMap<PositionKey, usize>,
}

#[derive(Serialize)]
struct Entry {
    position: PositionText,
    /// `arms` or `step`, if a short argument shows that it loses. These come last.
    family: Option<&'static str>,
    /// It stands for every position that has no move, and so gets no row. It comes after those that do.
    is_over: bool,
    /// What each different move leaves, then what the reply leaves and its line, if there is one.
    lines: Vec<(PositionText, Option<(PositionText, usize)>)>,
}

fn key(position: &Position) -> PositionKey {
    let mut key: PositionKey = live(position).map(Component::key).collect();
    key.sort();
    key
}

fn family(task: &Task, position: &Position) -> Option<&'static str> {
    let Component { game, part, .. } = position.single_component().filter(|_| !task.is_misere())?;
    let tests = [
        ("arms", game.claims().has_equal_arms),
        ("step", game.claims().has_one_step),
    ];
    tests
        .into_iter()
        .find_map(|(name, test)| test?(part).then_some(name))
}

fn alone(task: &Task) -> Option<Description> {
    let (game, largest) = (task.envelope.single_game()?, task.envelope.largest_number());
    let loses = |size| task.loses(&Position::lone(game, &[size]));
    let loses: Option<Vec<bool>> =
        (game.splits_a_size() && largest >= 4).then(|| (1..=largest).map(loses).collect())?;
    Some(describe(1, &loses?))
}

/// The same position with each game's components in rising order, and without
/// those that have no move while others have.
fn tidy(position: &Position) -> Position {
    let games = position.games();
    let mut components: Vec<Component> = live(position).cloned().collect();
    if components.is_empty() {
        components = position.components().to_vec();
    }
    components.sort_by_key(|c| {
        (
            games.iter().position(|game| **game == c.game),
            c.part.clone(),
        )
    });
    Position::sum(games[0], components)
}

impl Strategy {
    pub(super) fn entry(&self, position: &Position) -> Option<usize> {
        let number = self.numbers.get(&key(position)).copied();
        number.filter(|number| {
            let entry = &self.entries[number - 1];
            entry.family.is_none() && !entry.is_over
        })
    }
}

struct Builder<'a> {
    task: &'a Task<'a>,
    losing: Vec<Position>,
    known: BTreeMap<PositionKey, usize>,
}

impl Builder<'_> {
    fn add(&mut self, position: &Position) {
        self.known.entry(key(position)).or_insert_with(|| {
            self.losing.push(tidy(position));
            self.losing.len() - 1
        });
    }

    /// A winning move's result: one already in the table if possible, else the smallest.
    fn answer(&mut self, position: &Position) -> Option<Position> {
        let mut options: Vec<Position> = position
            .moves()
            .map(|played| position.after(played))
            .collect();
        options.sort_by_cached_key(|option| {
            (
                family(self.task, option).is_none(),
                !self.known.contains_key(&key(option)),
                option.tokens(),
                option.count_moves(),
            )
        });
        let best = options
            .into_iter()
            .find(|option| self.task.loses(option) == Some(true))?;
        self.add(&best);
        Some(tidy(&best))
    }

    /// Puts in the table what the answer to the question needs.
    fn seed(&mut self) {
        let task = self.task;
        if !task.verified.wins() {
            self.add(task.position);
        } else if !task.needs_every_move() {
            self.answer(task.position);
        } else {
            let (winning, losing): (Vec<_>, Vec<_>) =
                task.verified.moves().iter().partition(|m| m.winning);
            winning.iter().for_each(|first| self.add(&first.result));
            losing
                .iter()
                .for_each(|first| drop(self.answer(&first.result)));
        }
        task.wrong_candidates()
            .for_each(|(_, position)| drop(self.answer(position)));
    }
}

fn normal_fails(task: &Task) -> bool {
    let wins = |position| task.judge.wins(position, Convention::Normal).ok();
    let moves = task
        .verified
        .moves()
        .iter()
        .filter(|_| task.needs_every_move());
    let mut verdicts = moves
        .map(|first| (&first.result, !first.winning))
        .chain([(task.position, task.verified.wins())]);
    task.is_misere() && verdicts.any(|(position, misere)| wins(position) == Some(!misere))
}

pub(super) fn strategy<'a>(task: &'a Task<'a>) -> Option<Proof<'a>> {
    let most = MAX_LINES as u64;
    if task.envelope.count_moves() > most
        || task.candidates.len() > MAX_LINES
        || is_wide(task.envelope)
    {
        return None;
    }
    let mut builder = Builder {
        task,
        losing: Vec::new(),
        known: BTreeMap::new(),
    };
    builder.seed();
    let (mut table, mut replies) = (Vec::new(), 0);
    while let Some(position) = builder.losing.get(table.len()).cloned() {
        let mut lines: Vec<(Position, Option<Position>)> = Vec::new();
        for option in position.moves().map(|played| tidy(&position.after(played))) {
            if lines.iter().all(|(seen, _)| *seen != option) {
                let reply = builder.answer(&option);
                // With no reply, the table is closed only if the opponent has just lost.
                let closed = reply.is_some() || (task.is_misere() && option.count_moves() == 0);
                replies += 1;
                if !closed || replies > MAX_REPLIES {
                    return None;
                }
                lines.push((option, reply));
            }
        }
        table.push((position, lines));
    }
    table.sort_by_cached_key(|(position, _)| {
        (
            family(task, position).is_some(),
            position.count_moves() == 0,
            Reverse(position.tokens()),
            Reverse(position.count_moves()),
        )
    });
    let numbers: BTreeMap<_, _> = (1..)
        .zip(&table)
        .map(|(number, (position, _))| (key(position), number))
        .collect();
    let write = |position: &Position| task.shorthand.write(position);
    let entry = |(position, lines): &(Position, Vec<(Position, Option<Position>)>)| Entry {
        position: write(position),
        family: family(task, position),
        is_over: position.count_moves() == 0,
        lines: (lines.iter())
            .map(|(option, reply)| {
                (
                    write(option),
                    reply
                        .as_ref()
                        .map(|reply| (write(reply), numbers[&key(reply)])),
                )
            })
            .collect(),
    };
    let is_plain =
        |game: &&Game| game.dimensions() == Some(1) && (1..=40).all(|n| game.count_moves(&[n]) > 0);
    let strategy = Strategy {
        entries: table.iter().map(entry).collect(),
        replies,
        short: replies <= SHORT,
        normal_fails: normal_fails(task),
        loose: !task.envelope.games().iter().all(is_plain),
        alone: alone(task),
        losers: losers(task),
        numbers: numbers.clone(),
    };
    let loses = move |position: &Position| numbers.contains_key(&key(position));
    Some(Proof {
        argument: Argument::Strategy(strategy),
        loses: Some(Box::new(loses)),
        exact: false,
    })
}

pub(super) fn search<'a>(task: &'a Task<'a>) -> Proof<'a> {
    let heap = subtraction_heap(task.envelope);
    let period =
        heap.and_then(|(heap, _)| task.judge.period(&heap.game, task.convention, heap.part[0]));
    Proof::by_the_checker(Argument::Search {
        period,
        losers: losers(task),
    })
}

/// The losing positions among all that play reaches from one component of a rule file.
#[derive(Serialize)]
pub(crate) struct Losers {
    reached: usize,
    count: usize,
    /// The smallest.
    listed: Vec<PositionText>,
    /// In normal play, a move can leave nothing at all, which loses too.
    empties: bool,
    /// Every number from the smallest that play reaches to the largest, where that reads better.
    description: Option<Description>,
}

/// `parts` rise, and `labels` says which of them lose. A stretch is named by its ends only if all
/// the numbers in it were judged, and so were the two beside it.
fn every_number(task: &Task, game: &Game, parts: &[Part], labels: &[bool]) -> Option<Description> {
    let (&[first], &[last]) = (&parts.first()?[..], &parts.last()?[..]) else {
        return None;
    };
    if last - first + 1 == parts.len() as u64 {
        return (first < last).then(|| describe(first, labels));
    }
    let stretches = labels.chunk_by(|a, b| a == b).filter(|run| run[0]);
    if stretches.count() > MAX_STRETCHES || last - first > MAX_SPAN {
        return None;
    }
    let span: Vec<Part> = (first..=last).map(|n| Part::from_slice(&[n])).collect();
    game.reached(&span, MAX_SURVEYED)?;
    let description = describe(first, &verdicts(task, game, &span)?);
    (description.listing.runs.len() <= MAX_STRETCHES).then_some(description)
}

fn verdicts(task: &Task, game: &Game, parts: &[Part]) -> Option<Vec<bool>> {
    let loses = |part: &Part| task.loses(&Position::lone(game, part));
    parts.iter().map(loses).collect()
}

fn losers(task: &Task) -> Option<Losers> {
    let Component { game, part, .. } = task.position.single_component()?;
    let is_suited = game.rule_file().is_some() && !game.splits() && task.candidates.is_empty();
    let mut parts = is_suited.then(|| game.reached(std::slice::from_ref(part), MAX_SURVEYED))??;
    parts.sort();
    let labels = verdicts(task, game, &parts)?;
    let losing = || parts.iter().zip(&labels).filter(|(_, loses)| **loses);
    let write = |(part, _): (&Part, _)| task.shorthand.write(&Position::lone(game, part));
    let can_vanish = |part: &Part| {
        game.actions(part)
            .any(|action| game.play(part, action).is_empty())
    };
    Some(Losers {
        reached: parts.len(),
        count: losing().count(),
        listed: losing().take(MAX_LOSERS).map(write).collect(),
        empties: !task.is_misere() && parts.iter().any(can_vanish),
        description: every_number(task, game, &parts, &labels),
    })
}
