//! Whether the parts of a class set agree: the teacher's manifest, each copy's, and the table of answers.

use super::page::Page;
use super::puzzle::{Key, shows};
use crate::error::Error;
use crate::game::Game;
use crate::pipeline::manifest::Entry;

/// What a corrigé says that the table repeats, as letters and digits.
pub(crate) struct Row {
    pupil: String,
    answer: String,
}

fn letters(text: &str) -> String {
    text.chars().filter(|c| c.is_alphanumeric()).collect()
}

impl Row {
    pub(crate) fn of(corrige: &Page) -> Self {
        Self {
            pupil: letters(&corrige.pupil),
            answer: letters(&corrige.answer),
        }
    }
}

/// `listed` is what a copy's manifest lists, and `dealt` what the teacher's lists for that copy.
pub(crate) fn check_copy(listed: &[Entry], dealt: &[&Entry], games: &[Game]) -> Result<(), Error> {
    if listed.len() != dealt.len() {
        return Err(Error::failed(
            "it does not list the puzzles that the class's manifest gives it",
        ));
    }
    (listed.iter().zip(dealt))
        .try_for_each(|(listed, dealt)| Key::of(listed).agrees_with(&Key::of(dealt), games))
}

/// `reponses.csv` has a line for each entry.
pub(crate) fn check_table(
    table: &str,
    entries: &[Entry],
    rows: &[Option<&Row>],
    games: &[Game],
) -> Result<(), Error> {
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(b';')
        .from_reader(table.as_bytes());
    let records = reader.records().collect::<Result<Vec<_>, _>>();
    let records = records.map_err(|error| Error::failed(error.to_string()))?;
    if records.len() != entries.len() {
        return Err(Error::failed(
            "it does not have one line for each puzzle of each copy",
        ));
    }
    for (line, ((record, entry), row)) in (2..).zip(records.iter().zip(entries).zip(rows)) {
        let [pupil, id, position, answer] =
            [0, 1, 2, 3].map(|column| record.get(column).unwrap_or(""));
        let is_cut = answer.ends_with('…') && answer.len() > 20_000;
        let is_answer = |row: &Row| {
            row.answer == letters(answer) || is_cut && row.answer.starts_with(&letters(answer))
        };
        // A book's own page may leave the name or the answer out.
        let column = match row {
            _ if id != entry.id && id.strip_prefix('\'') != Some(&entry.id) => "puzzle",
            _ if !shows(position, &entry.position, games) => "position",
            Some(row) if !row.pupil.is_empty() && row.pupil != letters(pupil) => "pupil",
            Some(row) if !row.answer.is_empty() && !is_answer(row) => "answer",
            _ => continue,
        };
        return Err(Error::failed(format!(
            "line {line}: the {column} is not that of `{}`",
            entry.solution.as_deref().unwrap_or(&entry.id)
        )));
    }
    Ok(())
}
