//! How the sentences that all pictures share are to speak of a position.

use serde::Serialize;

use super::view::PositionView;
use crate::game::Picture;

#[derive(Clone, Default, Serialize)]
pub(super) struct Depicted {
    /// The shape of the first component, if a picture changes it.
    shape: Option<&'static str>,
    /// The shape in whose words a proof speaks of sizes: `heap` or `number`.
    terms: &'static str,
    /// One piece moves from square to square.
    piece: bool,
    /// The heap is the way left to go, on a track that starts at 0.
    counts_up: bool,
    /// Two heaps are shown as one thing.
    joined: bool,
    /// Each component is one number that is written out.
    is_a_number: bool,
    on_a_chessboard: bool,
    on_a_calendar: bool,
    on_a_bar: bool,
}

impl Depicted {
    pub(super) fn plain() -> Self {
        Self {
            terms: "heap",
            ..Self::default()
        }
    }

    pub(super) fn of(view: &PositionView) -> Self {
        let (first, game) = (&view.0[0], &view.0[0].game);
        let all_are_pictured = view.0.iter().all(|shown| shown.picture().is_some());
        match first.picture().filter(|_| all_are_pictured) {
            None | Some(Picture::Dominoes) => Self::plain(),
            Some(picture) => Self {
                shape: Some(first.shape),
                terms: "number",
                piece: view.0.len() == 1 && first.piece.is_some() && !game.splits(),
                counts_up: first.depiction.counts_up(game),
                joined: first.depiction.joins(game),
                is_a_number: picture == Picture::Number
                    && game.table_axes() == Some(1)
                    && (game.rule_file().is_some() || !game.splits()),
                on_a_chessboard: picture == Picture::Board,
                on_a_calendar: picture == Picture::Calendar,
                on_a_bar: picture == Picture::Bar,
            },
        }
    }
}
