//! Splitting games by the rare-value method: guess a block of heaps from the rare ones, then confirm the guesses.

use super::{
    Job, LEAVES_ONE,
    cells::Cell,
    classes::{Census, Classes},
    commons::Commons,
    lanes::BLOCK,
    meter::Meter,
    plain::Split,
    witnesses::{BATCH, Witnesses},
};
use crate::engine::{Budget, Exhausted};

/// Beyond these the plain kernel is as quick, and needs less memory.
const MOST_VALUES: usize = 1 << 12;
const MOST_TAKES: usize = 256;

/// Watches a splitting game, and takes over from the plain kernel while that pays.
pub struct Sparse {
    splits: Vec<Split>,
    census: Census,
    plan: Option<Plan>,
}

/// The state for one choice of classes and one bound on the values.
struct Plan {
    classes: Classes,
    bound: usize,
    commons: Commons,
    witnesses: Witnesses,
    /// `commons` knows the rare heaps below this.
    classified: usize,
    /// From this heap on, every heap is common and was confirmed by `witnesses`.
    calm_since: usize,
}

/// Grounds for a proof of a period: each of the last `span` heaps was decided by the `window` heaps before it.
///
/// Such a heap is common. The moves that reach common values all have a rare part, so they look no further back than
/// the last rare heap is large, and each rare value below its own was reached by a move within the window. A heap with
/// the same window before it therefore has the same value, is common too, and the argument carries on.
pub struct Calm {
    pub window: usize,
    pub span: usize,
}

impl Sparse {
    pub fn new(splits: Vec<Split>) -> Self {
        Self { splits, census: Census::default(), plan: None }
    }

    pub fn bytes(&self) -> usize {
        self.census.bytes() + self.plan.as_ref().map_or(0, |plan| plan.commons.bytes() + Witnesses::bytes(plan.bound))
    }

    pub fn calm(&self, len: usize) -> Option<Calm> {
        let plan = self.plan.as_ref().filter(|plan| plan.classified == len)?;
        Some(Calm { window: plan.commons.depth.max(plan.witnesses.depth) + 2, span: len - plan.calm_since })
    }

    /// Gives its memory back.
    pub fn retire(&mut self) {
        self.plan = None;
    }

    /// Gets ready for a turn, if `wins` accepts the steps that a heap is expected to take.
    pub fn pays<T: Cell>(
        &mut self,
        cells: &[T],
        job: &Job,
        wins: impl Fn(usize) -> bool,
        budget: &Budget,
    ) -> Result<bool, Exhausted> {
        let (len, bound) = (cells.len(), (job.largest + 1).next_power_of_two().max(16));
        let amounts: Vec<_> =
            job.moves.digits_with(LEAVES_ONE).chain(job.amounts.iter().take(MOST_TAKES + 1).copied()).collect();
        // Every move must be open to every heap of the turn, and leave something.
        let longest = job.amounts.last().copied().unwrap_or(0).max(job.moves.digits.len());
        if len < 2 * (BLOCK + longest) || bound > MOST_VALUES || amounts.len() > MOST_TAKES {
            self.retire();
            return Ok(false);
        }
        self.census.update(cells, bound);
        let Some((best, rare_heaps)) = self.census.best(&self.splits) else { return Ok(false) };
        let suits = |plan: &Plan| {
            let close = plan.classes == best || plan.commons.rare_heaps <= rare_heaps + rare_heaps / 8;
            close && plan.bound == bound && plan.witnesses.takes == amounts
        };
        self.plan = self.plan.take().filter(suits);
        let classes = self.plan.as_ref().map_or(best, |plan| plan.classes);

        // Each new rare heap wastes the rest of a block.
        let recent = len - (len / 8).min(1 << 13)..len;
        let surprises = recent.clone().filter(|&heap| !classes.is_common(heap, cells[heap].value())).count();
        let block = Commons::cost(rare_heaps, job.largest) + Witnesses::cost(job.largest);
        if !wins(block / BLOCK + block * surprises / recent.len()) || budget.fits(Witnesses::bytes(bound)).is_err() {
            return Ok(false);
        }
        let mut taken: Vec<_> = self.splits.iter().map(|split| split.taken).collect();
        taken.sort_unstable();
        let plan = self.plan.get_or_insert_with(|| Plan {
            classes,
            bound,
            commons: Commons::new(classes, taken, &amounts, bound),
            witnesses: Witnesses::new(self.splits.clone(), amounts, bound),
            classified: 1,
            calm_since: len,
        });
        let mut meter = Meter::new(budget);
        while plan.classified < len {
            meter.tick(2)?;
            plan.adopt(plan.classified, cells[plan.classified].value());
        }
        Ok(true)
    }

    /// Adds heaps up to `job.end`, but stops before one whose value may be beyond the plan's bound.
    pub fn fill<T: Cell>(&mut self, cells: &mut Vec<T>, job: &Job, budget: &Budget) -> Result<(), Exhausted> {
        let Some(plan) = &mut self.plan else { return Ok(()) };
        let mut meter = Meter::new(budget);
        let for_planes = budget.less(Witnesses::bytes(plan.bound));
        while cells.len() < job.end {
            let from = cells.len();
            // Many heaps are cheaper to confirm together, but a wrong guess wastes all those after it.
            let batch = if from - plan.calm_since >= 2 * BATCH { BATCH } else { BLOCK };
            let wrong = plan.guess(cells, job.end.min(from + batch), job, &mut meter, &for_planes).and_then(|()| {
                let (witnesses, classes, census) = (&mut plan.witnesses, plan.classes, &self.census);
                job.isa.run(
                    #[inline(always)]
                    || match cells.len() - from {
                        ..=BLOCK => witnesses.confirm::<T, { BLOCK / 64 }>(cells, from, classes, census, &mut meter),
                        _ => witnesses.confirm::<T, { BATCH / 64 }>(cells, from, classes, census, &mut meter),
                    },
                )
            });
            match wrong {
                Ok(None) if cells.len() == from => break,
                Ok(None) => plan.classified = cells.len(),
                Ok(Some((heap, value))) => {
                    plan.retract(cells, heap);
                    cells.push(T::of(value));
                    plan.adopt(heap, value);
                }
                Err(exhausted) => {
                    plan.retract(cells, from);
                    return Err(exhausted);
                }
            }
        }
        Ok(())
    }
}

impl Plan {
    fn guess<T: Cell>(
        &mut self,
        cells: &mut Vec<T>,
        end: usize,
        job: &Job,
        meter: &mut Meter,
        budget: &Budget,
    ) -> Result<(), Exhausted> {
        for first in (cells.len()..end).step_by(BLOCK) {
            if cells.len() < first {
                break;
            }
            meter.tick(Commons::cost(self.commons.rare_heaps, job.largest))?;
            self.commons.prepare(cells, meter, budget)?;
            job.isa.run(
                #[inline(always)]
                || self.commons.guess(cells, BLOCK.min(end - first)),
            );
        }
        Ok(())
    }

    /// Takes note of a heap that was not confirmed as common.
    fn adopt(&mut self, heap: usize, value: usize) {
        if !self.classes.is_common(heap, value) {
            self.commons.add_rare(heap, value);
        }
        (self.classified, self.calm_since) = (heap + 1, heap + 1);
    }

    fn retract<T: Cell>(&mut self, cells: &mut Vec<T>, len: usize) {
        self.commons.retract(len);
        self.witnesses.retract(cells, len);
        cells.truncate(len);
    }
}
