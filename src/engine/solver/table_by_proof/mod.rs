//! Tables and periods that are read from the automaton of a game's lost positions.

mod listing;

use super::{
    by_box,
    by_proof::{BASIS, is_sum, needs_no_proof},
    each_start::is_ordered,
    pattern::proof,
};
use crate::engine::{
    Budget, Exhausted, Losing, Period, Rules, SolveError, Table,
    automata::automaton::Automaton,
    cache::Cache,
    question::unknown_past,
    sequence::{observe_period, reserve},
};

/// What any table may spend on a proof.
const PROVING_STEPS: u64 = 20_000_000;
/// For one heap and two: the size from which a table is read from a proof, and what more that may cost for each cell.
const WORTH_PROVING: [(u64, u64); 2] = [(4096, 20), (200, 250)];
/// A period is looked for among this many sizes.
const OBSERVED: u128 = 2048;

fn lost(cache: &mut Cache, rules: &Rules, heaps: usize, steps: u64, budget: &Budget) -> Option<Automaton> {
    if heaps == 1 && rules.rule_of(0).is_some_and(|rule| needs_no_proof(&rule, rules.is_misere())) {
        return None;
    }
    let (proof, start) = proof(cache, rules, heaps, steps, budget).ok()??;
    proof.lost_as_played(&start, false, &budget.less(cache.bytes())).ok()
}

/// `None` if the table is small, needs values, or no proof is found.
pub fn table(
    cache: &mut Cache,
    rules: &Rules,
    heaps: usize,
    to: u64,
    budget: &Budget,
) -> Option<Result<Table, SolveError>> {
    let (least, steps_each) = WORTH_PROVING[heaps - 1];
    if to < least || (heaps == 1 && is_sum(rules.game(), rules.is_misere())) {
        return None;
    }
    let cells = to.saturating_pow(heaps as u32);
    let mut steps = cells.saturating_mul(steps_each).saturating_add(PROVING_STEPS);
    if let Some(planning) = by_box::planning_steps(rules.game(), heaps, to, rules.is_misere()) {
        // A box fills several cells in a step.
        steps = steps.min(cells.saturating_add(by_box::FIRST_TURNS + 5 * planning));
    }
    let lost = lost(cache, rules, heaps, steps, budget)?;
    // Each table is twice the last, so that a failure can name a size that works.
    let (budget, mut reached) = (budget.less(cache.bytes()), 0);
    let mut up_to = |size| {
        let table = read(&lost, rules, size, &budget).map_err(|cause| unknown_past(reached, cause));
        reached = size;
        table
    };
    let smaller = (1..=(to / least).ilog2()).rev().try_for_each(|halvings| up_to(to >> halvings).map(drop));
    Some(smaller.and_then(|()| up_to(to)))
}

fn read(lost: &Automaton, rules: &Rules, to: u64, budget: &Budget) -> Result<Table, Exhausted> {
    // As for any table, there is room for a row at each size.
    budget.fits((to as usize).saturating_mul(17))?;
    let least = *rules.shape().sizes.start();
    if lost.tracks.len() == 2 {
        let (mut pairs, ordered, budget) = (Vec::new(), is_ordered(rules), &budget.less(budget.memory() / 2));
        lost.each_accepted(&(least..=to), budget, |[first, second]| {
            let room = pairs.len() + 1;
            reserve(&mut pairs, room, budget)?;
            pairs.extend((ordered || first <= second).then_some((first, second)));
            Ok(())
        })?;
        budget.spend(40 * pairs.len() as u64)?;
        pairs.sort_unstable();
        return Ok(Table { ordered, ..Table::new(Losing::Pairs(pairs), BASIS) });
    }
    let (mut is_lost, mut count) = (vec![false; to as usize + 1], 0);
    lost.each_accepted(&(least..=to), budget, |[size]| {
        (is_lost[size as usize], count) = (true, count + 1);
        Ok(())
    })?;
    budget.spend(10 * to)?;
    let (period, mut sizes) = (observe_period(&is_lost), Vec::with_capacity(count));
    sizes.extend((0..=to).filter(|&size| is_lost[size as usize]));
    Ok(Table { period, outcome_period: period, least, ..Table::new(Losing::Sizes(sizes), BASIS) })
}

/// The period of one heap's wins and losses, if the automaton has the one that was `seen`, or else that its first sizes show.
pub fn outcome_period(cache: &mut Cache, rules: &Rules, seen: Option<Period>, budget: &Budget) -> Option<Period> {
    let budget = &budget.slice(2 * PROVING_STEPS);
    let lost = lost(cache, rules, 1, PROVING_STEPS, budget).filter(|_| *rules.shape().sizes.start() == 0)?;
    budget.spend(200 * OBSERVED as u64).ok()?;
    let first = observe_period(&(0..OBSERVED).map(|size| lost.holds(&[size])).collect::<Vec<_>>());
    let period = seen.into_iter().chain(first).find(|&period| lost.repeats(period, budget) == Ok(true))?;
    Some(Period { proved: true, ..period })
}
