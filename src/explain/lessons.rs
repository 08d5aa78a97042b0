//! The lessons, their worked examples, and the table on a game's page. All come from the checker.

use serde_json::{Value, json};

use super::nim_sum::NimSum;
use super::shorthand::Shorthand;
use super::value_tables::work_out;
use crate::check::{Checked, Checker, Judge, Strip};
use crate::game::certificate::Table;
use crate::game::limit::Limit;
use crate::game::{Convention, Game, Overview, Position};

/// Every lesson, in the order in which to read them.
pub(crate) const LESSONS: [&str; 12] = [
    "positions",
    "parite",
    "symetrie",
    "paires",
    "invariants",
    "vol",
    "nim",
    "grundy",
    "periodes",
    "coupures",
    "misere",
    "cibles",
];

/// Each lesson of these lists, once.
pub(super) fn in_reading_order(lists: &[&[&str]]) -> Vec<&'static str> {
    let is_named = |lesson: &&str| lists.iter().any(|list| list.contains(lesson));
    LESSONS.into_iter().filter(is_named).collect()
}

fn known(text: &str) -> Result<Position, Limit> {
    Position::parse(text, &[]).map_err(|error| Limit::new(error.message))
}

/// A position with its values in binary and its winning moves.
fn example(checker: &Checker, text: &str, convention: Convention) -> Result<Value, Limit> {
    let position = known(text)?;
    let judge = Judge::new(checker, &position);
    let notation = Shorthand::of(&position, Default::default());
    let mut winning = Vec::new();
    for (played, result) in position.options() {
        if !judge.wins(&result, convention)? {
            winning.push(notation.played(&position, played, &result));
        }
    }
    let components = ((1..).zip(position.components())).zip(judge.values(&position)?);
    let terms = components.map(|((number, c), value)| (number, c.game.shape(), value));
    Ok(json!({
        "notation": text,
        "start": notation.write(&position),
        "sum": NimSum::new(&judge, &position, terms.collect()),
        "wins": judge.wins(&position, convention)?,
        "winning": winning,
    }))
}

/// Whether each heap loses, from 0 to the one given.
fn strip(checker: &Checker, text: &str, convention: Convention) -> Result<Checked<Strip>, Limit> {
    let position = known(text)?;
    let (judge, heap) = (Judge::new(checker, &position), &position.components()[0]);
    judge.strip(&heap.game, convention, 0..=heap.part[0])
}

/// The heaps of one game to its end. The loser takes as much as he can, then as little, in turn.
fn one_game(checker: &Checker, text: &str) -> Result<Vec<u64>, Limit> {
    let mut position = known(text)?;
    let (judge, mut heaps) = (Judge::new(checker, &position), Vec::new());
    loop {
        heaps.push(position.tokens());
        let mut options = Vec::new();
        for (_, left) in position.options() {
            options.push((judge.wins(&left, Convention::Normal)?, left));
        }
        if heaps.len() % 4 == 2 {
            options.reverse();
        }
        match options.into_iter().min_by_key(|(wins, _)| *wins) {
            Some((_, left)) => position = left,
            None => return Ok(heaps),
        }
    }
}

/// A pawn in the corner of a board, and the dominoes that cover the other squares.
const WALK: &str = "walk:step 3x3";
const DOMINOES: [[[u64; 2]; 2]; 4] = [
    [[1, 2], [1, 3]],
    [[2, 1], [3, 1]],
    [[2, 2], [2, 3]],
    [[3, 2], [3, 3]],
];

/// The examples that lessons and game pages draw on, by name.
pub(crate) fn lesson_examples(checker: &Checker) -> Result<Value, Limit> {
    use Convention::{Misere, Normal};
    let row = known("kayles 5")?;
    let (judge, kayles) = (Judge::new(checker, &row), &row.components()[0].game);
    let uneven = known("subtraction:2,5 0")?;
    Ok(json!({
        "one_to_four": strip(checker, "subtraction:1,2,3,4 14", Normal)?,
        "one_to_four_misere": strip(checker, "subtraction:1,2,3,4 14", Misere)?,
        "one_or_three": strip(checker, "subtraction:1,3 11", Normal)?,
        "one_or_three_game": one_game(checker, "subtraction:1,3 11")?,
        "seventeen": strip(checker, "subtraction:1,2,3,4 17", Normal)?,
        "seventeen_game": one_game(checker, "subtraction:1,2,3,4 17")?,
        "walk": { "notation": WALK, "pairs": DOMINOES },
        "two_five": strip(checker, "subtraction:2,5 20", Normal)?,
        "two_five_period": judge.period(&uneven.components()[0].game, Normal, 100),
        "two_heaps": example(checker, "nim 4 7", Normal)?,
        "nim": example(checker, "nim 3 4 5", Normal)?,
        "two_rows": example(checker, "kayles 4 6", Normal)?,
        "kayles_cell": work_out(&judge, &row),
        "kayles_values": judge.table(kayles, 13)?,
        "kayles_period": judge.period(kayles, Normal, 200),
        "kayles_table": judge.table(kayles, 95)?,
        "near_rows": example(checker, "kayles 4 5", Normal)?,
        "near_rows_misere": example(checker, "kayles 4 5", Misere)?,
        "dudeney": example(checker, "kayles 1 11", Normal)?,
        "dudeney_misere": example(checker, "kayles 1 11", Misere)?,
        "four_rows": example(checker, "kayles 1 2 3 4", Normal)?,
        "four_rows_misere": example(checker, "kayles 1 2 3 4", Misere)?,
        "marienbad": example(checker, "nim 1 3 5 7", Misere)?,
    }))
}

/// The first values of a game, as its samples lay them out.
pub(crate) fn game_table(checker: &Checker, game: &Game) -> Result<Table, Limit> {
    let judge = Judge::new(checker, &known("nim 0")?);
    match &game.samples().overview {
        Overview::None => Ok(Table::Line(Vec::new())),
        Overview::Sizes(largest) => {
            // Hints send the reader here for a period, so the table goes far enough to prove it.
            let period =
                (game.shrinking_axes()).and_then(|_| judge.period(game, Convention::Normal, 240));
            let cells = (0..=period.map_or(0, |period| period.proved_at).max(*largest))
                .map(|size| Ok(judge.value(game, &[size])? as u32));
            cells.collect::<Result<_, Limit>>().map(Table::Line)
        }
        Overview::Pairs(numbers, part) => {
            let cell = |a, b| Ok(judge.value(game, &part(a, b))? as u32);
            let row = |a| numbers.clone().map(|b| cell(a, b)).collect();
            (numbers.clone().map(row).collect::<Result<_, Limit>>()).map(Table::Grid)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::testing::{Minimax, position};

    fn wins(text: &str) -> bool {
        Minimax::default().wins(&position(text), Convention::Normal)
    }

    #[test]
    fn what_the_lessons_say_of_their_examples_is_true() {
        for heap in 0..=17 {
            assert_eq!(wins(&format!("subtraction:1,3 {heap}")), heap % 2 == 1);
            assert_eq!(wins(&format!("subtraction:1,2,3,4 {heap}")), heap % 5 > 0);
        }
        assert!(wins("snap 3,4") && wins("chomp 3x4") && !wins("kayles 3 3"));
        let examples = lesson_examples(&Checker::default()).unwrap();
        assert_eq!(
            examples["one_or_three_game"],
            json!([11, 10, 7, 6, 5, 4, 1, 0])
        );
        assert_eq!(
            examples["seventeen_game"],
            json!([17, 15, 11, 10, 9, 5, 1, 0])
        );
    }

    #[test]
    fn the_dominoes_answer_every_move_of_the_pawn() {
        let square = |played: crate::game::Move| [played.action.amount, played.action.place];
        let mut waiting = vec![position(WALK)];
        while let Some(before) = waiting.pop() {
            for (theirs, received) in before.options() {
                let is_the_other_half = |mine| {
                    let (a, b) = (square(theirs), square(mine));
                    DOMINOES.contains(&[a, b]) || DOMINOES.contains(&[b, a])
                };
                let reply = (received.options()).find(|(mine, _)| is_the_other_half(*mine));
                waiting.push(reply.unwrap().1);
            }
        }
    }
}
