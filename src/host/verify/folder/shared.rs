//! Checks the files that belong to no one puzzle.

use super::graphs::Load;
use super::{PUZZLE_FOLDERS, PublishedFolder, check_is_no_corrige, unnamed_certificate};
use crate::error::Error;
use crate::host::publish::is_gradebook;
use crate::host::verify::MAX_FILE_MIB;
use crate::host::verify::class::{self, Row};
use crate::verify::page::Page;
use crate::verify::puzzle::Key;
use crate::verify::setup::FreePlay;

const ANSWER_TABLE: &str = "reponses.csv";

/// What a sound file adds to the verification.
pub(super) enum Found<'a> {
    Nothing,
    FreePlay(Load<'a>),
    /// The gradebook was edited.
    Marks,
}

impl PublishedFolder<'_> {
    /// A file that belongs to no one puzzle, and is no move graph.
    pub(super) fn check_other<'p>(
        &self,
        path: &'p str,
        rows: &[Option<&Row>],
    ) -> Result<Found<'p>, Error> {
        let (files, own) = (self.files, self.split_site(path).1);
        let is_small =
            (files.locate(path)?.metadata()).is_ok_and(|file| file.len() <= MAX_FILE_MIB << 20);
        match own {
            _ if self.is_in_a_copy(path) => files.check_hash(path)?,
            _ if self.uncertified.contains(path) && path.ends_with(".html") => {
                return files.read(path, |html| {
                    let page = Page::read(html)?;
                    check_is_no_corrige(&page, false)?;
                    self.check_shared_page(&page, path)
                });
            }
            _ if own.ends_with(".json")
                || (PUZZLE_FOLDERS.iter()).any(|(folder, _)| own.starts_with(folder)) =>
            {
                return Err(files.fault(path, "no puzzle of the manifest names it"));
            }
            ANSWER_TABLE => files.read(path, |table| {
                class::check_table(table, &files.manifest.puzzles, rows, &files.games)
            })?,
            _ if is_gradebook(path) && files.is_edited(path)? => return Ok(Found::Marks),
            // Only the index of a very large book is not small.
            _ if own.ends_with(".html") && (is_small || own != "index.html") => {
                return files.read(path, |html| {
                    self.check_shared_page(&Page::read(html)?, path)
                });
            }
            _ => files.check_hash(path)?,
        }
        Ok(Found::Nothing)
    }

    /// An index or a page to print names only puzzles of the manifest, and a game's page offers that game.
    fn check_shared_page<'p>(&self, page: &Page, path: &'p str) -> Result<Found<'p>, Error> {
        let (site, games) = (self.split_site(path).0, &self.files.games);
        if page.certificate()?.is_some() {
            return Err(unnamed_certificate());
        }
        check_is_no_corrige(page, self.files.manifest.seed.is_some())?;
        Key::all(page).try_for_each(|key| match self.entries.get(&(site.into(), key.id)) {
            Some(entry) => key.agrees_with(entry, games),
            None => Err(Error::failed(format!(
                "the manifest has no puzzle `{}`",
                key.id
            ))),
        })?;
        let Some(data) = page.free_play()? else {
            return Ok(Found::Nothing);
        };
        let FreePlay { graph, lacks } =
            FreePlay::check(&data, games).map_err(|error| error.about("the player's data"))?;
        self.script_of(site).accepts(lacks.as_deref())?;
        Ok(Found::FreePlay(Load { page: path, graph }))
    }
}
