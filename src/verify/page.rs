//! Takes the certificate out of a corrigé page, even one that a browser saved again.

use memchr::memmem;
use serde_json::Value;

use super::json;
use crate::Error;
use crate::check::first_difference;

/// The embedded certificate, once it is known to be the one that the page shows.
pub(super) fn certificate(html: &str) -> Result<Option<Value>, Error> {
    let Some(embedded) = only_element(html, "script", "certificate")? else {
        return Ok(None);
    };
    let certificate = json::read(embedded)?;
    if let Some(shown) = only_element(html, "pre", "certificate-text")? {
        let shown = text_of(shown);
        let differs = |cause| {
            Error::failed(format!(
                "the certificate shown is not the embedded one: {cause}"
            ))
        };
        if shown.trim() != embedded.trim() {
            let shown = json::read(&shown).map_err(|_| differs("it is not JSON".into()))?;
            if let Some(field) = first_difference(&shown, &certificate) {
                return Err(differs(format!("`{field}` differs")));
            }
        }
    }
    Ok(Some(certificate))
}

/// The contents of the element `name` that has this `id`. With two, a reader could be shown
/// one while the other is checked.
fn only_element<'a>(html: &'a str, name: &str, id: &str) -> Result<Option<&'a str>, Error> {
    let has_id = |attributes: &str| {
        let mut words = attributes.split_ascii_whitespace();
        words.any(|word| {
            word.strip_prefix("id=")
                .is_some_and(|own| own.trim_matches(['"', '\'']) == id)
        })
    };
    let (open, close) = (format!("<{name}"), format!("</{name}"));
    let (mut rest, mut found) = (html, None);
    while let Some(start) = memmem::find(rest.as_bytes(), open.as_bytes()) {
        let Some((attributes, after)) = rest[start..].split_once('>') else {
            break;
        };
        rest = after;
        if has_id(attributes) {
            let end = memmem::find(after.as_bytes(), close.as_bytes()).unwrap_or(after.len());
            if found.replace(&after[..end]).is_some() {
                return Err(Error::failed(format!("two elements have the id `{id}`")));
            }
        }
    }
    Ok(found)
}

/// Without tags, and with the character references that an escaper writes resolved.
fn text_of(html: &str) -> String {
    let mut text = String::with_capacity(html.len());
    let mut rest = html;
    while let Some(at) = memchr::memchr2(b'<', b'&', rest.as_bytes()) {
        text += &rest[..at];
        let is_tag = rest[at..].starts_with('<');
        let end = if is_tag { '>' } else { ';' };
        let (inside, after) = rest[at + 1..].split_once(end).unwrap_or(("", ""));
        if !is_tag {
            text.push(character(inside).unwrap_or(char::REPLACEMENT_CHARACTER));
        }
        rest = after;
    }
    text + rest
}

fn character(reference: &str) -> Option<char> {
    let code = match reference {
        "quot" => return Some('"'),
        "apos" => return Some('\''),
        "amp" => return Some('&'),
        "lt" => return Some('<'),
        "gt" => return Some('>'),
        _ => reference.strip_prefix('#')?,
    };
    let number = match code.strip_prefix(['x', 'X']) {
        Some(hex) => u32::from_str_radix(hex, 16),
        None => code.parse(),
    };
    char::from_u32(number.ok()?)
}
