//! For each puzzle, the earlier ones whose corrigés have already said part of its own.

use super::puzzles::Pipeline;
use crate::explain::{Idea, Likeness, Notion};
use crate::generate::Drawn;
use crate::render::{EarlierPuzzles, Heading};

/// Every puzzle is proved before any is worded, so a larger book does without.
const MAX_PUZZLES: usize = 100;

/// Whether the corrigés of this book cite earlier ones.
pub(super) fn are_cited(pipeline: &Pipeline) -> bool {
    pipeline.solutions && (2..=MAX_PUZZLES).contains(&pipeline.book.puzzles.len())
}

/// By the index of the puzzle, as is each `idea`.
pub(super) fn of_each_puzzle<'a>(
    pipeline: &Pipeline,
    drawn: &[Drawn],
    idea: impl Fn(usize) -> Option<&'a Idea>,
) -> Vec<EarlierPuzzles> {
    if !are_cited(pipeline) {
        return Vec::new();
    }
    let (puzzles, order) = (&pipeline.book.puzzles, pipeline.book.in_order());
    let first = |index: usize, likeness| {
        let own = idea(index)?;
        let has_said_it = |&other: &usize| {
            puzzles[other].source.proof.is_shown()
                && idea(other).is_some_and(|idea| own.shares(idea, likeness))
        };
        let is_earlier = |&other: &usize| puzzles[other].number < puzzles[index].number;
        let other = order
            .iter()
            .copied()
            .take_while(is_earlier)
            .find(has_said_it)?;
        Some(Heading::drawn(&puzzles[other], &drawn[other].numbers))
    };
    let earlier = |index| EarlierPuzzles {
        technique: first(index, Likeness::Technique),
        game: first(index, Likeness::Game),
        steps: first(index, Likeness::Notion(Notion::Steps)),
        nim_sum: first(index, Likeness::Notion(Notion::NimSum)),
        tame: first(index, Likeness::Notion(Notion::Tame)),
        pairs: first(index, Likeness::Notion(Notion::Pairs)),
        shifted_up: first(index, Likeness::ShiftedUp),
        shifted_down: first(index, Likeness::ShiftedDown),
    };
    (0..puzzles.len()).map(earlier).collect()
}
