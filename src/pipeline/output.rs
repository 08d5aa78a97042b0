//! Where the files of a book go, and their hashes.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use parking_lot::Mutex;
use tera::Context;

use super::manifest::Manifest;
use crate::book::Book;
use crate::error::Error;
use crate::message::message;
use crate::paths::{Published, PublishedPath, PupilFolder, is_well_formed};
use crate::render::Renderer;
use crate::render::edition::Owner;
use crate::text::sha256;

/// Takes each file once, as soon as it is made, so that a large site is never held whole.
pub(crate) trait Destination: Sync {
    fn put(&self, path: &PublishedPath, bytes: &[u8]) -> Result<(), Error>;

    /// Whether somebody else's file has this path.
    fn has_foreign(&self, _path: &PublishedPath) -> Result<bool, Error> {
        Ok(false)
    }

    /// Whether `bytes` could go to this path only in place of something that a person wrote.
    fn would_destroy_work(&self, _path: &PublishedPath, _bytes: &[u8]) -> Result<bool, Error> {
        Ok(false)
    }
}

impl Destination for Mutex<BTreeMap<String, Vec<u8>>> {
    fn put(&self, path: &PublishedPath, bytes: &[u8]) -> Result<(), Error> {
        self.lock().insert(path.to_string(), bytes.into());
        Ok(())
    }
}

pub(crate) struct Output<'a> {
    destination: &'a dyn Destination,
    solutions: bool,
    hashes: Mutex<BTreeMap<String, String>>,
    /// Why the first file that was refused was. The rest would only fail alike.
    failure: OnceLock<Error>,
}

impl<'a> Output<'a> {
    pub(crate) fn new(destination: &'a dyn Destination, solutions: bool) -> Self {
        Self {
            destination,
            solutions,
            hashes: Mutex::default(),
            failure: OnceLock::new(),
        }
    }

    pub(crate) fn put(&self, path: &PublishedPath, bytes: &[u8]) -> Result<(), Error> {
        if !is_well_formed(path) {
            return Err(Error::new(message!("not-a-published-path", path)));
        }
        if path.gives_answers_away(self.solutions) {
            return Err(Error::failed(message!(
                "answers-where-none-should-be",
                path
            )));
        }
        let hash = sha256(bytes);
        let earlier = self.hashes.lock().insert(path.to_string(), hash.clone());
        match earlier {
            Some(earlier) if earlier == hash => Ok(()),
            Some(_) => Err(Error::new(message!("two-files-one-name", path))),
            None => (self.destination.put(path, bytes))
                .map_err(|error| self.failure.get_or_init(|| error).clone()),
        }
    }

    pub(super) fn would_destroy_work(
        &self,
        path: &PublishedPath,
        bytes: &[u8],
    ) -> Result<bool, Error> {
        self.destination.would_destroy_work(path, bytes)
    }

    /// Fails once a file could not be added, as on a full disk.
    pub(super) fn is_sound(&self) -> Result<(), Error> {
        self.failure.get().cloned().map_or(Ok(()), Err)
    }

    /// Lists every file in `manifest`, and adds it last.
    pub(crate) fn finish(self, mut manifest: Manifest) -> Result<Manifest, Error> {
        // GitHub Pages drops the names that start with `_`, unless this file is there.
        let is_dropped = |path: &String| path.starts_with('_') || path.contains("/_");
        let is_needed = self.hashes.lock().keys().any(is_dropped);
        if is_needed && !self.destination.has_foreign(&Published::NoJekyll.path())? {
            self.put(&Published::NoJekyll.path(), b"")?;
        }
        manifest.files = self.hashes.into_inner();
        self.destination
            .put(&Published::Manifest.path(), manifest.to_json().as_bytes())?;
        Ok(manifest)
    }
}

/// The whole output, or a pupil's part of it.
pub(super) struct OutputFolder<'a> {
    pub output: &'a Output<'a>,
    inside: Option<(PupilFolder, &'a Owner)>,
}

impl<'a> OutputFolder<'a> {
    pub(super) fn top(output: &'a Output) -> Self {
        Self {
            output,
            inside: None,
        }
    }

    pub(super) fn of(output: &'a Output<'a>, folder: PupilFolder, pupil: &'a Owner) -> Self {
        Self {
            output,
            inside: Some((folder, pupil)),
        }
    }

    pub(super) fn pupil(&self) -> Option<&'a Owner> {
        self.inside.map(|(_, pupil)| pupil)
    }

    /// What the paths of its files start with, from the top of the output.
    pub(super) fn prefix(&self) -> String {
        (self.inside).map_or(String::new(), |(folder, pupil)| {
            folder.of(&pupil.slug) + "/"
        })
    }

    pub(super) fn put(&self, path: PublishedPath, bytes: impl AsRef<[u8]>) -> Result<(), Error> {
        let path = match self.inside {
            Some((folder, pupil)) => path.inside(folder, &pupil.slug),
            None => path,
        };
        self.output.put(&path, bytes.as_ref())
    }

    pub(super) fn put_pictures(&self, book: &Book, solutions: bool) -> Result<(), Error> {
        book.shown_pictures(solutions)
            .into_iter()
            .try_for_each(|(path, bytes)| {
                let name = Published::Picture.name_in(path).unwrap_or(path);
                self.put(Published::Picture.named(name), bytes)
            })
    }

    pub(super) fn put_style(&self, renderer: &Renderer) -> Result<(), Error> {
        self.put(Published::Style.path(), renderer.asset("style.css")?)
    }

    /// The hashes of its files so far, by their paths in it.
    pub(super) fn hashes(&self) -> BTreeMap<String, String> {
        let prefix = self.prefix();
        (self.output.hashes.lock().range(prefix.clone()..))
            .map_while(|(path, hash)| Some((path.strip_prefix(&prefix)?.into(), hash.clone())))
            .collect()
    }

    /// Adds a page of a site, with the variables that every page has.
    pub(super) fn page(
        &self,
        renderer: &Renderer,
        path: PublishedPath,
        template: &str,
        context: &mut Context,
    ) -> Result<(), Error> {
        context.insert("path", &*path);
        context.insert("root", &"../".repeat(path.matches('/').count()));
        context.insert("pupil", &self.pupil());
        let page = renderer
            .page(template, context)
            .map_err(|error| error.about(&path))?;
        self.put(path, page)
    }
}
