//! French spaces and apostrophes for the text of a template, which is typed with plain ones.

/// What is typed in a template's text, and what French typography wants.
const SPACING: [(&str, &str); 9] = [
    (" ;", "\u{202f};"),
    (" !", "\u{202f}!"),
    (" ?", "\u{202f}?"),
    (" :", "\u{a0}:"),
    (" »", "\u{202f}»"),
    ("« ", "«\u{202f}"),
    ("n° ", "n°\u{a0}"),
    ("N° ", "N°\u{a0}"),
    ("'", "’"),
];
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
    while let Some(c) = rest.chars().next() {
        let taken =
            if let Some((open, close)) = VERBATIM.iter().find(|(open, _)| rest.starts_with(open)) {
                let length = rest.find(close).map_or(rest.len(), |at| at + close.len());
                let alone = *open == "{%"
                    && (done.is_empty() || done.ends_with('\n'))
                    && rest[length..].starts_with('\n');
                match rest[..length].strip_suffix(" %}").filter(|_| alone) {
                    Some(statement) => done.extend([statement, " -%}"]),
                    None => done.push_str(&rest[..length]),
                }
                length
            } else if let Some((typed, set)) = SPACING
                .iter()
                .find(|(typed, _)| !in_tag && rest.starts_with(typed))
            {
                done.push_str(set);
                typed.len()
            } else {
                in_tag = c == '<' || (in_tag && c != '>');
                done.push(c);
                c.len_utf8()
            };
        rest = &rest[taken..];
    }
    done
}
