//! The amounts that one heap allows, as bits. A long range, or a long gap, costs what a short one does.

use super::{
    Halt,
    isa::Isa,
    meter::{Meter, held},
};

/// Gives the amounts that depend on the heap. It is quickest when asked about heaps in order.
pub trait Rows: Send + Sync {
    /// The amounts of a heap that is not empty. None is larger than the heap.
    fn row(&mut self, heap: usize, isa: Isa, meter: &mut Meter) -> Result<&Row, Halt>;

    /// A number of heaps after which the last rows reached nearly the same heaps again, if one is known.
    fn round(&self) -> Option<usize>;

    fn bytes(&self) -> usize;
}

/// One word, or several that are full. Bit b of word w stands for the amount 64w + b + 1.
#[derive(Clone, Copy)]
pub struct Run {
    pub start: usize,
    pub end: usize,
    pub bits: u64,
}

/// A set of amounts, which is written in increasing order.
#[derive(Default)]
pub struct Row(Vec<Run>);

impl Row {
    #[inline(always)]
    pub fn runs(&self) -> &[Run] {
        &self.0
    }

    pub fn bytes(&self) -> usize {
        held(&self.0)
    }

    #[inline]
    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// The largest amount, or 0.
    #[inline]
    pub fn last(&self) -> usize {
        self.0.last().map_or(0, |run| 64 * run.end - run.bits.leading_zeros() as usize)
    }

    /// How many words are not empty.
    #[inline]
    pub fn words(&self) -> usize {
        self.0.iter().map(|run| run.end - run.start).sum()
    }

    /// Those words, each with its index.
    #[inline(always)]
    pub fn each_word(&self) -> impl Iterator<Item = (usize, u64)> {
        self.0.iter().flat_map(|run| (run.start..run.end).map(|word| (word, run.bits)))
    }

    pub fn amounts(&self) -> impl Iterator<Item = usize> {
        self.each_word().flat_map(|(word, bits)| ones(bits).map(move |bit| 64 * word + bit + 1))
    }

    /// Adds words that lie past all the others.
    #[inline(always)]
    pub fn push(&mut self, start: usize, end: usize, bits: u64) {
        match self.0.last_mut() {
            _ if bits == 0 => {}
            Some(last) if bits & last.bits == u64::MAX && last.end == start => last.end = end,
            _ => self.0.push(Run { start, end, bits }),
        }
    }

    /// Adds `first..=last`, which are positive and larger than the amounts so far.
    #[inline]
    pub fn push_range(&mut self, first: usize, last: usize) {
        if first > last {
            return;
        }
        let (low, high) = ((first - 1) / 64, (last - 1) / 64);
        let (from, to) = (u64::MAX << ((first - 1) % 64), u64::MAX >> (63 - (last - 1) % 64));
        let opening = if low == high { from & to } else { from };
        match self.0.last_mut() {
            Some(run) if run.end > low => run.bits |= opening,
            _ => self.push(low, low + 1, opening),
        }
        if low + 1 < high {
            self.push(low + 1, high, u64::MAX);
        }
        if low < high {
            self.push(high, high + 1, to);
        }
    }

    /// Becomes `first..=last`.
    #[inline]
    pub fn set_range(&mut self, first: usize, last: usize) {
        self.clear();
        self.push_range(first, last);
    }

    /// Becomes those of `among` that `other` has, or those that it lacks.
    #[inline]
    pub fn select(&mut self, among: &Self, other: &Self, lacks: bool) {
        let (flip, mut rest) = (all_or_none(lacks), other.runs());
        self.clear();
        for run in among.runs() {
            let mut at = run.start;
            if rest.first().is_some_and(|next| next.end <= at) {
                rest = &rest[rest.partition_point(|next| next.end <= at)..];
            }
            while at < run.end {
                let (end, bits) = match rest {
                    [] => (run.end, 0),
                    [next, ..] if at < next.start => (next.start.min(run.end), 0),
                    [next, later @ ..] if next.end <= run.end => {
                        rest = later;
                        (next.end, next.bits)
                    }
                    [next, ..] => (run.end, next.bits),
                };
                self.push(at, end, run.bits & (bits ^ flip));
                at = end;
            }
        }
    }
}

#[inline(always)]
pub fn all_or_none(all: bool) -> u64 {
    u64::from(all).wrapping_neg()
}

/// The places of a word's set bits, from the lowest.
#[inline(always)]
pub fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(
        #[inline(always)]
        move || {
            let bit = (bits != 0).then_some(bits.trailing_zeros() as usize)?;
            bits &= bits - 1;
            Some(bit)
        },
    )
}
