//! The slow, plain judge. It works from the legal moves alone. `tests/checker_alone.rs` compiles it
//! with `game/` and nothing else, and Clippy keeps it from the shortcuts of `clippy.toml`.

#![deny(clippy::disallowed_methods)]
//!
//! It does not look for flaws in a certificate. It writes its own and compares the two.

mod by_strategy;
mod claims;
mod compare;
mod conflicts;
mod judge;
mod line;
mod minimax;
mod replies;
mod settle;
mod strategies;
mod theorems;

#[cfg(test)]
mod tests;

use std::collections::BTreeSet;

use serde::Serialize;

use crate::game::certificate::{
    Certificate, Findings, FirstMove, MAX_LISTED_MOVES, MAX_SAMPLE_MOVES, Outcome, tabled_game, xor,
};
use crate::game::limit::Limit;
use crate::game::strategy::{Plan, Strategy};
use crate::game::{Convention, Move, Position};
use crate::message::{Message, ToMessage, message};
pub(crate) use claims::can_be_stolen;
pub(crate) use compare::first_difference;
pub(crate) use judge::{Checker, Judge};
pub(crate) use line::Period;
pub(crate) use minimax::is_small;
use replies::{move_to, reply};
pub(crate) use settle::Length;
pub(crate) use theorems::formula_of;

/// Why a certificate is not called verified.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Rejection {
    /// It says something false.
    Wrong {
        field: String,
        cause: Message,
    },
    /// It is not a certificate.
    Unreadable(Message),
    OutOfReach(Limit),
}

impl From<Limit> for Rejection {
    fn from(limit: Limit) -> Self {
        Self::OutOfReach(limit)
    }
}

impl ToMessage for Rejection {
    fn to_message(&self) -> Message {
        match self {
            Self::Wrong { field, cause } => message!("wrong-field", field, cause),
            Self::Unreadable(cause) => cause.clone(),
            Self::OutOfReach(limit) => message!("out-of-reach", limit),
        }
    }
}

/// A check that ran. Its counts depend on the position alone.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(crate) enum Check {
    /// Each cell of the published table is the mex of its options.
    Table { cells: u64 },
    /// The components' values in this game were computed by the mex rule.
    Values { game: String },
    /// Each heap up to `largest` was labelled winning or losing from its options.
    Outcomes { largest: u64 },
    /// The cells up to `proved_at` meet the hypothesis of a periodicity theorem.
    Period {
        game: String,
        #[serde(flatten)]
        period: Period,
    },
    /// A theorem was applied.
    Theorem { name: &'static str },
    /// Every game was found to last an even number of moves, or every game an odd number.
    Length(Length),
    /// A `mirror`, a `pairing` or a `copy` was confirmed on the rules.
    Strategy { name: &'static str },
    /// Every first move was examined, and each reply is legal and wins.
    Moves { count: usize, replies: usize },
    /// The listed winning moves are legal and win; the others were not examined.
    Sample { count: usize },
    /// The whole game was played out, with no Grundy theory.
    Minimax,
    /// Each value of a hidden number was tried, and just one loses.
    Candidates { count: u64 },
    /// The winner was found for each n of a general question.
    EveryN { from: u64, to: u64 },
}

impl Check {
    fn of_moves(moves: &[CheckedMove], complete: bool) -> Self {
        let (count, replies) = (
            moves.len(),
            moves.iter().filter(|first| first.reply.is_some()).count(),
        );
        if complete {
            Self::Moves { count, replies }
        } else {
            Self::Sample { count }
        }
    }

    fn of_strategies(choices: &Choices) -> impl Iterator<Item = Self> {
        let all = choices
            .moves
            .iter()
            .flat_map(|claimed| &claimed.strategy)
            .chain(&choices.strategy);
        let names = all.map(|strategy| match strategy.plan {
            Plan::Mirror(_) => "mirror",
            Plan::Pairing(_) => "pairing",
            Plan::CopyOf(_) => "copy",
        });
        names
            .collect::<BTreeSet<_>>()
            .into_iter()
            .map(|name| Self::Strategy { name })
    }
}

/// A first move as the checker found it.
pub(crate) struct CheckedMove {
    pub played: Move,
    pub result: Position,
    pub xor: Option<u64>,
    pub winning: bool,
    /// A winning answer in `result`.
    pub reply: Option<Move>,
}

/// A position whose answer the checker has confirmed. Nothing else can build one,
/// and pages are made from nothing else.
pub(crate) struct Verified<'a> {
    position: Position,
    certificate: Certificate,
    moves: Vec<CheckedMove>,
    checks: Vec<Check>,
    judge: Judge<'a>,
    by_strategy: bool,
}

impl<'a> Verified<'a> {
    pub(crate) fn position(&self) -> &Position {
        &self.position
    }

    pub(crate) fn convention(&self) -> Convention {
        self.certificate.convention
    }

    /// Whether the player to move wins.
    pub(crate) fn wins(&self) -> bool {
        self.certificate.outcome == Outcome::N
    }

    pub(crate) fn certificate(&self) -> &Certificate {
        &self.certificate
    }

    /// Every first move, or some winning ones when the certificate is not complete.
    pub(crate) fn moves(&self) -> &[CheckedMove] {
        &self.moves
    }

    pub(crate) fn checks(&self) -> &[Check] {
        &self.checks
    }

    /// Whether the answer rests on the certificate's strategies alone, so that the judge may know no more.
    pub(crate) fn is_by_strategy(&self) -> bool {
        self.by_strategy
    }

    /// Answers further questions about this position and those that follow from it.
    pub(crate) fn judge(&self) -> &Judge<'a> {
        &self.judge
    }

    /// Whether each position of a general question loses, for n from `from`. A board that is past
    /// search needs the engine's certificate, which `certify` gives, for its strategy.
    pub(crate) fn judge_every_n(
        &mut self,
        from: u64,
        positions: &[Position],
        certify: &dyn Fn(&Position) -> Result<Certificate, Limit>,
    ) -> Result<Vec<bool>, Rejection> {
        let (checker, convention) = (self.judge.checker, self.convention());
        let mut losing = Vec::new();
        for position in positions.iter().rev() {
            losing.push(
                !if position.games().iter().any(|game| game.is_on_a_graph()) {
                    checker
                        .check(&certify(position)?, &position.own_games())?
                        .wins()
                } else {
                    checker.admit(position)?;
                    if convention.is_misere() {
                        self.judge.make_room_for(position);
                    }
                    self.judge.wins(position, convention)?
                },
            );
        }
        losing.reverse();
        let to = from + positions.len() as u64 - 1;
        self.checks.push(Check::EveryN { from, to });
        Ok(losing)
    }

    /// Confirms that this position is the only losing one among `candidates`.
    pub(crate) fn confirm_only_loser(&mut self, candidates: &[Position]) -> Result<(), Rejection> {
        let mut losers = Vec::new();
        for candidate in candidates.iter().rev() {
            self.judge.checker.admit(candidate)?;
            if self.convention().is_misere() {
                self.judge.make_room_for(candidate);
            }
            if !self.judge.wins(candidate, self.convention())? {
                losers.push(candidate);
            }
        }
        if losers != [&self.position] {
            let cause = message!("not-the-only-loser", count = losers.len());
            return Err(wrong("position", cause));
        }
        let count = candidates.len() as u64;
        self.checks.push(Check::Candidates { count });
        Ok(())
    }
}

fn wrong(field: impl Into<String>, cause: Message) -> Rejection {
    Rejection::Wrong {
        field: field.into(),
        cause,
    }
}

/// The choices that a correct certificate is free to make.
struct Choices<'c> {
    /// It gives no Grundy values, as a lone giant may.
    no_values: bool,
    /// It gives no `xor` for some move, or does not list them all.
    is_partial: bool,
    complete: bool,
    strategy: Vec<Strategy>,
    moves: Vec<ChosenMove<'c>>,
}

struct ChosenMove<'c> {
    label: &'c str,
    reply: Option<&'c str>,
    strategy: Vec<Strategy>,
}

impl Checker {
    /// Fails unless the position's moves can be worked out, and its games' claims hold.
    fn admit(&self, position: &Position) -> Result<(), Rejection> {
        position.explore()?;
        for game in position.games() {
            let mut tested = self.tested.lock();
            if !tested.contains(game) {
                claims::test(game).map_err(|cause| wrong("rules", cause))?;
                tested.insert(game.clone());
            }
        }
        Ok(())
    }

    /// The checker's own certificate, which keeps those of `choices` that are correct.
    fn derive(
        &self,
        position: Position,
        convention: Convention,
        choices: &Choices,
    ) -> Result<Verified<'_>, Rejection> {
        self.admit(&position)?;
        let mut judge = Judge::new(self, &position);
        let has_strategy = Check::of_strategies(choices).next().is_some();
        if has_strategy
            && (convention.is_misere() || !position.games().iter().any(|game| game.is_on_a_graph()))
        {
            return Err(wrong("strategy", message!("field-has-no-place")));
        } else if has_strategy && choices.is_partial {
            return by_strategy::derive(judge, position, choices);
        }
        judge.left_by(&position, &choices.strategy, "strategy")?;
        judge.count_moves_to_the_end(&position);
        let by_theorem = choices.no_values && judge::is_lone_giant(&position);
        let with_values = !convention.is_misere() && !by_theorem;
        let values = |position: &Position| with_values.then(|| judge.values(position)).transpose();
        let grundy_values = values(&position)?;
        let wins = judge.wins(&position, convention)?;

        let complete = position.count_moves() <= MAX_LISTED_MOVES;
        let listed: Vec<Move> = match complete {
            true => position.moves().collect(),
            false => (choices.moves.iter().take(MAX_SAMPLE_MOVES))
                .filter_map(|claimed| position.move_labelled(claimed.label))
                .collect(),
        };
        let mut moves: Vec<CheckedMove> = Vec::with_capacity(listed.len());
        let mut published = Vec::with_capacity(listed.len());
        for (index, played) in listed.into_iter().enumerate() {
            let result = position.after(played);
            let winning = !judge.wins(&result, convention)?;
            if !complete && (!winning || moves.iter().any(|seen| seen.played == played)) {
                continue;
            }
            let claimed = choices.moves.get(index);
            let reply = match winning {
                true => None,
                false => reply(
                    &judge,
                    &result,
                    convention,
                    claimed.and_then(|own| own.reply),
                )?,
            };
            let xor = values(&result)?.as_deref().map(xor);
            let (reply, text) = reply.unzip();
            let strategy = claimed.map_or_else(Vec::new, |own| own.strategy.clone());
            if !strategy.is_empty() {
                let losing = reply.map_or_else(|| result.clone(), |reply| result.after(reply));
                judge.confirm_loses(&losing, &strategy, &format!("moves[{index}].strategy"))?;
            }
            published.push(FirstMove {
                label: position.label(played),
                result: result.notation(),
                xor,
                winning,
                reply: text,
                strategy,
            });
            moves.push(CheckedMove {
                played,
                result,
                xor,
                winning,
                reply,
            });
        }

        let table = tabled_game(&position)
            .filter(|_| with_values)
            .map(|game| judge.table(game, position.largest_number()))
            .transpose()?;
        let mut checks = judge.grounds(&position, convention, with_values);
        checks.extend(Check::of_strategies(choices));
        checks.push(Check::of_moves(&moves, complete));
        if judge.is_small() || judge.needs_minimax(&position, convention) {
            let verdicts = moves.iter().map(|first| (&first.result, !first.winning));
            // Where minimax was the judge, asking it again would prove nothing.
            let verdicts = (verdicts.chain([(&position, wins)]))
                .filter(|(reached, _)| !judge.needs_minimax(reached, convention));
            if let Some(reached) = judge.contradiction(verdicts, convention)? {
                return Err(wrong("outcome", message!("minimax-disagrees", reached)));
            }
            checks.push(Check::Minimax);
        }
        let strategy = choices.strategy.clone();
        let findings = Findings {
            wins,
            grundy_values,
            table,
            strategy,
            complete,
            moves: published,
        };
        let certificate = Certificate::new(&position, convention, findings);
        Ok(Verified {
            position,
            certificate,
            moves,
            checks,
            judge,
            by_strategy: false,
        })
    }
}
