//! A set of sizes, one bit each, that can be read at any offset.

use super::meter::{bytes_of, lengthen};
use crate::engine::{Budget, Exhausted};

/// Bits past the end, and before the start, read as zero.
#[derive(Default)]
pub struct Bits {
    words: Vec<u64>,
}

impl Bits {
    pub fn bytes(&self) -> usize {
        bytes_of(&self.words)
    }

    /// Makes room for the bits below `len`.
    pub fn lengthen(&mut self, len: usize, budget: &Budget) -> Result<(), Exhausted> {
        lengthen(&mut self.words, len.div_ceil(64), budget)
    }

    #[inline]
    pub fn contains(&self, bit: usize) -> bool {
        self.word(bit / 64) >> (bit % 64) & 1 == 1
    }

    #[inline]
    pub fn insert(&mut self, bit: usize) {
        self.words[bit / 64] |= 1 << (bit % 64);
    }

    #[inline]
    fn word(&self, index: usize) -> u64 {
        self.words.get(index).copied().unwrap_or(0)
    }

    /// The 64 bits from `at - back` on, which may lie before the start.
    #[inline]
    pub fn read(&self, at: usize, back: usize) -> u64 {
        match at.checked_sub(back) {
            Some(first) => funnel(self.word(first / 64), self.word(first / 64 + 1), first % 64),
            None if back - at < 64 => self.word(0) << (back - at),
            None => 0,
        }
    }
}

/// The 64 bits of two words that begin `shift` bits into the first.
#[inline(always)]
pub fn funnel(low: u64, high: u64, shift: usize) -> u64 {
    low >> shift | high << 1 << (63 - shift)
}
