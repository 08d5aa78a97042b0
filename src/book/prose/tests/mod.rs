//! Faults in whole books are tested through the program.

mod formulas;
mod markdown;
mod sections;

use std::collections::BTreeMap;

use super::fragment::Sections;
use super::outline::Place;
use super::quotes::Quotable;
use super::report::Markdown;
use crate::book::folder::SourceFolder;
use crate::book::pictures::Pictures;
use crate::error::Error;

fn read(markdown: &str, place: Place) -> Result<Sections, Error> {
    let files = BTreeMap::new();
    let folder = SourceFolder::new("".as_ref(), &files);
    let (pictures, quotable) = (Pictures::new(&folder), Quotable::Statement(2));
    Markdown::new("story.md", markdown, 0, &pictures).read(place, quotable, &[quotable; 2])
}

/// With `_` for U+202F, `~` for U+00A0, and no line feeds.
fn visible(html: &str) -> String {
    html.replace('\u{202f}', "_")
        .replace('\u{a0}', "~")
        .replace('\n', "")
}
