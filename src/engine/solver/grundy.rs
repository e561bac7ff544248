//! Independent heaps: the Sprague–Grundy theorem, and Ferguson's rule for misère subtraction games.

use rustc_hash::FxHashSet;

use super::{
    by_quotient, slow,
    sum::{Heap, LISTING_STEPS, Sum},
};
use crate::engine::{
    Basis, Budget, Exhausted, Move, Nimber, Reached, Solution, SolveError, Theorem,
    cache::Cache,
    heap::{Condition, HeapRule, Parts, Scanned, SlowFormula, Valuation},
    question::{Goal, Listed, halted, unknown_past},
    sequence::{Halt, Outcomes},
    slow_values::workable_size,
};

/// What one heap's values may cost before its wins and losses alone are tried.
const VALUES_FIRST_STEPS: u64 = 400_000_000;

/// What more they may cost, once the winner is known, if only a period could give them.
const VALUES_AFTER_STEPS: u64 = 1_000_000_000;

/// No budget is expected to hold the values of more heaps.
const LARGEST_TABLE: u64 = 1 << 32;
/// Up to this size, a table goes on past the heaps far enough to prove a period that they show.
const SMALL_HEAP: u64 = 500;

/// A live game lists its moves at every turn, which under a condition means trying amounts one by one.
const LARGEST_CONDITIONAL_PLAY: u64 = 1_000_000;

pub fn solve(cache: &mut Cache, sum: &Sum, goal: Goal, budget: &Budget) -> Result<Solution, SolveError> {
    let largest = sum.largest();
    let rules_in_play = || sum.rules.iter().zip(largest.iter().copied()).filter(|&(_, size)| size > 0);
    let limits = rules_in_play().filter(|_| goal == Goal::WholeGame).filter_map(|(rule, size)| play_limit(rule, size));
    if let Some(limit) = limits.min() {
        // The size that the refusal names must itself work.
        let capped: Vec<u64> = sum.heaps.iter().map(|&size| size.min(limit)).collect();
        solve(cache, &Sum { heaps: &capped, ..*sum }, goal, budget)?;
        return Err(unknown_past(limit, Exhausted::Time));
    }
    let slow: Vec<_> = sum.rules.iter().map(SlowFormula::of).collect();
    let values_decide = !sum.misere || rules_in_play().all(|(rule, _)| rule.is_subtraction());
    match sum.alone() {
        Some(heap) if !values_decide => return by_outcomes(cache, sum, heap, goal, budget),
        None if !values_decide => return by_quotient::solve(cache, sum, goal, budget),
        Some(heap) if slow[heap.rule].is_some() => {
            if let Some(solution) = slow::without_value(cache, sum, heap, goal, budget)? {
                return Ok(solution);
            }
        }
        // Under a condition on n, wins and losses must evaluate it for every heap too, and would be little quicker.
        Some(heap)
            if goal != Goal::WholeGame && !sum.rules[heap.rule].condition().is_some_and(Condition::mentions_heap) =>
        {
            if let Some(solution) = without_values(cache, sum, heap, goal, budget)? {
                return Ok(solution);
            }
        }
        _ => {}
    }
    let tabulated = |rule: usize| match largest[rule] {
        _ if slow[rule].is_some() => 0,
        to if to <= SMALL_HEAP && sum.rules[rule].can_prove_period() => 3 * to + 16,
        to => to,
    };
    cache.extend_together(sum.rules, &(0..largest.len()).map(tabulated).collect::<Vec<_>>(), budget)?;
    let worked_out = slow::values(cache, sum, &slow, budget)?;
    let valuations: Vec<Valuation> = sum.rules.iter().map(|rule| cache.valuation(rule)).collect();
    let by_rule = valuations.iter().zip(&largest).map(|(valuation, &largest)| valuation.basis(largest));
    let basis = by_rule.reduce(joint_basis).unwrap_or(Basis::Search);
    by_values(sum, &valuations, &worked_out, basis, goal, budget)
}

/// The largest heap that a live game may have under this rule, if `size` is past it.
fn play_limit(rule: &HeapRule, size: u64) -> Option<u64> {
    if let Some(formula) = SlowFormula::of(rule) {
        return slow::play_limit(formula, size);
    }
    let is_scanned = rule.condition().is_some() && rule.largest_amount().is_none();
    (is_scanned && size > LARGEST_CONDITIONAL_PLAY).then_some(LARGEST_CONDITIONAL_PLAY)
}

/// The answer for one heap from wins and losses alone, if its value does not fit the budget.
fn without_values(
    cache: &mut Cache,
    sum: &Sum,
    heap: Heap,
    goal: Goal,
    budget: &Budget,
) -> Result<Option<Solution>, SolveError> {
    let rule = &sum.rules[heap.rule];
    let try_values = |cache: &mut Cache, budget: &Budget| match cache.grow_values(rule, heap.size, budget) {
        Err(Halt::Condition(error)) => Err(SolveError::from(error)),
        result => {
            if result == Err(Exhausted::Memory.into()) {
                budget.note_lack_of_memory();
            }
            Ok(result.is_ok())
        }
    };
    let fits_table = heap.size < budget.memory() as u64;
    if !fits_table && heap.size < LARGEST_TABLE && !cache.has_value(rule, heap.size) && !rule.can_prove_period() {
        budget.note_lack_of_memory();
    }
    let may_have_value = fits_table || rule.can_prove_period() || cache.has_value(rule, heap.size);
    if may_have_value && try_values(cache, &budget.slice(VALUES_FIRST_STEPS))? {
        return Ok(None);
    }
    let solution = by_outcomes(cache, sum, heap, goal, budget)?;
    let rest = if fits_table && goal == Goal::Value { budget.clone() } else { budget.slice(VALUES_AFTER_STEPS) };
    let wants_value = goal.wants_moves() && !sum.misere && may_have_value;
    Ok((!wants_value || !try_values(cache, &rest)?).then_some(solution))
}

/// The basis of heaps with different rules: the one that needed the most computing.
fn joint_basis(one: Basis, other: Basis) -> Basis {
    match (one, other) {
        (Basis::Theorem(_), Basis::Theorem(_)) => Basis::Theorem(Theorem::Sum),
        (Basis::Table { to }, Basis::Table { to: other }) => Basis::Table { to: to.max(other) },
        (period @ Basis::Period(_), _) | (_, period @ Basis::Period(_)) => period,
        (table @ Basis::Table { .. }, _) | (_, table) => table,
    }
}

/// `worked_out` has every heap's value, or is empty if the valuations know them.
fn by_values(
    sum: &Sum,
    valuations: &[Valuation],
    worked_out: &[u64],
    basis: Basis,
    goal: Goal,
    budget: &Budget,
) -> Result<Solution, SolveError> {
    let value =
        |heap: Heap| worked_out.get(heap.index).copied().unwrap_or_else(|| valuations[heap.rule].value(heap.size));
    let ((total, won), target) = sum.targets(value);
    let list = |listed: &mut Listed, heap: Heap, budget: &Budget, all: bool| {
        let visit = |parts: Parts| listed.add(parts.into_move(heap.index, heap.size)) && all;
        valuations[heap.rule].options_with(&sum.rules[heap.rule], heap.size, target(heap), budget, visit)
    };

    let mut listed = Listed::default();
    let (effort, mut barren) = (budget.slice(LISTING_STEPS), FxHashSet::default());
    for heap in sum.each().take_while(|_| won && goal.wants_moves()) {
        let (before, kind) = (listed.moves.len(), (heap.rule, heap.size));
        if barren.contains(&kind) {
            continue;
        }
        match list(&mut listed, heap, &effort, true) {
            Ok(Scanned::All) => barren.extend((listed.moves.len() == before && barren.len() < 1 << 12).then_some(kind)),
            Ok(Scanned::Part) => listed.incomplete = true,
            Ok(Scanned::Enough) | Err(_) => {
                listed.incomplete = true;
                break;
            }
        }
    }
    if listed.moves.is_empty() && listed.incomplete {
        // A heap reaches every value below its own, in no more work than its row of the table took.
        let sure = sum.each().filter(|&heap| target(heap) < value(heap)).min_by_key(|heap| heap.size);
        // Failing that, all values are 0 under misère, and any heap with a move reaches 1.
        for heap in sure.into_iter().chain(sum.each()) {
            let reached = |cause| {
                let workable = |formula| workable_size(formula, heap.size, sum.heaps.len(), cause, budget);
                (
                    Reached::Heap(SlowFormula::of(&sum.rules[heap.rule]).map_or(heap.size.saturating_sub(1), workable)),
                    None,
                )
            };
            if list(&mut listed, heap, budget, false).map_err(|halt| halted(halt, reached))? == Scanned::Enough {
                break;
            }
        }
        listed.incomplete = !listed.moves.is_empty();
    }
    Ok(Solution { grundy: (!sum.misere).then_some(Nimber(total)), ..listed.into_solution(won, basis) })
}

fn by_outcomes(cache: &mut Cache, sum: &Sum, heap: Heap, goal: Goal, budget: &Budget) -> Result<Solution, SolveError> {
    let (rule, size) = (&sum.rules[heap.rule], heap.size);
    let outcomes = cache.outcomes(rule, sum.misere, size, budget)?;
    let won = outcomes.is_lost(size) == Some(false);
    let listed =
        if won && goal.wants_moves() { takes_to_losses(rule, heap, outcomes, budget) } else { Ok(Listed::default()) };
    let listed = listed.map_err(|halt| halted(halt, |_| (Reached::SingleHeap(size - 1), None)))?;
    let period = outcomes.period().filter(|period| period.earlier(size).is_some());
    Ok(listed.into_solution(won, period.map_or(Basis::Table { to: size }, Basis::OutcomePeriod)))
}

/// Leaps between the next amount and the next losing size, since either may be all but endless between two of the other.
fn takes_to_losses(rule: &HeapRule, heap: Heap, outcomes: &Outcomes, budget: &Budget) -> Result<Listed, Halt> {
    let (before, mut listed, mut least) = (budget.spent(), Listed::default(), 1);
    let mut amounts = rule.amounts_of(heap.size, budget)?;
    while !listed.incomplete {
        let amount = match amounts.at_least(least) {
            Err(Halt::Exhausted(_)) if !listed.moves.is_empty() => return Ok(Listed { incomplete: true, ..listed }),
            found => found?,
        };
        let Some((amount, lost)) = amount.and_then(|amount| Some((amount, outcomes.last_lost(heap.size - amount)?)))
        else {
            break;
        };
        let is_winning = lost == heap.size - amount;
        if is_winning {
            listed.add(Move::take(heap.index, heap.size, lost));
        }
        listed.incomplete |= !listed.moves.is_empty() && budget.spent() - before > LISTING_STEPS;
        least = heap.size - lost + u64::from(is_winning);
    }
    Ok(listed)
}
