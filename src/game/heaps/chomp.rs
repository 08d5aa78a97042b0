//! Chomp: eat a square with all that lies below and right of it. The first square is poisoned.

use smallvec::smallvec;

use crate::game::limit::grouped;
use crate::game::{Action, FastPath, MAX_COMPONENTS, Method, Part, Parts, Rules, Run, Shape};

pub(in crate::game) struct Chomp;

const MAX_SIDE: u64 = MAX_COMPONENTS as u64;

impl Rules for Chomp {
    fn name(&self) -> String {
        "chomp".into()
    }

    fn family(&self) -> &'static str {
        "chomp"
    }

    fn shape(&self) -> Shape {
        Shape::Bar
    }

    fn part(&self, numbers: &[u64], crossed: bool) -> Result<Part, String> {
        if numbers.iter().any(|&side| side > MAX_SIDE) {
            let side = grouped(MAX_SIDE);
            return Err(format!("a bar has a limit of {side} squares a side"));
        }
        let mut rows: Part = match (numbers, crossed) {
            (&[rows, columns], true) => smallvec![columns; rows as usize],
            (_, true) => return Err("a bar is rows × columns, as in `chomp 3x4`".into()),
            (_, false) => numbers.into(),
        };
        if !rows.is_sorted_by(|above, below| above >= below) {
            return Err("no row of a bar may be longer than the row above it".into());
        }
        rows.retain(|length| *length > 0);
        if rows.is_empty() {
            rows.push(0);
        }
        Ok(rows)
    }

    /// Turning the bar over its diagonal changes nothing.
    fn key(&self, part: &[u64]) -> Part {
        let height = |column| part.partition_point(|&length| length >= column) as u64;
        let turned: Part = (1..=part[0]).map(height).collect();
        // The form with fewer rows, which is the one that a reader takes in at a glance.
        if !turned.is_empty() && (turned.len(), part) < (part.len(), &turned) {
            turned
        } else {
            part.into()
        }
    }

    fn runs(&self, part: &[u64]) -> Vec<Run> {
        let run = |(row, &length)| Run::new(row..=row, if row == 1 { 2 } else { 1 }..=length);
        (1..).zip(part).map(run).collect()
    }

    fn play(&self, part: &[u64], Action { amount, place }: Action) -> Parts {
        let eaten = |(row, &length): (u64, &u64)| match row < amount {
            true => length,
            false => length.min(place - 1),
        };
        smallvec![(1..).zip(part).map(eaten).filter(|&n| n > 0).collect()]
    }

    /// The bars that fit inside this one, counted row by row from the bottom.
    fn reach(&self, part: &[u64]) -> u64 {
        let mut within = vec![1u64; part[0] as usize + 1];
        for &length in part.iter().rev() {
            let mut total = 0u64;
            for (width, count) in (0..).zip(&mut within) {
                if width <= length {
                    total = total.saturating_add(*count);
                }
                *count = total;
            }
        }
        within[part[0] as usize]
    }

    fn fast(&self) -> Option<&dyn FastPath> {
        Some(self)
    }
}

impl FastPath for Chomp {
    fn method(&self) -> Method {
        Method::Diagrams
    }
}
