//! Numbers as an author's picture shows them: a track, a chessboard, a calendar, a bar or a slate.

use super::boards::{BLUE, BROWN, LINE, ON_A_TILE, Overlay, TRACE};
use super::canvas::{Canvas, SIDE, middle};
use super::scenes;
use crate::explain::CHESSBOARD;
use crate::game::{Move, Part, Picture};
use crate::render::view::ComponentView;
use crate::render::words::{Look, Words};
use crate::text::typography::escape;

const MAX_TRACK: u64 = 120;
const MAX_SIDE: u64 = 31;
/// How many moves are followed to find how far a rule file's piece can go.
const MAX_MOVES: u64 = 200_000;
const MONTHS: [u64; 12] = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];

/// What a drawing points out.
#[derive(Clone, Copy, Default)]
pub(in crate::render) struct Marks<'a> {
    pub played: Option<Move>,
    /// The squares of a picture on which the player to move loses.
    pub losing: &'a [Part],
}

/// The largest of each number that the picture must have room for; none if it cannot be drawn in full.
fn extent(component: &ComponentView) -> Option<Part> {
    let mut largest = component.part()?;
    let most = match component.picture()? {
        Picture::Track => MAX_TRACK,
        Picture::Board | Picture::Bar => MAX_SIDE,
        Picture::Calendar => return is_a_date(&largest).then_some(largest),
        _ => return None,
    };
    let fits = |part: &Part| !part.is_empty() && part.iter().all(|&number| number <= most);
    if fits(&largest) && component.game.rule_file().is_some() && component.piece.is_some() {
        for part in component.game.reached(&[largest.clone()], MAX_MOVES)? {
            for (most, number) in largest.iter_mut().zip(part) {
                *most = number.max(*most);
            }
        }
    }
    Some(largest).filter(fits)
}

fn is_a_date(part: &[u64]) -> bool {
    matches!(*part, [day, month @ 1..=12] if (1..=MONTHS[month as usize - 1].max(29)).contains(&day))
}

/// Whether it is drawn square by square, so that moves and losing squares can be marked on it.
pub(in crate::render) fn has_squares(component: &ComponentView) -> bool {
    extent(component).is_some()
}

/// A piece on its picture.
struct Stage<'a> {
    at: Part,
    to: Option<Part>,
    losing: &'a [Part],
    piece: Overlay<'a>,
    /// Only such a game is known to end on the square 0, or on a poisoned one.
    is_built_in: bool,
}

impl Stage<'_> {
    /// Where the piece is once it has moved.
    fn last(&self) -> &[u64] {
        self.to.as_ref().unwrap_or(&self.at)
    }

    fn loses(&self, square: &[u64]) -> bool {
        self.losing.iter().any(|losing| losing[..] == *square)
    }

    /// The piece where it stands, or its trace there and the piece where it goes.
    fn draw_piece(&self, canvas: &mut Canvas, style: &str, corner: impl Fn(&[u64]) -> [u64; 2]) {
        let style = if self.to.is_some() { TRACE } else { style };
        self.piece.draw_piece(canvas, corner(&self.at), style);
        if let Some(to) = &self.to {
            self.piece.draw_arrival(canvas, corner(to));
        }
    }

    /// For what stands on this square.
    fn style(&self, square: &[u64]) -> &'static str {
        if self.loses(square) { ON_A_TILE } else { "" }
    }
}

pub(super) fn draw(canvas: &mut Canvas, component: &ComponentView, words: &Words, marks: Marks) {
    let counts_up = component.depiction.counts_up(&component.game);
    let is_built_in = component.game.rule_file().is_none();
    let left = marks.played.and_then(|played| component.left_by(played));
    let piece = Overlay::new(component, words, Vec::new());
    let (Some(at), Some(extent)) = (component.part(), extent(component)) else {
        return match component.numbers[..] {
            [last] if component.picture() == Some(Picture::Track) && is_built_in => {
                long_track(canvas, &scenes::figure(last), counts_up, &piece)
            }
            _ => scenes::slate(canvas, &component.numbers, &component.names),
        };
    };
    // A heap that is emptied is the square 0.
    let emptied = is_built_in.then(|| Part::from_slice(&[0]));
    let to = left.and_then(|left| left.into_iter().next().or(emptied));
    let stage = Stage {
        at,
        to,
        losing: marks.losing,
        piece,
        is_built_in,
    };
    match (component.picture(), &extent[..]) {
        (Some(Picture::Board), &[a, b]) => chessboard(canvas, [a, b], &stage),
        (Some(Picture::Calendar), _) => calendar(canvas, &stage, &words.signs.short_months),
        (Some(Picture::Bar), _) => bar(canvas, &stage),
        _ => track(canvas, extent[0], counts_up, &stage),
    }
}

fn flag(canvas: &mut Canvas, [x, y]: [u64; 2]) {
    let flag = r##"<path d="M% %v-19l12 4.5-12 4.5" fill="#c2410c" stroke="currentColor"/>"##;
    canvas.put(flag, [x + 9, y + SIDE - 1]);
}

fn mark_losing(canvas: &mut Canvas, [x, y]: [u64; 2], side: u64) {
    let circle = [x + side / 2, y + side / 2, side / 2 - 1];
    canvas.put(r#"<circle cx="%" cy="%" r="%" "#, circle);
    canvas.mark(format_args!("{BLUE}/>"));
}

/// Ten squares to a line, after the square 0. The piece stands above its square.
fn track(canvas: &mut Canvas, last: u64, counts_up: bool, stage: &Stage) {
    let number = |size: u64| if counts_up { last - size } else { size };
    // A few squares alone on a second line would read as another track.
    let width = if last <= 15 { 15 } else { 10 };
    let above = |square: u64| match square.checked_sub(1) {
        None => [0, 0],
        Some(rank) => [(rank % width + 1) * SIDE, rank / width * (2 * SIDE + 2)],
    };
    for size in 0..=last {
        let [x, y] = above(number(size));
        canvas.square([x, y + SIDE], false);
        if stage.loses(&[size]) {
            mark_losing(canvas, [x, y + SIDE], SIDE);
        }
        if canvas.labelled {
            canvas.label([x, y + SIDE], number(size), stage.style(&[size]));
        }
    }
    if stage.is_built_in && stage.last()[0] > 0 {
        flag(canvas, above(number(0)));
    }
    stage.draw_piece(canvas, "", |part| above(number(part[0])));
}

/// Its first squares, then its last.
fn long_track(canvas: &mut Canvas, last: &str, counts_up: bool, piece: &Overlay) {
    for square in 0..4 {
        canvas.square([square * SIDE, SIDE], false);
        canvas.label([square * SIDE, SIDE], square, "");
    }
    canvas.label([4 * SIDE, SIDE], "…", "");
    let width = canvas.placard(5 * SIDE, SIDE, [0, SIDE], last);
    let mut ends = [[0, 0], [5 * SIDE + (width - SIDE) / 2, 0]];
    if !counts_up {
        ends.reverse();
    }
    piece.draw_piece(canvas, ends[0], "");
    flag(canvas, ends[1]);
}

/// The square (0, 0) is at the bottom left.
fn chessboard(canvas: &mut Canvas, extent: [u64; 2], stage: &Stage) {
    let [last_column, last_row] = extent.map(|number| number.max(CHESSBOARD));
    let margin = if canvas.labelled { 16 } else { 0 };
    let corner = |square: &[u64]| [margin + square[0] * SIDE, (last_row - square[1]) * SIDE];
    let [width, height] = [last_column, last_row].map(|last| (last + 1) * SIDE);
    let squares = (0..=last_column).flat_map(|a| (0..=last_row).map(move |b| [a, b]));
    let dark = squares.filter(|[a, b]| (a + b) % 2 == 0).map(|square| {
        let [x, y] = corner(&square);
        format!("M{x} {y}h{SIDE}v{SIDE}h-{SIDE}z")
    });
    canvas.mark(format_args!(
        r##"<path d="{}" {BROWN}/><rect x="{margin}" width="{width}" height="{height}" fill="none" stroke="currentColor"/>"##,
        dark.collect::<String>()
    ));
    canvas.cover(margin + width, height);
    for square in stage.losing {
        mark_losing(canvas, corner(square), SIDE);
    }
    if let Some(to) = &stage.to {
        let ([x, y], [to_x, to_y]) = (middle(corner(&stage.at)), middle(corner(to)));
        canvas.mark(format_args!(r#"<path d="M{x} {y}L{to_x} {to_y}" {LINE}/>"#));
    }
    if stage.is_built_in && stage.losing.is_empty() && stage.last() != [0, 0] {
        flag(canvas, corner(&[0, 0]).map(|side| side.saturating_sub(2)));
    }
    stage.draw_piece(canvas, stage.style(&stage.at), corner);
    if canvas.labelled {
        (0..=last_column)
            .for_each(|a| canvas.small_number(margin + a * SIDE + SIDE / 2, height + 10, a));
        (0..=last_row).for_each(|b| canvas.small_number(6, corner(&[0, b])[1] + SIDE / 2 + 3, b));
    }
}

/// A line for each month.
fn calendar(canvas: &mut Canvas, stage: &Stage, months: &[String]) {
    const DAY: u64 = 14;
    let corner = |date: &[u64]| [30 + (date[0] - 1) * DAY, (date[1] - 1) * DAY];
    for ((month, days), name) in (1..).zip(MONTHS).zip(months) {
        let y = corner(&[1, month])[1];
        canvas.mark(format_args!(
            r#"<text font-size="9" x="13" y="{}">{}</text><rect x="30" y="{y}" width="{}" height="{DAY}" fill="none" stroke="currentColor" stroke-opacity=".4"/>"#,
            y + 10, escape(name), days * DAY
        ));
        for date in (1..=days.max(29)).map(|day| [day, month]) {
            let [x, y] = corner(&date);
            let (is_start, is_end) = (stage.at[..] == date, stage.last() == date);
            if is_start || is_end {
                let day = r##"<rect x="%" y="%" width="%" height="%" fill="#e9b58f" stroke="#6e3618" stroke-width="2""##;
                canvas.put(day, [x, y, DAY, DAY]);
                if is_start && stage.to.is_some() {
                    canvas.put(r#" stroke-dasharray="2 2""#, []);
                }
                canvas.put("/>", []);
            }
            if stage.loses(&date) {
                mark_losing(canvas, [x, y], DAY);
            }
            let is_marked = is_start || is_end || stage.loses(&date);
            if is_marked || (canvas.labelled && date[0] <= days) {
                let style = if is_marked { ON_A_TILE } else { "" };
                canvas.put(r#"<text font-size="8" x="%" y="%" "#, [x + DAY / 2, y + 10]);
                canvas.mark(format_args!("{style}>{}</text>", date[0]));
            }
        }
    }
    canvas.cover(30 + 31 * DAY, 12 * DAY);
}

/// Its numbers are its rows and its columns; or, if its corner is poisoned, those that can be eaten.
fn bar(canvas: &mut Canvas, stage: &Stage) {
    *canvas = Canvas::new(Look::Square, canvas.labelled);
    let (extra, kept) = (u64::from(stage.is_built_in), stage.last());
    let [rows, columns] = [0, 1].map(|side| stage.at[side] + extra);
    for (row, column) in (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column))) {
        let is_eaten = row >= kept[0] + extra || column >= kept[1] + extra;
        canvas.token(column * SIDE, row * SIDE, is_eaten);
    }
    if stage.is_built_in {
        canvas.poison(0, 0);
    }
    if canvas.labelled {
        canvas.caption(&format!("{rows} × {columns}"));
    }
}
