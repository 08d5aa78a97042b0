//! False trails: the mistakes that go wrong in this position, and what each leads to.

use std::collections::HashSet;

use serde::Serialize;

use super::conclusion::Conclusion;
use super::mistakes::{Belief, Mistake, in_any_play, in_misere_play};
use super::proof::Proof;
use super::shorthand::{Played, PositionText, Shorthand};
use super::task::{MAX_LINES, Task};
use crate::check::first_move_to;
use crate::game::{Component, Move, Position};

const MAX_TRAILS: usize = 2;
/// A mistaken calculation is shown when it has at most this many terms.
const MAX_TERMS: usize = 8;

pub(crate) struct Trail {
    pub mistake: Mistake,
    pub outcome: Outcome,
}

impl Trail {
    /// Whether a reader may well follow it. One who `knows_the_method` is past the mistakes about it.
    pub(crate) fn is_natural(&self, knows_the_method: bool) -> bool {
        match (&self.mistake, self.outcome.effect) {
            (Mistake::EarlyPeriod { .. }, Effect::Plays | Effect::Picks) => true,
            (
                Mistake::AsNim {
                    only_some_count: false,
                },
                _,
            )
            | (Mistake::LikeNormal, Effect::Plays)
            | (Mistake::Balance, Effect::Resigns) => !knows_the_method,
            _ => false,
        }
    }
}

/// What a mistake leads to here.
#[derive(Default, Serialize)]
pub(crate) struct Outcome {
    pub effect: Effect,
    /// The move that it is about, or the wrong value for a hidden number.
    #[serde(skip)]
    pub played: Option<Played>,
    value: Option<u64>,
    /// What the winning answer leaves; none when the game is already over.
    reply: Option<PositionText>,
    /// The mistaken calculation, on the position that it misjudges: its terms and its result.
    sum: Option<(Vec<u64>, u64)>,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Effect {
    /// Playing a losing move.
    #[default]
    Plays,
    /// Giving a wrong value for the hidden number.
    Picks,
    /// Thinking the start lost, though a move wins.
    Resigns,
    /// Thinking a lost start won.
    Starts,
    /// Passing over a winning move.
    Misses,
}

impl Outcome {
    fn new(effect: Effect, played: Option<&Played>) -> Self {
        Self {
            effect,
            played: played.cloned(),
            ..Self::default()
        }
    }

    /// Two trails about the same thing are one too many.
    fn subject(&self) -> (Option<Move>, u64) {
        let played = (self.played.as_ref()).filter(|_| self.effect != Effect::Resigns);
        (played.map(|played| played.played), self.value.unwrap_or(0))
    }
}

struct Finder<'a> {
    task: &'a Task<'a>,
    proof: &'a Proof<'a>,
    conclusion: &'a Conclusion,
    /// Each first move looked at, with what it leaves and whether it wins.
    openings: Vec<(Move, &'a Position, bool)>,
}

impl Finder<'_> {
    /// Leaving a position that wins. An answer that ends the game comes first, then one that the proof covers.
    fn punished(&self, position: &Position, shorthand: &Shorthand) -> Option<Outcome> {
        let may_end =
            position.single_component().is_some() && position.count_moves() <= MAX_LINES as u64;
        let ending = || (self.task.verified).reply(position, |left| left.count_moves() == 0);
        let reply = (may_end.then(ending).flatten())
            .or_else(|| self.proof.losing.reply(position))
            .or_else(|| self.task.judged_losing().reply(position))?;
        Some(Outcome {
            reply: reply.reached().map(|reached| shorthand.write(reached)),
            ..Outcome::default()
        })
    }

    fn plays(&self, played: Move, result: &Position) -> Option<Outcome> {
        let mut outcome = self.punished(result, &self.task.shorthand.after(played))?;
        outcome.played = Some(self.task.played(played, result));
        Some(outcome)
    }

    /// What the belief leads to, and the position that it misjudges.
    fn outcome(&self, Belief { total, loses, .. }: &Belief) -> Option<(Outcome, Position)> {
        let (task, start, winning) = (self.task, self.task.position, &self.conclusion.winning);
        if !task.candidates.is_empty() {
            let (value, position) = task.wrong_candidates().find(|(_, other)| loses(other))?;
            let mut outcome = self.punished(position, &task.shorthand.starting_at(position))?;
            (outcome.effect, outcome.value) = (Effect::Picks, Some(*value));
            return Some((outcome, position.clone()));
        }
        if loses(start) {
            let winner = self.conclusion.opening.as_ref().or(winning.first())?;
            let outcome = Outcome::new(Effect::Resigns, Some(&winner.played));
            return Some((outcome, start.clone()));
        }
        let tempting = (self.openings.iter()).find(|(_, result, wins)| !wins && loses(result));
        // Where every move loses, none is the mistake.
        if !task.verified.wins() {
            let is_fooled = *total || tempting.is_some();
            return is_fooled.then(|| (Outcome::new(Effect::Starts, None), start.clone()));
        }
        if let Some(&(played, result, _)) = tempting {
            return Some((self.plays(played, result)?, result.clone()));
        }
        let mut results = (winning.iter()).map(|w| (&w.played, start.after(w.played.played)));
        let (played, result) = results.find(|(_, result)| *total && !loses(result))?;
        Some((Outcome::new(Effect::Misses, Some(played)), result))
    }

    fn trail(&self, belief: &Belief) -> Option<Trail> {
        let (task, mistake) = (self.task, belief.mistake.clone());
        let picture = task.depiction.changed(&task.largest.components()[0].game);
        if picture.is_some_and(|picture| !mistake.is_invited_by(picture)) {
            return None;
        }
        let (mut outcome, misjudged) = self.outcome(belief)?;
        let mut sizes = Vec::from_iter(misjudged.components().iter().flat_map(Component::sizes));
        let obeys = |played: &Played| misjudged.after(played.played).xor_of_sizes() == 0;
        let sum = match (&mistake, outcome.effect) {
            // A wrong sum tempts only where it comes to zero, and does not visibly fail where the winning move obeys it.
            (Mistake::AsNim { .. }, Effect::Starts | Effect::Misses) => return None,
            (Mistake::AsNim { .. }, Effect::Resigns) if obeys(outcome.played.as_ref()?) => {
                return None;
            }
            (Mistake::AsNim { .. }, _) => Some((sizes, misjudged.xor_of_sizes())),
            (_, Effect::Starts) => None,
            (Mistake::Balance, _) => {
                sizes.sort_unstable();
                sizes.pop().map(|largest| (sizes, largest))
            }
            _ => None,
        };
        outcome.sum = sum.filter(|(terms, _)| (2..=MAX_TERMS).contains(&terms.len()));
        Some(Trail { mistake, outcome })
    }

    fn greedy(&self) -> Option<Trail> {
        let (task, start) = (self.task, self.task.position);
        let taken = || (self.openings.iter()).map(|&(played, ..)| start.taken(played));
        let most = taken().max()?;
        // Where every move loses, none is the mistake.
        if taken().min() == Some(most) || !task.candidates.is_empty() || !task.verified.wins() {
            return None;
        }
        let mut losing = self.openings.iter().filter(|(.., wins)| !wins);
        let &(played, result, _) = losing.find(|(played, ..)| start.taken(*played) == most)?;
        let shape = (task.depiction).shape(&start.components()[played.component].game);
        let (mistake, outcome) = (Mistake::Greedy { shape }, self.plays(played, result)?);
        // It fails visibly only where the reply ends the game.
        let is_the_end = |reached: &Position| reached.count_moves() == 0;
        let is_visible = is_the_end(result)
            || (!task.is_misere()
                && result.count_moves() <= MAX_LINES as u64
                && first_move_to(result, is_the_end).is_some());
        is_visible.then_some(Trail { mistake, outcome })
    }
}

pub(super) fn find(task: &Task, proof: &Proof, conclusion: &Conclusion) -> Vec<Trail> {
    // A trail names positions, and leans on the verdict of each move.
    let can_name_positions = proof.names_positions && !conclusion.wide;
    if !can_name_positions || task.verified.is_by_strategy() || task.largest.count_moves() == 0 {
        return Vec::new();
    }
    let sampled: Vec<(Move, Position)> = (task.sampled_moves().into_iter())
        .map(|played| (played, task.position.after(played)))
        .collect();
    let judged = (sampled.iter())
        .filter_map(|(played, result)| Some((*played, result, task.verified.loses(result)?)));
    let checked = (task.verified.moves().iter()).map(|m| (m.played, &m.result, m.winning));
    let finder = Finder {
        task,
        proof,
        conclusion,
        openings: checked.chain(judged).collect(),
    };

    let (first, last) = (in_misere_play(task), in_any_play(task));
    let beliefs = first.iter().chain(&proof.beliefs).chain(&last);
    let found = beliefs.filter_map(|belief| finder.trail(belief));
    let mut subjects = HashSet::new();
    let is_new = |trail: &Trail| subjects.insert(trail.outcome.subject());
    let trails = found.chain(finder.greedy()).filter(is_new);
    trails.take(MAX_TRAILS).collect()
}
