//! Every text of an author that is shown with a statement is kept free of answers and comments.

use crate::support::{Sandbox, assert_holds, assert_in_order, text_of};

fn everything(sandbox: &Sandbox, folder: &str) -> String {
    String::from_utf8(sandbox.files(folder).into_values().flatten().collect()).unwrap()
}

const ANSWERED: [&str; 5] = [
    "Visible ?\nRéponse : Chuchotement.",
    "Visible ? (réponse : Chuchotement)",
    "Visible ? Réponse : Chuchotement.",
    "Visible ?\n\n## Corrigé\n\nChuchotement.",
    "Visible ?\n\n**Solution**\n\nChuchotement.",
];

#[test]
fn an_answer_in_any_text_of_a_puzzle_is_in_its_corrige_alone() {
    for layout in ["book", "worksheet"] {
        let (sandbox, mut pages) = (Sandbox::new(), Vec::new());
        sandbox.write(
            "puzzles/book.toml",
            format!("title = 'T'\nlayout = '{layout}'"),
        );
        for (rank, text) in ANSWERED.iter().enumerate() {
            let parts = "[[part]]\nposition = 'nim 3'\n[[part]]\nposition = 'nim 4'";
            for (name, keys, story, corrige) in [
                ("story", "position = 'nim 3'".into(), *text, ""),
                (
                    "ask",
                    format!("position = 'nim 3'\nask = '''{text}'''"),
                    "",
                    "",
                ),
                (
                    "statement",
                    format!("position = 'nim 3'\nstatement = '''{text}'''"),
                    "",
                    "",
                ),
                (
                    "part",
                    format!("[[part]]\nask = '''{text}'''{}", &parts[8..]),
                    "",
                    "-a",
                ),
                (
                    "shared",
                    format!("statement = '''{text}'''\n{parts}"),
                    "",
                    "-b",
                ),
                (
                    "problem",
                    format!("verified = false\nask = '''{text}'''"),
                    "",
                    "",
                ),
            ] {
                sandbox.puzzle(&format!("{name}{rank}"), &keys, story);
                pages.push((format!("{name}{rank}"), corrige));
            }
        }
        sandbox.run("build").ok();
        for (id, part) in pages {
            assert_holds(
                &sandbox.read(&format!("output/defis/{id}.html")),
                &["Visible"],
            );
            assert_holds(
                &sandbox.read(&format!("output/corriges/{id}{part}.html")),
                &["Chuchotement"],
            );
        }
        sandbox
            .run("build -o bare --no-solutions --format html,typst")
            .ok();
        for folder in ["output/defis", "bare"] {
            assert!(
                !everything(&sandbox, folder).contains("Chuchotement"),
                "{folder}"
            );
        }
    }
}

#[test]
fn an_answer_is_refused_in_a_text_that_has_no_corrige() {
    for text in ANSWERED {
        for (path, contents) in [
            ("preface.md", text.to_string()),
            ("book.toml", format!("title = 'T'\npreface = '''{text}'''")),
            (
                "un/chapter.toml",
                format!("title = 'T'\nintroduction = '''{text}'''"),
            ),
        ] {
            let sandbox = Sandbox::with_book();
            sandbox.write(&format!("puzzles/{path}"), contents);
            sandbox
                .run("build")
                .fails(2, &[path, "looks like an answer"]);
        }
    }
    let sandbox = Sandbox::with_book();
    sandbox.write(
        "puzzles/a.md",
        "+++\ntitle = 'Les tas (réponse : 3)'\nposition = 'nim 3'\n+++",
    );
    sandbox
        .run("build")
        .fails(2, &["a.md:2", "looks like an answer"]);
}

#[test]
fn a_preface_may_speak_of_the_corriges_and_hold_a_lesson() {
    let sandbox = Sandbox::with_book();
    let preface = "## Les corrigés\n\nÀ la fin.\n\n## Comment rédiger une solution\n\n**Preuve.** Ainsi.\n\n## Indices\n\nTrois.";
    sandbox.write("puzzles/preface.md", preface);
    assert_eq!(sandbox.run("build -q").stderr, "");
    assert_in_order(
        &sandbox.read("output/index.html"),
        &["À la fin.", "Ainsi.", "Trois."],
    );
}

#[test]
fn a_comment_is_never_published() {
    let (sandbox, note) = (Sandbox::new(), "<!-- Chuchotement\n\n## Solution -->");
    let keys = |names: &str| {
        String::from_iter(
            names
                .split(' ')
                .map(|key| format!("{key} = '''Un {note} mot'''\n")),
        )
    };
    sandbox.write(
        "puzzles/book.toml",
        keys("title subtitle author licence preface"),
    );
    sandbox.write("puzzles/un/chapter.toml", keys("title introduction"));
    let sections = [
        "Un",
        "## Indice",
        "## Fausse piste",
        "## Solution",
        "## Remarque",
    ]
    .map(|start| format!("{start}\n{note}\nSuite\n"));
    sandbox.write(
        "puzzles/un/a.md",
        format!(
            "+++\n{}[[part]]\nposition = 'nim 3'\n{}+++\n{}",
            keys("title statement"),
            keys("ask solution"),
            sections.concat()
        ),
    );
    sandbox.run("build --format html,typst,moodle").ok();
    assert!(!everything(&sandbox, "output").contains("Chuchotement"));
    assert_holds(
        &sandbox.read("output/defis/a.html"),
        &["<h1>Un mot</h1>", "Un Suite"],
    );

    sandbox.puzzle("b", "position = 'nim 3'", "Un.\n\n<!-- Chuchotement");
    sandbox.run("build").fails(2, &["b.md:7", "never closed"]);
}

#[test]
fn a_question_after_a_solution_goes_to_its_part() {
    let parts = "[[part]]\nposition = 'nim 5 3'\n[[part]]\nposition = 'nim 2 7'";
    for text in [
        "Début.\n## a)\nUne {n1} ?\n### Solution\nChut un.\n## b)\nAutre {n2} ?\n### Solution\nChut deux.",
        "Début.\n## Question 1\nUne {n1} ?\n## Corrigé\nChut un.\n## Question 2\nAutre {n2} ?\n## Corrigé\nChut deux.",
        "Début.\n\na) Une {n1} ?\nRéponse : Chut un.\nb) Autre {n2} ?\nRéponse : Chut deux.",
        "Début.\n\n**1.** Une {n1} ? Réponse : Chut un.\n\n**2.** Autre {n2} ? Réponse : Chut deux.",
    ] {
        let sandbox = Sandbox::with_rule_files();
        sandbox.puzzle("e", parts, text);
        sandbox.run("build").ok();
        let page = |path: &str| text_of(&sandbox.read(&format!("output/{path}.html")));
        assert_in_order(
            &page("defis/e"),
            &["Début.", "Question a", "Une 5 ?", "Question b", "Autre 7 ?"],
        );
        assert!(!everything(&sandbox, "output/defis").contains("Chut"));
        let (one, other) = (page("corriges/e-a"), page("corriges/e-b"));
        assert!(
            one.contains("Chut un") && !one.contains("Chut deux"),
            "{text}"
        );
        assert!(
            other.contains("Chut deux") && !other.contains("Chut un"),
            "{text}"
        );
    }
    let sandbox = Sandbox::with_rule_files();
    sandbox.puzzle(
        "e",
        parts,
        "Trouve.\n## Solution\nUn.\n\nCherche.\n## Solution\nDeux.",
    );
    sandbox
        .run("build")
        .fails(2, &["e.md:12", "may be a new question"]);
}
