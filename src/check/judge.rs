//! Values and outcomes, from the legal moves or from a theorem whose hypothesis holds.

use std::cell::RefCell;
use std::sync::Arc;

use parking_lot::Mutex;
use rustc_hash::{FxHashMap, FxHashSet};

use super::line::{ALWAYS_COMPUTED, Line, Period};
use super::minimax::{self, Minimax};
use super::{Check, theorems};
use crate::game::certificate::{MAX_TABLE_CELLS, Table, tabled_game, xor};
use crate::game::limit::{Limit, grouped};
use crate::game::{Component, Convention, Game, Part, Position, Theorem};

/// For components of several numbers: how many can be reached, and times their moves.
const MAX_CELLS: u64 = 4_000_000;
const MAX_CELL_MOVES: u64 = 100_000_000;

/// The work shared by all the puzzles of a book.
#[derive(Default)]
pub(crate) struct Checker {
    lines: Mutex<FxHashMap<(Game, Convention), Line>>,
    cells: Mutex<FxHashMap<Game, FxHashMap<Part, u32>>>,
    tables: Mutex<FxHashMap<(Game, u64), Arc<Table>>>,
    small_games: Mutex<Minimax>,
    /// The games whose claims hold.
    pub(super) tested: Mutex<FxHashSet<Game>>,
}

/// The checker at work on one position and on what follows from it.
pub(crate) struct Judge<'a> {
    pub(super) checker: &'a Checker,
    /// A large search is kept apart, so that its limit does not depend on other puzzles.
    own_search: Option<RefCell<Minimax>>,
}

fn all_have(position: &Position, theorem: Theorem) -> bool {
    position.games().iter().all(|game| game.has(theorem))
}

/// The theorem that decides one component alone, when its table is too large to publish.
fn lone_theorem(position: &Position) -> Option<(Theorem, &Component)> {
    let component = position
        .single_component()
        .filter(|_| tabled_game(position).is_none())?;
    let mut theorems = [Theorem::Wythoff, Theorem::Zeckendorf].into_iter();
    Some((
        theorems.find(|&theorem| component.game.has(theorem))?,
        component,
    ))
}

pub(super) fn is_lone_giant(position: &Position) -> bool {
    lone_theorem(position).is_some()
}

/// One heap of a game that never splits it.
fn lone_heap(position: &Position) -> Option<&Component> {
    let is_heap = |c: &&Component| c.game.dimensions() == Some(1) && !c.game.splits();
    position.single_component().filter(is_heap)
}

pub(super) fn needs_minimax(position: &Position, convention: Convention) -> bool {
    convention.is_misere()
        && !all_have(position, Theorem::Bouton)
        && !all_have(position, Theorem::SibertConway)
        && lone_heap(position).is_none()
}

impl<'a> Judge<'a> {
    pub(crate) fn new(checker: &'a Checker, position: &Position) -> Self {
        let own_search = (!minimax::is_small(position)).then(RefCell::default);
        Self {
            checker,
            own_search,
        }
    }

    /// Whether the whole game can be played out quickly.
    pub(super) fn is_small(&self) -> bool {
        self.own_search.is_none()
    }

    /// Whether the player to move wins.
    pub(crate) fn wins(&self, position: &Position, convention: Convention) -> Result<bool, Limit> {
        let sizes = || -> Vec<u64> { position.components().iter().map(|c| c.part[0]).collect() };
        let wins_normal = || Ok(xor(&self.values(position)?) != 0);
        if !convention.is_misere() {
            return match lone_theorem(position) {
                Some((Theorem::Wythoff, c)) => Ok(!theorems::wythoff_loses(c.part[0], c.part[1])),
                Some((_, c)) => Ok(theorems::zeckendorf_wins(c.part[0], c.count_moves())),
                None => wins_normal(),
            };
        }
        if all_have(position, Theorem::Bouton) {
            Ok(theorems::misere_nim_wins(&sizes()))
        } else if all_have(position, Theorem::SibertConway) {
            Ok(theorems::misere_kayles_wins(&sizes(), wins_normal()?))
        } else if let Some(Component { game, part, .. }) = lone_heap(position) {
            Ok(self.line(game, convention, |line| line.cell(part[0]))? != 0)
        } else {
            self.minimax(position, convention)
        }
    }

    pub(crate) fn minimax(
        &self,
        position: &Position,
        convention: Convention,
    ) -> Result<bool, Limit> {
        match &self.own_search {
            Some(search) => search.borrow_mut().wins(position, convention),
            None if !minimax::is_small(position) => Minimax::default().wins(position, convention),
            None => {
                let mut shared = self.checker.small_games.lock();
                shared.make_room();
                shared.wins(position, convention)
            }
        }
    }

    /// The first of these positions on which minimax contradicts the verdict given.
    /// They must be the judge's own position, or follow from it.
    pub(super) fn contradiction<'p>(
        &self,
        verdicts: impl Iterator<Item = (&'p Position, bool)>,
        convention: Convention,
    ) -> Result<Option<&'p Position>, Limit> {
        let (mut own, mut shared);
        let search: &mut Minimax = match &self.own_search {
            Some(search) => {
                own = search.borrow_mut();
                &mut own
            }
            None => {
                shared = self.checker.small_games.lock();
                shared.make_room();
                &mut shared
            }
        };
        for (position, wins) in verdicts {
            if search.wins(position, convention)? != wins {
                return Ok(Some(position));
            }
        }
        Ok(None)
    }

    pub(crate) fn values(&self, position: &Position) -> Result<Vec<u64>, Limit> {
        let components = position.components().iter();
        components.map(|c| self.value(&c.game, &c.part)).collect()
    }

    /// The Grundy value of one component.
    pub(crate) fn value(&self, game: &Game, part: &[u64]) -> Result<u64, Limit> {
        Ok(match game.dimensions() {
            Some(1) if part[0] >= MAX_TABLE_CELLS && game.has(Theorem::Bouton) => part[0],
            Some(1) => self
                .line(game, Convention::Normal, |line| line.cell(part[0]))?
                .into(),
            None if game.has(Theorem::OddSteps) => theorems::staircase_value(part),
            _ => self.cell(game, part)?.into(),
        })
    }

    /// The period of a heap game, if the cells up to `within` prove one. Its cells
    /// are Grundy values in normal play, and outcomes in misère play.
    pub(crate) fn period(
        &self,
        game: &Game,
        convention: Convention,
        within: u64,
    ) -> Option<Period> {
        self.line(game, convention, |line| line.period_within(within))
    }

    fn line<T>(&self, game: &Game, convention: Convention, ask: impl FnOnce(&mut Line) -> T) -> T {
        let mut lines = self.checker.lines.lock();
        let line = lines.entry((game.clone(), convention));
        ask(line.or_insert_with(|| Line::new(game, convention)))
    }

    /// The mex of a component's options, each of them settled first.
    fn cell(&self, game: &Game, part: &[u64]) -> Result<u32, Limit> {
        let mut games = self.checker.cells.lock();
        if let Some(&value) = games.get(game).and_then(|cells| cells.get(part)) {
            return Ok(value);
        }
        let reach = game.reach(part);
        if reach > MAX_CELLS || reach.saturating_mul(game.most_moves(part)) > MAX_CELL_MOVES {
            return Err(Limit::new(format!(
                "its table of `{game}` has a limit of {} cells and {} moves",
                grouped(MAX_CELLS),
                grouped(MAX_CELL_MOVES)
            )));
        }
        let cells = games.entry(game.clone()).or_default();
        let mut stack: Vec<Part> = vec![part.into()];
        while let Some(top) = stack.last().cloned() {
            let (height, mut options) = (stack.len(), Vec::new());
            if !cells.contains_key(&top) {
                game.each_option(&top, &mut |left| {
                    let mut value = 0;
                    for part in left {
                        match cells.get(part) {
                            Some(known) => value ^= known,
                            None => stack.push(part.clone()),
                        }
                    }
                    options.push(value);
                });
            }
            if stack.len() == height {
                let mex = (0..).find(|value| !options.contains(value)).unwrap_or(0);
                cells.entry(top).or_insert(mex);
                stack.pop();
            }
        }
        Ok(cells[part])
    }

    /// The values of a game of one or two numbers, from 0 to `max`.
    pub(crate) fn table(&self, game: &Game, max: u64) -> Result<Arc<Table>, Limit> {
        if let Some(known) = self.checker.tables.lock().get(&(game.clone(), max)) {
            return Ok(known.clone());
        }
        let cells = |start: &[u64]| -> Result<Vec<u32>, Limit> {
            self.value(game, &[start, &[max]].concat())?;
            (0..=max)
                .map(|last| Ok(self.value(game, &[start, &[last]].concat())? as u32))
                .collect()
        };
        let table = Arc::new(match game.dimensions() {
            Some(1) => Table::Line(cells(&[])?),
            _ => Table::Grid(
                (0..=max)
                    .map(|first| cells(&[first]))
                    .collect::<Result<_, _>>()?,
            ),
        });
        self.checker
            .tables
            .lock()
            .insert((game.clone(), max), table.clone());
        Ok(table)
    }

    /// What the verdict on a position rests on, apart from minimax.
    pub(super) fn grounds(
        &self,
        position: &Position,
        convention: Convention,
        with_values: bool,
    ) -> Vec<Check> {
        let theorem = |name| Check::Theorem { name };
        let period = |game: &Game, convention, largest| {
            let period = self
                .period(game, convention, largest)
                .filter(|_| largest > ALWAYS_COMPUTED)?;
            Some(Check::Period {
                game: game.to_string(),
                period,
            })
        };
        let of_values = |game: &Game| {
            let own = position.components().iter().filter(|c| c.game == *game);
            let largest = own.map(|c| c.part[0]).max().unwrap_or(0);
            match game.dimensions() {
                Some(1) if largest >= MAX_TABLE_CELLS && game.has(Theorem::Bouton) => {
                    Some(theorem("nim"))
                }
                Some(1) => period(game, Convention::Normal, largest),
                _ => game.has(Theorem::OddSteps).then(|| theorem("staircase")),
            }
            .unwrap_or(Check::Values {
                game: game.to_string(),
            })
        };
        let mut checks = Vec::new();
        if with_values || (convention.is_misere() && all_have(position, Theorem::SibertConway)) {
            checks.extend(position.games().into_iter().map(of_values));
        }
        if let Some(dimensions) = tabled_game(position).and_then(|game| game.dimensions())
            && with_values
        {
            checks.retain(|check| !matches!(check, Check::Values { .. }));
            if checks.is_empty() {
                let cells = (position.largest_number() + 1).pow(dimensions);
                checks.push(Check::Table { cells });
            }
        }
        checks.extend(match (convention, lone_theorem(position)) {
            (Convention::Normal, Some((Theorem::Wythoff, _))) => Some(theorem("wythoff")),
            (Convention::Normal, lone) => lone.map(|_| theorem("zeckendorf")),
            _ if all_have(position, Theorem::Bouton) => Some(theorem("misere_nim")),
            _ if all_have(position, Theorem::SibertConway) => Some(theorem("misere_kayles")),
            _ => lone_heap(position).map(|Component { game, part, .. }| {
                period(game, convention, part[0]).unwrap_or(Check::Outcomes { largest: part[0] })
            }),
        });
        checks
    }
}
