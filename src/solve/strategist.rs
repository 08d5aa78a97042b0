//! Decides a position in normal play as a person would: by mirrors, pairings and copies in
//! its large components, and by the values of the others.

use std::cell::RefCell;

use rustc_hash::FxHashMap;

use super::mirrors::Mirrors;
use super::{Engine, pairings};
use crate::game::certificate::{Findings, FirstMove, MAX_LISTED_MOVES};
use crate::game::limit::Limit;
use crate::game::strategy::{Plan, Strategy};
use crate::game::{Action, Component, Game, Move, Part, Position};

/// Each move is decided when the moves times the length of the notation stay under this,
/// and in a walk, when the moves times the vertices stay under a tenth of it.
const MAX_LISTING: u64 = 100_000;
/// Where one strategy answers more first moves than this, they are not listed.
const MAX_ANSWERED: u64 = 1000;

/// The second player's plan in a component, or else a move that leaves one, if there is any.
type Verdict = Result<Plan, Option<Action>>;

pub(super) struct Strategist<'a> {
    engine: &'a Engine,
    /// The components that are never searched, nor is anything that they lead to.
    large: Vec<(Component, Option<Mirrors>)>,
    verdicts: RefCell<FxHashMap<(Game, Part), Verdict>>,
}

/// A position, with its components sorted by what is known of them.
struct Survey {
    strategies: Vec<Strategy>,
    /// The value of each component that is small, by its rank.
    values: Vec<(usize, u64)>,
    /// Each large component that no strategy covers, with a move after which one would.
    open: Vec<(usize, Option<Action>)>,
}

impl Survey {
    fn xor(&self) -> u64 {
        self.values.iter().fold(0, |xor, (_, value)| xor ^ value)
    }
}

/// A first move, the reply to it if it loses, and why the position that is left loses.
pub(super) struct Line {
    pub played: Move,
    pub reply: Option<Move>,
    pub strategy: Vec<Strategy>,
}

pub(super) struct Decision {
    pub wins: bool,
    pub strategy: Vec<Strategy>,
    pub values: Option<Vec<u64>>,
    /// Every first move, or else one that wins, if there is any.
    pub lines: Vec<Line>,
    pub complete: bool,
}

impl<'a> Strategist<'a> {
    pub(super) fn new(engine: &'a Engine, large: &[&Component]) -> Self {
        let with_graph = |&component: &&Component| {
            (
                component.clone(),
                component
                    .game
                    .walk()
                    .is_none()
                    .then(|| Mirrors::new(component)),
            )
        };
        Self {
            engine,
            large: large.iter().map(with_graph).collect(),
            verdicts: RefCell::default(),
        }
    }

    /// None for a small component.
    fn verdict(&self, Component { game, part, .. }: &Component) -> Option<Verdict> {
        let mut graphs = self
            .large
            .iter()
            .filter(|(known, _)| known.game == *game && known.part[0] == part[0]);
        let (_, graph) = graphs.find(|(_, graph)| {
            graph
                .as_ref()
                .is_none_or(|mirrors| mirrors.legal_in(part).is_some())
        })?;
        let decide = || match (game.walk(), graph) {
            (Some(walk), _) => pairings::decide(game, walk, part)
                .map(Plan::Pairing)
                .map_err(Some),
            (None, Some(mirrors)) => mirrors
                .find(part)
                .map(Plan::Mirror)
                .ok_or_else(|| mirrors.opening(part)),
            (None, None) => Err(None),
        };
        Some(
            self.verdicts
                .borrow_mut()
                .entry((game.clone(), part.clone()))
                .or_insert_with(decide)
                .clone(),
        )
    }

    fn survey(&self, position: &Position) -> Result<Survey, Limit> {
        let mut survey = Survey {
            strategies: Vec::new(),
            values: Vec::new(),
            open: Vec::new(),
        };
        let components = position.components();
        for (rank, component) in components.iter().enumerate() {
            let is_twin = |(other, _): &(usize, _)| {
                components[*other].game == component.game
                    && components[*other].part == component.part
            };
            let plan = match (
                self.verdict(component),
                survey.open.iter().position(is_twin),
            ) {
                (Some(Ok(plan)), _) => plan,
                (Some(Err(_)), Some(twin)) => Plan::CopyOf(survey.open.remove(twin).0 + 1),
                (Some(Err(opening)), None) => {
                    survey.open.push((rank, opening));
                    continue;
                }
                (None, _) => {
                    survey.values.push((
                        rank,
                        self.engine
                            .values_of(&component.game)
                            .lock()
                            .value(&component.part)?,
                    ));
                    continue;
                }
            };
            survey.strategies.push(Strategy {
                component: rank + 1,
                plan,
            });
        }
        Ok(survey)
    }

    fn loses(&self, position: &Position) -> Result<Option<Vec<Strategy>>, Limit> {
        let survey = self.survey(position)?;
        Ok((survey.open.is_empty() && survey.xor() == 0).then_some(survey.strategies))
    }

    /// A move that leaves a position known to lose.
    fn winning_move(&self, position: &Position) -> Result<Option<(Move, Vec<Strategy>)>, Limit> {
        let (survey, components) = (self.survey(position)?, position.components());
        let mut candidates = Vec::new();
        match survey.open[..] {
            [] => {
                for &(component, value) in survey
                    .values
                    .iter()
                    .filter(|(_, value)| value ^ survey.xor() < *value)
                {
                    let Component { game, part, .. } = &components[component];
                    let actions = self.engine.values_of(game).lock().moves_to(
                        part,
                        value ^ survey.xor(),
                        1,
                    )?;
                    candidates.extend(actions.into_iter().map(|action| Move { component, action }));
                }
            }
            [(component, opening)] => {
                candidates.extend(opening.map(|action| Move { component, action }))
            }
            [(one, _), (other, _)] => {
                let makes_a_copy = |component: usize, model: usize| {
                    let Component { game, part, .. } = &components[component];
                    let is_copy =
                        |&action: &Action| game.play(part, action)[0] == components[model].part;
                    Some(Move {
                        component,
                        action: game.actions(part).find(is_copy)?,
                    })
                };
                candidates.extend(makes_a_copy(one, other).or_else(|| makes_a_copy(other, one)));
            }
            _ => {}
        }
        for played in candidates {
            if let Some(strategy) = self.loses(&position.after(played))? {
                return Ok(Some((played, strategy)));
            }
        }
        Ok(None)
    }

    fn every_line(&self, position: &Position) -> Result<Option<Vec<Line>>, Limit> {
        let mut lines = Vec::new();
        for played in position.moves() {
            let result = position.after(played);
            lines.push(match self.loses(&result)? {
                Some(strategy) => Line {
                    played,
                    reply: None,
                    strategy,
                },
                None => match self.winning_move(&result)? {
                    Some((reply, strategy)) => Line {
                        played,
                        reply: Some(reply),
                        strategy,
                    },
                    None => return Ok(None),
                },
            });
        }
        Ok(Some(lines))
    }

    pub(super) fn decide(&self, position: &Position) -> Result<Option<Decision>, Limit> {
        let (survey, opening) = (self.survey(position)?, self.winning_move(position)?);
        let is_decided = opening.is_some() || (survey.open.is_empty() && survey.xor() == 0);
        let walks = position
            .components()
            .iter()
            .filter_map(|c| Some(c.game.walk()?.vertices(&c.part).len()));
        let (moves, length) = (
            position.count_moves(),
            position.notation().len().max(10 * walks.sum::<usize>()),
        );
        let longest = position
            .moves()
            .take(1)
            .map(|first| position.after(first).notation().len())
            .fold(length, usize::max);
        let is_listable =
            moves.saturating_mul(longest as u64) <= MAX_LISTING && moves <= MAX_ANSWERED;
        let is_worth_listing = is_listable || (!is_decided && moves <= MAX_LISTED_MOVES);
        let lines = is_worth_listing
            .then(|| self.every_line(position))
            .transpose()?
            .flatten();
        if !is_decided && lines.is_none() {
            return Ok(None);
        }

        let complete = lines.is_some();
        let first = opening.map(|(played, strategy)| Line {
            played,
            reply: None,
            strategy,
        });
        let lines = lines.unwrap_or_else(|| first.into_iter().collect());
        let wins = lines.iter().any(|line| line.reply.is_none());
        let mut values = vec![0; position.components().len()];
        survey
            .values
            .iter()
            .for_each(|&(rank, value)| values[rank] = value);
        let has_copies = survey
            .strategies
            .iter()
            .any(|strategy| matches!(strategy.plan, Plan::CopyOf(_)));
        let has_values = (survey.open.is_empty() && !has_copies) || (!wins && values.len() == 1);
        Ok(Some(Decision {
            wins,
            strategy: survey.strategies,
            values: has_values.then_some(values),
            lines,
            complete,
        }))
    }
}

impl Decision {
    pub(super) fn into_findings(self, position: &Position) -> Findings {
        let list = |Line {
                        played,
                        reply,
                        strategy,
                    }| {
            let result = position.after(played);
            FirstMove {
                label: position.label(played),
                xor: None,
                winning: reply.is_none(),
                reply: reply.map(|reply| result.after(reply).notation()),
                result: result.notation(),
                strategy,
            }
        };
        Findings {
            wins: self.wins,
            grundy_values: self.values,
            table: None,
            strategy: self.strategy,
            complete: self.complete,
            moves: self.lines.into_iter().map(list).collect(),
        }
    }
}
