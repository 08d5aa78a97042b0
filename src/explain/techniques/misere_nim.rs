//! Bouton's theorem in misère play, where only the end changes.
//!
//! Example: `nim 1 3 5 7` misere winner is moyen.
//! Large: `nim 1000000000000000 1 1` misere says `Celui qui en trouve un seul gagne`.

use crate::explain::nim_sum::NimSum;
use crate::explain::prelude::*;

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
    let losing =
        (task.is_misere()).then(|| Losing::by_theorem(task.verified, Theorem::Bouton))??;
    let sizes = || task.position.components().iter().map(|heap| heap.part[0]);
    let argument = MisereNim {
        sum: NimSum::of_heaps(task)?,
        large: sizes().filter(|&size| size > 1).count(),
        ones: sizes().filter(|&size| size == 1).count(),
    };
    Some(Proof {
        lessons: &["nim"],
        idea: Idea::explaining((argument.large > 1).then_some(Notion::NimSum)),
        beliefs: vec![Belief::balance()],
        ..Proof::new(Level::Moyen, &argument, losing)
    })
}
