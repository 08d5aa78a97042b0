//! Only the odd steps of a staircase count, as heaps of Nim.
//!
//! Example: `staircase 3,0,2,5` is moyen.

use crate::book::Level;
use crate::explain::mistakes::Belief;
use crate::explain::nim_sum::NimSum;
use crate::explain::proof::{Proof, Technique};
use crate::explain::task::Task;
use crate::game::{Position, Theorem};

pub(super) const TECHNIQUE: Technique = Technique::new("staircase", prove);

fn odd_steps(position: &Position) -> impl Iterator<Item = (usize, u64)> {
    (1..)
        .zip(position.components()[0].part.iter().copied())
        .step_by(2)
}

fn prove<'a>(task: &'a Task<'a>) -> Option<Proof<'a>> {
    let component = task.envelope.single_component()?;
    (component.game.has(Theorem::OddSteps) && !task.is_misere()).then(|| {
        let terms =
            odd_steps(task.position).map(|(step, coins)| (step, component.game.shape(), coins));
        let mut sum = NimSum::new(terms.collect(), None);
        for first in task.verified.moves().iter().filter(|first| first.winning) {
            // A move from step 2k − 1 or 2k changes the k-th odd step.
            let step = task.position.name_move(first.played).value("step");
            if let Some(term) = step.and_then(|step| sum.terms.get_mut((step as usize - 1) / 2)) {
                term.moves += 1;
            }
        }
        let loses =
            |position: &Position| odd_steps(position).fold(0, |sum, (_, coins)| sum ^ coins) == 0;
        Proof {
            lessons: &["nim"],
            beliefs: Vec::from_iter(Belief::as_nim(task, true)),
            shows_xor: true,
            ..Proof::exact(Level::Moyen, &sum, loses)
        }
    })
}
