//! `picture` and `tokens`: they change every word, and never the mathematics.

use crate::support::{Sandbox, assert_holds, one_line, rows, text_of};

/// A pattern, its picture, and words of its statement.
const PICTURED: [(&str, &str, &str); 22] = [
    ("subtraction:1,2 20", "track", "avancer le pion"),
    ("subtraction:1,3,4 2071", "track", "case 2\u{202f}071"),
    ("subtraction:2,5 1", "track", "avancer le pion"),
    ("subtraction:squares 130", "track", "avancer le pion"),
    ("subtraction:1,2 4 7", "track", "reculer un pion"),
    ("nim 3 5 6", "track", "reculer un pion"),
    ("wythoff 4,7", "board", "une reine"),
    ("wythoff 0,0", "board", "une reine"),
    ("wythoff 40,70", "board", "une reine"),
    ("nim 1 6", "board", "une tour"),
    ("nim 5 5", "board", "une tour"),
    ("pairs:1 5,2 3,3", "board", "un roi"),
    ("nim 3 5", "bar", "empoisonné"),
    ("pairs 3,5", "bar", "empoisonné"),
    ("nim 3 4 5", "number", "le nombre 3"),
    ("subtraction:1,2,3 21", "number", "soustraire"),
    ("fibonacci 20", "number", "soustraire"),
    ("grundy 11", "number", "deux entiers"),
    ("wythoff 9,17", "number", "paire de nombres"),
    ("octal:0.07 7 9", "dominoes", "poser un domino"),
    ("dates 1,1", "calendar", "1er janvier"),
    ("tablette 3,4", "bar", "un morceau de"),
];

fn book_of(pictured: bool) -> Sandbox {
    let sandbox = Sandbox::with_rule_files();
    for (rank, (position, picture, _)) in PICTURED.iter().enumerate() {
        let picture = if pictured { picture } else { "heaps" };
        for (misere, question) in [(false, "moves"), (true, "winner")] {
            let keys = format!(
                "position = '{position}'\npicture = '{picture}'\nmisere = {misere}\nquestion = '{question}'"
            );
            sandbox.puzzle(&format!("p{rank}-{question}"), &keys);
        }
    }
    sandbox
}

#[test]
fn a_picture_changes_the_words_and_no_certificate() {
    let (pictured, plain) = (book_of(true), book_of(false));
    pictured.build_and_verify("-q --format html,typst,epub");
    plain.build("-q");
    assert_eq!(
        pictured.files("output/certificats"),
        plain.files("output/certificats")
    );
    for (rank, (position, _, words)) in PICTURED.iter().enumerate() {
        for question in ["moves", "winner"] {
            let text = pictured.ok(&format!("show p{rank}-{question}"));
            let text = text.replace('\n', " ");
            assert_holds(&text, &[words]);
            // A value or a pawn is still compared to a heap.
            let text = text
                .replace("tas de Nim", "")
                .replace("comme dans un tas", "");
            let text = text_of(&text).replace("comme un tas de 5 jetons", "");
            let mut all = text.split(|c: char| !c.is_alphabetic());
            assert!(
                !all.any(|word| ["tas", "jeton", "jetons"].contains(&word)),
                "{position}: {text}"
            );
        }
    }
}

#[test]
fn the_losing_squares_are_the_published_ones() {
    let sandbox = Sandbox::with_rule_files();
    for (id, keys, words) in [
        // Brousseau's race to 20.
        (
            "race",
            "position = 'subtraction:1,2 20'\npicture = 'track'",
            "2, 5, 8, 11, 14, 17 et 20",
        ),
        // Wythoff, 1907.
        (
            "queen",
            "position = 'wythoff 7,6'\npicture = 'board'",
            "(0, 0), (1, 2), (2, 1), (3, 5), (4, 7), (5, 3) et (7, 4)",
        ),
        ("dates", "position = 'dates 1,1'", "Passer au 20 janvier"),
    ] {
        sandbox.puzzle(id, keys);
        let text = sandbox.ok(&format!("show {id}"));
        assert_holds(&one_line(&text), &[words]);
    }
    sandbox.build("-q");
    // The dates that lose are the 20th of January, the 21st of February, and so on.
    for (id, count) in [("race", 7), ("queen", 7), ("dates", 12)] {
        let marked = |kind| sandbox.page(id, kind).matches("#a9cbe4").count();
        assert_eq!(["solution", "statement"].map(marked), [count, 0], "{id}");
    }
}

#[test]
fn a_class_key_follows_the_picture() {
    let sandbox = Sandbox::with_puzzle("position = 'subtraction:1,2 20'\npicture = 'track'", "");
    sandbox.build("-q --copies 2");
    sandbox.output_holds("reponses.csv", &["jusqu’à la case 2"]);
}

#[test]
fn any_noun_agrees_elides_and_stays_text() {
    let sandbox = Sandbox::with_book();
    for [one, feminine, many, last] in rows(&[
        "huître  | true  | autant d’huîtres       | la dernière huître",
        "haricot | false | autant de haricots     | le dernier haricot",
        "<b>#x   | false | autant de &lt;b&gt;#xs | le dernier &lt;b&gt;#x",
    ]) {
        let tokens = format!("{{ one = '{one}', many = '{one}s', feminine = {feminine} }}");
        sandbox.puzzle("c", &format!("position = 'nim 2 3'\ntokens = {tokens}"));
        sandbox.build("-q --format html,epub");
        assert_holds(&sandbox.page("c", "statement"), &[many, last]);
        for kind in ["statement", "solution"] {
            assert!(!sandbox.page("c", kind).contains("<b>#"));
        }
    }
}

#[test]
fn a_picture_or_a_noun_that_cannot_be_is_refused() {
    let sandbox = Sandbox::with_book();
    for [keys, cause] in rows(&[
        "position = 'nim 1 2 3'\npicture = 'board'      | just two `nim` heaps",
        "position = 'nim 0..3 2'\npicture = 'bar'       | just two `nim` heaps",
        "position = 'kayles 5'\npicture = 'track'       | `kayles`",
        "position = 'wythoff 3,4'\npicture = 'calendar' | the day and the month",
        "position = 'nim 2'\npicture = 'trak'           | track",
        "position = 'nim 2'\ntokens = { one = 'noix' }  | `one` and `many`",
        "position = 'nim 2'\ntokens = 'noix'            | for any other noun",
    ]) {
        sandbox.puzzle("c", keys);
        sandbox.refuses("build -q", &["c.md", cause]);
    }
}
