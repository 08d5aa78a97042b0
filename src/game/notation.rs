//! The grammar of positions and patterns.

use std::ops::{Range, RangeInclusive};

use smallvec::SmallVec;

use super::lexer::{Lexer, read_number};
use super::pattern::Term;
use super::{GAMES, Game, MAX_COMPONENTS, MAX_NUMBER};
use crate::game::digits::push_digits;
use crate::game::limit::grouped;

/// What is wrong with a position, and where in its text.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub(crate) struct NotationError {
    pub message: String,
    /// Byte offsets in the text that was read.
    pub span: Range<usize>,
    pub help: Option<String>,
}

impl NotationError {
    pub(super) fn new(span: Range<usize>, message: impl Into<String>) -> Self {
        Self {
            message: message.into(),
            span,
            help: None,
        }
    }

    pub(super) fn help(mut self, help: impl Into<String>) -> Self {
        self.help = Some(help.into());
        self
    }
}

impl Game {
    /// A game named alone: `kayles`, `octal:0.07`.
    pub(crate) fn parse(text: &str) -> Result<Self, NotationError> {
        let mut lexer = Lexer::new(text);
        let game = read_game(&mut lexer)?;
        match lexer.peek() {
            None => Ok(game),
            Some(_) => Err(lexer.expected("the name of one game, with no position")),
        }
    }
}

pub(super) fn read_terms(text: &str, most: usize) -> Result<Vec<Term>, NotationError> {
    let mut lexer = Lexer::new(text);
    let mut terms = Vec::new();
    loop {
        let game = read_game(&mut lexer)?;
        loop {
            let term = read_term(&mut lexer, &game)?;
            if terms.len() == most {
                let limit = grouped(MAX_COMPONENTS as u64);
                let cause = format!("a position has a limit of {limit} components");
                return Err(NotationError::new(term.span, cause));
            }
            terms.push(term);
            match lexer.peek() {
                None => return Ok(terms),
                Some(c) if c.is_alphabetic() => {
                    let help = "join two games with `+`, as in `kayles 7 + nim 4`";
                    return Err(lexer.expected("a number or `+`").help(help));
                }
                _ if lexer.eat(&["+"]) => break,
                _ => {}
            }
        }
    }
}

fn read_game(lexer: &mut Lexer) -> Result<Game, NotationError> {
    let start = lexer.start();
    let name = lexer.take_while(char::is_alphabetic).to_lowercase();
    let names = || GAMES.iter().map(|(name, _)| *name);
    let all = || format!("the games are {}", names().collect::<Vec<_>>().join(", "));
    if name.is_empty() {
        return Err(lexer.expected("the name of a game").help(all()));
    }
    let Some((_, build)) = GAMES.iter().find(|(known, _)| *known == name) else {
        let help = crate::game::suggest::nearest(&name, names())
            .map_or_else(all, |near| format!("did you mean `{near}`?"));
        let error = NotationError::new(start..lexer.end(), format!("unknown game `{name}`"));
        return Err(error.help(help));
    };
    let option = lexer.eat(&[":"]).then(|| read_option(lexer));
    build(option.as_deref())
        .map(Game::new)
        .map_err(|cause| NotationError::new(start..lexer.end(), cause))
}

/// The text after a colon, without the spaces around its commas.
fn read_option(lexer: &mut Lexer) -> String {
    let mut option = String::new();
    loop {
        option += lexer.take_while(|c| c.is_alphanumeric() || "._…-".contains(c));
        if !lexer.eat(&[","]) {
            return option.to_lowercase();
        }
        option.push(',');
    }
}

fn read_term(lexer: &mut Lexer, game: &Game) -> Result<Term, NotationError> {
    let start = lexer.start();
    let bracketed = lexer.eat(&["("]);
    let commas: &[&str] = if bracketed { &[",", ";"] } else { &[","] };
    let (first, mut ends_in_range) = read_range(lexer, game)?;
    let mut numbers = SmallVec::from_iter([first]);
    let crosses = ["x", "X", "×", "*"];
    let crossed = lexer.eat(&crosses);
    let mut more = crossed || lexer.eat(commas);
    while more {
        let (range, ranged) = read_range(lexer, game)?;
        numbers.push(range);
        ends_in_range = ranged;
        if numbers.len() > MAX_COMPONENTS {
            let limit = grouped(MAX_COMPONENTS as u64);
            let cause = format!("a component has a limit of {limit} numbers");
            return Err(NotationError::new(start..lexer.end(), cause));
        }
        more = lexer.eat(if crossed { &crosses } else { commas });
    }
    if bracketed && !lexer.eat(&[")"]) {
        return Err(lexer.expected("`,` or `)`"));
    }
    let span = start..lexer.end();
    if bracketed {
        lexer.eat(commas);
    }
    Ok(Term {
        game: game.clone(),
        numbers,
        crossed,
        ends_in_range,
        span,
    })
}

/// A number or a range, and whether it was typed as a range.
fn read_range(
    lexer: &mut Lexer,
    game: &Game,
) -> Result<(RangeInclusive<u64>, bool), NotationError> {
    let start = lexer.start();
    let low = lexer.number(game.largest_number())?;
    if !lexer.eat(&["..=", "...", "..", "…"]) {
        return Ok((low..=low, false));
    }
    let high = lexer.number(game.largest_number())?;
    if low > high {
        let error = NotationError::new(start..lexer.end(), "this range is empty");
        return Err(error.help(format!("write `{high}..{low}`")));
    }
    Ok((low..=high, true))
}

/// A list such as `1,3,4`, sorted and without repeats.
pub(super) fn read_amounts(list: &str, most: usize) -> Result<Vec<u64>, String> {
    if list.contains("..") || list.contains('…') {
        return Err("amounts cannot be a range: list each one, as in `1,2,3`".into());
    }
    if list.split(',').any(str::is_empty) {
        return Err("an amount is missing: list them as in `1,3,4`".into());
    }
    let mut amounts = (list
        .split(',')
        .map(|digits| read_number(digits, MAX_NUMBER)))
    .collect::<Result<Vec<_>, _>>()?;
    amounts.sort_unstable();
    amounts.dedup();
    if amounts[0] == 0 {
        return Err("an amount must be 1 or more, or the game would never end".into());
    }
    if amounts.len() > most {
        let most = grouped(most as u64);
        return Err(format!("this game has a limit of {most} amounts"));
    }
    Ok(amounts)
}

pub(super) fn join(numbers: &[u64], separator: &str) -> String {
    let mut text = String::with_capacity(4 * numbers.len());
    for (index, &number) in numbers.iter().enumerate() {
        text.push_str(if index == 0 { "" } else { separator });
        push_digits(&mut text, number);
    }
    text
}
