//! From a set of losing positions to the answer: the winning moves, and what punishes the rest.

use serde::{Serialize, Serializer};

use super::nim_sum::MAX_TERMS;
use super::proof::Proof;
use super::shorthand::{DescribedMove, Played, PositionText, Shorthand, is_wide};
use super::task::{MAX_LINES, Task, live, reply};
use super::value_tables::{Valued, valued};
use crate::check::Rejection;
use crate::game::certificate::xor;
use crate::game::{Component, Move, Picture, Position};
use crate::message::message;

#[derive(Serialize)]
pub(crate) struct Conclusion {
    pub start: PositionText,
    pub wins: bool,
    pub complete: bool,
    pub by_strategy: bool,
    /// A board is too large for its notation to stand in a sentence.
    pub wide: bool,
    /// On one board, a reply is given as a move, not by what it leaves.
    on_a_board: bool,
    needs_no_notation: bool,
    pub legal_moves: Option<u64>,
    /// One listed move may stand for several that a reader would tell apart. A page then gives no count of them.
    pub merged: Option<Merged>,
    /// The value of the hidden number.
    pub hidden: Option<u64>,
    /// The winning moves that the answer lists; a giant gets one.
    pub winning: Vec<Winner>,
    pub winning_count: usize,
    /// The winning move that the proof uses, when one is enough.
    pub opening: Option<Winner>,
    /// The other moves, or the other values of the hidden number; none when there are too many.
    pub refuted: Vec<Refuted>,
    /// Whether some of those listed have a reply, and whether some end the game.
    answered: bool,
    ended: bool,
    pub refuted_count: usize,
    /// Each of them comes with its Nim sum.
    shows_xor: bool,
}

/// What the moves that a rule file lists as one have in common.
#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Merged {
    /// They leave the same pieces, as a cut and its mirror image do. A file may well give only one of the two.
    Pieces,
    Position,
}

fn merged(position: &Position) -> Option<Merged> {
    let (mut repeats, mut splits) = (false, false);
    for component in live(position).filter(|c| c.game.rule_file().is_some()) {
        let mut written = 0;
        component.game.each_option(&component.part, &mut |left| {
            written += 1;
            splits |= left.len() > 1;
        });
        repeats |= written > component.count_moves();
    }
    (splits.then_some(Merged::Pieces)).or(repeats.then_some(Merged::Position))
}

#[derive(Clone, Serialize)]
pub(crate) struct Winner {
    #[serde(rename = "result", serialize_with = "result_of")]
    pub played: Played,
    /// The number of the component that it is played in.
    component: usize,
    /// Its words already say all that it leaves.
    is_its_result: bool,
    /// In normal play, it leaves components that are equal two by two.
    is_mirrored: bool,
    /// The line of the strategy table that it reaches.
    entry: Option<usize>,
    /// In a proof by XOR: what the move leaves of its component, and all the values after it.
    pieces: Vec<Valued>,
    values: Vec<u64>,
}

fn result_of<S: Serializer>(played: &Played, serializer: S) -> Result<S::Ok, S::Error> {
    played.result.serialize(serializer)
}

/// A position that wins for the player who receives it.
#[derive(Serialize)]
pub(crate) struct Refuted {
    #[serde(flatten)]
    pub origin: Origin,
    pub position: PositionText,
    pub xor: Option<u64>,
    /// What the winning answer leaves; none when the game is already over.
    pub reply: Option<PositionText>,
    /// That answer, on one board.
    answer: Option<DescribedMove>,
    /// The line of the strategy table that the answer reaches.
    pub entry: Option<usize>,
}

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Origin {
    Move(Box<DescribedMove>),
    HiddenValue(u64),
}

pub(super) fn disagreement(position: &Position) -> Rejection {
    Rejection::Wrong {
        field: "proof".into(),
        cause: message!("proof-disagrees", position),
    }
}

fn values_after(
    task: &Task,
    proof: &Proof,
    played: Move,
    result: &Position,
) -> Option<(Vec<Valued>, Vec<u64>)> {
    let Component { game, part, .. } = &task.position.components()[played.component];
    let &(_, period) = proof
        .valued_games
        .iter()
        .find(|(valued, _)| valued == game)?;
    let mut left = game.play(part, played.action);
    if left.iter().all(|piece| *piece == left[0]) {
        left.truncate(1);
    }
    let pieces = left
        .into_iter()
        .map(|part| valued(task.judge, &Component::new(game, part), period));
    let values = task
        .judge
        .values(result)
        .ok()
        .filter(|values| values.len() <= MAX_TERMS);
    Some((pieces.collect::<Option<_>>()?, values?))
}

/// Where the proof has a rule of its own, that rule must agree with the checker on every
/// position that the conclusion speaks of.
pub(super) fn conclude(task: &Task, proof: &Proof) -> Result<Conclusion, Rejection> {
    let covers = |position: &Position| proof.covers(task, position);
    let confirm = |position: &Position, losing: bool| {
        let agreed = (proof.loses.as_ref()).is_none_or(|loses| loses(position) == losing);
        agreed.then_some(()).ok_or_else(|| disagreement(position))
    };
    let entry = |position: &Position| (proof.row_of)(position);
    let winner = |played: Move, result: &Position| {
        let (pieces, values) = values_after(task, proof, played, result).unwrap_or_default();
        let is_unworded = task
            .position
            .name_move(played)
            .texts
            .iter()
            .any(|(name, _)| *name == "before");
        Winner {
            component: played.component + 1,
            is_its_result: (task.position.single_component()).is_some_and(
                |Component { game, .. }| {
                    is_unworded
                        || game.is_on_a_graph()
                        || (game.rule_file().is_none()
                            && task.depiction.changed(game) == Some(Picture::Track))
                },
            ),
            played: task.shorthand.played(task.position, played, result),
            is_mirrored: !task.is_misere() && result.count_moves() > 0 && result.is_mirrored(),
            entry: entry(result),
            pieces,
            values,
        }
    };
    let on_a_board = task.candidates.is_empty()
        && task
            .position
            .single_component()
            .is_some_and(|c| c.game.is_on_a_graph());
    let refute = |origin, shorthand: Shorthand, position: &Position, xor, checked: Option<Move>| {
        confirm(position, false)?;
        let checked = checked.map(|reply| position.after(reply));
        let reached = (checked.filter(|reached| proof.exact || covers(reached))).or_else(|| {
            reply(position, &covers).filter(|reached| task.loses(reached) == Some(true))
        });
        match &reached {
            Some(reached) => confirm(reached, true)?,
            None if position.count_moves() == 0 && task.is_misere() => {}
            None => return Err(disagreement(position)),
        }
        let leads_there = |reached: &Position| {
            position
                .moves()
                .find(|&played| position.after(played) == *reached)
        };
        let answer = reached
            .as_ref()
            .filter(|_| on_a_board)
            .and_then(leads_there);
        Ok(Refuted {
            origin,
            answer: answer.map(|played| shorthand.describe(position, played)),
            position: shorthand.write(position),
            xor,
            reply: reached.as_ref().map(|reached| shorthand.write(reached)),
            entry: reached.as_ref().and_then(entry),
        })
    };
    let shows_xor = proof.shows_xor;

    let wins = task.verified.wins();
    confirm(task.position, !wins)?;
    let (winning, losing): (Vec<_>, Vec<_>) = task
        .verified
        .moves()
        .iter()
        .partition(|first| first.winning);
    let mut opening = None;
    if task.needs_every_move() {
        winning
            .iter()
            .try_for_each(|first| confirm(&first.result, true))?;
    } else if wins && task.position.count_moves() > 0 {
        let mut results = task
            .openings()
            .into_iter()
            .map(|played| (played, task.position.after(played)));
        let found = results.find(|(_, result)| covers(result) && task.loses(result) == Some(true));
        let (played, result) = found.ok_or_else(|| disagreement(task.position))?;
        opening = Some(winner(played, &result));
    }

    let mut refuted = Vec::new();
    let mut refuted_count = 0;
    if !task.candidates.is_empty() {
        refuted_count = task.candidates.len() - 1;
        let listed = refuted_count <= MAX_LINES && task.envelope.count_moves() <= 10_000;
        for (value, position) in task.wrong_candidates() {
            confirm(position, false)?;
            if listed {
                let values = shows_xor.then(|| task.judge.values(position)).transpose()?;
                let xor = values.as_deref().map(xor);
                refuted.push(refute(
                    Origin::HiddenValue(*value),
                    task.shorthand.starting_at(position),
                    position,
                    xor,
                    None,
                )?);
            }
        }
    } else if task.needs_every_move() || (!wins && task.is_complete()) {
        refuted_count = losing.len();
        for first in losing.iter().filter(|_| refuted_count <= MAX_LINES) {
            let origin = Origin::Move(Box::new(
                task.shorthand.describe(task.position, first.played),
            ));
            let xor = first.xor.filter(|_| shows_xor);
            refuted.push(refute(
                origin,
                task.shorthand.after(first.played),
                &first.result,
                xor,
                first.reply,
            )?);
        }
    }

    let answer = task
        .candidates
        .iter()
        .find(|(_, position)| position == task.position);
    let listed = if winning.len() <= MAX_LINES {
        MAX_LINES
    } else {
        20
    };
    // The move that the proof uses comes first.
    let mut winning = winning;
    winning.sort_by_key(|first| {
        opening
            .as_ref()
            .is_some_and(|opening| opening.played.played != first.played)
    });
    Ok(Conclusion {
        start: task.shorthand.write(task.position),
        wins,
        complete: task.is_complete(),
        by_strategy: task.verified.is_by_strategy(),
        wide: is_wide(task.envelope),
        on_a_board,
        needs_no_notation: on_a_board && !proof.names_positions,
        legal_moves: task.verified.certificate().legal_first_moves,
        merged: merged(task.position),
        hidden: answer.map(|(value, _)| *value),
        winning: if task.is_complete() {
            winning
                .iter()
                .take(listed)
                .map(|first| winner(first.played, &first.result))
                .collect()
        } else {
            opening.iter().cloned().collect()
        },
        winning_count: winning.len(),
        opening,
        answered: refuted.iter().any(|line| line.reply.is_some()),
        ended: refuted.iter().any(|line| line.reply.is_none()),
        refuted,
        refuted_count,
        shows_xor,
    })
}
