//! What a book keeps of the site's fragments, and what it sets elsewhere.

use roxmltree::{Document, Node};
use serde::Serialize;

use crate::error::Error;
use crate::render::PuzzleText;
use crate::render::xml::{child, elements, has_class, read};

/// The folder, or the prefix of the labels, of the answers to « Pour aller plus loin ».
pub(super) const FURTHER: &str = "reponses";
/// A puzzle's later hints are all in the last round.
const ROUNDS: usize = 4;
const SCREEN_ONLY: [&str; 3] = ["screen-only", "warning", "checks"];

/// The children that are elements, and are printed.
pub(super) fn shown<'a, 'i>(node: Node<'a, 'i>) -> impl Iterator<Item = Node<'a, 'i>> {
    elements(node).filter(|child| !is_for_the_screen(*child))
}

/// Whether only the site shows this element.
pub(super) fn is_for_the_screen(node: Node) -> bool {
    let is_a_recap = node.has_tag_name("details") && has_class(node, "recap");
    is_a_recap || SCREEN_ONLY.iter().any(|class| has_class(node, class))
}

/// The source of what `node` holds, but for the child `without`.
pub(super) fn inside(node: Node, without: Option<Node>) -> String {
    let source = node.document().input_text();
    let kept = node.children().filter(|child| Some(*child) != without);
    kept.filter_map(|child| source.get(child.range())).collect()
}

/// The source of `document`, with another text for each outermost node that `replace` gives one.
pub(super) fn rewritten(
    document: &Document,
    mut replace: impl FnMut(Node) -> Option<String>,
) -> String {
    let source = document.input_text();
    let (mut done, mut from) = (String::with_capacity(source.len()), 0);
    for node in document.descendants().filter(Node::is_element) {
        if let Some(before) = source.get(from..node.range().start)
            && let Some(text) = replace(node)
        {
            done.extend([before, &text]);
            from = node.range().end;
        }
    }
    done + &source[from..]
}

/// A corrigé, and apart from it the answers to its further questions.
#[derive(Serialize)]
pub(crate) struct Corrige {
    pub solution: String,
    /// Empty if it has none.
    pub further: String,
}

impl Corrige {
    /// Each question ends with a link to `address`, where its answer now is.
    pub(crate) fn of(text: &PuzzleText, address: &str) -> Result<Self, Error> {
        let link = format!("<a class=\"onward\" href=\"{address}\">Réponse</a></p>");
        let alone = format!("<p>{link}");
        let mut further = String::new();
        let whole = read(&text.solution, |document| {
            Ok(rewritten(document, |node| {
                has_class(node, "further-answer").then(|| {
                    further += &format!("<div>{}</div>", inside(node, child(node, "summary")));
                    alone.clone()
                })
            }))
        })?;
        let mut pieces = whole["<body>".len()..whole.len() - "</body>".len()].split(&alone);
        let mut solution = String::from(pieces.next().unwrap_or(""));
        for piece in pieces {
            solution = match solution.trim_end().strip_suffix("</p>") {
                Some(question) => format!("{question} {link}{piece}"),
                None => format!("{solution}{alone}{piece}"),
            };
        }
        Ok(Self { solution, further })
    }
}

/// A puzzle's first hint, its second, and so on, without their titles. In an exercise in parts,
/// each round has one for each part, after the words that name the part.
pub(super) fn rounds(hints: &str) -> Result<Vec<String>, Error> {
    read(hints, |document| {
        let (mut rounds, mut rank, mut part) = (Vec::<String>::new(), 0, String::new());
        for node in shown(document.root_element()) {
            if !node.has_tag_name("details") {
                (rank, part) = (0, document.input_text()[node.range()].into());
                continue;
            }
            rounds.resize(rounds.len().max(rank + 1), String::new());
            rounds[rank] += &format!("{part}<div>{}</div>", inside(node, child(node, "summary")));
            rank = (rank + 1).min(ROUNDS - 1);
        }
        if rounds.is_empty() && !part.is_empty() {
            rounds.push(hints.into());
        }
        Ok(rounds)
    })
}
