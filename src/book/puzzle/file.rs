//! One puzzle file: its front matter, then its Markdown.

use std::collections::HashSet;

use super::exercise::{
    Level, MAX_PUZZLES, Part, Problem, ProofForm, Question, Source, TOKENS, Tokens,
};
use super::points::Points;
use super::recipe::{losing, recipe};
use crate::book::fields::{Fields, count_of_tables, whole_number};
use crate::book::prose::{Place, Prose, Quotable, Sections};
use crate::book::scan::is_in;
use crate::book::source_file::SourceFile;
use crate::error::Error;
use crate::game::{Depiction, Game, Picture};
use crate::message::{grouped, message};

const FENCE: &str = "+++";
/// One for each letter.
const MAX_PARTS: usize = 26;

const EXERCISE_KEYS: &str = "title level count verified statement hints part";
/// A part has these too, and takes from the top those that it does not give.
const QUESTION_KEYS: &str = "position question ask points misere n losing proof picture redraw \
    tokens tokens.one tokens.many tokens.feminine \
    require require.outcome require.winning_moves require.legal_moves require.distinct_components \
    require.nim_fails require.greedy_fails require.misere_differs require.mirror require.ends_at_once require.size";
/// The keys of a problem that is not verified.
const PROBLEM_KEYS: &str = "title level verified statement ask points hints";

const QUESTIONS: [(&str, Question); 4] = [
    ("moves", Question::Moves),
    ("winner", Question::Winner),
    ("missing", Question::Missing),
    ("general", Question::General),
];

const PROOFS: [(&str, ProofForm); 4] = [
    ("short", ProofForm::Short),
    ("full", ProofForm::Full),
    ("folded", ProofForm::Folded),
    ("none", ProofForm::None),
];

const LEVELS: [(&str, Level); 4] = [
    ("facile", Level::Facile),
    ("moyen", Level::Moyen),
    ("difficile", Level::Difficile),
    ("expert", Level::Expert),
];

pub(crate) enum PuzzleFile {
    /// One puzzle or its parts, and their `count` if they are a series.
    Checked(Vec<Source>, Option<u64>),
    Unverified(Box<Problem>),
}

struct Reader<'a> {
    fields: Fields<'a>,
    file: &'a SourceFile<'a>,
    /// Where its front matter ends.
    body: usize,
    games: &'a [Game],
}

pub(crate) fn read_puzzle(file: &SourceFile, games: &[Game]) -> Result<PuzzleFile, Error> {
    let (toml, body) = front_matter(&file.name, &file.text)?;
    let in_a_part = QUESTION_KEYS.replace(' ', " part.");
    let keys = format!("{EXERCISE_KEYS} {QUESTION_KEYS} part.{in_a_part} part.solution");
    let mut fields = Fields::parse(&file.name, &toml, &keys)?;
    fields.require("title", "\"Deux réserves\"");
    let mut reader = Reader {
        fields,
        file,
        body,
        games,
    };

    let read = match reader.fields.flag("verified") {
        Some(false) => reader.problem().map(Box::new).map(PuzzleFile::Unverified),
        _ => reader.checked(),
    };
    // Each part meets the faults of the keys that they share.
    let (mut errors, mut seen) = (reader.fields.errors, HashSet::new());
    errors.retain(|error| seen.insert(error.to_string()));
    read.filter(|_| errors.is_empty())
        .ok_or_else(|| Error::many(errors))
}

impl Reader<'_> {
    fn markdown(&mut self, key: &str, place: Place, quotable: Quotable) -> Sections {
        self.fields.markdown(key, self.file, place, quotable)
    }

    fn sections(&mut self, quotable: Quotable, of_parts: &[Quotable]) -> Sections {
        let parts = of_parts.len();
        let span = self.body..self.file.text.len();
        let sections = (self.file).markdown(span, Place::Body { parts }, quotable, of_parts);
        self.fields.or_report(sections).unwrap_or_default()
    }

    fn checked(&mut self) -> Option<PuzzleFile> {
        let expected = message!("expected-count", limit = grouped(MAX_PUZZLES));
        let count = self.fields.get("count", expected, |value| {
            whole_number(value).filter(|count| (1..=MAX_PUZZLES).contains(count))
        });
        let has_parts = self.fields.value("part").is_some();
        let sources = if has_parts {
            self.parts()
        } else {
            self.fields.require("position", "\"nim 3 4 5\"");
            self.question().map(|source| vec![source])
        };
        // Where a position is faulty, that is the fault to report.
        let of_each: Vec<Quotable> = match &sources {
            Some(sources) => sources
                .iter()
                .map(|source| Quotable::Statement(source.recipe.pattern.ranges().count()))
                .collect(),
            None => vec![Quotable::Statement(usize::MAX); MAX_PARTS],
        };
        let quotable = match &sources {
            Some(sources) if sources.len() > 1 => Quotable::Shared,
            _ => of_each[0],
        };
        let statement = self.markdown("statement", Place::Key, quotable);
        let mut text = self.sections(quotable, if has_parts { &of_each } else { &[] });
        let mut sources = sources?;
        for (rank, of_part) in std::mem::take(&mut text.parts) {
            let question = sources[rank].text.take_all_but_story(of_part);
            Prose::append(&mut sources[rank].ask, question);
        }
        let last = &mut sources.last_mut()?.text;
        let statement = last.take_all_but_story(statement);
        let story = last.take_all_but_story(text);
        for source in &mut sources {
            (source.text.story, source.statement) = (story.clone(), statement.clone());
        }
        Some(PuzzleFile::Checked(sources, count))
    }

    fn parts(&mut self) -> Option<Vec<Source>> {
        let expected = message!("expected-parts", limit = MAX_PARTS);
        let count = self.fields.get("part", expected, |value| {
            count_of_tables(value).filter(|count| (1..=MAX_PARTS).contains(count))
        })?;
        for key in ["position", "ask", "n", "losing"] {
            if self.fields.value(key).is_some() {
                let error = Error::new(message!("key-belongs-to-parts", key));
                self.fields
                    .fault(key, error.help(message!("move-below-part")));
                return None;
            }
        }
        let total = Points::read(&mut self.fields, "points");
        let mut read = |rank: usize| {
            let scope = format!("part[{rank}]");
            if self.fields.value(&format!("{scope}.position")).is_none() {
                self.fields
                    .fault(&scope, Error::new(message!("part-lacks-position")));
            }
            let points = Points::read(&mut self.fields, &format!("{scope}.points"));
            self.fields.origin.scope = scope + ".";
            let source = self.question();
            self.fields.origin.scope.clear();
            Some(Source { points, ..source? })
        };
        let parts: Vec<_> = (0..count).map(&mut read).collect();
        let mut parts: Vec<Source> = parts.into_iter().collect::<Option<_>>()?;
        let given: Vec<Points> = parts.iter().filter_map(|part| part.points).collect();
        if total.is_some_and(|total| !given.is_empty() && total != given.iter().copied().sum()) {
            self.fields
                .fault("points", Error::new(message!("points-not-the-sum")));
        }
        let forms = |part: &Source| {
            Vec::from_iter(part.recipe.pattern.terms().iter().map(|term| term.form))
        };
        let are_alike = parts.iter().all(|part| forms(part) == forms(&parts[0]));
        let games: Vec<_> = (parts.iter())
            .flat_map(|part| {
                let terms = part.recipe.pattern.terms().iter();
                terms.map(|term| (&term.game, part.depiction.shape(&term.game)))
            })
            .collect();
        let share_game = games.iter().all(|game| *game == games[0]);
        let share_ending =
            (parts.iter()).all(|part| part.recipe.convention == parts[0].recipe.convention);
        for ((rank, part), letter) in parts.iter_mut().enumerate().zip('a'..) {
            part.part = Some(Part {
                letter,
                are_alike,
                share_game,
                share_ending,
            });
            part.points = part.points.or(total
                .filter(|_| given.is_empty())
                .map(|total| total.share(rank, count)));
        }
        Some(parts)
    }

    /// A puzzle or one part, without the texts of its file.
    fn question(&mut self) -> Option<Source> {
        let fields = &mut self.fields;
        let question = fields
            .choice("question", &QUESTIONS)
            .unwrap_or(Question::Moves);
        let recipe = recipe(fields, question, self.games);
        let losing = losing(fields, question);
        let proof = fields.choice("proof", &PROOFS).unwrap_or(ProofForm::Short);
        let has_only_own_hints =
            fields.choice("hints", &[("all", false), ("own", true)]) == Some(true);
        let (level, points) = (
            fields.choice("level", &LEVELS),
            Points::read(fields, "points"),
        );
        let (tokens, picture) = (tokens(fields), fields.choice("picture", &Picture::NAMES));
        if let Some((picture, recipe)) = picture.zip(recipe.as_ref())
            && let Err(cause) = picture.check(&recipe.pattern)
        {
            fields.fault("picture", Error::new(cause));
        }
        let numbers = recipe
            .as_ref()
            .map_or(usize::MAX, |recipe| recipe.pattern.ranges().count());
        let is_a_part = !fields.origin.scope.is_empty();
        let title = fields.quoting_title(if is_a_part {
            Quotable::Shared
        } else {
            Quotable::Title(numbers)
        });
        let quotable = Quotable::Statement(numbers);
        let mut text = self.markdown("solution", Place::Solution, quotable);
        let ask = text.take_all_but_story(self.markdown("ask", Place::Key, quotable));
        let recipe = recipe?;
        Some(Source {
            title: title?,
            depiction: Depiction::of(picture, &recipe.pattern),
            recipe,
            question,
            losing,
            proof,
            has_only_own_hints,
            level,
            points,
            tokens,
            ask,
            text,
            part: None,
            chapter: None,

            statement: None,

            origin: self.fields.origin.clone(),
        })
    }

    fn problem(&mut self) -> Option<Problem> {
        let all = EXERCISE_KEYS.split(' ').chain(QUESTION_KEYS.split(' '));
        for key in all.filter(|key| !key.contains('.') && !is_in(PROBLEM_KEYS, key)) {
            if self.fields.value(key).is_some() {
                let error = Error::new(message!("problem-has-no-key", key));
                self.fields
                    .fault(key, error.help(message!("remove-one-key")));
            }
        }
        let mut text = Sections::default();
        let statement =
            text.take_all_but_story(self.markdown("statement", Place::Key, Quotable::Nothing));
        let ask = text.take_all_but_story(self.markdown("ask", Place::Key, Quotable::Nothing));
        text.story = text.take_all_but_story(self.sections(Quotable::Nothing, &[]));
        let lacks = match (&text.story, &statement, &ask, &text.solution) {
            (None, None, None, _) => Some(message!("problem-statement")),
            (.., None) => Some(message!("problem-solution")),
            _ => None,
        };
        if let Some(lacks) = lacks
            && self.fields.errors.is_empty()
        {
            self.fields
                .fault("verified", Error::new(message!("problem-needs", lacks)));
        }
        Some(Problem {
            title: self.fields.title()?,
            level: self.fields.choice("level", &LEVELS),
            points: Points::read(&mut self.fields, "points"),
            statement,
            ask,
            text,
            id: String::new(),
            slug: String::new(),
            number: 0,
            chapter: None,
            file: self.file.name.clone(),
        })
    }
}

fn tokens(fields: &mut Fields) -> Option<Tokens> {
    const EXAMPLE: &str = "{ one = \"pétale\", many = \"pétales\", feminine = false }";
    if !fields.value("tokens")?.is_table() {
        let known = fields.errors.len();
        let name = fields.choice("tokens", &TOKENS.map(|name| (name, name)));
        if let Some(error) = fields.errors.split_off(known).pop() {
            fields
                .errors
                .push(error.help(message!("write-another-noun", example = EXAMPLE)));
        }
        return name.map(Tokens::Named);
    }
    let known = fields.errors.len();
    let mut word = |key| {
        fields
            .line(key)
            .filter(|word| (1..=40).contains(&word.chars().count()))
    };
    let (one, many) = (word("tokens.one"), word("tokens.many"));
    let (Some(one), Some(many), Some(feminine)) = (one, many, fields.flag("tokens.feminine"))
    else {
        let error = Error::new(message!("tokens-incomplete"));
        if fields.errors.len() == known {
            let help = message!("tokens-example", example = EXAMPLE);
            fields.fault("tokens", error.help(help));
        }
        return None;
    };
    Some(Tokens::Custom {
        one,
        many,
        feminine,
    })
}

/// The front matter, on the same lines as in the file, and the offset of what follows it.
fn front_matter(file: &str, text: &str) -> Result<(String, usize), Error> {
    let start = text.len() - text.trim_start().len();
    let mut lines = text[start..].split_inclusive('\n');
    let first = lines.next().unwrap_or("");
    let fault = |message, help| {
        Error::new(message)
            .help(help)
            .at(file, text, start..usize::MAX)
    };
    if first.trim() != FENCE {
        let help = match first.trim() {
            "---" => message!("use-plus-fences"),
            _ => message!("add-front-matter"),
        };
        return Err(fault(message!("no-front-matter"), help));
    }
    let mut toml = "\n".repeat(text[..start].matches('\n').count() + 1);
    let mut end = start + first.len();
    for line in lines {
        end += line.len();
        if line.trim() == FENCE {
            return Ok((toml, end));
        }
        toml += line;
    }
    let help = message!("close-front-matter");
    Err(fault(message!("front-matter-open"), help))
}
