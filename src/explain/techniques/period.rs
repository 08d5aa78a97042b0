//! The labels of a subtraction game repeat, because a whole window of them does.
//!
//! Example: `subtraction:1,3,4 2026` misere is moyen.

use crate::check::{Law, Period, Strip, TestedLaw};
use crate::explain::heaps::{heap_size, subtraction_heap, window};
use crate::explain::labels::{Example, LONG_STRIP, examples};
use crate::explain::prelude::*;

pub(super) const TECHNIQUE: Technique = Technique {
    for_every_n,
    ..Technique::new("period", prove)
};

/// The sizes that lose: some `early` ones, and then those with these `residues`.
#[derive(Clone, Serialize)]
struct Repeating {
    #[serde(flatten)]
    period: Checked<Period>,
    early: Vec<u64>,
    residues: Vec<u64>,
}

impl Repeating {
    /// `loses` knows each size up to the one that proves the period.
    fn new(period: Checked<Period>, loses: impl Fn(usize) -> bool) -> Self {
        let (start, length) = (period.preperiod, period.period);
        let losing = |sizes: std::ops::Range<u64>| sizes.filter(|&n| loses(n as usize));
        let mut residues: Vec<u64> = losing(start..start + length).map(|n| n % length).collect();
        residues.sort_unstable();
        Self {
            period,
            early: losing(0..start).collect(),
            residues,
        }
    }
}

impl Law for Repeating {
    fn loses(&self, size: u64) -> bool {
        if size < self.period.preperiod {
            self.early.contains(&size)
        } else {
            self.residues.contains(&(size % self.period.period))
        }
    }
}

#[derive(Serialize)]
struct Periodic {
    #[serde(flatten)]
    law: TestedLaw<Repeating>,
    strip: Checked<Strip>,
    examples: Vec<Example>,
    /// The largest amount: a label depends on this many labels before it.
    window: u64,
    heap: u64,
}

fn prove<'a>(task: &'a Task<'a>) -> Option<Proof<'a>> {
    let (Component { game, part, .. }, window) = subtraction_heap(task.largest)?;
    let smallest = (task.candidates.first()).map_or(task.position, |(_, position)| position);
    let period = (task.judge).period_of_labels(game, task.convention, part[0].min(LONG_STRIP))?;
    if heap_size(smallest) < period.preperiod + window {
        return None;
    }
    let strip = (task
        .judge
        .strip(game, task.convention, 0..=period.proved_at))
    .ok()?;
    let (losing, law) = Losing::by_law(task.verified, Repeating::new(period, |n| strip.loses[n]))?;
    let early_period = Belief::early_outcomes(game, &strip.loses);
    let heaps = (0..=period.proved_at).map(|heap| Position::lone(game, &[heap]));
    let argument = Periodic {
        law,
        strip,
        examples: examples(task, heaps),
        window,
        heap: heap_size(task.position),
    };
    Some(Proof {
        lessons: &["periodes"],
        idea: Idea::studying(game, task.is_misere()),
        beliefs: Vec::from_iter(early_period),
        ..Proof::new(Level::Moyen, &argument, losing)
    })
}

/// n loses when its cell is `target`. Beside other components, or where a row splits, the cells are Grundy values.
fn for_every_n(series: &Series) -> Option<Reason> {
    let (game, others) = series.heap_and_others()?;
    let (judge, convention) = (series.judge, series.convention);
    let by_values = others.is_some() || game.splits();
    if game.has(Theorem::Bouton)
        || game.shrinking_axes().is_none()
        || (by_values && convention.is_misere())
    {
        return None;
    }
    let period = judge.period(game, convention, LONG_STRIP)?;
    let cell = |n: u64| {
        if by_values {
            judge.value(game, &[n]).ok()
        } else {
            let wins = judge.wins(&Position::lone(game, &[n]), convention);
            wins.ok().map(u64::from)
        }
    };
    let cells: Vec<u64> = (0..=period.proved_at).map(cell).collect::<Option<_>>()?;
    let target = others.unwrap_or(0);
    let law = Repeating::new(period, |n| cells[n] == target);
    let facts = json!({
        "law": law, "window": window(game), "cells": cells, "by_values": by_values, "target": target,
    });
    Some(Reason {
        lessons: if by_values && window(game).is_none() {
            &["nim", "grundy", "periodes", "coupures"]
        } else if by_values {
            &["nim", "grundy", "periodes"]
        } else {
            &["periodes"]
        },
        ..Reason::new("period", facts, move |n| law.loses(n))
    })
}
