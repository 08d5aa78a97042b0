//! The Grundy values of a position's components, and their Nim sum.

use std::collections::BTreeSet;

use serde::Serialize;

use super::nim_sum::NimSum;
use super::task::Task;
use super::value_tables::{GameValues, game_values};
use crate::game::Theorem;
use crate::game::certificate::xor;

/// A component's reachable values are listed up to this many.
const MAX_REACHABLE: usize = 16;

#[derive(Serialize)]
pub(super) struct Values {
    pub games: Vec<GameValues>,
    sum: NimSum,
    /// Several components, over a table of two numbers.
    pub two_way: bool,
    pub mixed: bool,
    /// A component lies past the table, and is reached through a proved period.
    pub periodic: bool,
    /// The values themselves need the Nim sum, so the proof defines it before it adds them.
    early_xor: bool,
}

pub(super) fn values_of(task: &Task) -> Option<Values> {
    let values = task.judge.values(task.position).ok()?;
    let mut sum = NimSum::of_components(task, &values)?;
    let total = xor(&values);
    for term in sum.terms.iter_mut().filter(|_| task.lists_every_move()) {
        let others = total ^ values[term.number - 1];
        let reachable: BTreeSet<u64> = (task.verified.moves().iter())
            .filter(|first| first.played.component + 1 == term.number)
            .filter_map(|first| Some(first.xor? ^ others))
            .collect();
        term.reachable = (reachable.len() <= MAX_REACHABLE).then(|| Vec::from_iter(reachable));
    }
    let games = (task.largest.games().into_iter()).map(|game| game_values(task, game));
    let games: Vec<GameValues> = games.collect::<Option<_>>()?;
    Some(Values {
        two_way: task.largest.live().count() > 1
            && task
                .largest
                .live()
                .any(|c| c.game.shrinking_axes() == Some(2)),
        mixed: games.len() > 1,
        early_xor: games.len() > 1
            || (games.iter()).any(|game| game.splits || game.game.has(Theorem::OddSteps)),
        periodic: games.iter().any(|game| game.period.is_some()),
        games,
        sum,
    })
}

impl Values {
    pub(super) fn lessons(&self) -> &'static [&'static str] {
        if (self.games.iter()).any(|game| game.period.is_some() && game.splits) {
            &["nim", "grundy", "periodes", "coupures"]
        } else if self.periodic {
            &["nim", "grundy", "periodes"]
        } else {
            &["nim", "grundy"]
        }
    }
}
