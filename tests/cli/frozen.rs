//! What users stored with an earlier release still opens.

use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::support::{Sandbox, assert_holds};

fn copy(from: &Path, sandbox: &Sandbox, to: &str) {
    for entry in fs::read_dir(from).unwrap() {
        let path = entry.unwrap().path();
        let to = format!("{to}/{}", path.file_name().unwrap().to_str().unwrap());
        match path.is_dir() {
            true => copy(&path, sandbox, &to),
            false => sandbox.write(&to, fs::read(&path).unwrap()),
        }
    }
}

fn format_1() -> Sandbox {
    let sandbox = Sandbox::new();
    copy(
        &Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/frozen/format-1"),
        &sandbox,
        ".",
    );
    sandbox
}

#[test]
fn certificates_and_published_folders_verify() {
    let report = format_1().run("verify certificates.json site").ok();
    assert_holds(&report, &["13 certificates", "3 certificates"]);
}

#[test]
fn a_book_gives_the_same_positions_with_its_own_templates() {
    let sandbox = format_1();
    let frozen: Value = serde_json::from_str(&sandbox.read("site/manifest.json")).unwrap();
    sandbox.run("build book").ok();
    assert_eq!(sandbox.manifest()["puzzles"], frozen["puzzles"]);
    let page = sandbox.read(&sandbox.published("A-1", "statement"));
    assert_holds(&page, &["Modèle témoin", "Intermédiaire", "Un indice."]);
}

#[test]
fn a_published_folder_can_be_built_over() {
    let sandbox = format_1();
    sandbox.run("build book -o site --seed autre").ok();
    sandbox.run("build book --seed autre").ok();
    assert!(sandbox.files("site") == sandbox.files("output"));
}
