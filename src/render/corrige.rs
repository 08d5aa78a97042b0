//! The hints and the corrigé of one puzzle. Each struct that derives `Hash` is the input of a passage.

use serde::Serialize;
use tera::{Context, Value};

use super::drawing::draw;
use super::puzzle::prose;
use super::words::Nouns;
use super::{Card, GameCard, Renderer, Subject, html};
use crate::book::{Level, Prose, Question};
use crate::check::Check;
use crate::error::Error;
use crate::explain::{Argument, Gesture};

/// How many winning moves get a drawing.
const MAX_FIGURES: usize = 6;
/// The flags of an argument that make it harder or easier.
const TRAITS: [&str; 6] = [
    "long",
    "short",
    "two_way",
    "mixed",
    "periodic",
    "normal_fails",
];

pub(super) struct Corrige<'a> {
    pub renderer: &'a Renderer,
    pub card: &'a Card,
    subject: &'a Subject<'a>,
    nouns: &'a Nouns<'a>,
    argument: Value,
    traits: Vec<&'static str>,
}

/// All that the hints may depend on, which leaves out the position and its answer.
#[derive(Hash, Serialize)]
struct Hints<'a> {
    technique: &'a str,
    periodic: bool,
    own_hints: &'a [Prose],
}

#[derive(Hash, Serialize)]
struct Answer {
    question: Question,
    misere: bool,
    over: bool,
    wins: bool,
    hidden: Option<u64>,
    complete: bool,
    legal_moves: Option<u64>,
    winning_count: usize,
    listed: usize,
}

#[derive(Hash, Serialize)]
struct Said<'a> {
    m: Gesture,
    nouns: &'a Nouns<'a>,
    opens: bool,
}

#[derive(Hash, Serialize)]
struct Notation<'a> {
    games: &'a [GameCard],
}

#[derive(Hash, Serialize)]
struct Further<'a> {
    lessons: &'a [&'static str],
}

#[derive(Hash, Serialize)]
struct Checks<'a> {
    checks: &'a [Check],
    misere: bool,
    games: &'a [GameCard],
}

#[derive(Hash, Serialize)]
struct LevelNote<'a> {
    level: Level,
    computed_level: Level,
    technique: &'a str,
    traits: &'a [&'static str],
}

impl<'a> Corrige<'a> {
    pub(super) fn new(
        renderer: &'a Renderer,
        subject: &'a Subject<'a>,
        card: &'a Card,
        nouns: &'a Nouns<'a>,
    ) -> Self {
        let argument = Value::from_serializable(&subject.explanation.argument);
        let holds = |flag: &&str| argument.get_from_path(flag).is_some_and(Value::is_truthy);
        Self {
            renderer,
            card,
            subject,
            nouns,
            traits: TRAITS.into_iter().filter(holds).collect(),
            argument,
        }
    }

    pub(super) fn technique(&self) -> &str {
        let technique = self.argument.get_from_path("technique");
        technique.and_then(Value::as_str).unwrap_or_default()
    }

    /// A move in words, with a capital if it `opens` a sentence.
    pub(super) fn say(&self, m: Gesture, opens: bool) -> Result<Value, Error> {
        let nouns = self.nouns;
        (self.renderer).passage("passages/move.html", &Said { m, nouns, opens })
    }

    pub(super) fn hints(&self) -> Result<String, Error> {
        let hints = Hints {
            technique: self.technique(),
            periodic: self.traits.contains(&"periodic"),
            own_hints: self.subject.source().map_or(&[], |source| &source.hints),
        };
        let hints = self.renderer.passage("passages/hints.html", &hints)?;
        Ok(hints.as_str().unwrap_or_default().into())
    }

    /// `context` is what the statement has left.
    pub(super) fn render(&self, mut context: Context) -> Result<String, Error> {
        self.add_answer(&mut context)?;
        self.add_proof(&mut context)?;
        self.add_notes(&mut context)?;
        self.renderer.render("parts/solution.html", &context)
    }

    fn add_answer(&self, context: &mut Context) -> Result<(), Error> {
        let Self {
            renderer,
            card,
            subject,
            ..
        } = *self;
        let (words, conclusion) = (&renderer.words, &subject.explanation.conclusion);
        let answered = words.view(subject.verified.position(), subject.tokens())?;
        let figure = |played, label: &str| html(&draw(&answered.0, words, played, Some(label)));
        let winners = conclusion.winning.iter().map(|winner| &winner.played);
        let figures: Vec<Value> = (winners.clone().take(MAX_FIGURES))
            .map(|winner| figure(Some(winner.played), &card.description))
            .collect();
        if figures.is_empty() {
            let description = match card.question {
                Question::Missing => {
                    &renderer.describe(&answered, self.nouns, &mut context.clone())?
                }
                _ => &card.description,
            };
            context.insert_value("answer_drawing", figure(None, description));
        }
        context.insert_value("figures", figures.into());
        let moves = winners.map(|winner| self.say(winner.gesture, true));
        context.insert_value(
            "winning_moves",
            moves.collect::<Result<Vec<_>, _>>()?.into(),
        );
        let answer = Answer {
            question: card.question,
            misere: card.misere,
            over: self.technique() == "over",
            wins: conclusion.wins,
            hidden: conclusion.hidden,
            complete: conclusion.complete,
            legal_moves: conclusion.legal_moves,
            winning_count: conclusion.winning_count,
            listed: conclusion.winning.len(),
        };
        context.insert_value("answer", renderer.passage("passages/answer.html", &answer)?);
        context.insert("conclusion", conclusion);
        // One heap alone has no brackets, and needs no explanation.
        let is_bracketed = conclusion.start.starts_with('(') && !answer.over;
        let notation = Notation { games: &card.games };
        let key = is_bracketed.then(|| renderer.passage("passages/notation.html", &notation));
        context.insert("notation_key", &key.transpose()?);
        Ok(())
    }

    fn add_proof(&self, context: &mut Context) -> Result<(), Error> {
        let (renderer, explanation) = (self.renderer, self.subject.explanation);
        let conclusion = &explanation.conclusion;
        let rules = explanation.argument.value_rules();
        let rules = (rules.iter()).map(|rule| renderer.passage("passages/value-rule.html", rule));
        let rules: Vec<Value> = rules.collect::<Result<_, _>>()?;
        if let Argument::Grundy(grundy) = &explanation.argument {
            context.insert("steps", &renderer.grundy_steps(grundy, &rules)?);
        }
        let opening = conclusion.opening.as_ref();
        let opening = opening.map(|winner| self.say(winner.played.gesture, false));
        let lessons = match self.subject.puzzle {
            Some(_) => &explanation.lessons[..],
            None => &[],
        };
        let further = renderer.passage("passages/further.html", &Further { lessons })?;
        context.insert_value("argument", self.argument.clone());
        context.insert_value("value_rules", rules.into());
        context.insert("opening_move", &opening.transpose()?);
        context.insert_value("refuted_rows", renderer.refutations(&conclusion.refuted)?);
        context.insert_value("further", further);
        Ok(())
    }

    /// All that follows the proof.
    fn add_notes(&self, context: &mut Context) -> Result<(), Error> {
        let Self {
            renderer,
            card,
            subject,
            ..
        } = *self;
        let (source, explanation) = (subject.source(), subject.explanation);
        let trails = explanation.trails.iter().map(|trail| self.tell(trail));
        let own_trails = source.map_or(&[][..], |source| &source.false_trails);
        let own_solution = source.map_or(&[][..], |source| source.solution.as_slice());
        let mut remark = Vec::from_iter(source.and_then(|source| source.remark.clone()));
        // A book's own template may have no place for the author's solution.
        if !renderer
            .asset("parts/solution.html")?
            .contains("own_solution")
        {
            remark.splice(..0, own_solution.iter().cloned());
        }
        let checks = Checks {
            checks: subject.verified.checks(),
            misere: card.misere,
            games: &card.games,
        };
        let level = LevelNote {
            level: card.level.level().unwrap_or(explanation.level),
            computed_level: explanation.level,
            technique: self.technique(),
            traits: &self.traits,
        };
        context.insert("trails", &trails.collect::<Result<Vec<_>, _>>()?);
        context.insert_value("own_trails", prose(own_trails));
        context.insert_value("remark", prose(&remark));
        context.insert_value("own_solution", prose(own_solution));
        context.insert("copy", &subject.copy);
        context.insert_value(
            "check_list",
            renderer.passage("passages/check-list.html", &checks)?,
        );
        context.insert("notation", &subject.verified.certificate().position);
        context.insert(
            "drawn",
            &source.is_some_and(|source| !source.recipe.is_fixed()),
        );
        context.insert_value(
            "level_note",
            renderer.passage("passages/level.html", &level)?,
        );
        Ok(())
    }
}
