//! Imports point one way, toward `game/`, and only `host/` touches the system.

use std::fs;
use std::path::{Path, PathBuf};

/// A module may import only those before it.
const ORDER: [&str; 14] = [
    "spacing", "game", "check", "solve", "text", "error", "generate", "book", "explain", "render",
    "pipeline", "verify", "workshop", "host",
];
const SYSTEM: [&str; 7] = [
    "std::fs",
    "std::env",
    "std::process",
    "std::net",
    "Instant",
    "SystemTime",
    "std::{fs",
];

fn sources(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries
            .flat_map(|entry| sources(&entry.unwrap().path()))
            .collect(),
        Err(_) => vec![path.into()],
    }
}

#[test]
fn the_core_has_no_cycle_and_no_system_call() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    for path in sources(&root) {
        let module = path.strip_prefix(&root).unwrap().iter().next().unwrap();
        let module = module.to_str().unwrap().trim_end_matches(".rs");
        let is_code =
            path.extension().is_some_and(|own| own == "rs") && !path.ends_with("tests.rs");
        if !is_code || ["lib", "main", "host"].contains(&module) {
            continue;
        }
        let rank = ORDER.iter().position(|own| *own == module).expect(module);
        let text = fs::read_to_string(&path).unwrap();
        let code = text.split("mod tests {").next().unwrap();
        let later = ORDER[rank + 1..]
            .iter()
            .map(|name| format!("crate::{name}"));
        for forbidden in later.chain(SYSTEM.map(String::from)) {
            assert!(
                !code.contains(&forbidden),
                "{} uses {forbidden}",
                path.display()
            );
        }
    }
}
