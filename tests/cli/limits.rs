//! Each limit is refused by name, under caps on memory and on processor time.

use crate::support::{Run, Sandbox};

/// Two threads, 400 MB and 5 seconds of processor time, where the system can enforce them.
fn capped(sandbox: &Sandbox, line: &str) -> Run {
    let args: Vec<&str> = ["-j", "2"]
        .into_iter()
        .chain(line.split_whitespace())
        .collect();
    #[cfg(target_os = "linux")]
    return sandbox.run_under("ulimit -d 400000; ulimit -t 5", &args);
    #[cfg(not(target_os = "linux"))]
    sandbox.run_args(&args)
}

#[test]
fn positions_and_tables() {
    let sandbox = Sandbox::new();
    capped(&sandbox, "solve nim 1000000000000000").ok();
    capped(&sandbox, &format!("solve nim {}", "7 ".repeat(1000))).ok();
    for (line, limit) in [
        ("solve nim 1000000000000001", "10^15"),
        ("solve nim 99999999999999999999999", "10^15"),
        (
            &format!("solve nim {}", "7 ".repeat(1001)),
            "1,000 components",
        ),
        ("solve pairs 1000000000,999999999", "limit"),
        ("solve chomp 1000x999", "limit"),
        ("solve octal:0.6 1000000000000", "limit"),
        ("solve kayles 5 + grundy 1000000000000", "`grundy` has no"),
        ("table grundy --max 1000000000 --summary", "`grundy` has no"),
        ("solve grundy 1000000000000 --misere", "limit"),
        ("table nim --max 1000000000000001 --summary", "10^15"),
        ("table kayles --max 1000000000", "limit"),
        ("table wythoff --max 1000000000 --summary", "limit"),
        ("generate nim 1..9 --count 100001", "100,000"),
        ("generate nim 1 0..10000 --missing", "10,000"),
    ] {
        capped(&sandbox, line).fails(2, &[limit]);
    }
}

#[test]
fn sources() {
    let sandbox = Sandbox::with_book();
    let nested = |open: &str| format!("{}a", open.repeat(100_000));
    for (keys, story, limit) in [
        ("", "a".repeat(1 << 20), "1 MiB"),
        ("count = 100001", String::new(), "100,000"),
        ("count = 99999", String::new(), "100,000 puzzles"),
        ("", nested("> "), "levels of nesting"),
        ("", format!("${}$", nested("^")), "levels of nesting"),
        (&format!("level = {}", nested("[")), String::new(), "c.md:4"),
    ] {
        sandbox.puzzle(
            "c",
            &format!("position = \"nim 1..999 1..999\"\n{keys}"),
            &story,
        );
        capped(&sandbox, "build").fails(2, &["c.md", limit]);
    }
    sandbox.puzzle("c", "position = \"nim 1\"", &"mot ".repeat(262_000));
    capped(&sandbox, "build").ok();
}

#[test]
fn files_to_verify() {
    let sandbox = Sandbox::new();
    std::fs::File::create(sandbox.path("large.json"))
        .unwrap()
        .set_len((64 << 20) + 1)
        .unwrap();
    capped(&sandbox, "verify large.json").fails(2, &["64 MiB"]);
    sandbox.write("dense.json", format!("[{}0]", "0,".repeat(8 << 20)));
    capped(&sandbox, "verify dense.json").fails(2, &["1,000,000 values"]);
    sandbox.write(
        "far.json",
        r#"{"format": 1, "position": "pairs 999999,999999", "convention": "normal"}"#,
    );
    capped(&sandbox, "verify far.json").fails(2, &["past the checker's reach"]);
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "it runs each search to its limit, which takes most of a minute"]
fn a_search_stops_within_two_gibibytes() {
    let sandbox = Sandbox::new();
    let position = "octal:0.6 60 70 80 90 + pairs 20,20";
    let capped = |args: &[&str]| sandbox.run_under("ulimit -d 2097152", args);
    capped(&["solve", position, "--misere"]).fails(2, &["limit"]);
    sandbox.write(
        "far.json",
        format!(r#"{{"format": 1, "position": "{position}", "convention": "misere"}}"#),
    );
    capped(&["verify", "far.json"]).fails(2, &["limit"]);
}
