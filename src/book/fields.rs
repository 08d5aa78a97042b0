//! Reads TOML key by key, so that every fault is reported, each at its place.

use std::ops::{Range, RangeInclusive};
use std::sync::Arc;

use toml::de::{DeTable, DeValue};

use super::comments::without_comments;
use super::formula::Quoter;
use super::plain::{self, Title, plain};
use super::quotes::Quotable;
use super::{Prose, backslashes, labels};
use crate::error::Error;
use crate::game::limit::Excerpt;
use crate::game::suggest::nearest;
use crate::message::{Message, message};
use crate::text::one_line;
use crate::text::typography::escape;

/// The most unknown keys reported for one table.
const UNKNOWN_KEYS_SHOWN: usize = 10;

/// The words that a French author may try, and the keys that they stand for.
const TRANSLATIONS: &[(&str, &str)] = &[
    ("enonce", "statement"),
    ("bareme", "points"),
    ("partie", "part"),
    ("parts", "part"),
    ("ordre", "order"),
    ("regles", "rules"),
    ("nombres", "numbers"),
    ("coup", "move"),
    ("moves", "move"),
    ("pour", "for"),
    ("si", "if"),
    ("dire", "say"),
    ("titre", "title"),
    ("sous_titre", "subtitle"),
    ("difficulte", "level"),
    ("auteur", "author"),
    ("graine", "seed"),
    ("papier", "paper"),
    ("niveau", "level"),
    ("difficulty", "level"),
    ("nombre", "count"),
    ("jetons", "tokens"),
    ("pattern", "position"),
];

/// Where the keys of a file are, for errors that are found after it was read.
#[derive(Clone, Debug)]
pub(super) struct Origin {
    file: String,
    /// The table whose keys come before those of the top: `part[1].`, or nothing.
    pub scope: String,
    toml: Arc<str>,
    /// The span of each value, by its key: `require.outcome`, `move[0].for[1]`.
    spans: Vec<(String, Range<usize>)>,
}

impl Origin {
    fn span(&self, key: &str) -> Option<Range<usize>> {
        let find = |key: &str| self.spans.iter().find(|(known, _)| known == key);
        let found = find(&[&self.scope, key].concat()).or_else(|| find(key));
        found.map(|(_, span)| span.clone())
    }

    pub(super) fn locate(&self, key: &str, error: Error) -> Error {
        let table = key.split('.').next().unwrap_or(key);
        match [key, table, "position"]
            .iter()
            .find_map(|key| self.span(key))
        {
            Some(span) => error.at(&self.file, &self.toml, span),
            None => error.about(&self.file),
        }
    }

    /// Points inside the string `value` of `key`, unless escapes have moved its characters.
    pub(super) fn locate_within(
        &self,
        key: &str,
        value: &str,
        inner: Range<usize>,
        error: Error,
    ) -> Error {
        let start = self
            .span(key)
            .and_then(|span| Some(span.start + self.toml.get(span)?.find(value)?));
        match start {
            Some(start) => error.at(
                &self.file,
                &self.toml,
                start + inner.start..start + inner.end,
            ),
            None => self.locate(key, error),
        }
    }

    /// Where the text `value` of `key` is, or else the nearest thing that holds it.
    pub(super) fn excerpt(&self, key: &str, value: &str) -> Excerpt {
        let mut holders =
            std::iter::successors(Some(key), |key| Some(&key[..key.rfind(['.', '['])?]));
        let span = holders.find_map(|key| self.span(key)).unwrap_or(0..0);
        let found = self.toml[span.clone()]
            .find(value)
            .filter(|_| !value.is_empty());
        Excerpt {
            file: self.file.clone(),
            text: self.toml.clone(),
            span: found.map_or(span.clone(), |at| {
                span.start + at..span.start + at + value.len()
            }),
            is_exact: found.is_some(),
        }
    }

    pub(super) fn file(&self) -> &str {
        &self.file
    }
}

/// The keys of one file. A getter gives `None` for a key that is absent or faulty.
pub(super) struct Fields<'a> {
    table: DeTable<'a>,
    pub origin: Origin,
    pub errors: Vec<Error>,
}

impl<'a> Fields<'a> {
    /// `known` lists the keys, those of a table as `table.key`.
    pub(super) fn parse(file: &str, toml: &'a str, known: &[&str]) -> Result<Self, Error> {
        let table =
            backslashes::parse(toml).map_err(|error| syntax_error(file, toml, known, &error))?;
        let mut fields = Self {
            table: DeTable::default(),
            origin: Origin {
                file: file.into(),
                scope: String::new(),
                toml: toml.into(),
                spans: Vec::new(),
            },
            errors: Vec::new(),
        };
        fields.survey(&table, "", known);
        fields.table = table;
        Ok(fields)
    }

    fn survey(&mut self, table: &DeTable, prefix: &str, known: &[&str]) {
        let mut entries: Vec<_> = table.iter().collect();
        entries.sort_by_key(|(name, _)| name.span().start);
        for (name, value) in entries {
            let key = format!("{prefix}{}", name.get_ref());
            let names = prefix
                .split_terminator('.')
                .flat_map(|name| [name.split('[').next().unwrap_or(name), "."]);
            let plain_prefix: String = names.collect();
            if known.contains(&format!("{plain_prefix}{}", name.get_ref()).as_str())
                && !name.get_ref().contains('.')
            {
                let items = value.get_ref().as_array().into_iter().flatten().enumerate();
                for (key, value) in items
                    .map(|(rank, item)| (format!("{key}[{rank}]"), item))
                    .chain([(key.clone(), value)])
                {
                    if let DeValue::Table(inner) = value.get_ref() {
                        self.survey(inner, &format!("{key}."), known);
                    }
                    self.origin.spans.push((key, value.span()));
                }
            } else if self.errors.len() < UNKNOWN_KEYS_SHOWN {
                let error = unknown_key(name.get_ref(), &plain_prefix, known);
                (self.errors).push(error.at(&self.origin.file, &self.origin.toml, name.span()));
            }
        }
    }

    pub(super) fn value(&self, key: &str) -> Option<&DeValue<'a>> {
        self.exactly(&[&self.origin.scope, key].concat())
            .or_else(|| self.exactly(key))
    }

    fn exactly(&self, key: &str) -> Option<&DeValue<'a>> {
        let mut names = key.split(['.', '[']);
        let first = self.table.get(names.next()?)?.get_ref();
        names.try_fold(first, |holder, name| match name.strip_suffix(']') {
            Some(rank) => Some(holder.get(rank.parse::<usize>().ok()?)?.get_ref()),
            None => Some(holder.get(name)?.get_ref()),
        })
    }

    pub(super) fn fault(&mut self, key: &str, error: Error) {
        self.errors.push(self.origin.locate(key, error));
    }

    /// Reports a key that must be there, unless a fault such as its misspelling was reported.
    pub(super) fn require(&mut self, key: &str, example: &str) {
        if self.value(key).is_none() && self.errors.is_empty() {
            let error = Error::new(message!("is-missing", name = key)).help(message!(
                "add-a-line",
                key,
                example
            ));
            let start = self.origin.toml.len() - self.origin.toml.trim_start().len();
            (self.errors).push(error.at(&self.origin.file, &self.origin.toml, start..usize::MAX));
        }
    }

    /// The value of `key` as `read` takes it; `expected` says what it should be.
    pub(super) fn get<T>(
        &mut self,
        key: &str,
        expected: Message,
        read: impl FnOnce(&DeValue) -> Option<T>,
    ) -> Option<T> {
        let value = read(self.value(key)?);
        if value.is_none() {
            let name = key.rsplit("].").next().unwrap_or(key);
            self.fault(key, Error::new(message!("must-be", name, expected)));
        }
        value
    }

    pub(super) fn text(&mut self, key: &str) -> Option<String> {
        self.get(key, message!("expected-text"), |value| {
            value.as_str().map(String::from)
        })
    }

    /// A text that is not Markdown, without its comments, as XHTML.
    fn set(&mut self, key: &str, tidy: fn(&str) -> String, quoter: Quoter) -> Option<String> {
        let text = without_comments(&self.text(key)?).map_err(|(_, error)| error);
        let markup = text.and_then(|text| plain::read(&tidy(&text.text), quoter));
        markup.map_err(|error| self.fault(key, error)).ok()
    }

    /// Plain text, which keeps its lines.
    pub(super) fn paragraphs(&mut self, key: &str) -> Option<String> {
        let quoter = |name: &str, is_argument| Quotable::Nothing.mark_group(name, is_argument);
        Some(plain(&self.set(key, crate::text::clean, &quoter)?))
    }

    /// Plain text on one line; none when it is blank.
    pub(super) fn line(&mut self, key: &str) -> Option<String> {
        Some(one_line(&self.paragraphs(key)?)).filter(|line| !line.is_empty())
    }

    /// As `line`, for the words of a move, in which every pair of braces is filled later.
    pub(super) fn saying(&mut self, key: &str) -> Option<String> {
        let keep = |name: &str, _| Ok(Some(format!("{{{}}}", escape(name))));
        Some(plain(&self.set(key, one_line, &keep)?)).filter(|line| !line.is_empty())
    }

    /// A title that has no position to quote.
    pub(super) fn title(&mut self) -> Option<String> {
        let Title(Prose(markup)) = self.quoting_title(Quotable::Nothing)?;
        Some(plain(&markup))
    }

    pub(super) fn quoting_title(&mut self, quotable: Quotable) -> Option<Title> {
        let markup = self.set("title", one_line, &|name, is_argument| {
            quotable.mark_group(name, is_argument)
        })?;
        let title = Title(Prose(markup));
        let words = title.filled(|_| "0".into());
        if words.is_empty() {
            self.fault("title", Error::new(message!("title-is-empty")));
        } else if labels::ends_in_an_answer(&words) {
            self.fault("title", labels::shown_to_pupils());
        }
        Some(title)
    }

    pub(super) fn flag(&mut self, key: &str) -> Option<bool> {
        self.get(key, message!("expected-flag"), |value| value.as_bool())
    }

    pub(super) fn range(&mut self, key: &str) -> Option<RangeInclusive<u64>> {
        let expected = message!("expected-range");
        self.get(key, expected, |value| match value {
            DeValue::String(text) => read_range(text).ok(),
            _ => whole_number(value).map(|number| number..=number),
        })
    }

    /// One of `choices`, in any letter case and with or without its accents.
    pub(super) fn choice<T: Copy>(&mut self, key: &str, choices: &[(&str, T)]) -> Option<T> {
        let word = self.text(key)?;
        let plain = crate::text::slug(&word);
        let found = choices
            .iter()
            .find(|(name, _)| crate::text::slug(name) == plain);
        if found.is_none() {
            let names = || choices.iter().map(|(name, _)| *name);
            let list = names()
                .map(|name| format!("\"{name}\""))
                .collect::<Vec<_>>();
            let error = Error::new(message!("cannot-be", key, word))
                .maybe_help(
                    nearest(&word, names()).map(|near| message!("did-you-mean", name = near)),
                )
                .help(message!("the-choices-are", choices = list.join(", ")));
            self.fault(key, error);
        }
        found.map(|(_, value)| *value)
    }
}

pub(super) fn integer(value: &DeValue) -> Option<i128> {
    let integer = value.as_integer()?;
    i128::from_str_radix(integer.as_str(), integer.radix()).ok()
}

pub(super) fn whole_number(value: &DeValue) -> Option<u64> {
    integer(value)?.try_into().ok()
}

/// `2`, or the inclusive range `1..3`.
pub(crate) fn read_range(text: &str) -> Result<RangeInclusive<u64>, Message> {
    let text = text.replace('…', "..");
    let (low, high) = text.split_once("..").unwrap_or((&text, &text));
    let number = |digits: &str| digits.trim().replace('_', "").parse::<u64>();
    match (number(low), number(high.trim_start_matches(['=', '.']))) {
        (Ok(low), Ok(high)) if low <= high => Ok(low..=high),
        _ => Err(message!("not-a-range")),
    }
}

/// The line that opens a table. A file has many moves, or many parts.
fn header(table: &str) -> String {
    if ["move", "part"].contains(&table) {
        format!("[[{table}]]")
    } else {
        format!("[{table}]")
    }
}

/// `prefix` is the table that holds the key, with its dot.
fn unknown_key(name: &str, prefix: &str, known: &[&str]) -> Error {
    let leaf = |key: &'_ str| key.rsplit('.').next().unwrap_or("").to_string();
    let here: Vec<&str> = (known.iter().filter_map(|key| key.strip_prefix(prefix)))
        .filter(|key| !key.contains('.'))
        .collect();
    let plain = crate::text::slug(name).replace('-', "_");
    let translated = TRANSLATIONS.iter().find(|(word, _)| *word == plain);
    let meant = translated.map_or(plain.as_str(), |(_, key)| key);
    let elsewhere = known.iter().find(|key| leaf(key) == meant);
    let help = match elsewhere.map(|key| key.split_once('.')) {
        _ if here.contains(&meant) => message!("did-you-mean", name = meant),
        Some(Some((table, _))) => {
            message!("key-belongs-below", key = meant, header = header(table))
        }
        Some(None) if meant == "level" => message!("level-cannot-be-required"),
        Some(None) => {
            message!(
                "move-key-above",
                key = meant,
                header = header(prefix.trim_end_matches('.'))
            )
        }
        None => match nearest(meant, here.iter().copied()) {
            Some(near) => message!("did-you-mean", name = near),
            None => message!("the-keys-are", keys = here.join(", ")),
        },
    };
    Error::new(message!("unknown-key", name)).help(help)
}

/// Names what a word processor did to the line, where the parser would only be puzzled.
fn syntax_error(file: &str, toml: &str, known: &[&str], error: &toml::de::Error) -> Error {
    let span = error.span().unwrap_or(0..0);
    let at = toml.floor_char_boundary(span.start);
    let start = toml[..at].rfind('\n').map_or(0, |end| end + 1);
    let line = toml[start..].lines().next().unwrap_or("");
    let quoted = match (line.find('"'), line.rfind('"')) {
        (Some(open), Some(close)) => open..close,
        _ => 0..0,
    };
    let find = |wanted: &str| {
        let mut found = line.char_indices();
        let (at, c) = found.find(|(at, c)| wanted.contains(*c) && !quoted.contains(at))?;
        Some(start + at..start + at + c.len_utf8())
    };
    let value = line.split_once('=').map(|(_, value)| value.trim());
    let curly_apostrophe = value.is_some_and(|value| value.starts_with(['‘', '’']));
    if let Some(span) = find(if curly_apostrophe {
        "‘’"
    } else {
        "“”„«»"
    }) {
        return Error::new(message!("curly-quotes"))
            .help(message!("use-straight-quotes"))
            .at(file, toml, span);
    }
    if let Some(span) = find("\u{a0}\u{202f}") {
        return Error::new(message!("no-break-space"))
            .help(message!("type-a-space"))
            .at(file, toml, span);
    }
    // TOML refuses accents and spaces in a key, so `misère` never reaches `survey`.
    if let Some((name, _)) = line.split_once('=')
        && let name = name.trim()
        && name
            .chars()
            .all(|c| c.is_alphanumeric() || " _-'’".contains(c))
        && name.contains(|c: char| !c.is_ascii() || c == ' ')
    {
        let mut above = toml[..start].lines().rev().map(str::trim);
        let table = above.find_map(|line| {
            line.strip_prefix('[')?
                .trim_start_matches('[')
                .split(']')
                .next()
        });
        let prefix = table.map_or_else(String::new, |table| format!("{}.", table.trim()));
        let start = start + line.len() - line.trim_start().len();
        return unknown_key(name, &prefix, known).at(file, toml, start..start + name.len());
    }
    let help = match value {
        None if error.message().contains("duplicate") => Some(message!("keep-one-header")),
        None if line.trim_start().starts_with('[') => None,
        None => Some(message!("each-line-is-a-key")),
        Some(_) if error.message().contains("duplicate") => Some(message!("keep-one-line")),
        Some(value) if value.replacen(',', ".", 1).parse::<f64>().is_ok() => {
            Some(message!("write-a-decimal-point"))
        }
        Some(value) if value.contains('\\') => Some(message!("escape-a-backslash")),
        Some(value) if value.matches('"').count() > 2 => Some(message!("escape-a-quote")),
        Some(_) => Some(message!("quote-text-only")),
    };
    (Error::new(Message::library(error.message())).maybe_help(help)).at(file, toml, span)
}
