//! Publishes one drawn book in every format asked for, from one rendering of each puzzle.

use std::collections::BTreeSet;
use std::sync::OnceLock;

use parking_lot::Mutex;
use rayon::prelude::*;

use super::drawn_book::{DrawnBook, RenderPuzzle};
use super::options::{BuildOptions, Format};
use super::output::OutputFolder;
use super::puzzles::Pipeline;
use super::{printable, site};
use crate::book::Book;
use crate::error::Error;
use crate::explain::game_table;
use crate::message::{Message, grouped, message};
use crate::paths::Published;
use crate::render::edition::key::Key;
use crate::render::edition::{Contents, GamePage, epub, moodle, print, sheet};
use crate::render::{Card, PuzzleText};
use crate::solve::Progress;

/// The most puzzles in a format other than the site, which is held in memory whole.
const MAX_PUZZLES: usize = 10_000;
/// The most corrigés, and the most statements, in a PDF: Typst takes gigabytes for either.
const MAX_PDF_SOLUTIONS: usize = 300;
const MAX_PDF_STATEMENTS: usize = 3_000;

/// Makes a PDF of a Typst source, which takes an outside program.
pub(crate) trait PdfCompiler: Sync {
    /// The PDF of the source `name`, and what the author should know of it.
    fn compile(
        &self,
        name: &str,
        source: &str,
        pictures: &[(&String, &Vec<u8>)],
    ) -> Result<(Vec<u8>, Vec<Message>), Error>;

    /// Names the characters of the PDFs so far that no font has.
    fn missing_glyphs(&self) -> Option<Message>;
}

/// Finds a compiler, or says how to get one. It is asked only when a PDF is wanted.
pub(crate) type FindCompiler = fn() -> Result<Box<dyn PdfCompiler>, Error>;

pub(super) struct Editions<'a> {
    formats: &'a [Format],
    /// Present when a PDF is wanted.
    compiler: Option<Box<dyn PdfCompiler>>,
    notes: Mutex<BTreeSet<Message>>,
    progress: &'a Progress,
}

impl<'a> Editions<'a> {
    /// Refuses, before any work, what cannot be published.
    pub(super) fn new(
        book: &Book,
        options: &'a BuildOptions,
        find_compiler: FindCompiler,
    ) -> Result<Self, Error> {
        let formats = &options.formats;
        if formats.is_empty() {
            return Err(Error::new(message!("no-format")));
        }
        if options.no_solutions && formats.contains(&Format::Moodle) {
            return Err(Error::new(message!("moodle-needs-solutions"))
                .help(message!("moodle-hides-answers")));
        }
        check_size(book, options)?;
        Ok(Self {
            formats,
            compiler: formats
                .contains(&Format::Pdf)
                .then(find_compiler)
                .transpose()?,
            notes: Mutex::default(),
            progress: &options.progress,
        })
    }

    pub(super) fn has_a_site(&self) -> bool {
        self.formats.contains(&Format::Html)
    }

    /// `moodle.xml`, if it is wanted, from the corrigés of each copy.
    pub(super) fn question_bank(
        &self,
        pipeline: &Pipeline,
        folder: &OutputFolder,
        copies: &[&[PuzzleText]],
    ) -> Result<(), Error> {
        if !self.formats.contains(&Format::Moodle) {
            return Ok(());
        }
        let bank = moodle::bank(&pipeline.renderer, pipeline.book, copies)?;
        folder.put(Published::QuestionBank.path(), bank)
    }

    pub(super) fn is_printed(&self) -> bool {
        self.formats.contains(&Format::Typst) || self.compiler.is_some()
    }

    pub(super) fn add_notes(&self, notes: impl IntoIterator<Item = Message>) {
        self.notes.lock().extend(notes);
    }

    pub(super) fn notes(&self) -> BTreeSet<Message> {
        let glyphs = self
            .compiler
            .as_ref()
            .and_then(|typst| typst.missing_glyphs());
        self.notes.lock().iter().cloned().chain(glyphs).collect()
    }

    /// Gives each puzzle's card, and the texts if some edition needed them.
    pub(super) fn publish(
        &self,
        drawn_book: &DrawnBook,
        render: &RenderPuzzle,
    ) -> Result<(Vec<Card>, Vec<PuzzleText>), Error> {
        let (pipeline, folder) = (drawn_book.pipeline, &drawn_book.folder);
        let (cards, texts) = if self.has_a_site() {
            let is_bound = self.formats.iter().any(|&format| format != Format::Html);
            publish_site(drawn_book, render, is_bound || folder.pupil().is_some())?
        } else {
            let texts = drawn_book.for_each(|index| Ok(PuzzleText::of(&render(index)?.0)))?;
            (texts.iter().map(|text| text.card.clone()).collect(), texts)
        };
        if self.formats.contains(&Format::Epub) || self.is_printed() {
            let exercises = pipeline.renderer.exercises(pipeline.book, &texts)?;
            let contents = contents(drawn_book, &exercises)?;
            if self.formats.contains(&Format::Epub) {
                folder.put(Published::Epub.path(), epub::bind(&contents)?)?;
            }
            if self.is_printed() {
                for (files, source) in typst_sources(&contents)? {
                    self.print(pipeline, folder, files, &source)?;
                }
            }
        }
        Ok((cards, texts))
    }

    /// Publishes a Typst source as it is, as a PDF, or as both.
    pub(super) fn print(
        &self,
        pipeline: &Pipeline,
        folder: &OutputFolder,
        [typst, pdf]: [Published; 2],
        source: &str,
    ) -> Result<(), Error> {
        let (book, solutions) = (pipeline.book, pipeline.solutions);
        if self.formats.contains(&Format::Typst) {
            folder.put(typst.path(), source)?;
            folder.put_pictures(book, solutions)?;
        }
        if let Some(compiler) = &self.compiler {
            if folder.pupil().is_none() {
                self.progress.report(&message!("progress-pdf"), 0, 1);
            }
            let pictures = &book.shown_pictures(solutions);
            let (bytes, warnings) = compiler.compile(typst.pattern(), source, pictures)?;
            self.notes.lock().extend(warnings);
            folder.put(pdf.path(), bytes)?;
        }
        Ok(())
    }
}

/// Each source to print, with the rows that it is published under.
fn typst_sources(contents: &Contents) -> Result<Vec<([Published; 2], String)>, Error> {
    use Published::*;

    let &Contents {
        renderer,
        book,
        pupil,
        texts,
        ..
    } = contents;
    let mut sources = vec![match (book.worksheet, pupil) {
        (Some(_), _) => (
            [SheetTypst, SheetPdf],
            sheet::typst(renderer, book, &[(pupil, texts)])?,
        ),
        (None, Some(pupil)) => (
            [BookTypst, BookPdf],
            print::copies(renderer, book, &[(pupil, texts)])?,
        ),
        (None, None) => ([BookTypst, BookPdf], print::book(contents)?),
    }];
    if book.worksheet.is_some() && contents.solutions {
        sources.push((
            [KeyTypst, KeyPdf],
            Key::of(book, &[(None, texts)]).typst(renderer)?,
        ));
        sources.push((
            [SolutionsTypst, SolutionsPdf],
            print::solutions(renderer, book, texts)?,
        ));
    }
    Ok(sources)
}

fn check_size(book: &Book, options: &BuildOptions) -> Result<(), Error> {
    let is_pdf = options.formats.contains(&Format::Pdf);
    let (what, most) = match &options.class {
        Some(_) if is_pdf => (message!("size-of-class-pdf"), MAX_PDF_STATEMENTS),
        Some(_) => (message!("size-of-class"), MAX_PUZZLES),
        None if is_pdf && options.no_solutions => {
            (message!("size-of-statements-pdf"), MAX_PDF_STATEMENTS)
        }
        None if is_pdf => (message!("size-of-pdf"), MAX_PDF_SOLUTIONS),
        None if options.formats.iter().all(|&format| format == Format::Html) => return Ok(()),
        None => (message!("size-of-edition"), MAX_PUZZLES),
    };
    let copies = options.class.as_ref().map_or(1, |class| class.pupils.len());
    let puzzles = book.puzzles.len() * copies;
    if puzzles <= most {
        return Ok(());
    }
    let (most, puzzles) = (grouped(most as u64), grouped(puzzles as u64));
    let message = message!("edition-limit", what, limit = most, puzzles);
    let instead = is_pdf.then_some(message!("compile-it-yourself"));
    Err(Error::new(message)
        .help(message!("split-it"))
        .maybe_help(instead))
}

/// The site with its pages to print. It gives the texts only if asked to `keep` them.
pub(super) fn publish_site(
    drawn_book: &DrawnBook,
    render: &RenderPuzzle,
    keep: bool,
) -> Result<(Vec<Card>, Vec<PuzzleText>), Error> {
    let Pipeline { book, renderer, .. } = drawn_book.pipeline;
    let is_printable = printable::suits(book);
    let kept = drawn_book.drawn.iter().filter(|_| keep || is_printable);
    let slots: Vec<OnceLock<PuzzleText>> = kept.map(|_| OnceLock::new()).collect();
    let cards = site::publish(drawn_book, &|index| {
        let (rendered, verified) = render(index)?;
        if let Some(slot) = slots.get(index) {
            slot.get_or_init(|| PuzzleText::of(&rendered));
        }
        Ok((rendered, verified))
    })?;
    let mut texts: Vec<PuzzleText> = slots.into_iter().filter_map(OnceLock::into_inner).collect();
    if is_printable {
        printable::publish(drawn_book, &renderer.exercises(book, &texts)?)?;
    }
    texts.retain(|_| keep);
    Ok((cards, texts))
}

/// Adds to the puzzles the lessons and the games that they call on.
fn contents<'a>(drawn_book: &'a DrawnBook, texts: &'a [PuzzleText]) -> Result<Contents<'a>, Error> {
    let pipeline = drawn_book.pipeline;
    let used = texts.iter().flat_map(|text| text.lessons.iter().copied());
    let lessons = pipeline.lessons(&used.collect())?;
    let cards = texts.iter().map(|text| &text.card);
    let mut games = (pipeline.renderer).plain_cards(cards.filter(|_| pipeline.solutions))?;
    games.sort_by(|a, b| (&a.title, &a.variant).cmp(&(&b.title, &b.variant)));
    let games = games.into_par_iter().map(|game| {
        let table = game_table(&pipeline.checker, &game.game)?;
        let body = pipeline.renderer.game(&game.game, &table, false)?;
        Ok(GamePage { game, body })
    });
    Ok(Contents {
        renderer: &pipeline.renderer,
        book: pipeline.book,
        solutions: pipeline.solutions,
        pupil: drawn_book.folder.pupil(),
        texts,
        lessons,
        games: games.collect::<Result<_, Error>>()?,
    })
}
