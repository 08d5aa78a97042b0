//! Chapters, the order of a book, and the built-in books as a start.

use crate::support::{Sandbox, assert_holds, assert_in_order, assert_same};

fn puzzle(title: &str, position: &str) -> String {
    format!("+++\ntitle = '{title}'\nposition = '{position}'\n+++\n")
}

#[test]
fn chapters_order_every_edition_and_change_no_draw() {
    let (flat, sorted) = (Sandbox::new(), Sandbox::new());
    for (folder, id, title, position) in [
        ("2-un", "c", "Premier", "kayles 5..9 11..15"),
        ("2-un", "d", "Deuxième", "nim 1..9"),
        ("10-deux", "a", "Troisième", "nim 1..9"),
    ] {
        flat.write(&format!("puzzles/{id}.md"), puzzle(title, position));
        sorted.write(
            &format!("puzzles/{folder}/{id}.md"),
            puzzle(title, position),
        );
    }
    sorted.write(
        "puzzles/2-un/chapter.toml",
        "title = 'Alpha'\nintroduction = 'Pour *entrer*.'",
    );
    sorted.write("puzzles/10-deux/chapter.toml", "title = 'Oméga'");
    for sandbox in [&flat, &sorted] {
        sandbox.write("puzzles/book.toml", "title = 'Essai'");
        sandbox.run("build --format html,typst,epub").ok();
    }
    assert_same(
        &flat.files("output/certificats"),
        &sorted.files("output/certificats"),
    );
    let order = [
        "Alpha",
        "entrer",
        "Premier",
        "Deuxième",
        "Oméga",
        "Troisième",
    ];
    for path in ["index.html", "livre.typ"] {
        assert_in_order(&sorted.read(&format!("output/{path}")), &order);
    }
    assert_in_order(
        &sorted.read("output/imprimer/enonces.html"),
        &["Premier", "Deuxième", "Troisième"],
    );
    sorted.run("verify output").ok();

    assert_in_order(
        &flat.read("output/livre.typ"),
        &["Troisième", "Deuxième", "Premier"],
    );
    flat.write("puzzles/book.toml", "title = 'Essai'\norder = 'files'");
    flat.run("build --format typst").ok();
    assert_in_order(
        &flat.read("output/livre.typ"),
        &["Troisième", "Premier", "Deuxième"],
    );
}

#[test]
fn a_faulty_chapter_is_named() {
    let sandbox = Sandbox::with_book();
    sandbox.write("puzzles/un/c.md", puzzle("C", "nim 3"));
    sandbox.write("puzzles/un/chapter.toml", "titel = 'Un'");
    sandbox
        .run("build")
        .fails(2, &["chapter.toml:1", "`title`"]);
    sandbox.write("puzzles/un/chapter.toml", "title = 'Un'");
    sandbox.write("puzzles/un/a.md", puzzle("A", "nim 4"));
    sandbox.run("build").fails(2, &["a.md"]);
}

#[test]
fn a_book_can_start_from_a_built_in_one() {
    let sandbox = Sandbox::new();
    sandbox.run("build --output interne").ok();
    sandbox.run("init copie --from 40-defis").ok();
    sandbox.run("build copie").ok();
    assert_same(&sandbox.files("interne"), &sandbox.files("output"));

    sandbox.run("init club --from club").ok();
    let run = sandbox.run("build club --output site");
    assert!(!run.stderr.contains("warning"), "{}", run.stderr);
    assert_holds(&sandbox.run("verify site").ok(), &["36 certificates"]);
    for (path, page) in sandbox
        .files("site/defis")
        .into_iter()
        .chain(sandbox.files("output/defis"))
    {
        let page = String::from_utf8(page).unwrap();
        let page: String = page
            .split('<')
            .filter_map(|piece| Some(piece.split_once('>')?.1))
            .collect();
        assert!(
            ![" ?", " ;", " :", "« "]
                .iter()
                .any(|loose| page.contains(loose)),
            "{path}"
        );
    }
    sandbox
        .run("init club --from club")
        .fails(2, &["never overwrites"]);
}

#[test]
fn a_list_gives_the_order_and_moves_no_draw() {
    let sandbox = Sandbox::with_book();
    sandbox.puzzle("c", "position = \"nim 1..90 1..90\"", "");
    let drawn = || {
        sandbox.run("build").ok();
        std::collections::BTreeMap::from_iter(
            sandbox
                .column("id")
                .into_iter()
                .zip(sandbox.column("position")),
        )
    };
    let before = drawn();
    sandbox.write(
        "puzzles/book.toml",
        "title = \"Essai\"\nseed = 7\norder = [\"c\", \"b\"]\n",
    );
    assert_eq!(drawn(), before);
    let pages = [
        "defis/c.html",
        "defis/b-1.html",
        "defis/b-3.html",
        "defis/a.html",
    ];
    crate::support::assert_in_order(&sandbox.read("output/index.html"), &pages);

    sandbox.puzzle("c", "position = \"nim 1..90 1..90\"\nredraw = 1", "");
    let changed: Vec<_> = drawn()
        .into_iter()
        .filter(|(id, position)| before[id] != *position)
        .map(|(id, _)| id)
        .collect();
    assert_eq!(changed, ["c"]);
}
