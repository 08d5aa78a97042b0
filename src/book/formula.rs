//! A small part of LaTeX, set with italics, subscripts, superscripts and Unicode symbols.

use crate::error::Error;
use crate::game::suggest::nearest;
use crate::text::typography::escape;

const DEEPEST: usize = 16;

/// Signs with a space on each side, unless they start an expression.
#[rustfmt::skip]
const OPERATORS: [(&str, &str); 33] = [
    ("times", "×"), ("cdot", "·"), ("div", "÷"), ("pm", "±"), ("oplus", "⊕"), ("otimes", "⊗"),
    ("le", "≤"), ("leq", "≤"), ("leqslant", "⩽"), ("ge", "≥"), ("geq", "≥"), ("geqslant", "⩾"),
    ("ne", "≠"), ("neq", "≠"), ("approx", "≈"), ("equiv", "≡"), ("lt", "<"), ("gt", ">"),
    ("in", "∈"), ("notin", "∉"), ("subset", "⊂"), ("cup", "∪"), ("cap", "∩"), ("mid", "|"),
    ("to", "→"), ("rightarrow", "→"), ("leftarrow", "←"), ("mapsto", "↦"), ("Rightarrow", "⇒"),
    ("iff", "⇔"), ("Leftrightarrow", "⇔"), ("mod", "mod"), ("bmod", "mod"),
];

#[rustfmt::skip]
const SYMBOLS: [(&str, &str); 46] = [
    ("alpha", "α"), ("beta", "β"), ("gamma", "γ"), ("delta", "δ"), ("epsilon", "ε"),
    ("theta", "θ"), ("lambda", "λ"), ("mu", "μ"), ("pi", "π"), ("sigma", "σ"), ("phi", "ϕ"),
    ("varphi", "φ"), ("omega", "ω"), ("Delta", "Δ"), ("Sigma", "Σ"), ("Phi", "Φ"), ("Omega", "Ω"),
    ("sum", "∑"), ("prod", "∏"), ("infty", "∞"), ("emptyset", "∅"), ("forall", "∀"), ("exists", "∃"),
    ("dots", "…"), ("ldots", "…"), ("cdots", "⋯"),
    ("lfloor", "⌊"), ("rfloor", "⌋"), ("lceil", "⌈"), ("rceil", "⌉"), ("left", ""), ("right", ""),
    ("mex", "mex"), ("min", "min"), ("max", "max"), ("log", "log"),
    ("{", "{"), ("}", "}"), ("%", "%"), ("$", "$"), ("#", "#"), ("_", "_"),
    (",", "\u{202f}"), (";", "\u{a0}"), (" ", "\u{a0}"), ("quad", "\u{2003}"),
];

const WITH_ARGUMENTS: [&str; 8] = [
    "frac",
    "dfrac",
    "sqrt",
    "text",
    "mathrm",
    "operatorname",
    "mathbb",
    "pmod",
];

pub(super) fn to_html(source: &str) -> Result<String, Error> {
    let mut reader = Reader {
        rest: source,
        depth: 0,
        tight: false,
    };
    let html = reader.sequence()?;
    match reader.rest.is_empty() {
        true => Ok(html),
        false => Err(Error::new("this formula has a `}` that closes nothing")),
    }
}

struct Reader<'a> {
    rest: &'a str,
    depth: usize,
    /// In a subscript or a superscript, where signs take no spaces.
    tight: bool,
}

enum Atom {
    Operator(&'static str),
    /// A fraction or a root, which on one line needs brackets beside another factor.
    Loose(String),
    Other(String),
}

impl Reader<'_> {
    fn next(&mut self) -> Option<char> {
        let c = self.rest.chars().next()?;
        self.rest = &self.rest[c.len_utf8()..];
        Some(c)
    }

    /// Up to a closing brace, or the end.
    fn sequence(&mut self) -> Result<String, Error> {
        let mut html = String::new();
        loop {
            self.rest = self.rest.trim_start();
            if self.rest.is_empty() || self.rest.starts_with('}') {
                return Ok(html.trim_end_matches(' ').into());
            }
            let starts_expression = html.is_empty() || html.ends_with([' ', '(', '[', '{']);
            match self.atom()? {
                Atom::Operator(sign) if self.tight || starts_expression => html += &escape(sign),
                Atom::Operator(sign) => html += &format!("\u{a0}{} ", escape(sign)),
                Atom::Loose(loose) if self.has_a_factor_beside(&html, &loose) => {
                    html += &format!("({loose})")
                }
                Atom::Loose(other) | Atom::Other(other) => html += &other,
            }
        }
    }

    /// `2\frac{1}{2}` must not read 21/2, nor `\sqrt{2}n` √2n.
    fn has_a_factor_beside(&self, before: &str, loose: &str) -> bool {
        let after = self.rest.trim_start();
        let name = after
            .strip_prefix('\\')
            .map(|name| name.split(|c: char| !c.is_ascii_alphabetic()).next());
        let follows = match name.flatten() {
            Some(name) => {
                !OPERATORS.iter().any(|(known, _)| *known == name)
                    && !["", "right", "rfloor", "rceil", "quad", "pmod", "text"].contains(&name)
            }
            None => after.starts_with(|c: char| c.is_alphanumeric() || "([{^!/".contains(c)),
        };
        let precedes = before.trim_end().ends_with(['÷', '/'])
            || before.ends_with(|c: char| c.is_alphanumeric() || ")]>".contains(c));
        follows || (precedes && !loose.starts_with('√'))
    }

    fn argument(&mut self) -> Result<String, Error> {
        self.rest = self.rest.trim_start();
        Ok(match self.atom()? {
            Atom::Operator(sign) => escape(sign).into(),
            Atom::Loose(html) | Atom::Other(html) => html,
        })
    }

    fn atom(&mut self) -> Result<Atom, Error> {
        if self.depth == DEEPEST {
            return Err(Error::new(format!(
                "a formula has a limit of {DEEPEST} levels of nesting"
            )));
        }
        self.depth += 1;
        let atom = self.unguarded_atom();
        self.depth -= 1;
        atom
    }

    fn unguarded_atom(&mut self) -> Result<Atom, Error> {
        let html = match self.next() {
            None | Some('}') => return Err(Error::new("this formula lacks an argument")),
            Some('\\') => return self.command(),
            Some('+') => return Ok(Atom::Operator("+")),
            Some('-' | '−') => return Ok(Atom::Operator("−")),
            Some('*') => return Ok(Atom::Operator("×")),
            Some('=') => return Ok(Atom::Operator("=")),
            Some('<') => return Ok(Atom::Operator("<")),
            Some('>') => return Ok(Atom::Operator(">")),
            Some('{') => {
                let group = self.sequence()?;
                self.next().ok_or_else(unclosed)?;
                group
            }
            Some(script @ ('^' | '_')) => {
                let tag = if script == '^' { "sup" } else { "sub" };
                let was_tight = std::mem::replace(&mut self.tight, true);
                let argument = self.argument()?;
                self.tight = was_tight;
                format!("<{tag}>{argument}</{tag}>")
            }
            // A comma that touches a digit may be a decimal one.
            Some(',')
                if !self
                    .rest
                    .starts_with(|c: char| c.is_ascii_digit() || c == '}') =>
            {
                ", ".into()
            }
            Some('\'') => "′".into(),
            Some('~') => "\u{a0}".into(),
            Some(c) if c.is_alphabetic() => format!("<i>{c}</i>"),
            Some(c) => {
                let typed = c.to_string();
                match OPERATORS.iter().find(|(_, sign)| *sign == typed) {
                    Some((_, sign)) => return Ok(Atom::Operator(sign)),
                    None => escape(&typed).into(),
                }
            }
        };
        Ok(Atom::Other(html))
    }

    fn command(&mut self) -> Result<Atom, Error> {
        let letters = self
            .rest
            .bytes()
            .take_while(u8::is_ascii_alphabetic)
            .count();
        let length = letters.max(self.rest.chars().next().map_or(0, char::len_utf8));
        let (name, rest) = self.rest.split_at(length);
        self.rest = rest;
        let find = |table: &[(&str, &'static str)]| {
            (table.iter().find(|(known, _)| *known == name)).map(|(_, sign)| *sign)
        };
        if let Some(sign) = find(&OPERATORS) {
            return Ok(Atom::Operator(sign));
        }
        Ok(Atom::Other(match name {
            "frac" | "dfrac" => {
                return Ok(Atom::Loose(format!(
                    "{}/{}",
                    self.operand()?,
                    self.operand()?
                )));
            }
            "sqrt" if self.rest.starts_with('[') => return Err(unknown("sqrt[…]")),
            "sqrt" => return Ok(Atom::Loose(format!("√{}", self.operand()?))),
            "left" | "right" if self.rest.starts_with('.') => {
                self.next();
                String::new()
            }
            "pmod" => format!(" (mod\u{a0}{})", self.argument()?),
            "text" | "mathrm" | "operatorname" => escape(self.literal()?).into(),
            "mathbb" => match self.literal()? {
                "N" => "ℕ".into(),
                "Z" => "ℤ".into(),
                "Q" => "ℚ".into(),
                "R" => "ℝ".into(),
                other => return Err(unknown(&format!("mathbb{{{other}}}"))),
            },
            _ => find(&SYMBOLS).ok_or_else(|| unknown(name))?.into(),
        }))
    }

    /// An argument, in brackets unless it is one number or one letter.
    fn operand(&mut self) -> Result<String, Error> {
        let html = self.argument()?;
        let bare = html.trim_start_matches("<i>").trim_end_matches("</i>");
        match bare.chars().count() == 1 || bare.bytes().all(|byte| byte.is_ascii_digit()) {
            true => Ok(html),
            false => Ok(format!("({html})")),
        }
    }

    fn literal(&mut self) -> Result<&str, Error> {
        let inside = self.rest.trim_start().strip_prefix('{');
        let inside =
            inside.ok_or_else(|| Error::new("this formula lacks an argument in braces"))?;
        let (text, rest) = inside.split_once('}').ok_or_else(unclosed)?;
        self.rest = rest;
        Ok(text)
    }
}

fn unclosed() -> Error {
    Error::new("this formula has a `{` that is never closed")
}

fn unknown(name: &str) -> Error {
    let known = OPERATORS.iter().chain(&SYMBOLS).map(|(known, _)| *known);
    let words = known.chain(WITH_ARGUMENTS).filter(|known| known.len() > 1);
    Error::new(format!("unknown command `\\{name}` in a formula"))
        .maybe_help(nearest(name, words).map(|near| format!("did you mean `\\{near}`?")))
        .help("a symbol can also be typed as it is; write `\\$` for a dollar sign")
}
