//! Deals a class so that whoever had a copy keeps it, and says what changed since the last time.

mod code;
mod unrecorded;

use serde::{Deserialize, Serialize};

use super::manifest::{ListedCopy, Manifest};
use super::puzzles::Pipeline;
use crate::book::Book;
use crate::error::Error;
use crate::generate::{Arrival, Dealt, Drawn, Pupil, Seat, Seating, listed, seat};
use crate::render::edition::Owner;
use crate::text::short_hash;

/// Who was dealt what. It holds no name, no seed and no answer.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Deal {
    /// A hash of it.
    seed: String,
    seats: Vec<Seat>,
}

/// What a build knows of the class set that came before it.
#[derive(Clone, Default)]
pub(crate) struct Memory {
    pub deal: Option<Deal>,
    /// The last list of the class, where its names are known.
    pub pupils: Vec<Pupil>,
    /// Its manifest did not say which seed it came from, so it was taken to be today's.
    pub is_seed_assumed: bool,
}

/// A class with its copies.
pub(super) struct DealtClass {
    pub pupils: Vec<Pupil>,
    pub owners: Vec<Owner>,
    /// For each pupil, the position of each puzzle.
    pub copies: Vec<Vec<Drawn>>,
    pub deal: Deal,
    /// Who came, who left and who was renamed.
    pub changes: Vec<String>,
    /// Which copies are no longer as they were printed.
    pub outdated: Option<String>,
    pub notes: Vec<String>,
}

impl Deal {
    pub(crate) fn is_from(&self, seed: &str) -> bool {
        self.seed == short_hash(seed)
    }
}

impl Memory {
    /// Of a published folder. `table` is its `reponses.csv`, and `list` the class of today, if any.
    pub(crate) fn of(manifest: Manifest, table: &str, book: &Book, list: &[Pupil]) -> Self {
        match manifest.deal {
            Some(deal) => Self {
                deal: Some(deal),
                pupils: manifest.copies.iter().map(ListedCopy::pupil).collect(),
                is_seed_assumed: false,
            },
            None => unrecorded::memory(&manifest, table, book, list),
        }
    }

    /// The deal, unless this book has another seed.
    pub(crate) fn deal_for(&self, book: &Book) -> Option<&Deal> {
        self.deal.as_ref().filter(|deal| deal.is_from(&book.seed))
    }

    /// Says that a deal is being replaced.
    pub(super) fn forgotten(&self, book: &Book) -> Option<String> {
        (self.deal.is_some() && self.deal_for(book).is_none()).then(|| {
            "the class set was dealt from another seed, and is forgotten: copies that were printed from it match no new key".into()
        })
    }
}

impl DealtClass {
    pub(super) fn new(pipeline: &Pipeline, list: &[Pupil], memory: &Memory) -> Result<Self, Error> {
        let book = pipeline.book;
        let earlier = memory.deal_for(book);
        let mut seating = seat(list, earlier.map_or(Vec::new(), |deal| deal.seats.clone()));
        let Dealt {
            copies,
            lost_a_position,
            mut notes,
        } = pipeline.deal(&mut seating)?;

        let (mut owners, mut outdated) = (Vec::new(), Vec::new());
        for (line, pupil) in seating.pupils.iter().enumerate() {
            let code = code::of_copy(book, &copies[line]);
            let last_code = seating.seats[seating.places[line]]
                .code
                .replace(code.clone());
            if lost_a_position[line] || last_code.is_some_and(|last| last != code) {
                outdated.push(quoted(pupil));
            }
            owners.push(Owner {
                label: if pupil.is_named {
                    pupil.label()
                } else {
                    format!(
                        "{}\u{a0}{}",
                        pipeline.renderer.class_words().copy,
                        pupil.name
                    )
                },
                slug: pupil.slug.clone(),
                is_named: pupil.is_named,
                code,
            });
        }
        let outdated = match outdated.len() {
            0 => None,
            all if all == list.len() => Some(
                "the exercises were edited since the class was dealt: print every copy again, or undo the edit".into(),
            ),
            _ => Some(format!(
                "the exercises were edited since the class was dealt: undo the edit, or print these copies again: {}",
                listed(outdated)
            )),
        };
        if memory.is_seed_assumed {
            notes.push("this class set was published without its seed, so its copies are kept whatever the seed; `--redeal` deals afresh".into());
        }
        Ok(Self {
            changes: earlier.map_or(Vec::new(), |_| changes(&seating, &memory.pupils)),
            deal: Deal {
                seed: short_hash(&book.seed),
                seats: seating.seats,
            },
            pupils: seating.pupils,
            owners,
            copies,
            outdated,
            notes,
        })
    }

    pub(super) fn listed_copies(&self) -> Vec<ListedCopy> {
        let pairs = self.pupils.iter().zip(&self.owners);
        pairs
            .map(|(pupil, owner)| ListedCopy::of(pupil, &owner.code))
            .collect()
    }
}

fn quoted(pupil: &Pupil) -> String {
    format!("`{}`", pupil.label())
}

/// Where the names of the `last_list` are not known, its pupils are called by their ranks.
fn changes(seating: &Seating, last_list: &[Pupil]) -> Vec<String> {
    let called = |line: usize| {
        let rank = || format!("number {} of the last list", line.saturating_add(1));
        last_list.get(line).map_or_else(rank, quoted)
    };
    let (mut came, mut came_back, mut renamed) = (Vec::new(), Vec::new(), Vec::new());
    for (pupil, arrival) in seating.pupils.iter().zip(&seating.arrivals) {
        match *arrival {
            Arrival::Stayed => {}
            Arrival::Came => came.push(quoted(pupil)),
            Arrival::CameBack => came_back.push(quoted(pupil)),
            Arrival::Renamed(line) => {
                renamed.push(format!("{} is now {}", called(line), quoted(pupil)))
            }
        }
    }
    let left = seating.left.iter().map(|&line| called(line)).collect();
    let names = |names: Vec<String>| (!names.is_empty()).then(|| listed(names));
    let lines = [
        names(came).map(|names| format!("Came, with a new copy: {names}.")),
        names(came_back).map(|names| format!("Came back, to the same copy: {names}.")),
        names(left).map(|names| format!("Left the class: {names}.")),
        names(renamed).map(|names| format!("Renamed, with the same copy: {names}.")),
    ];
    lines.into_iter().flatten().collect()
}
