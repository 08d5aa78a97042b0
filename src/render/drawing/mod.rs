//! A position as inline SVG. Colours are attributes, so a drawing needs no stylesheet.

mod canvas;
mod shapes;

use std::fmt::Write;

use super::setting::Shown;
use super::words::Words;
use crate::game::{Move, Shape};
use crate::typography::escape;
use canvas::Canvas;

/// Components wrap at this width, which a phone shows almost unscaled.
const LINE_WIDTH: u64 = 400;
const GAP: u64 = 28;
const MAX_DRAWN: usize = 24;

/// An `<svg>` element, hidden from screen readers when it has no description.
pub(super) fn svg([width, height]: [u64; 2], description: Option<&str>, body: &str) -> String {
    let role = match description {
        Some(text) => format!(r#"role="img" aria-label="{}""#, escape(text)),
        None => r#"aria-hidden="true""#.into(),
    };
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" class="drawing" {role} viewBox="-2 -2 {} {}" width="{}" height="{}" font-size="12" text-anchor="middle" fill="currentColor">{body}</svg>"#,
        width + 4,
        height + 4,
        (width + 4) * 4 / 3,
        (height + 4) * 4 / 3,
    )
}

/// Draws `components`, crossing out what `played` takes. With no description, it is a thumbnail.
pub(super) fn draw(
    components: &[Shown],
    words: &Words,
    played: Option<Move>,
    description: Option<&str>,
) -> String {
    let labelled = description.is_some();
    let mut column = 1;
    let mut blocks: Vec<Canvas> = Vec::new();
    for (index, component) in components.iter().enumerate().take(MAX_DRAWN) {
        let mut canvas = Canvas::new(component.look, labelled);
        let action = played
            .filter(|played| played.component == index)
            .map(|played| played.action);
        shapes::draw(
            &mut canvas,
            component,
            action,
            column,
            components.len() == 1,
        );
        if let (Shape::Row, Some(length)) = (component.shape, component.numbers[0]) {
            column += length + 1;
        }
        if let Some(shape) = words
            .shape(component.shape)
            .filter(|_| labelled && components.len() > 1)
        {
            canvas.caption(&format!("{} {}", shape.label, index + 1));
        }
        blocks.push(canvas);
    }
    if components.len() > MAX_DRAWN {
        let mut more = Canvas::new(components[0].look, labelled);
        more.caption("…");
        blocks.push(more);
    }

    let mut lines: Vec<(u64, Vec<Canvas>)> = Vec::new();
    for block in blocks {
        match lines.last_mut() {
            Some((width, line)) if *width + GAP + block.width() <= LINE_WIDTH => {
                *width += GAP + block.width();
                line.push(block);
            }
            _ => lines.push((block.width(), vec![block])),
        }
    }
    let width = lines.iter().map(|(width, _)| *width).max().unwrap_or(0);
    let (mut body, mut top) = (String::new(), 0);
    for (line_width, line) in lines {
        let height = line.iter().map(Canvas::height).max().unwrap_or(0);
        let mut left = (width - line_width) / 2;
        for block in line {
            let _ = write!(
                body,
                r#"<g transform="translate({} {})">"#,
                left + block.indent(),
                top + height - block.height()
            );
            left += block.width() + GAP;
            block.finish(&mut body);
            body.push_str("</g>");
        }
        top += height + GAP / 2;
    }
    svg([width, top.saturating_sub(GAP / 2)], description, &body)
}
