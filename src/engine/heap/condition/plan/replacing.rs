//! The values that `n -> f(n, k) where CONDITION` leaves, for heap after heap.

use std::iter::zip;

use super::{blocks::Blocks, rows::Plan, shapes::Stretch};
use crate::engine::{
    heap::condition::{Comparison, Condition, Term, Values, Variable::N},
    sequence::{Halt, Isa, Meter, ones},
};

/// A replacement of one heap, in which the player chooses k.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Choice<'a> {
    pub results: &'a [Term],
    pub condition: Option<&'a Condition>,
    /// By how much k may exceed the heap.
    pub excess: u64,
}

pub struct PlannedChoice {
    results: Vec<Term>,
    condition: Option<Condition>,
    excess: u64,
    /// The choices that leave no negative heap and meet the condition.
    allowed: Plan,
    planned: Option<(Stretch, Vec<Blocks>)>,
    /// For each value, whether the present heap reaches it.
    reached: Vec<bool>,
}

impl PlannedChoice {
    pub fn new(Choice { results, condition, excess }: Choice) -> Self {
        let is_heap = |term: &Term| Condition::Compare(term.clone(), Comparison::AtLeast, Term::Number(0));
        let tests = results.iter().map(is_heap).chain(condition.cloned());
        let allowed = Plan::new(tests.fold(Condition::All(Vec::new()), Condition::and));
        let (results, condition) = (results.to_vec(), condition.cloned());
        Self { results, condition, excess, allowed, planned: None, reached: Vec::new() }
    }

    pub fn choice(&self) -> Choice<'_> {
        Choice { results: &self.results, condition: self.condition.as_ref(), excess: self.excess }
    }

    pub fn bytes(&self) -> usize {
        let blocks: usize = self.planned.iter().flat_map(|(_, blocks)| blocks).map(Blocks::bytes).sum();
        self.allowed.bytes() + blocks + self.reached.capacity()
    }

    /// Adds the values that the choices up to the heap leave, given those of all smaller heaps, of which 0 has none.
    /// Gives `false`, or an error that need not be the rule's own, if the moves must be listed instead.
    pub fn options(&mut self, table: &[u32], found: &mut Vec<u32>, isa: Isa, meter: &mut Meter) -> Result<bool, Halt> {
        let heap = table.len();
        if !self.allowed.suits(heap) {
            return Ok(false);
        } else if !self.planned.as_ref().is_some_and(|(stretch, _)| stretch.contains(heap)) {
            let (stretch, room) = (Stretch::around(heap), meter.budget().memory() / 64);
            let blocks = self.results.iter().map(|term| Blocks::of_term(term, &stretch.region, room));
            self.planned = blocks.collect::<Option<_>>().map(|blocks| (stretch, blocks));
        }
        let Some((_, blocks)) = &mut self.planned else { return Ok(false) };
        let (row, at) = (self.allowed.row(heap, isa, meter)?, Values::default().with(N, heap as u64));
        let (reached, before, mut steps) = (&mut self.reached, found.len(), 0);
        let is_whole = isa.run(
            #[inline(always)]
            || {
                for result in &mut *blocks {
                    result.hoist(&at, &mut steps).map_err(|fault| at.error(fault))?;
                }
                let mut sizes = vec![[0; 64]; blocks.len()];
                for (word, live) in row.each_word() {
                    for (result, sizes) in zip(&mut *blocks, &mut sizes) {
                        result.values(word, live, sizes, &mut steps).map_err(|fault| at.error(fault))?;
                        steps += (result.cost + live.count_ones() as usize) as u64;
                    }
                    meter.tick(std::mem::take(&mut steps) as usize)?;
                    for lane in ones(live) {
                        let part = |sizes: &[u64; 64]| table.get(usize::try_from(sizes[lane]).ok()?);
                        let Some(value) = sizes.iter().try_fold(0, |xor, sizes| Some(xor ^ part(sizes)?)) else {
                            // To leave the heap as it is, beside empty ones, is no move.
                            if sizes.iter().map(|sizes| sizes[lane]).filter(|&size| size > 0).eq([heap as u64]) {
                                continue;
                            }
                            return Ok(false);
                        };
                        if value as usize >= reached.len() {
                            reached.resize(value as usize + 1, false);
                        }
                        if !std::mem::replace(&mut reached[value as usize], true) {
                            found.push(value);
                        }
                    }
                }
                Ok(true)
            },
        );
        found[before..].iter().for_each(|&value| reached[value as usize] = false);
        is_whole
    }
}
