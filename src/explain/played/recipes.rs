//! What each technique's template says to do. A recipe follows the sentence that it plays, which must
//! stand in that template: whoever rewords the one is sent to the other.

use std::collections::{BTreeSet, HashMap};

use serde_json::{Value, json};

use super::page::{Exchange, Page, Played, play};
use super::{boards, laws};
use crate::explain::shorthand::{Shorthand, indices};
use crate::game::{Component, Move, Position, PositionKey, Theorem};

pub(super) fn follow(page: &Page) -> Played {
    let data = &page.argument;
    let number = |key: &str| data[key].as_u64().unwrap();
    let has = |key: &str, wanted: Value| data[key].as_array().unwrap().contains(&wanted);
    let by = |allows: &dyn Fn(&Exchange) -> bool| {
        play(page.handed_over()?, page.task.convention, allows)
    };
    let leaving = |is_aimed_at: &dyn Fn(&Position) -> bool| by(&|turn| is_aimed_at(turn.left));
    match page.technique {
        // over: « Les règles ne permettent aucun coup dans cette position. »
        // direct: « Qui reçoit une position bloquée, où aucun coup n'est possible, a perdu. »
        "over" | "direct" => by(&|_| false),
        // count: « qui joue le dernier coup, et qui »
        "count" => {
            lasts(page.task.position, number("shortest"), number("longest")).and(by(&|_| true))
        }
        // law: « l'autre complète son coup à {{ total | n }} »
        // law: « sont gagnants tant qu'un coup y mène à <i>p</i> »
        // law: « {{ again }}, par l'un de ces coups. »
        "law" => laws::follow(page),
        // backward: « Gagnante (G) ou perdante (P) pour le joueur qui doit jouer »
        "backward" => leaving(&|left| match numbers(left) {
            [heap] => data["strip"][*heap as usize] == true,
            [a, b] => data["grid"][*a as usize][*b as usize] == true,
            _ => !page.task.is_misere(),
        }),
        // period: « perd donc exactement quand le reste dans la division par {{ a.period }} est »
        "period" => leaving(&|left| match size(left) {
            heap if heap < number("preperiod") => data["strip"][heap as usize] == true,
            heap => has("residues", json!(heap % number("period"))),
        }),
        // mirror: « copie chaque coup »
        // mirror: « quoi qu'il joue, l'autre a une réponse »
        "mirror" if data["arms"] == true => by(&shortens_the_other_arm),
        "mirror" => {
            let written = written_positions(page);
            by(&|turn| copies_or_answers(&data["exceptions"], &written, turn))
        }
        // one_step: « Laisser une marche »
        "one_step" => by(&makes_the_step_again),
        // nim: « <nim_rule things »
        "nim" => leaving(&|left| lone_packets(&sizes(left)) == 0),
        // misere_nim: « il le réduit à 0 ou à 1, de façon à laisser un nombre impair »
        "misere_nim" => by(&plays_misere_nim),
        // staircase: « <nim_rule things="le contenu des marches impaires" »
        // disguise: « <nim_rule things={"ces " ~ said.sizes} »
        "staircase" | "disguise" => {
            leaving(&|left| lone_packets(&heaps_in_disguise(&left.components()[0])) == 0)
        }
        // wythoff: « est la partie entière de <i>d</i> × φ, où φ = (1 + √5) / 2 »
        "wythoff" => leaving(&|left| {
            let (a, b) = (numbers(left)[0], numbers(left)[1]);
            let (small, large) = (a.min(b), a.max(b));
            let golden = (large - small) as f64 * (1.0 + 5f64.sqrt()) / 2.0;
            has("pairs", json!([small, large]))
                || (data["pairs"] == json!([]) && small == golden as u64)
        }),
        // zeckendorf: « gagne s'il a le droit de la jouer »
        "zeckendorf" if data["least_takes"].is_array() => by(&|turn| {
            let heap = size(turn.received);
            data["least_takes"][heap as usize - 1] == heap - size(turn.left)
        }),
        // zeckendorf: « Retirer le plus petit terme »
        "zeckendorf" => {
            by(&|turn| size(turn.received) - size(turn.left) == smallest_term(size(turn.received)))
        }
        // grundy: « perd exactement quand la somme de Nim des valeurs est nulle »
        "grundy" => leaving(&|left| match values(&data["games"], left) {
            Some(values) => lone_packets(&values) == 0,
            None => page.computer_says_loses(left),
        }),
        // sibert_conway: « le gagnant reste le même qu'en version normale, sauf dans quelques familles »
        "sibert_conway" => leaving(&|left| {
            let loses_normally =
                lone_packets(&values(&data["normal"]["games"], left).unwrap()) == 0;
            loses_normally != is_an_exception(&sizes(left), loses_normally)
        }),
        // strategy: « après la flèche, ce que laisse ta riposte »
        // strategy: « vaut 0 s'il reste un morceau fort, et 1 s'il n'en reste aucun »
        "strategy" => {
            let written = written_positions(page);
            let is_aimed_at =
                |position: &Position| loses_as_in_nim(&data["tame"]["values"], position);
            by(&|turn| {
                if is_aimed_at(turn.before) {
                    is_aimed_at(turn.left)
                } else {
                    is_in_the_table(data["entries"].as_array().unwrap(), &written, turn)
                }
            })
        }
        // answering: « à chaque coup par son symétrique »
        // answering: « réponds en allant sur la case partenaire »
        "answering" => boards::follow(page),

        // stealing: « ne dit pas par quoi commencer »
        "stealing" => can_steal(page.task.position).and(starts_well(page)),
        // search: « cette étape de la preuve repose sur le calcul »
        "search" => starts_well(page),
        other => Err(format!("`{other}` has no recipe")),
    }
}

/// Minimax agrees with each move that the page gives, on a start that it can search quickly.
fn starts_well(page: &Page) -> Played {
    let mut handed = page.handed_over()?;
    handed.retain(|_| page.task.position.tokens() <= 12);
    let winning = handed.iter().find(|left| !page.computer_says_loses(left));
    winning.map_or(Ok(handed.len()), |left| Err(format!("{left} wins")))
}

fn numbers(position: &Position) -> &[u64] {
    &position.components()[0].part
}

fn size(position: &Position) -> u64 {
    numbers(position)[0]
}

fn sizes(position: &Position) -> Vec<u64> {
    let sizes = position.components().iter().map(|heap| heap.part[0]);
    sizes.filter(|&size| size > 0).collect()
}

/// The games from `start` last from `shortest` to `longest` moves.
fn lasts(start: &Position, shortest: u64, longest: u64) -> Played {
    let (mut lengths, mut positions) = (Vec::new(), vec![start.clone()]);
    for moves in 0..=longest + 1 {
        let may_end = positions.iter().any(|p| p.count_moves() == 0);
        lengths.extend(may_end.then_some(moves));
        let options = positions.iter().flat_map(Position::options);
        let next: HashMap<_, _> = options.map(|(_, left)| (left.key(), left)).collect();
        positions = next.into_values().collect();
    }
    let ends = (lengths.first(), lengths.last());
    (positions.is_empty() && ends == (Some(&shortest), Some(&longest)))
        .then_some(0)
        .ok_or(format!("games last {lengths:?} moves"))
}

/// « Joue le même coup de l'autre côté », which may be turned or flipped.
fn copies(turn: &Exchange) -> bool {
    let effect = |position: &Position, Move { component, action }| {
        let Component { game, part, .. } = &position.components()[component];
        let (lone, component) = (Position::lone(game, part), 0);
        (
            lone.key(),
            lone.after(Move { component, action }).live_key(),
        )
    };
    effect(turn.before, turn.theirs) == effect(turn.received, turn.mine)
}

/// In an exception, the reply is the one that the page names.
fn copies_or_answers(
    exceptions: &Value,
    written: &HashMap<String, PositionKey>,
    turn: &Exchange,
) -> bool {
    let is = |text: &Value, position: &Position| match text.as_str() {
        Some(text) => written.get(text) == Some(&position.live_key()),
        None => position.count_moves() == 0,
    };
    let all = |list: &Value| list.as_array().unwrap().clone();
    match all(exceptions).iter().find(|it| is(&it[0], turn.before)) {
        Some(exception) => all(&exception[1]).iter().any(|answer| {
            all(&answer["received"])
                .iter()
                .any(|text| is(text, turn.received))
                && is(&answer["left"], turn.left)
        }),
        None => copies(turn),
    }
}

/// Each piece is in the table of `values`, and their Nim sum is the one to leave.
fn loses_as_in_nim(values: &Value, position: &Position) -> bool {
    let read = position
        .live()
        .map(|c| values[*c.part.first()? as usize].as_u64());
    read.collect::<Option<Vec<u64>>>().is_some_and(|read| {
        let has_a_large_one = read.iter().any(|&value| value >= 2);
        lone_packets(&read) == if has_a_large_one { 0 } else { 1 }
    })
}

fn shortens_the_other_arm(turn: &Exchange) -> bool {
    let arms = |bar: &Position| (size(bar), numbers(bar).len() as u64);
    let (across, down) = arms(turn.received);
    arms(turn.left) == (across.min(down), across.min(down))
}

fn makes_the_step_again(turn: &Exchange) -> bool {
    let is_turned = numbers(turn.before).len() > 2;
    let lines = |bar: &Position| match numbers(bar) {
        rows if is_turned => (rows.len(), rows.iter().filter(|&&row| row > 1).count()),
        rows => (rows[0] as usize, rows.get(1).map_or(0, |&row| row as usize)),
    };
    match lines(turn.received) {
        (top, bottom) if top == bottom => lines(turn.left) == (top, bottom - 1),
        (_, bottom) => lines(turn.left) == (bottom + 1, bottom),
    }
}

/// After the far corner alone, every reply leaves a bar that a first move leaves too.
fn can_steal(start: &Position) -> Played {
    let firsts = Vec::from_iter(start.options().map(|(_, left)| left));
    let nibbled = (firsts.iter()).find(|left| left.tokens() + 1 == start.tokens());
    let is_stolen =
        nibbled.is_some_and(|bar| bar.options().all(|(_, left)| firsts.contains(&left)));
    is_stolen
        .then_some(0)
        .ok_or("a reply cannot be played first".into())
}

/// The total of the packets of 1, 2, 4, 8… that are left once equal ones are struck out in twos.
fn lone_packets(heaps: &[u64]) -> u64 {
    let holders = |packet: u64| heaps.iter().filter(|&heap| heap / packet % 2 == 1).count();
    let packets = (0..16).map(|power| 1 << power);
    packets.filter(|&packet| holders(packet) % 2 == 1).sum()
}

fn plays_misere_nim(turn: &Exchange) -> bool {
    let (received, left) = (sizes(turn.received), sizes(turn.left));
    let large = |heaps: &[u64]| heaps.iter().filter(|&&heap| heap >= 2).count();
    match large(&received) {
        0 => true,
        1 => large(&left) == 0 && left.len() % 2 == 1,
        _ => lone_packets(&left) == 0,
    }
}

/// The heaps of Nim that the page tells its reader to see in a component.
fn heaps_in_disguise(Component { game, part, .. }: &Component) -> Vec<u64> {
    if game.has(Theorem::OddSteps) {
        part.iter().copied().step_by(2).collect()
    } else if game.has(Theorem::CoinPlaces) {
        let row = Position::lone(game, part).to_string();
        let faces = (1..).zip(row.rsplit(' ').next().unwrap().chars());
        Vec::from_iter(faces.filter_map(|(place, face)| (face == 'P').then_some(place)))
    } else if game.has(Theorem::PawnGaps) {
        let from_the_right = Vec::from_iter(part.iter().rev().chain([&0]));
        let pairs = from_the_right.as_chunks().0.iter();
        Vec::from_iter(pairs.map(|[right, left]| (*left + 1..**right).count() as u64))
    } else if game.has(Theorem::RowsAndColumns) {
        let squares = game
            .actions(part)
            .map(|square| (square.amount, square.place));
        let (rows, columns): (BTreeSet<u64>, BTreeSet<u64>) = squares.unzip();
        vec![rows.len().min(columns.len()) as u64 % 2]
    } else {
        vec![part[0]]
    }
}

/// What is left after taking the largest Fibonacci number that fits, again and again.
fn smallest_term(heap: u64) -> u64 {
    let mut terms = [89, 55, 34, 21, 13, 8, 5, 3, 2, 1].into_iter();
    match terms.find(|&term| term <= heap).unwrap() {
        term if term == heap => term,
        term => smallest_term(heap - term),
    }
}

/// Each component's value, read off the page; none if one of its tables was too large to print.
fn values(games: &Value, position: &Position) -> Option<Vec<u64>> {
    let value = |component @ Component { game, part, .. }: &Component| {
        let said = (games.as_array()?.iter()).find(|said| said["game"] == game.as_str())?;
        let period = |key: &str| said["period"][key].as_u64();
        if said["formula"] == true {
            Some(lone_packets(&heaps_in_disguise(component)))
        } else if said["table"].is_array() {
            let mut cell = indices(game, part);
            if let Some(start) = period("preperiod").filter(|&start| cell[0] >= start) {
                cell[0] = start + (cell[0] - start) % period("period")?;
            }
            let found = (cell.iter()).fold(&said["table"], |table, &index| &table[index as usize]);
            Some((found.as_u64()).expect("the table holds all that play reaches"))
        } else {
            let shapes = (said["shapes"].as_array()).filter(|shapes| !shapes.is_empty())?;
            let text = Shorthand::bracketed(game).write(&Position::lone(game, part));
            let found = shapes.iter().find(|shape| shape[0] == text);
            found.expect("each shape is listed")[1].as_u64()
        }
    };
    position.live().map(value).collect()
}

/// The table of Sibert and Conway's exceptions, as the page prints it.
fn is_an_exception(rows: &[u64], loses_normally: bool) -> bool {
    let families = if loses_normally {
        "Pair 5, Pair 1 4; Pair 9 12 17, Pair 1 4 20; Un 25, Pair 9 12 17, Impair 1 4 20"
    } else {
        "Impair 5, Impair 1 4; Pair 5, Impair 1 4; Impair 9, Pair 1 4; Un 12, Pair 1 4; \
         Pair 9 12 17, Impair 1 4 20; Un 25, Impair 9, Impair 1 4"
    };
    let count = |group: &str| {
        rows.iter()
            .filter(|row| group.split(' ').any(|word| word == row.to_string()))
            .count()
    };
    let fits = |group: &str| match group.split(' ').next() {
        Some("Pair") => count(group) % 2 == 0,
        Some("Impair") => count(group) % 2 == 1,
        _ => count(group) == 1,
    };
    families.split("; ").any(|family| {
        family.split(", ").all(fits) && family.split(", ").map(count).sum::<usize>() == rows.len()
    })
}

/// How the page would write each position that play reaches, with its components in rising order.
fn written_positions(page: &Page) -> HashMap<String, PositionKey> {
    let mut written = HashMap::new();
    let mut waiting = vec![page.task.position.clone()];
    waiting.extend(page.task.wrong_candidates().map(|(_, other)| other.clone()));
    while let Some(position) = waiting.pop() {
        let mut components = position.components().to_vec();
        components.retain(|c| c.count_moves() > 0 || position.count_moves() == 0);
        components.sort_by_key(|c| c.part.clone());
        let sorted = Position::sum(position.games()[0], components);
        let text = page.task.shorthand.write(&sorted);
        if written.insert(text, sorted.live_key()).is_none() {
            waiting.extend(sorted.options().map(|(_, left)| left));
        }
    }
    written
}

/// Finds the row of `before`, then the line of `received`. The reply must be in the row that it names.
fn is_in_the_table(
    entries: &[Value],
    written: &HashMap<String, PositionKey>,
    turn: &Exchange,
) -> bool {
    let [before, received, left] = [turn.before, turn.received, turn.left].map(Position::live_key);
    let is = |text: &Value, key| text.as_str().and_then(|text| written.get(text)) == Some(key);
    let Some(entry) = entries.iter().find(|entry| is(&entry["position"], &before)) else {
        // A shape with an argument of its own is played by it, to the end.
        return entries.iter().any(|entry| entry["family"].is_string()) && shape_is_kept(turn);
    };
    let leads_there = |line: &Value| {
        let named = &entries[line[1][1].as_u64().unwrap_or(1) as usize - 1];
        let ends = named["is_over"] == true && turn.left.count_moves() == 0;
        is(&line[1][0], &left) && (ends || is(&named["position"], &left))
    };
    let mut lines = entry["lines"].as_array().unwrap().iter();
    match entry["family"].as_str() {
        Some(_) => shape_is_kept(turn),
        None => (lines.find(|line| is(&line[0], &received))).is_some_and(leads_there),
    }
}

fn shape_is_kept(turn: &Exchange) -> bool {
    match numbers(turn.before) {
        [_, rest @ ..] if rest.iter().all(|&row| row == 1) => shortens_the_other_arm(turn),
        _ => makes_the_step_again(turn),
    }
}
