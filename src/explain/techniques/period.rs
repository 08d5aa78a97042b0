//! The labels of a subtraction game repeat, because a whole window of them does.
//!
//! Example: `subtraction:1,3,4 2026` misere is moyen.

use serde::Serialize;
use serde_json::json;

use crate::book::Level;
use crate::explain::every_n::{Reason, Series};
use crate::explain::heaps::{heap_size, subtraction_heap, window};
use crate::explain::ideas::Idea;
use crate::explain::labels::{Example, LONG_STRIP, examples, strip};
use crate::explain::mistakes::Belief;
use crate::explain::proof::{Proof, Technique};
use crate::explain::task::Task;
use crate::game::{Convention, Position, Theorem};

pub(super) const TECHNIQUE: Technique = Technique {
    for_every_n,
    ..Technique::new("period", prove)
};

#[derive(Serialize)]
struct Periodic {
    strip: Vec<bool>,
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

fn prove<'a>(task: &'a Task<'a>) -> Option<Proof<'a>> {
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
    let argument = Periodic {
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
    };
    let early_period = Belief::early_outcomes(&component.game, &labels);
    let loses = move |position: &Position| match heap_size(position) {
        heap if heap < start => labels[heap as usize],
        heap => residues.contains(&(heap % period)),
    };
    Some(Proof {
        lessons: &["periodes"],
        idea: Idea::studying(&component.game, task.is_misere()),
        beliefs: Vec::from_iter(early_period),
        ..Proof::exact(Level::Moyen, &argument, loses)
    })
}

/// n loses when its cell is `target`. Beside other components, or where a row splits, the cells are Grundy values.
fn for_every_n(series: &Series) -> Option<Reason> {
    let (game, others) = series.heap_and_others()?;
    let (judge, convention) = (series.judge, series.convention);
    let by_values = others.is_some() || game.splits();
    if game.has(Theorem::Bouton)
        || game.dimensions().is_none()
        || (by_values && convention.is_misere())
    {
        return None;
    }
    let period = judge.period(game, convention, LONG_STRIP)?;
    let cell = |n: u64| {
        if by_values {
            judge.value(game, &[n]).ok()
        } else {
            judge
                .wins(&Position::lone(game, &[n]), convention)
                .ok()
                .map(u64::from)
        }
    };
    let cells: Vec<u64> = (0..=period.proved_at).map(cell).collect::<Option<_>>()?;
    let (target, start) = (others.unwrap_or(0), period.preperiod);
    let losing = |range: std::ops::Range<u64>| range.filter(|&n| cells[n as usize] == target);
    let mut residues: Vec<u64> = losing(start..start + period.period)
        .map(|n| n % period.period)
        .collect();
    residues.sort_unstable();
    let early: Vec<u64> = losing(0..start).collect();
    let facts = json!({
        "period": period.period, "preperiod": start, "proved_at": period.proved_at, "window": window(game),
        "cells": cells, "by_values": by_values, "target": target, "early": early, "residues": residues,
    });
    let loses = move |n| {
        if n < start {
            early.contains(&n)
        } else {
            residues.contains(&(n % period.period))
        }
    };
    Some(Reason {
        lessons: if by_values {
            &["nim", "grundy", "periodes"]
        } else {
            &["periodes"]
        },
        ..Reason::new("period", facts, loses)
    })
}
