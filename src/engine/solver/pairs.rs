//! The lost pairs of any game on two heaps.

use super::{
    by_box,
    each_start::{Starts, is_ordered},
};
use crate::engine::{
    Basis, Budget, Exhausted, Losing, Reached, Rules, SolveError, Table, Unknown, boxes,
    cache::Cache,
    heap::HeapRule,
    question::{reserve, table_of_pairs, tabulate, unknown_past},
    sequence,
};

pub fn table(cache: &mut Cache, rules: &Rules, to: u64, budget: &Budget) -> Result<Table, SolveError> {
    let ordered = is_ordered(rules);
    match by_box::cube(cache, rules, 2, to, budget).map(|plan| boxes::pairs(&plan, &budget.less(cache.bytes()))) {
        // Only a box that could not be begun leaves hope for the search.
        None | Some(Err(SolveError::Unknown(Unknown { cause: Exhausted::Memory, reached: Reached::Heap(0), .. }))) => {}
        Some(pairs) => return Ok(Table { ordered, ..Table::new(Losing::Pairs(pairs?), Basis::Search) }),
    }
    // Half of the memory is for the list.
    let budget = &budget.less(budget.memory() / 2);
    let table = match rules.rule_of(0).zip(rules.rule_of(1)) {
        Some(each) if !rules.is_misere() || rules.is_subtraction() => {
            by_values(cache, rules, &each.into(), ordered, to, budget)
        }
        _ => by_solving(cache, rules, ordered, to, budget),
    };
    Ok(Table { ordered, ..table? })
}

/// Equal values lose. Under misère, Ferguson's rule pairs 0 with 1 instead.
fn by_values(
    cache: &mut Cache,
    rules: &Rules,
    each: &[HeapRule; 2],
    ordered: bool,
    to: u64,
    budget: &Budget,
) -> Result<Table, SolveError> {
    let rest = &reserve(to, 16, budget)?;
    cache.extend_together(each, &[to, to], rest)?;
    let (basis, misere) = (Starts::new(cache, rules).solve(&[to, to], Reached::Heap, rest)?.basis, rules.is_misere());
    let [first, second] = each.each_ref().map(|rule| cache.valuation(rule));
    let mut by_value = tabulate(to, 100, rest, |size| Some((second.value(size), size)))?;
    by_value.sort_unstable();
    table_of_pairs(to, basis, budget, |size, pairs| {
        let value = first.value(size);
        let wanted = value ^ u64::from(misere && value <= 1);
        let from = by_value.partition_point(|&other| other < (wanted, if ordered { 0 } else { size }));
        pairs.extend(by_value[from..].iter().take_while(|other| other.0 == wanted).map(|other| (size, other.1)));
        200
    })
}

/// Goes square by square, so that the size which a failure names was reached by both heaps.
fn by_solving(cache: &mut Cache, rules: &Rules, ordered: bool, to: u64, budget: &Budget) -> Result<Table, SolveError> {
    let (mut starts, mut pairs, least) = (Starts::new(cache, rules), Vec::new(), *rules.shape().sizes.start());
    starts.use_box(2, to, budget);
    for large in least..=to {
        let room = pairs.len() + 2 * large as usize + 1;
        sequence::reserve(&mut pairs, room, budget).map_err(|cause| unknown_past(large.saturating_sub(1), cause))?;
        let swapped = (least..large).map(|small| (large, small)).take_while(|_| ordered);
        for pair in swapped.chain((least..=large).map(|small| (small, large))) {
            pairs.extend(starts.is_lost(&<[u64; 2]>::from(pair), budget)?.then_some(pair));
        }
    }
    pairs.sort_unstable();
    Ok(Table::new(Losing::Pairs(pairs), starts.basis()))
}
