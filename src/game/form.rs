//! How the numbers of a component are written.

use super::Size;

/// A component of no number, which is what a rule file leaves of a position when it leaves nothing.
pub(super) const NOTHING: &str = "()";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Form {
    /// `12,9`
    List,
    /// `3x4`
    Crossed,
    /// `ooxo/oooo`: for each square, row by row, the rank of its letter among `letters`.
    Squares {
        columns: usize,
        letters: &'static str,
    },
}

impl Form {
    /// The notation of these numbers, with `?` for the hidden one.
    pub(crate) fn join(self, numbers: impl IntoIterator<Item = Size>) -> String {
        let mut text = String::new();
        self.append(numbers, &mut text);
        text
    }

    pub(super) fn append(self, numbers: impl IntoIterator<Item = Size>, text: &mut String) {
        let start = text.len();
        for (index, number) in numbers.into_iter().enumerate() {
            *text += match self {
                _ if index == 0 => "",
                Self::List => ",",
                Self::Crossed => "x",
                Self::Squares { columns, .. } if index % columns == 0 => "/",
                Self::Squares { .. } => "",
            };
            match (self, number) {
                (_, None) => text.push('?'),
                (Self::Squares { letters, .. }, Some(rank)) => {
                    *text += &letters[rank as usize..][..1]
                }
                (_, Some(number)) => *text += itoa::Buffer::new().format(number),
            }
        }
        if text.len() == start {
            *text += NOTHING;
        }
    }
}

pub(super) fn join(numbers: &[u64], separator: &str) -> String {
    let mut text = String::new();
    append_joined(numbers, separator, &mut text);
    text
}

pub(super) fn append_joined(numbers: &[u64], separator: &str, text: &mut String) {
    for (index, &number) in numbers.iter().enumerate() {
        let separator = if index == 0 { "" } else { separator };
        text.extend([separator, itoa::Buffer::new().format(number)]);
    }
}
