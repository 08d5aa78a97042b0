//! Bouton's theorem in misère play, where only the end changes.
//!
//! Example: `nim 1 3 5 7` misere winner is moyen.

use serde::Serialize;

use crate::book::Level;
use crate::explain::mistakes::Belief;
use crate::explain::nim_sum::NimSum;
use crate::explain::proof::{Proof, Technique};
use crate::explain::task::Task;
use crate::game::{Position, Theorem};

pub(super) const TECHNIQUE: Technique = Technique::new("misere_nim", prove);

#[derive(Serialize)]
struct MisereNim {
    #[serde(flatten)]
    sum: NimSum,
    /// How many heaps have two tokens or more, and how many have just one.
    large: usize,
    ones: usize,
}

fn prove<'a>(task: &'a Task<'a>) -> Option<Proof<'a>> {
    if !task.envelope.single_game()?.has(Theorem::Bouton) || !task.is_misere() {
        return None;
    }
    let sizes = || task.position.components().iter().map(|heap| heap.part[0]);
    let argument = MisereNim {
        sum: NimSum::of_heaps(task),
        large: sizes().filter(|&size| size > 1).count(),
        ones: sizes().filter(|&size| size == 1).count(),
    };
    let loses =
        |position: &Position| position.xor_of_sizes() == u64::from(position.largest_number() <= 1);
    Some(Proof {
        lessons: &["nim"],
        beliefs: vec![Belief::balance()],
        ..Proof::exact(Level::Moyen, &argument, loses)
    })
}
