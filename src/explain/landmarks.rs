//! The losing squares of a track, a chessboard or a calendar, to be marked on it.

use serde::Serialize;

use super::description::describe_grid;
use super::task::Task;
use crate::game::{Component, Part, Picture, Position};

/// The last row and column of the smallest chessboard that is drawn.
pub(crate) const CHESSBOARD: u64 = 7;
/// No larger picture is drawn square by square.
const MAX_SQUARES: u64 = 1024;
const MAX_MOVES: u64 = 200_000;

#[derive(Serialize)]
pub(crate) struct Landmarks {
    /// The numbers of each square that loses.
    #[serde(skip)]
    pub losing: Vec<Part>,
    /// Every square that is drawn was judged. A rule file vouches only for those that play reaches.
    pub is_whole: bool,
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
    let loses = |square: &[u64]| {
        let heap = |&size: &u64| Component::new(game, [size][..].into());
        task.loses(&if joins {
            Position::sum(game, square.iter().map(heap).collect())
        } else {
            Position::lone(game, square)
        })
    };
    let is_whole = game.rule_file().is_none();
    let mut pattern = None;
    let squares: Vec<Part> = match start[..] {
        _ if !is_whole => game.reached(&[start], MAX_MOVES)?,
        [last] if last < MAX_SQUARES => (0..=last).map(|n| [n][..].into()).collect(),
        [a, b] if (a + 1).saturating_mul(b + 1) <= MAX_SQUARES => {
            let column = |a| (0..=b.max(CHESSBOARD)).map(move |b| Part::from_slice(&[a, b]));
            let columns = || (0..=a.max(CHESSBOARD)).map(column);
            let labels = columns().map(|column| column.map(|square| loses(&square)).collect());
            pattern = describe_grid(&labels.collect::<Option<Vec<_>>>()?);
            columns().flatten().collect()
        }
        _ => return None,
    };
    let mut losing = Vec::new();
    for square in squares {
        losing.extend(loses(&square)?.then_some(square));
    }
    losing.sort();
    Some(Landmarks {
        losing,
        is_whole,
        pattern,
    })
}
