//! What a build is asked for.

use crate::generate::Class;
use crate::message::Language;
use crate::solve::Progress;

/// An edition of a book.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// The site, from `index.html`.
    Html,
    /// `livre.typ`, the source of the printed book.
    Typst,
    /// `livre.pdf`, or the three files of a worksheet. It needs the `typst` program, 0.15 or later, on the `PATH`.
    Pdf,
    /// `livre.epub`.
    Epub,
    /// `moodle.xml`, a question bank that marks itself.
    Moodle,
}

/// How to build a book.
#[derive(Clone)]
#[non_exhaustive]
pub struct BuildOptions {
    /// Write nothing, and fail if the folder differs from what would be built.
    pub check: bool,
    /// Publish the statements alone, with nothing that holds or computes an answer.
    pub no_solutions: bool,
    /// The editions to publish: at least one, and by default the site.
    pub formats: Vec<Format>,
    /// Draw a different copy for each of these pupils, in place of the one book.
    pub class: Option<Class>,
    /// Forget the class set that the folder holds, and deal afresh.
    pub redeal: bool,
    /// Replace the published files that were edited.
    pub force: bool,
    /// That of the notes.
    pub(crate) language: Language,
    pub(crate) progress: Progress,
}

impl Default for BuildOptions {
    fn default() -> Self {
        Self {
            check: false,
            no_solutions: false,
            formats: vec![Format::Html],
            class: None,
            redeal: false,
            force: false,
            language: Language::English,
            progress: Progress::default(),
        }
    }
}
