//! Dense subtraction sets, one value at a time.
//!
//! The heaps of value `v` are those, among the heaps of no lower value, that cannot move to another of value `v`.
//! So each heap strikes out the amounts, shifted, from its own value's sieve: the cost does not grow with the values.

use super::{
    Job,
    bits::Bits,
    cells::{Cell, Filled},
    meter::Meter,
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
    20 + (span(job) + job.largest) / 350
}

/// The memory that [`fill`] needs.
pub fn scratch(job: &Job) -> usize {
    span(job) / 4 + (span(job) + job.largest + STRETCH) * size_of::<u32>()
}

/// Adds all the heaps up to `job.end`, or none.
pub fn fill<T: Cell>(cells: &mut Vec<T>, job: &Job, budget: &Budget) -> Result<Filled, Exhausted> {
    let (from, count) = (cells.len(), job.end - cells.len());
    let mut meter = Meter::new(budget);
    let mut amounts = Bits::default();
    amounts.lengthen(span(job) + 1, budget)?;
    job.amounts.iter().for_each(|&amount| amounts.insert(amount));

    // Chains the old heaps within reach by value, nearest first. A link is how far a heap lies before `from`.
    let reached = &cells[from.saturating_sub(span(job))..];
    let (mut nearest, mut links) = (vec![0_u32; job.largest + 1], vec![0_u32; reached.len() + 1]);
    for (index, cell) in reached.iter().enumerate() {
        let back = reached.len() - index;
        links[back] = std::mem::replace(&mut nearest[cell.value()], back as u32);
    }
    meter.tick(2 * reached.len())?;

    let mut open = vec![u64::MAX; count.div_ceil(64)];
    open[(count - 1) / 64] >>= count.wrapping_neg() % 64;
    let (mut struck, mut values) = (vec![0; open.len()], vec![T::default(); count]);
    // Words before this one have no open heap.
    let mut first = 0;
    for value in 0..=T::MAX {
        job.isa.run(
            #[inline(always)]
            || {
                let (open, struck, start) = (&mut open[first..], &mut struck[first..], first * 64);
                struck.fill(0);
                let mut back = nearest.get(value).copied().unwrap_or(0) as usize;
                while back != 0 {
                    meter.tick(4 + struck.len() / 6)?;
                    amounts.or_into(struck, start + back, 0);
                    back = links[back] as usize;
                }
                meter.tick(struck.len() / 2)?;
                for word in 0..open.len() {
                    while open[word] & !struck[word] != 0 {
                        let bit = (open[word] & !struck[word]).trailing_zeros() as usize;
                        open[word] ^= 1 << bit;
                        values[start + word * 64 + bit] = T::of(value);
                        meter.tick(8 + (struck.len() - word) / 6)?;
                        amounts.or_into(&mut struck[word..], 0, bit);
                    }
                }
                Ok(())
            },
        )?;
        let Some(closed) = open[first..].iter().position(|&word| word != 0) else {
            cells.extend(values);
            return Ok(Filled::Some);
        };
        first += closed;
    }
    Ok(Filled::Outgrown)
}
