//! Which positions lose, among all that play reaches in a rule file.

use serde::Serialize;

use super::description::{Description, describe};
use super::shorthand::PositionText;
use super::task::Task;
use crate::game::{Component, Game, Part, Position};

/// The most moves to go through for the losing positions, and the most of these to list.
const MAX_SURVEYED: u64 = 1_500_000;
const MAX_LOSERS: usize = 40;
/// Numbers that play skips are judged too, if that gives few stretches and they are not too many.
const MAX_STRETCHES: usize = 6;
const MAX_SPAN: u64 = 20_000;

/// The losing positions among all that play reaches from one component of a rule file.
#[derive(Serialize)]
pub(super) struct Losers {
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

pub(super) fn losers(task: &Task) -> Option<Losers> {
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
