//! Grundy values of a game that offers no fast path.

use rustc_hash::FxHashMap;

use crate::game::limit::{Limit, grouped};
use crate::game::{Game, Part};

const MAX_STEPS: u64 = 100_000_000;

#[derive(Default)]
pub(super) struct Memo(FxHashMap<Part, u32>);

impl Memo {
    pub(super) fn value(&mut self, game: &Game, part: &[u64]) -> Result<u32, Limit> {
        let root = game.key(part);
        let steps = || {
            game.reach(part)
                .saturating_mul(game.most_moves(part).max(10))
        };
        if !self.0.contains_key(&root) && steps() > MAX_STEPS {
            let limit = grouped(MAX_STEPS);
            return Err(Limit::new(format!(
                "`{game}` has a limit of {limit} moves to examine"
            )));
        }
        let mut pending = vec![root.clone()];
        while let Some(next) = pending.pop() {
            if self.0.contains_key(&next) {
                continue;
            }
            let (mut options, mut unknown) = (Vec::new(), Vec::new());
            game.each_option(&next, &mut |left| {
                options.push(left.iter().map(|part| game.key(part)).fold(0, |xor, key| {
                    xor ^ self.0.get(&key).copied().unwrap_or_else(|| {
                        unknown.push(key);
                        0
                    })
                }));
            });
            if unknown.is_empty() {
                options.sort_unstable();
                let mex = options
                    .iter()
                    .fold(0, |mex, &value| mex + u32::from(value == mex));
                self.0.insert(next, mex);
            } else {
                pending.push(next);
                pending.append(&mut unknown);
            }
        }
        Ok(self.0[&root])
    }
}
