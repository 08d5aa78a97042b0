//! Reads a rendered fragment back, for the editions that convert it.

use roxmltree::{Document, Node};

use crate::error::Error;
use crate::message::{Message, message};

/// Hands a fragment to `reader`, as the children of one element.
pub(super) fn read<T>(
    fragment: &str,
    reader: impl FnOnce(&Document) -> Result<T, Error>,
) -> Result<T, Error> {
    reader(&parse(&format!("<body>{fragment}</body>"))?)
}

/// The error shows the rendered line, since no place in a template is known by then.
pub(super) fn parse(xml: &str) -> Result<Document<'_>, Error> {
    let options = roxmltree::ParsingOptions {
        allow_dtd: true,
        ..Default::default()
    };
    Document::parse_with_options(xml, options).map_err(|error| {
        let line = xml
            .lines()
            .nth((error.pos().row as usize).saturating_sub(1))
            .unwrap_or("");
        let around = line
            .chars()
            .skip((error.pos().col as usize).saturating_sub(80));
        let around: String = around.take(120).collect();
        Error::new(message!(
            "malformed-fragment",
            error = Message::library(error),
            around
        ))
        .help(message!("close-every-tag"))
    })
}

pub(super) fn has_class(node: Node, class: &str) -> bool {
    (node.attribute("class")).is_some_and(|names| names.split(' ').any(|name| name == class))
}

pub(super) fn plain_text(node: Node) -> String {
    let pieces = node.descendants().filter(Node::is_text);
    pieces.filter_map(|piece| piece.text()).collect()
}
