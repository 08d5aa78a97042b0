//! The fast engine. It does no I/O, and nothing that it says is published unchecked.

mod diagonals;
mod diagrams;
mod heaps;
mod memo;
mod misere_heap;
mod progress;
mod search;
mod solver;
mod table;
mod values;

#[cfg(test)]
mod checked;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use parking_lot::Mutex;
use rustc_hash::FxHashMap;

use crate::game::certificate::{
    Certificate, FirstMove, MAX_LISTED_MOVES, MAX_SAMPLE_MOVES, Table, tabled_game, xor,
};
use crate::game::limit::Limit;
use crate::game::{Convention, Game, Move, Position};
use misere_heap::MisereHeap;
pub(crate) use progress::Progress;
use search::Search;
use solver::Solver;
pub(crate) use table::{GameTable, TableValues};
use values::Values;

/// Solves positions. Its tables are shared by all the positions of a game, on all threads.
#[derive(Default)]
pub(crate) struct Engine {
    values: Mutex<FxHashMap<Game, Arc<Mutex<Values>>>>,
    tables: Mutex<FxHashMap<(Game, u64), Arc<Table>>>,
    misere_heaps: Mutex<FxHashMap<Game, MisereHeap>>,
    search: Mutex<Search>,
    progress: Progress,
}

impl Engine {
    pub(crate) fn new(progress: Progress) -> Self {
        Self {
            progress,
            ..Self::default()
        }
    }

    /// Whether the player to move wins.
    pub(crate) fn wins(&self, position: &Position, convention: Convention) -> Result<bool, Limit> {
        Solver::new(self, position, convention)?.wins(position)
    }

    /// The winning moves in order: all of them, unless there are more than `most`.
    pub(crate) fn winning_moves(
        &self,
        position: &Position,
        convention: Convention,
        most: usize,
    ) -> Result<Vec<Move>, Limit> {
        Solver::new(self, position, convention)?.winning_moves(position, most)
    }

    /// The value of each component, where the answer rests on them.
    pub(crate) fn grundy_values(
        &self,
        position: &Position,
        convention: Convention,
    ) -> Result<Option<Vec<u64>>, Limit> {
        Solver::new(self, position, convention)?.grundy_values(position)
    }

    pub(crate) fn certificate(
        &self,
        position: &Position,
        convention: Convention,
    ) -> Result<Certificate, Limit> {
        let solver = Solver::new(self, position, convention)?;
        let wins = solver.wins(position)?;
        let listed = match position.count_moves() {
            0..=MAX_LISTED_MOVES => position.moves().collect(),
            _ => solver.winning_moves(position, MAX_SAMPLE_MOVES)?,
        };
        let examine = |played: Move| {
            let result = position.after(played);
            let winning = !solver.wins(&result)?;
            let reply = match winning {
                true => None,
                false => solver.winning_moves(&result, 1)?.pop(),
            };
            Ok(FirstMove {
                label: position.label(played),
                result: result.notation(),
                xor: solver.grundy_values(&result)?.as_deref().map(xor),
                winning,
                reply: reply.map(|reply| result.after(reply).notation()),
            })
        };
        let moves = listed
            .into_iter()
            .map(examine)
            .collect::<Result<_, Limit>>()?;
        let table = tabled_game(position)
            .filter(|_| !convention.is_misere())
            .map(|game| self.shared_table(game, position.largest_number()))
            .transpose()?;
        let values = solver.grundy_values(position)?;
        Ok(Certificate::new(
            position, convention, wins, values, table, moves,
        ))
    }

    fn values_of(&self, game: &Game) -> Arc<Mutex<Values>> {
        let mut values = self.values.lock();
        let new = || Arc::new(Mutex::new(Values::new(game, &self.progress)));
        values.entry(game.clone()).or_insert_with(new).clone()
    }

    fn shared_table(&self, game: &Game, max: u64) -> Result<Arc<Table>, Limit> {
        let key = (game.clone(), max);
        if let Some(table) = self.tables.lock().get(&key) {
            return Ok(table.clone());
        }
        let table = Arc::new(self.values_of(game).lock().table(max)?);
        self.tables.lock().insert(key, table.clone());
        Ok(table)
    }
}
