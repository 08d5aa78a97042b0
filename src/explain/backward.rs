//! Labelling one component's positions from the end of the game, and the period of the labels.

use serde::Serialize;

use super::bounds::bounds;
use super::description::{Description, describe, describe_grid};
use super::listing::{FEW, Listing};
use super::shorthand::PositionText;
use super::simple::{heap_size, subtraction_heap};
use super::task::Task;
use super::{Argument, Proof};
use crate::check::Period;
use crate::game::{Axes, Convention, Game, Part, Position, Theorem};

const SHORT_STRIP: u64 = 30;
const SHORT_GRID: u64 = 64;
const LONG_STRIP: u64 = 400;
const LONG_SIDE: u64 = 24;

#[derive(Serialize)]
pub(crate) struct Backward {
    /// Whether each heap loses, from 0; or for a pair, one row for each size of A.
    pub strip: Vec<bool>,
    grid: Vec<Vec<bool>>,
    mark: Part,
    examples: Vec<Example>,
    pub long: bool,
    /// No move raises a number, so that the table is filled in order.
    pub shrinks: bool,
    /// What a rule file calls the two numbers.
    names: Vec<String>,
    description: Option<Description>,
    /// In a subtraction game, the amounts that fit in the table, which is then a sieve.
    amounts: Vec<u64>,
    /// What each of the first two losing heaps strikes out of that sieve.
    struck: Vec<Listing>,
    /// The period that the strip proves, if it is long enough.
    period: Option<Period>,
    /// In a grid, the first cells that lose, and the name of their pattern.
    losers: Vec<PositionText>,
    grid_pattern: Option<&'static str>,
}

/// One label worked out from those of its options.
#[derive(Serialize)]
pub(crate) struct Example {
    position: PositionText,
    loses: bool,
    /// All the options of a losing position; one losing option of a winning one.
    options: Vec<PositionText>,
}

fn strip(task: &Task, game: &Game, largest: u64) -> Option<Vec<bool>> {
    (0..=largest)
        .map(|heap| task.loses(&Position::lone(game, &[heap])))
        .collect()
}

/// The first winning and the first losing position that have a few options, in the order met.
fn examples(task: &Task, positions: impl Iterator<Item = Position>) -> Vec<Example> {
    let mut found: Vec<Example> = Vec::new();
    for position in positions.filter(|position| (2..=9).contains(&position.count_moves())) {
        let loses = task.loses(&position) == Some(true);
        if found.iter().all(|example| example.loses != loses) {
            let mut options: Vec<Position> = position
                .moves()
                .map(|played| position.after(played))
                .collect();
            options.dedup();
            options.retain(|option| loses || task.loses(option) == Some(true));
            options.truncate(if loses { 9 } else { 1 });
            let options = options
                .iter()
                .map(|option| task.shorthand.write(option))
                .collect();
            found.push(Example {
                position: task.shorthand.write(&position),
                loses,
                options,
            });
        }
    }
    found
}

fn label<'a>(task: &'a Task<'a>, long: bool) -> Option<Proof<'a>> {
    let component = task
        .envelope
        .single_component()
        .filter(|c| !c.game.splits())?;
    let game = &component.game;
    let (axes, last, shrinks) = match game.rule_file() {
        None => (game.claims().axes, component.part.clone(), true),
        Some(_) => {
            let starts = task
                .candidates
                .iter()
                .map(|(_, own)| own)
                .chain([task.position]);
            let starts: Vec<Part> = starts.flat_map(|own| own.parts_in(game)).collect();
            let table = bounds(
                game,
                &starts,
                if game.coordinates()? == 1 {
                    LONG_STRIP
                } else {
                    LONG_SIDE
                },
                false,
            )?;
            (
                Some(if table.last.len() == 1 {
                    Axes::Size
                } else {
                    Axes::TwoSizes
                }),
                table.last,
                table.shrinks,
            )
        }
    };
    let (strip, grid, examples) = match (axes, &last[..]) {
        (Some(Axes::Size), &[heap]) if heap <= if long { LONG_STRIP } else { SHORT_STRIP } => {
            let heaps = (0..=heap).map(|heap| Position::lone(game, &[heap]));
            (strip(task, game, heap)?, Vec::new(), examples(task, heaps))
        }
        (Some(Axes::TwoSizes), &[a, b])
            if a.max(b) <= LONG_SIDE && (long || (a + 1) * (b + 1) <= SHORT_GRID) =>
        {
            let row = |a| (0..=b).map(move |b| Position::lone(game, &[a, b]));
            let grid = (0..=a).map(|a| row(a).map(|pair| task.loses(&pair)).collect());
            (
                Vec::new(),
                grid.collect::<Option<_>>()?,
                examples(task, (0..=a).flat_map(row)),
            )
        }
        _ => return None,
    };
    let mark = task.position.components()[0].part.clone();
    let cells = (0..).zip(&grid).flat_map(|(a, row): (u64, &Vec<bool>)| {
        (0..).zip(row).map(move |(b, &loses)| (a, b, loses))
    });
    let losers = cells
        .filter(|own| own.2)
        .map(|(a, b, _)| task.shorthand.write(&Position::lone(game, &[a, b])));
    let is_a_sieve = game.shape() == "heap" && !game.has(Theorem::Bouton);
    let actions = game.actions(&last).filter(|_| is_a_sieve);
    let amounts: Vec<u64> = actions.map(|action| action.amount).collect();
    let struck_by = |(heap, _): (u64, _)| {
        let heaps = amounts.iter().map(|amount| heap + amount);
        Listing::new(&Vec::from_iter(heaps.filter(|&n| n <= last[0])), FEW)
    };
    let losing_heaps = (0..).zip(&strip).filter(|(_, loses)| **loses);
    let argument = Argument::Backward(Backward {
        description: (!strip.is_empty()).then(|| describe(0, &strip)),
        struck: losing_heaps.take(2).map(struck_by).collect(),
        amounts,
        period: is_a_sieve
            .then(|| task.judge.period(game, task.convention, last[0]))
            .flatten(),
        losers: losers.collect(),
        grid_pattern: describe_grid(&grid),
        strip,
        grid,
        mark,
        examples,
        long,
        shrinks,
        names: game.number_names().into(),
    });
    Some(Proof::by_the_checker(argument))
}

pub(super) fn short<'a>(task: &'a Task<'a>) -> Option<Proof<'a>> {
    label(task, false)
}

pub(super) fn long<'a>(task: &'a Task<'a>) -> Option<Proof<'a>> {
    label(task, true)
}

/// The labels of a subtraction game repeat, because a whole window of them does.
#[derive(Serialize)]
pub(crate) struct Periodic {
    pub strip: Vec<bool>,
    examples: Vec<Example>,
    /// The largest amount: a label depends on this many labels before it.
    window: u64,
    start: u64,
    period: u64,
    /// What the losing heaps from `start` on leave when divided by the period.
    residues: Vec<u64>,
    heap: u64,
    /// In misère play: each heap has the label that the one before has in normal play.
    is_shifted: bool,
}

pub(super) fn periodic<'a>(task: &'a Task<'a>) -> Option<Proof<'a>> {
    let (component, window) = subtraction_heap(task.envelope)?;
    let smallest = task
        .candidates
        .first()
        .map_or(task.position, |(_, position)| position);
    let mut labels = strip(task, &component.game, component.part[0].min(LONG_STRIP))?;
    let windows: Vec<&[bool]> = labels.windows(usize::try_from(window).ok()?).collect();
    let repeat = |again: usize| {
        Some((
            windows[..again].iter().position(|w| *w == windows[again])?,
            again,
        ))
    };
    let (start, again) = (1..windows.len()).find_map(repeat)?;
    let (start, period) = (start as u64, (again - start) as u64);
    if heap_size(smallest) < start + window {
        return None;
    }
    labels.truncate(again + window as usize);
    let losing = (start..start + period).filter(|&heap| labels[heap as usize]);
    let mut residues: Vec<u64> = losing.map(|heap| heap % period).collect();
    residues.sort_unstable();
    let heaps = (0..labels.len() as u64).map(|heap| Position::lone(&component.game, &[heap]));
    let wins_normally = |heap| {
        task.judge.wins(
            &Position::lone(&component.game, &[heap]),
            Convention::Normal,
        )
    };
    let argument = Argument::Period(Periodic {
        is_shifted: task.is_misere()
            && (0..)
                .zip(&labels[1..])
                .all(|(heap, loses)| wins_normally(heap) == Ok(!loses)),
        strip: labels.clone(),
        examples: examples(task, heaps),
        window,
        start,
        period,
        residues: residues.clone(),
        heap: heap_size(task.position),
    });
    Some(Proof::exact(argument, move |position| {
        match heap_size(position) {
            heap if heap < start => labels[heap as usize],
            heap => residues.contains(&(heap % period)),
        }
    }))
}
