//! French spacing for the text of a template, which leaves its tags and its code alone.

use crate::spacing::set_spaces;

/// What is copied unchanged, from its opening to its closing.
const VERBATIM: [(&str, &str); 7] = [
    ("{{", "}}"),
    ("{%", "%}"),
    ("{#", "#}"),
    ("<script", "</script>"),
    ("<style", "</style>"),
    ("<code", "</code>"),
    ("<pre", "</pre>"),
];

/// Sets the French spaces in a template's own text, once, so that rendering pays nothing.
/// A line that holds only a statement leaves no empty line behind.
pub(super) fn typeset(template: &str) -> String {
    let mut done = String::with_capacity(template.len());
    let (mut rest, mut in_tag) = (template, false);
    while !rest.is_empty() {
        let verbatim = VERBATIM.iter().find(|(open, _)| rest.starts_with(open));
        let length = match verbatim {
            Some((_, close)) => rest.find(close).map_or(rest.len(), |at| at + close.len()),
            None => rest.find(['{', '<', '>']).unwrap_or(rest.len()).max(1),
        };
        let (piece, after) = rest.split_at(length);
        let fills_its_line = (done.is_empty() || done.ends_with('\n')) && after.starts_with('\n');
        in_tag = piece == "<" || (in_tag && piece != ">");
        match piece.strip_suffix(" %}") {
            Some(statement) if fills_its_line && piece.starts_with("{%") => {
                done.extend([statement, " -%}"]);
            }
            _ if in_tag || verbatim.is_some() => done += piece,
            _ => done += &set_spaces(piece),
        }
        rest = after;
    }
    done
}
