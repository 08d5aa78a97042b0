//! XHTML fragments as plain text, for `defis solve --explain`.

use roxmltree::{Document, Node};

use crate::Error;

const WIDTH: usize = 88;

pub(crate) fn to_text(fragment: &str) -> Result<String, Error> {
    let wrapped = format!("<body>{fragment}</body>");
    let document = Document::parse(&wrapped)
        .map_err(|error| Error::new(format!("a template is not well-formed XHTML: {error}")))?;
    let mut blocks = Vec::new();
    collect(document.root_element(), &mut blocks);
    blocks.retain(|block| !block.is_empty());
    Ok(blocks.join("\n\n") + "\n")
}

fn collect(node: Node, blocks: &mut Vec<String>) {
    match node.tag_name().name() {
        "svg" | "figure" => {}
        "h2" => {
            let title = inline(node);
            blocks.push(format!("{title}\n{}", "=".repeat(title.chars().count())));
        }
        "h3" => {
            let step = node.parent().filter(|parent| parent.has_tag_name("li"));
            let rank = step.map(|step| step.prev_siblings().filter(Node::is_element).count());
            blocks.push(rank.map_or(String::new(), |rank| format!("{rank}. ")) + &inline(node));
        }
        "p" => blocks.push(wrap(&inline(node), "", "")),
        "pre" => blocks.push(format!("    {}", inline(node))),
        "li" if !node.children().any(|child| child.has_tag_name("p")) => {
            let item = wrap(&inline(node), "- ", "  ");
            match blocks
                .last_mut()
                .filter(|_| node.prev_sibling_element().is_some())
            {
                Some(list) => *list += &format!("\n{item}"),
                None => blocks.push(item),
            }
        }
        "table" => blocks.push(table(node)),
        _ => node
            .children()
            .filter(Node::is_element)
            .for_each(|child| collect(child, blocks)),
    }
}

fn inline(node: Node) -> String {
    let mut text = String::new();
    let is_drawn = |piece: &Node| piece.ancestors().any(|outer| outer.has_tag_name("figure"));
    for piece in node
        .descendants()
        .filter(|piece| piece.is_text() && !is_drawn(piece))
    {
        let lifted = piece
            .parent()
            .is_some_and(|parent| parent.has_tag_name("sup"));
        let is_power = lifted
            && piece
                .text()
                .is_some_and(|text| text.starts_with(|c: char| c.is_ascii_digit()));
        text.extend([if is_power { "^" } else { "" }, piece.text().unwrap_or("")]);
    }
    let text = text.split_ascii_whitespace().collect::<Vec<_>>().join(" ");
    if node.attribute("class") == Some("mark") {
        format!("[{text}]")
    } else {
        text
    }
}

fn wrap(text: &str, first: &str, indent: &str) -> String {
    let (mut wrapped, mut length) = (first.to_string(), first.chars().count());
    for (index, word) in text.split(' ').enumerate() {
        let size = word.chars().count();
        if index > 0 && length + 1 + size > WIDTH {
            wrapped.extend(["\n", indent]);
            length = indent.len();
        } else if index > 0 {
            wrapped.push(' ');
            length += 1;
        }
        wrapped.push_str(word);
        length += size;
    }
    wrapped
}

/// Columns are aligned; a long last cell wraps under itself.
fn table(node: Node) -> String {
    let rows = node.descendants().filter(|row| row.has_tag_name("tr"));
    let rows: Vec<Vec<String>> = rows
        .map(|row| {
            row.children()
                .filter(Node::is_element)
                .map(inline)
                .collect()
        })
        .collect();
    let width = |column: usize| {
        rows.iter()
            .filter_map(|row| row.get(column))
            .map(|cell| cell.chars().count())
            .max()
    };
    let widths: Vec<usize> = (0..).map_while(width).collect();
    let caption = node.children().find(|child| child.has_tag_name("caption"));
    let mut lines: Vec<String> = caption
        .map(|caption| wrap(&inline(caption), "", ""))
        .into_iter()
        .collect();
    for (last, others) in rows.iter().filter_map(|row| row.split_last()) {
        let padded = others
            .iter()
            .zip(&widths)
            .map(|(cell, &width)| format!("{cell:width$}  "));
        let start = "  ".to_string() + &padded.collect::<String>();
        lines.push(
            match last.chars().count() > WIDTH / 2 && start.len() < WIDTH / 2 {
                true => wrap(last, &start, &" ".repeat(start.chars().count())),
                false => (start + last).trim_end().into(),
            },
        );
    }
    lines.join("\n")
}
