//! Pairs: take a listed amount from heap A, from heap B, or the same from both.

use std::ops::RangeInclusive;
use std::sync::Arc;

use smallvec::smallvec;

use crate::game::notation::{join, read_amounts};
use crate::game::{Action, FastPath, Method, Part, Parts, Rules, Run, Shape};

const DEFAULT_AMOUNTS: [u64; 3] = [1, 2, 3];
const MAX_AMOUNTS: usize = 100;

pub(in crate::game) fn new(option: Option<&str>) -> Result<Arc<dyn Rules>, String> {
    Ok(Arc::new(Pairs(match option {
        None => DEFAULT_AMOUNTS.into(),
        Some(list) => read_amounts(list, MAX_AMOUNTS)?,
    })))
}

pub(super) fn pair(game: &dyn Rules, numbers: &[u64], crossed: bool) -> Result<Part, String> {
    match numbers {
        [_, _] if !crossed => Ok(numbers.into()),
        _ => Err(format!(
            "a component of `{0}` is two heaps joined by a comma, as in `{0} 5,9`",
            game.name()
        )),
    }
}

pub(super) fn sorted(part: &[u64]) -> Part {
    smallvec![part[0].min(part[1]), part[0].max(part[1])]
}

/// Where `amount` can be taken: A is place 0, B is place 1, both is place 2.
pub(super) fn places(part: &[u64], amount: u64) -> Option<RangeInclusive<u64>> {
    match (amount <= part[0], amount <= part[1]) {
        (true, true) => Some(0..=2),
        (true, false) => Some(0..=0),
        (false, true) => Some(1..=1),
        (false, false) => None,
    }
}

pub(super) fn take(part: &[u64], Action { amount, place }: Action) -> Parts {
    let from_a = if place == 1 { 0 } else { amount };
    let from_b = if place == 0 { 0 } else { amount };
    smallvec![Part::from_buf([part[0] - from_a, part[1] - from_b])]
}

struct Pairs(Vec<u64>);

impl Rules for Pairs {
    fn name(&self) -> String {
        if self.0 == DEFAULT_AMOUNTS {
            "pairs".into()
        } else {
            format!("pairs:{}", join(&self.0, ","))
        }
    }

    fn family(&self) -> &'static str {
        "pairs"
    }

    fn parameters(&self) -> &[u64] {
        &self.0
    }

    fn shape(&self) -> Shape {
        Shape::Pair
    }

    fn part(&self, numbers: &[u64], crossed: bool) -> Result<Part, String> {
        pair(self, numbers, crossed)
    }

    fn is_empty(&self, _part: &[u64]) -> bool {
        false
    }

    fn key(&self, part: &[u64]) -> Part {
        sorted(part)
    }

    fn runs(&self, part: &[u64]) -> Vec<Run> {
        let run = |&amount: &u64| Some(Run::new(amount..=amount, places(part, amount)?));
        self.0.iter().map_while(run).collect()
    }

    fn play(&self, part: &[u64], action: Action) -> Parts {
        take(part, action)
    }

    fn fast(&self) -> Option<&dyn FastPath> {
        Some(self)
    }
}

impl FastPath for Pairs {
    fn method(&self) -> Method {
        Method::Diagonals(self.0.clone())
    }
}
