//! The pages of the site, and where each goes.

use tera::{Context, Value, context};

use super::drawn_book::{DrawnBook, RenderPuzzle};
use super::index::{self, MAX_THUMBNAILS};
use super::output::OutputFolder;
use super::player::Player;
use super::puzzles::Pipeline;
use super::sitemap;
use crate::error::Error;
use crate::explain::game_table;
use crate::generate::Drawn;
use crate::paths::{Published, PublishedPath};
use crate::render::{Card, GameCard, Heading, Lesson, PuzzleText, RenderedPuzzle, html};

/// Where a corrigé leaves room for its certificate, which only the site shows.
const CERTIFICATE_MARK: &str = "<!--certificate-->";

struct Site<'a> {
    pipeline: &'a Pipeline<'a>,
    output: &'a OutputFolder<'a>,
    drawn: &'a [Drawn],
    player: Option<Player<'a>>,
    /// Every puzzle and unverified problem, in the order of their numbers.
    order: Vec<Heading>,
}

/// What is kept of a puzzle once its pages are out.
struct FinishedPuzzle {
    card: Card,
    listed: Value,
    lessons: Vec<&'static str>,
    /// Kept of a part, for the page of its exercise.
    text: Option<PuzzleText>,
}

/// The statements and the corrigés alone, with what they load.
pub(super) fn publish_puzzles(drawn_book: &DrawnBook, render: &RenderPuzzle) -> Result<(), Error> {
    let site = Site::new(drawn_book);
    let published = drawn_book.for_each(|index| site.puzzle(index, render))?;
    site.exercises(&published)?;
    if let Some(player) = &site.player {
        (site.games(&published)?.iter()).try_for_each(|game| player.add_graphs(game))?;
    }
    site.assets()
}

pub(super) fn publish(drawn_book: &DrawnBook, render: &RenderPuzzle) -> Result<Vec<Card>, Error> {
    let (pipeline, site) = (drawn_book.pipeline, Site::new(drawn_book));
    let published = drawn_book.for_each(|index| site.puzzle(index, render))?;
    let used = published.iter().flat_map(|puzzle| &puzzle.lessons);
    let lessons = pipeline.lessons(&used.copied().collect())?;
    let games = site.games(&published)?;
    let (index, others) = rayon::join(
        || {
            let exercises = site.exercises(&published)?;
            let alone = published.iter().filter(|puzzle| puzzle.text.is_none());
            let listed = (alone.map(|puzzle| (&puzzle.card, &puzzle.listed)))
                .chain(exercises.iter().map(|(card, listed)| (card, listed)));
            index::publish(drawn_book, &Vec::from_iter(listed), &lessons, &games)
        },
        || {
            site.lessons(&lessons)?;
            (games.iter()).try_for_each(|game| site.game(game, &published, &lessons))
        },
    );
    others.and(index)?;
    site.assets()?;
    if let Some(url) = &pipeline.book.url {
        sitemap::publish(drawn_book, url)?;
    }
    Ok(published.into_iter().map(|puzzle| puzzle.card).collect())
}

impl<'a> Site<'a> {
    fn new(drawn_book: &'a DrawnBook) -> Self {
        let (pipeline, output) = (drawn_book.pipeline, &drawn_book.folder);
        let (book, drawn) = (pipeline.book, drawn_book.drawn);
        let heading = |index: usize| Heading::drawn(&book.puzzles[index], &drawn[index].numbers);
        let mut order = Vec::from_iter(book.in_order().into_iter().map(heading));
        order.extend(book.problems.iter().map(Heading::of_problem));
        order.sort_by_key(|heading| heading.number);
        Self {
            pipeline,
            output,
            drawn,
            player: Player::new(pipeline, drawn, output),
            order,
        }
    }

    /// Those that have a page.
    fn games(&self, published: &[FinishedPuzzle]) -> Result<Vec<GameCard>, Error> {
        let cards = published.iter().map(|puzzle| &puzzle.card);
        (self.pipeline.renderer).plain_cards(cards.filter(|_| self.pipeline.solutions))
    }

    fn assets(&self) -> Result<(), Error> {
        self.output.put_style(&self.pipeline.renderer)?;
        self.player.iter().try_for_each(Player::add_assets)?;
        self.output
            .put_pictures(self.pipeline.book, self.pipeline.solutions)
    }

    fn page(
        &self,
        path: PublishedPath,
        template: &str,
        context: &mut Context,
    ) -> Result<(), Error> {
        self.output
            .page(&self.pipeline.renderer, path, template, context)
    }

    fn puzzle(&self, index: usize, render: &RenderPuzzle) -> Result<FinishedPuzzle, Error> {
        let (rendered, verified) = render(index)?;
        let (puzzles, solutions) = (&self.pipeline.book.puzzles, self.pipeline.solutions);
        let text = puzzles[index]
            .source
            .part
            .map(|_| PuzzleText::of(&rendered));
        let RenderedPuzzle { card, lessons, .. } = rendered;
        let (id, slug) = (&card.heading.id, &card.heading.slug);
        let page = |row: Published, template, context: &mut Context| {
            (self.page(row.named(slug), template, context)).map_err(|error| error.about(id))
        };
        let mut context = self.neighbours(&card.heading, &card.heading);
        context.insert_value("puzzle", rendered.puzzle.clone());
        context.insert(
            "exercise",
            &text.as_ref().map(|_| Heading::of_exercise(&puzzles[index])),
        );
        if let (Some(player), Some(verified)) = (&self.player, &verified) {
            let key = rendered.general_key.as_ref();
            let play = player.puzzle(
                index,
                &self.drawn[index],
                verified,
                &card.games,
                &lessons,
                key,
            )?;
            context.insert_value("play", play);
            context.insert_value("briefs", rendered.briefs.into());
            context.insert("playable", &player.can_play(index));
        }
        context.insert_value("statement", html(&rendered.statement));
        context.insert_value("hints", html(&rendered.hints));
        page(Published::Statement, "statement.html", &mut context)?;
        if solutions {
            let (start, end) = rendered
                .solution
                .rsplit_once(CERTIFICATE_MARK)
                .unwrap_or((&rendered.solution, ""));
            context.insert_value("solution_start", html(start));
            context.insert_value("solution_end", html(end));
            let embedded = rendered.certificate.replace('<', "\\u003c");
            context.insert_value("certificate", html(&embedded.replace('&', "\\u0026")));
            page(Published::Solution, "solution.html", &mut context)?;
            self.output
                .put(Published::Certificate.named(slug), &rendered.certificate)?;
        }
        let listed = if puzzles.len() <= MAX_THUMBNAILS {
            index::illustrated(&self.pipeline.renderer, &card, &[])
        } else {
            rendered.puzzle
        };
        Ok(FinishedPuzzle {
            card,
            listed,
            lessons,
            text,
        })
    }

    /// The pages before `first` and after `last`.
    fn neighbours(&self, first: &Heading, last: &Heading) -> Context {
        let place = |heading: &Heading| {
            let start = (self.order).partition_point(|other| other.number < heading.number);
            let mut from_there = self.order[start..].iter();
            start
                + from_there
                    .position(|other| other.id == heading.id)
                    .unwrap_or(0)
        };
        let previous = place(first).checked_sub(1).map(|rank| &self.order[rank]);
        context! { previous => &previous, next => &self.order.get(place(last) + 1) }
    }

    /// Publishes the page of each exercise in parts, and those of each unverified problem. Gives what the index lists of them.
    fn exercises(&self, published: &[FinishedPuzzle]) -> Result<Vec<(Card, Value)>, Error> {
        let Pipeline { renderer, book, .. } = self.pipeline;
        let mut listed = Vec::new();
        let mut add = |text: PuzzleText, parts: &[&PuzzleText]| {
            let (card, parts) = (
                &text.card,
                Vec::from_iter(parts.iter().map(|part| &part.card)),
            );
            let [first, last] =
                [parts.first(), parts.last()].map(|part| &part.unwrap_or(&card).heading);
            let mut context = self.neighbours(first, last);
            context.insert("puzzle", &text);
            let path = |row: Published| row.named(&card.heading.slug);
            self.page(path(Published::Statement), "exercise.html", &mut context)?;
            if self.pipeline.solutions && parts.is_empty() {
                self.page(
                    path(Published::Solution),
                    "problem-solution.html",
                    &mut context,
                )?;
            }
            let shown = index::illustrated(renderer, card, &parts);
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

    fn lessons(&self, lessons: &[Lesson]) -> Result<(), Error> {
        for (index, lesson) in lessons.iter().enumerate() {
            let previous = index.checked_sub(1).map(|index| &lessons[index]);
            let mut context =
                context! { lesson, previous => &previous, next => &lessons.get(index + 1) };
            self.page(
                Published::Lesson.named(&lesson.name),
                "lesson.html",
                &mut context,
            )?;
        }
        Ok(())
    }

    fn game(
        &self,
        game: &GameCard,
        published: &[FinishedPuzzle],
        lessons: &[Lesson],
    ) -> Result<(), Error> {
        let table = game_table(&self.pipeline.checker, &game.game)?;
        let cards = published.iter().map(|puzzle| &puzzle.card);
        let played = cards.filter(|card| card.games.iter().any(|other| other.slug == game.slug));
        let mut context = context! {
            game, table => &table,
            first_in_table => &game.game.samples().overview.first(),
            puzzles => &Vec::from_iter(played.map(|card| &card.heading).take(MAX_THUMBNAILS)),
            lessons => &Vec::from_iter(lessons.iter().map(|lesson| &lesson.name))
        };
        if let Some(player) = &self.player {
            player.game(game, &mut context)?;
        }
        let body = self.pipeline.renderer.game(&game.game, &table, true)?;
        context.insert_value("rules_and_table", html(&body));
        self.page(Published::Game.named(&game.slug), "game.html", &mut context)
    }
}
