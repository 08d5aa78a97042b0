//! Looks for a mirror in a game of conflicts, as it stands or after one move.

use std::cell::RefCell;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use crate::game::{Action, Component, Conflicts, Mirror};

/// Serves one component, and all that it leads to.
pub(super) struct Mirrors {
    root: Component,
    graph: Conflicts,
    /// For each mirror, the rank of the move that answers each move: its image, unless it rules
    /// that out. A move with no answer has its own rank.
    answers: RefCell<FxHashMap<Mirror, Rc<[u16]>>>,
}

impl Mirrors {
    pub(super) fn new(root: &Component) -> Self {
        Self {
            root: root.clone(),
            graph: Conflicts::of(&root.game, &root.part),
            answers: RefCell::default(),
        }
    }

    /// Whether each move of the root is legal in `part`; none if that has some other move.
    pub(super) fn legal_in(&self, part: &[u64]) -> Option<Vec<bool>> {
        self.graph.legal_in(&self.root.game, part)
    }

    fn answers(&self, mirror: Mirror) -> Rc<[u16]> {
        let (Component { game, part, .. }, graph) = (&self.root, &self.graph);
        let answer = |(rank, &action): (usize, &Action)| {
            let image = game
                .reflect(part, mirror, action)
                .and_then(|image| graph.rank(image));
            image
                .filter(|&image| !graph.are_rivals(rank, image))
                .unwrap_or(rank) as u16
        };
        let all = || graph.moves.iter().enumerate().map(answer).collect();
        self.answers
            .borrow_mut()
            .entry(mirror)
            .or_insert_with(all)
            .clone()
    }

    /// The moves that spoil a mirror: those with no legal answer.
    fn flaws(&self, legal: &[bool], mirror: Mirror) -> impl Iterator<Item = usize> {
        let answers = self.answers(mirror);
        (0..legal.len()).filter(move |&rank| {
            let answer = usize::from(answers[rank]);
            legal[rank] && (answer == rank || !legal[answer])
        })
    }

    pub(super) fn find(&self, part: &[u64]) -> Option<Mirror> {
        let legal = self.legal_in(part)?;
        let mut mirrors = self.root.game.mirrors(part).into_iter();
        mirrors.find(|&mirror| self.flaws(&legal, mirror).next().is_none())
    }

    /// A move that leaves a mirror. It must rule out every flaw, and so is the first flaw or a rival of it.
    pub(super) fn opening(&self, part: &[u64]) -> Option<Action> {
        let (game, graph, legal) = (&self.root.game, &self.graph, self.legal_in(part)?);
        game.mirrors(part).into_iter().find_map(|mirror| {
            let flaws: Vec<usize> = self.flaws(&legal, mirror).collect();
            let first = *flaws.first()?;
            let clears = |&rank: &usize| {
                legal[rank]
                    && flaws
                        .iter()
                        .all(|&flaw| flaw == rank || graph.are_rivals(rank, flaw))
            };
            let leaves_it = |&action: &Action| {
                let left = self.legal_in(&game.play(part, action)[0]);
                left.is_some_and(|legal| self.flaws(&legal, mirror).next().is_none())
            };
            let candidates = [first]
                .into_iter()
                .chain(graph.rivals[first].iter().copied());
            candidates
                .filter(clears)
                .map(|rank| graph.moves[rank])
                .find(leaves_it)
        })
    }
}
