//! One heap's Grundy values, and the moves that give it a wanted one.

use super::{Formula, HeapRule, Law, Parts, SlowFormula};
use crate::engine::{
    Basis, Budget, Exhausted, Period,
    count::Frequencies,
    sequence::{Halt, Values, tally},
};

/// How many splits of a heap are tried where no table bounds their number.
const SPLITS_WITHOUT_TABLE: u64 = 1 << 16;

#[derive(Clone, Copy)]
pub enum Valuation<'a> {
    Formula(Formula),
    /// With as many of its values as have been tabulated.
    Slow(SlowFormula, &'a [u32]),
    Table(&'a Values),
}

/// How a search through a heap's options ended.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scanned {
    All,
    Part,
    /// The visitor asked to stop.
    Enough,
}

impl Valuation<'_> {
    /// The value of a heap that the table has been extended to.
    #[inline]
    pub fn value(self, size: u64) -> u64 {
        match self {
            Self::Formula(formula) => formula.value(size),
            Self::Slow(_, table) => table[size as usize].into(),
            Self::Table(values) => values.get(size).unwrap_or_else(|| unreachable!("heap {size} was tabulated")),
        }
    }

    /// How often each value occurs below `end`, where the table has been extended that far.
    pub fn frequencies(self, end: u64, budget: &Budget) -> Result<Frequencies, Exhausted> {
        let mut each = Vec::new();
        match self {
            Self::Formula(formula) => return Ok(formula.frequencies(end)),
            Self::Slow(_, table) => tally(&table[..end as usize], 1, &mut each, budget)?,
            Self::Table(values) if end > 0 => each = values.frequencies(end - 1, budget)?,
            Self::Table(_) => {}
        }
        budget.fits(80 * each.len())?;
        Ok(Frequencies::of_each(each))
    }

    /// The formula of either kind that gives the values.
    pub fn law(&self) -> Option<&dyn Law> {
        match self {
            Self::Formula(formula) => Some(&**formula),
            Self::Slow(formula, _) => Some(&**formula),
            Self::Table(_) => None,
        }
    }

    pub fn period(self) -> Option<Period> {
        if let Self::Table(values) = self { values.period() } else { self.law()?.period() }
    }

    /// How the values up to `largest` are known. A period is cited only for a heap past its first round.
    pub fn basis(self, largest: u64) -> Basis {
        match (self.law(), self.period()) {
            (Some(law), _) => law.basis(largest),
            (_, Some(period)) if period.earlier(largest).is_some() => Basis::Period(period),
            _ => Basis::Table { to: largest },
        }
    }

    /// Shows `visit` the options of `size` whose value is `target`, for as long as it returns true.
    pub fn options_with(
        self,
        rule: &HeapRule,
        size: u64,
        target: u64,
        budget: &Budget,
        mut visit: impl FnMut(Parts) -> bool,
    ) -> Result<Scanned, Halt> {
        budget.spend(20)?;
        if let Self::Formula(formula) = self
            && let Some(mut sizes) = formula.sizes_with(target, size)
        {
            if !sizes.all(|left| visit(Parts::one(left))) {
                return Ok(Scanned::Enough);
            }
        } else if let Self::Slow(formula, _) = self {
            for left in formula.sizes_with(target, size, budget)? {
                if !visit(Parts::one(left?)) {
                    return Ok(Scanned::Enough);
                }
            }
        } else {
            for option in rule.takes(size, budget) {
                let option = option?;
                if self.value(option.0) == target && !visit(option) {
                    return Ok(Scanned::Enough);
                }
            }
        }

        let most = if matches!(self, Self::Formula(_)) { SPLITS_WITHOUT_TABLE } else { u64::MAX };
        let is_hit = |Parts(left, right)| self.value(left) ^ self.value(right) == target;
        rule.splits_where(size, self.period(), most, budget, is_hit, visit)
    }
}

impl HeapRule {
    /// Shows `visit` the splits of `size` that are hits, for as long as it returns true. Whether one is depends on
    /// something of its parts that has `period`. Smaller parts past `most` are not tried.
    pub fn splits_where(
        &self,
        size: u64,
        period: Option<Period>,
        most: u64,
        budget: &Budget,
        is_hit: impl Fn(Parts) -> bool,
        mut visit: impl FnMut(Parts) -> bool,
    ) -> Result<Scanned, Halt> {
        let mut scanned = Scanned::All;
        for amount in self.splitting_amounts(size) {
            let mut last_hit = 0;
            for option @ Parts(left, _) in self.splits_taking(amount, size) {
                // Once both parts are periodic, a whole period without a hit means that there are no more.
                if period.is_some_and(|period| left > last_hit.max(period.start) + period.length) {
                    break;
                }
                if left > most {
                    scanned = Scanned::Part;
                    break;
                }
                if left % 64 == 1 {
                    budget.spend(64 * 8)?;
                }
                if is_hit(option) {
                    last_hit = left;
                    if !visit(option) {
                        return Ok(Scanned::Enough);
                    }
                }
            }
        }
        Ok(scanned)
    }
}
