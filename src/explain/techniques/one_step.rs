//! Two rows, or two columns, lose when their lengths differ by one: that step can always be made again.
//!
//! Example: `chomp 2x9` is moyen.
//! Example: `chomp 10,3` is moyen.

use crate::explain::prelude::*;

pub(super) const TECHNIQUE: Technique = Technique::new("one_step", prove);

fn prove<'a>(task: &'a Task<'a>) -> Option<Proof<'a>> {
    let is_a_step = task.lone()?.game.claims().has_one_step?;
    if task.is_misere() {
        return None;
    }
    let loses = move |position: &Position| is_a_step(&position.components()[0].part);
    Some(Proof {
        idea: Idea::explaining(Notion::Steps),
        ..Proof::new(Level::Moyen, &(), task.losing_family(loses)?)
    })
}
