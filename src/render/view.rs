//! What a statement may show of a position: everything but a hidden number.

use std::fmt;

use serde::Serialize;
use tera::Value;

use super::Renderer;
use super::words::{Look, Noun, Words};
use crate::error::Error;
use crate::game::{Game, Pattern, Position, Shape};
use crate::text::sha256;
use crate::text::slug;

/// One component as a statement shows it.
#[derive(Clone, Hash, Serialize)]
pub(crate) struct ComponentView {
    pub game: Game,
    pub family: &'static str,
    pub shape: Shape,
    /// None for the hidden number.
    pub numbers: Vec<Option<u64>>,
    pub crossed: bool,
    #[serde(skip)]
    pub(super) look: Look,
}

/// The components of a statement. It displays as the notation, with `?` for a hidden number.
#[derive(Clone, Serialize)]
pub(crate) struct PositionView(pub Vec<ComponentView>);

/// A game, as pages name it and link to it.
#[derive(Clone, Hash, Serialize)]
pub(crate) struct GameCard {
    #[serde(skip)]
    pub game: Game,
    pub name: String,
    /// Its page is `jeux/<slug>.html`.
    pub slug: String,
    pub family: &'static str,
    pub title: String,
    /// Its amounts or its code, when it has any.
    pub variant: Option<String>,
    pub shape: Shape,
}

impl PositionView {
    pub(crate) fn games(&self) -> Vec<&Game> {
        let mut games = Vec::new();
        for shown in &self.0 {
            if !games.contains(&&shown.game) {
                games.push(&shown.game);
            }
        }
        games
    }

    /// Whether the game can end only when the last token goes.
    pub(super) fn ends_empty(&self) -> bool {
        self.0
            .iter()
            .all(|ComponentView { game, numbers, .. }| match game.shape() {
                Shape::Heap | Shape::Row => {
                    (1..=40).all(|size| game.actions(&[size]).next().is_some())
                }
                Shape::Pair => game.count_moves(&[1, 0]) > 0,
                Shape::CappedHeap => numbers
                    .iter()
                    .copied()
                    .collect::<Option<Vec<_>>>()
                    .is_some_and(|part| game.count_moves(&part) > 0),
                Shape::SplitHeap | Shape::Bar | Shape::Steps => false,
            })
    }
}

impl fmt::Display for PositionView {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, same) in self.0.chunk_by(|a, b| a.game == b.game).enumerate() {
            write!(f, "{}{}", if index == 0 { "" } else { " + " }, same[0].game)?;
            for shown in same {
                let figures: Vec<String> = shown
                    .numbers
                    .iter()
                    .map(|n| n.map_or("?".into(), |n| n.to_string()))
                    .collect();
                write!(
                    f,
                    " {}",
                    figures.join(if shown.crossed { "x" } else { "," })
                )?;
            }
        }
        Ok(())
    }
}

impl Words {
    fn shown(
        &self,
        game: &Game,
        numbers: &[u64],
        crossed: bool,
        tokens: Option<&str>,
    ) -> Result<ComponentView, Error> {
        Ok(ComponentView {
            game: game.clone(),
            family: game.family(),
            shape: game.shape(),
            numbers: numbers.iter().copied().map(Some).collect(),
            crossed,
            look: self.noun(game.family(), tokens)?.look,
        })
    }

    pub(super) fn view(
        &self,
        position: &Position,
        tokens: Option<&str>,
    ) -> Result<PositionView, Error> {
        let shown = position
            .components()
            .iter()
            .map(|c| self.shown(&c.game, &c.numbers(), c.crossed, tokens));
        shown.collect::<Result<_, _>>().map(PositionView)
    }

    /// The pattern with these numbers, the last of them hidden. Its component shows even if empty.
    pub(super) fn hidden_view(
        &self,
        pattern: &Pattern,
        mut numbers: &[u64],
        tokens: Option<&str>,
    ) -> Result<PositionView, Error> {
        let mut components = Vec::new();
        for term in pattern.terms() {
            let (own, rest) = numbers.split_at(term.numbers.len());
            numbers = rest;
            let mut shown = self.shown(&term.game, own, term.crossed, tokens)?;
            if rest.is_empty() {
                shown.numbers.pop();
                shown.numbers.push(None);
            } else if term
                .game
                .part(own, term.crossed)
                .is_ok_and(|part| term.game.is_empty(&part))
            {
                continue;
            }
            components.push(shown);
        }
        Ok(PositionView(components))
    }
}

impl Renderer {
    pub(crate) fn game_card(&self, game: &Game) -> Result<GameCard, Error> {
        let name = game.as_str();
        let option = name
            .split_once(':')
            .filter(|_| !game.parameters().is_empty());
        Ok(GameCard {
            game: game.clone(),
            name: name.into(),
            slug: match name.len() {
                ..=48 => slug(&name.replace([':', ',', '.'], "-")),
                _ => format!("{}-{}", game.family(), &sha256(name.as_bytes())[..12]),
            },
            family: game.family(),
            title: self.words.game(game.family())?.title.clone(),
            variant: option.map(|(_, option)| option.replace(',', ", ")),
            shape: game.shape(),
        })
    }

    /// What a move is in this game, as XHTML.
    pub(super) fn rules(&self, game: &Game, tokens: Option<&str>) -> Result<Value, Error> {
        #[derive(Hash, Serialize)]
        struct Input<'a> {
            parameters: &'a [u64],
            noun: &'a Noun,
        }
        let (parameters, noun) = (game.parameters(), self.words.noun(game.family(), tokens)?);
        self.passage(
            &format!("games/{}.html", game.family()),
            &Input { parameters, noun },
        )
    }
}
