//! A class set that was dealt stays dealt, and its key matches the copies that are on paper.

use std::collections::BTreeMap;

use serde_json::Value;

use crate::support::{Run, Sandbox, assert_holds, assert_same, text_of};

const MONDAY: [&str; 6] = [
    "VALMONT Zélie",
    "BRUNOY Oscar",
    "ADAM Léa",
    "RAVEL Noé",
    "TESSIER Maé",
    "DORÉ Ilan",
];

/// Pupils take each other's positions in `a`, which has few; `b` hides a number.
fn book() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("puzzles/book.toml", "title = 'Devoir'\nseed = 'lundi'");
    let keys = "position = 'subtraction:1,2,3 10..20'\n[require]\noutcome = 'N'";
    sandbox.puzzle("a", keys, "");
    sandbox.puzzle(
        "b",
        "position = 'nim 0..9 1..9 0..15'\nquestion = 'missing'",
        "",
    );
    sandbox
}

/// Builds the copies alone, which is quick.
fn deal(sandbox: &Sandbox, names: &[&str], flags: &str) -> Run {
    sandbox.write("classe.csv", format!("Nom\n{}\n", names.join("\n")));
    let run = sandbox.run(&format!(
        "build --roster classe.csv --format typst --no-solutions {flags}"
    ));
    assert_eq!(run.status, Some(0), "{}", run.stderr);
    run
}

/// The code and the positions of each copy, by its folder.
fn copies(sandbox: &Sandbox, dir: &str) -> BTreeMap<String, Vec<String>> {
    let manifest: Value =
        serde_json::from_str(&sandbox.read(&format!("{dir}/manifest.json"))).unwrap();
    let mut copies = BTreeMap::<String, Vec<String>>::new();
    for (list, key) in [("copies", "code"), ("puzzles", "position")] {
        for entry in manifest[list].as_array().unwrap() {
            let folder = &entry["copy"].as_str().unwrap()["copies/".len()..];
            copies
                .entry(folder.into())
                .or_default()
                .push(entry[key].as_str().unwrap().into());
        }
    }
    copies
}

#[test]
fn every_pupil_keeps_their_copy_however_the_list_is_edited() {
    let sandbox = book();
    assert!(!deal(&sandbox, &MONDAY, "").stderr.contains("Came"));
    let monday = copies(&sandbox, "output");

    let thursday = [
        "Léa ADAM",
        "AUBIN Nina",
        "BRUNNOY Oskar",
        "Doré Ilan",
        "RAVEL Noé",
        "TESSIER-LAROCHE Maé",
    ];
    let run = deal(&sandbox, &thursday, "");
    assert_holds(
        &run.stderr,
        &[
            "Came, with a new copy: `AUBIN Nina`.",
            "Left the class: `VALMONT Zélie`.",
            "`ADAM Léa` is now `Léa ADAM`",
            "`BRUNOY Oscar` is now `BRUNNOY Oskar`",
        ],
    );
    let now = copies(&sandbox, "output");
    for (before, after) in [
        ("adam-lea", "lea-adam"),
        ("brunoy-oscar", "brunnoy-oskar"),
        ("dore-ilan", "dore-ilan"),
        ("ravel-noe", "ravel-noe"),
        ("tessier-mae", "tessier-laroche-mae"),
    ] {
        assert_eq!(monday[before], now[after], "{after}");
    }
    let has_hers = |copy: &&Vec<String>| copy[1] == now["aubin-nina"][1];
    assert_eq!(now.values().filter(has_hers).count(), 1);
    deal(&sandbox, &thursday, "--check");
    assert_holds(&deal(&sandbox, &thursday, "").stdout, &["0 files written"]);

    // The same book for everyone, in between, does not make the folder forget.
    sandbox.run("build --format typst").ok();
    assert!(
        !sandbox
            .read("output/manifest.json")
            .to_lowercase()
            .contains("ravel")
    );
    assert_holds(&deal(&sandbox, &MONDAY, "").stderr, &["Came back"]);
    assert_eq!(copies(&sandbox, "output"), monday);
}

#[test]
fn a_namesake_is_told_by_her_neighbours_and_a_number_is_no_misspelling() {
    let sandbox = book();
    deal(
        &sandbox,
        &["Léa Roy", "Élève 1", "Élève 2", "Léa Roy", "Élève 3"],
        "",
    );
    let before = copies(&sandbox, "output");
    let run = deal(
        &sandbox,
        &["Élève 1", "Élève 2", "Léa Roy", "Élève 3", "Élève 4"],
        "",
    );
    assert_holds(
        &run.stderr,
        &["Left the class: `Léa Roy`.", "new copy: `Élève 4`."],
    );
    assert_eq!(copies(&sandbox, "output")["lea-roy-2"], before["lea-roy-2"]);
    let run = deal(
        &sandbox,
        &["Élève 1", "Élève 2", "Léa Roy", "Élève 3", "Élève 5"],
        "",
    );
    assert_holds(
        &run.stderr,
        &["Left the class: `Élève 4`.", "new copy: `Élève 5`."],
    );
}

#[test]
fn only_what_is_asked_for_is_dealt_afresh() {
    let sandbox = book();
    deal(&sandbox, &MONDAY, "");
    let list = &MONDAY[1..];
    deal(&sandbox, list, "");
    let kept = copies(&sandbox, "output");

    let source = sandbox.read("puzzles/b.md");
    sandbox.write(
        "puzzles/b.md",
        source.replace("question", "redraw = 1\nquestion"),
    );
    assert_holds(
        &deal(&sandbox, list, "").stderr,
        &["print every copy again"],
    );
    deal(&sandbox, list, "-o redrawn");
    let fresh = copies(&sandbox, "redrawn");
    for (folder, copy) in copies(&sandbox, "output") {
        assert_ne!(copy[0], kept[&folder][0]);
        assert_eq!(
            copy[1..],
            [kept[&folder][1].clone(), fresh[&folder][2].clone()]
        );
    }
    sandbox.write("puzzles/b.md", source);
    deal(&sandbox, list, "");
    assert_eq!(copies(&sandbox, "output"), kept);

    assert_holds(
        &deal(&sandbox, list, "--seed mardi").stderr,
        &["another seed"],
    );
    deal(&sandbox, list, "--seed mardi -o other");
    assert_eq!(copies(&sandbox, "output"), copies(&sandbox, "other"));
    assert_ne!(copies(&sandbox, "output"), kept);
    // It may have been a slip.
    deal(&sandbox, list, "");
    assert_eq!(copies(&sandbox, "output"), kept);

    deal(&sandbox, list, "--redeal");
    deal(&sandbox, list, "-o first");
    assert_same(&sandbox.files("output"), &sandbox.files("first"));
    assert_ne!(copies(&sandbox, "output"), kept);
}

#[test]
fn a_class_after_a_name_changes_nothing_and_a_pupil_taken_for_another_can_come_back() {
    let sandbox = book();
    deal(&sandbox, &["ADAM Léa", "MARTIN Léo"], "");
    let before = copies(&sandbox, "output");
    deal(&sandbox, &["ADAM Léa 4B", "MARTIN Léa"], "");
    let run = deal(&sandbox, &["ADAM Léa 3B", "MARTIN Léa", "MARTIN Léo"], "");
    assert_holds(&run.stderr, &["share a position, and keep it"]);
    assert!(!run.stderr.contains("too few"), "{}", run.stderr);
    let now = copies(&sandbox, "output");
    assert_eq!(now["adam-lea-3b"], before["adam-lea"]);
    assert_eq!(now["martin-leo"], before["martin-leo"]);
    sandbox.puzzle("a", "position = 'nim 1..99'", "");
    sandbox
        .run("show a -o output --copy martin-leo")
        .fails(2, &["no longer give it"]);
}

#[test]
fn a_new_requirement_changes_only_the_copies_that_miss_it() {
    let sandbox = book();
    sandbox.puzzle("a", "position = 'subtraction:1 10..99'", "");
    deal(&sandbox, &MONDAY, "");
    let before = copies(&sandbox, "output");
    sandbox.puzzle(
        "a",
        "position = 'subtraction:1 10..99'\n[require]\noutcome = 'N'",
        "",
    );
    let run = deal(&sandbox, &MONDAY, "");
    assert_holds(&run.stderr, &["print these copies again"]);
    // Taking one at a time, the first player wins the odd heaps.
    let is_odd = |copy: &[String]| copy[1].ends_with(['1', '3', '5', '7', '9']);
    for (folder, copy) in copies(&sandbox, "output") {
        assert!(is_odd(&copy));
        assert_eq!(
            copy == before[&folder],
            is_odd(&before[&folder]),
            "{folder}"
        );
    }
}

#[test]
fn the_key_has_the_code_the_number_and_the_position_of_each_copy() {
    let sandbox = book();
    sandbox.write(
        "puzzles/book.toml",
        "title = 'Devoir'\nseed = 'lundi'\norder = ['b']",
    );
    deal(&sandbox, &MONDAY, "");
    let printed = copies(&sandbox, "output");
    sandbox.write("classe.csv", "Nom\nDORÉ Ilan\nLéa ADAM\n");
    sandbox
        .run("build --roster classe.csv --format html,typst")
        .ok();
    let key = text_of(&sandbox.read("output/index.html"));
    for (folder, label, on_paper) in [
        ("dore-ilan", "DORÉ Ilan", "dore-ilan"),
        ("lea-adam", "Léa ADAM", "adam-lea"),
    ] {
        let [code, a, b] = &printed[on_paper][..] else {
            panic!("two puzzles");
        };
        let (row, heap) = (
            format!("{label} code {code}"),
            a.rsplit(' ').next().unwrap(),
        );
        let row = key.split_once(&row).unwrap().1;
        assert!(
            row.starts_with(&format!("départ {}", &b["nim ".len()..])),
            "{row}"
        );
        assert_eq!(
            row.split("départ ").nth(2).unwrap().split(' ').next(),
            Some(heap)
        );
        for file in [
            "reponses.typ",
            "copies.typ",
            "imprimer/copies.html",
            &format!("copies/{folder}/defis/a.html"),
        ] {
            assert_holds(&sandbox.read(&format!("output/{file}")), &[code]);
        }
        let shown = sandbox
            .run(&format!("show a -o output --copy {folder} --json"))
            .json();
        assert_eq!(shown["position"], **a);
    }
    assert_holds(&key, &["1. Un défi b ·", "2. Un défi a ·"]);
    assert_holds(
        &text_of(&sandbox.read("output/imprimer/copies.html")),
        &["Défi 1", "Défi 2"],
    );
    sandbox.run("verify output").ok();
    sandbox
        .run("show a -o output --copy 1 --seed autre")
        .fails(2, &["no class set"]);
}

#[test]
fn a_sheet_in_order_of_level_is_numbered_as_its_key_even_without_solutions() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "puzzles/book.toml",
        "title = 'T'\nlayout = 'worksheet'\norder = 'level'",
    );
    sandbox.write(
        "puzzles/a.md",
        "+++\ntitle = 'Ardu'\nposition = 'kayles 5 9 13'\n+++\n",
    );
    sandbox.write(
        "puzzles/b.md",
        "+++\ntitle = 'Aisé'\nposition = 'nim 2 2'\n+++\n",
    );
    for flags in ["", "--no-solutions"] {
        sandbox.run(&format!("build {flags}")).ok();
        let sheet = text_of(&sandbox.read("output/imprimer/enonces.html"));
        assert_holds(&sheet, &["Exercice 1 Aisé", "Exercice 2 Ardu"]);
    }
}

#[test]
fn marks_survive_a_new_pupil() {
    let sandbox = book();
    let build = |flags: &str| sandbox.run(&format!("build --format typst {flags}"));
    build("--copies 1").ok();
    sandbox.write("output/notes.xlsx", "12/20");
    build("--copies 1").ok();
    build("--copies 1 --check").ok();
    sandbox.write("output/reponses.csv", "relu");
    assert_holds(
        &build("--copies 2").stderr,
        &["`notes-2.xlsx`", "`reponses-2.csv`"],
    );
    sandbox.write("output/notes-2.xlsx", "15/20");
    build("--copies 3").ok();
    build("--copies 3 --check").ok();
    let kept = ["notes.xlsx", "notes-2.xlsx", "reponses.csv"]
        .map(|name| sandbox.read(&format!("output/{name}")));
    assert_eq!(kept, ["12/20", "15/20", "relu"]);
    assert_holds(
        &sandbox.read("output/index.html"),
        &["href=\"notes-3.xlsx\"", "href=\"reponses-2.csv\""],
    );
    assert_holds(&sandbox.read("output/reponses-2.csv"), &["3;a;"]);
    sandbox.run("verify output").ok();
    build("--copies 3 --no-solutions").fails(2, &["notes-2.xlsx", "may give answers away"]);
    build("--copies 3 --force").ok();
    assert!(sandbox.files("output")["notes.xlsx"].starts_with(b"PK"));
}

#[test]
fn a_pupil_keeps_her_copy_when_her_usual_name_is_filled_in() {
    let sandbox = book();
    let build = |usual: &str| {
        sandbox.write(
            "classe.csv",
            format!("Nom;Prénom;Nom d'usage\nRoy;Al;{usual}\n"),
        );
        sandbox
            .run("build --roster classe.csv --format typst --no-solutions")
            .ok();
        copies(&sandbox, "output")
    };
    assert_eq!(build("")["al-roy"], build("Montgolfier")["al-montgolfier"]);
}

/// The expected code comes from a separate program, written in Python from `docs/classes.md`.
#[test]
fn a_copy_has_the_same_code_for_ever() {
    let sandbox = Sandbox::new();
    sandbox.write("puzzles/book.toml", "title = 'Devoir'");
    sandbox.puzzle("a", "position = 'nim 3 5'", "");
    sandbox.puzzle("b", "position = 'nim 4 0..9'\nquestion = 'missing'", "");
    deal(&sandbox, &["Léa"], "");
    assert_eq!(copies(&sandbox, "output")["lea"][0], "P2N4K");
}

#[test]
fn the_same_squares_in_other_rows_are_another_copy() {
    let sandbox = book();
    sandbox.puzzle("a", "position = 'cram ooxo/oooo'", "");
    deal(&sandbox, &["Léa"], "");
    let before = copies(&sandbox, "output");
    sandbox.puzzle("a", "position = 'cram oo/xo/oo/oo'", "");
    let run = deal(&sandbox, &["Léa"], "");
    assert_holds(&run.stderr, &["print every copy again"]);
    assert_ne!(copies(&sandbox, "output")["lea"][0], before["lea"][0]);
}
