//! What any set of moves can be asked.

use fastrand::Rng;

use crate::engine::{Budget, Move, heap::condition::Choice, sequence::Halt};

/// A union of sets with no move in common. It may borrow from the game, but not from the position.
pub type Moves<'a> = Vec<Box<dyn MoveSet + 'a>>;

pub type Listing<'a> = Box<dyn Iterator<Item = Result<Move, Halt>> + 'a>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Order {
    SmallestFirst,
    /// For a search, which is quickest on what leaves least. A set that cannot run backwards ignores it.
    LargestFirst,
    /// The same, where a move may come twice.
    Quickest,
}

pub trait MoveSet {
    fn list<'b>(self: Box<Self>, order: Order, budget: &'b Budget) -> Listing<'b>
    where
        Self: 'b;

    fn contains(&self, played: &Move, budget: &Budget) -> Result<bool, Halt>;

    /// Up to `limit` moves that "take `amount`" names.
    fn taking(&self, amount: u64, limit: usize, budget: &Budget) -> Vec<Move>;

    /// One try at a move of any order of magnitude.
    fn random(&self, rng: &mut Rng, budget: &Budget) -> Option<Move>;

    /// The formula that gives just these moves from the heap's size alone, if there is one.
    fn choice(&self) -> Option<Choice<'_>> {
        None
    }
}

/// A number in `1..=most`: half of the time any, and half of the time one of any order of magnitude.
pub fn random_up_to(most: u64, rng: &mut Rng) -> Option<u64> {
    let shift = rng.u32(..=most.checked_ilog2()?) * u32::from(rng.bool());
    Some(rng.u64(1..=most >> shift))
}
