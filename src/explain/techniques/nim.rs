//! Bouton's theorem: heaps lose when their Nim sum is zero.
//!
//! Example: `nim 3 5 7` is moyen.
//! Example: `nim 3 4 5` is moyen, with the trail `twins`.

use crate::explain::nim_sum::NimSum;
use crate::explain::prelude::*;

pub(super) const TECHNIQUE: Technique = Technique {
    for_every_n,
    ..Technique::new("nim", prove)
};

fn prove<'a>(task: &'a Task<'a>) -> Option<Proof<'a>> {
    let losing =
        (!task.is_misere()).then(|| Losing::by_theorem(task.verified, Theorem::Bouton))??;
    Some(Proof {
        lessons: &["nim"],
        idea: Idea::explaining(Notion::NimSum),
        beliefs: vec![Belief::balance(), Belief::twins()],
        shows_xor: true,
        ..Proof::new(Level::Moyen, &NimSum::of_heaps(task)?, losing)
    })
}

/// The heap of n must cancel the rest.
fn for_every_n(series: &Series) -> Option<Reason> {
    let (game, others) = series.heap_and_others()?;
    let target = others.unwrap_or(0);
    let components = series.largest.components();
    let are_heaps = components.iter().all(|c| c.game.has(Theorem::Bouton));
    let heaps = are_heaps.then_some(components.len());
    let facts = json!({ "target": target, "heaps": heaps });
    (game.has(Theorem::Bouton) && !series.convention.is_misere()).then(|| Reason {
        lessons: match heaps {
            Some(0 | 1) => &[],
            Some(2) => &["symetrie"],
            Some(_) => &["nim"],
            None => &["nim", "grundy"],
        },
        ..Reason::new("bouton", facts, move |n| n == target)
    })
}
