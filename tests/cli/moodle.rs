//! `--format moodle`, held to what Moodle's importer accepts (`question/format/xml/format.php`),
//! to its parser (`lib/xmlize.php`), its list of grades (`question/engine/bank.php`) and its filters.

use std::io::Cursor;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use image::{ImageFormat, Rgb, RgbImage};
use roxmltree::{Document, Node};

use crate::support::{PNG, Sandbox, assert_holds, cases, one_line, text_of};

const GRADES: [f64; 21] = [
    1.0, 0.9, 0.8333333, 0.8, 0.75, 0.7, 0.6666667, 0.6, 0.5, 0.4, 0.3333333, 0.3, 0.25, 0.2,
    0.1666667, 0.1428571, 0.125, 0.1111111, 0.1, 0.05, 0.0,
];

/// `default_emoticons` in `lib/classes/emoticon_manager.php`, one a line.
const EMOTICONS: &str = ":-)\n:)\n:-D\n;-)\n:-/\nV-.\n:-P\n:-p\nB-)\n^-)\n8-)\n:o)\n:-(\n:(\n8-.\n:-I\n:-X\n\
    8-o\nP-|\n8-[\n(grr)\nxx-P\n|-.\n}-]\n(h)\n(heart)\n(y)\n(n)\n(martin)\n( )";

#[derive(Debug)]
struct Question {
    category: Vec<String>,
    kind: String,
    text: String,
    feedback: String,
    points: String,
    /// The author's pictures in its text.
    pictures: Vec<Vec<u8>>,
    /// The options that earn marks, and the others.
    right: Vec<String>,
    wrong: Vec<String>,
}

fn child<'a>(node: Node<'a, 'a>, name: &str) -> Node<'a, 'a> {
    node.children()
        .find(|child| child.has_tag_name(name))
        .unwrap_or_else(|| panic!("no {name}"))
}

/// Moodle is handed a text in pieces, and drops each piece that is blank. A piece ends at an entity,
/// at each end of a CDATA section and, outside one, before the first character that is not ASCII.
fn as_moodle_parses(element: Node) -> String {
    let source = &element.document().input_text()[element.range()];
    let mut rest = &source["<text>".len()..source.len() - "</text>".len()];
    let mut text = String::new();
    while !rest.is_empty() {
        let piece;
        if let Some(section) = rest.strip_prefix("<![CDATA[") {
            (piece, rest) = section.split_once("]]>").unwrap();
        } else if rest.starts_with('&') {
            let entity;
            (entity, rest) = rest.split_at(rest.find(';').unwrap() + 1);
            text += &decoded(entity);
            continue;
        } else {
            let ends =
                |c: char| c == '&' || c == '<' || (rest.as_bytes()[0].is_ascii() && !c.is_ascii());
            (piece, rest) = rest.split_at(rest.find(ends).unwrap_or(rest.len()));
        }
        if !piece.trim_ascii().is_empty() {
            text += piece;
        }
    }
    text
}

fn decoded(text: &str) -> String {
    let xml = format!("<a>{text}</a>");
    let document = Document::parse(&xml).unwrap();
    document.root_element().text().unwrap_or("").into()
}

/// The text of a field, which Moodle must read whole and leave alone. Each of its pictures is one of its files.
fn field(node: Node) -> String {
    let text = as_moodle_parses(child(node, "text"));
    assert_eq!(text, child(node, "text").text().unwrap_or(""));
    if node.attribute("format") == Some("html") {
        for sign in EMOTICONS.lines().chain(["\\(", "\\[", "$$", "_____"]) {
            assert!(!text.contains(sign), "{sign} in {text}");
        }
    }
    for used in text.split("@@PLUGINFILE@@/").skip(1) {
        let name = used.split('"').next();
        let mut files = node.children();
        let file = files.find(|file| file.attribute("name") == name).unwrap();
        let bytes = STANDARD.decode(file.text().unwrap()).unwrap();
        match ImageFormat::from_path(name.unwrap()) {
            Ok(format) => assert_eq!(image::guess_format(&bytes).unwrap(), format),
            Err(_) => assert!(Document::parse(str::from_utf8(&bytes).unwrap()).is_ok()),
        }
    }
    assert!(!text.contains("<svg") && !text.contains("\"../"), "{text}");
    one_line(&text)
}

fn import(sandbox: &Sandbox, flags: &str) -> Vec<Question> {
    sandbox.build(&format!("--format moodle {flags}"));
    let xml = sandbox.output("moodle.xml");
    let document = Document::parse(&xml).unwrap();
    let (mut category, mut questions) = (Vec::new(), Vec::new());
    for node in document.root_element().children().filter(Node::is_element) {
        let kind = node.attribute("type").unwrap();
        if kind == "category" {
            let path = field(child(node, "category"));
            category = path.split('/').map(String::from).collect();
            continue;
        }
        let (mut right, mut wrong, mut grades) = (Vec::new(), Vec::new(), Vec::new());
        for answer in node.children().filter(|child| child.has_tag_name("answer")) {
            let percent: f64 = answer.attribute("fraction").unwrap().parse().unwrap();
            let grade = percent / 100.0;
            let is_it = |known: &f64| (known - grade.abs()).abs() < 0.00001;
            assert!(GRADES.iter().any(is_it), "{grade}");
            (if grade > 0.0 { &mut right } else { &mut wrong }).push(field(answer));
            grades.push(grade);
        }
        if kind == "multichoice" {
            let full: f64 = grades.iter().filter(|&&grade| grade > 0.0).sum();
            assert!(grades.len() >= 2 && (full - 1.0).abs() < 0.00001);
            // Ticking every box must not pay.
            assert!(
                child(node, "single").text() == Some("true")
                    || grades.iter().all(|&grade| grade > 0.0 || grade == -1.0)
            );
        }
        assert!(field(child(node, "name")).chars().count() <= 255);
        questions.push(Question {
            category: category.clone(),
            kind: kind.into(),
            text: field(child(node, "questiontext")),
            feedback: field(child(node, "generalfeedback")),
            pictures: (child(node, "questiontext").children())
                .filter(|file| {
                    file.attribute("name")
                        .is_some_and(|name| !name.starts_with("dessin"))
                })
                .map(|file| STANDARD.decode(file.text().unwrap()).unwrap())
                .collect(),
            points: child(node, "defaultgrade").text().unwrap().into(),
            right,
            wrong,
        });
    }
    questions
}

fn one(keys: &str) -> Question {
    import(&Sandbox::with_puzzle(keys, ""), "").pop().unwrap()
}

#[test]
fn each_kind_of_question_accepts_just_the_right_answers() {
    let bouton = one("position = 'nim 3 5 7'\npoints = 2.5");
    assert_eq!(
        bouton.right,
        [1, 2, 3].map(|heap| format!("Retirer 1 jeton du tas n° {heap}"))
    );
    assert_eq!((bouton.wrong.len(), bouton.points.as_str()), (13, "2.5"));
    assert_holds(&bouton.text, &["tous les premiers coups", "<img"]);
    assert_holds(&bouton.feedback, &["trois sont gagnants"]);
    assert!(!bouton.feedback.contains("--seed"));
    for (case, expected) in cases(&[
        "moves nim 4 4                 | multichoice | Aucun de ces coups",
        "moves nim 0                   | multichoice | Aucun de ces coups",
        "winner nim 4 4                | multichoice | Laisser commencer l’adversaire",
        "winner cram 9x10              | multichoice | Commencer",
        "general subtraction:1,2 1..10 | multichoice | 3 | 6 | 9",
        "general kayles 1..10          | multichoice | Aucune de ces valeurs",
        "missing nim 3 5 1..9          | numerical   | 6",
        "missing nim 5000000001 5000000000..5000000009 | shortanswer | 5000000001 | 5 000 000 001",
    ]) {
        let (asked, position) = case.split_once(' ').unwrap();
        let question = one(&format!("position = '{position}'\nquestion = '{asked}'"));
        assert_eq!(question.kind, expected[0], "{case}");
        assert_eq!(question.right, expected[1..], "{case}");
    }
}

#[test]
fn a_long_list_of_options_is_sampled_and_says_so() {
    let many = one("position = 'nim 900 600'");
    assert_eq!(many.right, ["Retirer 300 jetons du tas n° 1"]);
    assert_eq!(many.wrong.len(), 30);
    assert_holds(&many.text, &["Parmi les coups proposés"]);
    for count in [7, 9, 11, 13] {
        let all = one(&format!("position = 'nim{}'", " 1".repeat(count)));
        assert_eq!((all.right.len(), all.wrong.len()), (count.min(10), 1));
    }
    let every = one("position = 'subtraction:1,2 1..900'\nquestion = 'general'");
    let is_multiple = |n: &String| n.parse::<u64>().is_ok_and(|n| n % 3 == 0);
    assert_eq!(every.right.len(), 10);
    assert!(every.right.iter().all(is_multiple) && !every.wrong.iter().any(is_multiple));
}

#[test]
fn copies_are_variants_in_the_category_of_their_puzzle() {
    let sandbox = Sandbox::with_book();
    sandbox.settings("title = '4e/3e <b>'");
    sandbox.write("puzzles/p.png", PNG);
    sandbox.puzzle_with(
        "c",
        "verified = false",
        "Un <script> @@PLUGINFILE@@/x ]]> ![Un plan](p.png)\n\n## Solution\n\nVoilà.",
    );
    let questions = import(&sandbox, "--copies 5");
    let ids: Vec<_> = questions
        .iter()
        .map(|question| question.category[3].split(' ').next().unwrap())
        .collect();
    assert_eq!(
        ids,
        [&["a"][..], &["b-1"; 5], &["b-2"; 5], &["b-3"; 5], &["c"]].concat()
    );
    assert_eq!(questions[0].category[..3], ["$course$", "top", "4e∕3e ‹b›"]);
    assert_ne!(questions[1].text, questions[2].text);
    let essay = questions.last().unwrap();
    assert_eq!(essay.kind, "essay");
    assert_holds(&essay.text, &["&lt;script&gt;"]);
    assert_holds(&essay.feedback, &["non vérifié"]);
    let mut handed = sandbox.files("output/copies").into_keys();
    assert!(handed.all(|path| !path.contains("moodle")));
    sandbox.refuses(
        "build --format moodle --no-solutions",
        &["holds its answers"],
    );
}

#[test]
fn moodle_reads_each_word_of_the_forty_corriges() {
    let sources = concat!(env!("CARGO_MANIFEST_DIR"), "/puzzles");
    let questions = import(&Sandbox::new(), sources);
    assert_eq!(questions.len(), 40);
    let shown = |question: &Question| decoded(&text_of(&question.feedback));
    assert!(
        questions
            .iter()
            .map(shown)
            .any(|text| text.contains("g(A, B)"))
    );
}

#[test]
fn no_filter_changes_a_text_a_description_or_an_option() {
    let signs: Vec<&str> = EMOTICONS
        .lines()
        .chain(["<-)-)", "\\(x\\)", "\\[", "$$", "_______"])
        .collect();
    let typed = signs.join(" et ");
    let sandbox = Sandbox::with_rule_files();
    sandbox.write("puzzles/figure 8 oiseaux.png", PNG);
    sandbox.write(
        "puzzles/games/un.toml",
        "title = 'Un'\nrules = 'On calcule f(y).'\nnumbers = ['n']\n[[move]]\nto = 'n - 1'\nsay = 'prendre f(n)'",
    );
    sandbox.puzzle_with(
        "a",
        "position = 'un 3'",
        &format!("`{typed}` ![g(n)](figure 8 oiseaux.png)"),
    );
    let question = import(&sandbox, "").pop().unwrap();
    assert_holds(&decoded(&text_of(&question.text)), &[&typed, "f(y)"]);
    assert_holds(&question.text, &["alt=\"g(n&#41;\""]);
    assert_eq!(decoded(&text_of(&question.right[0])), "Prendre f(n)");
}

#[test]
fn a_category_names_its_points_however_long_its_title() {
    let sandbox = Sandbox::with_rule_files();
    sandbox.settings("title = 'A & é ]]>'");
    let title = "long ".repeat(39);
    let parts = "[[part]]\nposition = 'nim 3'\npoints = 2.5\n[[part]]\nposition = 'nim 4'";
    sandbox.titled("exercice", &title, parts);
    let questions = import(&sandbox, "");
    for (question, worth) in questions.iter().zip(["(2,5 points)", "(1 point)"]) {
        assert_eq!(question.category[2], "A & é ]]›");
        let name = &question.category[3];
        assert!(
            name.ends_with(worth) && name.chars().count() <= 255,
            "{name}"
        );
    }
}

/// Grainy, red on the left and blue on the right.
fn photo(format: ImageFormat) -> Vec<u8> {
    let mut state = 1_u32;
    let picture = RgbImage::from_fn(1500, 1000, |x, _| {
        state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        let grain = (state >> 25) as u8;
        let (red, blue) = if x < 750 { (255, 0) } else { (0, 255) };
        Rgb([red, grain, blue])
    });
    let mut bytes = Cursor::new(Vec::new());
    picture.write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

/// The size of a bank of `copies` variants that show this file, and the picture of one of them.
fn bank_with(file: &[u8], copies: usize) -> (usize, Vec<u8>) {
    let keys = "position = 'nim 1..9 1..9 1..9'\nquestion = 'winner'";
    let sandbox = Sandbox::with_puzzle(keys, "![La table](photo)");
    sandbox.write("puzzles/photo", file);
    let mut questions = import(&sandbox, &format!("--copies {copies}"));
    assert_eq!(questions.len(), copies);
    assert!(questions.iter().all(|one| one.pictures.len() == 1));
    let size = sandbox.output("moodle.xml").len();
    (size, questions.remove(0).pictures.remove(0))
}

#[test]
fn a_photo_is_scaled_down_only_when_its_copies_would_swell_the_bank() {
    let jpeg = photo(ImageFormat::Jpeg);
    assert!(bank_with(&jpeg, 1).1 == jpeg);
    let svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg'><image width='15' height='10' href='data:image/jpeg;base64,{}'/><text>A</text></svg>",
        STANDARD.encode(&jpeg)
    );
    for file in [&jpeg, &photo(ImageFormat::Png), svg.as_bytes()] {
        assert!(file.len() * 20 > 8_000_000);
        let (size, mut shown) = bank_with(file, 20);
        assert!(size < 5_000_000, "{size}");
        if let Ok(drawing) = str::from_utf8(&shown) {
            assert_holds(drawing, &["width='15' height='10'", "<text>A</text>"]);
            let data = drawing.split([',', '\'']).max_by_key(|piece| piece.len());
            shown = STANDARD.decode(data.unwrap()).unwrap();
        }
        let shown = image::load_from_memory(&shown).unwrap().into_rgb8();
        let (width, height) = shown.dimensions();
        assert!(width >= 640 && (2 * width).abs_diff(3 * height) <= 3);
        assert!(shown[(9, 9)][0] > 200 && shown[(width - 9, 9)][2] > 200);
    }
}

#[test]
fn a_photo_that_was_taken_upright_stays_upright() {
    // An Exif segment with one field: orientation 6, a quarter turn clockwise.
    const EXIF: &[u8] =
        b"\xff\xe1\0\x22Exif\0\0MM\0\x2a\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    let jpeg = photo(ImageFormat::Jpeg);
    let (_, shown) = bank_with(&[&jpeg[..2], EXIF, &jpeg[2..]].concat(), 20);
    let shown = image::load_from_memory(&shown).unwrap().into_rgb8();
    assert!(shown.height() > shown.width() && shown[(9, 9)][0] > 200);
}

#[test]
fn no_variant_is_named_after_the_numbers_of_another() {
    let sandbox = Sandbox::with_rule_files();
    sandbox.write("puzzles/p.png", PNG);
    sandbox.write(
        "puzzles/a.md",
        "+++\ntitle = 'Les {n1} billes'\nposition = 'nim 3..9'\n+++\n![Un plan](p.png){width=30%}",
    );
    for question in import(&sandbox, "--copies 2") {
        assert_eq!(question.category[3], "a · Les … billes (1 point)");
        assert_holds(&question.text, &["width: 30%"]);
    }
}
