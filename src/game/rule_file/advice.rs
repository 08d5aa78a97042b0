//! The help under an expression that cannot be read. Whoever follows it must get the game that
//! they meant, so it names a replacement only where there is one reading.

const SUPERSCRIPTS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹";
pub(super) const LOOPS: &str = "a loop reads `k in 1..n`, `k in [1, 3, 4]` or `k in divisors(n)`";
pub(super) const DECIMALS: &str =
    "numbers are whole, with no decimal point or comma: half of n is `n / 2`, rounded down";
const POWERS: &str = "a power is written with `^`, as in `k ^ 2`";
const PRODUCTS: &str = "a product needs its `*`, and brackets after `/`, `%` or `^`, as in `n / (2 * k)`; a power is written with `^`";

fn superscript_digit(c: char) -> Option<char> {
    let rank = SUPERSCRIPTS.chars().position(|digit| digit == c)?;
    char::from_digit(rank as u32, 10)
}

fn is_raised(c: char) -> bool {
    SUPERSCRIPTS.contains(c) || "ⁿᵏ⁻".contains(c)
}

/// For a word that starts with a digit, or holds an exponent or a fraction.
pub(super) fn for_a_misspelt_number(word: &str, names: &[String]) -> String {
    let (base, exponent) = word.split_at(word.find(is_raised).unwrap_or(word.len()));
    let is_plain = names.iter().any(|name| name == base) || base.parse::<u64>().is_ok();
    match exponent.chars().map(superscript_digit).collect::<Option<String>>() {
        _ if word.contains(['¼', '½', '¾', '⅓', '⅔']) => {
            "numbers are whole: multiply first and divide last, as in `2 * n / 3`, which rounds down".into()
        }
        Some(digits) if is_plain && !digits.is_empty() => format!("write `{base} ^ {digits}`"),
        _ => PRODUCTS.into(),
    }
}

/// A name that is merely near is never offered: `n2` is not `n`, nor is `square` `is_square`.
pub(super) fn for_an_unknown_name(
    word: &str,
    is_called: bool,
    names: &[String],
    functions: &[&str],
) -> String {
    let bare = |name: &str| name.to_lowercase().replace('_', "");
    let known = names
        .iter()
        .map(String::as_str)
        .chain(functions.iter().copied());
    let alike: Vec<&str> = known.filter(|name| bare(name) == bare(word)).collect();
    match (word, &alike[..]) {
        (_, [near]) => format!("did you mean `{near}`?"),
        ("range", _) => "`a..b` includes b, so Python's `range(a, b)` is `a..b - 1`".into(),
        ("divisors", _) => "`divisors` is for a loop, as in `d in divisors(n)`".into(),
        _ if word.contains(|c: char| is_raised(c) || (c.is_numeric() && !c.is_ascii())) => {
            for_a_misspelt_number(word, names)
        }
        _ if is_called => format!("the functions are {}", functions.join(", ")),
        _ if word.chars().count() > 1 && names.iter().any(|name| word.starts_with(name)) => {
            format!("the names here are {}; {PRODUCTS}", names.join(", "))
        }
        _ => format!("the names here are {}", names.join(", ")),
    }
}

/// For the sign that starts `rest`, where it has no meaning.
pub(super) fn for_a_sign(rest: &str) -> Option<&'static str> {
    Some(match rest.chars().next()? {
        _ if rest.starts_with("..") => LOOPS,
        _ if rest.starts_with("&&") || rest.starts_with("||") => "write `and` and `or` in letters",
        '=' | '⩽' | '⩾' => {
            "nothing is assigned here; to compare, write `==`, `!=`, `<=` or `>=`"
        }
        '|' => {
            "\"k divides n\" is `n % k == 0`, an absolute value is `abs(n)`, and `or` is written in letters"
        }
        '&' => "`and` is written in letters, and no operator works on bits",
        '!' => "`not` is written in letters, and there is no factorial",
        '÷' | ':' => "a division is written with `/`, which rounds down",
        '·' | '⋅' | '(' => PRODUCTS,
        '.' => DECIMALS,
        c if is_raised(c) => POWERS,
        _ => return None,
    })
}

/// Whether a comma stands between two digits, as in `0,5`.
pub(super) fn has_a_decimal_comma(text: &str) -> bool {
    let mut triples = text.as_bytes().windows(3);
    triples.any(|three| three[0].is_ascii_digit() && three[1] == b',' && three[2].is_ascii_digit())
}
