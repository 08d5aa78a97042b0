//! Compares the answer that a corrigé shows with the checker's.
//!
//! A book may word its pages as it likes. So only a known sentence that says the contrary is a
//! fault, and any other wording is reported as not read.

use super::page::{FurtherAnswer, Page};
use crate::check::Verified;
use crate::error::Error;
use crate::message::{Message, message};
use crate::render::{Staging, name_move};

/// How much of the visible answer was compared.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Compared {
    Nothing,
    Example,
    HiddenNumber,
    Winner,
    WinnerAndMoves,
}

impl Compared {
    pub(super) fn sentence(self) -> Option<Message> {
        match self {
            Self::Nothing => None,
            Self::Example => Some(message!("same-example-winner")),
            Self::HiddenNumber => Some(message!("same-hidden-number")),
            Self::Winner => Some(message!("same-winner")),
            Self::WinnerAndMoves => Some(message!("same-winner-and-moves")),
        }
    }
}

/// The first sentences of an answer, in this release and in earlier ones. `…` stands for any text.
const STARTER_WINS: &[&str] = &["Choisis de commencer."];
const STARTER_LOSES: &[&str] = &[
    "Laisse commencer ton adversaire.",
    "Aucun premier coup ne gagne.",
];
/// In misère play, a starter who has no move wins without one.
const NO_MOVE_WINS: &[&str] = &["Il n'y a aucun coup gagnant, car…"];
const SOME_MOVE_WINS: &[&str] = &[
    "Voici un premier coup qui gagne…",
    "Le seul coup possible est gagnant.",
    "Un seul des … coups possibles est gagnant.",
    "Sur les … sont gagnants.",
    "Tous les coups … gagnent.",
    "Les … coups possibles gagnent.",
    "Les … coups possibles gagnent tous.",
    "Les … coups possibles sont tous gagnants.",
    "Les coups possibles sont trop nombreux … en voici un qui gagne.",
    "Les coups gagnants sont trop nombreux…",
    "Un coup gagne s'il laisse … et perd sinon.",
    "Voici la seule façon de gagner.",
    "Voici toutes les façons de gagner.",
];
const EXAMPLE: [(&str, bool); 3] = [
    ("Par exemple, avec …, celui qui commence gagne.", true),
    ("Par exemple, avec …, celui qui commence gagne :", true),
    ("Par exemple, avec …, celui qui commence perd.", false),
];
const HIDDEN_NUMBER: &[&str] = &["Le nombre cherché est", "Le nombre caché est"];

/// Without what typography changes: capitals, spaces and the form of apostrophes.
fn bare(text: &str) -> String {
    let signs = text.chars().filter(|c| !c.is_whitespace());
    let signs = signs.map(|c| if c == '’' { '\'' } else { c });
    signs.flat_map(char::to_lowercase).collect()
}

fn has_form(sentence: &str, form: &str) -> bool {
    let (start, end) = form.split_once('…').unwrap_or((form, ""));
    let said = bare(sentence);
    said.starts_with(&bare(start)) && said.ends_with(&bare(end))
}

fn first_sentence(page: &Page) -> &str {
    let paragraph = page.answer_paragraphs.first().map_or("", String::as_str);
    paragraph.split_inclusive('.').next().unwrap_or("")
}

fn contradiction(sentence: &str) -> Error {
    let words = sentence.trim_end().trim_end_matches('.');
    let sentence = Vec::from_iter(words.split_ascii_whitespace()).join(" ");
    Error::failed(message!("page-answer-false", sentence))
}

/// `is_right` judges a value, if it can.
pub(super) fn compare_hidden_number(
    page: &Page,
    is_right: impl Fn(u64) -> Option<bool>,
) -> Result<Compared, Error> {
    let said = bare(first_sentence(page));
    let value = (HIDDEN_NUMBER.iter())
        .find_map(|start| said.strip_prefix(&bare(start)))
        .and_then(|rest| rest.strip_suffix('.')?.parse().ok());
    match value.and_then(is_right) {
        None => Ok(Compared::Nothing),
        Some(true) => Ok(Compared::HiddenNumber),
        Some(false) => Err(contradiction(first_sentence(page))),
    }
}

/// The certificate of a general question is that of its example.
pub(super) fn compare_example(page: &Page, verified: &Verified) -> Result<Compared, Error> {
    for paragraph in &page.answer_paragraphs {
        let clause = paragraph.split_inclusive(['.', ':']).next().unwrap_or("");
        match EXAMPLE.iter().find(|(form, _)| has_form(clause, form)) {
            Some(&(_, wins)) if wins == verified.wins() => return Ok(Compared::Example),
            Some(_) => return Err(contradiction(paragraph)),
            None => {}
        }
    }
    Ok(Compared::Nothing)
}

/// Who wins, and with which moves.
pub(super) fn compare_play(
    page: &Page,
    verified: &Verified,
    staging: Staging,
) -> Result<Compared, Error> {
    let sentence = first_sentence(page);
    let some_move_wins = verified.moves().iter().any(|first| first.winning);
    let openings = [
        (STARTER_WINS, verified.wins()),
        (STARTER_LOSES, !verified.wins()),
        (NO_MOVE_WINS, !some_move_wins),
        (SOME_MOVE_WINS, some_move_wins),
    ];
    let is_said = |form: &&str| has_form(sentence, form);
    match openings.iter().find(|(forms, _)| forms.iter().any(is_said)) {
        None => Ok(Compared::Nothing),
        Some((_, false)) => Err(contradiction(sentence)),
        Some((_, true)) => compare_moves(&page.answer_paragraphs[1..], verified, staging),
    }
}

pub(super) fn compare_further_number(
    said: &FurtherAnswer,
    is_right: impl Fn(u64) -> bool,
) -> Result<(), Error> {
    let verdict = bare(&said.verdict);
    match verdict
        .strip_prefix(&bare(HIDDEN_NUMBER[0]))
        .map(str::parse)
    {
        Some(Ok(value)) if !is_right(value) => Err(contradiction(&said.verdict)),
        _ => Ok(()),
    }
}

pub(super) fn compare_further_play(
    said: &FurtherAnswer,
    verified: &Verified,
    staging: Staging,
) -> Result<(), Error> {
    let contrary = if verified.wins() {
        "Celui qui commence perd"
    } else {
        "Celui qui commence gagne"
    };
    if bare(&said.verdict).trim_end_matches('.') == bare(contrary) {
        return Err(contradiction(&said.verdict));
    }
    let moves = Vec::from_iter(said.moves.iter().map(|name| format!("{name}.")));
    compare_moves(&moves, verified, staging).map(drop)
}

/// The moves count as compared if there are paragraphs, and each opens on a winning move.
fn compare_moves(
    paragraphs: &[String],
    verified: &Verified,
    staging: Staging,
) -> Result<Compared, Error> {
    if paragraphs.is_empty() {
        return Ok(Compared::Winner);
    }
    let names = |winning: bool| -> Result<Vec<String>, Error> {
        let moves = verified.moves().iter();
        (moves.filter(|first| first.winning == winning))
            .map(|first| name_move(verified.position(), first.played, staging))
            .map(|name| Ok(bare(&name?)))
            .collect()
    };
    let opens_on = |paragraph: &str, names: &[String]| {
        let said = bare(paragraph);
        let mut rests = names.iter().filter_map(|name| said.strip_prefix(name));
        rests.any(|rest| rest == "." || rest.starts_with(",cequi"))
    };
    let winners = names(true)?;
    let others = Vec::from_iter(paragraphs.iter().filter(|said| !opens_on(said, &winners)));
    if others.is_empty() {
        return Ok(Compared::WinnerAndMoves);
    }
    let losers = names(false)?;
    match others.into_iter().find(|said| opens_on(said, &losers)) {
        Some(said) => Err(contradiction(said)),
        None => Ok(Compared::Winner),
    }
}
