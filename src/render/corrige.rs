//! The hints and the corrigé of one puzzle.

use std::collections::BTreeMap;

use tera::{Context, Value};

use super::card::{Card, EarlierPuzzles};
use super::drawing::{Marks, draw, draw_plan, has_squares};
use super::html::{html, prose};
use super::memo::variables;
use super::outline::Outline;
use super::paragraphs::as_paragraphs;
use super::renderer::Renderer;
use super::subject::Subject;
use super::unbroken::keep_unbroken;
use super::wording::{FOR_EVERY_N, Wording};
use super::words::Nouns;
use crate::book::{ProofForm, Question};
use crate::error::Error;
use crate::explain::{DescribedMove, DrawnPlan, DrawnStrategies, Mistake, Trail};

/// How many winning moves get a drawing.
const MAX_FIGURES: usize = 6;

pub(super) struct Corrige<'a> {
    pub renderer: &'a Renderer,
    pub card: &'a Card,
    pub subject: &'a Subject<'a>,
    nouns: &'a Nouns<'a>,
    /// That of the position's proof.
    wording: Wording<'a>,
    /// That of the reason for every n, if a general question has one.
    for_every_n: Option<Wording<'a>>,
    outline: Outline<'a>,
}

impl<'a> Corrige<'a> {
    pub(super) fn new(
        renderer: &'a Renderer,
        subject: &'a Subject<'a>,
        card: &'a Card,
        nouns: &'a Nouns<'a>,
    ) -> Self {
        let explanation = subject.explanation;
        let wording = |technique| Wording {
            renderer,
            technique,
        };
        let general = explanation.general.as_ref();
        Self {
            renderer,
            card,
            subject,
            nouns,
            wording: wording(explanation.technique),
            for_every_n: general.and_then(|general| general.technique).map(wording),
            outline: Outline::new(wording(explanation.technique), subject, card, nouns),
        }
    }

    /// The picture of each strategy, where it can be drawn.
    fn draw_plans(&self, strategies: &DrawnStrategies) -> Result<Vec<Value>, Error> {
        let (words, start) = (&self.renderer.words, self.subject.verified.position());
        let view = words.view(&strategies.position, self.subject.staging())?;
        // A move that takes a whole component renumbers the others.
        let has_kept_its_number = start.components().len() == view.0.len();
        let figures = strategies.plans.iter().map(
            |DrawnPlan {
                 number,
                 plan,
                 brown,
             }| {
                let moves = (strategies.moves.iter())
                    .filter(|_| has_kept_its_number)
                    .chain(&strategies.example)
                    .filter(|(played, _)| played.component + 1 == *number)
                    .map(|(_, described)| described.named.touches.to_vec());
                let label = &words.signs.strategy;
                draw_plan(
                    &view.0[number - 1],
                    words,
                    moves.collect(),
                    plan,
                    *brown,
                    label,
                )
                .map_or(Value::none(), |svg| html(&svg))
            },
        );
        Ok(figures.collect())
    }

    /// A move in words, with a capital if it `opens` a sentence.
    pub(super) fn say(&self, m: &DescribedMove, opens: bool) -> Result<Value, Error> {
        let variables = variables! { m, nouns => self.nouns, opens };
        (self.renderer).recurring_passage("passages/move.html", &variables)
    }

    pub(super) fn hints(&self) -> Result<String, Error> {
        let hints = (self.outline).hints(self.for_every_n.unwrap_or(self.wording))?;
        Ok(hints.as_str().unwrap_or_default().into())
    }

    fn form(&self) -> ProofForm {
        (self.subject.source()).map_or(ProofForm::Full, |source| source.proof)
    }

    /// Adds the answer alone to `context`, which is what the statement has left.
    pub(super) fn settle(&self, context: &mut Context) -> Result<(), Error> {
        let (source, explanation) = (self.subject.source(), self.subject.explanation);
        context.insert("proof_form", &self.form());
        context.insert("full", &(self.form() == ProofForm::Full));
        let none = EarlierPuzzles::default();
        context.insert("earlier", self.subject.earlier.unwrap_or(&none));
        context.insert("general", &explanation.general);
        let claim = source.and_then(|source| source.losing.as_ref());
        context.insert("claim", &claim.map(|claim| claim.text()));
        self.add_answer(context)?;
        let opening = explanation.conclusion.opening.as_ref();
        let opening = opening.map(|winner| self.say(&winner.played.described, false));
        context.insert("opening_move", &opening.transpose()?);
        context.insert_value("argument", explanation.argument.clone());
        let has_its_sentence = (explanation.general.as_ref()).is_some_and(|it| it.has_its_sentence);
        if let Some(wording) = self.for_every_n.filter(|_| has_its_sentence) {
            let answer = wording.part("answer_for_every_n", context)?;
            context.insert_value("answer_for_every_n", answer);
        }
        Ok(())
    }

    pub(super) fn render(&self, context: &mut Context) -> Result<String, Error> {
        self.settle(context)?;
        self.add_figures(context)?;
        self.add_proof(context)?;
        self.add_notes(context)?;
        let page = self.renderer.render("parts/solution.html", context)?;
        Ok(keep_unbroken(&match self.form() {
            ProofForm::Full => page,
            _ => as_paragraphs(&page),
        }))
    }

    fn add_figures(&self, context: &mut Context) -> Result<(), Error> {
        let (renderer, card, subject) = (self.renderer, self.card, self.subject);
        let (words, conclusion) = (&renderer.words, &subject.explanation.conclusion);
        let answered = (words.view(subject.verified.position(), subject.staging())?).joined();
        let drawn = |played, losing, label: &str| {
            html(&draw(
                &answered.0,
                words,
                Marks { played, losing },
                Some(label),
            ))
        };
        let landmarks = subject.explanation.landmarks.as_ref();
        let losing = landmarks.map(|landmarks| &landmarks.losing[..]);
        let caption = if landmarks.is_some_and(|landmarks| landmarks.is_whole) {
            &words.signs.every_losing_square
        } else {
            &words.signs.losing_squares
        };
        let map = (losing.filter(|_| has_squares(&answered.0[0])))
            .map(|losing| drawn(None, losing, caption));
        context.insert("landmarks", &landmarks);
        context.insert("losing_map_caption", caption);
        context.insert_value("losing_map", map.unwrap_or(Value::none()));
        context.insert("losing_squares", &losing);
        context.insert("start_numbers", &answered.0[0].numbers);
        let most = if card.question == Question::Moves {
            MAX_FIGURES
        } else {
            1
        };
        let mut figures: Vec<Value> = (conclusion.winning.iter().take(most))
            .map(|winner| drawn(Some(winner.played.played), &[], &card.description))
            .collect();
        if figures.is_empty() {
            let description = match card.question {
                Question::Missing => {
                    &renderer.describe(&answered, self.nouns, &mut context.clone())?
                }
                _ => &card.description,
            };
            context.insert_value("answer_drawing", drawn(None, &[], description));
        }
        figures.resize(conclusion.winning.len(), Value::none());
        context.insert_value("figures", figures.into());
        Ok(())
    }

    fn add_answer(&self, context: &mut Context) -> Result<(), Error> {
        let (renderer, card) = (self.renderer, self.card);
        let conclusion = &self.subject.explanation.conclusion;
        let moves =
            (conclusion.winning.iter()).map(|winner| self.say(&winner.played.described, true));
        let moves: Vec<Value> = moves.collect::<Result<_, _>>()?;
        context.insert_value("winning_moves", moves.into());
        let is_over = conclusion.count.legal_moves == Some(0) && conclusion.hidden.is_none();
        let question = match card.question {
            Question::General => Question::Winner,
            other => other,
        };
        let count = &conclusion.count;
        let all_win =
            count.winning_count > 1 && count.legal_moves == Some(count.winning_count as u64);
        // Where any move does, only the program's own proof may count on the one that is named.
        let needs_no_move = conclusion.needs_no_move || (all_win && !self.form().is_shown());
        context.insert("needs_no_move", &needs_no_move);
        let variables = variables! {
            question,
            misere => card.misere,
            over => is_over,
            by_strategy => conclusion.by_strategy,
            wins => conclusion.wins,
            hidden => conclusion.hidden,
            complete => conclusion.complete,
            legal_moves => conclusion.count.legal_moves,
            merged => conclusion.count.merged,
            winning_count => conclusion.count.winning_count,
            needs_no_move,
            listed => conclusion.winning.len(),
        };
        let answer = renderer.recurring_passage("passages/answer.html", &variables)?;
        context.insert_value("answer", answer);
        context.insert("conclusion", conclusion);
        // One heap alone has no brackets, and needs no explanation.
        let is_bracketed = conclusion.start.starts_with('(') && !is_over && !conclusion.wide;
        let notation = variables! { games => &card.games };
        let key =
            is_bracketed.then(|| renderer.recurring_passage("passages/notation.html", &notation));
        context.insert("notation_key", &key.transpose()?);
        Ok(())
    }

    fn add_proof(&self, context: &mut Context) -> Result<(), Error> {
        let steps = match self.for_every_n {
            _ if self.form() == ProofForm::None => html(""),
            Some(wording) => wording.part_for(self.card.games[0].family, FOR_EVERY_N, context)?,
            None => self.prove(context)?,
        };
        context.insert_value("proof_steps", steps);
        Ok(())
    }

    fn prove(&self, context: &mut Context) -> Result<Value, Error> {
        if let Some(strategies) = &self.subject.explanation.strategies {
            let moves = (strategies.moves.iter()).map(|(_, played)| self.say(played, false));
            context.insert("plan_moves", &moves.collect::<Result<Vec<_>, _>>()?);
            context.insert("plan_figures", &self.draw_plans(strategies)?);
            context.insert("plan_has_example", &!strategies.example.is_empty());
        }
        let phrases = |&family| Ok((family, self.wording.phrases(family, context)?));
        let game_words: Result<BTreeMap<&str, _>, Error> = self.nouns.keys().map(phrases).collect();
        context.insert("game_words", &game_words?);
        self.wording.proof(context)
    }

    /// A false trail, with its mistake and its move in words.
    fn tell(&self, Trail { mistake, outcome }: &Trail) -> Result<Value, Error> {
        let played = outcome.played.as_ref();
        let said = played.map(|played| self.say(&played.described, false));
        let mut told = Value::from_serializable(outcome)
            .into_map()
            .unwrap_or_default();
        let is_alone = self.card.view.0.len() == 1;
        told.insert("mistake".into(), self.outline.mistake(mistake, is_alone)?);
        told.insert("move".into(), said.transpose()?.unwrap_or(Value::none()));
        told.insert(
            "result".into(),
            played.map_or(Value::none(), |p| p.result.as_str().into()),
        );
        told.insert(
            "is_nim_sum".into(),
            matches!(mistake, Mistake::AsNim { .. }).into(),
        );
        Ok(told.into())
    }

    /// A full proof has them all. Any other has at most one, into which a reader may well fall.
    fn trails(&self) -> Vec<&Trail> {
        let (subject, trails) = (self.subject, self.subject.explanation.trails.iter());
        let is_known = (subject.earlier)
            .is_some_and(|earlier| earlier.technique.is_some() || earlier.game.is_some());
        match subject.source().map(|source| source.proof) {
            None | Some(ProofForm::Full) => trails.collect(),
            Some(form) if !form.is_shown() => Vec::new(),
            _ => Vec::from_iter(trails.filter(|trail| trail.is_natural(is_known)).take(1)),
        }
    }

    /// All that follows the proof.
    fn add_notes(&self, context: &mut Context) -> Result<(), Error> {
        let (renderer, card, subject) = (self.renderer, self.card, self.subject);
        let (source, explanation) = (subject.source(), subject.explanation);
        let trails = self.trails().into_iter().map(|trail| self.tell(trail));
        context.insert("trails", &trails.collect::<Result<Vec<_>, _>>()?);

        let solution = source.map_or(&[][..], |source| source.text.solution.as_slice());
        let solution = renderer.quote(solution, subject, context)?;
        context.insert_value("own_solution", prose(&solution));
        let trails = source.map_or(&[][..], |source| &source.text.false_trails);
        context.insert_value("own_trails", prose(trails));
        let remark = source.map_or(&[][..], |source| source.text.remark.as_slice());
        context.insert_value("remark", prose(remark));

        let rule_files = (card.games.iter()).filter(|card| card.game.rule_file().is_some());
        context.insert("rule_files", &Vec::from_iter(rule_files.map(|c| &c.name)));
        context.insert("copy", &subject.copy);
        context.insert("notation", &subject.verified.certificate().position);
        let is_drawn = source.is_some_and(|source| !source.recipe.is_fixed());
        context.insert("drawn", &is_drawn);
        context.insert_value("check_list", self.outline.check_list()?);
        context.insert_value("level_note", self.outline.level_note(card)?);
        let lessons = subject.puzzle.map_or(&[][..], |_| &explanation.lessons);
        let further =
            renderer.recurring_passage("passages/further.html", &variables! { lessons })?;
        context.insert_value("further", further);
        Ok(())
    }
}
