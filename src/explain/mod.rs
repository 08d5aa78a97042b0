//! Picks the simplest complete argument for a verified position, with its false trails.
//! All of it is data, drawn from the checker; the sentences are in `templates/`.

mod answers;
mod applied;
mod bounds;
pub(crate) mod choices;
mod conclusion;
mod description;
mod every_n;
mod explanation;
mod general;
mod heaps;
mod ideas;
mod labels;
mod landmarks;
mod lessons;
mod listing;
mod losers;
mod mistakes;
mod nim_sum;
mod pairs;
mod prelude;
mod proof;
mod shorthand;
mod task;
mod techniques;
mod trails;
mod value_tables;
mod values;

#[cfg(test)]
mod played;
#[cfg(test)]
mod tests;

pub(crate) use every_n::Series;
pub(crate) use explanation::{Explanation, explain};
pub(crate) use general::General;
pub(crate) use ideas::{Idea, Likeness, Notion};
pub(crate) use landmarks::CHESSBOARD;
pub(crate) use lessons::{LESSONS, game_table, lesson_examples};
pub(crate) use mistakes::Mistake;
pub(crate) use proof::{DrawnPlan, DrawnStrategies, Technique};
pub(crate) use shorthand::{DescribedMove, describe_move};
pub(crate) use techniques::TECHNIQUES;
pub(crate) use trails::Trail;
