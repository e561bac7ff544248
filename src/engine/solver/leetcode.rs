//! `leetcode 2029`, from any point of the game.

use super::Listed;
use crate::engine::{Basis, Move, Solution, Theorem};

/// Whether the player to move wins, given the stones by remainder and a picked sum of 1 or 2 (mod 3).
///
/// Nothing is left to choose: a multiple of 3 passes the turn, and the other safe picks alternate in remainder.
fn wins_midway(counts: [u64; 3], sum: usize, second_to_move: bool) -> bool {
    let alternating = (2 * counts[sum]).min(2 * counts[3 - sum] + 1);
    let stones_run_out = alternating == counts[1] + counts[2];
    if stones_run_out { second_to_move } else { (alternating + counts[0]) % 2 == 1 }
}

pub fn solve(stones: &[u64], sum: u8, second_to_move: bool) -> Solution {
    let mut counts = [0_u64; 3];
    for stone in stones {
        counts[(stone % 3) as usize] += 1;
    }
    let is_winning = [0, 1, 2].map(|remainder| {
        let (mut left, sum) = (counts, (usize::from(sum) + remainder) % 3);
        left[remainder] = left[remainder].saturating_sub(1);
        sum != 0 && !wins_midway(left, sum, !second_to_move)
    });
    let winning = stones.iter().enumerate().filter(|&(_, value)| is_winning[(value % 3) as usize]);
    let listed: Listed = winning.map(|(stone, &value)| Move::Pick { stone, value }).collect();
    let won = !listed.moves.is_empty() || (stones.is_empty() && second_to_move);
    listed.into_solution(won, Basis::Theorem(Theorem::Leetcode))
}
