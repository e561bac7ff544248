//! Fills a box row by row, keeping only the slabs that a move can still reach. A slab has one size of the first heap.
//!
//! Threads take a band of the second heap's sizes each. Moves only shrink heaps, so a band needs nothing but the last
//! rows of the band below it, which are sent up a few slabs at a time.

use std::{
    ops::Range,
    sync::{
        Mutex,
        mpsc::{Receiver, Sender, channel},
    },
};

use super::{
    plan::{ALONG, Plan, Row},
    rows::{LANES, below, or_shifted},
    strides::{Stride, Vector},
};
use crate::engine::{
    Budget, Exhausted,
    sequence::{Meter, spread},
};

/// Rows are sent up in about this many parcels, since each may have to wake a thread.
const PARCELS: usize = 64;
/// How often a band looks for a parcel before it sleeps. Waking costs both threads more than a short wait.
const LOOKS: usize = 2_000;

/// Why a sweep ended early, and how many slabs were whole by then.
pub struct Stop {
    pub cause: Exhausted,
    pub slabs: usize,
}

/// Takes each row of lost positions, once for each symmetry.
pub trait Reader: Clone + Send + Sync {
    fn read(&mut self, row: Row, lost: &[u64]) -> Result<(), Exhausted>;
}

/// Some rows of the last few slabs. Each begins with a word of zeros.
pub struct Layer {
    words: Vec<u64>,
    /// Takes a slab to its place.
    mask: usize,
    /// The least size of the second heap.
    least: usize,
    /// The words from one size of each axis to the next.
    pitch: Row,
}

impl Layer {
    /// One that has no words yet, and how many it needs to look `reach` slabs back.
    fn empty(plan: &Plan, sizes: &Range<usize>, reach: usize) -> (Self, usize) {
        let (ring, all, row) = ((reach + 1).next_power_of_two(), plan.sides[0], plan.words() + 1);
        let (slabs, mask) = if ring < all { (ring, ring - 1) } else { (all, usize::MAX) };
        let pitch = [(row * plan.sides[2]).saturating_mul(sizes.len()), row * plan.sides[2], row];
        (Self { words: Vec::new(), mask, least: sizes.start, pitch }, pitch[0].saturating_mul(slabs))
    }

    #[inline(always)]
    fn place(&self, row: Row) -> usize {
        (row[0] & self.mask) * self.pitch[0] + (row[1] - self.least) * self.pitch[1] + row[2] * self.pitch[2]
    }

    #[inline(always)]
    pub fn row(&self, row: Row) -> &[u64] {
        &self.words[self.place(row)..][..self.pitch[2]]
    }

    #[inline(always)]
    fn store(&mut self, row: Row, words: &[u64]) {
        let place = self.place(row) + 1;
        self.words[place..place + words.len()].copy_from_slice(words);
    }

    /// The rows of a slab that have these sizes of the second heap.
    fn strip(&mut self, slab: usize, sizes: Range<usize>) -> &mut [u64] {
        let (start, end) = (self.place([slab, sizes.start, 0]), self.place([slab, sizes.end, 0]));
        &mut self.words[start..end]
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.words[..])
    }
}

pub struct Band<R> {
    /// Those of the second heap.
    pub sizes: Range<usize>,
    /// The lost positions, and then the flags of each ray.
    pub layers: Vec<Layer>,
    pub reader: R,
}

/// A band's ways to the one below it and the one above.
struct Links {
    below: Option<Receiver<Vec<u64>>>,
    above: Option<Sender<Vec<u64>>>,
}

/// Gives every row to the reader of its band. With `keeps_all`, the bands end with every row of lost positions.
pub fn sweep<R: Reader>(plan: &Plan, keeps_all: bool, reader: &R, budget: &Budget) -> Result<Vec<Band<R>>, Stop> {
    let ([of_lost, of_rays], overlap) = (plan.reach(0), plan.reach(1).into_iter().fold(0, usize::max));
    let layers = |sizes: &Range<usize>| {
        let held = sizes.start.saturating_sub(overlap)..sizes.end;
        let lost = if keeps_all { plan.sides[0] } else { of_lost };
        let reaches = [lost].into_iter().chain(plan.rays.iter().map(move |_| of_rays));
        reaches.map(move |reach| Layer::empty(plan, &held, reach))
    };
    let fits = |bands: &Vec<Range<usize>>| {
        // A band may send all its rows before the next has taken any.
        let sent = [plan.sides[0], overlap, plan.sides[2], plan.words() + 1, plan.rays.len() + 1, bands.len() - 1];
        let others = sent.into_iter().fold(1, usize::saturating_mul).saturating_add(5 * bands.len() * plan.words());
        let words = bands.iter().flat_map(layers).map(|layer| layer.1).fold(others, usize::saturating_add);
        budget.fits(words.saturating_mul(size_of::<u64>())).is_ok()
    };
    let threads = budget.threads().min(plan.most_threads).min(plan.sides[1] / (overlap + 1)).max(1);
    let bands = (1..=threads).rev().map(|count| cut(plan, count)).find(fits);
    let bands = bands.ok_or(Stop { cause: Exhausted::Memory, slabs: 0 })?;

    let (mut jobs, mut from_below) = (Vec::new(), None);
    for sizes in bands {
        let (above, next) = (sizes.end < plan.sides[1]).then(channel).unzip();
        jobs.push((sizes, Mutex::new(Some(Links { below: std::mem::replace(&mut from_below, next), above }))));
    }
    let filled = spread(&jobs, jobs.len(), |(sizes, links)| {
        // The links go when the band ends, so that the one above never waits in vain.
        let links = links.lock().ok().and_then(|mut links| links.take());
        let links = links.unwrap_or_else(|| unreachable!("each band is filled once"));
        let layers = layers(sizes).map(|(layer, words)| Layer { words: vec![0; words], ..layer }).collect();
        let (mut band, mut slabs) = (Band { sizes: sizes.clone(), layers, reader: reader.clone() }, 0);
        band.fill(plan, overlap, &links, &mut slabs, budget).map_err(|cause| Stop { cause, slabs })?;
        Ok(band)
    });
    let slabs = filled.iter().filter_map(|band| band.as_ref().err()).map(|stop: &Stop| stop.slabs).min().unwrap_or(0);
    filled.into_iter().collect::<Result<_, _>>().map_err(|stop| Stop { slabs, ..stop })
}

/// Fails if the band below has stopped.
fn receive(below: &Receiver<Vec<u64>>) -> Result<Vec<u64>, Exhausted> {
    let soon = (0..LOOKS).find_map(|_| below.try_recv().inspect_err(|_| std::thread::yield_now()).ok());
    soon.or_else(|| below.recv().ok()).ok_or(Exhausted::Time)
}

/// Bands of about equal work. Under symmetry the larger sizes of the second heap are in fewer slabs.
fn cut(plan: &Plan, count: usize) -> Vec<Range<usize>> {
    let weight = |size: usize| match (plan.is_symmetric, plan.sides[0].saturating_sub(size) as u128) {
        (true, slabs) => slabs * plan.sides[2].min(size + 1) as u128,
        (false, _) => 1,
    };
    let (all, mut done, mut bands) = ((0..plan.sides[1]).map(weight).sum::<u128>(), 0, Vec::<Range<usize>>::new());
    for size in 0..plan.sides[1] {
        let is_full = done * count as u128 >= all * bands.len() as u128;
        match bands.last_mut() {
            Some(band) if !is_full => band.end += 1,
            _ => bands.push(size..size + 1),
        }
        done += weight(size);
    }
    bands
}

impl<R: Reader> Band<R> {
    fn fill(
        &mut self,
        plan: &Plan,
        overlap: usize,
        links: &Links,
        slab: &mut usize,
        budget: &Budget,
    ) -> Result<(), Exhausted> {
        let (all, mut meter) = (plan.sides[0], Meter::new(budget));
        let mut scratch = [(); 3].map(|()| vec![0; plan.words() + LANES - 1]);
        let [taken, given] = [self.sizes.start, self.sizes.end].map(|end| end.saturating_sub(overlap)..end);
        while *slab < all {
            let parcel = links.below.as_ref().map(receive).transpose()?;
            let (mut received, mut sent) = (parcel.as_deref(), Vec::new());
            for _ in 0..all.div_ceil(PARCELS).min(all - *slab) {
                if let Some(words) = &mut received {
                    for layer in &mut self.layers {
                        let strip = layer.strip(*slab, taken.clone());
                        strip.copy_from_slice(&words[..strip.len()]);
                        *words = &words[strip.len()..];
                    }
                }
                plan.isa.run(
                    #[inline(always)]
                    || self.fill_slab(plan, *slab, &mut scratch, &mut meter),
                )?;
                // A whole slab is named as a size that would work, so it must be within the budget.
                meter.pay()?;
                for layer in self.layers.iter_mut().filter(|_| links.above.is_some()) {
                    sent.extend_from_slice(layer.strip(*slab, given.clone()));
                }
                *slab += 1;
            }
            match &links.above {
                Some(above) => above.send(sent).map_err(|_| Exhausted::Time)?,
                None => budget.report(*slab as u64 - 1),
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn fill_slab(
        &mut self,
        plan: &Plan,
        slab: usize,
        scratch: &mut [Vec<u64>; 3],
        meter: &mut Meter,
    ) -> Result<(), Exhausted> {
        let end = |before: usize, side: usize| if plan.is_symmetric { side.min(before + 1) } else { side };
        let (side, padded, steps) = (plan.sides[ALONG], plan.words(), plan.steps_of_row());
        let words = side.div_ceil(64);
        for second in self.sizes.start..end(slab, self.sizes.end) {
            for third in 0..end(second, plan.sides[2]) {
                let row = [slab, second, third];
                self.mark(plan, row, scratch);
                let marks = &mut scratch[0][..];
                marks[words - 1] |= !below(side, words - 1);
                meter.tick(steps + plan.within.settle(marks, words))?;
                self.layers[0].store(row, &marks[..padded]);
                self.reader.read(row, &marks[..words])?;
            }
        }
        Ok(())
    }

    /// Leaves in `won` the positions of a row that win without a move within it. Bits past its end mean nothing.
    #[inline(always)]
    fn mark(&mut self, plan: &Plan, row: Row, [won, flags, copy]: &mut [Vec<u64>; 3]) {
        let (side, words) = (plan.sides[ALONG], plan.words());
        won.fill(0);
        for amounts in &plan.fixed {
            self.or_lost(won, plan, row, amounts);
        }
        for Stride { first, step } in &plan.sliding {
            flags.fill(0);
            self.or_lost(flags, plan, row, first);
            let mut shift = step[ALONG];
            while shift < side {
                copy[1..=words].copy_from_slice(&flags[..words]);
                or_shifted(flags, &copy[..=words], shift);
                shift *= 2;
            }
            won.iter_mut().zip(&*flags).for_each(|(won, flags)| *won |= flags);
        }
        for (index, ray) in plan.rays.iter().enumerate() {
            let Stride { first, step } = &ray.stride;
            flags.fill(0);
            self.or_lost(flags, plan, row, first);
            let mut twin = index;
            if let Some(earlier) = earlier(plan, row, step, |axis| twin = plan.rays[twin].swapped[axis]) {
                or_shifted(flags, self.layers[1 + twin].row(earlier), step[ALONG]);
            }
            self.layers[1 + index].store(row, &flags[..words]);
            won.iter_mut().zip(&*flags).for_each(|(won, flags)| *won |= flags);
        }
        if let Some(moves) = &plan.least_moves {
            let possible = moves.iter().filter(|amounts| (0..ALONG).all(|axis| amounts[axis] <= row[axis]));
            let stuck = possible.fold(side, |stuck, amounts| stuck.min(amounts[ALONG]));
            (0..stuck.div_ceil(64)).for_each(|word| won[word] |= below(stuck, word));
        }
    }

    /// Marks the positions of a row that lose once these amounts are taken.
    #[inline(always)]
    fn or_lost(&self, marks: &mut [u64], plan: &Plan, row: Row, amounts: &Vector) {
        if let Some(earlier) = earlier(plan, row, amounts, |_| {}) {
            or_shifted(marks, self.layers[0].row(earlier), amounts[ALONG]);
        }
    }
}

/// The row that some amounts leave, as it is kept. `swapped` hears of each axis that changed places with the next.
#[inline(always)]
fn earlier(plan: &Plan, row: Row, amounts: &Vector, mut swapped: impl FnMut(usize)) -> Option<Row> {
    let mut left = [row[0].checked_sub(amounts[0])?, row[1].checked_sub(amounts[1])?, row[2].checked_sub(amounts[2])?];
    if plan.is_symmetric {
        for axis in [0, 1, 0] {
            if left[axis] < left[axis + 1] {
                left.swap(axis, axis + 1);
                swapped(axis);
            }
        }
    }
    Some(left)
}
