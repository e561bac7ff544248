//! Tables over the sizes of one heap, and the proofs of their periods.
#![allow(unused)]

use std::sync::Arc;

use super::{Budget, ConditionError, Exhausted, Period};

/// Why a table stopped short. It stays valid, and a later call carries on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Halt {
    #[error(transparent)]
    Exhausted(#[from] Exhausted),
    #[error(transparent)]
    Condition(#[from] ConditionError),
}

/// Appends, in increasing order, the members of an endless set of amounts that lie in `first..=last`.
/// It spends from the budget for its own work.
pub type Members = Arc<dyn Fn(u64, u64, &mut Vec<u64>, &Budget) -> Result<(), Halt> + Send + Sync>;

/// Appends, in any order and perhaps with repeats, amounts that may be taken from a heap of this size.
/// It spends from the budget for its own work.
pub type AmountsFor = Arc<dyn Fn(u64, &mut Vec<u64>, &Budget) -> Result<(), Halt> + Send + Sync>;

/// The moves of one heap: the union of all the fields.
#[derive(Clone, Default)]
pub struct Recurrence {
    /// Sorted, disjoint, inclusive ranges of amounts. The last may end at `u64::MAX`, for "and more".
    pub ranges: Vec<(u64, u64)>,
    /// Amounts that do not depend on the heap, but are not known to be finitely many.
    pub endless: Option<Members>,
    /// Amounts that depend on the heap.
    pub by_size: Option<AmountsFor>,
    /// Octal digits d0, d1, … with no trailing zero. An amount that may leave nothing or one heap (bits 1 and 2)
    /// is in `ranges` instead, so Kayles is the range (1, 2) and the digits 0, 4, 4.
    pub digits: Vec<u8>,
    /// A heap may be cut into two unequal parts. Never set together with d0 = 4.
    pub split_unequal: bool,
}

/// The Grundy values of heaps 0, 1, 2, …
pub struct Values;

impl Values {
    pub fn new(moves: Recurrence) -> Self {
        todo!()
    }
    /// Computes until heap `to` is known: because the table reaches it, or because a period is proved on the way.
    /// With `u64::MAX` this is the search for a period.
    pub fn extend(&mut self, to: u64, budget: &Budget) -> Result<(), Halt> {
        todo!()
    }
    /// The value of a heap, from the table or the proved period.
    pub fn get(&self, heap: u64) -> Option<u64> {
        todo!()
    }
    /// How many heaps, from 0, are tabulated.
    pub fn len(&self) -> u64 {
        todo!()
    }
    /// The proved period.
    pub fn period(&self) -> Option<Period> {
        todo!()
    }
    /// A pattern, not proved, that covers at least the last half of the table and repeats in it at least three times.
    /// Quick on any table, since it is called after the time has run out.
    pub fn observed_period(&self) -> Option<Period> {
        todo!()
    }
    pub fn bytes(&self) -> usize {
        todo!()
    }
}

/// Wins and losses of a single heap that never splits (`digits` has no bit 4), in normal or misère play.
pub struct Outcomes;

impl Outcomes {
    pub fn new(moves: Recurrence, misere: bool) -> Self {
        todo!()
    }
    pub fn extend(&mut self, to: u64, budget: &Budget) -> Result<(), Halt> {
        todo!()
    }
    pub fn is_lost(&self, heap: u64) -> Option<bool> {
        todo!()
    }
    pub fn len(&self) -> u64 {
        todo!()
    }
    pub fn period(&self) -> Option<Period> {
        todo!()
    }
    pub fn observed_period(&self) -> Option<Period> {
        todo!()
    }
    pub fn bytes(&self) -> usize {
        todo!()
    }
}

/// The pattern that [`Values::observed_period`] would report for these values.
pub fn observe_period<T: Eq>(values: &[T]) -> Option<Period> {
    todo!()
}
