//! Proves a period from a table of values. A period that is only observed is never returned.

use super::HeapRule;

/// A period that a theorem proves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Period {
    pub period: u64,
    /// The least n from which g(n + period) = g(n) for ever.
    pub preperiod: u64,
    /// The least N such that g(0..=N) prove it.
    pub proved_at: u64,
}

/// The theorem that turns a long enough repetition into a period.
#[derive(Clone, Copy)]
pub(super) enum Theorem {
    /// g(n + p) = g(n) for n0 ≤ n < 2·n0 + p + `last_place`, with n0 ≥ 1.
    GuySmith { last_place: u64 },
    /// g(n + p) = g(n) for n0 ≤ n < n0 + `largest_amount`.
    Window { largest_amount: u64 },
}

impl Theorem {
    pub fn for_rule(rule: &HeapRule) -> Option<Self> {
        match rule {
            HeapRule::Octal(digits) => Some(Self::GuySmith {
                last_place: digits.iter().rposition(|&digit| digit != 0).unwrap_or(0) as u64,
            }),
            HeapRule::Subtraction(amounts) => Some(Self::Window {
                largest_amount: amounts.last().copied().unwrap_or(0).max(1),
            }),
            HeapRule::UnequalSplit | HeapRule::Squares => None,
        }
    }

    /// The last heap whose value the proof of this period reads.
    fn last_heap_needed(self, period: u64, preperiod: u64) -> u64 {
        match self {
            Self::GuySmith { last_place } => 2 * (preperiod.max(1) + period) + last_place - 1,
            Self::Window { largest_amount } => {
                (preperiod + period - 1).saturating_add(largest_amount)
            }
        }
    }

    /// The least period that `values` prove, in linear time.
    ///
    /// This is the Z-algorithm read from the end: `repeats[p]` is how many of the last values
    /// equal the value `p` heaps before them.
    pub fn prove(self, values: &[u16]) -> Option<Period> {
        let len = values.len();
        let from_end = |distance: usize| values[len - 1 - distance];
        let mut repeats = vec![0_u32];
        let mut furthest = 0..0;
        for period in (1..len).take_while(|&p| self.last_heap_needed(p as u64, 0) < len as u64) {
            let mut run = if period < furthest.end {
                (repeats[period - furthest.start] as usize).min(furthest.end - period)
            } else {
                0
            };
            while period + run < len && from_end(run) == from_end(period + run) {
                run += 1;
            }
            if period + run > furthest.end {
                furthest = period..period + run;
            }
            repeats.push(run as u32);

            let (period, preperiod) = (period as u64, (len - period - run) as u64);
            let proved_at = self.last_heap_needed(period, preperiod);
            if proved_at < len as u64 {
                return Some(Period {
                    period,
                    preperiod,
                    proved_at,
                });
            }
        }
        None
    }
}
