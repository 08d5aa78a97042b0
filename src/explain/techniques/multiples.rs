//! One heap, from which a move takes 1 to m − 1: complete each move to m.
//!
//! Example: `subtraction:1,2,3 20` misere is facile.
//! Example: `subtraction:1,2,3 21` misere is facile, with the trail `like_normal`.

use crate::check::Law;
use crate::explain::heaps::{heap_size, subtraction_heap};
use crate::explain::prelude::*;

pub(super) const TECHNIQUE: Technique = Technique::new("multiples", prove);

#[derive(Clone, Serialize)]
struct Multiples {
    modulus: u64,
    /// What the losing heaps leave when divided by the modulus.
    residue: u64,
    heap: u64,
}

impl Law for Multiples {
    fn loses(&self, heap: u64) -> bool {
        heap % self.modulus == self.residue
    }
}

fn prove<'a>(task: &'a Task<'a>) -> Option<Proof<'a>> {
    let (component, largest) = subtraction_heap(task.largest)?;
    if component.game.parameters().len() as u64 != largest {
        return None;
    }
    let found = Multiples {
        modulus: largest + 1,
        residue: u64::from(task.is_misere()),
        heap: heap_size(task.position),
    };
    let (losing, law) = Losing::by_law(task.verified, found)?;
    Some(Proof::new(Level::Facile, &law, losing))
}
