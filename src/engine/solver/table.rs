//! Tables and periods, for those who want the pattern and not one position.

use super::{
    Goal, Shelf, Tables, euclid, fibonacci,
    formula::{Formula, proved},
    heap::Valuation,
    misere,
    sum::Sum,
    unknown_past, wythoff,
};
use crate::engine::{
    Basis, Budget, Exhausted, Family, Period, Player, Reached, Rules, SolveError, Theorem, Unknown,
    arithmetic::{divisors, fibonacci_numbers, times_golden_ratio},
    rules::HeapRule,
    sequence::observe_period,
};

/// What a table may spend, past its last heap, on proving the period.
const PERIOD_STEPS: u64 = 30_000_000;

/// A game over a range of sizes.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Table {
    /// The values of heaps 0 to N; `None` under misère and where there are no values.
    pub grundy: Option<Vec<u64>>,
    /// What is lost for the player to move.
    pub losing: Losing,
    /// Proved or observed: of the values, or of wins and losses where `grundy` is `None`.
    pub period: Option<Period>,
    /// How the table is known.
    pub basis: Basis,
}

/// The lost positions of a table, in increasing order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Losing {
    /// Sizes of one heap.
    Sizes(Vec<u64>),
    /// Pairs of heaps in Wythoff's game and Euclid, the smaller first.
    Pairs(Vec<(u64, u64)>),
}

impl Tables {
    /// Tabulates heaps 0 to `to`.
    ///
    /// # Errors
    /// If the budget runs out, the rule's condition fails, or one size (two for Wythoff and Euclid) does not describe
    /// the game.
    pub fn table(&mut self, rules: &Rules, to: u64, budget: &Budget) -> Result<Table, SolveError> {
        let misere = rules.is_misere();
        let without_values = |losing, basis| Ok(Table { grundy: None, losing, period: None, basis });
        match rules.family() {
            Family::Wythoff => {
                reserve(to, 8, budget)?;
                let pairs = (0..).map(|difference| wythoff::lost_pair(difference, misere));
                let mut pairs: Vec<_> =
                    pairs.take_while(|pair| pair.1 <= to.max(2)).filter(|pair| pair.1 <= to).collect();
                pairs.sort_unstable();
                without_values(Losing::Pairs(pairs), Basis::Theorem(Theorem::Wythoff))
            }
            Family::Euclid => {
                without_values(Losing::Pairs(euclid_pairs(to, misere, budget)?), euclid::solve(1, 1, misere).basis)
            }
            Family::FibonacciNim { last_take } => {
                let is_lost = |&heap: &u64| fibonacci::solve(heap, last_take, misere).winner == Player::Second;
                let sizes = if last_take.is_some() {
                    let budget = reserve(to, 16, budget)?;
                    collect_sizes(to, 300, &budget, |heap| is_lost(&heap))?
                } else {
                    let candidates = [0].into_iter().chain(fibonacci_numbers());
                    candidates.take_while(|&size| size <= to).filter(is_lost).collect()
                };
                without_values(Losing::Sizes(sizes), Basis::Theorem(Theorem::Zeckendorf))
            }
            _ => {
                let rule = only_rule(rules)?;
                self.shelf.answer(budget, |shelf| {
                    if misere { misere_table(shelf, &rule, to, budget) } else { normal_table(shelf, &rule, to, budget) }
                })
            }
        }
    }

    /// Finds and proves the period of the Grundy values, or under misère that of wins and losses.
    /// `None` means that a formula shows there to be none.
    ///
    /// # Errors
    /// As [`Tables::table`]. An unknown period comes with any pattern that was observed.
    pub fn period(&mut self, rules: &Rules, budget: &Budget) -> Result<Option<Period>, SolveError> {
        if rules.is_misere() {
            return self.outcome_period(rules, budget);
        }
        let rule = only_rule(rules)?;
        self.shelf.answer(budget, |shelf| {
            shelf.extend_values(&rule, u64::MAX, &observing(&rule, budget))?;
            Ok(shelf.valuation(&rule).period())
        })
    }

    /// The same for the period of wins and losses of one heap, which may be shorter.
    ///
    /// # Errors
    /// As [`Tables::period`].
    pub fn outcome_period(&mut self, rules: &Rules, budget: &Budget) -> Result<Option<Period>, SolveError> {
        let (rule, misere) = (only_rule(rules)?, rules.is_misere());
        if let Some(formula) = Formula::of(&rule).filter(|_| !misere || rule.is_subtraction()) {
            return Ok(formula.outcome_period(misere));
        }
        let budget = &observing(&rule, budget);
        self.shelf.answer(budget, |shelf| {
            if !rule.splits() {
                return Ok(shelf.outcomes(&rule, misere, u64::MAX, budget)?.period());
            }
            if misere {
                // A search proves no period, so it can only look for a pattern until the budget ends.
                let (lost, halt) = search_sizes(shelf, &rule, u64::MAX, &budget.slice(OBSERVING_STEPS));
                return Err(match halt {
                    Some(SolveError::Unknown(unknown)) => {
                        SolveError::Unknown(Unknown { observed: observe_period(&lost), ..unknown })
                    }
                    other => other.unwrap_or(SolveError::NoTable),
                });
            }
            let extended = shelf.extend_values(&rule, u64::MAX, budget);
            let valuation = shelf.valuation(&rule);
            let reduce = |period| least_period(period, |size| valuation.value(size) == 0);
            match extended {
                Err(SolveError::Unknown(unknown)) => {
                    Err(SolveError::Unknown(Unknown { observed: unknown.observed.map(reduce), ..unknown }))
                }
                other => other.map(|()| valuation.period().map(reduce)),
            }
        })
    }
}

/// What is spent on looking for a pattern that could not be proved anyway.
const OBSERVING_STEPS: u64 = 1_000_000_000;

fn observing(rule: &HeapRule, budget: &Budget) -> Budget {
    if rule.can_prove_period() { budget.clone() } else { budget.slice(OBSERVING_STEPS) }
}

fn only_rule(rules: &Rules) -> Result<HeapRule, SolveError> {
    if let Some([rule]) = rules.heap_rules().as_deref() { Ok(rule.clone()) } else { Err(SolveError::NoTable) }
}

/// The budget that is left beside an answer of `bytes_each` for each size up to `to`.
fn reserve(to: u64, bytes_each: u64, budget: &Budget) -> Result<Budget, SolveError> {
    let most = (budget.memory() as u64 / (bytes_each + 1)).saturating_sub(1);
    if to > most {
        Err(unknown_past(most, Exhausted::Memory))
    } else {
        Ok(budget.less(((to + 1) * bytes_each) as usize))
    }
}

fn collect_sizes(
    to: u64,
    steps_each: u64,
    budget: &Budget,
    is_lost: impl Fn(u64) -> bool,
) -> Result<Vec<u64>, SolveError> {
    const BLOCK: u64 = 1 << 16;
    let mut sizes = Vec::new();
    for first in (0..=to).step_by(BLOCK as usize) {
        if first > 0 {
            budget.spend(BLOCK * steps_each).map_err(|cause| unknown_past(first - 1, cause))?;
        }
        sizes.extend((first..=to.min(first + BLOCK - 1)).filter(|&size| is_lost(size)));
    }
    Ok(sizes)
}

fn euclid_pairs(to: u64, misere: bool, budget: &Budget) -> Result<Vec<(u64, u64)>, SolveError> {
    // About a fifth of all pairs is lost, at 16 bytes each in a vector that doubles.
    let most = (budget.memory() as u64 / 10).isqrt();
    if to > most {
        return Err(unknown_past(most, Exhausted::Memory));
    }
    let mut pairs = Vec::new();
    for small in 0..=to {
        budget.spend(20 * to).map_err(|cause| unknown_past(small, cause))?;
        // Past φ times the smaller heap, only misère has lost positions, and only up to twice it.
        let last = if small == 0 {
            to
        } else if misere {
            2 * small
        } else {
            times_golden_ratio(small)
        };
        pairs.extend(
            (small..=last.min(to)).filter(|&large| !euclid::is_won(small, large, misere)).map(|large| (small, large)),
        );
    }
    Ok(pairs)
}

fn normal_table(shelf: &mut Shelf, rule: &HeapRule, to: u64, budget: &Budget) -> Result<Table, SolveError> {
    let budget = &reserve(to, 16, budget)?;
    shelf.extend_values(rule, to, budget)?;
    if rule.can_prove_period() {
        // The table stands whether or not this finds a period.
        let _ = shelf.grow_values(rule, u64::MAX, &budget.slice(PERIOD_STEPS));
    }
    let valuation = shelf.valuation(rule);
    let grundy: Vec<u64> = (0..=to).map(|size| valuation.value(size)).collect();
    let losing = (0..).zip(&grundy).filter(|&(_, &value)| value == 0).map(|(size, _)| size).collect();
    let observed = || if let Valuation::Table(values) = valuation { values.observed_period() } else { None };
    let period = valuation.period().or_else(observed);
    Ok(Table { grundy: Some(grundy), losing: Losing::Sizes(losing), period, basis: valuation.basis(to) })
}

fn misere_table(shelf: &mut Shelf, rule: &HeapRule, to: u64, budget: &Budget) -> Result<Table, SolveError> {
    let budget = &reserve(to, 16, budget)?;
    let (sizes, period, basis) = if let Some(formula) = Formula::of(rule).filter(|_| rule.is_subtraction()) {
        let sizes = collect_sizes(to, 5, budget, |size| formula.value(size) == 1)?;
        (sizes, formula.outcome_period(true), Basis::Theorem(formula.theorem()))
    } else if rule.splits() {
        let (lost, halt) = search_sizes(shelf, rule, to, budget);
        halt.map_or(Ok(()), Err)?;
        let sizes = (0..).zip(&lost).filter(|&(_, &lost)| lost).map(|(size, _)| size).collect();
        (sizes, observe_period(&lost), Basis::Search)
    } else {
        shelf.outcomes(rule, true, to, budget)?;
        if rule.can_prove_period() {
            let _ = shelf.outcomes(rule, true, u64::MAX, &budget.slice(PERIOD_STEPS));
        }
        let outcomes = shelf.outcomes(rule, true, to, budget)?;
        let sizes = collect_sizes(to, 2, budget, |size| outcomes.is_lost(size) == Some(true))?;
        let used = outcomes.period().filter(|period| to >= period.start + period.length);
        (
            sizes,
            outcomes.period().or_else(|| outcomes.observed_period()),
            used.map_or(Basis::Table { to }, Basis::OutcomePeriod),
        )
    };
    Ok(Table { grundy: None, losing: Losing::Sizes(sizes), period, basis })
}

/// Whether each size is lost under misère, as far as the search got, and what stopped it short of `to`.
fn search_sizes(shelf: &mut Shelf, rule: &HeapRule, to: u64, budget: &Budget) -> (Vec<bool>, Option<SolveError>) {
    let mut lost = Vec::new();
    for size in 0..=to {
        let heaps = [size];
        let found = budget.spend(500).map_err(|cause| unknown_past(size, cause)).and_then(|()| {
            misere::solve(shelf, &Sum::new(std::slice::from_ref(rule), &heaps, true), Goal::Winner, budget)
        });
        match found {
            Ok(solution) => lost.push(solution.winner == Player::Second),
            Err(SolveError::Unknown(unknown)) => {
                let reached = Reached::SingleHeap(size.saturating_sub(1));
                return (lost, Some(SolveError::Unknown(Unknown { reached, ..unknown })));
            }
            Err(other) => return (lost, Some(other)),
        }
    }
    (lost, None)
}

/// The least period of a property of a sequence that has `period`.
fn least_period(period: Period, property: impl Fn(u64) -> bool) -> Period {
    let cycle = period.start..period.start + period.length;
    let repeats = |shift: &u64| cycle.clone().all(|size| property(size) == property(size + shift));
    let length = divisors(period.length).into_iter().find(repeats).unwrap_or(period.length);
    let start = (0..period.start).rfind(|&size| property(size) != property(size + length)).map_or(0, |size| size + 1);
    Period { proved: period.proved, ..proved(start, length) }
}
