//! The book as EPUB 3. Its pages lie as the site's do, so the links in fragments still lead home.

use std::collections::HashSet;

use rayon::prelude::*;
use serde::Serialize;
use tera::{Context, Value};
use zip::write::PreparedZipFile;

use super::archive::{self, compressed, stored};
use super::contents::Contents;
use crate::book::Prose;
use crate::error::Error;
use crate::paths::Published;
use crate::render::xml::parse;
use crate::render::{Card, PuzzleText, Rating, html};
use crate::render::{chapter_opened, in_reading_order, shelves};
use crate::text::sha256;
use crate::text::typography::french;

/// The most characters on a line of the cover's title, and of its subtitle.
const COVER_LINES: [usize; 2] = [18, 38];

/// A page that is not yet rendered.
struct Page<'a> {
    path: String,
    template: &'static str,
    fill: Box<dyn Fn(&mut Context) + Sync + 'a>,
}

/// A file, as the package document lists it.
#[derive(Serialize)]
struct Item {
    path: String,
    kind: &'static str,
    has_drawing: bool,
    /// It shows a picture that has no alternative text.
    #[serde(skip)]
    lacks_description: bool,
    #[serde(skip)]
    packed: PreparedZipFile,
}

pub(crate) fn bind(contents: &Contents) -> Result<Vec<u8>, Error> {
    let &Contents { renderer, book, .. } = contents;
    let texts = in_reading_order(book, contents.texts, |text| &text.card);
    let cards: Vec<&Card> = texts.iter().map(|text| &text.card).collect();
    let levels: Vec<(Rating, &[&Card])> = cards
        .chunk_by(|a, b| a.level == b.level)
        .map(|cards| (cards[0].level, cards))
        .collect();
    let mut whole = Context::new();
    whole.insert("pupil", &contents.pupil);
    whole.insert("levels", &levels);
    whole.insert(
        "shelves",
        &shelves(book, cards.iter().map(|&card| (card, card)), &|markup| {
            Ok(markup.into())
        })?,
    );
    whole.insert("lessons", &contents.lessons);
    whole.insert("games", &contents.games);
    whole.insert("has_preface", &book.preface.is_some());
    whole.insert("title_lines", &lines(&french(&book.title), COVER_LINES[0]));
    whole.insert(
        "subtitle_lines",
        &lines(
            &french(book.subtitle.as_deref().unwrap_or("")),
            COVER_LINES[1],
        ),
    );

    let pages = pages(contents, &texts, &whole);
    let paths: HashSet<&str> = pages.iter().map(|page| page.path.as_str()).collect();
    let render = |page: &Page| {
        let mut context = Context::new();
        context.insert("pupil", &contents.pupil);
        (page.fill)(&mut context);
        let text = relink(&renderer.render(page.template, &context)?, &paths);
        let document = parse(&text)?;
        let named =
            |name| (document.descendants()).filter(move |node| node.tag_name().name() == name);
        Ok::<_, Error>(Item {
            has_drawing: named("svg").next().is_some(),
            lacks_description: named("img").any(|image| {
                image
                    .attribute("alt")
                    .is_none_or(|alt| alt.trim().is_empty())
            }),
            ..item(&page.path, text.as_bytes())?
        })
    };
    let items = pages
        .par_iter()
        .map(|page| render(page).map_err(|error| error.about(&page.path)));
    let mut items = items
        .collect::<Vec<_>>()
        .into_iter()
        .collect::<Result<Vec<_>, _>>()?;
    let xml = |template: &str, context: &Context| {
        let text = renderer.render(template, context)?;
        parse(&text).map_err(|error| error.about(template))?;
        Ok::<_, Error>(text)
    };
    items.push(item(
        "couverture.svg",
        xml("epub/cover.svg", &whole)?.as_bytes(),
    )?);
    items.push(item(
        "style.css",
        renderer.asset("epub/style.css")?.as_bytes(),
    )?);
    for (path, bytes) in book.shown_pictures(contents.solutions) {
        items.push(item(path, bytes)?);
    }
    if items.iter().any(|item| item.kind == "image/webp") {
        let notice = xml("epub/fallback.svg", &whole)?;
        items.push(item("remplacement.svg", notice.as_bytes())?);
    }
    let mut listing = whole.clone();
    listing.insert("identifier", &identifier(&items));
    listing.insert("items", &items);
    listing.insert(
        "has_pictures",
        &!book.shown_pictures(contents.solutions).is_empty(),
    );
    listing.insert(
        "all_described",
        &!items.iter().any(|item| item.lacks_description),
    );
    let package = item("livre.opf", xml("epub/package.opf", &listing)?.as_bytes())?;

    // Readers know an EPUB by this first file, which must not be compressed.
    let mimetype = stored("mimetype", b"application/epub+zip")?;
    let container = stored(
        "META-INF/container.xml",
        xml("epub/container.xml", &whole)?.as_bytes(),
    )?;
    let files = [package].into_iter().chain(items).map(|item| item.packed);
    archive::pack([mimetype, container].into_iter().chain(files))
}

/// In reading order. `whole` describes the book to the pages that list its parts.
fn pages<'a>(
    contents: &'a Contents,
    texts: &[&'a PuzzleText],
    whole: &'a Context,
) -> Vec<Page<'a>> {
    let mut pages = Vec::new();
    let mut add = |path: String, template, fill| {
        pages.push(Page {
            path: path + ".xhtml",
            template,
            fill,
        })
    };
    let overview = || Box::new(|context: &mut Context| context.extend(whole.clone()));
    add("livre/couverture".into(), "epub/cover.xhtml", overview());
    add("livre/titre".into(), "epub/title.xhtml", overview());
    add("livre/sommaire".into(), "epub/contents.xhtml", overview());
    if let Some(Prose(preface)) = &contents.book.preface {
        let fill = |context: &mut Context| context.insert_value("body", html(preface));
        add("livre/preface".into(), "epub/preface.xhtml", Box::new(fill));
    }
    type Part = fn(&PuzzleText) -> Value;
    let parts: [(&str, &str, Part); 3] = [
        (
            Published::Statement.folder(),
            "epub/statement.xhtml",
            |text| html(&text.statement),
        ),
        ("indices", "epub/hints.xhtml", |text| {
            html(&unfold(&text.hints))
        }),
        (
            Published::Solution.folder(),
            "epub/solution.xhtml",
            |text| html(&class_wide_tables(&text.solution)),
        ),
    ];
    for (folder, template, part) in parts
        .into_iter()
        .take(if contents.solutions { 3 } else { 1 })
    {
        for (rank, &text) in texts.iter().enumerate() {
            let chapter = chapter_opened(contents.book, texts, rank);
            let fill = move |context: &mut Context| {
                context.insert("puzzle", &text.card);
                context.insert("chapter", &chapter);
                context.insert_value("body", part(text));
            };
            add(
                format!("{folder}/{}", text.card.heading.slug),
                template,
                Box::new(fill),
            );
        }
    }
    for lesson in &contents.lessons {
        let fill = move |context: &mut Context| context.insert("lesson", lesson);
        add(
            format!("{}/{}", Published::Lesson.folder(), lesson.name),
            "epub/lesson.xhtml",
            Box::new(fill),
        );
    }
    for page in &contents.games {
        let fill = move |context: &mut Context| context.insert("game", page);
        add(
            format!("{}/{}", Published::Game.folder(), page.game.slug),
            "epub/game.xhtml",
            Box::new(fill),
        );
    }
    add("livre/colophon".into(), "epub/colophon.xhtml", overview());
    pages
}

/// Many e-readers cannot open a `<details>`.
fn unfold(hints: &str) -> String {
    let hints = hints
        .replace("<details", "<div")
        .replace("</details>", "</div>");
    hints
        .replace("<summary", "<h2")
        .replace("</summary>", "</h2>")
}

/// Tells the stylesheet which tables have many columns, which few e-readers can count.
fn class_wide_tables(solution: &str) -> String {
    const START: &str = "<table class=\"values";
    let mut pieces = solution.split(START);
    let mut done = String::with_capacity(solution.len() + 16);
    done.extend(pieces.next());
    for table in pieces {
        let first_row = table.split("</tr>").next().unwrap_or("");
        let class = match first_row.matches("</t").count() {
            ..12 => "",
            12..17 => " wide",
            17.. => " widest",
        };
        done.extend([START, class, table]);
    }
    done
}

/// Turns each link to a page of the site toward the book's own page, or drops its address.
fn relink(page: &str, paths: &HashSet<&str>) -> String {
    const START: &str = " href=\"../";
    let mut pieces = page.split(START);
    let mut done = String::with_capacity(page.len() + 64);
    done.extend(pieces.next());
    for piece in pieces {
        match piece
            .split_once('"')
            .and_then(|(path, rest)| Some((path.strip_suffix(".html")?, rest)))
        {
            Some((stem, rest)) if paths.contains(format!("{stem}.xhtml").as_str()) => {
                done.extend([START, stem, ".xhtml\"", rest]);
            }
            Some((_, rest)) => done.push_str(rest),
            None => done.extend([START, piece]),
        }
    }
    done
}

fn item(path: &str, bytes: &[u8]) -> Result<Item, Error> {
    let kind = match path.rsplit('.').next() {
        Some("xhtml") => "application/xhtml+xml",
        Some("css") => "text/css",
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        Some("jpg") => "image/jpeg",
        Some("gif") => "image/gif",
        Some("webp") => "image/webp",
        _ => "application/oebps-package+xml",
    };
    let packed = compressed(&format!("EPUB/{path}"), bytes)?;
    Ok(Item {
        path: path.into(),
        kind,
        has_drawing: false,
        lacks_description: false,
        packed,
    })
}

/// A UUID of version 8, from the pages alone: it tells a reader nothing that they do not.
fn identifier(items: &[Item]) -> String {
    let sums: Vec<u8> = items
        .iter()
        .flat_map(|item| item.packed.crc32().to_le_bytes())
        .collect();
    let hash = sha256(&sums);
    format!(
        "{}-{}-8{}-8{}-{}",
        &hash[..8],
        &hash[8..12],
        &hash[12..15],
        &hash[15..18],
        &hash[18..30]
    )
}

/// SVG does not wrap its text.
fn lines(text: &str, longest: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_ascii_whitespace() {
        match lines.last_mut() {
            Some(line) if line.chars().count() + 1 + word.chars().count() <= longest => {
                line.extend([" ", word])
            }
            _ => lines.push(word.into()),
        }
    }
    lines
}
