//! Reading sources. Faults in whole books are tested through the program.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::markdown::Markdown;
use super::outline::Place;
use super::pictures::Pictures;
use super::quotes::Quotable;
use super::*;
use crate::text::slug;

fn empty_folder() -> SourceFolder<'static> {
    static NO_FILES: BTreeMap<PathBuf, Vec<u8>> = BTreeMap::new();
    SourceFolder::new("".as_ref(), &NO_FILES)
}

fn read(markdown: &str, place: Place) -> Result<markdown::Sections, Error> {
    let folder = empty_folder();
    let (pictures, quotable) = (Pictures::new(&folder), Quotable::Statement(2));
    Markdown::new("story.md", markdown, 0, &pictures).read(place, quotable, &[quotable; 2])
}

fn html(markdown: &str) -> Result<String, Error> {
    let prose = read(markdown, Place::Solution)?.solution;
    Ok(prose.map_or_else(String::new, |prose| prose.0))
}

fn set_formula(latex: &str) -> Result<String, Error> {
    formula::to_html(latex, &|_, _| Ok(None))
}

/// With `_` for U+202F, `~` for U+00A0, and no line feeds.
fn visible(html: &str) -> String {
    html.replace('\u{202f}', "_")
        .replace('\u{a0}', "~")
        .replace('\n', "")
}

#[test]
fn writes_markdown_as_xhtml() {
    for (markdown, expected) in [
        ("C'est **fini** !", "<p>C’est <strong>fini</strong>_!</p>"),
        (
            "l'*as* de `a ; b`?",
            "<p>l’<em>as</em> de <code>a ; b</code>_?</p>",
        ),
        (
            "[l'un ?](https://a.fr/é?b&c)",
            "<p><a href=\"https://a.fr/%C3%A9?b&amp;c\">l&#39;un ?</a></p>",
        ),
        ("a <b>x</b> &nbsp;&#1;", "<p>a &lt;b&gt;x&lt;/b&gt; ~</p>"),
        (
            "<script>x</script>",
            "<p>&lt;script&gt;x&lt;/script&gt;</p>",
        ),
        ("## A\n### B\n# C", "<h3>A</h3><h4>B</h4><h3>C</h3>"),
        (
            "3. a\\\n   b\n\n---",
            "<ol start=\"3\"><li>a<br/>b</li></ol><hr/>",
        ),
        (
            "|n|\n|-|\n|1|",
            "<div class=\"scroll\" tabindex=\"0\"><table><thead><tr><th scope=\"col\">n</th></tr>\
             </thead><tbody><tr><td>1</td></tr></tbody></table></div>",
        ),
        ("5 $ ou 6 $", "<p>5 $ ou 6 $</p>"),
    ] {
        assert_eq!(visible(&html(markdown).unwrap()), expected);
    }
}

#[test]
fn reads_what_people_type() {
    for (typed, meant) in [
        (
            r"\(k \le 3\) et \[a_1 *b_2* = 0\]",
            r"$k \le 3$ et $a_1 *b_2* = 0$",
        ),
        ("\\[\na\n+ b\n\\]", "$a + b$"),
        (r"\(n\), $ n + 1 $, 3$\times$4", r"$n$, $n+1$, 3$\times$4"),
        (
            r"\[1\] \(voir plus haut\) \\(n\\)",
            "&#91;1] (voir plus haut) &#92;(n&#92;)",
        ),
        (
            "10$, puis 20$, 30$/40$ et $x$",
            r"10\$, puis 20\$, 30\$/40\$ et $x$",
        ),
        (
            "5\u{a0}$ ou 6\u{a0}$, de $5-$10",
            "5\u{a0}\\$ ou 6\u{a0}\\$, de \\$5-\\$10",
        ),
        ("5\u{a0}$. Puis 6\u{a0}$", "5\u{a0}\\$. Puis 6\u{a0}\\$"),
        ("~un~ ~~deux~~", r"\~un\~ ~~deux~~"),
        (
            "3*4*5, a*b*c, 2**3 et 3**2, l'*as*",
            r"3\*4\*5, a\*b\*c, 2\*\*3 et 3\*\*2, l'_as_",
        ),
        (
            "Dis :\na) un\nmot\nb) deux\n**c)** trois",
            "Dis :\\\na&#41; un mot\\\nb&#41; deux\\\n**c)** trois",
        ),
        ("$$\na\n- b\n$$", "$a - b$"),
        ("[Alice]: bonjour", "&#91;Alice]: bonjour"),
        ("=$A$1+$B$2", r"=\$A\$1+\$B\$2"),
        ("— Oui ?\n— Non.", "&mdash; Oui ?\\\n&mdash; Non."),
        ("Prends le tas\nb) seul", "Prends le tas b) seul"),
        ("[a](https://a.fr/b c)", "[a](https://a.fr/b%20c)"),
    ] {
        assert_eq!(html(typed).unwrap(), html(meant).unwrap(), "{typed}");
    }
    assert_eq!(
        html(r"`\(a\) 1$, 2$`").unwrap(),
        r"<p><code>\(a\) 1$, 2$</code></p>"
    );
    let table = html("|a|b|c|\n|:-:|-:|-|\n|1|2|3|").unwrap();
    assert!(
        table.contains(r#"center">1</td><td style="text-align: right">2</td><td>3"#),
        "{table}"
    );
    let error = html("1$, 2$\n\nSoit \\(\\alfa\\).")
        .unwrap_err()
        .to_string();
    assert!(error.contains("story.md:3:6"), "{error}");
}

#[test]
fn a_link_is_a_valid_address() {
    for (typed, valid) in [
        ("https://a.fr/100%", "https://a.fr/100%25"),
        (
            "https://a.fr/%C3%a9%zz?a[0]=é",
            "https://a.fr/%C3%a9%25zz?a%5B0%5D=%C3%A9",
        ),
        ("HTTP://[::1]/a#b#c", "HTTP://[::1]/a#b%23c"),
    ] {
        assert_eq!(links::link_address(typed).unwrap(), valid);
    }
    for typed in ["https://", "https:///a", "mailto:"] {
        assert!(links::link_address(typed).is_err(), "{typed}");
    }
}

#[test]
fn sets_formulas() {
    for (latex, expected) in [
        ("2^{n+1}-1", "2<sup><i>n</i>+1</sup>~− 1"),
        ("a_1 \\oplus -3 < 4", "<i>a</i><sub>1</sub>~⊕ −3~&lt; 4"),
        ("\\frac{1+\\sqrt5}{2}", "(1~+ √5)/2"),
        ("2\\frac{1}{2}+\\frac12", "2½~+ 1/2"),
        ("2{\\frac{1}{2}}", "2½"),
        ("2\\,\\frac{3}{17}", "2_³⁄₁₇"),
        ("2{\\frac73+1}", "2(7/3)~+ 1"),
        ("{\\frac12}^2", "(1/2)<sup>2</sup>"),
        ("2\\left(\\frac12\\right)", "2(1/2)"),
        ("\\frac12\\,3", "(1/2)_3"),
        (
            "2\\gcd(4, 6)=\\log_2 16",
            "2_gcd(4, 6)~= log<sub>2</sub>_16",
        ),
        ("\\max 3\\operatorname{pgcd} 4", "max_3_pgcd_4"),
        ("2^{7\\bmod 3}", "2<sup>7~mod 3</sup>"),
        ("1{,}5+2,5", "1,5~+ 2,5"),
        ("6\\div\\frac{2}{3}", "6~÷ (2/3)"),
        ("\\frac12\\frac34=3\\sqrt2(1)", "(1/2)(3/4)~= 3(√2)(1)"),
        ("\\left\\{1\\right.", "{1"),
        ("\\text{mex}\\{0, 1\\}", "mex{0, 1}"),
    ] {
        assert_eq!(visible(&set_formula(latex).unwrap()), expected);
    }
    for (latex, cause) in [
        ("\\time", "`\\times`"),
        ("{a", "never closed"),
        ("a^", "argument"),
        (&"{".repeat(99), "limit"),
    ] {
        assert!(
            set_formula(latex).unwrap_err().to_string().contains(cause),
            "{latex}"
        );
    }
}

#[test]
fn headings_start_hints_false_trails_and_the_remark() {
    let text = "a\n# Indice 1\nb\n### INDICES :\nc\n## Indice caché\n\n## Fausses pistes\nd\n\n\
                Remarque n° 2\n---\ne\n# remarques\nf";
    let sections = read(text, Place::Body { parts: 0 }).unwrap();
    let texts = |all: &[Prose]| {
        all.iter()
            .map(|prose| visible(&prose.0))
            .collect::<Vec<_>>()
    };
    assert_eq!(texts(sections.story.as_slice()), ["<p>a</p>"]);
    assert_eq!(
        texts(&sections.hints),
        ["<p>b</p>", "<p>c</p><h3>Indice caché</h3>"]
    );
    assert_eq!(texts(&sections.false_trails), ["<p>d</p>"]);
    assert_eq!(texts(sections.remark.as_slice()), ["<p>e</p><p>f</p>"]);
}

#[test]
fn ids_sort_naturally_and_give_safe_names() {
    let sorted = ["1", "a", "a-2", "A-03", "a-10", "b", "Été 9", "ete 10", "z"];
    let mut ids = sorted;
    ids.reverse();
    ids.sort_by_key(|id| crate::text::natural_key(id));
    assert_eq!(ids, sorted);
    for (id, name) in [
        ("Défi n° 1", "defi-n-1"),
        ("../Œuf", "oeuf"),
        ("CON", "con_"),
        ("π", "u3c0"),
        ("?", "_"),
    ] {
        assert_eq!(slug(id), name);
    }
}

const PIECES: &[&str] = &[
    "*",
    "**",
    "~~",
    "`",
    "```",
    "\n",
    "\n\n",
    " ",
    "    ",
    "> ",
    "- ",
    "1. ",
    "# ",
    "|",
    "|-|\n",
    "$",
    "$$",
    "^",
    "_",
    "{",
    "}",
    "\\",
    "\\frac",
    "[",
    "](https://a.fr)",
    "<http://b.fr>",
    "<script>",
    "<!--",
    "&",
    "&#1;",
    "&#xfdd0;",
    "&#xffff;",
    "«",
    "»",
    "!",
    ":",
    "'",
    "\"",
    "é",
    "a",
    "1",
    "\\(",
    "\\)",
    "\\[",
    "![",
    "](é .png)",
    "a) ",
    "~",
    "Solution",
    "Réponse : 3",
    "(",
    ")",
    "?",
    "b) ",
    "-->",
    "[^1]",
    "[^1]: ",
    "^[une ",
    "]",
    "{n1}",
    "{width=3%}",
];

const ELEMENTS: &str = "root p h3 h4 em strong del code pre blockquote ul ol li hr br a \
                        div table thead tbody tr th td span i sub sup";

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 3000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_markdown_is_refused_or_well_formed(pieces in prop::collection::vec(prop::sample::select(PIECES), 0..30)) {
        let typed = pieces.concat();
        let parts = read(&typed, Place::Body { parts: 2 }).unwrap_or_default();
        let story = parts.story.into_iter().chain(parts.solution).map(|story| story.0);
        for html in html(&typed).into_iter().chain(story) {
            prop_assert!(html.chars().all(crate::text::is_text), "{html:?}");
            let xml = format!("<root>{html}</root>");
            let document = roxmltree::Document::parse(&xml).unwrap();
            for node in document.descendants().filter(|node| node.is_element()) {
                prop_assert!(ELEMENTS.split(' ').any(|name| node.has_tag_name(name)), "{xml}");
            }
        }
    }
}

#[test]
fn a_formula_in_double_quotes_keeps_its_backslashes() {
    for (typed, meant) in [
        (
            r#""$3 \times 4$ et $n \neq 2$""#,
            r"$3 \times 4$ et $n \neq 2$",
        ),
        (
            r#""$\frac12\beta\to\text{a}\emptyset$""#,
            r"$\frac12\beta\to\text{a}\emptyset$",
        ),
        (
            r#""$\left\{a\,\right. \le \gcd\\le$""#,
            r"$\left\{a\,\right. \le \gcd\le$",
        ),
        (
            r#""\(a \ne b\)\neh \"oui\"\t\u00e9""#,
            "\\(a \\ne b\\)\neh \"oui\"\té",
        ),
        (r#""$\triangle \nabla$, 5 \$""#, r"$\triangle \nabla$, 5 \$"),
        (
            "\"\"\"\n$a \\times b$ \\\n  et\\ni\"\"\"",
            "$a \\times b$ et\ni",
        ),
        (r#""$$\nu_1 = 2\n+ 3\n$$""#, "$$\nu_1 = 2\n+ 3\n$$"),
        (r#""10$.\net\tpuis\ne) 20$""#, "10$.\net\tpuis\ne) 20$"),
    ] {
        let toml = format!("seed = \"$\\times$\"\n[[part]]\nask = {typed}\n");
        let mut fields = fields::Fields::parse("a", &toml, &["seed", "part", "part.ask"]).unwrap();
        assert_eq!(fields.text("part[0].ask").unwrap(), meant);
        assert_eq!(fields.text("seed").unwrap(), "$\times$");
    }
    for toml in [
        r#"a = "$\le$ C:\dossier""#,
        r#"a = "$\le$"#,
        "a = \"$\\le$\"\nb",
    ] {
        assert!(backslashes::parse(toml).is_err(), "{toml}");
    }
}

#[test]
fn a_comment_leaves_no_trace() {
    for (typed, meant) in [
        ("a <!-- x --> b<!--x-->c", "a bc"),
        ("a\n<!-- x\n\n## Solution\n```\n-->\nb <!-- y -->", "a b"),
        (
            "<!-- x --> # T\n\n    <!-- x -->\n\n$1<!-- x -->+2$",
            "# T\n\n$1+2$",
        ),
        ("|a|\n|-|\n<!-- x -->\n|1 <!-- | -->|", "|a|\n|-|\n|1|"),
        ("l`un <!— x —> l`autre", "l`un  l`autre"),
        ("a\n\n[//]: # (x)", "a"),
    ] {
        assert_eq!(html(typed).unwrap(), html(meant).unwrap(), "{typed}");
    }
    assert_eq!(html("`<!-- x`").unwrap(), "<p><code>&lt;!-- x</code></p>");
    let error = html("<!-- a\n-->\n$\\alfa$").unwrap_err().to_string();
    assert!(error.contains("story.md:3:1"), "{error}");
}

/// The story, then the solution, as plain text.
fn story_and_solution(typed: &str) -> Result<[String; 2], Error> {
    let sections = read(typed, Place::Body { parts: 0 })?;
    Ok([sections.story, sections.solution].map(|prose| {
        let text =
            plain::plain(&prose.map_or_else(String::new, |prose| prose.0.replace("<br/>", " ")));
        text.split_whitespace().collect::<Vec<_>>().join(" ")
    }))
}

#[test]
fn an_answer_within_a_line_leaves_the_story() {
    for (typed, story, solution) in [
        (
            "Qui (réponse : Oscar (lui)) gagne ?",
            "Qui gagne ?",
            "Qui (réponse : Oscar (lui))",
        ),
        (
            "Combien ? [Rép. : 3]\n\nJoue.",
            "Combien ? Joue.",
            "Combien ? [Rép. : 3]",
        ),
        (
            "Dis (facile,\nsolution = 3).",
            "Dis.",
            "Dis (facile, solution = 3)",
        ),
        (
            "Qui ? **Réponse :** Oscar.\n\nCar.",
            "Qui ?",
            "Réponse : Oscar. Car.",
        ),
        ("Qui ? *(Corrigé - lui)*", "Qui ?", "Qui ? (Corrigé - lui)"),
        (
            "Qui ?^[Réponse : lui]",
            "Qui ?",
            "Qui ?⁽¹⁾ ⁽¹⁾ Réponse : lui",
        ),
        (
            "Qui ? <details><summary>Solution</summary>lui",
            "Qui ?",
            "<details><summary>Solution</summary>lui",
        ),
        ("Qui ? Réponse :\nOscar.", "Qui ?", "Réponse : Oscar."),
        (
            "Joue. Sache que la solution est : 3",
            "Joue.",
            "Sache que la solution est : 3",
        ),
        (
            "Combien ? La réponse est 3.",
            "Combien ?",
            "La réponse est 3.",
        ),
        (
            "a) Qui ? Réponse : lui.\nb) Où ? Réponse : là.",
            "a) Qui ? b) Où ?",
            "Réponse : lui. Réponse : là.",
        ),
        (
            "1. Qui ?\n\n   Réponse : lui.\n2. Où ?\n\n   Réponse : là.",
            "Qui ? Où ?",
            "Réponse : lui. Réponse : là.",
        ),
        (
            "1. Un\n2. Deux\n## Solution\n1. A\n2. B\n3. C\n\nRéponse : D",
            "Un Deux",
            "A B C Réponse : D",
        ),
        (
            "a) Un\nb) Deux\n## Solution\na) A\nb) B\nc) C",
            "a) Un b) Deux",
            "a) A b) B c) C",
        ),
        (
            "## Jeu\n### Solution\nA\n## Pourquoi\nB",
            "Jeu",
            "A Pourquoi B",
        ),
    ] {
        assert_eq!(
            story_and_solution(typed).unwrap(),
            [story, solution],
            "{typed}"
        );
    }
    for story in [
        "Alice propose cette solution : 3. A-t-elle raison ?",
        "Donne ta\nréponse : un entier.",
        "Forme de la réponse : un entier.",
        "Combien ? Réponse : …… jetons (réponse à justifier).",
        "Quelle est la réponse : 3 ou 4 ?",
        "La solution est unique.",
        "Cherche toutes les solutions : il y en a deux.",
        "Trouve la bonne réponse : un nombre.",
    ] {
        assert_eq!(
            story_and_solution(story).unwrap(),
            [&story.replace('\n', " "), ""]
        );
    }
    for (typed, place) in [
        (
            "## a)\nQui ?\n## Solution\nLui.\n## b)\nOù ?",
            "story.md:5:",
        ),
        ("a) Qui ?\nRéponse : lui.\nb) Où ?", "story.md:3:"),
        (
            "Qui ?\n\nRéponse : lui.\n\nOù ?\n\nRéponse : là.",
            "story.md:5:",
        ),
        (
            "## Un\n### Solution\nA\n## Deux\nB\n### Solution\nC",
            "story.md:4:",
        ),
        ("Un\n\n<pre>\nRéponse : 3", "story.md:3:"),
        ("Un[^1]\n## Solution\n[^1]: Réponse : 3", "story.md:3:"),
    ] {
        let error = story_and_solution(typed).unwrap_err().to_string();
        assert!(error.contains(place), "{error}");
    }
}
