//! A table of values as a picture: the larger the value, the darker its cell; zeros are ringed.

use std::fmt::Write;

use tera::{Kwargs, TeraResult, Value};

use super::drawing::open_svg;
use super::html;
use super::tables::items;

const CELL: usize = 26;
const PER_LINE: usize = 12;

fn cell(markup: &mut String, [x, y]: [usize; 2], value: u64, largest: u64) {
    let (middle, opacity) = (x + CELL / 2, 8 + 52 * value / largest.max(1));
    let _ = match value {
        0 => write!(
            markup,
            r#"<circle cx="{middle}" cy="{}" r="10" fill="none" stroke="currentColor" stroke-width="1.5"/>"#,
            y + CELL / 2
        ),
        _ => write!(
            markup,
            r##"<rect x="{}" y="{}" width="24" height="24" rx="3" fill="#c8862b" fill-opacity=".{opacity:02}"/>"##,
            x + 1,
            y + 1
        ),
    };
    let _ = write!(
        markup,
        r#"<text x="{middle}" y="{}">{value}</text>"#,
        y + 17
    );
}

fn index(markup: &mut String, [x, y]: [usize; 2], number: usize) {
    let _ = write!(
        markup,
        r#"<text x="{}" y="{}" font-size="10" font-style="italic">{number}</text>"#,
        x + CELL / 2,
        y + 17
    );
}

/// `label` describes the picture; a two-way table is numbered `from` 0.
pub(super) fn picture(table: &Value, options: &Kwargs) -> TeraResult<Value> {
    let entries = items(table)?;
    let is_grid = entries.first().is_some_and(Value::is_array);
    let rows: Vec<&[Value]> = if is_grid {
        entries.iter().map(items).collect::<TeraResult<_>>()?
    } else {
        entries.chunks(PER_LINE).collect()
    };
    let from = usize::from(options.get::<u8>("from")?.unwrap_or(0));
    let largest = rows
        .iter()
        .copied()
        .flatten()
        .filter_map(Value::as_u64)
        .max()
        .unwrap_or(0);
    let columns = rows.first().map_or(0, |row| row.len());
    let (margin, line_height) = if is_grid {
        (CELL, CELL)
    } else {
        (0, CELL + 20)
    };
    let mut markup = String::new();
    for (line, row) in rows.iter().enumerate() {
        let y = if is_grid { CELL } else { 20 } + line * line_height;
        if is_grid {
            index(&mut markup, [0, y], from + line);
        }
        for (column, value) in row.iter().enumerate() {
            let x = margin + column * CELL;
            cell(&mut markup, [x, y], value.as_u64().unwrap_or(0), largest);
            if !is_grid {
                index(&mut markup, [x, y - 20], line * PER_LINE + column);
            } else if line == 0 {
                index(&mut markup, [x, 0], from + column);
            }
        }
    }
    let size = [margin + columns * CELL, margin + rows.len() * line_height];
    let svg = open_svg(
        size.map(|side| side as u64),
        Some(options.must_get("label")?),
    );
    Ok(html(&[&svg, &markup, "</svg>"].concat()))
}
