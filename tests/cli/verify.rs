//! `defis verify`.

use serde_json::{Value, json};

use crate::support::{Sandbox, assert_holds, defis, rows, sha256, utf16, verify_input, workshop};

const SOLO_038: &str = include_str!("../data/solo-038.json");

/// The pointer of each number and each text in `value`.
fn leaves(value: &Value, pointer: &str) -> Vec<String> {
    let keys: Vec<String> = match value {
        Value::Array(items) => (0..items.len()).map(|rank| rank.to_string()).collect(),
        Value::Object(fields) => fields.keys().cloned().collect(),
        _ => return vec![pointer.into()],
    };
    let within = |key| {
        let step = format!("/{key}");
        leaves(value.pointer(&step).unwrap(), &format!("{pointer}{step}"))
    };
    keys.into_iter().flat_map(within).collect()
}

#[test]
fn the_published_certificate_passes_and_no_change_to_it_does() {
    assert_holds(
        &verify_input(SOLO_038).ok(),
        &["verified", "wins `pairs 12,9 7,13`"],
    );
    let honest: Value = serde_json::from_str(SOLO_038).unwrap();
    let leaves = leaves(&honest, "");
    assert_eq!(leaves.len(), 4 + 2 + 4 + 14 * 14);
    for pointer in leaves {
        let mut changed = honest.clone();
        let leaf = changed.pointer_mut(&pointer).unwrap();
        *leaf = match leaf.as_str() {
            Some(text) => text.replace('3', "2").into(),
            None => (leaf.as_u64().unwrap() + 1).into(),
        };
        verify_input(changed.to_string()).fails(1, &[]);
    }
}

#[test]
fn names_the_first_field_that_differs() {
    let certificate = defis("solve nim 3 4 5 --json").json();
    for (pointer, value, field) in [
        ("/outcome", json!("P"), "`outcome`"),
        ("/table/2", json!(9), "`table[2]`"),
        ("/moves/0/reply", json!("nim 2 4 4"), "`moves[0].reply`"),
        ("/moves", json!([]), "`moves`"),
    ] {
        let mut changed = certificate.clone();
        *changed.pointer_mut(pointer).unwrap() = value;
        verify_input(changed.to_string()).fails(1, &[field]);
    }
}

#[test]
fn a_certificate_that_an_editor_saved_again_passes() {
    let text = defis("solve kayles 1 11 --json").ok();
    let crlf = format!("\u{feff}\r\n{}  \r\n", text.replace('\n', "\r\n")).into_bytes();
    let escaped = SOLO_038
        .replace('−', "\\u2212")
        .replace("\"xor\": 7", "\"xor\": 7.0")
        .into_bytes();
    for bytes in [utf16(&text), crlf, escaped] {
        verify_input(bytes).ok();
    }
}

#[test]
fn what_is_not_a_certificate_is_bad_input() {
    for (text, cause) in [
        ("", "no certificate"),
        ("[1]", "not a certificate"),
        ("<p>Bonjour</p>", "no certificate"),
        ("{“xor”: 7}", "curly quotes"),
        (&SOLO_038[..100], "JSON"),
        (&SOLO_038.replacen('{', "{\"xor\": 0,", 1), "given twice"),
        (&"[".repeat(10_000), "limit"),
    ] {
        verify_input(text).fails(2, &[cause]);
    }
    defis("verify nowhere").fails(2, &["nowhere"]);
    defis("verify .").fails(2, &["manifest.json"]);
}

#[test]
fn takes_a_folder_a_page_and_a_certificate() {
    let sandbox = Sandbox::built("");
    let [page, file] = ["solution", "certificate"].map(|kind| sandbox.published("a", kind));
    let report = sandbox.ok(&format!("verify output {page} {file} output/manifest.json"));
    assert_eq!(report.matches("verified").count(), 4);
    assert_holds(&report, &["4 certificates"]);
    sandbox.refuses(
        &format!("verify {}", sandbox.published("a", "statement")),
        &["no certificate"],
    );
}

#[test]
fn a_changed_or_missing_file_fails() {
    let sandbox = Sandbox::built("");
    let statement = sandbox.published("b-2", "statement");
    sandbox.write("output/index.html", "changed");
    sandbox.write(&sandbox.published("a", "certificate"), "{");
    sandbox.remove(&statement);
    sandbox.fails_to_verify(&["index.html", "hash", "b-2", "missing"]);
}

#[test]
fn a_forgery_with_the_right_hashes_fails() {
    let sandbox = Sandbox::built("");
    let path = sandbox.published("a", "certificate");
    sandbox.forge(&path, |text| text.replace("\"xor\": 7", "\"xor\": 0"));
    sandbox.fails_to_verify(&["`xor` is 0"]);

    let sandbox = Sandbox::built("");
    let other = sandbox.page("b-1", "solution");
    sandbox.forge(&sandbox.published("a", "solution"), |_| other.clone());
    sandbox.fails_to_verify(&["is not the same as in"]);
}

#[test]
fn the_certificate_that_a_page_shows_must_be_the_embedded_one() {
    let sandbox = Sandbox::built("");
    let page = sandbox.page("a", "solution");
    let (before, shown) = page.split_at(page.find("id=\"certificate-text\"").unwrap());
    verify_input(format!("{before}{}", shown.replacen("[1, 6]", "[1, 5]", 1)))
        .fails(1, &["shown", "`grundy_values[1]`"]);
    verify_input(page.repeat(2)).fails(1, &["two elements"]);
}

#[test]
fn the_manifest_must_agree_with_the_certificates() {
    for (key, value, cause) in [
        ("position", json!("nim 1"), "`position`"),
        ("convention", json!("misere"), "`convention`"),
        ("question", json!("missing"), "`question`"),
        ("certificate", json!(null), "no `certificate`"),
        ("statement", json!("other.html"), "not in `files`"),
    ] {
        let sandbox = Sandbox::built("");
        sandbox.edit_manifest(|manifest| manifest["puzzles"][0][key] = value);
        sandbox.fails_to_verify(&[cause]);
    }
}

#[test]
fn a_manifest_cannot_point_outside() {
    let sandbox = Sandbox::built("");
    sandbox.write("secret.txt", "s");
    sandbox.edit_manifest(|manifest| manifest["files"]["../secret.txt"] = sha256("s").into());
    sandbox.fails_to_verify(&["not a path that a book can hold"]);
}

#[test]
fn a_folder_without_solutions_is_not_called_verified() {
    let sandbox = Sandbox::built("--no-solutions");
    let report = sandbox.ok("verify output");
    assert_holds(&report, &["no answer", "4 puzzles"]);
    assert!(!report.contains("verified"), "{report}");
}

#[test]
fn nested_manifests_are_checked() {
    let sandbox = Sandbox::built("");
    sandbox.build("--no-solutions -o output/copies/one");
    let nested = "output/copies/one/manifest.json";
    sandbox.edit_manifest(|manifest| {
        manifest["files"]["copies/one/manifest.json"] = sha256(&sandbox.read(nested)).into();
    });
    sandbox.says("verify output", &["verified", "1 pupil folder"]);
    sandbox.write("output/copies/one/index.html", "changed");
    sandbox.fails_to_verify(&["index.html", "hash"]);
}

#[test]
fn a_page_holds_a_long_certificate_once_and_is_verified_alone() {
    let sandbox = Sandbox::with_book();
    sandbox.ask("c", "winner", "nim 800 900");
    sandbox.build("");
    let page = sandbox.output("corriges/c.html");
    assert_eq!(page.matches("\"legal_first_moves\"").count(), 1);
    assert!(page.contains("2: −900 → 0"), "the last move is there");
    sandbox.write("alone.html", &page);
    sandbox.ok("verify alone.html");
    sandbox.write("alone.html", page.replace("2: −900 → 0", "2: −900 → 1"));
    sandbox
        .run("verify alone.html")
        .fails(1, &["moves[1699].label"]);
}

#[test]
fn the_report_gives_the_answer_in_words() {
    // Dudeney takes the 6th or the 10th pin.
    let report = verify_input(defis("solve kayles 1 11 --json").ok()).ok();
    assert_holds(
        &report,
        &["2 winning moves", "bille n°\u{a0}6", "bille n°\u{a0}10"],
    );
    let report = verify_input(defis("solve nim 4 4 --json").ok()).ok();
    assert_holds(&report, &["loses `nim 4 4`. No first move wins."]);

    let sandbox = Sandbox::with_book();
    let race = "position = 'subtraction:1,2 20'\npicture = 'track'";
    let general = "position = 'nim 2 1..4'\nquestion = 'general'";
    sandbox.puzzle("race", race);
    sandbox.ask("hidden", "missing", "nim 3 5 0..7");
    sandbox.puzzle("every", general);
    sandbox.build("");
    for [id, words] in rows(&[
        "race   | The only winning move is « avancer jusqu’à la case 2",
        "hidden | The hidden number is 6, the only value from 0 to 7",
        "every  | no other n was checked",
        "every  | Not read: the answer to the general question",
    ]) {
        sandbox.says(&format!("verify output/corriges/{id}.html"), &[words]);
    }
}

#[test]
fn an_answer_in_a_books_own_words_is_reported_as_not_read() {
    let sandbox = Sandbox::with_book();
    let answer = "<p>Ne dis pas « Aucun premier coup ne gagne. » trop vite.</p>";
    sandbox.template("passages/answer.html", answer);
    sandbox.build_and_verify("");
    let report = sandbox.ok("verify output/corriges/a.html");
    assert_holds(&report, &["only winning move", "not even its answer"]);
    assert!(!report.contains("same winner"), "{report}");
}

/// It fails when an answer gets a first sentence that `verify` does not know.
#[test]
fn every_built_in_wording_of_an_answer_is_compared() {
    let sandbox = Sandbox::with_book();
    let rules = include_str!("../../club/games/tablette.toml");
    sandbox.write("puzzles/games/tablette.toml", rules);
    sandbox.puzzles([
        "position = 'nim 1'",
        "position = 'nim 1 1 1'",
        "position = 'nim 0'",
        "position = 'nim 0'\nmisere = true",
        "position = 'nim 3 5 7'\ntokens = 'allumettes'",
        "position = 'nim 4 6'\npicture = 'board'",
        "position = 'nim 3 + kayles 4'",
        "position = 'nim 4 4'",
        "position = 'nim 4 4'\nquestion = 'winner'",
        "position = 'nim 90000 5'\nquestion = 'winner'",
        "position = 'cram 2x3'",
        "position = 'place:rook 2x2'",
        "position = 'tablette 3x4'",
        "position = 'tablette 2x2'",
    ]);
    sandbox.build("");
    for path in sandbox.column("solution") {
        let report = defis::verify(&sandbox.output(&path));
        let report = report.unwrap().to_string();
        assert!(report.contains("same winner"), "{path}: {report}");
        let lists_moves = report.contains("«");
        assert_eq!(report.contains("that it lists"), lists_moves, "{path}");
        // A bar breaks in more ways than its rule file lists.
        assert!(!(report.contains("tablette") && report.contains("winning move")));
    }
}

#[test]
fn the_workshop_gets_the_answer_and_what_was_not_read_in_french() {
    let sandbox = Sandbox::with_book();
    sandbox.puzzle("a", "position = 'nim 3 5'");
    sandbox.build("");
    let page = sandbox.output("corriges/a.html");
    let files = [("page".into(), page.into_bytes())].into();
    let answer = workshop("verify", files);
    let text = |pointer| answer.pointer(pointer).unwrap().as_str().unwrap();
    assert_holds(text("/report"), &["certificat est vérifié"]);
    assert_holds(
        text("/answers/0"),
        &["gagne", "seul coup", "retirer 2\u{a0}jetons"],
    );
    assert_holds(text("/unchecked"), &["reste de la page"]);
}

#[test]
fn a_class_set_counts_each_puzzle_once() {
    let sandbox = Sandbox::built("--copies 3");
    let report = sandbox.ok("verify output");
    assert_holds(&report, &["12 certificates recomputed"]);
    assert!(!report.contains("No answer"), "{report}");
    sandbox.build("--copies 3 --no-solutions");
    let report = sandbox.ok("verify output");
    assert_holds(&report, &["intact", "No answer was checked for 12 puzzles"]);
}

#[test]
fn a_gradebook_may_be_filled_in() {
    let sandbox = Sandbox::built("--copies 2");
    assert!(!sandbox.ok("verify output").contains("edited"));
    sandbox.write("output/notes.xlsx", "marks");
    sandbox.says("verify output", &["verified", "`notes.xlsx` was edited"]);
    sandbox.build_and_verify("--copies 3");
}

#[test]
fn a_manifest_cannot_list_answers_in_a_book_without_solutions() {
    let sandbox = Sandbox::built("--no-solutions");
    sandbox.forge("output/moodle.xml", |_| "<quiz/>".into());
    let run = sandbox.run("verify output");
    run.fails(1, &["moodle.xml: it holds answers"]);
}

#[test]
fn a_table_of_answers_is_checked_under_its_later_name_too() {
    let sandbox = Sandbox::built("--copies 2");
    sandbox.write("output/reponses.csv", "mes notes");
    sandbox.build_and_verify("--copies 3");
    sandbox.forge("output/reponses-2.csv", |table| {
        table.replace("3;a;", "3;z;")
    });
    let run = sandbox.run("verify output");
    run.fails(1, &["reponses-2.csv: line"]);
}
