//! Counts starts: from how often each value occurs, by the game's own formula, or else by solving each.

use rustc_hash::FxHashMap;

use super::{
    Tables, by_box,
    by_proof::{needs_no_proof, prover_of_values},
    by_quotient, count_by_proof,
    each_start::{Starts, is_ordered},
    prover::{Effort, Progress, Prover},
    race::{Distance, race},
};
use crate::engine::{
    Basis, Budget, Census, Count, Exhausted, Period, Reached, Rules, SolveError, Theorem,
    cache::Cache,
    count::{BigInt, Counter, Frequencies, Lost, Ring},
    heap::{HeapRule, SlowFormula, law_of},
    notation::MAX_HEAPS,
    question::{harder, too_large, unknown_past},
    variant::Nature,
};

/// The longest first round of a formula's wins and losses that is gone through.
const LONGEST_ROUND: u64 = 1 << 10;

impl Tables {
    /// How many starts the player to move loses, and how many they win.
    ///
    /// # Errors
    /// As [`Tables::solve`].
    pub fn count(&mut self, census: &Census, budget: &Budget) -> Result<Count, SolveError> {
        let &Census { ref rules, heaps, from, to, sorted, modulus } = census;
        let ring = &Ring::new(modulus, budget).map_err(too_large)?;
        let counter = &Counter { heaps, from, to, sorted, memory: &rules.memory, misere: rules.is_misere(), ring };
        let (game, misere) = (rules.game(), rules.is_misere());
        let ordinary = |cache: &mut Cache, budget: &Budget| {
            let counter = &Counter { ring: &ring.within(budget), ..*counter };
            let by_values =
                game.heap_rules().map_or(Ok(None), |heap_rules| of_independent(cache, &heap_rules, counter))?;
            let by_values = by_values.map_or_else(|| by_single_heaps(cache, rules, counter), |lost| Ok(Some(lost)))?;
            by_values.map_or_else(|| by_solving(cache, census, counter.ring), Ok)
        };
        let prover = Prover::of(game, misere)
            .filter(|_| !game.heap_rules().is_some_and(|rules| rules.iter().all(|rule| needs_no_proof(rule, misere))));
        let distance = Distance::of(std::iter::repeat_n(
            to,
            if prover_of_values(game, misere).is_some() { 1 } else { heaps.min(64) as usize },
        ));
        let by_proof = |cache: &mut Cache, effort, budget: &Budget| {
            let counter = &Counter { ring: &ring.within(budget), ..*counter };
            let count = |prover| count_by_proof::count(game, prover, cache, counter, effort);
            prover.as_ref().map_or(Ok(Progress::Failed), count)
        };
        let by_race = |cache: &mut Cache, budget: &Budget| match prover {
            None => ordinary(cache, budget),
            Some(_) => race(cache, distance, budget, |cache, effort| by_proof(cache, effort, budget), ordinary),
        };
        let Lost(lost, basis) = self.cache.answer(budget, |cache| {
            let by_formula = if game.heap_rules().is_some() { None } else { game.count(counter).map_err(too_large)? };
            let in_steps = |cache: &mut Cache, steps| by_proof(cache, Effort::Further(steps), budget).ok()?.done();
            by_formula.map_or_else(|| by_box::count(cache, rules, counter, in_steps, by_race), Ok)
        })?;
        let won = counter.ways(counter.sizes(), heaps).map_err(too_large)? - &lost;
        Ok(Count { lost: ring.decimal(lost).map_err(too_large)?, won: ring.decimal(won).map_err(too_large)?, basis })
    }
}

fn of_independent(cache: &mut Cache, rules: &[HeapRule], counter: &Counter) -> Result<Option<Lost>, SolveError> {
    let &Counter { heaps, from, to, misere, .. } = counter;
    let values_decide = !misere || rules.iter().all(HeapRule::is_subtraction);
    if let ([rule], 1) = (rules, heaps)
        && let Some(lost) = of_one_heap(cache, rule, values_decide, counter)?
    {
        return Ok(Some(lost));
    } else if let ([rule], false) = (rules, values_decide) {
        return by_quotient::count(cache, rule, counter);
    } else if !values_decide || (counter.sorted && rules.len() > 1) {
        return Ok(None);
    }
    let (mut budget, mut all, mut methods) = (counter.ring.budget.clone(), Vec::new(), Vec::new());
    for rule in rules {
        let frequencies = frequencies(cache, rule, to + 1, &budget)? - frequencies(cache, rule, from, &budget)?;
        budget = budget.less(frequencies.bytes());
        all.push(frequencies);
        methods.push(cache.valuation(rule).basis(to));
    }
    let with_rule = |rule| counter.memory.rules.iter().filter(|&&other| other == rule).count() as u64;
    let groups: Vec<(&Frequencies, u64)> = all
        .iter()
        .enumerate()
        .map(|(rule, values)| (values, if rules.len() == 1 { heaps } else { with_rule(rule) }))
        .collect();

    let basis = match methods.into_iter().reduce(harder) {
        Some(Basis::Theorem(_)) if rules.len() > 1 => Basis::Theorem(Theorem::Sum),
        basis => basis.unwrap_or(Basis::Search),
    };
    Ok(Some(Lost(lost_sums(cache, &groups, counter)?, basis)))
}

fn lost_sums(cache: &Cache, groups: &[(&Frequencies, u64)], counter: &Counter) -> Result<BigInt, SolveError> {
    let budget = &counter.ring.budget.less(cache.bytes());
    let counter = Counter { ring: &counter.ring.within(budget), ..*counter };
    if counter.misere { counter.misere_sums(groups) } else { counter.zero_sums(groups) }.map_err(too_large)
}

/// Independent heaps that no kernel covers. Each size is solved once for each thing that a heap may remember.
fn by_single_heaps(cache: &mut Cache, rules: &Rules, counter: &Counter) -> Result<Option<Lost>, SolveError> {
    let &Counter { heaps, from, to, sorted, misere, memory, ring } = counter;
    let mut kinds = vec![(memory.alone(0), heaps)];
    for heap in 1..memory.rules.len().max(memory.last_takes.len()) {
        let alone = memory.alone(heap);
        kinds[0].1 -= 1;
        match kinds.iter_mut().find(|kind| kind.0 == alone) {
            Some(kind) => kind.1 += 1,
            None => kinds.push((alone, 1)),
        }
    }
    if misere || !rules.game().nature().contains(Nature::INDEPENDENT) || (sorted && kinds.len() > 1) {
        return Ok(None);
    }
    let (mut starts, mut times) = (Starts::new(cache, rules), vec![FxHashMap::default(); kinds.len()]);
    for size in from..=to {
        for ((memory, _), times) in kinds.iter().zip(&mut times) {
            let budget = &ring.budget.less(100 * kinds.len() * times.len());
            let Some(value) = starts.remembering(memory).solve(&[size], Reached::Heap, budget)?.grundy else {
                return Ok(None);
            };
            *times.entry(value.0).or_insert(0) += 1;
        }
    }
    let basis = starts.basis();
    drop(starts);
    let each = |times: FxHashMap<u64, u64>| times.into_iter().map(|(value, times)| (value..value + 1, times)).collect();
    let all: Vec<Frequencies> = times.into_iter().map(each).collect();
    let groups: Vec<_> = all.iter().zip(kinds).map(|(values, kind)| (values, kind.1)).collect();
    Ok(Some(Lost(lost_sums(cache, &groups, counter)?, basis)))
}

/// Among the sizes below `end`.
fn frequencies(cache: &mut Cache, rule: &HeapRule, end: u64, budget: &Budget) -> Result<Frequencies, SolveError> {
    if let Some(formula) = SlowFormula::of(rule)
        && let Some(frequencies) = formula.frequencies(end, budget).map_err(too_large)?
    {
        return Ok(frequencies);
    }
    cache.extend_values(rule, end.saturating_sub(1), budget)?;
    cache.valuation(rule).frequencies(end, &budget.less(cache.bytes())).map_err(too_large)
}

/// One heap needs only wins and losses, which reach further than its values, unless a formula gives those.
fn of_one_heap(
    cache: &mut Cache,
    rule: &HeapRule,
    values_decide: bool,
    counter: &Counter,
) -> Result<Option<Lost>, SolveError> {
    let &Counter { from, to, misere, ring, .. } = counter;
    if let Some(law) = law_of(rule).filter(|_| values_decide) {
        let is_short = |period: &Period| !misere && period.start + period.length <= LONGEST_ROUND;
        let Some(period) = law.outcome_period(false).filter(is_short) else { return Ok(None) };
        let mut lost = 0;
        for size in 0..period.start + period.length {
            let cycle = if size < period.start { u64::MAX } else { period.length };
            lost += u64::from(cache.value(rule, size, ring.budget)? == 0) * counter.sizes_leaving(size, cycle);
        }
        return Ok(Some(Lost(lost.into(), law.basis(to))));
    } else if rule.splits() {
        return Ok(None);
    }
    let outcomes = cache.outcomes(rule, misere, to, ring.budget)?;
    let lost = outcomes.count_lost(to) - from.checked_sub(1).map_or(0, |last| outcomes.count_lost(last));
    let period = outcomes.period().filter(|period| period.earlier(to).is_some());
    Ok(Some(Lost(lost.into(), period.map_or(Basis::Table { to }, Basis::OutcomePeriod))))
}

/// Goes by the largest heap, so that a budget which runs out has finished some smaller count.
fn by_solving(cache: &mut Cache, census: &Census, ring: &Ring) -> Result<Lost, SolveError> {
    let &Census { ref rules, from, to, sorted, .. } = census;
    let count = usize::try_from(census.heaps).ok().filter(|&count| count <= MAX_HEAPS);
    let count = count.ok_or_else(|| too_large(Exhausted::Memory))?;
    ring.budget.fits(32 * count).map_err(too_large)?;
    let budget = &ring.budget.less(32 * count);
    let is_symmetric = !is_ordered(rules);
    let (mut starts, mut lost) = (Starts::new(cache, rules), BigInt::ZERO);
    // A box needs the positions below the starts too, so they must be few.
    let least = if from <= to / 16 && starts.use_box(count, to, budget) { 0 } else { from };
    for largest in least..=to {
        let mut heaps = vec![least; count];
        heaps[count - 1] = largest;
        loop {
            budget.spend(count as u64).map_err(|cause| unknown_past(largest.saturating_sub(1), cause))?;
            if heaps.iter().any(|&size| size < from) {
                starts.look_up(&heaps, budget);
            } else if starts.is_lost(&heaps, budget)? {
                lost += if is_symmetric && !sorted { orders(&heaps, ring).map_err(too_large)? } else { 1.into() };
            }
            let is_reordered = !sorted && !is_symmetric && next_order(&mut heaps);
            if !is_reordered && !next_sorted(&mut heaps) {
                break;
            }
        }
    }
    Ok(Lost(lost, starts.basis()))
}

/// Steps to the next sorted heaps with the same largest one.
fn next_sorted(heaps: &mut [u64]) -> bool {
    let [others @ .., largest] = heaps else { return false };
    let Some(place) = others.iter().rposition(|heap| heap < largest) else { return false };
    let size = others[place] + 1;
    others[place..].fill(size);
    true
}

/// Steps to the next order of the heaps. After the last, it sorts them again and says that there is none.
fn next_order(heaps: &mut [u64]) -> bool {
    let falling = heaps.windows(2).rposition(|pair| pair[0] < pair[1]).map_or(0, |place| place + 1);
    heaps[falling..].reverse();
    if let Some(place) = falling.checked_sub(1) {
        let larger = falling + heaps[falling..].partition_point(|&heap| heap <= heaps[place]);
        heaps.swap(place, larger);
    }
    falling > 0
}

/// In how many orders some sorted heaps can stand.
fn orders(heaps: &[u64], ring: &Ring) -> Result<BigInt, Exhausted> {
    let (mut orders, mut placed) = (BigInt::from(1), 0);
    for equal in heaps.chunk_by(|heap, next| heap == next) {
        orders = ring.times(&orders, &ring.multisets(placed + 1, 0, equal.len() as u64)?)?;
        placed += equal.len() as u64;
    }
    Ok(orders)
}
