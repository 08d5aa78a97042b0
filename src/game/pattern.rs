//! Patterns: positions in which a number may be a range.

use std::ops::RangeInclusive;

use super::grammar::{self, Term};
use super::{Component, Form, Game, MAX_COMPONENTS, NotationError, Part, Position, Size};
use crate::message::{Message, message};

impl Term {
    pub(super) fn component(&self, numbers: &[u64]) -> Result<Component, NotationError> {
        let part = self.game.read_part(numbers, self.form);
        Ok(Component {
            game: self.game.clone(),
            part: part.map_err(|cause| self.fault(cause))?,
            crossed: self.form == Form::Crossed,
        })
    }

    fn fault(&self, cause: Message) -> NotationError {
        let reads = |numbers: &[u64], form| self.game.read_part(numbers, form).is_ok();
        // `nim 2*3` is a product, and the game's advice on two numbers would make it two heaps.
        if self.form == Form::Crossed && reads(&[1], Form::List) && !reads(&[1, 1], Form::Crossed) {
            return grammar::arithmetic(!self.ranks_of_n.is_empty(), self.span.clone());
        }
        NotationError::new(self.span.clone(), cause)
    }
}

/// A position in which a number may be an inclusive range: `pairs 7..13,7..13`.
#[derive(Clone, Debug)]
pub(crate) struct Pattern {
    /// Never empty.
    terms: Vec<Term>,
    /// In a general question, the ranks of the numbers that are n. The first is drawn, and the others copy it.
    ranks_of_n: Vec<usize>,
}

impl Pattern {
    /// The games of `rule_files` hide built-in ones.
    pub(crate) fn parse(text: &str, rule_files: &[Game]) -> Result<Self, NotationError> {
        Self::parse_up_to(text, rule_files, MAX_COMPONENTS)
    }

    /// As `parse`, with room for the components that moves split off.
    pub(crate) fn parse_up_to(
        text: &str,
        rule_files: &[Game],
        components: usize,
    ) -> Result<Self, NotationError> {
        Self::of_terms(grammar::read_terms(text, rule_files, components, None)?)
    }

    fn of_terms(terms: Vec<Term>) -> Result<Self, NotationError> {
        for term in &terms {
            // A pattern is faulty when no choice is valid. Its numbers are tried at their lowest; then
            // rising, as pawns need; then after a first number at its highest; then falling, as a bar needs.
            let lowest: Part = term.numbers.iter().map(|range| *range.start()).collect();
            let rising = |from: usize| {
                let mut floor = 0;
                let (before, after) = term.numbers.split_at(from);
                let after = after.iter().map(|range| {
                    floor = floor.clamp(*range.start(), *range.end()) + 1;
                    floor - 1
                });
                before
                    .iter()
                    .map(|range| *range.end())
                    .chain(after)
                    .collect::<Part>()
            };
            if term.component(&lowest).is_ok()
                || (0..=1).any(|from| term.component(&rising(from)).is_ok())
            {
                continue;
            }
            let mut ceiling = u64::MAX;
            let descending = term.numbers.iter().map(|range| {
                ceiling = ceiling.clamp(*range.start(), *range.end());
                ceiling
            });
            term.component(&descending.collect::<Part>())?;
        }
        Ok(Self {
            terms,
            ranks_of_n: Vec::new(),
        })
    }

    /// The same, with its last range as n; none if it does not end in one.
    pub(crate) fn with_n_last(self) -> Option<Self> {
        let ranks_of_n = vec![self.ranges().count() - 1];
        self.last_range().map(|_| Self { ranks_of_n, ..self })
    }

    /// A pattern in which each `{n}` is one and the same number of `range`.
    pub(crate) fn parse_with_n(
        text: &str,
        rule_files: &[Game],
        range: &RangeInclusive<u64>,
    ) -> Result<Self, NotationError> {
        let (from, to) = (*range.start(), *range.end());
        let read = |n: &_| {
            Self::of_terms(grammar::read_terms(
                text,
                rule_files,
                MAX_COMPONENTS,
                Some(n),
            )?)
        };
        let (mut pattern, largest) = (read(range)?, to..=to);
        // The largest n must make a position too.
        read(&largest)?;
        let mut first = 0;
        for term in &pattern.terms {
            (pattern.ranks_of_n).extend(term.ranks_of_n.iter().map(|rank| first + rank));
            first += term.numbers.len();
        }
        if pattern.ranks_of_n.is_empty() {
            let cause = message!("position-lacks-n");
            return Err(NotationError::new(0..text.len(), cause));
        }
        let numbers = pattern.terms.iter_mut().flat_map(|term| &mut term.numbers);
        for (_, copy) in numbers
            .enumerate()
            .filter(|(rank, _)| pattern.ranks_of_n[1..].contains(rank))
        {
            *copy = from..=from;
        }
        Ok(pattern)
    }

    /// The values of n, in a general question.
    pub(crate) fn n_range(&self) -> Option<RangeInclusive<u64>> {
        self.ranges().nth(*self.ranks_of_n.first()?).cloned()
    }

    /// Whether the number of this rank is n.
    pub(crate) fn is_n(&self, rank: usize) -> bool {
        self.ranks_of_n.contains(&rank)
    }

    /// The n of these drawn numbers.
    pub(crate) fn n_of(&self, numbers: &[u64]) -> Option<u64> {
        Some(numbers[*self.ranks_of_n.first()?])
    }

    /// The position of these drawn numbers, with another n.
    pub(crate) fn with_n(&self, numbers: &[u64], n: u64) -> Result<Position, NotationError> {
        let mut numbers = numbers.to_vec();
        self.ranks_of_n.iter().for_each(|&rank| numbers[rank] = n);
        self.with(&numbers)
    }

    /// Each term with its drawn numbers, and none in place of n.
    pub(crate) fn around_n(&self, numbers: &[u64]) -> Vec<(&Term, Vec<Size>)> {
        let mut sizes = numbers
            .iter()
            .enumerate()
            .map(|(rank, &number)| (!self.ranks_of_n.contains(&rank)).then_some(number));
        self.terms
            .iter()
            .map(|term| (term, sizes.by_ref().take(term.numbers.len()).collect()))
            .collect()
    }

    pub(crate) fn terms(&self) -> &[Term] {
        &self.terms
    }

    /// Every number, from left to right.
    pub(crate) fn ranges(&self) -> impl Iterator<Item = &RangeInclusive<u64>> {
        self.terms.iter().flat_map(|term| &term.numbers)
    }

    /// The range in which the pattern ends, if it does.
    pub(crate) fn last_range(&self) -> Option<RangeInclusive<u64>> {
        let term = self.terms.last().filter(|term| term.ends_in_range)?;
        term.numbers.last().cloned()
    }

    /// The position with one value for each of [`Self::ranges`].
    pub(crate) fn with(&self, mut numbers: &[u64]) -> Result<Position, NotationError> {
        if let Some(n) = self
            .n_of(numbers)
            .filter(|&n| self.ranks_of_n.iter().any(|&rank| numbers[rank] != n))
        {
            return self.with_n(numbers, n);
        }
        let mut components = Vec::with_capacity(self.terms.len());
        for term in &self.terms {
            let (drawn, rest) = numbers.split_at(term.numbers.len());
            components.push(term.component(drawn)?);
            numbers = rest;
        }
        Ok(Position::sum(&self.terms[0].game, components))
    }

    pub(crate) fn into_position(self, text: &str) -> Result<Position, NotationError> {
        let ranged = |term: &&Term| term.numbers.iter().any(|n| n.start() != n.end());
        if let Some(term) = self.terms.iter().find(ranged) {
            let error = NotationError::new(term.span.clone(), message!("range-makes-pattern"));
            let help = message!("give-one-number", text);
            return Err(error.help(help));
        }
        self.with(&self.ranges().map(|n| *n.start()).collect::<Vec<_>>())
    }
}

impl Position {
    /// The games of `rule_files` hide built-in ones.
    pub(crate) fn parse(text: &str, rule_files: &[Game]) -> Result<Self, NotationError> {
        Pattern::parse(text, rule_files)?.into_position(text)
    }
}
