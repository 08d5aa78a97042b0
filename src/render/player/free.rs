//! The positions that a game's free play offers.

use serde::Serialize;
use smallvec::smallvec;

use crate::game::{Game, Part, Shape};

/// The sizes that an address may ask for.
const MAX_SIZE: u64 = 40;
const MAX_PAIR: u64 = 15;
/// How far to look for heaps that can be played, in a game that takes large amounts only.
const MAX_SEARCHED: u64 = 1000;

#[derive(Serialize)]
pub(crate) struct FreePlay {
    /// The first games, in order.
    openings: Vec<Vec<Part>>,
    /// Later games draw from `fewest` to `most` components from here.
    pool: Vec<Part>,
    fewest: usize,
    most: usize,
    /// An address may ask for these components, and for all that they lead to.
    #[serde(skip)]
    pub(super) allowed: Vec<Part>,
}

fn sizes(sizes: impl IntoIterator<Item = u64>) -> Vec<Part> {
    sizes.into_iter().map(|size| smallvec![size]).collect()
}

/// Every list of `length` numbers from `low` to `high`.
fn lists(length: usize, low: u64, high: u64) -> Vec<Part> {
    (0..length).fold(vec![Part::new()], |shorter, _| {
        let longer = |list: Part| (low..=high).map(move |n| [&list[..], &[n]].concat().into());
        shorter.into_iter().flat_map(longer).collect()
    })
}

impl FreePlay {
    /// None for a game in which no small position has a move.
    pub(super) fn of(game: &Game) -> Option<Self> {
        let playable = |part: &Part| game.count_moves(part) > 0;
        let first_sizes = |from: u64, count: usize| {
            let heaps = (from..=MAX_SEARCHED).map(|size| smallvec![size]);
            heaps.filter(playable).take(count).collect()
        };
        let bar = |sides: &Part| smallvec![sides[1] + 1; sides[0] as usize];
        let any_size = sizes(1..=MAX_SIZE);
        let (mut pool, [fewest, most], mut allowed): (Vec<Part>, _, _) = match game.shape() {
            Shape::Heap => (first_sizes(3, 13), [2, 3], any_size),
            Shape::Row => (first_sizes(2, 9), [2, 3], any_size),
            Shape::SplitHeap => (first_sizes(7, 10), [1, 2], any_size),
            Shape::CappedHeap => (first_sizes(9, 22), [1, 1], any_size),
            Shape::Pair => (lists(2, 3, 9), [1, 2], lists(2, 0, MAX_PAIR)),
            Shape::Bar => {
                let bars = lists(2, 2, 5).iter().map(bar).collect();
                (bars, [1, 1], vec![smallvec![7; 5]])
            }
            Shape::Steps => (lists(4, 1, 3), [1, 1], vec![smallvec![5; 3]]),
        };
        pool.retain(playable);
        allowed.extend(pool.iter().cloned());
        let mut openings = match game.shape() {
            Shape::Row => vec![sizes([1, 11]), sizes([1, 2, 3, 4])],
            _ => Vec::new(),
        };
        openings.retain(|rows| rows.iter().any(playable));
        (!pool.is_empty()).then_some(Self {
            openings,
            pool,
            fewest,
            most,
            allowed,
        })
    }
}
