//! The checker and the rules, compiled with nothing else. If either came to need the engine,
//! or any other part of the library, this would not compile.

#![allow(
    dead_code,
    unused_imports,
    reason = "the rest of the library is left out"
)]

#[path = "../src/check/mod.rs"]
mod check;
#[path = "../src/game/mod.rs"]
mod game;
#[path = "../src/message/mod.rs"]
mod message;
#[path = "../src/spacing.rs"]
mod spacing;

#[test]
fn the_checker_confirms_a_stored_certificate_by_itself() {
    let mut certificate: serde_json::Value = serde_json::from_str(include_str!(
        "frozen/format-1/class-set/corriges/lea-martin/certificats/cache.json"
    ))
    .unwrap();
    let checker = check::Checker::default();
    assert_eq!(checker.check_json(&certificate).err(), None);
    certificate["legal_first_moves"] = 0.into();
    assert!(checker.check_json(&certificate).is_err());
}
