//! Subtraction games: take a listed amount, or a square, from a heap.

use crate::game::common::heaps::{
    claims_of_a_heap, each_take, heaps, pictured, samples_of_a_heap, take,
};
use crate::game::entry::{Build, Entry, Implementation, impartial};
use crate::game::form::join;
use crate::game::lexer::read_amounts;
use crate::game::{
    Action, Appearance, Claims, FastPath, Form, HeapRule, Impartial, Method, NamedMove, Notation,
    Part, Parts, Picture, Pictured, Rules, Run, Samples, Size, Theorem,
};
use crate::message::{Message, grouped, message};

pub(super) const ENTRY: Entry = Entry {
    name: "subtraction",
    build: Build::WithOption(build),
    #[cfg(test)]
    small: ":([1-5](,[1-6]){0,2}|1,2,3|squares){heaps}",
};

const MAX_AMOUNTS: usize = 1000;
/// Listing the squares below a heap must stay instant.
const MAX_SQUARES_HEAP: u64 = 1 << 24;

fn build(option: Option<&str>) -> Result<Implementation, Message> {
    match option {
        None => Err(message!("subtraction-needs-amounts")),
        Some("squares") => Ok(impartial(Squares)),
        Some(word) if word.starts_with(char::is_alphabetic) => {
            Err(message!("subtraction-unknown-word", word))
        }
        Some(list) => Ok(impartial(Subtraction(read_amounts(list, MAX_AMOUNTS)?))),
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
    fn runs(&self, part: &[u64]) -> Vec<Run> {
        takes(self.0.iter().copied(), part[0])
    }

    fn play(&self, part: &[u64], action: Action) -> Parts {
        heaps([part[0] - action.amount])
    }

    fn each_option(&self, part: &[u64], visit: &mut dyn FnMut(&[Part])) {
        each_take(part[0], self.0.iter().copied(), visit);
    }
}

impl Notation for Subtraction {
    fn option(&self) -> Option<String> {
        Some(join(&self.0, ","))
    }

    fn parameters(&self) -> &[u64] {
        &self.0
    }

    fn takes_amounts(&self) -> bool {
        true
    }

    fn name_move(&self, _: &[u64], action: Action) -> NamedMove {
        take(action)
    }
}

impl Appearance for Subtraction {
    fn shape(&self) -> &'static str {
        "heap"
    }

    fn pictured(&self, picture: Picture, is_alone: bool) -> Option<Pictured> {
        pictured(picture, is_alone)
    }

    fn samples(&self) -> Samples {
        samples_of_a_heap(self)
    }

    fn ends_empty(&self, _: &[Size]) -> bool {
        self.0.contains(&1)
    }
}

impl Impartial for Subtraction {
    fn claims(&self) -> Claims {
        let largest = self.0.last().copied().unwrap_or(1);
        claims_of_a_heap(vec![Theorem::Window { largest }])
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
    fn runs(&self, part: &[u64]) -> Vec<Run> {
        takes(squares(), part[0])
    }

    fn play(&self, part: &[u64], action: Action) -> Parts {
        heaps([part[0] - action.amount])
    }

    fn each_option(&self, part: &[u64], visit: &mut dyn FnMut(&[Part])) {
        each_take(part[0], squares(), visit);
    }
}

impl Notation for Squares {
    fn option(&self) -> Option<String> {
        Some("squares".into())
    }

    fn read(&self, numbers: &[u64], _: Form) -> Result<Part, Message> {
        if numbers[0] > MAX_SQUARES_HEAP {
            return Err(message!("squares-limit", limit = grouped(MAX_SQUARES_HEAP)));
        }
        Ok(numbers.into())
    }

    fn name_move(&self, _: &[u64], action: Action) -> NamedMove {
        take(action)
    }
}

impl Appearance for Squares {
    fn worded_as(&self) -> Option<&'static str> {
        Some("squares")
    }

    fn shape(&self) -> &'static str {
        "heap"
    }

    fn pictured(&self, picture: Picture, is_alone: bool) -> Option<Pictured> {
        pictured(picture, is_alone)
    }

    fn samples(&self) -> Samples {
        samples_of_a_heap(self)
    }

    fn ends_empty(&self, _: &[Size]) -> bool {
        true
    }
}

impl Impartial for Squares {
    fn claims(&self) -> Claims {
        claims_of_a_heap(Vec::new())
    }
}

impl FastPath for Squares {
    fn method(&self) -> Method {
        Method::Heaps(HeapRule::Squares)
    }
}
