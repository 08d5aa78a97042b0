//! The pages of the site, and where each goes.

use std::collections::{BTreeMap, BTreeSet};

use rayon::prelude::*;
use serde::Serialize;
use tera::{Context, Value};

use super::play::Player;
use super::press::Press;
use super::volume::{Folder, SheetMaker, Volume, Worded};
use crate::Error;
use crate::book::Prose;
use crate::explain::game_table;
use crate::generate::Drawn;
use crate::manifest::Entry;
use crate::render::{Card, GameCard, Heading, Lesson, Rating, Sheet, html};
use crate::typography::escape;

/// A larger book's index has no drawings, which would make it too heavy to open.
const MAX_THUMBNAILS: usize = 300;

/// Where a corrigé leaves room for its certificate, which only the site shows.
const CERTIFICATE_MARK: &str = "<!--certificate-->";

struct Site<'a> {
    press: &'a Press<'a>,
    output: &'a Folder<'a>,
    player: Option<Player<'a>>,
}

/// A puzzle as the index of a small book sees it.
#[derive(Serialize)]
struct Illustrated<'a> {
    #[serde(flatten)]
    card: &'a Card,
    thumbnail: Value,
}

/// What is kept of a puzzle once its pages are out.
struct Published {
    card: Card,
    listed: Value,
    entry: Entry,
    lessons: Vec<&'static str>,
}

pub(super) fn publish(volume: &Volume, sheets: &SheetMaker) -> Result<Vec<Entry>, Error> {
    let (press, drawn, output) = (volume.press, volume.drawn, &volume.folder);
    let player = Player::new(press, drawn, output);
    let site = Site {
        press,
        output,
        player,
    };
    let published = volume.for_each(sheets, |index, sheet| {
        site.puzzle(index, &drawn[index], sheet)
    })?;
    let (mut lessons, mut games) = (Vec::new(), Vec::new());
    if press.solutions {
        let used: BTreeSet<&str> = published
            .iter()
            .flat_map(|puzzle| puzzle.lessons.iter().copied())
            .collect();
        lessons = press.lessons(&used, &press.examples()?)?;
        let mut seen = BTreeSet::new();
        games = published
            .iter()
            .flat_map(|puzzle| &puzzle.card.games)
            .filter(|game| seen.insert(&game.slug))
            .collect();
    }
    let (index, others) = rayon::join(
        || site.index(&published, &lessons, &games),
        || {
            site.lessons(&lessons)?;
            (games.iter()).try_for_each(|game| site.game(game, &published, &lessons))
        },
    );
    others.and(index)?;
    output.add("style.css", press.renderer.asset("style.css")?.as_bytes())?;
    site.player.iter().try_for_each(Player::add_assets)?;
    for (path, bytes) in press.book.shown_pictures(press.solutions) {
        output.add(path, bytes)?;
    }
    if let Some(url) = &press.book.url {
        site.sitemaps(url)?;
    }
    // In parallel, as freeing the cards of a large book takes a while.
    Ok(published
        .into_par_iter()
        .map(|puzzle| puzzle.entry)
        .collect())
}

/// A sitemap holds at most 50,000 addresses and 50 MB.
fn sitemap_parts<'a>(pages: &'a [String], url: &str) -> std::slice::Chunks<'a, String> {
    let longest_line = escape(url).len() + 200;
    pages.chunks((50_000_000 / longest_line).clamp(1, 50_000))
}

impl Site<'_> {
    fn page(&self, path: &str, template: &str, context: &mut Context) -> Result<(), Error> {
        self.output
            .page(&self.press.renderer, path, template, context)
    }

    fn puzzle(
        &self,
        index: usize,
        drawn: &Drawn,
        (sheet, verified): Worded,
    ) -> Result<Published, Error> {
        let (puzzles, solutions) = (&self.press.book.puzzles, self.press.solutions);
        let Sheet { card, lessons, .. } = sheet;
        let (id, slug) = (&card.heading.id, &card.heading.slug);
        let statement = format!("defis/{slug}.html");
        let solution = solutions.then(|| format!("corriges/{slug}.html"));
        let certificate = solutions.then(|| format!("certificats/{slug}.json"));

        let mut context = Context::new();
        context.insert_value("puzzle", sheet.puzzle.clone());
        context.insert(
            "previous",
            &index
                .checked_sub(1)
                .map(|index| Heading::of(&puzzles[index])),
        );
        context.insert("next", &puzzles.get(index + 1).map(Heading::of));
        if let (Some(player), Some(verified)) = (&self.player, &verified) {
            context.insert_value("play", player.puzzle(index, drawn, verified, &card.games)?);
            context.insert("playable", &player.can_play(index));
        }
        context.insert_value("statement", html(&sheet.statement));
        context.insert_value("hints", html(&sheet.hints));
        self.page(&statement, "statement.html", &mut context)
            .map_err(|error| error.about(id))?;
        if let (Some(solution), Some(certificate)) = (&solution, &certificate) {
            let (start, end) = sheet
                .solution
                .rsplit_once(CERTIFICATE_MARK)
                .unwrap_or((&sheet.solution, ""));
            context.insert_value("solution_start", html(start));
            context.insert_value("solution_end", html(end));
            context.insert_value(
                "certificate",
                html(&sheet.certificate.replace('<', "\\u003c")),
            );
            self.page(solution, "solution.html", &mut context)
                .map_err(|error| error.about(id))?;
            self.output.add(certificate, sheet.certificate.as_bytes())?;
        }
        let entry = Entry {
            statement: Some(statement),
            solution,
            certificate,
            ..self.press.entry(index, drawn, &card)
        };
        let listed = match puzzles.len() <= MAX_THUMBNAILS {
            true => Value::from_serializable(&Illustrated {
                card: &card,
                thumbnail: html(&self.press.renderer.thumbnail(&card)),
            }),
            false => sheet.puzzle,
        };
        Ok(Published {
            card,
            listed,
            entry,
            lessons,
        })
    }

    /// One sitemap, or as many as the protocol's limits ask for, under an index.
    fn sitemaps(&self, url: &str) -> Result<(), Error> {
        let pages = self.output.hashes()?.into_keys();
        let pages: Vec<String> = pages.filter(|path| path.ends_with(".html")).collect();
        let parts = sitemap_parts(&pages, url);
        let page = |path: &str, template, pages: &[String]| {
            let mut context = Context::new();
            context.insert("pages", pages);
            self.page(path, template, &mut context)
        };
        if parts.len() == 1 {
            return page("sitemap.xml", "sitemap.xml", &pages);
        }
        let paths: Vec<String> = (1..=parts.len())
            .map(|rank| format!("sitemap-{rank}.xml"))
            .collect();
        (paths.iter().zip(parts)).try_for_each(|(path, part)| page(path, "sitemap.xml", part))?;
        page("sitemap.xml", "sitemap-index.xml", &paths)
    }

    fn lessons(&self, lessons: &[Lesson]) -> Result<(), Error> {
        for (index, lesson) in lessons.iter().enumerate() {
            let mut context = Context::new();
            context.insert("lesson", lesson);
            context.insert(
                "previous",
                &index.checked_sub(1).map(|index| &lessons[index]),
            );
            context.insert("next", &lessons.get(index + 1));
            self.page(
                &format!("lecons/{}.html", lesson.name),
                "lesson.html",
                &mut context,
            )?;
        }
        Ok(())
    }

    fn game(
        &self,
        game: &GameCard,
        published: &[Published],
        lessons: &[Lesson],
    ) -> Result<(), Error> {
        let table = game_table(&self.press.checker, &game.game)?;
        let cards = published.iter().map(|puzzle| &puzzle.card);
        let played = cards.filter(|card| card.games.iter().any(|own| own.slug == game.slug));
        let mut context = Context::new();
        context.insert("game", game);
        context.insert("table", &table);
        if let Some(player) = &self.player {
            player.game(game, &mut context)?;
        }
        context.insert(
            "puzzles",
            &played
                .map(|card| &card.heading)
                .take(MAX_THUMBNAILS)
                .collect::<Vec<_>>(),
        );
        context.insert(
            "lessons",
            &lessons
                .iter()
                .map(|lesson| &lesson.name)
                .collect::<Vec<_>>(),
        );
        context.insert_value(
            "rules_and_table",
            html(&self.press.renderer.game(&game.game, &table, true)?),
        );
        self.page(
            &format!("jeux/{}.html", game.slug),
            "game.html",
            &mut context,
        )
    }

    fn index(
        &self,
        published: &[Published],
        lessons: &[Lesson],
        games: &[&GameCard],
    ) -> Result<(), Error> {
        let mut levels: BTreeMap<Rating, Vec<&Value>> = BTreeMap::new();
        for Published { card, listed, .. } in published {
            levels.entry(card.level).or_default().push(listed);
        }
        // Prose addresses its pictures from one folder down, and the index is at the top.
        let preface = self.press.book.preface.as_ref();
        let preface = preface.map_or(Value::none(), |Prose(markup)| {
            html(&markup.replace("src=\"../", "src=\""))
        });
        let mut context = Context::new();
        context.insert("levels", &levels.into_iter().collect::<Vec<_>>());
        context.insert("lessons", lessons);
        context.insert("games", games);
        context.insert("printable", &super::printable::suits(self.press.book));
        context.insert_value("preface", preface);
        self.page("index.html", "index.html", &mut context)
    }
}
