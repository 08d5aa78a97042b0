//! One pair of heaps, by Wythoff's losing pairs.
//!
//! Example: `wythoff 12,17` is difficile, with the trail `equal_sizes`.
//! Large: `wythoff 1000000000000000,999999999999` says `nombre d’or`.
//! Large: `wythoff 700,1000` says `nombre d’or`.

use crate::explain::prelude::*;
use crate::game::Part;
use crate::game::sequences::{wythoff_partner as partner, wythoff_small_heap as small_heap};

pub(super) const TECHNIQUE: Technique = Technique::new("wythoff", prove);

/// Up to this small heap, the losing pairs are built one by one on the page.
const LISTED_HEAP: u64 = 60;

#[derive(Serialize)]
struct Wythoff {
    /// The losing pairs that play can reach; none when the golden ratio must stand in.
    pairs: Checked<Vec<Part>>,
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
    let losing = Losing::by_theorem(task.verified, Theorem::Wythoff)?;
    let Component { game, part, .. } = task.position.single_component()?;
    let (a, b) = (part[0], part[1]);
    let smaller = task.largest.components()[0].part.iter().copied().min()?;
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
    let all_lose = |pairs: &[[u64; 2]]| {
        let parts = pairs.iter().map(|pair| pair[..].into()).collect();
        let survey = task.judge.survey(game, task.convention, parts).ok()?;
        Some(survey.losing()).filter(|losing| losing.len() == pairs.len())
    };
    all_lose(&routes.each_ref().map(|route| route.pair))?;
    let argument = Wythoff {
        pairs: all_lose(&pairs)?,
        smaller,
        routes,
    };
    Some(Proof::new(Level::Difficile, &argument, losing))
}
