//! What a corrigé says around its answer: lists, counts, rows, zones and names.

use std::collections::BTreeSet;

use crate::support::{
    EXAMPLES, Sandbox, assert_holds, assert_lacks, between, cases, pieces, text_of,
};

const MULTIPLY: &str =
    "numbers = ['n']\n[[move]]\nfor = ['k in 2..9']\nif = 'n < 1000'\nto = 'n * k'";
const BAR: &str = "numbers = ['a', 'b']
[[move]]
for = ['k in 1..a - 1']
to = ['k, b', 'a - k, b']
[[move]]
for = ['k in 1..b - 1']
to = ['a, k', 'a, b - k']";

/// A book whose one puzzle, `a`, has these keys.
fn book(keys: &str, story: &str) -> Sandbox {
    let sandbox = Sandbox::with_settings("title = 'Essai'\nseed = 7\n");
    sandbox.puzzle_with("a", keys, story);
    sandbox
}

fn add_game(sandbox: &Sandbox, name: &str, moves: &str) {
    let file = format!("title = 'Mon jeu'\nrules = 'Une règle.'\n{moves}");
    sandbox.write(&format!("puzzles/games/{name}.toml"), file);
}

/// The statement and the corrigé, with plain spaces.
fn shown(sandbox: &Sandbox) -> String {
    text_of(&sandbox.ok("show a"))
}

fn corrige(keys: &str) -> String {
    shown(&book(keys, ""))
}

/// The same, in a book that has the rule file `g`.
fn corrige_in(moves: &str, keys: &str) -> String {
    let sandbox = book(keys, "");
    add_game(&sandbox, "g", moves);
    shown(&sandbox)
}

#[test]
fn the_name_of_a_rule_file_changes_nothing_else() {
    const NEUTRAL: &str = "zzz";
    let pages = |name: &str| {
        let keys = format!("position = '{name} 1..12'\nquestion = 'general'");
        let sandbox = book(&keys, "");
        sandbox.puzzle("b", &format!("position = '{name} 3 5'\nmisere = true"));
        sandbox.puzzle("c", &format!("position = '{name} 4 9'"));
        let moves = "numbers = ['n']\n[[move]]\nfor = ['k in 1..n']\nto = 'n - k'";
        add_game(&sandbox, name, moves);
        sandbox.build("");
        sandbox.files("output")
    };
    // Hashes follow the name of the game, and so does the layout of a certificate.
    let words = |page: &str| -> Vec<String> {
        let words = page.split(|c: char| !c.is_alphanumeric());
        let is_a_hash = |word: &str| word.len() > 7 && word.chars().all(|c| c.is_ascii_hexdigit());
        let words = words.filter(|word| !word.is_empty() && !is_a_hash(word));
        words.map(String::from).collect()
    };
    let neutral = pages(NEUTRAL);
    // The name of each game, and of each of its variants, such as `squares`.
    let games = EXAMPLES
        .iter()
        .flat_map(|example| example.split(' ').next());
    let names = games.flat_map(|game| game.split(':'));
    let names = names.filter(|name| name.starts_with(char::is_alphabetic));
    for name in BTreeSet::from_iter(names) {
        let named = pages(name);
        assert_eq!(named.len(), neutral.len(), "{name}");
        for (path, page) in neutral.iter().filter(|(path, _)| path.ends_with(".html")) {
            let expected = String::from_utf8_lossy(page).replace(NEUTRAL, name);
            let found = String::from_utf8_lossy(&named[&path.replace(NEUTRAL, name)]);
            assert_eq!(words(&found), words(&expected), "{name}: {path}");
        }
    }
}

#[test]
fn a_proof_follows_the_moves_of_a_game_under_any_name() {
    let text = corrige("position = 'octal:0.77 1..12'\nquestion = 'general'");
    assert_holds(&text, &["du milieu"]);
}

#[test]
fn dots_stand_only_for_equal_gaps() {
    let general = |condition: &str| {
        let moves = format!("numbers = ['n']\n[[move]]\nif = 'n > 0 and ({condition})'\nto = '0'");
        corrige_in(&moves, "position = 'g 0..999'\nquestion = 'general'")
    };
    let text = general("n > 99 and n % 10 != n / 10 % 10");
    let twins: Vec<String> = (101..999)
        .filter(|n| n % 10 == n / 10 % 10)
        .map(|n| n.to_string())
        .collect();
    let cut = format!(
        "les nombres 0 à 100, {} et {} autres nombres jusqu’à 999.",
        twins[..19].join(", "),
        twins.len() + 1 - 19
    );
    assert_holds(&text, &[&cut]);
    assert_lacks(&text, &["…"]);
    // With no law, the whole list is there too.
    let primes = (2..997).filter(|n| (2..*n).all(|divisor| n % divisor > 0));
    let primes = Vec::from_iter(primes.skip(2).map(|n: u32| n.to_string())).join(", ");
    assert_holds(&general("not is_prime(n)"), &[&format!("{primes} et 997.")]);

    assert_holds(&general("n % 5 > 0"), &["0, 5, 10, 15, 20, 25, …, 995"]);
    assert_lacks(&general("n % 7 != 0 and n % 7 != 2"), &["…"]);
    assert_lacks(&general("n % 5 > 0 and n != 3"), &["…"]);
    let text = general("30 < n < 500");
    assert_holds(&text, &["les nombres de 0 à 30 et de 500 à 999"]);
}

#[test]
fn a_sieve_strikes_out_just_what_the_amounts_reach() {
    let text = corrige("position = 'subtraction:2,5,6,11,13 13'");
    assert_holds(
        &text,
        &["soit 2, 5, 6, 11 et 13 :", "Barre alors 3, 6, 7 et 12."],
    );
    assert_lacks(&text, &["…"]);
}

#[test]
fn a_law_that_changes_is_not_carried_on() {
    let moves =
        "numbers = ['n']\n[[move]]\nfor = ['k in 1..(n / 2 if n <= 40 else n)']\nto = 'n - k'";
    let text = corrige_in(moves, "position = 'g 40'");
    assert_holds(
        &text,
        &[
            "Avec 31, on est obligé",
            "Depuis 40, il faut donc laisser 31",
        ],
    );
    assert_lacks(&text, &["63", "ainsi de suite"]);
}

/// A bar of 6 by 8 has 5 + 7 grooves, and its cuts leave 3 + 4 sets of pieces.
#[test]
fn moves_that_a_rule_file_merges_are_not_counted() {
    let text = corrige_in(BAR, "position = 'g 6,8'");
    assert_holds(
        &text,
        &["Tous les coups possibles gagnent.", "un seul est cité"],
    );
    assert_lacks(&text, &["sept"]);
    let text = corrige_in(BAR, "position = 'g 6,8'\nquestion = 'winner'");
    assert_holds(
        &text,
        &["Choisis de commencer.", "qui joue le dernier coup"],
    );

    // In Kayles, a row of 4 has seven moves, which leave four different positions.
    let kayles =
        "numbers = ['n']\n[[move]]\nfor = ['t in 1..2', 'k in 0..n - t']\nto = ['k', 'n - t - k']";
    for position in ["g 4", "g 4 4", "g 4 6"] {
        let text = corrige_in(kayles, &format!("position = '{position}'"));
        assert_lacks(
            &text,
            &["Un seul des", "Sur les", "chacun des", "chacun de ses"],
        );
    }
    let text = corrige_in(kayles, "position = 'g 4'");
    assert_holds(&text, &["Voici la seule façon de gagner."]);
    let text = corrige_in(MULTIPLY, "position = 'g 1'");
    assert_holds(
        &text,
        &["Sur les huit coups possibles, trois sont gagnants."],
    );
}

/// From 112 on, times 9 reaches 1,000; from 56 to 111 every move lands there; and so on down.
#[test]
fn a_losing_zone_has_its_true_ends() {
    let text = corrige_in(MULTIPLY, "position = 'g 1'");
    assert_holds(
        &text,
        &[
            "de 112 à 999 gagne",
            "de 56 à 111 est obligé",
            "De 4 à 6, on est obligé de laisser un nombre de 8 à 54",
        ],
    );
}

#[test]
fn a_reply_is_sent_to_the_row_that_shows_it() {
    let mut alike = 0;
    for position in [
        "'g 18,6'",
        "'chomp 4x5'",
        "'kayles 1 11'\nmisere = true",
        "'cram 3x4'\nmisere = true",
    ] {
        let sandbox = book(&format!("position = {position}"), "");
        let doubling = "for = ['k in 1..min(n, most)']\nto = 'n - k, 2 * k'";
        add_game(
            &sandbox,
            "g",
            &format!("numbers = ['n', 'most']\n[[move]]\n{doubling}"),
        );
        sandbox.build("");
        let page = sandbox.output("corriges/a.html");
        let table = between(&page, "class=\"strategy\"", "</table>");
        let rows = pieces(table, "</th><td>", "</td>");
        let replies = table.split(" → ").skip(1);
        let mut same = 0;
        for (reached, rest) in replies.filter_map(|reply| reply.split_once("<small>")) {
            let mark = text_of(rest.split("</small>").next().unwrap());
            if let Some(number) = mark.strip_prefix("n° ") {
                let row = rows[number.parse::<usize>().unwrap() - 1];
                assert_eq!(text_of(row), text_of(reached));
                same += 1;
            }
            alike += usize::from(mark.starts_with("comme au n° "));
        }
        assert!(same > 0, "{position}");
    }
    assert!(alike > 0);
}

#[test]
fn every_losing_square_of_the_printed_board_is_given() {
    // Wythoff's pairs, OEIS A000201 and A001950.
    let text = corrige("position = 'wythoff 5,4'\npicture = 'board'");
    assert_holds(
        &text,
        &["(0, 0), (1, 2), (2, 1), (3, 5), (4, 7), (5, 3) et (7, 4)."],
    );
}

#[test]
fn in_print_each_table_of_a_mixed_sum_names_its_component() {
    let sandbox = book("position = 'kayles 6 + nim 6 + subtraction:1,2 4'", "");
    sandbox.build("--format typst");
    let source = sandbox.output("livre.typ");
    let captions = source.lines().filter(|line| line.contains("encadrées"));
    let captions: Vec<&str> = captions.collect();
    assert_eq!(captions.len(), 2);
    assert_holds(captions[0], &["rangée n°\u{a0}1"]);
    assert_holds(captions[1], &["tas n°\u{a0}3"]);
}

/// The values of Dawson's chess are OEIS A002187.
#[test]
fn each_term_of_a_new_sum_is_accounted_for() {
    let text = corrige(
        "position = 'dawson 6611911 + subtraction:1,3,4 5634 + nim 3'\nquestion = 'winner'",
    );
    assert_holds(
        &text,
        &["6 611 906, qui vaut autant que 62, et 2 (de valeurs 0 et 1)"],
    );
}

#[test]
fn no_strategy_is_set_out_for_a_game_that_is_over() {
    let text = corrige("position = 'daisy 3'");
    assert_holds(&text, &["ou plus rien"]);
    assert_lacks(&text, &["symétrique par rapport"]);
}

#[test]
fn an_authors_formula_is_not_read_out() {
    let text = corrige("position = 'chomp 3x{n}'\nn = '1..5'\nquestion = 'general'\nlosing = '0'");
    assert_holds(&text, &["L’auteur avait annoncé la réponse"]);
    assert_lacks(&text, &["quand 0"]);
}

#[test]
fn the_answer_to_which_moves_is_always_something_to_do() {
    for (position, said) in [
        ("'nim 3'", "il faut retirer 3 jetons."),
        ("'nim 3 3'", "il faut laisser commencer l’adversaire, car"),
        ("'nim 0'\nmisere = true", "il faut commencer, car"),
    ] {
        let keys = format!("position = {position}");
        let sandbox = book(&keys, "## Solution\n\nIci, il faut {answer}.");
        assert_holds(&shown(&sandbox), &[said]);
    }
}

#[test]
fn the_smallest_n_is_part_of_the_answer() {
    for (position, said) in [
        ("kayles {n}'\nn = '0..5", "ne perd que pour n = 0"),
        ("chomp 1x{n}'\nn = '1..5", "ne perd que pour n = 1"),
        ("chomp {n}x{n}'\nn = '0..5", "ne perd que pour n = 0 ou 1"),
        ("walk:step 2x{n}'\nn = '0..5", "ne perd que pour n = 0"),
        ("walk:step 3x{n}'\nn = '0..5", "quand n est nul ou impair"),
        ("cram 0x{n}'\nn = '0..5", "perd toujours"),
        ("daisy {n}'\nn = '0..5", "perd pour n = 0"),
    ] {
        let keys = format!("position = '{position}'\nquestion = 'general'");
        assert_holds(&corrige(&keys), &[said]);
    }
}

#[test]
fn every_game_takes_0_and_1_as_the_example_of_a_general_question() {
    let patterns = "nim {n}|subtraction:2,5 {n}|subtraction:squares {n}|pairs {n},0|kayles {n}\
        |dawson {n}|octal:0.07 {n}|grundy {n}|wythoff {n},{n}|fibonacci {n}|chomp {n}x{n}\
        |staircase 0,{n}|cram 2x{n}|place:rook {n}x2|place:king {n}x{n}|walk:step {n}x2\
        |walk:knight {n}x3|daisy {n}|juniper {n}|pawns {n}|g {n}";
    for misere in [false, true] {
        let sandbox = book("position = 'nim 1 2'", "");
        let moves = "numbers = ['n']\n[[move]]\nif = 'n > 0'\nto = 'n - 1'";
        add_game(&sandbox, "g", moves);
        // A series never repeats a position, so it draws both.
        let series = format!("n = '0..1'\nquestion = 'general'\ncount = 2\nmisere = {misere}");
        let keys = |pattern| format!("position = '{pattern}'\n{series}");
        sandbox.puzzles(patterns.split('|').map(keys));
        sandbox.build_and_verify("");
    }
}

#[test]
fn a_general_question_gives_all_its_rules_whatever_is_drawn() {
    for (position, rules) in cases(&[
        "kayles 3 + nim {n}                      | deux billes voisines | autant de jetons",
        "nim {n} + kayles 3                      | deux billes voisines | autant de jetons",
        "subtraction:1,2 4 + subtraction:1,3 {n} | 1 ou 2 jetons | 1 ou 3 jetons",
    ]) {
        let keys = format!("position = '{position}'\nn = '0..2'\nquestion = 'general'");
        let sandbox = book(&keys, "");
        let mut examples = BTreeSet::new();
        for seed in 0..12 {
            let text = text_of(&sandbox.ok(&format!("show a --seed {seed}")));
            assert_holds(&text, &rules);
            let n = &text.split("avec n = ").nth(1).unwrap()[..1];
            assert_eq!(text.contains("on le laisse de côté"), n == "0");
            examples.insert(n.to_owned());
        }
        assert_eq!(Vec::from_iter(examples), ["0", "1", "2"]);
    }
}

#[test]
fn boutons_proof_does_not_say_that_the_blocked_player_loses_in_misere_play() {
    let blocked = "bloqué, et qui perd";
    assert_holds(&corrige("position = 'nim 1 5 2 7'"), &[blocked]);
    let text = corrige("position = 'nim 1 5 2 7'\nmisere = true");
    assert_holds(&text, &["En version normale, il perdrait"]);
    assert_lacks(&text, &[blocked]);
}

/// What a reader has of the corrigé on paper, as Typst's source.
fn printed(keys: &str) -> String {
    let sandbox = book(keys, "");
    sandbox.build("--format typst");
    sandbox.output("livre.typ")
}

#[test]
fn paper_has_the_proof_alone_unless_it_is_full() {
    let keys = "position = 'subtraction:1,2,3 22'";
    let extras = [
        "Le raisonnement",
        "Laisser un multiple",
        "La riposte laisse",
    ];
    let short = printed(keys);
    assert_holds(&short, &["il faut laisser #box[20"]);
    assert_lacks(&short, &extras);
    assert_lacks(&short, &["defis solve"]);
    assert_holds(&printed(&format!("{keys}\nproof = 'full'")), &extras);
    assert_holds(&corrige(keys), &["Le raisonnement", "La riposte laisse"]);
}

/// 6 + 8 + 12 tokens end in as many heaps; odd amounts take an odd number of moves to empty 21.
#[test]
fn a_count_has_a_reason_that_needs_no_computer() {
    let split = "numbers = ['n']\n[[move]]\nfor = ['k in 1..n / 2']\nto = ['k', 'n - k']";
    let odd = "numbers = ['n']\n[[move]]\nfor = ['k in [1, 3, 5]']\nif = 'k <= n'\nto = 'n - k'";
    for (moves, position, said) in [
        (split, "g 6 8 12", "autant de tas que de jetons, soit 26"),
        (odd, "g 21", "il vaut 21 au départ, et 0 quand"),
    ] {
        let text = corrige_in(moves, &format!("position = '{position}'"));
        assert_holds(&text, &[said]);
        assert_lacks(&text, &["ordinateur"]);
    }
    // Only even heaps split, and 12 ends as 3, 3, 3 and 3.
    let halves = "numbers = ['n']\n[[move]]\nif = 'n > 0 and n % 2 == 0'\nto = ['n / 2', 'n / 2']";
    assert_lacks(&corrige_in(halves, "position = 'g 12'"), &["autant de tas"]);
}

/// Taking 1 to 3, 21 loses in misère play, whatever is taken.
#[test]
fn no_move_is_blamed_where_all_lose() {
    let text = corrige("position = 'subtraction:1,2,3 21'\nmisere = true\nproof = 'full'");
    assert_holds(
        &text,
        &["On croit alors, à tort, que celui qui commence gagne."],
    );
    assert_lacks(&text, &["Cela peut conduire"]);
}

/// Taking squares, the losing heaps are 0 or 2 modulo 5 up to 22, but 25 wins: OEIS A030193.
#[test]
fn a_table_notes_no_pattern_that_it_has_not_proved() {
    let text = corrige("position = 'subtraction:squares 21'");
    assert_holds(&text, &["0, 2, 5, 7, 10, 12, 15, 17 et 20"]);
    assert_lacks(&text, &["division par 5"]);
}
