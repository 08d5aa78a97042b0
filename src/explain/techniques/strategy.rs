//! Where no theory is short: a closed set of losing positions, with the reply to every move.
//!
//! Example: `chomp 3x4` is difficile.
//! Example: `kayles 1 11` misere is expert.
//! Example: `dawson 7` misere is moyen, with the trail `misere_mirror`.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::Serialize;

use crate::book::Level;
use crate::explain::description::{Description, describe};
use crate::explain::losers::{Losers, losers};
use crate::explain::proof::{Proof, Technique};
use crate::explain::shorthand::{PositionText, is_wide};
use crate::explain::task::{MAX_LINES, Task, live};
use crate::game::{Component, Convention, Game, Position, PositionKey};

pub(super) const TECHNIQUE: Technique = Technique::new("strategy", prove);

/// The most replies in a printed table, and in one that counts as short.
const MAX_REPLIES: usize = 400;
const SHORT: usize = 8;

#[derive(Serialize)]
struct Strategy {
    entries: Vec<Entry>,
    replies: usize,
    /// Some position is found in the table only after a symmetry, or with its dead parts left out.
    loose: bool,
    /// In a game of rows or heaps that split: which of them lose alone.
    alone: Option<Description>,
    losers: Option<Losers>,
    /// The first game is a rule file, whose numbers are all that names a position.
    in_a_rule_file: bool,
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

/// Misère play, where the answer of normal play would be wrong.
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

fn prove<'a>(task: &'a Task<'a>) -> Option<Proof<'a>> {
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
        loose: !task.envelope.games().iter().all(is_plain),
        alone: alone(task),
        losers: losers(task),
        in_a_rule_file: task.envelope.components()[0].game.rule_file().is_some(),
    };
    let (short, normal_fails) = (replies <= SHORT, normal_fails(task));
    let level = match (short, normal_fails) {
        (true, _) => Level::Moyen,
        (false, false) => Level::Difficile,
        (false, true) => Level::Expert,
    };
    let mut rows = numbers.clone();
    rows.retain(|_, number| {
        let entry = &strategy.entries[*number - 1];
        entry.family.is_none() && !entry.is_over
    });
    let loses = move |position: &Position| numbers.contains_key(&key(position));
    Some(Proof {
        traits: vec![
            ("short", short.into()),
            ("normal_fails", normal_fails.into()),
        ],
        row_of: Box::new(move |position| rows.get(&key(position)).copied()),
        exact: false,
        ..Proof::exact(level, &strategy, loses)
    })
}
