//! Pairs: take a listed amount from heap A, from heap B, or the same from both.

use std::ops::RangeInclusive;
use std::sync::Arc;

use smallvec::smallvec;

use super::{from_the_top, lists};
use crate::game::notation::{join, read_amounts};
use crate::game::{
    Action, Axes, Claims, FastPath, Form, Method, MoveKind, NamedMove, Overview, Part, Parts,
    Rules, Run, Samples, Scene, Size, Theorem, Touch,
};
use crate::message::{Message, message};

const DEFAULT_AMOUNTS: [u64; 3] = [1, 2, 3];
const MAX_AMOUNTS: usize = 100;

pub(in crate::game) fn new(option: Option<&str>) -> Result<Arc<dyn Rules>, Message> {
    Ok(Arc::new(Pairs(match option {
        None => DEFAULT_AMOUNTS.into(),
        Some(list) => read_amounts(list, MAX_AMOUNTS)?,
    })))
}

pub(super) fn pair(game: &dyn Rules, numbers: &[u64], form: Form) -> Result<Part, Message> {
    match numbers {
        [_, _] if form == Form::List => Ok(numbers.into()),
        _ => Err(message!("pair-notation", game = game.name())),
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

const TAKE_A: MoveKind = MoveKind {
    name: "take_a",
    label: "A−{amount}",
};
const TAKE_B: MoveKind = MoveKind {
    name: "take_b",
    label: "B−{amount}",
};
const TAKE_BOTH: MoveKind = MoveKind {
    name: "take_both",
    label: "A−{amount} et B−{amount}",
};

pub(super) fn name_move(Action { amount, place }: Action) -> NamedMove {
    let named = match place {
        0 => from_the_top(TAKE_A, 0, amount),
        1 => from_the_top(TAKE_B, 1, amount),
        _ => from_the_top(TAKE_BOTH, 0, amount).touching(Touch::Top {
            stack: 1,
            count: amount,
        }),
    };
    named.with("side", place)
}

pub(super) fn samples() -> Samples {
    Samples {
        pool: lists(2, 3..=9),
        dealt: 1..=2,
        openings: Vec::new(),
        others: lists(2, 0..=15),
        worked: vec![[2, 2].into(), [1, 1].into()],
        overview: Overview::Pairs(0..=13, |a, b| [a, b].into()),
    }
}

pub(super) fn claims(theorems: Vec<Theorem>) -> Claims {
    Claims {
        axes: Some(Axes::TwoSizes),
        symmetry: Some(|pair| [pair[1], pair[0]].into()),
        theorems,
        ..Claims::default()
    }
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

    fn shape(&self) -> &'static str {
        "pair"
    }

    fn part(&self, numbers: &[u64], form: Form) -> Result<Part, Message> {
        pair(self, numbers, form)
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

    fn name_move(&self, _: &[u64], action: Action) -> NamedMove {
        name_move(action)
    }

    fn scene(&self, numbers: &[Size], _: Form) -> Scene {
        Scene::Stacks(numbers.into())
    }

    fn samples(&self) -> Samples {
        samples()
    }

    fn claims(&self) -> Claims {
        claims(Vec::new())
    }

    fn ends_empty(&self, _: &[Size]) -> bool {
        self.0.contains(&1)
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
