//! Whether the copies of a puzzle are equally hard, and the requirements that would make them so.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use serde::Serialize;

use crate::book::{Puzzle, Question};
use crate::check::Verified;
use crate::error::Error;
use crate::explain::{Explanation, TECHNIQUES};
use crate::generate::{ends_at_once, has_a_mirror, total_size};
use crate::message::{Message, message};
use crate::render::{Heading, Renderer};

/// What one copy of a puzzle asks of its pupil.
pub(super) struct Work {
    technique: &'static str,
    wins: bool,
    winning_moves: u64,
    legal_moves: u64,
    size: u64,
    /// None past the limit of these two requirements.
    mirror: Option<bool>,
    ends_at_once: Option<bool>,
}

impl Work {
    pub(super) fn of((verified, explanation): &(Verified, Explanation)) -> Self {
        let position = verified.position();
        Self {
            technique: explanation.technique.name,
            wins: verified.wins(),
            winning_moves: explanation.conclusion.count.winning_count as u64,
            legal_moves: position.count_moves(),
            size: total_size(position),
            mirror: has_a_mirror(position).ok(),
            ends_at_once: ends_at_once(position).ok(),
        }
    }
}

/// How the copies of one puzzle differ, for the teacher's page.
#[derive(Serialize)]
pub(super) struct Spread {
    #[serde(flatten)]
    heading: Heading,
    question: Question,
    /// How many copies need each.
    techniques: BTreeMap<&'static str, usize>,
    /// How many copies the first player wins.
    wins: usize,
    winning_moves: RangeInclusive<u64>,
    legal_moves: RangeInclusive<u64>,
    is_even: bool,
    /// The lines of `[require]` that would even it out.
    advice: Vec<String>,
    /// They turn away most of the positions that were drawn.
    is_narrowing: bool,
    /// A `[require]` at the top of its file would bind the other parts too.
    is_a_part: bool,
}

fn range(works: &[&Work], of: fn(&Work) -> u64) -> RangeInclusive<u64> {
    let values = || works.iter().map(|work| of(work));
    values().min().unwrap_or(0)..=values().max().unwrap_or(0)
}

fn median(works: &[&Work], of: fn(&Work) -> u64) -> u64 {
    let mut values: Vec<u64> = works.iter().map(|work| of(work)).collect();
    values.sort_unstable();
    values.get(values.len() / 2).copied().unwrap_or(0)
}

fn techniques(works: &[&Work]) -> BTreeMap<&'static str, usize> {
    let mut counts = BTreeMap::new();
    works
        .iter()
        .for_each(|work| *counts.entry(work.technique).or_default() += 1);
    counts
}

/// Each line is chosen on the copies that the lines before it would keep. It also gives how many all of them keep.
fn advice(question: Question, mut works: Vec<&Work>) -> (Vec<String>, usize) {
    let mut lines = Vec::new();
    let mut keep = |works: &mut Vec<&Work>, line: String, holds: &dyn Fn(&Work) -> bool| {
        if works.iter().any(|work| holds(work)) && !works.iter().all(|work| holds(work)) {
            works.retain(|work| holds(work));
            lines.push(line);
        }
    };
    let is_mixed = |works: &[&Work]| techniques(works).len() > 1;
    let uses = |works: &[&Work], names: &[&str]| {
        is_mixed(works) && works.iter().any(|work| names.contains(&work.technique))
    };
    if uses(&works, &["over", "direct"]) {
        keep(&mut works, "ends_at_once = false".into(), &|work| {
            work.ends_at_once == Some(false)
        });
    }
    if uses(&works, &["mirror"]) {
        keep(&mut works, "mirror = false".into(), &|work| {
            work.mirror == Some(false)
        });
    }
    if question == Question::Moves {
        keep(&mut works, "outcome = \"N\"".into(), &|work| work.wins);
        let (found, usual) = (
            range(&works, |work| work.winning_moves),
            median(&works, |work| work.winning_moves),
        );
        if *found.end() > 2 * found.start() + 1 {
            let (low, high) = (usual.div_ceil(2), usual.div_ceil(2) * 2 + 1);
            keep(
                &mut works,
                format!("winning_moves = \"{low}..{high}\""),
                &|work| (low..=high).contains(&work.winning_moves),
            );
        }
        let (found, usual) = (
            range(&works, |work| work.legal_moves),
            median(&works, |work| work.legal_moves),
        );
        if *found.end() > 4 * found.start() + 4 {
            let (low, high) = (usual.div_ceil(2), usual * 2);
            keep(
                &mut works,
                format!("legal_moves = \"{low}..{high}\""),
                &|work| (low..=high).contains(&work.legal_moves),
            );
        }
    }
    if let Some((commonest, _)) = techniques(&works)
        .into_iter()
        .max_by_key(|count| count.1)
        .filter(|_| is_mixed(&works))
    {
        let usual: Vec<&Work> = works
            .iter()
            .copied()
            .filter(|work| work.technique == commonest)
            .collect();
        let sizes = range(&usual, |work| work.size);
        keep(
            &mut works,
            format!("size = \"{}..{}\"", sizes.start(), sizes.end()),
            &|work| sizes.contains(&work.size),
        );
    }
    (lines, works.len())
}

impl Spread {
    pub(super) fn of(puzzle: &Puzzle, mut works: Vec<&Work>) -> Self {
        let question = puzzle.source.question;
        // Its drawn position is only an example.
        if question == Question::General {
            works.truncate(1);
        }
        let (techniques, (advice, kept)) = (techniques(&works), advice(question, works.clone()));
        Self {
            heading: Heading::of(puzzle),
            question,
            wins: works.iter().filter(|work| work.wins).count(),
            winning_moves: range(&works, |work| work.winning_moves),
            legal_moves: range(&works, |work| work.legal_moves),
            is_even: techniques.len() <= 1 && advice.is_empty(),
            techniques,
            advice,
            is_narrowing: 2 * kept < works.len(),
            is_a_part: puzzle.source.part.is_some(),
        }
    }

    pub(super) fn warning(&self, renderer: &Renderer) -> Result<Option<Message>, Error> {
        let mut causes = Vec::new();
        if self.techniques.len() > 1 {
            let mut counts = Vec::new();
            for technique in TECHNIQUES {
                if let Some(count) = self.techniques.get(technique.name) {
                    let subject = renderer.technique_name(technique)?;
                    counts.push(message!("about", subject, message = count));
                }
            }
            let counts = Message::joined(counts, ", ");
            causes.push(message!("need-different-techniques", counts));
        }
        let advises = |key: &str| self.advice.iter().any(|line| line.starts_with(key));
        if advises("winning") || advises("outcome") {
            let (least, most) = self.winning_moves.clone().into_inner();
            causes.push(message!("have-winning-moves", least, most));
        }
        if advises("legal") {
            let (least, most) = self.legal_moves.clone().into_inner();
            causes.push(message!("have-legal-moves", least, most));
        }
        let remedy = match &self.advice[..] {
            [] => message!("narrow-the-ranges"),
            lines if self.is_a_part => message!("add-to-part", keys = lines.join(", ")),
            lines => message!("add-to-require", keys = lines.join("`, `")),
        };
        let remedy = if self.is_narrowing {
            message!("widen-ranges-too", remedy)
        } else {
            remedy
        };
        Ok((!self.is_even).then(|| {
            message!(
                "copies-uneven",
                id = self.heading.id,
                causes = Message::joined(causes, message!("separator-comma-and")),
                remedy
            )
        }))
    }
}
