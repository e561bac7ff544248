//! Where the tables are kept, under one memory cap.

use rustc_hash::FxHashMap;

use super::{
    formula::Formula, halted, heap::Valuation, misere::Heaps, search::Search, staircase::Stairs, stone_ix::Sieve,
};
use crate::engine::{
    Budget, Exhausted, Reached, SolveError, Unknown,
    rules::HeapRule,
    sequence::{Halt, Outcomes, Values},
};

#[derive(Default)]
pub struct Shelf {
    values: FxHashMap<HeapRule, Values>,
    /// By rule and misère.
    outcomes: FxHashMap<(HeapRule, bool), Outcomes>,
    /// Misère sums, by their distinct rules.
    pub searches: FxHashMap<Vec<HeapRule>, Search<Heaps>>,
    pub stairs: Search<Stairs>,
    pub sieves: Vec<Sieve>,
    /// The rules whose values the current question has asked for.
    in_use: Vec<HeapRule>,
}

impl Shelf {
    pub fn bytes(&self) -> usize {
        self.values.values().map(Values::bytes).sum::<usize>() + self.bytes_beside_values()
    }

    fn bytes_beside_values(&self) -> usize {
        self.outcomes.values().map(Outcomes::bytes).sum::<usize>()
            + self.searches.values().map(Search::bytes).sum::<usize>()
            + self.stairs.bytes()
            + self.sieves.iter().map(Sieve::bytes).sum::<usize>()
    }

    /// Answers one question. If what earlier ones left behind crowds it out, that is dropped and it is tried again.
    pub fn answer<T>(
        &mut self,
        budget: &Budget,
        work: impl Fn(&mut Self) -> Result<T, SolveError>,
    ) -> Result<T, SolveError> {
        self.in_use.clear();
        let inherited = self.bytes_beside_values();
        let result = work(self);
        if !matches!(result, Err(SolveError::Unknown(Unknown { cause: Exhausted::Memory, .. }))) {
            return result;
        }
        let idle_values =
            self.values.iter().filter(|(rule, _)| !self.in_use.contains(rule)).map(|(_, values)| values.bytes());
        let idle = inherited + idle_values.sum::<usize>();
        // Tables far above the cap were built under a larger one, whose holder will want them again.
        if idle < budget.memory() / 8 || self.bytes() / 2 > budget.memory() {
            return result;
        }
        self.values.retain(|rule, _| self.in_use.contains(rule));
        *self = Self { values: std::mem::take(&mut self.values), ..Self::default() };
        work(self)
    }

    /// The budget for a structure of `own` bytes that is on the shelf.
    pub fn share(&self, budget: &Budget, own: usize) -> Budget {
        budget.less(self.bytes() - own)
    }

    pub fn has_value(&self, rule: &HeapRule, size: u64) -> bool {
        Formula::of(rule).is_some() || self.values.get(rule).is_some_and(|values| values.get(size).is_some())
    }

    /// Makes the values of `rule` known up to heap `to`.
    pub fn extend_values(&mut self, rule: &HeapRule, to: u64, budget: &Budget) -> Result<(), SolveError> {
        self.grow_values(rule, to, budget).map_err(|halt| {
            halted(halt, |_| (Reached::Heap(self.values_reached(rule)), self.values[rule].observed_period()))
        })
    }

    /// The largest heap whose value has been tabulated.
    pub fn values_reached(&self, rule: &HeapRule) -> u64 {
        self.values.get(rule).map_or(0, |values| values.len().saturating_sub(1))
    }

    /// Extends the values without the cost of describing a failure.
    pub fn grow_values(&mut self, rule: &HeapRule, to: u64, budget: &Budget) -> Result<(), Halt> {
        if Formula::of(rule).is_some() {
            return Ok(());
        }
        if !self.in_use.contains(rule) {
            self.in_use.push(rule.clone());
        }
        if self.has_value(rule, to) {
            return Ok(());
        }
        let budget = self.share(budget, self.values.get(rule).map_or(0, Values::bytes));
        self.values.entry(rule.clone()).or_insert_with(|| Values::new(rule.recurrence())).extend(to, &budget)
    }

    /// The values of a rule that has been through [`Self::extend_values`].
    pub fn valuation(&self, rule: &HeapRule) -> Valuation<'_> {
        Formula::of(rule).map_or_else(|| Valuation::Table(&self.values[rule]), Valuation::Formula)
    }

    /// The wins and losses of one heap that never splits, known up to `to`.
    pub fn outcomes(
        &mut self,
        rule: &HeapRule,
        misere: bool,
        to: u64,
        budget: &Budget,
    ) -> Result<&Outcomes, SolveError> {
        let key = (rule.clone(), misere);
        // The values may have been tried first, and have got further.
        let by_values = if !misere || rule.is_subtraction() { self.values_reached(rule) } else { 0 };
        let budget = self.share(budget, self.outcomes.get(&key).map_or(0, Outcomes::bytes));
        let outcomes = self.outcomes.entry(key).or_insert_with(|| Outcomes::new(rule.recurrence(), misere));
        if outcomes.is_lost(to).is_none() {
            outcomes.extend(to, &budget).map_err(|halt| {
                halted(halt, |_| {
                    (Reached::SingleHeap(outcomes.len().saturating_sub(1).max(by_values)), outcomes.observed_period())
                })
            })?;
        }
        Ok(outcomes)
    }
}
