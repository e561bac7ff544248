//! Subtraction sets, eight values at a time.
//!
//! A plane has a byte for each heap, with bit `b` set if the heap's value is `base + b`. Or-ing the plane, shifted by
//! each amount, gives the values among those eight that a heap can reach. Whether a heap has one of them does not
//! depend on higher values, so a stretch of heaps is settled plane by plane, and each plane stays in the cache.
//! Until it is settled, a heap's cell holds the base of the plane that it has climbed to.

use super::{
    Job,
    cells::{Cell, Filled},
    isa::Isa,
    lanes::{BLOCK, VECTOR, gather, load, spread, store},
    meter::Meter,
};
use crate::engine::{Budget, Exhausted};

/// Heaps settled in one turn.
pub const STRETCH: usize = 1 << 16;

/// Heaps, and amounts, taken together so that what they read fits the first cache.
const TILE: usize = 1 << 13;
const GROUP: usize = 12;

/// The longest piece of a plane that is painted at once for far amounts.
const SPAN: usize = 6 * STRETCH;

/// The memory that each thread needs, apart from a stretch for each plane.
const SCRATCH: usize = SPAN + 4 * STRETCH;

/// The steps that a heap is expected to take.
pub fn cost(job: &Job) -> usize {
    let short = job.amounts.partition_point(|&amount| amount < VECTOR);
    let waiting = if short == 0 {
        0
    } else if settles_quickly(short, job.amounts) {
        1 + short / 8
    } else {
        2 + short / 2
    };
    (job.largest / 8 + 1) * (job.amounts.len() + 30 + 128 * waiting) / 128
}

/// Whether guessing that the short amounts change nothing, and correcting the guess, beats going heap by heap.
fn settles_quickly(short: usize, amounts: &[usize]) -> bool {
    amounts.first().is_none_or(|&least| least >= 8) || short * 12 < amounts.len()
}

/// Adds all the heaps up to `job.end`, or none.
pub fn fill<T: Cell>(cells: &mut Vec<T>, job: &Job, budget: &Budget) -> Result<Filled, Exhausted> {
    let from = cells.len();
    cells.resize(job.end, T::default());
    let filled = climb(cells, from, job, budget);
    if filled != Ok(Filled::Some) {
        cells.truncate(from);
    }
    filled
}

/// The memory that [`fill`] needs on one thread.
pub fn scratch(job: &Job) -> usize {
    SCRATCH.min(4 * job.end + 8 * BLOCK) + size_of_val(job.amounts)
}

fn climb<T: Cell>(cells: &mut [T], from: usize, job: &Job, budget: &Budget) -> Result<Filled, Exhausted> {
    let count = cells.len() - from;
    let (near, far) = job.amounts.split_at(job.amounts.partition_point(|&amount| amount < STRETCH));
    let far_reach = |old: &[T], base| reach_from_afar(old, count, base, far, job.isa, budget);

    // What far amounts reach depends on old heaps alone, so threads can share those planes out.
    let bases: Vec<_> = (0..job.largest.saturating_sub(8)).step_by(8).collect();
    let threads = budget.threads().min(bases.len()).min(far.len() * bases.len() / 256);
    let shared = threads > 1 && budget.fits(threads * SCRATCH + bases.len() * STRETCH).is_ok();
    let ahead = if shared { spread(&bases, threads, |&base| far_reach(&cells[..from], base)) } else { Vec::new() };
    let mut ahead = ahead.into_iter();

    let margin = near.last().map_or(0, |&largest| largest.min(from + 2 * BLOCK)).next_multiple_of(BLOCK);
    let mut plane = vec![0; margin + count.next_multiple_of(BLOCK) + BLOCK];
    let mut meter = Meter::new(budget);
    let mut base = 0;
    loop {
        if base + 8 > T::MAX {
            return Ok(Filled::Outgrown);
        }
        let reach = ahead.next().unwrap_or_else(|| far_reach(&cells[..from], base))?;
        let unsettled = job.isa.run(
            #[inline(always)]
            || {
                paint(&mut plane[..margin], &cells[..from], margin, base);
                let stretch = Stretch {
                    plane: &mut plane,
                    margin,
                    from,
                    near,
                    quick: settles_quickly(near.partition_point(|&amount| amount < VECTOR), job.amounts),
                };
                stretch.settle(&mut cells[from..], &reach, base, &mut meter)
            },
        )?;
        base += 8;
        if unsettled * 48 <= count {
            return if unsettled == 0 { Ok(Filled::Some) } else { finish(cells, from, base, job.amounts, &mut meter) };
        }
    }
}

/// Paints the plane of the heaps that begin `back` before the end of `old`. Heaps outside `old` are blank.
#[inline(always)]
fn paint<T: Cell>(plane: &mut [u8], old: &[T], back: usize, base: usize) {
    let (before, plane) = plane.split_at_mut(back.saturating_sub(old.len()).min(plane.len()));
    before.fill(0);
    let base = T::of(base);
    for (byte, &cell) in plane.iter_mut().zip(&old[old.len().saturating_sub(back)..]) {
        let bit = cell.minus(base);
        *byte = if bit < T::of(8) { 1 << (bit.value() as u8 & 7) } else { 0 };
    }
}

/// The values of a plane that each of the `count` heaps after `old` reaches by amounts of a stretch or more.
fn reach_from_afar<T: Cell>(
    old: &[T],
    count: usize,
    base: usize,
    mut far: &[usize],
    isa: Isa,
    budget: &Budget,
) -> Result<Vec<u8>, Exhausted> {
    let count = count.next_multiple_of(BLOCK);
    let (mut reach, mut plane) = (vec![0; count + BLOCK], Vec::new());
    let mut meter = Meter::new(budget);
    while let Some(&least) = far.first() {
        // Amounts that are close together read overlapping pieces of the plane, which are painted once.
        let close = far.windows(2).take_while(|pair| pair[1] - pair[0] < count && pair[1] - least < SPAN).count();
        let (amounts, rest) = far.split_at(close + 1);
        let largest = amounts[close];
        plane.resize(largest + count - least, 0);
        meter.tick(plane.len() / 32)?;
        let distances: Vec<_> = amounts.iter().map(|amount| amount - least).collect();
        isa.run(
            #[inline(always)]
            || {
                paint(&mut plane, old, largest, base);
                for (index, tile) in reach[..count].chunks_mut(TILE).enumerate() {
                    sweep(tile, &plane, largest - least + index * TILE, &distances, &mut meter)?;
                }
                Ok(())
            },
        )?;
        far = rest;
    }
    Ok(reach)
}

/// Ors into a tile what lies each distance before `at` in the plane.
#[inline(always)]
fn sweep(tile: &mut [u8], plane: &[u8], at: usize, distances: &[usize], meter: &mut Meter) -> Result<(), Exhausted> {
    let mut rest = distances;
    while let Some(&least) = rest.first() {
        let together = rest.partition_point(|&distance| distance < least + TILE).max(GROUP);
        let (group, later) = rest.split_at(together.min(rest.len()));
        meter.tick(group.len() * tile.len() / 128)?;
        for (index, block) in tile.chunks_exact_mut(BLOCK).enumerate() {
            let sum = gather::<{ BLOCK / 8 }>(load(block), plane, at + index * BLOCK, group);
            store(block, sum);
        }
        rest = later;
    }
    Ok(())
}

/// One plane of the new heaps, after `margin` bytes for the old heaps that near amounts reach.
struct Stretch<'a> {
    plane: &'a mut [u8],
    margin: usize,
    from: usize,
    near: &'a [usize],
    quick: bool,
}

impl Stretch<'_> {
    /// Raises each heap that has climbed to `base` by the values that it reaches. Counts those that reach all eight.
    #[inline(always)]
    fn settle<T: Cell>(
        mut self,
        cells: &mut [T],
        reach: &[u8],
        base: usize,
        meter: &mut Meter,
    ) -> Result<usize, Exhausted> {
        let near = self.near;
        let below = |limit: usize| near.partition_point(|&amount| amount < limit);
        let (short, middle, long) = (below(VECTOR), below(BLOCK), below(2 * BLOCK));
        let (mut open, mut reached, mut available, mut unsettled) = ([0; BLOCK], [0; BLOCK], long, 0);
        let mut ahead = gather::<{ BLOCK / 8 }>(
            load(reach),
            self.plane,
            self.margin,
            &near[long..below(self.margin + 1).max(long)],
        );
        for (index, cells) in cells.chunks_mut(BLOCK).enumerate() {
            let (at, next) = (self.margin + index * BLOCK, (index + 1) * BLOCK);
            while near.get(available).is_some_and(|&amount| amount <= at + BLOCK && amount < self.from + next + BLOCK) {
                available += 1;
            }
            meter.tick(2 * available + 60 + 30 * short)?;
            for (open, &cell) in open.iter_mut().zip(&*cells) {
                *open = if cell == T::of(base) { u8::MAX } else { 0 };
            }
            store(&mut reached, gather(ahead, self.plane, at, &near[middle..long]));
            // Each vector waits for the one before it. The next block's long amounts fill the wait.
            ahead = load(&reach[next..]);
            let mut fillers = near[long..available].chunks((available - long) / (BLOCK / VECTOR) + 1);
            for lane in (0..BLOCK).step_by(VECTOR) {
                let reach = gather(load(&reached[lane..]), self.plane, at + lane, &near[short..middle]);
                self.choose(at + lane, reach, load(&open[lane..]), &near[..short]);
                ahead = gather(ahead, self.plane, at + BLOCK, fillers.next().unwrap_or_default());
            }
            let mut climbing = 0_u16;
            for ((cell, &open), &bit) in cells.iter_mut().zip(&open).zip(&self.plane[at..]) {
                let place = u8::from(bit & 0xaa != 0) | u8::from(bit & 0xcc != 0) << 1 | u8::from(bit & 0xf0 != 0) << 2;
                let rise = open & (place | u8::from(bit == 0) << 3);
                *cell = T::of(cell.value() + usize::from(rise));
                climbing += u16::from(rise >> 3);
            }
            unsettled += usize::from(climbing);
        }
        Ok(unsettled)
    }

    /// Paints a vector of heaps: each open one gets the lowest bit that it reaches neither by `reach` nor by `short`.
    #[inline(always)]
    fn choose(&mut self, at: usize, reach: Vector, open: Vector, short: &[usize]) {
        if !self.quick {
            for lane in 0..VECTOR {
                let byte = |words: Vector| (words[lane / 8] >> (lane % 8 * 8)) as u8;
                let reached = short.iter().fold(byte(reach), |byte, amount| byte | self.plane[at + lane - amount]);
                self.plane[at + lane] = byte(open) & !reached & reached.wrapping_add(1);
            }
            return;
        }
        let mut bits = lowest_clear(reach, open);
        store(&mut self.plane[at..], bits);
        // Each round puts at least one more heap right, and only the right answer survives a round unchanged.
        while !short.is_empty() {
            let next = lowest_clear(gather(reach, self.plane, at, short), open);
            if (0..next.len()).fold(0, |changed, word| changed | (next[word] ^ bits[word])) == 0 {
                break;
            }
            bits = next;
            store(&mut self.plane[at..], bits);
        }
    }
}

type Vector = [u64; VECTOR / 8];

/// The lowest bit that is clear in each byte of `reach`, where `open` has it.
#[inline(always)]
fn lowest_clear(reach: Vector, mut open: Vector) -> Vector {
    const ONES: u64 = u64::MAX / 255;
    for word in 0..open.len() {
        open[word] &= !reach[word] & ((reach[word] & (0x7f * ONES)) + ONES);
    }
    open
}

/// Settles, one at a time, the few heaps that have climbed to `base`.
fn finish<T: Cell>(
    cells: &mut [T],
    from: usize,
    base: usize,
    amounts: &[usize],
    meter: &mut Meter,
) -> Result<Filled, Exhausted> {
    let (mut heap, mut seen) = (from, Vec::new());
    while let Some(skipped) = position(&cells[heap..], T::of(base)) {
        heap += skipped;
        let amounts = &amounts[..amounts.partition_point(|&amount| amount <= heap)];
        meter.tick(10 + amounts.len() / 2)?;
        // No value exceeds the number of amounts.
        seen.resize(amounts.len() + 1, 0);
        for amount in amounts {
            if let Some(seen) = seen.get_mut(cells[heap - amount].value()) {
                *seen = heap;
            }
        }
        let value = base + seen.iter().skip(base).take_while(|&&seen| seen == heap).count();
        if value > T::MAX {
            return Ok(Filled::Outgrown);
        }
        cells[heap] = T::of(value);
        heap += 1;
    }
    Ok(Filled::Some)
}

fn position<T: Cell>(cells: &[T], wanted: T) -> Option<usize> {
    let lacks = |chunk: &&[T; 64]| chunk.iter().fold(0, |found, &cell| found | u8::from(cell == wanted)) == 0;
    let skipped = 64 * cells.as_chunks().0.iter().take_while(lacks).count();
    Some(skipped + cells[skipped..].iter().position(|&cell| cell == wanted)?)
}
