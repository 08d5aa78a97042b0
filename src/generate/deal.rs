//! Draws the copies of a class. `docs/classes.md` specifies every step, and a seed must give
//! a pupil the same copy in every release: change nothing here that a draw can see.

use std::cell::Cell;
use std::collections::{BTreeMap, HashSet};

use super::class::{Pupil, spelling};
use crate::game::PositionKey;
use crate::game::limit::counted;
use crate::generate::{DrawError, Drawn, Order};
use crate::solve::Engine;
use crate::text::sha256;

/// How many puzzles a note names.
const IDS_SHOWN: usize = 40;

pub(crate) struct Dealt {
    /// For each pupil, the position of each puzzle.
    pub copies: Vec<Vec<Drawn>>,
    /// Where copies could not differ.
    pub notes: Vec<String>,
}

/// The positions that one puzzle has had so far.
#[derive(Default)]
struct Stock {
    keys: HashSet<PositionKey>,
    /// In the order of their first use.
    used: Vec<Used>,
    /// A search found no other position, and the next would be as long and as vain.
    is_dry: bool,
    repeats_within_a_copy: bool,
}

struct Used {
    key: PositionKey,
    drawn: Drawn,
    times: usize,
}

/// The positions of the copy being drawn.
#[derive(Default)]
struct Hand {
    all: HashSet<PositionKey>,
    /// Those that every copy has.
    fixed: HashSet<PositionKey>,
}

fn copy_seed(seed: &str, pupil: &Pupil) -> String {
    let mut bytes = Vec::from("defis copy 1");
    for text in [seed, &spelling(&pupil.name)] {
        bytes.extend((text.len() as u64).to_le_bytes());
        bytes.extend(text.as_bytes());
    }
    bytes.extend(pupil.namesake.to_le_bytes());
    sha256(&bytes)
}

/// A failure gives the index of the puzzle that could not be drawn.
pub(crate) fn deal(
    engine: &Engine,
    seed: &str,
    orders: &[Order],
    pupils: &[Pupil],
) -> Result<Dealt, (usize, DrawError)> {
    let mut stocks: Vec<Stock> = orders.iter().map(|_| Stock::default()).collect();
    let mut sequence: Vec<usize> = (0..orders.len()).collect();
    sequence.sort_by_key(|&index| !orders[index].fixed);
    let mut copies = Vec::new();
    for pupil in pupils {
        let seed = copy_seed(seed, pupil);
        let (mut hand, mut positions) = (Hand::default(), BTreeMap::new());
        for &index in &sequence {
            let drawn = stocks[index].draw(engine, &seed, &orders[index], &hand);
            let drawn = drawn.map_err(|error| (index, error))?;
            hand.all.insert(drawn.position.key());
            if orders[index].fixed {
                hand.fixed.insert(drawn.position.key());
            }
            positions.insert(index, drawn);
        }
        copies.push(positions.into_values().collect());
    }
    Ok(Dealt {
        copies,
        notes: notes(orders, &stocks, pupils.len()),
    })
}

impl Stock {
    fn draw(
        &mut self,
        engine: &Engine,
        seed: &str,
        order: &Order,
        hand: &Hand,
    ) -> Result<Drawn, DrawError> {
        let is_held = |key: &PositionKey| !order.fixed && hand.all.contains(key);
        if !self.is_dry {
            let another_may_have_it = Cell::new(false);
            let is_taken = |key: &PositionKey| {
                let is_used = self.keys.contains(key);
                if !is_used && is_held(key) && !hand.fixed.contains(key) {
                    another_may_have_it.set(true);
                }
                is_used || is_held(key)
            };
            match order.recipe.draw(engine, seed, order.id, &is_taken) {
                Ok((drawn, _)) => {
                    let key = drawn.position.key();
                    self.keys.insert(key.clone());
                    self.used.push(Used {
                        key,
                        drawn: drawn.clone(),
                        times: 1,
                    });
                    return Ok(drawn);
                }
                Err(DrawError::Unmet { .. }) if !self.used.is_empty() => {
                    self.is_dry = !another_may_have_it.get();
                }
                Err(error) => return Err(error),
            }
        }
        let rank = |index: &usize| (is_held(&self.used[*index].key), self.used[*index].times);
        // The first pupil's draw either failed above or left a position here.
        let best = (0..self.used.len()).min_by_key(rank).unwrap_or(0);
        let used = &mut self.used[best];
        used.times += 1;
        self.repeats_within_a_copy |= is_held(&used.key);
        Ok(used.drawn.clone())
    }
}

fn notes(orders: &[Order], stocks: &[Stock], pupils: usize) -> Vec<String> {
    let (mut fixed, mut short, mut doubled) = (Vec::new(), Vec::new(), Vec::new());
    for (order, stock) in orders.iter().zip(stocks).filter(|_| pupils > 1) {
        if order.fixed {
            fixed.push(order.id.to_string());
        } else if stock.used.len() < pupils {
            let positions = counted(stock.used.len() as u64, "position");
            short.push(format!("{} ({positions})", order.id));
        }
        if stock.repeats_within_a_copy {
            doubled.push(order.id.to_string());
        }
    }
    let too_few = format!("too few positions for {pupils} pupils, so some copies share one");
    [
        (
            "the position is fixed, so it is the same in every copy",
            fixed,
        ),
        (&too_few, short),
        (
            "in some copies, the position is also that of another puzzle",
            doubled,
        ),
    ]
    .into_iter()
    .filter(|(_, ids)| !ids.is_empty())
    .map(|(cause, mut ids)| {
        if ids.len() > IDS_SHOWN {
            let more = format!("and {} more", ids.len() - IDS_SHOWN);
            ids.splice(IDS_SHOWN.., [more]);
        }
        format!("{cause}: {}", ids.join(", "))
    })
    .collect()
}
