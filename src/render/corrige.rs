//! The hints and the corrigé of one puzzle.

use tera::{Context, Value, context};

use super::drawing::{Marks, draw, draw_plan, has_squares};
use super::html::prose;
use super::ties::tie;
use super::view::Depicted;
use super::words::Nouns;
use super::{Card, Earlier, Renderer, Subject, html};
use crate::book::{ProofForm, Question};
use crate::error::Error;
use crate::explain::{Answering, Argument, DescribedMove, Mistake, Trail};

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
    pub subject: &'a Subject<'a>,
    nouns: &'a Nouns<'a>,
    argument: Value,
    traits: Vec<&'static str>,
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
        self.subject.explanation.argument.technique()
    }

    /// Whether a proof that answers every move does so by a `mirror`, a `pairing` or a `copy`.
    fn plan(&self) -> Option<&str> {
        let answers = self.argument.get_from_path("answers")?.as_array()?;
        answers.first()?.get_from_path("kind")?.as_str()
    }

    /// The kind of reason that answers a general question for every n.
    fn reason(&self) -> Option<Value> {
        let reason = self.subject.explanation.general.as_ref()?.reason.as_ref()?;
        Value::from_serializable(reason)
            .get_from_path("kind")
            .cloned()
    }

    /// How far a table must go to prove the periods that the proof uses. It depends on the games alone.
    fn table_to(&self) -> Option<u64> {
        let Argument::Grundy(sum) = &self.subject.explanation.argument else {
            return None;
        };
        sum.games
            .iter()
            .filter_map(|own| Some(own.period?.proved_at))
            .max()
    }

    /// The picture of each strategy, where it can be drawn.
    fn draw_plans(&self, answering: &Answering) -> Result<Vec<Value>, Error> {
        let (words, start) = (&self.renderer.words, self.subject.verified.position());
        let view = words.view(&answering.shown, self.subject.staging())?;
        let draw = |number: usize, plan| {
            // A move that takes a whole component renumbers the others.
            let has_kept_its_number = start.components().len() == view.0.len();
            let played = answering.played.iter().zip(&answering.moves);
            let own =
                played.filter(|(played, _)| has_kept_its_number && played.component + 1 == number);
            let moves = own
                .map(|(_, described)| described.named.touches.to_vec())
                .collect();
            draw_plan(
                &view.0[number - 1],
                words,
                moves,
                plan,
                &words.signs.strategy,
            )
            .map_or(Value::none(), |svg| html(&svg))
        };
        Ok(answering
            .answers
            .iter()
            .map(|answer| draw(answer.number, &answer.plan))
            .collect())
    }

    /// A move in words, with a capital if it `opens` a sentence.
    pub(super) fn say(&self, m: &DescribedMove, opens: bool) -> Result<Value, Error> {
        let nouns = self.nouns;
        (self.renderer).passage(
            "passages/move.html",
            &context! { m, nouns, opens => &opens },
        )
    }

    /// Hints see neither the position nor its answer.
    pub(super) fn hints(&self) -> Result<String, Error> {
        let source = self.subject.source();
        let hints = context! {
            own_hints => source.map_or(&[][..], |source| &source.hints),
            only_own => &source.is_some_and(|source| source.has_only_own_hints),
            question => &self.card.question,
            games => &self.card.games,
            nouns => self.nouns,
            misere => &self.card.misere,
            reason => &self.reason(),
            table_to => &self.table_to(),
            depicted => &Depicted::of(&self.card.view),
            technique => self.technique(),
            plan => &self.plan(),
            periodic => &self.traits.contains(&"periodic"),
            grows => &matches!(&self.subject.explanation.argument, Argument::Backward(table) if !table.shrinks),
        };
        let hints = self.renderer.passage("passages/hints.html", &hints)?;
        Ok(hints.as_str().unwrap_or_default().into())
    }

    /// `context` is what the statement has left.
    pub(super) fn render(&self, context: &mut Context) -> Result<String, Error> {
        let source = self.subject.source();
        let form = source.map_or(ProofForm::Full, |own| own.proof);
        context.insert("proof_form", &form);
        context.insert("full", &(form == ProofForm::Full));
        context.insert(
            "earlier",
            self.subject.earlier.unwrap_or(&Earlier::default()),
        );
        context.insert("general", &self.subject.explanation.general);
        context.insert(
            "claim",
            &source
                .and_then(|own| own.losing.as_ref())
                .map(|own| own.text()),
        );
        self.add_answer(context)?;
        self.add_proof(context)?;
        self.add_notes(context)?;
        self.renderer
            .render("parts/solution.html", context)
            .map(|markup| tie(&markup))
    }

    fn add_answer(&self, context: &mut Context) -> Result<(), Error> {
        let Self {
            renderer,
            card,
            subject,
            ..
        } = *self;
        let (words, conclusion) = (&renderer.words, &subject.explanation.conclusion);
        let answered = words
            .view(subject.verified.position(), subject.staging())?
            .joined();
        let drawn = |marks, label: &str| html(&draw(&answered.0, words, marks, Some(label)));
        let figure = |played, label: &str| {
            drawn(
                Marks {
                    played,
                    losing: &[],
                },
                label,
            )
        };
        let landmarks = subject.explanation.landmarks.as_ref();
        let losing = landmarks.map(|landmarks| &landmarks.losing[..]);
        let caption = if landmarks.is_some_and(|landmarks| landmarks.is_whole) {
            &words.signs.every_losing_square
        } else {
            &words.signs.losing_squares
        };
        let map = (losing.filter(|_| has_squares(&answered.0[0]))).map(|losing| {
            let played = None;
            drawn(Marks { played, losing }, caption)
        });
        context.insert("landmarks", &landmarks);
        context.insert("losing_map_caption", caption);
        context.insert_value("losing_map", map.unwrap_or(Value::none()));
        context.insert("losing_squares", &losing);
        context.insert("start_numbers", &answered.0[0].numbers);
        let winners = conclusion.winning.iter().map(|winner| &winner.played);
        let mut figures: Vec<Value> = (winners.clone().take(if card.question == Question::Moves {
            MAX_FIGURES
        } else {
            1
        }))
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
        figures.resize(conclusion.winning.len(), Value::none());
        context.insert_value("figures", figures.into());
        let moves = winners.map(|winner| self.say(&winner.described, true));
        context.insert_value(
            "winning_moves",
            moves.collect::<Result<Vec<_>, _>>()?.into(),
        );
        let is_over = self.technique() == "over";
        let question = if card.question == Question::General {
            Question::Winner
        } else {
            card.question
        };
        let answer = context! { by_strategy => &conclusion.by_strategy, question => &question, misere => &card.misere, over => &is_over,
            wins => &conclusion.wins,
            hidden => &conclusion.hidden,
            complete => &conclusion.complete,
            legal_moves => &conclusion.legal_moves,
            merged => &conclusion.merged,
            winning_count => &conclusion.winning_count,
            listed => &conclusion.winning.len(),
        };
        context.insert_value("answer", renderer.passage("passages/answer.html", &answer)?);
        context.insert("conclusion", conclusion);
        // One heap alone has no brackets, and needs no explanation.
        let is_bracketed = conclusion.start.starts_with('(') && !is_over && !conclusion.wide;
        let notation = context! { games => &card.games };
        let key = is_bracketed.then(|| renderer.passage("passages/notation.html", &notation));
        context.insert("notation_key", &key.transpose()?);
        Ok(())
    }

    fn add_proof(&self, context: &mut Context) -> Result<(), Error> {
        let (renderer, explanation) = (self.renderer, self.subject.explanation);
        let conclusion = &explanation.conclusion;

        let opening = conclusion.opening.as_ref();
        let opening = opening.map(|winner| self.say(&winner.played.described, false));
        let lessons = match self.subject.puzzle {
            Some(_) => &explanation.lessons[..],
            None => &[],
        };
        let further = renderer.passage("passages/further.html", &context! { lessons })?;
        if let Argument::Answering(answering) = &explanation.argument {
            let moves = answering.moves.iter().map(|own| self.say(own, false));
            context.insert("plan_moves", &moves.collect::<Result<Vec<_>, _>>()?);
            context.insert("plan_figures", &self.draw_plans(answering)?);
        }
        context.insert_value("argument", self.argument.clone());

        context.insert("opening_move", &opening.transpose()?);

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
        // A mistake about the method is shown where the method first comes.
        let is_known = subject.earlier.is_some_and(|own| own.technique.is_some())
            && !source.is_some_and(|own| own.proof == ProofForm::Full);
        let has_proof = source.is_none_or(|own| own.proof.is_shown());
        let is_fresh = |trail: &&Trail| {
            !is_known || !matches!(trail.mistake, Mistake::AsNim | Mistake::Balance)
        };
        let trails = explanation
            .trails
            .iter()
            .filter(|_| has_proof)
            .filter(is_fresh)
            .map(|trail| self.tell(trail));
        let own_trails = source.map_or(&[][..], |source| &source.false_trails);
        let own_solution = source.map_or(&[][..], |source| source.solution.as_slice());
        let own_solution = &renderer.quote(own_solution, subject, context)?;
        let mut remark = Vec::from_iter(source.and_then(|source| source.remark.clone()));
        // A book's own template may have no place for the author's solution.
        if !renderer
            .asset("parts/solution.html")?
            .contains("own_solution")
        {
            remark.splice(..0, own_solution.iter().cloned());
        }
        // Each check has every key that a condition may ask for.
        let with_keys = |check| {
            let mut check = serde_json::json!(check);
            (check["game"], check["name"]) = (check["game"].take(), check["name"].take());
            check
        };
        let checks: Vec<_> = subject.verified.checks().iter().map(with_keys).collect();
        let checks = context! { checks => &checks, misere => &card.misere, games => &card.games,
            merged => &explanation.conclusion.merged,
        };
        let level = context! { depicted => &Depicted::of(&card.view),
            level => &card.level.level().unwrap_or(explanation.level),
            computed_level => &explanation.level, is_general => &explanation.general.is_some(),
            is_authors => &!has_proof,
            technique => self.technique(), plan => &self.plan(), traits => &self.traits,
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
