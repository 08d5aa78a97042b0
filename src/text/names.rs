//! Ids: their order, and the file names that they get.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Lower case, without accents or ligatures.
fn fold(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    let plain: String = text.nfkd().filter(|&c| !is_combining_mark(c)).collect();
    (plain.to_lowercase().replace('œ', "oe").replace('æ', "ae")).replace('ß', "ss")
}

/// A name that is safe in an address and on every system: `Défi n° 1` gives `defi-n-1`.
pub(crate) fn slug(text: &str) -> String {
    let mut slug = String::with_capacity(text.len());
    for word in fold(text).split(|c: char| !c.is_alphanumeric()) {
        if !word.is_empty() && !slug.is_empty() {
            slug.push('-');
        }
        for c in word.chars() {
            if c.is_ascii() {
                slug.push(c);
            } else {
                slug += &format!("u{:x}", u32::from(c));
            }
        }
    }
    // Windows keeps these names for devices, whatever their extension.
    let is_device = match slug.as_bytes() {
        [b'c', b'o', b'm', digit] | [b'l', b'p', b't', digit] => digit.is_ascii_digit(),
        name => matches!(name, b"con" | b"prn" | b"aux" | b"nul"),
    };
    if is_device || slug.is_empty() {
        slug + "_"
    } else {
        slug
    }
}

/// As `slug`, with other alphabets spelt in ours: `Søren` gives `soren`. None where `slug` needs
/// no such help. Ids and pictures do without it, since their addresses are already published.
pub(crate) fn transliterated_slug(text: &str) -> Option<String> {
    let is_foreign = |c: char| c.is_alphanumeric() && !c.is_ascii();
    (fold(text).contains(is_foreign)).then(|| slug(&deunicode::deunicode_with_tofu(text, "")))
}

/// Sorts ids in natural order: letter case and accents aside, and runs of digits by their value.
pub(crate) fn natural_key(id: &str) -> (Vec<u8>, String) {
    let mut key = Vec::new();
    let folded = fold(id);
    for run in folded
        .as_bytes()
        .chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit())
    {
        if run[0].is_ascii_digit() {
            let zeros = run.iter().take_while(|&&digit| digit == b'0').count();
            key.extend([b'0', u8::try_from(run.len() - zeros).unwrap_or(u8::MAX)]);
            key.extend(&run[zeros..]);
        } else {
            key.extend(run);
        }
    }
    (key, id.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ids_sort_naturally_and_give_safe_names() {
        let sorted = ["1", "a", "a-2", "A-03", "a-10", "b", "Été 9", "ete 10", "z"];
        let mut ids = sorted;
        ids.reverse();
        ids.sort_by_key(|id| natural_key(id));
        assert_eq!(ids, sorted);
        for (id, name) in [
            ("Défi n° 1", "defi-n-1"),
            ("../Œuf", "oeuf"),
            ("CON", "con_"),
            ("π", "u3c0"),
            ("?", "_"),
        ] {
            assert_eq!(slug(id), name);
        }
    }
}
