//! The argument by Grundy values, which settles any sum in normal play.

use serde::Serialize;

use super::nim::NimSum;
use super::tables::{GameValues, game_values};
use super::task::{Task, live};
use super::{Argument, Proof};
use crate::game::certificate::xor;
use crate::game::{Convention, Theorem};

/// A component's reachable values are listed up to this many.
const MAX_REACHABLE: usize = 16;

#[derive(Serialize)]
pub(crate) struct Grundy {
    pub games: Vec<GameValues>,
    pub sum: NimSum,
    /// Several components, over a table of two numbers.
    pub two_way: bool,
    pub mixed: bool,
    /// A component lies past the table, and is reached through a proved period.
    pub periodic: bool,
    /// The values themselves need the Nim sum, so the proof defines it before it adds them.
    early_xor: bool,
}

fn values_of(task: &Task) -> Option<Grundy> {
    let values = task.judge.values(task.position).ok()?;
    let mut sum = NimSum::of_components(task, &values);
    let total = xor(&values);
    for term in sum.terms.iter_mut().filter(|_| task.is_complete()) {
        let own = task
            .verified
            .moves()
            .iter()
            .filter(|first| first.played.component + 1 == term.number);
        let others = total ^ values[term.number - 1];
        let mut reachable: Vec<u64> = own.filter_map(|first| Some(first.xor? ^ others)).collect();
        reachable.sort_unstable();
        reachable.dedup();
        term.reachable = (reachable.len() <= MAX_REACHABLE).then_some(reachable);
    }
    let games = task
        .envelope
        .games()
        .into_iter()
        .map(|game| game_values(task, game));
    let games: Vec<GameValues> = games.collect::<Option<_>>()?;
    Some(Grundy {
        two_way: live(task.envelope).count() > 1
            && live(task.envelope).any(|c| c.game.dimensions() == Some(2)),
        mixed: games.len() > 1,
        early_xor: games.len() > 1
            || games
                .iter()
                .any(|game| game.splits || game.game.has(Theorem::OddSteps)),
        periodic: games.iter().any(|game| game.period.is_some()),
        games,
        sum,
    })
}

pub(super) fn grundy<'a>(task: &'a Task<'a>) -> Option<Proof<'a>> {
    if task.is_misere() {
        return None;
    }
    let argument = values_of(task)?;
    // For one component that never splits, winning and losing say all that values would.
    let is_sum = task
        .envelope
        .single_component()
        .is_none_or(|c| c.game.splits());
    (is_sum || argument.periodic).then(|| Proof::by_the_checker(Argument::Grundy(argument)))
}

pub(super) fn sibert_conway<'a>(task: &'a Task<'a>) -> Option<Proof<'a>> {
    let is_kayles = task
        .envelope
        .games()
        .iter()
        .all(|game| game.has(Theorem::SibertConway));
    if !is_kayles || !task.is_misere() {
        return None;
    }
    let flips = task.judge.wins(task.position, Convention::Normal).ok()? != task.verified.wins();
    let argument = Argument::SibertConway {
        normal: values_of(task)?,
        flips,
    };
    Some(Proof::by_the_checker(argument))
}
