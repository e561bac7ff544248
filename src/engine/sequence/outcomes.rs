//! Wins and losses of one heap.

use super::{
    Halt, LEAVES_NOTHING, LEAVES_ONE, Recurrence,
    amounts::{Amounts, Source},
    bits::Bits,
    meter::Meter,
    period::{self, Cycle},
};
use crate::engine::{Budget, Period};

/// Wins and losses of a single heap that never splits (`digits` has no bit 4), in normal or misère play.
pub struct Outcomes {
    moves: Recurrence,
    misere: bool,
    lost: Bits,
    len: usize,
    cycle: Option<Cycle>,
    amounts: Amounts,
}

impl Outcomes {
    pub fn new(moves: Recurrence, misere: bool) -> Self {
        let amounts = Amounts::new(Source::new(moves.ranges.clone(), moves.endless.clone()));
        Self { moves, misere, lost: Bits::default(), len: 0, cycle: None, amounts }
    }

    pub fn extend(&mut self, to: u64, budget: &Budget) -> Result<(), Halt> {
        let mut meter = Meter::new(budget);
        while self.is_lost(to).is_none() {
            let end = (to as usize).saturating_add(1).min(self.len + self.len / 2 + 32);
            self.amounts.fetch(end, budget)?;
            self.lost.lengthen(end, budget)?;
            for heap in self.len..end {
                let mut amounts = Vec::new();
                if let Some(by_size) = self.moves.by_size.as_ref().filter(|_| heap > 0) {
                    by_size(heap as u64, &mut amounts, budget)?;
                }
                amounts.extend(self.moves.digits_with(LEAVES_ONE).filter(|&k| k < heap).map(|k| k as u64));
                amounts.extend(self.moves.digits_with(LEAVES_NOTHING).filter(|&k| k == heap).map(|k| k as u64));
                amounts.extend(self.amounts.below(heap + 1).iter().map(|&k| k as u64));
                meter.tick(20 + amounts.len())?;
                let stuck_wins = self.misere && amounts.is_empty();
                if !stuck_wins && !amounts.iter().any(|&k| self.lost.contains(heap - k as usize)) {
                    self.lost.insert(heap);
                }
                self.len += 1;
            }
            budget.report(self.len() - 1);
            if let Some(reach) = self.moves.reach(self.len()) {
                let found = period::by_window(&(&self.lost, self.len), reach.largest, budget)?;
                self.cycle = found.filter(|_| reach.horizon.is_none()).map(|period| Cycle { period, horizon: None });
            }
        }
        Ok(())
    }

    #[inline]
    pub fn is_lost(&self, heap: u64) -> Option<bool> {
        let index = if heap < self.len() { heap as usize } else { self.cycle.as_ref()?.fold(heap)? };
        Some(self.lost.contains(index))
    }

    pub fn len(&self) -> u64 {
        self.len as u64
    }

    pub fn period(&self) -> Option<Period> {
        self.cycle?.endless()
    }

    pub fn observed_period(&self) -> Option<Period> {
        period::observe(&(&self.lost, self.len))
    }

    pub fn bytes(&self) -> usize {
        size_of::<Self>() + self.lost.bytes() + self.amounts.bytes()
    }
}
