//! `defis init`, and a book's own templates.

use crate::support::{Sandbox, assert_holds, assert_same};

#[test]
fn the_new_book_builds_as_it_is_and_with_every_setting_turned_on() {
    let sandbox = Sandbox::new();
    sandbox.run_args(&["init", "mes défis/un"]).ok();
    sandbox.run_args(&["build", "mes défis/un"]).ok();
    assert_holds(&sandbox.run("verify output").ok(), &["4 certificates"]);

    let settings = sandbox.read("mes défis/un/book.toml");
    let enable = |line: &str| {
        line.trim_start_matches(|c| c == '#' && line.contains(" = "))
            .to_string()
            + "\n"
    };
    sandbox.write(
        "mes défis/un/book.toml",
        settings.lines().map(enable).collect::<String>(),
    );
    sandbox.run_args(&["build", "mes défis/un"]).ok();
    assert_holds(&sandbox.read("output/index.html"), &["Camille Martin"]);
}

#[test]
fn it_never_overwrites() {
    let sandbox = Sandbox::new();
    sandbox.write("puzzles/preface.md", "mine");
    let before = sandbox.files("");
    sandbox
        .run("init puzzles")
        .fails(2, &["preface.md", "never overwrites"]);
    assert_same(&before, &sandbox.files(""));
}

#[test]
fn copied_templates_change_nothing_until_they_are_edited() {
    let sandbox = Sandbox::with_book();
    sandbox.run("build").ok();
    sandbox.run("init puzzles --templates").ok();
    sandbox.run("build --check").ok();

    let style = sandbox.read("puzzles/templates/style.css") + "h1 { color: teal }\n";
    sandbox.write("puzzles/templates/style.css", &style);
    assert_holds(&sandbox.run("init puzzles --templates").ok(), &["0 files"]);
    sandbox.run("build").ok();
    let published = sandbox.read("output/style.css");
    assert!(style.contains("defis-copy") && !published.contains("defis-copy"));
    assert_holds(&published, &["color: teal"]);
}

#[test]
fn a_file_that_no_page_uses_may_hold_anything() {
    let sandbox = Sandbox::with_book();
    sandbox.write(
        "puzzles/templates/logo.svg",
        "<svg><style>a{#b}</style></svg>",
    );
    sandbox.write("puzzles/templates/archive.zip", "PK\u{3}\u{4}");
    sandbox.write(
        "puzzles/templates/index.html",
        "<img src=\"logo.svg\">{% include \"un.html\" %}",
    );
    sandbox.write("puzzles/templates/un.html", "{% include 'deux.txt' %}");
    sandbox.write("puzzles/templates/deux.txt", "Bonjour");
    sandbox.run("build").ok();
    assert_holds(&sandbox.read("output/index.html"), &["Bonjour"]);
    sandbox.write("puzzles/templates/un.html", "{% include 'logo.svg' %}");
    sandbox.run("build").fails(2, &["logo.svg:1"]);
}

#[test]
fn one_template_is_copied_by_its_name() {
    let sandbox = Sandbox::new();
    sandbox.run("init livre --template style.css").ok();
    sandbox
        .run("init livre --template templates/passages/question.html")
        .ok();
    let copied: Vec<_> = sandbox.files("livre/templates").into_keys().collect();
    assert_eq!(copied, ["passages/question.html", "style.css"]);
    sandbox
        .run("init livre --template style.css")
        .fails(2, &["never overwrites"]);
    sandbox
        .run("init livre --template mistake.html")
        .fails(2, &["did you mean `passages/mistake.html`?"]);
    sandbox
        .run("init livre --template ../book.toml")
        .fails(2, &["the templates are base.html"]);
}
