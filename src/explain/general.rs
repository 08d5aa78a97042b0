//! "For which n?": the answer on the author's range, and a reason that holds for every n where one is known.

use serde::Serialize;

use super::amounts::{Halving, Residues};
use super::description::{Description, describe};
use crate::check::{Judge, Period, Rejection, Verified};
use crate::game::certificate::xor;
use crate::game::heaps::fibonacci::terms;
use crate::game::{Convention, EverySize, Form, Game, Pattern, Position, Size, Term, Theorem};
use crate::message::message;

/// The longest table that a page prints to prove a period.
const MAX_TABLE: u64 = 400;

#[derive(Serialize)]
pub(crate) struct General {
    /// The n of the drawn example.
    pub example: u64,
    /// The example lacks a component of the statement, which its n makes empty.
    is_renumbered: bool,
    #[serde(skip)]
    pub losing: Vec<u64>,
    description: Description,
    pub reason: Option<Reason>,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(crate) enum Reason {
    Residues(Residues),
    Halving(Halving),
    /// n loses when its cell is `target`. Beside other components, the cells are Grundy values.
    Period {
        #[serde(flatten)]
        period: Period,
        cells: Vec<u64>,
        by_values: bool,
        target: u64,
        early: Vec<u64>,
        residues: Vec<u64>,
        window: Option<u64>,
    },
    /// One Nim heap must cancel the rest.
    Bouton {
        target: u64,
    },
    Twins,
    /// One row of Kayles.
    Middle,
    Fibonacci,
    /// A rectangle of Chomp. `side` is the one that is not n, here and below.
    Stealing {
        side: Size,
    },
    /// A walk from the corner of a rectangle.
    Dominoes {
        side: Size,
    },
    /// Cram, with an even `side`.
    HalfTurn {
        side: u64,
    },
    Rooks {
        side: Size,
    },
    Daisy,
}

impl Reason {
    fn loses(&self, n: u64) -> bool {
        let area = |side: Size| side.unwrap_or(n) * n;
        match self {
            Self::Residues(own) => own.loses(n),
            Self::Halving(own) => own.loses(n),
            Self::Period { period, early, .. } if n < period.preperiod => early.contains(&n),
            Self::Period {
                period, residues, ..
            } => residues.contains(&(n % period.period)),
            Self::Bouton { target } => n == *target,
            Self::Twins => true,
            Self::Middle => n == 0,
            Self::Fibonacci => terms(n).len() <= 1,
            Self::Stealing { side } => area(*side) <= 1,
            Self::Dominoes { side } => n == 0 || area(*side) % 2 == 1,
            Self::HalfTurn { .. } => n.is_multiple_of(2),
            Self::Rooks { side } => side.map_or(n, |own| own.min(n)).is_multiple_of(2),
            Self::Daisy => !(1..=2).contains(&n),
        }
    }

    pub(super) fn lessons(&self) -> &'static [&'static str] {
        match self {
            Self::Period {
                by_values: true, ..
            } => &["nim", "grundy", "periodes"],
            Self::Period { .. } => &["periodes"],
            Self::Bouton { .. } => &["nim", "grundy"],
            _ => &[],
        }
    }
}

/// `others` is the Nim sum of the components that do not hold n, if there are any.
fn by_a_period(
    judge: &Judge,
    game: &Game,
    convention: Convention,
    others: Option<u64>,
) -> Option<Reason> {
    let by_values = others.is_some() || game.splits();
    let period = judge
        .period(game, convention, MAX_TABLE)
        .filter(|_| !by_values || !convention.is_misere())?;
    let cell = |n: u64| match by_values {
        true => judge.value(game, &[n]),
        false => judge
            .wins(&Position::lone(game, &[n]), convention)
            .map(u64::from),
    };
    let cells: Vec<u64> = (0..=period.proved_at)
        .map(cell)
        .collect::<Result<_, _>>()
        .ok()?;
    let (target, start) = (others.unwrap_or(0), period.preperiod);
    let losing = |range: std::ops::Range<u64>| range.filter(|&n| cells[n as usize] == target);
    let mut residues: Vec<u64> = losing(start..start + period.period)
        .map(|n| n % period.period)
        .collect();
    residues.sort_unstable();
    let window = game.claims().theorems.iter().find_map(|own| match own {
        Theorem::Window { largest } => Some(*largest),
        _ => None,
    });
    Some(Reason::Period {
        early: losing(0..start).collect(),
        period,
        cells,
        by_values,
        target,
        residues,
        window,
    })
}

/// For one component, in normal play.
fn by_its_shape(game: &Game, form: Form, sizes: &[Size]) -> Option<Reason> {
    let side = sizes.iter().flatten().copied().next();
    let (claims, is_a_size) = (game.claims(), sizes.len() == 1);
    let is_a_rectangle = form == Form::Crossed && side != Some(0);
    Some(match claims.every_size {
        Some(EverySize::OpenedRing) if is_a_size => Reason::Daisy,
        Some(EverySize::Tiling) if is_a_rectangle => Reason::Dominoes { side },
        Some(EverySize::HalfTurn) if is_a_rectangle => Reason::HalfTurn {
            side: side.filter(|side| side % 2 == 0)?,
        },
        // The setting of this theorem is the moves of Kayles.
        _ if game.has(Theorem::SibertConway) => Reason::Middle,
        _ if game.has(Theorem::Zeckendorf) && is_a_size => Reason::Fibonacci,
        _ if game.has(Theorem::RowsAndColumns) && is_a_rectangle => Reason::Rooks { side },
        _ if claims.stolen_move.is_some() && is_a_rectangle => Reason::Stealing { side },
        _ => return None,
    })
}

fn reason(
    verified: &Verified,
    pattern: &Pattern,
    numbers: &[u64],
    largest: &Position,
) -> Option<Reason> {
    let (judge, convention, terms) = (
        verified.judge(),
        verified.convention(),
        pattern.around_n(numbers),
    );
    let (varying, fixed): (Vec<_>, Vec<_>) =
        terms.iter().partition(|(_, sizes)| sizes.contains(&None));
    let is_normal = !convention.is_misere();
    let [(term, sizes)] = &varying[..] else {
        let has_a_twin = |(term, sizes): &&(&Term, Vec<Size>)| {
            varying
                .iter()
                .filter(|(other, own)| other.game == term.game && own == sizes)
                .count()
                % 2
                == 0
        };
        return (is_normal && varying.iter().all(has_a_twin) && largest.is_mirrored())
            .then_some(Reason::Twins);
    };
    let (game, is_a_size) = (
        &term.game,
        sizes.len() == 1 && term.game.coordinates() == Some(1),
    );
    let value = |(term, sizes): &&(&Term, Vec<Size>)| {
        let numbers: Vec<u64> = sizes.iter().flatten().copied().collect();
        judge
            .value(&term.game, &term.game.part(&numbers, term.form).ok()?)
            .ok()
    };
    let others = match fixed.is_empty() {
        true => None,
        false => Some(xor(&fixed
            .iter()
            .map(value)
            .collect::<Option<Vec<_>>>()
            .filter(|_| is_normal)?)),
    };
    let alone = || {
        (is_normal
            .then(|| by_its_shape(game, term.form, sizes))
            .flatten())
        .or_else(|| Residues::of(largest, convention, 0).map(Reason::Residues))
        .or_else(|| Halving::of(largest, convention, 0).map(Reason::Halving))
    };
    let by_value = || match game.has(Theorem::Bouton) {
        true => is_normal.then_some(Reason::Bouton {
            target: others.unwrap_or(0),
        }),
        false => game
            .dimensions()
            .and_then(|_| by_a_period(judge, game, convention, others)),
    };
    (others.is_none().then(alone).flatten()).or_else(|| is_a_size.then(by_value).flatten())
}

impl General {
    /// `loses` holds the checker's verdict on each of `positions`, one for each n of the pattern.
    /// It fails if the reason disagrees with one of them.
    pub(crate) fn new(
        verified: &Verified,
        pattern: &Pattern,
        numbers: &[u64],
        positions: &[Position],
        loses: &[bool],
    ) -> Result<Self, Rejection> {
        let from = pattern.n_range().map_or(0, |range| *range.start());
        let reason = positions
            .last()
            .and_then(|largest| reason(verified, pattern, numbers, largest));
        let verdicts = || (from..).zip(loses.iter().copied());
        if let Some((n, _)) =
            verdicts().find(|&(n, loses)| reason.as_ref().is_some_and(|own| own.loses(n) != loses))
        {
            return Err(Rejection::Wrong {
                field: "proof".into(),
                cause: message!("proof-disagrees-for-n", n),
            });
        }
        Ok(Self {
            example: pattern.n_of(numbers).unwrap_or(from),
            is_renumbered: positions.last().is_some_and(|largest| {
                largest.components().len() > verified.position().components().len()
            }),
            losing: verdicts().filter(|own| own.1).map(|own| own.0).collect(),
            description: describe(from, loses),
            reason,
        })
    }
}
