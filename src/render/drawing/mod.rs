//! A position as inline SVG. Colours are attributes, so a drawing needs no stylesheet.

mod canvas;
mod scenes;

use super::view::ComponentView;
use super::words::Words;
use crate::game::{Move, Scene};
use crate::text::typography::{escape, french_number};
use canvas::Canvas;

/// Components wrap at this width, which a phone shows almost unscaled.
const LINE_WIDTH: u64 = 400;
const GAP: u64 = 28;
const MAX_DRAWN: usize = 24;

/// Opens an `<svg>` element, hidden from screen readers when it has no description.
pub(super) fn open_svg([width, height]: [u64; 2], description: Option<&str>) -> String {
    let role = match description {
        Some(text) => format!(r#"role="img" aria-label="{}""#, escape(text)),
        None => r#"aria-hidden="true""#.into(),
    };
    let [width, height] = [width + 4, height + 4];
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" class="drawing" {role} viewBox="-2 -2 {width} {height}" width="{}" height="{}" font-size="12" text-anchor="middle" fill="currentColor">"#,
        width * 4 / 3,
        height * 4 / 3
    )
}

/// Draws `components`, crossing out what `played` takes. With no description, it is a thumbnail.
pub(super) fn draw(
    components: &[ComponentView],
    words: &Words,
    played: Option<Move>,
    description: Option<&str>,
) -> String {
    let labelled = description.is_some();
    let mut column = 1;
    let mut blocks: Vec<Canvas> = Vec::new();
    for (index, component) in components.iter().enumerate().take(MAX_DRAWN) {
        let mut canvas = Canvas::new(component.look, labelled);
        let own = played.filter(|played| played.component == index);
        let touches = own.map(|played| component.game.name_move(played.action).touches);
        let touches = touches.as_deref().unwrap_or_default();
        match component.scene() {
            Scene::Stacks(sizes) => {
                scenes::stacks(&mut canvas, &sizes, touches, components.len() == 1)
            }
            Scene::CappedStack { size, most } => {
                scenes::stacks(&mut canvas, &[size], touches, components.len() == 1);
                scenes::cap(&mut canvas, most);
            }
            Scene::Stairs(sizes) => scenes::stairs(&mut canvas, &sizes, touches),
            Scene::Line(length) => {
                scenes::line(&mut canvas, length, touches, column);
                column += length.map_or(0, |length| length + 1);
            }
            Scene::Grid(rows) => scenes::grid(&mut canvas, &rows, touches, component),
        }
        if let Some(shape) = words
            .shapes
            .get(component.shape)
            .filter(|_| labelled && components.len() > 1)
        {
            canvas.caption(&[&shape.label, " ", &french_number(index as u64 + 1)].concat());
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
    let height = |line: &[Canvas]| line.iter().map(Canvas::height).max().unwrap_or(0);
    let bottom: u64 = lines.iter().map(|(_, line)| height(line) + GAP / 2).sum();
    let mut markup = open_svg([width, bottom.saturating_sub(GAP / 2)], description);
    let mut top = 0;
    for (line_width, line) in lines {
        let floor = top + height(&line);
        let mut left = (width - line_width) / 2;
        for block in line {
            let (x, y) = (left + block.indent(), floor - block.height());
            markup += &format!(r#"<g transform="translate({x} {y})">"#);
            left += block.width() + GAP;
            block.finish(&mut markup);
            markup.push_str("</g>");
        }
        top = floor + GAP / 2;
    }
    markup + "</svg>"
}
