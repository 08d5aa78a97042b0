//! A game put into words: its name, its rules and its page.

use std::collections::BTreeSet;

use tera::{Context, Value, context};

use super::card::Card;
use super::renderer::Renderer;
use super::view::{ComponentView, GameCard};
use super::words::Staging;
use crate::error::Error;
use crate::game::certificate::Table;
use crate::game::{Depiction, Game, Piece};
use crate::text::typography::french;
use crate::text::{sha256, slug};

impl Renderer {
    /// The games of these puzzles, once each, as their own pages show them: with no puzzle's picture.
    pub(crate) fn plain_cards<'a>(
        &self,
        puzzles: impl Iterator<Item = &'a Card>,
    ) -> Result<Vec<GameCard>, Error> {
        let mut seen = BTreeSet::new();
        let games = puzzles
            .flat_map(|card| &card.games)
            .filter(|own| seen.insert(&own.slug));
        games
            .map(|own| self.game_card(&own.game, Depiction::default()))
            .collect()
    }

    pub(crate) fn game_card(&self, game: &Game, depiction: Depiction) -> Result<GameCard, Error> {
        let name = game.as_str();
        let option = name
            .split_once(':')
            .filter(|_| !game.parameters().is_empty());
        let (words, own_title) = (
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
                _ if own_title.is_some() => {
                    let is_taken = Game::names().any(|own| own != name && own == slug(name));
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
            short: own_title.clone().unwrap_or_else(|| words.short.clone()),
            title: own_title.unwrap_or_else(|| words.title.clone()),
            piece: depiction.piece(game).map(Piece::name),
            variant: option
                .map(|(_, option)| option.replace(',', ", "))
                .or(pieces.map(|own| own.many.clone())),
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
        let template = match staging
            .depiction
            .changed(game)
            .filter(|_| game.rule_file().is_none())
        {
            Some(_) => "passages/pictured-rules.html".into(),
            None => format!("games/{}.html", game.family()),
        };
        let mut context = self.about_rules(game, staging)?;
        context.insert("alone", &(shown.len() == 1));
        let is_plain = !shown.is_empty() && shown.iter().all(|own| own.columns.is_none());
        context.insert("may_be_blocked", &!is_plain);
        self.passage(&template, &context)
    }

    /// The same in one line, to stand beside the board.
    pub(crate) fn brief(&self, game: &Game, staging: Staging) -> Result<Value, Error> {
        self.passage("passages/brief.html", &self.about_rules(game, staging)?)
    }

    fn about_rules(&self, game: &Game, staging: Staging) -> Result<Context, Error> {
        let (parameters, noun) = (game.parameters(), &self.words.noun(game, staging)?);
        let own_rules = game.rule_file().map_or("", |file| &file.definition().rules);
        let paragraphs: Vec<String> = own_rules.split("\n\n").map(french).collect();
        let (piece, shape) = (
            staging.depiction.piece(game).map(Piece::name),
            staging.depiction.shape(game),
        );
        Ok(
            context! { parameters, noun, shape, family => game.family(), piece => &piece, paragraphs => &paragraphs },
        )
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
