//! The two pages of the site that are laid out for the browser's Print.

use tera::Context;

use super::volume::Volume;
use crate::Error;
use crate::book::Book;
use crate::edition::{Leaf, by_level};

/// A larger book would not open in a browser, and its site is built without keeping its words.
const MAX_PUZZLES: usize = 300;

pub(super) fn suits(book: &Book) -> bool {
    book.puzzles.len() <= MAX_PUZZLES
}

pub(super) fn publish(volume: &Volume, leaves: &[Leaf]) -> Result<(), Error> {
    let Volume { press, folder, .. } = volume;
    let mut context = Context::new();
    context.insert("puzzles", &by_level(leaves));
    let mut page = |path, template| folder.page(&press.renderer, path, template, &mut context);
    page("imprimer/enonces.html", "print/statements.html")?;
    if press.solutions {
        page("imprimer/corriges.html", "print/solutions.html")?;
    }
    Ok(())
}
