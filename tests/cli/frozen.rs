//! What users stored with an earlier release still opens.

use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::support::{Sandbox, assert_holds, assert_same};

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

fn frozen(folder: &str) -> Sandbox {
    let (sandbox, root) = (Sandbox::new(), Path::new(env!("CARGO_MANIFEST_DIR")));
    copy(&root.join("tests/frozen").join(folder), &sandbox, ".");
    sandbox
}

fn format_1() -> Sandbox {
    frozen("format-1")
}

#[test]
fn rule_files_and_strategies_of_format_2_still_read() {
    let sandbox = frozen("format-2");
    assert_holds(
        &sandbox.run("verify certificates.json").ok(),
        &["12 certificates"],
    );
    sandbox.run("build book").ok();
    assert_eq!(
        sandbox.column("position"),
        sandbox.read("positions.txt").lines().collect::<Vec<_>>()
    );
}

#[test]
fn certificates_and_published_folders_verify() {
    let report = format_1()
        .run("verify certificates.json site class-set no-solutions")
        .ok();
    assert_holds(
        &report,
        &[
            "13 certificates",
            "3 certificates",
            "4 certificates",
            "intact",
        ],
    );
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
    sandbox.run("build book --seed autre").ok();
    for folder in ["site", "class-set", "no-solutions"] {
        sandbox
            .run(&format!("build book -o {folder} --seed autre"))
            .ok();
        assert_same(&sandbox.files(folder), &sandbox.files("output"));
    }
}

#[test]
fn the_collection_keeps_its_draws_its_deals_and_its_paths() {
    let sandbox = format_1();
    let draws: Vec<Value> = serde_json::from_str(&sandbox.read("draws.json")).unwrap();
    for draw in draws.iter().rev() {
        let flags = draw["flags"]
            .as_array()
            .unwrap()
            .iter()
            .map(|flag| flag.as_str().unwrap());
        sandbox
            .run_args(&["build"].into_iter().chain(flags).collect::<Vec<_>>())
            .ok();
        let columns =
            ["certificate", "position", "convention", "question"].map(|key| sandbox.column(key));
        let line = |rank: usize| {
            columns
                .each_ref()
                .map(|column| column[rank].as_str())
                .join("|")
        };
        assert_eq!(
            (0..columns[0].len()).map(line).collect::<Value>(),
            draw["puzzles"]
        );
    }
    let files = sandbox.files("output");
    for path in sandbox.read("paths.txt").lines() {
        assert!(files.contains_key(path), "{path}");
    }
}

#[test]
fn copies_of_the_templates_that_were_never_edited_change_nothing() {
    let sandbox = format_1();
    let build = |folder| {
        sandbox.run(&format!(
            "build large-book -q -o {folder} --format html,typst,epub"
        ))
    };
    build("output").ok();
    for (path, bytes) in sandbox.files("templates") {
        let text = String::from_utf8(bytes).unwrap().replace('\n', "\r\n");
        sandbox.write(&format!("large-book/templates/{path}"), text);
    }
    assert_eq!(build("other").stderr, "");
    assert_same(&sandbox.files("output"), &sandbox.files("other"));
}

/// A template of format 1, edited so that its mark shows in what it publishes.
fn marked(name: &str, text: &str) -> Option<String> {
    let mark = format!("[{}]", name.replace(['/', '.', '-', '_'], ""));
    Some(
        match name.split_once('/').map_or("", |(folder, _)| folder) {
            _ if name.ends_with(".css") => format!("{text}/* {mark} */"),
            _ if name.ends_with(".typ") => format!("{text}// {mark}\n"),
            "games" | "lessons" | "parts" | "passages" | "proofs" => format!("{text}{mark}"),
            "components" => text.replace("{%- endcomponent", &format!("{mark}{{%- endcomponent")),
            _ if name == "words.toml" => text.replace("Jeu de Nim", &mark),
            _ if name == "play/words.js" => text.replace("Annuler", &mark),
            _ if name == "play/types.js" => return None,
            _ if name == "base.html" => text.replace("</main>", &format!("{mark}</main>")),
            _ if name.ends_with(".js") => format!("{text}// {mark}\n"),
            "" => text.replace("{% block main %}", &format!("{{% block main %}}{mark}")),
            _ => return None,
        },
    )
    .filter(|edited| edited != text)
}

/// The names of the templates that were marked, each with its mark.
fn edit_templates(
    sandbox: &Sandbox,
    book: &str,
    is_chosen: impl Fn(&str) -> bool,
) -> Vec<(String, String)> {
    let templates = sandbox
        .files("templates")
        .into_iter()
        .filter(|(name, _)| is_chosen(name));
    let edit = |(name, bytes): (String, Vec<u8>)| {
        let edited = marked(&name, str::from_utf8(&bytes).unwrap())?;
        sandbox.write(&format!("{book}/templates/{name}"), edited);
        let mark = format!("[{}]", name.replace(['/', '.', '-', '_'], ""));
        Some((name, mark))
    };
    templates.filter_map(edit).collect()
}

#[test]
fn an_edited_template_keeps_its_effect_or_is_named() {
    // Alone or together, since a former file may call on today's, and today's on a former one.
    let groups: [fn(&str) -> bool; 5] = [
        |_| true,
        |name| name.starts_with("passages/"),
        |name| name.starts_with("proofs/"),
        |name| name.starts_with("components/"),
        |name| name == "passages/value-rule.html",
    ];
    for group in groups {
        let sandbox = format_1();
        copy(
            &Path::new(env!("CARGO_MANIFEST_DIR")).join("puzzles"),
            &sandbox,
            "livre",
        );
        for (id, position, misere) in [
            ("x", "nim 1", false),
            ("y", "pairs 12,9 7,13", true),
            ("w", "chomp 3x4", false),
            ("z", "kayles 1000000 9", true),
        ] {
            let keys = format!(
                "title = \"T\"\nposition = \"{position}\"\nmisere = {misere}\nquestion = \"winner\""
            );
            sandbox.write(&format!("livre/zz-{id}.md"), format!("+++\n{keys}\n+++\n"));
        }
        let edited = edit_templates(&sandbox, "livre", group);
        let run = sandbox.run("build livre -o output --format html,typst,epub");
        let warnings = run.stderr.clone();
        run.ok();
        sandbox.run("verify output").ok();
        let files = sandbox.files("output").into_values();
        let published: String = files
            .filter_map(|bytes| String::from_utf8(bytes).ok())
            .collect();
        let is_lost = |(name, mark): &&(String, String)| {
            let is_named =
                name.ends_with(".js") && warnings.contains(&format!("--template {name}"));
            !published.contains(mark) && !is_named
        };
        let lost: Vec<_> = edited
            .iter()
            .filter(is_lost)
            .map(|(name, _)| &**name)
            .collect();
        // Only a class set uses these, and the style of an EPUB is compressed.
        let unused = [
            "class.html",
            "epub/style.css",
            "print/answers.typ",
            "print/copies.typ",
        ];
        assert!(lost.iter().all(|name| unused.contains(name)), "{lost:?}");
        assert!(!warnings.contains("is unknown"), "{warnings}");
    }
}

#[test]
fn a_template_that_knows_only_the_former_games_is_not_used_for_a_newer_one() {
    let sandbox = format_1();
    sandbox.write("livre/book.toml", "title = \"Livre\"");
    sandbox.write(
        "livre/a.md",
        "+++\ntitle = \"A\"\nposition = \"nim 3\"\n+++",
    );
    sandbox.write(
        "livre/b.md",
        "+++\ntitle = \"B\"\nposition = \"cram 2x3\"\n+++",
    );
    let chosen = [
        "passages/component.html",
        "passages/question.html",
        "components/phrases.html",
    ];
    edit_templates(&sandbox, "livre", |name| chosen.contains(&name));
    let warnings = sandbox.run("build livre -o output").stderr;
    assert_holds(
        &warnings,
        &[
            "`templates/passages/component.html`",
            "`templates/shapes/board.html`",
            "`templates/components/phrases.html`",
        ],
    );
    assert_holds(
        &sandbox.read("output/defis/a.html"),
        &["[passagescomponenthtml]", "[passagesquestionhtml]"],
    );
    assert_holds(
        &sandbox.read("output/corriges/b.html"),
        &[
            "une grille de 2",
            "Poser un domino",
            "[passagesquestionhtml]",
        ],
    );
}

#[test]
fn a_class_set_with_no_record_of_its_deal_stays_dealt() {
    let sandbox = frozen("format-2/class");
    let positions = |dir: &str, copy: &str| {
        let manifest: Value =
            serde_json::from_str(&sandbox.read(&format!("{dir}/manifest.json"))).unwrap();
        let entries = manifest["puzzles"].as_array().unwrap().iter();
        let of_the_copy = entries.filter(|entry| entry["copy"] == format!("copies/{copy}"));
        Vec::from_iter(of_the_copy.map(|entry| entry["position"].clone()))
    };
    let folders = [
        ("lea-roy", "lea-roy"),
        ("lea-roy-2", "lea-roy-2"),
        ("oscar-brunoy", "brunoy-oscar"),
        ("soren-strom", "soren-strom"),
        ("ilan-dore", "ilan-dorey"),
    ];
    sandbox.write(
        "jeudi.txt",
        "Nina Aubin\nIlan DOREY\nLéa ROY\nBRUNOY Oscar\nLéa ROY\nSøren STRØM\n",
    );
    for (dir, flag) in [("solutions", ""), ("no-solutions", "--no-solutions")] {
        let before = folders.map(|(copy, _)| positions(dir, copy));
        assert!(before.iter().all(|copy| copy.len() == 8));
        let run = sandbox.run(&format!(
            "build book -o {dir} --roster jeudi.txt --format typst {flag}"
        ));
        assert_holds(
            &run.stderr,
            &["new copy: `Nina Aubin`.", "Left the class: `"],
        );
        assert!(!run.stderr.contains("were edited"), "{}", run.stderr);
        assert_eq!(
            folders.map(|(_, copy)| positions(dir, copy)),
            before,
            "{dir}"
        );
    }
}

#[test]
fn a_class_set_with_no_record_notices_an_edit_and_outlives_a_wrong_seed() {
    let sandbox = frozen("format-2/class");
    let positions = || {
        let manifest: Value =
            serde_json::from_str(&sandbox.read("no-solutions/manifest.json")).unwrap();
        Vec::from_iter(
            manifest["puzzles"]
                .as_array()
                .unwrap()
                .iter()
                .map(|entry| entry["position"].clone()),
        )
    };
    let (before, build) = (positions(), "build book --roster classe.csv --format typst");
    for seed in ["autre", "lundi"] {
        sandbox
            .run(&format!(
                "{build} --no-solutions -o no-solutions --seed {seed}"
            ))
            .ok();
        assert_eq!(positions(), before);
    }
    let source = sandbox.read("book/h.md");
    sandbox.write(
        "book/h.md",
        source.replace("position", "misere = true\nposition"),
    );
    let run = sandbox.run(&format!("{build} -o solutions"));
    assert_holds(&run.stderr, &["print every copy again"]);
}
