//! Verifies a published folder: its hashes, its certificates, and that they all agree.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::{fs, io};

use rayon::prelude::*;

use super::{MAX_FILE_MIB, Report, Verifier, json, page};
use crate::Error;
use crate::book::Question;
use crate::check::first_difference;
use crate::limit::grouped;
use crate::manifest::{
    Entry, FORMAT, MANIFEST, MAX_MANIFEST_MIB, Manifest, is_published_path, sha256, sha256_of_file,
};
use crate::progress::Progress;
use crate::text::{decode, read_file};

/// The most faulty puzzles and files that are reported.
const FAULTS_SHOWN: usize = 20;

pub(super) fn verify(
    verifier: &Verifier,
    dir: &Path,
    progress: &Progress,
) -> Result<Report, Error> {
    let book = Folder::open(verifier, dir)?;
    let mut report = Report {
        files: book.manifest.files.len() as u64,
        ..Report::default()
    };
    let mut errors = book.check(progress, &mut report);
    let nested = book
        .manifest
        .files
        .keys()
        .filter_map(|path| path.strip_suffix("/manifest.json"));
    for folder in nested {
        // A manifest that is missing or out of bounds was reported with the other files.
        if book.locate(&format!("{folder}/{MANIFEST}")).is_ok() {
            report.copies += 1;
            match Folder::open(verifier, &dir.join(folder)) {
                Ok(copy) => errors.extend(copy.check(progress, &mut report)),
                Err(error) => errors.push(error),
            }
        }
    }
    if errors.len() > FAULTS_SHOWN {
        let more = Error::failed(format!(
            "and {} more",
            grouped((errors.len() - FAULTS_SHOWN) as u64)
        ));
        errors.splice(FAULTS_SHOWN.., [more]);
    }
    Error::if_any(errors).map(|()| report)
}

struct Folder<'a> {
    verifier: &'a Verifier,
    shown: &'a Path,
    /// With every link resolved.
    root: PathBuf,
    manifest: Manifest,
}

impl<'a> Folder<'a> {
    fn open(verifier: &'a Verifier, dir: &'a Path) -> Result<Self, Error> {
        let path = dir.join(MANIFEST);
        let cannot_read = |error| {
            Error::io("read", &path, &error).help("give a folder that `defis build` published")
        };
        let root = fs::canonicalize(dir).map_err(cannot_read)?;
        let bytes = inside(&root, MANIFEST).and_then(|path| read_file(&path, MAX_MANIFEST_MIB));
        let manifest: Manifest = serde_json::from_str(&decode(&bytes.map_err(cannot_read)?))
            .map_err(|error| {
                Error::new(format!("not a book's manifest: {error}")).about(path.display())
            })?;
        if manifest.format != FORMAT {
            let message = format!(
                "`format` is {}: this release reads format {FORMAT}",
                manifest.format
            );
            return Err(Error::new(message).about(path.display()));
        }
        Ok(Self {
            verifier,
            shown: dir,
            root,
            manifest,
        })
    }

    fn check(&self, progress: &Progress, report: &mut Report) -> Vec<Error> {
        let Manifest { puzzles, files, .. } = &self.manifest;
        let done = AtomicU64::new(0);
        let check_puzzle = |entry| {
            let outcome = self.check_puzzle(entry);
            progress.report(
                "puzzles",
                done.fetch_add(1, Ordering::Relaxed) + 1,
                puzzles.len() as u64,
            );
            outcome
        };
        let mut outcomes: Vec<_> = puzzles.par_iter().map(check_puzzle).collect();

        let answered = puzzles.iter().filter(|entry| entry.certificate.is_some());
        let seen: HashSet<&String> = answered
            .flat_map(|entry| entry.certificate.iter().chain(&entry.solution))
            .collect();
        let others = files.par_iter().filter(|(path, _)| !seen.contains(path));
        outcomes.par_extend(others.map(|(path, _)| self.check_other(path)));

        report.unanswered += puzzles
            .iter()
            .filter(|entry| entry.certificate.is_none())
            .count() as u64;
        report.certificates += outcomes.iter().flatten().sum::<u64>();
        let mut errors: Vec<Error> = outcomes.into_iter().filter_map(Result::err).collect();
        if puzzles.is_empty() || files.is_empty() {
            errors.push(self.fault(MANIFEST, "it lists no puzzle, or no file"));
        }
        errors
    }

    /// Gives the number of certificates that it checked.
    fn check_puzzle(&self, entry: &Entry) -> Result<u64, Error> {
        let disagrees =
            |cause: String| self.fault(MANIFEST, &format!("puzzle `{}`: {cause}", entry.id));
        for path in [&entry.statement, &entry.solution, &entry.certificate]
            .into_iter()
            .flatten()
        {
            if !self.manifest.files.contains_key(path) {
                return Err(disagrees(format!("`{path}` is not in `files`")));
            }
        }
        let Some(path) = &entry.certificate else {
            return match entry.solution {
                Some(_) => Err(disagrees("it has a `solution` but no `certificate`".into())),
                None => Ok(0),
            };
        };
        let (certificate, answer) = self.read(path, |text| {
            let certificate = json::read(text)?;
            self.verifier
                .check(&certificate)
                .map(|answer| (certificate, answer))
        })?;
        if answer.position != entry.position {
            return Err(disagrees(format!(
                "`position` is not `{}`, as in `{path}`",
                answer.position
            )));
        }
        if answer.convention != entry.convention {
            return Err(disagrees(format!("`convention` is not that of `{path}`")));
        }
        if entry.question == Question::Missing && answer.wins {
            return Err(disagrees(
                "`question` is \"missing\", but the position is not a losing one".into(),
            ));
        }
        let is_embedded = |html: &str| {
            let embedded = page::certificate(html)?;
            let embedded = embedded.ok_or_else(|| Error::failed("it embeds no certificate"))?;
            first_difference(&embedded, &certificate).map_or(Ok(()), |field| {
                Err(Error::failed(format!(
                    "`{field}` is not the same as in `{path}`"
                )))
            })
        };
        (entry.solution.iter()).try_for_each(|page| self.read(page, is_embedded))?;
        Ok(1)
    }

    /// A page may embed a certificate that no puzzle of the manifest owns up to.
    fn check_other(&self, path: &str) -> Result<u64, Error> {
        let file = self.locate(path)?;
        let is_small = file
            .metadata()
            .is_ok_and(|file| file.len() <= MAX_FILE_MIB << 20);
        if path.ends_with(".html") && is_small {
            return self.read(path, |html| match page::certificate(html)? {
                Some(certificate) => self.verifier.check(&certificate).map(|_| 1),
                None => Ok(0),
            });
        }
        let hash = sha256_of_file(&file).map_err(|error| self.cannot_read(path, &error))?;
        match self.manifest.files.get(path) == Some(&hash) {
            true => Ok(0),
            false => Err(self.changed(path)),
        }
    }

    /// Checks a file's hash, and has `examine` say what is wrong with its text.
    fn read<T>(
        &self,
        path: &str,
        examine: impl FnOnce(&str) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let bytes = read_file(&self.locate(path)?, MAX_FILE_MIB);
        let bytes = bytes.map_err(|error| self.cannot_read(path, &error))?;
        let text = decode(&bytes);
        let outcome = examine(&text).map_err(|error| error.about(self.shown.join(path).display()));
        let is_listed = |bytes: &[u8]| self.manifest.files.get(path) == Some(&sha256(bytes));
        match outcome {
            _ if is_listed(&bytes) => outcome,
            Err(wrong) if wrong.exit_status() == 1 => {
                Err(Error::many(vec![wrong, self.changed(path)]))
            }
            _ if is_listed(text.replace("\r\n", "\n").as_bytes()) => Err(self
                .changed(path)
                .help("only its line ends or encoding differ; Git can do that")),
            _ => Err(self.changed(path)),
        }
    }

    fn locate(&self, path: &str) -> Result<PathBuf, Error> {
        if !is_published_path(path) {
            return Err(self.fault(
                MANIFEST,
                &format!("`{path}` is not a path that a book can hold"),
            ));
        }
        inside(&self.root, path).map_err(|error| match error.kind() {
            io::ErrorKind::NotFound => self.fault(path, "it is in the manifest, but missing"),
            io::ErrorKind::PermissionDenied => self.cannot_read(path, &error),
            _ => self.fault(path, &error.to_string()),
        })
    }

    fn fault(&self, path: &str, cause: &str) -> Error {
        Error::failed(cause).about(self.shown.join(path).display())
    }

    fn changed(&self, path: &str) -> Error {
        self.fault(path, "its SHA-256 hash is not the one in the manifest")
    }

    fn cannot_read(&self, path: &str, error: &io::Error) -> Error {
        Error::io("read", &self.shown.join(path), error)
    }
}

/// The regular file at `path`, unless a link leads out of `root`.
fn inside(root: &Path, path: &str) -> io::Result<PathBuf> {
    match fs::canonicalize(root.join(path))? {
        file if !file.starts_with(root) => Err(io::Error::other(
            "it is a link that leads outside the folder",
        )),
        file if !file.is_file() => Err(io::Error::other("it is not a regular file")),
        file => Ok(file),
    }
}
