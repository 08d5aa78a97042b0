//! The pupils of a class.

use std::collections::{HashMap, HashSet};

use crate::error::Error;
use crate::message::{Message, grouped, message};
use crate::text::{slug, transliterated_slug};

pub(crate) const MAX_PUPILS: usize = 1_000;
/// The most bytes that a name gives to the name of its folder.
const LONGEST_SLUG: usize = 60;

/// The pupils who each get their own copy of a book.
#[derive(Clone, Debug)]
pub struct Class {
    pub(crate) pupils: Vec<Pupil>,
    /// Where the names were found in the roster.
    pub(crate) source: Option<Message>,
    /// The lines of the roster that were passed over.
    pub(crate) notes: Vec<Message>,
}

#[derive(Clone, Debug, serde::Serialize)]
pub(crate) struct Pupil {
    /// A name, or the number of a copy.
    pub name: String,
    pub is_named: bool,
    /// The name on the register, where `name` is a *nom d'usage*.
    #[serde(skip)]
    pub official_name: Option<String>,
    /// The rank among the pupils of this name, from 1.
    pub namesake: u64,
    /// The name of the pupil's folders.
    pub slug: String,
}

impl Pupil {
    pub(crate) fn numbered(number: usize) -> Self {
        Self {
            is_named: false,
            slug: format!("{number:02}"),
            ..Self::named(number.to_string(), None)
        }
    }

    /// A class gives it its rank among namesakes, and its folder.
    pub(crate) fn named(name: String, official_name: Option<String>) -> Self {
        Self {
            name,
            is_named: true,
            official_name,
            namesake: 1,
            slug: String::new(),
        }
    }

    /// The name, with what tells namesakes apart.
    pub(crate) fn label(&self) -> String {
        match self.namesake {
            1 => self.name.clone(),
            rank => format!("{} ({rank})", self.name),
        }
    }
}

impl Class {
    /// Pupils who are known by their numbers, from 1 to `count`.
    pub fn numbered(count: usize) -> Result<Self, Error> {
        check_size(count)?;
        Ok(Self {
            pupils: (1..=count).map(Pupil::numbered).collect(),
            source: None,
            notes: Vec::new(),
        })
    }

    /// `source` says where the names were found in a roster, and `notes` what was passed over.
    pub(crate) fn named(
        mut pupils: Vec<Pupil>,
        source: Message,
        notes: Vec<Message>,
    ) -> Result<Self, Error> {
        check_size(pupils.len())?;
        let mut namesakes = HashMap::new();
        for pupil in &mut pupils {
            let rank = namesakes.entry(spelling(&pupil.name)).or_insert(0);
            *rank += 1;
            pupil.namesake = *rank;
        }
        give_folders(pupils.iter_mut());
        Ok(Self {
            pupils,
            source: Some(source),
            notes,
        })
    }
}

fn check_size(count: usize) -> Result<(), Error> {
    match count {
        0 => Err(Error::new(message!("class-is-empty"))),
        1..=MAX_PUPILS => Ok(()),
        _ => {
            let most = grouped(MAX_PUPILS as u64);
            Err(Error::new(message!("class-limit", limit = most)))
        }
    }
}

/// A name as the draw sees it: a word processor changes apostrophes by itself.
pub(super) fn spelling(name: &str) -> String {
    name.replace('’', "'")
}

/// The folder that a name asks for.
pub(crate) fn folder_name(name: &str) -> String {
    let mut folder = transliterated_slug(name).unwrap_or_else(|| slug(name));
    folder.truncate(LONGEST_SLUG);
    folder
}

/// The first to ask for a folder gets it, except that `Søren` leaves `soren` to a `Soren` further down.
pub(super) fn give_folders<'a>(pupils: impl Iterator<Item = &'a mut Pupil>) {
    let mut in_turn: Vec<&mut Pupil> = pupils.filter(|pupil| pupil.is_named).collect();
    in_turn.sort_by_cached_key(|pupil| transliterated_slug(&pupil.name).is_some());
    let mut folders = HashSet::new();
    for pupil in in_turn {
        let stem = folder_name(&pupil.name);
        let candidates = (pupil.namesake..=u64::MAX).map(|rank| match rank {
            1 => stem.clone(),
            _ => format!("{stem}-{rank}"),
        });
        let mut free = candidates.filter(|folder| folders.insert(folder.clone()));
        pupil.slug = free.next().unwrap_or_default();
    }
}
