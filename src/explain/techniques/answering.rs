//! A strategy of the certificate answers every move: a mirror, a pairing, a copy.
//!
//! Example: `cram 9x10` winner is facile.
//! Example: `cram 4x4` is facile.
//! Example: `walk:step 8x8` is moyen.
//! Example: `juniper 20` is difficile.

use crate::explain::prelude::*;
use crate::explain::proof::{DrawnPlan, DrawnStrategies};
use crate::game::strategy::{Pairing, Plan, Strategy, Vertex};
use crate::game::{Action, EverySize, Mirror, Move, Scene};

pub(super) const TECHNIQUE: Technique = Technique {
    for_every_n,
    needs_no_search: true,
    ..Technique::new("answering", prove)
};

/// The most squares of which every two are compared.
const MAX_COLOURED: usize = 1024;

#[derive(Serialize)]
struct Answering {
    answers: Vec<Answer>,
    /// The number and the value of each component that no strategy covers.
    others: Vec<(usize, u64)>,
    /// The moves that lead to the strategy end the game, which leaves nothing to answer.
    is_over: bool,
    /// The one move that leads to the strategy lands on the colour of the unpaired squares.
    opens_on_their_colour: bool,
}

/// How the moves of one component are answered.
#[derive(Serialize)]
struct Answer {
    number: usize,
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
        /// The colours of a chessboard keep the first player from the unpaired squares, with no pivot.
        by_colour: bool,
        /// They are squares of a grid, not numbers.
        on_squares: bool,
    },
    Copy {
        other: usize,
    },
}

impl Answer {
    fn level(&self) -> Level {
        match &self.how {
            How::Pairing { pivots, .. } if !pivots.is_empty() => Level::Difficile,
            How::Pairing { .. } => Level::Moyen,
            How::Mirror { .. } | How::Copy { .. } => Level::Facile,
        }
    }
}

/// Whether every move changes colour, and the first player lands on a colour that no `unpaired` square has.
fn are_kept_by_colour(Component { game, part, .. }: &Component, unpaired: &[Vertex]) -> bool {
    game.walk().is_some_and(|walk| {
        let squares = walk.vertices(part);
        let changes_colour = |&one: &Action| {
            let mut alike = squares
                .iter()
                .filter(|&&other| other != one && Vertex(other).colour() == Vertex(one).colour());
            !alike.any(|&other| walk.are_linked(one, other))
        };
        let is_of_the_other_colour = |square: &Vertex| {
            game.actions(part)
                .all(|first| Vertex(first).colour() != square.colour())
        };
        squares.len() <= MAX_COLOURED
            && squares.iter().all(changes_colour)
            && unpaired.iter().all(is_of_the_other_colour)
    })
}

/// On one board with a mirror, a move off its edge and that move's image.
fn exchange(position: &Position, plans: &[(usize, Plan)]) -> Option<[Move; 2]> {
    let Component { game, part, .. } = position.single_component()?;
    let ([(_, Plan::Mirror(mirror))], Scene::Grid(_)) = (plans, game.scene_of(part)) else {
        return None;
    };
    let action = game
        .actions(part)
        .nth(game.count_moves(part) as usize / 5)?;
    let image = game.reflect(part, *mirror, action)?;
    Some([action, image].map(|action| Move {
        component: 0,
        action,
    }))
}

fn answer(position: &Position, strategy: &Strategy) -> Option<Answer> {
    let component @ Component { game, part, .. } = &position.components()[strategy.component - 1];
    let how = match strategy.plan.clone() {
        Plan::Mirror(mirror) => How::Mirror {
            mirror,
            places: part[0],
        },
        Plan::Pairing(Pairing { pairs, pivots }) => {
            let mut unpaired = Vec::from_iter(game.walk()?.vertices(part).into_iter().map(Vertex));
            unpaired.retain(|vertex| !pairs.as_flattened().contains(vertex));
            let on_squares = matches!(game.scene_of(part), Scene::Grid(_));
            How::Pairing {
                by_colour: on_squares
                    && !pivots.is_empty()
                    && are_kept_by_colour(component, &unpaired),
                dominoes: pairs.iter().all(|[one, other]| one.touches(*other)),
                on_squares,
                pairs,
                pivots,
                unpaired,
            }
        }
        Plan::CopyOf(other) => How::Copy { other },
    };
    Some(Answer {
        number: strategy.component,
        shape: game.shape(),
        family: game.family(),
        how,
    })
}

/// Where colours make the argument, the picture shows them and no pivot.
fn drawn(((number, mut plan), answer): ((usize, Plan), &Answer)) -> DrawnPlan {
    let mut brown = None;
    if let (
        How::Pairing {
            by_colour: true,
            unpaired,
            ..
        },
        Plan::Pairing(pairing),
    ) = (&answer.how, &mut plan)
    {
        pairing.pivots.clear();
        brown = unpaired.first().copied();
    }
    DrawnPlan {
        number,
        plan,
        brown,
    }
}

fn prove<'a>(task: &'a Task<'a>) -> Option<Proof<'a>> {
    let (certificate, wins) = (task.verified.certificate(), task.verified.wins());
    let lines = || task.verified.moves().iter().zip(&certificate.moves);
    let is_lost_as_it_stands = !wins && !certificate.strategy.is_empty();
    let needs_every_line = !is_lost_as_it_stands && (!wins || task.needs_every_move());
    if !task.candidates.is_empty()
        || (needs_every_line && lines().any(|(_, listed)| listed.strategy.is_empty()))
    {
        return None;
    }
    let (played, strategies) = if is_lost_as_it_stands {
        (Vec::new(), &certificate.strategy)
    } else {
        let (first, listed) =
            lines().find(|(first, listed)| first.winning == wins && !listed.strategy.is_empty())?;
        let played = [first.played].into_iter().chain(first.reply);
        (played.collect(), &listed.strategy)
    };
    let (mut shown, mut moves) = (task.position.clone(), Vec::new());
    for played in played {
        moves.push((played, task.shorthand.describe(&shown, played)));
        shown = shown.after(played);
    }
    let plans: Vec<(usize, Plan)> = (strategies.iter())
        .map(|strategy| (strategy.component, strategy.plan.clone()))
        .collect();
    let is_covered = |number| {
        (plans.iter())
            .any(|(component, plan)| *component == number || *plan == Plan::CopyOf(number))
    };
    let others = ((1..).zip(shown.components())).filter(|(number, _)| !is_covered(*number));
    let others = others.map(|(number, c)| Some((number, task.judge.value(&c.game, &c.part).ok()?)));
    let answers = strategies.iter().map(|strategy| answer(&shown, strategy));
    let answers: Vec<Answer> = answers.collect::<Option<_>>()?;
    let argument = Answering {
        opens_on_their_colour: match (&moves[..], &answers[..]) {
            (
                [(first, _)],
                [
                    Answer {
                        how: How::Pairing { unpaired, .. },
                        ..
                    },
                ],
            ) => (unpaired.iter()).all(|square| square.colour() == Vertex(first.action).colour()),
            _ => false,
        },
        answers,
        others: others.collect::<Option<_>>()?,
        is_over: !moves.is_empty() && shown.count_moves() == 0,
    };
    let described = |played| (played, task.shorthand.describe(&shown, played));
    let example = exchange(&shown, &plans)
        .into_iter()
        .flatten()
        .map(described)
        .collect();
    let pairs_squares = |answer: &Answer| matches!(&answer.how, How::Pairing { on_squares: true, pairs, .. } if !pairs.is_empty());
    let is_paired = |answer: &Answer| matches!(answer.how, How::Pairing { .. });
    let answers = || argument.answers.iter();
    let lessons: &[&str] = match (answers().any(is_paired), answers().all(is_paired)) {
        _ if !argument.others.is_empty() => &["symetrie", "nim", "grundy"],
        (false, _) => &["symetrie"],
        (true, false) => &["symetrie", "paires"],
        (true, true) => &["paires"],
    };
    let level = if argument.others.is_empty() {
        answers().map(Answer::level).max()?
    } else {
        Level::Difficile
    };
    let plan = match argument.answers.first()?.how {
        How::Mirror { .. } => "mirror",
        How::Pairing { .. } => "pairing",
        How::Copy { .. } => "copy",
    };
    Some(Proof {
        lessons,
        traits: vec![("plan", plan.into())],
        idea: Idea::explaining(answers().any(pairs_squares).then_some(Notion::Pairs)),
        names_positions: false,
        strategies: Some(DrawnStrategies {
            position: shown,
            moves,
            example,
            plans: (plans.into_iter().zip(answers())).map(drawn).collect(),
        }),
        ..Proof::new(level, &argument, Losing::by_strategies(task.verified)?)
    })
}

fn for_every_n(series: &Series) -> Option<Reason> {
    let is_a_ring = |game: &Game| game.claims().every_size == Some(EverySize::OpenedRing);
    if series.lone_size().is_some_and(is_a_ring) {
        return Some(Reason::new("opened_ring", json!({}), |n| n == 0 || n > 2));
    }
    let (game, side) = series.lone_rectangle()?;
    let facts = json!({ "side": side });
    let is_even = side.is_some_and(|side| side % 2 == 0);
    match game.claims().every_size? {
        EverySize::Tiling => Some(Reason {
            only_when_stuck: is_even,
            lessons: &["paires"],
            ..Reason::new("dominoes", facts, move |n| {
                n == 0 || side.unwrap_or(n) * n % 2 == 1
            })
        }),
        EverySize::HalfTurn if is_even => Some(Reason::new("half_turn", facts, |n| n % 2 == 0)),
        _ => None,
    }
}
