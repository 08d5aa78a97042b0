//! The text of one corrigé for each technique. A change of wording must show here.
//!
//! Each file of `tests/snapshots` starts with its command. With `UPDATE_SNAPSHOTS=1`, the test
//! writes the files again, for `git diff` to show.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use crate::support::{DEFIS, finish};

#[test]
fn each_technique_reads_as_it_did() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/snapshots");
    let files = fs::read_dir(&folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let snapshots: Vec<_> = files.filter(|path| path.is_file()).collect();
    assert!(snapshots.len() >= 16);
    for path in snapshots {
        let snapshot = fs::read_to_string(&path).unwrap();
        let (line, expected) = snapshot.split_once('\n').unwrap();
        let mut command = Command::new(DEFIS);
        command.args(line.split(' ').skip(2)).current_dir(&folder);
        let text = finish(command, b"").ok();
        if env::var_os("UPDATE_SNAPSHOTS").is_some() {
            fs::write(&path, format!("{line}\n{text}")).unwrap();
            continue;
        }
        for (own, expected) in text.lines().zip(expected.lines()) {
            assert_eq!(own, expected, "{}", path.display());
        }
        assert_eq!(text.len(), expected.len(), "{}", path.display());
    }
}
