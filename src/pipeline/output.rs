//! Where the files of a book go, and their hashes.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use parking_lot::Mutex;
use tera::Context;

use super::manifest::{MANIFEST, Manifest, NO_JEKYLL, is_published_path};
use crate::error::Error;
use crate::render::Renderer;
use crate::render::edition::Owner;
use crate::text::sha256;

/// Takes each file once, as soon as it is made, so that a large site is never held whole.
pub(crate) trait Destination: Sync {
    fn put(&self, path: &str, bytes: &[u8]) -> Result<(), Error>;

    /// Whether somebody else's file has this path.
    fn has_foreign(&self, _path: &str) -> Result<bool, Error> {
        Ok(false)
    }

    /// Whether `bytes` could go to this path only in place of something that a person wrote.
    fn would_destroy_work(&self, _path: &str, _bytes: &[u8]) -> Result<bool, Error> {
        Ok(false)
    }
}

impl Destination for Mutex<BTreeMap<String, Vec<u8>>> {
    fn put(&self, path: &str, bytes: &[u8]) -> Result<(), Error> {
        self.lock().insert(path.into(), bytes.into());
        Ok(())
    }
}

pub(crate) struct Output<'a> {
    destination: &'a dyn Destination,
    hashes: Mutex<BTreeMap<String, String>>,
    /// Why the first file that was refused was. The rest would only fail alike.
    failure: OnceLock<Error>,
}

impl<'a> Output<'a> {
    pub(crate) fn new(destination: &'a dyn Destination) -> Self {
        Self {
            destination,
            hashes: Mutex::default(),
            failure: OnceLock::new(),
        }
    }

    /// `path` is relative, in lower-case ASCII, with `/` between names.
    pub(crate) fn add(&self, path: &str, bytes: &[u8]) -> Result<(), Error> {
        if !is_published_path(path) {
            return Err(Error::new(format!("`{path}` cannot name a published file")));
        }
        let hash = sha256(bytes);
        let earlier = self.hashes.lock().insert(path.into(), hash.clone());
        match earlier {
            Some(earlier) if earlier == hash => Ok(()),
            Some(_) => Err(Error::new(format!("two files would be named `{path}`"))),
            None => (self.destination.put(path, bytes))
                .map_err(|error| self.failure.get_or_init(|| error).clone()),
        }
    }

    pub(super) fn would_destroy_work(&self, path: &str, bytes: &[u8]) -> Result<bool, Error> {
        self.destination.would_destroy_work(path, bytes)
    }

    /// Fails once a file could not be added, as on a full disk.
    pub(super) fn is_sound(&self) -> Result<(), Error> {
        self.failure.get().cloned().map_or(Ok(()), Err)
    }

    /// The hashes of the files added so far whose paths start with `prefix`, by what follows it.
    fn hashes(&self, prefix: &str) -> BTreeMap<String, String> {
        (self.hashes.lock().range(prefix.to_string()..))
            .map_while(|(path, hash)| Some((path.strip_prefix(prefix)?.into(), hash.clone())))
            .collect()
    }

    /// Lists every file in `manifest`, and adds it last.
    pub(crate) fn finish(self, mut manifest: Manifest) -> Result<Manifest, Error> {
        // GitHub Pages drops the names that start with `_`, unless this file is there.
        let is_dropped = |path: &String| path.starts_with('_') || path.contains("/_");
        let is_needed = self.hashes.lock().keys().any(is_dropped);
        if is_needed && !self.destination.has_foreign(NO_JEKYLL)? {
            self.add(NO_JEKYLL, b"")?;
        }
        manifest.files = self.hashes.into_inner();
        self.destination
            .put(MANIFEST, manifest.to_json().as_bytes())?;
        Ok(manifest)
    }
}

/// The whole output, or a pupil's part of it.
pub(super) struct OutputFolder<'a> {
    pub output: &'a Output<'a>,
    /// Empty, or a path that ends in `/`.
    prefix: String,
    pub pupil: Option<&'a Owner>,
}

impl<'a> OutputFolder<'a> {
    pub(super) fn top(output: &'a Output) -> Self {
        Self {
            output,
            prefix: String::new(),
            pupil: None,
        }
    }

    /// The folder of `pupil` inside `parent`.
    pub(super) fn of(output: &'a Output<'a>, parent: &str, pupil: &'a Owner) -> Self {
        Self {
            output,
            prefix: format!("{parent}/{}/", pupil.slug),
            pupil: Some(pupil),
        }
    }

    /// The path of one of its files from the top of the output.
    pub(super) fn path(&self, path: &str) -> String {
        [&self.prefix, path].concat()
    }

    pub(super) fn add(&self, path: &str, bytes: &[u8]) -> Result<(), Error> {
        self.output.add(&self.path(path), bytes)
    }

    pub(super) fn hashes(&self) -> BTreeMap<String, String> {
        self.output.hashes(&self.prefix)
    }

    /// Adds a page of a site, with the variables that every page has.
    pub(super) fn page(
        &self,
        renderer: &Renderer,
        path: &str,
        template: &str,
        context: &mut Context,
    ) -> Result<(), Error> {
        context.insert("path", path);
        context.insert("root", &"../".repeat(path.matches('/').count()));
        context.insert("pupil", &self.pupil);
        let page = renderer.render(template, context);
        self.add(path, page.map_err(|error| error.about(path))?.as_bytes())
    }
}
