//! Boards and numbered places: their squares and pieces, the moves just played, and the
//! strategy that answers the next one.

use super::canvas::{Canvas, PIPS, SIDE, middle};
use crate::game::strategy::{Pairing, Plan, Vertex};
use crate::game::{Cell, Layout, Mirror, Touch};
use crate::render::view::ComponentView;
use crate::render::words::Words;
use crate::text::typography::escape;

/// Room for the numbers of the rows and columns.
pub(super) const MARGIN: u64 = 14;
const STRIP_WIDTH: u64 = 15;
const TILE: &str = r##"fill="#e9b58f" stroke="#6e3618""##;
pub(super) const LINE: &str = r##"fill="none" stroke="#c2410c" stroke-width="2.5""##;
/// For text on a tile, which is light in any theme.
pub(super) const ON_A_TILE: &str = r##"fill="#222""##;
/// For a piece that is seen to move, where it stood.
pub(super) const TRACE: &str = r#"opacity=".35""#;
/// For what a proof points out: a losing square, or a pair.
pub(super) const BLUE: &str = r##"fill="#a9cbe4" stroke="#1f4a6b""##;

/// For the dark squares of a chessboard.
pub(super) const BROWN: &str = r##"fill="#b58863" fill-opacity=".45""##;

/// What is laid over a component.
pub(super) struct Overlay<'a> {
    /// What each move just played touches.
    pub moves: Vec<Vec<Touch>>,
    pub plan: Option<&'a Plan>,
    /// The board is chequered, with this square brown.
    pub brown: Option<Vertex>,
    /// The outline of the game's piece, in a square of `SIDE`.
    piece: Option<&'a str>,
}

impl<'a> Overlay<'a> {
    pub(super) fn new(component: &ComponentView, words: &'a Words, moves: Vec<Vec<Touch>>) -> Self {
        let piece = component.piece.and_then(|piece| words.pieces.get(piece));
        Self {
            moves,
            plan: None,
            brown: None,
            piece: piece.map(|piece| piece.outline.as_str()),
        }
    }

    pub(super) fn touches(&self, row: u64, column: u64) -> bool {
        self.moves.iter().any(|played| covers(played, row, column))
    }

    pub(super) fn draw_piece(&self, canvas: &mut Canvas, corner: [u64; 2], style: &str) {
        if let Some(path) = self.piece.map(escape) {
            canvas.put(r#"<path transform="translate(% %)" "#, corner);
            canvas.mark(format_args!(r#"d="{path}" {style}/>"#));
        }
    }

    /// The tile where a move ends, and the piece on it.
    pub(super) fn draw_arrival(&self, canvas: &mut Canvas, [x, y]: [u64; 2]) {
        rounded(canvas, [x + 3, y + 3, SIDE - 6, SIDE - 6], TILE);
        self.draw_piece(canvas, [x, y], ON_A_TILE);
    }
}

pub(super) fn covers(touches: &[Touch], row: u64, column: u64) -> bool {
    touches.iter().any(|touch| touch.covers(row, column))
}

fn rounded(canvas: &mut Canvas, rectangle: [u64; 4], style: &str) {
    canvas.put(r#"<rect x="%" y="%" width="%" height="%" "#, rectangle);
    canvas.mark(format_args!(r#"rx="5" {style}/>"#));
}

/// The ring round a pivot.
fn ring(canvas: &mut Canvas, corner: [u64; 2]) {
    let ring = r##"<circle cx="%" cy="%" r="11" fill="none" stroke="#b3261e" stroke-width="2"/>"##;
    canvas.put(ring, middle(corner));
}

pub(super) fn board(canvas: &mut Canvas, rows: &[Vec<Cell>], overlay: &Overlay) {
    let margin = if canvas.labelled { MARGIN } else { 0 };
    let corner = |row: u64, column: u64| [margin + column * SIDE, margin + row * SIDE];
    let (height, width) = (rows.len() as u64, rows[0].len() as u64);
    let mut touched: Vec<Vec<[u64; 2]>> = vec![Vec::new(); overlay.moves.len()];
    let mut pieces = Vec::new();
    for (row, cells) in (0..).zip(rows) {
        for (column, &cell) in (0..).zip(cells) {
            let (square, is_left_alone) = (corner(row, column), !overlay.touches(row, column));
            canvas.square(square, cell == Cell::Blocked && is_left_alone);
            if overlay.brown.map(Vertex::colour) == Some((row + column) % 2) {
                canvas.put(
                    r#"<rect x="%" y="%" width="%" height="%" "#,
                    [square[0], square[1], SIDE, SIDE],
                );
                canvas.mark(format_args!("{BROWN}/>"));
            }
            pieces.extend((cell == Cell::Occupied && is_left_alone).then_some(square));
            for (squares, played) in touched.iter_mut().zip(&overlay.moves) {
                squares.extend(covers(played, row, column).then_some(square));
            }
        }
    }
    for squares in &touched {
        match squares[..] {
            [first, second] => domino(canvas, first, second),
            [square] => overlay.draw_arrival(canvas, square),
            _ => {}
        }
    }
    for square in pieces {
        overlay.draw_piece(canvas, square, if touched.is_empty() { "" } else { TRACE });
    }
    match overlay.plan {
        Some(Plan::Mirror(mirror)) => axis(canvas, *mirror, corner(0, 0), corner(height, width)),
        Some(Plan::Pairing(pairing)) => pairs(
            canvas,
            pairing,
            overlay.brown.is_some(),
            |Vertex(square)| corner(square.amount - 1, square.place - 1),
        ),
        _ => {}
    }
    if canvas.labelled {
        number_the_sides(canvas, height, width);
    }
}

pub(super) fn number_the_sides(canvas: &mut Canvas, rows: u64, columns: u64) {
    let middle = |rank: u64| MARGIN + rank * SIDE + SIDE / 2;
    (0..columns).for_each(|column| canvas.small_number(middle(column), 9, column + 1));
    (0..rows).for_each(|row| canvas.small_number(6, middle(row) + 3, row + 1));
}

/// A row of squares numbered from `column`, with the domino that a move lays on it.
pub(super) fn strip(canvas: &mut Canvas, length: u64, touches: &[Touch], column: u64) {
    for square in 0..length {
        canvas.square([square * SIDE, 0], false);
        if canvas.labelled && column + length <= 1000 {
            canvas.small_number(square * SIDE + SIDE / 2, SIDE + 10, column + square);
        }
    }
    if let Some(gap) = touches.first().and_then(|touch| touch.gap()) {
        domino(canvas, [gap.start * SIDE, 0], [(gap.end - 1) * SIDE, 0]);
    }
}

/// On the two squares whose corners these are.
fn domino(canvas: &mut Canvas, [x, y]: [u64; 2], [right, bottom]: [u64; 2]) {
    let [cx, cy] = middle([x, y]);
    if bottom > y {
        canvas.put(
            r##"<g transform="rotate(90 % %)" stroke="#222">"##,
            [cx, cy],
        );
    } else {
        canvas.put(r##"<g stroke="#222">"##, []);
    }
    let body = r##"<rect x="%" y="%" width="%" height="22" rx="4" fill="#fdfaf2"/>"##;
    canvas.put(body, [x + 2, y + 2, right - x + bottom - y + SIDE - 4]);
    canvas.put(r#"<path d="M% %v16"/>"#, [x + SIDE, y + 5]);
    canvas.put(r#"<path d="M% %h.1m20.9-4h.1m8.9 8h.1" "#, [cx, cy]);
    canvas.mark(format_args!("{PIPS}/></g>"));
}

pub(super) fn centre(canvas: &mut Canvas, x: u64, y: u64) {
    let dot = r##"<circle class="centre" cx="%" cy="%" r="3.2" fill="#c2410c" stroke="#fff" stroke-width="1.2"/>"##;
    canvas.put(dot, [x, y]);
}

fn axis(canvas: &mut Canvas, mirror: Mirror, [left, top]: [u64; 2], [right, bottom]: [u64; 2]) {
    let (x, y) = (left.midpoint(right), top.midpoint(bottom));
    let [x1, y1, x2, y2] = match mirror {
        Mirror::HalfTurn | Mirror::Axis(_) => return centre(canvas, x, y),
        Mirror::Horizontal => [left, y, right, y],
        Mirror::Vertical => [x, top, x, bottom],
        Mirror::Diagonal => [left, top, right, bottom],
        Mirror::Antidiagonal => [left, bottom, right, top],
    };
    canvas.mark(format_args!(
        r#"<path d="M{x1} {y1}L{x2} {y2}" {LINE} stroke-dasharray="7 4"/>"#
    ));
}

/// Dominoes where every pair is one; else the two squares of a pair get one number.
fn pairs(
    canvas: &mut Canvas,
    pairing: &Pairing,
    is_chequered: bool,
    corner: impl Fn(Vertex) -> [u64; 2],
) {
    let are_dominoes = pairing.pairs.iter().all(|[one, other]| one.touches(*other));
    for (number, pair) in (1..).zip(&pairing.pairs) {
        let [one, other] = pair.map(&corner);
        if are_dominoes {
            let ([x, y], [right, bottom]) = (one.min(other), one.max(other));
            let inset = if is_chequered { 9 } else { 4 };
            let [width, height] = [right - x, bottom - y].map(|span| span + SIDE - 2 * inset);
            rounded(canvas, [x + inset, y + inset, width, height], BLUE);
        } else {
            canvas.label(one, number, r#"font-weight="bold""#);
            canvas.label(other, number, r#"font-weight="bold""#);
        }
    }
    for &pivot in &pairing.pivots {
        ring(canvas, corner(pivot));
    }
}

/// Pairs of numbers, each as a domino.
pub(super) fn number_pairs(canvas: &mut Canvas, pairing: &Pairing) {
    const PER_LINE: u64 = 6;
    for (rank, pair) in (0..).zip(&pairing.pairs) {
        let x = rank % PER_LINE * (2 * SIDE + 10);
        let y = rank / PER_LINE * (SIDE + 6);
        rounded(canvas, [x, y, 2 * SIDE + 4, SIDE], TILE);
        for (left, vertex) in [x + 1, x + SIDE + 3].into_iter().zip(pair) {
            canvas.label([left, y], vertex.0.amount, ON_A_TILE);
            if pairing.pivots.contains(vertex) {
                ring(canvas, [left, y]);
            }
        }
        canvas.cover(x + 2 * SIDE + 4, y + SIDE);
    }
}

/// A strip or a chart.
pub(super) fn numbered(canvas: &mut Canvas, layout: Layout, cells: &[Cell], overlay: &Overlay) {
    let (width, line_height) = match layout {
        Layout::Chart => (10, SIDE),
        _ => (STRIP_WIDTH, SIDE + 18),
    };
    for (rank, &cell) in (0..).zip(cells) {
        let corner @ [x, y] = [rank % width * SIDE, rank / width * line_height];
        let is_touched = overlay.touches(0, rank);
        match cell {
            Cell::Face(rank, sign) => coin(canvas, corner, rank, sign, is_touched),
            _ => canvas.square(corner, cell == Cell::Blocked),
        }
        let is_lit = match layout {
            Layout::Chart => is_touched || (cell == Cell::Occupied && overlay.moves.is_empty()),
            _ => is_touched && cell == Cell::Free,
        };
        if is_lit {
            overlay.draw_arrival(canvas, corner);
        } else if cell == Cell::Occupied {
            overlay.draw_piece(canvas, corner, if is_touched { TRACE } else { "" });
        }
        match layout {
            Layout::Chart => canvas.label(corner, rank + 1, if is_lit { ON_A_TILE } else { "" }),
            _ if canvas.labelled => canvas.small_number(x + SIDE / 2, y + SIDE + 10, rank + 1),
            _ => {}
        }
    }
}

fn coin(canvas: &mut Canvas, corner @ [x, y]: [u64; 2], rank: u16, sign: char, is_turned: bool) {
    let fill = if rank == 0 { "#e6c25c" } else { "#e4e4e4" };
    let stroke = if is_turned {
        r##"stroke="#c2410c" stroke-width="3""##
    } else {
        r##"stroke="#6f5510""##
    };
    canvas.put(r#"<circle cx="%" cy="%" r="11" "#, middle(corner));
    canvas.mark(format_args!(r#"fill="{fill}" {stroke}/>"#));
    canvas.label(corner, sign, ON_A_TILE);
    canvas.cover(x + SIDE, y + SIDE);
}
