//! The methods that need no other: each finds where one part of a condition holds.

use super::{blocks::Blocks, shapes::Stretch};
use crate::engine::{
    Budget,
    arithmetic::divisors,
    heap::condition::{
        Comparison, Condition, Region, Scan, Term, Values,
        Variable::{K, N},
    },
    sequence::{Halt, Isa, Meter, Row, all_or_none},
};

/// The work on one heap.
pub struct Turn<'a, 'b> {
    pub heap: usize,
    at: Values,
    isa: Isa,
    pub meter: &'a mut Meter<'b>,
}

impl<'a, 'b> Turn<'a, 'b> {
    #[inline]
    pub fn new(heap: usize, isa: Isa, meter: &'a mut Meter<'b>) -> Self {
        Self { heap, at: Values::default().with(N, heap as u64), isa, meter }
    }

    pub fn holds(&mut self, condition: &Condition, amount: usize) -> Result<bool, Halt> {
        let mut steps = 2 * condition.size();
        self.at[K] = (amount as u64).into();
        let holds = condition.holds(&self.at, &mut steps)?;
        self.meter.tick(steps as usize)?;
        Ok(holds)
    }

    #[inline]
    fn value(&mut self, term: &Term, amount: usize) -> Result<i128, Halt> {
        let mut steps = 0;
        self.at[K] = (amount as u64).into();
        let value = term.value(&self.at, &mut steps).map_err(|fault| self.at.error(fault))?;
        self.meter.tick(steps as usize)?;
        Ok(value)
    }

    /// Those of a term without k, unless it is 0 or slow to factor.
    pub fn divisors(&mut self, term: &Term) -> Result<Option<Vec<u64>>, Halt> {
        let number = self.value(term, 1)?.unsigned_abs();
        let mut steps = 0;
        let found = (1..1 << 40).contains(&number).then(|| divisors(number as u64, &mut steps));
        self.meter.tick(steps as usize)?;
        Ok(found)
    }
}

/// Appends the amounts of a range that meet a condition.
pub fn scan_into(row: &mut Row, scan: &Scan, (mut first, last): (usize, usize), budget: &Budget) -> Result<(), Halt> {
    const BATCH: usize = 1 << 12;
    let mut found = Vec::new();
    loop {
        found.clear();
        scan.append(first as u64, last as u64, &mut found, BATCH, budget)?;
        for range in found.chunk_by(|&amount, &next| next == amount + 1) {
            row.push_range(range[0] as usize, range[range.len() - 1] as usize);
        }
        match found.last() {
            Some(&reached) if found.len() >= BATCH => first = reached as usize + 1,
            _ => return Ok(()),
        }
    }
}

/// The steps that a scan of one heap takes, if the budget has them and nothing fails.
pub fn scan_cost(condition: &Condition, heap: usize, budget: &Budget) -> Option<usize> {
    let before = budget.spent();
    let scan = Scan::new(condition, heap as u64, &Values::default(), budget).ok()?;
    scan_into(&mut Row::default(), &scan, (1, heap), budget).ok()?;
    Some((budget.spent() - before) as usize)
}

/// A comparison whose left side never falls against its right as k grows.
pub struct Bound {
    sides: [Term; 2],
    /// Whether it holds where the left side is less, equal and greater.
    holds: [bool; 3],
    /// The first amounts at which the left side reached the right, and passed it, in the last heap.
    crossings: [usize; 2],
    cost: usize,
}

impl Bound {
    pub fn new(left: &Term, comparison: Comparison, right: &Term, rises: bool) -> Self {
        let (sides, signs) = if rises { ([left, right], [-1, 0, 1]) } else { ([right, left], [1, 0, -1]) };
        let (holds, cost) = (signs.map(|sign| comparison.holds(sign, 0)), 2 * (left.size() + right.size()) as usize);
        Self { sides: sides.map(Term::clone), holds, crossings: [1; 2], cost }
    }

    /// Where it holds, up to `last`.
    #[inline]
    pub fn find(&mut self, last: usize, found: &mut Row, turn: &mut Turn) -> Result<(), Halt> {
        let mut from = 1;
        found.clear();
        for index in 0..2 {
            if self.holds[index] != self.holds[index + 1] {
                let crossing = self.crossing(index, last, turn)?;
                if self.holds[index] {
                    found.push_range(from, crossing - 1);
                }
                (from, self.crossings[index]) = (crossing, crossing);
            }
        }
        if self.holds[2] {
            found.push_range(from, last);
        }
        Ok(())
    }

    /// A heap of the stretch up to which the crossings stay where they are for this turn's.
    pub fn steady_until(&self, stretch: &Stretch, turn: &mut Turn) -> Result<usize, Halt> {
        let mut steady = stretch.last;
        for index in (0..2).filter(|&index| self.holds[index] != self.holds[index + 1]) {
            let (crossing, heap) = (self.crossing(index, stretch.last, turn)?, turn.heap);
            let leads = |amount: usize, until: usize| {
                let at = |heap: usize| Values::default().with(K, amount as u64).with(N, heap as u64);
                let region = Region { high: at(until), ..Region::point(at(heap)) };
                let (left, right) = (region.bounds(&self.sides[0])?, region.bounds(&self.sides[1])?);
                Some((left.0.checked_sub(right.1)?, left.1.checked_sub(right.0)?))
            };
            let (needed, mut moved) = (index as i128, steady + 1);
            steady = heap;
            while steady + 1 < moved {
                turn.meter.tick(6 * self.cost)?;
                let until = steady.midpoint(moved);
                let stays = (crossing == 1 || leads(crossing - 1, until).is_some_and(|(_, most)| most < needed))
                    && (crossing > stretch.last || leads(crossing, until).is_some_and(|(least, _)| least >= needed));
                *(if stays { &mut steady } else { &mut moved }) = until;
            }
        }
        Ok(steady)
    }

    /// Gallops from the last heap's crossing, which is seldom more than a step away. Gives `last + 1` if there is none.
    #[inline]
    fn crossing(&self, index: usize, last: usize, turn: &mut Turn) -> Result<usize, Halt> {
        let (mut before, mut after, mut probe, mut leap) = (0, last + 1, self.crossings[index].min(last), 1);
        while before + 1 < after {
            turn.meter.tick(self.cost)?;
            let (left, right) = (turn.value(&self.sides[0], probe)?, turn.value(&self.sides[1], probe)?);
            if left > right || (left == right && index == 0) {
                (after, probe) = (probe, probe.saturating_sub(leap).max(before.midpoint(probe)));
            } else {
                (before, probe) = (probe, (probe + leap).min(probe.midpoint(after)));
            }
            leap = (2 * leap).min(last);
        }
        Ok(after)
    }
}

/// A safe condition without n, which is scanned once for all the heaps.
pub struct Table {
    pub condition: Condition,
    known: usize,
    pub found: Row,
}

impl Table {
    pub fn new(condition: Condition) -> Self {
        Self { condition, known: 0, found: Row::default() }
    }

    pub fn extend(&mut self, last: usize, budget: &Budget) -> Result<(), Halt> {
        if last > self.known {
            // The stretch ends at a power of two, so this stays where the condition is safe.
            let (end, mut found) = (last.next_power_of_two(), Row::default());
            scan_into(&mut found, &Scan::new(&self.condition, 0, &Values::default(), budget)?, (1, end), budget)?;
            (self.known, self.found) = (end, found);
        }
        Ok(())
    }
}

/// Fills `words` with the amounts that meet a condition on gcd(k, h), given the divisors of h.
///
/// Each divisor is its own gcd with h. It overwrites its multiples, unless the smaller ones have left it right.
pub fn sieve(words: &mut [u64], condition: &Condition, divisors: &[u64], turn: &mut Turn) -> Result<(), Halt> {
    let last = turn.heap.min(64 * words.len());
    for divisor in divisors.iter().take_while(|&&divisor| divisor <= last as u64).map(|&divisor| divisor as usize) {
        let fill = all_or_none(turn.holds(condition, divisor)?);
        if divisor > 1 && (words[(divisor - 1) / 64] ^ fill) >> ((divisor - 1) % 64) & 1 == 0 {
            continue;
        }
        turn.meter.tick(words.len().min(last / divisor))?;
        if divisor < 64 {
            let multiples = (0..64).step_by(divisor).fold(0_u64, |bits, bit| bits | 1 << bit);
            let (mut first, back) = (divisor - 1, 64 % divisor);
            for word in &mut *words {
                *word ^= (*word ^ fill) & multiples << first;
                first = if first < back { first + divisor - back } else { first - back };
            }
        } else {
            for bit in (divisor - 1..last).step_by(divisor) {
                words[bit / 64] ^= (words[bit / 64] ^ fill) & 1 << (bit % 64);
            }
        }
    }
    Ok(())
}

/// An atom of no known shape. It is evaluated in blocks, unless a scan is quicker or its numbers are too large.
pub struct General {
    atom: Condition,
    blocks: Option<Blocks>,
    /// From this many words on, a scan is the quicker.
    scanned_from: Option<usize>,
    scanned: Row,
}

impl General {
    pub fn new(atom: Condition, blocks: Option<Blocks>, heap: usize, budget: &Budget) -> Self {
        let cost = blocks.as_ref().map_or(64, Blocks::full_cost);
        // A scan leaps between the amounts of a sparse atom, such as `power(n - k, 2)`. One heap shows whether it can.
        let scanned_from =
            scan_cost(&atom, heap, &budget.slice((heap / 64 * cost) as u64)).map(|steps| steps / cost + 2);
        Self { atom, blocks, scanned_from, scanned: Row::default() }
    }

    pub fn is_sparse(&self) -> bool {
        self.scanned_from.is_some()
    }

    pub fn bytes(&self) -> usize {
        self.blocks.as_ref().map_or(0, Blocks::bytes) + self.scanned.bytes()
    }

    /// Where it holds among the live amounts.
    pub fn find(&mut self, live: &Row, found: &mut Row, turn: &mut Turn) -> Result<(), Halt> {
        found.clear();
        if self.scanned_from.is_some_and(|words| live.words() >= words) {
            let budget = turn.meter.budget();
            let scan = Scan::new(&self.atom, turn.heap as u64, &Values::default(), budget)?;
            self.scanned.clear();
            scan_into(&mut self.scanned, &scan, (64 * live.runs()[0].start + 1, live.last()), budget)?;
            found.select(&self.scanned, live, false);
            return Ok(());
        }
        let Some(blocks) = &mut self.blocks else { return self.scan(live, found, turn) };
        turn.isa.run(
            #[inline(always)]
            || {
                let mut steps = 20;
                blocks.hoist(&turn.at, &mut steps).map_err(|fault| turn.at.error(fault))?;
                for run in live.runs() {
                    for word in run.start..run.end {
                        let bits = blocks.test(word, run.bits, &mut steps).map_err(|fault| turn.at.error(fault))?;
                        found.push(word, word + 1, bits & run.bits);
                        turn.meter.tick(blocks.cost + std::mem::take(&mut steps) as usize)?;
                    }
                }
                Ok(())
            },
        )
    }

    fn scan(&self, live: &Row, found: &mut Row, turn: &mut Turn) -> Result<(), Halt> {
        let budget = turn.meter.budget();
        let scan = Scan::new(&self.atom, turn.heap as u64, &Values::default(), budget)?;
        for run in live.runs() {
            let mut bits = run.bits;
            while bits != 0 {
                let skipped = bits.trailing_zeros();
                let end = skipped + (bits >> skipped).trailing_ones();
                let (first, last) = (64 * run.start + skipped as usize + 1, 64 * (run.end - 1) + end as usize);
                if first < last {
                    scan_into(found, &scan, (first, last), budget)?;
                } else if turn.holds(&self.atom, first)? {
                    found.push_range(first, first);
                }
                bits &= u64::MAX.unbounded_shl(end);
            }
        }
        Ok(())
    }
}
