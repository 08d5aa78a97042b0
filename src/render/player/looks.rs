//! What the browser needs to draw a graph's components and to name their moves.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::graph::pack;
use crate::game::{Action, Cell, Game, Part, Scene, Size, Theorem, Touch};

fn pack_all(text: &mut String, numbers: impl IntoIterator<Item = u64>) {
    numbers.into_iter().for_each(|number| pack(text, number));
}

fn pack_sizes(text: &mut String, kind: u64, sizes: &[Size]) {
    pack_all(text, [kind, sizes.len() as u64]);
    pack_all(text, sizes.iter().map(|size| size.unwrap_or(0)));
}

/// The numbers that stand for kinds of scenes and cells are those of `play/graph.js`.
fn pack_scene(text: &mut String, scene: &Scene) {
    match scene {
        Scene::Stacks(sizes) => pack_sizes(text, 0, sizes),
        Scene::CappedStack { size, .. } => pack_sizes(text, 1, &[*size]),
        Scene::Stairs(sizes) => pack_sizes(text, 2, sizes),
        Scene::Line(length) => pack_sizes(text, 3, &[*length]),
        Scene::Grid(rows) => {
            pack_all(text, [4, rows.len() as u64]);
            for row in rows {
                let stretches = row.as_deref().unwrap_or_default().chunk_by(Cell::eq);
                pack_all(
                    text,
                    stretches
                        .map(|same| 4 * same.len() as u64 + same[0] as u64)
                        .chain([0]),
                );
            }
        }
    }
}

fn touch_numbers(touch: &Touch) -> [u64; 4] {
    match *touch {
        Touch::Top { stack, count } => [0, stack, count, 0],
        Touch::Span { row, first, last } => [1, row, first, last],
        Touch::Beyond { row, column } => [2, row, column, 0],
        Touch::Link { column } => [3, 0, column, 0],
    }
}

/// `parts` are the components of the graph, in its order.
pub(crate) fn looks(game: &Game, parts: &[Part]) -> Value {
    let (mut scenes, mut moves, mut kinds) = (String::new(), String::new(), Vec::new());
    let (mut runs, mut actions) = (BTreeSet::new(), BTreeSet::<Action>::new());
    for part in parts {
        pack_scene(&mut scenes, &game.scene_of(part));
        let unseen = game
            .runs(part)
            .into_iter()
            .filter(|run| runs.insert(run.bounds()));
        actions.extend(unseen.flat_map(|run| run.actions()));
    }
    for action in actions {
        let named = game.name_move(action);
        let names =
            |numbers: &[(&'static str, u64)]| numbers.iter().map(|own| own.0).collect::<Vec<_>>();
        let kind = json!({
            "name": named.kind.name,
            "label": named.kind.label,
            "values": names(&named.values),
            "columns": names(&named.columns),
        });
        let rank = kinds
            .iter()
            .position(|own| *own == kind)
            .unwrap_or(kinds.len());
        if rank == kinds.len() {
            kinds.push(kind);
        }
        pack_all(&mut moves, [action.amount, action.place, rank as u64]);
        pack_all(
            &mut moves,
            named.values.iter().chain(&named.columns).map(|own| own.1),
        );
        pack(&mut moves, named.touches.len() as u64);
        pack_all(&mut moves, named.touches.iter().flat_map(touch_numbers));
    }
    let traits = json!({
        "dimensions": game.dimensions().unwrap_or(0),
        "splits": game.splits(),
        "squares": game.reads_squares(),
        "byTheorem": game.has(Theorem::Wythoff) || game.has(Theorem::Zeckendorf),
    });
    json!({"traits": traits, "kinds": kinds, "moves": moves, "scenes": scenes})
}
