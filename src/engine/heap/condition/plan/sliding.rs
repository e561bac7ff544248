//! An atom that depends on n - k alone, or on n + k alone, is one row of bits that slides along as the heap grows.

use super::{
    leaves::Turn,
    shapes::{Stretch, slides},
};
use crate::engine::{
    heap::condition::{
        Condition, Values,
        Variable::{K, N},
    },
    sequence::{Halt, Meter, Row, funnel, held, ones},
};

#[derive(Clone, Copy, Default)]
struct Word {
    holds: u64,
    fails: u64,
}

pub struct Sliding {
    atom: Condition,
    stretch: Stretch,
    /// Whether it is of n - k, so that every heap may leave the same heaps.
    pub is_of_rest: bool,
    /// Amount k of a heap is bit k - 1 + the heap's offset. A word is filled when it is first read.
    words: Vec<Option<Word>>,
}

impl Sliding {
    /// `None` if the atom has another shape, or its bits would take more than `room` bytes.
    pub fn new(atom: &Condition, stretch: &Stretch, room: usize) -> Option<Self> {
        let (sign, len) = ([-1, 1].into_iter().find(|&sign| slides(atom, sign, stretch))?, stretch.last / 32 + 2);
        let fits = len * size_of::<Option<Word>>() <= room;
        fits.then(|| Self { atom: atom.clone(), stretch: *stretch, is_of_rest: sign < 0, words: vec![None; len] })
    }

    pub fn bytes(&self) -> usize {
        held(&self.words)
    }

    /// Where it holds among the live amounts.
    pub fn find(&mut self, live: &Row, found: &mut Row, turn: &mut Turn) -> Result<(), Halt> {
        let offset = if self.is_of_rest { self.stretch.last - turn.heap } else { turn.heap - self.stretch.first };
        let (skipped, shift) = (offset / 64, offset % 64);
        found.clear();
        for run in live.runs() {
            let mut low = self.word(run.start + skipped, turn.meter)?;
            for word in run.start..run.end {
                let high = self.word(word + skipped + 1, turn.meter)?;
                for bit in ones(run.bits & funnel(low.fails, high.fails, shift)) {
                    turn.holds(&self.atom, 64 * word + bit + 1)?;
                }
                found.push(word, word + 1, run.bits & funnel(low.holds, high.holds, shift));
                low = high;
            }
        }
        Ok(turn.meter.tick(10 + 3 * live.words())?)
    }

    #[inline]
    fn word(&mut self, index: usize, meter: &mut Meter) -> Result<Word, Halt> {
        self.words[index].map_or_else(|| self.fill(index, meter), Ok)
    }

    /// Tries each bit at some heap of the stretch that has it.
    #[cold]
    fn fill(&mut self, index: usize, meter: &mut Meter) -> Result<Word, Halt> {
        let (Stretch { first, last, .. }, mut word) = (self.stretch, Word::default());
        let mut steps = 128 * self.atom.size();
        for (bit, place) in (64 * index..2 * last - first).take(64).enumerate() {
            let offset = place.min(last - first);
            let heap = if self.is_of_rest { last - offset } else { first + offset };
            let at = Values::default().with(N, heap as u64).with(K, (place - offset + 1) as u64);
            match self.atom.holds(&at, &mut steps) {
                Ok(holds) => word.holds |= u64::from(holds) << bit,
                Err(_) => word.fails |= 1 << bit,
            }
        }
        meter.tick(steps as usize)?;
        Ok(*self.words[index].insert(word))
    }
}
