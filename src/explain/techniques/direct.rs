//! The game ends at the first move or at its reply.
//!
//! Example: `nim 9` is facile.

use crate::explain::prelude::*;
use crate::explain::task::live;

pub(super) const TECHNIQUE: Technique = Technique::new("direct", prove);

fn prove<'a>(task: &'a Task<'a>) -> Option<Proof<'a>> {
    let is_over = |position: &Position| live(position).next().is_none();
    let losing = (!task.is_misere()).then(|| task.losing_family(is_over))??;
    Some(Proof::new(Level::Facile, &(), losing))
}
