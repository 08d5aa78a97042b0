//! Only the odd steps of a staircase count, as heaps of Nim.
//!
//! Example: `staircase 3,0,2,5` is moyen.
//! Large: `staircase 1000000000000000,5,7` says `marches impaires`.

use crate::explain::nim_sum::NimSum;
use crate::explain::prelude::*;

pub(super) const TECHNIQUE: Technique = Technique::new("staircase", prove);

fn prove<'a>(task: &'a Task<'a>) -> Option<Proof<'a>> {
    let shape = task.lone()?.game.shape();
    let losing = Losing::by_theorem(task.verified, Theorem::OddSteps)?;
    let odd_steps = (1..).zip(&task.position.components()[0].part).step_by(2);
    let terms = odd_steps.map(|(step, &coins)| (step, shape, coins));
    let mut sum = NimSum::new(task.judge, task.position, terms.collect())?;
    for first in task.verified.winning_moves() {
        // A move from step 2k − 1 or 2k changes the k-th odd step.
        let step = task.position.name_move(first.played).value("step");
        if let Some(term) = step.and_then(|step| sum.terms.get_mut((step as usize - 1) / 2)) {
            term.moves += 1;
        }
    }
    Some(Proof {
        lessons: &["nim"],
        idea: Idea::explaining(Notion::NimSum),
        beliefs: Vec::from_iter(Belief::as_nim(task, true)),
        shows_xor: true,
        ..Proof::new(Level::Moyen, &sum, losing)
    })
}
