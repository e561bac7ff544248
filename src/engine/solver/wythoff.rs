//! Wythoff's game.

use super::Listed;
use crate::engine::{Basis, Cut, Move, Solution, Theorem, arithmetic::times_golden_ratio};

/// The lost pair whose heaps differ by `difference`. Misère changes only the first two.
pub fn lost_pair(difference: u64, misere: bool) -> (u64, u64) {
    let smaller = match difference {
        0 if misere => 2,
        1 if misere => 0,
        _ => times_golden_ratio(difference),
    };
    (smaller, smaller + difference)
}

pub fn solve(a: u64, b: u64, misere: bool) -> Solution {
    let is_lost = |a: u64, b: u64| lost_pair(a.abs_diff(b), misere).0 == a.min(b);
    // Each size is in exactly one lost pair, as its smaller heap or its larger.
    let partner = |size: u64| {
        let scaled = times_golden_ratio(size);
        [scaled + 1, scaled - size, 0, 1, 2].into_iter().find(|&other| is_lost(size, other))
    };
    let single = |heap, from, other| partner(other).filter(|&to| to < from).map(|to| Move::take(heap, from, to));
    let both = a.min(b).checked_sub(lost_pair(a.abs_diff(b), misere).0).filter(|&amount| amount > 0).map(|amount| {
        Move::TakeSeveral(vec![Cut { heap: 0, from: a, to: a - amount }, Cut { heap: 1, from: b, to: b - amount }])
    });
    let listed: Listed = [single(0, a, b), single(1, b, a), both].into_iter().flatten().collect();
    listed.into_solution(!is_lost(a, b), Basis::Theorem(Theorem::Wythoff))
}
