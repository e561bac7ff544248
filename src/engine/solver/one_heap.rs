//! Tables and periods of one independent heap, from its kernels and formulas.

use super::{
    by_quotient,
    each_start::{self, OBSERVING_STEPS},
};
use crate::engine::{
    Basis, Budget, Losing, Period, Rules, SolveError, Table, Unknown,
    arithmetic::divisors,
    cache::Cache,
    heap::{Formula, HeapRule, Valuation, law_of},
    question::{reserve, tabulate},
    sequence::{Outcomes, observe_period},
};

/// What a table may spend, past its last heap, on proving the period.
const PERIOD_STEPS: u64 = 30_000_000;

pub fn period(cache: &mut Cache, rule: &HeapRule, budget: &Budget) -> Result<Option<Period>, SolveError> {
    cache.extend_values(rule, u64::MAX, &observing(rule, budget))?;
    Ok(cache.valuation(rule).period())
}

pub fn outcome_period(
    cache: &mut Cache,
    rule: &HeapRule,
    misere: bool,
    budget: &Budget,
) -> Result<Option<Period>, SolveError> {
    if let Some(formula) = law_of(rule).filter(|_| !misere || rule.is_subtraction()) {
        return Ok(formula.outcome_period(misere));
    }
    let budget = &observing(rule, budget);
    if !rule.splits() {
        return Ok(cache.outcomes(rule, misere, u64::MAX, budget)?.period());
    }
    if misere {
        // A quotient that is slow to come may never come, so a pattern is looked for before it has the rest.
        if let Some(period) = period_by_quotient(cache, rule, &budget.slice(OBSERVING_STEPS)) {
            return Ok(Some(period));
        }
        let observed = each_start::observe(cache, &misere_rules(rule)?, false, budget);
        return period_by_quotient(cache, rule, budget).map(Some).ok_or(observed);
    }
    let extended = cache.extend_values(rule, u64::MAX, budget);
    let valuation = cache.valuation(rule);
    let reduce = |period| least_period(period, |size| valuation.value(size) == 0);
    match extended {
        Err(SolveError::Unknown(unknown)) => {
            Err(SolveError::Unknown(Unknown { observed: unknown.observed.map(reduce), ..unknown }))
        }
        other => other.map(|()| valuation.period().map(reduce)),
    }
}

/// The period of one misère heap's wins and losses, which divides that of its class, and whether each size is lost.
pub fn outcomes_by_quotient<'a>(
    cache: &'a mut Cache,
    rule: &HeapRule,
    budget: &Budget,
) -> Option<(Period, impl Fn(u64) -> bool + use<'a>)> {
    let quotient = rule.can_prove_period().then(|| by_quotient::covering(cache, rule, u64::MAX, budget))?.ok()?;
    let is_lost = |size| quotient.is_lost(quotient.class_of(size));
    Some((least_period(quotient.period()?, is_lost), is_lost))
}

fn period_by_quotient(cache: &mut Cache, rule: &HeapRule, budget: &Budget) -> Option<Period> {
    outcomes_by_quotient(cache, rule, budget).map(|(period, _)| period)
}

fn observing(rule: &HeapRule, budget: &Budget) -> Budget {
    if rule.can_prove_period() { budget.clone() } else { budget.slice(OBSERVING_STEPS) }
}

pub fn normal_table(cache: &mut Cache, rule: &HeapRule, to: u64, budget: &Budget) -> Result<Table, SolveError> {
    let budget = &reserve(to, 16, budget)?;
    cache.extend_values(rule, to, budget)?;
    if rule.can_prove_period() {
        // The table stands whether or not this finds a period.
        let _ = cache.grow_values(rule, u64::MAX, &budget.slice(PERIOD_STEPS));
    }
    let valuation = cache.valuation(rule);
    let grundy: Vec<u64> = tabulate(to, 5, budget, |size| Some(valuation.value(size)))?;
    let observed = || if let Valuation::Table(values) = valuation { values.observed_period() } else { None };
    let period = valuation.period().or_else(observed);
    let reduced = |period| least_period(period, |size| valuation.value(size) == 0);
    let outcome_period = match (valuation.law(), valuation.period()) {
        (Some(formula), _) => formula.outcome_period(false),
        (_, Some(period)) => Some(reduced(period)),
        (_, None) => observe_period(&tabulate(to, 3, budget, |size| Some(grundy[size as usize] == 0))?),
    };
    // The list takes the room that looking for a period has just given back.
    let losing = tabulate(to, 3, budget, |size| (grundy[size as usize] == 0).then_some(size))?;
    let mut table = Table { period, outcome_period, ..Table::new(Losing::Sizes(losing), valuation.basis(to)) };
    if rule.can_prove_period() && !rule.splits() && outcome_period.is_none_or(|period| !period.proved) {
        // Wins and losses are quicker than values, and may repeat far sooner.
        let outcomes = cache.outcomes(rule, false, u64::MAX, &budget.slice(PERIOD_STEPS));
        table.outcome_period = outcomes.ok().and_then(Outcomes::period).or(outcome_period);
    }
    Ok(Table { grundy: Some(grundy), ..table })
}

pub fn misere_table(cache: &mut Cache, rule: &HeapRule, to: u64, budget: &Budget) -> Result<Table, SolveError> {
    if rule.splits() {
        let table = each_start::table(cache, &misere_rules(rule)?, to, budget)?;
        // A table too short to show its period twice has none, as when it is only observed.
        let proved = period_by_quotient(cache, rule, &budget.slice(PERIOD_STEPS));
        let period = proved.filter(|period| period.start + 2 * period.length <= to).or(table.period);
        return Ok(Table { period, outcome_period: period, ..table });
    }
    let budget = &reserve(to, 16, budget)?;
    let (sizes, period, basis) = if let Some(formula) = Formula::of(rule).filter(|_| rule.is_subtraction()) {
        let sizes = tabulate(to, 5, budget, |size| (formula.value(size) == 1).then_some(size))?;
        (sizes, formula.outcome_period(true), formula.basis(to))
    } else {
        cache.outcomes(rule, true, to, budget)?;
        if rule.can_prove_period() {
            let _ = cache.outcomes(rule, true, u64::MAX, &budget.slice(PERIOD_STEPS));
        }
        let outcomes = cache.outcomes(rule, true, to, budget)?;
        let sizes = tabulate(to, 3, budget, |size| outcomes.is_lost(size)?.then_some(size))?;
        let used = outcomes.period().filter(|period| period.earlier(to).is_some());
        (
            sizes,
            outcomes.period().or_else(|| outcomes.observed_period()),
            used.map_or(Basis::Table { to }, Basis::OutcomePeriod),
        )
    };
    Ok(Table { period, outcome_period: period, ..Table::new(Losing::Sizes(sizes), basis) })
}

fn misere_rules(rule: &HeapRule) -> Result<Rules, SolveError> {
    Rules::of_one(rule.clone()).with_misere(true).ok_or(SolveError::NoTable)
}

/// The least period of a property of a sequence that has `period`.
fn least_period(period: Period, property: impl Fn(u64) -> bool) -> Period {
    let cycle = period.start..period.start + period.length;
    let repeats = |shift: &u64| cycle.clone().all(|size| property(size) == property(size + shift));
    let length = divisors(period.length, &mut 0).into_iter().find(repeats).unwrap_or(period.length);
    let start = (0..period.start).rfind(|&size| property(size) != property(size + length)).map_or(0, |size| size + 1);
    Period { start, length, ..period }
}
