use std::fs;

use proptest::prelude::*;
use serde_json::json;

use super::conclusion::conclude;
use super::proof::Proof;
use super::task::Task;
use super::*;
use crate::book::{Level, Question};
use crate::check::{Checker, Losing};
use crate::game::Convention::{self, Misere, Normal};
use crate::game::Position;
use crate::game::testing::{Minimax, convention, position, seeded, small_position};
use crate::solve::Engine;

fn explained(start: &Position, convention: Convention, question: Question) -> Explanation {
    let checker = Checker::default();
    let certificate = Engine::default().certificate(start, convention).unwrap();
    let verified = checker.check(&certificate, &start.rule_files()).unwrap();
    explain(&verified, question, &[], Default::default()).unwrap()
}

/// The examples with which a technique's file opens, each as its position and the words after it.
fn examples(technique: &Technique) -> Vec<(Position, Convention, Question, String)> {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/src/explain/techniques");
    let source = fs::read_to_string(format!("{folder}/{}.rs", technique.name)).unwrap();
    let example = |line: &str| {
        let (text, said) = line.strip_prefix("//! Example: `")?.split_once('`')?;
        let (asked, expected) = said.split_once(" is ").unwrap();
        let convention = if asked.contains("misere") {
            Misere
        } else {
            Normal
        };
        let question = if asked.contains("winner") {
            Question::Winner
        } else {
            Question::Moves
        };
        Some((position(text), convention, question, expected.into()))
    };
    let examples = Vec::from_iter(source.lines().filter_map(example));
    assert!(!examples.is_empty(), "{} has no example", technique.name);
    examples
}

#[test]
fn each_technique_is_chosen_for_its_examples() {
    for technique in TECHNIQUES {
        for (start, convention, question, expected) in examples(technique) {
            let explanation = explained(&start, convention, question);
            assert_eq!(explanation.technique.name, technique.name, "{start}");
            let level = json!(explanation.level);
            assert!(
                expected.starts_with(level.as_str().unwrap()),
                "{start} is {level}"
            );
            if let Some(mistake) = expected.split('`').nth(1) {
                let mut trails = explanation.trails.iter();
                assert!(
                    trails.any(|trail| json!(trail.mistake)["mistake"] == mistake),
                    "{start}"
                );
            }
        }
    }
}

#[test]
fn one_forced_move_has_no_false_trail() {
    assert!(
        explained(&position("nim 1"), Normal, Question::Moves)
            .trails
            .is_empty()
    );
}

#[test]
fn a_proof_whose_losing_positions_miss_a_winning_move_is_refused() {
    let checker = Checker::default();
    let certificate = Engine::default()
        .certificate(&position("nim 1 2 5"), Normal)
        .unwrap();
    let verified = checker.check(&certificate, &[]).unwrap();
    let twins = Losing::by_family(&verified, Position::is_mirrored).unwrap();
    let proof = Proof::new(Level::Facile, &(), twins);
    for question in [Question::Moves, Question::Winner] {
        let task = Task::new(&verified, question, &[], Default::default());
        assert!(conclude(&task, &proof).is_err());
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn every_technique_agrees_with_minimax(start in small_position(), convention in convention(), every in any::<bool>()) {
        hold_to_minimax(&start, convention, if every { Question::Moves } else { Question::Winner })?;
    }
}

/// Not only the chosen technique: each that applies, on all that lies within two moves.
fn hold_to_minimax(
    start: &Position,
    convention: Convention,
    question: Question,
) -> Result<(), TestCaseError> {
    let (checker, mut minimax) = (Checker::default(), Minimax::default());
    let certificate = Engine::default().certificate(start, convention).unwrap();
    let verified = checker.check(&certificate, &start.rule_files()).unwrap();
    let task = Task::new(&verified, question, &[], Default::default());
    let options = |from: &Position| {
        from.moves()
            .map(|played| from.after(played))
            .collect::<Vec<_>>()
    };
    for proof in TECHNIQUES
        .iter()
        .filter_map(|technique| (technique.prove)(&task))
    {
        prop_assert!(conclude(&task, &proof).is_ok());
        for reached in options(start)
            .iter()
            .flat_map(options)
            .chain(options(start))
        {
            let (said, loses) = (
                proof.losing.contains(&reached),
                !minimax.wins(&reached, convention),
            );
            prop_assert!(
                said == loses || (!proof.losing.is_exact() && !said),
                "{}",
                reached
            );
        }
    }
    for trail in explain(&verified, question, &[], Default::default())
        .unwrap()
        .trails
    {
        let (played, wins) = match trail.effect {
            Effect::Plays { played, .. } => (played.played, false),
            Effect::Resigns { played } | Effect::Misses { played } => (played.played, true),
            _ => {
                prop_assert!(!minimax.wins(start, convention));
                continue;
            }
        };
        prop_assert_eq!(minimax.wins(&start.after(played), convention), !wins);
    }
    Ok(())
}
