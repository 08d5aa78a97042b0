//! The proof by a strategy that answers every move: a mirror, a pairing, a copy.

use serde::Serialize;

use super::shorthand::DescribedMove;
use super::task::Task;
use super::{Argument, Proof};
use crate::book::Level;
use crate::game::strategy::{Pairing, Plan, Strategy, Vertex};
use crate::game::{Component, Mirror, Move, Position};

#[derive(Serialize)]
pub(crate) struct Answering {
    /// The losing position that the page shows, and the moves that lead to it.
    #[serde(skip)]
    pub shown: Position,
    #[serde(skip)]
    pub played: Vec<Move>,
    /// The same moves: none, an opening, or a first move and the reply to it.
    pub moves: Vec<DescribedMove>,
    pub answers: Vec<Answer>,
    /// The number and the value of each component that no strategy covers.
    others: Vec<(usize, u64)>,
    /// Those moves end the game, which leaves nothing to answer.
    is_over: bool,
}

/// How the moves of one component are answered.
#[derive(Serialize)]
pub(crate) struct Answer {
    pub number: usize,
    #[serde(skip)]
    pub plan: Plan,
    shape: &'static str,
    family: &'static str,
    #[serde(flatten)]
    how: How,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
enum How {
    /// In a ring, there are so many `places`.
    Mirror {
        mirror: Mirror,
        places: u64,
    },
    Pairing {
        pairs: Vec<[Vertex; 2]>,
        pivots: Vec<Vertex>,
        unpaired: Vec<Vertex>,
        /// Each pair is two squares that share a side.
        dominoes: bool,
    },
    Copy {
        other: usize,
    },
}

impl Answering {
    pub(super) fn level(&self) -> Level {
        let level = |answer: &Answer| match &answer.how {
            How::Pairing { pivots, .. } if !pivots.is_empty() => Level::Difficile,
            How::Pairing { .. } => Level::Moyen,
            How::Mirror { .. } | How::Copy { .. } => Level::Facile,
        };
        let sum = (!self.others.is_empty()).then_some(Level::Difficile);
        self.answers
            .iter()
            .map(level)
            .chain(sum)
            .fold(Level::Facile, Level::max)
    }

    pub(super) fn lessons(&self) -> &'static [&'static str] {
        if self.others.is_empty() {
            &["symetrie"]
        } else {
            &["symetrie", "nim", "grundy"]
        }
    }
}

fn pairing(
    Component { game, part, .. }: &Component,
    Pairing { pairs, pivots }: &Pairing,
) -> Option<How> {
    let mut unpaired = game.walk()?.vertices(part);
    unpaired.retain(|&own| !pairs.as_flattened().contains(&Vertex(own)));
    Some(How::Pairing {
        pairs: pairs.clone(),
        pivots: pivots.clone(),
        unpaired: unpaired.into_iter().map(Vertex).collect(),
        dominoes: pairs.iter().all(|[one, other]| one.touches(*other)),
    })
}

fn answer(
    position: &Position,
    Strategy {
        component: number,
        plan,
    }: &Strategy,
) -> Option<Answer> {
    let component = &position.components()[number - 1];
    let how = match plan {
        Plan::Mirror(mirror) => How::Mirror {
            mirror: *mirror,
            places: component.part[0],
        },
        Plan::Pairing(pairs) => pairing(component, pairs)?,
        Plan::CopyOf(other) => How::Copy { other: *other },
    };
    let (shape, family) = (component.game.shape(), component.game.family());
    Some(Answer {
        number: *number,
        plan: plan.clone(),
        shape,
        family,
        how,
    })
}

pub(super) fn answering<'a>(task: &'a Task<'a>) -> Option<Proof<'a>> {
    let (certificate, wins) = (task.verified.certificate(), task.verified.wins());
    let lines = || task.verified.moves().iter().zip(&certificate.moves);
    let is_lost_as_it_stands = !wins && !certificate.strategy.is_empty();
    let needs_every_line = !is_lost_as_it_stands && (!wins || task.needs_every_move());
    if !task.candidates.is_empty()
        || (needs_every_line && lines().any(|(_, listed)| listed.strategy.is_empty()))
    {
        return None;
    }
    let (played, strategies) = match is_lost_as_it_stands {
        true => (Vec::new(), &certificate.strategy),
        false => {
            let (first, listed) = lines()
                .find(|(first, listed)| first.winning == wins && !listed.strategy.is_empty())?;
            (
                [first.played].into_iter().chain(first.reply).collect(),
                &listed.strategy,
            )
        }
    };
    let (mut shown, mut moves) = (task.position.clone(), Vec::new());
    for &own in &played {
        moves.push(task.shorthand.describe(&shown, own));
        shown = shown.after(own);
    }
    let is_covered = |number| {
        strategies
            .iter()
            .any(|own| own.component == number || own.plan == Plan::CopyOf(number))
    };
    let others = (1..)
        .zip(shown.components())
        .filter(|(number, _)| !is_covered(*number));
    let others = others.map(|(number, c)| Some((number, task.judge.value(&c.game, &c.part).ok()?)));
    let argument = Answering {
        answers: strategies
            .iter()
            .map(|own| answer(&shown, own))
            .collect::<Option<_>>()?,
        others: others.collect::<Option<_>>()?,
        is_over: !played.is_empty() && shown.count_moves() == 0,
        shown,
        played,
        moves,
    };
    let loses = move |position: &Position| {
        task.answered.contains(position) || (!wins && position == task.position)
    };
    Some(Proof {
        argument: Argument::Answering(argument),
        loses: Some(Box::new(loses)),
        exact: false,
    })
}
