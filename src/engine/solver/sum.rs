//! A position whose heaps are independent.

use crate::engine::{heap::HeapRule, state::Memory};

/// The work spent on listing a sum's winning moves beyond the first.
pub const LISTING_STEPS: u64 = 40_000_000;

#[derive(Clone, Copy)]
pub struct Sum<'a> {
    /// The distinct rules, in order.
    pub rules: &'a [HeapRule],
    pub memory: &'a Memory,
    pub heaps: &'a [u64],
    pub misere: bool,
}

#[derive(Clone, Copy)]
pub struct Heap {
    pub index: usize,
    /// The index of its rule.
    pub rule: usize,
    pub size: u64,
}

impl Sum<'_> {
    pub fn each(&self) -> impl Iterator<Item = Heap> + Clone {
        self.heaps.iter().enumerate().map(|(index, &size)| Heap { index, rule: self.memory.rule_of(index), size })
    }

    /// The largest heap under each rule.
    pub fn largest(&self) -> Vec<u64> {
        let mut largest = vec![0; self.rules.len()];
        for heap in self.each() {
            largest[heap.rule] = heap.size.max(largest[heap.rule]);
        }
        largest
    }

    /// The xor of the values and whether it wins, and the value that a move on a heap must leave to win.
    pub fn targets(&self, value: impl Fn(Heap) -> u64 + Copy) -> ((u64, bool), impl Fn(Heap) -> u64) {
        let misere = self.misere;
        let (total, large) = self
            .each()
            .map(value)
            .fold((0, 0), |(total, large), value| (total ^ value, large + usize::from(value > 1)));
        // Under misère, a move that leaves no value above 1 must leave an xor of 1.
        let target = move |heap| total ^ value(heap) ^ u64::from(misere && large == usize::from(value(heap) > 1));
        ((total, total != u64::from(misere && large == 0)), target)
    }

    /// The only heap that is not empty, if there is just one and it cannot become two.
    pub fn alone(&self) -> Option<Heap> {
        let mut in_play = self.each().filter(|heap| heap.size > 0);
        in_play.next().filter(|heap| in_play.next().is_none() && !self.rules[heap.rule].splits())
    }
}
