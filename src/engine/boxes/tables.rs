//! What is read from a box: a count, a list of pairs, or any position's winner.

use std::ops::Range;

use super::{
    plan::{ALONG, Plan, Row, arrange, on_axes},
    rows::{below, ones_below},
    strides::Vector,
    sweep::{Layer, Reader, Stop, sweep},
};
use crate::engine::{
    Budget, Exhausted, SolveError,
    cache::Kept,
    question::unknown_past,
    sequence::{ones, reserve},
};

fn unknown(Stop { cause, slabs }: Stop) -> SolveError {
    unknown_past(slabs.saturating_sub(1) as u64, cause)
}

#[derive(Clone)]
struct Tally<'a> {
    plan: &'a Plan,
    from: usize,
    sorted: bool,
    lost: u128,
}

impl Reader for Tally<'_> {
    #[inline(always)]
    fn read(&mut self, row: Row, lost: &[u64]) -> Result<(), Exhausted> {
        let (plan, sizes) = (self.plan, &row[..self.plan.heaps - 1]);
        let (least, times) = match (self.sorted, plan.is_symmetric) {
            _ if sizes.iter().any(|&size| size < self.from) => return Ok(()),
            (true, true) => (sizes[0], 1),
            (true, false) if sizes.is_sorted() => (sizes[sizes.len() - 1], 1),
            (true, false) => return Ok(()),
            // The orders of up to three sizes, by how many of them differ from the one before.
            (false, true) => match sizes.windows(2).filter(|pair| pair[0] != pair[1]).count() {
                0 => (self.from, 1),
                1 => (self.from, sizes.len() as u64),
                _ => (self.from, 6),
            },
            (false, false) => (self.from, 1),
        };
        self.lost += u128::from(times * (ones_below(lost, plan.sides[ALONG]) - ones_below(lost, least)));
        Ok(())
    }
}

/// The lost starts of a cube that have no heap below `from`.
pub fn count(plan: &Plan, from: u64, sorted: bool, budget: &Budget) -> Result<u128, SolveError> {
    let bands = sweep(plan, false, &Tally { plan, from: from as usize, sorted, lost: 0 }, budget).map_err(unknown)?;
    Ok(bands.iter().map(|band| band.reader.lost).sum())
}

#[derive(Clone)]
struct List<'a> {
    is_symmetric: bool,
    pairs: Vec<(u64, u64)>,
    budget: &'a Budget,
}

impl Reader for List<'_> {
    fn read(&mut self, [first, ..]: Row, lost: &[u64]) -> Result<(), Exhausted> {
        let (least, before) = (if self.is_symmetric { first } else { 0 }, self.pairs.len());
        reserve(&mut self.pairs, before + 64 * lost.len(), self.budget)?;
        for (word, bits) in lost.iter().enumerate() {
            let sizes = ones(bits & !below(least, word)).map(|bit| 64 * word + bit);
            self.pairs.extend(sizes.map(|second| (first as u64, second as u64)));
        }
        self.budget.spend(5 * (self.pairs.len() - before) as u64)
    }
}

/// The lost pairs of a square, in order. The list and the box have half of the memory each.
pub fn pairs(plan: &Plan, budget: &Budget) -> Result<Vec<(u64, u64)>, SolveError> {
    let budget = &budget.less(budget.memory() / 2);
    let list = List { is_symmetric: plan.is_symmetric, pairs: Vec::new(), budget };
    // Two heaps make one band.
    Ok(sweep(plan, false, &list, budget).map_err(unknown)?.swap_remove(0).reader.pairs)
}

impl Reader for () {
    fn read(&mut self, _: Row, _: &[u64]) -> Result<(), Exhausted> {
        Ok(())
    }
}

/// A whole box. The default has no position.
#[derive(Default)]
pub struct Solid {
    heaps: usize,
    sides: Vector,
    is_symmetric: bool,
    bands: Vec<(Range<usize>, Layer)>,
}

impl Solid {
    pub fn new(plan: &Plan, budget: &Budget) -> Result<Self, Exhausted> {
        let bands = sweep(plan, true, &(), budget).map_err(|stop| stop.cause)?;
        let bands = bands.into_iter().map(|mut band| (band.sizes, band.layers.swap_remove(0))).collect();
        Ok(Self { heaps: plan.heaps, sides: plan.sides, is_symmetric: plan.is_symmetric, bands })
    }

    /// `None` outside the box.
    pub fn is_lost(&self, heaps: &[u64]) -> Option<bool> {
        if heaps.len() != self.heaps || self.bands.is_empty() {
            return None;
        }
        let mut heaps: Vec<usize> = heaps.iter().map(|&size| size.try_into().ok()).collect::<Option<_>>()?;
        if self.is_symmetric {
            arrange(&mut heaps);
        }
        let at @ [row @ .., last] = on_axes(&heaps);
        let is_inside = at.iter().zip(self.sides).all(|(&size, side)| size < side);
        let (_, layer) = self.bands.iter().find(|band| is_inside && band.0.contains(&row[1]))?;
        Some(layer.row(row)[1 + last / 64] >> (last % 64) & 1 == 1)
    }
}

impl Kept for Solid {
    fn bytes(&self) -> usize {
        self.bands.iter().map(|band| band.1.bytes()).sum()
    }
}
