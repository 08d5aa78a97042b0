//! The filters that templates use for numbers, lists and positions. `docs/templates.md` lists them.

use std::sync::Arc;

use tera::{Error, Kwargs, State, Tera, TeraResult, Value};

use super::drawing::draw;
use super::words::Words;
use super::{html, picture, tables};
use crate::game::Position;
use crate::limit::group_digits;

/// `1234` as `1 234`.
pub(super) fn number(value: u64) -> String {
    match value {
        0..1000 => itoa::Buffer::new().format(value).into(),
        _ => group_digits(value, '\u{202f}'),
    }
}

/// A number; none stands for the hidden one, and text stays as it is.
fn figure(value: &Value, words: &Words) -> String {
    match value.as_u64() {
        Some(value) => number(value),
        None if value.is_none() => words.signs.hidden.clone(),
        None => value.to_string(),
    }
}

fn field<'a>(value: &'a Value, key: &'a str) -> TeraResult<&'a str> {
    let text = value.get_from_path(key).and_then(Value::as_str);
    text.ok_or_else(|| Error::message(format!("expected a value with `{key}`")))
}

/// The number and its noun. In French, 0 and 1 take the singular.
fn count(value: &Value, options: &Kwargs, words: &Words) -> TeraResult<String> {
    let form = if value.as_u64().is_some_and(|n| n < 2) {
        "one"
    } else {
        "many"
    };
    let noun = match options.get::<&Value>("of")? {
        Some(noun) => field(noun, form)?,
        None => options.must_get(form)?,
    };
    Ok(format!("{}\u{a0}{noun}", figure(value, words)))
}

/// A position as a proof writes it; an empty one is put into words.
fn position(value: &Value, words: &Words) -> Value {
    match value.as_str() {
        Some("") => words.signs.nothing.as_str().into(),
        _ => value.clone(),
    }
}

/// A small number in letters.
fn spelled(value: &Value, words: &Words) -> String {
    let word = value
        .as_u64()
        .and_then(|number| words.numbers.get(&number.to_string()));
    word.cloned().unwrap_or_else(|| figure(value, words))
}

/// `1, 2 et 3`; with `either=true`, `1, 2 ou 3`; with `sep`, joined by that sign alone.
fn list(items: &[Value], options: &Kwargs, words: &Words) -> TeraResult<String> {
    let item = |item: &Value| figure(&position(item, words), words);
    let mut items: Vec<String> = items.iter().map(item).collect();
    if let Some(separator) = options.get::<&str>("sep")? {
        return Ok(items.join(separator));
    }
    let last = items.pop().unwrap_or_default();
    let word = if options.get("either")? == Some(true) {
        &words.signs.or
    } else {
        &words.signs.and
    };
    Ok(if items.is_empty() {
        last
    } else {
        format!("{} {word} {last}", items.join(", "))
    })
}

/// The drawing of a position given in the notation, described by `label`.
fn drawn(notation: &Value, options: &Kwargs, words: &Words) -> TeraResult<Value> {
    let position = Position::parse(notation.as_str().unwrap_or("")).map_err(Error::message)?;
    let setting = words.setting(&position, None).map_err(Error::message)?;
    Ok(html(&draw(
        &setting.0,
        words,
        None,
        Some(options.must_get("label")?),
    )))
}

pub(super) fn register(tera: &mut Tera, words: &Arc<Words>) {
    type Filter = fn(&Value, &Kwargs, &Words) -> TeraResult<Value>;
    let filters: [(&'static str, Filter); 10] = [
        ("n", |value, _, words| Ok(figure(value, words).into())),
        ("count", |value, options, words| {
            Ok(count(value, options, words)?.into())
        }),
        ("pos", |value, _, words| Ok(position(value, words))),
        (
            "spelled",
            |value, _, words| Ok(spelled(value, words).into()),
        ),
        ("list", |value, options, words| {
            Ok(list(tables::items(value)?, options, words)?.into())
        }),
        ("bits", |value, options, _| tables::bits(value, options)),
        ("draw", drawn),
        ("strip", tables::strip),
        ("grid", tables::grid),
        ("picture", |value, options, _| {
            picture::picture(value, options)
        }),
    ];
    for (name, filter) in filters {
        let words = words.clone();
        tera.register_filter(name, move |value: &Value, options: Kwargs, _: &State| {
            if value.is_undefined() {
                return Err(Error::message("this value is not defined"));
            }
            filter(value, &options, &words)
        });
    }
}
