//! Finds the names in a list or in a spreadsheet's export, however it was saved.

use std::collections::HashSet;

use csv::ReaderBuilder;

use crate::error::Error;
use crate::game::limit::counted;
use crate::generate::{Class, MAX_PUPILS};
use crate::text::slug;
use crate::text::{Text, one_line};

const DELIMITERS: [u8; 4] = *b"\t;,|";
const LONGEST_NAME: usize = 100;
const ADVICE: &str = "add a header row with the columns `Nom` and `Prénom`, or give one name a line and nothing else";

/// Headings as `heading` reduces them. Within a list, the first that is found wins.
const SURNAME: [&str; 8] = [
    "nom",
    "nom famille",
    "nom usage",
    "nom naissance",
    "last name",
    "lastname",
    "surname",
    "family name",
];
const FIRST_NAME: [&str; 8] = [
    "prenom",
    "prenom usuel",
    "prenom 1",
    "premier prenom",
    "1er prenom",
    "first name",
    "firstname",
    "given name",
];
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

struct Row {
    line: u64,
    cells: Vec<String>,
}

/// The columns that hold a name, in the order in which they are joined.
struct Header {
    row: usize,
    columns: Vec<usize>,
    /// Another column has the same heading as one of them.
    is_ambiguous: bool,
    /// A column such as `Élève`, which may also be there.
    full_name: Option<usize>,
}

/// `file` is what messages call it.
pub(crate) fn read_roster(file: &str, bytes: &[u8]) -> Result<Class, Error> {
    read(file, bytes).map_err(|error| error.about(file))
}

fn read(file: &str, bytes: &[u8]) -> Result<Class, Error> {
    if [&b"PK\x03\x04"[..], b"\xd0\xcf\x11\xe0", b"%PDF-", b"{\\rtf"]
        .iter()
        .any(|start| bytes.starts_with(start))
    {
        return Err(Error::new("this is not a text file")
            .help("in the spreadsheet, choose Save As, then CSV"));
    }
    let decoded = Text::from_bytes(bytes);
    let text = &decoded.text;
    // Excel's own first line names the delimiter. Its line end stays, for the line numbers.
    let text = match text.trim_start_matches('"').starts_with("sep=") {
        true => &text[text.find('\n').unwrap_or(0)..],
        false => text,
    };
    let tables = DELIMITERS.map(|delimiter| rows(text, delimiter));
    let headers = tables.iter().filter_map(|rows| Some((rows, header(rows)?)));
    // `Nom;Prénom` also reads as one heading, so the reading with the most columns wins.
    let best = headers.min_by_key(|(rows, header)| std::cmp::Reverse(header.strength(rows)));
    let is_list = best.is_none();
    let doubt = best.as_ref().and_then(|(rows, header)| header.doubt(rows));
    let (names, source) = match best {
        Some((rows, header)) => (table(rows, &header)?, header.describe(rows)),
        None => match list(&tables) {
            Ok(names) => (names, "one a line".into()),
            Err(error) => {
                let names = tables.iter().find_map(|rows| surnames_in_capitals(rows));
                (names.ok_or(error)?, "with the surnames in capitals".into())
            }
        },
    };

    let (mut kept, mut notes) = (Vec::new(), Vec::from_iter(decoded.warning(file)));
    notes.extend(doubt);
    if is_list
        && let Some(gap) =
            (1..names.len().min(4)).find(|&next| names[next].0 > names[next - 1].0 + 1)
        && names[gap..].windows(2).all(|two| two[1].0 == two[0].0 + 1)
        && let Some((_, name)) = names[..gap].iter().find(|(_, name)| !is_caption(name))
    {
        notes.push(format!(
            "`{name}` was taken for a pupil; if it is a title, add a line `Nom` above the names"
        ));
    }
    for (line, name) in &names {
        if name.is_empty() {
            notes.push(format!(
                "line {line} of the roster has no name, and gets no copy"
            ));
        } else if is_caption(name) {
            notes.push(format!(
                "line {line} of the roster, `{name}`, was not taken for a pupil"
            ));
        } else if name.contains('\n') || name.chars().count() > LONGEST_NAME {
            let message = format!(
                "line {line}: a name has a limit of one line and {LONGEST_NAME} characters"
            );
            return Err(Error::new(message).help("look for a quotation mark that is not closed"));
        } else {
            if kept
                .iter()
                .take(MAX_PUPILS)
                .filter(|own| *own == name)
                .count()
                == 1
            {
                notes.push(format!(
                    "line {line} of the roster repeats `{name}`, who gets a copy marked (2); \
                     if first names are missing, head their column `Prénom`"
                ));
            }
            kept.push(name.clone());
        }
    }
    Class::named(kept, source, notes)
}

/// The rows that hold something.
fn rows(text: &str, delimiter: u8) -> Vec<Row> {
    let mut reader = ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let cell = |cell: &str| {
        // A quotation mark after a space is not the reader's to remove.
        let unquoted = cell
            .trim()
            .strip_prefix('"')
            .and_then(|rest| rest.strip_suffix('"'));
        let cell = unquoted
            .filter(|inner| !inner.contains('"'))
            .unwrap_or(cell)
            .trim();
        let lines = cell
            .lines()
            .map(|line| one_line(&line.replace(char::is_whitespace, " ")));
        lines.collect::<Vec<_>>().join("\n")
    };
    let mut rows = Vec::new();
    for record in reader.records().flatten() {
        let (start, line) = record
            .position()
            .map_or((0, 1), |at| (at.byte() as usize, at.line()));
        let skipped = text
            .bytes()
            .skip(start)
            .take_while(|&byte| byte == b'\n')
            .count();
        let cells: Vec<String> = record.iter().map(cell).collect();
        if cells.iter().any(|cell| !is_blank(cell)) {
            rows.push(Row {
                line: line + skipped as u64,
                cells,
            });
        }
    }
    rows
}

/// Whether a cell is empty, or is an empty row that was written with another delimiter.
fn is_blank(cell: &str) -> bool {
    cell.bytes()
        .all(|byte| DELIMITERS.contains(&byte) || b" \"".contains(&byte))
}

/// `Prénom(s) de l'élève` gives `prenom`.
fn heading(cell: &str) -> String {
    let slug = slug(cell);
    let words = slug
        .split('-')
        .map(|word| word.strip_suffix('s').unwrap_or(word));
    let mut words: Vec<&str> = words
        .filter(|word| !["", "de", "d", "l", "et"].contains(word))
        .collect();
    if words.len() > 1 {
        words.pop_if(|word| ["eleve", "etudiant"].contains(word));
    }
    words.join(" ")
}

/// A title, a total, a rule or a comment, which files put among the names.
fn is_caption(name: &str) -> bool {
    const OPENINGS: [&str; 6] = ["classe", "liste", "groupe", "total", "effectif", "moyenne"];
    let heading = heading(name);
    let mut words = heading.split(' ');
    let first = words.next().unwrap_or("");
    // In `Classe Marie`, it is a surname.
    let is_title = OPENINGS.contains(&first)
        && (name.contains(|c: char| c.is_ascii_digit())
            || words.all(|word| ["eleve", "classe", "la", "generale"].contains(&word)));
    let is_form = name.starts_with(|c| matches!(c, '1'..='6'))
        && ["e", "eme", "re", "ere", "nde"].contains(&first.get(1..).unwrap_or(""));
    // `Édité le 02/09/2026`, `2 Effectif`, and what a spreadsheet leaves in a row with no pupil.
    let has_digit = name.contains(|c: char| c.is_ascii_digit());
    let is_footer = has_digit
        && (heading.split(' ').any(|word| OPENINGS.contains(&word))
            && name.starts_with(|c: char| c.is_ascii_digit())
            || ["edite", "imprime", "genere", "exporte"].contains(&first));
    let is_residue = name
        .split(' ')
        .all(|word| ["#N/A", "#REF!", "#VALEUR!", "#VALUE!"].contains(&word))
        || name == "0 0";
    let is_rule = name.starts_with("```") || name.chars().all(|c| "-_=* ".contains(c));
    is_title
        || is_form
        || is_footer
        || is_residue
        || is_rule
        || (name.starts_with("# ") && name.contains(": "))
}

fn header(rows: &[Row]) -> Option<Header> {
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
        let mut found = (find(&FIRST_NAME), find(&SURNAME), find(&FULL_NAME));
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
        Some(Header {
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
    fn strength(&self, rows: &[Row]) -> (usize, usize, usize) {
        let cells = &rows[self.row].cells;
        let filled = cells.iter().filter(|cell| !cell.is_empty()).count();
        (self.columns.len(), filled, cells.len())
    }

    /// In a list of parents, `Nom` and `Prénom` are not the pupil's.
    fn doubt(&self, rows: &[Row]) -> Option<String> {
        let (full, first) = (self.full_name?, self.columns[0]);
        let differs = |row: &&Row| {
            let cells = row.cells.get(full).zip(row.cells.get(first));
            cells.is_some_and(|(full, first)| {
                full.contains(' ') && !slug(full).contains(&slug(first))
            })
        };
        let row = rows[self.row + 1..]
            .iter()
            .find(differs)
            .filter(|_| !self.columns.contains(&full))?;
        Some(format!(
            "line {} of the roster has `{}` {}, but `{}` under `{}`; if that is the pupil, delete the other columns",
            row.line,
            row.cells[first],
            self.describe(rows),
            row.cells[full],
            rows[self.row].cells[full]
        ))
    }

    fn describe(&self, rows: &[Row]) -> String {
        let quoted = |&column: &usize| format!("`{}`", rows[self.row].cells[column]);
        let headings: Vec<String> = self.columns.iter().map(quoted).collect();
        format!("under {}", headings.join(" and "))
    }
}

/// The name on each line below the header.
fn table(rows: &[Row], header: &Header) -> Result<Vec<(u64, String)>, Error> {
    let Row {
        line,
        cells: headings,
    } = &rows[header.row];
    if header.is_ambiguous {
        let message =
            format!("cannot tell which columns hold the names: line {line} has one heading twice");
        return Err(Error::new(message).help("keep `Nom` and `Prénom` for the pupils' own columns"));
    }
    let name = |cells: &[String]| {
        let parts = header
            .columns
            .iter()
            .filter_map(|&column| cells.get(column));
        parts
            .map(String::as_str)
            .collect::<Vec<_>>()
            .join(" ")
            .trim()
            .to_string()
    };
    // A header comes again on each page of a printed list, or under a title that reads as one.
    let is_header = |name: &str| {
        let heading = heading(name);
        [&SURNAME[..], &FIRST_NAME, &FULL_NAME]
            .concat()
            .contains(&heading.as_str())
    };
    let names = rows[header.row + 1..]
        .iter()
        .map(|row| (row.line, name(&row.cells)));
    Ok(names
        .filter(|(_, own)| *own != name(headings) && !is_header(own))
        .collect())
}

/// With no header, each line must hold one name and nothing else.
fn list(tables: &[Vec<Row>]) -> Result<Vec<(u64, String)>, Error> {
    let filled = |row: &Row| row.cells.iter().filter(|cell| !cell.is_empty()).count();
    let mut best: &[Row] = &tables[0];
    for (rows, delimiter) in tables.iter().zip(DELIMITERS) {
        let split = rows
            .iter()
            .find(|row| filled(row) > 1 && !is_caption(&row.cells.join(" ")));
        match split {
            Some(_) if delimiter == b',' && commas_are_punctuation(&tables[0]) => {}
            Some(row) => {
                let message = format!(
                    "cannot tell which columns hold the names: line {} has {}, and no header names them",
                    row.line,
                    counted(filled(row) as u64, "column")
                );
                return Err(Error::new(message).help(ADVICE));
            }
            // Empty columns beside the names.
            None if rows
                .iter()
                .any(|row| row.cells.len() > 1 && filled(row) == 1) =>
            {
                best = rows
            }
            None => {}
        }
    }
    Ok(best
        .iter()
        .map(|row| (row.line, row.cells.join(" ").trim().into()))
        .collect())
}

/// Rows such as `VALMONT;Zélie;4B`, where letter case tells the surname from the first name.
fn surnames_in_capitals(rows: &[Row]) -> Option<Vec<(u64, String)>> {
    let is_pupil = |row: &&Row| !is_caption(row.cells.join(" ").trim());
    let pupils: Vec<&Row> = rows.iter().filter(is_pupil).collect();
    let is_name = |cell: &str| {
        cell.chars().filter(|c| c.is_alphabetic()).count() > 1
            && !cell.contains(|c: char| c.is_ascii_digit() || "@;|\t".contains(c))
    };
    // `de LA TOUR` is in capitals too.
    let is_in_capitals = |cell: &str| {
        2 * cell.chars().filter(|c| c.is_lowercase()).count()
            < cell.chars().filter(|c| c.is_alphabetic()).count()
            && cell.ends_with(char::is_uppercase)
    };
    let all_are = |column: usize, test: &dyn Fn(&str) -> bool| {
        (pupils.iter()).all(|row| row.cells.get(column).is_some_and(|cell| test(cell)))
    };
    let mut named = (0..pupils.first()?.cells.len()).filter(|&column| all_are(column, &is_name));
    let (left, right) = (named.next()?, named.next()?);
    let is_pair = |&(surname, first): &(usize, usize)| {
        // `Externe` comes back on most lines, and a first name does not.
        let different: HashSet<&String> = pupils.iter().map(|row| &row.cells[first]).collect();
        all_are(surname, &is_in_capitals)
            && all_are(first, &|cell| !is_in_capitals(cell))
            && 2 * different.len() > pupils.len()
 // In `Léa Martin;ULIS`, it is the whole name.
 && 2 * different.iter().filter(|cell| cell.contains(' ')).count() <= different.len()
    };
    let (surname, first) = [(left, right), (right, left)].into_iter().find(is_pair)?;
    let name = |row: &Row| match is_pupil(&row) {
        true => format!("{} {}", row.cells[first], row.cells[surname]),
        false => row.cells.join(" ").trim().into(),
    };
    Some(rows.iter().map(|row| (row.line, name(row))).collect())
}

/// As in `Dupont, Marie`: one comma at most, then a space and a letter.
fn commas_are_punctuation(lines: &[Row]) -> bool {
    let is_name = |cell: &String| match cell.split_once(',') {
        Some((_, rest)) => {
            rest.starts_with(' ') && !rest.contains(|c: char| c == ',' || c.is_ascii_digit())
        }
        None => true,
    };
    lines
        .iter()
        .flat_map(|row| &row.cells)
        .all(|cell| is_name(cell) || is_caption(cell))
}
