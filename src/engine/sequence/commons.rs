//! Guesses the values of a splitting game: the least common value that no move reaches.
//!
//! Only a split with a rare part reaches a common value. Each rare heap is thus like an amount of a subtraction set,
//! except that what it reaches is xor-ed with its own value. Planes hold the common heaps, eight slots to a byte, so
//! that the xor's high bits pick the plane and its low three bits permute the byte.

use super::{
    cells::Cell,
    classes::Classes,
    lanes::{BLOCK, VECTOR, gather, load, store},
    meter::Meter,
};
use crate::engine::{Budget, Exhausted};

/// The distances of rare heaps, grouped by the slot of their value.
#[derive(Default)]
struct Groups(Vec<(usize, Vec<usize>)>);

impl Groups {
    fn add(&mut self, slot: usize, distance: usize) {
        match self.0.iter_mut().find(|group| group.0 == slot) {
            Some(group) => group.1.push(distance),
            None => self.0.push((slot, vec![distance])),
        }
    }

    /// Ors what these rare heaps reach from `at` in each plane into `8 * WORDS` lanes of `reach`.
    #[inline(always)]
    fn spread<const WORDS: usize>(&self, planes: &Planes, at: usize, reach: &mut [[u8; BLOCK]], lane: usize) {
        for (source, plane) in planes.bytes.chunks_exact(planes.stride).take(planes.used).enumerate() {
            for (slot, distances) in &self.0 {
                let mut sum = gather([0; WORDS], plane, at + lane, distances);
                for (shift, low) in [(1, u64::MAX / 3), (2, u64::MAX / 5), (4, u64::MAX / 17)] {
                    if slot & shift != 0 {
                        for word in &mut sum {
                            *word = (*word & low) << shift | *word >> shift & low;
                        }
                    }
                }
                let target = &mut reach[source ^ (slot / 8)][lane..];
                let before = load::<WORDS>(target);
                for word in 0..WORDS {
                    sum[word] |= before[word];
                }
                store(target, sum);
            }
        }
    }
}

/// The recent common heaps. Each is painted once for each amount that a split may take, so that one look serves all.
#[derive(Default)]
struct Planes {
    bytes: Vec<u8>,
    stride: usize,
    /// Planes from this one on are blank.
    used: usize,
    /// The heap `anchor` is at `margin` in each plane.
    anchor: usize,
    margin: usize,
    /// Heaps below this are painted.
    painted: usize,
}

pub struct Commons {
    classes: Classes,
    /// What each split takes, in increasing order.
    taken: Vec<usize>,
    /// Moves that are looked at heap by heap: how far back, and the value to xor with.
    near: Vec<(usize, usize)>,
    middle: Groups,
    far: Groups,
    pub rare_heaps: usize,
    /// No move to a common value looks further back.
    pub depth: usize,
    /// The distance of the last rare heap in `far` or `middle`.
    farthest: usize,
    planes: Planes,
    /// For heaps of each parity, the slot of each common value, and `u16::MAX` for each rare one.
    slots: [Vec<u16>; 2],
    reach: Vec<[u8; BLOCK]>,
}

impl Commons {
    /// Splits take `taken`, and other moves `amounts`. Values are below `bound`, a power of two from 16 to 2^16.
    pub fn new(classes: Classes, taken: Vec<usize>, amounts: &[usize], bound: usize) -> Self {
        let slot = |heap, value| if classes.is_common(heap, value) { classes.slot(value) as u16 } else { u16::MAX };
        Self {
            classes,
            taken,
            near: amounts.iter().map(|&amount| (amount, 0)).collect(),
            middle: Groups::default(),
            far: Groups::default(),
            rare_heaps: 0,
            depth: amounts.iter().copied().max().unwrap_or(0),
            farthest: 0,
            planes: Planes::default(),
            slots: [0, 1].map(|heap| (0..bound).map(|value| slot(heap, value)).collect()),
            reach: vec![[0; BLOCK]; bound / 16],
        }
    }

    pub fn bytes(&self) -> usize {
        self.planes.bytes.capacity() + 16 * self.rare_heaps + self.reach.len() * (BLOCK + 64)
    }

    pub fn add_rare(&mut self, heap: usize, value: usize) {
        let distance = heap + self.taken[0];
        match distance {
            ..VECTOR => self.near.extend(self.taken.iter().map(|taken| (heap + taken, value))),
            VECTOR..BLOCK => self.middle.add(self.classes.slot(value), distance),
            _ => self.far.add(self.classes.slot(value), distance),
        }
        self.rare_heaps += 1;
        self.farthest = distance;
        self.depth = self.depth.max(distance + self.spill());
    }

    /// How far beyond a heap it is painted.
    fn spill(&self) -> usize {
        self.taken[self.taken.len() - 1] - self.taken[0]
    }

    /// Brings the planes up to date, with room for a block of heaps.
    pub fn prepare<T: Cell>(&mut self, cells: &[T], meter: &mut Meter, budget: &Budget) -> Result<(), Exhausted> {
        let (len, spill) = (cells.len(), self.spill());
        let planes = &mut self.planes;
        let at = len - planes.anchor + planes.margin;
        if at < self.farthest + spill || at + BLOCK + spill > planes.stride {
            let margin = (self.farthest + spill).next_multiple_of(64);
            // An odd number of cache lines keeps the planes out of each other's way.
            let stride = (margin + (margin / 2).max(1 << 13) + spill).next_multiple_of(128) + 64;
            budget.fits(stride * self.reach.len())?;
            meter.tick(stride * self.reach.len() / 32 + 2 * margin)?;
            if planes.stride == stride {
                planes.bytes[..planes.used * stride].fill(0);
            } else {
                planes.bytes = Vec::new();
                planes.bytes = vec![0; stride * self.reach.len()];
            }
            (planes.stride, planes.anchor, planes.margin) = (stride, len, margin);
            (planes.used, planes.painted) = (0, len.saturating_sub(margin).max(1));
        }
        for (heap, cell) in cells.iter().enumerate().skip(self.planes.painted) {
            if self.classes.is_common(heap, cell.value()) {
                self.paint(heap, self.classes.slot(cell.value()));
            }
        }
        self.planes.painted = len;
        Ok(())
    }

    #[inline(always)]
    fn paint(&mut self, heap: usize, slot: usize) {
        let planes = &mut self.planes;
        let at = slot / 8 * planes.stride + heap + planes.margin - planes.anchor;
        for taken in &self.taken {
            planes.bytes[at + taken - self.taken[0]] |= 1 << (slot % 8);
        }
        planes.used = planes.used.max(slot / 8 + 1);
    }

    /// Forgets the guesses from heap `len` on.
    pub fn retract(&mut self, len: usize) {
        let spill = self.spill();
        let planes = &mut self.planes;
        if len < planes.anchor || planes.painted < len {
            *planes = Planes::default();
            return;
        }
        let wrong = len + planes.margin - planes.anchor..planes.painted + spill + planes.margin - planes.anchor;
        for plane in planes.bytes.chunks_exact_mut(planes.stride).take(planes.used) {
            plane[wrong.clone()].fill(0);
        }
        planes.painted = len - spill;
    }

    /// The steps that [`Self::guess`] takes for a block, with so many rare heaps and values below `largest`.
    pub fn cost(rare_heaps: usize, largest: usize) -> usize {
        BLOCK * 20 + (largest / 16 + 1) * (2 * rare_heaps + 1000)
    }

    /// Appends guesses for `count` heaps, at most a block. Stops early at a heap that reaches every common value.
    #[inline(always)]
    pub fn guess<T: Cell>(&mut self, cells: &mut Vec<T>, count: usize) {
        let at = cells.len() - self.planes.anchor + self.planes.margin;
        self.reach.fill([0; BLOCK]);
        self.far.spread::<{ BLOCK / 8 }>(&self.planes, at, &mut self.reach, 0);
        for lane in 0..count {
            if lane % VECTOR == 0 {
                self.middle.spread::<{ VECTOR / 8 }>(&self.planes, at, &mut self.reach, lane);
            }
            let Some(slot) = self.least_slot(cells, lane) else { break };
            self.paint(cells.len(), slot);
            cells.push(T::of(self.classes.common_value(cells.len(), slot)));
        }
        self.planes.painted = cells.len();
    }

    #[inline(always)]
    fn least_slot<T: Cell>(&self, cells: &[T], lane: usize) -> Option<usize> {
        let heap = cells.len();
        let slots = self.slots[heap % 2].as_slice();
        for (word, planes) in self.reach.chunks(8).enumerate() {
            let mut reached = 0;
            for (index, plane) in planes.iter().enumerate() {
                reached |= u64::from(plane[lane % BLOCK]) << (8 * index);
            }
            if reached == u64::MAX {
                continue;
            }
            for &(distance, value) in &self.near {
                let bit = usize::from(slots[cells[heap - distance].value() ^ value]).wrapping_sub(64 * word);
                reached |= u64::from(bit < 64) << (bit % 64);
            }
            let free = reached.trailing_ones() as usize;
            if free < 8 * planes.len() {
                return Some(64 * word + free);
            }
        }
        None
    }
}
