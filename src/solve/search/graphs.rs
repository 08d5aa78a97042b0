//! A board or a graph on bits, with all that play makes of it. The rules are read once, so a move
//! then takes a few instructions.

use crate::game::search::{MoveSets, WalkSets, ranks, set_of};
use crate::game::{Action, Component, Conflicts, Game, Part};

/// A component. It is 0 when it has no move.
pub(super) type Bits = u128;

pub(super) struct Graph {
    game: Game,
    root: Part,
    mechanism: Mechanism,
}

enum Mechanism {
    /// The bits are the legal moves.
    Conflicts(Conflicts, Box<MoveSets>),
    /// The low half is the vertices that are legal now, and the high half all that can still be reached.
    Walk(WalkSets),
}

/// The images of the moves in the game's mirrors, and in two of them in a row. A symmetry that the
/// root lacks is kept, as play may come to a position that has it.
fn symmetries(game: &Game, part: &[u64], graph: &Conflicts) -> Vec<Vec<Option<usize>>> {
    let mirrors = game.mirrors(part);
    let mut all = Vec::new();
    for &first in &mirrors {
        for then in mirrors.iter().copied().map(Some).chain([None]) {
            let image = |&action: &Action| {
                let once = game.reflect(part, first, action)?;
                graph.rank(then.map_or(Some(once), |then| game.reflect(part, then, once))?)
            };
            let images: Vec<Option<usize>> = graph.moves.iter().map(image).collect();
            let moves_one = (0..)
                .zip(&images)
                .any(|(rank, image)| image.is_some_and(|to| to != rank));
            if moves_one && !all.contains(&images) {
                all.push(images);
            }
        }
    }
    all
}

/// Vertices that can no longer be reached are as good as used.
fn standing(links: &[u64], legal: u64, free: u64) -> Bits {
    let (mut open, mut far) = (legal, free & !legal);
    while open != 0 && far != 0 {
        let near = links[open.trailing_zeros() as usize] & far;
        (open, far) = (open & (open - 1) | near, far ^ near);
    }
    Bits::from(free ^ far) << 64 | Bits::from(legal)
}

impl Graph {
    /// For a component that is worth searching, and so fits in the bits.
    pub(super) fn new(Component { game, part, .. }: &Component) -> Self {
        let mechanism = match game.walk() {
            Some(walk) => Mechanism::Walk(WalkSets::new(walk, part)),
            None => {
                let graph = Conflicts::of(game, part);
                let sets = MoveSets::new(&graph, &symmetries(game, part, &graph));
                Mechanism::Conflicts(graph, sets.into())
            }
        };
        Self {
            game: game.clone(),
            root: part.clone(),
            mechanism,
        }
    }

    /// How many numbers its root has as a part.
    pub(super) fn length(&self) -> u64 {
        self.root.len() as u64
    }

    /// A component and its key; none unless it lies within the root.
    pub(super) fn read(&self, game: &Game, part: &[u64]) -> Option<(Bits, Bits)> {
        if *game != self.game || part[0] != self.root[0] {
            return None;
        }
        match &self.mechanism {
            Mechanism::Conflicts(graph, sets) => {
                let set = set_of(&graph.legal_in(game, part)?);
                Some((set, sets.key(set)))
            }
            Mechanism::Walk(sets) => {
                let (legal, free) = sets.read(game, part)?;
                let bits = standing(&sets.links, legal, free);
                Some((bits, bits))
            }
        }
    }

    pub(super) fn count_moves(&self, bits: Bits) -> u64 {
        match self.mechanism {
            Mechanism::Conflicts(..) => bits.count_ones().into(),
            Mechanism::Walk(_) => (bits as u64).count_ones().into(),
        }
    }

    /// What each move leaves, with its key.
    pub(super) fn each_option(&self, bits: Bits, mut visit: impl FnMut(Bits, Bits)) {
        match &self.mechanism {
            Mechanism::Conflicts(_, sets) => {
                sets.options(bits).for_each(|(left, key)| visit(left, key))
            }
            Mechanism::Walk(WalkSets { links, .. }) => {
                for vertex in ranks(bits & Bits::from(u64::MAX)) {
                    let free = (bits >> 64) as u64 & !(1 << vertex);
                    let left = standing(links, links[vertex] & free, free);
                    visit(left, left);
                }
            }
        }
    }
}
