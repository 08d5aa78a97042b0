//! What a proof shows of one game's Grundy values: its table, and one cell worked out.

use std::sync::Arc;

use serde::Serialize;

use super::bounds::bounds;
use super::shorthand::{PositionText, Shorthand, indices};
use super::task::Task;
use crate::check::{Checked, Judge, Period, formula_of};
use crate::game::certificate::Table;
use crate::game::{Axes, Component, Convention, Game, Part, Picture, Position, Theorem};

const MAX_LINE: u64 = 400;
const MAX_SIDE: u64 = 24;
const MAX_SHAPES: u64 = 70;
const MAX_OPTIONS: u64 = 12;

#[derive(Serialize)]
pub(crate) struct GameValues {
    pub game: Game,
    family: &'static str,
    pub shape: &'static str,
    pub splits: bool,
    most_pieces: usize,
    /// A theorem gives the values with no table. The game's template words it, unless a heap `is_its_size`.
    formula: bool,
    is_its_size: bool,
    /// It is shown under a picture. On a chessboard, rows are numbered `upward`.
    is_pictured: bool,
    upward: bool,
    /// None when the table is too large to print.
    pub table: Option<Arc<Table>>,
    /// In place of a table: every component that play can reach, with its value.
    shapes: Vec<(PositionText, u64)>,
    /// The cells in play.
    marks: Vec<Part>,
    worked: Option<Worked>,
    /// What the game claims, and the page may therefore say.
    shrinks: bool,
    symmetric: bool,
    two_sizes: bool,
    /// What a rule file calls its numbers.
    names: Vec<String>,
    pub period: Option<Checked<Period>>,
    /// The largest amount, or the last place of the code, when a period is used.
    span: u64,
    by_window: bool,
    /// Each component in play, with its number.
    components: Vec<(usize, Valued)>,
}

#[derive(Clone, Serialize)]
pub(crate) struct Valued {
    position: PositionText,
    /// The cell of the table that a period sends it back to.
    like: Option<u64>,
    value: u64,
}

#[derive(Serialize)]
pub(crate) struct Worked {
    position: PositionText,
    /// What each different move leaves, with the value of each piece and their XOR.
    options: Vec<(PositionText, Vec<u64>, u64)>,
    value: u64,
}

pub(super) fn valued(
    judge: &Judge,
    component: &Component,
    period: Option<Checked<Period>>,
) -> Option<Valued> {
    let Component { game, part, .. } = component;
    let past_the_table = period.filter(|period| part[0] > period.proved_at);
    Some(Valued {
        position: Shorthand::bracketed(game).write(&Position::lone(game, part)),
        like: past_the_table.map(|p| p.preperiod + (part[0] - p.preperiod) % p.period),
        value: judge.value(game, part).ok()?,
    })
}

pub(super) fn work_out(judge: &Judge, start: &Position) -> Option<Worked> {
    let notation = Shorthand::bracketed(&start.components()[0].game);
    let (mut seen, mut options) = (Vec::new(), Vec::new());
    for (_, option) in start.options() {
        let mut parts: Vec<Part> = option.components().iter().map(|c| c.part.clone()).collect();
        parts.sort();
        if !seen.contains(&parts) {
            let values = judge.values(&option).ok()?;
            let total = crate::game::certificate::xor(&values);
            options.push((notation.write(&option), values, total));
            seen.push(parts);
        }
    }
    Some(Worked {
        position: notation.write(start),
        options,
        value: judge.values(start).ok()?[0],
    })
}

/// A small cell with a few options, inside the table if there is one.
fn example(game: &Game, starts: &[Part], largest: u64) -> Option<Position> {
    let has_from = |least, part: &Part| (least..=MAX_OPTIONS).contains(&game.count_moves(part));
    let mut samples = game.samples().worked.iter();
    let smallest = || {
        let reached = game
            .rule_file()
            .and_then(|_| game.reached(starts, MAX_LINE.pow(2)))?;
        reached.into_iter().filter(|part| has_from(4, part)).min()
    };
    let in_play = starts.iter().filter(|part| has_from(1, part));
    let part = (samples
        .find(|part| part[0] <= largest && has_from(2, part))
        .cloned())
    .or_else(smallest)
    .or_else(|| in_play.max_by_key(|part| game.count_moves(part)).cloned())?;
    Some(Position::lone(game, &part))
}

pub(super) fn game_values(task: &Task, game: &Game) -> Option<GameValues> {
    let judge = task.judge;
    let starts = task.largest.parts_in(game);
    let largest = starts.iter().flat_map(|part| game.sizes(part)).max()?;
    let is_a_count = |part: &Part| judge.length_of(&Position::lone(game, part)).is_some();
    let formula = game.has(Theorem::Bouton)
        || formula_of(game).is_some()
        || (game.has(Theorem::RowsAndColumns) && starts.iter().all(is_a_count));
    let most = if game.table_axes() == Some(1) {
        MAX_LINE
    } else {
        MAX_SIDE
    };
    let in_play = [starts.clone(), task.position.parts_in(game)].concat();
    let closed = (game.rule_file()).and_then(|_| bounds(game, &in_play, most, true));
    let largest = closed.as_ref().map_or(largest, |table| table.last[0]);
    let is_closed = game.rule_file().is_none() || closed.is_some();
    let dimensions = game.table_axes().filter(|_| !formula && is_closed);
    // A table that is short anyway is simpler than a period.
    let period = (game.shrinking_axes() == Some(1) && !formula && largest > 40)
        .then(|| judge.period(game, Convention::Normal, largest))
        .flatten();
    let last = period.map_or(largest, |period| period.proved_at);
    let table = match (dimensions, last) {
        (Some(1), ..=MAX_LINE) | (Some(2), ..=MAX_SIDE) => Some(judge.table(game, last).ok()?),
        _ => None,
    };
    let alone = |part: &[u64]| Shorthand::bracketed(game).write(&Position::lone(game, part));
    let mut shapes = Vec::new();
    let reach = starts.iter().map(|part| game.most_reachable(part));
    if dimensions.is_none() && !formula && reach.fold(0, u64::saturating_add) <= MAX_SHAPES {
        let mut reached = game.reached(&starts, u64::MAX).unwrap_or_default();
        reached.sort_by_key(|part| (part.iter().sum::<u64>(), part.clone()));
        for part in reached {
            shapes.push((alone(&part), judge.value(game, &part).ok()?));
        }
    }
    let (mut components, mut marks) = (Vec::new(), Vec::new());
    let in_play = (1..).zip(task.position.components());
    for (number, component) in in_play.filter(|(_, c)| c.game == *game) {
        let valued = valued(judge, component, period)?;
        marks.push(match valued.like {
            Some(like) => Part::from_slice(&[like]),
            None => indices(game, &component.part),
        });
        components.push((number, valued));
    }
    let (span, by_window) = (game.claims().theorems.iter().copied())
        .find_map(|theorem| match theorem {
            Theorem::Window { largest } => Some((largest, true)),
            Theorem::GuySmith { last_place } => Some((last_place, false)),
            _ => None,
        })
        .unwrap_or_default();
    let worked = example(game, &starts, last).filter(|_| !formula);
    Some(GameValues {
        game: game.clone(),
        family: game.family(),
        shape: task.depiction.shape(game),
        splits: game.splits(),
        most_pieces: game.claims().most_pieces,
        shrinks: game.claims().shrinks
            || game.claims().axes.is_some()
            || closed.is_some_and(|table| table.shrinks),
        names: game.number_names().into(),
        symmetric: game.claims().symmetry.is_some(),
        two_sizes: game.claims().axes == Some(Axes::TwoSizes),
        formula,
        is_its_size: game.has(Theorem::Bouton),
        is_pictured: task.depiction.changed(game).is_some(),
        upward: task.depiction.changed(game) == Some(Picture::Board),
        table,
        shapes,
        marks,
        worked: worked.and_then(|cell| work_out(judge, &cell)),
        period,
        span,
        by_window,
        components,
    })
}
