//! Where no theory is short: a closed set of losing positions, with the reply to every move. In misère
//! play, positions of tame pieces follow the rule of Nim instead, where that saves enough of the table.
//!
//! Example: `chomp 3x4` is difficile.
//! Example: `kayles 1 11` misere is expert.
//! Example: `grundy 6 12` misere is expert.
//! Example: `dawson 7` misere is moyen, with the trail `like_normal`.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::rc::Rc;

use crate::check::{ReplyTable, Row, Tame};
use crate::explain::answers::{Answer, answers, left_to_answer, starts};
use crate::explain::prelude::*;
use crate::explain::shorthand::{PositionText, is_wide};
use crate::explain::task::MAX_LINES;
use crate::game::certificate::xor;

pub(super) const TECHNIQUE: Technique = Technique::new("strategy", prove);

/// The most replies in a printed table, and in one that counts as short.
const MAX_REPLIES: usize = 400;
const SHORT: usize = 8;
/// The rule for tame pieces is as long to read as this many replies.
const TAME_RULE: usize = 24;
const MAX_TAME: u64 = 30;
/// The most positions that a sentence answers one by one.
const MAX_ANSWERED: usize = 12;

#[derive(Serialize)]
struct Strategy {
    entries: Vec<Entry>,
    replies: usize,
    /// Some position is found in the table only after a symmetry, or with its dead parts left out.
    loose: bool,
    tame: Option<Checked<Tame>>,
    /// All that the question is about, if it is all tame.
    judged: Vec<Judged>,
    /// The reply to each losing first move, or to each other value of the hidden number.
    others: Option<Vec<Answer>>,
    /// The first game is a rule file, whose numbers are all that names a position.
    in_a_rule_file: bool,
}

#[derive(Serialize)]
struct Judged {
    position: PositionText,
    values: Vec<u64>,
    sum: u64,
    loses: bool,
}

#[derive(Serialize)]
struct Entry {
    position: PositionText,
    /// `arms`, `step` or `tame`, if a short argument shows that it loses. These come last.
    family: Option<&'static str>,
    /// It stands for every position that has no move, and so gets no row. It comes after those that do.
    is_over: bool,
    /// What each different move leaves, then what the reply leaves and its line, if there is one.
    lines: Vec<(PositionText, Option<(PositionText, usize)>)>,
}

fn family(task: &Task, position: &Position) -> Option<&'static str> {
    let Component { game, part, .. } = position.single_component().filter(|_| !task.is_misere())?;
    let tests = [
        ("arms", game.claims().has_equal_arms),
        ("step", game.claims().has_one_step),
    ];
    (tests.into_iter()).find_map(|(name, test)| test?(part).then_some(name))
}

/// Misère play, where the answer of normal play would be wrong.
fn normal_fails(task: &Task) -> bool {
    let wins = |position| task.judge.wins(position, Convention::Normal).ok();
    let moves = (task.verified.moves().iter()).filter(|_| task.needs_every_move());
    let mut verdicts = moves
        .map(|first| (&first.result, !first.winning))
        .chain([(task.position, task.verified.wins())]);
    task.is_misere() && verdicts.any(|(position, misere)| wins(position) == Some(!misere))
}

type Table<'a> = (Losing<'a>, Rc<Checked<ReplyTable>>);

fn size(position: &Position) -> (u64, u64) {
    (position.tokens(), position.count_moves())
}

/// The table that is shortest to read, with the tame sizes if it leans on them.
fn shortest_table<'a>(task: &Task<'a>) -> Option<(Table<'a>, Option<Checked<Tame>>)> {
    // A shape with a short argument first, then a row that is there already, then the smallest.
    let cost =
        |left: &Position, is_listed: bool| (family(task, left).is_none(), !is_listed, size(left));
    let complete = |known: Losing<'a>, most| known.with_table(starts(task), most, cost);
    let plain = complete(Losing::none(task.verified), MAX_REPLIES);
    let with_tame = || {
        let game = task.largest.single_game().filter(|_| task.is_misere())?;
        let most = match &plain {
            Some((_, table)) => table.count_lines().checked_sub(TAME_RULE)?,
            None => MAX_REPLIES,
        };
        let tame = (task.judge).tame(game, task.largest.largest_number().min(MAX_TAME))?;
        let table = complete(Losing::by_tameness(task.verified, &tame)?, most)?;
        Some((table, Some(tame)))
    };
    with_tame().or(plain.map(|table| (table, None)))
}

fn judged(task: &Task, tame: &Tame, losing: &Losing) -> Option<Vec<Judged>> {
    let (mut positions, mut seen) = (starts(task), BTreeSet::new());
    positions.retain(|position| seen.insert(position.key()));
    let line = |position: &Position| {
        let value = |c: &Component| Some(xor(&tame.values_of(&Position::lone(&c.game, &c.part))?));
        let values: Vec<u64> = position
            .components()
            .iter()
            .map(value)
            .collect::<Option<_>>()?;
        Some(Judged {
            position: task.shorthand.write(position),
            sum: xor(&values),
            values,
            loses: losing.contains(position),
        })
    };
    positions.into_iter().map(line).collect()
}

fn prove<'a>(task: &'a Task<'a>) -> Option<Proof<'a>> {
    let lines = (task.largest.count_moves()).max(task.candidates.len() as u64);
    if lines > MAX_LINES as u64 || is_wide(task.largest) {
        return None;
    }
    let ((losing, table), tame) = shortest_table(task)?;
    let family = |row: &Row| {
        if row.is_known {
            Some("tame")
        } else {
            family(task, &row.position)
        }
    };
    let mut rows = Vec::from_iter(table.rows.iter().enumerate());
    rows.sort_by_cached_key(|(_, row)| {
        let is_over = row.position.count_moves() == 0;
        (family(row).is_some(), is_over, Reverse(size(&row.position)))
    });
    let mut numbers = vec![0; rows.len()];
    for (number, &(rank, _)) in (1..).zip(&rows) {
        numbers[rank] = number;
    }
    let write = |position: &Position| task.shorthand.write(position);
    let reply = |(left, rank): &(Position, usize)| (write(left), numbers[*rank]);
    let entry = |(
        _,
        row @ Row {
            position, lines, ..
        },
    ): (usize, &Row)| Entry {
        position: write(position),
        family: family(row),
        is_over: position.count_moves() == 0,
        lines: (lines.iter())
            .map(|(option, answer)| (write(option), answer.as_ref().map(reply)))
            .collect(),
    };
    let replies = table.count_lines();
    let is_tame = tame.is_some();
    let is_plain = |game: &&Game| {
        game.shrinking_axes() == Some(1) && (1..=40).all(|n| game.count_moves(&[n]) > 0)
    };
    let strategy = Strategy {
        entries: rows.into_iter().map(entry).collect(),
        replies,
        loose: !task.largest.games().iter().all(is_plain),
        judged: (tame.as_ref().and_then(|tame| judged(task, tame, &losing))).unwrap_or_default(),
        others: answers(
            task,
            left_to_answer(task, |_| true),
            MAX_ANSWERED,
            |position| losing.reply(position),
        ),
        tame,
        in_a_rule_file: task.largest.components()[0].game.rule_file().is_some(),
    };
    let (short, normal_fails) = (replies <= SHORT && !is_tame, normal_fails(task));
    let level = match (short, normal_fails) {
        (true, _) => Level::Moyen,
        (false, false) => Level::Difficile,
        (false, true) => Level::Expert,
    };
    let is_printed = |entry: &&Entry| entry.family.is_none() && !entry.is_over;
    let printed = strategy.entries.iter().filter(is_printed).count();
    Some(Proof {
        traits: vec![
            ("short", short.into()),
            ("normal_fails", normal_fails.into()),
            ("tame", is_tame.into()),
        ],
        lessons: if is_tame {
            &["nim", "grundy", "cibles"]
        } else {
            &[]
        },
        idea: Idea::explaining(is_tame.then_some(Notion::Tame)),
        row_of: Box::new(move |position| {
            Some(numbers[table.rank(position)?]).filter(|&number| number <= printed)
        }),
        ..Proof::new(level, &strategy, losing)
    })
}
