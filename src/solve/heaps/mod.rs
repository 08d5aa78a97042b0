//! Grundy values of single heaps, and their proved periods.

pub(crate) use crate::game::HeapRule;
use crate::limit::Limit;
use crate::progress::Progress;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Period {
    pub period: u64,
    pub preperiod: u64,
    /// The values up to this heap prove the period.
    pub proved_at: u64,
}

pub(crate) struct HeapTable {
    rule: HeapRule,
    values: Vec<u32>,
    period: Option<Period>,
}

impl HeapTable {
    pub(crate) fn new(rule: HeapRule) -> Self {
        Self {
            rule,
            values: vec![0],
            period: None,
        }
    }

    pub(crate) fn extend_to(&mut self, max: u64, _progress: &Progress) -> Result<(), Limit> {
        while self.value(max).is_none() {
            if self.values.len() > 1 << 14 {
                return Err(Limit::new(
                    "with no proved period, the limit is a heap of 16,384",
                ));
            }
            let target = (2 * self.values.len()).min(max as usize + 1);
            while self.values.len() < target {
                self.values.push(self.next_value());
            }
            self.period = (1..target).find_map(|period| self.prove(period));
        }
        Ok(())
    }

    pub(crate) fn reach(&mut self, heap: u64, progress: &Progress) -> Result<(), Limit> {
        self.extend_to(heap, progress)
    }

    fn next_value(&self) -> u32 {
        let (g, n) = (&self.values, self.values.len());
        let mut options = Vec::new();
        match &self.rule {
            HeapRule::Octal(digits) => {
                for (left, digit) in (0..=n).rev().zip(digits) {
                    if digit & if left == 0 { 1 } else { 2 } != 0 {
                        options.push(g[left]);
                    }
                    if digit & 4 != 0 {
                        options.extend((1..=left / 2).map(|a| g[a] ^ g[left - a]));
                    }
                }
            }
            HeapRule::UnequalSplit => options.extend((1..n.div_ceil(2)).map(|a| g[a] ^ g[n - a])),
            HeapRule::Subtraction(amounts) => {
                options.extend(
                    amounts
                        .iter()
                        .filter_map(|&k| Some(g[n.checked_sub(k as usize)?])),
                );
            }
            HeapRule::Squares => options.extend((1..=n.isqrt()).map(|k| g[n - k * k])),
        }
        (0..).find(|value| !options.contains(value)).unwrap_or(0)
    }

    fn prove(&self, period: usize) -> Option<Period> {
        let g = &self.values;
        let start = (0..g.len() - period)
            .rfind(|&n| g[n] != g[n + period])
            .map_or(0, |n| n + 1);
        let needed = match &self.rule {
            HeapRule::Octal(digits) => 2 * start.max(1) + 2 * period + digits.len() - 1,
            HeapRule::Subtraction(amounts) => start + period + *amounts.last()? as usize,
            _ => return None,
        };
        (needed <= g.len()).then_some(Period {
            period: period as u64,
            preperiod: start as u64,
            proved_at: needed as u64 - 1,
        })
    }

    pub(crate) fn value(&self, heap: u64) -> Option<u32> {
        let index = match self.period {
            Some(p) if heap >= p.preperiod => p.preperiod + (heap - p.preperiod) % p.period,
            _ => heap,
        };
        self.values.get(index as usize).copied()
    }

    pub(crate) fn period(&self) -> Option<Period> {
        self.period
    }

    pub(crate) fn largest(&self, max: u64) -> u32 {
        self.values
            .iter()
            .take(max as usize + 1)
            .copied()
            .max()
            .unwrap_or(0)
    }
}
