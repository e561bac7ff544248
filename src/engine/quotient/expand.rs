//! Chooses the next guess at a quotient.
//!
//! A guess stays right about all the positions below the least one that its predecessor misjudged, whatever counters
//! it is made with. They decide only how soon a guess verifies.

use super::{
    monoid::{Heaps, Monoid, least_position},
    product::{Counter, Product},
    verify::Failure,
};
use crate::engine::{Budget, heap::HeapRule, sequence::Halt};

/// With this many copies of the new heap in a failing position, periods longer than the usual 2 are tried.
const MANY_NEW_COPIES: usize = 8;
/// The same for the other heaps, which seldom gain a period.
const MANY_OLD_COPIES: usize = 24;

/// A first guess at the quotient with one more heap.
pub fn with_next_heap(rule: &HeapRule, monoid: &Monoid, budget: &Budget) -> Result<Monoid, Halt> {
    let heap = monoid.heaps.len();
    Ok(Product::new(rule, monoid, heap, &[Counter::new(monoid, heap, false, &[heap; 2])], budget)?.reduce(budget)?)
}

/// A guess that is also right about the failing position.
pub fn correct(rule: &HeapRule, monoid: &Monoid, failure: &Failure, budget: &Budget) -> Result<Monoid, Halt> {
    let newest = monoid.heaps.len() - 1;
    let (mut counters, mut is_shared) = (Vec::<Counter>::new(), true);
    let mut least: Heaps = least_position(&monoid.least, monoid.class_of(&failure.heaps).into()).collect();
    let mut best = loop {
        // The wrong mark came from a lesser position, so count the largest heap of which that has fewer. This ends:
        // a heap comes up again only if its counter is shared, and a least position is marked rightly.
        let heap = failure.heaps[failure.heaps.iter().zip(&least).take_while(|(one, other)| one == other).count()];
        is_shared &= monoid.least[usize::from(monoid.heaps[heap])].heap == heap;
        if let Some(index) = counters.iter().position(|counter| counter.heap == heap) {
            counters.remove(index);
            is_shared = false;
        }
        counters.push(Counter::new(monoid, heap, is_shared, &failure.heaps));
        let product = Product::new(rule, monoid, newest, &counters, budget)?;
        let element = product.element_of(&failure.heaps);
        if product.lost[element] == failure.is_lost {
            break product.reduce(budget)?;
        }
        least = least_position(&product.least, element).collect();
    };

    // A true period lets the copies merge again, so it shows as a smaller guess.
    for index in 0..counters.len() {
        let Counter { heap, exact, .. } = counters[index];
        if exact <= if heap == newest { MANY_NEW_COPIES } else { MANY_OLD_COPIES } {
            continue;
        }
        let mut trial = counters.clone();
        for period in (4..exact).step_by(2) {
            trial[index].period = period;
            let budget = budget.less(best.bytes());
            let product = Product::new(rule, monoid, newest, &trial, &budget)?;
            let merged = product.merge(&budget)?;
            if merged.firsts.len() < best.order() && product.lost[product.element_of(&failure.heaps)] == failure.is_lost
            {
                (best, counters[index]) = (product.tabulate(&merged, &budget)?, trial[index]);
            }
        }
    }
    Ok(best)
}
