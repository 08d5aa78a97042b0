//! `reponses.csv`, in the form that a French spreadsheet opens with a double click.

use csv::{Terminator, WriterBuilder};

use crate::Error;

const BYTE_ORDER_MARK: &str = "\u{feff}";
/// A spreadsheet spills a cell of over 32,767 characters into the next rows.
const LONGEST_CELL: usize = 30_000;

pub(crate) fn answer_table<'a>(
    header: &'a [String; 4],
    rows: impl Iterator<Item = [&'a String; 4]>,
) -> Result<Vec<u8>, Error> {
    let failed = |cause: &dyn std::fmt::Display| Error::new(format!("in `reponses.csv`: {cause}"));
    let mut table = WriterBuilder::new()
        .delimiter(b';')
        .terminator(Terminator::CRLF)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    for row in std::iter::once(header.each_ref()).chain(rows) {
        (table.write_record(row.map(|text| cell(text)))).map_err(|error| failed(&error))?;
    }
    table.into_inner().map_err(|error| failed(&error))
}

/// An apostrophe comes before what a spreadsheet would run as a formula.
fn cell(text: &str) -> String {
    let text = text.trim();
    let guard = match text.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) {
        true => "'",
        false => "",
    };
    let kept = &text[..text.floor_char_boundary(LONGEST_CELL)];
    [guard, kept, if kept.len() < text.len() { "…" } else { "" }].concat()
}
