//! Grundy values, which settle any sum in normal play.
//!
//! Example: `kayles 1 11` is difficile, with the trail `as_nim`.
//! Example: `pairs 12,9 7,13` is expert, with the trail `early_period`.
//! Example: `kayles 7 + nim 4` is expert.
//! Example: `kayles 1000000 5` winner is expert.
//! Large: `subtraction:1,3,4 1000000 77` says `La période.`.
//! Large: `grundy 1222` says `trop grande pour être imprimée`.
//! Large: `chomp 3x3 2x4` says `chaque tablette accessible`.
//! Large: `fibonacci 9 12,3` says `Au plus`.

use crate::explain::mistakes::{Mistake, early_pattern};
use crate::explain::prelude::*;
use crate::explain::value_tables::GameValues;
use crate::explain::values::{Values, values_of};
use crate::game::certificate::Table;
use crate::game::{Axes, Part};

pub(super) const TECHNIQUE: Technique = Technique::new("grundy", prove);

fn prove<'a>(task: &'a Task<'a>) -> Option<Proof<'a>> {
    if task.is_misere() {
        return None;
    }
    let values = values_of(task)?;
    // For one component that never splits, winning and losing say all that values would.
    let is_sum = task.lone().is_none_or(|c| c.game.splits());
    if !is_sum && !values.periodic {
        return None;
    }
    let level = if values.two_way || values.mixed || values.periodic {
        Level::Expert
    } else {
        Level::Difficile
    };
    let periods = values.games.iter().filter_map(|game| game.period);
    let table_to = periods.map(|period| period.proved_at).max();
    let early_period = (values.games.iter()).find_map(|game| early_values(task, game));
    Some(Proof {
        traits: vec![
            ("two_way", values.two_way.into()),
            ("mixed", values.mixed.into()),
            ("periodic", values.periodic.into()),
            // How far a table must go to prove the periods depends on the games alone.
            ("table_to", table_to.unwrap_or(0).into()),
        ],
        lessons: values.lessons(),
        idea: idea(&values),
        beliefs: Vec::from_iter(Belief::as_nim(task, false).into_iter().chain(early_period)),
        shows_xor: true,
        valued_games: (values.games.iter())
            .map(|game| (game.game.clone(), game.period))
            .collect(),
        ..Proof::new(level, &values, task.judged_losing())
    })
}

fn idea(values: &Values) -> Idea {
    let mut idea = Idea::explaining(Notion::NimSum);
    for GameValues { game, table, .. } in values.games.iter().filter(|game| game.table.is_some()) {
        idea.studied.push((game.clone(), false));
        if let Some(Table::Line(cells)) = table.as_deref() {
            idea.values.push((game.clone(), cells.clone()));
        }
    }
    idea
}

/// Reading each size of a game modulo a period that holds only in part of its table.
fn early_values<'a>(task: &'a Task, values: &GameValues) -> Option<Belief<'a>> {
    let mut games = task.largest.games().into_iter();
    let game = games.find(|game| **game == values.game && game.shrinking_axes().is_some())?;
    let proved = values.period.map(|period| period.period);
    let period = match values.table.as_deref()? {
        Table::Line(cells) => proved.or(early_pattern(cells).map(|(period, _)| period as u64))?,
        Table::Grid(rows) if game.claims().axes == Some(Axes::TwoSizes) => {
            let repeats = |&period: &usize| rows[0].starts_with(&rows[0][period..]);
            (2..=rows[0].len() / 2).find(repeats)? as u64
        }
        Table::Grid(_) => return None,
    };
    let believed = move |c: &Component| {
        let fold = |n: &u64| if c.game == *game { n % period } else { *n };
        let folded: Part = c.part.iter().map(fold).collect();
        task.judge.value(&c.game, &folded).unwrap_or_default()
    };
    let actual = |c: &Component| task.judge.value(&c.game, &c.part).unwrap_or_default();
    let broken = (task.position.components().iter()).find(|c| believed(c) != actual(c))?;
    let mistake = Mistake::EarlyPeriod {
        period,
        family: game.family(),
        cell: broken.part.clone(),
        expected: believed(broken),
        actual: actual(broken),
        outcomes: false,
    };
    let loses = move |p: &Position| p.components().iter().fold(0, |xor, c| xor ^ believed(c)) == 0;
    Some(Belief::new(mistake, true, loses))
}
