//! The named theorems, with a position's numbers put in.

use super::{Chain, Step, Test};
use crate::engine::{
    Family, Position, Solution,
    arithmetic::{times_golden_ratio, zeckendorf},
};

/// One heap from which 1 to `most` are taken.
pub(super) fn bash(position: &Position, solution: &Solution, heap: usize, most: u64) -> Vec<Step> {
    let target = u64::from(position.rules().is_misere());
    let test = |position: &Position| Test::Bash { size: position.heaps()[heap], most, target };
    let mut steps = vec![Step::Idea(test(position)), Step::Test(test(position))];
    steps.extend(landing(position, solution, |next| Some(test(next))));
    steps
}

/// The steps of a named game, where a theorem covers the position or all that it can move to.
pub(super) fn steps(position: &Position, solution: &Solution) -> Option<Vec<Step>> {
    let own = test(position)?;
    let total = total(position);
    let look_ahead = matches!(position.rules().family(), Family::StoneIx { .. }) && total.is_multiple_of(3);
    let mut steps = vec![Step::Idea(own.clone()), if look_ahead { Step::LookAhead { total } } else { Step::Test(own) }];
    steps.extend(landing(position, solution, test));
    Some(steps)
}

fn landing(position: &Position, solution: &Solution, test: impl Fn(&Position) -> Option<Test>) -> Option<Step> {
    let played = solution.winning_moves.first()?.clone();
    let next = position.play(&played).ok()?;
    Some(Step::Landing { played, test: if next.ending().is_some() { None } else { test(&next) } })
}

fn test(position: &Position) -> Option<Test> {
    let (heaps, misere) = (position.heaps(), position.rules().is_misere());
    let (small, large) = (*heaps.iter().min()?, *heaps.iter().max()?);
    Some(match position.rules().family() {
        Family::Take | Family::Break | Family::TwentyOne => return None,
        Family::Euclid | Family::Staircase if misere => return None,
        Family::Wythoff => {
            let partner = match large - small {
                0 if misere => 2,
                1 if misere => 0,
                gap => times_golden_ratio(gap),
            };
            Test::Wythoff { small, large, partner }
        }
        Family::Euclid => Test::Euclid { small, large, bound: times_golden_ratio(small) },
        Family::FibonacciNim { last_take } => Test::Zeckendorf {
            parts: zeckendorf(large.saturating_sub(u64::from(misere))).into_iter().rev().collect(),
            most: last_take.map_or(large.saturating_sub(1), |last| last.saturating_mul(2).min(large)),
        },
        Family::Moore(most_heaps) => {
            let count = |bit| heaps.iter().map(|size| size >> bit & 1).sum();
            let counts = (0..u64::BITS - large.leading_zeros()).map(count).collect();
            Test::Moore { most_heaps, counts, target: u64::from(misere && large <= 1) }
        }
        Family::Staircase => Test::Staircase(heaps.iter().copied().enumerate().skip(1).step_by(2).collect()),
        Family::StoneIx { stuck_wins } => match heaps.len() {
            count if count % 3 == 0 || (count % 3 == 1 && !stuck_wins) => Test::StoneBlocks {
                blocks: heaps.iter().map(|size| size.saturating_sub(1) / 3).enumerate().collect(),
                total: total(position),
            },
            1 => Test::StoneSingle { size: large },
            2 if large >= 5 => Test::StonePair { small, large },
            _ => return None,
        },
        Family::Leetcode { sum, second_to_move } => leetcode(heaps, sum, second_to_move),
    })
}

fn total(position: &Position) -> u128 {
    position.heaps().iter().map(|&size| u128::from(size)).sum()
}

fn leetcode(stones: &[u64], sum: u8, second_to_move: bool) -> Test {
    let counts = [0, 1, 2].map(|remainder| stones.iter().filter(|&stone| stone % 3 == remainder).count() as u64);
    let chain = |opening: Option<u8>| {
        let remainder = usize::from(opening.unwrap_or(sum));
        let picked = u64::from(opening.is_some());
        let (matching, other) = (counts[remainder].checked_sub(picked)?, counts[3 - remainder]);
        // The safe stones alternate, starting with the sum's own remainder; a multiple of 3 fits in anywhere.
        let safe = picked + counts[0] + if matching > other { 2 * other + 1 } else { 2 * matching };
        let runs_out = safe == stones.len() as u64;
        Some(Chain { opening, safe, runs_out, mover_wins: if runs_out { second_to_move } else { safe % 2 == 1 } })
    };
    let openings = if sum == 0 { &[Some(1), Some(2)][..] } else { &[None] };
    Test::Leetcode { counts, sum, second_to_move, chains: openings.iter().copied().filter_map(chain).collect() }
}
