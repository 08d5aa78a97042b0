//! Reads a roster whose header says which columns hold the names.

use super::rows::{Line, Row};
use super::usual_name::with_usual;
use super::words::heading;
use crate::error::Error;
use crate::message::{Message, message};
use crate::text::slug;

/// Headings as `heading` reduces them. Within a list, the first that is found wins.
const SURNAME: [&str; 11] = [
    "nom",
    "nom famille",
    "nom usage",
    "nom naissance",
    "last name",
    "lastname",
    "surname",
    "family name",
    "nom usuel",
    "preferred surname",
    "preferred last name",
];
const FIRST_NAME: [&str; 10] = [
    "prenom",
    "prenom usuel",
    "prenom 1",
    "premier prenom",
    "1er prenom",
    "first name",
    "firstname",
    "given name",
    "prenom usage",
    "preferred first name",
];
/// What a pupil is called, where that is not the name on the register.
const USUAL_SURNAME: [&str; 4] = [
    "nom usage",
    "nom usuel",
    "preferred surname",
    "preferred last name",
];
const USUAL_FIRST_NAME: [&str; 3] = ["prenom usage", "prenom usuel", "preferred first name"];
const FULL_NAME: [&str; 9] = [
    "nom prenom",
    "prenom nom",
    "nom complet",
    "eleve",
    "etudiant",
    "identite",
    "full name",
    "name",
    "student",
];

/// In a heading such as `Prénom du père` or `Deuxième prénom`, the name is not the one to print.
const NOT_THE_PUPIL: &str = "responsable resp parent pere mere tuteur legal1 legal2 representant \
    contact professeur prof enseignant classe groupe etablissement ecole utilisateur user \
    guardian teacher middle deuxieme second troisieme autre 2 3 2e 2eme 3e 3eme";

/// The columns that hold a name, in the order in which they are joined.
pub(super) struct Header {
    row: usize,
    columns: Vec<usize>,
    /// Another column has the same heading as one of them.
    is_ambiguous: bool,
    /// A column such as `Élève`, which may also be there.
    full_name: Option<usize>,
    /// *Prénom d'usage* and *Nom d'usage*, which win on the lines where they are filled.
    usual: [Option<usize>; 2],
    /// The ranks in `columns` of the first name and of the surname, where each has its own.
    apart: [Option<usize>; 2],
}

pub(super) fn header(rows: &[Row]) -> Option<Header> {
    let in_row = |(index, row): (usize, &Row)| {
        let headings: Vec<String> = row.cells.iter().map(|cell| heading(cell)).collect();
        let find = |known: &[&str]| {
            known
                .iter()
                .find_map(|name| headings.iter().position(|own| own == name))
        };
        // Beside a known heading, its partner may be worded freely: `Prénom de l'enfant`.
        let find_partner = |words: &[&str], known: usize| {
            let names_it = |own: &str| {
                let has = |word: &str| own.split(' ').any(|own| own == word);
                words.iter().any(|word| has(word)) && !NOT_THE_PUPIL.split(' ').any(has)
            };
            (0..headings.len()).find(|&column| column != known && names_it(&headings[column]))
        };
        let usual = [find(&USUAL_FIRST_NAME), find(&USUAL_SURNAME)];
        // A column of usual names is mostly empty, so it is the last resort for the name itself.
        let official = |known: &[&str]| {
            let is_usual =
                |name: &&str| USUAL_SURNAME.contains(name) || USUAL_FIRST_NAME.contains(name);
            find(&Vec::from_iter(
                known.iter().copied().filter(|name| !is_usual(name)),
            ))
        };
        let mut found = (official(&FIRST_NAME), official(&SURNAME), find(&FULL_NAME));
        let below = &rows[index + 1..];
        let stands_alone = |&column: &usize| {
            let is_filled =
                |row: &&Row| row.cells.get(column).is_some_and(|cell| has_a_letter(cell));
            found.2.is_none() || below.iter().filter(is_filled).count() == below.len()
        };
        let fallback = usual.map(|column| column.filter(stands_alone));
        (found.0, found.1) = (found.0.or(fallback[0]), found.1.or(fallback[1]));
        // In a list of parents, `Nom` and `Prénom` are not the pupil's.
        if let (Some(first), Some(_), Some(full)) = found
            && 2 * below
                .iter()
                .filter(|row| disagree(row, first, full))
                .count()
                > below.len()
        {
            found = (None, None, Some(full));
        }
        match found {
            (None, Some(surname), None) => {
                found.0 = find_partner(&["prenom", "prenom1", "first", "forename"], surname);
            }
            (Some(first), None, None) => {
                found.1 = find_partner(&["nom", "patronyme", "famille", "last"], first);
            }
            (None, None, None) => {
                let first = find_partner(&["prenom", "prenom1"], usize::MAX)?;
                found = (
                    Some(first),
                    Some(find_partner(&["nom", "patronyme"], first)?),
                    None,
                );
            }
            _ => {}
        }
        let columns = match found {
            (Some(first), Some(surname), _) => vec![first, surname],
            // `Nom Prénom` in a cell that was merged over two columns.
            (None, None, Some(full))
                if headings[full].contains("prenom")
                    && row.cells.get(full + 1).is_some_and(String::is_empty)
                    && rows
                        .get(index + 1)
                        .and_then(|next| next.cells.get(full + 1))
                        .is_some_and(|cell| {
                            cell.contains(char::is_alphabetic)
                                && !cell.contains(|c: char| c.is_ascii_digit())
                        }) =>
            {
                if headings[full].starts_with("prenom") {
                    vec![full, full + 1]
                } else {
                    vec![full + 1, full]
                }
            }
            (first, surname, full) => vec![full.or(surname).or(first)?],
        };
        let is_doubled = |&column: &usize| {
            !headings[column].is_empty() && headings[column + 1..].contains(&headings[column])
        };
        let is_ambiguous = columns.iter().any(is_doubled);
        let apart = match columns[..] {
            [_, _] => [Some(0), Some(1)],
            [only] if Some(only) == found.0 => [Some(0), None],
            _ => [None, None],
        };
        Some(Header {
            usual: usual.map(|column| column.filter(|column| !columns.contains(column))),
            apart,
            row: index,
            columns,
            is_ambiguous,
            full_name: found.2,
        })
    };
    let headers = rows.iter().enumerate().filter_map(in_row);
    headers.min_by_key(|header| std::cmp::Reverse(header.strength(rows)))
}

impl Header {
    /// A title such as `Élèves` may stand above the real header, which has more to it.
    pub(super) fn strength(&self, rows: &[Row]) -> (usize, usize, usize) {
        let cells = &rows[self.row].cells;
        let filled = cells.iter().filter(|cell| !cell.is_empty()).count();
        (self.columns.len(), filled, cells.len())
    }

    /// Names a line whose columns give two names.
    pub(super) fn doubt(&self, rows: &[Row]) -> Option<Message> {
        let (full, first) = (self.full_name?, self.columns[0]);
        let row = rows[self.row + 1..]
            .iter()
            .find(|row| disagree(row, first, full))
            .filter(|_| !self.columns.contains(&full))?;
        Some(message!(
            "roster-columns-disagree",
            line = row.line,
            name = row.cells[first],
            source = self.describe(rows),
            other = row.cells[full],
            heading = rows[self.row].cells[full]
        ))
    }

    pub(super) fn describe(&self, rows: &[Row]) -> Message {
        let quoted = |&column: &usize| format!("`{}`", rows[self.row].cells[column]);
        let headings: Vec<String> = self.columns.iter().map(quoted).collect();
        message!(
            "roster-under",
            headings = Message::joined(headings, message!("separator-and"))
        )
    }

    /// The name on the register, and the one that the pupil goes by.
    fn names(&self, row: &Row) -> Result<(String, String), Error> {
        let cell = |column: usize| row.cells.get(column).cloned().unwrap_or_default();
        let joined = |parts: &[String]| parts.join(" ").trim().to_string();
        let mut parts: Vec<String> = self.columns.iter().map(|&column| cell(column)).collect();
        let official = joined(&parts);
        for (is_surname, (usual, rank)) in [false, true]
            .into_iter()
            .zip(self.usual.iter().zip(self.apart))
        {
            let Some(usual) = usual.map(cell).filter(|usual| has_a_letter(usual)) else {
                continue;
            };
            match rank {
                Some(rank) => parts[rank] = usual,
                None if self.apart[0].is_some() => parts.push(usual),
                None => {
                    parts[0] = with_usual(&parts[0], &usual, is_surname).ok_or_else(|| {
                        Error::new(message!(
                            "roster-usual-name",
                            line = row.line,
                            name = parts[0],
                            usual
                        ))
                        .help(message!("roster-give-columns"))
                    })?;
                }
            }
        }
        Ok((official, joined(&parts)))
    }
}

/// Whether the column of whole names lacks the first name that another gives.
fn disagree(row: &Row, first: usize, full: usize) -> bool {
    let cells = row.cells.get(full).zip(row.cells.get(first));
    cells.is_some_and(|(full, first)| full.contains(' ') && !slug(full).contains(&slug(first)))
}

fn has_a_letter(text: &str) -> bool {
    text.contains(char::is_alphabetic)
}

/// The name on each line below the header.
pub(super) fn table(rows: &[Row], header: &Header) -> Result<Vec<Line>, Error> {
    let Row {
        line,
        cells: headings,
    } = &rows[header.row];
    if header.is_ambiguous {
        let message = message!("roster-heading-twice", line);
        return Err(Error::new(message).help(message!("roster-keep-headings")));
    }
    // A header comes again on each page of a printed list, or under a title that reads as one.
    let is_header = |name: &str| {
        let heading = heading(name);
        [&SURNAME[..], &FIRST_NAME, &FULL_NAME]
            .concat()
            .contains(&heading.as_str())
    };
    let mut lines = Vec::new();
    for row in &rows[header.row + 1..] {
        let is_heading = |&column: &usize| row.cells.get(column) == Some(&headings[column]);
        if header.columns.iter().all(is_heading) {
            continue;
        }
        let (official, name) = header.names(row)?;
        let is_filled =
            |&column: &usize| row.cells.get(column).is_some_and(|cell| has_a_letter(cell));
        if !is_header(&name) {
            lines.push(Line {
                number: row.line,
                official_name: Some(official).filter(|official| *official != name),
                has_both_names: (header.columns.len() == 2)
                    .then(|| header.columns.iter().all(is_filled)),
                name,
            });
        }
    }
    Ok(lines)
}
