//! Text that is already XHTML, as templates see it.

use tera::Value;

use crate::book::Prose;

pub(crate) fn html(markup: &str) -> Value {
    Value::safe_string(markup)
}

pub(super) fn prose(blocks: &[Prose]) -> Value {
    Vec::from_iter(blocks.iter().map(|Prose(markup)| html(markup))).into()
}
