//! The rules of a game: its moves, who is to play, and how it ends.

use super::limit::Limit;
use super::{Action, Part, Parts, Run};

/// Who wins when no move is left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Convention {
    /// Whoever cannot move loses.
    Normal,
    /// Whoever cannot move wins.
    Misere,
}

impl Convention {
    pub(crate) fn from_misere(misere: bool) -> Self {
        if misere { Self::Misere } else { Self::Normal }
    }

    pub(crate) fn is_misere(self) -> bool {
        self == Self::Misere
    }

    pub(crate) fn other(self) -> Self {
        Self::from_misere(!self.is_misere())
    }
}

/// 1 for the player who starts, and 2 for the other.
pub(crate) type Player = u8;

/// What an ended game is worth to the player whose turn it is: a win above 0, a draw at 0, a loss
/// below. In a game with a score, it is that player's lead.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Payoff(pub i64);

impl Payoff {
    /// For a player who has no move.
    pub(crate) fn when_stuck(convention: Convention) -> Self {
        Self(if convention.is_misere() { 1 } else { -1 })
    }
}

/// All that a plain search needs. Every move must bring the game nearer its end.
pub(crate) trait Rules: Send + Sync {
    /// The legal moves, in the order in which a certificate lists them.
    fn runs(&self, part: &[u64]) -> Vec<Run>;

    /// What a legal move leaves, without empty parts.
    fn play(&self, part: &[u64], action: Action) -> Parts;

    /// Whose turn it is; none if both players have the same moves, and play in turn.
    fn to_play(&self, _part: &[u64]) -> Option<Player> {
        None
    }

    /// How the game comes out, if it is over. It then has no move.
    fn ending(&self, part: &[u64], convention: Convention) -> Option<Payoff> {
        (self.count_moves(part) == 0).then(|| Payoff::when_stuck(convention))
    }

    /// Fails if some move that play can reach from these components cannot be worked out, within
    /// the game's limits divided by `share`. The engine and the checker ask this first, so that
    /// the other methods cannot fail.
    fn explore(&self, _parts: &[Part], _share: u64) -> Result<(), Limit> {
        Ok(())
    }

    /// The number of legal moves, saturating.
    fn count_moves(&self, part: &[u64]) -> u64 {
        Run::count_all(&self.runs(part))
    }

    /// Calls `visit` with what each legal move leaves, once or more.
    fn each_option(&self, part: &[u64], visit: &mut dyn FnMut(&[Part])) {
        for Run { amounts, places } in self.runs(part) {
            // Half-open ranges make a tighter loop, and this one runs for every move of a table.
            for amount in *amounts.start()..amounts.end() + 1 {
                for place in *places.start()..places.end() + 1 {
                    visit(&self.play(part, Action { amount, place }));
                }
            }
        }
    }
}
