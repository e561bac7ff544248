//! Where the tables are kept, under one memory cap.

use std::any::{Any, TypeId};

use rustc_hash::FxHashMap;

use super::{
    Budget, Exhausted, Period, Reached, SolveError, Unknown,
    heap::{Formula, HeapRule, SlowFormula, Valuation},
    question::{halted, unknown_past},
    sequence::{Halt, Outcomes, Values},
    slow_values::{SlowValues, workable_size},
};

/// A structure that a game or a method keeps between questions.
pub trait Kept: Any + Send + Sync {
    fn bytes(&self) -> usize;
}

#[derive(Default)]
pub struct Cache {
    values: FxHashMap<HeapRule, Values>,
    /// By rule and misère.
    outcomes: FxHashMap<(HeapRule, bool), Outcomes>,
    slow: SlowValues,
    others: FxHashMap<(TypeId, String), Box<dyn Kept>>,
    /// The rules whose values the current question has asked for.
    in_use: Vec<HeapRule>,
}

impl Cache {
    pub fn bytes(&self) -> usize {
        self.values.values().map(Values::bytes).sum::<usize>() + self.bytes_beside_values()
    }

    fn bytes_beside_values(&self) -> usize {
        self.outcomes.values().map(Outcomes::bytes).sum::<usize>()
            + self.slow.bytes()
            + self.others.values().map(|kept| kept.bytes()).sum::<usize>()
    }

    /// The structure of this type that is kept under `key`, and the budget that it may grow within.
    pub fn kept<T: Kept + Default>(&mut self, key: String, budget: &Budget) -> (&mut T, Budget) {
        let all = self.bytes();
        let kept = self.others.entry((TypeId::of::<T>(), key)).or_insert_with(|| Box::<T>::default());
        let budget = budget.less(all.saturating_sub(kept.bytes()));
        let kept: &mut dyn Any = &mut **kept;
        (kept.downcast_mut().unwrap_or_else(|| unreachable!("the key holds the type")), budget)
    }

    /// Puts back a structure that was taken from under `key`.
    pub fn keep<T: Kept>(&mut self, key: String, kept: T) {
        self.others.insert((TypeId::of::<T>(), key), Box::new(kept));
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

    /// The budget for a structure of `own` bytes that is in the cache.
    fn share(&self, budget: &Budget, own: usize) -> Budget {
        budget.less(self.bytes() - own)
    }

    pub fn has_value(&self, rule: &HeapRule, size: u64) -> bool {
        Formula::of(rule).is_some() || self.values.get(rule).is_some_and(|values| values.get(size).is_some())
    }

    pub fn has_outcome(&self, rule: &HeapRule, misere: bool, size: u64) -> bool {
        self.outcomes.get(&(rule.clone(), misere)).is_some_and(|outcomes| outcomes.is_lost(size).is_some())
    }

    /// One heap's value, which a slow formula finds without the smaller ones.
    pub fn value(&mut self, rule: &HeapRule, size: u64, budget: &Budget) -> Result<u64, SolveError> {
        if let Some(formula) = SlowFormula::of(rule) {
            let value = self.slow_value(formula, size, budget);
            return value.map_err(|cause| unknown_past(workable_size(formula, size, 1, cause, budget), cause));
        }
        self.extend_values(rule, size, budget)?;
        Ok(self.valuation(rule).value(size))
    }

    pub fn slow_value(&mut self, formula: SlowFormula, size: u64, budget: &Budget) -> Result<u64, Exhausted> {
        match self.slow.table(formula).get(size as usize) {
            Some(&value) => Ok(value.into()),
            None => self.slow.work_out(formula, size, &self.share(budget, self.slow.bytes())),
        }
    }

    /// Makes the values of `rule` known up to heap `to`.
    pub fn extend_values(&mut self, rule: &HeapRule, to: u64, budget: &Budget) -> Result<(), SolveError> {
        self.grow_values(rule, to, budget)
            .map_err(|halt| halted(halt, |_| (Reached::Heap(self.values_reached(rule)), self.observed_period(rule))))
    }

    /// The same for several rules, each to its own heap. They advance side by side, so that the size which a failure
    /// names was reached under all of them.
    pub fn extend_together(&mut self, rules: &[HeapRule], to: &[u64], budget: &Budget) -> Result<(), SolveError> {
        let (mut reached, last) = (0, to.iter().copied().max().unwrap_or(0));
        if let [rule] = rules {
            return self.extend_values(rule, last, budget);
        }
        loop {
            let next = reached + reached / 4 + 64;
            for (rule, &to) in rules.iter().zip(to) {
                let grown = self.grow_values(rule, to.min(next), budget);
                grown.map_err(|halt| halted(halt, |_| (Reached::Heap(reached), self.observed_period(rule))))?;
            }
            if next >= last {
                return Ok(());
            }
            reached = next;
        }
    }

    /// The largest heap whose value has been tabulated.
    fn values_reached(&self, rule: &HeapRule) -> u64 {
        let slow = || SlowFormula::of(rule).map_or(0, |formula| self.slow.table(formula).len() as u64);
        self.values.get(rule).map_or_else(slow, Values::len).saturating_sub(1)
    }

    fn observed_period(&self, rule: &HeapRule) -> Option<Period> {
        self.values.get(rule)?.observed_period()
    }

    /// Extends the values without the cost of describing a failure.
    pub fn grow_values(&mut self, rule: &HeapRule, to: u64, budget: &Budget) -> Result<(), Halt> {
        if Formula::of(rule).is_some() {
            return Ok(());
        } else if let Some(formula) = SlowFormula::of(rule) {
            // A search for the period has nothing to find.
            let to = if to == u64::MAX { 0 } else { to };
            return Ok(self.slow.extend(formula, to, &self.share(budget, self.slow.bytes()))?);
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
        let slow = || SlowFormula::of(rule).map(|formula| Valuation::Slow(formula, self.slow.table(formula)));
        Formula::of(rule).map(Valuation::Formula).or_else(slow).unwrap_or_else(|| Valuation::Table(&self.values[rule]))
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
