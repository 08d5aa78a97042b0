//! What a proof has to establish, and the verified facts that it may draw on.

use super::shorthand::Shorthand;
use crate::book::Question;
use crate::check::{Judge, Losing, Verified, first_move_to};
use crate::game::{Action, Component, Convention, Depiction, Move, Position, Run};

/// The most moves, or values of a hidden number, that a page lists one by one.
pub(super) const MAX_LINES: usize = 200;

pub(super) struct Task<'a> {
    pub verified: &'a Verified<'a>,
    pub judge: &'a Judge<'a>,
    pub position: &'a Position,
    pub convention: Convention,
    pub question: Question,
    /// Each value of the hidden number, with its position.
    pub candidates: &'a [(u64, Position)],
    /// The largest position that the proof must cover.
    pub largest: &'a Position,
    pub depiction: Depiction,
    pub shorthand: Shorthand,
}

impl<'a> Task<'a> {
    pub(super) fn new(
        verified: &'a Verified<'a>,
        question: Question,
        candidates: &'a [(u64, Position)],
        depiction: Depiction,
    ) -> Self {
        let position = verified.position();
        let largest = candidates.last().map_or(position, |(_, largest)| largest);
        Self {
            verified,
            judge: verified.judge(),
            position,
            convention: verified.convention(),
            question,
            candidates,
            largest,
            depiction,
            shorthand: Shorthand::of(largest, depiction).starting_at(position),
        }
    }

    pub(super) fn is_misere(&self) -> bool {
        self.convention.is_misere()
    }

    pub(super) fn lists_every_move(&self) -> bool {
        self.verified.certificate().is_complete()
    }

    /// Whatever the checker finds to lose.
    pub(super) fn judged_losing(&self) -> Losing<'a> {
        Losing::judged(self.verified)
    }

    /// First moves of a giant that its certificate may not list: every move of its
    /// small components, which are the easiest to follow, then the landmarks of the others.
    pub(super) fn sampled_moves(&self) -> Vec<Move> {
        if self.lists_every_move() || self.verified.is_by_strategy() {
            return Vec::new();
        }

        let mut components: Vec<_> = self.position.components().iter().enumerate().collect();
        components.sort_by_key(|(_, component)| component.tokens());
        let sampled =
            components
                .into_iter()
                .flat_map(|(component, Component { game, part, .. })| {
                    let actions: Vec<Action> = if game.count_moves(part) <= MAX_LINES as u64 / 2 {
                        game.actions(part).collect()
                    } else {
                        game.runs(part)
                            .into_iter()
                            .flat_map(Run::landmarks)
                            .collect()
                    };
                    actions
                        .into_iter()
                        .map(move |action| Move { component, action })
                });
        sampled.take(MAX_LINES).collect()
    }

    /// The first moves that may win: those that do, after the samples of a giant.
    pub(super) fn possibly_winning_moves(&self) -> impl Iterator<Item = Move> {
        let winning = self.verified.moves().iter().filter(|first| first.winning);
        self.sampled_moves()
            .into_iter()
            .chain(winning.map(|first| first.played))
    }

    /// Whether the proof must deal with every first move.
    pub(super) fn needs_every_move(&self) -> bool {
        self.question == Question::Moves && self.lists_every_move()
    }

    /// The values of the hidden number that are not the answer.
    pub(super) fn wrong_candidates(&self) -> impl Iterator<Item = &'a (u64, Position)> {
        let answer = self.position;
        self.candidates
            .iter()
            .filter(move |(_, position)| position != answer)
    }

    /// Some losing positions, if they are enough to answer the question in full, and the checker agrees.
    pub(super) fn losing_family(
        &self,
        contains: impl Fn(&Position) -> bool + 'a,
    ) -> Option<Losing<'a>> {
        self.is_settled_by(&contains)
            .then(|| Losing::by_family(self.verified, contains))?
    }

    fn is_settled_by(&self, loses: &dyn Fn(&Position) -> bool) -> bool {
        let answered = |position: &Position| first_move_to(position, loses).is_some();
        if !self.verified.wins() {
            return loses(self.position)
                && self.candidates.len() <= MAX_LINES
                && self
                    .wrong_candidates()
                    .all(|(_, position)| answered(position));
        }
        if !self.needs_every_move() {
            return self
                .possibly_winning_moves()
                .any(|played| loses(&self.position.after(played)));
        }
        self.verified.moves().iter().all(|first| {
            if first.winning {
                return loses(&first.result);
            }
            let checked = first.reply.map(|reply| first.result.after(reply));
            checked.is_some_and(|reached| loses(&reached)) || answered(&first.result)
        })
    }
}

/// The components in which a move is still possible.
pub(super) fn live(position: &Position) -> impl Iterator<Item = &Component> {
    position
        .components()
        .iter()
        .filter(|component| component.count_moves() > 0)
}
