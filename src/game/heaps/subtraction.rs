//! Subtraction games: take a listed amount, or a square, from a heap.

use std::sync::Arc;

use super::{claims_of_a_heap, each_take, heaps, samples_of_a_heap, take};
use crate::game::notation::{join, read_amounts};
use crate::game::{
    Action, Claims, FastPath, Form, HeapRule, Method, NamedMove, Part, Parts, Rules, Run, Samples,
    Scene, Size, Theorem,
};
use crate::message::{Message, grouped, message};

const MAX_AMOUNTS: usize = 1000;
/// Listing the squares below a heap must stay instant.
const MAX_SQUARES_HEAP: u64 = 1 << 24;

pub(in crate::game) fn new(option: Option<&str>) -> Result<Arc<dyn Rules>, Message> {
    match option {
        None => Err(message!("subtraction-needs-amounts")),
        Some("squares") => Ok(Arc::new(Squares)),
        Some(word) if word.starts_with(char::is_alphabetic) => {
            Err(message!("subtraction-unknown-word", word))
        }
        Some(list) => Ok(Arc::new(Subtraction(read_amounts(list, MAX_AMOUNTS)?))),
    }
}

fn takes(amounts: impl Iterator<Item = u64>, size: u64) -> Vec<Run> {
    amounts
        .take_while(|&amount| amount <= size)
        .map(|amount| Run::new(amount..=amount, 0..=0))
        .collect()
}

struct Subtraction(Vec<u64>);

impl Rules for Subtraction {
    fn name(&self) -> String {
        format!("subtraction:{}", join(&self.0, ","))
    }

    fn family(&self) -> &'static str {
        "subtraction"
    }

    fn parameters(&self) -> &[u64] {
        &self.0
    }

    fn shape(&self) -> &'static str {
        "heap"
    }

    fn runs(&self, part: &[u64]) -> Vec<Run> {
        takes(self.0.iter().copied(), part[0])
    }

    fn each_option(&self, part: &[u64], visit: &mut dyn FnMut(&[Part])) {
        each_take(part[0], self.0.iter().copied(), visit);
    }

    fn play(&self, part: &[u64], action: Action) -> Parts {
        heaps([part[0] - action.amount])
    }

    fn name_move(&self, _: &[u64], action: Action) -> NamedMove {
        take(action)
    }

    fn scene(&self, numbers: &[Size], _: Form) -> Scene {
        Scene::Stacks(numbers.into())
    }

    fn samples(&self) -> Samples {
        samples_of_a_heap(self)
    }

    fn claims(&self) -> Claims {
        let largest = self.0.last().copied().unwrap_or(1);
        claims_of_a_heap(vec![Theorem::Window { largest }])
    }

    fn ends_empty(&self, _: &[Size]) -> bool {
        self.0.contains(&1)
    }

    fn fast(&self) -> Option<&dyn FastPath> {
        Some(self)
    }
}

impl FastPath for Subtraction {
    fn method(&self) -> Method {
        Method::Heaps(HeapRule::Subtraction(self.0.clone()))
    }
}

fn squares() -> impl Iterator<Item = u64> {
    (1..).map(|root| root * root)
}

struct Squares;

impl Rules for Squares {
    fn name(&self) -> String {
        "subtraction:squares".into()
    }

    fn family(&self) -> &'static str {
        "squares"
    }

    fn shape(&self) -> &'static str {
        "heap"
    }

    fn part(&self, numbers: &[u64], form: Form) -> Result<Part, Message> {
        match numbers {
            &[size] if size > MAX_SQUARES_HEAP => {
                Err(message!("squares-limit", limit = grouped(MAX_SQUARES_HEAP)))
            }
            [_] if form == Form::List => Ok(numbers.into()),
            _ => Err(message!("squares-notation")),
        }
    }

    fn runs(&self, part: &[u64]) -> Vec<Run> {
        takes(squares(), part[0])
    }

    fn each_option(&self, part: &[u64], visit: &mut dyn FnMut(&[Part])) {
        each_take(part[0], squares(), visit);
    }

    fn play(&self, part: &[u64], action: Action) -> Parts {
        heaps([part[0] - action.amount])
    }

    fn name_move(&self, _: &[u64], action: Action) -> NamedMove {
        take(action)
    }

    fn scene(&self, numbers: &[Size], _: Form) -> Scene {
        Scene::Stacks(numbers.into())
    }

    fn samples(&self) -> Samples {
        samples_of_a_heap(self)
    }

    fn claims(&self) -> Claims {
        claims_of_a_heap(Vec::new())
    }

    fn ends_empty(&self, _: &[Size]) -> bool {
        true
    }

    fn fast(&self) -> Option<&dyn FastPath> {
        Some(self)
    }
}

impl FastPath for Squares {
    fn method(&self) -> Method {
        Method::Heaps(HeapRule::Squares)
    }
}
