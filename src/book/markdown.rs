//! An author's Markdown as XHTML, in which all that was typed stays text.

use std::ops::Range;

use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};
use pulldown_cmark::{Event, HeadingLevel, LinkType, Options, Parser, Tag, TagEnd};

use super::pictures::Pictures;
use super::{Prose, formula, slug};
use crate::Error;
use crate::text::is_text;
use crate::typography::{TAG, WORD, escape, french};

/// How deep quotes, lists and emphasis may nest.
const DEEPEST: usize = 24;
/// The most faults reported for one text.
const FAULTS_SHOWN: usize = 10;

type Located<'a> = (Event<'a>, Range<usize>);

/// The parts of a puzzle's text.
#[derive(Default)]
pub(super) struct Sections {
    pub story: Option<Prose>,
    pub hints: Vec<Prose>,
    pub false_trails: Vec<Prose>,
    pub remark: Option<Prose>,
}

#[derive(Clone, Copy)]
enum Section {
    Story,
    Hint,
    FalseTrail,
    Remark,
}

/// The Markdown that runs from `start` to the end of a file's text.
pub(super) struct Markdown<'a> {
    file: &'a str,
    text: &'a str,
    start: usize,
    pictures: &'a Pictures<'a>,
    errors: Vec<Error>,
}

impl<'a> Markdown<'a> {
    pub(super) fn new(file: &'a str, text: &'a str, start: usize, pictures: &'a Pictures) -> Self {
        Self {
            file,
            text,
            start,
            pictures,
            errors: Vec::new(),
        }
    }

    /// All of it as one piece; none when it is blank.
    pub(super) fn whole(mut self) -> Result<Option<Prose>, Error> {
        let prose = self.prose(&self.events());
        Error::if_any(self.errors).map(|()| prose)
    }

    /// Split at the headings that start a hint, a false trail or the remark.
    pub(super) fn sections(mut self) -> Result<Sections, Error> {
        let events = self.events();
        let mut sections = Sections::default();
        let (mut section, mut start, mut index) = (Section::Story, 0, 0);
        let mut remark = Vec::new();
        loop {
            let next = index + element_length(&events[index..]);
            let opened = section_opened_by(&events[index..next]);
            if opened.is_some() || index == events.len() {
                let part = &events[start..index];
                match section {
                    Section::Story => sections.story = self.prose(part),
                    Section::Hint => sections.hints.extend(self.prose(part)),
                    Section::FalseTrail => sections.false_trails.extend(self.prose(part)),
                    Section::Remark => remark.extend_from_slice(part),
                }
                let Some(opened) = opened else { break };
                (section, start) = (opened, next);
            }
            index = next;
        }
        sections.remark = self.prose(&remark);
        Error::if_any(self.errors).map(|()| sections)
    }

    fn events(&self) -> Vec<Located<'a>> {
        let options = Options::ENABLE_TABLES | Options::ENABLE_STRIKETHROUGH | Options::ENABLE_MATH;
        // A stray indent on the first line would make a code block of it.
        let markdown = self.text[self.start..].trim_start();
        let offset = self.text.len() - markdown.len();
        (Parser::new_ext(markdown, options).into_offset_iter())
            .map(|(event, span)| (event, offset + span.start..offset + span.end))
            .collect()
    }

    fn fault(&mut self, error: Error, span: &Range<usize>) {
        if self.errors.len() < FAULTS_SHOWN {
            self.errors
                .push(error.at(self.file, self.text, span.clone()));
        }
    }

    fn prose(&mut self, events: &[Located]) -> Option<Prose> {
        let mut writer = Writer::default();
        self.write(events, &mut writer, 0);
        let html = writer.finish();
        (!html.is_empty()).then(|| Prose(html.trim_end().into()))
    }

    fn write(&mut self, mut events: &[Located], out: &mut Writer, depth: usize) {
        while let [(event, span), ..] = events {
            let (element, rest) = events.split_at(element_length(events));
            events = rest;
            match event {
                Event::Start(_) if depth == DEEPEST => {
                    let message = format!("Markdown has a limit of {DEEPEST} levels of nesting");
                    self.fault(Error::new(message), span);
                }
                Event::Start(tag) => {
                    self.element(tag, span, &element[1..element.len() - 1], out, depth + 1);
                }
                Event::Text(text) => out.text(text),
                Event::Html(text) | Event::InlineHtml(text) => {
                    out.word(escape(&readable(text)).into())
                }
                Event::Code(code) => out.word(format!("<code>{}</code>", escape(&readable(code)))),
                Event::InlineMath(source) | Event::DisplayMath(source) => {
                    match formula::to_html(source) {
                        Ok(html) => out.word(format!("<span class=\"formula\">{html}</span>")),
                        Err(error) => self.fault(error, span),
                    }
                }
                Event::SoftBreak => out.text(" "),
                Event::HardBreak => out.block("<br/>"),
                Event::Rule => out.block("<hr/>\n"),
                Event::End(_) | Event::FootnoteReference(_) | Event::TaskListMarker(_) => {}
            }
        }
    }

    fn element(
        &mut self,
        tag: &Tag,
        span: &Range<usize>,
        inner: &[Located],
        out: &mut Writer,
        depth: usize,
    ) {
        let is_blank = || inner.is_empty();
        let (open, close): (String, &str) = match tag {
            Tag::Emphasis | Tag::Strong | Tag::Strikethrough => {
                let name = match tag {
                    Tag::Emphasis => "em",
                    Tag::Strong => "strong",
                    _ => "del",
                };
                out.tag(format!("<{name}>"));
                self.write(inner, out, depth);
                return out.tag(format!("</{name}>"));
            }
            Tag::Link {
                link_type,
                dest_url,
                ..
            } => {
                return match link_address(*link_type, dest_url) {
                    Ok(address) => self.link(&address, inner, out, depth),
                    Err(error) => self.fault(error, span),
                };
            }
            Tag::Image { dest_url, .. } => {
                let description = french(&plain_text(inner));
                return match self.pictures.add(dest_url) {
                    Ok(path) => out.word(format!(
                        "<img src=\"../{path}\" alt=\"{}\"/>",
                        escape(&description)
                    )),
                    Err(error) => self.fault(error, span),
                };
            }
            Tag::CodeBlock(_) => {
                let code = plain_text(inner);
                return out.block(&format!(
                    "<pre><code>{}</code></pre>\n",
                    escape(code.trim_end())
                ));
            }
            Tag::Heading { .. } if is_blank() => return,
            // The page has its own h1 and h2, and no level may be skipped.
            Tag::Heading { level, .. } if *level > *out.top_heading.get_or_insert(*level) => {
                ("<h4>".into(), "</h4>\n")
            }
            Tag::Heading { .. } => ("<h3>".into(), "</h3>\n"),
            Tag::BlockQuote(_) => ("<blockquote>".into(), "</blockquote>\n"),
            Tag::List(None) => ("<ul>".into(), "</ul>\n"),
            Tag::List(Some(1)) => ("<ol>".into(), "</ol>\n"),
            Tag::List(Some(first)) => (format!("<ol start=\"{first}\">"), "</ol>\n"),
            Tag::Item => ("<li>".into(), "</li>\n"),
            Tag::Table(_) => {
                let (head, body) = inner.split_at(element_length(inner));
                out.block("<div class=\"scroll\" tabindex=\"0\"><table><thead>");
                self.write(head, out, depth);
                out.block("</thead><tbody>");
                self.write(body, out, depth);
                return out.block("</tbody></table></div>\n");
            }
            Tag::TableHead | Tag::TableRow => {
                out.in_table_head = *tag == Tag::TableHead;
                ("<tr>".into(), "</tr>\n")
            }
            Tag::TableCell if out.in_table_head && !is_blank() => {
                ("<th scope=\"col\">".into(), "</th>")
            }
            Tag::TableCell => ("<td>".into(), "</td>"),
            _ => ("<p>".into(), "</p>\n"),
        };
        out.block(&open);
        self.write(inner, out, depth);
        out.block(close);
    }

    fn link(&mut self, address: &str, inner: &[Located], out: &mut Writer, depth: usize) {
        // Links cannot nest, though Markdown lets an `<address>` stand in one.
        if out.in_link {
            return self.write(inner, out, depth);
        }
        let mut label = Writer {
            in_link: true,
            ..Writer::default()
        };
        self.write(inner, &mut label, depth);
        if inner.is_empty() {
            label.text(address);
        }
        out.word(format!(
            "<a href=\"{}\">{}</a>",
            escape(address),
            label.finish()
        ));
    }
}

/// Holds back the text of a block, so that typography can see across its inline tags.
#[derive(Default)]
struct Writer {
    html: String,
    /// Text in which `TAG` and `WORD` stand for the items of `markup`.
    pending: String,
    markup: Vec<String>,
    top_heading: Option<HeadingLevel>,
    in_table_head: bool,
    in_link: bool,
}

impl Writer {
    fn text(&mut self, text: &str) {
        for c in text.chars().filter(|&c| is_text(c)) {
            match c {
                ' ' | '\t' | '\n' if self.pending.ends_with(' ') => {}
                '\t' | '\n' => self.pending.push(' '),
                _ => self.pending.push(c),
            }
        }
    }

    fn tag(&mut self, html: String) {
        self.pending.push(TAG);
        self.markup.push(html);
    }

    fn word(&mut self, html: String) {
        self.pending.push(WORD);
        self.markup.push(html);
    }

    fn block(&mut self, html: &str) {
        let pending = std::mem::take(&mut self.pending);
        let text = if self.in_link {
            pending
        } else {
            french(&pending)
        };
        let mut markup = self.markup.drain(..);
        for piece in text.split([TAG, WORD]) {
            self.html += &escape(piece);
            self.html.extend(markup.next());
        }
        self.html += html;
    }

    fn finish(mut self) -> String {
        self.block("");
        self.html
    }
}

/// How many events the first element takes, its end included.
fn element_length(events: &[Located]) -> usize {
    let mut depth = 0_isize;
    let closes = |(event, _): &Located| {
        depth += isize::from(matches!(event, Event::Start(_)))
            - isize::from(matches!(event, Event::End(_)));
        depth <= 0
    };
    events
        .iter()
        .position(closes)
        .map_or(events.len(), |last| last + 1)
}

fn readable(text: &str) -> String {
    text.chars().filter(|&c| is_text(c)).collect()
}

fn plain_text(events: &[Located]) -> String {
    let text = |(event, _): &Located| match event {
        Event::Text(text)
        | Event::Code(text)
        | Event::InlineHtml(text)
        | Event::InlineMath(text) => readable(text),
        Event::SoftBreak | Event::HardBreak => " ".into(),
        _ => String::new(),
    };
    events.iter().map(text).collect()
}

fn section_opened_by(element: &[Located]) -> Option<Section> {
    let Some((Event::End(TagEnd::Heading(_)), _)) = element.last() else {
        return None;
    };
    let heading = slug(&plain_text(element));
    let is_numbering = |word: &&str| {
        word.starts_with(|c: char| c.is_ascii_digit())
            || ["n", "no", "i", "ii", "iii", "iv", "v"].contains(word)
    };
    let words: Vec<&str> = (heading.split('-').filter(|word| !is_numbering(word)))
        .map(|word| word.trim_end_matches(|c: char| c == 's' || c.is_ascii_digit()))
        .collect();
    match words[..] {
        ["indice"] => Some(Section::Hint),
        ["fausse", "piste"] => Some(Section::FalseTrail),
        ["remarque"] => Some(Section::Remark),
        _ => None,
    }
}

fn link_address(kind: LinkType, address: &str) -> Result<String, Error> {
    let lower = address.to_lowercase();
    if kind == LinkType::Email {
        Ok(format!("mailto:{}", encode_address(address)))
    } else if ["https://", "http://", "mailto:"]
        .iter()
        .any(|scheme| lower.starts_with(scheme))
    {
        Ok(encode_address(address))
    } else {
        Err(Error::new(format!("a link cannot lead to `{address}`"))
            .help("give a full address that starts with `https://`, `http://` or `mailto:`"))
    }
}

/// Escapes what an address may not hold, and leaves its own escapes alone.
pub(super) fn encode_address(address: &str) -> String {
    const UNSAFE: &AsciiSet = &CONTROLS
        .add(b' ')
        .add(b'"')
        .add(b'\'')
        .add(b'<')
        .add(b'>')
        .add(b'\\')
        .add(b'^')
        .add(b'`')
        .add(b'{')
        .add(b'|')
        .add(b'}');
    utf8_percent_encode(address, UNSAFE).to_string()
}
