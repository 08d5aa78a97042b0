//! The filters that draw an argument. One that has too much to draw gives nothing, so test it first:
//! `{% set svg = … %}{% if svg %}<figure>{{ svg }}</figure>{% endif %}`.

use tera::{Error, Kwargs, TeraResult, Value};

use super::drawing::{Marks, NumberLine, draw, draw_number_line, draw_plan, draw_twins};
use super::html;
use super::tables::items;
use super::words::{Look, Words};
use crate::game::Position;
use crate::game::strategy::{Pairing, Plan};
use crate::message::Language;

fn or_nothing(svg: Option<String>) -> Value {
    svg.map_or(Value::none(), |svg| html(&svg))
}

fn read<T: serde::de::DeserializeOwned>(value: &Value) -> TeraResult<T> {
    (serde_json::to_value(value).and_then(serde_json::from_value)).map_err(Error::message)
}

/// `"chomp 3x4" | draw(label="…")`: a position given in the notation. With `leaving="chomp 4,2,2"`,
/// it marks the move that leaves that; with `pairs`, as a certificate writes them, it joins squares.
pub(super) fn position(notation: &Value, options: &Kwargs, words: &Words) -> TeraResult<Value> {
    let parse = |text| {
        Position::parse(text, &[])
            .map_err(|fault| Error::message(Language::English.word(&fault.message)))
    };
    let position = parse(notation.as_str().unwrap_or(""))?;
    let view = (words.view(&position, Default::default())).map_err(Error::message)?;
    let label = options.must_get("label")?;
    if let Some(pairs) = options.get::<&Value>("pairs")? {
        let (pairs, pivots) = (read(pairs)?, Vec::new());
        let plan = Plan::Pairing(Pairing { pairs, pivots });
        let svg = draw_plan(&view.0[0], words, Vec::new(), &plan, None, label);
        return Ok(or_nothing(svg));
    }
    let mut marks = Marks::default();
    if let Some(left) = options.get("leaving")?.map(parse).transpose()? {
        let mut options = position.options().take(10_000);
        let found = options.find(|(_, option)| option.notation() == left.notation());
        let (played, _) = found.ok_or_else(|| Error::message(format!("no move leaves {left}")))?;
        marks.played = Some(played);
    }
    Ok(html(&draw(&view.0, words, marks, Some(label))))
}

/// `losing | number_line(from=0, to=21, path=[21, 20], label="…")`.
///
/// `losing` lists numbers, or zones as `[first, last]`, or says with `true` or `false` whether each
/// number loses, counting from `from`. They get a disc or a bar, which a caption must explain.
/// `path` is the start, then where each move lands; it is optional, and so is `from`.
/// Up to 60 steps, each number has its tick. A longer line is not to scale, and has only the ends
/// of its zones.
pub(super) fn number_line(losing: &Value, options: &Kwargs, words: &Words) -> TeraResult<Value> {
    let from: u64 = options.get("from")?.unwrap_or(0);
    let mut zones = Vec::new();
    for (rank, item) in (0..).zip(items(losing)?) {
        zones.extend(match (item.as_bool(), item.as_u64()) {
            (Some(loses), _) => loses.then_some([from.saturating_add(rank); 2]),
            (_, Some(number)) => Some([number; 2]),
            _ => Some(read(item)?),
        });
    }
    let line = NumberLine {
        ends: [from, options.must_get("to")?],
        zones,
        path: options.get("path")?.unwrap_or_default(),
        start: &words.signs.start,
    };
    let svg = draw_number_line(&line, options.must_get("label")?);
    Ok(or_nothing(svg))
}

/// `[3, 1] | twins(look=noun.look, rows=true, label="…")`: each heap or row on both sides of an axis.
pub(super) fn twins(sizes: &Value, options: &Kwargs, _: &Words) -> TeraResult<Value> {
    let sizes: Vec<u64> = read(sizes)?;
    let look: Option<Look> = options.get("look")?.map(read).transpose()?;
    let are_rows = options.get("rows")? == Some(true);
    let label = options.must_get("label")?;
    let svg = draw_twins(&sizes, look.unwrap_or_default(), are_rows, label);
    Ok(or_nothing(svg))
}
