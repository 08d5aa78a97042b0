//! Faults in a book's sources: each names its file, its line and its cause.

use crate::support::{Sandbox, assert_same, defis};

#[test]
fn a_fault_in_a_puzzle_leaves_the_output_as_it_was() {
    let sandbox = Sandbox::with_book();
    sandbox.run("build").ok();
    let before = sandbox.files("output");
    sandbox.puzzle("a", "position = \"nim 1 2\"", "");
    for (keys, words) in [
        (
            "position = \"nim 2 + kayls 3\"",
            &["bad.md:3:21", "^^^^^\n", "did you mean `kayles`?"][..],
        ),
        (
            "positon = \"nim 3\"",
            &[
                "bad.md:3",
                "unknown key `positon`",
                "did you mean `position`?",
            ],
        ),
        ("", &["bad.md", "`position` is missing"]),
        ("position = “nim 3”", &["bad.md:3", "curly quotes"]),
        ("position\u{a0}= \"nim 3\"", &["bad.md:3", "no-break space"]),
        ("position = nim 3", &["bad.md:3", "straight quotes"]),
        (
            "position = \"nim 3\"\nniveau = \"facile\"",
            &["bad.md:4", "did you mean `level`?"],
        ),
        (
            "position = \"nim 3\"\nlevel = \"facil\"",
            &["bad.md:4", "did you mean `facile`?"],
        ),
        (
            "position = \"nim 3\"\nmisere = \"oui\"",
            &["bad.md:4", "`true` or `false`"],
        ),
        (
            "position = \"nim 3\"\nmisère = true",
            &["bad.md:4", "unknown key `misère`", "did you mean `misere`?"],
        ),
        (
            "position = \"nim 3\"\nDifficulté = 2",
            &["did you mean `level`?"],
        ),
        (
            "position = \"nim 3\"\n[require]\nmisère = true",
            &["move `misere` above"],
        ),
        (
            "position = \"nim 3\"\n[require]\nwinning moves = 1",
            &["did you mean `winning_moves`?"],
        ),
        (
            "position = \"nim 3\"\n[require]\nlevel = \"facile\"",
            &["cannot be required", "only sets the label"],
        ),
        ("position = \"nim 3\"\ncount = 0", &["bad.md:4", "`count`"]),
        (
            "position = \"nim 3\"\noutcome = \"N\"",
            &["bad.md:4", "below a `[require]` line"],
        ),
        (
            "position = \"nim 3\"\n[require]\ncount = 2",
            &["bad.md:5", "above the `[require]` line"],
        ),
        (
            "position = \"nim 3\"\nquestion = \"missing\"",
            &["bad.md:3", "ends in a range"],
        ),
        (
            "position = \"nim 1..5 1..5\"\n[require]\nwinning_moves = 2",
            &["bad.md:5", "`winning_moves`", "25"],
        ),
        ("position = \"nim 100000\"", &["bad.md", "winner"]),
    ] {
        sandbox.puzzle("bad", keys, "");
        sandbox.run("build").fails(2, words);
        assert_same(&before, &sandbox.files("output"));
    }
}

#[test]
fn every_faulty_file_is_reported_in_one_run() {
    let sandbox = Sandbox::with_book();
    sandbox.write(
        "puzzles/book.toml",
        "title = \"Essai\"\ngenerator = 2\nurl = \"example.org\"",
    );
    sandbox.write("puzzles/c.md", "---\ntitle: Un\n---\n");
    sandbox.write("puzzles/d.md", "+++\ntitle = \"Un\"\n");
    sandbox.write("puzzles/e.md", "{\\rtf1\\ansi +++}");
    sandbox.write("puzzles/f.md.txt", "+++");
    sandbox.puzzle(
        "g",
        "position = \"nim 1\"",
        "\nSoit $\\alfa$ et ![x](absent.png).",
    );
    let words = [
        "book.toml:2",
        "no generator 2",
        "book.toml:3",
        "c.md:1",
        "in place of `---`",
        "d.md:1",
        "never closed",
        "e.md",
        "Make Plain Text",
        "f.md.txt",
        "g.md:6",
        "`\\alfa`",
        "absent.png",
    ];
    sandbox.run("build").fails(2, &words);
    assert!(!sandbox.path("output").exists());
}

#[test]
fn two_ids_cannot_share_a_file_name() {
    for (id, other) in [("À", "a.md"), ("B 2", "b.md")] {
        let sandbox = Sandbox::with_book();
        sandbox.puzzle(id, "position = \"nim 1\"", "");
        sandbox
            .run("build")
            .fails(2, &[id, other, "share the file name"]);
    }
}

#[test]
fn a_template_error_names_the_template_the_line_and_the_puzzle() {
    let sandbox = Sandbox::with_book();
    sandbox.write(
        "puzzles/templates/statement.html",
        "<p>\n{{ no_such_variable }}\n",
    );
    sandbox.run("build").fails(
        2,
        &["statement.html:2", "no_such_variable", "a: defis/a.html"],
    );
}

#[test]
fn a_folder_that_is_not_a_book_says_what_it_lacks() {
    defis("build nowhere").fails(2, &["nowhere", "defis init"]);
    defis("build .").fails(2, &["book.toml", "is missing"]);
    let sandbox = Sandbox::new();
    sandbox.write("puzzles/book.toml", "title = \"Vide\"");
    sandbox.run("build").fails(2, &["holds no puzzle"]);
}
