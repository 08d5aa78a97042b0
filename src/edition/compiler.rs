//! Runs the `typst` program, which makes a PDF of a source.

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::path::Path;
use std::process::{Command, Output, Stdio};
use std::{fs, thread};

use crate::Error;

const OLDEST: (u64, u64) = (0, 15);
const HOW_TO_INSTALL: &str = "install it with `brew install typst`, `winget install Typst.Typst` or \
    `cargo install --locked typst-cli`, or see https://github.com/typst/typst#installation";
const WITHOUT_IT: &str =
    "without it, `--format typst` writes the source, and the site has pages laid out for printing";
/// Settings of the user's that would change the bytes.
const VARIABLES: [&str; 5] = [
    "SOURCE_DATE_EPOCH",
    "TYPST_FEATURES",
    "TYPST_FONT_PATHS",
    "TYPST_IGNORE_EMBEDDED_FONTS",
    "TYPST_ROOT",
];

/// Proof that a recent enough `typst` is on the PATH.
pub(crate) struct Compiler(());

impl Compiler {
    pub(crate) fn find() -> Result<Self, Error> {
        let refusal = |cause: &str| {
            let (major, minor) = OLDEST;
            Error::new(format!(
                "a PDF needs the `typst` program, {major}.{minor} or later, and {cause}"
            ))
            .help(HOW_TO_INSTALL)
            .help(WITHOUT_IT)
        };
        let output = Command::new("typst").arg("--version").output();
        let output = output.map_err(|error| match error.kind() {
            io::ErrorKind::NotFound => refusal("it is not on the PATH"),
            _ => refusal(&format!("it cannot be run: {error}")),
        })?;
        let banner = String::from_utf8_lossy(&output.stdout);
        match version(&banner) {
            Some(version) if version >= OLDEST => Ok(Self(())),
            Some(_) => Err(refusal(&format!("the PATH has {}", banner.trim()))),
            None => Err(refusal("the one on the PATH does not give its version")),
        }
    }

    /// The PDF of the source `name`, and what the author should know of it.
    pub(crate) fn compile(
        &self,
        name: &str,
        source: &str,
        pictures: &[(&String, &Vec<u8>)],
    ) -> Result<(Vec<u8>, Vec<String>), Error> {
        let output = tempfile::tempdir().and_then(|root| run(root.path(), source, pictures));
        let output = output.map_err(|error| Error::new(format!("cannot run `typst`: {error}")))?;
        let said = String::from_utf8_lossy(&output.stderr).replace("<stdin>", name);
        if !output.status.success() || !output.stdout.starts_with(b"%PDF") {
            let message = format!(
                "`typst` could not compile `{name}` ({})\n{said}",
                output.status
            );
            return Err(Error::new(message.trim_end()).help("`--format typst` writes that file"));
        }
        let warnings = said.lines().map(|line| format!("`typst` says: {line}"));
        Ok((
            output.stdout,
            warnings.chain(missing_glyphs(source)).collect(),
        ))
    }
}

/// From `typst 0.15.1 (6734eafd)`.
fn version(banner: &str) -> Option<(u64, u64)> {
    let mut numbers = banner.split_whitespace().nth(1)?.split('.');
    Some((numbers.next()?.parse().ok()?, numbers.next()?.parse().ok()?))
}

/// Typst can read only `root`, which holds the pictures alone.
fn run(root: &Path, source: &str, pictures: &[(&String, &Vec<u8>)]) -> io::Result<Output> {
    for (path, bytes) in pictures {
        let path = root.join(path);
        fs::create_dir_all(path.parent().unwrap_or(root))?;
        fs::write(path, bytes)?;
    }
    let mut command = Command::new("typst");
    command.args([
        "compile",
        "--ignore-system-fonts",
        "--diagnostic-format=short",
        "--format=pdf",
        "--root",
    ]);
    command.arg(root).args(["-", "-"]);
    for variable in VARIABLES {
        command.env_remove(variable);
    }
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()?;
    let input = child.stdin.take();
    thread::scope(|scope| {
        // If it stops reading, its exit status says why.
        scope.spawn(|| input.map(|mut input| input.write_all(source.as_bytes())));
        child.wait_with_output()
    })
}

/// Typst prints a box, without a warning, for a character that its own fonts lack.
fn missing_glyphs(source: &str) -> Option<String> {
    let is_lacking = |c: &char| matches!(c, '\u{900}'..='\u{1cff}' | '\u{2e80}'..='\u{a6ff}' | '\u{ac00}'..='\u{d7ff}' | '\u{1f300}'..);
    let lacking: BTreeSet<char> = source.chars().filter(is_lacking).collect();
    let shown: String = lacking.into_iter().take(20).collect();
    (!shown.is_empty())
        .then(|| format!("Typst's own fonts may lack `{shown}`: look for empty boxes in the PDF"))
}
