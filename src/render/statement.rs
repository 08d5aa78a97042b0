//! The statement of one puzzle, and the pieces that it is made of.

use serde::Serialize;
use tera::{Context, Value, context};

use super::card::Card;
use super::drawing::{Marks, draw};
use super::html::{html, prose};
use super::memo::variables;
use super::renderer::Renderer;
use super::subject::Subject;
use super::unsaid::Unsaid;
use super::view::{GameCard, PositionView};
use super::words::Nouns;
use crate::book::{Points, Prose, Question, Source};
use crate::error::Error;
use crate::game::Scene;

/// The title and the rule of one game. In a mixed sum, the title names the components in that game.
pub(crate) type Rule = (Value, Value);

/// One question, in the pieces that a worksheet lays out for itself. Each `Value` is XHTML.
#[derive(Clone, Serialize)]
pub(crate) struct AskedQuestion {
    pub id: String,
    pub slug: String,
    pub letter: Option<char>,
    pub points: Option<Points>,
    pub misere: bool,
    pub rules: Vec<Rule>,
    /// All the rules of this question alone: the program's, or the author's statement and its `addition`.
    pub rules_section: Value,
    /// What the author's statement may leave unsaid of this question.
    pub addition: Value,
    /// None where the author's statement gives the position.
    pub description: Option<String>,
    /// The shape of several rows, whose columns are numbered as one.
    pub numbering: Option<&'static str>,
    pub example_n: Option<u64>,
    pub drawing: Value,
    pub question: Value,
    pub is_own_question: bool,
}

/// What a statement is made of.
#[derive(Clone, Serialize)]
pub(crate) struct StatementPieces {
    pub story: Option<Value>,
    pub own_statement: Option<Value>,
    pub parts: Vec<AskedQuestion>,
    /// The total of those of its parts.
    pub points: Option<Points>,
}

impl Renderer {
    pub(super) fn game_cards(
        &self,
        view: &PositionView,
        subject: &Subject,
    ) -> Result<Vec<GameCard>, Error> {
        let card = |game| self.game_card(game, subject.staging().depiction);
        view.games().into_iter().map(card).collect()
    }

    /// It gives the rules of the position `ruled`, and leaves in `context` what the corrigé repeats.
    pub(super) fn statement(
        &self,
        subject: &Subject,
        card: &Card,
        ruled: &PositionView,
        nouns: &Nouns,
        context: &mut Context,
    ) -> Result<(String, StatementPieces), Error> {
        let (view, source) = (&card.view, subject.source());
        let games = &self.game_cards(ruled, subject)?;
        let part = source.and_then(|source| source.part);
        // Parts that share a game must word it alike, even if one has drawn an empty heap.
        let is_whole =
            source.is_some_and(|source| source.recipe.pattern.terms().len() == ruled.0.len());
        let shown = if part.is_none_or(|part| part.are_alike && is_whole) {
            &ruled.0[..]
        } else {
            &[]
        };
        let rules = games
            .iter()
            .map(|card| self.rules(&card.game, subject.staging(), shown));
        let rules: Vec<Value> = rules.collect::<Result<_, _>>()?;
        let numbers = |card: &GameCard| -> Vec<usize> {
            let played = (1..).zip(&ruled.0).filter(|(_, c)| c.game == card.game);
            played.map(|(number, _)| number).collect()
        };
        let numbers: Vec<_> = games.iter().map(numbers).collect();
        let title = |(game, numbers): (&GameCard, _)| match games.len() {
            1 => Ok(game.title.as_str().into()),
            _ => self.passage("passages/rule-title.html", &context! { game, numbers }),
        };
        let titles = games.iter().zip(&numbers).map(title);
        let titles: Vec<Value> = titles.collect::<Result<_, _>>()?;
        let ends_empty = ruled.ends_empty();
        let section = variables! {
            games, nouns, rules => &rules, numbers => &numbers, titles => &titles, misere => &card.misere, ends_empty => &ends_empty
        };
        let titled: Vec<_> = titles.iter().cloned().zip(rules.clone()).collect();
        let unsaid = source.and_then(Unsaid::of);
        let addition = match unsaid {
            Some(unsaid) => self.passage(
                "passages/unsaid.html",
                &context! { unsaid => &unsaid, rules => &titled, misere => &card.misere },
            )?,
            None => html(""),
        };
        let range = subject
            .hidden()
            .and_then(|(pattern, _)| pattern.last_range());
        let range = range.or_else(|| source?.recipe.pattern.n_range());
        let range = range.map(|range| [*range.start(), *range.end()]);
        let quoted = |text_of: fn(&Source) -> &Option<Prose>| {
            let texts = self.quote(
                source.map_or(&[], |source| text_of(source).as_slice()),
                subject,
                context,
            )?;
            Ok::<_, Error>(texts.first().map(|Prose(markup)| html(markup)))
        };
        let (statement, ask) = (
            quoted(|source| &source.statement)?,
            quoted(|source| &source.ask)?,
        );
        let completed = (statement.as_ref()).map(|text| html(&format!("{text}{addition}")));
        let label = context
            .get("example")
            .and_then(Value::as_str)
            .unwrap_or(&card.description);
        let rows = view
            .0
            .iter()
            .filter(|shown| matches!(shown.scene(), Scene::Line(_)))
            .count();
        let asked = AskedQuestion {
            id: card.heading.id.clone(),
            slug: card.heading.slug.clone(),
            letter: part.map(|part| part.letter),
            points: source.and_then(|source| source.points),
            misere: card.misere,
            description: (unsaid.is_none_or(|unsaid| unsaid.position))
                .then(|| card.description.clone()),
            numbering: (rows > 1 && card.question != Question::Missing).then_some(view.0[0].shape),
            example_n: context.get("example_n").and_then(Value::as_u64),
            drawing: html(&draw(&view.0, &self.words, Marks::default(), Some(label))),
            is_own_question: ask.is_some(),
            question: self.recurring_passage(
                ask.as_ref()
                    .map_or("passages/question.html", |_| "passages/ask.html"),
                &variables! { question => &card.question, range => &range, ask => &ask },
            )?,
            rules_section: match completed.clone() {
                Some(completed) => completed,
                None => self.recurring_passage("passages/rules.html", &section)?,
            },
            rules: titled,
            addition,
        };
        let story = source.map_or(&[][..], |source| source.text.story.as_slice());
        let story = &self.quote(story, subject, context)?;
        context.insert_value("question", asked.question.clone());
        context.insert("ends_empty", &ends_empty);
        context.insert("own_statement", &completed);
        context.insert("points", &asked.points);
        let mut page = context.clone();
        page.insert_value("rules_section", asked.rules_section.clone());
        page.insert_value("story", prose(story));
        page.insert_value("drawing", asked.drawing.clone());
        page.insert("rows", &rows);
        page.insert("numbering", &asked.numbering);
        page.insert("is_described", &asked.description.is_some());
        context.insert_value("rules", rules.into());
        let texts = StatementPieces {
            story: story.first().map(|Prose(markup)| html(markup)),
            own_statement: statement,
            points: asked.points,
            parts: vec![asked],
        };
        Ok((self.render("parts/statement.html", &page)?, texts))
    }
}
