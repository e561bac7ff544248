//! Confirms guesses: every rare value below a heap's guess must be reached by some move.
//!
//! A split that reaches a rare value from one heap, say a small part of value `c` and a large part of value `b`, reaches
//! it from every heap that has a `b` at the same distance. So the splits that were found are remembered, and tried on a
//! whole block of heaps at once against a row of bits for each value. Only a heap that they all miss is searched.

use std::cmp::Reverse;

use super::{
    bits::{funnel, lowest},
    cells::Cell,
    classes::{Census, Classes},
    lanes::BLOCK,
    meter::Meter,
    plain::Split,
};
use crate::engine::Exhausted;

/// The most heaps that are confirmed at once.
pub const BATCH: usize = 4 * BLOCK;

/// The furthest back that a remembered split may look.
const MARGIN: usize = 1 << 15;

/// Words in a row: the margin, as much again to grow into, and a cache line to keep rows out of each other's way.
const STRIDE: usize = 2 * MARGIN / 64 + 8;

/// The most splits that are remembered for a value.
const REMEMBERED: usize = 2048;

pub struct Witnesses {
    splits: Vec<Split>,
    pub takes: Vec<usize>,
    /// For each value, which heaps have it. The heap `anchor` is at bit [`MARGIN`].
    rows: Vec<u64>,
    anchor: usize,
    painted: usize,
    /// For each value, the moves that have reached it, as the bit in `rows` that they need for heap `anchor`.
    known: Vec<Vec<u32>>,
    /// No move that has confirmed a guess looks further back.
    pub depth: usize,
}

impl Witnesses {
    /// The most memory that values below `bound` can need.
    pub fn bytes(bound: usize) -> usize {
        bound * (8 * STRIDE + 4 * REMEMBERED)
    }

    pub fn new(splits: Vec<Split>, takes: Vec<usize>, bound: usize) -> Self {
        let (rows, known) = (vec![0; bound * STRIDE], vec![Vec::new(); bound]);
        Self { splits, takes, rows, anchor: 0, painted: 1, known, depth: 0 }
    }

    /// The steps that [`Self::confirm`] is expected to take for a block.
    pub fn cost(largest: usize) -> usize {
        BLOCK * 2 + largest * (20 + largest / 2)
    }

    fn paint<T: Cell>(&mut self, cells: &[T], from: usize) {
        if from + BATCH > self.anchor + MARGIN {
            self.rows.fill(0);
            self.anchor = from;
            self.painted = self.anchor.saturating_sub(MARGIN).max(1);
        }
        for (heap, cell) in cells.iter().enumerate().skip(self.painted) {
            self.flip(heap, cell.value());
        }
        self.painted = cells.len();
    }

    #[inline(always)]
    fn flip(&mut self, heap: usize, value: usize) {
        let bit = heap + MARGIN - self.anchor;
        self.rows[value * STRIDE + bit / 64] ^= 1 << (bit % 64);
    }

    /// Forgets the guesses from heap `len` on.
    pub fn retract<T: Cell>(&mut self, cells: &[T], len: usize) {
        for (heap, cell) in cells[..self.painted].iter().enumerate().skip(len) {
            self.flip(heap, cell.value());
        }
        self.painted = self.painted.min(len);
    }

    /// Clears the lanes whose bit is set in `rows` from `first` on.
    #[inline(always)]
    fn strike<const WORDS: usize>(&self, lanes: &mut [u64; WORDS], first: usize) {
        let words = &self.rows[first / 64..][..=WORDS];
        for word in 0..WORDS {
            lanes[word] &= !funnel(words[word], words[word + 1], first % 64);
        }
    }

    /// Checks the guesses from heap `from` on, at most `64 * WORDS`. Gives the first that is wrong, and its true value.
    #[inline(always)]
    pub fn confirm<T: Cell, const WORDS: usize>(
        &mut self,
        cells: &[T],
        from: usize,
        classes: Classes,
        census: &Census,
        meter: &mut Meter,
    ) -> Result<Option<(usize, usize)>, Exhausted> {
        self.paint(cells, from);
        let shift = from - self.anchor;
        let mut wrong = None;
        // The heaps, before any wrong one, whose guess is above the value in hand.
        let mut above = first_lanes::<WORDS>(cells.len() - from);
        for value in 0..self.known.len() {
            self.strike(&mut above, row_bit(value, 0) + shift);
            if is_clear(&above) {
                break;
            }
            let rare =
                |parity: usize| if classes.is_common(from + parity, value) { 0 } else { (u64::MAX / 3) << parity };
            let mut missing = above.map(|word| word & (rare(0) | rare(1)));
            let mut tried = 0;
            for group in self.known[value].chunks(8) {
                if is_clear(&missing) {
                    break;
                }
                for &bit in group {
                    self.strike(&mut missing, bit as usize + shift);
                }
                tried += 4 + WORDS;
            }
            meter.tick(10 + tried)?;
            while let Some(word) = missing.iter().position(|&word| word != 0) {
                let lane = 64 * word + missing[word].trailing_zeros() as usize;
                missing[word] &= missing[word] - 1;
                let Some(distance) = self.search(cells, from + lane, value, meter)? else {
                    wrong = Some((from + lane, value));
                    let before = first_lanes::<WORDS>(lane);
                    above = std::array::from_fn(|word| above[word] & before[word]);
                    break;
                };
                self.depth = self.depth.max(distance);
                // The small part must stay the smaller one for every heap of this block.
                if distance <= MARGIN && 2 * distance < from {
                    let bit = row_bit(cells[from + lane - distance].value(), distance);
                    self.strike(&mut missing, bit + shift);
                    self.remember(value, bit, census);
                }
            }
        }
        Ok(wrong)
    }

    /// How far before `heap` the large part of some move to `value` lies.
    #[inline(always)]
    fn search<T: Cell>(
        &self,
        cells: &[T],
        heap: usize,
        value: usize,
        meter: &mut Meter,
    ) -> Result<Option<usize>, Exhausted> {
        let wanted = T::of(value);
        if let Some(&amount) = self.takes.iter().find(|&&amount| cells[heap - amount] == wanted) {
            return Ok(Some(amount));
        }
        // All the kinds of split are tried nearby before any is tried to the end.
        let (mut skipped, mut limit) = (0, 1 << 10);
        while skipped < heap / 2 {
            for split in &self.splits {
                let (found, looked) = split.seek(cells, heap, skipped..limit, wanted);
                meter.tick(30 + (looked - skipped) * size_of::<T>() / 64)?;
                if found {
                    let reaches = |&small: &usize| cells[small] ^ cells[heap - split.taken - small] == wanted;
                    return Ok((1..=looked).rfind(reaches).map(|small| small + split.taken));
                }
            }
            (skipped, limit) = (limit, 4 * limit);
        }
        Ok(None)
    }

    /// Moves that need a frequent value go first, since they serve the most heaps.
    fn remember(&mut self, value: usize, bit: usize, census: &Census) {
        let rank = |bit: usize| Reverse(census.frequency(bit / (STRIDE * 64)));
        let known = &mut self.known[value];
        known.truncate(REMEMBERED - 1);
        known.insert(known.partition_point(|&other| rank(other as usize) <= rank(bit)), bit as u32);
    }
}

/// The bit that tells whether the heap this far before the anchor has this value.
#[inline(always)]
fn row_bit(value: usize, distance: usize) -> usize {
    value * STRIDE * 64 + MARGIN - distance
}

#[inline(always)]
fn is_clear<const WORDS: usize>(lanes: &[u64; WORDS]) -> bool {
    lanes.iter().fold(0, |any, word| any | word) == 0
}

#[inline(always)]
fn first_lanes<const WORDS: usize>(count: usize) -> [u64; WORDS] {
    std::array::from_fn(|word| lowest(count.saturating_sub(64 * word)))
}
