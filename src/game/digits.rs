//! Numbers as text. Pages are mostly small numbers, for which `write!` is slow.

/// Appends a number in decimal.
#[inline]
pub(crate) fn push_digits(text: &mut String, number: u64) {
    let digit = |value: u64| char::from(b'0' + (value % 10) as u8);
    match number {
        0..10 => text.push(digit(number)),
        10..100 => text.extend([digit(number / 10), digit(number)]),
        _ => text.push_str(&number.to_string()),
    }
}

/// Appends `pieces` with `numbers` between them. Inlined, it copies texts of known length.
#[inline(always)]
pub(crate) fn push_between(text: &mut String, pieces: &[&str], numbers: &[u64]) {
    for (index, piece) in pieces.iter().enumerate() {
        text.push_str(piece);
        if let Some(&number) = numbers.get(index) {
            push_digits(text, number);
        }
    }
}

/// Appends a number with `separator` between its thousands.
pub(crate) fn push_grouped(text: &mut String, number: u64, separator: char) {
    if number < 1000 {
        return push_digits(text, number);
    }
    push_grouped(text, number / 1000, separator);
    text.push(separator);
    for unit in [100, 10, 1] {
        push_digits(text, number / unit % 10);
    }
}

/// Appends a number as French sets it: `1 234`.
pub(crate) fn push_french(text: &mut String, number: u64) {
    push_grouped(text, number, '\u{202f}');
}

/// A number as French sets it.
pub(crate) fn french_number(number: u64) -> String {
    let mut text = String::new();
    push_french(&mut text, number);
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn digits_are_those_of_the_standard_library() {
        for number in (0..1100).chain([u64::MAX]) {
            let mut text = String::new();
            push_between(&mut text, &["(", ")"], &[number]);
            assert_eq!(text, format!("({number})"));
        }
    }

    #[test]
    fn thousands_are_grouped_with_their_zeros() {
        for (number, expected) in [
            (0, "0"),
            (999, "999"),
            (1000, "1 000"),
            (20_026, "20 026"),
            (1_000_000_070_000_005, "1 000 000 070 000 005"),
        ] {
            assert_eq!(french_number(number), expected.replace(' ', "\u{202f}"));
        }
    }
}
