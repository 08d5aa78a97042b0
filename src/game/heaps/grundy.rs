//! Grundy's game: split a heap into two unequal heaps.

use super::heaps;
use crate::game::{Action, FastPath, HeapRule, Method, Parts, Rules, Run, Shape};

pub(in crate::game) struct Grundy;

impl Rules for Grundy {
    fn name(&self) -> String {
        "grundy".into()
    }

    fn family(&self) -> &'static str {
        "grundy"
    }

    fn shape(&self) -> Shape {
        Shape::SplitHeap
    }

    fn runs(&self, part: &[u64]) -> Vec<Run> {
        vec![Run::new(1..=part[0].saturating_sub(1) / 2, 0..=0)]
    }

    fn play(&self, part: &[u64], action: Action) -> Parts {
        heaps([action.amount, part[0] - action.amount])
    }

    fn splits(&self) -> bool {
        true
    }

    fn fast(&self) -> Option<&dyn FastPath> {
        Some(self)
    }
}

impl FastPath for Grundy {
    fn method(&self) -> Method {
        Method::Heaps(HeapRule::UnequalSplit)
    }
}
