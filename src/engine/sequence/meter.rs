//! Accounts for time and memory on behalf of the inner loops.

use crate::engine::{Budget, Exhausted};

/// Steps gathered before the shared budget is consulted.
const BATCH: usize = 1 << 14;

/// Gathers steps, so that a loop can count its work without touching an atomic each time.
pub struct Meter<'a> {
    budget: &'a Budget,
    unpaid: usize,
}

impl<'a> Meter<'a> {
    pub fn new(budget: &'a Budget) -> Self {
        Self { budget, unpaid: 0 }
    }

    pub fn budget(&self) -> &'a Budget {
        self.budget
    }

    #[inline]
    pub fn tick(&mut self, steps: usize) -> Result<(), Exhausted> {
        self.unpaid += steps;
        if self.unpaid < BATCH { Ok(()) } else { self.pay() }
    }

    #[inline]
    pub fn pay(&mut self) -> Result<(), Exhausted> {
        self.budget.spend(std::mem::take(&mut self.unpaid) as u64)
    }
}

impl Drop for Meter<'_> {
    fn drop(&mut self) {
        // The work is done; whoever spends next learns that the budget has run out.
        let _ = self.pay();
    }
}

/// Makes room for `len` items in all, within a budget that covers this vector alone.
///
/// A vector doubles while that takes little of the room that is left, so that others can still grow. Allocators move a
/// large block by its pages, so the move needs no room for a copy.
pub fn reserve<T>(items: &mut Vec<T>, len: usize, budget: &Budget) -> Result<(), Exhausted> {
    budget.fits(len.saturating_mul(size_of::<T>()))?;
    if len <= items.capacity() {
        return Ok(());
    }
    let spare = (budget.memory() / size_of::<T>() - len) / 8;
    items.try_reserve_exact(len + items.capacity().min(spare) - items.len()).map_err(|_| Exhausted::Memory)
}

/// The memory that a vector holds.
pub fn held<T>(items: &Vec<T>) -> usize {
    items.capacity() * size_of::<T>()
}

/// Lengthens a vector with zeros to at least `len` items, as [`reserve`] allows.
pub fn lengthen<T: Clone + Default>(items: &mut Vec<T>, len: usize, budget: &Budget) -> Result<(), Exhausted> {
    if len > items.len() {
        reserve(items, len, budget)?;
        items.resize(len, T::default());
    }
    Ok(())
}
