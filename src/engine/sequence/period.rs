//! Finds where the end of a table has occurred before. Every proof of a period comes down to that.

use std::ops::Range;

use super::{bits::Bits, isa::Isa, meter::Meter};
use crate::engine::{Budget, Exhausted, Period};

/// Positions that are compared for many shifts at once, before any shift is compared in full.
type Samples = [usize; 8];

/// Shifts filtered, or positions compared, between looks at the budget.
const STRIDE: usize = 1 << 18;

/// The steps that a search for an unproved pattern may take.
const OBSERVING_STEPS: u64 = 60_000_000;

/// A table that can be compared with itself.
pub trait Sequence {
    fn size(&self) -> usize;

    /// The least of these shifts at which every sample equals the item that far before it.
    fn first_likely(&self, samples: &Samples, shifts: Range<usize>) -> Option<usize>;

    /// The last of these positions whose item differs from the one `shift` before it.
    fn last_difference(&self, positions: Range<usize>, shift: usize) -> Option<usize>;
}

impl<T: Eq> Sequence for [T] {
    fn size(&self) -> usize {
        self.len()
    }

    #[inline(always)]
    fn first_likely(&self, samples: &Samples, mut shifts: Range<usize>) -> Option<usize> {
        const BLOCK: usize = 128;
        while shifts.len() >= BLOCK {
            let mut alike = [u8::MAX; BLOCK];
            let mut survives = true;
            for group in samples.chunks(4) {
                for &at in group {
                    let (earlier, sample) = (&self[at + 1 - shifts.start - BLOCK..][..BLOCK], &self[at]);
                    for (alike, item) in alike.iter_mut().zip(earlier) {
                        *alike &= u8::from(item == sample).wrapping_neg();
                    }
                }
                survives = alike.iter().fold(0, |any, alike| any | alike) != 0;
                if !survives {
                    break;
                }
            }
            if survives {
                return alike.iter().rev().position(|&alike| alike != 0).map(|later| shifts.start + later);
            }
            shifts.start += BLOCK;
        }
        shifts.find(|shift| samples.iter().all(|&at| self[at] == self[at - shift]))
    }

    fn last_difference(&self, positions: Range<usize>, shift: usize) -> Option<usize> {
        let mut end = positions.end;
        for block in [1024, 32] {
            let earlier = &self[positions.start - shift..end - shift];
            let blocks = self[positions.start..end].rchunks_exact(block).zip(earlier.rchunks_exact(block));
            end -= block * blocks.take_while(|(late, early)| late == early).count();
        }
        (positions.start..end).rfind(|&at| self[at] != self[at - shift])
    }
}

/// The first so many bits of a set.
impl Sequence for (&Bits, usize) {
    fn size(&self) -> usize {
        self.1
    }

    fn first_likely(&self, samples: &Samples, shifts: Range<usize>) -> Option<usize> {
        let bits = self.0;
        let flips = samples.map(|at| if bits.contains(at) { 0 } else { u64::MAX });
        let found = shifts.clone().step_by(64).find_map(|first| {
            let alike = |all, (&at, flip): (&usize, u64)| all & (bits.read(at, first + 63) ^ flip);
            let likely = samples.iter().zip(flips).fold(u64::MAX, alike);
            (likely != 0).then(|| first + likely.leading_zeros() as usize)
        });
        found.filter(|shift| shifts.contains(shift))
    }

    fn last_difference(&self, positions: Range<usize>, shift: usize) -> Option<usize> {
        let found = positions.clone().rev().step_by(64).find_map(|last| {
            let differ = self.0.read(last, 63) ^ self.0.read(last, 63 + shift);
            (differ != 0).then(|| last.checked_sub(differ.leading_zeros() as usize))
        });
        found.flatten().filter(|at| positions.contains(at))
    }
}

/// The least position from `floor` on after which every item equals the one `shift` before it.
fn repeats_from<S: Sequence + ?Sized>(
    table: &S,
    floor: usize,
    shift: usize,
    meter: &mut Meter,
) -> Result<usize, Exhausted> {
    let mut end = table.size();
    while end > floor {
        let start = end.saturating_sub(STRIDE).max(floor);
        let difference = table.last_difference(start..end, shift);
        meter.tick(30 + (end - difference.unwrap_or(start)) / 16)?;
        if let Some(at) = difference {
            return Ok(at + 1);
        }
        end = start;
    }
    Ok(floor)
}

/// The least shift, up to `longest`, at which the last `window` items occurred before, and the least position from
/// which the table repeats with that shift. That is a proof if each item is decided by the `window` before it.
pub fn by_window<S: Sequence + ?Sized>(
    table: &S,
    window: usize,
    longest: usize,
    budget: &Budget,
) -> Result<Option<Period>, Exhausted> {
    let (len, window) = (table.size(), window.max(1));
    let limit = len.saturating_sub(window).min(longest) + 1;
    let (isa, mut meter) = (Isa::best(), Meter::new(budget));
    let mut samples: Samples = std::array::from_fn(|index| len.saturating_sub(1 + index * (window - 1) / 7));
    let mut next = 1;
    while next < limit {
        let end = limit.min(next + STRIDE);
        let likely = isa.run(
            #[inline(always)]
            || table.first_likely(&samples, next..end),
        );
        meter.tick((likely.unwrap_or(end) - next) / 8)?;
        let Some(shift) = likely else {
            next = end;
            continue;
        };
        let from = repeats_from(table, shift, shift, &mut meter)?;
        if len - from >= window {
            return Ok(Some(Period { start: (from - shift) as u64, length: shift as u64, proved: true }));
        }
        // What told this shift apart is likely to tell the next ones apart.
        samples.rotate_right(1);
        samples[0] = from - 1;
        // A shift within the stretch that matched would carry the match one item further, so none can succeed.
        next = shift.max(len - from) + 1;
    }
    Ok(None)
}

/// The period of an octal game in which no move takes more than `largest`, by the test of Guy and Smith:
/// g(n + p) = g(n) for n0 ≤ n < 2·max(n0, 1) + p + t.
pub fn by_guy_smith<T: Eq>(table: &[T], largest: usize, budget: &Budget) -> Result<Option<Period>, Exhausted> {
    let found = by_window(table, (table.len() + largest).div_ceil(2), table.len(), budget)?;
    Ok(found.filter(|period| 2 * (period.start.max(1) + period.length) as usize + largest <= table.len()))
}

/// A pattern, not proved, that covers at least the last half of the table and repeats in it at least three times.
pub fn observe<S: Sequence + ?Sized>(table: &S) -> Option<Period> {
    let len = table.size();
    let budget = Budget::default().with_steps(OBSERVING_STEPS);
    let period = by_window(table, len / 3, len / 3, &budget).ok()??;
    let covered = len as u64 - period.start;
    (2 * covered >= len as u64 && covered >= 3 * period.length).then_some(Period { proved: false, ..period })
}

/// The pattern that [`Values::observed_period`](super::Values::observed_period) would report for these values.
pub fn observe_period<T: Eq>(values: &[T]) -> Option<Period> {
    observe(values)
}
