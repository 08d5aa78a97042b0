//! One puzzle of a book, drawn, checked and worded as a build would.

use super::BuildOptions;
use super::press::Press;
use crate::Error;
use crate::book::{Book, slug};
use crate::class::Pupil;
use crate::progress::Progress;
use crate::render::to_text;
use crate::suggest::nearest;
use crate::text::one_line;
use crate::typography::escape;

pub(crate) struct Shown {
    /// The statement and the corrigé.
    pub text: String,
    pub certificate: String,
}

/// For a copy of a class set, `pupils` runs from the first of the class to its owner.
pub(crate) fn show(
    book: &Book,
    id: &str,
    pupils: &[Pupil],
    progress: &Progress,
) -> Result<Shown, Error> {
    let index = find(book, &one_line(id))?;
    let options = BuildOptions {
        progress: progress.clone(),
        ..BuildOptions::default()
    };
    let press = Press::new(book, &options)?;
    // A puzzle passes over the positions of the others, so all of them are drawn.
    let drawn = match pupils {
        [] => press.draw(&book.seed)?,
        _ => press.deal(pupils)?.copies.pop().unwrap_or_default(),
    };
    progress.stop_counting();
    let (puzzle, drawn) = (&book.puzzles[index], &drawn[index]);
    let sheet = press.word(puzzle, drawn, pupils.last(), &press.prove(puzzle, drawn)?)?;
    let title = format!("{} · {}", puzzle.id, sheet.card.heading.title);
    let title = format!("<h1>{}</h1>", escape(&title));
    // A corrigé opens with a reminder of the question, which here stands just above it.
    let reminded = sheet
        .solution
        .trim_start()
        .strip_prefix("<section class=\"question\">");
    let solution = (reminded.and_then(|rest| rest.split_once("</section>")))
        .map_or(sheet.solution.as_str(), |(_, rest)| rest);
    Ok(Shown {
        text: to_text(&[&title, &sheet.statement, solution].concat())?,
        certificate: sheet.certificate,
    })
}

/// By its id, or by the name of its pages.
fn find(book: &Book, id: &str) -> Result<usize, Error> {
    let (puzzles, name) = (&book.puzzles, slug(id));
    let found = puzzles.iter().position(|puzzle| puzzle.slug == name);
    found.ok_or_else(|| {
        let near = nearest(&name, puzzles.iter().map(|puzzle| puzzle.slug.as_str()));
        let first_of_series = format!("{name}-1");
        let meant = [Some(first_of_series.as_str()), near]
            .into_iter()
            .find_map(|name| puzzles.iter().find(|puzzle| Some(&*puzzle.slug) == name));
        let help = match (meant, &puzzles[..]) {
            (Some(puzzle), _) => format!("did you mean `{}`?", puzzle.id),
            (None, [first, .., last]) => {
                format!("its ids run from `{}` to `{}`", first.id, last.id)
            }
            (None, _) => "an id is the name of a puzzle's file, without `.md`".into(),
        };
        Error::new(format!("« {} » has no puzzle `{id}`", book.title)).help(help)
    })
}
