//! Random small positions, a plain minimax and an unruly game, shared by the tests of every module.

use std::collections::HashMap;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value, json};

use super::limit::Limit;
use super::*;
use crate::message::Message;

/// Seeded, and with no file written on failure.
pub(crate) fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(2026),
        failure_persistence: None,
        ..Config::default()
    }
}

/// The game of a rule file with these numbers and these `[[move]]` tables.
pub(crate) fn rule_file(name: &str, numbers: &[&str], moves: Value) -> Result<Game, Limit> {
    let rules = json!({name: {"title": "T", "rules": "R.", "numbers": numbers, "move": moves}});
    Ok(Game::all_carried(serde_json::from_value(rules).unwrap())?.remove(0))
}

thread_local! {
    /// Between them, numbers shrink and grow, and a move leaves from no component to three.
    static RULE_FILES: [Game; 5] = [
        rule_file("half", &["n"], json!([{"for": ["k in 1..n / 2"], "to": ["n - k"], "say": "retirer {k}"}])),
        rule_file("climb", &["n"], json!([{"for": ["m in [n + 1, 2 * n + 1]"], "if": "m <= 11", "to": ["m"]}])),
        rule_file("crumble", &["n"], json!([
            {"if": "n == 1", "to": []},
            {"for": ["k in 1..n - 1"], "to": ["k", "n - k"]},
            {"if": "n > 3", "to": ["1", "2", "n - 3"]},
        ])),
        rule_file("snap", &["a", "b"], json!([
            {"for": ["k in 1..a - 1"], "to": ["k, b", "a - k, b"]},
            {"for": ["k in 1..b - 1"], "to": ["a, k", "a, b - k"]},
        ])),
        rule_file("trade", &["a", "b"], json!([
            {"for": ["k in 1..a"], "to": ["a - 2 * k, b + k"]},
            {"for": ["k in 1..b"], "to": ["a + k, b - 2 * k"]},
        ])),
    ].map(Result::unwrap);
}

pub(crate) fn position(text: &str) -> Position {
    let parsed = RULE_FILES.with(|own| Position::parse(text, own));
    parsed.unwrap_or_else(|error| panic!("{text}: {error:?}"))
}

pub(crate) fn convention() -> impl Strategy<Value = Convention> {
    any::<bool>().prop_map(Convention::from_misere)
}

const HEAPS: &str = "( [0-7]){1,2}| 1[0-4]|( [1-4]){3}";
const PAIRS: &str = "( [0-4],[0-4]){1,2}| [0-9],[0-9]";

fn game(name: &str, components: &str) -> impl Strategy<Value = String> + use<> {
    proptest::string::string_regex(&format!("({name})({components})")).unwrap()
}

/// One small component of a game of conflicts or of a walk. Most squares are free.
pub(crate) fn on_a_graph() -> impl Strategy<Value = String> {
    let boards = " [1-3]x[1-4]| o(o|o|x){2}(/(o|o|x){3}){1,3}| oooo/o[ox]{2}o/oooo";
    prop_oneof![
        2 => game("cram", boards),
        3 => game("place:(king|rook|bishop|knight|queen)", boards),
        3 => game("walk:(step|knight)", &format!("{boards}| (o|o|x){{3}}/[ox]p[ox]/(o|o|x){{3}}")),
        1 => game("walk:(rook|king)", " [1-3]x[1-3]| [ox]{2}o/[ox]p[ox]/[ox]{3}"),
        1 => game("daisy", " [0-9]| ([5-9]|1[01]),[12](,[3-5])?"),
        2 => game("juniper", " [0-9]| 1[0-4](,[1-4])?(,[5-9])?"),
    ]
}

fn built_in() -> impl Strategy<Value = String> {
    prop_oneof![
        game("nim", HEAPS),
        game("subtraction:([1-5](,[1-6]){0,2}|1,2,3|squares)", HEAPS),
        game("kayles|dawson|grundy", HEAPS),
        game(r"octal:[04]\.[0-7]{1,3}", HEAPS),
        game("pairs(:[1-3],[1-4])?|wythoff", PAIRS),
        game("fibonacci", "( [0-7](,[0-8])?){1,2}| [12][0-9]"),
        game("chomp", " [1-3]x[1-4]| [34],[23],[012]| 2x2 3,1"),
        game("staircase", " [0-2](,[0-2]){0,3}| [0-2],[0-2] [0-3]"),
        game("coins", " [PF]{1,7}| [PF]{3} [PF]{2}"),
        game(
            "pawns",
            " [1-9]| [1-3],[4-6](,[7-9](,1[01])?)?| [12],[34] [1-5]"
        ),
    ]
}

/// One game with one to three small components.
fn one_game() -> impl Strategy<Value = String> {
    prop_oneof![
        20 => built_in(),
        6 => on_a_graph(),
        1 => game("cram|place:rook", " 2x2 [ox]{3}"),
        2 => game("half|climb", HEAPS),
        1 => game("crumble", " [0-8]| [1-4] [1-4]"),
        1 => game("snap", " [1-3],[1-3]| 2,2 1,[1-4]"),
        1 => game("trade", PAIRS),
    ]
}

/// A position of any game, or a sum of two games.
pub(crate) fn small_position() -> impl Strategy<Value = Position> {
    let mixed = (one_game(), one_game()).prop_map(|(a, b)| format!("{a} + {b}"));
    prop_oneof![3 => one_game(), 1 => mixed]
        .prop_map(|text| position(&text))
        .prop_filter("small", |position| {
            position.tokens() <= 16 || position.components().len() == 1
        })
}

/// A board or a graph: alone, beside its twin or another, or beside a heap.
pub(crate) fn position_on_a_graph() -> impl Strategy<Value = Position> {
    prop_oneof![
        4 => on_a_graph(),
        1 => on_a_graph().prop_map(|own| format!("{own} + {own}")),
        1 => (on_a_graph(), on_a_graph()).prop_map(|(a, b)| format!("{a} + {b}")),
        1 => (on_a_graph(), 1..4).prop_map(|(own, heap)| format!("{own} + nim {heap} 1")),
    ]
    .prop_map(|text| position(&text))
    .prop_filter("small", |position| position.tokens() <= 16)
}

/// Whether the player to move wins, by the definition and nothing else.
#[derive(Default)]
pub(crate) struct Minimax(HashMap<(Position, Convention), bool>);

impl Minimax {
    pub(crate) fn wins(&mut self, position: &Position, convention: Convention) -> bool {
        let key = (position.clone(), convention);
        if let Some(&known) = self.0.get(&key) {
            return known;
        }
        let wins = match position.count_moves() {
            0 => convention.is_misere(),
            _ => (position.moves()).any(|played| !self.wins(&position.after(played), convention)),
        };
        self.0.insert(key, wins);
        wins
    }
}

/// A game that no built-in one resembles. A heap of 1 to 9 grows by 1 or 2, up to 9; a heap of 4
/// may also become three heaps, of 7, 8 and 9. The moves of a larger heap cannot be worked out.
pub(crate) struct Toy(fn(&mut Claims));

impl Toy {
    /// `change` is applied to its true claims.
    pub(crate) fn game(change: fn(&mut Claims)) -> Game {
        Game::new(Arc::new(Self(change)))
    }
}

impl Rules for Toy {
    fn name(&self) -> String {
        "toy".into()
    }

    fn family(&self) -> &'static str {
        "nim"
    }

    fn shape(&self) -> &'static str {
        "heap"
    }

    fn explore(&self, parts: &[Part], _: u64) -> Result<(), Limit> {
        (parts.iter().all(|part| part[0] <= 9))
            .then_some(())
            .ok_or_else(|| Limit::new(Message::text("a toy heap stops at 9")))
    }

    fn runs(&self, part: &[u64]) -> Vec<Run> {
        let most = if part[0] == 4 {
            3
        } else {
            (9 - part[0]).min(2)
        };
        vec![Run::new(1..=most, 0..=0)]
    }

    fn play(&self, part: &[u64], action: Action) -> Parts {
        let sizes = if action.amount == 3 {
            vec![7, 8, 9]
        } else {
            vec![part[0] + action.amount]
        };
        sizes
            .into_iter()
            .map(|size| Part::from_slice(&[size]))
            .collect()
    }

    fn name_move(&self, _: &[u64], action: Action) -> NamedMove {
        NamedMove::new(MoveKind {
            name: "take",
            label: "+{amount}",
        })
        .with("amount", action.amount)
    }

    fn scene(&self, numbers: &[Size], _: Form) -> Scene {
        Scene::Stacks(numbers.into())
    }

    fn samples(&self) -> Samples {
        Samples {
            pool: vec![Part::from_slice(&[1])],
            dealt: 1..=1,
            openings: Vec::new(),
            others: Vec::new(),
            worked: Vec::new(),
            overview: Overview::Sizes(9),
        }
    }

    fn reach(&self, _: &[u64]) -> u64 {
        9
    }

    fn most_moves(&self, _: &[u64]) -> u64 {
        3
    }

    fn claims(&self) -> Claims {
        let mut claims = Claims {
            most_pieces: 3,
            ..Claims::default()
        };
        self.0(&mut claims);
        claims
    }
}
