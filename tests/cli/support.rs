//! A scratch folder in which to run the program, and what a run gave.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::time::Duration;

use serde_json::Value;
use sha2::{Digest, Sha256};
use tempfile::TempDir;

pub const DEFIS: &str = env!("CARGO_BIN_EXE_defis");

/// The start of a PNG file, which is enough to be taken for one.
pub const PNG: &[u8] = b"\x89PNG\r\n\x1a\n";

/// Drawings with one label, made as by draw.io, by Mermaid, by Illustrator, by hand and by Inkscape.
pub const DIAGRAMS: [&str; 5] = [
    r#"<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "http://www.w3.org/Graphics/SVG/1.1/DTD/svg11.dtd">
<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="120" height="60" content="&lt;mxfile url(x)/&gt;">
<switch><foreignObject width="100%" height="100%" requiredFeatures="http://www.w3.org/TR/SVG11/feature#Extensibility">
<div xmlns="http://www.w3.org/1999/xhtml">Case &lt;1&gt;</div></foreignObject><text x="9" y="30">Case &lt;1&gt;</text></switch>
<switch><g requiredFeatures="http://www.w3.org/TR/SVG11/feature#Extensibility"/><a xlink:href="https://example.org/aide"><text>Pas de HTML</text></a></switch></svg>"#,
    r#"<svg xmlns="http://www.w3.org/2000/svg" width="120" height="60"><foreignObject width="120" height="60">
<div xmlns="http://www.w3.org/1999/xhtml"><p>Case <b>&lt;1&gt;</b></p></div></foreignObject></svg>"#,
    r#"<?xml version="1.0"?><!DOCTYPE svg [<!ENTITY ns_svg "http://www.w3.org/2000/svg"> <!ENTITY ns_ai "http://example.org/ai">]>
<svg xmlns="&ns_svg;" xmlns:i="&ns_ai;" width="120" height="60"><switch><foreignObject requiredExtensions="&ns_ai;"><i:pgfRef/></foreignObject>
<g i:extraneous="self"><text x="9" y="30">Case &lt;1&gt;</text></g></switch><i:pgf>AAAA</i:pgf></svg>"#,
    r#"<svg width="120" height="60"><a href="https://example.org/"><text x="9" y="30">Case &lt;1&gt;</text></a></svg>"#,
    r##"<svg xmlns="http://www.w3.org/2000/svg" width="120" height="60"><rect width="9" height="9" style="fill: light-dark(rgb(1, 2, 3), var(--a, #000));"/>
<flowRoot><flowRegion><rect width="120" height="60"/></flowRegion><flowPara>Case &lt;1&gt;</flowPara></flowRoot></svg>"##,
];

const CLASSICS: &str = include_str!("../../docs/classiques.md");

/// Each game on a board or a graph, and each kind of strategy.
const BOARDS: [&str; 15] = [
    "cram 9x10",
    "cram 5x5 5x5 + nim 1 2 3",
    "place:king 9x9",
    "place:bishop 8x8",
    "place:rook 8x8",
    "place:queen ooxo/oooo/oooo",
    "walk:step 9x9",
    "walk:knight 5x5",
    "walk:king oox/xpo/ooo",
    "daisy 11",
    "daisy 2026",
    "juniper 20",
    "juniper 100",
    "coins PPFPFFPF",
    "pawns 2,6,12",
];

/// Every file under a folder, by its path with `/`.
pub type Files = BTreeMap<String, Vec<u8>>;

pub struct Sandbox(TempDir);

impl Sandbox {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// With a book in `puzzles`: the fixed puzzle `a`, and the drawn series `b-1` to `b-3`.
    pub fn with_book() -> Self {
        let sandbox = Self::new();
        sandbox.write("puzzles/book.toml", "title = \"Essai\"\nseed = 7\n");
        sandbox.puzzle("a", "position = \"pairs 12,9 7,13\"", "");
        sandbox.puzzle("b", "position = \"kayles 1..9 1..9\"\ncount = 3", "");
        sandbox
    }

    /// With a book in `puzzles` that has no puzzle yet, and the rule files of `docs/classiques.md`.
    pub fn with_rule_files() -> Self {
        let sandbox = Self::new();
        sandbox.write("puzzles/book.toml", "title = \"Essai\"\nseed = 7\n");
        for block in CLASSICS.split("```toml\n# ").skip(1) {
            let (path, rest) = block.split_once('\n').unwrap();
            sandbox.write(
                &format!("puzzles/{path}"),
                rest.split_once("```").unwrap().0,
            );
        }
        sandbox
    }

    /// The same book, with a puzzle for each position that the page suggests, and for each of `BOARDS`.
    pub fn with_classics() -> Self {
        let sandbox = Self::with_rule_files();
        let quoted = CLASSICS.split("Essaie").skip(1);
        let suggested = quoted.map(|rest| rest.split('`').nth(1).unwrap());
        for (rank, position) in (1..).zip(suggested.chain(BOARDS)) {
            let keys = format!("position = '{position}'\nquestion = 'winner'");
            sandbox.puzzle(&format!("c{rank}"), &keys, "");
        }
        sandbox
    }

    /// Writes `puzzles/ID.md`. Its title is on line 2, and `keys` start on line 3.
    pub fn puzzle(&self, id: &str, keys: &str, story: &str) {
        let text = format!("+++\ntitle = \"Un défi\"\n{keys}\n+++\n{story}\n");
        self.write(&format!("puzzles/{id}.md"), text);
    }

    pub fn path(&self, path: &str) -> PathBuf {
        self.0.path().join(path)
    }

    pub fn write(&self, path: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(path).parent().unwrap()).unwrap();
        fs::write(self.path(path), contents).unwrap();
    }

    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.path(path)).unwrap()
    }

    pub fn remove(&self, path: &str) {
        fs::remove_file(self.path(path)).unwrap();
    }

    pub fn files(&self, folder: &str) -> Files {
        let mut files = Files::new();
        gather(&self.path(folder), "", &mut files);
        files
    }

    pub fn manifest(&self) -> Value {
        serde_json::from_str(&self.read("output/manifest.json")).unwrap()
    }

    pub fn edit_manifest(&self, edit: impl FnOnce(&mut Value)) {
        let mut manifest = self.manifest();
        edit(&mut manifest);
        self.write("output/manifest.json", manifest.to_string());
    }

    /// Rewrites a file of `output` as a forger would, with its new hash in the manifest.
    #[track_caller]
    pub fn forge(&self, path: &str, edit: impl Fn(&str) -> String) {
        let old = fs::read_to_string(self.path(path)).unwrap_or_default();
        let text = edit(&old);
        assert!(text != old, "the forgery changes nothing");
        self.write(path, &text);
        self.edit_manifest(|manifest| {
            manifest["files"][&path["output/".len()..]] = sha256(&text).into()
        });
    }

    /// One key of each puzzle of the manifest.
    pub fn column(&self, key: &str) -> Vec<String> {
        let manifest = self.manifest();
        let puzzles = manifest["puzzles"].as_array().unwrap().iter();
        puzzles
            .map(|entry| entry[key].as_str().unwrap().into())
            .collect()
    }

    /// The path of a puzzle's `statement`, `solution` or `certificate`, starting with `output/`.
    pub fn published(&self, id: &str, kind: &str) -> String {
        let index = self
            .column("id")
            .iter()
            .position(|known| known == id)
            .unwrap();
        format!("output/{}", self.column(kind)[index])
    }

    pub fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(DEFIS);
        command
            .args(args)
            .current_dir(self.0.path())
            .env_remove("CLICOLOR_FORCE")
            .env("LANGUAGE", "en");
        command
    }

    /// Runs `defis` with the words of `line`.
    pub fn run(&self, line: &str) -> Run {
        self.run_args(&line.split_whitespace().collect::<Vec<_>>())
    }

    pub fn run_args(&self, args: &[&str]) -> Run {
        finish(self.command(args), b"")
    }

    /// Runs `defis` after a line of shell such as `ulimit -f 1`.
    #[cfg(unix)]
    pub fn run_under(&self, setup: &str, args: &[&str]) -> Run {
        let mut command = Command::new("sh");
        command.args(["-c", &format!("{setup}; exec \"$0\" \"$@\""), DEFIS]);
        command.args(args).current_dir(self.0.path());
        finish(command, b"")
    }
}

fn gather(folder: &Path, prefix: &str, files: &mut Files) {
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let name = format!("{prefix}{}", entry.file_name().to_string_lossy());
        if entry.path().is_dir() {
            gather(&entry.path(), &format!("{name}/"), files);
        } else {
            files.insert(name, fs::read(entry.path()).unwrap());
        }
    }
}

/// As `assert_eq`, naming the files that differ instead of printing them.
#[track_caller]
pub fn assert_same(one: &Files, other: &Files) {
    let paths = one.keys().chain(other.keys());
    let differing: Vec<_> = paths
        .filter(|path| one.get(*path) != other.get(*path))
        .collect();
    assert!(differing.is_empty(), "these files differ: {differing:?}");
}

pub fn sha256(text: &str) -> String {
    Sha256::digest(text)
        .iter()
        .map(|byte| format!("{byte:02x}"))
        .collect()
}

/// Runs a command that needs no files.
pub fn defis(line: &str) -> Run {
    Sandbox::new().run(line)
}

pub fn verify_input(input: impl AsRef<[u8]>) -> Run {
    finish(Sandbox::new().command(&["verify", "-"]), input.as_ref())
}

pub fn finish(command: Command, input: &[u8]) -> Run {
    let mut command = assert_cmd::Command::from_std(command);
    command.write_stdin(input).timeout(Duration::from_secs(180));
    command.output().unwrap().into()
}

#[derive(Debug)]
pub struct Run {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl From<Output> for Run {
    fn from(output: Output) -> Self {
        Self {
            status: output.status.code(),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }
}

impl Run {
    /// The standard output of a run that must succeed.
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!(self.status, Some(0), "{}", self.stderr);
        self.stdout
    }

    #[track_caller]
    pub fn json(self) -> Value {
        serde_json::from_str(&self.ok()).unwrap()
    }

    /// The run must end with `status`, and an error that holds each of `words`.
    #[track_caller]
    pub fn fails(self, status: i32, words: &[&str]) {
        assert_eq!(
            self.status,
            Some(status),
            "{words:?}: {}{}",
            self.stdout,
            self.stderr
        );
        assert_holds(&self.stderr, words);
    }
}

#[track_caller]
pub fn assert_holds(text: &str, words: &[&str]) {
    for word in words {
        assert!(text.contains(word), "no `{word}` in:\n{text}");
    }
}

/// A certificate's winning moves, as the positions that they leave, with components in order.
pub fn winning_results(certificate: &Value) -> Vec<String> {
    let moves = certificate["moves"].as_array().unwrap().iter();
    let winning = moves.filter(|first| first["winning"] == true);
    let mut results: Vec<_> = winning
        .map(|first| in_order(first["result"].as_str().unwrap()))
        .collect();
    results.sort();
    results
}

pub fn in_order(position: &str) -> String {
    let mut words: Vec<&str> = position.split(' ').collect();
    words[1..].sort_by_key(|word| (word.len(), *word));
    words.join(" ")
}

/// The text of a page on one line, with plain spaces.
pub fn text_of(page: &str) -> String {
    let text: String = page
        .split('<')
        .map(|piece| piece.split_once('>').map_or(piece, |(_, after)| after))
        .collect();
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Each of `words` first comes after the one before it.
#[track_caller]
pub fn assert_in_order(text: &str, words: &[&str]) {
    assert_holds(text, words);
    let places: Vec<_> = words.iter().map(|word| text.find(word)).collect();
    assert!(places.is_sorted(), "{words:?} stand at {places:?}");
}
