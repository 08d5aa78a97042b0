//! The size that follows a picture, as Pandoc and MkDocs write it: `{width=30%}`.

use crate::error::Error;
use crate::message::message;

/// The longest that the braces and what they hold may be, in bytes.
const LONGEST: usize = 200;
/// CSS's units, with the most of each that could fit a page.
const UNITS: [(&str, f64); 7] = [
    ("%", 100.0),
    ("cm", 100.0),
    ("mm", 1000.0),
    ("in", 40.0),
    ("pt", 3000.0),
    ("px", 4000.0),
    ("em", 200.0),
];

/// If the text `after` a picture starts with its attributes: their length, and the CSS for them.
pub(super) fn read(after: &str) -> Option<(usize, Result<String, Error>)> {
    let near = &after[..after.floor_char_boundary(LONGEST)];
    let (inside, rest) = near
        .trim_start_matches(' ')
        .strip_prefix('{')?
        .split_once('}')?;
    (inside.contains('=') && !inside.contains('\n'))
        .then(|| (near.len() - rest.len(), style(inside)))
}

fn style(attributes: &str) -> Result<String, Error> {
    let compact = attributes.replace([' ', '\u{a0}', '\u{202f}', '"', '\'', ':'], "");
    let compact = compact
        .to_lowercase()
        .replace("largeur", "width")
        .replace("hauteur", "height");
    // With both, the width decides, so that the picture keeps its shape.
    let sized = |side: &str| Some((side.to_string(), compact.split_once(&format!("{side}="))?.1));
    let (side, value) = sized("width")
        .or_else(|| sized("height"))
        .ok_or_else(unreadable)?;
    let value = value
        .split("height=")
        .next()
        .unwrap_or(value)
        .trim_end_matches([',', ';']);
    let unit = value.trim_start_matches(|c: char| c.is_ascii_digit() || ".,".contains(c));
    let amount: f64 =
        (value[..value.len() - unit.len()].replace(',', ".").parse()).map_err(|_| unreadable())?;
    let unit = if unit.is_empty() { "px" } else { unit };
    let fits = UNITS
        .iter()
        .any(|&(known, most)| known == unit && amount > 0.0 && amount <= most);
    match (side.as_str(), unit) {
        _ if !fits => Err(unreadable()),
        ("height", "%") => Err(unreadable()),
        ("height", _) => Ok(format!("height: {amount}{unit}; object-fit: contain")),
        _ => Ok(format!("width: {amount}{unit}")),
    }
}

fn unreadable() -> Error {
    Error::new(message!("not-a-size")).help(message!("size-examples"))
}
