//! False trails: mistakes that people make, kept only where they go wrong in this position.

use serde::Serialize;

use super::conclusion::Conclusion;
use super::simple::{heap_size, is_mirrored, subtraction_heap};
use super::spot::{Played, Spot};
use super::task::{Task, live, reply};
use super::{Argument, Proof};
use crate::certificate::Table;
use crate::game::fibonacci::terms;
use crate::game::{Component, Convention, Game, Move, Part, Position, Shape};

const MAX_TRAILS: usize = 3;

#[derive(Serialize)]
pub(crate) struct Trail {
    #[serde(flatten)]
    pub mistake: Mistake,
    #[serde(flatten)]
    pub effect: Effect,
}

#[derive(Clone, Debug, Serialize)]
#[serde(tag = "mistake", rename_all = "snake_case")]
pub(crate) enum Mistake {
    LikeNormal,
    AsNim,
    /// Trusting a pattern of this length from the first cells; `cell` is one that breaks it.
    EarlyPeriod {
        period: u64,
        family: &'static str,
        cell: Part,
        expected: u64,
        actual: u64,
        outcomes: bool,
    },
    /// Leaving multiples of the largest amount plus one, as if every amount were allowed.
    Modulus {
        modulus: u64,
    },
    LeaveFibonacci,
    /// Believing that a position loses when one value is the sum of the others.
    Balance,
    /// Adding the values, with carry.
    Adding,
    MisereMirror,
    /// Making two components equal, and forgetting the others.
    Twins,
    /// Making two different components, or the heaps of a pair, equally large.
    EqualSizes,
    Greedy {
        shape: Shape,
    },
    FirstOnly,
    Parity,
}

/// What the mistake leads to here.
#[derive(Serialize)]
#[serde(tag = "effect", rename_all = "snake_case")]
pub(crate) enum Effect {
    /// Playing this losing move.
    Plays { played: Played, reply: Option<Spot> },
    /// Giving this wrong value for the hidden number.
    Picks { value: u64, reply: Option<Spot> },
    /// Thinking the start lost, though this move wins.
    Resigns { played: Played },
    /// Thinking a lost start won.
    Starts,
    /// Passing over this winning move.
    Misses { played: Played },
}

/// A wrong rule for which positions lose. `total` when it also calls all the others winning.
struct Belief<'a> {
    mistake: Mistake,
    total: bool,
    loses: Box<dyn Fn(&Position) -> bool + 'a>,
}

fn belief<'a>(mistake: Mistake, total: bool, loses: impl Fn(&Position) -> bool + 'a) -> Belief<'a> {
    Belief {
        mistake,
        total,
        loses: Box::new(loses),
    }
}

/// The shortest pattern that the first cells show twice, and the first cell that breaks it.
fn early_pattern<T: PartialEq>(cells: &[T]) -> Option<(usize, usize)> {
    let repeats = |&period: &usize| {
        cells[..period] == cells[period..2 * period]
            && cells[1..period].iter().any(|c| *c != cells[0])
    };
    let period = (2..=cells.len() / 2).find(repeats)?;
    Some((
        period,
        (period..cells.len()).find(|&n| cells[n] != cells[n % period])?,
    ))
}

fn early_outcomes<'a>(task: &Task, strip: &'a [bool]) -> Option<Belief<'a>> {
    let (period, broken) = early_pattern(strip)?;
    let mistake = Mistake::EarlyPeriod {
        period: period as u64,
        family: task.position.components()[0].game.family(),
        cell: Part::from_slice(&[broken as u64]),
        expected: strip[broken % period].into(),
        actual: strip[broken].into(),
        outcomes: true,
    };
    Some(belief(mistake, true, move |position| {
        strip[(heap_size(position) % period as u64) as usize]
    }))
}

/// Reading each size of `game` modulo a period that holds only in part of its table.
fn early_values<'a>(
    task: &'a Task,
    game: &'a Game,
    table: &Table,
    proved: Option<u64>,
) -> Option<Belief<'a>> {
    let period = match table {
        Table::Line(cells) => proved.or(early_pattern(cells).map(|(period, _)| period as u64))?,
        Table::Grid(rows) if game.shape() == Shape::Pair => {
            let first = &rows[0];
            (2..=first.len() / 2)
                .find(|&period| first[period..] == first[..first.len() - period])?
                as u64
        }
        Table::Grid(_) => return None,
    };
    let believed = move |c: &Component| {
        let folded: Part = c
            .part
            .iter()
            .map(|n| if c.game == *game { n % period } else { *n })
            .collect();
        task.judge.value(&c.game, &folded).unwrap_or_default()
    };
    let actual = |c: &Component| task.judge.value(&c.game, &c.part).unwrap_or_default();
    let broken = task
        .position
        .components()
        .iter()
        .find(|c| believed(c) != actual(c))?;
    let mistake = Mistake::EarlyPeriod {
        period,
        family: game.family(),
        cell: broken.part.clone(),
        expected: believed(broken),
        actual: actual(broken),
        outcomes: false,
    };
    Some(belief(mistake, true, move |position| {
        position
            .components()
            .iter()
            .fold(0, |xor, c| xor ^ believed(c))
            == 0
    }))
}

fn has_twins_and_more(position: &Position) -> bool {
    let mut keys: Vec<_> = live(position).map(Component::key).collect();
    keys.sort();
    keys.len() == 3 && (keys[0] == keys[1] || keys[1] == keys[2])
}

fn has_equal_sizes(position: &Position) -> bool {
    match position.components() {
        [pair] => {
            pair.game.shape() == Shape::Pair && pair.part[0] == pair.part[1] && pair.part[0] > 0
        }
        [one, other] => one.tokens() == other.tokens() && one.key() != other.key(),
        _ => false,
    }
}

/// The mistakes open to a reader of this technique, the most telling first.
fn beliefs<'a>(task: &'a Task, argument: &'a Argument) -> Vec<Belief<'a>> {
    let mut beliefs = Vec::new();
    let components = task.envelope.components();
    if task.is_misere() {
        let loses =
            |position: &Position| task.judge.wins(position, Convention::Normal) == Ok(false);
        if task.judge.wins(task.envelope, Convention::Normal).is_ok() {
            beliefs.push(belief(Mistake::LikeNormal, true, loses));
        }
        let mirrored = |position: &Position| is_mirrored(position) && position.count_moves() > 0;
        beliefs.push(belief(Mistake::MisereMirror, false, mirrored));
    }
    let knows_nim = matches!(argument, Argument::Staircase(_) | Argument::Grundy(_));
    if knows_nim && components.iter().flat_map(Component::sizes).count() > 1 {
        beliefs.push(belief(Mistake::AsNim, true, |position| {
            position.xor_of_sizes() == 0
        }));
    }
    match argument {
        Argument::Backward(labels) => beliefs.extend(early_outcomes(task, &labels.strip)),
        Argument::Period(labels) => beliefs.extend(early_outcomes(task, &labels.strip)),
        Argument::Grundy(sum) => beliefs.extend(sum.games.iter().find_map(|values| {
            early_values(
                task,
                &values.game,
                values.table.as_ref()?,
                values.period.map(|p| p.period),
            )
        })),
        Argument::Zeckendorf(_) => {
            let loses = |position: &Position| terms(heap_size(position)).len() == 1;
            beliefs.push(belief(Mistake::LeaveFibonacci, false, loses));
        }
        _ => {}
    }
    if let Some((heap, largest)) = subtraction_heap(task.envelope)
        && (heap.game.parameters().len() as u64) < largest
        && heap.part[0] > largest
        && !task.is_misere()
    {
        let modulus = largest + 1;
        let loses = move |position: &Position| heap_size(position).is_multiple_of(modulus);
        beliefs.push(belief(Mistake::Modulus { modulus }, true, loses));
    }
    let values = |position: &Position| task.judge.values(position).unwrap_or_default();
    if matches!(argument, Argument::Nim(_) | Argument::MisereNim(_)) {
        beliefs.push(belief(Mistake::Balance, false, |position| {
            position.components().len() > 2 && position.tokens() == 2 * position.largest_number()
        }));
    }
    if matches!(argument, Argument::Grundy(_)) && components.len() > 1 && task.candidates.is_empty()
    {
        beliefs.push(belief(Mistake::Adding, true, move |position| {
            values(position).iter().all(|&value| value == 0)
        }));
    }
    if !task.is_misere() {
        beliefs.push(belief(Mistake::Twins, false, has_twins_and_more));
    }
    beliefs.push(belief(Mistake::EqualSizes, false, has_equal_sizes));
    beliefs
}

struct Finder<'a> {
    task: &'a Task<'a>,
    proof: &'a Proof<'a>,
    conclusion: &'a Conclusion,
    /// Each first move looked at, with what it leaves and whether it wins.
    openings: Vec<(Move, Position, bool)>,
}

impl Finder<'_> {
    /// What the winning answer leaves, one that the proof covers if possible; none if the game is over.
    fn punishment(&self, position: &Position) -> Option<Option<Spot>> {
        if position.count_moves() == 0 {
            return self.task.is_misere().then_some(None);
        }
        let verdicts = self.task.verdicts();
        let reached = reply(position, &self.proof.loses)
            .filter(&verdicts)
            .or_else(|| reply(position, &verdicts))?;
        Some(Some(self.task.notation.spot(&reached)))
    }

    fn plays(&self, played: Move, result: &Position) -> Option<Effect> {
        let reply = self.punishment(result)?;
        Some(Effect::Plays {
            played: self
                .task
                .notation
                .played(self.task.position, played, result),
            reply,
        })
    }

    fn effect(&self, Belief { total, loses, .. }: &Belief) -> Option<Effect> {
        let (task, winning) = (self.task, &self.conclusion.winning);
        if !task.candidates.is_empty() {
            let (value, position) = task
                .wrong_candidates()
                .find(|(_, position)| loses(position))?;
            return Some(Effect::Picks {
                value: *value,
                reply: self.punishment(position)?,
            });
        }
        if loses(task.position) {
            let played = self
                .conclusion
                .opening
                .as_ref()
                .or(winning.first())?
                .played
                .clone();
            return Some(Effect::Resigns { played });
        }
        if let Some((played, result, _)) = self
            .openings
            .iter()
            .find(|(_, result, wins)| !wins && loses(result))
        {
            return self.plays(*played, result);
        }
        if !task.verified.wins() {
            return total.then_some(Effect::Starts);
        }
        let overlooked = |winner: &&super::conclusion::Winner| {
            !loses(&task.position.after(winner.played.played))
        };
        let missed = winning.iter().find(overlooked).filter(|_| *total)?;
        Some(Effect::Misses {
            played: missed.played.clone(),
        })
    }

    fn greedy(&self) -> Option<Trail> {
        let taken = |(played, ..): &&(Move, Position, bool)| self.task.position.taken(*played);
        let most = self.openings.iter().map(|opening| taken(&opening)).max()?;
        let has_choice = self.openings.iter().any(|opening| taken(&opening) < most);
        let (played, result, _) = self
            .openings
            .iter()
            .find(|opening| taken(opening) == most && !opening.2)?;
        let shape = self.task.position.components()[played.component]
            .game
            .shape();
        let applies = has_choice && self.task.candidates.is_empty();
        applies.then_some(Trail {
            mistake: Mistake::Greedy { shape },
            effect: self.plays(*played, result)?,
        })
    }

    fn first_only(&self) -> Option<Trail> {
        let second = self
            .conclusion
            .winning
            .get(1)
            .filter(|_| self.task.needs_every_move())?;
        Some(Trail {
            mistake: Mistake::FirstOnly,
            effect: Effect::Misses {
                played: second.played.clone(),
            },
        })
    }
}

pub(super) fn find(task: &Task, proof: &Proof, conclusion: &Conclusion) -> Vec<Trail> {
    if task.envelope.count_moves() == 0 {
        return Vec::new();
    }
    let openings = match task.is_complete() {
        true => task
            .verified
            .moves()
            .iter()
            .map(|m| (m.played, m.result.clone(), m.winning))
            .collect(),
        false => (task.openings().into_iter())
            .map(|played| (played, task.position.after(played)))
            .filter_map(|(played, result)| task.loses(&result).map(|wins| (played, result, wins)))
            .collect(),
    };
    let finder = Finder {
        task,
        proof,
        conclusion,
        openings,
    };
    let trail = |belief: Belief| {
        finder.effect(&belief).map(|effect| Trail {
            mistake: belief.mistake,
            effect,
        })
    };
    let mut trails: Vec<Trail> = beliefs(task, &proof.argument)
        .into_iter()
        .filter_map(trail)
        .take(MAX_TRAILS)
        .collect();
    if trails.len() < MAX_TRAILS {
        trails.extend(finder.greedy());
    }
    // Counting tokens means nothing in a game whose moves may keep them all.
    let takes_tokens = |game: &&Game| !matches!(game.shape(), Shape::SplitHeap | Shape::Steps);
    if trails.is_empty() && task.envelope.games().iter().all(takes_tokens) {
        let target = u64::from(task.is_misere());
        let edible = |position: &Position| {
            let poisoned = position
                .components()
                .iter()
                .filter(|c| c.game.shape() == Shape::Bar && c.part[0] > 0);
            position.tokens() - poisoned.count() as u64
        };
        trails.extend(trail(belief(Mistake::Parity, true, move |position| {
            edible(position) % 2 == target
        })));
    }
    trails.extend(finder.first_only());
    trails
}
