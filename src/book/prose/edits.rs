//! A text that is rewritten in stages, and remembers where each piece of it was typed.

use std::ops::Range;

pub(crate) struct Edit {
    pub typed: Range<usize>,
    pub meant: String,
}

impl Edit {
    pub(super) fn new(typed: Range<usize>, meant: impl Into<String>) -> Self {
        let meant = meant.into();
        Self { typed, meant }
    }
}

/// Each edit of one stage, as its ranges after and before it.
type Stage = Vec<(Range<usize>, Range<usize>)>;

pub(crate) struct EditedText {
    pub text: String,
    stages: Vec<Stage>,
}

impl EditedText {
    pub(super) fn new(typed: &str) -> Self {
        Self {
            text: typed.into(),
            stages: Vec::new(),
        }
    }

    /// Of two edits that overlap, the first is made.
    pub(super) fn apply(&mut self, mut edits: Vec<Edit>) {
        edits.sort_by_key(|edit| (edit.typed.start, edit.typed.end));
        let (mut text, mut done, mut stage) = (String::new(), 0, Vec::new());
        for edit in edits {
            if edit.typed.start >= done {
                text += &self.text[done..edit.typed.start];
                done = edit.typed.end;
                stage.push((text.len()..text.len() + edit.meant.len(), edit.typed));
                text += &edit.meant;
            }
        }
        self.text = text + &self.text[done..];
        self.stages.push(stage);
    }

    /// Where a range of `text` was typed.
    pub(crate) fn typed(&self, span: &Range<usize>) -> Range<usize> {
        let undo = |at: usize, stage: &Stage| {
            let earlier = stage.partition_point(|(after, _)| after.start <= at);
            match stage[..earlier].last() {
                Some((after, before)) if at < after.end => before.start,
                Some((after, before)) => before.end + at - after.end,
                None => at,
            }
        };
        let offset = |at| self.stages.iter().rev().fold(at, undo);
        offset(span.start)..offset(span.end)
    }
}
