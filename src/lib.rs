//! Publishes verified French puzzle books about Nim, Kayles and other impartial games.

mod book;
mod build;
mod certificate;
mod check;
mod error;
mod explain;
mod game;
mod generate;
mod limit;
mod manifest;
mod progress;
mod publish;
mod render;
mod solve;
mod suggest;
mod text;
mod typography;

pub use book::Book;
pub use build::{BuildOptions, build};
pub use certificate::{Certificate, Outcome};
pub use error::Error;
pub use game::{Convention, Position};
pub use publish::Summary;
