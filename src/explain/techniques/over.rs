//! There is no move at all.
//!
//! Example: `nim 0` misere is facile.

use crate::explain::prelude::*;

pub(super) const TECHNIQUE: Technique = Technique::new("over", prove);

fn prove<'a>(task: &'a Task<'a>) -> Option<Proof<'a>> {
    let is_over = task.position.count_moves() == 0 && task.candidates.is_empty();
    is_over.then(|| Proof::new(Level::Facile, &(), task.judged_losing()))
}
