//! `templates/words.toml`: the nouns, titles and patterns that sentences and drawings are built from.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::templates::Sources;
use super::typeset::typeset;
use crate::book::{Source, Tokens};
use crate::error::Error;
use crate::game::{Depiction, Game};
use crate::text::typography::french;

const FILE: &str = "words.toml";

/// What the tokens are called, by family of games.
pub(super) type Nouns<'a> = BTreeMap<&'a str, Noun>;

/// What an author chose of a puzzle's looks.
#[derive(Clone, Copy, Default)]
pub(crate) struct Staging<'a> {
    pub tokens: Option<&'a Tokens>,
    pub depiction: Depiction,
}

impl<'a> Staging<'a> {
    pub(crate) fn of(source: &'a Source) -> Self {
        Self {
            tokens: source.tokens.as_ref(),
            depiction: source.depiction,
        }
    }
}

#[derive(Deserialize, Serialize)]
pub(super) struct Words {
    pub signs: Signs,
    pub numbers: BTreeMap<String, String>,
    pub class: ClassWords,
    pub tokens: BTreeMap<String, Noun>,
    pub games: BTreeMap<String, GameWords>,
    pub shapes: BTreeMap<String, ShapeWords>,
    pub moves: BTreeMap<String, MoveWords>,
    pub pieces: BTreeMap<String, PieceWords>,
    pub techniques: BTreeMap<String, String>,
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
    /// It describes the picture of a strategy.
    pub strategy: String,
    /// They describe a picture whose losing squares are marked: those that play reaches, or all.
    pub losing_squares: String,
    pub every_losing_square: String,
    /// The first letters of the nouns whose h takes no elision.
    aspirated: Vec<String>,
    pub months: Vec<String>,
    pub short_months: Vec<String>,
    pub first_day: String,
}

#[derive(Deserialize, Serialize)]
pub(crate) struct ClassWords {
    /// What comes before the number of a copy that has no name.
    pub copy: String,
    pub columns: [String; 4],
}

#[derive(Clone, Deserialize, Serialize)]
pub(crate) struct Noun {
    one: String,
    many: String,
    feminine: bool,
    pub(super) look: Look,
    /// No other noun can stand for it.
    #[serde(default, skip_serializing)]
    fixed: bool,
    /// It takes « l’ » and « d’ ».
    #[serde(default)]
    elides: bool,
}

#[derive(Clone, Copy, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Look {
    Counter,
    Marble,
    Coin,
    Stick,
    Match,
    Square,
    Skittle,
    Domino,
}

#[derive(Deserialize, Serialize)]
pub(super) struct GameWords {
    pub title: String,
    /// Its name in a mixed sum.
    pub short: String,
    pub tokens: String,
}

#[derive(Deserialize, Serialize)]
pub(super) struct PieceWords {
    pub the: String,
    pub many: String,
    /// An SVG path, in a square of 26 units.
    pub outline: String,
    #[serde(flatten)]
    other: toml::Table,
}

#[derive(Deserialize, Serialize)]
pub(super) struct ShapeWords {
    pub label: String,
    pub one: String,
    pub of: String,
    /// How a move says which component it is played in, in full and in a table.
    pub among: String,
    pub short_among: String,
    /// What a picture counts, in place of tokens.
    tokens: Option<String>,
    /// The names of its numbers on a slate.
    pub names: Vec<String>,
    /// The kinds of moves that it words in its own way.
    moves: BTreeMap<String, MoveWords>,
    #[serde(flatten)]
    other: toml::Table,
}

#[derive(Deserialize, Serialize)]
pub(super) struct MoveWords {
    pub long: String,
    pub short: String,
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

fn typeset_all(words: &mut toml::Value) {
    match words {
        toml::Value::String(text) => *text = typeset(text),
        toml::Value::Table(table) => table.iter_mut().for_each(|(_, own)| typeset_all(own)),
        _ => {}
    }
}

/// Gives each shape the words that it lacks, from the shape that it is `like` and from `[shapes.any]`,
/// and sets the French spaces.
fn prepare_sentences(words: &mut toml::Table) {
    if let Some(toml::Value::Table(shapes)) = words.get_mut("shapes")
        && let Some(toml::Value::Table(any)) = shapes.remove("any")
    {
        let written = shapes.clone();
        for shape in shapes
            .iter_mut()
            .filter_map(|(_, shape)| shape.as_table_mut())
        {
            let model = shape
                .get("like")
                .and_then(|name| written.get(name.as_str()?)?.as_table());
            complete(shape, model.cloned().unwrap_or_default());
            complete(shape, any.clone());
        }
    }
    for table in ["shapes", "moves"] {
        words.get_mut(table).map(typeset_all);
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
        complete(&mut words, parse(sources.built_in(FILE).unwrap_or(""))?);
        prepare_sentences(&mut words);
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

    pub(super) fn shape(&self, shape: &str) -> Result<&ShapeWords, Error> {
        self.shapes
            .get(shape)
            .ok_or_else(|| missing("shapes", shape))
    }

    pub(super) fn of_move(&self, kind: &str, shape: &str) -> Result<&MoveWords, Error> {
        let own = self.shape(shape)?.moves.get(kind);
        own.or(self.moves.get(kind))
            .ok_or_else(|| missing("moves", kind))
    }

    /// The tokens of a game: what its picture counts, else the author's choice, except for the
    /// squares of a bar or a board.
    pub(super) fn noun(&self, game: &Game, staging: Staging) -> Result<Noun, Error> {
        // Rule files share one noun, whatever their pictures.
        let pictured = &self.shape(staging.depiction.shape(game))?.tokens;
        match pictured.as_ref().filter(|_| game.rule_file().is_none()) {
            Some(name) => self.named_noun(name),
            None => self.noun_of_family(game.family(), staging.tokens),
        }
    }

    pub(super) fn noun_of_family(
        &self,
        family: &str,
        chosen: Option<&Tokens>,
    ) -> Result<Noun, Error> {
        let default = self.named_noun(&self.game(family)?.tokens)?;
        match chosen.filter(|_| default.look != Look::Square && !default.fixed) {
            None => Ok(default),
            Some(Tokens::Named(name)) => self.named_noun(name),
            Some(Tokens::Own {
                one,
                many,
                feminine,
            }) => Ok(Noun {
                look: self
                    .tokens
                    .get(many)
                    .map_or(Look::Counter, |known| known.look),
                elides: self.elides(one),
                one: french(one),
                many: french(many),
                feminine: *feminine,
                fixed: false,
            }),
        }
    }

    fn named_noun(&self, name: &str) -> Result<Noun, Error> {
        let noun = self
            .tokens
            .get(name)
            .ok_or_else(|| missing("tokens", name))?;
        Ok(Noun {
            elides: self.elides(&noun.one),
            ..noun.clone()
        })
    }

    fn elides(&self, noun: &str) -> bool {
        let noun = noun.to_lowercase();
        noun.starts_with(|first| "aàâeéèêiîoôœuh".contains(first))
            && !self
                .signs
                .aspirated
                .iter()
                .any(|start| noun.starts_with(start))
    }

    /// The tokens of each family of these games.
    pub(super) fn nouns<'a>(
        &self,
        games: impl Iterator<Item = &'a Game>,
        staging: Staging,
    ) -> Result<Nouns<'static>, Error> {
        games
            .map(|game| Ok((game.family(), self.noun(game, staging)?)))
            .collect()
    }
}
