//! A walk on bits, for at most 64 vertices.

use super::{BitTable, ranks, set_of};
use crate::game::{Action, Game, Walk};

/// The vertices that a walk has not used, as bits by their ranks.
pub(crate) struct WalkSets {
    vertices: Vec<Action>,
    /// For each vertex, those that are linked to it.
    pub links: Vec<u64>,
}

impl WalkSets {
    pub(crate) fn new(walk: &dyn Walk, part: &[u64]) -> Self {
        let vertices = walk.vertices(part);
        let linked_to = |&from: &Action| {
            let are_linked = vertices.iter().map(|&to| walk.are_linked(from, to));
            set_of(&are_linked.collect::<Vec<_>>()) as u64
        };
        Self {
            links: vertices.iter().map(linked_to).collect(),
            vertices,
        }
    }

    /// The vertices that are legal in `part`, and all that are free; none if it has others.
    pub(crate) fn read(&self, game: &Game, part: &[u64]) -> Option<(u64, u64)> {
        let add = |set: u64, action| Some(set | 1 << self.vertices.binary_search(&action).ok()?);
        let legal = game.actions(part).try_fold(0, add)?;
        Some((
            legal,
            game.walk()?.vertices(part).into_iter().try_fold(0, add)?,
        ))
    }

    /// Whether play reaches more than `most` positions, each a vertex with those that are still free.
    /// It goes move by move from the start, where nearly every position is new.
    pub(crate) fn reaches_more_than(&self, (legal, free): (u64, u64), most: usize) -> bool {
        let (mut layer, mut reached) = (vec![(legal, free)], 0);
        while !layer.is_empty() {
            let (mut seen, mut next) = (BitTable::<()>::default(), Vec::new());
            for (legal, free) in layer {
                let key = |vertex: usize| u128::from(free) << 64 | vertex as u128;
                seen.fetch(ranks(legal.into()).map(key));
                for vertex in ranks(legal.into()) {
                    if seen.get(key(vertex)).is_none() {
                        seen.insert(key(vertex), ());
                        let left = free & !(1 << vertex);
                        next.push((self.links[vertex] & left, left));
                    }
                }
                if reached + next.len() > most {
                    return true;
                }
            }
            reached += next.len();
            layer = next;
        }
        false
    }
}
