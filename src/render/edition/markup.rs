//! XHTML fragments as Typst markup. The functions that it calls are in `print/style.typ`.

use std::fmt::Write;

use roxmltree::Node;

use super::{read, tables};
use crate::error::Error;
use crate::message::message;
use crate::paths::Published;
use crate::render::typst_string;

/// A longer run of characters with no space in it may break anywhere.
pub(super) const LONGEST_WORD: usize = 36;
const LONGEST_TIED: usize = 22;
/// Far more than Markdown and the templates nest, and far less than the stack allows.
const DEEPEST: usize = 100;

/// Typst gives up on a run of text in which the style's rules match 512 times. This ends a run,
/// and shows nothing.
const END_OF_RUN: &str = "#h(0pt);";
const MATCHES_IN_A_RUN: usize = 100;

/// `text` in pieces that Typst can take as one run each, cut after a space. The rules match
/// single signs, none of them ASCII, and very long words.
fn runs(text: &str) -> impl Iterator<Item = &str> {
    let (mut matches, mut word) = (0, 0);
    text.split_inclusive(move |c: char| {
        word = if c.is_ascii_whitespace() { 0 } else { word + 1 };
        matches += usize::from(word == LONGEST_WORD || !(c.is_ascii() || c.is_alphabetic()));
        let ends = matches >= MATCHES_IN_A_RUN && (word == 0 || matches >= 3 * MATCHES_IN_A_RUN);
        matches *= usize::from(!ends);
        ends
    })
}

/// Code, as `raw` takes it.
fn code(node: Node, options: &str, out: &mut String) {
    for (index, run) in runs(&plain_text(node)).enumerate() {
        let gap = if index > 0 && options.is_empty() {
            END_OF_RUN
        } else {
            ""
        };
        out.extend([gap, "#raw(", options, &typst_string(run), ");"]);
    }
}

pub(super) fn convert(fragment: &str) -> Result<String, Error> {
    read(fragment, |document| {
        if document
            .descendants()
            .any(|node| node.ancestors().nth(DEEPEST).is_some())
        {
            return Err(Error::new(message!(
                "template-nesting-limit",
                limit = DEEPEST
            )));
        }
        let mut out = String::with_capacity(fragment.len());
        children(document.root_element(), &mut out);
        Ok(out.trim().into())
    })
}

/// `text` with no-break spaces inside each short position, such as `(1, 7, 3)`.
pub(super) fn tied(text: &str) -> String {
    let mut done = String::with_capacity(text.len() + 8);
    for (index, piece) in text.split_inclusive('(').enumerate() {
        let is_position = |inside: &str| {
            inside.len() <= LONGEST_TIED
                && inside.bytes().all(|byte| b"0123456789, ".contains(&byte))
        };
        match piece.split_once(')') {
            Some((inside, rest)) if index > 0 && is_position(inside) => {
                done.extend([&inside.replace(' ', "\u{a0}"), ")", rest]);
            }
            _ => done.push_str(piece),
        }
    }
    done
}

/// Whether this is a short entry of a table's cell, which stays on one line.
pub(super) fn is_entry(node: Node) -> bool {
    node.has_tag_name("span")
        && node.parent().is_some_and(|cell| cell.has_tag_name("td"))
        && plain_text(node).chars().count() <= 2 * LONGEST_TIED
}

/// Appends `text`, so that Typst prints it as it is wherever it stands.
pub(super) fn text(text: &str, out: &mut String) {
    for (index, run) in runs(text).enumerate() {
        out.push_str(if index > 0 { END_OF_RUN } else { "" });
        escaped(run, out);
    }
}

fn escaped(text: &str, out: &mut String) {
    let mut run = 0;
    for c in tied(text).chars() {
        if matches!(c, ' ' | '\t'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}') {
            if !out.ends_with([' ', '\n']) {
                out.push(' ');
            }
            run = 0;
            continue;
        }
        run += 1;
        if run > LONGEST_WORD {
            out.push_str("#box();");
        }
        let is_special = match c {
            // It would make a numbered list of `1.`, and an ellipsis of `...`.
            '.' => out.ends_with(|last: char| last.is_ascii_digit() || last == '.'),
            '(' | ')' | ',' | ';' | ':' | '!' | '?' | '%' | '&' | '|' => false,
            _ => c.is_ascii_punctuation(),
        };
        if is_special {
            out.push('\\');
        }
        out.push(c);
    }
}

pub(super) fn children(node: Node, out: &mut String) {
    for child in node.children() {
        if child.is_element() {
            element(child, out);
        } else if child.is_text() {
            text(child.text().unwrap_or(""), out);
        }
    }
}

/// `[the children]`.
pub(super) fn content(node: Node, out: &mut String) {
    out.push('[');
    children(node, out);
    out.truncate(out.trim_end_matches([' ', '\n']).len());
    out.push(']');
}

pub(super) fn has_class(node: Node, class: &str) -> bool {
    (node.attribute("class")).is_some_and(|names| names.split(' ').any(|name| name == class))
}

pub(super) fn plain_text(node: Node) -> String {
    let pieces = node.descendants().filter(Node::is_text);
    pieces.filter_map(|piece| piece.text()).collect()
}

/// The semicolon keeps the text that follows out of the call.
fn call(function: &str, node: Node, out: &mut String) {
    out.extend(["#", function]);
    content(node, out);
    out.push(';');
}

fn block(out: &mut String, write: impl FnOnce(&mut String)) {
    let separate = |out: &mut String| {
        out.truncate(out.trim_end_matches([' ', '\n']).len());
        if !out.ends_with('[') {
            out.push_str("\n\n");
        }
    };
    separate(out);
    write(out);
    separate(out);
}

fn element(node: Node, out: &mut String) {
    let name = node.tag_name().name();
    let inline = match name {
        "em" | "i" | "cite" | "var" => "emph",
        "strong" | "b" => "strong",
        "del" | "s" => "strike",
        "u" => "underline",
        "sup" => "super",
        "sub" => "sub",
        "small" => "aside",
        "span" if has_class(node, "formula") => "formula",
        "span" if is_entry(node) || has_class(node, "tie") => "box",
        "a" => return link(node, out),
        "br" => return out.extend([END_OF_RUN, "#linebreak();"]),
        "code" => return code(node, "", out),
        "svg" => return out.extend(["#", &drawing(node), ";"]),
        "img" => return picture(node, out),
        "script" | "style" | "template" | "button" => return,
        "span" | "abbr" | "mark" | "q" | "kbd" | "time" => return children(node, out),
        _ => return block(out, |out| block_element(name, node, out)),
    };
    call(inline, node, out);
}

fn block_element(name: &str, node: Node, out: &mut String) {
    const STYLED: &[&str] = &[
        "part-title",
        "recap",
        "story",
        "question",
        "answer",
        "warning",
        "notation",
        "further",
        "checks",
    ];
    match name {
        "h1" | "h2" => call("section", node, out),
        "h3" | "h4" | "h5" | "h6" => call("subsection", node, out),
        "blockquote" => call("quotation", node, out),
        "figure" => call("plate", node, out),
        "hr" => out.push_str("#divider-line"),
        "pre" => code(node, "block: true, ", out),
        "table" => tables::table(node, out),
        "ol" if has_class(node, "steps") => {
            for (rank, step) in (1..).zip(node.children().filter(Node::is_element)) {
                block(out, |out| titled(&format!("step({rank})"), "h3", step, out));
            }
        }
        "ul" | "ol" => list(node, out),
        "details" if has_class(node, "recap") => {}
        "details" if has_class(node, "gathered") => titled("gathered", "summary", node, out),
        "details" if has_class(node, "checked") => titled("checked", "summary", node, out),
        "details" if let Some(page) = node.attribute("data-page") => {
            let summary = node.children().find(|child| child.has_tag_name("summary"));
            call(
                &format!("cited({})", typst_string(page)),
                summary.unwrap_or(node),
                out,
            )
        }
        "details" if has_class(node, "fold") => titled("fold", "summary", node, out),
        "details" => titled("hint", "summary", node, out),
        _ if has_class(node, "screen-only") => {}
        _ if has_class(node, "level-note") => call("checks", node, out),
        _ => match STYLED.iter().find(|class| has_class(node, class)) {
            Some(class) => call(class, node, out),
            None => children(node, out),
        },
    }
}

/// `#function[the child that is its title][the rest]`.
fn titled(function: &str, title: &str, node: Node, out: &mut String) {
    let title = node.children().find(|child| child.has_tag_name(title));
    out.extend(["#", function]);
    match title {
        Some(title) => content(title, out),
        None => out.push_str("[]"),
    }
    out.push('[');
    for child in node.children().filter(|child| Some(*child) != title) {
        match child.text().filter(|_| child.is_text()) {
            Some(words) if out.ends_with('[') => text(words.trim_start(), out),
            Some(words) => text(words, out),
            None if child.is_element() => element(child, out),
            None => {}
        }
    }
    out.truncate(out.trim_end_matches([' ', '\n']).len());
    out.push(']');
}

fn list(node: Node, out: &mut String) {
    if node.has_tag_name("ol") {
        let start = node
            .attribute("start")
            .and_then(|start| start.parse::<u32>().ok());
        let _ = write!(out, "#enum(start: {},", start.unwrap_or(1));
    } else {
        out.push_str("#list(");
    }
    for item in node.children().filter(Node::is_element) {
        out.push_str("\n  ");
        if item.children().any(|child| child.has_tag_name("figure")) {
            out.push_str("together");
        }
        content(item, out);
        out.push(',');
    }
    out.push_str("\n)");
}

/// A page of the site becomes a place in the book, which has the page's path for its label.
fn link(node: Node, out: &mut String) {
    let address = node.attribute("href").unwrap_or("");
    match address
        .strip_prefix("../")
        .and_then(|path| path.strip_suffix(".html"))
    {
        Some(page) => call(&format!("see({})", typst_string(page)), node, out),
        None if plain_text(node) == address => {
            call(&format!("link({})", typst_string(address)), node, out)
        }
        None if address.contains(':') => {
            call(&format!("web({})", typst_string(address)), node, out)
        }
        None => children(node, out),
    }
}

/// Typst reads only the book's own pictures; of any other it prints the description.
fn picture(node: Node, out: &mut String) {
    let description = node.attribute("alt").unwrap_or("");
    match node
        .attribute("src")
        .and_then(|address| address.strip_prefix("../"))
        .filter(|path| Published::Picture.matches(path))
    {
        Some(path) => {
            let (path, description) = (typst_string(path), typst_string(description));
            let _ = match node.attribute("style").and_then(picture_size) {
                Some(size) => write!(
                    out,
                    "#box(layout(room => image({path}, {size}, fit: \"contain\", alt: {description})));"
                ),
                None => write!(out, "#picture({path}, {description});"),
            };
        }
        None => text(description, out),
    }
}

/// `width: 30%` or `height: 3cm` as an argument of `image`, in a `room` that it may not exceed.
fn picture_size(style: &str) -> Option<String> {
    let (side, value) = style.split(';').next()?.split_once(':')?;
    let unit = value.trim_start_matches(|c: char| c.is_ascii_digit() || ". ".contains(c));
    let amount: f64 = value.strip_suffix(unit)?.trim().parse().ok()?;
    let length = match unit {
        "%" => format!("room.width * {amount} / 100"),
        "px" => format!("{amount} * 0.75pt"),
        "cm" | "mm" | "in" | "pt" | "em" => format!("{amount}{unit}.to-absolute()"),
        _ => return None,
    };
    (["width", "height"].contains(&side))
        .then(|| format!("{side}: calc.min({length}, room.{side})"))
}

/// A call of `drawing`, for an `<svg>` element.
pub(super) fn drawing(node: Node) -> String {
    let source = &node.document().input_text()[node.range()];
    let size = |side| {
        node.attribute(side)
            .and_then(|size| size.parse::<u32>().ok())
            .unwrap_or(300)
            .max(1)
    };
    let description = typst_string(node.attribute("aria-label").unwrap_or(""));
    format!(
        "drawing({}, {}, {description}, {})",
        size("width"),
        size("height"),
        typst_string(source)
    )
}
