//! XHTML fragments as Typst markup. The functions that it calls are in `print/style.typ`
//! and `print/prelude.typ`.

use std::fmt::Write;

use roxmltree::Node;

use super::paper::{is_for_the_screen, shown};
use super::tables;
use super::typst_text::{END_OF_RUN, is_entry, runs, text};
use crate::error::Error;
use crate::message::message;
use crate::paths::Published;
use crate::render::typst_string;
use crate::render::xml::{child, has_class, number, plain_text, read};

/// Far more than Markdown and the templates nest, and far less than the stack allows.
const DEEPEST: usize = 100;

/// Code, as `raw` takes it.
fn code(node: Node, options: &str, out: &mut String) {
    for (index, run) in runs(&plain_text(node)).enumerate() {
        if index > 0 && options.is_empty() {
            out.push_str(END_OF_RUN);
        }
        out.extend(["#raw(", options, &typst_string(run), ");"]);
    }
}

pub(super) fn convert(fragment: &str) -> Result<String, Error> {
    read(fragment, |document| {
        let is_too_deep = |node: Node| node.ancestors().nth(DEEPEST).is_some();
        if document.descendants().any(is_too_deep) {
            let limit = DEEPEST;
            return Err(Error::new(message!("template-nesting-limit", limit)));
        }
        let mut out = String::with_capacity(fragment.len());
        children(document.root_element(), &mut out);
        Ok(out.trim().into())
    })
}

fn children(node: Node, out: &mut String) {
    for child in node.children() {
        if child.is_element() {
            element(child, out);
        } else if child.is_text() {
            text(child.text().unwrap_or(""), out);
        }
    }
}

/// `[the children]`.
fn content(node: Node, out: &mut String) {
    out.push('[');
    children(node, out);
    out.truncate(out.trim_end_matches([' ', '\n']).len());
    out.push(']');
}

/// The semicolon keeps the text that follows out of the call.
fn call(function: &str, node: Node, out: &mut String) {
    out.extend(["#", function]);
    content(node, out);
    out.push(';');
}

/// The same for a function that first takes a string.
fn call_with(function: &str, argument: &str, node: Node, out: &mut String) {
    let function = format!("{function}({})", typst_string(argument));
    call(&function, node, out);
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
    if is_for_the_screen(node) {
        return;
    }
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
        "notation",
        "further",
        "turns",
    ];
    match name {
        "h1" | "h2" => call("section", node, out),
        "h3" | "h4" | "h5" | "h6" => call("subsection", node, out),
        "blockquote" => call("quotation", node, out),
        "figure" if let Some(svg) = child(node, "svg") => {
            let [width, height] = size(svg);
            let _ = write!(out, "#metadata(({width}, {height}));");
            call("plate", node, out);
        }
        "figure" if node.descendants().all(is_blank) => {}
        "figure" => call("plate", node, out),
        "hr" => out.push_str("#divider-line"),
        "pre" => code(node, "block: true, ", out),
        "table" => tables::table(node, content, out),
        "ol" if has_class(node, "steps") => {
            for (rank, step) in (1..).zip(shown(node)) {
                block(out, |out| titled(&format!("step({rank})"), "h3", step, out));
            }
        }
        "ul" | "ol" => list(node, out),
        "section" if has_class(node, "remark") => titled("remark", "h2", node, out),
        "details" if has_class(node, "further-answer") => titled("remark", "summary", node, out),
        "details" if let Some(page) = node.attribute("data-page") => {
            call_with("cited", page, child(node, "summary").unwrap_or(node), out)
        }
        "details" if has_class(node, "fold") => titled("fold", "summary", node, out),
        "details" => titled("hint", "summary", node, out),
        _ => match STYLED.iter().find(|class| has_class(node, class)) {
            Some(class) => call(class, node, out),
            None => children(node, out),
        },
    }
}

/// Whether this adds nothing to a figure, as in that of a puzzle with no drawing.
fn is_blank(node: Node) -> bool {
    node.has_tag_name("figure") || node.is_text() && plain_text(node).trim().is_empty()
}

/// `#function[the child that is its title][the rest]`.
fn titled(function: &str, title: &str, node: Node, out: &mut String) {
    let title = child(node, title).filter(|title| !is_for_the_screen(*title));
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
        let _ = write!(out, "#enum(start: {},", number(node, "start").unwrap_or(1));
    } else {
        out.push_str("#list(");
    }
    for item in shown(node) {
        out.push_str("\n  ");
        if child(item, "figure").is_some() {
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
    let path = address.strip_prefix("../");
    match path.and_then(|path| path.strip_suffix(".html")) {
        Some(page) if has_class(node, "onward") => call_with("onward", page, node, out),
        Some(page) => call_with("see", page, node, out),
        None if plain_text(node) == address => call_with("link", address, node, out),
        None if address.contains(':') => call_with("web", address, node, out),
        None => children(node, out),
    }
}

/// Typst reads only the book's own pictures; of any other it prints the description.
fn picture(node: Node, out: &mut String) {
    let description = node.attribute("alt").unwrap_or("");
    let path = node.attribute("src").and_then(|it| it.strip_prefix("../"));
    let Some(path) = path.filter(|path| Published::Picture.matches(path)) else {
        return text(description, out);
    };
    let (path, alt) = (typst_string(path), typst_string(description));
    *out += &match node.attribute("style").and_then(picture_size) {
        Some(size) => {
            format!("#box(layout(room => image({path}, {size}, fit: \"contain\", alt: {alt})));")
        }
        None => format!("#picture({path}, {alt});"),
    };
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

fn size(svg: Node) -> [u32; 2] {
    ["width", "height"].map(|side| number(svg, side).unwrap_or(300).max(1))
}

/// A call of `drawing`, for an `<svg>` element.
pub(super) fn drawing(node: Node) -> String {
    let source = typst_string(&node.document().input_text()[node.range()]);
    let [width, height] = size(node);
    let description = typst_string(node.attribute("aria-label").unwrap_or(""));
    format!("drawing({width}, {height}, {description}, {source})")
}
