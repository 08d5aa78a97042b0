//! The strokes of one component's drawing.

use std::fmt::{Display, Write};

use crate::render::words::Look;
use crate::text::typography::escape;

/// Of a square.
pub(super) const SIDE: u64 = 26;
/// About the width of a character at the drawing's font size.
pub(super) const CHARACTER: u64 = 7;

/// From the top of its head, 38 units down and back.
const SKITTLE: &str = "c5 0 5 6 3 10c-1.5 4 4.5 9 4.5 16c0 5-2.5 9-3.5 12h-8c-1-3-3.5-7-3.5-12c0-7 6-12 4.5-16c-2-4-2-10 3-10z";
pub(super) const PIPS: &str = r##"stroke="#222" stroke-width="3.2" stroke-linecap="round""##;

// What tokens are made of, as patterns for `put`.
const DISC: &str = r#"<circle cx="%" cy="%" r="7.5"/>"#;
const STICK: &str = r#"<rect x="%" y="%" width="6" height="36" rx="2"/>"#;
const DOMINO: &str = r#"<rect x="%" y="%" width="16" height="34" rx="3"/>"#;
const SQUARE: &str = r#"<rect x="%" y="%" width="24" height="24" rx="3"/>"#;
const RIM: &str = r#"<circle cx="%" cy="%" r="4.5" stroke-width=".6"/>"#;
const MATCH_HEAD: &str = r##"<ellipse cx="%" cy="%" rx="4" ry="5" fill="#b5412f"/>"##;
const COLLAR: &str = r##"<path d="M%.3 %h5.4m-5.6 3h5.8" stroke="#b5412f" stroke-width="1.7"/>"##;
const CROSS: &str =
    r#"<path d="M% %l10 10m0-10l-10 10" stroke-dasharray="none" stroke-width="2"/>"#;

/// Of the square whose corner this is.
pub(super) fn middle(corner: [u64; 2]) -> [u64; 2] {
    corner.map(|side| side + SIDE / 2)
}

/// Appends `pattern` with a number for each `%`. It is much faster than `write!`, and a page has
/// hundreds of tokens.
#[inline]
pub(in crate::render) fn put<const N: usize>(
    markup: &mut String,
    mut pattern: &str,
    numbers: [u64; N],
) {
    for number in numbers {
        let at = pattern.bytes().position(|byte| byte == b'%').unwrap_or(0);
        markup.extend([&pattern[..at], itoa::Buffer::new().format(number)]);
        pattern = &pattern[at + 1..];
    }
    markup.push_str(pattern);
}

#[derive(Default)]
pub(super) struct Canvas {
    look: Look,
    /// A thumbnail has no small print.
    pub labelled: bool,
    size: [u64; 2],
    caption_width: u64,
    tokens: String,
    taken: String,
    marks: String,
}

impl Canvas {
    pub(super) fn new(look: Look, labelled: bool) -> Self {
        Self {
            look,
            labelled,
            ..Self::default()
        }
    }

    /// `before`, an arrow, then each of `after`, on one floor.
    pub(super) fn becoming(before: Self, after: Vec<Self>) -> Self {
        let mut whole = Self::new(before.look, before.labelled);
        let heights = after.iter().map(Self::height);
        let (floor, mut left) = (heights.fold(before.height(), u64::max), 0);
        for (rank, block) in std::iter::once(before).chain(after).enumerate() {
            if rank == 1 {
                let y = floor.saturating_sub(28).max(8);
                whole.line(&format!("M{} {y}h18m-6-5l6 5-6 5", left - 6));
                left += 26;
            }
            whole.place(&block, left, floor);
            left += block.width() + 18;
        }
        whole
    }

    /// Draws another on it, standing on `floor`.
    pub(super) fn place(&mut self, block: &Self, left: u64, floor: u64) {
        self.cover(left + block.width(), floor);
        block.finish(&mut self.marks, left, floor);
    }

    /// A skittle that lies in the room of a token, if its tokens are skittles.
    pub(super) fn fallen(&mut self) -> bool {
        if self.look == Look::Skittle {
            self.mark(format_args!(
                r#"<path transform="translate(1 35)rotate(-80)scale(.85)" d="M0 0{SKITTLE}" fill="none" stroke="currentColor" opacity=".6"/>"#
            ));
        }
        self.look == Look::Skittle
    }

    /// The room that one token takes.
    pub(super) fn pitch(&self) -> [u64; 2] {
        match self.look {
            Look::Stick | Look::Match => [14, 42],
            Look::Skittle | Look::Domino => [20, 42],
            Look::Square => [26, 26],
            Look::Counter | Look::Marble | Look::Coin => [18, 18],
        }
    }

    pub(super) fn width(&self) -> u64 {
        self.size[0].max(self.caption_width)
    }

    pub(super) fn height(&self) -> u64 {
        self.size[1]
    }

    pub(super) fn cover(&mut self, right: u64, bottom: u64) {
        self.size = [self.size[0].max(right), self.size[1].max(bottom)];
    }

    /// A token whose room starts at `(x, y)`; a taken one is hollow and crossed out.
    pub(super) fn token(&mut self, x: u64, y: u64, taken: bool) {
        let [width, height] = self.pitch();
        let (cx, cy) = (x + width / 2, y + height / 2);
        let markup = if taken {
            &mut self.taken
        } else {
            &mut self.tokens
        };
        match self.look {
            Look::Stick | Look::Match => put(markup, STICK, [cx - 3, y + 3]),
            Look::Skittle => {
                put(markup, r#"<path d="M% %"#, [cx, y + 2]);
                markup.extend([SKITTLE, r#""/>"#]);
            }
            Look::Domino => put(markup, DOMINO, [x + 2, y + 4]),
            Look::Square => put(markup, SQUARE, [x + 1, y + 1]),
            _ => put(markup, DISC, [cx, cy]),
        }
        match self.look {
            _ if taken => put(markup, CROSS, [cx - 5, cy - 5]),
            Look::Match => put(markup, MATCH_HEAD, [cx, y + 7]),
            Look::Skittle => put(markup, COLLAR, [cx - 3, y + 12]),
            Look::Domino => {
                let pattern = r#"<path d="M% %h12"/><path d="M% %h.1m-3.1 14h.1m5.9 6h.1" "#;
                put(markup, pattern, [x + 4, cy, cx, cy - 8]);
                markup.extend([PIPS, "/>"]);
            }
            Look::Coin => put(markup, RIM, [cx, cy]),
            _ => {}
        }
        self.cover(x + width, y + height);
    }

    /// Text centred on `x`, with its baseline at `y`.
    pub(super) fn text(&mut self, x: u64, y: u64, text: &str) {
        self.put(r#"<text x="%" y="%">"#, [x, y]);
        self.marks.extend([&*escape(text), "</text>"]);
        self.cover(0, y + 3);
    }

    /// Text in the square whose corner this is. It is not escaped.
    pub(super) fn label(&mut self, [x, y]: [u64; 2], text: impl Display, style: &str) {
        self.put(r#"<text x="%" y="%" "#, [x + SIDE / 2, y + 17]);
        self.mark(format_args!("{style}>{text}</text>"));
    }

    pub(super) fn small_number(&mut self, x: u64, y: u64, number: u64) {
        let pattern = r#"<text font-size="11" x="%" y="%">%</text>"#;
        self.put(pattern, [x, y + 1, number]);
        self.cover(0, y + 4);
    }

    pub(super) fn placard_width(text: &str) -> u64 {
        (text.chars().count() as u64 * (CHARACTER + 1) + 16).max(34)
    }

    /// A dashed box that stands for tokens too many to draw, or hidden. It widens to hold
    /// its text, and returns its width.
    pub(super) fn placard(&mut self, x: u64, y: u64, [width, height]: [u64; 2], text: &str) -> u64 {
        let width = width.max(Self::placard_width(text));
        let frame = r#"<rect x="%" y="%" width="%" height="%" rx="5" fill="none" stroke="currentColor" stroke-dasharray="4 3"/>"#;
        self.put(frame, [x + 1, y + 1, width - 2, height - 2]);
        let bold = r#"<text x="%" y="%" font-size="14" font-weight="bold">"#;
        self.put(bold, [x + width / 2, y + height / 2 + 5]);
        self.marks.extend([&*escape(text), "</text>"]);
        self.cover(x + width, y + height);
        width
    }

    pub(super) fn line(&mut self, path: &str) {
        let stroke = r#"fill="none" stroke="currentColor" stroke-width="1.5""#;
        self.mark(format_args!(r#"<path d="{path}" {stroke}/>"#));
    }

    /// The line on which a heap stands, which tells it from its neighbours.
    pub(super) fn floor(&mut self, x: u64, y: u64, width: u64) {
        self.put(r#"<path d="M% %h%" stroke="currentColor"/>"#, [x, y, width]);
        self.cover(x + width, y + 1);
    }

    /// A square of a board, whose room starts at `(x, y)`.
    pub(super) fn square(&mut self, [x, y]: [u64; 2], blocked: bool) {
        let pattern = if blocked {
            r#"<rect x="%" y="%" width="%" height="%" fill="currentColor" fill-opacity=".45" stroke="currentColor"/>"#
        } else {
            r#"<rect x="%" y="%" width="%" height="%" fill="none" stroke="currentColor"/>"#
        };
        self.put(pattern, [x, y, SIDE, SIDE]);
        self.cover(x + SIDE, y + SIDE);
    }

    /// Markup that holds nothing of a user's.
    pub(super) fn mark(&mut self, markup: std::fmt::Arguments) {
        let _ = self.marks.write_fmt(markup);
    }

    /// The same, with a number for each `%`.
    pub(super) fn put<const N: usize>(&mut self, pattern: &'static str, numbers: [u64; N]) {
        put(&mut self.marks, pattern, numbers);
    }

    /// The skull on a poisoned square.
    pub(super) fn poison(&mut self, x: u64, y: u64) {
        let skull = r##"<path d="M% %a7 7 0 0 1 4 12.7v3.3h-8v-3.3a7 7 0 0 1 4-12.7z" fill="#fff" stroke="#222"/>"##;
        let eyes = r##"<path d="M%.3 %h.1m5.2 0h.1" stroke="#222" stroke-width="3.4" stroke-linecap="round"/>"##;
        self.put(skull, [x + 13, y + 5]);
        self.put(eyes, [x + 10, y + 12]);
    }

    /// A line of text under all that is drawn.
    pub(super) fn caption(&mut self, text: &str) {
        let width = text.chars().count() as u64 * CHARACTER;
        self.caption_width = self.caption_width.max(width);
        self.text(self.size[0] / 2, self.size[1] + 14, text);
    }

    /// Appends it as a group that stands on `floor`. A wide caption pushes the drawing to the right.
    pub(super) fn finish(&self, markup: &mut String, left: u64, floor: u64) {
        let (x, y) = (
            left + (self.width() - self.size[0]) / 2,
            floor - self.height(),
        );
        put(markup, r#"<g transform="translate(% %)">"#, [x, y]);
        let colours = match self.look {
            Look::Counter => r##"fill="#d98c5f" stroke="#6e3618""##,
            Look::Marble => r##"fill="#74a9cf" stroke="#1f4a6b""##,
            Look::Coin => r##"fill="#e6c25c" stroke="#6f5510""##,
            Look::Stick | Look::Match => r##"fill="#e3c391" stroke="#6b4c1e""##,
            Look::Skittle | Look::Domino => r##"fill="#fdfaf2" stroke="#4a463e""##,
            Look::Square => r##"fill="#a87552" stroke="#4a2c17""##,
        };
        markup.extend(["<g ", colours, ">", &self.tokens, "</g>"]);
        if !self.taken.is_empty() {
            let hollow =
                r#"<g class="taken" fill="none" stroke="currentColor" stroke-dasharray="2 2">"#;
            markup.extend([hollow, &self.taken, "</g>"]);
        }
        markup.extend([&self.marks, "</g>"]);
    }
}
