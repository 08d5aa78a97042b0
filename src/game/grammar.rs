//! The grammar of positions and patterns.

use std::ops::{Range, RangeInclusive};

use smallvec::SmallVec;

use super::entry::{Build, Entry};
use super::form::NOTHING;
use super::games::GAMES;
use super::lexer::{DOTS, Lexer, is_in_a_name, read_number};
use super::{Form, Game, Letters, MAX_COMPONENTS, NotationError};
use crate::message::{Message, grouped, message};

/// In a general question, the number that varies.
const N: &str = "{n}";

/// One component as typed, each number being a range that may hold one value.
#[derive(Clone, Debug)]
pub(crate) struct Term {
    pub game: Game,
    pub numbers: SmallVec<[RangeInclusive<u64>; 2]>,
    pub form: Form,
    /// Whether its last number was typed as a range, even one of a single value.
    pub ends_in_range: bool,
    /// Which of its numbers were typed as `{n}`.
    pub ranks_of_n: Vec<usize>,
    pub span: Range<usize>,
}

impl Game {
    /// A game named alone: `kayles`, `octal:0.07`.
    /// The games of `rule_files` hide built-in ones.
    pub(crate) fn parse(text: &str, rule_files: &[Self]) -> Result<Self, NotationError> {
        let mut lexer = Lexer::new(text);
        let game = read_game(&mut lexer, rule_files)?;
        match lexer.peek() {
            None => Ok(game),
            Some(_) => Err(lexer.expected(message!("expected-one-game"))),
        }
    }

    pub(crate) fn names() -> impl Iterator<Item = &'static str> {
        GAMES.iter().map(|entry| entry.name)
    }
}

/// `n` is what `{n}` stands for, where it may be used.
pub(super) fn read_terms(
    text: &str,
    rule_files: &[Game],
    most: usize,
    n: Option<&RangeInclusive<u64>>,
) -> Result<Vec<Term>, NotationError> {
    let mut lexer = Lexer::new(text);
    let mut terms: Vec<Term> = Vec::new();
    loop {
        let game = read_game(&mut lexer, rule_files)?;
        let mut is_glued = false;
        loop {
            let term = read_term(&mut lexer, &game, n)?;
            if let Some(before) = terms.last().filter(|_| is_glued) {
                check_glued(text, before, &term)?;
            }
            if terms.len() == most {
                let limit = grouped(MAX_COMPONENTS as u64);
                let cause = message!("components-limit", limit);
                return Err(NotationError::new(term.span, cause));
            }
            let start = term.span.start;
            is_glued = term.span.end == lexer.end() && !lexer.is_at_a_space();
            terms.push(term);
            match lexer.peek() {
                None => return Ok(terms),
                Some(c) if is_at_an_operator(&lexer) => {
                    return Err(arithmetic(n.is_some(), start..lexer.start() + c.len_utf8()));
                }
                Some(c) if c.is_alphabetic() && letters_with(&game, c).is_none() => {
                    let help = message!("join-with-plus");
                    return Err(lexer
                        .expected(message!("expected-number-or-plus"))
                        .help(help));
                }
                _ if lexer.eat(&["+"]) => break,
                _ => {}
            }
        }
    }
}

/// A `+` joins two games, but not two numbers.
fn is_at_an_operator(lexer: &Lexer) -> bool {
    let mut ahead = lexer.clone();
    if ahead.eat(&["+"]) {
        return ahead.peek().is_some_and(|c| c.is_ascii_digit() || c == '{');
    }
    ahead.eat(&["-", "−", "/", "÷", "^", "²", "³", "·"])
}

pub(super) fn arithmetic(has_n: bool, span: Range<usize>) -> NotationError {
    let help = if has_n {
        message!("n-stands-alone")
    } else {
        message!("write-the-result")
    };
    NotationError::new(span, message!("no-arithmetic")).help(help)
}

/// With no space between them, two components need brackets, as in `(1,2)(3,4)`. `2(3)` is a product.
fn check_glued(text: &str, before: &Term, after: &Term) -> Result<(), NotationError> {
    let is_bracketed = |term: &Term| text[term.span.clone()].starts_with('(');
    let is_a_list = |term: &Term| is_bracketed(term) && term.numbers.len() > 1;
    if is_a_list(before) || is_a_list(after) || (is_bracketed(before) && is_bracketed(after)) {
        return Ok(());
    }
    let span = before.span.start..after.span.end;
    if before.game.is_typed_in_letters() {
        let cause = message!("components-need-space");
        return Err(NotationError::new(span, cause));
    }
    Err(arithmetic(text.contains(N), span))
}

fn read_game(lexer: &mut Lexer, rule_files: &[Game]) -> Result<Game, NotationError> {
    let start = lexer.start();
    // As in `nim3`, a number may follow a name of letters with no space.
    let words: [fn(char) -> bool; 2] = [is_in_a_name, char::is_alphabetic];
    let found = words.iter().find_map(|word| {
        rule_files
            .iter()
            .find(|game| lexer.eat_name(word, game.as_str()))
    });
    if let Some(game) = found {
        let cause = message!("rule-file-takes-no-colon", game);
        return if lexer.eat(&[":"]) {
            Err(NotationError::new(start..lexer.end(), cause))
        } else {
            Ok(game.clone())
        };
    }
    let name = lexer.take_while(char::is_alphabetic).to_lowercase();
    let names = || {
        rule_files
            .iter()
            .map(Game::as_str)
            .chain(GAMES.iter().map(|entry| entry.name))
    };
    let all = || {
        message!(
            "the-games-are",
            games = names().collect::<Vec<_>>().join(", ")
        )
    };
    if name.is_empty() {
        return Err(lexer.expected(message!("expected-game")).help(all()));
    }
    let Some(entry) = GAMES.iter().find(|entry| entry.name == name) else {
        // `jeu1` is another game than `jeu3`, and no slip of the pen.
        let unnumbered = names().filter(|known| !known.contains(char::is_numeric));
        let help = crate::game::suggest::nearest(&name, unnumbered)
            .map_or_else(all, |near| message!("did-you-mean", name = near));
        let error = NotationError::new(start..lexer.end(), message!("unknown-game", name));
        return Err(error.help(help));
    };
    let option = lexer.eat(&[":"]).then(|| read_option(lexer));
    if let Some(option) = option.as_ref().filter(|_| lexer.rest().starts_with(N))
        && (option.is_empty()
            || option.ends_with(',')
            || (option.ends_with(|c: char| c.is_ascii_digit()) && !lexer.is_at_a_space()))
    {
        let span = lexer.start()..lexer.start() + N.len();
        let cause = message!("n-in-rules");
        return Err(NotationError::new(span, cause));
    }
    build(entry, option.as_deref()).map_err(|cause| NotationError::new(start..lexer.end(), cause))
}

fn build(entry: &Entry, option: Option<&str>) -> Result<Game, Message> {
    let implementation = match entry.build {
        Build::WithOption(build) => build(option)?,
        Build::Bare(build) if option.is_none() => build(),
        Build::Bare(_) => return Err(message!("nothing-after-colon", game = entry.name)),
    };
    let name = match implementation.game.option() {
        Some(option) => format!("{}:{option}", entry.name),
        None => entry.name.into(),
    };
    Ok(Game::new(name, entry.name, implementation, None))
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

/// The numbers that a letter may stand for: a `*` is either of the first two.
fn square(letters: Letters, c: char) -> Option<RangeInclusive<u64>> {
    let rank = (letters.all.chars()).position(|letter| letter.eq_ignore_ascii_case(&c));
    let either = (c == '*').then_some(0..=1);
    rank.map(|rank| rank as u64..=rank as u64).or(either)
}

/// The game's letters, if `c` is one of them.
fn letters_with(game: &Game, c: char) -> Option<Letters> {
    game.letters()
        .filter(|&letters| square(letters, c).is_some())
}

/// `ooxo/oooo`. In a pattern, `*` is a square that may be either.
fn read_squares(lexer: &mut Lexer, game: &Game, letters: Letters) -> Result<Term, NotationError> {
    let (start, mut numbers, mut columns) = (lexer.start(), SmallVec::new(), None);
    loop {
        let row = lexer.take_while(|c| c.is_alphanumeric() || c == '*');
        let span = lexer.end() - row.len()..lexer.end();
        if row.is_empty() || row.chars().any(|c| square(letters, c).is_none()) {
            return Err(NotationError::new(span, (letters.help)()));
        }
        if *columns.get_or_insert(row.len()) != row.len() {
            let error = NotationError::new(span, message!("uneven-rows"));
            return Err(error.help(message!("fill-with-x")));
        }
        numbers.extend(row.chars().filter_map(|c| square(letters, c)));
        if numbers.len() > MAX_COMPONENTS {
            let cause = message!("board-limit", limit = grouped(MAX_COMPONENTS as u64));
            return Err(NotationError::new(start..lexer.end(), cause));
        }
        if !lexer.eat(&["/"]) {
            return Ok(Term {
                game: game.clone(),
                numbers,
                form: Form::Squares {
                    columns: row.len(),
                    letters: letters.all,
                },
                ends_in_range: false,
                ranks_of_n: Vec::new(),
                span: start..lexer.end(),
            });
        }
    }
}

fn read_term(
    lexer: &mut Lexer,
    game: &Game,
    n: Option<&RangeInclusive<u64>>,
) -> Result<Term, NotationError> {
    if let Some(letters) = lexer.peek().and_then(|c| letters_with(game, c)) {
        return read_squares(lexer, game, letters);
    }
    let start = lexer.start();
    if game.nothing().is_empty() && lexer.eat(&[NOTHING]) {
        let (numbers, span) = (SmallVec::new(), start..lexer.end());
        return Ok(Term {
            game: game.clone(),
            numbers,
            form: Form::List,
            ends_in_range: false,
            ranks_of_n: Vec::new(),
            span,
        });
    }
    let bracketed = lexer.eat(&["("]);
    let commas: &[&str] = if bracketed { &[",", ";"] } else { &[","] };
    let mut ranks_of_n = Vec::new();
    let mut read_size = |lexer: &mut Lexer, rank: usize| {
        if lexer.peek() != Some('{') {
            return read_range(lexer, game);
        }
        ranks_of_n.push(rank);
        Ok((read_n(lexer, game, n)?, true))
    };
    let (first, mut ends_in_range) = read_size(lexer, 0)?;
    let mut numbers = SmallVec::from_iter([first]);
    let crosses = ["x", "X", "×", "*"];
    let crossed = lexer.eat(&crosses);
    let mut more = crossed || lexer.eat(commas);
    while more {
        let (range, ranged) = read_size(lexer, numbers.len())?;
        numbers.push(range);
        ends_in_range = ranged;
        if numbers.len() > MAX_COMPONENTS {
            let limit = grouped(MAX_COMPONENTS as u64);
            let cause = message!("numbers-limit", limit);
            return Err(NotationError::new(start..lexer.end(), cause));
        }
        // After `2x3`, an `x` may start the next board.
        more = !(crossed && game.is_typed_in_letters())
            && lexer.eat(if crossed { &crosses } else { commas });
    }
    if bracketed && !lexer.eat(&[")"]) {
        return Err(lexer.expected(message!("expected-comma-or-bracket")));
    }
    let span = start..lexer.end();
    if bracketed {
        lexer.eat(commas);
    }
    Ok(Term {
        game: game.clone(),
        numbers,
        form: if crossed { Form::Crossed } else { Form::List },
        ends_in_range,
        ranks_of_n,
        span,
    })
}

const N_IN_A_RANGE: Message = message!("n-in-range");

fn read_n(
    lexer: &mut Lexer,
    game: &Game,
    n: Option<&RangeInclusive<u64>>,
) -> Result<RangeInclusive<u64>, NotationError> {
    let start = lexer.start();
    if !lexer.eat(&[N]) {
        let length = lexer.rest().find('}').unwrap_or(0) + 1;
        let cause = message!("only-n-in-braces");
        return Err(NotationError::new(start..start + length, cause));
    }
    let span = start..lexer.end();
    let Some(range) = n else {
        let cause = message!("n-needs-general");
        return Err(NotationError::new(span, cause));
    };
    if lexer.eat(DOTS) {
        return Err(NotationError::new(start..lexer.end(), N_IN_A_RANGE));
    }
    read_number(&range.end().to_string(), game.largest_number())
        .map_err(|cause| NotationError::new(span, cause))?;
    Ok(range.clone())
}

/// A number or a range, and whether it was typed as a range.
fn read_range(
    lexer: &mut Lexer,
    game: &Game,
) -> Result<(RangeInclusive<u64>, bool), NotationError> {
    let start = lexer.start();
    let low = lexer.number(game.largest_number())?;
    if !lexer.eat(DOTS) {
        return Ok((low..=low, false));
    } else if lexer.eat(&[N]) {
        return Err(NotationError::new(start..lexer.end(), N_IN_A_RANGE));
    }
    let high = lexer.number(game.largest_number())?;
    if low > high {
        let error = NotationError::new(start..lexer.end(), message!("empty-range"));
        return Err(error.help(message!("write-range", high, low)));
    }
    Ok((low..=high, true))
}
