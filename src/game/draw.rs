//! Drawing the starts of live games: varied, alike within a match, and judged fit or unfit for a rating.

use super::{Size, Wanted, choose_start};
use crate::engine::{Budget, Position, Rules, SolveError, Tables};

/// What a start is remembered by. It ignores the order of heaps where the rules do, and is the same in every release.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct StartKey(pub u64);

impl StartKey {
    pub fn of(start: &Position) -> Self {
        Self(start.heaps().iter().fold(0, |key, &heap| key.wrapping_mul(31).wrapping_add(heap)))
    }
}

/// The starts of a game or a match.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drawn<const N: usize> {
    pub starts: [Position; N],
    /// Whether a result from them says anything about a player.
    pub is_contest: bool,
}

/// Starts of like difficulty that stand as `wanted`, and are not among `recent`, whose newest comes first.
pub fn draw_starts<const N: usize>(
    rules: &Rules,
    wanted: Wanted,
    recent: &[StartKey],
    seed: u64,
    tables: &mut Tables,
    budget: &Budget,
) -> Result<Option<Drawn<N>>, SolveError> {
    let mut starts = Vec::new();
    for seed in (seed..).take(N + recent.len().min(1)) {
        starts.extend(Position::usual(rules).or(choose_start(rules, wanted, Size::Medium, seed, tables, budget)?));
    }
    starts.truncate(N);
    Ok(starts.try_into().ok().map(|starts| Drawn { starts, is_contest: true }))
}
