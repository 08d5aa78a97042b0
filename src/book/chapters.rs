//! `chapter.toml`, which makes a chapter of its folder.

use super::Prose;
use super::fields::Fields;
use super::pictures::Pictures;
use super::settings::preface_in;
use crate::error::Error;

#[derive(Clone, Debug)]
pub(crate) struct Chapter {
    pub title: String,
    pub introduction: Option<Prose>,
}

pub(super) fn read(file: &str, text: &str, pictures: &Pictures) -> Result<Chapter, Error> {
    let mut fields = Fields::parse(file, text, &["title", "introduction"])?;
    fields.require("title", "\"La symétrie\"");
    let chapter = Chapter {
        title: fields.title().unwrap_or_default(),
        introduction: preface_in(&mut fields, "introduction", text, pictures),
    };
    Error::if_any(fields.errors).map(|()| chapter)
}
