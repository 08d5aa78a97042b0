//! Verifies a published folder: its hashes, its certificates, and that every other datum agrees.

mod graphs;
mod puzzle;
mod shared;

use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering};

use rayon::prelude::*;

use self::puzzle::Checked;
use self::shared::Found;
use super::files::Files;
use super::player::Script;
use super::{Report, Verifier, class};
use crate::book::Question;
use crate::error::Error;
use crate::game::limit::grouped;
use crate::host::publish::leftovers;
use crate::pipeline::manifest::{Entry, MANIFEST};
use crate::solve::Progress;
use crate::text::slug;
use crate::verify::page::Page;

/// The most faulty puzzles and files that are reported.
const FAULTS_SHOWN: usize = 20;
/// A site has a file in these folders only for a puzzle of its manifest.
const PUZZLE_FOLDERS: [(&str, &str); 5] = [
    ("defis/", "html"),
    ("corriges/", "html"),
    ("certificats/", "json"),
    ("reponses/", "js"),
    ("general/", "js"),
];
const SCRIPT: &str = "jouer.js";

pub(super) fn verify(
    verifier: &Verifier,
    dir: &Path,
    progress: &Progress,
) -> Result<Report, Error> {
    let files = Files::open(dir)?;
    let (book, mut report) = (PublishedFolder::new(verifier, &files), Report::default());
    report.files = files.manifest.files.len() as u64;
    report.has_editions = (files.manifest.files.keys()).any(|path| {
        [".pdf", ".epub", ".typ", ".xlsx", "moodle.xml"]
            .iter()
            .any(|ending| path.ends_with(ending))
    });
    let unverified: HashSet<&str> = files
        .manifest
        .unverified
        .iter()
        .map(|own| own.id.as_str())
        .collect();
    report.unverified = unverified.len() as u64;
    report.unanswered = unanswered(&files.manifest.puzzles);
    let mut errors = book.check(progress, &mut report);
    report.files -= report.edited.len() as u64;
    for (folder, dealt) in &book.copies {
        let (manifest, inner) = (format!("{folder}/{MANIFEST}"), dir.join(folder));
        // A manifest that is missing or out of bounds was reported with the other files.
        if files.lists(&manifest) && files.locate(&manifest).is_err() {
            continue;
        }
        report.copies += 1;
        match files.lists(&manifest).then(|| Files::open(&inner)) {
            Some(Ok(copy)) => {
                // What was dealt to a copy is counted above, with the teacher's certificates.
                if dealt.is_empty() {
                    report.unanswered += unanswered(&copy.manifest.puzzles);
                }
                errors.extend(PublishedFolder::new(verifier, &copy).check(progress, &mut report));
                errors.extend(book.check_copy(folder, &copy, dealt).err());
            }
            Some(Err(error)) => errors.push(error),
            None => errors.push(files.fault(MANIFEST, &format!("`{manifest}` is not in `files`"))),
        }
    }
    // What is wrong in a copy is seen from both manifests.
    let mut seen = HashSet::new();
    errors.retain(|error| seen.insert(error.to_string()));
    if errors.len() > FAULTS_SHOWN {
        let more = grouped((errors.len() - FAULTS_SHOWN) as u64);
        errors.splice(FAULTS_SHOWN.., [Error::failed(format!("and {more} more"))]);
    }
    Error::if_any(errors).map(|()| report)
}

fn unanswered(entries: &[Entry]) -> u64 {
    let entries = entries.iter().filter(|entry| entry.certificate.is_none());
    entries.count() as u64
}

struct PublishedFolder<'a> {
    verifier: &'a Verifier,
    files: &'a Files<'a>,
    /// Each entry, by the folder of its site and its id.
    entries: HashMap<(String, &'a str), &'a Entry>,
    sites: HashSet<String>,
    /// The script of each site that has one.
    scripts: HashMap<String, Script>,
    /// The files that belong to some entry.
    owned: HashSet<String>,
    /// The pages of exercises in parts and of unverified problems, which have no certificate.
    uncertified: HashSet<String>,
    /// Each folder that has a manifest of its own, with the entries that are dealt to it.
    copies: BTreeMap<&'a str, Vec<&'a Entry>>,
}

/// The folder, empty or ending in `/`, in which a build puts the site that has this entry.
fn site_of(entry: &Entry) -> String {
    match &entry.copy {
        Some(copy) if entry.certificate.is_some() => copy.replacen("copies/", "corriges/", 1) + "/",
        Some(copy) => format!("{copy}/"),
        None => String::new(),
    }
}

/// Where a build puts the statement, the corrigé, the certificate, the player's answer, and that
/// of a general question.
fn paths_of(entry: &Entry) -> [String; 5] {
    let (site, name) = (site_of(entry), slug(&entry.id));
    PUZZLE_FOLDERS.map(|(folder, ending)| format!("{site}{folder}{name}.{ending}"))
}

impl<'a> PublishedFolder<'a> {
    fn new(verifier: &'a Verifier, files: &'a Files) -> Self {
        let (mut entries, mut owned) = (HashMap::new(), HashSet::new());
        let mut copies: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for entry in &files.manifest.puzzles {
            entries.insert((site_of(entry), entry.id.as_str()), entry);
            let named = [&entry.statement, &entry.solution, &entry.certificate];
            owned.extend(named.into_iter().flatten().cloned());
            if entry.certificate.is_some() {
                let [.., answer, general] = paths_of(entry);
                owned.insert(answer);
                owned.extend((entry.question == Question::General).then_some(general));
            }
            if let Some(copy) = &entry.copy {
                copies.entry(copy.as_str()).or_default().push(entry);
            }
        }
        // The certificate of a puzzle called `manifest` has that name too.
        for path in files
            .manifest
            .files
            .keys()
            .filter(|path| !owned.contains(*path))
        {
            if let Some(folder) = path.strip_suffix("/manifest.json") {
                copies.entry(folder).or_default();
            }
        }
        let mut sites: HashSet<String> = entries.keys().map(|(site, _)| site.clone()).collect();
        let wholes = files.manifest.puzzles.iter().filter_map(|entry| {
            Some(format!(
                "{}defis/{}.html",
                site_of(entry),
                slug(entry.part_of.as_ref()?)
            ))
        });
        let mut uncertified: HashSet<String> = wholes.collect();
        for problem in &files.manifest.unverified {
            uncertified.extend(
                [&problem.statement, &problem.solution]
                    .into_iter()
                    .flatten()
                    .cloned(),
            );
            sites.extend(
                problem
                    .copy
                    .iter()
                    .filter(|_| problem.solution.is_some())
                    .map(|copy| copy.replacen("copies/", "corriges/", 1) + "/"),
            );
        }
        let script = |site: &String| {
            let path = format!("{site}{SCRIPT}");
            // A faulty one is reported with the other files.
            let read = || files.read(&path, |text| Ok(Script::of(text))).ok();
            Some((site.clone(), files.lists(&path).then(read)??))
        };
        Self {
            scripts: sites.par_iter().filter_map(script).collect(),
            verifier,
            files,
            entries,
            sites,
            owned,
            uncertified,
            copies,
        }
    }

    fn check(&self, progress: &Progress, report: &mut Report) -> Vec<Error> {
        let (files, puzzles) = (self.files, &self.files.manifest.puzzles);
        let done = AtomicU64::new(0);
        let check_puzzle = |entry| {
            let done = done.fetch_add(1, Ordering::Relaxed);
            progress.report("puzzles", done, puzzles.len() as u64);
            self.check_puzzle(entry)
        };
        let checked: Vec<Result<Checked, Error>> = puzzles.par_iter().map(check_puzzle).collect();
        progress.stop_counting();
        let rows: Vec<_> = (checked.iter().map(|own| own.as_ref().ok()?.row.as_ref())).collect();
        let paths = files.manifest.files.keys().map(String::as_str);
        let (graphs, others): (Vec<&str>, Vec<&str>) = (paths
            .filter(|path| !self.owned.contains(*path)))
        .partition(|path| self.is_a_graph(path));
        let found: Vec<_> = (others.par_iter().map(|path| self.check_other(path, &rows))).collect();

        let (mut errors, mut loads) = (self.check_listing(), Vec::new());
        for (entry, checked) in puzzles.iter().zip(checked) {
            report.certificates += u64::from(entry.certificate.is_some());
            match checked {
                Ok(checked) => {
                    // A pupil's statements are counted with that copy's own manifest.
                    let is_own = entry.copy.is_none() || entry.certificate.is_some();
                    report.unmatched +=
                        u64::from(is_own && entry.statement.is_some() && !checked.is_matched);
                    loads.extend(checked.loads);
                }
                Err(error) => errors.push(error),
            }
        }
        for (path, found) in others.into_iter().zip(found) {
            match found {
                Ok(Found::Nothing) => {}
                Ok(Found::FreePlay(load)) => loads.push(load),
                Ok(Found::Marks) => report.edited.push(path.into()),
                Err(error) => errors.push(error),
            }
        }
        errors.extend(self.check_graphs(&graphs, &loads));
        errors
    }

    /// The folder of the site that holds a file, and the rest of its path.
    fn split_site<'p>(&self, path: &'p str) -> (&'p str, &'p str) {
        let second_slash = path.match_indices('/').nth(1);
        let site = second_slash.map(|(at, _)| &path[..=at]);
        let site = site.filter(|site| self.sites.contains(*site));
        path.split_at(site.map_or(0, str::len))
    }

    fn is_in_a_copy(&self, path: &str) -> bool {
        (path.match_indices('/')).any(|(at, _)| self.copies.contains_key(&path[..at]))
    }

    fn script_of(&self, site: &str) -> Script {
        self.scripts.get(site).copied().unwrap_or(Script::Current)
    }

    /// Each puzzle is listed once, and nothing that holds answers is left out.
    fn check_listing(&self) -> Vec<Error> {
        let (files, manifest) = (self.files, &self.files.manifest);
        let mut seen = HashSet::new();
        let twice = (manifest.puzzles.iter())
            .filter(|entry| !seen.insert((&entry.copy, slug(&entry.id))))
            .map(|entry| files.fault(MANIFEST, &format!("puzzle `{}` is listed twice", entry.id)));
        let mut errors: Vec<Error> = twice.collect();
        for problem in &manifest.unverified {
            let mut paths = [&problem.statement, &problem.solution]
                .into_iter()
                .flatten();
            if paths.any(|path| !files.lists(path) || self.owned.contains(path))
                || (problem.solution.is_some() && manifest.seed.is_none())
            {
                errors.push(files.fault(
                    MANIFEST,
                    &format!(
                        "the pages of the unverified problem `{}` are not its own",
                        problem.id
                    ),
                ));
            }
        }
        if (manifest.puzzles.is_empty() && manifest.unverified.is_empty())
            || manifest.files.is_empty()
        {
            errors.push(files.fault(MANIFEST, "it lists no puzzle, or no file"));
        }
        for own in leftovers(
            files.shown,
            &|path| files.lists(path),
            manifest.seed.is_some(),
        ) {
            let path = files.shown.join(own.path);
            errors.push(Error::failed(format!("`{}` {}", path.display(), own.cause)));
        }
        errors
    }

    /// A copy's own manifest, by which its files are checked, lists all that the class's does.
    fn check_copy(&self, folder: &str, copy: &Files, dealt: &[&Entry]) -> Result<(), Error> {
        let prefix = format!("{folder}/");
        let paths = self.files.manifest.files.range(prefix.clone()..);
        let mut inner = paths.map_while(|(path, _)| path.strip_prefix(&prefix));
        if let Some(path) = inner.find(|path| *path != MANIFEST && !copy.lists(path)) {
            return Err(copy.fault(MANIFEST, &format!("`{path}` is not in `files`")));
        }
        if dealt.is_empty() && self.entries.values().all(|entry| entry.copy.is_none()) {
            return Ok(());
        }
        if copy.manifest.rules != self.files.manifest.rules {
            return Err(copy.fault(MANIFEST, "`rules` are not those of the class's manifest"));
        }
        class::check_copy(&copy.manifest.puzzles, dealt, &copy.games)
            .map_err(|error| error.about(copy.shown.join(MANIFEST).display()))
    }
}

fn check_is_no_corrige(page: &Page, may_be_one: bool) -> Result<(), Error> {
    match page.is_a_corrige() && !may_be_one {
        true => Err(Error::failed("it holds a corrigé, where none should be")),
        false => Ok(()),
    }
}

fn unnamed_certificate() -> Error {
    Error::failed("it holds a certificate that no puzzle of the manifest names")
}
