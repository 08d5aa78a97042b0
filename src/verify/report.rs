//! What a verification covered, and what it did not, in words.

use std::fmt;

use super::answer::Answer;
use super::visible::Compared;
use crate::game::limit::counted;

/// The most answers that a report spells out.
pub(super) const MAX_ANSWERS: usize = 100;

/// What a verification covered. It displays as a few sentences.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Report {
    /// The certificates that the checker recomputed.
    pub certificates: u64,
    /// The files that have the hash that their manifest gives.
    pub files: u64,
    /// The puzzles that were published without an answer, so that none could be checked.
    pub unanswered: u64,
    /// The problems that only their author has solved.
    pub unverified: u64,
    /// The class copies, each with a manifest of its own.
    pub copies: u64,
    /// The statements that hold no data by which to tell their puzzle.
    pub(crate) unmatched: u64,
    /// The gradebooks that a teacher has filled in.
    pub(crate) edited: Vec<String>,
    /// The folder holds another edition than the site.
    pub(crate) has_editions: bool,
    /// For a corrigé page alone, how much of the answer that it shows was compared.
    pub(super) page: Option<Compared>,
    /// Those of the first certificates. A folder has none.
    pub(super) answers: Vec<Answer>,
}

impl Report {
    /// What was found right.
    pub(crate) fn verdict(&self) -> String {
        let mut sentences = vec![match (self.page, self.answers.len(), self.certificates) {
            (Some(_), ..) => "its certificate is verified.".into(),
            (_, 1, _) => "verified.".into(),
            (_, _, 0) => "intact, but it holds no answer to check.".into(),
            (_, _, count) => format!("verified. {} recomputed.", counted(count, "certificate")),
        }];
        sentences.extend(self.page.and_then(Compared::sentence).map(String::from));
        if self.answers.len() == MAX_ANSWERS && self.certificates > MAX_ANSWERS as u64 {
            sentences.push(format!("The first {MAX_ANSWERS} answers follow."));
        }
        sentences.extend(self.about_a_folder());
        sentences.join(" ")
    }

    fn about_a_folder(&self) -> Vec<String> {
        let mut sentences = Vec::new();
        if self.files > 0 {
            let files = counted(self.files, "file");
            sentences.push(format!("{files} as the manifest lists them."));
        }
        if self.copies > 0 {
            let folders = counted(self.copies, "pupil folder");
            sentences.push(format!("{folders} of a class set."));
        }
        for path in &self.edited {
            sentences.push(format!(
                "The gradebook `{path}` was edited since it was published, and is not checked."
            ));
        }
        if self.unanswered > 0 {
            let puzzles = counted(self.unanswered, "puzzle");
            sentences.push(format!(
                "No answer was checked for {puzzles} published without a certificate."
            ));
        }
        if self.unverified > 0 {
            let problems = counted(self.unverified, "problem");
            sentences.push(format!(
                "Not checked: {problems} with the author's own solution, marked `verified = false`."
            ));
        }
        if self.unmatched > 0 {
            let statements = counted(self.unmatched, "statement");
            sentences.push(format!(
                "Only the name and the hash were checked for {statements} with no data."
            ));
        }
        sentences
    }

    /// The answer that the checker finds for each certificate.
    pub(crate) fn answers(&self) -> impl Iterator<Item = String> {
        self.answers.iter().map(Answer::to_string)
    }

    /// What was not read.
    pub(crate) fn unchecked(&self) -> String {
        if self.files > 0 {
            let editions = if self.has_editions {
                ", the PDF, EPUB, Typst, spreadsheet and Moodle files"
            } else {
                ""
            };
            return format!(
                "Not read: the French text, tables, drawings and links of the pages, the player's \
                 script{editions}, and whether the seed draws these positions. \
                 `defis build --check` compares all of it with the sources."
            );
        }
        match self.page {
            None => "Not read: any statement or corrigé, since a certificate holds none.",
            Some(Compared::Nothing) => {
                "Not read: the text of the page, not even its answer, which may differ from the checker's."
            }
            Some(Compared::Example) => {
                "Not read: the answer to the general question, nor the rest of the page."
            }
            Some(_) => {
                "Not read: the rest of the page's text, its proof, tables, drawings and links."
            }
        }
        .into()
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.verdict())?;
        let is_one_certificate = self.page.is_none() && self.answers.len() == 1;
        let separator = if is_one_certificate { ' ' } else { '\n' };
        for answer in self.answers() {
            write!(f, "{separator}{answer}")?;
        }
        if self.files > 0 || self.page.is_some() {
            write!(f, "\n{}", self.unchecked())?;
        }
        Ok(())
    }
}
