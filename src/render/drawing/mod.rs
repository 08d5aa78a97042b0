//! A position as inline SVG. Colours are attributes, so a drawing needs no stylesheet.

mod boards;
mod canvas;
mod number_line;
mod pictures;
mod ring;
mod scenes;
mod twins;

use super::view::ComponentView;
use super::words::{Look, Words};
use crate::game::strategy::{Plan, Vertex};
use crate::game::{Cell, Layout, Move, Picture, Scene, Touch};
use crate::text::typography::{escape, french_number};
use boards::Overlay;
use canvas::Canvas;
pub(super) use canvas::put;
pub(super) use number_line::NumberLine;
pub(super) use pictures::{Marks, has_squares};

/// Components wrap at this width, which a phone shows almost unscaled.
const LINE_WIDTH: u64 = 400;
const GAP: u64 = 28;
const MAX_DRAWN: usize = 24;
const MAX_BOARD_SIDE: usize = 24;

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

/// The rows of a board of squares that is small enough to draw.
fn as_a_board(scene: &Scene) -> Option<Vec<Vec<Cell>>> {
    let Scene::Grid(rows) = scene else {
        return None;
    };
    let rows: Vec<Vec<Cell>> = rows.iter().cloned().collect::<Option<_>>()?;
    let is_board = rows.first()?.first()? != &Cell::Poison;
    (is_board && rows.len().max(rows[0].len()) <= MAX_BOARD_SIDE).then_some(rows)
}

/// A component with the `moves` that led to it and the plan that answers the next; none if it is too large.
pub(super) fn draw_plan(
    component: &ComponentView,
    words: &Words,
    moves: Vec<Vec<Touch>>,
    plan: &Plan,
    brown: Option<Vertex>,
    description: &str,
) -> Option<String> {
    let (mut canvas, scene) = (Canvas::new(component.look, true), component.scene());
    let mut overlay = Overlay::new(component, words, moves);
    (overlay.plan, overlay.brown) = (Some(plan), brown);
    match (as_a_board(&scene), &scene, plan) {
        (_, _, Plan::CopyOf(_)) => return None,
        (Some(rows), ..) => boards::board(&mut canvas, &rows, &overlay),
        (_, Scene::Numbered(Layout::Ring, petals), _) => {
            ring::petals(&mut canvas, petals, &overlay)
        }
        (_, Scene::Numbered(..) | Scene::Slate(_), Plan::Pairing(pairing))
            if !pairing.pairs.is_empty() =>
        {
            boards::number_pairs(&mut canvas, pairing)
        }
        _ => return None,
    }
    Some(lay_out(&[canvas], Some(description)))
}

pub(super) fn draw_number_line(line: &NumberLine, description: &str) -> Option<String> {
    Some(lay_out(&[line.draw()?], Some(description)))
}

pub(super) fn draw_twins(
    sizes: &[u64],
    look: Look,
    are_rows: bool,
    description: &str,
) -> Option<String> {
    Some(lay_out(
        &[twins::draw(sizes, look, are_rows)?],
        Some(description),
    ))
}

/// One component among others.
#[derive(Clone, Copy)]
struct Place {
    is_alone: bool,
    is_labelled: bool,
    /// The number of a line's first token.
    column: u64,
}

fn draw_one(component: &ComponentView, words: &Words, marks: Marks, place: Place) -> Canvas {
    let mut canvas = Canvas::new(component.look, place.is_labelled);
    let (scene, names) = (component.scene(), &component.names[..]);
    if !matches!(component.picture(), None | Some(Picture::Dominoes)) {
        pictures::draw(&mut canvas, component, words, marks);
        return canvas;
    }
    let touches = marks.played.map(|played| component.touches(played.action));
    let overlay = Overlay::new(component, words, Vec::from_iter(touches));
    let touches = overlay.moves.first().map_or(&[][..], Vec::as_slice);
    match scene {
        _ if let Some(rows) = as_a_board(&scene) => boards::board(&mut canvas, &rows, &overlay),
        Scene::Numbered(Layout::Ring, petals) => ring::petals(&mut canvas, &petals, &overlay),
        Scene::Numbered(layout, cells) => boards::numbered(&mut canvas, layout, &cells, &overlay),
        Scene::Slate(numbers) => scenes::slate(&mut canvas, &numbers, names),
        Scene::Stacks(sizes) => scenes::stacks(&mut canvas, &sizes, names, touches, place.is_alone),
        Scene::CappedStack { size, most } => {
            scenes::stacks(&mut canvas, &[size], names, touches, place.is_alone);
            scenes::cap(&mut canvas, most);
        }
        Scene::Stairs(sizes) => scenes::stairs(&mut canvas, &sizes, touches),
        Scene::Line(Some(length @ 1..=scenes::MAX_ROW)) if component.picture().is_some() => {
            boards::strip(&mut canvas, length, touches, place.column)
        }
        Scene::Line(length) => scenes::line(&mut canvas, length, touches, place.column),
        Scene::Grid(rows) => scenes::grid(&mut canvas, &rows, touches, component),
    }
    canvas
}

/// What a move leaves, where it cannot be marked on the component: a split, or a new number.
fn drawn_apart(component: &ComponentView, played: Move) -> Option<Vec<ComponentView>> {
    let left = component.left_by(played)?;
    let is_apart = match (component.picture(), component.scene()) {
        (Some(Picture::Dominoes), _) => false,
        // What a rule file leaves of a bar need not be one of its corners.
        (Some(Picture::Bar), _) if component.game.rule_file().is_some() => true,
        (Some(_), _) => left.len() > 1 || !has_squares(component),
        (None, Scene::Stacks(_)) => left.len() > 1 || component.touches(played.action).is_empty(),
        (None, _) => false,
    };
    (is_apart && !left.is_empty())
        .then(|| left.iter().map(|part| component.showing(part)).collect())
}

/// With no description, it is a thumbnail.
pub(super) fn draw(
    components: &[ComponentView],
    words: &Words,
    marks: Marks,
    description: Option<&str>,
) -> String {
    let labelled = description.is_some();
    let mut place = Place {
        is_alone: components.len() == 1,
        is_labelled: labelled,
        column: 1,
    };
    let mut blocks: Vec<Canvas> = Vec::new();
    for (index, component) in components.iter().enumerate().take(MAX_DRAWN) {
        let played = (marks.played).filter(|played| played.component == index || place.is_alone);
        let mut canvas = match played.and_then(|played| drawn_apart(component, played)) {
            Some(left) => {
                let mut place = place;
                place.is_alone = false;
                let one = |shown| draw_one(shown, words, Marks::default(), place);
                // A track that counts up is told by its goal, which does not change.
                if component.depiction.counts_up(&component.game) {
                    one(component)
                } else {
                    Canvas::becoming(one(component), left.iter().map(one).collect())
                }
            }
            None => draw_one(component, words, Marks { played, ..marks }, place),
        };
        if let Scene::Line(length) = component.scene() {
            place.column += length.map_or(0, |length| length + 1);
        }
        let shape = words.shapes.get(component.shape);
        if let Some(shape) = shape.filter(|_| labelled && !place.is_alone) {
            canvas.caption(&[&shape.label, " ", &french_number(index as u64 + 1)].concat());
        }
        blocks.push(canvas);
    }
    if components.len() > MAX_DRAWN {
        let mut more = Canvas::new(components[0].look, labelled);
        more.caption("…");
        blocks.push(more);
    }
    lay_out(&blocks, description)
}

fn lay_out(blocks: &[Canvas], description: Option<&str>) -> String {
    let mut lines: Vec<(u64, Vec<&Canvas>)> = Vec::new();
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
    let height = |line: &[&Canvas]| line.iter().map(|it| it.height()).max().unwrap_or(0);
    let bottom: u64 = lines.iter().map(|(_, line)| height(line) + GAP / 2).sum();
    let mut markup = open_svg([width, bottom.saturating_sub(GAP / 2)], description);
    let mut top = 0;
    for (line_width, line) in lines {
        let floor = top + height(&line);
        let mut left = (width - line_width) / 2;
        for block in line {
            block.finish(&mut markup, left, floor);
            left += block.width() + GAP;
        }
        top = floor + GAP / 2;
    }
    markup + "</svg>"
}
