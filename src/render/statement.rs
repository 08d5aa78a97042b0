//! The statement of one puzzle, and the pieces that it is made of.

use serde::Serialize;
use tera::{Context, Value, context};

use super::card::Card;
use super::drawing::{Marks, draw};
use super::html::html;
use super::memo::variables;
use super::renderer::Renderer;
use super::subject::Subject;
use super::unsaid::Unsaid;
use super::view::{GameCard, PositionView};
use super::words::Nouns;
use crate::book::{Points, Prose, Question};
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
    pub example_m: Option<u64>,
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

/// The numbers of the components that follow the rule of this game.
fn components_in(game: &GameCard, view: &PositionView) -> Vec<usize> {
    let played = (1..).zip(&view.0).filter(|(_, c)| c.game == game.game);
    played.map(|(number, _)| number).collect()
}

impl Renderer {
    /// One for each game. Only a mixed sum prints them.
    pub(super) fn rule_titles(
        &self,
        games: &[GameCard],
        view: &PositionView,
    ) -> Result<Vec<Value>, Error> {
        let title = |game: &GameCard| match games {
            [_] => Ok(game.title.as_str().into()),
            _ => {
                let context = context! { game, numbers => &components_in(game, view) };
                self.passage("passages/rule-title.html", &context)
            }
        };
        games.iter().map(title).collect()
    }

    pub(super) fn game_cards(
        &self,
        view: &PositionView,
        subject: &Subject,
    ) -> Result<Vec<GameCard>, Error> {
        let card = |game| self.game_card(game, subject.staging().depiction);
        view.games().into_iter().map(card).collect()
    }

    /// It gives the rules of the position `ruled`, or else of the card's, and leaves in `context`
    /// what the corrigé repeats.
    pub(super) fn statement(
        &self,
        subject: &Subject,
        card: &Card,
        ruled: Option<&PositionView>,
        nouns: &Nouns,
        context: &mut Context,
    ) -> Result<(String, StatementPieces), Error> {
        let (view, source) = (&card.view, subject.source());
        let (ruled, games) = match ruled {
            Some(ruled) => (ruled, &self.game_cards(ruled, subject)?),
            None => (view, &card.games),
        };
        let part = source.and_then(|source| source.part);
        // Parts that share a game must word it alike, even if one has drawn an empty heap.
        let is_whole =
            source.is_some_and(|source| source.recipe.pattern.terms().len() == ruled.0.len());
        let is_shown = part.is_none_or(|part| part.are_alike && is_whole);
        let shown = if is_shown { &ruled.0[..] } else { &[] };
        let rules = (games.iter()).map(|game| self.rules(&game.game, subject.staging(), shown));
        let rules = rules.collect::<Result<Vec<_>, _>>()?;
        let numbers = Vec::from_iter(games.iter().map(|game| components_in(game, ruled)));
        let titles = self.rule_titles(games, ruled)?;
        let (misere, ends_empty) = (card.misere, ruled.ends_empty());
        let section = variables! { games, nouns, rules, numbers, titles, misere, ends_empty };
        let titled: Vec<Rule> = titles.iter().cloned().zip(rules.clone()).collect();
        let unsaid = source.and_then(Unsaid::of);
        let mut addition = html("");
        if let Some(unsaid) = unsaid {
            let context = context! { unsaid, rules => &titled, misere };
            addition = self.passage("passages/unsaid.html", &context)?;
        }
        let range = (subject.asking(Question::Missing)).and_then(|(it, _)| it.last_range());
        let unknowns = source.and_then(|source| source.recipe.pattern.unknowns());
        let range = range.or_else(|| Some(unknowns?.n.clone()));
        let [range, m_range] = [range, unknowns.and_then(|it| it.m.clone())]
            .map(|range| range.map(|range| [*range.start(), *range.end()]));
        let quoted = |text: Option<&Prose>| {
            let filled = text.map(|Prose(markup)| self.fill(markup.clone(), subject, context));
            Ok::<_, Error>(filled.transpose()?.as_deref().map(html))
        };
        let statement = quoted(source.and_then(|source| source.statement.as_ref()))?;
        let ask = quoted(source.and_then(|source| source.ask.as_ref()))?;
        let story = quoted(source.and_then(|source| source.text.story.as_ref()))?;
        let completed = (statement.as_ref()).map(|text| html(&format!("{text}{addition}")));
        let example = context.get("example").and_then(Value::as_str);
        let label = example.unwrap_or(&card.description);
        let drawing =
            (card.has_drawing).then(|| draw(&view.0, &self.words, Marks::default(), Some(label)));
        let scenes = view.0.iter().map(|shown| shown.scene());
        let rows = scenes.filter(|it| matches!(it, Scene::Line(_))).count();
        let asked = AskedQuestion {
            id: card.heading.id.clone(),
            slug: card.heading.slug.clone(),
            letter: part.map(|part| part.letter),
            points: source.and_then(|source| source.points),
            misere,
            description: (unsaid.is_none_or(|unsaid| unsaid.position))
                .then(|| card.description.clone()),
            numbering: (rows > 1 && card.question != Question::Missing).then_some(view.0[0].shape),
            example_m: context.get("example_m").and_then(Value::as_u64),
            example_n: context.get("example_n").and_then(Value::as_u64),
            drawing: html(&drawing.unwrap_or_default()),
            is_own_question: ask.is_some(),
            question: self.recurring_passage(
                ask.as_ref()
                    .map_or("passages/question.html", |_| "passages/ask.html"),
                &variables! { question => &card.question, range, m_range, ask },
            )?,
            rules_section: match completed.clone() {
                Some(completed) => completed,
                None => self.recurring_passage("passages/rules.html", &section)?,
            },
            rules: titled,
            addition,
        };
        context.insert_value("question", asked.question.clone());
        context.insert("ends_empty", &ends_empty);
        context.insert("own_statement", &completed);
        context.insert("points", &asked.points);
        let mut page = context.clone();
        page.extend(context! {
            rules_section => &asked.rules_section,
            story => story.as_slice(),
            drawing => &asked.drawing,
            rows,
            numbering => &asked.numbering,
            is_described => &asked.description.is_some(),
        });
        context.insert_value("rules", rules.into());
        let texts = StatementPieces {
            story,
            own_statement: statement,
            points: asked.points,
            parts: vec![asked],
        };
        Ok((self.render("parts/statement.html", &page)?, texts))
    }
}
