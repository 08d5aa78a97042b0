use std::collections::BTreeSet;

use rayon::prelude::*;

use super::*;
use crate::book::Level;

#[test]
fn the_collection_is_a_course_under_any_seed() {
    let book = Book::built_in().unwrap();
    let press = Press::new(&book, &BuildOptions::default()).unwrap();
    let faults: BTreeSet<String> = (0..200)
        .into_par_iter()
        .flat_map_iter(|seed| {
            let drawn = press.draw(&seed.to_string()).unwrap();
            let mut faults = Vec::new();
            for (index, (puzzle, drawn)) in book.puzzles.iter().zip(&drawn).enumerate() {
                let (_, explanation) = press.prove(puzzle, drawn).unwrap();
                let level =
                    [Level::Facile, Level::Moyen, Level::Difficile, Level::Expert][index / 10];
                if explanation.level != level || explanation.trails.is_empty() {
                    let trails = explanation.trails.len();
                    faults.push(format!(
                        "{}, {}: {:?}, {trails} trails",
                        puzzle.id, drawn.position, explanation.level
                    ));
                }
            }
            faults
        })
        .collect();
    assert_eq!(faults, BTreeSet::new());
}

#[test]
fn a_puzzle_is_worded_the_same_after_any_others() {
    let book = Book::built_in().unwrap();
    let new_press = || Press::new(&book, &BuildOptions::default()).unwrap();
    let used = new_press();
    let words = |press: &Press, seed: u32| -> Vec<[String; 3]> {
        let drawn = used.draw(&seed.to_string()).unwrap();
        let sheets = book.puzzles.iter().zip(&drawn).map(|(puzzle, drawn)| {
            let proof = used.prove(puzzle, drawn).unwrap();
            let sheet = press.word(puzzle, drawn, None, &proof).unwrap();
            [sheet.statement, sheet.hints, sheet.solution]
        });
        sheets.collect()
    };
    for seed in 0..12 {
        assert_eq!(words(&used, seed), words(&new_press(), seed), "{seed}");
    }
}

#[test]
fn the_collection_has_its_variety() {
    let book = Book::built_in().unwrap();
    let sources = || book.puzzles.iter().map(|puzzle| &*puzzle.source);
    let families = |source: &crate::book::Source| -> BTreeSet<&'static str> {
        source
            .recipe
            .pattern
            .terms()
            .iter()
            .map(|term| term.game.family())
            .collect()
    };
    assert_eq!(
        sources()
            .map(|source| &source.title)
            .collect::<BTreeSet<_>>()
            .len(),
        40
    );
    assert!(sources().filter(|source| !source.recipe.is_fixed()).count() >= 30);
    assert!(
        sources()
            .filter(|source| source.recipe.convention.is_misere())
            .count()
            >= 5
    );
    assert!(
        sources()
            .filter(|source| families(source).len() > 1)
            .count()
            >= 2
    );
    assert!(sources().flat_map(families).collect::<BTreeSet<_>>().len() >= 10);
    for question in [Question::Moves, Question::Winner, Question::Missing] {
        assert!(sources().any(|source| source.question == question));
    }
}
