//! The player's files, and what each page tells it.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::json;
use tera::{Context, Value};

use super::press::Press;
use super::volume::Folder;
use crate::Error;
use crate::book::Question;
use crate::check::Verified;
use crate::generate::Drawn;
use crate::play::{Library, Start, answer_key};
use crate::render::{GameCard, Noun, html};

/// The files of `templates/play/` that make up the published script. The last one starts it.
const SCRIPTS: [&str; 15] = [
    "words",
    "dom",
    "graph",
    "solver",
    "picking",
    "board",
    "help",
    "player",
    "progress",
    "entry",
    "answer",
    "statement",
    "free",
    "recheck",
    "main",
];

pub(super) struct Player<'a> {
    press: &'a Press<'a>,
    output: &'a Folder<'a>,
    library: Library,
    /// For each puzzle, the volume of each of its games; none when it is too large to play.
    volumes: Vec<Option<Vec<usize>>>,
}

/// A game, as the script needs it.
#[derive(Serialize)]
struct Playable<'a> {
    #[serde(flatten)]
    card: &'a GameCard,
    noun: &'a Noun,
    graph: Option<String>,
}

fn graph_path(game: &GameCard, volume: usize) -> String {
    format!("coups/{}.{}.js", game.slug, volume + 1)
}

/// JSON that is safe inside a `<script>` element.
fn embedded(data: &impl Serialize) -> Value {
    let json = serde_json::to_string(data).unwrap_or_default();
    html(&json.replace('<', "\\u003c"))
}

/// A script without its indentation, its empty lines and its lines of comment.
fn compact(source: &str) -> impl Iterator<Item = &str> {
    let mut in_comment = false;
    source.lines().map(str::trim).filter(move |line| {
        let skipped = in_comment || line.starts_with("/**");
        in_comment = skipped && !line.contains("*/");
        !(skipped || line.is_empty() || line.starts_with("//"))
    })
}

impl<'a> Player<'a> {
    /// None for a book with no solutions, since a perfect opponent gives the answers away.
    pub(super) fn new(press: &'a Press, drawn: &[Drawn], output: &'a Folder<'a>) -> Option<Self> {
        press.solutions.then(|| {
            let mut library = Library::default();
            let volumes = (press.book.puzzles.iter().zip(drawn))
                .map(|(puzzle, drawn)| library.shelve(&Start::of(&puzzle.source.recipe, drawn)))
                .collect();
            Self {
                press,
                output,
                library,
                volumes,
            }
        })
    }

    /// Data comes as a script, the only kind of file that a page can read from `file://`.
    fn add_data(&self, path: &str, data: &serde_json::Value) -> Result<(), Error> {
        let script = format!("document.currentScript.data = {data};\n");
        self.output.add(path, script.as_bytes())
    }

    /// Whether the puzzle has a graph for each of its games.
    pub(super) fn can_play(&self, index: usize) -> bool {
        self.volumes[index].is_some()
    }

    /// What a puzzle's pages tell the script. It publishes the answer apart if there is no graph.
    pub(super) fn puzzle(
        &self,
        index: usize,
        drawn: &Drawn,
        verified: &Verified,
        games: &[GameCard],
    ) -> Result<Value, Error> {
        #[derive(Serialize)]
        struct Setup<'a> {
            question: Question,
            games: Vec<Playable<'a>>,
            #[serde(flatten)]
            start: Start,
            answer: Option<String>,
        }
        let puzzle = &self.press.book.puzzles[index];
        let (source, volumes) = (&puzzle.source, self.volumes[index].as_ref());
        let answer = (volumes.is_none()).then(|| format!("reponses/{}.js", puzzle.slug));
        if let Some(path) = &answer {
            self.add_data(path, &answer_key(verified, source.question, &drawn.numbers))?;
        }
        // Both `games` and `Start` list the games in order of appearance.
        let playable = games.iter().enumerate().map(|(rank, card)| {
            let volume = volumes.and_then(|volumes| volumes.get(rank).copied());
            self.playable(card, source.tokens, volume)
        });
        Ok(embedded(&Setup {
            question: source.question,
            games: playable.collect::<Result<_, _>>()?,
            start: Start::of(&source.recipe, drawn),
            answer,
        }))
    }

    fn playable<'b>(
        &'b self,
        card: &'b GameCard,
        tokens: Option<&str>,
        volume: Option<usize>,
    ) -> Result<Playable<'b>, Error> {
        Ok(Playable {
            card,
            noun: self.press.renderer.noun(card.family, tokens)?,
            graph: volume.map(|volume| graph_path(card, volume)),
        })
    }

    /// Publishes a game's graphs, and adds what its page needs for free play.
    pub(super) fn game(&self, card: &GameCard, context: &mut Context) -> Result<(), Error> {
        for (volume, graph) in self.library.volumes(&card.game) {
            self.add_data(&graph_path(card, volume), &graph)?;
        }
        if let Some(offer) = self.library.free_play(&card.game) {
            let game = self.playable(card, None, Some(0))?;
            context.insert_value("play", embedded(&json!({"game": game, "offer": offer})));
        }
        if card.family == "kayles" {
            context.insert_value("examples", self.press.examples()?);
            let nouns =
                ["kayles", "nim"].map(|name| Ok((name, self.press.renderer.noun(name, None)?)));
            let nouns: BTreeMap<_, _> = nouns.into_iter().collect::<Result<_, Error>>()?;
            context.insert("nouns", &nouns);
        }
        Ok(())
    }

    /// Publishes the script and its stylesheet.
    pub(super) fn add_assets(&self) -> Result<(), Error> {
        let renderer = &self.press.renderer;
        let mut script = String::from("\"use strict\";\n{\n");
        for name in SCRIPTS {
            let source = renderer.asset(&format!("play/{name}.js"))?;
            script.extend(compact(source).flat_map(|line| [line, "\n"]));
        }
        self.output.add("jouer.js", (script + "}\n").as_bytes())?;
        let style = renderer.asset("play/style.css")?;
        self.output.add("jouer.css", style.as_bytes())
    }
}
