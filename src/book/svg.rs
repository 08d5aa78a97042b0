//! An author's SVG, as a drawing that runs nothing and fetches nothing, even opened alone.

use std::fmt::Write;

use roxmltree::{Attribute, Document, NS_XML_URI, Node, ParsingOptions};

use crate::text::sha256;
use crate::text::typography::escape;

const SVG: &str = "http://www.w3.org/2000/svg";
const XLINK: &str = "http://www.w3.org/1999/xlink";
const XHTML: &str = "http://www.w3.org/1999/xhtml";
/// The most that entities may add to a file, in bytes.
const MAX_EXPANSION: usize = 32 << 20;
const DEEPEST: usize = 200;

pub(super) struct Drawing {
    pub text: String,
    /// It names the published file, so it is that of the author's own text wherever it can be.
    pub hash: String,
    /// How it may look different from the author's file.
    pub change: Option<&'static str>,
}

/// The error is a cause, to follow the picture's name.
pub(super) fn inert(file: &str) -> Result<Drawing, String> {
    let not_a_picture = || "is not a PNG, JPEG, GIF, WebP or SVG file".to_string();
    let (prologue, body) = file.split_at(file.find("<svg").ok_or_else(not_a_picture)?);
    // The prologue goes, and with it any style sheet that it declares.
    let (document, hash) = match Document::parse(body) {
        Ok(document) => (document, sha256(body.as_bytes())),
        Err(_) => (with_entities(prologue, file)?, sha256(file.as_bytes())),
    };
    let root = document.root_element();
    if root.tag_name().name() != "svg" {
        return Err(not_a_picture());
    }
    if (root.descendants()).any(|node| node.ancestors().nth(DEEPEST).is_some()) {
        return Err(format!("passes the limit of {DEEPEST} levels of nesting"));
    }
    if let Some(what) = root.descendants().find_map(activity) {
        let what = &what[..what.floor_char_boundary(80)];
        return Err(format!(
            "holds a script, or refers to another file ({what}): export it as plain SVG or PNG"
        ));
    }
    let is_plain = document.input_text() == body
        && root.tag_name().namespace() == Some(SVG)
        && !document
            .descendants()
            .any(|node| is_left_out(node) || is_web_link(node) || is_named(node, "flowRoot"));
    let mut drawing = Drawing {
        text: String::new(),
        hash,
        change: None,
    };
    match is_plain {
        true => drawing.text = body.into(),
        false => drawing.write(root)?,
    }
    drawing.text = in_light_colours(&drawing.text);
    Ok(drawing)
}

/// draw.io gives each colour as `light-dark(A, B)`, which Typst would print black.
fn in_light_colours(text: &str) -> String {
    let mut pieces = text.split("light-dark(");
    let mut done = pieces.next().unwrap_or("").to_string();
    for piece in pieces {
        let end_of = |wanted: char| {
            let mut depth = 0;
            piece.find(|c| {
                let is_end = depth == 0 && c == wanted;
                depth += i32::from(c == '(') - i32::from(c == ')');
                is_end
            })
        };
        match end_of(',').zip(end_of(')')) {
            Some((comma, close))
                if comma < close && !piece[..close].contains(['"', '\'', '<', '&', ':']) =>
            {
                done.extend([&piece[..comma], &piece[close + 1..]]);
            }
            _ => done.extend(["light-dark(", piece]),
        }
    }
    done
}

/// Illustrator names its namespaces and styles with entities.
fn with_entities<'a>(prologue: &str, file: &'a str) -> Result<Document<'a>, String> {
    let declared = prologue.split_once("<!ENTITY").map_or("", |(_, rest)| rest);
    let uses = file.matches('&').count();
    if declared.contains('&') || declared.len().saturating_mul(uses) > MAX_EXPANSION {
        return Err("has entities that nest, or that pass the limit of 32 MiB".into());
    }
    let options = ParsingOptions {
        allow_dtd: true,
        ..Default::default()
    };
    Document::parse_with_options(file.trim_start(), options)
        .map_err(|error| format!("is not well-formed SVG: {error}"))
}

fn is_named(node: Node, name: &str) -> bool {
    node.tag_name().name() == name
}

/// HTML, which neither Typst nor an e-reader draws, and what no picture needs.
fn is_left_out(node: Node) -> bool {
    node.is_pi() || is_named(node, "foreignObject") || node.tag_name().namespace() == Some(XHTML)
}

/// A link in a picture cannot be clicked, so only what it holds is kept.
fn is_web_link(node: Node) -> bool {
    let leads_out = |own: Attribute| own.name() == "href" && own.value().starts_with("http");
    is_named(node, "a") && node.attributes().any(leads_out)
}

fn is_internal(address: &str) -> bool {
    let kinds = [
        "image/png",
        "image/jp",
        "image/gif",
        "image/webp",
        "font/",
        "application/font",
        "application/x-font",
    ];
    let data = address.strip_prefix("data:");
    address.starts_with('#')
        || data.is_some_and(|data| kinds.iter().any(|kind| data.starts_with(kind)))
}

fn fetches(css: &str) -> bool {
    let css = css.to_lowercase();
    let mut addresses = css.split("url(").skip(1);
    css.contains("@import")
        || css.contains("image-set(")
        || addresses.any(|rest| !is_internal(rest.trim_start_matches([' ', '"', '\''])))
}

fn text_in(node: Node) -> String {
    let pieces = node.descendants().filter(Node::is_text);
    pieces.filter_map(|piece| piece.text()).collect()
}

/// What this element would run or fetch.
fn activity(node: Node) -> Option<String> {
    let name = node.tag_name().name();
    if ["script", "handler", "iframe", "object", "embed"].contains(&name) {
        return Some(format!("`<{name}>`"));
    }
    if node.ancestors().any(is_left_out) {
        let handler = node.attributes().find(|own| own.name().starts_with("on"));
        return handler.map(|own| format!("`{}`", own.name()));
    }
    if name == "style" && (fetches(&text_in(node)) || text_in(node).contains('\\')) {
        return Some("in its `<style>`".into());
    }
    let is_active = |own: &Attribute| match own.name() {
        "href" if is_web_link(node) && own.value().starts_with("http") => false,
        "href" | "src" => !is_internal(own.value()),
        "attributeName" => own.value().ends_with("href") || own.value().starts_with("on"),
        "style" if own.value().contains('\\') => true,
        // draw.io keeps its own file there.
        "content" => false,
        name => name.starts_with("on") || fetches(own.value()),
    };
    let active = node.attributes().find(is_active)?;
    Some(format!("{}=\"{}\"", active.name(), active.value()))
}

impl Drawing {
    /// Writes the SVG elements again, with their namespace and without any other.
    fn write(&mut self, node: Node) -> Result<(), String> {
        if node.is_text() {
            self.text += &escape(node.text().unwrap_or(""));
        }
        if is_named(node, "foreignObject") || is_named(node, "flowRoot") {
            return self.replace_label(node);
        }
        // draw.io ends with a notice for viewers that lack HTML; this empty group hides it from the others.
        let hides_the_rest =
            |first: Node| !first.has_children() && first.has_attribute("requiredFeatures");
        let is_notice = is_named(node, "switch")
            && (node.first_element_child())
                .is_some_and(|first| is_named(first, "g") && hides_the_rest(first));
        let is_svg = matches!(node.tag_name().namespace(), None | Some(SVG | ""));
        if !node.is_element() || !is_svg || is_notice {
            return Ok(());
        }
        let is_link = is_web_link(node);
        let name = match is_link {
            true if node.ancestors().any(|outer| is_named(outer, "text")) => "tspan",
            true => "g",
            false => node.tag_name().name(),
        };
        let _ = write!(self.text, "<{name}");
        if node.parent_element().is_none() {
            let _ = write!(self.text, " xmlns=\"{SVG}\" xmlns:xlink=\"{XLINK}\"");
        }
        for own in node.attributes() {
            let prefix = match (own.namespace(), own.name()) {
                (_, "content") => continue,
                (_, "href" | "target" | "title") if is_link => continue,
                (None, _) => "",
                (Some(XLINK), _) => "xlink:",
                (Some(NS_XML_URI), _) => "xml:",
                _ => continue,
            };
            let _ = write!(
                self.text,
                " {prefix}{}=\"{}\"",
                own.name(),
                escape(own.value())
            );
        }
        self.text.push('>');
        node.children().try_for_each(|child| self.write(child))?;
        let _ = write!(self.text, "</{name}>");
        Ok(())
    }

    /// An HTML label, or Inkscape's flowed text, gives way to its fallback, or else to its
    /// words, centred in its box.
    fn replace_label(&mut self, node: Node) -> Result<(), String> {
        if node.parent().is_some_and(|outer| is_named(outer, "switch"))
            && let Some(fallback) = node.next_sibling_element()
        {
            if text_in(fallback).trim_end().ends_with("...") {
                self.change = Some("a label is cut short in its plain-text form: export it as PNG");
            }
            return Ok(());
        }
        let mut lines = vec![String::new()];
        for piece in node.descendants() {
            match lines.last_mut() {
                Some(line) if piece.is_text() => *line += piece.text().unwrap_or(""),
                Some(line) if is_named(piece, "sup") => line.push('^'),
                _ if ["br", "p", "div", "li", "flowPara"].contains(&piece.tag_name().name()) => {
                    lines.push(String::new())
                }
                _ => {}
            }
        }
        lines.retain(|line| !line.trim().is_empty());
        let region = node
            .descendants()
            .find(|inner| is_named(*inner, "flowRegion"));
        let frame = region
            .and_then(|region| region.first_element_child())
            .unwrap_or(node);
        let length = |name| {
            let value = frame
                .attribute(name)
                .or(["x", "y"].contains(&name).then_some("0"))?;
            value
                .trim_end_matches("px")
                .parse::<f64>()
                .ok()
                .filter(|own| own.is_finite())
        };
        let [Some(x), Some(y), Some(width), Some(height)] =
            ["x", "y", "width", "height"].map(length)
        else {
            if is_named(node, "flowRoot") {
                self.change = Some("flowed text was left out: in Inkscape, convert it to text");
                return Ok(());
            }
            return Err(
                "holds HTML (`foreignObject`) with no plain text to stand in for it, \
                and no box to set its words in: export it as plain SVG or PNG"
                    .into(),
            );
        };
        let transform = node
            .attribute("transform")
            .map(|own| format!(" transform=\"{}\"", escape(own)));
        let first = y + height / 2.0 + 5.0 - 9.0 * (lines.len() as f64 - 1.0);
        for (rank, line) in (0..).zip(&lines) {
            let _ = write!(
                self.text,
                r#"<text x="{}" y="{}"{} font-size="15" text-anchor="middle" stroke="none">{}</text>"#,
                x + width / 2.0,
                first + 18.0 * f64::from(rank),
                transform.as_deref().unwrap_or(""),
                escape(line.trim())
            );
        }
        if node.has_children() {
            self.change = Some("labels were set again as plain text: look at the picture");
        }
        Ok(())
    }
}
