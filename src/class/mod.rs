//! The pupils of a class, the positions that each is dealt, and the table of their answers.

mod answers;
mod deal;
mod roster;

use std::collections::{HashMap, HashSet};
use std::path::Path;

use crate::Error;
use crate::book::slug;
use crate::limit::grouped;
use crate::text::read_file;
pub(crate) use answers::answer_table;
pub(crate) use deal::deal;
use roster::Roster;

const MAX_PUPILS: usize = 1_000;
const MAX_ROSTER_MIB: u64 = 1;
/// The most bytes that a name gives to the name of its folder.
const LONGEST_SLUG: usize = 60;

/// The pupils who each get their own copy of a book.
#[derive(Clone, Debug)]
pub struct Class {
    pub(crate) pupils: Vec<Pupil>,
    /// Where the names were found in the roster.
    pub(crate) source: Option<String>,
    /// The lines of the roster that were passed over.
    pub(crate) notes: Vec<String>,
}

#[derive(Clone, Debug)]
pub(crate) struct Pupil {
    /// A name, or the number of a copy.
    pub name: String,
    pub is_named: bool,
    /// The rank among the pupils of this name, from 1.
    pub namesake: u64,
    /// The name of the pupil's folders.
    pub slug: String,
}

impl Class {
    /// Pupils who are known by their numbers, from 1 to `count`.
    pub fn numbered(count: usize) -> Result<Self, Error> {
        check_size(count)?;
        let pupil = |number: usize| Pupil {
            name: number.to_string(),
            is_named: false,
            namesake: 1,
            slug: format!("{number:02}"),
        };
        Ok(Self {
            pupils: (1..=count).map(pupil).collect(),
            source: None,
            notes: Vec::new(),
        })
    }

    /// Reads a list of names, one a line, or the CSV export of a school's spreadsheet.
    pub fn from_roster(path: impl AsRef<Path>) -> Result<Self, Error> {
        let path = path.as_ref();
        let bytes =
            read_file(path, MAX_ROSTER_MIB).map_err(|error| Error::io("read", path, &error))?;
        let read = || {
            let Roster {
                names,
                source,
                notes,
            } = roster::read(&bytes)?;
            check_size(names.len())?;
            Ok(Self {
                pupils: named(names),
                source: Some(source),
                notes,
            })
        };
        read().map_err(|error: Error| error.about(path.display()))
    }
}

fn check_size(count: usize) -> Result<(), Error> {
    match count {
        0 => Err(Error::new("a class needs at least one pupil")),
        1..=MAX_PUPILS => Ok(()),
        _ => {
            let most = grouped(MAX_PUPILS as u64);
            Err(Error::new(format!("a class has a limit of {most} pupils")))
        }
    }
}

/// A name as the draw sees it: a word processor changes apostrophes by itself.
fn spelling(name: &str) -> String {
    name.replace('’', "'")
}

/// Each pupil's rank and folder depend only on the pupils before.
fn named(names: Vec<String>) -> Vec<Pupil> {
    let (mut namesakes, mut folders) = (HashMap::new(), HashSet::new());
    let pupil = |name: String| {
        let namesake = namesakes.entry(spelling(&name)).or_insert(0);
        *namesake += 1;
        let mut stem = slug(&name);
        stem.truncate(LONGEST_SLUG);
        let (mut slug, mut rank) = (stem.clone(), 1);
        while !folders.insert(slug.clone()) {
            rank += 1;
            slug = format!("{stem}-{rank}");
        }
        Pupil {
            name,
            is_named: true,
            namesake: *namesake,
            slug,
        }
    };
    names.into_iter().map(pupil).collect()
}
