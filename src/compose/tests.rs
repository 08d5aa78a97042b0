//! Every puzzle that an idea can give must build, with a proof in words that suits its readers.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use rayon::prelude::*;
use serde_json::Value;

use super::book::{Sources, compose, replace, requirements};
use super::chance::Chance;
use super::draws;
use super::library::{Audience, Idea, LIBRARY};
use super::puzzle::Draft;
use crate::book::Book;
use crate::check::{Checker, Judge};
use crate::game::Position;
use crate::game::rule_file::Formula;
use crate::message::Language;
use crate::pipeline::preview::cards;
use crate::solve::Engine;

fn ideas() -> Vec<&'static Idea> {
    let chapters = LIBRARY.chapters.iter();
    chapters.flat_map(|(_, chapter)| &chapter.ideas).collect()
}

fn book_of(sources: &Sources) -> Book {
    let files = sources
        .iter()
        .map(|(path, text)| (path, text.clone().into_bytes()));
    Book::from_files(files).unwrap_or_else(|error| panic!("{error}"))
}

/// A book of the puzzles that the idea can give, from up to `most` of its draws, in each of its settings in turn.
fn puzzles_of(idea: &Idea, most: usize) -> Sources {
    let mut chance = Chance::new("tests", &idea.name);
    let fitting = LIBRARY
        .settings
        .iter()
        .filter(|it| it.fits.contains(&idea.fits));
    let settings = chance.shuffled(fitting);
    let mut sources = Sources::from([("book.toml".into(), "title = 'T'\norder = 'files'".into())]);
    let (engine, mut holding, mut count) = (Engine::default(), HashSet::new(), 0);
    for numbers in chance.shuffled(draws::all(idea).unwrap()) {
        // Another noun would make another rule file, and one more law to find.
        let setting = settings[count
            % if idea.game.is_some() {
                2
            } else {
                settings.len()
            }];
        let mut draft = Draft::new(idea, setting);
        let is_free = |path: &str, text: &str| sources.get(path).is_none_or(|it| it == text);
        draft.set_numbers(&numbers, is_free).unwrap();
        let position = draft.fixed_position().unwrap();
        let wins = |position: &Position| engine.wins(position, draft.convention()).unwrap();
        let loses = position.as_ref().is_some_and(|position| !wins(position));
        assert!(
            draws::known_to_lose(&numbers).is_none_or(|known| known == loses),
            "{}",
            draft.position
        );
        let is_met = |question: &&String| {
            let require = requirements(idea, question, loses);
            let unmet = |position| require.first_unmet(&engine, position, draft.convention());
            position
                .as_ref()
                .is_none_or(|position| unmet(position).unwrap().is_none())
        };
        let questions = Vec::from_iter(idea.questions.iter().filter(is_met));
        if questions.is_empty() || idea.loses.is_some_and(|fixed| fixed != loses) {
            continue;
        }
        if let Some((law, position)) = idea.law.as_ref().zip(position) {
            assert_law_holds(
                &draft,
                &draft.wording.fill(law).unwrap(),
                position,
                &mut holding,
            );
        }
        for question in questions {
            let text = draft.text(&setting.titles[0], question, loses).unwrap();
            let stated = format!("position = \"{}\"\n", draft.position);
            let goes_further =
                text.matches(&stated).count() == 1 || idea.further.contains_key("misere");
            assert!(goes_further, "{} asks the same again", draft.position);
            sources.insert(format!("{}-{count}-{question}.md", idea.name), text);
        }
        sources.extend(draft.rule_file);
        count += 1;
        if count == most {
            break;
        }
    }
    assert!(count > 0, "{} gives no puzzle", idea.name);
    sources
}

/// On every position that play reaches, by the checker. `holding` has those that were seen.
fn assert_law_holds(draft: &Draft, law: &str, start: Position, holding: &mut HashSet<String>) {
    let game = &start.components()[0].game;
    let names = match (game.rule_file(), start.components()[0].part.len()) {
        (Some(file), _) => file.definition().numbers.clone(),
        (None, 1) => vec!["n".into()],
        (None, _) => vec!["a".into(), "b".into()],
    };
    let (law, checker) = (Formula::parse(law, &names).unwrap(), Checker::default());
    let judge = Judge::new(&checker, &start);
    let mut waiting = vec![start.clone()];
    while let Some(position) = waiting.pop() {
        if holding.insert(position.to_string()) {
            let numbers = position.components().first().map(|it| it.part.to_vec());
            let is_said_to_lose = law.holds(&numbers.unwrap_or(vec![0; names.len()])).unwrap();
            let wins = judge.wins(&position, draft.convention()).unwrap();
            assert_eq!(is_said_to_lose, !wins, "{}: {position}", draft.idea.name);
            waiting.extend(position.options().map(|(_, after)| after));
        }
    }
}

/// What is wrong with the puzzles of an idea.
fn faults(idea: &Idea, most: usize) -> BTreeSet<String> {
    let mut refused = vec!["over", "direct"];
    if idea.solution.is_none() {
        refused.extend([
            "search",
            "strategy",
            "sibert_conway",
            "zeckendorf",
            "wythoff",
        ]);
    }
    if idea.audiences != [Audience::Club] {
        refused.push("grundy");
    }
    if idea.audiences.contains(&Audience::College) {
        refused.extend(["nim", "misere_nim", "staircase", "disguise"]);
    }
    let is_unfit = |card: &&Value| {
        card["level"] == "expert" || refused.iter().any(|name| card["technique"] == *name)
    };
    let needs = |card: &Value| format!("{} needs {}", card["description"], card["technique"]);
    let book = book_of(&puzzles_of(idea, most));
    // A card is made from the whole corrigé, further question included.
    let mut faults = cards(&book).map_or_else(
        |error| vec![error.to_string()],
        |cards| cards.iter().filter(is_unfit).map(needs).collect(),
    );
    faults.extend(Language::English.word_each(&book.notes));
    let named = |fault: &String| format!("{}: {fault}", idea.name);
    faults.iter().take(6).map(named).collect()
}

fn assert_every_idea_is_fit(most: usize) {
    let faults: Vec<_> = ideas()
        .par_iter()
        .flat_map(|idea| faults(idea, most))
        .collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn one_puzzle_of_each_idea_has_a_proof_that_suits_its_readers() {
    assert_every_idea_is_fit(1);
}

#[test]
#[ignore = "it takes over a minute"]
fn every_puzzle_of_each_idea_has_a_proof_that_suits_its_readers() {
    assert_every_idea_is_fit(usize::MAX);
}

#[test]
fn each_setting_has_its_own_titles_and_introduces_its_rival() {
    let settings = &LIBRARY.settings;
    let titles = Vec::from_iter(settings.iter().flat_map(|setting| &setting.titles));
    assert!(settings.len() >= 120);
    assert_eq!(HashSet::<_>::from_iter(&titles).len(), titles.len());
    for setting in settings {
        let (story, rival) = (
            setting.story.to_lowercase(),
            setting.rival.name.to_lowercase(),
        );
        assert!(
            story.contains(&rival) && setting.titles.len() >= 2,
            "{story}"
        );
    }
}

/// The values of one key, in all the puzzles of a book.
fn values(sources: &Sources, key: &str) -> Vec<String> {
    let puzzles = sources.iter().filter(|(path, _)| path.contains("/defi-"));
    let line = |text: &String| {
        text.lines()
            .find(|line| line.starts_with(key))
            .map(String::from)
    };
    puzzles.filter_map(|(_, text)| line(text)).collect()
}

#[test]
fn a_book_repeats_no_title_and_no_position_at_any_length() {
    for (audience, count) in Audience::ALL
        .into_iter()
        .flat_map(|it| [1, 8, 40, 100].map(|n| (it, n)))
    {
        let sources = compose("lengths", audience, count).unwrap();
        assert_eq!(book_of(&sources).count(), count);
        for key in ["title", "position"] {
            assert_eq!(
                BTreeSet::from_iter(values(&sources, key)).len(),
                count,
                "{key}"
            );
        }
    }
}

#[test]
fn a_replaced_puzzle_is_new_and_no_other_changes() {
    let mut sources = compose("replace", Audience::College, 12).unwrap();
    let paths = Vec::from_iter(
        sources
            .keys()
            .filter(|path| path.contains("/defi-"))
            .cloned(),
    );
    for path in &paths {
        let changed = replace(sources.clone(), path, path).unwrap();
        for key in ["title", "position"] {
            let both = [values(&sources, key), values(&changed, key)].concat();
            assert_eq!(BTreeSet::from_iter(both).len(), 13, "{key} of {path}");
        }
        assert!(
            paths
                .iter()
                .all(|other| other == path || sources[other] == changed[other])
        );
        let games = changed.keys().filter(|path| path.starts_with("games/"));
        assert_eq!(book_of(&changed).games.len(), games.count());
        sources = changed;
    }
}

/// It prints the figures of `docs/composer.md`.
#[test]
fn two_seeds_share_few_positions_and_titles() {
    for audience in Audience::ALL {
        let book = |seed: usize| {
            let sources = compose(&seed.to_string(), audience, 40).unwrap();
            ["position", "title"].map(|key| BTreeSet::from_iter(values(&sources, key)))
        };
        let books: Vec<_> = (0..100).into_par_iter().map(book).collect();
        let mut pairs = BTreeMap::<[usize; 2], usize>::new();
        for (rank, one) in books.iter().enumerate() {
            for other in &books[..rank] {
                let shared = [0, 1].map(|key| one[key].intersection(&other[key]).count());
                *pairs.entry(shared).or_default() += 1;
            }
        }
        let is_apart = |[positions, titles]: &[usize; 2]| *positions <= 4 && 3 * titles <= 40;
        let apart: usize = pairs
            .iter()
            .filter(|it| is_apart(it.0))
            .map(|it| it.1)
            .sum();
        let mean =
            |key: usize| pairs.iter().map(|(it, n)| it[key] * n).sum::<usize>() as f64 / 4950.0;
        println!(
            "{audience:?}: {apart} of 4950 pairs; means {:.2} and {:.2}",
            mean(0),
            mean(1)
        );
        assert!(100 * apart >= 99 * 4950);
    }
}
