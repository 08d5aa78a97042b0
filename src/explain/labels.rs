//! Winning and losing labels, worked out from the end of the game.

use serde::Serialize;

use super::shorthand::PositionText;
use super::task::Task;
use crate::game::{Game, Position};

/// The longest strip of labels that a page prints.
pub(super) const LONG_STRIP: u64 = 400;

/// One label worked out from those of its options.
#[derive(Serialize)]
pub(super) struct Example {
    position: PositionText,
    loses: bool,
    /// All the options of a losing position; one losing option of a winning one.
    options: Vec<PositionText>,
}

/// Whether each heap loses, from 0.
pub(super) fn strip(task: &Task, game: &Game, largest: u64) -> Option<Vec<bool>> {
    (0..=largest)
        .map(|heap| task.loses(&Position::lone(game, &[heap])))
        .collect()
}

/// The first winning and the first losing position that have a few options, in the order met.
pub(super) fn examples(task: &Task, positions: impl Iterator<Item = Position>) -> Vec<Example> {
    let mut found: Vec<Example> = Vec::new();
    for position in positions.filter(|position| (2..=9).contains(&position.count_moves())) {
        let loses = task.loses(&position) == Some(true);
        if found.iter().all(|example| example.loses != loses) {
            let mut options: Vec<Position> = position
                .moves()
                .map(|played| position.after(played))
                .collect();
            options.dedup();
            options.retain(|option| loses || task.loses(option) == Some(true));
            options.truncate(if loses { 9 } else { 1 });
            let options = options
                .iter()
                .map(|option| task.shorthand.write(option))
                .collect();
            found.push(Example {
                position: task.shorthand.write(&position),
                loses,
                options,
            });
        }
    }
    found
}
