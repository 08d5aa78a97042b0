//! An author's SVG, as a drawing that runs nothing and fetches nothing, even opened alone.

use std::fmt::Write;

use roxmltree::{Attribute, Document, NS_XML_URI, Node, ParsingOptions};

use crate::message::{Message, message};
use crate::text::sha256;
use crate::text::typography::escape;

const SVG: &str = "http://www.w3.org/2000/svg";
const XLINK: &str = "http://www.w3.org/1999/xlink";
const XHTML: &str = "http://www.w3.org/1999/xhtml";
/// The most that entities may add to a file, in bytes.
const MAX_EXPANSION: usize = 32 << 20;
const DEEPEST: usize = 200;
/// What takes an address in CSS without `url(`.
const FETCHERS: [&str; 4] = ["@import", "image-set(", "image(", "src("];

pub(super) struct Drawing {
    pub text: String,
    /// It names the published file, so it is that of the author's own text wherever it can be.
    pub hash: String,
    /// How it may look different from the author's file.
    pub change: Option<Message>,
}

/// The error is a cause, to follow the picture's name.
pub(super) fn inert(file: &str) -> Result<Drawing, Message> {
    let not_a_picture = || message!("not-a-picture");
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
    guard(root, activity)?;
    let is_plain = document.input_text() == body
        && root.tag_name().namespace() == Some(SVG)
        && !(document.descendants()).any(|node| is_removed(node) || is_named(node, "flowRoot"));
    let mut drawing = Drawing {
        text: String::new(),
        hash,
        change: None,
    };
    if is_plain {
        drawing.text = body.into();
    } else {
        drawing.write(root)?;
    }
    drawing.text = in_light_colours(&drawing.text);
    // Rewriting joins what stood apart, so the check that counts is this one, of the published text.
    let published = Document::parse(&drawing.text)
        .map_err(|error| message!("svg-malformed", error = Message::library(error)))?;
    guard(published.root(), |node| {
        let kept =
            is_removed(node).then(|| Message::text(format!("`<{}>`", node.tag_name().name())));
        kept.or_else(|| activity(node))
    })?;
    Ok(drawing)
}

/// Refuses a drawing in which `activity` finds something.
fn guard(root: Node, activity: impl Fn(Node) -> Option<Message>) -> Result<(), Message> {
    if (root.descendants()).any(|node| node.ancestors().nth(DEEPEST).is_some()) {
        return Err(message!("svg-nesting-limit", limit = DEEPEST));
    }
    let Some(what) = root.descendants().find_map(activity) else {
        return Ok(());
    };
    Err(message!("svg-is-active", what))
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
fn with_entities<'a>(prologue: &str, file: &'a str) -> Result<Document<'a>, Message> {
    let declared = prologue.split_once("<!ENTITY").map_or("", |(_, rest)| rest);
    let uses = file.matches('&').count();
    if declared.contains('&') || declared.len().saturating_mul(uses) > MAX_EXPANSION {
        return Err(message!("svg-entities"));
    }
    let options = ParsingOptions {
        allow_dtd: true,
        ..Default::default()
    };
    Document::parse_with_options(file.trim_start(), options)
        .map_err(|error| message!("svg-malformed", error = Message::library(error)))
}

fn is_named(node: Node, name: &str) -> bool {
    node.tag_name().name() == name
}

/// HTML, which neither Typst nor an e-reader draws, and what no picture needs.
fn is_left_out(node: Node) -> bool {
    node.is_pi()
        || node.is_comment()
        || is_named(node, "foreignObject")
        || node.tag_name().namespace() == Some(XHTML)
}

/// A link in a picture cannot be clicked, so only what it holds is kept.
fn is_web_link(node: Node) -> bool {
    let leads_out = |own: Attribute| own.name() == "href" && own.value().starts_with("http");
    is_named(node, "a") && node.attributes().any(leads_out)
}

fn is_removed(node: Node) -> bool {
    is_left_out(node) || is_web_link(node)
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

/// With its comments or without: a reader that strips them would join what they part.
fn fetches(css: &str) -> bool {
    let css = css.to_lowercase();
    let mut pieces = css.split("/*");
    let mut bare = pieces.next().unwrap_or("").to_string();
    bare.extend(pieces.filter_map(|piece| Some(piece.split_once("*/")?.1)));
    let leads_out = |rest: &str| {
        let rest = rest.trim_start_matches(' ');
        !is_internal(rest.strip_prefix(['"', '\'']).unwrap_or(rest))
    };
    [css, bare].iter().any(|css| {
        // An escape can spell the name of any function.
        (css.contains('\\') && css.contains('('))
            || FETCHERS.iter().any(|word| css.contains(word))
            || css.split("url(").skip(1).any(leads_out)
    })
}

/// An attribute that no viewer reads as CSS. draw.io keeps its own file in `content`.
fn is_free_text(attribute: &Attribute) -> bool {
    let name = attribute.name();
    attribute.namespace().is_some()
        || ["content", "id", "class"].contains(&name)
        || name.starts_with("aria-")
        || name.starts_with("data-")
}

fn text_in(node: Node) -> String {
    let pieces = node.descendants().filter(Node::is_text);
    pieces.filter_map(|piece| piece.text()).collect()
}

/// What this element would run or fetch.
fn activity(node: Node) -> Option<Message> {
    let name = node.tag_name().name();
    if ["script", "handler", "iframe", "object", "embed"].contains(&name) {
        return Some(Message::text(format!("`<{name}>`")));
    }
    if node.ancestors().any(is_left_out) {
        let handler = node.attributes().find(|own| own.name().starts_with("on"));
        return handler.map(|own| Message::text(format!("`{}`", own.name())));
    }
    if name == "style" {
        // A browser reads the element's own text, without that of any element in it.
        let own_text = node.children().filter(Node::is_text);
        let css: String = own_text.filter_map(|piece| piece.text()).collect();
        if fetches(&css) || fetches(&text_in(node)) || css.contains('\\') {
            return Some(message!("svg-in-style"));
        }
    }
    let is_active = |own: &Attribute| match own.name() {
        "href" if is_web_link(node) && own.value().starts_with("http") => false,
        "href" | "src" => !is_internal(own.value()),
        "ping" => true,
        "attributeName" => own.value().contains("href") || own.value().trim().starts_with("on"),
        "style" if own.value().contains('\\') => true,
        name => name.starts_with("on") || (!is_free_text(own) && fetches(own.value())),
    };
    let active = node.attributes().find(is_active)?;
    let typed = format!("{}=\"{}\"", active.name(), active.value());
    Some(Message::text(&typed[..typed.floor_char_boundary(80)]))
}

impl Drawing {
    /// Writes the SVG elements again, with their namespace and without any other.
    fn write(&mut self, node: Node) -> Result<(), Message> {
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
    fn replace_label(&mut self, node: Node) -> Result<(), Message> {
        if node.parent().is_some_and(|outer| is_named(outer, "switch"))
            && let Some(fallback) = node.next_sibling_element()
        {
            if text_in(fallback).trim_end().ends_with("...") {
                self.change = Some(message!("svg-label-cut"));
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
                self.change = Some(message!("svg-flowed-text"));
                return Ok(());
            }
            return Err(message!("svg-holds-html"));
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
            self.change = Some(message!("svg-labels-reset"));
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn publish(inside: &str) -> Result<String, Message> {
        inert(&format!(
            "<svg xmlns='{SVG}' xmlns:x='urn:x'>{inside}</svg>"
        ))
        .map(|own| own.text)
    }

    #[test]
    fn nothing_that_fetches_is_published_however_it_is_spelled() {
        for inside in [
            "<style>@imlight-dark(port,x) 'a.css';</style>",
            "<g fill='ulight-dark(rl,x)(a.svg#b)'/>",
            "<style>@im<g>x</g>port 'a.css';</style>",
            "<style>@im<x:g>x</x:g>port 'a.css';</style><?pi?>",
            "<style>@im<!-- -->port 'a.css';</style>",
            "<style>@im<![CDATA[port]]> 'a.css';</style>",
            "<style>@im/**/port 'a.css';</style>",
            "<style>g { content: '/*' } @import 'a.css'; /**/</style>",
            r"<style>@\69mport 'a.css';</style>",
            r"<g fill='\75rl(a.svg#b)'/>",
            r"<set attributeName='mask' to='u\rl(a.png)'/>",
            r##"<style>g { mask: url('"#a') }</style>"##,
            "<g style='mask: src(\"a.png\")'/>",
            "<a href='#a' ping='a'/>",
        ] {
            let cause = publish(inside).unwrap_err();
            assert!(
                cause.to_string().contains("refers to another file"),
                "{inside}: {cause}"
            );
        }
    }

    #[test]
    fn a_colour_cannot_end_a_text_and_bring_markup_to_life() {
        for markup in [
            "<script/>",
            "<foreignObject/>",
            "<a href='https://example.org'/>",
        ] {
            let inside = format!("<text><![CDATA[]]light-dark(>,x){markup}<![CDATA[]]></text>");
            assert!(
                publish(&inside)
                    .unwrap_err()
                    .to_string()
                    .contains("holds a script")
            );
        }
    }

    #[test]
    fn a_comment_is_not_published() {
        let published = publish("<!-- il faut retirer 3 --><text>A</text>").unwrap();
        assert!(!published.contains("retirer") && published.contains("<text>A</text>"));
    }

    #[test]
    fn what_only_looks_like_it_is_kept() {
        for inside in [
            r"<g aria-label='f\(x\)' id='image(1)' x:file='C:\plan (1).png'/>",
            "<style>/* fond */ g { fill: url( '#a') }</style>",
        ] {
            assert!(publish(inside).unwrap().contains(inside));
        }
    }
}
