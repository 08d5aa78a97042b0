//! False trails: the mistakes that go wrong in this position, and what each leads to.

use super::conclusion::{Conclusion, Winner};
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
    pub effect: Effect,
    /// The mistaken calculation, on the position that it misjudges: its terms and its result.
    pub sum: Option<(Vec<u64>, u64)>,
}

/// What the mistake leads to here.
pub(crate) enum Effect {
    /// Playing this losing move.
    Plays {
        played: Played,
        reply: Option<PositionText>,
    },
    /// Giving this wrong value for the hidden number.
    Picks {
        value: u64,
        reply: Option<PositionText>,
    },
    /// Thinking the start lost, though this move wins.
    Resigns { played: Played },
    /// Thinking a lost start won.
    Starts,
    /// Passing over this winning move.
    Misses { played: Played },
}

impl Effect {
    fn is_same_as(&self, other: &Self) -> bool {
        let subject = |effect: &Self| match effect {
            Self::Plays { played, .. } | Self::Misses { played } => (Some(played.played), 0),
            Self::Picks { value, .. } => (None, *value),
            Self::Resigns { .. } | Self::Starts => (None, 0),
        };
        subject(self) == subject(other)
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
    /// What the winning answer leaves; none inside if the game is over. An answer
    /// that ends the game comes first, then one that the proof covers.
    fn punishment(
        &self,
        position: &Position,
        shorthand: &Shorthand,
    ) -> Option<Option<PositionText>> {
        let may_end =
            position.single_component().is_some() && position.count_moves() <= MAX_LINES as u64;
        let ending = || {
            self.task
                .verified
                .reply(position, |left| left.count_moves() == 0)
        };
        let reply = (may_end.then(ending).flatten())
            .or_else(|| self.proof.losing.reply(position))
            .or_else(|| self.task.judged_losing().reply(position))?;
        Some(reply.reached().map(|reached| shorthand.write(reached)))
    }

    fn plays(&self, played: Move, result: &Position) -> Option<Effect> {
        let reply = self.punishment(result, &self.task.shorthand.after(played))?;
        let played = self
            .task
            .shorthand
            .played(self.task.position, played, result);
        Some(Effect::Plays { played, reply })
    }

    /// What the belief leads to, and the position that it misjudges.
    fn effect(&self, Belief { total, loses, .. }: &Belief) -> Option<(Effect, Position)> {
        let (task, winning) = (self.task, &self.conclusion.winning);
        if !task.candidates.is_empty() {
            let (value, position) = task
                .wrong_candidates()
                .find(|(_, position)| loses(position))?;
            let reply = self.punishment(position, &task.shorthand.starting_at(position))?;
            return Some((
                Effect::Picks {
                    value: *value,
                    reply,
                },
                position.clone(),
            ));
        }
        if loses(task.position) {
            let played = self
                .conclusion
                .opening
                .as_ref()
                .or(winning.first())?
                .played
                .clone();
            return Some((Effect::Resigns { played }, task.position.clone()));
        }
        let mut openings = self.openings.iter();
        if let Some(&(played, result, _)) =
            openings.find(|(_, result, wins)| !wins && loses(result))
        {
            return Some((self.plays(played, result)?, result.clone()));
        }
        if !task.verified.wins() {
            return total.then(|| (Effect::Starts, task.position.clone()));
        }
        let after = |winner: &Winner| {
            (
                winner.played.clone(),
                task.position.after(winner.played.played),
            )
        };
        let (played, result) = winning
            .iter()
            .map(after)
            .find(|(_, result)| *total && !loses(result))?;
        Some((Effect::Misses { played }, result))
    }

    fn trail(&self, belief: &Belief) -> Option<Trail> {
        let picture = self
            .task
            .depiction
            .changed(&self.task.largest.components()[0].game);
        if picture.is_some_and(|picture| !belief.mistake.is_invited_by(picture)) {
            return None;
        }
        let (effect, misjudged) = self.effect(belief)?;
        // A wrong sum tempts only where it comes to zero.
        if matches!(
            (&belief.mistake, &effect),
            (
                Mistake::AsNim { .. },
                Effect::Starts | Effect::Misses { .. }
            )
        ) {
            return None;
        }
        // Nor does it visibly fail where the winning move obeys it.
        if let (Mistake::AsNim { .. }, Effect::Resigns { played }) = (&belief.mistake, &effect)
            && misjudged.after(played.played).xor_of_sizes() == 0
        {
            return None;
        }
        let mut sizes: Vec<u64> = misjudged
            .components()
            .iter()
            .flat_map(Component::sizes)
            .collect();
        let sum = match belief.mistake {
            Mistake::AsNim { .. } => Some((sizes, misjudged.xor_of_sizes())),

            Mistake::Balance => {
                sizes.sort_unstable();
                sizes.pop().map(|largest| (sizes, largest))
            }
            _ => None,
        };
        let sum = sum.filter(|(terms, _)| (2..=MAX_TERMS).contains(&terms.len()));
        Some(Trail {
            mistake: belief.mistake.clone(),
            effect,
            sum,
        })
    }

    fn greedy(&self) -> Option<Trail> {
        let position = self.task.position;
        let taken = || {
            self.openings
                .iter()
                .map(|&(played, ..)| position.taken(played))
        };
        let most = taken()
            .max()
            .filter(|&most| Some(most) > taken().min() && self.task.candidates.is_empty())
            // Where every move loses, none is the mistake.
            .filter(|_| self.task.verified.wins())?;
        let mut openings = self.openings.iter();
        let &(played, result, _) =
            openings.find(|&&(played, _, wins)| !wins && position.taken(played) == most)?;
        let game = &position.components()[played.component].game;
        let shape = self.task.depiction.shape(game);
        // It fails visibly only where the reply ends the game.
        let effect = self.plays(played, result)?;
        let is_the_end = |reached: &Position| reached.count_moves() == 0;
        let is_visible = is_the_end(result)
            || (!self.task.is_misere()
                && result.count_moves() <= MAX_LINES as u64
                && first_move_to(result, is_the_end).is_some());
        is_visible.then(|| Trail {
            mistake: Mistake::Greedy { shape },
            effect,
            sum: None,
        })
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
    let judged = sampled
        .iter()
        .filter_map(|(played, result)| Some((*played, result, task.verified.loses(result)?)));
    let checked = task
        .verified
        .moves()
        .iter()
        .map(|first| (first.played, &first.result, first.winning));
    let finder = Finder {
        task,
        proof,
        conclusion,
        openings: checked.chain(judged).collect(),
    };

    let (first, last) = (in_misere_play(task), in_any_play(task));
    let beliefs = first.iter().chain(&proof.beliefs).chain(&last);
    let found = beliefs.filter_map(|belief| finder.trail(belief));
    let mut trails: Vec<Trail> = Vec::new();
    for trail in found.chain(finder.greedy()) {
        if trails
            .iter()
            .all(|earlier| !earlier.effect.is_same_as(&trail.effect))
        {
            trails.push(trail);
        }
        if trails.len() == MAX_TRAILS {
            break;
        }
    }
    trails
}
