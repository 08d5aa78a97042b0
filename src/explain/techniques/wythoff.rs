//! One pair of heaps, by Wythoff's losing pairs.
//!
//! Example: `wythoff 12,17` is difficile, with the trail `equal_sizes`.

use serde::Serialize;

use crate::book::Level;
use crate::explain::proof::{Proof, Technique};
use crate::explain::task::Task;
use crate::game::sequences::{wythoff_partner as partner, wythoff_small_heap as small_heap};
use crate::game::{Component, Position, Theorem};

pub(super) const TECHNIQUE: Technique = Technique::new("wythoff", prove);

/// Up to this small heap, the losing pairs are built one by one on the page.
const LISTED_HEAP: u64 = 60;

#[derive(Serialize)]
struct Wythoff {
    /// The losing pairs that play can reach; none when the golden ratio must stand in.
    pairs: Vec<[u64; 2]>,
    smaller: u64,
    /// A move keeps heap A, heap B or their difference.
    routes: [Route; 3],
}

#[derive(Serialize)]
struct Route {
    kept: u64,
    /// The one losing position that has it, as A and B.
    pair: [u64; 2],
    reachable: bool,
    /// Whether the page's list goes as far as that pair.
    listed: bool,
}

fn prove<'a>(task: &'a Task<'a>) -> Option<Proof<'a>> {
    let Component { game, part, .. } = task.lone_under(Theorem::Wythoff)?;
    let (a, b) = (part[0], part[1]);
    let smaller = task.envelope.components()[0].part.iter().copied().min()?;
    let by_difference = |difference| [small_heap(difference), small_heap(difference) + difference];
    let pairs: Vec<[u64; 2]> = (0..)
        .map(by_difference)
        .take_while(|pair| pair[0] <= smaller && smaller <= LISTED_HEAP)
        .collect();
    let [low, high] = by_difference(a.abs_diff(b));
    let diagonal = if a <= b { [low, high] } else { [high, low] };
    let routes = [
        (a, [a, partner(a)]),
        (b, [partner(b), b]),
        (a.abs_diff(b), diagonal),
    ]
    .map(|(kept, pair)| Route {
        kept,
        pair,
        reachable: pair[0] <= a && pair[1] <= b && pair != [a, b],
        listed: pair[0].min(pair[1]) <= smaller,
    });
    let mut claimed = pairs.iter().chain(routes.iter().map(|route| &route.pair));
    let confirmed = claimed.all(|pair| task.loses(&Position::lone(game, pair)) == Some(true));
    let loses = |position: &Position| {
        let pair = &position.components()[0].part;
        partner(pair[0]) == pair[1]
    };
    confirmed.then(|| {
        Proof::exact(
            Level::Difficile,
            &Wythoff {
                pairs,
                smaller,
                routes,
            },
            loses,
        )
    })
}
