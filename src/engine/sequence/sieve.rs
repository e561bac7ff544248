//! Dense subtraction sets, one value at a time.
//!
//! The heaps of value `v` are those, among the heaps of no lower value, that cannot move to another of value `v`.
//! So each heap strikes out the amounts, shifted, from its own value's sieve: the cost does not grow with the values.

use super::{
    Job,
    cells::{Cell, Filled},
    meter::Meter,
    sums::{Set, mark_sums},
};
use crate::engine::{Budget, Exhausted};

/// Heaps settled in one turn.
pub const STRETCH: usize = 1 << 14;

/// How far back a move can go.
fn span(job: &Job) -> usize {
    job.amounts.last().copied().unwrap_or(0)
}

/// The steps that a heap is expected to take.
pub fn cost(job: &Job) -> usize {
    20 + (span(job) + job.largest) / 250
}

/// The memory that [`fill`] needs.
pub fn scratch(job: &Job) -> usize {
    span(job) / 4 + (span(job) + job.largest + STRETCH) * size_of::<u32>()
}

/// Adds all the heaps up to `job.end`, or none. It suits any number of values.
pub fn fill<T: Cell>(cells: &mut Vec<T>, job: &Job, budget: &Budget) -> Result<Filled, Exhausted> {
    let mut meter = Meter::new(budget);
    let mut amounts = Set::new(false);
    add_amounts(&mut amounts, job, budget)?;

    // Chains the old heaps within reach by value, nearest first. A link is how far a heap lies before the new ones.
    let reached = &cells[cells.len().saturating_sub(span(job))..];
    let (mut nearest, mut links) = (vec![0_u32; job.largest + 1], vec![0_u32; reached.len() + 1]);
    for (index, cell) in reached.iter().enumerate() {
        let back = reached.len() - index;
        links[back] = std::mem::replace(&mut nearest[cell.value()], back as u32);
    }
    meter.tick(2 * reached.len())?;

    settle(cells, job, &mut amounts, budget, |value, amounts, struck, start| {
        job.isa.run(
            #[inline(always)]
            || {
                let mut back = nearest.get(value).copied().unwrap_or(0) as usize;
                while back != 0 {
                    meter.tick(4 + struck.len() / 4)?;
                    amounts.bits.or_into(struck, start + back, 0);
                    back = links[back] as usize;
                }
                Ok(())
            },
        )
    })
}

/// The heaps of each of a few values, kept as sets. Where those keep to certain remainders, as they do for the
/// primes, a sample of the old heaps strikes out all that can be struck, and the cost of a heap stops growing.
#[derive(Default)]
pub struct Layers {
    amounts: Set,
    by_value: Vec<Set>,
    /// The heaps below this are in `by_value`.
    sorted: usize,
    /// The steps that a heap took in the last turn. Whether sampling works is only known by trying.
    cost: usize,
}

impl Layers {
    pub fn bytes(&self) -> usize {
        self.amounts.bytes() + self.by_value.iter().map(Set::bytes).sum::<usize>()
    }

    /// The steps that a heap is expected to take.
    pub fn cost(&self, job: &Job) -> usize {
        let suits = job.moves.endless.is_some() && job.largest < 64 && job.amounts.len() * 64 > job.end;
        if suits { self.cost.max(100) } else { usize::MAX }
    }

    /// The memory that [`Self::fill`] needs in all.
    pub fn scratch(job: &Job) -> usize {
        (job.largest + 2) * (job.end / 4 + STRETCH)
    }

    /// Adds all the heaps up to `job.end`, or none.
    pub fn fill<T: Cell>(&mut self, cells: &mut Vec<T>, job: &Job, budget: &Budget) -> Result<Filled, Exhausted> {
        let from = cells.len();
        add_amounts(&mut self.amounts, job, budget)?;
        self.by_value.resize_with(job.largest + 1, || Set::new(true));
        self.by_value.iter_mut().try_for_each(|layer| layer.prepare(from, budget))?;
        let mut meter = Meter::new(budget);
        for cell in &cells[self.sorted..] {
            meter.tick(4)?;
            self.by_value[cell.value()].push(self.sorted);
            self.sorted += 1;
        }
        drop(meter);
        let before = budget.spent();
        let filled = settle(cells, job, &mut self.amounts, budget, |value, amounts, struck, start| {
            let Some(layer) = self.by_value.get_mut(value) else { return Ok(()) };
            mark_sums(struck, from + start, [layer, amounts], job.isa, budget)
        })?;
        self.cost = (budget.spent() - before) as usize / (job.end - from);
        Ok(filled)
    }
}

fn add_amounts(amounts: &mut Set, job: &Job, budget: &Budget) -> Result<(), Exhausted> {
    amounts.prepare(span(job) + 1, budget)?;
    for &amount in job.amounts.iter().skip(amounts.count()) {
        amounts.push(amount);
    }
    Ok(())
}

/// Sieves the new heaps for each value in turn. `strike_from_old` is given the value, the amounts, and the sieve with
/// how far into the new heaps it starts; it strikes out the heaps that can move to an old heap of that value.
fn settle<T: Cell>(
    cells: &mut Vec<T>,
    job: &Job,
    amounts: &mut Set,
    budget: &Budget,
    mut strike_from_old: impl FnMut(usize, &mut Set, &mut [u64], usize) -> Result<(), Exhausted>,
) -> Result<Filled, Exhausted> {
    let count = job.end - cells.len();
    let mut meter = Meter::new(budget);
    let mut open = vec![u64::MAX; count.div_ceil(64)];
    open[(count - 1) / 64] >>= count.wrapping_neg() % 64;
    let (mut struck, mut values) = (Vec::new(), vec![T::default(); count]);
    // Words before this one have no open heap.
    let mut first = 0;
    for value in 0..=T::MAX {
        let (open, values) = (&mut open[first..], &mut values[first * 64..]);
        struck.clear();
        struck.extend(open.iter().map(|word| !word));
        strike_from_old(value, amounts, &mut struck, first * 64)?;
        meter.tick(struck.len())?;
        job.isa.run(
            #[inline(always)]
            || {
                for word in 0..open.len() {
                    while struck[word] != u64::MAX {
                        let bit = struck[word].trailing_ones() as usize;
                        open[word] ^= 1 << bit;
                        struck[word] |= 1 << bit;
                        values[word * 64 + bit] = T::of(value);
                        amounts.bits.or_into(&mut struck[word..], 0, bit);
                        meter.tick(8 + (struck.len() - word) / 4)?;
                    }
                }
                Ok(())
            },
        )?;
        match open.iter().position(|&word| word != 0) {
            Some(closed) => first += closed,
            None => break,
        }
    }
    if open.iter().any(|&word| word != 0) {
        return Ok(Filled::Outgrown);
    }
    cells.extend(values);
    Ok(Filled::Some)
}
