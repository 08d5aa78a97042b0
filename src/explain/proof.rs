//! What a technique is, and what it gives where it applies.

use serde::Serialize;
use tera::Value;

use super::every_n::{Reason, Series};
use super::ideas::Idea;
use super::mistakes::Belief;
use super::shorthand::DescribedMove;
use super::task::Task;
use crate::book::Level;
use crate::check::{Checked, Losing, Period};
use crate::game::strategy::{Plan, Vertex};
use crate::game::{Game, Move, Position};

type Prove = for<'a> fn(&'a Task<'a>) -> Option<Proof<'a>>;

pub(crate) struct Technique {
    /// It is worded in `templates/proofs/NAME.html`, with hyphens for underscores.
    pub name: &'static str,
    /// None unless it answers the question in full.
    pub(super) prove: Prove,
    /// Why the answer to a general question holds for every n.
    pub(super) for_every_n: fn(&Series) -> Option<Reason>,
    /// It needs only the certificate's strategies, and so comes first past the reach of search.
    pub(super) needs_no_search: bool,
}

impl Technique {
    pub(super) const fn new(name: &'static str, prove: Prove) -> Self {
        Self {
            name,
            prove,
            for_every_n: |_| None,
            needs_no_search: false,
        }
    }
}

type RowOf<'a> = Box<dyn Fn(&Position) -> Option<usize> + 'a>;

/// What the hints and the note on the level may know of an argument. It holds no number of the position.
pub(super) type Traits = Vec<(&'static str, Value)>;

pub(super) struct Proof<'a> {
    /// This position's own numbers, as the technique's template reads them.
    pub argument: Value,
    pub level: Level,
    pub traits: Traits,
    /// Those that it leans on, beside the two that every proof or every misère proof does.
    pub lessons: &'static [&'static str],
    pub idea: Idea,
    /// The mistakes that it invites, beside those that any position does.
    pub beliefs: Vec<Belief<'a>>,
    /// Without that, it needs no notation for a board, and has no false trail.
    pub names_positions: bool,
    /// It says who wins without citing a move.
    pub needs_no_move: bool,
    /// The table of the other moves has a column for their Nim sums.
    pub shows_xor: bool,
    /// The games whose Grundy values it gives after each winning move, and the period used for each.
    pub valued_games: Vec<(Game, Option<Checked<Period>>)>,
    /// The row of its table that shows a losing position.
    pub row_of: RowOf<'a>,
    pub strategies: Option<DrawnStrategies>,
    /// The positions that it calls losing. The winning moves and the replies on the page lead there.
    pub losing: Losing<'a>,
}

/// Strategies to draw on a losing position.
pub(crate) struct DrawnStrategies {
    pub position: Position,
    /// What leads there from the start: nothing, an opening, or a first move and the reply to it.
    pub moves: Vec<(Move, DescribedMove)>,
    /// A move from there and the answer to it, to show a mirror at work.
    pub example: Vec<(Move, DescribedMove)>,
    pub plans: Vec<DrawnPlan>,
}

pub(crate) struct DrawnPlan {
    /// That of its component.
    pub number: usize,
    pub plan: Plan,
    /// A square that is brown, where the proof colours the board as a chessboard.
    pub brown: Option<Vertex>,
}

impl<'a> Proof<'a> {
    pub(super) fn new(level: Level, argument: &impl Serialize, losing: Losing<'a>) -> Self {
        Self {
            argument: Value::from_serializable(argument),
            level,
            traits: Vec::new(),
            lessons: &[],
            idea: Idea::default(),
            beliefs: Vec::new(),
            names_positions: true,
            needs_no_move: false,
            shows_xor: false,
            valued_games: Vec::new(),
            row_of: Box::new(|_| None),
            strategies: None,
            losing,
        }
    }
}
