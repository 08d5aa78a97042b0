//! The pupils of a class.

use std::collections::{HashMap, HashSet};

use crate::error::Error;
use crate::game::limit::grouped;
use crate::game::suggest::nearest;
use crate::text::{slug, transliterated_slug};

pub(crate) const MAX_PUPILS: usize = 1_000;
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

#[derive(Clone, Debug, serde::Serialize)]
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

    /// `source` says where the names were found in a roster, and `notes` what was passed over.
    pub(crate) fn named(
        names: Vec<String>,
        source: String,
        notes: Vec<String>,
    ) -> Result<Self, Error> {
        check_size(names.len())?;
        Ok(Self {
            pupils: named(names),
            source: Some(source),
            notes,
        })
    }

    /// The pupils on whom one copy depends: all up to its owner, who is known by a name or a folder.
    pub(crate) fn up_to(mut self, copy: &str) -> Result<Self, Error> {
        let folders = || self.pupils.iter().map(|pupil| pupil.slug.as_str());
        let folder = transliterated_slug(copy).unwrap_or_else(|| slug(copy));
        let rank = [copy, &folder]
            .into_iter()
            .find_map(|name| folders().position(|own| own == name));
        let rank = rank.ok_or_else(|| {
            Error::new(format!("the roster has no pupil `{copy}`")).maybe_help(
                nearest(&folder, folders()).map(|near| format!("did you mean `{near}`?")),
            )
        })?;
        self.pupils.truncate(rank + 1);
        Ok(self)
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
pub(super) fn spelling(name: &str) -> String {
    name.replace('’', "'")
}

/// Each pupil's rank depends only on the pupils before. So does the folder, except that
/// `Søren` leaves `soren` to a `Soren` further down, whose folder it has always been.
fn named(names: Vec<String>) -> Vec<Pupil> {
    let mut namesakes = HashMap::new();
    let pupil = |name: String| {
        let namesake = namesakes.entry(spelling(&name)).or_insert(0);
        *namesake += 1;
        Pupil {
            name,
            is_named: true,
            namesake: *namesake,
            slug: String::new(),
        }
    };
    let mut pupils: Vec<Pupil> = names.into_iter().map(pupil).collect();
    let mut in_turn: Vec<(Option<String>, &mut Pupil)> = (pupils.iter_mut())
        .map(|pupil| (transliterated_slug(&pupil.name), pupil))
        .collect();
    in_turn.sort_by_key(|(spelt, _)| spelt.is_some());
    let mut folders = HashSet::new();
    for (spelt, pupil) in in_turn {
        let mut stem = spelt.unwrap_or_else(|| slug(&pupil.name));
        stem.truncate(LONGEST_SLUG);
        let mut rank = 1;
        pupil.slug.clone_from(&stem);
        while !folders.insert(pupil.slug.clone()) {
            rank += 1;
            pupil.slug = format!("{stem}-{rank}");
        }
    }
    pupils
}
