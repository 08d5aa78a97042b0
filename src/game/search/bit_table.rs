//! A hash table for millions of keys of 128 bits.
//!
//! A search spends its time waiting for memory. Here a key is in one place, which can be fetched
//! ahead together with others; the standard table offers neither.

const FREE: [u32; 4] = [0; 4];
const FIRST_SLOTS: usize = 16;
/// A table of so many slots stays in the processor's cache.
const CACHED_SLOTS: usize = 1 << 15;

/// No key is 0.
pub(crate) struct BitTable<T> {
    /// A power of two of them. A key is in words, as a `u128` would pad each slot to 32 bytes.
    slots: Vec<([u32; 4], T)>,
    len: usize,
}

impl<T: Copy + Default> Default for BitTable<T> {
    fn default() -> Self {
        Self {
            slots: vec![Default::default(); FIRST_SLOTS],
            len: 0,
        }
    }
}

fn words(key: u128) -> [u32; 4] {
    [0, 32, 64, 96].map(|shift| (key >> shift) as u32)
}

impl<T: Copy + Default> BitTable<T> {
    pub(crate) fn len(&self) -> usize {
        self.len
    }

    #[inline]
    fn home(&self, [a, b, c, d]: [u32; 4]) -> usize {
        let mix = |hash: u64, low: u32, high: u32| {
            let word = u64::from(low) | u64::from(high) << 32;
            (hash.rotate_left(29) ^ word ^ word >> 31).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        };
        (mix(mix(0, a, b), c, d) >> (64 - self.slots.len().trailing_zeros())) as usize
    }

    /// The slot that holds `key`, or else the free one that would.
    #[inline]
    fn slot(&self, key: [u32; 4]) -> usize {
        let mut at = self.home(key);
        while self.slots[at].0 != key && self.slots[at].0 != FREE {
            at = (at + 1) & (self.slots.len() - 1);
        }
        at
    }

    #[inline]
    pub(crate) fn get(&self, key: u128) -> Option<T> {
        let (held, value) = self.slots[self.slot(words(key))];
        (held != FREE).then_some(value)
    }

    pub(crate) fn insert(&mut self, key: u128, value: T) {
        let at = self.slot(words(key));
        self.len += usize::from(self.slots[at].0 == FREE);
        self.slots[at] = (words(key), value);
        if 4 * self.len > 3 * self.slots.len() {
            let larger = vec![Default::default(); 2 * self.slots.len()];
            for entry in std::mem::replace(&mut self.slots, larger) {
                if entry.0 != FREE {
                    let at = self.slot(entry.0);
                    self.slots[at] = entry;
                }
            }
        }
    }

    /// Brings the slots of these keys into the cache, with one wait for them all.
    #[inline]
    pub(crate) fn fetch(&self, keys: impl Iterator<Item = u128>) {
        if self.slots.len() > CACHED_SLOTS {
            let read = keys.map(|key| self.slots[self.home(words(key))].0[0]);
            std::hint::black_box(read.fold(0, |all, word| all ^ word));
        }
    }
}
