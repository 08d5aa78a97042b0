//! XHTML tables as Typst. Each column comes with the room that it needs and the room that it
//! could use, so that the page can fit a table without laying it out twice.

use std::fmt::Write;

use roxmltree::Node;

use super::typst_text::{LONGEST_WORD, is_entry, tied};
use crate::render::xml::{has_class, plain_text};

/// The widths of a column in tenths of an em: of its longest word, and of its longest cell.
#[derive(Clone, Copy, Default)]
struct Width {
    least: usize,
    most: usize,
}

fn cells<'a, 'i>(row: Node<'a, 'i>) -> impl Iterator<Item = Node<'a, 'i>> {
    row.children().filter(Node::is_element)
}

/// An estimate that errs on the wide side.
fn width(text: &str) -> usize {
    let of = |c: char| match c {
        ' ' | '\u{a0}' | '\u{202f}' | ',' | '.' | ':' | ';' | '(' | ')' | '’' => 3,
        'i' | 'l' | 'j' | 'f' | 't' | 'r' => 4,
        'm' | 'w' | 'A'..='Z' | '\u{2190}'.. => 8,
        _ => 5,
    };
    text.chars().map(of).sum()
}

fn measure(cell: Node) -> Width {
    let text = tied(&plain_text(cell));
    let holds = |tag| cell.descendants().any(|node| node.has_tag_name(tag));
    let is_heading = cell.attribute("scope") == Some("col");
    let words = text.split_ascii_whitespace().map(width);
    let entries = cell.children().filter(|child| is_entry(*child));
    let least = words
        .chain(entries.map(|entry| width(&plain_text(entry))))
        .max()
        .unwrap_or(0);
    let (least, most) = if holds("code") {
        // Code is set wider, and in one piece.
        let all = 5 * text.chars().count();
        (all.min(5 * 64), all)
    } else if holds("img") || holds("svg") {
        (least.max(60), 200)
    } else {
        // Headings are bold.
        let tenths = if is_heading { 11 } else { 10 };
        (
            least.min(6 * LONGEST_WORD),
            width(text.trim()) * tenths / 10,
        )
    };
    Width { least, most }
}

/// `content` writes a cell or the caption.
pub(super) fn table(node: Node, content: fn(Node, &mut String), out: &mut String) {
    let is_in = |row: &Node, part| row.parent().is_some_and(|parent| parent.has_tag_name(part));
    let parts = node
        .children()
        .chain(node.children().flat_map(|part| part.children()));
    let rows: Vec<Node> = parts.filter(|row| row.has_tag_name("tr")).collect();
    let mut widths: Vec<Width> = Vec::new();
    for (column, cell) in rows.iter().flat_map(|row| cells(*row).enumerate()) {
        widths.resize(widths.len().max(column + 1), Width::default());
        let (needed, width) = (measure(cell), &mut widths[column]);
        *width = Width {
            least: width.least.max(needed.least),
            most: width.most.max(needed.most),
        };
    }
    if widths.is_empty() {
        return;
    }
    let kind = ["values", "binary", "moves", "strategy"]
        .into_iter()
        .find(|kind| has_class(node, kind));
    let _ = write!(
        out,
        "#sized-table(\"{}\", widths: (",
        kind.unwrap_or("plain")
    );
    for Width { least, most } in &widths {
        let _ = write!(out, "({least}, {most}),");
    }
    let count = |part| rows.iter().filter(|row| is_in(row, part)).count();
    let _ = write!(
        out,
        "), head: {}, foot: {},",
        count("thead"),
        count("tfoot")
    );
    if let Some(caption) = node.children().find(|child| child.has_tag_name("caption")) {
        out.push_str("\n  caption: ");
        content(caption, out);
        out.push(',');
    }
    for row in rows {
        out.push_str("\n  ");
        for cell in cells(row) {
            let is_a_size = cell.has_tag_name("th") || has_class(row, "sizes");
            if has_class(cell, "mark") {
                out.push_str("marked");
            } else if has_class(cell, "loses") {
                out.push_str("strong");
            } else if kind == Some("values") && is_a_size {
                out.push_str("shaded");
            }
            match cell
                .attribute("style")
                .and_then(|style| style.strip_prefix("text-align: "))
            {
                Some(side @ ("left" | "center" | "right")) => {
                    out.extend(["[#align(", side, ")"]);
                    content(cell, out);
                    out.push(']');
                }
                _ => content(cell, out),
            }
            out.push(',');
        }
        out.push_str(&"[],".repeat(widths.len() - cells(row).count()));
    }
    out.push_str("\n)");
}
