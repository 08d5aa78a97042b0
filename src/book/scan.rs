//! Two searches that the readers of prose and of rosters share.

/// Whether `word` is one of those of `list`, which spaces part.
pub(super) fn is_in(list: &str, word: &str) -> bool {
    list.split(' ').any(|known| known == word)
}

/// Where a bracket closes that was opened just before `text`.
pub(super) fn closing_bracket(text: &str, opening: &str, closing: &str) -> Option<usize> {
    let mut depth = 1;
    text.find(|c| {
        depth += i32::from(opening.contains(c)) - i32::from(closing.contains(c));
        depth == 0
    })
}
