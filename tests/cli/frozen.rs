//! What users stored with an earlier release still opens.

use serde_json::Value;

use crate::support::{Sandbox, assert_holds, assert_same, finish, sha256};

fn frozen(folder: &str) -> Sandbox {
    let (sandbox, root) = (Sandbox::new(), env!("CARGO_MANIFEST_DIR"));
    for (path, bytes) in sandbox.files(&format!("{root}/tests/frozen/{folder}")) {
        sandbox.write(&path, bytes);
    }
    sandbox
}

#[test]
fn rule_files_and_strategies_of_format_2_still_read() {
    let sandbox = frozen("format-2");
    sandbox.says("verify certificates.json", &["12 certificates"]);
    sandbox.build("book");
    let positions = sandbox.read("positions.txt");
    assert_eq!(
        sandbox.column("position"),
        Vec::from_iter(positions.lines())
    );
}

#[test]
fn laws_of_format_3_are_still_proved() {
    frozen("format-3").says("verify certificates.json", &["6 certificates"]);
}

#[test]
fn a_composed_book_builds_with_its_own_texts() {
    let sandbox = frozen("composer-1");
    sandbox.run("build book").never_warns("warning").ok();
    sandbox.says("verify output", &["24 certificates"]);
}

#[test]
fn a_seed_composes_the_same_bytes() {
    let sandbox = frozen("composer-1");
    sandbox.ok("compose again --seed gel --for club --count 12");
    assert_same(&sandbox.files("again"), &sandbox.files("book"));
    for (rank, line) in sandbox.read("books.txt").lines().enumerate() {
        let (hash, flags) = line.split_once(' ').unwrap();
        sandbox.ok(&format!("compose {rank} {flags}"));
        let files = sandbox.files(&rank.to_string()).into_iter();
        let texts = files.map(|(path, bytes)| path + &String::from_utf8(bytes).unwrap());
        assert_eq!(sha256(&String::from_iter(texts)), hash, "{flags}");
    }
}

#[test]
fn certificates_and_published_folders_verify() {
    let report = frozen("format-1").ok("verify certificates.json site class-set no-solutions");
    let counts = ["13 certificates", "3 certificates", "4 certificates"];
    assert_holds(&report, &counts);
    assert_holds(&report, &["intact"]);
}

#[test]
fn a_book_gives_the_same_positions_with_its_own_templates() {
    let sandbox = frozen("format-1");
    let frozen = sandbox.json("site/manifest.json");
    sandbox.build("book");
    assert_eq!(sandbox.manifest()["puzzles"], frozen["puzzles"]);
    let page = sandbox.page("A-1", "statement");
    assert_holds(&page, &["Modèle témoin", "Intermédiaire", "Un indice."]);
}

#[test]
fn a_published_folder_can_be_built_over() {
    let sandbox = frozen("format-1");
    sandbox.build("book --seed autre");
    for folder in ["site", "class-set", "no-solutions"] {
        sandbox.build(&format!("book -o {folder} --seed autre"));
        assert_same(&sandbox.files(folder), &sandbox.files("output"));
    }
}

#[test]
fn the_collection_keeps_its_draws_its_deals_and_its_paths() {
    let sandbox = frozen("format-1");
    let draws: Vec<Value> = serde_json::from_str(&sandbox.read("draws.json")).unwrap();
    for draw in draws.iter().rev() {
        let flags: Vec<String> = serde_json::from_value(draw["flags"].clone()).unwrap();
        let mut command = sandbox.command(&["build"]);
        command.args(flags);
        finish(command, b"").ok();
        let columns =
            ["certificate", "position", "convention", "question"].map(|key| sandbox.column(key));
        let line = |rank: usize| columns.each_ref().map(|column| &*column[rank]).join("|");
        let lines: Value = (0..columns[0].len()).map(line).collect();
        assert_eq!(lines, draw["puzzles"]);
    }
    let files = sandbox.files("output");
    for path in sandbox.read("paths.txt").lines() {
        assert!(files.contains_key(path), "{path}");
    }
}

/// Copies a release's template into `book/`, after an `edit`.
fn add_template(sandbox: &Sandbox, name: &str, edit: impl Fn(String) -> String) {
    let text = edit(sandbox.read(&format!("templates/{name}")));
    sandbox.write(&format!("book/templates/{name}"), text);
}

#[test]
fn copies_of_the_templates_that_were_never_edited_change_nothing() {
    for format in ["format-1", "format-2"] {
        let sandbox = frozen(format);
        let build = |folder| sandbox.run(&format!("build book -q --format html,typst -o {folder}"));
        build("output").ok();
        for name in sandbox.files("templates").keys() {
            add_template(&sandbox, name, |text| text.replace('\n', "\r\n"));
        }
        // With a stamp, a copy needs no list, whether or not its file still exists.
        let hash = &sha256("Hier\n")[..16];
        for name in ["game.html", "proofs/hier.html"] {
            let copy = format!("Hier\n{{# defis-copy {name} {hash} #}}\n");
            sandbox.write(&format!("book/templates/{name}"), copy);
        }
        assert_eq!(build("other").stderr, "");
        assert_same(&sandbox.files("output"), &sandbox.files("other"));
    }
}

#[test]
fn released_pages_words_and_styles_keep_the_effect_of_an_edit() {
    let sandbox = frozen("format-2");
    let parts = "[[part]]\nposition = \"nim 3..9 4\"\n[[part]]\nposition = \"kayles 5\"";
    for (id, keys) in [("parties", parts), ("libre", "verified = false")] {
        let source = format!("+++\ntitle = \"T\"\n{keys}\n+++\nÉnoncé.\n## Solution\nOui.\n");
        sandbox.write(&format!("book/{id}.md"), source);
    }
    let main = "{% block main %}";
    let edits = [
        ("base.html", "<main>", "site/defis/a.html"),
        ("index.html", main, "site/index.html"),
        ("statement.html", main, "site/defis/a.html"),
        ("solution.html", main, "site/corriges/a.html"),
        ("lesson.html", main, "site/lecons/positions.html"),
        ("game.html", main, "site/jeux/kayles.html"),
        ("exercise.html", main, "site/defis/parties.html"),
        ("problem-solution.html", main, "site/corriges/libre.html"),
        ("class.html", main, "classe/index.html"),
        ("words.toml", "Jeu de Nim", "site/jeux/nim.html"),
        ("games/nim.html", "Un coup", "site/jeux/nim.html"),
        ("style.css", "/* ", "site/style.css"),
        ("print/style.typ", "// ", "site/livre.typ"),
    ];
    for (rank, (name, after, _)) in edits.iter().enumerate() {
        add_template(&sandbox, name, |text| {
            text.replacen(after, &format!("{after}Retouche{rank}x"), 1)
        });
    }
    for flags in ["-o site --format html,typst", "-o classe --copies 2"] {
        let run = sandbox.run(&format!("build book {flags}"));
        run.never_warns("templates/").ok();
    }
    sandbox.ok("verify site classe");
    for (rank, (.., page)) in edits.iter().enumerate() {
        assert_holds(&sandbox.read(page), &[&format!("Retouche{rank}x")]);
    }
}

#[test]
fn an_edited_copy_of_a_file_that_is_gone_is_named_and_set_aside() {
    let sandbox = frozen("format-1");
    sandbox.build("book");
    let gone = ["passages/component.html", "components/values.html"];
    for name in gone {
        add_template(&sandbox, name, |text| {
            text.replace("-%}", "-%}Retouche") + "Fin"
        });
    }
    let run = sandbox.run("build book -o other");
    for name in gone {
        let warning = format!("`templates/{name}` is no longer a built-in file");
        assert_holds(&run.stderr, &[&warning]);
    }
    assert_same(&sandbox.files("output"), &sandbox.files("other"));
}

#[test]
fn an_edited_inner_template_of_another_release_is_named() {
    let sandbox = frozen("format-2");
    let advice = "run `defis init --template passages/question.html`";
    let stamp = "{# defis-copy passages/question.html 0123456789abcdef #}";
    let path = "book/templates/passages/question.html";
    sandbox.write(path, format!("<p>Retouche</p>\n{stamp}"));
    sandbox.warns("build book", &[advice]);
    let page = sandbox.output("defis/a.html");
    assert!(page.contains("Retouche") && !page.contains("defis-copy"));

    sandbox.write(path, format!("{{% if gone %}}Oui{{% endif %}}\n{stamp}"));
    sandbox.refuses("build book", &["question.html:1", "`gone`", advice]);

    sandbox.remove(path);
    add_template(&sandbox, "proofs/grundy.html", |text| text + "Retouche");
    sandbox.warns("build book", &["`templates/proofs/grundy.html`"]);
}

#[test]
fn a_class_set_with_no_record_of_its_deal_stays_dealt() {
    let sandbox = frozen("format-2/class");
    let positions = |dir: &str, copy: &str| {
        let all = sandbox.column_in(dir, "position").into_iter();
        let copies = sandbox.column_in(dir, "copy");
        let dealt = copies.iter().zip(all);
        let of_the_copy = dealt.filter(|(folder, _)| **folder == format!("copies/{copy}"));
        Vec::from_iter(of_the_copy.map(|(_, position)| position))
    };
    let folders = [
        ("lea-roy", "lea-roy"),
        ("lea-roy-2", "lea-roy-2"),
        ("oscar-brunoy", "brunoy-oscar"),
        ("soren-strom", "soren-strom"),
        ("ilan-dore", "ilan-dorey"),
    ];
    let roster = "Nina Aubin\nIlan DOREY\nLéa ROY\nBRUNOY Oscar\nLéa ROY\nSøren STRØM\n";
    sandbox.write("jeudi.txt", roster);
    for (dir, flag) in [("solutions", ""), ("no-solutions", "--no-solutions")] {
        let before = folders.map(|(copy, _)| positions(dir, copy));
        assert!(before.iter().all(|copy| copy.len() == 8));
        let build = format!("build book -o {dir} --roster jeudi.txt --format typst {flag}");
        let run = sandbox.run(&build).never_warns("were edited");
        run.warns(&["new copy: `Nina Aubin`.", "Left the class: `"]);
        let after = folders.map(|(_, copy)| positions(dir, copy));
        assert_eq!(after, before, "{dir}");
    }
}

#[test]
fn a_class_set_with_no_record_notices_an_edit_and_outlives_a_wrong_seed() {
    let sandbox = frozen("format-2/class");
    let positions = || sandbox.column_in("no-solutions", "position");
    let (before, build) = (positions(), "build book --roster classe.csv --format typst");
    for seed in ["autre", "lundi"] {
        sandbox.ok(&format!(
            "{build} --no-solutions -o no-solutions --seed {seed}"
        ));
        assert_eq!(positions(), before);
    }
    let source = sandbox.read("book/h.md");
    let edited = source.replace("position", "misere = true\nposition");
    sandbox.write("book/h.md", edited);
    sandbox.warns(
        &format!("{build} -o solutions"),
        &["print every copy again"],
    );
}
