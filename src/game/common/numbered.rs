//! For games on places that are numbered from 1: petals, numbers, coins and the squares of a strip.

use crate::game::{Cell, Layout, Scene, Size, Touch};

/// A strip or a chart of more places than this is not drawn.
const MAX_DRAWN: u64 = 200;

pub(crate) fn touch(place: u64) -> Touch {
    Touch::cell(0, place - 1)
}

pub(crate) fn is_rising(numbers: &[u64]) -> bool {
    numbers.is_sorted_by(|a, b| a < b)
}

/// `count` places, of which each has the cell that `cell` gives from the position's numbers.
pub(crate) fn scene(
    layout: Layout,
    numbers: &[Size],
    count: Size,
    cell: impl Fn(&[u64], u64) -> Cell,
) -> Scene {
    match (numbers.iter().copied().collect::<Option<Vec<u64>>>(), count) {
        (Some(known), Some(count @ 1..)) if count <= MAX_DRAWN || layout == Layout::Ring => {
            Scene::Numbered(
                layout,
                (1..=count).map(|place| cell(&known, place)).collect(),
            )
        }
        _ => Scene::Slate(numbers.into()),
    }
}
