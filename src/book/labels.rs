//! Lines that announce a solution without being a heading: `**Solution**`, `b) Réponse : 3`.

use pulldown_cmark::{CodeBlockKind, Event, Tag};

use super::habits::{Edit, starts_an_item};
use super::markdown::{Located, elements, opening};
use super::sections::{Section, ends_in_a_solution, names_a_solution, opened_by};

/// What became of a line that may announce a solution.
#[derive(Clone, Copy)]
pub(super) enum Doubt {
    Moved,
    Kept,
}

/// The edits that give such lines a real heading, and where each line starts.
pub(super) fn find(typed: &str, events: &[Located]) -> (Vec<Edit>, Vec<(usize, Doubt)>) {
    let (mut edits, mut doubts, mut section) = (Vec::new(), Vec::new(), Section::Story);
    let last_word = typed.rfind(char::is_alphanumeric).unwrap_or(0);
    for element in elements(events) {
        let (event, span) = &element[0];
        if let Some(opening) = opening(element) {
            section = opening.section;
            continue;
        }
        if matches!(
            event,
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(_)))
        ) {
            continue;
        }
        let mut start = typed[..span.start].rfind('\n').map_or(0, |end| end + 1);
        for line in typed[start..span.end].split_inclusive('\n') {
            let whole = start..start + line.trim_end().len();
            start += line.len();
            let bare = without_markers(line);
            if bare.starts_with('#')
                && let title = bare.trim_start_matches('#').trim()
                && let Some(opening) = opened_by(title)
            {
                section = opening.section;
                let meant = format!("\n## {title}\n");
                edits.push(Edit {
                    typed: whole,
                    meant,
                });
            } else if !section.is_in_statement() {
                break;
            } else if let Some(is_alone) = label(bare, whole.end <= last_word) {
                section = Section::Solution;
                doubts.push((whole.start, Doubt::Moved));
                let indent = line.len() - line.trim_start().len();
                let end = if is_alone {
                    whole.end
                } else {
                    whole.start + indent
                };
                let meant = "\n## Solution\n\n".into();
                edits.push(Edit {
                    typed: whole.start..end,
                    meant,
                });
            } else if gives_an_answer(bare) {
                doubts.push((whole.start, Doubt::Kept));
            }
        }
    }
    (edits, doubts)
}

/// A line without the marks of a quotation or of a list.
fn without_markers(line: &str) -> &str {
    let line = line.trim_start_matches([' ', '\t', '>', '-', '+']);
    match line.split_once(' ') {
        Some((marker, rest)) if marker == "*" || starts_an_item(line) => rest.trim_start(),
        _ => line,
    }
}

/// The words of a line, without HTML tags and the names of LaTeX commands or MkDocs boxes.
fn without_markup(line: &str) -> String {
    let line = line
        .strip_prefix("!!!")
        .map_or(line, |rest| rest.split('"').nth(1).unwrap_or(rest));
    let mut pieces = line.split('<');
    let mut text = pieces.next().unwrap_or("").to_string();
    text.extend(pieces.map(|piece| piece.split_once('>').map_or(piece, |(_, after)| after)));
    match text
        .strip_prefix('\\')
        .and_then(|command| command.split_once('{'))
    {
        Some((name, rest)) if name != "end" => rest.into(),
        _ => text,
    }
}

/// If the line starts with a solution's name, whether that is all of it.
/// `Réponse : ……` leaves room for the pupil's own, and is none.
fn label(line: &str, words_follow: bool) -> Option<bool> {
    let text = without_markup(line);
    let stands_out = line.starts_with(['*', '_', '<', '\\', '!']);
    let (name, rest) = text
        .split_once([':', '.', '–', '—', '→', '='])
        .unwrap_or((&text, ""));
    let first = name.trim_start_matches(|c: char| !c.is_alphabetic());
    let is_alone = !rest.contains(char::is_alphanumeric);
    let is_blank_to_fill = ["..", "…", "___", "\\_"]
        .iter()
        .any(|blank| text.contains(blank));
    (names_a_solution(name, stands_out)
        && (stands_out || (first.starts_with(char::is_uppercase) && !name.contains('?')))
        && (!is_alone || (words_follow && !is_blank_to_fill)))
        .then_some(is_alone)
}

/// `Qui gagne ? (réponse : le premier)`, `La solution est : 3`
fn gives_an_answer(line: &str) -> bool {
    let pieces: Vec<&str> = line.split(':').collect();
    (pieces.windows(2))
        .any(|two| two[1].contains(char::is_alphanumeric) && ends_in_a_solution(two[0]))
}
