//! Publishes one volume in every format asked for, from one sheet for each puzzle.

use std::collections::BTreeSet;
use std::sync::OnceLock;

use parking_lot::Mutex;
use rayon::prelude::*;

use super::press::Press;
use super::volume::{Folder, SheetMaker, Volume};
use super::{BuildOptions, Format, printable, site};
use crate::Error;
use crate::book::Book;
use crate::edition::{Compiler, Contents, GamePage, Leaf, epub, print};
use crate::explain::game_table;
use crate::limit::grouped;
use crate::manifest::Entry;
use crate::progress::Progress;

/// The most puzzles in a format other than the site, which is held in memory whole.
const MAX_PUZZLES: usize = 10_000;
/// The most corrigés, and the most statements, in a PDF: Typst takes gigabytes for either.
const MAX_PDF_SOLUTIONS: usize = 300;
const MAX_PDF_STATEMENTS: usize = 3_000;

pub(super) struct Editions<'a> {
    formats: &'a [Format],
    /// Present when a PDF is wanted.
    compiler: Option<Compiler>,
    notes: Mutex<BTreeSet<String>>,
    progress: &'a Progress,
}

impl<'a> Editions<'a> {
    /// Refuses, before any work, what cannot be published.
    pub(super) fn new(book: &Book, options: &'a BuildOptions) -> Result<Self, Error> {
        let formats = &options.formats;
        if formats.is_empty() {
            return Err(Error::new("no format was asked for"));
        }
        check_size(book, options)?;
        Ok(Self {
            formats,
            compiler: formats
                .contains(&Format::Pdf)
                .then(Compiler::find)
                .transpose()?,
            notes: Mutex::default(),
            progress: &options.progress,
        })
    }

    /// Whether a format holds the whole book in one file.
    fn is_bound(&self) -> bool {
        self.formats.iter().any(|&format| format != Format::Html)
    }

    pub(super) fn is_printed(&self) -> bool {
        self.formats.contains(&Format::Typst) || self.compiler.is_some()
    }

    pub(super) fn note(&self, note: String) {
        self.notes.lock().insert(note);
    }

    pub(super) fn notes(&self) -> BTreeSet<String> {
        let glyphs = self.compiler.as_ref().and_then(Compiler::missing_glyphs);
        self.notes.lock().iter().cloned().chain(glyphs).collect()
    }

    /// Gives the manifest's entries, and the leaves if some edition needed them.
    pub(super) fn publish(
        &self,
        volume: &Volume,
        sheets: &SheetMaker,
    ) -> Result<(Vec<Entry>, Vec<Leaf>), Error> {
        let Volume {
            press,
            drawn,
            folder,
        } = volume;
        let (entries, leaves) = if self.formats.contains(&Format::Html) {
            publish_site(volume, sheets, self.is_bound())?
        } else {
            let both = volume.for_each(sheets, |index, (sheet, _)| {
                Ok((
                    press.entry(index, &drawn[index], &sheet.card),
                    Leaf::of(&sheet),
                ))
            })?;
            both.into_iter().unzip()
        };
        if self.is_bound() {
            let contents = contents(volume, &leaves)?;
            if self.formats.contains(&Format::Epub) {
                folder.add("livre.epub", &epub::bind(&contents)?)?;
            }
            if self.is_printed() {
                let source = match folder.pupil {
                    Some(pupil) => print::copies(&press.renderer, press.book, &[(pupil, &leaves)])?,
                    None => print::book(&contents)?,
                };
                self.print(press, folder, "livre", &source)?;
            }
        }
        Ok((entries, leaves))
    }

    /// Publishes a Typst source as `NAME.typ`, as `NAME.pdf`, or as both.
    pub(super) fn print(
        &self,
        press: &Press,
        folder: &Folder,
        name: &str,
        source: &str,
    ) -> Result<(), Error> {
        let pictures = &press.book.shown_pictures(press.solutions);
        if self.formats.contains(&Format::Typst) {
            folder.add(&format!("{name}.typ"), source.as_bytes())?;
            for (path, bytes) in pictures {
                folder.add(path, bytes)?;
            }
        }
        if let Some(compiler) = &self.compiler {
            if folder.pupil.is_none() {
                self.progress.report("PDF files", 0, 1);
            }
            let (pdf, warnings) = compiler.compile(&format!("{name}.typ"), source, pictures)?;
            self.notes.lock().extend(warnings);
            folder.add(&format!("{name}.pdf"), &pdf)?;
        }
        Ok(())
    }
}

fn check_size(book: &Book, options: &BuildOptions) -> Result<(), Error> {
    let is_pdf = options.formats.contains(&Format::Pdf);
    let (what, most) = match &options.class {
        Some(_) if is_pdf => (
            "a class set in PDF, all copies together,",
            MAX_PDF_STATEMENTS,
        ),
        Some(_) => ("a class set, all copies together,", MAX_PUZZLES),
        None if is_pdf && options.no_solutions => ("a PDF without solutions", MAX_PDF_STATEMENTS),
        None if is_pdf => ("a PDF with its corrigés", MAX_PDF_SOLUTIONS),
        None if options.formats.iter().all(|&format| format == Format::Html) => return Ok(()),
        None => ("a book in Typst or EPUB", MAX_PUZZLES),
    };
    let copies = options.class.as_ref().map_or(1, |class| class.pupils.len());
    let puzzles = book.puzzles.len() * copies;
    if puzzles <= most {
        return Ok(());
    }
    let (most, puzzles) = (grouped(most as u64), grouped(puzzles as u64));
    let message = format!("{what} has a limit of {most} puzzles, and this one has {puzzles}");
    let instead = is_pdf.then(|| "or use `--format typst`, and compile it yourself".into());
    Err(Error::new(message)
        .help("split it into several")
        .maybe_help(instead))
}

/// The site with its pages to print. It gives the leaves only if asked to `keep` them.
pub(super) fn publish_site(
    volume: &Volume,
    sheets: &SheetMaker,
    keep: bool,
) -> Result<(Vec<Entry>, Vec<Leaf>), Error> {
    let is_printable = printable::suits(volume.press.book);
    let kept = if keep || is_printable {
        volume.drawn.len()
    } else {
        0
    };
    let slots: Vec<OnceLock<Leaf>> = (0..kept).map(|_| OnceLock::new()).collect();
    let entries = site::publish(volume, &|batch| {
        let worded = sheets(batch.clone());
        for (index, worded) in batch.zip(&worded) {
            if let (Some(slot), Ok((sheet, _))) = (slots.get(index), worded) {
                slot.get_or_init(|| Leaf::of(sheet));
            }
        }
        worded
    })?;
    let mut leaves: Vec<Leaf> = slots.into_iter().filter_map(OnceLock::into_inner).collect();
    if is_printable {
        printable::publish(volume, &leaves)?;
    }
    leaves.retain(|_| keep);
    Ok((entries, leaves))
}

/// Adds to the puzzles the lessons and the games that they call on.
fn contents<'a>(volume: &'a Volume, leaves: &'a [Leaf]) -> Result<Contents<'a>, Error> {
    let press = volume.press;
    let (mut lessons, mut games) = (Vec::new(), Vec::new());
    if press.solutions {
        let used = leaves.iter().flat_map(|leaf| leaf.lessons.iter().copied());
        lessons = press.lessons(&used.collect(), &press.examples()?)?;
        let mut seen = BTreeSet::new();
        games = leaves.iter().flat_map(|leaf| &leaf.card.games).collect();
        games.retain(|game| seen.insert(&game.slug));
        games.sort_by_key(|game| (&game.title, &game.variant));
    }
    let games = games.into_par_iter().map(|game| {
        let table = game_table(&press.checker, &game.game)?;
        let body = press.renderer.game(&game.game, &table, false)?;
        Ok(GamePage { game, body })
    });
    Ok(Contents {
        renderer: &press.renderer,
        book: press.book,
        solutions: press.solutions,
        pupil: volume.folder.pupil,
        leaves,
        lessons,
        games: games.collect::<Result<_, Error>>()?,
    })
}
