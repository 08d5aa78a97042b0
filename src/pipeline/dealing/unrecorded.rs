//! Recovers the deal of a class set whose manifest has no `deal`, from the positions that it lists.

use std::collections::HashSet;

use super::{Deal, Memory};
use crate::book::Book;
use crate::game::{Pattern, Position, Term};
use crate::generate::{Pupil, Recipe, Seat, folder_name, would_deal_first};
use crate::pipeline::manifest::{Entry, Manifest};
use crate::pipeline::puzzles::orders;
use crate::solve::Engine;
use crate::text::short_hash;

pub(super) fn memory(manifest: &Manifest, table: &str, book: &Book, list: &[Pupil]) -> Memory {
    let labels = labels(table);
    let (mut orders, mut pupils, mut seats) = (orders(book), Vec::new(), Vec::new());
    let seed = manifest.seed.as_ref().unwrap_or(&book.seed);
    for entries in manifest.puzzles.chunk_by(|a, b| a.copy == b.copy) {
        let folder = entries[0].copy.as_deref();
        let Some(folder) = folder.and_then(|path| path.strip_prefix("copies/")) else {
            continue;
        };
        let for_sure = pupil_of(folder, &labels);
        if let Some(first) = for_sure.as_ref().filter(|_| seats.is_empty())
            && manifest.seed.is_some()
        {
            // A puzzle that no longer gives the first pupil their position was edited since.
            let key =
                |entry: &Entry| Some(Position::parse(&entry.position, &book.games).ok()?.key());
            let (copy, engine): (HashSet<_>, _) =
                (entries.iter().filter_map(key).collect(), Engine::default());
            orders.retain(|order| {
                let had = entries.iter().find(|entry| entry.id == order.id);
                had.and_then(key)
                    .is_some_and(|had| would_deal_first(&engine, seed, first, order, &had, &copy))
            });
        }
        let pupil = for_sure
            .or_else(|| list.iter().find(|pupil| pupil.slug == folder).cloned())
            .unwrap_or_else(|| Pupil::named(folder.into(), None));
        let mut seat = Seat::new(&pupil, seats.len());
        for order in &orders {
            let entry = entries.iter().find(|entry| entry.id == order.id);
            if let Some(numbers) = entry.and_then(|entry| numbers(order.recipe, entry, book)) {
                (seat.numbers).insert(order.stamp(), order.recipe.written(&numbers));
            }
        }
        if [entries.len(), book.puzzles.len()] != [seat.numbers.len(); 2] {
            // Whatever its code would have been, it is not today's.
            seat.code = Some(String::new());
        }
        seats.push(seat);
        pupils.push(Pupil {
            slug: folder.into(),
            ..pupil
        });
    }
    Memory {
        is_seed_assumed: manifest.seed.is_none() && !seats.is_empty(),
        deal: (!seats.is_empty()).then(|| Deal {
            seed: short_hash(seed),
            seats,
        }),
        pupils,
    }
}

/// The first column of `reponses.csv`.
fn labels(table: &str) -> Vec<String> {
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(b';')
        .flexible(true)
        .from_reader(table.as_bytes());
    let first_cell = |row: csv::StringRecord| Some(row.get(0)?.trim_start_matches('\'').into());
    let mut labels: Vec<String> = reader.records().flatten().filter_map(first_cell).collect();
    labels.dedup();
    labels
}

/// The pupil of a folder, if their number or their exact name is known.
fn pupil_of(folder: &str, labels: &[String]) -> Option<Pupil> {
    if let Ok(number) = folder.parse() {
        return Some(Pupil::numbered(number));
    }
    let label = labels.iter().find(|label| folder_name(label) == folder)?;
    let ranked = (label.strip_suffix(')')).and_then(|rest| rest.rsplit_once(" ("));
    let (name, namesake) = ranked
        .and_then(|(name, rank)| Some((name, rank.parse().ok()?)))
        .unwrap_or((label, 1));
    Some(Pupil {
        namesake,
        ..Pupil::named(name.into(), None)
    })
}

/// The numbers of the pattern that give the position of `entry`.
fn numbers(recipe: &Recipe, entry: &Entry, book: &Book) -> Option<Vec<u64>> {
    // Any value will do for a hidden number, which is worked out again.
    let hidden = recipe.pattern.ranges().last()?.end().to_string();
    let written = Pattern::parse(&entry.position.replace('?', &hidden), &book.games).ok()?;
    let position = Position::parse(&entry.position.replace('?', &hidden), &book.games).ok()?;
    let is_empty = |term: &Term, numbers: &[u64]| {
        (term.game.part(numbers, term.form)).is_ok_and(|part| term.game.is_empty(&part))
    };
    let lowest = |term: &Term| Vec::from_iter(term.numbers.iter().map(|range| *range.start()));
    let written = written.terms().iter();
    let written: Vec<&Term> = written
        .filter(|term| !is_empty(term, &lowest(term)))
        .collect();

    // A position leaves out its empty components. `ways[k]` is a choice of numbers for the
    // terms so far that gives the first k of those that it has.
    let mut ways: Vec<Option<Vec<u64>>> = vec![None; written.len() + 1];
    ways[0] = Some(Vec::new());
    for term in recipe.pattern.terms() {
        let extended = |way: &Option<Vec<u64>>, numbers: Option<Vec<u64>>| {
            Some([way.clone()?, numbers?].concat())
        };
        let as_nothing = Some(lowest(term)).filter(|numbers| is_empty(term, numbers));
        let next = (0..ways.len()).map(|k| {
            let as_written = k
                .checked_sub(1)
                .and_then(|before| extended(&ways[before], fitted(term, written[before])));
            as_written.or_else(|| extended(&ways[k], as_nothing.clone()))
        });
        ways = next.collect();
    }
    let gives_it = |numbers: &Vec<u64>| {
        recipe
            .pattern
            .with(numbers)
            .is_ok_and(|it| it.key() == position.key())
    };
    ways.pop()?.filter(gives_it)
}

/// The numbers of `written` in the ranges of `term`. A position may drop zeros at the end of a
/// component, and lower a cap that allows the same moves, so each is brought into its range.
fn fitted(term: &Term, written: &Term) -> Option<Vec<u64>> {
    let typed = Vec::from_iter(written.numbers.iter().map(|range| *range.start()));
    let padded = typed.iter().chain(std::iter::repeat(&0));
    let numbers: Vec<u64> = (term.numbers.iter().zip(padded))
        .map(|(range, number)| *number.clamp(range.start(), range.end()))
        .collect();
    let key = |term: &Term, numbers: &[u64]| {
        let part = term.game.part(numbers, term.form).ok()?;
        Some(Position::lone(&term.game, &part).key())
    };
    // The value that a general question ties to n stands outside its own range.
    let is_tied = typed.len() == numbers.len()
        && (term.numbers.iter().zip(&typed))
            .all(|(range, number)| range.contains(number) || range.start() == range.end());
    (term.game == written.game && (is_tied || key(term, &numbers)? == key(written, &typed)?))
        .then_some(numbers)
}
