use proptest::prelude::*;
use tera::{Context, Value};

use super::Renderer;
use super::templates::Sources;
use crate::error::Error;
use crate::game::Convention::{self, Misere, Normal};
use crate::game::testing::{convention, position, seeded, small_position};
use crate::pipeline::explain;
use crate::text::Text;

/// The corrigé on one line, with plain spaces.
fn text(notation: &str, convention: Convention) -> String {
    let text = explain(&position(notation), convention, &Default::default());
    let text = text.unwrap_or_else(|error| panic!("{notation}: {error}"));
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn awkward_positions_read_correctly() {
    for (notation, convention, said, unsaid) in [
        ("nim 0", Normal, "il a déjà perdu", "Fausses pistes"),
        ("nim 0", Misere, "il a déjà gagné", "perdante pour"),
        (
            "nim 1",
            Normal,
            "Le seul coup possible est gagnant",
            "Fausses pistes",
        ),
        ("nim 1", Misere, "Aucun premier coup ne gagne", "1 jetons"),
        (
            "nim 1 1 1",
            Normal,
            "Les trois coups possibles gagnent tous",
            "autres coups",
        ),
        ("pairs 0,0 3,1", Normal, "0 jeton en A", "0 jetons"),
        ("kayles 5 5", Normal, "Aucun premier coup ne gagne", "mex"),
        ("kayles 6 6", Normal, "deux rangées identiques", "bloquée"),
        ("grundy 7 7", Normal, "dans l’autre tas", "tu vides"),
        (
            "subtraction:1,2,3 20",
            Misere,
            "multiple de 4 plus 1",
            "mex",
        ),
        (
            "kayles 1 11",
            Misere,
            "Sur les 22 coups possibles, cinq sont gagnants",
            "derniers coups",
        ),
        (
            "nim 5000 3000 77",
            Normal,
            "8 076 autres coups",
            "retirer 17 ",
        ),
        (
            "kayles 1000000 5",
            Normal,
            "Voici un premier coup qui gagne",
            "Un seul",
        ),
    ] {
        let text = text(notation, convention);
        assert!(
            text.contains(said) && !text.contains(unsaid),
            "{notation}: {text}"
        );
    }
}

fn sources(files: &[(&str, &str)]) -> Result<Sources, Error> {
    let file = |&(name, text): &(&str, &str)| (name.into(), Ok(Text::from_bytes(text.as_bytes())));
    Sources::new(&files.iter().map(file).collect())
}

/// What stops a book that has these templates, at the latest on its first page.
fn error_of(files: &[(&str, &str)]) -> String {
    let renderer = sources(files).and_then(|it| Renderer::with(it, Value::none(), true));
    let page = renderer.and_then(|it| it.render("index.html", &Context::new()));
    page.unwrap_err().to_string()
}

#[test]
fn a_template_error_names_its_file_and_line() {
    let error = error_of(&[("parts/checks.html", "<p>\n{% if %}\n")]);
    assert!(error.contains("templates/parts/checks.html:2"), "{error}");
}

#[test]
fn an_unknown_variable_in_a_books_own_condition_is_named() {
    let error = error_of(&[
        ("page.html", "\n{% if solutions and titel %}oui{% endif %}"),
        ("index.html", "{% include 'page.html' %}"),
    ]);
    assert!(error.contains("templates/page.html:2"), "{error}");
    assert!(error.contains("`titel` is not defined"), "{error}");
}

#[test]
fn a_books_file_carries_no_other() {
    let error = error_of(&[("games/nim.html", "Un\n{# file: games/autre.html #}\nDeux")]);
    assert!(error.contains("templates/games/nim.html:2"), "{error}");
}

#[test]
fn a_misnamed_override_gets_a_warning() {
    let files = ["styles.css", "style.css", "parts/credits-de-la-classe.html"];
    let warnings = sources(&files.map(|name| (name, ""))).unwrap().notes;
    assert_eq!(warnings.len(), 1);
    let warning = warnings[0].to_string();
    assert!(warning.ends_with("did you mean `templates/style.css`?"));
}

proptest! {
    #![proptest_config(seeded(250))]

    #[test]
    fn any_corrige_is_well_formed_and_well_set(start in small_position(), convention in convention()) {
        let text = explain(&start, convention, &Default::default()).unwrap();
        let prose: String = text.lines().filter(|line| !line.starts_with("  ")).collect::<Vec<_>>().join(" ");
        for flaw in [" ;", " :", " ?", " !", " ,", " .", "..", "'", "(s)", "« ", " »", " 1\u{a0}jetons", " de un", "à le coup", "Taille0", "Valeur0"] {
            prop_assert!(!prose.contains(flaw), "`{}` in {}", flaw, text);
        }
    }
}
