use proptest::prelude::*;
use serde_json::{Value, json};

use super::*;
use crate::game::Game;
use crate::game::samples::{Minimax, convention, position, seeded, small_position};
use crate::solve::Engine;

fn certificate(text: &str, convention: Convention) -> Value {
    let certificate = Engine::default()
        .certificate(&position(text), convention)
        .unwrap();
    serde_json::from_str(&certificate.to_json()).unwrap()
}

fn rejected_field(claimed: &Value) -> String {
    match Checker::default().check_json(claimed) {
        Err(Rejection::Wrong { field, .. }) => field,
        other => panic!(
            "not rejected as wrong: {:?}",
            other.map(|verified| verified.certificate)
        ),
    }
}

#[test]
fn each_kind_of_lie_is_named() {
    let honest = certificate("pairs 12,9 7,13", Convention::Normal);
    for (pointer, lie, field) in [
        ("/outcome", json!("P"), "outcome"),
        ("/table/5/9", json!(0), "table[5][9]"),
        ("/grundy_values/1", json!(5), "grundy_values[1]"),
        ("/winning_moves", json!([]), "winning_moves"),
        ("/moves/3/winning", json!(true), "moves[3].winning"),
        (
            "/moves/0/result",
            json!("pairs 1,9 7,13"),
            "moves[0].result",
        ),
        // Losing for the opponent, but not one move away; then legal, but not winning.
        ("/moves/0/reply", json!("pairs 0,0 0,0"), "moves[0].reply"),
        ("/moves/0/reply", json!("pairs 10,9 7,13"), "moves[0].reply"),
        ("/moves/0/reply", json!(null), "moves[0].reply"),
        ("/complete", json!(false), "complete"),
        ("/xor", json!("7"), "xor"),
    ] {
        let mut claimed = honest.clone();
        *claimed.pointer_mut(pointer).unwrap() = lie;
        assert_eq!(rejected_field(&claimed), field);
    }
    let mut claimed = honest.clone();
    claimed["moves"].as_array_mut().unwrap().pop();
    assert_eq!(rejected_field(&claimed), "moves");
}

#[test]
fn any_correct_reply_passes() {
    let mut claimed = certificate("nim 4 5 7", Convention::Normal);
    assert_eq!(claimed["moves"][3]["result"], "nim 5 7");
    assert_eq!(claimed["moves"][4]["result"], "nim 4 4 7");
    for reply in ["nim 3 4 7", "nim 4 3 7", "nim 4 4", "nim 7 4 3"] {
        claimed["moves"][4]["reply"] = json!(reply);
        assert!(Checker::default().check_json(&claimed).is_ok(), "{reply}");
    }
}

#[test]
fn giants_are_confirmed_and_their_lies_caught() {
    for (text, convention) in [
        ("kayles 1000000000000000 7", Convention::Normal),
        ("kayles 999999999999999 4 1", Convention::Misere),
        ("dawson 1000000 + nim 1000000000000000", Convention::Normal),
        ("nim 1000000000000000 1 1", Convention::Misere),
        ("wythoff 1000000000000000,999999999999", Convention::Normal),
        ("fibonacci 1000000000000000", Convention::Normal),
        (
            "staircase 1000000000000000,1000000000000000,999999",
            Convention::Normal,
        ),
        ("octal:4.12 123456789012 2", Convention::Normal),
    ] {
        let honest = certificate(text, convention);
        assert_eq!(Checker::default().check_json(&honest).err(), None, "{text}");
        let mut claimed = honest.clone();
        (claimed["moves"], claimed["winning_moves"]) = (json!([]), json!([]));
        assert_eq!(rejected_field(&claimed), "winning_moves", "{text}");
        claimed["outcome"] = json!("P");
        assert_eq!(rejected_field(&claimed), "outcome", "{text}");
        let start = position(text);
        let engine = Engine::default();
        let loser = start
            .moves()
            .take(1000)
            .find(|&m| engine.wins(&start.after(m), convention).unwrap());
        let mut claimed = honest.clone();
        claimed["winning_moves"][0] = json!(start.label(loser.unwrap()));
        claimed["moves"][0]["label"] = claimed["winning_moves"][0].clone();
        assert!(
            rejected_field(&claimed).starts_with("winning_moves"),
            "{text}"
        );
    }
}

#[test]
fn what_is_out_of_reach_is_never_verified() {
    for text in ["pairs 20000,19999", "grundy 1000000", "chomp 13x13"] {
        let claimed = json!({"format": 1, "position": text, "convention": "normal"});
        let rejection = Checker::default().check_json(&claimed).err();
        assert!(
            matches!(rejection, Some(Rejection::OutOfReach(_))),
            "{text}"
        );
    }
}

#[test]
fn a_period_needs_its_whole_window() {
    let checker = Checker::default();
    let judge = Judge::new(&checker, &position("nim 0"));
    let kayles = Game::parse("kayles").unwrap();
    // Guy and Smith: 12 from 71, which needs the rows up to 2·71 + 2·12 + 2 − 1.
    let period = Period {
        period: 12,
        preperiod: 71,
        proved_at: 167,
    };
    for (within, expected) in [(166, None), (167, Some(period)), (166, None)] {
        assert_eq!(judge.period(&kayles, Convention::Normal, within), expected);
    }
}

#[test]
fn the_theorems_agree_with_play() {
    let checker = Checker::default();
    let judge = Judge::new(&checker, &position("kayles 60"));
    let played = |text: String, convention| judge.minimax(&position(&text), convention).unwrap();
    for (a, b) in (0..40).flat_map(|a| (0..40).map(move |b| (a, b))) {
        assert_eq!(
            theorems::wythoff_loses(a, b),
            !played(format!("wythoff {a},{b}"), Convention::Normal)
        );
        let wins = played(format!("fibonacci {a},{b}"), Convention::Normal);
        assert_eq!(theorems::zeckendorf_wins(a, a.min(b)), wins);
    }
    let lengths = [0, 1, 2, 4, 5, 9, 12, 17, 20, 25];
    for code in 0..10_000 {
        let rows = [1, 10, 100, 1000].map(|unit| lengths[code / unit % 10]);
        if rows.is_sorted() && rows.iter().sum::<u64>() <= 38 {
            let start = position(&format!(
                "kayles {} {} {} {}",
                rows[0], rows[1], rows[2], rows[3]
            ));
            let searched = judge.minimax(&start, Convention::Misere);
            assert_eq!(judge.wins(&start, Convention::Misere), searched, "{start}");
        }
    }
}

#[test]
fn the_checker_stands_apart_from_the_engine() {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("src/check");
    for entry in std::fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let source = std::fs::read_to_string(&path).unwrap();
        let leans = ["solve::", ".fast()", ".key("]
            .iter()
            .any(|word| source.contains(word));
        assert!(!leans || path.ends_with("tests.rs"), "{}", path.display());
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn honest_certificates_pass(start in small_position(), convention in convention()) {
        let claimed = Engine::default().certificate(&start, convention).unwrap();
        let checker = Checker::default();
        let verified = checker.check(&claimed).unwrap();
        prop_assert_eq!(verified.wins(), Minimax::default().wins(&start, convention));
        let written: Value = serde_json::from_str(&claimed.to_json()).unwrap();
        prop_assert!(checker.check_json(&written).is_ok());
        for (first, listed) in verified.moves().iter().zip(&claimed.moves) {
            let reply = first.reply.map(|reply| first.result.after(reply).key());
            prop_assert_eq!(reply, listed.reply.as_deref().map(|text| position(text).key()));
        }
    }

    #[test]
    fn periodic_giants_agree_with_the_engine(
        amounts in "[1-9](,1?[1-9]){0,3}",
        heap in 0..1_000_000_000_000_000u64,
        convention in convention(),
    ) {
        let claimed = certificate(&format!("subtraction:{amounts} {heap}"), convention);
        prop_assert_eq!(Checker::default().check_json(&claimed).err(), None);
    }
}
