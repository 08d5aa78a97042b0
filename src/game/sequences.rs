//! Numbers that a game plays by, and that proofs show.

/// The Zeckendorf terms of `heap`, smallest first.
pub(crate) fn zeckendorf_terms(mut heap: u64) -> Vec<u64> {
    let mut terms = Vec::new();
    while heap > 0 {
        let (mut term, mut next) = (1, 2);
        while next <= heap {
            (term, next) = (next, term + next);
        }
        terms.insert(0, term);
        heap -= term;
    }
    terms
}

/// ⌊kφ⌋, the small heap of the losing pair whose heaps differ by `k`.
pub(crate) fn wythoff_small_heap(k: u64) -> u64 {
    let k = u128::from(k);
    ((k + (5 * k * k).isqrt()) / 2) as u64
}

/// The one heap that makes a losing pair with `heap`.
pub(crate) fn wythoff_partner(heap: u64) -> u64 {
    let below = wythoff_small_heap(heap) - heap; // ⌊heap / φ⌋
    if wythoff_small_heap(below + 1) == heap {
        heap + below + 1
    } else {
        below
    }
}
