//! The order in which every edition sets the puzzles, and the parts that they fall into.

use serde::Serialize;

use super::{Card, PuzzleText, Rating};
use crate::book::{Book, Prose};
use crate::error::Error;
use crate::text::typography::french;

/// A chapter, a level, or the puzzles that are in neither.
#[derive(Serialize)]
pub(crate) struct Shelf<T> {
    title: Option<String>,
    introduction: Option<String>,
    level: Option<Rating>,
    puzzles: Vec<T>,
}

pub(crate) fn in_reading_order<'a, T>(
    book: &Book,
    items: &'a [T],
    card: impl Fn(&T) -> &Card,
) -> Vec<&'a T> {
    let mut sorted: Vec<&T> = items.iter().collect();
    sorted.sort_by_key(|item| {
        let card = card(item);
        (
            card.chapter,
            book.is_by_level.then_some(card.level),
            card.heading.number,
        )
    });
    sorted
}

/// `puzzles` are in reading order. `convert` sets an introduction for the edition.
pub(crate) fn shelves<'a, T>(
    book: &Book,
    puzzles: impl Iterator<Item = (&'a Card, T)>,
    convert: &dyn Fn(&str) -> Result<String, Error>,
) -> Result<Vec<Shelf<T>>, Error> {
    let (mut shelves, mut last) = (Vec::<Shelf<T>>::new(), None);
    for (card, puzzle) in puzzles {
        let level = (book.is_by_level && card.chapter.is_none()).then_some(card.level);
        if last.replace((card.chapter, level)) != Some((card.chapter, level)) {
            let chapter = card.chapter.map(|rank| &book.chapters[rank]);
            let introduction = chapter.and_then(|chapter| chapter.introduction.as_ref());
            shelves.push(Shelf {
                title: chapter.map(|chapter| french(&chapter.title)),
                introduction: introduction
                    .map(|Prose(markup)| convert(markup))
                    .transpose()?,
                level,
                puzzles: Vec::new(),
            });
        }
        shelves
            .last_mut()
            .into_iter()
            .zip([puzzle])
            .for_each(|(shelf, puzzle)| shelf.puzzles.push(puzzle));
    }
    Ok(shelves)
}

/// The title and the introduction of the chapter that starts at this `rank` of the `exercises`.
pub(crate) fn chapter_opened(
    book: &Book,
    exercises: &[&PuzzleText],
    rank: usize,
) -> Option<(String, String)> {
    let before = rank
        .checked_sub(1)
        .and_then(|rank| exercises[rank].card.chapter);
    let chapter = &book.chapters[exercises[rank]
        .card
        .chapter
        .filter(|&chapter| Some(chapter) != before)?];
    Some((
        french(&chapter.title),
        chapter
            .introduction
            .clone()
            .map_or_else(String::new, |prose| prose.0),
    ))
}
