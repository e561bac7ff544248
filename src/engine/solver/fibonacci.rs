//! Fibonacci Nim.

use super::Listed;
use crate::engine::{Basis, Move, Solution, Theorem, arithmetic::zeckendorf};

pub fn solve(heap: u64, last_take: Option<u64>, misere: bool) -> Solution {
    let most = last_take.map_or(heap.saturating_sub(1), |take| heap.min(2 * take));
    // Nobody wants the last stone under misère, so that is the normal game on the others.
    let parts = zeckendorf(heap.saturating_sub(misere.into()));
    // A winning take is the smallest few parts, such that the reply cannot reach the next part.
    let takes = parts.iter().scan(0, |taken, part| {
        *taken += part;
        Some(*taken)
    });
    let winning = takes
        .enumerate()
        .filter(|&(index, take)| take <= most && parts.get(index + 1).is_none_or(|&next| next > 2 * take));
    let listed: Listed = winning.map(|(_, take)| Move::take(0, heap, heap - take)).collect();
    let won = !listed.moves.is_empty() || (misere && most == 0);
    listed.into_solution(won, Basis::Theorem(Theorem::Zeckendorf))
}
