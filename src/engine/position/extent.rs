//! What a position is as the start of a game: which others are the same, and how long play from it can last.

use rustc_hash::FxHashMap;

use super::Position;
use crate::engine::{
    Budget, Move,
    state::State,
    variant::{Board, Nature},
};

/// What it costs to make a move and look its result up.
const STEPS_PER_MOVE: u64 = 200;
/// A search gives up at a position with more moves than this.
const MOST_MOVES: usize = 2000;

impl Position {
    /// The heaps, ascending among those that can change places without changing the game. For a few heaps only.
    pub(crate) fn heaps_in_standard_order(&self) -> Vec<u64> {
        let (mut heaps, memory) = (self.heaps().to_vec(), &self.state.memory);
        if self.rules.game().nature().contains(Nature::ORDERED) || self.rules.shape().board == Board::Stairs {
            return heaps;
        }
        let role = |heap| (memory.rule_of(heap), memory.last_takes.get(heap), memory.last_heap == Some(heap));
        for later in 0..heaps.len() {
            for earlier in (0..later).filter(|&earlier| role(earlier) == role(later)) {
                if heaps[earlier] > heaps[later] {
                    heaps.swap(earlier, later);
                }
            }
        }
        heaps
    }

    /// Whether the budget is enough to show that no play from here has more than this many moves.
    pub(crate) fn always_ends_within(&self, moves: usize, budget: &Budget) -> bool {
        self.most_moves(budget).is_some_and(|most| most <= moves as u128)
            || self.longest_play(moves, &mut FxHashMap::default(), budget).is_some()
    }

    /// A bound that needs no search.
    fn most_moves(&self, budget: &Budget) -> Option<u128> {
        let sizes = self.heaps().iter().copied().map(u128::from).enumerate();
        match self.rules.shape().board {
            _ if self.rules.game().nature().contains(Nature::REPLACES) => None,
            Board::Stairs => Some(sizes.map(|(stair, stones)| stair as u128 * stones).sum()),
            // A move takes a stone or makes a heap.
            Board::Pins => Some(2 * self.state.total()),
            _ if self.rules.is_subtraction() => sizes
                .map(|(heap, stones)| {
                    let least = self.moves_on(heap, 1, budget).ok()?.first().and_then(Move::amount);
                    Some(least.map_or(0, |least| stones / u128::from(least.max(1))))
                })
                .sum(),
            _ => Some(self.state.total()),
        }
    }

    /// `None` if it is longer than `limit`, or too much work to find.
    fn longest_play(&self, limit: usize, known: &mut FxHashMap<State, usize>, budget: &Budget) -> Option<usize> {
        let mut key = self.state.clone();
        self.rules.game().simplify(&mut key);
        if let Some(&longest) = known.get(&key) {
            return (longest <= limit).then_some(longest);
        }
        let moves = self.moves_within(MOST_MOVES + 1, budget).ok().filter(|moves| moves.len() <= MOST_MOVES)?;
        budget.spend(STEPS_PER_MOVE * moves.len() as u64).ok()?;
        let mut longest = 0;
        for played in &moves {
            longest = longest.max(1 + self.after(played).longest_play(limit.checked_sub(1)?, known, budget)?);
        }
        known.insert(key, longest);
        Some(longest)
    }
}
