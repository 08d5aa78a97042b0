//! The losing squares of a track, a chessboard or a calendar, to be marked on it.

use serde::Serialize;

use super::bounds::cells;
use super::description::describe_grid;
use super::task::Task;
use crate::check::Checked;
use crate::game::{Component, Part, Picture};

/// The last row and column of the smallest chessboard that is drawn.
pub(crate) const CHESSBOARD: u64 = 7;
/// No larger picture is drawn square by square.
const MAX_SQUARES: u64 = 1024;
const MAX_MOVES: u64 = 200_000;

#[derive(Serialize)]
pub(crate) struct Landmarks {
    /// The numbers of each square that loses.
    #[serde(skip)]
    pub losing: Checked<Vec<Part>>,
    /// Every square that is drawn was judged. A rule file vouches only for those that play reaches.
    pub is_whole: bool,
    /// The squares that have no move.
    stuck: Vec<Part>,
    /// What the losing squares of a whole chessboard have in common.
    pattern: Option<&'static str>,
}

/// None unless one piece is in play.
pub(super) fn landmarks(task: &Task) -> Option<Landmarks> {
    let components = task.position.components();
    let Component { game, part, .. } = &components[0];
    let picture = task.depiction.changed(game)?;
    if !matches!(picture, Picture::Track | Picture::Board | Picture::Calendar) || game.splits() {
        return None;
    }
    let joins = task.depiction.joins(game);
    let start: Part = match components {
        [a, b] if joins => [a.part[0], b.part[0]][..].into(),
        [_] => part.clone(),
        _ => return None,
    };
    let is_whole = game.rule_file().is_none();
    let squares: Vec<Part> = match start[..] {
        _ if !is_whole => game.reached(std::slice::from_ref(&start), MAX_MOVES)?,
        [last] if last < MAX_SQUARES => cells(&[last]),
        [a, b] if (a + 1).saturating_mul(b + 1) <= MAX_SQUARES => {
            cells(&[a.max(CHESSBOARD), b.max(CHESSBOARD)])
        }
        _ => return None,
    };
    let is_stuck = |square: &&Part| {
        if square.len() == part.len() {
            game.count_moves(square) == 0
        } else {
            square.iter().all(|&heap| game.count_moves(&[heap]) == 0)
        }
    };
    let stuck = squares.iter().filter(is_stuck).cloned().collect();
    let survey = task.judge.survey(game, task.convention, squares).ok()?;
    let chessboard = (is_whole && start.len() == 2).then(|| survey.rows());
    Some(Landmarks {
        losing: survey.losing(),
        is_whole,
        stuck,
        pattern: chessboard.as_ref().and_then(describe_grid),
    })
}
