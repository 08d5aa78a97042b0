//! Publishes verified French puzzle books about Nim, Kayles and other impartial games.

mod book;
mod certificate;
mod check;
mod error;
mod game;
mod generate;
mod limit;
mod progress;
mod solve;
mod suggest;

pub use book::Book;
pub use certificate::{Certificate, Outcome};
pub use error::Error;
pub use game::{Convention, Position};
