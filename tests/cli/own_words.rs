//! A puzzle in its author's words, which quote the drawn numbers and the checked answer.

use serde_json::json;

use crate::support::{Sandbox, assert_holds, assert_lacks, rows};

fn built(keys: &str, text: &str) -> (String, String) {
    let sandbox = Sandbox::with_puzzle(keys, text);
    sandbox.build("");
    (
        sandbox.text("defis/a.html"),
        sandbox.text("corriges/a.html"),
    )
}

#[test]
fn a_solution_quotes_the_numbers_and_the_answer() {
    let text = "Sur {n1}.\n\n## Solution\n\nAvec {n1} et **{n2}**, soit {position} : {answer}. Reste \\{n3}, {x}, `{n1}` et $\\{1\\}$.";
    let (statement, corrige) = built("position = 'nim 1000 6'", text);
    assert_holds(&statement, &["Sur 1 000."]);
    assert_holds(
        &corrige,
        &[
            "Avec 1 000 et 6, soit un tas de 1 000 jetons et un tas de 6 jetons : retirer 994 jetons du tas n° 1.",
            "Reste {n3}, {x}, {n1} et {1}.",
        ],
    );
    for [position, question, answer] in rows(&[
        "nim 6 6 | moves  | laisser commencer l’adversaire, car aucun premier coup ne gagne",
        "nim 6 6 | winner | celui qui commence perd",
        "nim 3 5 1..9         | missing | 6",
        "subtraction:1,2 1..9 | general | pour n de 1 à 9, celui qui commence perd avec 3, 6 et 9",
    ]) {
        let keys = format!("position = '{position}'\nquestion = '{question}'");
        let (_, corrige) = built(&keys, "## Solution\n\nVoici {answer}.");
        assert_holds(&corrige, &[&format!("Voici {answer}.")]);
    }
}

#[test]
fn the_generated_proof_is_kept_folded_or_left_out() {
    for (proof, has_proof, has_fold) in [
        ("short", true, false),
        ("folded", true, true),
        ("none", false, false),
    ] {
        let keys = format!("position = 'nim 10 6'\nproof = '{proof}'");
        let (_, corrige) = built(&keys, "## Solution\n\nÉgalise.");
        assert_holds(
            &corrige,
            &["Retirer 4 jetons du tas n° 1", "Égalise.", "vérifié"],
        );
        assert_eq!(corrige.contains("toujours une réponse"), has_proof);
        let is_folded = corrige.contains("La preuve écrite par le programme");
        assert_eq!(is_folded, has_fold);
    }
}

#[test]
fn an_author_may_give_the_only_hints() {
    let hint = "## Indice\n\nPense.";
    assert_holds(&built("position = 'nim 10 6'", hint).0, &["Indice 4"]);
    let (authors_only, _) = built("position = 'nim 10 6'\nhints = 'own'", hint);
    assert!(authors_only.contains("Pense.") && !authors_only.contains("Indice 2"));
}

#[test]
fn a_statement_replaces_the_rules_and_never_gives_the_answer() {
    let keys = "position = 'nim 3 5 1..9'\nquestion = 'missing'\npoints = 1.5\n\
        statement = 'Il y a **{n1}**, {n2} et {n3} <b>sous</b> : {position}.'\nask = 'Que vaut {n3} ?'";
    let (statement, corrige) = built(keys, "## Solution\n\nC’est {n3}.");
    assert_holds(
        &statement,
        &[
            "Il y a 3, 5 et « ? » &lt;b&gt;sous&lt;/b&gt; : trois tas, de 3, 5 et « ? » jetons.",
            "Que vaut « ? » ?",
            "1,5 point",
        ],
    );
    assert!(!statement.contains("Les règles") && !statement.contains("Quel est ce nombre"));
    assert_holds(
        &corrige,
        &["Le nombre cherché est 6", "C’est 6.", "Que vaut « ? » ?"],
    );
}

#[test]
fn every_text_and_every_formula_quotes() {
    let text = r"Avec {position}, ${n1} + {n2}$, $2{n1}$, $2^{n2}$, $\frac{n1}{n2}$, $a_{n+1}$, $\text{ou {n1}}$.
## Indice
Pense à {n2}.
## Fausse piste
Pas {n1}.
## Remarque
Il faut {answer}.";
    let (statement, corrige) = built("position = 'nim 7 12'", text);
    assert_holds(
        &statement,
        &[
            "Avec un tas de 7 jetons et un tas de 12 jetons, 7 + 12, 2 × 7, 212, 7/12, an+1, ou 7.",
            "Pense à 12.",
        ],
    );
    assert_holds(&corrige, &["Pas 7.", "Il faut retirer 5 jetons"]);
    let text = "Sur $2^{n3}$.\n## Indice\nCherche {n3}.\n## Remarque\nC’était {n3}.";
    let (statement, corrige) = built("position = 'nim 3 5 1..9'\nquestion = 'missing'", text);
    assert_holds(&statement, &["Sur 2« ? ».", "Cherche « ? »."]);
    assert_holds(&corrige, &["C’était 6."]);
}

#[test]
fn a_title_quotes_the_numbers_of_its_copy() {
    let sandbox = Sandbox::with_settings("title = 'T'\norder = 'files'");
    for [id, title, keys] in rows(&[
        "a | Les {n1} billes    | position = 'nim 100..999'",
        "b | De $2^{n1}$ à {n3} | position = 'nim 3 5 1..9'\nquestion = 'missing'",
        "c | Pour {n1}          | position = 'nim 1..9'\nquestion = 'general'",
    ]) {
        sandbox.titled(id, title, keys);
    }
    sandbox.build("--copies 2 --format html,typst,moodle");
    // The key speaks of every copy at once.
    sandbox.output_holds("reponses.typ", &["Les … billes"]);
    let positions = sandbox.column("position");
    for (copy, position) in [("01", &positions[0]), ("02", &positions[3])] {
        let title = format!("Les {} billes", &position["nim ".len()..]);
        let page = |path: &str| sandbox.text(&format!("copies/{copy}/{path}"));
        for path in ["index.html", "defis/b.html"] {
            assert_holds(&page(path), &[&title, "De 2³ à « ? »", "Pour n"]);
        }
        sandbox.output_holds(&format!("copies/{copy}/livre.typ"), &[&title]);
    }
}

#[test]
fn a_quote_that_cannot_be_filled_is_refused() {
    for [keys, text, place, cause] in rows(&[
        "position = 'nim 3'\nask = '{n2}' |                  | a.md:4:8 | is `{n1}`",
        "position = 'nim 3' | ## Solution\n\nSoit $2^{n7}$.  | a.md:7   | `{n7}`",
        "position = 'nim 3' | Joue {answer}.                 | a.md:5:6 | shown with the statement",
        "position = 'nim 3' | ## Indice\n${answer}$          | a.md:6   | shown with the statement",
        "verified = false   | Avec {n1}.\n## Solution\nUn.   | a.md:5   | no position",
        "[[part]]\nposition = 'nim 3'\n[[part]]\nposition = 'nim 4' \
            | Avec {n1}. | a.md:8 | common to all the parts",
    ]) {
        Sandbox::with_puzzle(keys, text).refuses("build", &[place, cause]);
    }
}

#[test]
fn an_unverified_problem_says_so_and_is_counted_apart() {
    let sandbox = Sandbox::with_book();
    let text = "La table.\n\n## Indice\n\nLe centre.\n\n## Solution\n\nLa symétrie.";
    sandbox.puzzle_with("ab", "verified = false\nask = 'Qui gagne ?'", text);
    sandbox.says(
        "build --format html,typst,epub",
        &["4 puzzles, checked, and 1 problem not checked"],
    );
    let manifest = sandbox.manifest();
    assert_eq!(
        manifest["unverified"],
        json!([{"id": "ab", "statement": "defis/ab.html", "solution": "corriges/ab.html"}])
    );
    assert_eq!(manifest["puzzles"].as_array().unwrap().len(), 4);
    sandbox.text_holds("corriges/ab.html", &["Corrigé non vérifié", "La symétrie."]);
    sandbox.output_holds("defis/a.html", &["href=\"ab.html\""]);
    for path in ["index.html", "livre.typ"] {
        sandbox.output_holds(path, &["sauf celles que leur corrigé dit non vérifiées"]);
    }
    sandbox.says(
        "verify output",
        &["4 certificates", "Not checked: 1 problem"],
    );
    sandbox.says("show ab", &["La table.", "non vérifié"]);
    sandbox.refuses("show ab --json", &["no certificate"]);

    // A checked corrigé cannot hide there.
    let checked = sandbox.output("corriges/a.html");
    sandbox.forge("output/corriges/ab.html", |_| checked.clone());
    sandbox.fails_to_verify(&["ab.html"]);

    for (flags, folder) in [("--no-solutions", "site"), ("--copies 2", "site/copies")] {
        sandbox.build(&format!("-o site {flags} --format html,typst"));
        sandbox.ok("verify site");
        let handed = sandbox.everything(folder);
        assert_holds(&handed, &["La table."]);
        assert_lacks(&handed, &["La symétrie", "Le centre"]);
    }
}

#[test]
fn a_book_may_hold_unverified_problems_alone() {
    for (layout, flags) in [
        ("book", ""),
        ("worksheet", ""),
        ("book", "--copies 2"),
        ("worksheet", "--copies 2"),
    ] {
        let sandbox = Sandbox::with_settings(format!("title = 'T'\nlayout = '{layout}'"));
        sandbox.puzzle_with("a", "verified = false", "Un.\n\n## Solution\n\nDeux.");
        sandbox.build(&format!("--format html,typst,epub,moodle {flags}"));
        sandbox.output_holds("index.html", &["aucun programme ne les a vérifiées"]);
        sandbox.says("verify output", &["no answer to check", "1 problem"]);
    }
}

#[test]
fn a_faulty_problem_is_named() {
    for [keys, text, words] in rows(&[
        "verified = false\nposition = 'nim 3' | Un.\n\n## Solution\n\nDeux. | has no `position`",
        "verified = false                     | Un.                         | needs its solution",
        "verified = false                     | ## Solution\n\nDeux.        | needs its statement",
        "position = 'nim 3'\npoints = -1      |                             | from 0 to 1000",
        "position = 'nim 3'\npoints = 1,5     |                             | decimal point",
        "position = 'nim 3'\npoints = nan     |                             | from 0 to 1000",
    ]) {
        let sandbox = Sandbox::with_book();
        sandbox.puzzle_with("c", keys, text);
        sandbox.refuses("build", &["c.md", words]);
    }
}

#[test]
fn keys_below_the_front_matter_are_refused() {
    let sandbox = Sandbox::with_puzzle("position = 'nim 10'", "[require]\noutcome = 'N'");
    sandbox.refuses("build", &["a.md:5", "these keys are below"]);
}
