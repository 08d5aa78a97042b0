//! Checks a definition, and reads each of its expressions once.

use super::advice;
use super::definition::{Definition, MoveDefinition};
use super::expression::{Expression, Sequence};
use super::fractions::Fractions;
use super::reader::{Reader, check_name};
use crate::game::NotationError;
use crate::game::limit::{Excerpt, Limit};
use crate::message::{Message, grouped, message};

const MAX_NUMBERS: usize = 8;
const MAX_MOVE_RULES: usize = 100;
const MAX_LOOPS: usize = 8;
const MAX_PIECES: usize = 16;
const MAX_SAID: usize = 200;

/// Finds in its file the text of a key such as `move[0].to[1]`.
pub(crate) type Locate<'a> = &'a dyn Fn(&str, &str) -> Excerpt;

/// What was read from one text of the file, with that text's place.
pub(super) struct Located<T> {
    pub value: T,
    pub place: Excerpt,
}

/// One `[[move]]`.
pub(super) struct MoveRule {
    /// The numbers of a component, then the name of each loop.
    pub names: Vec<String>,
    pub loops: Vec<Located<Sequence>>,
    pub condition: Option<Located<Expression>>,
    pub pieces: Vec<Located<Vec<Expression>>>,
    pub say: Option<Vec<Said>>,
    pub place: Excerpt,
}

pub(super) enum Said {
    Words(String),
    Number(Located<Expression>),
}

fn located<T>(read: Result<T, NotationError>, place: Excerpt) -> Result<Located<T>, Limit> {
    match read {
        Ok(value) => Ok(Located { value, place }),
        Err(error) => Err(Limit::new(error.message)
            .at(place.within(error.span))
            .help(error.help)),
    }
}

fn check(holds: bool, cause: Message, place: Excerpt) -> Result<(), Limit> {
    holds
        .then_some(())
        .ok_or_else(|| Limit::new(cause).at(place))
}

pub(super) fn compile(
    definition: &Definition,
    fractions: Fractions,
    locate: Locate,
) -> Result<Vec<MoveRule>, Limit> {
    let Definition {
        numbers,
        moves,
        picture,
        ..
    } = definition;
    let cause = message!("numbers-count", limit = MAX_NUMBERS);
    check(
        (1..=MAX_NUMBERS).contains(&numbers.len()),
        cause,
        locate("numbers", ""),
    )?;
    for (rank, name) in numbers.iter().enumerate() {
        let place = || locate(&format!("numbers[{rank}]"), name);
        check_name(name, &numbers[..rank]).map_err(|cause| Limit::new(cause).at(place()))?;
    }
    if let Some(needed) = picture.and_then(|picture| picture.numbers()) {
        let cause = message!(
            "picture-needs-numbers",
            numbers = message!("count-numbers", count = grouped(needed as u64))
        );
        check(needed == numbers.len(), cause, locate("picture", ""))?;
    }
    let cause = message!("move-tables-count", limit = MAX_MOVE_RULES);
    check(
        (1..=MAX_MOVE_RULES).contains(&moves.len()),
        cause,
        locate("move", ""),
    )?;
    let compile_one = |(rank, written)| {
        compile_move(written, numbers, fractions, &|key, text| {
            locate(&format!("move[{rank}].{key}"), text)
        })
    };
    moves.iter().enumerate().map(compile_one).collect()
}

fn compile_move(
    written: &MoveDefinition,
    numbers: &[String],
    fractions: Fractions,
    locate: Locate,
) -> Result<MoveRule, Limit> {
    let cause = message!("loops-limit", limit = MAX_LOOPS);
    check(written.loops.len() <= MAX_LOOPS, cause, locate("for", ""))?;
    let cause = message!("pieces-limit", limit = MAX_PIECES);
    check(written.to.len() <= MAX_PIECES, cause, locate("to", ""))?;

    let (mut names, mut loops) = (numbers.to_vec(), Vec::new());
    for (rank, text) in written.loops.iter().enumerate() {
        let header = Reader::whole(text, &names, fractions, Reader::header);
        let Located {
            value: (name, value),
            place,
        } = located(header, locate(&format!("for[{rank}]"), text))?;
        names.push(name);
        loops.push(Located { value, place });
    }
    let condition = (written.condition.as_ref()).map(|text| {
        located(
            Reader::whole(text, &names, fractions, Reader::expression),
            locate("if", text),
        )
    });
    let piece = |(rank, text): (usize, &String)| {
        let piece = located(
            Reader::whole(text, &names, fractions, Reader::tuple),
            locate(&format!("to[{rank}]"), text),
        )?;
        if piece.value.len() == numbers.len() {
            return Ok(piece);
        }
        let cause = message!(
            "wrong-arity",
            given = message!("count-numbers", count = grouped(piece.value.len() as u64)),
            needed = numbers.len(),
            names = numbers.join(", ")
        );
        let help = if piece.value.len() > numbers.len() && advice::has_a_decimal_comma(text) {
            advice::DECIMALS
        } else {
            message!("one-component-or-two")
        };
        Err(Limit::new(cause).at(piece.place).help(Some(help)))
    };
    Ok(MoveRule {
        loops,
        condition: condition.transpose()?,
        pieces: written
            .to
            .iter()
            .enumerate()
            .map(piece)
            .collect::<Result<_, _>>()?,
        say: (written.say.as_ref())
            .map(|text| compile_say(text, &names, fractions, &locate("say", text)))
            .transpose()?,
        place: locate("to", &written.to.join(" ; ")),
        names,
    })
}

/// `retirer {k}`: each pair of braces holds an expression.
fn compile_say(
    text: &str,
    names: &[String],
    fractions: Fractions,
    place: &Excerpt,
) -> Result<Vec<Said>, Limit> {
    let cause = message!("say-length", limit = MAX_SAID);
    check(
        (1..=MAX_SAID).contains(&text.chars().count()),
        cause,
        place.clone(),
    )?;
    let (mut said, mut at) = (Vec::new(), 0);
    while let Some(open) = text[at..].find(['{', '}']).map(|found| at + found) {
        let close = text[open..].find('}').filter(|&length| length > 0);
        let alone = || Limit::new(message!("lone-brace")).at(place.within(open..open + 1));
        let inner = open + 1..open + close.ok_or_else(alone)?;
        let number = Reader::whole(&text[inner.clone()], names, fractions, Reader::expression);
        said.push(Said::Words(text[at..open].into()));
        at = inner.end + 1;
        said.push(Said::Number(located(number, place.within(inner))?));
    }
    said.push(Said::Words(text[at..].into()));
    Ok(said)
}
