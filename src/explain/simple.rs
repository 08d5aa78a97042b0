//! The arguments that need no table: an immediate end, multiples, the mirror.

use serde::Serialize;

use super::task::{Task, live};
use super::{Argument, Proof};
use crate::book::Question;
use crate::game::{Component, Position, Shape, Theorem};

pub(super) fn over<'a>(task: &'a Task<'a>) -> Option<Proof<'a>> {
    let is_over = task.position.count_moves() == 0 && task.candidates.is_empty();
    is_over.then(|| Proof::exact(Argument::Over, |_| !task.is_misere()))
}

pub(super) fn direct<'a>(task: &'a Task<'a>) -> Option<Proof<'a>> {
    let is_over = |position: &Position| live(position).next().is_none();
    (!task.is_misere()).then(|| Proof::partial(task, Argument::Direct, is_over))?
}

/// One heap, from which a move takes 1 to `modulus − 1`.
#[derive(Serialize)]
pub(crate) struct Multiples {
    modulus: u64,
    /// What the losing heaps leave when divided by the modulus.
    residue: u64,
    heap: u64,
}

/// The lone heap of a finite subtraction game, and its largest amount.
pub(super) fn subtraction_heap(position: &Position) -> Option<(&Component, u64)> {
    let component = position.single_component()?;
    component
        .game
        .theorems()
        .into_iter()
        .find_map(|theorem| match theorem {
            Theorem::Window { largest } => Some((component, largest)),
            _ => None,
        })
}

pub(super) fn heap_size(position: &Position) -> u64 {
    position.components()[0].part[0]
}

pub(super) fn multiples<'a>(task: &'a Task<'a>) -> Option<Proof<'a>> {
    let (component, largest) = subtraction_heap(task.envelope)?;
    if component.game.parameters().len() as u64 != largest {
        return None;
    }
    let (modulus, residue) = (largest + 1, u64::from(task.is_misere()));
    let argument = Argument::Multiples(Multiples {
        modulus,
        residue,
        heap: heap_size(task.position),
    });
    Some(Proof::exact(argument, move |position| {
        heap_size(position) % modulus == residue
    }))
}

#[derive(Serialize)]
pub(crate) struct Mirror {
    /// The two halves are the arms of one bar, not two components.
    arms: bool,
}

/// Whether the components that can still move are equal two by two.
pub(super) fn is_mirrored(position: &Position) -> bool {
    let mut keys: Vec<_> = live(position).map(Component::key).collect();
    keys.sort();
    keys.chunks(2).all(|two| two.len() == 2 && two[0] == two[1])
}

fn has_equal_arms(position: &Position) -> bool {
    let rows = &position.components()[0].part;
    rows[0] == rows.len() as u64 && rows[1..].iter().all(|&length| length == 1)
}

pub(super) fn mirror<'a>(task: &'a Task<'a>) -> Option<Proof<'a>> {
    let arms = task
        .envelope
        .single_component()
        .is_some_and(|c| c.game.shape() == Shape::Bar);
    let loses = if arms { has_equal_arms } else { is_mirrored };
    (!task.is_misere()).then(|| Proof::partial(task, Argument::Mirror(Mirror { arms }), loses))?
}

pub(super) fn stealing<'a>(task: &'a Task<'a>) -> Option<Proof<'a>> {
    let bar = task
        .position
        .single_component()
        .filter(|c| c.game.shape() == Shape::Bar)?;
    let is_rectangle = bar.tokens() > 1 && bar.part.iter().all(|&length| length == bar.part[0]);
    (is_rectangle && task.question == Question::Winner && !task.is_misere() && task.verified.wins())
        .then(|| Proof::exact(Argument::Stealing, task.verdicts()))
}
