//! Two exercises that differ never print alike, in any layout.
//!
//! All have one title, and only what a reader sees counts: no id, no name of a game in a heading,
//! no description that a drawing keeps for screen readers.

use std::collections::HashMap;

use base64::prelude::{BASE64_STANDARD, Engine};
use defis::{Book, BuildOptions, Format, build_in_memory};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::support::{
    EXAMPLES, Files, Sandbox, assert_in_order, assert_lacks, between, pieces, text_of, unzip,
};

/// Positions that a page could confuse, with their pictures. `#` is a number, or a range.
const FAMILIES: [&[(&str, &str)]; 7] = [
    &[
        ("nim #", "heaps number track"),
        ("subtraction:1,2 #", "heaps number track"),
        ("subtraction:1,3 #", "heaps number track"),
        ("subtraction:squares #", "heaps number track"),
        ("fibonacci #", "heaps number"),
        ("fibonacci 6,#", "heaps number"),
        ("grundy #", "heaps number"),
        ("un #", "heaps number track"),
        ("deux #", "heaps number track"),
    ],
    &[
        ("subtraction:1,2 4 7 + nim #", "heaps number track"),
        ("subtraction:1,2 4 + nim 7 #", "heaps number track"),
        ("nim 4 + subtraction:1,2 7 #", "heaps number"),
        ("subtraction:1,2 4 + nim 7 + subtraction:1,2 #", "heaps"),
        ("subtraction:1,2 4 + subtraction:1,3 7 #", "heaps"),
        ("subtraction:1,2 4 7 + subtraction:1,3 #", "heaps"),
        ("un 4 + deux 7 #", "heaps"),
        ("un 4 7 + deux #", "heaps"),
        ("nim 4 7 #", "heaps"),
    ],
    &[
        ("kayles #", "heaps"),
        ("dawson #", "heaps"),
        ("octal:0.07 #", "heaps dominoes"),
        ("octal:0.03 #", "heaps"),
        ("octal:4.07 #", "heaps"),
        ("kayles 2 + dawson 3 #", "heaps"),
        ("kayles 2 3 + dawson #", "heaps"),
    ],
    &[
        ("nim 2 #", "heaps board bar"),
        ("wythoff 2,#", "heaps number board bar"),
        ("pairs 2,#", "heaps number board bar"),
        ("pairs:1 2,#", "heaps number board bar"),
        ("pairs:1,2 2,#", "heaps number board bar"),
    ],
    &[
        ("cram 2x#", "heaps"),
        ("chomp 2x#", "heaps"),
        ("place:king 2x#", "heaps"),
        ("place:rook 2x#", "heaps"),
        ("walk:king 2x#", "heaps"),
        ("walk:step 2x#", "heaps"),
        ("cram oxo/ooo 1x#", "heaps"),
        ("cram xoo/ooo 1x#", "heaps"),
    ],
    &[
        ("daisy #", "heaps"),
        ("daisy 6,#", "heaps"),
        ("juniper #", "heaps"),
        ("pawns 2,#", "heaps"),
        ("staircase 2,#", "heaps"),
        ("staircase 1,2 + nim #", "heaps"),
        ("staircase 2,1 + nim #", "heaps"),
    ],
    &[("nim #", "heaps"), ("subtraction:1,2 #", "heaps")],
];

/// A question, and what stands for `#`.
type Question = (&'static str, &'static str);
const FIXED: &[Question] = &[("moves", "3"), ("moves", "4"), ("winner", "3")];
/// A book never draws one position twice, so each of these needs a book of its own.
const DRAWN: &[Question] = &[("winner", "4..5"), ("general", "3..4"), ("general", "3..5")];

struct Dice(ChaCha8Rng);

impl Dice {
    fn new(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    fn pick<T: Clone>(&mut self, among: &[T]) -> T {
        among[self.0.next_u32() as usize % among.len()].clone()
    }
}

#[derive(Clone, Debug)]
struct Part {
    pattern: String,
    picture: &'static str,
    question: Question,
    misere: bool,
}

impl Part {
    fn draw(
        dice: &mut Dice,
        family: &[(&'static str, &'static str)],
        questions: &[Question],
    ) -> Self {
        let (pattern, pictures) = dice.pick(family);
        let mut questions = questions.to_vec();
        // Bouton: these have one losing value, in both conventions.
        if ["nim 4 7 #", "nim 2 #"].contains(&pattern) {
            questions.extend([("missing", "2..4"), ("missing", "2..5")]);
        }
        Self {
            pattern: pattern.into(),
            picture: dice.pick(&Vec::from_iter(pictures.split(' '))),
            question: dice.pick(&questions),
            misere: dice.pick(&[false, true]),
        }
    }

    fn keys(&self) -> String {
        let (picture, (question, number), misere) = (self.picture, self.question, self.misere);
        let position = self.pattern.replace('#', number);
        format!(
            "position = '{position}'\npicture = '{picture}'\nquestion = '{question}'\nmisere = {misere}\n"
        )
    }
}

#[derive(Clone, Debug)]
struct Exercise {
    parts: Vec<Part>,
    /// What its statement quotes, if it has one.
    statement: Option<&'static str>,
}

impl Exercise {
    /// One exercise, then others that each differ from it in one respect at most.
    fn draw_with_neighbours(dice: &mut Dice, count: usize, questions: &[Question]) -> Vec<Self> {
        let family = dice.pick(&FAMILIES);
        let parts = if questions == DRAWN {
            1
        } else {
            dice.pick(&[1, 1, 2, 3])
        };
        let first = Self {
            parts: Vec::from_iter((0..parts).map(|_| Part::draw(dice, family, questions))),
            statement: dice.pick(&[None, None, None, Some(""), Some("{n1}"), Some("{position}")]),
        };
        let neighbour = |_| {
            let mut next = first.clone();
            let part = &mut next.parts[dice.0.next_u32() as usize % first.parts.len()];
            let other = Part::draw(dice, family, questions);
            match dice.pick(&["game", "game", "question", "misere"]) {
                "game" if part.question.0 != "missing" => {
                    let known = family.iter().find(|known| known.0 == other.pattern);
                    let pictures = known.unwrap().1;
                    part.pattern = other.pattern;
                    if !pictures.contains(part.picture) || dice.pick(&[false, false, true]) {
                        part.picture = other.picture;
                    }
                }
                "question" if other.question.0 != "missing" => part.question = other.question,
                _ => part.misere = !part.misere,
            }
            next
        };
        let mut all: Vec<Self> = (1..count).map(neighbour).collect();
        all.push(first);
        all
    }

    /// Its author says the least that one may: the games of the first part, and no ending or n.
    fn file(&self) -> String {
        let (first, others) = self.parts.split_first().unwrap();
        let statement = self.statement.map_or(String::new(), |quote| {
            let quote = if others.is_empty() { quote } else { "" };
            // Which heap follows which rule is the author's to say, unless the page words the position.
            let is_worded =
                !others.is_empty() || (first.question.1.contains("..") && quote.is_empty());
            let games: Vec<&str> = (first.pattern.split(' '))
                .filter(|word| !is_worded || word.starts_with(char::is_alphabetic))
                .collect();
            format!("statement = 'On joue à `{}`. {quote}'\n", games.join(" "))
        });
        let as_a_part = |part: &Part| format!("[[part]]\n{}", part.keys());
        let keys: String = match others {
            [] => first.keys(),
            _ => self.parts.iter().map(as_a_part).collect(),
        };
        format!("+++\ntitle = 'Un défi'\n{statement}{keys}+++\n")
    }
}

struct Built(Files);

impl Built {
    fn new(layout: &str, exercises: &[Exercise], formats: &[Format]) -> Self {
        let rule_file = |amount| {
            format!(
                "title = 'Jeu'\nrules = 'Un coup consiste à ôter {amount}.'\nnumbers = ['n']\n[[move]]\nto = 'n - {amount}'"
            )
        };
        let settings = format!("title = 'Livre'\nlayout = '{layout}'\norder = 'files'");
        let mut sources = Files::from([
            ("book.toml".into(), settings.into()),
            ("games/un.toml".into(), rule_file(1).into()),
            ("games/deux.toml".into(), rule_file(2).into()),
        ]);
        for (rank, exercise) in exercises.iter().enumerate() {
            sources.insert(format!("e{rank}.md"), exercise.file().into());
        }
        let book = Book::from_files(sources).unwrap();
        let mut options = BuildOptions::default();
        options.formats = formats.to_vec();
        options.no_solutions = !formats.contains(&Format::Moodle);
        Self(build_in_memory(&book, &options).unwrap().files)
    }

    fn text(&self, path: &str) -> &str {
        str::from_utf8(&self.0[path]).unwrap()
    }
}

fn ids(rank: usize, exercise: &Exercise) -> Vec<String> {
    match exercise.parts.len() {
        1 => vec![format!("e{rank}")],
        count => ('a'..)
            .take(count)
            .map(|letter| format!("e{rank}-{letter}"))
            .collect(),
    }
}

fn without(text: &str, start: &str, end: &str) -> String {
    let mut rests = text.split(start);
    let first = rests.next().unwrap().to_string();
    rests.fold(first, |kept, rest| kept + rest.split_once(end).unwrap().1)
}

/// Markup without what only a screen reader or a link holds.
fn visible(markup: &str) -> String {
    let markup = without(markup, "aria-label=\"", "\"");
    without(&without(&markup, " alt=\"", "\""), "href=\"", "\"")
}

/// For each layout and each print, the question that it stood for.
#[derive(Default)]
struct Prints(HashMap<(&'static str, String), String>);

impl Prints {
    #[track_caller]
    fn add(&mut self, layout: &'static str, print: &str, solved: &[Part]) {
        let solved = format!("{solved:?}");
        let known = self.0.entry((layout, print.into()));
        let known = known.or_insert(solved.clone());
        assert_eq!(*known, solved, "both print alike in {layout}:\n{print}");
    }
}

fn read_book(exercises: &[Exercise], prints: &mut Prints) {
    let formats = [Format::Html, Format::Typst, Format::Epub, Format::Moodle];
    let built = Built::new("book", exercises, &formats);
    let epub = Built(unzip(&built.0["livre.epub"]));
    let bank = built.text("moodle.xml");
    let printed = pieces(built.text("livre.typ"), "\n#puzzle-head(", "\n#pointers");
    let mut questions = pieces(bank, "<questiontext", "</questiontext>").into_iter();
    let asked = pieces(bank, "</generalfeedback>", "</question>").into_iter();
    let mut options = asked.map(|rest| pieces(rest, "<text>", "</text>").concat());
    let page = |id: &str| {
        let page = built.text(&format!("defis/{id}.html"));
        let statement = page.split("</h1>").last().unwrap();
        let ends = ["<template", "<nav"].map(|end| statement.find(end).unwrap_or(statement.len()));
        visible(&statement[..ends[0].min(ends[1])])
    };
    for (rank, exercise) in exercises.iter().enumerate() {
        let solved = &exercise.parts;
        prints.add("the site", &page(&format!("e{rank}")), solved);
        let chapter = epub.text(&format!("EPUB/defis/e{rank}.xhtml"));
        let chapter = visible(between(chapter, "</header>", "</body>"));
        prints.add("the EPUB", &chapter, solved);
        let source = typst_visible(printed[rank].split_once('\n').unwrap().1);
        prints.add("the printed book", &source, solved);
        for (id, solved) in ids(rank, exercise).iter().zip(solved.chunks(1)) {
            prints.add("a part's page", &page(id), solved);
            let question = moodle_visible(questions.next().unwrap()) + &options.next().unwrap();
            prints.add("Moodle", &question, solved);
        }
    }
}

fn typst_visible(source: &str) -> String {
    // A drawing's description stands between its size and its source.
    let source = without(source, "drawing(", "\"<svg");
    without(&source, "aria-label=\\\"", "\\\"")
}

fn moodle_visible(field: &str) -> String {
    let files = pieces(field, "encoding=\"base64\">", "<").into_iter();
    let drawings = files.flat_map(|file| BASE64_STANDARD.decode(file).unwrap());
    let drawings = String::from_utf8(drawings.collect()).unwrap();
    visible(&(pieces(field, "<text>", "</text>").concat() + &drawings))
}

/// The paragraphs of `markup` that give moves.
fn moves_in(markup: &str) -> Vec<String> {
    let text = |block: &str| {
        let start = block.rfind("<p").max(block.rfind("<li"));
        text_of(&block[start.unwrap_or(0)..])
    };
    let blocks = markup.split("</p>").flat_map(|block| block.split("</li>"));
    let gives_moves = |text: &String| text.contains("Un coup ") || text.starts_with("de ");
    blocks.map(text).filter(gives_moves).collect()
}

/// A pupil's reading of a worksheet: for each part of each exercise, its moves and all else that it shows.
fn read_sheet(sheet: &str) -> Vec<Vec<(Vec<String>, String)>> {
    let mut sections = pieces(sheet, "<main>", "</main>")[0].split("<section class=\"part\">");
    let at_the_top = moves_in(sections.next().unwrap());
    let mut exercises: Vec<Vec<(Vec<String>, String)>> = Vec::new();
    for section in sections.map(|rest| rest.split("</section>").next().unwrap()) {
        if section.contains("<h2>") {
            exercises.push(Vec::new());
        }
        let section = section.split("</h2>").last().unwrap();
        let reference = pieces(section, "Les coups sont ceux de ", ".").pop();
        let words: Vec<&str> = reference.unwrap_or("").split([' ', ',']).collect();
        let after = |word| Some(words[words.iter().position(|known| *known == word)? + 1]);
        let number = after("l’exercice").map_or(exercises.len(), |number| number.parse().unwrap());
        let parts = &exercises[number - 1];
        let parts = match after("question") {
            Some(letter) => &parts[usize::from(letter.as_bytes()[0] - b'a')..][..1],
            None => &parts[..],
        };
        let mut moves = moves_in(section);
        if moves.is_empty() {
            // With no word on them, they are those of the exercise so far, which must then have only one set.
            moves = parts.first().map_or(&at_the_top, |part| &part.0).clone();
            assert!(
                parts.iter().all(|part| part.0 == moves),
                "which moves? {section}"
            );
        }
        let rest = visible(&without(section, "<p>Les coups sont ceux de ", "</p>"));
        exercises.last_mut().unwrap().push((moves, rest));
    }
    exercises
}

fn read_worksheet(exercises: &[Exercise], prints: &mut Prints) {
    let built = Built::new("worksheet", exercises, &[Format::Html, Format::Typst]);
    let sheet = built.text("imprimer/enonces.html");
    for (rank, parts) in read_sheet(sheet).iter().enumerate() {
        prints.add("a worksheet", &format!("{parts:?}"), &exercises[rank].parts);
        // Wherever they stand on the sheet, its moves are those of the question's own page.
        for ((moves, _), id) in parts.iter().zip(ids(rank, &exercises[rank])) {
            let page = built.text(&format!("defis/{id}.html"));
            let expected = moves_in(page.split("<section class=\"position\">").next().unwrap());
            let is_same = |(said, rule): (&String, &String)| said.ends_with(rule);
            assert!(
                moves.len() == expected.len() && moves.iter().zip(&expected).all(is_same),
                "{id} has {moves:?} for {expected:?}"
            );
        }
    }
    // Typst sets the same sentences, in the same order.
    let mut source = built.text("fiche.typ").chars();
    let paragraphs = pieces(sheet.split_once("</h1>").unwrap().1, "<p>", "</p>");
    for paragraph in &paragraphs[1..] {
        let text = text_of(paragraph);
        let mut letters = text.chars().filter(|c| c.is_alphanumeric());
        assert!(letters.all(|letter| source.any(|c| c == letter)), "{text}");
    }
}

fn company(dice: &mut Dice, groups: usize, neighbours: usize) -> Vec<Exercise> {
    (0..groups)
        .flat_map(|_| Exercise::draw_with_neighbours(dice, neighbours, FIXED))
        .collect()
}

#[test]
fn in_any_game_and_under_any_picture() {
    let alone = |pattern: &str, picture| Exercise {
        parts: vec![Part {
            pattern: pattern.into(),
            picture,
            question: FIXED[0],
            misere: false,
        }],
        statement: None,
    };
    let (mut all, prints) = (Vec::new(), &mut Prints::default());
    for (pattern, pictures) in FAMILIES.concat() {
        all.extend(pictures.split(' ').map(|picture| alone(pattern, picture)));
    }
    for example in EXAMPLES.iter() {
        all.push(alone(example, "heaps"));
        // A component that is a word is another one when it is read backwards.
        let (game, word) = example.split_once(' ').unwrap();
        let backwards = String::from_iter(word.chars().rev());
        if word.chars().all(char::is_alphabetic) {
            all.push(alone(&format!("{game} {backwards}"), "heaps"));
        }
    }
    read_book(&all, prints);
    read_worksheet(&all, prints);
}

#[test]
fn in_a_book_and_in_moodle() {
    read_book(&company(&mut Dice::new(1), 40, 6), &mut Prints::default());
}

#[test]
fn on_a_worksheet_in_any_company() {
    let (dice, prints) = (&mut Dice::new(2), &mut Prints::default());
    for (groups, neighbours) in [[(1, 2); 6], [(1, 6); 6], [(6, 6); 6]].concat() {
        read_worksheet(&company(dice, groups, neighbours), prints);
    }
}

#[test]
fn with_numbers_that_are_drawn() {
    let (dice, prints) = (&mut Dice::new(3), &mut Prints::default());
    for _ in 0..6 {
        for alone in Exercise::draw_with_neighbours(dice, 4, DRAWN).chunks(1) {
            read_book(alone, prints);
            read_worksheet(alone, prints);
        }
    }
}

/// A worksheet of these exercises, built.
fn worksheet(exercises: &[&str]) -> Sandbox {
    let sandbox = Sandbox::with_rule_files();
    sandbox.settings("title = 'Fiche'\nlayout = 'worksheet'");
    for (id, keys) in ('a'..).zip(exercises) {
        sandbox.puzzle(&id.to_string(), keys);
    }
    sandbox.build("--format html,moodle");
    sandbox
}

const SHEET: &str = "imprimer/enonces.html";

#[test]
fn a_sheet_says_which_heap_follows_which_rule() {
    let sums = [
        "position = 'subtraction:1,2 4 7 + nim 5'",
        "position = 'subtraction:1,2 4 + nim 7 5'",
    ];
    assert_in_order(
        &worksheet(&sums).text(SHEET),
        &[
            "Tas n° 1 et n° 2.",
            "1 ou 2 jetons",
            "Tas n° 3.",
            "autant de jetons",
            "Exercice 2",
            "Tas n° 1. Un coup consiste à retirer 1 ou 2",
            "Tas n° 2 et n° 3. Un coup consiste à retirer d’un seul tas",
        ],
    );
}

#[test]
fn a_reference_names_the_part_that_has_the_rules() {
    let parts = "[[part]]\nposition = 'subtraction:1,2 13 2'\n[[part]]\nposition = 'nim 3 4'\nmisere = true\n\
        [[part]]\nposition = 'nim 5 6'\nmisere = true";
    let sandbox = worksheet(&[parts, "position = 'nim 3 6'"]);
    assert_in_order(
        &sandbox.text(SHEET),
        &[
            "c)",
            "ceux de la question b.",
            "Exercice 2",
            "ceux de l’exercice 1, question b.",
        ],
    );
    assert_in_order(
        &sandbox.text("defis/a.html"),
        &[
            "Question c",
            "ceux de la question b.",
            "Ici encore, le joueur qui ne peut plus jouer a gagné.",
        ],
    );
}

#[test]
fn an_empty_heap_does_not_change_the_words_of_a_rule() {
    let sandbox = worksheet(&["[[part]]\nposition = 'nim 0 3'\n[[part]]\nposition = 'nim 2 4'"]);
    assert_lacks(&sandbox.text("defis/a.html"), &["Les coups changent"]);
    // The other exercise leaves only n = 0 for the example.
    let general = "position = 'nim 3 0..1'\nquestion = 'general'";
    let sandbox = worksheet(&[general, "position = 'nim 3 1'"]);
    sandbox.text_holds("defis/a.html", &["n = 0", "retirer d’un seul tas"]);
}

#[test]
fn a_page_adds_what_a_statement_leaves_unsaid_and_no_more() {
    const MISERE: &str = "celui qui ne peut plus jouer a gagné";
    const ADDED: [&str; 5] = [
        "Au départ, il y a",
        MISERE,
        "1, 3 ou 4 jetons",
        "a perdu",
        "un entier de 1 à 9",
    ];
    let parts = |keys| {
        format!(
            "statement = 'On en prend.'\n[[part]]\nposition = 'subtraction:1,2 9'\n[[part]]\n{keys}"
        )
    };
    for (keys, added) in [
        ("position = 'nim 9'\nstatement = 'Neuf billes.'".into(), &[][..]),
        ("position = 'nim 2 10..20'\nstatement = 'Deux, et {n2}.'".into(), &[]),
        ("position = 'nim 2..5 10..20'\nstatement = 'Voici {position}.'".into(), &[]),
        ("position = 'nim 2..5 10..20'\nstatement = '{n1} et 17.'".into(), &[0]),
        ("position = 'nim 9'\nmisere = true\nstatement = 'Qui prend la dernière gagne.'".into(), &[1]),
        ("position = 'nim 3 1..9'\nquestion = 'missing'\nstatement = '3 et {n2}.'\nask = 'Combien ?'".into(), &[4]),
        (parts("position = 'subtraction:1,2 7'"), &[0]),
        (parts("position = 'subtraction:1,3,4 7'"), &[0, 2]),
        (parts("position = 'subtraction:1,2 7'\nmisere = true"), &[0, 1, 3]),
    ] {
        let sandbox = worksheet(&[&keys]);
        for page in [SHEET, "defis/a.html"].map(|path| sandbox.text(path)) {
            let found = (0..ADDED.len()).filter(|&rank| page.contains(ADDED[rank]));
            assert_eq!(Vec::from_iter(found), added, "{keys}\n{page}");
        }
    }
    let sandbox = worksheet(&[&parts("position = 'subtraction:1,3,4 7'\nmisere = true")]);
    let moves = "Les coups de cette question. Un coup consiste à retirer 1, 3 ou 4 jetons";
    for path in ["defis/a-b.html", "corriges/a-b.html", "moodle.xml"] {
        sandbox.text_holds(path, &[moves, MISERE]);
    }
}
