//! Verified data to pages, through Tera. Nothing here computes an answer.
//!
//! The wording is rendered once, as XHTML fragments. Pages wrap these fragments,
//! and the other editions convert them.

mod card;
mod corrige;
mod drawing;
pub(crate) mod edition;
mod escapes;
mod exercise;
mod filters;
mod former;
mod marking;
mod moves;
mod picture;
pub(crate) mod player;
mod puzzle;
mod quotes;
mod shelves;
mod strict;
mod tables;
mod templates;
mod text;
mod ties;
mod trails;
mod typeset;
mod view;
mod words;

#[cfg(test)]
mod tests;

use std::collections::BTreeSet;
use std::sync::Arc;

use serde::Serialize;
use tera::{Context, Tera, Value, context};

use crate::book::{Book, Paper, Worksheet};
use crate::error::Error;
use crate::game::certificate::Table;
use crate::game::{Depiction, Game};
use crate::text::typography::french;
pub(crate) use escapes::{shell_word, typst_string};

pub(crate) use card::{Card, Earlier, Heading, Kind, Rating};
pub(crate) use exercise::PuzzleText;
pub(crate) use moves::name_move;
pub(crate) use puzzle::{RenderedPuzzle, Subject};
pub(crate) use shelves::{chapter_opened, in_reading_order, shelves};
use templates::Sources;
pub(crate) use templates::built_in_templates;
pub(crate) use text::to_text;
pub(crate) use view::{GameCard, PositionView};
use words::{ClassWords, Words};
pub(crate) use words::{Noun, Staging};

pub(crate) struct Renderer {
    tera: Tera,
    sources: Sources,
    words: Arc<Words>,
    solutions: bool,
    unknown: strict::Unknown,
    /// For newer games, when the book has templates that know only those of format 1.
    without_former: Option<Box<Renderer>>,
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
            unverified: usize,
            worksheet: Option<Worksheet>,
            paper: Paper,
        }
        let about = Value::from_serializable(&About {
            title: french(&book.title),
            subtitle: book.subtitle.as_deref().map(french),
            author: book.author.as_deref(),
            licence: book.licence.as_deref(),
            url: book.url.as_deref(),
            seed: solutions.then_some(&book.seed),
            count: book.count(),
            unverified: book.problems.len(),
            worksheet: book.worksheet,
            paper: book.paper,
        });
        let mut sources = Sources::new(&book.templates)?;
        let mut staged = book.puzzles.iter().flat_map(|puzzle| {
            let terms = puzzle.source.recipe.pattern.terms().iter();
            terms.map(|term| (&term.game, puzzle.source.depiction))
        });
        if staged
            .clone()
            .any(|(game, depiction)| depiction.changed(game).is_some())
        {
            sources.note_what_ignores_pictures();
        }
        let newer = staged.find(|(game, depiction)| !former::knows(depiction.shape(game)));
        let without_former =
            newer.and_then(|(game, depiction)| sources.without_former(game, depiction));
        let without_former =
            without_former.map(|sources| Self::with(sources, about.clone(), solutions));
        Ok(Self {
            without_former: without_former.transpose()?.map(Box::new),
            ..Self::with(sources, about, solutions)?
        })
    }

    /// The renderer whose templates can word all these games.
    pub(crate) fn for_games<'a>(
        &self,
        mut games: impl Iterator<Item = &'a Game>,
        depiction: Depiction,
    ) -> &Self {
        match &self.without_former {
            Some(renderer) if !games.all(|game| former::knows(depiction.shape(game))) => renderer,
            _ => self,
        }
    }

    fn with(sources: Sources, book: Value, solutions: bool) -> Result<Self, Error> {
        let words = Arc::new(Words::read(&sources)?);
        let mut tera = Tera::new();
        tera.autoescape_on([".html", ".xhtml", ".xml", ".opf", ".svg"]);
        filters::register(&mut tera, &words);
        escapes::register(&mut tera);
        let unknown = strict::register(&mut tera);
        let globals = tera.global_context();
        globals.insert_value("book", book);
        globals.insert("solutions", &solutions);
        globals.insert("words", &*words);
        globals.insert("depicted", &puzzle::Depicted::PLAIN);
        sources.load_into(&mut tera)?;
        Ok(Self {
            tera,
            sources,
            words,
            solutions,
            unknown,
            without_former: None,
        })
    }

    pub(crate) fn render(&self, template: &str, context: &Context) -> Result<String, Error> {
        (self.tera.render(template, context)).map_err(|error| self.sources.locate(&error))
    }

    /// A template that stands inside another, without the blank space around it.
    fn passage(&self, template: &str, context: &Context) -> Result<Value, Error> {
        Ok(html(self.render(template, context)?.trim()))
    }

    /// A file of `templates/` that is published as it is, such as the stylesheet.
    pub(crate) fn asset(&self, name: &str) -> Result<&str, Error> {
        self.sources.get(name)
    }

    /// What the author should know of the book's own templates, once its pages are rendered.
    pub(crate) fn notes(&self) -> Vec<String> {
        let renderers = [self].into_iter().chain(self.without_former.as_deref());
        let notes = renderers.flat_map(|own| [own.sources.notes.clone(), own.unknown.notes()]);
        notes
            .flatten()
            .collect::<BTreeSet<_>>()
            .into_iter()
            .collect()
    }

    /// What a game's tokens are called, given the author's choice.
    pub(crate) fn noun(&self, game: &Game, staging: Staging) -> Result<Noun, Error> {
        self.words.noun(game, staging)
    }

    /// The usual tokens of every family.
    pub(crate) fn usual_nouns(&self) -> Result<words::Nouns<'_>, Error> {
        let families = self.words.games.keys();
        families
            .map(|family| Ok((family.as_str(), self.words.noun_of_family(family, None)?)))
            .collect()
    }

    pub(crate) fn technique_name(&self, technique: &str) -> Option<&String> {
        self.words.techniques.get(technique)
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
        context.insert("nouns", &self.usual_nouns()?);
        Ok(Lesson {
            name: name.into(),
            title: self.words.lesson(name)?.into(),
            body: self.render(&format!("lessons/{name}.html"), &context)?,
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
        self.for_games([game].into_iter(), Depiction::default())
            .render("parts/game.html", &context)
    }
}

#[derive(Serialize)]
pub(crate) struct Lesson {
    pub name: String,
    pub title: String,
    /// XHTML.
    pub body: String,
}
