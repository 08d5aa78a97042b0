//! Boards and graphs: what search reaches, what a strategy decides, and what is refused.

use crate::support::{Sandbox, assert_holds, defis};

fn book(keys: &[(&str, &str)]) -> Sandbox {
    let sandbox = Sandbox::with_settings("title = 'Essai'");
    let joined = |(position, more): &(&str, &str)| format!("position = '{position}'\n{more}");
    sandbox.puzzles(keys.iter().map(joined));
    sandbox
}

#[test]
fn a_book_holds_small_boards_with_every_move_checked() {
    let sandbox = book(&[
        ("cram 4x5", ""),
        ("place:queen 7x7", ""),
        ("cram 4x4", "misere = true"),
    ]);
    sandbox.build_and_verify("");
    for (rank, moves) in [31, 49, 24].into_iter().enumerate() {
        let certificate = sandbox.json(&format!("output/certificats/p{rank}.json"));
        assert_eq!(certificate["moves"].as_array().unwrap().len(), moves);
    }
}

#[test]
fn a_large_board_is_published_with_its_strategy_and_its_picture() {
    let (axis, centre, domino) = ("stroke-dasharray", "class=\"centre\"", "#a9cbe4");
    let cases = [
        ("cram 10x10", "P", centre),
        ("cram 9x10", "N", centre),
        ("place:king 9x9", "N", centre),
        ("place:knight 8x8", "P", centre),
        ("place:bishop 8x8", "P", axis),
        ("place:rook 8x8", "P", "8\u{a0}coups"),
        ("walk:step 9x9", "P", domino),
        ("walk:rook 8x8", "N", domino),
        ("daisy 2026", "P", "deux arcs identiques"),
        ("juniper 100", "N", "partenaire"),
    ];
    let sandbox = book(&cases.map(|(position, ..)| (position, "question = 'winner'")));
    sandbox.build_and_verify("");
    for (rank, (position, outcome, shown)) in cases.into_iter().enumerate() {
        let certificate = sandbox.json(&format!("output/certificats/p{rank}.json"));
        assert_eq!(certificate["outcome"], outcome, "{position}");
        sandbox.output_holds(&format!("corriges/p{rank}.html"), &[shown]);
    }
}

#[test]
fn a_strategy_that_leaves_moves_undecided_cannot_list_them() {
    assert_eq!(defis("solve cram 9x10 --json").json()["complete"], false);
    book(&[("cram 9x10", "")]).refuses("build", &["p0.md", "winner"]);
    defis("generate cram 9x10 --winning-moves 1").fails(2, &["counting the winning moves"]);
}

#[test]
fn what_nothing_reaches_is_refused_by_name() {
    for position in [
        "cram 9x9",
        "place:queen 12x12",
        "cram 10x10 + place:queen 12x12",
    ] {
        defis(&format!("solve {position}")).fails(2, &["neither search nor strategy", position]);
    }
    defis("solve cram 10x10 --misere").fails(2, &["limit"]);
    defis("solve walk:step 9x9 --misere").fails(2, &["limit"]);
}

#[test]
fn a_draw_skips_a_walk_whose_first_square_is_blocked() {
    let drawn = defis("generate walk:step **/oo --count 2").ok();
    assert_holds(&drawn, &["walk:step oo/oo", "walk:step ox/oo"]);
    defis("generate walk:step **/oo --count 3").fails(2, &["2"]);
}
