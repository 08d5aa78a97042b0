//! The rows of tables of values. Templates give the captions and the headings.

use tera::{Error, Kwargs, TeraResult, Value};

use super::html::html;
use super::words::Words;

use crate::text::typography::escape;

/// A longer strip is set as a block, one line for each run of sizes.
const LONGEST_STRIP: usize = 48;

pub(super) fn items(value: &Value) -> TeraResult<&[Value]> {
    value
        .as_array()
        .ok_or_else(|| Error::message("expected a list"))
}

/// The cells to mark, each as one or two indices.
fn marks(options: &Kwargs) -> TeraResult<Vec<Vec<u64>>> {
    Ok(options.get("marks")?.unwrap_or_default())
}

fn push_number(markup: &mut String, before: &str, number: u64, after: &str) {
    markup.extend([before, itoa::Buffer::new().format(number), after]);
}

/// A Grundy value, or a label: true for a position that loses.
fn push_cell(markup: &mut String, cell: &Value, marked: bool, words: &Words) {
    let (before, after) = match (marked, cell.as_bool()) {
        (true, _) => ("<td class=\"mark\"><strong>", "</strong></td>"),
        (false, Some(true)) => ("<td class=\"loses\">", "</td>"),
        (false, _) => ("<td>", "</td>"),
    };
    match cell.as_bool() {
        Some(true) => markup.extend([before, &escape(&words.signs.losing), after]),
        Some(false) => markup.extend([before, &escape(&words.signs.winning), after]),
        None => push_number(markup, before, cell.as_u64().unwrap_or_default(), after),
    }
}

fn push_head(markup: &mut String, corner: &str, sign: &str, columns: std::ops::Range<usize>) {
    markup.extend(["<thead><tr><th scope=\"col\">", &escape(corner), "</th>"]);
    for column in columns {
        markup.push_str("<th scope=\"col\">");
        push_number(markup, sign, column as u64, "</th>");
    }
    markup.push_str("</tr></thead>\n");
}

/// Values by size, `width` to a line, under the headings `top` and `bottom`.
pub(super) fn strip(cells: &Value, options: &Kwargs, words: &Words) -> TeraResult<Value> {
    let (cells, marks) = (items(cells)?, marks(options)?);
    let (top, bottom): (&str, &str) = (options.must_get("top")?, options.must_get("bottom")?);
    let width = options
        .get::<usize>("width")?
        .filter(|width| (6..=14).contains(width));
    let width = width
        .unwrap_or(if cells.len() <= 14 { 14 } else { 10 })
        .min(cells.len().max(1));
    let is_block = cells.len() > LONGEST_STRIP;
    let mut markup = String::new();
    if is_block {
        push_head(&mut markup, top, "+", 0..width);
    }
    markup.push_str("<tbody>");
    for (first, line) in (0u64..).step_by(width).zip(cells.chunks(width)) {
        let padding = "<td></td>".repeat(width - line.len());
        if is_block {
            push_number(&mut markup, "<tr><th scope=\"row\">", first, "</th>");
        } else {
            markup.extend([
                "<tr class=\"sizes\"><th scope=\"row\">",
                &escape(top),
                "</th>",
            ]);
            (first..)
                .take(line.len())
                .for_each(|size| push_number(&mut markup, "<td>", size, "</td>"));
            markup.extend([
                &padding,
                "</tr>\n<tr><th scope=\"row\">",
                &escape(bottom),
                "</th>",
            ]);
        }
        for (size, cell) in (first..).zip(line) {
            push_cell(
                &mut markup,
                cell,
                marks.iter().any(|mark| *mark == [size]),
                words,
            );
        }
        markup.extend([&padding, "</tr>\n"]);
    }
    Ok(html(&(markup + "</tbody>")))
}

/// A two-way table, cut to its first `side` rows and columns, numbered `from` 0.
pub(super) fn grid(rows: &Value, options: &Kwargs, words: &Words) -> TeraResult<Value> {
    let (rows, marks) = (items(rows)?, marks(options)?);
    let side = options.get("side")?.unwrap_or(usize::MAX);
    let from = usize::from(options.get::<u8>("from")?.unwrap_or(0));
    if options.get("upward")? == Some(true) {
        return upward_grid(rows, side, &marks, options, words);
    }
    let columns = rows.first().and_then(Value::len).unwrap_or(0).min(side);
    let mut markup = String::new();
    push_head(
        &mut markup,
        options.must_get("corner")?,
        "",
        from..from + columns,
    );
    markup.push_str("<tbody>");
    for (a, row) in (from as u64..).zip(rows.iter().take(side)) {
        push_number(&mut markup, "<tr><th scope=\"row\">", a, "</th>");
        let is_in_play = marks.iter().any(|mark| mark.first() == Some(&a));
        for (b, cell) in (from as u64..).zip(items(row)?.iter().take(side)) {
            push_cell(
                &mut markup,
                cell,
                is_in_play && marks.iter().any(|mark| *mark == [a, b]),
                words,
            );
        }
        markup.push_str("</tr>\n");
    }
    Ok(html(&(markup + "</tbody>")))
}

/// The same as a chessboard has it: the first number across, and the second from the bottom up.
fn upward_grid(
    columns: &[Value],
    side: usize,
    marks: &[Vec<u64>],
    options: &Kwargs,
    words: &Words,
) -> TeraResult<Value> {
    let (mut markup, columns) = (String::new(), &columns[..side.min(columns.len())]);
    push_head(
        &mut markup,
        options.must_get("corner")?,
        "",
        0..columns.len(),
    );
    markup.push_str("<tbody>");
    for b in (0..columns.first().and_then(Value::len).unwrap_or(0).min(side)).rev() {
        push_number(&mut markup, "<tr><th scope=\"row\">", b as u64, "</th>");
        for (a, column) in (0..).zip(columns) {
            let cell = items(column)?
                .get(b)
                .ok_or_else(|| Error::message("expected lists of one length"))?;
            push_cell(
                &mut markup,
                cell,
                marks.iter().any(|mark| *mark == [a, b as u64]),
                words,
            );
        }
        markup.push_str("</tr>\n");
    }
    Ok(html(&(markup + "</tbody>")))
}

/// The binary digits of a number, as a list of `width` digits.
pub(super) fn bits(number: &Value, options: &Kwargs) -> TeraResult<Value> {
    let number = number
        .as_u64()
        .ok_or_else(|| Error::message("expected a whole number"))?;
    let width = options.must_get::<u32>("width")?.min(u64::BITS);
    Ok((0..width)
        .rev()
        .map(|bit| number >> bit & 1)
        .collect::<Vec<u64>>()
        .into())
}
