//! Shares a budget between the prover and the method that would answer without it.

use super::prover::{Effort, Progress};
use crate::engine::{Budget, Exhausted, SolveError, cache::Cache};

/// What the other method has to itself where it may well reach. So the basis of such an answer stays a table.
pub const HEAD_START: u64 = 200_000_000;
/// Elsewhere it has enough to find a short period.
const GLANCE: u64 = 200_000;
const FIRST_TURN: u64 = 30_000_000;

/// How a question stands to a table or a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Distance {
    /// No proof is needed.
    Small,
    Near,
    /// A table may reach, but not at once.
    Middling,
    /// No memory holds a bit for each smaller position.
    Far,
}

impl Distance {
    /// For the positions below these heaps.
    pub fn of(heaps: impl IntoIterator<Item = u64>) -> Self {
        let (positions, largest) = heaps.into_iter().fold((1_u64, 0), |(product, largest), size| {
            (product.saturating_mul(size.saturating_add(1)), size.max(largest))
        });
        if positions.saturating_mul(largest) <= 1 << 18 {
            Self::Small
        } else if positions <= 1 << 28 {
            Self::Near
        } else if positions <= 1 << 34 {
            Self::Middling
        } else {
            Self::Far
        }
    }
}

/// They take turns, each twice as long as the last, and both go on from where they stopped. The prover has a third of
/// the steps, or nearly all where the other cannot hope to finish.
pub fn race<T>(
    cache: &mut Cache,
    distance: Distance,
    budget: &Budget,
    mut by_proof: impl FnMut(&mut Cache, Effort) -> Result<Progress<T>, Exhausted>,
    mut ordinary: impl FnMut(&mut Cache, &Budget) -> Result<T, SolveError>,
) -> Result<T, SolveError> {
    if distance == Distance::Small {
        return ordinary(cache, budget);
    }
    let (mut turn, mut has_given_up, mut partial) = (0, false, None);
    loop {
        let before = budget.spent();
        let creeps = match by_proof(cache, Effort::Further(turn)) {
            Ok(Progress::Done(answer)) => return Ok(answer),
            Ok(Progress::Pending { creeps }) if budget.spend(0).is_ok() => creeps,
            _ => break,
        };
        let is_hopeless = has_given_up || (distance == Distance::Far && creeps);
        let share = match (turn, distance) {
            (0, Distance::Near) => HEAD_START,
            (0, _) => GLANCE,
            _ if is_hopeless => turn / 16,
            // Twice what the prover has just spent, and as much again for its next turn.
            _ => 4 * turn.max(budget.spent() - before),
        };
        if !has_given_up {
            let slice = budget.slice(share).less(budget.memory() / 8);
            match (ordinary(cache, &slice), slice.spend(0)) {
                (Err(SolveError::Unknown(_)), cut) => has_given_up = cut.is_ok(),
                // An answer that was cut short may lack its value, or some moves.
                (Ok(answer), Err(_)) => partial = Some(answer),
                (answer, _) => return answer,
            }
        }
        let first_turn = if distance == Distance::Middling { GLANCE / 2 } else { FIRST_TURN };
        turn = turn.saturating_mul(if is_hopeless { 8 } else { 2 }).max(first_turn);
    }
    ordinary(cache, budget).or_else(|error| partial.ok_or(error))
}
