//! `templates/words.toml`: the nouns and titles that sentences and drawings are built from.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use tera::Value;

use super::templates::{Sources, built_in_templates};
use crate::error::Error;
use crate::game::Shape;

const FILE: &str = "words.toml";

/// What the tokens are called, by family of games.
pub(super) type Nouns<'a> = BTreeMap<&'a str, &'a Noun>;

#[derive(Deserialize, Serialize)]
pub(super) struct Words {
    pub signs: Signs,
    pub numbers: BTreeMap<String, String>,
    pub class: ClassWords,
    pub tokens: BTreeMap<String, Noun>,
    pub games: BTreeMap<String, GameWords>,
    shapes: BTreeMap<String, ShapeWords>,
    lessons: BTreeMap<String, String>,
    /// Whatever else the templates need.
    #[serde(flatten)]
    other: toml::Table,
}

#[derive(Deserialize, Serialize)]
pub(super) struct Signs {
    pub nothing: String,
    pub over: String,
    pub line: String,
    pub hidden: String,
    pub and: String,
    pub or: String,
    pub winning: String,
    pub losing: String,
}

#[derive(Deserialize, Serialize)]
pub(crate) struct ClassWords {
    /// What comes before the number of a copy that has no name.
    pub copy: String,
    pub columns: [String; 4],
}

#[derive(Hash, Deserialize, Serialize)]
pub(crate) struct Noun {
    one: String,
    many: String,
    feminine: bool,
    pub(super) look: Look,
}

#[derive(Clone, Copy, PartialEq, Hash, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Look {
    Counter,
    Marble,
    Coin,
    Stick,
    Match,
    Square,
}

#[derive(Deserialize, Serialize)]
pub(super) struct GameWords {
    pub title: String,
    /// Its name in a mixed sum.
    short: String,
    pub tokens: String,
}

#[derive(Deserialize, Serialize)]
pub(super) struct ShapeWords {
    pub label: String,
    #[serde(flatten)]
    other: toml::Table,
}

fn missing(table: &str, key: &str) -> Error {
    Error::new(format!(
        "`templates/{FILE}` has no `{key}` under `[{table}]`"
    ))
}

/// Adds what `own` lacks, so that an override may hold only the words that it changes.
fn complete(own: &mut toml::Table, defaults: toml::Table) {
    for (key, default) in defaults {
        match (own.get_mut(&key), default) {
            (Some(toml::Value::Table(own)), toml::Value::Table(defaults)) => {
                complete(own, defaults)
            }
            (Some(_), _) => {}
            (None, default) => drop(own.insert(key, default)),
        }
    }
}

impl Words {
    pub(super) fn read(sources: &Sources) -> Result<Self, Error> {
        let file = format!("templates/{FILE}");
        let parse = |text: &str| {
            text.parse::<toml::Table>().map_err(|error| {
                Error::new(error.message()).at(&file, text, error.span().unwrap_or(0..0))
            })
        };
        let mut words = parse(sources.get(FILE)?)?;
        let built_in = built_in_templates()
            .into_iter()
            .find(|(name, _)| *name == FILE);
        complete(&mut words, parse(built_in.map_or("", |(_, text)| text))?);
        words
            .try_into()
            .map_err(|error: toml::de::Error| Error::new(error.to_string()).about(&file))
    }

    pub(super) fn game(&self, family: &str) -> Result<&GameWords, Error> {
        self.games
            .get(family)
            .ok_or_else(|| missing("games", family))
    }

    pub(super) fn lesson(&self, name: &str) -> Result<&str, Error> {
        self.lessons
            .get(name)
            .map(String::as_str)
            .ok_or_else(|| missing("lessons", name))
    }

    pub(super) fn shape(&self, shape: Shape) -> Option<&ShapeWords> {
        self.shapes.get(Value::from_serializable(&shape).as_str()?)
    }

    /// The tokens of a game: the author's choice, except for the squares of a bar.
    pub(super) fn noun(&self, family: &str, chosen: Option<&str>) -> Result<&Noun, Error> {
        let named = |name: &str| self.tokens.get(name).ok_or_else(|| missing("tokens", name));
        let default = named(&self.game(family)?.tokens)?;
        chosen
            .filter(|_| default.look != Look::Square)
            .map_or(Ok(default), named)
    }

    /// The tokens of each family.
    pub(super) fn nouns<'a>(
        &'a self,
        families: impl Iterator<Item = &'a str>,
        chosen: Option<&str>,
    ) -> Result<Nouns<'a>, Error> {
        let nouns = families.map(|family| Ok((family, self.noun(family, chosen)?)));
        nouns.collect()
    }
}
