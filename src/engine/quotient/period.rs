//! The periodicity theorem for the pretending function.

use super::Class;
use crate::engine::{Budget, Exhausted, Period, heap::HeapRule};

/// The least period that the classes of these heaps, from 0 on, prove to go on for ever.
///
/// Once a period has held for long enough, each new heap's options have the same classes as those of the heap one
/// period before it, so it has that heap's class.
pub fn prove(rule: &HeapRule, heaps: &[Class], budget: &Budget) -> Result<Option<Period>, Exhausted> {
    let count = heaps.len();
    let largest = rule.largest_amount().filter(|&largest| rule.can_prove_period() && largest < count as u64);
    let Some(largest) = largest.map(|largest| largest.max(1) as usize) else { return Ok(None) };
    budget.fits(count * size_of::<usize>())?;
    budget.spend(5 * count as u64)?;

    // Read backwards, the longest border of the last `run` heaps gives their least period.
    let back = |index: usize| heaps[count - 1 - index];
    let (mut borders, splits) = (vec![0; count], rule.splits());
    for run in 2..count {
        let mut border = borders[run - 1];
        while border > 0 && back(border) != back(run - 1) {
            border = borders[border];
        }
        borders[run] = border + usize::from(back(border) == back(run - 1));
        let (start, length) = (count - run, run - borders[run]);
        if borders[run] >= largest + if splits { start + length } else { 0 } {
            let start = (0..start).rfind(|&heap| heaps[heap] != heaps[heap + length]).map_or(0, |heap| heap + 1);
            return Ok(Some(Period::proved(start as u64, length as u64)));
        }
    }
    Ok(None)
}
