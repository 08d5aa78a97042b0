//! The positions that a game's free play offers.

use serde::Serialize;

use crate::game::{Game, Part};

#[derive(Serialize)]
pub(crate) struct FreePlay {
    /// The first games, in order.
    openings: Vec<Vec<Part>>,
    /// Later games draw from `fewest` to `most` components from here.
    pool: Vec<Part>,
    fewest: usize,
    most: usize,
    /// An address may ask for these components, and for all that they lead to.
    #[serde(skip)]
    pub(super) allowed: Vec<Part>,
}

impl FreePlay {
    /// None for a game in which no small position has a move.
    pub(super) fn of(game: &Game) -> Option<Self> {
        let samples = game.samples();
        let playable = |part: &Part| game.explore_part(part).is_ok() && game.count_moves(part) > 0;
        let (mut pool, mut openings) = (samples.pool.clone(), samples.openings.clone());
        pool.retain(playable);
        openings.retain(|parts| parts.iter().any(playable));
        (!pool.is_empty()).then(|| Self {
            allowed: [&samples.others[..], &pool].concat(),
            fewest: *samples.dealt.start(),
            most: *samples.dealt.end(),
            openings,
            pool,
        })
    }
}
