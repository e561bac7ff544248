//! The same amount from several heaps at once.

use std::{fmt, ops::RangeInclusive, rc::Rc};

use super::kind::{Kind, Needs, Spot, failed, listing};
use crate::engine::{Budget, Cut, Move, Words, heap::HeapRule, move_sets::Listing, sequence::Halt, words::say};

/// What it takes to look for amounts in one heap.
const BYTES_PER_HEAP: usize = 400;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Together {
    pub heaps: HeapCount,
    /// An amount must be allowed for each of the heaps. The rule does not split.
    pub amounts: HeapRule,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum HeapCount {
    /// Two or more.
    Exactly(usize),
    OneOrMore,
    /// Empty ones too.
    Every,
}

impl HeapCount {
    pub fn among(self, heaps: usize) -> RangeInclusive<usize> {
        match self {
            Self::Exactly(count) => count..=count,
            Self::OneOrMore => 1..=heaps,
            Self::Every => heaps.max(1)..=heaps,
        }
    }
}

/// Steps on to the next subset of `0..things`, by size and then in dictionary order.
fn next_subset(chosen: &mut Vec<usize>, things: usize, sizes: &RangeInclusive<usize>) -> bool {
    let size = chosen.len();
    if let Some(place) = (0..size).rfind(|&place| chosen[place] < things - size + place) {
        let next = chosen[place] + 1;
        chosen.splice(place.., next..next + size - place);
        return true;
    }
    let size = (size + 1).max(*sizes.start());
    let exists = size <= things.min(*sizes.end());
    *chosen = (0..if exists { size } else { 0 }).collect();
    exists
}

impl Kind for Together {
    fn needs(&self) -> Needs {
        self.amounts.needs() | Needs::SEVERAL | Needs::EMPTY.when(self.heaps == HeapCount::Every)
    }

    fn words(&self) -> Words {
        let take = self.amounts.words();
        match self.heaps {
            HeapCount::Exactly(count) => say!("clause-each-of", take = take, others = count - 1),
            HeapCount::OneOrMore => say!("clause-each-of-any", take = take),
            HeapCount::Every => say!("clause-every-heap", take = take),
        }
    }

    fn list<'a>(&'a self, spot: Rc<Spot>, first: RangeInclusive<u64>, budget: &'a Budget) -> Listing<'a> {
        let of_heap = |(heap, &size): (usize, &u64)| self.amounts.amounts_in(size, &spot.around(heap), budget);
        let room = budget.fits(BYTES_PER_HEAP * spot.at.heaps.len()).map_err(Halt::from);
        let mut allowed: Vec<_> = match room.and_then(|()| spot.at.heaps.iter().enumerate().map(of_heap).collect()) {
            Ok(allowed) => allowed,
            Err(halt) => return failed(halt),
        };
        let counts = self.heaps.among(allowed.len());
        // The heaps that allow `amount`, and which of them the last move used.
        let (mut amount, mut able, mut chosen) = (first.start().saturating_sub(1), Vec::new(), Vec::new());
        listing(move || {
            while !next_subset(&mut chosen, able.len(), &counts) {
                let mut next = Vec::new();
                for (heap, amounts) in allowed.iter_mut().enumerate() {
                    next.extend(amounts.at_least(amount + 1)?.map(|amount| (amount, heap)));
                }
                // No amount before this one has enough heaps.
                next.sort_unstable();
                let Some(&(soonest, _)) = next.get(counts.start() - 1).filter(|next| next.0 <= *first.end()) else {
                    return Ok(None);
                };
                let is_settled = next[0].0 == soonest;
                able = next.iter().filter(|next| is_settled && next.0 == soonest).map(|next| next.1).collect();
                amount = soonest - u64::from(!is_settled);
            }
            budget.spend(20 + 4 * chosen.len() as u64)?;
            let cut = |heap: usize| Cut { heap, from: spot.at.heaps[heap], to: spot.at.heaps[heap] - amount };
            Ok(Some(Move::of_cuts(chosen.iter().map(|&place| cut(able[place])).collect())))
        })
    }

    fn contains(&self, spot: &Spot, played: &Move, _: &Budget) -> Result<bool, Halt> {
        let (heaps, sizes) = (played.heaps(), &spot.at.heaps);
        let amount = played.amount().filter(|_| played.parts().len() == heaps.len());
        let allows =
            |amount| heaps.iter().all(|&heap| self.amounts.allows_take(amount, sizes[heap], &spot.around(heap)));
        Ok(self.heaps.among(sizes.len()).contains(&heaps.len()) && amount.is_some_and(allows))
    }
}

impl fmt::Display for Together {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // A second `take` would keep `from` from reaching the amounts before it.
        let amounts = self.amounts.to_string().replace("take ", "");
        write!(f, "take {} from ", if amounts == "nim" { "any" } else { &amounts })?;
        match self.heaps {
            HeapCount::Exactly(count) => write!(f, "each of {count} heaps"),
            HeapCount::OneOrMore => f.write_str("each of any heaps"),
            HeapCount::Every => f.write_str("every heap"),
        }
    }
}
