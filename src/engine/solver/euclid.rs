//! The game of Euclid.

use super::Listed;
use crate::engine::{Basis, Move, Solution, Theorem, arithmetic::times_golden_ratio};

/// `small` is at most `large`.
pub fn is_won(mut small: u64, mut large: u64, misere: bool) -> bool {
    if !misere {
        return small > 0 && (small == large || large > times_golden_ratio(small));
    }
    // Moves are forced until someone has a choice, and that player wins: of leaving the remainder and leaving one
    // multiple more, from which the remainder is the only move, one is lost.
    let mut mover_decides = true;
    while small > 0 && large / small == 1 {
        (small, large, mover_decides) = (large - small, small, !mover_decides);
    }
    mover_decides
}

pub fn solve(a: u64, b: u64, misere: bool) -> Solution {
    let (small, large) = (a.min(b), a.max(b));
    // Leaving twice the smaller heap or more hands the choice, and the game, to the other player.
    let sizes = large.checked_rem(small).map(|remainder| [remainder + small, remainder]).into_iter().flatten();
    let winning = sizes.filter(|&to| to < large && !is_won(to.min(small), to.max(small), misere));
    let heaps = [(0, a), (1, b)].into_iter().filter(|&(_, size)| size == large);
    let listed: Listed =
        heaps.flat_map(|(heap, _)| winning.clone().map(move |to| Move::take(heap, large, to))).collect();
    listed.into_solution(
        is_won(small, large, misere),
        if misere { Basis::Search } else { Basis::Theorem(Theorem::Euclid) },
    )
}
