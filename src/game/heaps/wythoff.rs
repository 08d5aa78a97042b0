//! Wythoff's game: take any amount from one heap of a pair, or the same from both.

use super::pairs::{claims, name_move, pair, places, samples, sorted, take};
use crate::game::{
    Action, Claims, FastPath, Form, Method, NamedMove, Part, Parts, Rules, Run, Samples, Scene,
    Size, Theorem,
};
use crate::message::Message;

pub(in crate::game) struct Wythoff;

impl Rules for Wythoff {
    fn name(&self) -> String {
        "wythoff".into()
    }

    fn family(&self) -> &'static str {
        "wythoff"
    }

    fn shape(&self) -> &'static str {
        "pair"
    }

    fn part(&self, numbers: &[u64], form: Form) -> Result<Part, Message> {
        pair(self, numbers, form)
    }

    fn is_empty(&self, _part: &[u64]) -> bool {
        false
    }

    fn key(&self, part: &[u64]) -> Part {
        sorted(part)
    }

    fn runs(&self, part: &[u64]) -> Vec<Run> {
        let (small, large) = (part[0].min(part[1]), part[0].max(part[1]));
        [1..=small, small + 1..=large]
            .into_iter()
            .filter_map(|amounts| Some(Run::new(amounts.clone(), places(part, *amounts.start())?)))
            .collect()
    }

    fn play(&self, part: &[u64], action: Action) -> Parts {
        take(part, action)
    }

    fn name_move(&self, _: &[u64], action: Action) -> NamedMove {
        name_move(action)
    }

    fn scene(&self, numbers: &[Size], _: Form) -> Scene {
        Scene::Stacks(numbers.into())
    }

    fn samples(&self) -> Samples {
        samples()
    }

    fn claims(&self) -> Claims {
        claims(vec![Theorem::Wythoff])
    }

    fn ends_empty(&self, _: &[Size]) -> bool {
        true
    }

    fn fast(&self) -> Option<&dyn FastPath> {
        Some(self)
    }
}

/// ⌊kφ⌋, the small heap of the losing pair whose heaps differ by `k`.
pub(crate) fn small_heap(k: u64) -> u64 {
    let k = u128::from(k);
    ((k + (5 * k * k).isqrt()) / 2) as u64
}

/// The one heap that makes a losing pair with `heap`.
pub(crate) fn partner(heap: u64) -> u64 {
    let below = small_heap(heap) - heap; // ⌊heap / φ⌋
    if small_heap(below + 1) == heap {
        heap + below + 1
    } else {
        below
    }
}

/// The table by rows, with the values met in each column and diagonal held as bits.
fn fill(side: usize) -> Vec<u32> {
    let words = 3 * side / 64 + 1;
    let mut columns = vec![vec![0u64; words]; side];
    let mut diagonals = vec![vec![0u64; words]; 2 * side];
    let mut values = Vec::with_capacity(side * side);
    for a in 0..side {
        let mut row = vec![0u64; words];
        for (b, column) in columns.iter_mut().enumerate() {
            let diagonal = &mut diagonals[side + a - b];
            let seen = |word: usize| row[word] | column[word] | diagonal[word];
            let word = (0..words).find(|&word| seen(word) != !0).unwrap_or(0);
            let bit = seen(word).trailing_ones();
            for line in [&mut row, column, diagonal] {
                line[word] |= 1 << bit;
            }
            values.push(64 * word as u32 + bit);
        }
    }
    values
}

impl FastPath for Wythoff {
    fn method(&self) -> Method {
        Method::Grid {
            fill,
            largest: 2000,
        }
    }

    fn lone_winning_moves(&self, part: &[u64]) -> Option<Vec<Action>> {
        let (a, b) = (part[0], part[1]);
        let steps = [
            (a, partner(b)),
            (b, partner(a)),
            (a.min(b), small_heap(a.abs_diff(b))),
        ];
        let mut moves: Vec<Action> = (0..)
            .zip(steps)
            .filter(|(_, (from, to))| to < from)
            .map(|(place, (from, to))| Action {
                amount: from - to,
                place,
            })
            .collect();
        moves.sort();
        Some(moves)
    }
}
