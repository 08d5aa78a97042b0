//! Verified data to pages, through Tera. Nothing here computes an answer.
//!
//! The wording is rendered once, as XHTML fragments. Pages wrap these fragments,
//! and the other editions convert them.

mod corrige;
mod drawing;
pub(crate) mod edition;
mod escapes;
mod filters;
mod grundy;
mod passages;
mod picture;
pub(crate) mod player;
mod puzzle;
mod refutations;
mod tables;
mod templates;
mod text;
mod trails;
mod view;
mod words;

#[cfg(test)]
mod tests;

use std::sync::Arc;

use serde::Serialize;
use tera::{Context, Tera, Value};

use crate::book::{Book, Paper};
use crate::error::Error;
use crate::game::Game;
use crate::game::certificate::Table;
use crate::text::typography::french;
pub(crate) use escapes::{shell_word, typst_string};
use passages::Passages;
pub(crate) use puzzle::{Card, Heading, Rating, RenderedPuzzle, Subject};
use templates::Sources;
pub(crate) use templates::built_in_templates;
pub(crate) use text::to_text;
pub(crate) use view::{GameCard, PositionView};
pub(crate) use words::Noun;
use words::{ClassWords, Words};

pub(crate) struct Renderer {
    tera: Tera,
    sources: Sources,
    words: Arc<Words>,
    passages: Passages,
}

/// Text that is already XHTML.
pub(crate) fn html(markup: &str) -> Value {
    Value::safe_string(markup)
}

impl Renderer {
    /// With the built-in templates and no book, for one position alone.
    pub(crate) fn plain() -> Result<Self, Error> {
        Self::with(Sources::new(&Default::default())?, Value::none(), true)
    }

    /// Without `solutions`, no template can see the seed.
    pub(crate) fn new(book: &Book, solutions: bool) -> Result<Self, Error> {
        #[derive(Serialize)]
        struct About<'a> {
            title: String,
            subtitle: Option<String>,
            author: Option<&'a str>,
            licence: Option<&'a str>,
            url: Option<&'a str>,
            seed: Option<&'a str>,
            count: usize,
            paper: Paper,
        }
        let about = Value::from_serializable(&About {
            title: french(&book.title),
            subtitle: book.subtitle.as_deref().map(french),
            author: book.author.as_deref(),
            licence: book.licence.as_deref(),
            url: book.url.as_deref(),
            seed: solutions.then_some(&book.seed),
            count: book.puzzles.len(),
            paper: book.paper,
        });
        Self::with(Sources::new(&book.templates)?, about, solutions)
    }

    fn with(sources: Sources, book: Value, solutions: bool) -> Result<Self, Error> {
        let words = Arc::new(Words::read(&sources)?);
        let mut tera = Tera::new();
        tera.autoescape_on([".html", ".xhtml", ".xml", ".opf", ".svg"]);
        filters::register(&mut tera, &words);
        escapes::register(&mut tera);
        let globals = tera.global_context();
        globals.insert_value("book", book);
        globals.insert("solutions", &solutions);
        globals.insert("words", &*words);
        sources.load_into(&mut tera)?;
        Ok(Self {
            tera,
            sources,
            words,
            passages: Passages::default(),
        })
    }

    pub(crate) fn render(&self, template: &str, context: &Context) -> Result<String, Error> {
        (self.tera.render(template, context)).map_err(|error| self.sources.locate(&error))
    }

    /// A file of `templates/` that is published as it is, such as the stylesheet.
    pub(crate) fn asset(&self, name: &str) -> Result<&str, Error> {
        self.sources.get(name)
    }

    /// What the author should know of the book's own templates.
    pub(crate) fn notes(&self) -> Vec<String> {
        self.sources.notes.clone()
    }

    /// What a game's tokens are called, given the author's choice.
    pub(crate) fn noun(&self, family: &str, chosen: Option<&str>) -> Result<&Noun, Error> {
        self.words.noun(family, chosen)
    }

    pub(crate) fn class_words(&self) -> &ClassWords {
        &self.words.class
    }

    /// One lesson, among those that the book holds. `examples` come from the checker.
    pub(crate) fn lesson(
        &self,
        name: &str,
        lessons: &[&str],
        examples: &Value,
    ) -> Result<Lesson, Error> {
        let mut context = Context::new();
        context.insert("lessons", lessons);
        context.insert_value("examples", examples.clone());
        context.insert(
            "nouns",
            &self
                .words
                .nouns(self.words.games.keys().map(String::as_str), None)?,
        );
        Ok(Lesson {
            name: name.into(),
            title: self.words.lesson(name)?.into(),
            body: self.render(&format!("lessons/{name}.html"), &context)?,
        })
    }

    /// The body of a game's page: its rules and its table. On the site the table is `folded`,
    /// since statements link to it.
    pub(crate) fn game(&self, game: &Game, table: &Table, folded: bool) -> Result<String, Error> {
        let mut context = Context::new();
        context.insert("folded", &folded);
        context.insert("game", &self.game_card(game)?);
        context.insert_value("rules", self.rules(game, None)?);
        context.insert("table", table);
        self.render("parts/game.html", &context)
    }
}

#[derive(Serialize)]
pub(crate) struct Lesson {
    pub name: String,
    pub title: String,
    /// XHTML.
    pub body: String,
}
