//! « Pour aller plus loin »: a puzzle's further question, and its checked answer.

use serde::Serialize;
use tera::Value;

use super::corrige::Corrige;
use super::html::prose;
use super::renderer::Renderer;
use super::subject::Subject;
use crate::book::Prose;
use crate::error::Error;

/// As XHTML.
#[derive(Serialize)]
pub(super) struct FurtherQuestion {
    ask: Value,
    answer: Value,
}

impl Renderer {
    /// It is worded as any puzzle is, and only its question and its answer are kept.
    pub(super) fn further(&self, subject: &Subject) -> Result<FurtherQuestion, Error> {
        let (text, nouns, mut context) = self.stated(subject)?;
        let source = subject.source();
        let ask = source.map_or(&[][..], |source| source.ask.as_slice());
        let ask = self.quote(ask, subject, &context)?;
        Corrige::new(self, subject, &text.card, &nouns).settle(&mut context)?;
        let reason = source.map_or(&[][..], |source| source.text.solution.as_slice());
        let is_quoted = reason.iter().any(Prose::quotes_the_answer);
        let range = source.and_then(|source| source.recipe.pattern.last_range());
        context.insert("hidden_range", &range.map(|range| range.into_inner()));
        context.insert("is_quoted", &is_quoted);
        context.insert_value("reason", prose(&self.quote(reason, subject, &context)?));
        Ok(FurtherQuestion {
            ask: prose(&ask),
            answer: self.passage("parts/further-answer.html", &context)?,
        })
    }
}
