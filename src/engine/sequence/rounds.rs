//! Counts the values that rows reach, where a heap reaches nearly the same heaps as the one a round before it.

use super::{
    bits::funnel,
    cells::Cell,
    meter::held,
    rows::{Row, ones},
};

/// A heap for each place in the round. Only what differs from it is counted again.
#[derive(Default)]
pub struct Rounds {
    places: Vec<Place>,
    /// Room for a row's words.
    spare: Vec<u64>,
}

#[derive(Clone, Default)]
struct Place {
    heap: usize,
    /// That heap's amounts, after a word of none.
    words: Vec<u64>,
    /// How many of them leave each value.
    counts: Vec<u32>,
}

impl Rounds {
    pub fn bytes(&self) -> usize {
        let each = self.places.iter().map(|place| held(&place.words) + held(&place.counts));
        held(&self.places) + held(&self.spare) + each.sum::<usize>()
    }

    /// Whether a row is dense, and long beside the round, and the counts of values below `bound` take little memory.
    #[inline(always)]
    pub fn suit(row: &Row, round: usize, bound: usize, memory: usize) -> bool {
        let (last, words) = (row.last(), row.words());
        last >= 4 * round + 32 && last / 256 <= words && (round + 1) * (8 * bound + last / 4 + 100) <= memory / 8
    }

    /// Gives the counts of the heap after `cells`, whose values are below `bound`, and the steps that they took.
    #[inline(always)]
    pub fn count<T: Cell>(&mut self, row: &Row, round: usize, cells: &[T], bound: usize) -> (&[u32], usize) {
        if self.places.len() != round {
            self.places = vec![Place::default(); round];
        }
        let (heap, words) = (cells.len(), &mut self.spare);
        let place = &mut self.places[heap % round];
        if heap - place.heap > round {
            *place = Place { heap, ..Place::default() };
        }
        if place.counts.len() < bound {
            place.counts.resize(bound, 0);
        }
        // The old amounts reach the same heaps once they have grown by the difference.
        let shift = heap - place.heap;
        let (whole, back) = (shift.div_ceil(64), shift.wrapping_neg() % 64);
        let used = row.runs().last().map_or(0, |run| run.end);
        words.clear();
        words.resize(1 + used.max(place.words.len() + whole), 0);
        for run in row.runs() {
            if run.bits == u64::MAX {
                words[run.start + 1..=run.end].fill(u64::MAX);
            } else {
                words[run.end] = run.bits;
            }
        }
        let (old, counts, mut steps) = (&place.words[..], &mut place.counts[..], 10 + words.len());
        let old = |index: usize| old.get(index.wrapping_sub(whole)).copied().unwrap_or(0);
        for (index, &now) in words.iter().enumerate().skip(1) {
            let before = funnel(old(index), old(index + 1), back);
            if now != before {
                let value = |bit: usize| cells[heap + 63 - 64 * index - bit].value();
                ones(now & !before).for_each(|bit| counts[value(bit)] += 1);
                ones(before & !now).for_each(|bit| counts[value(bit)] -= 1);
                steps += (now ^ before).count_ones() as usize;
            }
        }
        words.truncate(1 + used);
        std::mem::swap(&mut place.words, words);
        place.heap = heap;
        (&place.counts, steps)
    }
}
