//! The events of an author's Markdown as XHTML, in which all that was typed stays text.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use pulldown_cmark::{Alignment, Event, LinkType, Tag};

use super::events::{Located, element_length, elements, printable, text_of};
use super::fragment::Prose;
use super::links::link_address;
use super::outline::{holds_an_answer, shown_to_pupils};
use super::quotes::Quotable;
use super::report::Report;
use super::writer::Writer;
use super::{formula, picture_size, quotes};

use crate::error::Error;
use crate::message::{Message, message};
use crate::text::typography::escape;

/// How deep quotes, lists and emphasis may nest.
const DEEPEST: usize = 24;
const NOT_A_PICTURE: Message = message!("not-a-picture-tag");

pub(super) struct Typesetter<'a> {
    /// What the spans of the events refer to.
    text: &'a str,
    report: &'a Report<'a>,
    /// The footnotes that the text cites, by their labels.
    notes: HashMap<String, &'a [Located<'a>]>,
    /// The labels that the present piece has cited, in order.
    cited: Vec<String>,
    quotable: Quotable,
    is_in_statement: bool,
    /// The size of the last picture, which is no text.
    size: Range<usize>,
}

impl<'a> Typesetter<'a> {
    /// `events` are those of the whole text, since a note may stand far from where it is cited.
    pub(super) fn new(events: &'a [Located], report: &'a Report) -> Self {
        let cited: HashSet<String> = (events.iter())
            .filter_map(|(event, _)| match event {
                Event::FootnoteReference(label) => Some(label.to_lowercase()),
                _ => None,
            })
            .collect();
        let mut notes = HashMap::new();
        for (rank, (event, span)) in events.iter().enumerate() {
            if let Event::Start(Tag::FootnoteDefinition(label)) = event
                && cited.contains(&label.to_lowercase())
            {
                let note = &events[rank..rank + element_length(&events[rank..])];
                if notes.insert(label.to_lowercase(), note).is_some() {
                    let error = Error::new(message!("note-label-twice"));
                    report.fault(span, error.help(message!("relabel-notes")));
                }
            }
        }
        Self {
            text: &report.edited.text,
            report,
            notes,
            cited: Vec::new(),
            quotable: Quotable::Nothing,
            is_in_statement: true,
            size: 0..0,
        }
    }

    fn fault(&self, error: Error, span: &Range<usize>) {
        self.report.fault(span, error);
    }

    /// The marks around a span that only looks emphasised: `~un~`, or the `*4*` of `3*4*5`.
    fn literal_marks(&self, tag: &Tag, span: &Range<usize>) -> Option<&'static str> {
        let text = self.text;
        let (before, typed, after) = (&text[..span.start], &text[span.clone()], &text[span.end..]);
        let factor = before
            .rsplit(|c: char| !c.is_alphanumeric())
            .next()
            .unwrap_or("");
        let is_product = typed.starts_with('*')
            && (factor.len() == 1 || before.ends_with(|c: char| c.is_ascii_digit() || c == ')'))
            && after.starts_with(|c: char| c.is_alphanumeric() || c == '(');
        match tag {
            Tag::Strikethrough if !typed.starts_with("~~") => Some("~"),
            Tag::Emphasis if is_product => Some("*"),
            Tag::Strong if is_product => Some("**"),
            _ => None,
        }
    }

    /// One piece of the text, followed by the notes that it cites; none when it is blank.
    pub(super) fn prose(
        &mut self,
        events: &[Located],
        quotable: Quotable,
        is_in_statement: bool,
    ) -> Option<Prose> {
        (self.quotable, self.is_in_statement) = (quotable, is_in_statement);
        let mut writer = Writer::default();
        self.write(events, &mut writer, 0);
        let mut html = writer.finish();
        // A note may cite another.
        let mut rank = 0;
        while let Some(label) = self.cited.get(rank) {
            rank += 1;
            if let Some(&note) = self.notes.get(label) {
                let mut writer = Writer::default();
                self.note(&note[0].1, &note[1..note.len() - 1], &mut writer, 0);
                let text = writer.finish();
                let text = text
                    .strip_prefix("<p>")
                    .map_or_else(|| format!("</p>{text}"), String::from);
                html += &format!("<p class=\"notation\">{}\u{a0}{text}", note_number(rank));
            }
        }
        self.cited.clear();
        (!html.is_empty()).then(|| Prose(html.trim_end().into()))
    }

    fn note(&mut self, span: &Range<usize>, inner: &[Located], out: &mut Writer, depth: usize) {
        let typed = self.text[span.clone()]
            .split_once("]:")
            .unwrap_or_default()
            .1;
        if self.is_in_statement && holds_an_answer(typed) {
            self.fault(shown_to_pupils(), span);
        }
        self.write(inner, out, depth);
    }

    fn cite(&mut self, label: String, out: &mut Writer) {
        let known = self.cited.iter().position(|other| *other == label);
        let rank = known.unwrap_or(self.cited.len());
        self.cited.extend(known.is_none().then_some(label));
        out.word(note_number(rank + 1));
    }

    fn words(&mut self, mut words: &str, span: &Range<usize>, out: &mut Writer) {
        if self.size.contains(&span.start) {
            words = words.get(self.size.end - span.start..).unwrap_or("");
        }
        let (before, typed) = self.text.split_at(span.start);
        let is_escaped = before.ends_with('\\');
        if typed.starts_with("![") && !is_escaped {
            self.report.warn(span, NOT_A_PICTURE);
        }
        if let Some(label) = typed.strip_prefix("[^")
            && label
                .trim_start_matches(char::is_alphanumeric)
                .starts_with(']')
            && !is_escaped
        {
            let error = Error::new(message!("note-has-no-text"));
            self.fault(error.help(message!("give-the-note")), span);
        }
        self.text_with_quotes(words, span, is_escaped, out);
    }

    /// With `is_escaped`, the first character is only itself.
    fn text_with_quotes(
        &self,
        words: &str,
        span: &Range<usize>,
        is_escaped: bool,
        out: &mut Writer,
    ) {
        let mut done = 0;
        for quote in quotes::find(words).filter(|quote| quote.start > 0 || !is_escaped) {
            out.text(&words[done..quote.start]);
            done = quote.end;
            match self.quotable.mark(&words[quote.start + 1..quote.end - 1]) {
                Ok(mark) => out.word(mark.unwrap_or_default()),
                Err(error) if self.text[span.clone()] == *words => {
                    self.fault(error, &(span.start + quote.start..span.start + quote.end));
                }
                Err(error) => self.fault(error, span),
            }
        }
        out.text(&words[done..]);
    }

    fn picture(&mut self, address: &str, span: &Range<usize>, inner: &[Located], out: &mut Writer) {
        let mut description = Writer::default();
        self.text_with_quotes(&text_of(inner), span, false, &mut description);
        let mut style = String::new();
        if let Some((length, size)) = picture_size::read(&self.text[span.end..]) {
            self.size = span.end..span.end + length;
            match size {
                Ok(size) => style = format!(" style=\"{size}\""),
                Err(error) => self.fault(error, &self.size),
            }
        }
        match self.report.file.pictures.add(address) {
            Ok(path) => out.word(format!(
                "<img src=\"../{path}\" alt=\"{}\"{style}/>",
                description.finish()
            )),
            Err(error) => self.fault(error, span),
        }
    }

    fn write(&mut self, events: &[Located], out: &mut Writer, depth: usize) {
        for element in elements(events) {
            let (event, span) = &element[0];
            match event {
                Event::Start(_) if depth == DEEPEST => {
                    let message = message!("markdown-nesting-limit", limit = DEEPEST);
                    self.fault(Error::new(message), span);
                }
                Event::Start(tag) => {
                    self.element(tag, span, &element[1..element.len() - 1], out, depth + 1);
                }
                Event::Text(text) => self.words(text, span, out),
                Event::Html(text) | Event::InlineHtml(text) => {
                    if text.contains("<img ") {
                        self.report.warn(span, NOT_A_PICTURE);
                    }
                    // It is shown as typed, without French spaces.
                    let mut typed = Writer::default();
                    typed.is_verbatim = true;
                    self.text_with_quotes(text, span, false, &mut typed);
                    out.word(typed.finish());
                }
                Event::FootnoteReference(label) => self.cite(label.to_lowercase(), out),
                Event::Code(code) => out.word(format!("<code>{}</code>", escape(&printable(code)))),
                Event::InlineMath(source) | Event::DisplayMath(source) => {
                    let quoter =
                        |name: &str, is_argument| self.quotable.mark_group(name, is_argument);
                    match formula::to_html(source, &quoter) {
                        Ok(html) => out.word(format!("<span class=\"formula\">{html}</span>")),
                        Err(error) => self.fault(error, span),
                    }
                }
                Event::SoftBreak => out.text(" "),
                Event::HardBreak => out.block("<br/>"),
                Event::Rule => out.block("<hr/>\n"),
                Event::End(_) | Event::TaskListMarker(_) => {}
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
        if let Some(marks) = self.literal_marks(tag, span) {
            out.text(marks);
            self.write(inner, out, depth);
            return out.text(marks);
        }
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
                let scheme = if *link_type == LinkType::Email {
                    "mailto:"
                } else {
                    ""
                };
                return match link_address(&[scheme, dest_url].concat()) {
                    Ok(address) => self.link(&address, inner, out, depth),
                    Err(error) => self.fault(error, span),
                };
            }
            Tag::Image { dest_url, .. } => return self.picture(dest_url, span, inner, out),
            Tag::FootnoteDefinition(label) if self.notes.contains_key(&label.to_lowercase()) => {
                return;
            }
            // One that nothing cites stays where it is.
            Tag::FootnoteDefinition(_) => return self.note(span, inner, out, depth),
            Tag::CodeBlock(_) => {
                let code = escape(text_of(inner).trim_end()).to_string();
                return out.block(&format!("<pre><code>{code}</code></pre>\n"));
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
            Tag::Table(alignments) => {
                out.alignments.clone_from(alignments);
                let (head, body) = inner.split_at(element_length(inner));
                out.block("<div class=\"scroll\" tabindex=\"0\"><table><thead>");
                self.write(head, out, depth);
                out.block("</thead><tbody>");
                self.write(body, out, depth);
                return out.block("</tbody></table></div>\n");
            }
            Tag::TableHead | Tag::TableRow => {
                let row = self.text[span.clone()].trim().replace("\\|", "");
                let mut lost = row
                    .strip_prefix('|')
                    .unwrap_or(&row)
                    .split('|')
                    .skip(out.alignments.len());
                if lost.any(|cell| !cell.trim().is_empty()) {
                    let error = Error::new(message!("row-too-long"));
                    self.fault(error.help(message!("add-a-column")), span);
                }
                (out.in_table_head, out.column) = (*tag == Tag::TableHead, 0);
                ("<tr>".into(), "</tr>\n")
            }
            Tag::TableCell => {
                // In an attribute, so that a book's own stylesheet needs no rule for it.
                let style = match out.alignments.get(out.column) {
                    Some(Alignment::Left) => " style=\"text-align: left\"",
                    Some(Alignment::Center) => " style=\"text-align: center\"",
                    Some(Alignment::Right) => " style=\"text-align: right\"",
                    _ => "",
                };
                out.column += 1;
                if out.in_table_head && !is_blank() {
                    (format!("<th scope=\"col\"{style}>"), "</th>")
                } else {
                    (format!("<td{style}>"), "</td>")
                }
            }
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
        let mut label = Writer::default();
        (label.in_link, label.is_verbatim) = (true, true);
        self.write(inner, &mut label, depth);
        if inner.is_empty() {
            label.text(address);
        }
        let (address, label) = (escape(address), label.finish());
        out.word(format!("<a href=\"{address}\">{label}</a>"));
    }
}

/// In brackets, so that after a number it is not read as a power.
fn note_number(rank: usize) -> String {
    format!("<sup>({rank})</sup>")
}
