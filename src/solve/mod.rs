//! The fast engine. It does no I/O, and nothing that it says is published unchecked.

mod boards;
mod cram;
mod diagonals;
mod diagrams;
mod explored;
mod heaps;
mod memo;
mod mirrors;
mod misere_heap;
mod pairings;
mod progress;
mod regions;
mod search;
mod solver;
mod strategist;
mod table;
mod value_alone;
mod values;

#[cfg(test)]
mod checked;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use parking_lot::Mutex;
use rustc_hash::FxHashMap;

use crate::game::certificate::{
    Certificate, Findings, FirstMove, MAX_LISTED_MOVES, MAX_SAMPLE_MOVES, Table, tabled_game, xor,
};
use crate::game::limit::Limit;
use crate::game::{Convention, Game, Move, Position};
use crate::message::message;
use misere_heap::MisereHeap;
pub(crate) use progress::Progress;
use search::Search;
use solver::Solver;
pub(crate) use table::{GameTable, TableValues};
use values::Values;

/// What `solve` says of a position.
pub(crate) struct Answer {
    pub wins: bool,
    /// The value of each component, where they are known and decide the outcome.
    pub grundy_values: Option<Vec<u64>>,
    pub winning_moves: Vec<Move>,
    /// A strategy gave one winning move, and says nothing of the others.
    pub is_partial: bool,
}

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
        match self.by_strategy(position, convention)? {
            Some(decision) => Ok(decision.wins),
            None => Solver::new(self, position, convention)?.wins(position),
        }
    }

    /// The winning moves in order: all of them, unless there are more than `most`.
    pub(crate) fn winning_moves(
        &self,
        position: &Position,
        convention: Convention,
        most: usize,
    ) -> Result<Vec<Move>, Limit> {
        let answer = self.answer_with_proof(position, convention, most)?;
        match answer.is_partial {
            true => Err(Limit::new(message!("strategy-counts-no-moves"))),
            false => Ok(answer.winning_moves),
        }
    }

    /// It lists at most `most` winning moves.
    pub(crate) fn answer(
        &self,
        position: &Position,
        convention: Convention,
        most: usize,
    ) -> Result<Answer, Limit> {
        if let Some(answer) = self.on_bits(position, convention, most)? {
            return Ok(answer);
        }
        self.answer_with_proof(position, convention, most)
    }

    /// By the methods that can also write a certificate.
    fn answer_with_proof(
        &self,
        position: &Position,
        convention: Convention,
        most: usize,
    ) -> Result<Answer, Limit> {
        if let Some(decision) = self.by_strategy(position, convention)? {
            let winning = decision.lines.iter().filter(|line| line.reply.is_none());
            return Ok(Answer {
                wins: decision.wins,
                winning_moves: winning.map(|line| line.played).take(most).collect(),
                is_partial: decision.wins && !decision.complete,
                grundy_values: decision.values,
            });
        }
        let solver = Solver::new(self, position, convention)?;
        Ok(Answer {
            wins: solver.wins(position)?,
            grundy_values: solver.grundy_values(position)?,
            winning_moves: solver.winning_moves(position, most)?,
            is_partial: false,
        })
    }

    pub(crate) fn certificate(
        &self,
        position: &Position,
        convention: Convention,
    ) -> Result<Certificate, Limit> {
        let findings = match self.by_strategy(position, convention)? {
            Some(decision) => decision.into_findings(position),
            None => self.search_every_move(position, convention)?,
        };
        Ok(Certificate::new(position, convention, findings))
    }

    fn search_every_move(
        &self,
        position: &Position,
        convention: Convention,
    ) -> Result<Findings, Limit> {
        let solver = Solver::new(self, position, convention)?;
        let (wins, complete) = (
            solver.wins(position)?,
            position.count_moves() <= MAX_LISTED_MOVES,
        );
        let listed = match complete {
            true => position.moves().collect(),
            false => solver.winning_moves(position, MAX_SAMPLE_MOVES)?,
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
                strategy: Vec::new(),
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
        let grundy_values = solver.grundy_values(position)?;
        let mut findings = Findings {
            wins,
            grundy_values,
            table,
            strategy: Vec::new(),
            complete,
            moves,
        };
        if !convention.is_misere() {
            self.add_strategies(position, &mut findings)?;
        }
        Ok(findings)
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
