//! Telling when a question is about a game in progress, however it is put.

use crate::engine::{Budget, Position, Rules};

/// How many moves are compared, and the work that listing them may take.
const MOVES: usize = 500;
const STEPS: u64 = 2_000_000;

/// Ignores the order of heaps, and empty ones.
pub(super) fn same_stones(own: &[u64], asked: &[u64]) -> bool {
    // One heap more than ours is enough to tell a question of a million heaps apart.
    let stones = |heaps: &[u64]| {
        let mut filled: Vec<_> = heaps.iter().copied().filter(|&heap| heap > 0).take(own.len() + 1).collect();
        filled.sort_unstable();
        filled
    };
    stones(own) == stones(asked)
}

/// Whether a question on `rules`, and perhaps on `heaps`, is about the game that began at `start` and stands at `now`.
///
/// Who wins at the end is ignored, since misère and normal play often share their winning moves. Rules that are spelt
/// otherwise count if they give the same moves, as `take 1..100` does in a small game of Nim.
pub fn is_about(rules: &Rules, heaps: Option<&[u64]>, [start, now]: [&Position; 2], budget: &Budget) -> bool {
    let agrees_on = |own: &Position| {
        let asked = Position::new(rules.clone(), own.heaps().to_vec()).ok();
        asked.and_then(|asked| results(&asked, budget)).is_some_and(|asked| Some(asked) == results(own, budget))
    };
    rules.table_key() == start.rules().table_key()
        || agrees_on(start)
        || heaps.is_some_and(|heaps| same_stones(now.heaps(), heaps)) && agrees_on(now)
}

/// What the moves leave.
fn results(position: &Position, budget: &Budget) -> Option<Vec<Vec<u64>>> {
    let moves = position.moves_within(MOVES, &budget.slice(STEPS)).ok()?;
    let mut left: Vec<_> = moves.iter().map(|played| position.heaps_after(played)).collect();
    left.sort_unstable();
    Some(left)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn other_words_for_the_same_moves_are_seen_through() {
        let game = ["3 5 9", "1 2 3"].map(|heaps| Position::parse(heaps, "nim", false).unwrap());
        let about =
            |rules, heaps| is_about(&Rules::parse(rules, false).unwrap(), heaps, game.each_ref(), &Budget::default());
        for rules in ["any", "misere nim", "take 1..100", "take k where k <= n", "moore 1", "0.3333333333"] {
            assert!(about(rules, None), "{rules}");
        }
        for rules in ["take 1..3", "kayles", "wythoff", "take 1,3,4"] {
            assert!(!about(rules, None) && !about(rules, Some(&[1, 1])), "{rules}");
        }
        assert!(about("take 1..3", Some(&[3, 0, 2, 1])));
    }
}
