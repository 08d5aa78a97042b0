//! Chooses between search and strategy, for a position with boards or graphs in normal play.

use super::strategist::{Decision, Strategist};
use super::{Engine, regions};
use crate::game::certificate::Findings;
use crate::game::limit::Limit;
use crate::game::{Component, Convention, Position};
use crate::message::message;

/// A search of this many regions is tried before any strategy.
const QUICK: usize = 30_000;
/// A longer one is preferred to a strategy that leaves moves undecided, on a board with so few.
const MODERATE: usize = 600_000;
const FEW_MOVES: u64 = 49;

impl Engine {
    fn can_search(&self, Component { game, part, .. }: &Component, regions: usize) -> bool {
        match game.walk() {
            Some(_) => game.most_reachable(part) < u64::MAX,
            None => self.values_of(game).lock().solves_within(part, regions),
        }
    }

    /// The answer by strategy; none where search is to give it.
    pub(super) fn by_strategy(
        &self,
        position: &Position,
        convention: Convention,
    ) -> Result<Option<Decision>, Limit> {
        let on_a_graph = position
            .components()
            .iter()
            .filter(|c| c.game.is_on_a_graph() && !convention.is_misere());
        let large: Vec<&Component> = on_a_graph.filter(|c| !self.can_search(c, QUICK)).collect();
        if large.is_empty() {
            return Ok(None);
        }
        position.explore()?;
        let decision = Strategist::new(self, &large).decide(position)?;
        let is_moderate =
            |c: &&Component| c.count_moves() <= FEW_MOVES && self.can_search(c, MODERATE);
        if decision
            .as_ref()
            .is_some_and(|decision| decision.complete || !large.iter().all(is_moderate))
        {
            return Ok(decision);
        }
        let is_beyond = |c: &&Component| self.values_of(&c.game).lock().value(&c.part).is_err();
        let beyond: Vec<&Component> = large.iter().copied().filter(is_beyond).collect();
        let Some(first) = beyond.first() else {
            return Ok(None);
        };
        // The components that search has now solved may be what a strategy for the others needs.
        let decision =
            (beyond.len() < large.len()).then(|| Strategist::new(self, &beyond).decide(position));
        decision
            .transpose()?
            .flatten()
            .map(Some)
            .ok_or_else(|| refusal(position, first))
    }

    /// Adds to what search has found of one board the strategies that a person could follow instead.
    pub(super) fn add_strategies(
        &self,
        position: &Position,
        findings: &mut Findings,
    ) -> Result<(), Limit> {
        let is_suited = |c: &&Component| {
            c.game.is_on_a_graph()
                && c.count_moves() > 0
                && regions::rook_moves(&c.game, &c.part).is_none()
        };
        let Some(board) = position.single_component().filter(is_suited) else {
            return Ok(());
        };
        let Some(decision) = Strategist::new(self, &[board]).decide(position)? else {
            return Ok(());
        };
        let found = decision.into_findings(position);
        findings.strategy = found.strategy;
        for line in found.moves {
            if let Some(first) = findings
                .moves
                .iter_mut()
                .find(|first| first.label == line.label)
            {
                (first.reply, first.strategy) = (line.reply, line.strategy);
            }
        }
        Ok(())
    }
}

fn refusal(position: &Position, Component { game, .. }: &Component) -> Limit {
    Limit::new(match game.walk() {
        Some(_) => message!(
            "no-pairing-nor-search",
            position,
            game,
            limit = super::memo::limit_of_a_walk()
        ),
        None => message!(
            "no-mirror-nor-search",
            position,
            game,
            limit = regions::limit()
        ),
    })
}
