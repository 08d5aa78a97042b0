//! The same sources and seed give the same bytes.

use crate::support::{Sandbox, assert_holds, assert_same, finish};

#[test]
fn the_built_in_book_is_the_same_on_any_threads_and_from_its_sources() {
    let sandbox = Sandbox::new();
    let first = sandbox.run("build -j 1");
    assert_holds(&first.stderr, &["built-in"]);
    first.ok();
    assert_eq!(sandbox.column("id").len(), 40);
    assert_holds(&sandbox.run("verify output").ok(), &["40 certificates"]);

    let sources = concat!(env!("CARGO_MANIFEST_DIR"), "/puzzles");
    let mut second = sandbox.command(&["build", sources, "-j", "4", "-o", "autre dossier/é"]);
    second
        .env("LC_ALL", "tr_TR.UTF-8")
        .env("TZ", "Pacific/Auckland");
    finish(second, b"").ok();
    assert_same(&sandbox.files("output"), &sandbox.files("autre dossier/é"));
}

#[test]
fn a_seed_is_text_and_another_gives_another_valid_book() {
    let sandbox = Sandbox::with_book();
    sandbox.run("build").ok();
    let positions = sandbox.column("position");
    sandbox.run("build --seed 7 --check").ok();
    sandbox.write("puzzles/book.toml", "title = \"Essai\"\nseed = \"7\"");
    sandbox.run("build --check").ok();

    sandbox.run("build --seed été").ok();
    sandbox.run("build --seed e\u{301}te\u{301} --check").ok();
    sandbox.run("verify output").ok();
    assert_eq!(sandbox.manifest()["seed"], "été");
    assert_eq!(sandbox.column("position")[0], positions[0]);
    assert_ne!(sandbox.column("position"), positions);
}

#[test]
fn adding_a_puzzle_changes_no_other_position() {
    let sandbox = Sandbox::with_book();
    sandbox.run("build").ok();
    let before = sandbox.column("position");
    sandbox.puzzle("0", "position = \"nim 1..9 1..9\"", "");
    sandbox.run("build").ok();
    assert_eq!(sandbox.column("position")[1..], before);
}

#[test]
fn an_override_that_loops_over_a_map_gives_the_same_bytes() {
    let sandbox = Sandbox::with_book();
    sandbox.write(
        "puzzles/templates/statement.html",
        "{% for key, value in puzzle %}{{ key }} {% endfor %}\
         {% for key, value in words.games %}{{ key }} {% endfor %}",
    );
    sandbox.run("build").ok();
    let page = sandbox.read(&sandbox.published("a", "statement"));
    assert_holds(&page, &["misere", "wythoff"]);
    sandbox.run("build --check").ok();
}
