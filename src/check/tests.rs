use std::collections::HashSet;

use proptest::prelude::{any, prop_assert, prop_assert_eq, proptest};
use serde_json::json;

use super::replies::move_to;
use super::*;
use crate::game::strategy::{Pairing, Plan, Strategy, Vertex};
use crate::game::testing::{Minimax, Toy, on_a_graph, position, seeded, small_position};
use crate::game::{Action, Axes, Claims, Component, Convention, Game, Mirror, Position, Theorem};
use crate::message::ToMessage;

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
    let kayles = Game::parse("kayles", &[]).unwrap();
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
fn the_claims_of_every_game_hold() {
    let variants = [
        "subtraction:1,3,4",
        "subtraction:squares",
        "subtraction:70,90",
        "pairs:2,5",
        "octal:4.0",
        "octal:0.00003",
        "octal:0.137",
        "place:king",
        "place:rook",
        "place:bishop",
        "place:knight",
        "place:queen",
        "walk:step",
        "walk:rook",
        "walk:knight",
        "walk:king",
    ];
    let plain = Game::names().filter_map(|name| Game::parse(name, &[]).ok());
    for game in plain.chain(variants.map(|name| Game::parse(name, &[]).unwrap())) {
        assert_eq!(claims::test(&game), Ok(()), "{game}");
    }
}

#[test]
fn a_false_claim_stops_the_check() {
    type Lie = fn(&mut Claims);
    let lies: [(Lie, &str); 12] = [
        (|claims| claims.most_pieces = 2, "number of pieces"),
        (|claims| claims.shrinks = true, "takes something"),
        (|claims| claims.axes = Some(Axes::Size), "sizes shrink"),
        (
            |claims| claims.symmetry = Some(|part| [part[0] % 9 + 1][..].into()),
            "symmetry",
        ),
        (
            |claims| claims.has_equal_arms = Some(|part| part[0] == 3),
            "mirror",
        ),
        (
            |claims| {
                claims.stolen_move = Some(|_| {
                    Some(Action {
                        amount: 1,
                        place: 0,
                    })
                })
            },
            "stolen move",
        ),
        (|claims| claims.theorems = vec![Theorem::Bouton], "Bouton"),
        (
            |claims| claims.theorems = vec![Theorem::OddSteps],
            "OddSteps",
        ),
        (
            |claims| claims.theorems = vec![Theorem::Zeckendorf],
            "Zeckendorf",
        ),
        (
            |claims| claims.theorems = vec![Theorem::Window { largest: 3 }],
            "Window",
        ),
        (
            |claims| claims.theorems = vec![Theorem::GuySmith { last_place: 3 }],
            "GuySmith",
        ),
        (
            |claims| claims.theorems = vec![Theorem::SibertConway],
            "SibertConway",
        ),
    ];
    let admit = |lie| Checker::default().admit(&Position::lone(&Toy::game(lie), &[4]));
    assert_eq!(admit(|_| ()), Ok(()));
    for (lie, named) in lies {
        let rejection = admit(lie).unwrap_err().to_message().to_string();
        assert!(rejection.contains(named), "{named}: {rejection}");
    }
}

/// Every mirror, or some pairings that are legal but made at random.
fn plans(Component { game, part, .. }: &Component, seed: u64) -> Vec<Plan> {
    let Some(walk) = game.walk() else {
        let flat = [
            Mirror::HalfTurn,
            Mirror::Horizontal,
            Mirror::Vertical,
            Mirror::Diagonal,
            Mirror::Antidiagonal,
        ];
        return flat
            .into_iter()
            .chain((0..12).map(Mirror::Axis))
            .map(Plan::Mirror)
            .collect();
    };
    let mut state = seed;
    let mut below = move |bound: usize| {
        state = state
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1);
        (state >> 33) as usize % bound
    };
    let pairing = |_| {
        let (mut free, mut pairs, mut pivots) = (walk.vertices(part), Vec::new(), Vec::new());
        while !free.is_empty() {
            let one = free.swap_remove(below(free.len()));
            if let Some(rank) = free.iter().position(|&other| walk.are_linked(one, other)) {
                pairs.push([Vertex(one), Vertex(free.swap_remove(rank))]);
                pivots.extend((below(3) == 0).then_some(Vertex(one)));
            }
        }
        Plan::Pairing(Pairing { pairs, pivots })
    };
    (0..30).map(pairing).collect()
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn a_reply_is_the_first_move_that_leaves_its_position(start in small_position()) {
        let (component, mut seen) = (&start.components()[0], HashSet::new());
        let start = Position::lone(&component.game, &component.part);
        for played in start.moves() {
            let text = start.after(played).to_string();
            if seen.insert(text.clone()) {
                prop_assert_eq!(move_to(&start, &text), Some(played), "{}", text);
            }
        }
    }

    #[test]
    fn no_strategy_is_confirmed_where_the_first_player_wins(text in on_a_graph(), seed in any::<u64>()) {
        let (start, checker) = (position(&text), Checker::default());
        let judge = Judge::new(&checker, &start);
        let wins = Minimax::default().wins(&start, Convention::Normal);
        for plan in plans(&start.components()[0], seed) {
            let strategy = [Strategy { component: 1, plan }];
            prop_assert!(!wins || judge.left_by(&start, &strategy, "").is_err(), "{:?}", strategy);
        }
    }
}
