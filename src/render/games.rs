//! A game put into words: its name, its rules and its page.

use std::collections::BTreeSet;

use tera::{Context, Value, context};

use super::card::Card;
use super::memo::{Variables, variables};
use super::renderer::Renderer;
use super::view::{ComponentView, GameCard};
use super::words::Staging;
use crate::error::Error;
use crate::game::certificate::Table;
use crate::game::{Depiction, Game, Piece};
use crate::text::typography::french;
use crate::text::{sha256, slug};

/// The shape under a picture that changes how the rule is told. An author's rule is never reworded.
fn reworded_shape(game: &Game, Staging { depiction, .. }: Staging) -> Option<&'static str> {
    (depiction.changed(game).is_some() && game.rule_file().is_none()).then(|| depiction.shape(game))
}

impl Renderer {
    /// The games of these puzzles, once each, as their own pages show them: with no puzzle's picture.
    pub(crate) fn plain_cards<'a>(
        &self,
        puzzles: impl Iterator<Item = &'a Card>,
    ) -> Result<Vec<GameCard>, Error> {
        let mut seen = BTreeSet::new();
        let games = puzzles
            .flat_map(|card| &card.games)
            .filter(|card| seen.insert(&card.slug));
        games
            .map(|card| self.game_card(&card.game, Depiction::default()))
            .collect()
    }

    pub(crate) fn game_card(&self, game: &Game, depiction: Depiction) -> Result<GameCard, Error> {
        let name = game.as_str();
        let option = name
            .split_once(':')
            .filter(|_| !game.parameters().is_empty());
        let (words, authors_title) = (
            self.words.game(game.family())?,
            game.rule_file()
                .map(|file| french(&file.definition().title)),
        );
        let pieces = game
            .piece()
            .filter(|_| name.contains(':'))
            .and_then(|piece| self.words.pieces.get(piece.name()));
        Ok(GameCard {
            game: game.clone(),
            name: name.into(),
            slug: match name.len() {
                // No built-in game has `_` in the name of its page.
                _ if authors_title.is_some() => {
                    let is_taken =
                        Game::names().any(|built_in| built_in != name && built_in == slug(name));
                    slug(name)
                        .replace('-', "_")
                        .chars()
                        .take(120)
                        .chain(is_taken.then_some('_'))
                        .collect()
                }
                ..=48 => slug(&name.replace([':', ',', '.'], "-")),
                _ => format!("{}-{}", game.family(), &sha256(name.as_bytes())[..12]),
            },
            family: game.family(),
            short: authors_title.clone().unwrap_or_else(|| words.short.clone()),
            title: authors_title.unwrap_or_else(|| words.title.clone()),
            piece: depiction.piece(game).map(Piece::name),
            variant: option
                .map(|(_, option)| option.replace(',', ", "))
                .or(pieces.map(|piece| piece.many.clone())),
            shape: depiction.shape(game),
        })
    }

    /// What a move is in this game, as XHTML.
    pub(super) fn rules(
        &self,
        game: &Game,
        staging: Staging,
        shown: &[ComponentView],
    ) -> Result<Value, Error> {
        let (family, reworded) = (game.family(), reworded_shape(game, staging));
        let is_plain = !shown.is_empty() && shown.iter().all(|view| view.columns.is_none());
        let about = self.about_rules(game, staging)?;
        let variables = (
            "alone",
            shown.len() == 1,
            ("may_be_blocked", !is_plain, about),
        );
        self.memo.get("rule", &variables, |context| match reworded {
            None => self.passage(&format!("games/{family}.html"), context),
            Some(shape) => {
                let name = format!("{family}.rule.{shape}");
                self.framed("passages/pictured-rules.html", "rule", &name, context)
            }
        })
    }

    /// The same in one line, to stand beside the board.
    pub(crate) fn brief(&self, game: &Game, staging: Staging) -> Result<Value, Error> {
        self.memo
            .get("brief", &self.about_rules(game, staging)?, |context| {
                let name = match reworded_shape(game, staging) {
                    Some(shape) => format!("{}.brief.{shape}", game.family()),
                    None => format!("{}.brief", game.family()),
                };
                self.framed("passages/brief.html", "brief", &name, context)
            })
    }

    /// A game's `component`, as the `variable` of a passage that a book may replace for all games at once.
    fn framed(
        &self,
        passage: &str,
        variable: &'static str,
        component: &str,
        context: &Context,
    ) -> Result<Value, Error> {
        let mut context = context.clone();
        context.insert_value(variable, self.component(component, &context)?);
        self.passage(passage, &context)
    }

    fn about_rules(&self, game: &Game, staging: Staging) -> Result<impl Variables, Error> {
        let authors_rules = game.rule_file().map_or("", |file| &file.definition().rules);
        Ok(variables! {
            family => game.family(),
            parameters => game.parameters(),
            noun => self.words.noun(game, staging)?,
            shape => staging.depiction.shape(game),
            piece => staging.depiction.piece(game).map(Piece::name),
            paragraphs => Vec::from_iter(authors_rules.split("\n\n").map(french)),
        })
    }

    /// The body of a game's page: its rules and its table. On the site the table is `folded`,
    /// since statements link to it.
    pub(crate) fn game(&self, game: &Game, table: &Table, folded: bool) -> Result<String, Error> {
        let (card, rules) = (
            self.game_card(game, Depiction::default())?,
            self.rules(game, Staging::default(), &[])?,
        );
        let first = game.samples().overview.first();
        let context = context! { folded => &folded, first_in_table => &first, game => &card, rules => &rules, table };
        self.render("parts/game.html", &context)
    }
}
