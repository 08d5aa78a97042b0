//! The player's script and stylesheet, joined from `templates/play/`.

use serde_json::{Value, json};

use crate::error::Error;
use crate::render::Renderer;

/// The scripts that follow the words. The last one starts the player.
const SCRIPTS: &str = "dom memory scrolling graph solver giants arena opponent picking buttons \
    stacks cells pictures board entry match help hints review player progress marking general answer \
    statement free recheck main";
/// The last is the one that books have always been able to edit, and so overrides the others.
const STYLES: [&str; 5] = ["board", "squares", "pictures", "panel", "style"];

/// What the scripts say of a shape; the rest is for proofs.
const SHAPE_WORDS: [&str; 9] = [
    "label", "one", "many", "of", "among", "how_to", "fields", "names", "moves",
];

/// Gives a book's edited words the phrases that they lack.
const COMPLETE: &str = include_str!("complete.js");

/// A line of JSDoc, which a reader's browser has no use for.
fn is_about_types(line: &str) -> bool {
    ["/**", "* ", "*/"]
        .iter()
        .any(|start| line.trim_start().starts_with(start))
}

impl Renderer {
    pub(crate) fn player_script(&self) -> Result<String, Error> {
        let mut shapes = json!(self.words.shapes);
        for shape in shapes
            .as_object_mut()
            .into_iter()
            .flat_map(|all| all.values_mut())
            .filter_map(Value::as_object_mut)
        {
            shape.retain(|key, _| SHAPE_WORDS.contains(&key.as_str()));
        }
        let words = json!({"moves": self.words.moves, "shapes": shapes, "pieces": self.words.pieces, "signs": self.words.signs});
        let mut script = format!("\"use strict\";\n{{\nconst GAME_WORDS = {words};\n");
        let book_words = self.asset("play/words.js")?;
        script += book_words;
        if let Some(usual) = self.sources.built_in("play/words.js")
            && usual != book_words
        {
            script += &format!("\n;{COMPLETE}(WORDS, (() => {{\n{usual}\nreturn WORDS;\n}})());\n");
        }
        for name in SCRIPTS.split_whitespace() {
            let path = format!("play/{name}.js");
            let text = self.asset(&path)?;
            let is_edited = self.sources.built_in(&path) != Some(text);
            let kept = text
                .lines()
                .filter(|line| is_edited || !is_about_types(line));
            script.extend(kept.flat_map(|line| ["\n", line]));
        }
        Ok(script + "\n}\n")
    }

    pub(crate) fn player_style(&self) -> Result<String, Error> {
        let sheets = STYLES
            .iter()
            .map(|name| self.asset(&format!("play/{name}.css")));
        Ok(sheets.collect::<Result<Vec<_>, _>>()?.join("\n"))
    }
}
