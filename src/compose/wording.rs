//! Fills an idea's texts with its numbers and with the words of a setting.

use tera::{Context, Kwargs, State, Tera, Value};

use super::draws::Numbers;
use super::library::Setting;
use crate::error::Error;
use crate::message::Message;

pub(super) struct Wording {
    tera: Tera,
    pub context: Context,
}

impl Wording {
    pub(super) fn new(setting: &Setting) -> Self {
        let mut tera = Tera::new();
        tera.register_filter("amounts", |most: u64, _: Kwargs, _: &State| {
            up_to(most, ",")
        });
        tera.register_filter("either", |most: u64, _: Kwargs, _: &State| {
            format!("{} ou {most}", up_to(most.saturating_sub(1), ", "))
        });
        tera.register_filter("listed", |numbers: &[Value], _: Kwargs, _: &State| {
            let numbers = Vec::from_iter(numbers.iter().map(Value::to_string));
            match &numbers[..] {
                [others @ .., last] if !others.is_empty() => {
                    format!("{} et {last}", others.join(", "))
                }
                _ => numbers.concat(),
            }
        });
        let mut context = Context::new();
        let rival = &setting.rival;
        let to_rival = match rival.name.strip_prefix("le ") {
            Some(noun) => format!("au {noun}"),
            None => format!("à {}", rival.name),
        };
        context.insert("rival", &rival.name);
        context.insert("a_rival", &to_rival);
        context.insert("il", if rival.feminine { "elle" } else { "il" });
        context.insert("prize", &setting.prize);
        if let Some(noun) = &setting.tokens {
            let elides = noun.many.starts_with(|c| "aâeéèêiîoôœu".contains(c));
            let of = if elides { "d'" } else { "de " };
            context.insert("jeton", &noun.one);
            context.insert("jetons", &noun.many);
            context.insert("de_jetons", &format!("{of}{}", noun.many));
            context.insert("e", if noun.feminine { "e" } else { "" });
            context.insert("un", if noun.feminine { "une" } else { "un" });
        }
        Self { tera, context }
    }

    pub(super) fn set_numbers(&mut self, numbers: &Numbers) {
        for (name, value) in numbers {
            self.context.insert(name.to_string(), value);
        }
    }

    pub(super) fn fill(&self, text: &str) -> Result<String, Error> {
        let filled = self.tera.render_str(text, &self.context, false);
        filled.map_err(|error| Error::new(Message::library(error)))
    }
}

fn up_to(most: u64, separator: &str) -> String {
    Vec::from_iter((1..=most).map(|amount| amount.to_string())).join(separator)
}

/// As a text of TOML. The quoting is JSON's, which no release of a library will change.
pub(super) fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}
