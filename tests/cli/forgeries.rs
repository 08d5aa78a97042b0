//! `defis verify` on folders whose forger has brought the hashes up to date.

use serde_json::{Value, json};

use crate::support::{Sandbox, assert_holds, rows, sha256, verify_input};

/// `a` and `b` can be played; `giant` and `hidden` have their answers in `reponses/`.
fn book() -> Sandbox {
    let sandbox = Sandbox::with_settings("title = 'Essai'\nseed = 7");
    sandbox.puzzle("a", "position = 'nim 3 5'");
    sandbox.ask("b", "missing", "nim 3 5 0..7");
    sandbox.ask("giant", "winner", "nim 90000 5");
    sandbox.ask("hidden", "missing", "nim 90004 90000..90009");
    sandbox
}

#[track_caller]
fn assert_caught(flags: &str, forge: impl FnOnce(&Sandbox), words: &[&str]) {
    let sandbox = book();
    sandbox.build_and_verify(flags);
    forge(&sandbox);
    sandbox.fails_to_verify(words);
}

#[test]
fn each_datum_of_a_file_is_checked() {
    for [path, old, new, cause] in rows(&[
        r#"reponses/giant.js  | "wins":true | "wins":false | `wins`"#,
        r#"reponses/giant.js  | 89995       | 89994        | `moves[0][0][1]`"#,
        r#"reponses/giant.js  | "any":true  | "any":false  | `play"#,
        r#"reponses/hidden.js | 90004       | 90005        | `hidden`"#,
        r#"reponses/hidden.js | 90004       | 0            | `hidden`"#,
        r#"reponses/giant.js  | ;           | ; alert(1);  | not a data file"#,
        r#"coups/nim.1.js     | [1,3,0,0]   | [2,4,0,0]    | not those of `nim`"#,
        r#"coups/nim.1.js     | "nim"       | "kayles"     | not those of `kayles`"#,
        r#"defis/a.html     | [0,[5]]            | [0,[6]]             | `shown[1][1][0]`"#,
        r#"defis/a.html     | "misere":false     | "misere":true       | `misere`"#,
        r#"defis/a.html     | "question":"moves" | "question":"winner" | `question`"#,
        r#"defis/b.html     | "to":7             | "to":5              | only losing one"#,
        r#"defis/giant.html | reponses/giant.js  | reponses/hidden.js  | not its own"#,
        r#"corriges/a.html  | [0,[5]]            | [0,[6]]             | the player's data"#,
        r#"corriges/a.html  | solve "nim 3 5     | solve "nim 3 3      | `defis solve`"#,
        r#"corriges/a.html  | --seed=7           | --seed=77           | `defis show`"#,
        r#"index.html       | a|nim 3 5|         | a|nim 3 6|          | `position`"#,
        r#"imprimer/enonces.html | |normal|winner | |misere|winner     | `convention`"#,
    ]) {
        let edit = |text: &str| text.replace(old, new);
        let forge = |sandbox: &Sandbox| sandbox.forge(&format!("output/{path}"), edit);
        let name = path.rsplit('/').next().unwrap().split('.').next().unwrap();
        assert_caught("", forge, &[name, cause]);
    }
}

#[test]
fn each_datum_of_the_manifest_is_checked() {
    fn set(pointer: &str, value: Value) -> impl Fn(&Sandbox) {
        move |sandbox| {
            sandbox.edit_manifest(|all| *all.pointer_mut(pointer).unwrap() = value.clone())
        }
    }
    fn relist(edit: fn(&mut Vec<Value>)) -> impl Fn(&Sandbox) {
        move |sandbox| sandbox.edit_manifest(|all| edit(all["puzzles"].as_array_mut().unwrap()))
    }
    for flags in ["", "--no-solutions"] {
        let twice = relist(|puzzles| puzzles.push(puzzles[0].clone()));
        assert_caught(flags, twice, &["listed twice"]);
        let unlisted = relist(|puzzles| drop(puzzles.remove(0)));
        assert_caught(flags, unlisted, &["no puzzle of the manifest names it"]);
        for [pointer, value, cause] in rows(&[
            "/puzzles/0/statement | defis/b.html | should be `defis/a.html`",
            "/puzzles/0/question  | winner       | `question`",
            "/puzzles/1/question  | winner       | `question`",
            "/puzzles/0/id        | A            | `id`",
        ]) {
            assert_caught(flags, set(pointer, json!(value)), &[cause]);
        }
        assert_caught(flags, set("/generator", json!(2)), &["`generator`"]);
    }
    assert_caught("", set("/puzzles/0/level", json!("expert")), &["`level`"]);
}

#[test]
fn a_page_cannot_be_that_of_another_puzzle() {
    for flags in ["", "--no-solutions"] {
        let swap = |sandbox: &Sandbox| {
            sandbox.forge("output/defis/a.html", |_| sandbox.output("defis/b.html"))
        };
        assert_caught(flags, swap, &["defis/a.html", "not that of puzzle `a`"]);
    }
}

#[test]
fn a_certificate_must_belong_to_a_puzzle() {
    for path in ["certificats/z.json", "ailleurs.json", "lecons/z.html"] {
        let plant = |sandbox: &Sandbox| {
            let wrong = sandbox
                .output("certificats/a.json")
                .replace("\"N\"", "\"P\"");
            sandbox.forge(&format!("output/{path}"), |_| format!("<pre>{wrong}</pre>"));
        };
        assert_caught("", plant, &[path, "no puzzle of the manifest names"]);
    }
}

#[test]
fn a_page_is_read_as_a_browser_reads_it() {
    let sandbox = book();
    sandbox.build("");
    let page = sandbox.output("corriges/a.html");
    assert_holds(
        &verify_input(page.as_str()).ok(),
        &["wins `nim 3 5`", "Not read"],
    );
    let wrong = page.replacen("\"outcome\": \"N\"", "\"outcome\": \"P\"", 1);
    let shown = "<pre id=\"certificate-text\"";
    let embedded = "<script type=\"application/json\" id=\"certificate\">";
    for (old, new) in [
        (shown, "<pre"),
        (shown, "<PRE title='a>b' ID = certificate&#45;text"),
        (shown, "<!-- <pre id=\"certificate-text\"> --><div"),
        (embedded, "<script>"),
    ] {
        verify_input(page.replace(old, new)).ok();
        verify_input(wrong.replace(old, new)).fails(1, &["certificate shown"]);
    }
    let quoting = "## Remarque\n```\n{\"outcome\": \"P\"}\n```";
    sandbox.puzzle_with("a", "position = 'nim 3 5'", quoting);
    sandbox.build_and_verify("");
}

#[test]
fn the_parts_of_a_class_set_must_agree() {
    for [old, new, cause] in rows(&[
        "Choisis de commencer | Laisse commencer ton adversaire | the answer is not",
        ";nim 3 5;            | ;nim 3 6;                       | the position is not",
        "n°\u{a0}2;a          | n°\u{a0}1;a                     | the pupil is not",
    ]) {
        let edit =
            |sandbox: &Sandbox| sandbox.forge("output/reponses.csv", |text| text.replace(old, new));
        assert_caught("--copies 2", edit, &["reponses.csv", cause]);
    }
    // The copy stays true to itself, but is no longer what the teacher's answers are for.
    let redeal = |sandbox: &Sandbox| {
        sandbox.puzzle("a", "position = 'nim 3 6'");
        sandbox.build("--copies 2 -o other");
        for (path, bytes) in sandbox.files("other/copies/02") {
            let text = String::from_utf8(bytes).unwrap();
            sandbox.write(&format!("output/copies/02/{path}"), &text);
            sandbox.edit_manifest(|own| {
                own["files"][format!("copies/02/{path}")] = sha256(&text).into()
            });
        }
    };
    let words = ["copies/02/manifest.json", "`position`"];
    assert_caught("--copies 2", redeal, &words);
}

#[test]
fn the_report_says_what_was_not_read() {
    let sandbox = book();
    sandbox.template("statement.html", "{{ statement }}");
    sandbox.build("--format html,epub");
    let report = sandbox.ok("verify output");
    assert_holds(&report, &["Not read: the French text", "EPUB", "--check"]);
    sandbox.build("--no-solutions");
    sandbox.says("verify output", &["4 statements with no data"]);
}

#[test]
fn an_honest_book_passes_whatever_its_names_and_its_empty_parts() {
    let sandbox = book();
    for id in ["manifest", "index", "a|b", "-x y", "'"] {
        sandbox.puzzle(id, "position = 'nim 1 2'");
    }
    let hidden = [
        "kayles 0 + nim 0..4",
        "chomp 0x3 + kayles 0 + subtraction:1,2 0..2",
        "kayles 3 3 + nim 0..4",
        "nim 0 + kayles 2 2 0..3",
        "chomp 3 1x0..4",
        "chomp 0x4..4",
        "cram 2x3..5",
        "cram 0x4..4",
        "cram xo/oo + nim 0..3",
        "chomp 1,0..1",
        "nim 2 + fibonacci 0,3 + nim 0..3",
    ];
    for (rank, position) in hidden.iter().enumerate() {
        sandbox.ask(&format!("m{rank}"), "missing", position);
    }
    sandbox.write("classe.txt", "Corrigés\nDéfis\nManifest\n");
    for flags in [
        "--no-solutions",
        "--roster classe.txt",
        "--roster classe.txt --no-solutions",
        "",
    ] {
        sandbox.build_and_verify(&format!("--format html,typst {flags}"));
    }
    let report = sandbox.ok("verify output/certificats/manifest.json");
    assert_holds(&report, &["wins `nim 1 2`"]);
}

/// `data` with one key removed or one value changed, and the place of that change.
/// Of a list, only the first item is followed.
fn mutations(data: &Value) -> Vec<(String, Value)> {
    let within = |place: &str, inner: &Value| {
        let placed = |(rest, changed)| {
            let mut whole = data.clone();
            *whole.pointer_mut(&format!("/{place}")).unwrap() = changed;
            (format!("/{place}{rest}"), whole)
        };
        Vec::from_iter(mutations(inner).into_iter().map(placed))
    };
    let changed = match data {
        Value::Object(keys) => {
            let each = keys.iter().flat_map(|(key, inner)| {
                let mut others = keys.clone();
                others.shift_remove(key);
                let removed = (format!("/{key} removed"), Value::Object(others));
                within(key, inner).into_iter().chain([removed])
            });
            return each.collect();
        }
        Value::Array(items) if !items.is_empty() => return within("0", &items[0]),
        Value::Array(_) => json!([7]),
        Value::Null => json!("z"),
        Value::Bool(flag) => json!(!flag),
        Value::Number(number) => json!(number.as_u64().unwrap() + 1000),
        Value::String(text) => json!(format!("{text}z")),
    };
    vec![(String::new(), changed)]
}

/// The changes to the JSON that follows `start`, in all these files at once, that `verify` accepts.
fn accepted_changes(sandbox: &Sandbox, paths: &[&str], start: &str) -> Vec<String> {
    let paths = Vec::from_iter(paths.iter().map(|path| format!("output/{path}")));
    let first = sandbox.read(&paths[0]);
    let rest = &first[first.find(start).unwrap()..];
    let rest = &rest[rest.find('{').unwrap()..];
    let mut documents = serde_json::Deserializer::from_str(rest).into_iter::<Value>();
    let data = documents.next().unwrap().unwrap();
    let honest = &rest[..documents.byte_offset()];
    let replace = |old: &str, new: &str| {
        (paths.iter()).for_each(|path| sandbox.forge(path, |text| text.replace(old, new)));
    };
    let mut accepted = Vec::new();
    for (place, changed) in mutations(&data) {
        replace(honest, &changed.to_string());
        match defis::verify_path(sandbox.path("output")) {
            Ok(_) => accepted.push(place),
            Err(error) => assert_eq!(error.exit_status(), 1, "{place}: {error}"),
        }
        replace(&changed.to_string(), honest);
    }
    accepted
}

#[test]
fn no_field_of_the_players_data_can_go_and_only_its_words_can_change() {
    let sandbox = book();
    let general = "position = 'nim 2 1..4'\nquestion = 'general'";
    sandbox.puzzle("every", general);
    sandbox.build("");
    for path in [
        "coups/nim.1.js",
        "reponses/giant.js",
        "reponses/hidden.js",
        "general/every.js",
    ] {
        let mut accepted = accepted_changes(&sandbox, &[path], "data = ");
        // The checker confirms this answer for a longer range too.
        accepted.retain(|place| (path, place.as_str()) != ("general/every.js", "/to"));
        assert!(accepted.is_empty(), "{path}: {accepted:?}");
    }
    // A book chooses its words, whether Aide shows sums, and how large a random position is.
    let is_free = |place: &String| {
        let keys = "slug title short variant one many feminine look elides sums most";
        (keys.split(' ')).any(|key| place.ends_with(&format!("/{key}")))
    };
    for (paths, id) in [
        (&["defis/a.html", "corriges/a.html"][..], "puzzle"),
        (&["defis/b.html", "corriges/b.html"], "puzzle"),
        (&["defis/every.html", "corriges/every.html"], "puzzle"),
        (&["defis/giant.html"], "puzzle"),
        (&["jeux/nim.html"], "free-play"),
    ] {
        let mut accepted = accepted_changes(&sandbox, paths, &format!("id=\"{id}\""));
        accepted.retain(|place| !is_free(place));
        assert!(accepted.is_empty(), "{paths:?}: {accepted:?}");
    }
}

#[test]
fn data_cannot_pass_for_that_of_an_earlier_release() {
    let strip = |sandbox: &Sandbox| {
        sandbox.forge("output/reponses/hidden.js", |_| {
            "document.currentScript.data = {\"wins\":false,\"hidden\":90004,\"moves\":[]};".into()
        })
    };
    assert_caught("", strip, &["hidden.js", "`complete`"]);
}

#[test]
fn a_graph_must_hold_the_positions_of_its_pages() {
    // The graph of a book with smaller heaps is a true graph of Nim.
    let swap = |sandbox: &Sandbox| {
        let smaller = sandbox.output("coups/nim.1.js");
        sandbox.puzzle("a", "position = 'nim 3 55'");
        sandbox.build("");
        sandbox.forge("output/coups/nim.1.js", |_| smaller.clone());
    };
    assert_caught("", swap, &["defis/a.html", "does not hold"]);
}

#[test]
fn a_false_answer_on_a_page_fails_alone_and_in_its_folder() {
    // Bouton: 3 ⊕ 3 = 0, 3 ⊕ 5 ⊕ 6 = 0, and 5 ⊕ 5 = 0.
    let sandbox = book();
    sandbox.puzzle("even", "position = 'nim 5 5'");
    let general = "position = 'nim 2 1..4'\nquestion = 'general'\n[require]\noutcome = 'P'";
    sandbox.puzzle("every", general);
    sandbox.build("");
    let one = "Un seul des huit coups possibles est gagnant.";
    let none = "Aucun premier coup ne gagne.";
    let two = "Sur les dix coups possibles, deux sont gagnants.";
    let (first, second) = ("Choisis de commencer.", "Laisse commencer ton adversaire.");
    let only_move = "only winning move is « retirer 2";
    let (loses, wins) = ("commence perd.</p>", "commence gagne.</p>");
    for (id, old, new, truth) in [
        ("giant", first, second, "wins `nim 90000 5`"),
        ("a", one, none, only_move),
        ("a", "<p>Retirer 2", "<p>Retirer 3", only_move),
        ("every", loses, wins, "loses `nim 2 2`"),
        (
            "b",
            "cherché est 6.",
            "cherché est 5.",
            "hidden number is 6",
        ),
        ("even", none, two, "loses `nim 5 5`"),
    ] {
        let page = format!("output/corriges/{id}.html");
        let honest = sandbox.read(&page);
        sandbox.forge(&page, |text| text.replace(old, new));
        for path in [&page, "output"] {
            (sandbox.run(&format!("verify {path}"))).fails(1, &["is false", truth]);
        }
        (sandbox.run(&format!("--lang fr verify {page}"))).fails(1, &["est fausse"]);
        sandbox.forge(&page, |_| honest.clone());
    }
}
