//! A set of sizes, one bit each, that can be read at any offset.

use super::meter::{held, lengthen};
use crate::engine::{Budget, Exhausted};

/// Bits past the end, and before the start, read as zero.
#[derive(Default)]
pub struct Bits {
    words: Vec<u64>,
}

impl Bits {
    pub fn bytes(&self) -> usize {
        held(&self.words)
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
    pub fn insert_word(&mut self, index: usize, word: u64) {
        self.words[index] |= word;
    }

    /// The members from `first` to below `end`.
    pub fn members(&self, first: usize, end: usize) -> impl Iterator<Item = usize> {
        let words = self.words.iter().enumerate().take(end.div_ceil(64)).skip(first / 64);
        let members = words.flat_map(|(index, &word)| {
            let rests = std::iter::successors(Some(word), |rest| Some(rest & rest.wrapping_sub(1)));
            rests.take_while(|&rest| rest != 0).map(move |rest| 64 * index + rest.trailing_zeros() as usize)
        });
        members.skip_while(move |&member| member < first).take_while(move |&member| member < end)
    }

    pub fn count_below(&self, end: usize) -> u64 {
        let last = self.word(end / 64) & ((1 << (end % 64)) - 1);
        self.words.iter().take(end / 64).chain([&last]).map(|word| u64::from(word.count_ones())).sum()
    }

    pub fn last_up_to(&self, bit: usize) -> Option<usize> {
        let mut ends = (0..=bit).rev().step_by(64).map(|end| (end, self.read(end, 63)));
        ends.find(|&(_, word)| word != 0).map(|(end, word)| end - word.leading_zeros() as usize)
    }

    /// Ors into `target` the bits from `at - back` on.
    #[inline(always)]
    pub fn or_into(&self, target: &mut [u64], at: usize, back: usize) {
        // Whole words before the start add nothing, and one word may straddle it.
        let before = back.saturating_sub(at).div_ceil(64);
        if let Some(word) = target.get_mut(before.wrapping_sub(1)) {
            *word |= self.read(at + 64 * (before - 1), back);
        }
        let first = at + 64 * before - back;
        let (Some(target), Some(source @ [.., last])) = (target.get_mut(before..), self.words.get(first / 64..)) else {
            return;
        };
        for ((word, &low), &high) in target.iter_mut().zip(source).zip(&source[1..]) {
            *word |= funnel(low, high, first % 64);
        }
        if let Some(word) = target.get_mut(source.len() - 1) {
            *word |= last >> (first % 64);
        }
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

/// A word with its lowest `count` bits set.
#[inline(always)]
pub fn lowest(count: usize) -> u64 {
    !u64::MAX.unbounded_shl(count.min(64) as u32)
}

/// The 64 bits of two words that begin `shift` bits into the first.
#[inline(always)]
pub fn funnel(low: u64, high: u64, shift: usize) -> u64 {
    low >> shift | high << 1 << (63 - shift)
}
