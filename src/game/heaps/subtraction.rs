//! Subtraction games: take a listed amount, or a square, from a heap.

use std::sync::Arc;

use super::heaps;
use crate::game::limit::grouped;
use crate::game::notation::{join, read_amounts};
use crate::game::{Action, FastPath, HeapRule, Method, Part, Parts, Rules, Run, Shape, Theorem};

const MAX_AMOUNTS: usize = 1000;
/// Listing the squares below a heap must stay instant.
const MAX_SQUARES_HEAP: u64 = 1 << 24;

pub(in crate::game) fn new(option: Option<&str>) -> Result<Arc<dyn Rules>, String> {
    match option {
        None => Err("`subtraction` needs its amounts, as in `subtraction:1,3,4`".into()),
        Some("squares") => Ok(Arc::new(Squares)),
        Some(word) if word.starts_with(char::is_alphabetic) => Err(format!(
            "`{word}` is neither a list of amounts, as in `subtraction:1,3,4`, nor `squares`"
        )),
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

    fn shape(&self) -> Shape {
        Shape::Heap
    }

    fn runs(&self, part: &[u64]) -> Vec<Run> {
        takes(self.0.iter().copied(), part[0])
    }

    fn play(&self, part: &[u64], action: Action) -> Parts {
        heaps([part[0] - action.amount])
    }

    fn theorems(&self) -> Vec<Theorem> {
        let largest = self.0.last().copied().unwrap_or(1);
        vec![Theorem::Window { largest }]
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

struct Squares;

impl Rules for Squares {
    fn name(&self) -> String {
        "subtraction:squares".into()
    }

    fn family(&self) -> &'static str {
        "squares"
    }

    fn shape(&self) -> Shape {
        Shape::Heap
    }

    fn part(&self, numbers: &[u64], crossed: bool) -> Result<Part, String> {
        match numbers {
            &[size] if size > MAX_SQUARES_HEAP => Err(format!(
                "`subtraction:squares` has no known period; its limit is a heap of {}",
                grouped(MAX_SQUARES_HEAP)
            )),
            [_] if !crossed => Ok(numbers.into()),
            _ => Err("a heap is one number, as in `subtraction:squares 29`".into()),
        }
    }

    fn runs(&self, part: &[u64]) -> Vec<Run> {
        takes((1..).map(|root| root * root), part[0])
    }

    fn play(&self, part: &[u64], action: Action) -> Parts {
        heaps([part[0] - action.amount])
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
