//! Picks the simplest complete argument for a verified position, with its false trails.
//! All of it is data, drawn from the checker; the sentences are in `templates/`.

mod amounts;
mod answering;
mod backward;
mod bounds;
pub(crate) mod choices;
mod conclusion;
mod count;
mod description;
mod examples;
mod general;
mod grundy;
mod ideas;
mod landmarks;
mod listing;
mod lone;
mod mistakes;
mod nim;
mod shorthand;
mod simple;
mod strategy;
mod tables;
mod task;
mod trails;

#[cfg(test)]
mod tests;

use serde::Serialize;

use crate::book::{Level, Question};
use crate::check::{Period, Rejection, Verified};
use crate::game::{Depiction, Move, Position};
pub(crate) use answering::Answering;
use conclusion::Conclusion;

pub(crate) use examples::{game_table, lesson_examples};
pub(crate) use general::General;
use grundy::Grundy;
pub(crate) use ideas::{Idea, Kinship};
pub(crate) use landmarks::CHESSBOARD;
pub(crate) use mistakes::Mistake;
pub(crate) use shorthand::DescribedMove;
use task::Task;
pub(crate) use trails::{Effect, Trail};

/// What the corrigé of one puzzle says.
pub(crate) struct Explanation {
    pub argument: Argument,
    pub conclusion: Conclusion,
    pub trails: Vec<Trail>,
    /// Where one piece moves on a picture, the squares that lose.
    pub landmarks: Option<landmarks::Landmarks>,
    /// The answer for each n, in a general question. All the rest is then about one example.
    pub general: Option<General>,
    pub idea: Idea,
    pub level: Level,
    /// The lessons that the argument leans on.
    pub lessons: Vec<&'static str>,
}

/// A technique, with this position's own numbers.
#[derive(Serialize)]
#[serde(tag = "technique", rename_all = "snake_case")]
pub(crate) enum Argument {
    /// There is no move at all.
    Over,
    /// The game ends at the first move or at its reply.
    Direct,
    Count(count::Count),
    Answering(Answering),
    Disguise(nim::Disguise),
    Multiples(simple::Multiples),
    Residues(amounts::Residues),
    Halving(amounts::Halving),
    Backward(backward::Backward),
    Mirror(simple::Mirror),
    /// Two rows of Chomp lose when their lengths differ by one.
    OneStep,
    /// A rectangle of Chomp wins, or the first player could steal the second's reply.
    Stealing,
    Period(backward::Periodic),
    Nim(nim::NimSum),
    MisereNim(nim::MisereNim),
    Staircase(nim::NimSum),
    Wythoff(lone::Wythoff),
    Zeckendorf(lone::Zeckendorf),
    Grundy(Grundy),
    Strategy(strategy::Strategy),
    SibertConway {
        normal: Grundy,
        flips: bool,
    },
    /// No proof fits on a page: the corrigé says so, and rests on the computation.
    Search {
        period: Option<Period>,
        losers: Option<strategy::Losers>,
    },
}

type Test<'a> = Box<dyn Fn(&Position) -> bool + 'a>;

struct Proof<'a> {
    argument: Argument,
    /// The positions that the argument, by a rule of its own, calls losing for the player to move.
    /// None when it only sets out what the checker computed, so that there is nothing to compare.
    loses: Option<Test<'a>>,
    /// It names every losing position, not only some.
    exact: bool,
}

impl<'a> Proof<'a> {
    fn exact(argument: Argument, loses: impl Fn(&Position) -> bool + 'a) -> Self {
        Self {
            argument,
            loses: Some(Box::new(loses)),
            exact: true,
        }
    }

    fn by_the_checker(argument: Argument) -> Self {
        Self {
            argument,
            loses: None,
            exact: true,
        }
    }

    /// Whether the page can call this position losing.
    fn covers(&self, task: &Task, position: &Position) -> bool {
        match &self.loses {
            Some(loses) => loses(position),
            None => task.loses(position) == Some(true),
        }
    }

    /// A proof that knows only some losing positions, if they suffice for the question.
    fn partial(
        task: &Task,
        argument: Argument,
        loses: impl Fn(&Position) -> bool + 'a,
    ) -> Option<Self> {
        task.is_settled_by(&loses).then(|| Self {
            argument,
            loses: Some(Box::new(loses)),
            exact: false,
        })
    }
}

type Technique = for<'a> fn(&'a Task<'a>) -> Option<Proof<'a>>;

/// From the weakest to the strongest.
const TECHNIQUES: [Technique; 22] = [
    simple::over,
    simple::direct,
    count::count,
    answering::answering,
    simple::multiples,
    amounts::residues,
    amounts::halving,
    backward::short,
    simple::mirror,
    simple::one_step,
    simple::stealing,
    backward::periodic,
    nim::nim,
    nim::misere_nim,
    nim::staircase,
    nim::disguise,
    lone::wythoff,
    lone::zeckendorf,
    backward::long,
    grundy::grundy,
    strategy::strategy,
    grundy::sibert_conway,
];

/// Explains the answer to `question`. For a hidden number, `candidates` holds each of
/// its values with its position. Fails if the argument disagrees with the checker.
pub(crate) fn explain(
    verified: &Verified,
    question: Question,
    candidates: &[(u64, Position)],
    depiction: Depiction,
) -> Result<Explanation, Rejection> {
    let task = Task::new(verified, question, candidates, depiction);
    // Past the reach of search, the other techniques could only ask the judge in vain.
    let proof = (verified
        .is_by_strategy()
        .then(|| answering::answering(&task))
        .flatten())
    .or_else(|| TECHNIQUES.iter().find_map(|technique| technique(&task)))
    .unwrap_or_else(|| strategy::search(&task));
    let conclusion = conclusion::conclude(&task, &proof)?;
    Ok(Explanation {
        trails: trails::find(&task, &proof, &conclusion),
        landmarks: landmarks::landmarks(&task),
        general: None,
        idea: Idea::of(&task, &proof.argument),
        level: proof.argument.level(),
        lessons: proof.argument.lessons(verified.convention().is_misere()),
        argument: proof.argument,
        conclusion,
    })
}

/// A first move as a page names it.
pub(crate) fn describe_move(
    position: &Position,
    depiction: Depiction,
    played: Move,
) -> DescribedMove {
    shorthand::Shorthand::of(position, depiction).describe(position, played)
}

impl Explanation {
    /// Makes this the example of a general question.
    pub(crate) fn generalize(&mut self, general: General) {
        if let Some(reason) = &general.reason {
            self.lessons.extend(reason.lessons());
            self.lessons = LESSONS
                .into_iter()
                .filter(|own| self.lessons.contains(own))
                .collect();
            self.idea = Idea::default();
        }
        self.trails.clear();
        self.general = Some(general);
    }
}

impl Argument {
    /// The rule is set out in `docs/corriges.md`.
    /// Its name, as templates know it.
    pub(crate) fn technique(&self) -> &'static str {
        match self {
            Self::Over => "over",
            Self::Direct => "direct",
            Self::Count(_) => "count",
            Self::Answering(_) => "answering",
            Self::Multiples(_) => "multiples",
            Self::Residues(_) => "residues",
            Self::Halving(_) => "halving",
            Self::Backward(_) => "backward",
            Self::Mirror(_) => "mirror",
            Self::OneStep => "one_step",
            Self::Stealing => "stealing",
            Self::Period(_) => "period",
            Self::Nim(_) => "nim",
            Self::MisereNim(_) => "misere_nim",
            Self::Staircase(_) => "staircase",
            Self::Disguise(_) => "disguise",
            Self::Wythoff(_) => "wythoff",
            Self::Zeckendorf(_) => "zeckendorf",
            Self::Grundy(_) => "grundy",
            Self::Strategy(_) => "strategy",
            Self::SibertConway { .. } => "sibert_conway",
            Self::Search { .. } => "search",
        }
    }

    fn level(&self) -> Level {
        match self {
            Self::Over | Self::Direct | Self::Multiples(_) | Self::Mirror(_) => Level::Facile,
            Self::Count(_) => Level::Facile,
            Self::Answering(answering) => answering.level(),
            Self::Disguise(_) => Level::Difficile,
            Self::Backward(backward) if !backward.long => Level::Facile,
            Self::Residues(_) | Self::Halving(_) | Self::OneStep => Level::Moyen,
            Self::Backward(_) | Self::Period(_) | Self::Stealing => Level::Moyen,
            Self::Nim(_) | Self::MisereNim(_) | Self::Staircase(_) => Level::Moyen,
            Self::Strategy(table) if table.short => Level::Moyen,
            Self::Strategy(table) if table.normal_fails => Level::Expert,
            Self::Grundy(sum) if sum.two_way || sum.mixed || sum.periodic => Level::Expert,
            Self::Grundy(_) | Self::Strategy(_) => Level::Difficile,
            Self::Wythoff(_) | Self::Zeckendorf(_) => Level::Difficile,
            Self::SibertConway { .. } | Self::Search { .. } => Level::Expert,
        }
    }

    fn lessons(&self, misere: bool) -> Vec<&'static str> {
        let own: &[&str] = match self {
            Self::Mirror(_) => &["symetrie"],
            Self::Answering(answering) => answering.lessons(),
            Self::Period(_)
            | Self::Search {
                period: Some(_), ..
            } => &["periodes"],
            Self::Nim(_) | Self::MisereNim(_) | Self::Staircase(_) | Self::Disguise(_) => &["nim"],
            Self::Grundy(sum) | Self::SibertConway { normal: sum, .. } => match sum.periodic {
                true => &["nim", "grundy", "periodes"],
                false => &["nim", "grundy"],
            },
            _ => &[],
        };
        let last = misere.then_some(&"misere");
        ["positions"]
            .iter()
            .chain(own)
            .chain(last)
            .copied()
            .collect()
    }
}

/// Every lesson, in the order in which to read them.
pub(crate) const LESSONS: [&str; 6] = [
    "positions",
    "symetrie",
    "nim",
    "grundy",
    "periodes",
    "misere",
];
