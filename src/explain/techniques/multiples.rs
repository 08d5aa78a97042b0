//! One heap, from which a move takes 1 to m − 1: complete each move to m.
//!
//! Example: `subtraction:1,2,3 20` misere is facile.
//! Example: `subtraction:1,2,3 21` misere is facile, with the trail `like_normal`.

use serde::Serialize;

use crate::book::Level;
use crate::explain::heaps::{heap_size, subtraction_heap};
use crate::explain::proof::{Proof, Technique};
use crate::explain::task::Task;

pub(super) const TECHNIQUE: Technique = Technique::new("multiples", prove);

#[derive(Serialize)]
struct Multiples {
    modulus: u64,
    /// What the losing heaps leave when divided by the modulus.
    residue: u64,
    heap: u64,
}

fn prove<'a>(task: &'a Task<'a>) -> Option<Proof<'a>> {
    let (component, largest) = subtraction_heap(task.envelope)?;
    if component.game.parameters().len() as u64 != largest {
        return None;
    }
    let (modulus, residue) = (largest + 1, u64::from(task.is_misere()));
    let argument = Multiples {
        modulus,
        residue,
        heap: heap_size(task.position),
    };
    Some(Proof::exact(Level::Facile, &argument, move |position| {
        heap_size(position) % modulus == residue
    }))
}
