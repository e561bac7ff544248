//! The kernel that serves every rule: one heap at a time, mark what each move leaves and take the least unmarked value.

use std::ops::Range;

use super::{
    Halt, Job, LEAVES_NOTHING, LEAVES_ONE, LEAVES_TWO, Recurrence,
    cells::{Cell, Filled},
    meter::{Meter, held, lengthen},
    rounds::Rounds,
    rows::{Row, Rows, ones},
    windows::Windows,
};
use crate::engine::{Budget, Exhausted};

/// A way to leave two heaps.
#[derive(Clone, Copy)]
pub struct Split {
    pub taken: usize,
    pub unequal: bool,
}

impl Split {
    pub fn all(moves: &Recurrence) -> Vec<Self> {
        let by_digit = moves.digits_with(LEAVES_TWO).map(|taken| Self { taken, unequal: false });
        by_digit.chain(moves.split_unequal.then_some(Self { taken: 0, unequal: true })).collect()
    }

    /// The largest that the smaller part of this heap can be.
    #[inline]
    fn half(self, heap: usize) -> usize {
        heap.saturating_sub(self.taken + usize::from(self.unequal)) / 2
    }

    /// Looks for a split of `heap` whose parts' values xor to `wanted`, whose smaller part less one is in `parts`.
    /// Gives whether there is one, and a bound on the smaller parts that were looked at.
    #[inline(always)]
    pub fn seek<T: Cell>(self, cells: &[T], heap: usize, parts: Range<usize>, wanted: T) -> (bool, usize) {
        const BLOCK: usize = 64;
        let (skipped, half) = (parts.start, self.half(heap).min(parts.end));
        if skipped >= half {
            return (false, skipped);
        }
        let total = heap - self.taken;
        let (small, small_rest) = cells[skipped + 1..=half].as_chunks::<BLOCK>();
        let (large_rest, large) = cells[total - half..total - skipped].as_rchunks::<BLOCK>();
        for (index, (small, large)) in small.iter().zip(large.iter().rev()).enumerate() {
            let mut found = false;
            for lane in 0..BLOCK {
                found |= small[lane] ^ large[BLOCK - 1 - lane] == wanted;
            }
            if found {
                return (true, skipped + (index + 1) * BLOCK);
            }
        }
        let rest = small_rest.iter().zip(large_rest.iter().rev());
        (rest.fold(0, |found, (&small, &large)| found | u8::from(small ^ large == wanted)) != 0, half)
    }
}

pub struct Plain {
    windows: Windows,
    splits: Vec<Split>,
    /// Holds `stamp` at each value that a move from the present heap leaves.
    marks: Vec<u32>,
    stamp: u32,
    by_size: Option<Box<dyn Rows>>,
    rounds: Rounds,
}

impl Plain {
    /// `wide` are the ranges whose amounts will not be listed.
    pub fn new(moves: &Recurrence, wide: Vec<(u64, u64)>) -> Self {
        let (windows, splits) = (Windows::new(wide), Split::all(moves));
        Self {
            windows,
            splits,
            marks: Vec::new(),
            stamp: 0,
            rounds: Rounds::default(),
            by_size: moves.by_size.as_ref().map(|rows| rows()),
        }
    }

    pub fn bytes(&self) -> usize {
        self.windows.bytes()
            + held(&self.marks)
            + self.rounds.bytes()
            + self.by_size.as_ref().map_or(0, |rows| rows.bytes())
    }

    /// The steps that a heap is expected to take.
    pub fn cost(&self, job: &Job) -> usize {
        let splitting = (job.end / 4).min(4 * job.largest) + job.end * (1 + job.largest / 64) / 100;
        8 + job.amounts.len() / 2 + self.splits.len() * splitting
    }

    /// Adds heaps up to `job.end`, but stops after a value that needs more room.
    pub fn fill<T: Cell>(&mut self, cells: &mut Vec<T>, job: &Job, budget: &Budget) -> Result<Filled, Halt> {
        // Xors stay below the next power of two. Other values grow slowly, so room is made a little ahead.
        let bound = if self.splits.is_empty() {
            job.largest + job.largest / 16 + 64
        } else {
            (job.largest + 32).next_power_of_two()
        };
        self.windows.allow(bound, &budget.less(held(&self.marks)))?;
        if !job.amounts.is_empty() || !job.moves.is_subtraction() {
            lengthen(&mut self.marks, bound, &budget.less(self.windows.bytes()))?;
        }
        let mut meter = Meter::new(budget);
        let mut available = job.amounts.partition_point(|&amount| amount < cells.len());
        while cells.len() < job.end {
            available += usize::from(job.amounts.get(available) == Some(&cells.len()));
            self.windows.slide(cells, &mut meter)?;
            meter.tick(5 + available / 2 + job.moves.digits.len())?;
            self.mark_takes(cells, &job.amounts[..available], job.moves);
            let least = self.take_row(cells, job, bound, &mut meter)?;
            let value = if self.splits.is_empty() {
                self.next_unmarked(least)
            } else {
                job.isa.run(
                    #[inline(always)]
                    || self.least_beyond_splits(cells, bound, &mut meter),
                )?
            };
            if value > T::MAX {
                return Ok(Filled::Outgrown);
            }
            cells.push(T::of(value));
            if value >= bound {
                break;
            }
        }
        Ok(Filled::Some)
    }

    #[inline]
    fn mark_takes<T: Cell>(&mut self, cells: &[T], amounts: &[usize], moves: &Recurrence) {
        self.stamp = self.stamp.checked_add(1).unwrap_or_else(|| {
            self.marks.fill(0);
            1
        });
        let (heap, stamp, marks) = (cells.len(), self.stamp, self.marks.as_mut_slice());
        for &amount in amounts {
            marks[cells[heap - amount].value()] = stamp;
        }
        for (amount, digit) in moves.digits.iter().enumerate().take(heap + 1).skip(1) {
            if digit & if amount == heap { LEAVES_NOTHING } else { LEAVES_ONE } != 0 {
                marks[cells[heap - amount].value()] = stamp;
            }
        }
    }

    /// Adds the amounts that depend on the heap. Gives a value below which all are reached, and from which the marks
    /// and the windows tell the rest.
    #[inline]
    fn take_row<T: Cell>(&mut self, cells: &[T], job: &Job, bound: usize, meter: &mut Meter) -> Result<usize, Halt> {
        let Some(rows) = self.by_size.as_mut().filter(|_| !cells.is_empty()) else { return Ok(0) };
        let round = rows.round().filter(|_| self.splits.is_empty());
        let (row, memory) = (rows.row(cells.len(), job.isa, meter)?, meter.budget().memory());
        let (marks, stamp, rounds, windows) = (&mut self.marks[..], self.stamp, &mut self.rounds, &self.windows);
        let (least, steps) = job.isa.run(
            #[inline(always)]
            || {
                let Some(round) = round.filter(|&round| Rounds::suit(row, round, bound, memory)) else {
                    let marked = mark_row(row, cells, marks, stamp);
                    return (surely_reached(0, marks, stamp, &[]), marked / 2);
                };
                let ((counts, steps), mut value) = (rounds.count(row, round, cells, bound), 0);
                loop {
                    value = windows.next_absent(surely_reached(value, marks, stamp, counts));
                    if marks.get(value) != Some(&stamp) && counts.get(value).is_none_or(|&count| count == 0) {
                        return (value, steps);
                    }
                    value += 1;
                }
            },
        );
        meter.tick(steps + least / 16)?;
        Ok(least)
    }

    #[inline(always)]
    fn next_unmarked(&self, from: usize) -> usize {
        let mut value = from;
        loop {
            let absent = self.windows.next_absent(value);
            let marks = self.marks.get(absent..).unwrap_or_default();
            value = absent + marks.iter().take_while(|&&mark| mark == self.stamp).count();
            if value == absent {
                return value;
            }
        }
    }

    /// The first few splits reach most values. Each value that they miss is sought among the rest, many at a time.
    #[inline(always)]
    fn least_beyond_splits<T: Cell>(
        &mut self,
        cells: &[T],
        bound: usize,
        meter: &mut Meter,
    ) -> Result<usize, Exhausted> {
        let (heap, stamp) = (cells.len(), self.stamp);
        let marked = 4 * bound;
        for split in &self.splits {
            let count = split.half(heap).min(marked);
            if count > 0 {
                let (total, marks) = (heap - split.taken, self.marks.as_mut_slice());
                for (&small, &large) in cells[1..=count].iter().zip(cells[total - count..total].iter().rev()) {
                    marks[(small ^ large).value()] = stamp;
                }
            }
            meter.tick(count / 2)?;
        }
        let mut value = self.next_unmarked(0);
        'values: while value < bound && value <= T::MAX {
            for split in &self.splits {
                let (found, looked) = split.seek(cells, heap, marked..heap, T::of(value));
                meter.tick(10 + (looked - marked) * size_of::<T>() / 64)?;
                if found {
                    value = self.next_unmarked(value + 1);
                    continue 'values;
                }
            }
            break;
        }
        Ok(value)
    }
}

/// Marks the values that a row's amounts leave of the heap after `cells`, and counts the amounts.
#[inline(always)]
fn mark_row<T: Cell>(row: &Row, cells: &[T], marks: &mut [u32], stamp: u32) -> usize {
    let mut count = 0;
    for run in row.runs() {
        let below = &cells[..cells.len() - 64 * run.start];
        count += (run.end - run.start) * run.bits.count_ones() as usize;
        if run.bits == u64::MAX {
            for cell in &below[below.len() - 64 * (run.end - run.start)..] {
                marks[cell.value()] = stamp;
            }
        } else if let Some(window) = below.last_chunk::<64>() {
            for bit in ones(run.bits) {
                marks[window[63 - bit].value()] = stamp;
            }
        } else {
            for bit in ones(run.bits) {
                marks[below[below.len() - 1 - bit].value()] = stamp;
            }
        }
    }
    count
}

/// The least value from `value` on that is neither marked nor counted, or one a little below it near the end.
#[inline(always)]
#[expect(clippy::needless_bitwise_bool, reason = "a branch would keep the loop from becoming vectors")]
fn surely_reached(mut value: usize, marks: &[u32], stamp: u32, counts: &[u32]) -> usize {
    while let Some(block) = marks.get(value..).and_then(<[u32]>::first_chunk::<32>) {
        let counts = counts.get(value..).and_then(<[u32]>::first_chunk).unwrap_or(&[0; 32]);
        let mut missing = 0_u32;
        for lane in 0..32 {
            missing |= u32::from((block[lane] != stamp) & (counts[lane] == 0)) << lane;
        }
        if missing != 0 {
            return value + missing.trailing_zeros() as usize;
        }
        value += 32;
    }
    value
}
