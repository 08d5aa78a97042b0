//! The rows of tables of values. Templates give the captions and the headings.

use tera::{Error, Kwargs, TeraResult, Value};

use super::html::html;
use super::words::Words;

use crate::text::typography::escape;

/// A longer strip is set as a block, one line for each run of sizes.
const LONGEST_STRIP: usize = 48;
const ROW: &str = "<th scope=\"row\">";

pub(super) fn items(value: &Value) -> TeraResult<&[Value]> {
    (value.as_array()).ok_or_else(|| Error::message("expected a list"))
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
    // A line holds the whole period, or else an exact part of it.
    let period = options.get::<usize>("width")?.unwrap_or(0);
    let asked = (6..=17)
        .rev()
        .find(|width| period > 0 && period % width == 0);
    let usual = if cells.len() <= 14 { 14 } else { 10 };
    let width = asked.unwrap_or(usual).min(cells.len().max(1));
    let (top_heading, bottom_heading) = (escape(top), escape(bottom));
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
            markup.extend(["<tr class=\"sizes\">", ROW, &top_heading, "</th>"]);
            for size in (first..).take(line.len()) {
                push_number(&mut markup, "<td>", size, "</td>");
            }
            markup.extend([&padding, "</tr>\n<tr>", ROW, &bottom_heading, "</th>"]);
        }
        for (size, cell) in (first..).zip(line) {
            let is_marked = marks.iter().any(|mark| *mark == [size]);
            push_cell(&mut markup, cell, is_marked, words);
        }
        markup.extend([&padding, "</tr>\n"]);
    }
    Ok(html(&(markup + "</tbody>")))
}

/// A two-way table, cut to its first `side` rows and columns, numbered `from` 0. If it is `upward`,
/// as a chessboard is, the first number runs across, and the second from the bottom up.
pub(super) fn grid(lists: &Value, options: &Kwargs, words: &Words) -> TeraResult<Value> {
    let (lists, marks) = (items(lists)?, marks(options)?);
    let side = options.get("side")?.unwrap_or(usize::MAX);
    let from = usize::from(options.get::<u8>("from")?.unwrap_or(0));
    let is_upward = options.get("upward")? == Some(true);
    let turned = |[a, b]: [usize; 2]| if is_upward { [b, a] } else { [a, b] };
    let length = lists.first().and_then(Value::len).unwrap_or(0);
    let [rows, columns] = turned([lists.len().min(side), length.min(side)]);
    let (mut markup, corner) = (String::new(), options.must_get("corner")?);
    push_head(&mut markup, corner, "", from..from + columns);
    markup.push_str("<tbody>");
    for row in (0..rows).map(|rank| if is_upward { rows - 1 - rank } else { rank }) {
        let number = (from + row) as u64;
        push_number(&mut markup, "<tr><th scope=\"row\">", number, "</th>");
        for [a, b] in (0..columns).map(|column| turned([row, column])) {
            let cell = items(&lists[a])?.get(b);
            let cell = cell.ok_or_else(|| Error::message("expected lists of one length"))?;
            let numbers = [from + a, from + b].map(|number| number as u64);
            push_cell(
                &mut markup,
                cell,
                marks.iter().any(|m| *m == numbers),
                words,
            );
        }
        markup.push_str("</tr>\n");
    }
    Ok(html(&(markup + "</tbody>")))
}

/// The binary digits of a number, as a list of `width` digits.
pub(super) fn bits(number: &Value, options: &Kwargs) -> TeraResult<Value> {
    let number = (number.as_u64()).ok_or_else(|| Error::message("expected a whole number"))?;
    let width = options.must_get::<u32>("width")?.min(u64::BITS);
    Ok(Vec::from_iter((0..width).rev().map(|bit| number >> bit & 1)).into())
}
