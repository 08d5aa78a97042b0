//! Grows the table of a game that never splits a heap.

use super::moves::Moves;

/// Consecutive heaps whose options are read together, from one cache line for each amount.
const LANES: usize = 32;
const LONGEST_STRETCH: usize = 1 << 14;

/// Appends a stretch of values and returns the work done.
pub(super) fn extend(moves: &Moves, values: &mut Vec<u16>) -> u64 {
    let end = values.len() + (values.len() / 2).clamp(LANES, LONGEST_STRETCH);
    let playable = &moves.leave_one[..moves.leave_one.partition_point(|&k| k < end + LANES)];
    // No value exceeds the number of moves.
    let mut seen = vec![[false; LANES]; playable.len() + 2];
    let mut work = 0;
    for first in (values.len()..end).step_by(LANES) {
        let (near, rest) = playable.split_at(playable.partition_point(|&k| k < LANES));
        let (far, largest) = rest.split_at(rest.partition_point(|&k| k < first));
        for amount in far {
            for (lane, &value) in values[first - amount..][..LANES].iter().enumerate() {
                seen[usize::from(value)][lane] = true;
            }
        }
        let whole = &moves.leave_none[moves.leave_none.partition_point(|&k| k < first)..];
        for amount in whole.iter().take_while(|&&k| k < first + LANES) {
            seen[0][amount - first] = true;
        }
        for (lane, heap) in (first..first + LANES).enumerate() {
            for amount in near.iter().chain(largest).take_while(|&&k| k < heap) {
                seen[usize::from(values[heap - amount])][lane] = true;
            }
            let mex = seen.iter().take_while(|seen| seen[lane]).count();
            values.push(mex as u16);
            work += 40 + 2 * (near.len() + far.len() + mex) as u64;
        }
        seen.fill([false; LANES]);
    }
    work
}
