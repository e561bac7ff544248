//! `stone ix`: formulas where they are known, and a sieve elsewhere.

mod sieve;

pub use sieve::Sieve;

use super::{Listed, PLAY_STEPS, Shelf, largest_workable, multisets};
use crate::engine::{
    Basis, Budget, Exhausted, Move, Reached, Solution, SolveError, Theorem, Unknown, position::total_mod_3,
};

pub fn solve(shelf: &mut Shelf, heaps: &[u64], stuck_wins: bool, budget: &Budget) -> Result<Solution, SolveError> {
    let theorem = Basis::Theorem(Theorem::StoneIx);
    let (listed, basis) = match *heaps {
        _ if heaps.len().is_multiple_of(3) || (heaps.len() % 3 == 1 && !stuck_wins) => (by_blocks(heaps), theorem),
        [heap] => ((heap > 2).then(|| Move::take(0, heap, 2)).into_iter().collect(), theorem),
        [a, b] => {
            let moves = [(0, a, b), (1, b, a)]
                .map(|(heap, from, other)| reply_in_pair(from, other, stuck_wins).map(|to| Move::take(heap, from, to)));
            (moves.into_iter().flatten().collect(), if a.max(b) >= 5 { theorem } else { Basis::Search })
        }
        _ => (by_sieve(shelf, heaps, stuck_wins, budget)?, Basis::Search),
    };
    let won = !listed.moves.is_empty() || (stuck_wins && heaps.iter().all(|&heap| heap == 1));
    Ok(listed.into_solution(won, basis))
}

/// Lost when the heaps' blocks of three xor to 0 and the total is 1 (mod 3).
fn by_blocks(heaps: &[u64]) -> Listed {
    let block = |heap: u64| (heap - 1) / 3;
    let (blocks, total) = (heaps.iter().fold(0, |all, &heap| all ^ block(heap)), total_mod_3(heaps));
    let winning = heaps.iter().enumerate().filter_map(|(heap, &from)| {
        let others = (total + 3 - from % 3) % 3;
        let to = 3 * (block(from) ^ blocks) + 1 + (3 - others) % 3;
        (to < from).then(|| Move::take(heap, from, to))
    });
    winning.collect()
}

/// The size below `from` that makes a lost pair with `other`, without making a multiple of 3.
fn reply_in_pair(from: u64, other: u64, stuck_wins: bool) -> Option<u64> {
    let is_lost = |a: u64, b: u64| match b {
        1 => !stuck_wins,
        2..=4 => reply_in_pair(a, b, stuck_wins).or_else(|| reply_in_pair(b, a, stuck_wins)).is_none(),
        _ => (a == b && a % 3 == 2) || (a.is_multiple_of(3) && b == a + 1),
    };
    let mut sizes = [1, 2, 3, 4, other - 1, other, other + 1].into_iter();
    sizes
        .find(|&to| (1..from).contains(&to) && !(to + other).is_multiple_of(3) && is_lost(to.min(other), to.max(other)))
}

fn by_sieve(shelf: &mut Shelf, heaps: &[u64], stuck_wins: bool, budget: &Budget) -> Result<Listed, SolveError> {
    let mut sorted = heaps.to_vec();
    sorted.sort_unstable();
    let index = if let Some(index) = shelf.sieves.iter().position(|sieve| sieve.covers(&sorted, stuck_wins)) {
        index
    } else {
        let budget = &shelf.share(budget, 0);
        let sieve = Sieve::build(&sorted, stuck_wins, budget).map_err(|cause| unknown(&sorted, cause, budget))?;
        shelf.sieves.retain(|old| !sieve.replaces(old));
        shelf.sieves.push(sieve);
        shelf.sieves.len() - 1
    };
    let sieve = &shelf.sieves[index];

    let mut sizes = sorted.clone();
    sizes.dedup();
    let replies: Vec<Option<u64>> = sizes.iter().map(|&size| sieve.reply(&sorted, size)).collect();
    let reply = |from: &u64| replies[sizes.partition_point(|size| size < from)];
    Ok(heaps.iter().enumerate().filter_map(|(heap, from)| Some(Move::take(heap, *from, reply(from)?))).collect())
}

fn unknown(sorted: &[u64], cause: Exhausted, budget: &Budget) -> SolveError {
    let steps = if cause == Exhausted::Time { budget.spent() } else { PLAY_STEPS };
    let workable_heap = largest_workable(sorted[sorted.len() - 1], |size| {
        let tuples = multisets(size, sorted.len() - 1);
        tuples * 5.0 <= budget.memory() as f64 && tuples * sieve::steps_per_tuple(sorted.len()) as f64 <= steps as f64
    });
    SolveError::Unknown(Unknown {
        cause,
        reached: Reached::Search { positions: budget.progress(), workable_heap },
        observed: None,
    })
}
