//! How each shape of component is laid out.

use super::canvas::{CHARACTER, Canvas};
use crate::game::digits::french_number as number;
use crate::game::{Action, Shape};
use crate::render::view::ComponentView;

/// Past these sizes, a number stands in for the tokens.
const MAX_HEAP: u64 = 100;
const MAX_ROW: u64 = 90;
const MAX_SIDE: u64 = 16;
const MAX_STACK: u64 = 24;
const MAX_STEPS: usize = 12;

const PLACARD: u64 = 34;
const HIDDEN: &str = "?";

fn figure(size: Option<u64>) -> String {
    size.map_or_else(|| HIDDEN.into(), number)
}

/// The text for tokens that are not drawn, with what the move takes of them.
fn summary(size: Option<u64>, taken: u64) -> String {
    match taken {
        0 => figure(size),
        _ => format!("{} − {}", figure(size), number(taken)),
    }
}

/// Draws one component. `column` is that of a row's first token.
pub(super) fn draw(
    canvas: &mut Canvas,
    shown: &ComponentView,
    action: Option<Action>,
    column: u64,
    alone: bool,
) {
    let numbers = &shown.numbers[..];
    let amount = action.map_or(0, |action| action.amount);
    match shown.shape {
        Shape::Heap | Shape::SplitHeap | Shape::CappedHeap => {
            heaps(canvas, &[(numbers[0], amount, "")], alone);
            if let Some(&most) = numbers
                .get(1)
                .filter(|most| canvas.labelled || most.is_none())
            {
                canvas.caption(&format!("≤ {}", figure(most)));
            }
        }
        Shape::Pair => {
            let taken = |other| {
                if action.is_some_and(|action| action.place == other) {
                    0
                } else {
                    amount
                }
            };
            heaps(
                canvas,
                &[
                    (numbers[0], taken(1), "A = "),
                    (numbers[1], taken(0), "B = "),
                ],
                false,
            );
        }
        Shape::Row => row(canvas, numbers[0], action, column),
        Shape::Bar => bar(canvas, shown, action),
        Shape::Steps => steps(canvas, numbers, action),
    }
}

/// Heaps side by side on one floor, each with its size, what is taken from it, and its name.
fn heaps(canvas: &mut Canvas, heaps: &[(Option<u64>, u64, &str)], wide: bool) {
    let [across, up] = canvas.pitch();
    let is_stick = up > across;
    let drawn = |size: Option<u64>| size.filter(|size| (1..=MAX_HEAP).contains(size));
    let per_line = |size: u64| match (is_stick, size) {
        (true, _) if wide => 20,
        (true, _) | (false, 31..) => 10,
        (false, _) if wide => 10,
        (false, ..=2) => 2,
        (false, ..=6) => 3,
        (false, ..=12) => 4,
        (false, _) => 5,
    };
    let height = |size| match (drawn(size), size) {
        (Some(size), _) => size.div_ceil(per_line(size)) * up,
        (None, Some(1..)) => PLACARD + up,
        (None, _) => PLACARD,
    };
    let floor = heaps
        .iter()
        .map(|&(size, ..)| height(size))
        .max()
        .unwrap_or(0);
    let mut left = 0;
    for &(size, taken, name) in heaps {
        let label = drawn(size).map_or_else(
            || name.chars().take(1).collect(),
            |size| [name, &number(size)].concat(),
        );
        let width = match drawn(size) {
            Some(size) => {
                // Tokens stand in fives, to be counted at a glance.
                let offset = |place: u64| place * across + place / 5 * 6;
                let tokens = offset(size.min(per_line(size)) - 1) + across;
                let width = tokens.max(label.len() as u64 * CHARACTER);
                for token in 0..size {
                    let (line, place) = (token / per_line(size), token % per_line(size));
                    canvas.token(
                        left + (width - tokens) / 2 + offset(place),
                        floor - (line + 1) * up,
                        token + taken >= size,
                    );
                }
                width
            }
            None => {
                let width = canvas.placard(left, floor - PLACARD, PLACARD, &summary(size, taken));
                for token in (0..width / across).filter(|_| size > Some(0)) {
                    canvas.token(
                        left + width % across / 2 + token * across,
                        floor - PLACARD - up,
                        false,
                    );
                }
                width
            }
        };
        canvas.floor(left, floor + 2, width);
        if canvas.labelled {
            canvas.text(left + width / 2, floor + 16, &label);
        }
        left += width + 14;
    }
}

fn row(canvas: &mut Canvas, length: Option<u64>, action: Option<Action>, column: u64) {
    let [across, up] = canvas.pitch();
    let (pitch, line_height) = (across.max(18) + 1, up + 18);
    let Some(length) = length.filter(|length| (1..=MAX_ROW).contains(length)) else {
        let text = match (length, action) {
            (Some(length), Some(Action { amount, place })) => {
                format!("{} | {}", number(place), number(length - place - amount))
            }
            _ => figure(length),
        };
        let ends = if length.is_some_and(|length| length > 0) && action.is_none() {
            3
        } else {
            0
        };
        let width = canvas.placard(ends * pitch, 0, up.max(22), &text);
        for token in 0..ends {
            canvas.token(token * pitch, 2, false);
            canvas.token((ends + token) * pitch + width, 2, false);
        }
        canvas.cover(0, up + 13);
        return;
    };
    let per_line = if length <= 21 { length } else { 20 };
    for token in 0..length {
        let (x, y) = (token % per_line * pitch, token / per_line * line_height);
        let taken = action.is_some_and(|a| (a.place..a.place + a.amount).contains(&token));
        canvas.token(x + (pitch - across) / 2, y, taken);
        if canvas.labelled && column + length <= 1000 {
            canvas.small_number(x + pitch / 2, y + up + 10, column + token);
        }
        if action.is_some_and(|a| a.amount == 0 && a.place == token) {
            canvas.line(&format!("M{x} {y}v{up}"));
        }
    }
}

fn bar(canvas: &mut Canvas, shown: &ComponentView, action: Option<Action>) {
    let [side, _] = canvas.pitch();
    let rows: Vec<Option<u64>> = match shown.numbers[..] {
        [Some(rows), columns] if shown.crossed => vec![columns; rows.min(MAX_SIDE + 1) as usize],
        _ => shown.numbers.clone(),
    };
    if rows.len() as u64 > MAX_SIDE
        || rows
            .first()
            .copied()
            .flatten()
            .is_none_or(|first| !(1..=MAX_SIDE).contains(&first))
    {
        let figures: Vec<String> = shown
            .numbers
            .iter()
            .take(8)
            .map(|&size| figure(size))
            .collect();
        let more = if shown.numbers.len() > 8 { ", …" } else { "" };
        canvas.placard(
            0,
            0,
            2 * side,
            &(figures.join(if shown.crossed { " × " } else { ", " }) + more),
        );
        return;
    }
    for (row, &length) in (0..).zip(&rows) {
        for column in 0..length.unwrap_or(0) {
            let eaten = action.is_some_and(|a| row + 1 >= a.amount && column + 1 >= a.place);
            canvas.token(column * side, row * side, eaten);
        }
        if length.is_none() {
            canvas.placard(0, row * side, side, HIDDEN);
        }
    }
    canvas.poison();
}

fn steps(canvas: &mut Canvas, coins: &[Option<u64>], action: Option<Action>) {
    const RISE: u64 = 18;
    let [across, up] = canvas.pitch();
    let shown = &coins[..coins.len().min(MAX_STEPS)];
    let drawn = |size: Option<u64>| size.filter(|&size| size <= MAX_STACK);
    let height = |size| drawn(size).map_or(28, |size| size.div_ceil(3) * up);
    let floor = (1..)
        .zip(shown)
        .map(|(step, &size)| step * RISE + height(size))
        .max()
        .unwrap_or(0)
        + 2;
    let (mut left, mut outline) = (10, format!("M0 {floor}h10"));
    for (step, &size) in (1..).zip(shown) {
        let top = floor - step * RISE - 1;
        let moved = action
            .filter(|action| action.place == step)
            .map_or(0, |action| action.amount);
        let width = 8 + match drawn(size) {
            Some(size) => {
                for coin in 0..size {
                    canvas.token(
                        left + 4 + coin % 3 * across,
                        top - (coin / 3 + 1) * up,
                        coin + moved >= size,
                    );
                }
                3 * across
            }
            None => canvas.placard(left + 4, top - 28, 28, &summary(size, moved)),
        };
        outline += &format!("v-{RISE}h{width}");
        if canvas.labelled {
            canvas.text(left + width / 2, top + 15, &number(step));
        }
        left += width;
    }
    canvas.line(&format!("{outline}V{floor}z"));
    canvas.cover(left, floor);
    if coins.len() > MAX_STEPS {
        canvas.caption("…");
    }
}
