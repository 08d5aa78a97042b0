//! One puzzle put into words: its statement, its hints and its corrigé.

use serde::Serialize;
use tera::{Context, Value, context};

use super::corrige::Corrige;
use super::drawing::{Marks, draw};
use super::exercise::{Asked, Texts, Unsaid};
use super::marking::Marking;
use super::words::{Nouns, Staging};
use super::{Card, Earlier, GameCard, Heading, Kind, PositionView, Rating, Renderer, former, html};
use crate::book::{Prose, Puzzle, Question, Source};
use crate::check::Verified;
use crate::error::Error;
use crate::explain::Explanation;
use crate::game::{Pattern, Picture, Scene};
use crate::generate::Pupil;
use crate::text::typography::french;

/// How the sentences that all pictures share are to speak of a position.
#[derive(Clone, Serialize)]
pub(super) struct Depicted {
    /// The shape of the first component, if a picture changes it.
    shape: Option<&'static str>,
    /// The shape in whose words a proof speaks of sizes: `heap` or `number`.
    terms: &'static str,
    /// One piece moves from square to square.
    piece: bool,
}

impl Depicted {
    pub(super) const PLAIN: Self = Self {
        shape: None,
        terms: "heap",
        piece: false,
    };

    pub(super) fn of(view: &PositionView) -> Self {
        let first = &view.0[0];
        match first
            .picture()
            .filter(|_| view.0.iter().all(|own| own.picture().is_some()))
        {
            None | Some(Picture::Dominoes) => Self::PLAIN,
            Some(_) => Self {
                shape: Some(first.shape),
                terms: "number",
                piece: view.0.len() == 1 && first.piece.is_some() && !first.game.splits(),
            },
        }
    }
}

/// What there is to put into words.
pub(crate) struct Subject<'a> {
    /// The puzzle and the numbers drawn for its pattern; none for a position alone.
    pub puzzle: Option<(&'a Puzzle, &'a [u64])>,
    /// In a class set, the copy that has these numbers.
    pub copy: Option<&'a Pupil>,
    pub earlier: Option<&'a Earlier>,
    /// A key or a question bank will be made of it.
    pub is_marked: bool,
    pub question: Question,
    pub verified: &'a Verified<'a>,
    pub explanation: &'a Explanation,
}

/// A puzzle as XHTML fragments, for any edition. Its links start from a page one folder down.
pub(crate) struct RenderedPuzzle {
    pub card: Card,
    /// The card, as templates see it.
    pub puzzle: Value,
    pub statement: String,
    /// What the statement is made of.
    pub texts: Texts,
    pub marking: Option<Marking>,
    /// The rule of each game, in one line.
    pub briefs: Vec<Value>,
    /// For a general question, what the browser checks an answer against.
    pub general_key: Option<serde_json::Value>,
    /// Empty, like the corrigé and the certificate, in a book with no solutions.
    pub hints: String,
    pub solution: String,
    pub certificate: String,
    pub lessons: Vec<&'static str>,
}

pub(super) fn prose(blocks: &[Prose]) -> Value {
    blocks
        .iter()
        .map(|Prose(markup)| html(markup))
        .collect::<Vec<_>>()
        .into()
}

impl<'a> Subject<'a> {
    pub(super) fn source(&self) -> Option<&'a Source> {
        self.puzzle.map(|(puzzle, _)| &*puzzle.source)
    }

    pub(super) fn staging(&self) -> Staging<'a> {
        self.source().map(Staging::of).unwrap_or_default()
    }

    /// The pattern and its numbers, when the last of them is hidden.
    fn hidden(&self) -> Option<(&'a Pattern, &'a [u64])> {
        let (puzzle, numbers) = self.puzzle?;
        (self.question == Question::Missing).then_some((&puzzle.source.recipe.pattern, numbers))
    }
}

impl Renderer {
    pub(crate) fn puzzle(
        &self,
        subject: &Subject,
        solutions: bool,
    ) -> Result<RenderedPuzzle, Error> {
        let written = subject
            .source()
            .into_iter()
            .flat_map(|source| source.recipe.pattern.terms());
        let games = written
            .map(|term| &term.game)
            .chain(subject.verified.position().games());
        self.for_games(games, subject.staging().depiction)
            .word_puzzle(subject, solutions)
    }

    fn word_puzzle(&self, subject: &Subject, solutions: bool) -> Result<RenderedPuzzle, Error> {
        let (position, staging) = (subject.verified.position(), subject.staging());
        let view = match subject.hidden() {
            Some((pattern, numbers)) => self.words.hidden_view(pattern, numbers, staging)?,
            None => self.words.view(position, staging)?,
        };
        let general = subject
            .puzzle
            .filter(|_| subject.question == Question::General);
        let general = general.map(|(puzzle, numbers)| (&puzzle.source.recipe.pattern, numbers));
        let with_n =
            general.map(|(pattern, numbers)| self.words.general_view(pattern, numbers, staging));
        let with_n = with_n.transpose()?.map(PositionView::joined);
        // With nothing left, the answer may be in a game that the statement does not show.
        let played = view.games().into_iter().chain(position.games());
        let played = played.chain(with_n.iter().flat_map(PositionView::games));
        let nouns = self.words.nouns(played, staging)?;
        let mut context = Context::new();
        context.insert("nouns", &nouns);
        let mut card = self.card(subject, solutions, view, &nouns, &mut context)?;
        context.insert("example", &card.description);
        let in_words = |bare: bool| -> Result<String, Error> {
            let mut context = context.clone();
            context.insert("bare", &bare);
            let words =
                self.describe(with_n.as_ref().unwrap_or(&card.view), &nouns, &mut context)?;
            let hidden = &self.words.signs.hidden;
            Ok(match with_n {
                Some(_) => words.replace(hidden, "n").replace(&french(hidden), "n"),
                None => words,
            })
        };
        let quoted = subject
            .source()
            .filter(|source| source.quotes_the_position())
            .map(|_| in_words(true))
            .transpose()?;
        if let Some((pattern, numbers)) = general {
            card.description = in_words(false)?;
            context.insert("example_n", &pattern.n_of(numbers));
        }
        context.insert("position_in_words", &quoted);
        let puzzle = Value::from_serializable(&card);
        context.insert_value("puzzle", puzzle.clone());
        context.insert("depicted", &Depicted::of(&card.view));
        let briefs = card
            .games
            .iter()
            .filter(|_| solutions)
            .map(|own| self.brief(&own.game, staging));
        // The example of a general question lacks a game whose heap is n, when n is 0.
        let ruled = with_n.as_ref().unwrap_or(&card.view);
        let (statement, texts) = self.statement(subject, &card, ruled, &nouns, &mut context)?;
        let mut rendered = RenderedPuzzle {
            marking: None,
            texts,
            general_key: None,
            briefs: briefs.collect::<Result<_, _>>()?,
            statement,
            card,
            puzzle,
            hints: String::new(),
            solution: String::new(),
            certificate: String::new(),
            lessons: Vec::new(),
        };
        if solutions {
            let corrige = Corrige::new(self, subject, &rendered.card, &nouns);
            rendered.hints = self.fill(corrige.hints()?, subject, &context)?;
            rendered.solution = self.fill(corrige.render(&mut context)?, subject, &context)?;
            rendered.marking = subject
                .is_marked
                .then(|| corrige.marking(context))
                .transpose()?;
            rendered.certificate = subject.verified.certificate().to_json();
            rendered.lessons.clone_from(&subject.explanation.lessons);
        }
        Ok(rendered)
    }

    /// A position in one sentence. `context` holds its `nouns`, and is given its `components`.
    pub(super) fn describe(
        &self,
        view: &PositionView,
        nouns: &Nouns,
        context: &mut Context,
    ) -> Result<String, Error> {
        let phrases = view.0.iter().map(|c| {
            let noun = nouns.get(c.family);
            let template = match self.sources.is_own(former::COMPONENT) {
                true => former::COMPONENT.into(),
                false => format!("shapes/{}.html", c.shape),
            };
            self.passage(&template, &context! { c, noun => &noun })
        });
        context.insert("phrases", &phrases.collect::<Result<Vec<_>, _>>()?);
        context.insert("components", view);
        Ok(self.render("parts/position.html", context)?.trim().into())
    }

    fn game_cards(&self, view: &PositionView, subject: &Subject) -> Result<Vec<GameCard>, Error> {
        let card = |game| self.game_card(game, subject.staging().depiction);
        view.games().into_iter().map(card).collect()
    }

    fn card(
        &self,
        subject: &Subject,
        solutions: bool,
        view: PositionView,
        nouns: &Nouns,
        context: &mut Context,
    ) -> Result<Card, Error> {
        let heading = subject
            .puzzle
            .map(|(puzzle, numbers)| Heading::drawn(puzzle, numbers));
        // A computed level follows the proof, and so tells something of the answer.
        let computed = solutions.then_some(subject.explanation.level);
        let level = subject
            .source()
            .and_then(|source| source.level)
            .or(computed);
        let (position, view) = (view.to_string(), view.joined());
        let games = self.game_cards(&view, subject)?;
        let misere = subject.verified.convention().is_misere();
        let family = context! { games => &games, misere => &misere };
        Ok(Card {
            heading: heading.unwrap_or_default(),
            kind: Kind::Puzzle,
            level: level.map_or(Rating::Unrated, Rating::Rated),
            difficulty: Rating::Rated(level.unwrap_or(subject.explanation.level)),
            chapter: subject.source().and_then(|source| source.chapter),
            question: subject.question,
            misere,
            family: self.passage("passages/family.html", &family)?,
            games,
            position,
            description: self.describe(&view, nouns, context)?,
            view,
        })
    }

    /// It gives the rules of the position `ruled`, and leaves in `context` what the corrigé repeats.
    fn statement(
        &self,
        subject: &Subject,
        card: &Card,
        ruled: &PositionView,
        nouns: &Nouns,
        context: &mut Context,
    ) -> Result<(String, Texts), Error> {
        let (view, source) = (&card.view, subject.source());
        let games = &self.game_cards(ruled, subject)?;
        let part = source.and_then(|own| own.part);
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
            let own = (1..).zip(&ruled.0).filter(|(_, c)| c.game == card.game);
            own.map(|(number, _)| number).collect()
        };
        let numbers: Vec<_> = games.iter().map(numbers).collect();
        let title = |(game, numbers): (&GameCard, _)| match games.len() {
            1 => Ok(game.title.as_str().into()),
            _ => self.passage("passages/rule-title.html", &context! { game, numbers }),
        };
        let titles = games.iter().zip(&numbers).map(title);
        let titles: Vec<Value> = titles.collect::<Result<_, _>>()?;
        let ends_empty = ruled.ends_empty();
        let section = context! {
            games, nouns, rules => &rules, numbers => &numbers, titles => &titles, misere => &card.misere, ends_empty => &ends_empty
        };
        let titled: Vec<_> = titles.into_iter().zip(rules.clone()).collect();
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
        let quoted = |own: fn(&Source) -> &Option<Prose>| {
            let texts = self.quote(
                source.map_or(&[], |source| own(source).as_slice()),
                subject,
                context,
            )?;
            Ok::<_, Error>(texts.first().map(|Prose(markup)| html(markup)))
        };
        let (statement, ask) = (quoted(|own| &own.statement)?, quoted(|own| &own.ask)?);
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
        let asked = Asked {
            id: card.heading.id.clone(),
            slug: card.heading.slug.clone(),
            letter: part.map(|own| own.letter),
            points: source.and_then(|own| own.points),
            misere: card.misere,
            description: (unsaid.is_none_or(|unsaid| unsaid.position))
                .then(|| card.description.clone()),
            numbering: (rows > 1 && card.question != Question::Missing).then_some(view.0[0].shape),
            example_n: context.get("example_n").and_then(Value::as_u64),
            drawing: html(&draw(&view.0, &self.words, Marks::default(), Some(label))),
            is_own_question: ask.is_some(),
            question: self.passage(
                ask.as_ref()
                    .map_or("passages/question.html", |_| "passages/ask.html"),
                &context! { question => &card.question, range => &range, ask => &ask },
            )?,
            rules_section: match completed.clone() {
                Some(completed) => completed,
                None => self.passage("passages/rules.html", &section)?,
            },
            rules: titled,
            addition,
        };
        let story = source.map_or(&[][..], |source| source.story.as_slice());
        let story = &self.quote(story, subject, context)?;
        context.insert_value("question", asked.question.clone());
        context.insert("ends_empty", &ends_empty);
        context.insert("own_statement", &completed);
        context.insert("points", &asked.points);
        let mut own = context.clone();
        own.insert_value("rules_section", asked.rules_section.clone());
        own.insert_value("story", prose(story));
        own.insert_value("drawing", asked.drawing.clone());
        own.insert("rows", &rows);
        own.insert("numbering", &asked.numbering);
        own.insert("is_described", &asked.description.is_some());
        context.insert_value("rules", rules.into());
        let texts = Texts {
            story: story.first().map(|Prose(markup)| html(markup)),
            own_statement: statement,
            points: asked.points,
            parts: vec![asked],
        };
        Ok((self.render("parts/statement.html", &own)?, texts))
    }

    /// A small drawing for an index.
    pub(crate) fn thumbnail(&self, card: &Card) -> String {
        match card.kind {
            Kind::Unverified => String::new(),
            _ => draw(&card.view.0, &self.words, Marks::default(), None),
        }
    }
}
