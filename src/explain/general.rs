//! "For which n?": the answer on the author's range, and a reason that holds for every n where one is known.

use serde::Serialize;

use super::description::{Description, describe};
use super::every_n::{Reason, Series};
use super::proof::Technique;
use super::techniques::TECHNIQUES;
use crate::check::{Rejection, Verified};
use crate::game::{Pattern, Position};
use crate::message::message;

#[derive(Serialize)]
pub(crate) struct General {
    /// The n of the drawn example.
    pub example: u64,
    /// The example lacks a component of the statement, which its n makes empty.
    is_renumbered: bool,
    #[serde(skip)]
    pub losing: Vec<u64>,
    description: Description,
    pub reason: Option<Reason>,
    /// The one that gives that reason.
    #[serde(skip)]
    pub technique: Option<&'static Technique>,
}

impl General {
    /// `loses` holds the checker's verdict on each of `positions`, one for each n of the pattern.
    /// It fails if the reason disagrees with one of them.
    pub(crate) fn new(
        verified: &Verified,
        pattern: &Pattern,
        numbers: &[u64],
        positions: &[Position],
        loses: &[bool],
    ) -> Result<Self, Rejection> {
        let from = pattern.n_range().map_or(0, |range| *range.start());
        let (varying, fixed) =
            (pattern.around_n(numbers).into_iter()).partition(|(_, sizes)| sizes.contains(&None));
        let series = Series {
            judge: verified.judge(),
            convention: verified.convention(),
            largest: positions.last().unwrap_or(verified.position()),
            varying,
            fixed,
        };
        let (technique, reason) = (TECHNIQUES.iter())
            .find_map(|technique| Some((technique, (technique.for_every_n)(&series)?)))
            .unzip();
        let verdicts = || (from..).zip(loses.iter().copied());
        if let Some((n, _)) = verdicts().find(|&(n, loses)| {
            reason
                .as_ref()
                .is_some_and(|reason| (reason.loses)(n) != loses)
        }) {
            return Err(Rejection::Wrong {
                field: "proof".into(),
                cause: message!("proof-disagrees-for-n", n),
            });
        }
        Ok(Self {
            example: pattern.n_of(numbers).unwrap_or(from),
            is_renumbered: series.largest.components().len()
                > verified.position().components().len(),
            losing: verdicts()
                .filter_map(|(n, loses)| loses.then_some(n))
                .collect(),
            description: describe(from, loses),
            reason,
            technique,
        })
    }
}
