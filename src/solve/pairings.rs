//! Decides a walk by maximum matchings. A move wins just when some maximum matching of the
//! unused vertices misses the one that it goes to.

use petgraph::algo::maximum_matching;
use petgraph::graph::{NodeIndex, UnGraph};

use crate::game::strategy::{Pairing, Vertex};
use crate::game::{Action, Game, Walk};

/// The unused vertices of a component, and their links.
struct Graph {
    vertices: Vec<Action>,
    links: Vec<(usize, usize)>,
}

/// The partner of each vertex.
type Matching = Vec<Option<usize>>;

fn size(matching: &Matching) -> usize {
    matching.iter().flatten().count()
}

impl Graph {
    fn new(walk: &dyn Walk, part: &[u64]) -> Self {
        let vertices = walk.vertices(part);
        let pairs = (0..vertices.len()).flat_map(|high| (0..high).map(move |low| (low, high)));
        let links = pairs
            .filter(|&(a, b)| walk.are_linked(vertices[a], vertices[b]))
            .collect();
        Self { vertices, links }
    }

    fn matching(&self, keeps: impl Fn(usize, usize) -> bool) -> Matching {
        let mut graph = UnGraph::<(), ()>::default();
        let nodes: Vec<NodeIndex> = self.vertices.iter().map(|_| graph.add_node(())).collect();
        // The crate tries the latest link first, and so pairs squares along their rows.
        for &(a, b) in self.links.iter().rev().filter(|&&(a, b)| keeps(a, b)) {
            graph.add_edge(nodes[a], nodes[b], ());
        }
        let matching = maximum_matching(&graph);
        nodes
            .iter()
            .map(|&node| matching.mate(node).map(NodeIndex::index))
            .collect()
    }

    /// Dominoes, where they do as well as any pairs.
    fn best_matching(&self) -> Matching {
        let touch = |a: usize, b: usize| Vertex(self.vertices[a]).touches(Vertex(self.vertices[b]));
        let (dominoes, any) = (self.matching(touch), self.matching(|_, _| true));
        if size(&dominoes) == size(&any) {
            dominoes
        } else {
            any
        }
    }

    /// Whether each vertex is missed by some maximum matching. Such a vertex is missed
    /// by `best`, or lies within two links of another.
    fn avoidable(&self, best: &Matching) -> Vec<bool> {
        let mut verdicts: Vec<Option<bool>> = best
            .iter()
            .map(|partner| partner.is_none().then_some(true))
            .collect();
        loop {
            let links = self.links.iter().flat_map(|&(a, b)| [(a, b), (b, a)]);
            let near = links.filter(|&(from, _)| verdicts[from] == Some(true));
            let mut untested: Vec<usize> = near
                .flat_map(|(_, to)| [Some(to), best[to]])
                .flatten()
                .collect();
            untested.retain(|&at| verdicts[at].is_none());
            if untested.is_empty() {
                return verdicts
                    .iter()
                    .map(|&verdict| verdict == Some(true))
                    .collect();
            }
            for at in untested {
                if verdicts[at].is_none() {
                    verdicts[at] =
                        Some(size(&self.matching(|a, b| a != at && b != at)) == size(best));
                }
            }
        }
    }
}

/// The second player's pairing, or else the first move that wins.
pub(super) fn decide(game: &Game, walk: &dyn Walk, part: &[u64]) -> Result<Pairing, Action> {
    let graph = Graph::new(walk, part);
    let matching = graph.best_matching();
    let avoidable = graph.avoidable(&matching);
    let wins = |action: &Action| {
        graph
            .vertices
            .binary_search(action)
            .is_ok_and(|rank| avoidable[rank])
    };
    if let Some(winner) = game.actions(part).find(wins) {
        return Err(winner);
    }
    // By Gallai and Edmonds, the other neighbours of avoidable vertices are paired with such vertices.
    let vertex = |rank: usize| Vertex(graph.vertices[rank]);
    let is_pivot =
        |&one: &usize| !avoidable[one] && matching[one].is_some_and(|other| avoidable[other]);
    let pair = |(one, other): (usize, &Option<usize>)| {
        other
            .filter(|&other| one < other)
            .map(|other| [vertex(one), vertex(other)])
    };
    Ok(Pairing {
        pairs: matching.iter().enumerate().filter_map(pair).collect(),
        pivots: (0..matching.len()).filter(is_pivot).map(vertex).collect(),
    })
}
