//! Tables over the sizes of one heap, and the proofs of their periods.
//!
//! [`Values`] gives each stretch of heaps to the kernel that is expected to be quickest: `planes` or `sieve` for
//! subtraction sets, `sparse` for splitting games with few rare heaps, and `plain` for anything. [`Outcomes`] keeps
//! one bit a heap. `docs/kernels.md` says how they work.
#![expect(clippy::inline_always, reason = "only inlined code is compiled for the instructions that `isa` chooses")]

mod amounts;
mod bits;
mod cells;
mod classes;
mod commons;
mod extent;
mod isa;
mod lanes;
mod meter;
mod outcomes;
mod period;
mod plain;
mod planes;
mod rounds;
mod rows;
mod sieve;
mod sparse;
mod sums;
#[cfg(test)]
mod tests;
mod values;
mod windows;
mod witnesses;

use std::sync::Arc;

pub use bits::{funnel, lowest};
pub use cells::tally;
pub use isa::Isa;
pub use lanes::spread;
pub use meter::{Meter, held, reserve};
pub use outcomes::Outcomes;
pub use period::observe_period;
pub use rows::{Row, Rows, all_or_none, ones};
pub use values::Values;

use super::{Budget, ConditionError, Exhausted};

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

/// Makes a table its own source of the amounts that depend on the heap.
pub type AmountsFor = Arc<dyn Fn() -> Box<dyn Rows> + Send + Sync>;

/// The moves of one heap: the union of all the fields.
#[derive(Clone, Default)]
pub struct Recurrence {
    /// Sorted, disjoint, inclusive ranges of amounts. The last may end at `u64::MAX`, for "and more".
    pub ranges: Vec<(u64, u64)>,
    /// Amounts that do not depend on the heap, but are not known to be finitely many.
    pub endless: Option<Members>,
    /// A bound on all the amounts, where `endless` does end.
    pub largest: Option<u64>,
    /// Amounts that depend on the heap.
    pub by_size: Option<AmountsFor>,
    /// Octal digits d0, d1, … with no trailing zero. An amount that may leave nothing or one heap (bits 1 and 2)
    /// is in `ranges` instead, so Kayles is the range (1, 2) and the digits 0, 4, 4.
    pub digits: Vec<u8>,
    /// A heap may be cut into two unequal parts. Never set together with d0 = 4.
    pub split_unequal: bool,
}

/// The bits of an octal digit: what taking that many may leave.
const LEAVES_NOTHING: u8 = 1;
const LEAVES_ONE: u8 = 2;
const LEAVES_TWO: u8 = 4;

impl Recurrence {
    /// The amounts whose octal digit has this bit.
    fn digits_with(&self, bit: u8) -> impl Iterator<Item = usize> {
        self.digits.iter().enumerate().filter(move |&(_, digit)| digit & bit != 0).map(|(amount, _)| amount)
    }

    fn splits(&self) -> bool {
        self.split_unequal || self.digits_with(LEAVES_TWO).next().is_some()
    }

    /// Whether `ranges` and `endless` are all the moves.
    fn is_subtraction(&self) -> bool {
        self.by_size.is_none() && self.digits.is_empty() && !self.split_unequal
    }

    /// Whether the moves are all spelt out, so that heaps beyond those asked for can be reasoned about.
    fn is_explicit(&self) -> bool {
        self.endless.is_none() && self.by_size.is_none()
    }

    /// What a period proof needs to know of the moves, when `len` heaps are tabulated.
    fn reach(&self, len: u64) -> Option<Reach> {
        if !self.is_explicit() {
            let largest = self.largest.filter(|&largest| largest + 1 < len)?;
            return Some(Reach { largest: largest as usize + 1, horizon: None });
        }
        let begun = self.ranges.partition_point(|&(low, _)| low <= len);
        let largest = self.ranges[..begun].last().map_or(0, |&(_, high)| high).max(self.digits.len() as u64);
        let horizon = self.ranges.get(begun).map(|&(low, _)| low);
        (largest < len).then_some(Reach { largest: largest as usize, horizon })
    }
}

/// How far back moves look, for heaps below a horizon.
#[derive(Clone, Copy)]
struct Reach {
    /// No move takes more, and none depends on emptying a heap of this size or more.
    largest: usize,
    /// The least amount that is too large to have been taken yet. A period found without it holds below it.
    horizon: Option<u64>,
}

/// What a kernel needs to know for one turn.
struct Job<'a> {
    moves: &'a Recurrence,
    /// The listed amounts below `end`, in increasing order.
    amounts: &'a [usize],
    /// The length that the table may reach. It has the capacity.
    end: usize,
    /// The largest value so far.
    largest: usize,
    isa: Isa,
}
