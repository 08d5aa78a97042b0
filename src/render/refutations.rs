//! The rows of a corrigé's longest table: each losing move, or wrong hidden number, with its reply.

use tera::Value;

use super::{Renderer, html};
use crate::error::Error;
use crate::explain::{Gesture, Origin, Refuted};
use crate::game::digits::push_french;
use crate::text::typography::escape;

#[derive(Hash, serde::Serialize)]
struct Input {
    m: Gesture,
}

impl Renderer {
    pub(super) fn refutations(&self, lines: &[Refuted]) -> Result<Value, Error> {
        let signs = &self.words.signs;
        let (nothing, over, line_number) = (
            escape(&signs.nothing),
            escape(&signs.over),
            escape(&signs.line),
        );
        let mut markup = String::with_capacity(128 * lines.len());
        for line in lines {
            markup.push_str("<tr><th scope=\"row\">");
            match line.origin {
                Origin::Move(m) => markup.extend(
                    self.passage("passages/short-move.html", &Input { m })?
                        .as_str(),
                ),
                Origin::HiddenValue(value) => push_french(&mut markup, value),
            }
            let position = if line.position.is_empty() {
                &*nothing
            } else {
                &line.position
            };
            markup.extend(["</th><td>", position, "</td><td>"]);
            if let Some(xor) = line.xor {
                push_french(&mut markup, xor);
                markup.push_str("</td><td>");
            }
            markup.push_str(match line.reply.as_deref() {
                None => &over,
                Some("") => &nothing,
                Some(reply) => reply,
            });
            if let Some(entry) = line.entry {
                markup.extend([", ", &line_number, "\u{a0}", &entry.to_string()]);
            }
            markup.push_str("</td></tr>\n");
        }
        Ok(html(&markup))
    }
}
