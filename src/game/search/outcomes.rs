//! Who wins each sum of components that a search has settled.
//!
//! Each component gets a prime, and a sum is known by the product of its primes. That product is
//! exact and has no order, so the key of what a move leaves takes one multiplication a piece.

use rustc_hash::FxHashMap;

use super::BitTable;

#[derive(Default)]
pub(crate) struct Outcomes {
    /// By its id, the outcome of a component alone.
    alone: Vec<Option<bool>>,
    by_product: BitTable<bool>,
    /// The sums whose product passes 128 bits, by their sorted ids.
    long: FxHashMap<Vec<u32>, bool>,
    /// By id; 0 for a component that is in no settled sum.
    primes: Vec<u32>,
    /// The primes up to `sieved` that are not taken, from the largest.
    spare_primes: Vec<u32>,
    sieved: usize,
    len: u64,
}

/// The components that a move does not touch.
pub(crate) struct Rest<'a> {
    outcomes: &'a Outcomes,
    ids: &'a [u32],
    product: Option<u128>,
}

fn sorted(ids: &[u32], more: &[u32]) -> Vec<u32> {
    let mut all = [ids, more].concat();
    all.sort_unstable();
    all
}

impl Outcomes {
    pub(crate) fn len(&self) -> u64 {
        self.len
    }

    pub(crate) fn get(&self, sum: &[u32]) -> Option<bool> {
        self.beside(&[]).with(sum)
    }

    #[inline]
    pub(crate) fn beside<'a>(&'a self, ids: &'a [u32]) -> Rest<'a> {
        Rest {
            outcomes: self,
            ids,
            product: self.times(Some(1), ids),
        }
    }

    /// For a sum that is not settled yet.
    pub(crate) fn insert(&mut self, sum: &[u32], wins: bool) {
        self.len += 1;
        if let &[id] = sum {
            *entry(&mut self.alone, id) = Some(wins);
            return;
        }
        for &id in sum {
            if *entry(&mut self.primes, id) == 0 {
                self.primes[id as usize] = self.next_prime();
            }
        }
        match self.times(Some(1), sum) {
            Some(product) => self.by_product.insert(product, wins),
            None => drop(self.long.insert(sorted(sum, &[]), wins)),
        }
    }

    #[inline]
    fn times(&self, product: Option<u128>, ids: &[u32]) -> Option<u128> {
        let prime = |&id: &u32| self.primes.get(id as usize).copied().unwrap_or(0);
        (ids.iter().map(prime)).try_fold(product?, |all, prime| all.checked_mul(prime.into()))
    }

    fn next_prime(&mut self) -> u32 {
        loop {
            if let Some(prime) = self.spare_primes.pop() {
                return prime;
            }
            let (from, to) = (self.sieved.max(1) + 1, 2 * self.sieved.max(32));
            let mut is_prime = vec![true; to + 1 - from];
            for factor in (2..=to.isqrt()).filter(|&factor| factor == 2 || factor % 2 == 1) {
                let first = from.next_multiple_of(factor).max(factor * factor);
                for multiple in (first..=to).step_by(factor) {
                    is_prime[multiple - from] = false;
                }
            }
            let primes = (from..=to).rev().filter(|number| is_prime[number - from]);
            self.spare_primes.extend(primes.map(|prime| prime as u32));
            self.sieved = to;
        }
    }
}

fn entry<T: Clone + Default>(by_id: &mut Vec<T>, id: u32) -> &mut T {
    if by_id.len() <= id as usize {
        by_id.resize(id as usize + 1, T::default());
    }
    &mut by_id[id as usize]
}

impl Rest<'_> {
    /// Whether the player to move wins with these pieces beside the rest, if that is settled.
    #[inline]
    pub(crate) fn with(&self, pieces: &[u32]) -> Option<bool> {
        let outcomes = self.outcomes;
        if let ([id], []) | ([], [id]) = (self.ids, pieces) {
            return *outcomes.alone.get(*id as usize)?;
        }
        match outcomes.times(self.product, pieces) {
            Some(0) => None,
            Some(product) => outcomes.by_product.get(product),
            None => outcomes.long.get(&sorted(self.ids, pieces)).copied(),
        }
    }

    /// Makes `with` quick for the first few of these options. Call it before each, with its rank.
    #[inline]
    pub(crate) fn fetch<'o>(&self, rank: usize, options: impl Iterator<Item = &'o [u32]>) {
        const AT_ONCE: usize = 16;
        if rank.is_multiple_of(AT_ONCE) {
            let product = |pieces| self.outcomes.times(self.product, pieces);
            let products = options.take(AT_ONCE).filter_map(product);
            self.outcomes.by_product.fetch(products);
        }
    }
}
