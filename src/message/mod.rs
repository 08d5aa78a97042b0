//! What the program says to its user: a key and its arguments, worded in a language at the last moment.

mod catalogue;
mod libraries;
mod value;

pub(crate) use catalogue::{Language, in_thousands};
pub(crate) use value::{Message, ToMessage, grouped, message};
