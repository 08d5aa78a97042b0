//! The pages of the site that are laid out for the browser's Print.

use serde::Serialize;
use tera::{Context, context};

use super::drawn_book::DrawnBook;
use crate::book::{Book, Prose};
use crate::error::Error;
use crate::paths::Published::{self, PrintableKey, PrintableSolutions, PrintableStatements};
use crate::render::edition::key::Key;
use crate::render::edition::{Owner, in_order, sheet};
use crate::render::{PuzzleText, Renderer, chapter_opened};

/// A larger book would not open in a browser, and its site is built without keeping its words.
const MAX_PUZZLES: usize = 300;

pub(super) fn suits(book: &Book) -> bool {
    book.puzzles.len() <= MAX_PUZZLES
}

/// The exercises of one reader, in the order in which they are printed.
#[derive(Serialize)]
struct Booklet<'a> {
    pupil: Option<&'a Owner>,
    puzzles: Vec<&'a PuzzleText>,
    /// For each, the title and the introduction of the chapter that it opens.
    chapters: Vec<Option<(String, String)>>,
}

impl<'a> Booklet<'a> {
    fn of(book: &Book, pupil: Option<&'a Owner>, texts: &'a [PuzzleText]) -> Self {
        let puzzles = in_order(book, pupil, texts);
        let chapters = (0..puzzles.len()).map(|rank| chapter_opened(book, &puzzles, rank));
        Self {
            pupil,
            chapters: chapters.collect(),
            puzzles,
        }
    }
}

fn preface(book: &Book) -> Option<&str> {
    book.preface.as_ref().map(|Prose(markup)| markup.as_str())
}

/// The variables of `print/copies.html`, a page that stands alone.
pub(super) fn booklets(
    renderer: &Renderer,
    book: &Book,
    copies: &[(&Owner, &[PuzzleText])],
) -> Result<Context, Error> {
    let booklets = copies
        .iter()
        .map(|&(pupil, texts)| Booklet::of(book, Some(pupil), texts));
    Ok(context! {
        booklets => &Vec::from_iter(booklets),
        preface => &preface(book),
        style => renderer.asset("sheet/style.css")?,
        script => renderer.asset("sheet/paginate.js")?
    })
}

pub(super) fn publish(drawn_book: &DrawnBook, texts: &[PuzzleText]) -> Result<(), Error> {
    let DrawnBook {
        pipeline, folder, ..
    } = drawn_book;
    let (renderer, book, copy) = (&pipeline.renderer, pipeline.book, (folder.pupil(), texts));
    let Booklet {
        puzzles, chapters, ..
    } = Booklet::of(book, folder.pupil(), texts);
    let mut context =
        context! { puzzles => &puzzles, chapters => &chapters, preface => &preface(book) };
    let page = |row: Published, template, context: &mut Context| {
        folder.page(renderer, row.path(), template, context)
    };
    if book.worksheet.is_some() {
        let mut context = sheet::page(renderer, book, &[copy])?;
        page(PrintableStatements, "sheet/sheets.html", &mut context)?;
    } else {
        page(PrintableStatements, "print/statements.html", &mut context)?;
    }
    if pipeline.solutions {
        page(PrintableSolutions, "print/solutions.html", &mut context)?;
    }
    if pipeline.solutions && book.worksheet.is_some() {
        let mut context = context! { key => &Key::of(book, &[copy]) };
        page(PrintableKey, "sheet/answers.html", &mut context)?;
    }
    Ok(())
}
