//! What the workshop in the browser asks of the library: a request and files go in, and an answer and files come out.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::{Value, json};

use crate::book::{BUILT_IN, Book, built_in_files, read_roster, read_rule_file};
use crate::check::Checker;
use crate::error::Error;
use crate::game::{Convention, Form, Position};
use crate::generate::Class;
use crate::message::{Language, Message, message};
use crate::pipeline::preview::{cards, preview};
use crate::pipeline::{BuildOptions, Deal, Format, Memory, run_in_memory};
use crate::render::game_forms;
use crate::solve::{Engine, Progress};
use crate::text::Text;

/// The contents of each file, by its path.
pub type Files = BTreeMap<String, Vec<u8>>;

/// Among the files of a book, the list of the class. No book reads a hidden file.
const ROSTER: &str = ".classe";
/// The table of a rule file goes this far with one number, and with two.
const TABLE_SIDES: [u64; 2] = [59, 12];
const MAX_FAULTS: usize = 30;

#[derive(Deserialize)]
#[serde(tag = "ask", rename_all = "lowercase", rename_all_fields = "camelCase")]
enum Request {
    /// The built-in books: their files, under their names, and the cards of their puzzles.
    /// The form of each built-in game too.
    Catalogue,
    /// The text of each file, however it was saved.
    Decode,
    Preview {
        file: String,
    },
    /// Who wins each small position of a rule file.
    Table {
        file: String,
        misere: bool,
    },
    Roster,
    Build {
        formats: Vec<String>,
        no_solutions: bool,
        copies: Option<usize>,
        /// As an earlier answer gave it; none for a first deal.
        deal: Option<String>,
    },
    Verify,
}

/// The answer is JSON: an object with French `notes`, or with French `errors`.
pub fn respond(
    request: &str,
    files: Files,
    report: impl Fn(u64, u64) + Send + Sync + 'static,
) -> (String, Files) {
    let options = BuildOptions {
        progress: Progress::new(move |_, done, total| report(done, total)),
        ..BuildOptions::default()
    };
    let request =
        serde_json::from_str(request).map_err(|error| Error::new(Message::library(error)));
    match request.and_then(|request| answer(request, files, options)) {
        Ok((answer, files)) => (answer.to_string(), files),
        Err(error) => (
            json!({"errors": error.to_french_json()}).to_string(),
            Files::new(),
        ),
    }
}

fn french(notes: &[Message]) -> Vec<String> {
    Language::French.word_each(notes)
}

fn answer(
    request: Request,
    mut files: Files,
    mut options: BuildOptions,
) -> Result<(Value, Files), Error> {
    let class = files
        .remove(ROSTER)
        .map(|bytes| read_roster("classe.csv", &bytes))
        .transpose()?;
    let alone = |answer| Ok((answer, Files::new()));
    match request {
        Request::Catalogue => catalogue(),
        Request::Decode => {
            let texts = files
                .iter()
                .map(|(path, bytes)| (path, Text::from_bytes(bytes).text));
            alone(json!({"texts": Vec::from_iter(texts)}))
        }
        Request::Preview { file } => {
            let shown = preview(&Book::from_files(files)?, &file, &options)?;
            Ok((
                json!({"page": shown.page, "positions": shown.positions, "notes": french(&shown.notes)}),
                shown.files,
            ))
        }
        Request::Table { file, misere } => alone(table(
            &file,
            &files.remove(&file).unwrap_or_default(),
            Convention::from_misere(misere),
        )?),
        Request::Roster => {
            let (pupils, notes) = class
                .map(|class| (class.pupils, class.notes))
                .unwrap_or_default();
            alone(
                json!({"names": Vec::from_iter(pupils.iter().map(|pupil| &pupil.name)), "notes": french(&notes)}),
            )
        }
        Request::Build {
            formats,
            no_solutions,
            copies,
            deal,
        } => {
            let known = [
                ("html", Format::Html),
                ("typst", Format::Typst),
                ("epub", Format::Epub),
                ("moodle", Format::Moodle),
            ];
            options.formats = known
                .iter()
                .filter(|(name, _)| formats.iter().any(|asked| asked == name))
                .map(|(_, format)| *format)
                .collect();
            options.class = class.or(copies.map(Class::numbered).transpose()?);
            options.no_solutions = no_solutions;
            let deal = deal.filter(|_| options.class.is_some());
            let memory = Memory {
                deals: Vec::from_iter(deal.as_deref().map(read_deal).transpose()?),
                ..Memory::default()
            };
            let (outcome, files) = run_in_memory(&Book::from_files(files)?, &options, &memory)?;
            let changes = [outcome.changes, Vec::from_iter(outcome.outdated)].concat();
            let deal = outcome
                .manifest
                .deals
                .last()
                .map(|deal| json!(deal).to_string());
            let answer =
                json!({"notes": french(&outcome.notes), "changes": french(&changes), "deal": deal});
            Ok((answer, files))
        }
        Request::Verify => {
            let bytes = files.into_values().next().unwrap_or_default();
            let report = crate::verify::Verifier::default().text(&crate::text::decode(&bytes))?;
            alone(json!({
                "report": Language::French.word(&report.verdict()),
                "answers": french(&Vec::from_iter(report.answers())),
                "unchecked": Language::French.word(&report.unchecked()),
            }))
        }
    }
}

fn read_deal(text: &str) -> Result<Deal, Error> {
    serde_json::from_str(text)
        .map_err(|_| Error::new(message!("deal-damaged")).help(message!("deal-afresh")))
}

fn catalogue() -> Result<(Value, Files), Error> {
    let (mut books, mut all) = (serde_json::Map::new(), Files::new());
    for (name, _) in &BUILT_IN {
        let sources = built_in_files(name).into_iter();
        let sources: Files = sources
            .map(|(path, bytes)| (path.to_string_lossy().into(), bytes.into()))
            .collect();
        all.extend(
            sources
                .iter()
                .map(|(path, bytes)| (format!("{name}/{path}"), bytes.clone())),
        );
        books.insert((*name).into(), cards(&Book::from_files(sources)?)?.into());
    }
    Ok((json!({"cards": books, "games": game_forms()?}), all))
}

/// In `wins`, the rows follow the second number and the columns the first; any other number is 0.
/// A position that the rules cannot play is null, and `fault` says why of the first.
fn table(file: &str, bytes: &[u8], convention: Convention) -> Result<Value, Error> {
    let name = file.trim_start_matches("games/").trim_end_matches(".toml");
    let game = read_rule_file(name, file, &Text::from_bytes(bytes).text)?;
    let count = game
        .rule_file()
        .map_or(1, |file| file.definition().numbers.len());
    let (engine, checker, mut fault) = (Engine::default(), Checker::default(), None);
    let mut faults = 0;
    let mut wins = |first: u64, second: u64| {
        // A game that never ends would reach its limit again in each cell.
        if faults >= MAX_FAULTS {
            return None;
        }
        let numbers: Vec<u64> = [first, second]
            .into_iter()
            .chain(std::iter::repeat(0))
            .take(count)
            .collect();
        let position = Position::lone(&game, &game.read_part(&numbers, Form::List).ok()?);
        let checked = engine
            .certificate(&position, convention)
            .map_err(Error::from);
        let checked = checked.and_then(|certificate| {
            Ok(checker
                .check(&certificate, std::slice::from_ref(&game))?
                .wins())
        });
        faults += usize::from(checked.is_err());
        checked
            .map_err(|error| fault.get_or_insert(error).clone())
            .ok()
    };
    let (columns, rows) = if count == 1 {
        (TABLE_SIDES[0], 0)
    } else {
        (TABLE_SIDES[1], TABLE_SIDES[1])
    };
    let mut table = Vec::new();
    for second in 0..=rows {
        let row: Vec<Option<bool>> = (0..=columns).map(|first| wins(first, second)).collect();
        table.push(row);
    }
    match fault {
        Some(error) if table.iter().flatten().all(Option::is_none) => Err(error),
        _ => Ok(json!({"wins": table, "fault": fault.map(|error| error.to_french_json())})),
    }
}
