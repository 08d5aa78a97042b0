//! What keeps a book's edited templates of format 1 working. Only a book that has some runs this.
//!
//! That format cut the proof by Grundy values into passages, of which this folder keeps the
//! originals, and its templates and scripts tested for each of seven shapes by name.

use std::collections::BTreeMap;

use tera::{Context, Value, context};

use super::Renderer;
use super::templates::is_template;
use crate::error::Error;
use crate::game::{Depiction, Game};

const SHAPES: [&str; 7] = [
    "heap",
    "split_heap",
    "capped_heap",
    "row",
    "pair",
    "bar",
    "steps",
];
const SHAPE_TESTS: [&str; 5] = [
    "shape == \"",
    "shape != \"",
    "shape in [\"",
    "\"bar\" in ",
    "\"pair\" in ",
];

/// It worded a component of any shape. Each now has a file in `shapes/`.
pub(super) const COMPONENT: &str = "passages/component.html";
const PASSAGES: [(&str, &str); 4] = [
    (
        "passages/grundy-start.html",
        include_str!("grundy-start.html"),
    ),
    ("passages/grundy-sum.html", include_str!("grundy-sum.html")),
    ("passages/grundy-end.html", include_str!("grundy-end.html")),
    ("passages/value-rule.html", include_str!("value-rule.html")),
];
const VARIABLES: [&str; 5] = [
    "steps.start",
    "steps.sum",
    "steps.end",
    "value_rules",
    "refuted_rows",
];

/// Scripts whose work has changed, each with a text that only its former version holds.
const SCRIPTS: [(&str, &str); 8] = [
    ("play/graph.js", "{ pieces, runs, nodes })"),
    ("play/picking.js", "const BOTH"),
    ("play/board.js", "takenFrom(shape,"),
    ("play/entry.js", "words.fields[shape()]"),
    ("play/entry.js", "menu(own())"),
    ("play/marking.js", "addTyped"),
    ("play/answer.js", "rankOf(entered)"),
    ("play/recheck.js", "certificateLabel("),
];

type OwnTemplates = BTreeMap<String, String>;

pub(super) fn knows(shape: &str) -> bool {
    SHAPES.contains(&shape)
}

pub(super) fn is_retired(name: &str) -> bool {
    name == COMPONENT || PASSAGES.iter().any(|(own, _)| *own == name)
}

fn uses_former_variables(text: &str) -> bool {
    VARIABLES.iter().any(|variable| text.contains(variable))
}

pub(super) fn knows_only_its_games(name: &str, text: &str) -> bool {
    let tests_shapes = SHAPE_TESTS.iter().any(|test| text.contains(test));
    is_retired(name) || (is_template(name) && (tests_shapes || uses_former_variables(text)))
}

pub(super) fn not_for(name: &str, game: &Game, depiction: Depiction) -> String {
    let newer = depiction.changed(game).map_or(game.as_str(), |_| "picture");
    let place = match name {
        COMPONENT => format!("shapes/{}.html", depiction.shape(game)),
        _ if is_retired(name) || name == "components/values.html" => "proofs/grundy.html".into(),
        _ => name.into(),
    };
    format!(
        "`templates/{name}` was written before `{newer}` existed, and is not used for it; \
         carry your changes over to today's `templates/{place}`, which `defis init --template` copies"
    )
}

pub(super) fn reason_to_set_aside(name: &str, text: &str) -> Option<String> {
    let is_former = SCRIPTS
        .iter()
        .any(|(own, sign)| *own == name && text.contains(sign));
    is_former.then(|| {
        format!(
            "`templates/{name}` was written for an earlier player, and is not used; \
             move it away, run `defis init --template {name}`, and carry your changes over"
        )
    })
}

/// Adds the former files if the book's own need them, and says whether it did.
pub(super) fn add_templates(
    own: &OwnTemplates,
    built_in: &mut BTreeMap<&'static str, &'static str>,
) -> bool {
    let has_passage = PASSAGES.iter().any(|(name, _)| own.contains_key(*name));
    if !has_passage
        && !own
            .iter()
            .any(|(name, text)| is_template(name) && uses_former_variables(text))
    {
        return false;
    }
    built_in.extend(PASSAGES);
    built_in.insert("former/rows.html", "{{ <refuted_lines /> }}");
    if has_passage {
        // Today's proof stays for the components that it defines.
        let today = built_in.insert("proofs/grundy.html", include_str!("grundy.html"));
        built_in.extend(today.map(|text| ("former/components.html", text)));
        built_in.insert(
            "proofs/sibert-conway.html",
            include_str!("sibert-conway.html"),
        );
    }
    true
}

/// Takes out a `play/words.js` that defines the words of moves, and gives the script that lays it over today's.
pub(super) fn take_script_words(own: &mut OwnTemplates) -> Option<String> {
    let name = "play/words.js";
    own.get(name)
        .filter(|text| text.contains("const certificateLabel"))?;
    let (words, shapes) = (own.remove(name)?, serde_json::json!(SHAPES));
    let function = include_str!("words.js");
    Some(format!(
        "{function}useFormerWords({shapes}, (() => {{\n{words}\nreturn {{ WORDS, moveName }};\n}})());\n"
    ))
}

impl Renderer {
    /// Adds `steps`, `value_rules` and `refuted_rows` to the context of a corrigé.
    pub(super) fn add_former_variables(
        &self,
        argument: &Value,
        context: &mut Context,
    ) -> Result<(), Error> {
        context.insert_value("refuted_rows", self.passage("former/rows.html", context)?);
        let proof = argument
            .get_from_path("normal")
            .filter(|own| own.is_map())
            .unwrap_or(argument);
        let games = proof
            .get_from_path("games")
            .and_then(Value::as_array)
            .unwrap_or_default();
        let fields =
            |value| Context::from_serialize(value).map_err(|error| Error::new(error.to_string()));
        let rules = games
            .iter()
            .map(|game| self.passage("passages/value-rule.html", &fields(game)?));
        let rules: Vec<Value> = rules.collect::<Result<_, _>>()?;
        if let (Some(first), Some(rule)) = (games.first(), rules.first()) {
            let has_table =
                |game: &&Value| game.get_from_path("formula").is_none_or(Value::is_none);
            let tabled: Vec<_> = games
                .iter()
                .filter(has_table)
                .map(|game| game.get_from_path("shape"))
                .collect();
            let mut frame = fields(proof)?;
            frame.extend(context! { shape => &first.get_from_path("shape"), value_rule => rule, tabled => &tabled });
            let step = |name| {
                Ok((
                    name,
                    self.passage(&format!("passages/grundy-{name}.html"), &frame)?,
                ))
            };
            let steps: Result<BTreeMap<_, _>, Error> =
                ["start", "sum", "end"].into_iter().map(step).collect();
            context.insert("steps", &steps?);
        }
        context.insert_value("value_rules", rules.into());
        Ok(())
    }
}
