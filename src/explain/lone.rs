//! One Wythoff pair and one Fibonacci heap, each by its theorem.

use serde::Serialize;

use super::task::Task;
use super::{Argument, Proof};
use crate::game::heaps::fibonacci::terms;
use crate::game::heaps::wythoff::{partner, small_heap};
use crate::game::{Component, Position, Theorem};

/// Up to this small heap, the losing pairs are built one by one on the page.
const LISTED_HEAP: u64 = 60;

fn lone<'a>(task: &Task<'a>, theorem: Theorem) -> Option<&'a Component> {
    task.envelope
        .single_component()
        .filter(|c| c.game.has(theorem) && !task.is_misere())?;
    task.position.single_component()
}

#[derive(Serialize)]
pub(crate) struct Wythoff {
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

pub(super) fn wythoff<'a>(task: &'a Task<'a>) -> Option<Proof<'a>> {
    let Component { game, part, .. } = lone(task, Theorem::Wythoff)?;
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
            Argument::Wythoff(Wythoff {
                pairs,
                smaller,
                routes,
            }),
            loses,
        )
    })
}

#[derive(Serialize)]
pub(crate) struct Zeckendorf {
    heap: u64,
    most: u64,
    /// The heap's terms, largest first.
    terms: Vec<u64>,
    /// For each winning move: what it takes, and the terms of what it leaves.
    moves: Vec<(u64, Vec<u64>)>,
}

pub(super) fn zeckendorf<'a>(task: &'a Task<'a>) -> Option<Proof<'a>> {
    let component = lone(task, Theorem::Zeckendorf)?;
    let heap = component.part[0];
    let descending = |heap| terms(heap).into_iter().rev().collect();
    let winning = task.verified.moves().iter().filter(|first| first.winning);
    let amounts = winning.map(|first| task.position.taken(first.played));
    let shown = if task.needs_every_move() {
        usize::MAX
    } else {
        1
    };
    let argument = Zeckendorf {
        heap,
        most: component.count_moves(),
        terms: descending(heap),
        moves: amounts
            .take(shown)
            .map(|amount| (amount, descending(heap - amount)))
            .collect(),
    };
    Some(Proof::exact(Argument::Zeckendorf(argument), |position| {
        let heap = &position.components()[0];
        terms(heap.part[0])
            .first()
            .is_none_or(|&smallest| smallest > heap.count_moves())
    }))
}
