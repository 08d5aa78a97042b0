//! The graphs of a book. Puzzles of one game share a graph for as long as it has room.

use rustc_hash::{FxHashMap, FxHashSet};
use serde_json::Value;
use smallvec::smallvec;

use super::graph::Graph;
use super::{FreePlay, Start};
use crate::certificate::MAX_TABLE_CELLS;
use crate::game::{Game, Part};

/// This bounds the time and the room that a large book spends on one game.
const MAX_VOLUMES: usize = 64;

#[derive(Default)]
pub(crate) struct Library {
    shelves: FxHashMap<Game, Shelf>,
}

/// The graphs of one game. The first serves its free play.
struct Shelf {
    game: Game,
    free_play: Option<FreePlay>,
    volumes: Vec<Volume>,
    /// The sets of components that even an empty graph cannot hold.
    too_large: FxHashSet<Vec<Part>>,
}

struct Volume {
    graph: Graph,
    /// It holds every table of values that stops before the first number,
    /// and has no room for one that reaches the second.
    tables: std::ops::Range<u64>,
    used: bool,
}

impl Volume {
    fn new(graph: Graph) -> Self {
        Self {
            graph,
            tables: 0..MAX_TABLE_CELLS,
            used: false,
        }
    }

    /// Makes room, if it can, for the cells of a certificate's table that play never reaches.
    fn add_table(&mut self, game: &Game, max: u64) {
        if !self.tables.contains(&max) {
            return;
        }
        let cells: Vec<Part> = match game.shape().dimensions() {
            Some(1) => (0..=max).map(|size| smallvec![size]).collect(),
            Some(_) if (max + 1).pow(2) <= MAX_TABLE_CELLS => (0..=max)
                .flat_map(|a| (0..=max).map(move |b| smallvec![a, b]))
                .collect(),
            _ => return,
        };
        match self.graph.add(&cells) {
            true => self.tables.start = max + 1,
            false => self.tables.end = max,
        }
    }
}

impl Shelf {
    fn new(game: &Game) -> Self {
        let mut graph = Graph::new(game);
        let free_play = FreePlay::of(game).filter(|free| graph.add(&free.allowed));
        let mut first = Volume::new(graph);
        first.used = free_play.is_some();
        Self {
            game: game.clone(),
            free_play,
            volumes: vec![first],
            too_large: FxHashSet::default(),
        }
    }

    /// The rank of a volume that holds all of `roots`.
    fn place(&mut self, roots: Vec<Part>) -> Option<usize> {
        let holds = |volume: &Volume| roots.iter().all(|root| volume.graph.holds(root));
        if let Some(rank) = self.volumes.iter().position(holds) {
            return Some(rank);
        }
        if self.volumes.len() == MAX_VOLUMES
            || self.too_large.contains(&roots)
            || !roots.iter().all(|root| Graph::might_fit(&self.game, root))
        {
            return None;
        }
        if !self.volumes.last_mut()?.graph.add(&roots) {
            let mut graph = Graph::new(&self.game);
            if !graph.add(&roots) {
                self.too_large.insert(roots);
                return None;
            }
            self.volumes.push(Volume::new(graph));
        }
        Some(self.volumes.len() - 1)
    }
}

impl Library {
    /// For each game of `start`, the rank of the volume that holds its moves;
    /// none when the puzzle is too large to play.
    pub(crate) fn shelve(&mut self, start: &Start) -> Option<Vec<usize>> {
        for game in &start.games {
            if !self.shelves.contains_key(game) {
                self.shelves.insert(game.clone(), Shelf::new(game));
            }
        }
        if !start.suits_a_browser() {
            return None;
        }
        let games = || start.games.iter().enumerate();
        let ranks = games()
            .map(|(index, game)| self.shelves.get_mut(game)?.place(start.roots(index)))
            .collect::<Option<Vec<usize>>>()?;
        for (index, game) in games() {
            let volume = &mut self.shelves.get_mut(game)?.volumes[ranks[index]];
            volume.used = true;
            if let Some(max) = start.largest_table() {
                volume.add_table(game, max);
            }
        }
        Some(ranks)
    }

    /// Its graph is the game's first volume.
    pub(crate) fn free_play(&self, game: &Game) -> Option<&FreePlay> {
        self.shelves.get(game)?.free_play.as_ref()
    }

    /// The graphs that some page needs, each with its rank.
    pub(crate) fn volumes(&self, game: &Game) -> impl Iterator<Item = (usize, Value)> {
        let shelf = self.shelves.get(game).into_iter();
        shelf
            .flat_map(|shelf| shelf.volumes.iter().enumerate())
            .filter(|(_, volume)| volume.used)
            .map(|(rank, volume)| (rank, volume.graph.to_json()))
    }
}
