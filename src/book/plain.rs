//! Texts that are not Markdown, such as titles. They also stand where there is no markup (a tab,
//! a spreadsheet, a name in Moodle), so their formulas are set in Unicode: 2ⁿ − 1.

use std::convert::Infallible;

use super::formula::{self, Quoter};
use super::{Prose, Quote, habits, quotes};
use crate::error::Error;
use crate::text::typography::escape;

/// The characters that Unicode can raise or lower, and what they become.
const RAISED: [&str; 2] = [
    "0123456789+−=()abcdefghijklmnoprstuvwxyz\u{202f}",
    "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ\u{202f}",
];
const LOWERED: [&str; 2] = [
    "0123456789+−=()aehijklmnoprstuvx\u{202f}",
    "₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ\u{202f}",
];
/// What `escape` writes. The ampersand comes last, so that nothing is read twice.
const ENTITIES: [(&str, &str); 5] = [
    ("&lt;", "<"),
    ("&gt;", ">"),
    ("&quot;", "\""),
    ("&#39;", "'"),
    ("&amp;", "&"),
];

/// The title of a puzzle, which may quote its numbers.
#[derive(Debug)]
pub(crate) struct Title(pub(super) Prose);

impl Title {
    pub(crate) fn quotes(&self) -> bool {
        self.0.has_a_quote()
    }

    /// `number` writes the number of each rank.
    pub(crate) fn filled(&self, number: impl Fn(usize) -> String) -> String {
        let Ok(Prose(markup)) = self.0.filled(|quote| match quote {
            Quote::Number(rank) => Ok::<_, Infallible>(number(rank)),
            Quote::Position | Quote::Answer => Ok(String::new()),
        });
        plain(&markup)
    }
}

/// `text` as XHTML, with its formulas set and its quotes marked.
pub(super) fn read(text: &str, quoter: Quoter) -> Result<String, Error> {
    let (mut markup, mut done) = (String::new(), 0);
    for (span, source) in habits::formulas(text) {
        markup += &words(&text[done..span.start], quoter)?;
        markup += &formula::to_html(&source, quoter)?;
        done = span.end;
    }
    Ok(markup + &words(&text[done..], quoter)?)
}

fn words(text: &str, quoter: Quoter) -> Result<String, Error> {
    let (mut markup, mut done) = (String::new(), 0);
    for span in quotes::find(text).filter(|span| !text[..span.start].ends_with('\\')) {
        markup += &escape(&text[done..span.start]);
        markup.extend(quoter(&text[span.start + 1..span.end - 1], false)?);
        done = span.end;
    }
    markup += &escape(&text[done..]);
    Ok(markup
        .replace("\\$", "$")
        .replace("\\{", "{")
        .replace("\\}", "}"))
}

/// The XHTML of a line, as text.
pub(super) fn plain(markup: &str) -> String {
    let mut pieces = markup.split('<');
    let mut text = String::from(pieces.next().unwrap_or(""));
    let mut starts = Vec::new();
    for (tag, rest) in pieces.filter_map(|piece| piece.split_once('>')) {
        match tag {
            "sup" | "sub" => starts.push(text.len()),
            "/sup" | "/sub" => {
                let script = text.split_off(starts.pop().unwrap_or(text.len()));
                text += &if tag == "/sup" {
                    raised(&script)
                } else {
                    lowered(&script)
                };
            }
            _ => {}
        }
        text += rest;
    }
    (ENTITIES.iter()).fold(text, |text, (entity, sign)| text.replace(entity, sign))
}

pub(super) fn raised(script: &str) -> String {
    shifted(script, RAISED).unwrap_or_else(|| format!("^({script})"))
}

pub(super) fn lowered(script: &str) -> String {
    shifted(script, LOWERED).unwrap_or_else(|| format!("_({script})"))
}

fn shifted(script: &str, [usual, small]: [&str; 2]) -> Option<String> {
    let shift = |c| {
        small
            .chars()
            .nth(usual.chars().position(|known| known == c)?)
    };
    script.chars().map(shift).collect()
}
