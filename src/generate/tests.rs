use super::*;
use crate::game::certificate::Outcome;
use crate::game::{Convention, Pattern};
use crate::message::ToMessage;
use crate::solve::Engine;

fn recipe(pattern: &str, require: Requirements) -> Recipe {
    Recipe {
        redraw: 0,
        pattern: Pattern::parse(pattern, &[]).unwrap(),
        convention: Convention::Normal,
        hidden: false,
        require,
    }
}

fn losing() -> Requirements {
    Requirements {
        outcome: Some(Outcome::P),
        ..Requirements::default()
    }
}

fn draw(recipe: &Recipe, seed: &str, id: &str) -> Result<String, DrawError> {
    let (drawn, _) = recipe.draw(&Engine::default(), seed, id, &|_| false)?;
    Ok(drawn.position.to_string())
}

fn series(recipe: &Recipe, ids: &[&str]) -> Result<Vec<String>, Vec<(usize, DrawError)>> {
    let orders: Vec<DrawRequest> = ids
        .iter()
        .map(|id| DrawRequest {
            id,
            recipe,
            fixed: false,
        })
        .collect();
    let drawn = draw_book(&Engine::default(), "2026", &orders)?;
    Ok(drawn
        .iter()
        .map(|drawn| drawn.position.to_string())
        .collect())
}

/// The expected positions come from a separate Python program that follows `docs/generator.md`.
#[test]
fn a_seed_draws_what_the_specification_says() {
    let any = Requirements::default;
    for (seed, id, pattern, require, expected) in [
        (
            "2026",
            "SOLO-001",
            "pairs 7..13,7..13 7..13,7..13",
            any(),
            "pairs 10,10 7,10",
        ),
        (
            "été",
            "de\u{301}fi 2",
            "nim 1..1000000000000000 5 1..1000",
            any(),
            "nim 493150038215303 5 406",
        ),
        ("2026", "P", "nim 1..15 1..15 1..15", losing(), "nim 4 9 13"),
    ] {
        assert_eq!(draw(&recipe(pattern, require), seed, id).unwrap(), expected);
    }
}

#[test]
fn a_small_space_is_searched_in_full() {
    let needle = recipe("nim 1..500000 123456", losing());
    assert_eq!(draw(&needle, "1", "a").unwrap(), "nim 123456 123456");
    let error = draw(&recipe("nim 1..7 8..9", losing()), "1", "a").unwrap_err();
    assert!(
        error
            .to_message()
            .to_string()
            .ends_with("tried 14 positions; 14 failed `outcome`"),
        "{error:?}"
    );
}

#[test]
fn no_position_repeats_up_to_order_and_symmetry() {
    let pairs = recipe("pairs 1..2,1..2", Requirements::default());
    assert_eq!(series(&pairs, &["a", "b", "c"]).unwrap().len(), 3);
    assert_eq!(
        series(&pairs, &["a", "b", "c", "d", "e"])
            .unwrap_err()
            .len(),
        1
    );
}

#[test]
fn removing_a_puzzle_changes_no_other() {
    let wide = recipe("nim 1..99 1..99 1..99", Requirements::default());
    assert_eq!(
        series(&wide, &["a", "b", "c"]).unwrap()[1..],
        series(&wide, &["b", "c"]).unwrap()
    );
}

#[test]
fn a_hidden_number_has_one_losing_value() {
    let hidden = |pattern| Recipe {
        hidden: true,
        ..recipe(pattern, Requirements::default())
    };
    assert_eq!(
        draw(&hidden("nim 3 5 1..9"), "1", "a").unwrap(),
        "nim 3 5 6"
    );
    assert!(draw(&hidden("subtraction:1,2,3 1..9"), "1", "a").is_err());
    assert!(draw(&hidden("nim 3 5 1..5"), "1", "a").is_err());
}

#[test]
fn each_requirement_means_what_it_says() {
    let with = |set: fn(&mut Requirements)| {
        let mut require = Requirements::default();
        set(&mut require);
        require
    };
    for (require, meets, fails) in [
        (
            with(|r| r.winning_moves = Some(3..=3)),
            "nim 3 5 7",
            "nim 3 4 5",
        ),
        (
            with(|r| r.legal_moves = Some(20..=22)),
            "kayles 1 11",
            "kayles 1 2 3 4",
        ),
        (
            with(|r| r.distinct_components = Some(true)),
            "pairs 1,2 1,3",
            "pairs 1,2 2,1",
        ),
        (
            with(|r| r.nim_fails = Some(true)),
            "kayles 1 4",
            "kayles 1 2",
        ),
        (
            with(|r| r.greedy_fails = Some(true)),
            "subtraction:1,2,3 5",
            "subtraction:1,2,3 7",
        ),
        (
            with(|r| r.misere_differs = Some(true)),
            "nim 1 5",
            "nim 3 4 5",
        ),
        (
            with(|r| r.misere_differs = Some(false)),
            "nim 3 4 5",
            "kayles 1 11",
        ),
    ] {
        assert!(
            draw(&recipe(meets, require.clone()), "1", "a").is_ok(),
            "{meets}"
        );
        assert!(draw(&recipe(fails, require), "1", "a").is_err(), "{fails}");
    }
}
