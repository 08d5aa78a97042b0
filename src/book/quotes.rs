//! The braces by which an author quotes the drawn position and its checked answer.

use super::Prose;

/// A user's text holds no `<`, so it cannot imitate these.
const OPEN: &str = "<!--quote ";
const CLOSE: &str = "-->";

/// What a text may quote. Every other brace stays text.
#[derive(Clone, Copy, Default)]
pub(super) struct Quotable {
    /// How many numbers the position has; none where there is no position to quote.
    pub numbers: usize,
    pub answer: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Quote {
    /// By its rank, from 0.
    Number(usize),
    Position,
    Answer,
}

impl Quote {
    fn named(name: &str) -> Option<Self> {
        match name {
            "position" => Some(Self::Position),
            "answer" => Some(Self::Answer),
            _ => {
                let digits = name
                    .strip_prefix('n')
                    .filter(|own| own.starts_with(|c| ('1'..='9').contains(&c)))?;
                Some(Self::Number(digits.parse::<usize>().ok()? - 1))
            }
        }
    }
}

impl Quotable {
    fn allows(self, quote: Quote) -> bool {
        match quote {
            Quote::Number(rank) => rank < self.numbers,
            Quote::Position => self.numbers > 0,
            Quote::Answer => self.answer && self.numbers > 0,
        }
    }

    /// Escaped text, with its quotes marked. Those that cannot be filled here are added to `refused`.
    pub(super) fn mark(self, text: &str, refused: &mut Vec<String>) -> String {
        let mut pieces = text.split('{');
        let mut marked = String::from(pieces.next().unwrap_or(""));
        for piece in pieces {
            let quoted = piece
                .split_once('}')
                .and_then(|(name, rest)| Some((Quote::named(name)?, name, rest)));
            match quoted {
                Some((quote, name, rest)) if self.allows(quote) => {
                    marked.extend([OPEN, name, CLOSE, rest])
                }
                _ => {
                    refused.extend(quoted.map(|(_, name, _)| name.into()));
                    marked.extend(["{", piece]);
                }
            }
        }
        marked
    }
}

impl Prose {
    /// `say` gives each quote as XHTML.
    pub(crate) fn filled<E>(
        &self,
        mut say: impl FnMut(Quote) -> Result<String, E>,
    ) -> Result<Self, E> {
        let mut pieces = self.0.split(OPEN);
        let mut filled = String::from(pieces.next().unwrap_or(""));
        for (name, rest) in pieces.filter_map(|piece| piece.split_once(CLOSE)) {
            filled.extend(Quote::named(name).map(&mut say).transpose()?);
            filled += rest;
        }
        Ok(Self(filled))
    }
}
