//! Finds the hints, answers and questions of a text, however they are announced.

mod cuts;
mod headings;
mod inline_answers;
mod lines;
mod question_numbers;

pub(crate) use cuts::{Cut, Place, cut_at, outline_of};
pub(crate) use headings::Section;
pub(crate) use inline_answers::{ends_in_an_answer, holds_an_answer, shown_to_pupils};
