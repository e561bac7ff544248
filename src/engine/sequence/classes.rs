//! Parts the values of a splitting game into common and rare, so that two common heaps always xor to a rare value.

use super::{cells::Cell, plain::Split};

/// A value is common if it has an odd number of the mask's bits, counting the heap's parity as a bit if it alternates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Classes {
    mask: usize,
    /// The parity of what a split takes, if the heap's parity counts.
    alternates: Option<usize>,
}

impl Classes {
    #[inline(always)]
    pub fn is_common(self, heap: usize, value: usize) -> bool {
        ((value & self.mask).count_ones() as usize + self.alternates.map_or(0, |taken| heap + taken)) % 2 == 1
    }

    /// A value without the lowest bit of the mask, which its class implies. This keeps xors, and the order in a class.
    #[inline(always)]
    pub fn slot(self, value: usize) -> usize {
        let below = (self.mask - 1) & !self.mask;
        value & below | value >> 1 & !below
    }

    /// The value in this slot that is common for this heap.
    #[inline(always)]
    pub fn common_value(self, heap: usize, slot: usize) -> usize {
        let below = (self.mask - 1) & !self.mask;
        let value = slot & below | (slot & !below) << 1;
        value | if self.is_common(heap, value) { 0 } else { below + 1 }
    }
}

/// How often each value has occurred, in heaps of each parity.
#[derive(Default)]
pub struct Census {
    counts: Vec<[i64; 2]>,
    counted: usize,
}

impl Census {
    pub fn bytes(&self) -> usize {
        size_of_val(self.counts.as_slice())
    }

    /// Counts the heaps that are new. All values are below `bound`, a power of two.
    pub fn update<T: Cell>(&mut self, cells: &[T], bound: usize) {
        self.counts.resize(bound, [0; 2]);
        for (heap, cell) in cells.iter().enumerate().skip(self.counted.max(1)) {
            self.counts[cell.value()][heap % 2] += 1;
        }
        self.counted = cells.len();
    }

    pub fn frequency(&self, value: usize) -> i64 {
        self.counts[value].iter().sum()
    }

    /// The classes that leave the fewest rare heaps, and how many they leave.
    pub fn best(&self, splits: &[Split]) -> Option<(Classes, usize)> {
        // The Walsh–Hadamard transform: for each mask, the heaps with an even number of its bits less the others.
        let mut excess = self.counts.clone();
        let mut half = 1;
        while half < excess.len() {
            for pair in excess.chunks_exact_mut(2 * half) {
                let (low, high) = pair.split_at_mut(half);
                for (a, b) in low.iter_mut().zip(high) {
                    (*a, *b) = ([a[0] + b[0], a[1] + b[1]], [a[0] - b[0], a[1] - b[1]]);
                }
            }
            half *= 2;
        }
        let taken = splits.first()?.taken % 2;
        let may_alternate = splits.iter().all(|split| split.taken % 2 == taken);
        let candidates = excess.iter().enumerate().skip(1).flat_map(|(mask, excess)| {
            let steady = (Classes { mask, alternates: None }, excess[0] + excess[1]);
            let alternating = (Classes { mask, alternates: Some(taken) }, excess[taken] - excess[1 - taken]);
            [Some(steady), may_alternate.then_some(alternating)]
        });
        let (classes, excess) = candidates.flatten().min_by_key(|&(_, excess)| excess)?;
        Some((classes, (self.counted - 1).saturating_add_signed(excess as isize) / 2))
    }
}
