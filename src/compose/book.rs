//! Fills a plan with puzzles, so that no two share a position or a title.

use std::collections::{BTreeMap, HashSet};

use super::chance::Chance;
use super::draws;
use super::library::{Audience, Idea, LIBRARY, Setting};
use super::plan::{plan, substitutes};
use super::puzzle::{Draft, IDEA_COMMENT};
use super::wording::quoted;
use crate::book::clean_seed;
use crate::error::Error;
use crate::game::certificate::Outcome;
use crate::game::{Position, PositionKey};
use crate::generate::Requirements;
use crate::message::message;
use crate::solve::Engine;

/// Past this, each idea would come three times.
pub(crate) const MAX_COUNT: usize = 100;
/// Opens the comment of `book.toml` that names the audience.
const COMMAND_COMMENT: &str = "# Composé par defis compose (version 1) --for ";

/// Each question, whether the first player loses, and how often the pair comes in a round of the deck.
const DECK: [(&str, bool, usize); 4] = [
    ("moves", false, 5),
    ("moves", true, 1),
    ("winner", false, 1),
    ("winner", true, 3),
];

/// The text of each file, by its path.
pub(crate) type Sources = BTreeMap<String, String>;

/// The sources of a book of `count` puzzles.
pub(crate) fn compose(seed: &str, audience: Audience, count: usize) -> Result<Sources, Error> {
    if !(1..=MAX_COUNT).contains(&count) {
        return Err(Error::new(message!("not-a-count", limit = MAX_COUNT)));
    }
    let seed = clean_seed(seed);
    let mut editor = Editor::new(Sources::new(), Chance::new(&seed, audience.name()));
    let words = &LIBRARY.words;
    let title = editor.chance.shuffled(&words.titles)[0];
    let mut settings = format!("{COMMAND_COMMENT}{} --count {count}\n", audience.name());
    let subtitle = &words.subtitles[audience.name()];
    for (key, text) in [("title", title), ("subtitle", subtitle), ("seed", &seed)] {
        settings += &format!("{key} = {}\n", quoted(text));
    }
    settings += "generator = 1\n";
    if audience != Audience::Club {
        settings += "tables = false\n";
    }
    let mut ids = (1..).map(|number| format!("defi-{number:02}"));
    for (rank, (chapter, ideas)) in (1..).zip(plan(audience, count, &mut editor.chance)) {
        let [title, introduction] =
            [&chapter.title, &chapter.introduction].map(|text| quoted(text));
        let text = format!("title = {title}\nintroduction = {introduction}\n");
        (editor.sources).insert(format!("chapitre-{rank}/chapter.toml"), text);
        for (idea, id) in ideas.into_iter().zip(&mut ids) {
            editor.write(&format!("chapitre-{rank}/{id}.md"), &[idea])?;
        }
    }
    let preface = format!("{}\n", words.preface);
    (editor.sources).extend([
        ("book.toml".into(), settings),
        ("preface.md".into(), preface),
    ]);
    Ok(editor.sources)
}

/// The same sources with another puzzle at `path`, and its rule file. The old puzzle's rule file goes if no other plays it.
pub(crate) fn replace(sources: Sources, path: &str, seed: &str) -> Result<Sources, Error> {
    let comment = |path: &str, start| after(sources.get(path)?, start)?.split(' ').next();
    let named = comment("book.toml", COMMAND_COMMENT);
    let audience = Audience::ALL
        .into_iter()
        .find(|it| Some(it.name()) == named);
    let used = Vec::from_iter(
        sources
            .keys()
            .filter_map(|path| comment(path, IDEA_COMMENT)),
    );
    let mut chance = Chance::new(&clean_seed(seed), "replace");
    let idea = comment(path, IDEA_COMMENT);
    let ideas = substitutes(idea, audience.unwrap_or_default(), &used, &mut chance);
    let old_game = comment(path, "position = \"").map(str::to_string);
    let mut editor = Editor::new(sources, chance);
    editor.write(path, &ideas)?;
    let mut sources = editor.sources;
    if let Some(game) = old_game {
        let may_play_it = |(path, text): (&String, &String)| {
            let mut words = text.split(|c: char| !c.is_alphanumeric() && !"-_".contains(c));
            !path.starts_with("games/") && words.any(|word| word.eq_ignore_ascii_case(&game))
        };
        if !sources.iter().any(may_play_it) {
            sources.remove(&format!("games/{game}.toml"));
        }
    }
    Ok(sources)
}

/// The rest of the first line of `text` that opens with `start`.
fn after<'a>(text: &'a str, start: &str) -> Option<&'a str> {
    text.lines().find_map(|line| line.strip_prefix(start))
}

/// The sources are its memory of titles, stories and positions, so it can go on with a book that was edited.
struct Editor {
    sources: Sources,
    chance: Chance,
    engine: Engine,
    /// The questions and outcomes that are to come.
    deck: Vec<(&'static str, bool)>,
    /// They tell positions that are written differently but are the same.
    keys: HashSet<PositionKey>,
}

impl Editor {
    fn new(sources: Sources, chance: Chance) -> Self {
        let texts = sources
            .values()
            .filter_map(|text| after(text, "position = "));
        let positions = texts.filter_map(|text| Position::parse(text.trim_matches('"'), &[]).ok());
        Self {
            keys: positions.map(|position| position.key()).collect(),
            sources,
            chance,
            engine: Engine::default(),
            deck: Vec::new(),
        }
    }

    fn uses(&self, text: &str) -> usize {
        let sources = self.sources.values();
        sources.filter(|source| source.contains(text)).count()
    }

    /// Writes a puzzle of the first of `ideas` that has a position left.
    fn write(&mut self, path: &str, ideas: &[&Idea]) -> Result<(), Error> {
        for idea in ideas {
            let (setting, title) = self.setting(idea);
            let mut draft = Draft::new(idea, setting);
            for (question, loses) in self.cards(idea) {
                if self.find_numbers(&mut draft, question, loses)? {
                    if let Some(card) = self.deck.iter().position(|it| *it == (question, loses)) {
                        self.deck.remove(card);
                    }
                    let text = draft.text(title, question, loses)?;
                    self.sources.insert(path.into(), text);
                    self.sources.extend(draft.rule_file);
                    return Ok(());
                }
            }
        }
        Err(Error::new(message!("no-other-puzzle")).about(path))
    }

    /// The setting that the book has used least, with its least used title.
    fn setting(&mut self, idea: &Idea) -> (&'static Setting, &'static str) {
        let fitting = (LIBRARY.settings.iter()).filter(|setting| setting.fits.contains(&idea.fits));
        let titled = fitting.flat_map(|it| it.titles.iter().map(move |title| (it, title.as_str())));
        let mut choices = self.chance.shuffled(titled);
        let uses = |(setting, title): &(&Setting, &str)| {
            (self.uses(&quoted(title)), self.uses(&setting.story))
        };
        let unused = choices.iter().position(|choice| uses(choice) == (0, 0));
        if unused.is_none() {
            choices.sort_by_cached_key(uses);
        }
        choices[unused.unwrap_or(0)]
    }

    /// The questions and outcomes that the idea allows, in the order of the deck.
    fn cards<'a>(&mut self, idea: &'a Idea) -> Vec<(&'a str, bool)> {
        let round = DECK
            .iter()
            .flat_map(|&(question, loses, times)| vec![(question, loses); times]);
        let round = self.chance.shuffled(round);
        self.deck.extend(round);
        let mut cards = Vec::new();
        for &(question, loses) in &self.deck {
            let is_allowed = idea.questions.iter().any(|allowed| allowed == question)
                && idea.loses.is_none_or(|fixed| fixed == loses);
            if is_allowed && !cards.contains(&(question, loses)) {
                cards.push((question, loses));
            }
        }
        if cards.is_empty() {
            cards.extend(idea.questions.iter().map(|question| (&**question, false)));
        }
        cards
    }

    /// Gives the draft numbers that make a new position, fit for this question and this outcome.
    fn find_numbers(
        &mut self,
        draft: &mut Draft,
        question: &str,
        loses: bool,
    ) -> Result<bool, Error> {
        let require = requirements(draft.idea, question, loses);
        for numbers in self.chance.shuffled(draws::all(draft.idea)?) {
            let known = draws::known_to_lose(&numbers);
            if known.is_some_and(|known| known != loses) {
                continue;
            }
            let is_free =
                |path: &str, text: &str| self.sources.get(path).is_none_or(|it| it == text);
            draft.set_numbers(&numbers, is_free)?;
            if self.uses(&quoted(&draft.position)) > 0 {
                continue;
            }
            let Some(position) = draft.fixed_position()? else {
                return Ok(true);
            };
            let unmet = || require.first_unmet(&self.engine, &position, draft.convention());
            let is_fit = known.is_some() && question == "winner" || unmet()?.is_none();
            if is_fit && self.keys.insert(position.key()) {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

/// They are mathematical, never a matter of which proof the program finds, so that no later proof changes a book.
pub(super) fn requirements(idea: &Idea, question: &str, loses: bool) -> Requirements {
    let lists_winning_moves = question == "moves" && !loses;
    Requirements {
        outcome: Some(Outcome::of_mover(!loses)),
        winning_moves: lists_winning_moves.then_some(1..=3),
        greedy_fails: (lists_winning_moves && idea.trap).then_some(true),
        ..Requirements::default()
    }
}
