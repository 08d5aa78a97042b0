//! The pages of the site, and where each goes.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;
use tera::{Context, Value, context};

use super::drawn_book::{DrawnBook, RenderPuzzle};
use super::output::OutputFolder;
use super::player::Player;
use super::puzzles::Pipeline;
use crate::book::Prose;
use crate::check::Verified;
use crate::error::Error;
use crate::explain::game_table;
use crate::generate::Drawn;
use crate::pipeline::manifest::Entry;
use crate::render::{
    Card, GameCard, Heading, Lesson, PuzzleText, Rating, RenderedPuzzle, html, in_reading_order,
    shelves,
};
use crate::text::typography::escape;

/// A larger book's index has no drawings, which would make it too heavy to open.
const MAX_THUMBNAILS: usize = 300;

/// Where a corrigé leaves room for its certificate, which only the site shows.
const CERTIFICATE_MARK: &str = "<!--certificate-->";

struct Site<'a> {
    pipeline: &'a Pipeline<'a>,
    output: &'a OutputFolder<'a>,
    player: Option<Player<'a>>,
    /// Every puzzle and unverified problem, in the order of their numbers.
    order: Vec<Heading>,
}

/// A puzzle as the index of a small book sees it.
#[derive(Serialize)]
struct Illustrated<'a> {
    #[serde(flatten)]
    card: &'a Card,
    thumbnail: Value,
    /// Those of an exercise in parts, all of which must be answered to earn its mark.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    parts: Vec<&'a Card>,
    /// What a book's own `index.html` may give to `progress_key`, which reads its `parts`.
    last_part: Option<Box<Illustrated<'a>>>,
}

/// What is kept of a puzzle once its pages are out.
struct Published {
    card: Card,
    listed: Value,
    entry: Entry,
    lessons: Vec<&'static str>,
    /// Kept of a part, for the page of its exercise.
    text: Option<PuzzleText>,
}

/// The statements and the corrigés alone, with what they load.
pub(super) fn publish_puzzles(drawn_book: &DrawnBook, render: &RenderPuzzle) -> Result<(), Error> {
    let site = Site::new(drawn_book);
    let published = drawn_book
        .for_each(|index| site.puzzle(index, &drawn_book.drawn[index], render(index)?))?;
    site.exercises(&published)?;
    let games = site
        .pipeline
        .renderer
        .plain_cards(published.iter().map(|puzzle| &puzzle.card))?;
    site.player
        .iter()
        .try_for_each(|player| games.iter().try_for_each(|game| player.add_graphs(game)))?;
    site.assets()
}

pub(super) fn publish(drawn_book: &DrawnBook, render: &RenderPuzzle) -> Result<Vec<Entry>, Error> {
    let (pipeline, site) = (drawn_book.pipeline, Site::new(drawn_book));
    let published = drawn_book
        .for_each(|index| site.puzzle(index, &drawn_book.drawn[index], render(index)?))?;
    let (mut lessons, mut games) = (Vec::new(), Vec::new());
    if pipeline.solutions {
        let used: BTreeSet<&str> = published
            .iter()
            .flat_map(|puzzle| puzzle.lessons.iter().copied())
            .collect();
        lessons = pipeline.lessons(&used, &pipeline.examples()?)?;
        games = (pipeline.renderer).plain_cards(published.iter().map(|puzzle| &puzzle.card))?;
    }
    let (index, others) = rayon::join(
        || site.index(&published, &lessons, &games),
        || {
            site.lessons(&lessons)?;
            (games.iter()).try_for_each(|game| site.game(game, &published, &lessons))
        },
    );
    others.and(index)?;
    site.assets()?;
    if let Some(url) = &pipeline.book.url {
        site.sitemaps(url)?;
    }
    Ok(published.into_iter().map(|puzzle| puzzle.entry).collect())
}

/// A sitemap holds at most 50,000 addresses and 50 MB.
fn sitemap_parts<'a>(pages: &'a [String], url: &str) -> std::slice::Chunks<'a, String> {
    let longest_line = escape(url).len() + 200;
    pages.chunks((50_000_000 / longest_line).clamp(1, 50_000))
}

impl<'a> Site<'a> {
    fn new(drawn_book: &'a DrawnBook) -> Self {
        let (pipeline, output) = (drawn_book.pipeline, &drawn_book.folder);
        let checked = pipeline.book.in_order().into_iter().map(|index| {
            Heading::drawn(
                &pipeline.book.puzzles[index],
                &drawn_book.drawn[index].numbers,
            )
        });
        let mut order: Vec<Heading> = checked
            .chain(pipeline.book.problems.iter().map(Heading::of_problem))
            .collect();
        order.sort_by_key(|own| own.number);
        Self {
            pipeline,
            output,
            player: Player::new(pipeline, drawn_book.drawn, output),
            order,
        }
    }

    fn assets(&self) -> Result<(), Error> {
        let Pipeline {
            renderer,
            book,
            solutions,
            ..
        } = self.pipeline;
        self.output
            .add("style.css", renderer.asset("style.css")?.as_bytes())?;
        self.player.iter().try_for_each(Player::add_assets)?;
        book.shown_pictures(*solutions)
            .into_iter()
            .try_for_each(|(path, bytes)| self.output.add(path, bytes))
    }
    fn page(&self, path: &str, template: &str, context: &mut Context) -> Result<(), Error> {
        self.output
            .page(&self.pipeline.renderer, path, template, context)
    }

    fn puzzle(
        &self,
        index: usize,
        drawn: &Drawn,
        (rendered, verified): (RenderedPuzzle, Option<Verified>),
    ) -> Result<Published, Error> {
        let (puzzles, solutions) = (&self.pipeline.book.puzzles, self.pipeline.solutions);
        let text = puzzles[index]
            .source
            .part
            .map(|_| PuzzleText::of(&rendered));
        let RenderedPuzzle { card, lessons, .. } = rendered;
        let (id, slug) = (&card.heading.id, &card.heading.slug);
        let statement = format!("defis/{slug}.html");
        let solution = solutions.then(|| format!("corriges/{slug}.html"));
        let certificate = solutions.then(|| format!("certificats/{slug}.json"));

        let mut context = self.neighbours(&card.heading, &card.heading);
        context.insert_value("puzzle", rendered.puzzle.clone());
        context.insert(
            "exercise",
            &text.as_ref().map(|_| Heading::of_exercise(&puzzles[index])),
        );
        if let (Some(player), Some(verified)) = (&self.player, &verified) {
            context.insert_value(
                "play",
                player.puzzle(
                    index,
                    drawn,
                    verified,
                    &card.games,
                    &lessons,
                    rendered.general_key.as_ref(),
                )?,
            );
            context.insert_value("briefs", rendered.briefs.into());
            context.insert("playable", &player.can_play(index));
        }
        context.insert_value("statement", html(&rendered.statement));
        context.insert_value("hints", html(&rendered.hints));
        self.page(&statement, "statement.html", &mut context)
            .map_err(|error| error.about(id))?;
        if let (Some(solution), Some(certificate)) = (&solution, &certificate) {
            let (start, end) = rendered
                .solution
                .rsplit_once(CERTIFICATE_MARK)
                .unwrap_or((&rendered.solution, ""));
            context.insert_value("solution_start", html(start));
            context.insert_value("solution_end", html(end));
            context.insert_value(
                "certificate",
                html(
                    &rendered
                        .certificate
                        .replace('<', "\\u003c")
                        .replace('&', "\\u0026"),
                ),
            );
            self.page(solution, "solution.html", &mut context)
                .map_err(|error| error.about(id))?;
            self.output
                .add(certificate, rendered.certificate.as_bytes())?;
        }
        let entry = Entry {
            statement: Some(statement),
            solution,
            certificate,
            ..self.pipeline.entry(index, drawn, &card)
        };
        let listed = match puzzles.len() <= MAX_THUMBNAILS {
            true => Value::from_serializable(&Illustrated {
                card: &card,
                thumbnail: html(&self.pipeline.renderer.thumbnail(&card)),
                parts: Vec::new(),
                last_part: None,
            }),
            false => rendered.puzzle,
        };
        Ok(Published {
            card,
            listed,
            entry,
            lessons,
            text,
        })
    }

    /// The pages before `first` and after `last`.
    fn neighbours(&self, first: &Heading, last: &Heading) -> Context {
        let place = |own: &Heading| {
            let start = self
                .order
                .partition_point(|other| other.number < own.number);
            start
                + self.order[start..]
                    .iter()
                    .position(|other| other.id == own.id)
                    .unwrap_or(0)
        };
        let previous = place(first).checked_sub(1).map(|rank| &self.order[rank]);
        context! { previous => &previous, next => &self.order.get(place(last) + 1) }
    }

    /// Publishes the page of each exercise in parts, and those of each unverified problem. Gives what the index lists of them.
    fn exercises(&self, published: &[Published]) -> Result<Vec<(Card, Value)>, Error> {
        let Pipeline {
            renderer,
            book,
            solutions,
            ..
        } = self.pipeline;
        let mut listed = Vec::new();
        let mut add = |text: PuzzleText, parts: &[&PuzzleText]| {
            let (card, last_part) = (&text.card, parts.last().map(|own| &own.card));
            let mut context = self.neighbours(
                &parts.first().unwrap_or(&&text).card.heading,
                &last_part.unwrap_or(card).heading,
            );
            context.insert("puzzle", &text);
            self.page(
                &format!("defis/{}.html", card.heading.slug),
                "exercise.html",
                &mut context,
            )?;
            if *solutions && parts.is_empty() {
                self.page(
                    &format!("corriges/{}.html", card.heading.slug),
                    "problem-solution.html",
                    &mut context,
                )?;
            }
            let illustrated = |card, last_part| Illustrated {
                card,
                thumbnail: html(&renderer.thumbnail(card)),
                parts: parts.iter().map(|part| &part.card).collect(),
                last_part,
            };
            let last_part = last_part.map(|last| Box::new(illustrated(last, None)));
            let shown = Value::from_serializable(&illustrated(card, last_part));
            listed.push((text.card, shown));
            Ok::<_, Error>(())
        };
        let order = book.in_order();
        for indexes in
            order.chunk_by(|&one, &other| book.puzzles[one].number == book.puzzles[other].number)
        {
            let parts: Vec<_> = indexes
                .iter()
                .filter_map(|&index| published[index].text.as_ref())
                .collect();
            if !parts.is_empty() {
                add(
                    renderer.join(&book.puzzles[indexes[0]], &parts, true)?,
                    &parts,
                )?;
            }
        }
        for problem in &book.problems {
            add(renderer.problem(problem)?, &[])?;
        }
        Ok(listed)
    }

    /// One sitemap, or as many as the protocol's limits ask for, under an index.
    fn sitemaps(&self, url: &str) -> Result<(), Error> {
        let pages = self.output.hashes().into_keys();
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
        let table = game_table(&self.pipeline.checker, &game.game)?;
        let cards = published.iter().map(|puzzle| &puzzle.card);
        let played = cards.filter(|card| card.games.iter().any(|own| own.slug == game.slug));
        let mut context = Context::new();
        context.insert("game", game);
        context.insert("table", &table);
        context.insert("first_in_table", &game.game.samples().overview.first());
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
            html(&self.pipeline.renderer.game(&game.game, &table, true)?),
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
        games: &[GameCard],
    ) -> Result<(), Error> {
        let mut levels: BTreeMap<Rating, Vec<&Value>> = BTreeMap::new();
        let exercises = self.exercises(published)?;
        let alone = published
            .iter()
            .filter(|own| own.text.is_none())
            .map(|own| (&own.card, &own.listed));
        let all: Vec<(&Card, &Value)> = alone
            .chain(exercises.iter().map(|(card, listed)| (card, listed)))
            .collect();
        for (card, listed) in &all {
            levels.entry(card.level).or_default().push(listed);
        }
        // Prose addresses its pictures from one folder down, and the index is at the top.
        let at_the_top = |markup: &str| Ok(markup.replace("src=\"../", "src=\""));
        let book = self.pipeline.book;
        let preface = book
            .preface
            .as_ref()
            .map(|Prose(markup)| at_the_top(markup))
            .transpose()?;
        let preface = preface.map_or(Value::none(), |markup| html(&markup));
        let mut context = Context::new();
        let listed = in_reading_order(book, &all, |own| own.0)
            .into_iter()
            .copied();
        context.insert("shelves", &shelves(book, listed, &at_the_top)?);
        context.insert("levels", &levels.into_iter().collect::<Vec<_>>());
        context.insert("lessons", lessons);
        context.insert("games", games);
        context.insert("printable", &super::printable::suits(self.pipeline.book));
        context.insert_value("preface", preface);
        self.page("index.html", "index.html", &mut context)
    }
}
