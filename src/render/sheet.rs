//! One puzzle put into words: its statement, its hints and its corrigé.

use serde::Serialize;
use tera::{Context, Value};

use super::drawing::draw;
use super::{GameCard, Renderer, Setting, html};
use crate::Error;
use crate::book::{Level, Prose, Puzzle, Question};
use crate::check::{Check, Verified};
use crate::explain::Explanation;
use crate::typography::french;

/// How many winning moves get a drawing.
const MAX_FIGURES: usize = 6;

/// Enough of a puzzle to link to it.
#[derive(Clone, Serialize)]
pub(crate) struct Heading {
    pub id: String,
    pub slug: String,
    pub title: String,
}

impl Heading {
    pub(crate) fn of(puzzle: &Puzzle) -> Self {
        let title = french(&puzzle.source.title);
        Self {
            id: puzzle.id.clone(),
            slug: puzzle.slug.clone(),
            title: puzzle
                .rank
                .map_or(title.clone(), |rank| format!("{title} ({rank})")),
        }
    }
}

/// What an index says of a puzzle. It holds no answer.
#[derive(Clone, Serialize)]
pub(crate) struct Card {
    #[serde(flatten)]
    pub heading: Heading,
    pub level: Level,
    pub question: Question,
    pub misere: bool,
    pub games: Vec<GameCard>,
    /// In the notation, with `?` for a hidden number.
    pub position: String,
    /// The position in words.
    pub description: String,
    #[serde(skip)]
    pub setting: Setting,
}

/// What there is to put into words.
pub(crate) struct Subject<'a> {
    /// The puzzle and the numbers drawn for its pattern; none for a position alone.
    pub puzzle: Option<(&'a Puzzle, &'a [u64])>,
    pub question: Question,
    pub verified: &'a Verified<'a>,
    pub explanation: &'a Explanation,
}

/// A puzzle as XHTML fragments, for any edition. Its links start from a page one folder down.
pub(crate) struct Sheet {
    pub card: Card,
    pub statement: String,
    /// Empty, like the corrigé and the certificate, in a book with no solutions.
    pub hints: String,
    pub solution: String,
    pub certificate: String,
    pub lessons: Vec<&'static str>,
}

/// All that the hints may depend on, which leaves out the position and its answer.
#[derive(Serialize)]
struct Hints<'a> {
    technique: Option<&'a Value>,
    periodic: Option<&'a Value>,
    own_hints: &'a [Prose],
}

#[derive(Serialize)]
struct Checks<'a> {
    checks: &'a [Check],
    misere: bool,
    games: &'a [GameCard],
}

fn prose(blocks: &[Prose]) -> Value {
    blocks
        .iter()
        .map(|Prose(markup)| html(markup))
        .collect::<Vec<_>>()
        .into()
}

impl Renderer {
    pub(crate) fn sheet(&self, subject: &Subject, solutions: bool) -> Result<Sheet, Error> {
        let &Subject {
            puzzle,
            question,
            verified,
            explanation,
        } = subject;
        let source = puzzle.map(|(puzzle, _)| &*puzzle.source);
        let tokens = source.and_then(|source| source.tokens);
        let hidden = puzzle.filter(|_| question == Question::Missing);
        let setting = match hidden {
            Some((puzzle, numbers)) => {
                self.words
                    .hidden_setting(&puzzle.source.recipe.pattern, numbers, tokens)?
            }
            None => self.words.setting(verified.position(), tokens)?,
        };
        let games = setting.games();
        let mut context = Context::new();
        context.insert_value(
            "nouns",
            self.words
                .nouns(games.iter().map(|game| game.family()), tokens)?,
        );
        context.insert("components", &setting);
        let description = self
            .render("parts/position.html", &context)?
            .trim()
            .to_string();
        let rules = games.iter().map(|game| self.rules(game, tokens));
        context.insert_value("rules", rules.collect::<Result<Vec<_>, _>>()?.into());
        context.insert("ends_empty", &setting.ends_empty());
        let range = hidden.and_then(|(puzzle, _)| puzzle.source.recipe.pattern.last_range());
        context.insert("range", &range.map(|range| [*range.start(), *range.end()]));
        context.insert_value(
            "drawing",
            html(&draw(&setting.0, &self.words, None, Some(&description))),
        );
        context.insert_value(
            "story",
            prose(source.map_or(&[], |source| source.story.as_slice())),
        );
        let unnamed = || Heading {
            id: String::new(),
            slug: String::new(),
            title: String::new(),
        };
        let card = Card {
            heading: puzzle.map_or_else(unnamed, |(puzzle, _)| Heading::of(puzzle)),
            level: source
                .and_then(|source| source.level)
                .unwrap_or(explanation.level),
            question,
            misere: verified.convention().is_misere(),
            games: games
                .iter()
                .map(|game| self.game_card(game))
                .collect::<Result<_, _>>()?,
            position: setting.to_string(),
            description,
            setting,
        };
        context.insert("puzzle", &card);
        let mut sheet = Sheet {
            statement: self.render("parts/statement.html", &context)?,
            card,
            hints: String::new(),
            solution: String::new(),
            certificate: String::new(),
            lessons: Vec::new(),
        };
        if !solutions {
            return Ok(sheet);
        }

        let answered = self.words.setting(verified.position(), tokens)?;
        let mut figures = Vec::new();
        for winner in explanation.conclusion.winning.iter().take(MAX_FIGURES) {
            let (played, description) = (winner.played.played, Some(&*sheet.card.description));
            figures.push(html(&draw(
                &answered.0,
                &self.words,
                Some(played),
                description,
            )));
        }
        if figures.is_empty() {
            context.insert("components", &answered);
            let description = self.render("parts/position.html", &context)?;
            context.insert("components", &sheet.card.setting);
            let drawing = draw(&answered.0, &self.words, None, Some(description.trim()));
            context.insert_value("answer_drawing", html(&drawing));
        }
        context.insert_value("figures", figures.into());
        let argument = Value::from_serializable(&explanation.argument);
        let hints = Hints {
            technique: argument.get_from_path("technique"),
            periodic: argument.get_from_path("periodic"),
            own_hints: source.map_or(&[], |source| &source.hints),
        };
        sheet.hints = self.repeated("parts/hints.html", &hints)?.to_string();
        context.insert_value("argument", argument);
        let rules = explanation.argument.value_rules();
        let rules = rules
            .iter()
            .map(|rule| self.repeated("parts/value-rule.html", rule));
        context.insert_value("value_rules", rules.collect::<Result<Vec<_>, _>>()?.into());
        context.insert("conclusion", &explanation.conclusion);
        context.insert_value(
            "refuted_rows",
            self.refutations(&explanation.conclusion.refuted)?,
        );
        context.insert("trails", &explanation.trails);
        context.insert(
            "lessons",
            if puzzle.is_some() {
                &explanation.lessons[..]
            } else {
                &[]
            },
        );
        context.insert("computed_level", &explanation.level);
        let checks = Checks {
            checks: verified.checks(),
            misere: sheet.card.misere,
            games: &sheet.card.games,
        };
        context.insert_value(
            "check_list",
            self.repeated("parts/check-list.html", &checks)?,
        );
        context.insert("notation", &verified.certificate().position);
        context.insert(
            "drawn",
            &source.is_some_and(|source| !source.recipe.is_fixed()),
        );

        context.insert_value(
            "own_trails",
            prose(source.map_or(&[], |source| &source.false_trails)),
        );
        context.insert_value(
            "remark",
            prose(source.map_or(&[], |source| source.remark.as_slice())),
        );

        sheet.solution = self.render("parts/solution.html", &context)?;
        sheet.certificate = verified.certificate().to_json();
        sheet.lessons.clone_from(&explanation.lessons);
        Ok(sheet)
    }

    /// A small drawing for an index.
    pub(crate) fn thumbnail(&self, card: &Card) -> String {
        draw(&card.setting.0, &self.words, None, None)
    }
}
