//! « Pour aller plus loin »: the table `[further]`.
//!
//! The answers are Bouton's for Nim, and the multiples of k + 1 when 1 to k tokens are taken.

use crate::support::{
    Sandbox, assert_holds, assert_in_order, assert_lacks, assert_same, between, rows, text_of,
};

fn with_further(keys: &str, further: &str) -> Sandbox {
    Sandbox::with_puzzle(&format!("{keys}\n[further]\n{further}"), "")
}

/// The text of the fold.
fn answer(page: &str) -> String {
    let fold = between(
        page,
        "<details class=\"fold further-answer\">",
        "</details>",
    );
    text_of(fold)
}

#[test]
fn each_question_is_answered_and_certified() {
    for [position, further, expected] in rows(&[
        "nim 3 5   | position = 'nim {n2} {n2}' | Celui qui commence perd.",
        "nim 3 5   | position = 'nim {n1} {n2} 7' | Il peut commencer par retirer 1 jeton du tas n° 1",
        "nim 1 1   | misere = true | gagne, quel que soit son premier coup",
        "nim 3 5   | position = 'nim 2 {n2}'; question = 'moves' | Un seul coup gagne : retirer 3 jetons du tas n° 2",
        "nim 3 5   | position = 'nim 3 5 7'; question = 'moves' | Trois coups gagnent",
        "nim 3 5   | position = 'nim 1 2 3'; question = 'moves' | aucun premier coup ne gagne",
        "nim 3 5   | position = 'nim 0'; misere = true | gagne, car il ne peut pas jouer",
        "nim 3 5   | position = 'nim {n1} {n2} 0..9'; question = 'missing' | Le nombre cherché est 6. De 0 à 9, c’est le seul",
        "nim 3 5   | position = 'subtraction:1,2,3 1..12'; question = 'general'; losing = 'n % 4 == 0' | 4, 8 et 12",
        "nim 3 5   | position = 'nim {m} {n}'; question = 'general'; m = '1..4'; n = '1..4' | perd exactement quand",
    ]) {
        let further = format!("ask = 'Et alors ?'\n{}", further.replace("; ", "\n"));
        let sandbox = with_further(&format!("position = '{position}'"), &further);
        sandbox.build("--format html,typst,epub");
        assert_holds(&answer(&sandbox.output("corriges/a.html")), &[expected]);
        sandbox.says("verify output", &["2 certificates"]);
        sandbox.ok("verify output/prolongements/a.json");
    }
}

#[test]
fn it_follows_the_remark_and_quotes_its_own_position() {
    let keys = "position = 'nim 3 5'\ntokens = 'billes'\n[require]\noutcome = 'N'\n[further]
position = 'nim {n2} {n2}'\nask = 'Et avec {position} ?'\nsolution = 'Avec {n1} et {n2}, {answer}.'";
    let sandbox = Sandbox::with_puzzle(keys, "## Remarque\n\nIl y avait {n1} billes.");
    sandbox.build("");
    let said = [
        "Pour aller plus loin",
        "Il y avait 3 billes.",
        "Et avec deux tas de 5 billes ?",
        "Avec 5 et 5, celui qui commence perd.",
    ];
    assert_in_order(&sandbox.text("corriges/a.html"), &said);
    assert_lacks(&answer(&sandbox.output("corriges/a.html")), &["Celui qui"]);
    sandbox.says("show a", &["celui qui commence perd."]);
    assert_lacks(&sandbox.text("defis/a.html"), &["Et avec"]);
}

#[test]
fn a_hidden_number_stays_out_of_its_question() {
    let further = "position = 'nim {n1} 0..9'\nquestion = 'missing'\nask = 'Avec {n1} et {n2}.'";
    let sandbox = with_further("position = 'nim 7 2'", further);
    sandbox.build("");
    let page = sandbox.text("corriges/a.html");
    let asked = between(&page, "Avec 7 et", "La réponse");
    assert!(asked.contains('?') && !asked.contains('7'), "{asked}");
}

#[test]
fn it_keeps_the_picture_only_where_that_suits() {
    let keys = "position = 'subtraction:1,2 20'\npicture = 'track'";
    for (position, expected) in [("subtraction:1,2 7", "avancer"), ("kayles 2", "les billes")] {
        let sandbox = with_further(keys, &format!("ask = 'Qui ?'\nposition = '{position}'"));
        sandbox.build_and_verify("");
        assert_holds(&answer(&sandbox.output("corriges/a.html")), &[expected]);
    }
}

#[test]
fn it_changes_no_draw_and_no_statement() {
    let keys = "position = 'nim 1..30 1..30'\ncount = 3";
    let further = "ask = 'Et avec {n1} ?'\nposition = 'subtraction:1,2 {n2}'";
    let (plain, sandbox) = (Sandbox::with_puzzle(keys, ""), with_further(keys, further));
    for flags in [
        "--no-solutions",
        "--no-solutions --copies 2 --format html,typst,epub",
    ] {
        plain.build(flags);
        sandbox.build(flags);
        assert_same(&plain.files("output"), &sandbox.files("output"));
    }
    plain.build("--copies 2");
    sandbox.build_and_verify("--copies 2");
    assert_eq!(plain.output("reponses.csv"), sandbox.output("reponses.csv"));
    for (position, page) in sandbox
        .column("position")
        .iter()
        .zip(sandbox.column("solution"))
    {
        let size: u64 = position.rsplit(' ').next().unwrap().parse().unwrap();
        let verdict = ["commence perd", "commence gagne"][usize::from(!size.is_multiple_of(3))];
        assert_holds(&answer(&sandbox.output(&page)), &[verdict]);
    }
}

#[test]
fn it_goes_with_the_last_part() {
    let parts = "[[part]]\nposition = 'nim 3'\n[[part]]\nposition = 'nim 4 6'";
    let sandbox = with_further(parts, "ask = 'Et {n1} ?'\nposition = 'nim {n2} {n2}'");
    sandbox.build_and_verify("");
    assert_lacks(
        &sandbox.text("corriges/a-a.html"),
        &["Pour aller plus loin"],
    );
    sandbox.text_holds("corriges/a-b.html", &["Et 6 ?", "Celui qui commence perd"]);
}

#[test]
fn a_fault_points_into_the_table() {
    for [further, line, cause] in rows(&[
        "misere = true | 4 | needs an `ask`",
        "ask = 'Q {answer}' | 5 | `{answer}`",
        "ask = 'Q'; position = 'nim {n3}' | 6 | `{n3}`",
        "ask = 'Q'; position = 'nim {answer}' | 6 | only numbers",
        "ask = 'Q {n2}'; position = 'nim 4' | 5 | `{n2}`",
        "ask = 'Q'; position = 'nimm 3' | 6 | unknown game",
        "ask = 'Q'; position = 'nim 1..4' | 6 | draws no number",
        "ask = 'Q'; question = 'general' | 6 | needs a `position`",
        "ask = 'Q'; question = 'missing'; position = 'nim 9 0..4' | 7 | just one losing value",
        "ask = 'Q'; question = 'general'; position = 'nim 1..4'; losing = 'n == 2' | 8 | n = 2",
        "ask = 'Q'; picture = 'dominoes' | 6 | `octal:0.07`",
        "ask = 'Q'; require = { outcome = 'P' } | 6 | unknown key",
    ]) {
        with_further("position = 'nim 3 5'", &further.replace("; ", "\n"))
            .refuses("build", &[&format!("a.md:{line}"), cause]);
    }
    let general = "position = 'nim 3 0..5'\nquestion = 'general'";
    with_further(general, "ask = 'Q'").refuses("build", &["needs a `position`"]);
    with_further(general, "ask = 'Q'\nposition = 'nim {n2}'").refuses("build", &["varies"]);
    Sandbox::with_puzzle("position = 'nim 3'\nfurther = 'Q'", "").refuses("build", &["[further]"]);
}

#[test]
fn verify_holds_the_page_to_the_certificate() {
    let moves = "position = 'nim 2 9'";
    let missing = "position = 'nim 9 0..12'\nquestion = 'missing'";
    for (further, path, old, new, cause) in [
        (
            moves,
            "corriges/a.html",
            "<strong>Celui qui commence gagne.",
            "<strong>Celui qui commence perd.",
            "further question",
        ),
        (
            moves,
            "corriges/a.html",
            "\"move\">retirer 7",
            "\"move\">retirer 6",
            "further question",
        ),
        (
            moves,
            "corriges/a.html",
            "|nim 2 9|",
            "|nim 2 8|",
            "`position`",
        ),
        (moves, "prolongements/a.json", "\"N\"", "\"P\"", "outcome"),
        (
            missing,
            "corriges/a.html",
            "cherché est 9",
            "cherché est 8",
            "further question",
        ),
    ] {
        let sandbox = with_further("position = 'nim 3 5'", &format!("ask = 'Q'\n{further}"));
        sandbox.build_and_verify("");
        sandbox.forge(&format!("output/{path}"), |text| text.replace(old, new));
        sandbox.fails_to_verify(&[cause]);
    }
}
