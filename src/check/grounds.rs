//! What a verdict rests on, as the checks that a corrigé reports.

use super::checker::lone_theorem;
use super::judge::{Judge, lone_heap};
use super::line::ALWAYS_COMPUTED;
use super::report::Check;
use super::theorems::{self, all_have};
use crate::game::certificate::{MAX_TABLE_CELLS, tabled_game};
use crate::game::{Component, Convention, Game, Position, Theorem};

impl Judge<'_> {
    fn period_check(&self, game: &Game, convention: Convention, largest: u64) -> Option<Check> {
        let period = self
            .period(game, convention, largest)
            .filter(|_| largest > ALWAYS_COMPUTED)?;
        Some(Check::Period {
            game: game.to_string(),
            period: *period,
        })
    }

    /// What the values of the position's components in one game rest on.
    pub(super) fn grounds_of_values(&self, position: &Position, game: &Game) -> Check {
        let parts = position.parts_in(game);
        let largest = || parts.iter().map(|part| part[0]).max().unwrap_or(0);
        let name = match game.shrinking_axes() {
            Some(1) if largest() >= MAX_TABLE_CELLS && game.has(Theorem::Bouton) => Some("nim"),
            _ if parts
                .iter()
                .all(|part| self.lines_to_take(game, part).is_some()) =>
            {
                Some("rooks")
            }
            _ => theorems::formula_of(game),
        };
        let period = || self.period_check(game, Convention::Normal, largest());
        let periodic = (name.is_none() && game.shrinking_axes() == Some(1))
            .then(period)
            .flatten();
        (name.map(|name| Check::Theorem { name }).or(periodic)).unwrap_or(Check::Values {
            game: game.to_string(),
        })
    }

    /// What the verdict on a position rests on, apart from minimax.
    pub(super) fn grounds(
        &self,
        position: &Position,
        convention: Convention,
        with_values: bool,
    ) -> Vec<Check> {
        let theorem = |name| Check::Theorem { name };
        let mut checks = Vec::from_iter(self.length().map(|length| Check::Length(*length)));
        if with_values || (convention.is_misere() && all_have(position, Theorem::SibertConway)) {
            checks.extend(
                position
                    .games()
                    .into_iter()
                    .map(|game| self.grounds_of_values(position, game)),
            );
        }
        if let Some(dimensions) = tabled_game(position).and_then(|game| game.shrinking_axes())
            && with_values
        {
            checks.retain(|check| !matches!(check, Check::Values { .. }));
            if checks.is_empty() {
                let cells = (position.largest_number() + 1).pow(dimensions);
                checks.push(Check::Table { cells });
            }
        }
        checks.extend(match (convention, lone_theorem(position)) {
            (Convention::Normal, Some(Theorem::Wythoff)) => Some(theorem("wythoff")),
            (Convention::Normal, lone) => lone.map(|_| theorem("zeckendorf")),
            _ if all_have(position, Theorem::Bouton) => Some(theorem("misere_nim")),
            _ if all_have(position, Theorem::SibertConway) => Some(theorem("misere_kayles")),
            _ => lone_heap(position).map(|Component { game, part, .. }| {
                self.period_check(game, convention, part[0])
                    .unwrap_or(Check::Outcomes { largest: part[0] })
            }),
        });
        checks
    }
}
