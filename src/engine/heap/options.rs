//! What a rule lets a player do with one heap.

use std::{ops::RangeInclusive, sync::Arc};

use super::{
    HeapRule, NamedSet,
    by_size::BySize,
    condition::{Scan, Values, Variable},
    rule::{LEAVES_NOTHING, LEAVES_ONE, LEAVES_TWO},
};
use crate::engine::{
    Budget, Move,
    arithmetic::divisors,
    sequence::{AmountsFor, Halt, Members, Recurrence},
};

/// What is left of a heap: one part and 0, or two parts with the smaller first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Parts(pub u64, pub u64);

impl Parts {
    pub fn one(size: u64) -> Self {
        Self(size, 0)
    }

    pub fn into_move(self, heap: usize, from: u64) -> Move {
        match self {
            Self(to, 0) => Move::take(heap, from, to),
            Self(left, right) => Move::Split { heap, from, left, right },
        }
    }
}

/// The amounts that leave at most one heap, found in increasing order without listing them.
pub struct Amounts<'a> {
    rule: &'a HeapRule,
    heap: u64,
    budget: &'a Budget,
    divisors: Vec<u64>,
    scan: Option<Scan<'a>>,
    /// The last scan: where it began, and the amounts that it found in a row.
    scanned: Option<(u64, Vec<u64>)>,
}

impl Amounts<'_> {
    /// The least amount that is at least `least`, which is positive.
    pub fn at_least(&mut self, least: u64) -> Result<Option<u64>, Halt> {
        let (rule, heap) = (self.rule, self.heap);
        let mut steps = 10 + 30 * rule.sets().count() as u64;
        let listed = rule.amounts().at_least(least);
        let named = rule.sets().filter_map(|set| set.at_least(least, heap, &self.divisors, &mut steps)).min();
        self.budget.spend(steps)?;
        let coded = (least..rule.digits().len() as u64).find(|&amount| rule.code_takes(amount, heap));
        Ok([listed, named, coded, self.scan_from(least)?].into_iter().flatten().filter(|&amount| amount <= heap).min())
    }

    fn scan_from(&mut self, least: u64) -> Result<Option<u64>, Halt> {
        let Some(scan) = &self.scan else { return Ok(None) };
        if let Some((from, found)) = &self.scanned
            && *from <= least
            && found.last().is_none_or(|&last| least <= last)
        {
            return Ok(found.get(found.partition_point(|&amount| amount < least)).copied());
        }
        let mut found = Vec::new();
        scan.append(
            least,
            self.heap.min(self.rule.last_conditional().unwrap_or(u64::MAX)),
            &mut found,
            1,
            self.budget,
        )?;
        let first = found.first().copied();
        self.scanned = Some((least, found));
        Ok(first)
    }
}

impl HeapRule {
    pub fn amounts_of<'a>(&'a self, heap: u64, budget: &'a Budget) -> Result<Amounts<'a>, Halt> {
        self.amounts_in(heap, &Values::default(), budget)
    }

    /// The same where a condition speaks of more than the heap. `around` has `last` and `total`.
    pub fn amounts_in<'a>(&'a self, heap: u64, around: &Values, budget: &'a Budget) -> Result<Amounts<'a>, Halt> {
        let scan = self.condition().map(|condition| Scan::new(condition, heap, around, budget)).transpose()?;
        Ok(Amounts { rule: self, heap, budget, divisors: self.divisors_of(heap, budget)?, scan, scanned: None })
    }

    fn divisors_of(&self, heap: u64, budget: &Budget) -> Result<Vec<u64>, Halt> {
        if !self.sets().any(NamedSet::needs_divisors) {
            return Ok(Vec::new());
        }
        Ok(budget.pay_for(|steps| divisors(heap, steps))?)
    }

    fn code_takes(&self, amount: u64, heap: u64) -> bool {
        self.digit(amount) & if amount == heap { LEAVES_NOTHING } else { LEAVES_ONE } != 0
    }

    /// Whether `amount` may be taken from `heap`, leaving the rest in one piece.
    pub fn allows_take(&self, amount: u64, heap: u64, around: &Values) -> bool {
        // Only this amount is in question, so the heap need not be factored.
        let divisors = [amount];
        let divisors = if heap.is_multiple_of(amount) { &divisors[..] } else { &[] };
        (1..=heap).contains(&amount)
            && (self.amounts().contains(amount)
                || self.code_takes(amount, heap)
                || self.sets().any(|set| set.at_least(amount, heap, divisors, &mut 0) == Some(amount))
                || self.condition().is_some_and(|condition| {
                    condition.holds(&around.with(Variable::K, amount).with(Variable::N, heap), &mut 0) == Ok(true)
                }))
    }

    /// The sizes that the smaller part may have when `amount` is taken from `heap` and the rest is split.
    pub fn smaller_parts(&self, amount: u64, heap: u64) -> RangeInclusive<u64> {
        let largest = if self.digit(amount) & LEAVES_TWO != 0 {
            heap.saturating_sub(amount) / 2
        } else if amount == 0 && self.splits_unequally() {
            heap.saturating_sub(1) / 2
        } else {
            0
        };
        1..=largest
    }

    /// The amounts, 0 included, that may be taken in a move that splits `heap`.
    pub fn splitting_amounts(&self, heap: u64) -> impl Iterator<Item = u64> {
        (0..self.digits().len().max(1) as u64).filter(move |&amount| !self.smaller_parts(amount, heap).is_empty())
    }

    /// The ways to split `heap` while taking `amount`.
    pub fn splits_taking(&self, amount: u64, heap: u64) -> impl Iterator<Item = Parts> + use<> {
        self.smaller_parts(amount, heap).map(move |left| Parts(left, heap - amount - left))
    }

    /// The options that do not split, by amount. The list ends at its first error.
    pub fn takes<'a>(&'a self, heap: u64, budget: &'a Budget) -> impl Iterator<Item = Result<Parts, Halt>> + 'a {
        let mut state = Some(self.amounts_of(heap, budget).map(|amounts| (amounts, 1)));
        std::iter::from_fn(move || {
            let next = state.take()?.and_then(|(mut amounts, least)| {
                let Some(amount) = amounts.at_least(least)? else { return Ok(None) };
                state = Some(Ok((amounts, amount + 1)));
                Ok(Some(Parts::one(heap - amount)))
            });
            next.transpose()
        })
    }

    /// Every option: the takes, then the splits.
    pub fn options<'a>(&'a self, heap: u64, budget: &'a Budget) -> impl Iterator<Item = Result<Parts, Halt>> + 'a {
        let splits = self.splitting_amounts(heap).flat_map(move |amount| self.splits_taking(amount, heap));
        self.takes(heap, budget).chain(splits.map(Ok))
    }

    /// The rule in the form that the table kernels take.
    pub fn recurrence(&self) -> Recurrence {
        let has_part = |by_size| {
            self.sets().any(|set| set.depends_on_heap() == by_size)
                || self.condition().is_some_and(|condition| condition.mentions_heap() == by_size)
        };
        let (for_members, for_sizes) = (self.clone(), self.clone());
        let endless: Members =
            Arc::new(move |first, last, found, budget| for_members.append_endless(first, last, found, budget));
        let by_size: AmountsFor = Arc::new(move || Box::new(BySize::new(&for_sizes)));
        Recurrence {
            ranges: self.amounts().as_slice().to_vec(),
            endless: has_part(false).then_some(endless),
            largest: self.largest_amount(),
            by_size: has_part(true).then_some(by_size),
            digits: self.digits().to_vec(),
            split_unequal: self.splits_unequally(),
        }
    }

    fn append_endless(&self, first: u64, last: u64, found: &mut Vec<u64>, budget: &Budget) -> Result<(), Halt> {
        const BLOCK: u64 = 1 << 18;
        let mut block = Vec::new();
        for low in (first.max(1)..=last).step_by(BLOCK as usize) {
            let high = last.min(low + (BLOCK - 1));
            for set in self.sets().filter(|set| !set.depends_on_heap()) {
                set.append_members(low, high, &[], &mut block);
            }
            if let Some(condition) = self.condition().filter(|condition| !condition.mentions_heap()) {
                Scan::new(condition, 0, &Values::default(), budget)?.append(
                    low,
                    high.min(self.last_conditional().unwrap_or(high)),
                    &mut block,
                    usize::MAX,
                    budget,
                )?;
            }
            budget.spend(100 + 30 * block.len() as u64)?;
            budget.fits(size_of::<u64>() * (found.len() + block.len()))?;
            block.sort_unstable();
            block.dedup();
            found.append(&mut block);
        }
        Ok(())
    }
}
