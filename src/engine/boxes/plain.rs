//! A box for moves of any shape: each position lists its moves, and looks up what they leave.

use super::strides::{MOST_HEAPS, is_memoryless};
use crate::engine::{
    Budget,
    cache::Kept,
    move_sets::Order,
    moves::On,
    sequence::reserve,
    state::State,
    variant::{Nature, Variant},
};

/// What a position and a move cost, beyond the listing.
const POSITION_STEPS: u64 = 200;
const MOVE_STEPS: u64 = 40;

/// Two bits for each position of one game on so many heaps: whether it is known, and whether it is lost. Positions
/// lie in order of their largest heap, so that the box can grow.
#[derive(Default)]
pub struct Plain {
    cells: Vec<u64>,
    /// A move has led to a position that was not known, or could not be listed. The game is then left to the search.
    has_failed: bool,
}

impl Kept for Plain {
    fn bytes(&self) -> usize {
        self.cells.capacity() * size_of::<u64>()
    }
}

impl Plain {
    pub fn suits(game: &dyn Variant, heaps: usize) -> bool {
        let is_tame = !game.nature().contains(Nature::MAY_LOOP) && (2..=MOST_HEAPS).contains(&heaps);
        is_tame && game.definition().is_some_and(|definition| is_memoryless(&definition))
    }

    /// Decides a position of a game that [suits](Self::suits), if every smaller one has been decided here.
    pub fn is_lost(&mut self, game: &dyn Variant, at: &State, misere: bool, budget: &Budget) -> Option<bool> {
        let is_ordered = game.nature().contains(Nature::ORDERED);
        let own = place(&at.heaps, is_ordered).filter(|_| !self.has_failed)?;
        if let Some(is_lost) = self.get(own) {
            return Some(is_lost);
        }
        let decided = self.decide(game, at, misere, budget).filter(|_| {
            let words = self.cells.len().max(own / 32 + 1);
            reserve(&mut self.cells, words, budget).map(|()| self.cells.resize(words, 0)).is_ok()
        });
        match decided {
            Some(is_lost) => self.cells[own / 32] |= (1 + 2 * u64::from(is_lost)) << (own % 32 * 2),
            None if budget.spend(0).is_ok() => *self = Self { cells: Vec::new(), has_failed: true },
            None => {}
        }
        decided
    }

    fn get(&self, place: usize) -> Option<bool> {
        let cell = self.cells.get(place / 32)? >> (place % 32 * 2);
        (cell & 1 == 1).then_some(cell & 2 == 2)
    }

    fn decide(&self, game: &dyn Variant, at: &State, misere: bool, budget: &Budget) -> Option<bool> {
        budget.spend(POSITION_STEPS).ok()?;
        let (is_ordered, mut after, mut is_stuck) = (game.nature().contains(Nature::ORDERED), Vec::new(), true);
        let sets = On::all(at.heaps.len()).flat_map(|on| game.moves(at, on));
        for played in sets.flat_map(|set| set.list(Order::Quickest, budget)) {
            budget.spend(MOVE_STEPS).ok()?;
            after.clone_from(&at.heaps);
            played.ok()?.apply(&mut after);
            is_stuck = false;
            if self.get(place(&after, is_ordered).filter(|_| after.len() == at.heaps.len())?)? {
                return Some(false);
            }
        }
        Some(!(is_stuck && misere))
    }
}

/// Numbers the positions without gaps, by their largest heap. Unless the game is ordered, all orders share a number.
fn place(heaps: &[u64], is_ordered: bool) -> Option<usize> {
    let largest = heaps.iter().copied().max()?;
    // This keeps the products below within 64 bits.
    (largest + 4).checked_pow(heaps.len() as u32)?;
    if !is_ordered {
        let mut sorted = [0; MOST_HEAPS];
        let sorted = sorted.get_mut(..heaps.len())?;
        sorted.copy_from_slice(heaps);
        sorted.sort_unstable();
        let smaller = |(count, &size): (u64, &u64)| (0..count).fold(1, |ways, more| ways * (size + more) / (more + 1));
        return (1..).zip(&*sorted).map(smaller).sum::<u64>().try_into().ok();
    }
    // The heaps before the first that is largest are smaller, and those after it are no larger.
    let (count, first) = (heaps.len() as u32, heaps.iter().position(|&size| size == largest)?);
    let earlier: u64 = (0..first as u32).map(|at| largest.pow(at) * (largest + 1).pow(count - 1 - at)).sum();
    let before = heaps[..first].iter().fold(0, |number, size| number * largest + size);
    let among = heaps[first + 1..].iter().fold(before, |number, size| number * (largest + 1) + size);
    (largest.pow(count) + earlier + among).try_into().ok()
}
