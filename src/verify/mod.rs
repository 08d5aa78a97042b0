//! Finds the certificates in files and folders, and hands each to the checker.

mod folder;
mod json;
mod page;

use std::fmt;
use std::io::Read;
use std::path::Path;

use serde_json::Value;

use crate::Error;
use crate::check::Checker;
use crate::game::Convention;
use crate::limit::counted;
use crate::manifest::MANIFEST;
use crate::progress::Progress;
use crate::text::{decode, read_file, read_into};

/// The largest file to verify, in MiB.
const MAX_FILE_MIB: u64 = 64;

/// What a verification covered. It displays as a sentence.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Report {
    /// The certificates that the checker recomputed.
    pub certificates: u64,
    /// The files that have the hash that their manifest gives.
    pub files: u64,
    /// The puzzles that were published without an answer, so that none could be checked.
    pub unanswered: u64,
    /// The class copies, each with a manifest of its own.
    pub copies: u64,
    /// The answer of the last certificate, which is named when it is the only one.
    answer: Option<Answer>,
}

/// What the checker confirmed.
#[derive(Clone, Debug)]
struct Answer {
    position: String,
    convention: Convention,
    wins: bool,
}

/// Its checker's tables are shared by all that it verifies.
#[derive(Default)]
pub(crate) struct Verifier {
    checker: Checker,
}

impl Verifier {
    /// A published folder or its manifest, a corrigé page, or a file of certificates.
    pub(crate) fn path(&self, path: &Path, progress: &Progress) -> Result<Report, Error> {
        if path.is_dir() {
            return folder::verify(self, path, progress);
        }
        if path.ends_with(MANIFEST) {
            return folder::verify(self, &path.with_file_name("."), progress);
        }
        let bytes =
            read_file(path, MAX_FILE_MIB).map_err(|error| Error::io("read", path, &error))?;
        self.text(&decode(&bytes))
            .map_err(|error| error.about(path.display()))
    }

    pub(crate) fn stream(&self, name: &Path, stream: impl Read) -> Result<Report, Error> {
        let mut bytes = Vec::new();
        read_into(&mut bytes, stream, MAX_FILE_MIB)
            .map_err(|error| Error::io("read", name, &error))?;
        self.text(&decode(&bytes))
            .map_err(|error| error.about(name.display()))
    }

    /// A corrigé page, or certificates one after another.
    pub(crate) fn text(&self, text: &str) -> Result<Report, Error> {
        let text = text.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
        let mut report = Report::default();
        let mut check = |certificate: Value| {
            let rank = report.certificates + 1;
            report.answer = Some(self.check(&certificate).map_err(|error| match rank {
                1 => error,
                _ => error.about(format_args!("certificate {rank}")),
            })?);
            report.certificates = rank;
            Ok(())
        };
        if text.starts_with('<') {
            page::certificate(text)?.map_or(Ok(()), check)?;
        } else {
            json::read_each(text, &mut check)?;
        }
        match report.certificates {
            0 => Err(Error::new("it holds no certificate")
                .help("give a corrigé page, a certificate, or a whole published folder")),
            _ => Ok(report),
        }
    }

    fn check(&self, certificate: &Value) -> Result<Answer, Error> {
        let verified = self.checker.check_json(certificate)?;
        Ok(Answer {
            position: verified.position().to_string(),
            convention: verified.convention(),
            wins: verified.wins(),
        })
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.answer, self.certificates) {
            (Some(answer), 1) => write!(
                f,
                "verified. In {} play, the player to move {} `{}`.",
                if answer.convention.is_misere() {
                    "misère"
                } else {
                    "normal"
                },
                if answer.wins { "wins" } else { "loses" },
                answer.position
            )?,
            (_, 0) => f.write_str("intact, but it holds no answer to check.")?,
            (_, count) => write!(f, "verified. {} recomputed.", counted(count, "certificate"))?,
        }
        if self.files > 0 {
            write!(
                f,
                " {} as the manifest lists them.",
                counted(self.files, "file")
            )?;
        }
        if self.copies > 0 {
            write!(
                f,
                " {} of a class set.",
                counted(self.copies, "pupil folder")
            )?;
        }
        if self.unanswered > 0 {
            let puzzles = counted(self.unanswered, "puzzle");
            write!(
                f,
                " Only hashes were checked for {puzzles} published without a certificate."
            )?;
        }
        Ok(())
    }
}
