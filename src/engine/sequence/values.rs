//! The table of Grundy values: chooses a kernel for each stretch of heaps, and looks for a period between stretches.

use super::{
    Halt, Recurrence,
    amounts::{Amounts, Source},
    cells::{Cell, Cells, Filled, with_cells},
    isa::Isa,
    meter::reserve,
    period::{self, Cycle},
    plain::{Job, Plain},
};
use crate::engine::{Budget, Exhausted, Period};

/// A range of more amounts than this is cheaper as a sliding window than as a list.
const WIDE: u64 = 32;

/// The Grundy values of heaps 0, 1, 2, …
pub struct Values {
    moves: Recurrence,
    cells: Cells,
    largest: usize,
    cycle: Option<Cycle>,
    /// The length of the table when a period was last looked for.
    searched: usize,
    amounts: Amounts,
    plain: Plain,
    isa: Isa,
}

impl Values {
    pub fn new(moves: Recurrence) -> Self {
        let (wide, narrow) = moves.ranges.iter().partition(|&&(low, high)| high - low >= WIDE);
        Self {
            cells: Cells::Narrow(Vec::new()),
            largest: 0,
            cycle: None,
            searched: 0,
            amounts: Amounts::new(Source::new(narrow, moves.endless.clone())),
            plain: Plain::new(&moves, wide),
            isa: Isa::best(),
            moves,
        }
    }

    /// Computes until heap `to` is known: because the table reaches it, or because a period is proved on the way.
    /// With `u64::MAX` this is the search for a period.
    pub fn extend(&mut self, to: u64, budget: &Budget) -> Result<(), Halt> {
        let wanted = usize::try_from(to).unwrap_or(usize::MAX).saturating_add(1);
        while self.get(to).is_none() {
            budget.spend(0)?;
            let len = self.cells.len();
            // Splitting is slow enough to deserve a search for the period after every few heaps.
            let stretch = if self.moves.splits() { len / 32 } else { len / 2 }.max(32);
            let grown = self.grow(wanted.min(len + stretch.min(1 << 20)), budget);
            budget.report(self.len().saturating_sub(1));
            let fresh = self.cells.len() - self.searched;
            let last_chance = self.cells.len() == wanted && fresh > len / 8 || grown == Err(Exhausted::Memory.into());
            if fresh >= stretch || fresh > 0 && last_chance {
                self.search(budget)?;
            }
            if self.get(to).is_none() {
                grown?;
            }
        }
        Ok(())
    }

    /// The value of a heap, from the table or the proved period.
    #[inline]
    pub fn get(&self, heap: u64) -> Option<u64> {
        let index = if heap < self.len() { heap as usize } else { self.cycle.as_ref()?.fold(heap)? };
        Some(with_cells!(&self.cells, cells => cells[index].into()))
    }

    /// How many heaps, from 0, are tabulated.
    #[inline]
    pub fn len(&self) -> u64 {
        self.cells.len() as u64
    }

    /// The proved period.
    pub fn period(&self) -> Option<Period> {
        self.cycle?.endless()
    }

    /// A pattern, not proved, that covers at least the last half of the table and repeats in it at least three times.
    /// Quick on any table, since it is called after the time has run out.
    pub fn observed_period(&self) -> Option<Period> {
        with_cells!(&self.cells, cells => period::observe(cells.as_slice()))
    }

    pub fn bytes(&self) -> usize {
        size_of::<Self>() + self.cells.bytes() + self.amounts.bytes() + self.plain.bytes()
    }

    /// Gives one kernel a turn towards a table of `end` heaps.
    fn grow(&mut self, end: usize, budget: &Budget) -> Result<(), Halt> {
        let len = self.cells.len();
        self.amounts.fetch(end, &budget.less(self.bytes() - self.amounts.bytes()))?;
        let for_cells = budget.less(self.bytes() - self.cells.bytes());
        let filled = with_cells!(&mut self.cells, cells => {
            let width = size_of_val(&cells.first().copied().unwrap_or_default());
            let end = end.min(for_cells.memory() / width).max(len + 1);
            reserve(cells, end, &for_cells)?;
            let job = Job { moves: &self.moves, amounts: self.amounts.below(end), end, largest: self.largest, isa: self.isa };
            let filled = self.plain.fill(cells, &job, &budget.less(end * width + self.amounts.bytes()));
            self.largest = self.largest.max(cells[len..].iter().copied().max().map_or(0, Cell::value));
            filled?
        });
        if filled == Filled::Outgrown {
            self.cells.widen(&budget.less(self.bytes() - self.cells.bytes()))?;
        }
        Ok(())
    }

    fn search(&mut self, budget: &Budget) -> Result<(), Exhausted> {
        if let Some(reach) = self.moves.reach(self.len()).filter(|_| !self.moves.split_unequal) {
            let found = with_cells!(&self.cells, cells => if self.moves.splits() {
                period::by_guy_smith(cells, reach.largest, budget)?
            } else {
                period::by_window(cells.as_slice(), reach.largest, budget)?
            });
            self.cycle = found.map(|period| Cycle { period, horizon: reach.horizon });
        }
        self.searched = self.cells.len();
        Ok(())
    }
}
