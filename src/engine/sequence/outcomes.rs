//! Wins and losses of one heap, as a sieve of bits: each losing size makes the sizes an amount above it winning.

use super::{
    Halt, LEAVES_NOTHING, LEAVES_ONE, Recurrence,
    amounts::Source,
    bits::lowest,
    extent::Extent,
    isa::Isa,
    meter::Meter,
    period,
    rows::Rows,
    sums::{Set, mark_sums},
};
use crate::engine::{Budget, Exhausted, Period};

/// Heaps decided in one turn: their bits fit the first cache.
const STRETCH: usize = 1 << 17;

/// The same for a dense set of amounts, where each losing size marks the whole rest of the turn.
const DENSE_STRETCH: usize = 1 << 13;

/// Wins and losses of a single heap that never splits (`digits` has no bit 4), in normal or misère play.
pub struct Outcomes {
    moves: Recurrence,
    misere: bool,
    lost: Set,
    len: usize,
    extent: Extent,
    source: Source,
    /// The amounts so far that are not in `wide`.
    amounts: Set,
    wide: Vec<Wide>,
    by_size: Option<Box<dyn Rows>>,
    isa: Isa,
}

/// A range of at least a word of amounts, each at least a word long.
struct Wide {
    low: usize,
    high: usize,
    /// Heaps below this are won by a move to a losing size that the range has passed.
    wins_below: usize,
}

/// The state of one turn, which decides the heaps from `first`, a multiple of 64.
struct Turn<'a> {
    first: usize,
    end: usize,
    won: Vec<u64>,
    /// The amounts below 64, as bits, and the others that stay within the turn.
    short: u64,
    near: Vec<usize>,
    /// Whether each word looks back by the near amounts, or each losing size marks ahead.
    looks_back: bool,
    /// Smaller heaps have no move but those that depend on the heap.
    least_amount: usize,
    meter: Meter<'a>,
}

impl Outcomes {
    pub fn new(moves: Recurrence, misere: bool) -> Self {
        Self::with(moves, misere, Isa::best())
    }

    pub(super) fn with(mut moves: Recurrence, misere: bool, isa: Isa) -> Self {
        let extent = Extent::new(&mut moves);
        let size = |amount| usize::try_from(amount).unwrap_or(usize::MAX);
        let (mut narrow, mut wide) = (Vec::new(), Vec::new());
        for &(low, high) in &moves.ranges {
            if high.saturating_sub(low.max(64)) < 63 {
                narrow.push((low, high));
            } else {
                narrow.extend((low < 64).then_some((low, 63)));
                wide.push(Wide { low: size(low.max(64)), high: size(high), wins_below: 0 });
            }
        }
        let (source, lost) = (Source::new(narrow, moves.endless.clone()), Set::new(moves.endless.is_some()));
        let by_size = moves.by_size.as_ref().map(|rows| rows());
        Self { moves, misere, by_size, lost, len: 0, extent, source, amounts: Set::new(true), wide, isa }
    }

    /// Computes until heap `to` is known, as [`Values::extend`](super::Values::extend) does.
    pub fn extend(&mut self, to: u64, budget: &Budget) -> Result<(), Halt> {
        while let Some(wanted) = self.extent.wanted(to, self.len)? {
            budget.spend(0)?;
            self.extent.check_horizon(1, budget)?;
            let (len, stride) = (self.len, (self.len / 2).max(64));
            let stretch = if self.amounts.count() * 64 > len { DENSE_STRETCH } else { STRETCH };
            let grown = self.grow(wanted.min(len + stride.min(stretch)), budget);
            budget.report(self.len().saturating_sub(1));
            if self.extent.is_due(len, self.len, stride, wanted, &grown) {
                self.search(budget)?;
            }
            if self.extent.wanted(to, self.len)?.is_some() {
                grown?;
            }
        }
        Ok(())
    }

    /// Whether the player to move loses, from the table or the proved period.
    #[inline]
    pub fn is_lost(&self, heap: u64) -> Option<bool> {
        Some(self.lost.bits.contains(self.extent.index(heap, self.len)?))
    }

    /// The largest losing size up to a known heap. It skips won sizes a word, or a period, at a time.
    pub fn last_lost(&self, heap: u64) -> Option<u64> {
        self.extent.last_where(heap, self.len, |index| self.lost.bits.last_up_to(index))
    }

    /// How many of the heaps up to a known one are lost.
    pub fn count_lost(&self, heap: u64) -> u64 {
        let stretches = self.extent.stretches(heap, self.len).unwrap_or_default().into_iter();
        let below = |end| self.lost.bits.count_below(end);
        stretches.map(|(places, each)| (below(places.end) - below(places.start)) * each).sum()
    }

    /// As [`Values::len`](super::Values::len).
    pub fn len(&self) -> u64 {
        self.extent.heaps(self.len)
    }

    /// The proved period.
    pub fn period(&self) -> Option<Period> {
        self.extent.period()
    }

    /// As [`Values::observed_period`](super::Values::observed_period).
    pub fn observed_period(&self) -> Option<Period> {
        self.extent.in_heaps(period::observe(&(&self.lost.bits, self.len))?)
    }

    pub fn bytes(&self) -> usize {
        size_of::<Self>()
            + self.lost.bytes()
            + self.amounts.bytes()
            + self.by_size.as_ref().map_or(0, |rows| rows.bytes())
    }

    fn search(&mut self, budget: &Budget) -> Result<(), Exhausted> {
        // Once a range without end reaches a losing size, every heap is won.
        let all_won = self.moves.is_explicit()
            && self.moves.ranges.last().is_some_and(|&(low, high)| {
                high == u64::MAX && self.lost.least().is_some_and(|lost| (self.len - lost) as u64 - 1 > low)
            });
        let reach = self.moves.reach(self.len as u64);
        let window = if all_won { Some(1) } else { reach.map(|reach| reach.largest) };
        let found = window.map(|window| period::by_window(&(&self.lost.bits, self.len), window, self.len, budget));
        self.extent.record(self.len, found.transpose()?.flatten(), reach.and_then(|reach| reach.horizon));
        Ok(())
    }

    fn grow(&mut self, end: usize, budget: &Budget) -> Result<(), Halt> {
        // The turn's own lists are paid for first.
        let budget = &budget.less(size_of::<Self>() + (end - self.len) / 8 + 8 * self.amounts.count().min(STRETCH));
        let (amounts, for_amounts) = (&mut self.amounts, budget.less(self.lost.bytes()));
        self.source.fetch(end, budget, |batch| {
            if let Some(&last) = batch.last() {
                amounts.prepare(last as usize + 1, &for_amounts)?;
                for &amount in batch {
                    amounts.push(amount as usize);
                }
            }
            Ok(())
        })?;
        self.lost.prepare(end, &budget.less(self.amounts.bytes()))?;

        let first = self.len / 64 * 64;
        let mut won = vec![0; (end - first).div_ceil(64) + 1];
        mark_sums(&mut won, first, [&mut self.lost, &mut self.amounts], self.isa, budget)?;
        let near: Vec<_> = self.amounts.bits.members(64, end - first).collect();
        let marking_cost = near.len().min(won.len() / 8) * self.lost.count() * 64 / (self.len + 1);
        let least_amount = self.amounts.least().into_iter().chain(self.wide.first().map(|wide| wide.low)).min();
        let mut turn = Turn {
            first,
            end,
            won,
            short: self.amounts.bits.read(0, 0),
            looks_back: 2 * near.len() <= marking_cost,
            near,
            least_amount: least_amount.unwrap_or(usize::MAX),
            meter: Meter::new(budget),
        };
        self.isa.run(
            #[inline(always)]
            || {
                for word in 0..turn.won.len() - 1 {
                    self.decide_word(&mut turn, word)?;
                }
                Ok(())
            },
        )
    }

    #[inline(always)]
    fn decide_word(&mut self, turn: &mut Turn, word: usize) -> Result<(), Halt> {
        let (base, lost) = (turn.first + 64 * word, &self.lost.bits);
        let end = turn.end.min(base + 64);
        turn.meter.tick(3 + 2 * self.wide.len() + if turn.looks_back { turn.near.len() } else { 0 })?;
        let mut won = turn.won[word];
        for wide in &mut self.wide {
            let passed = lost.read(base, wide.low.saturating_add(64));
            if passed != 0 {
                wide.wins_below = (base - passed.leading_zeros() as usize - wide.low).saturating_add(wide.high);
            }
            let entering = lost.read(base, wide.low);
            won |= entering | entering.wrapping_neg() | lowest(wide.wins_below.saturating_sub(base));
        }
        if turn.looks_back {
            won = turn.near.iter().fold(won, |won, &amount| won | lost.read(base, amount));
        }
        if !self.moves.is_subtraction() {
            return self.decide_each(turn, word, won);
        }
        if self.misere {
            won |= lowest(turn.least_amount.saturating_sub(base));
        }
        let mut open = !won & !lowest(self.len - base) & lowest(end - base);
        let (mut losing, mut marking) = (0, 0);
        while open != 0 {
            let bit = open.trailing_zeros();
            open &= !((turn.short | 1) << bit);
            losing |= 1 << bit;
            marking += self.mark_ahead(turn, word, bit as usize);
        }
        self.lost.push_word(base, losing);
        self.len = end;
        Ok(turn.meter.tick(marking)?)
    }

    /// Marks the later words that a losing size makes winning. Gives the steps that it took.
    #[inline(always)]
    fn mark_ahead(&self, turn: &mut Turn, word: usize, bit: usize) -> usize {
        let later = &mut turn.won[word + 1..];
        later[0] |= turn.short >> 1 >> (63 - bit);
        if turn.looks_back {
            return 1;
        }
        if turn.near.len() > later.len() / 4 {
            self.amounts.bits.or_into(later, 64, bit);
            return 4 + later.len() / 6;
        }
        for amount in &turn.near {
            let Some(target) = later.get_mut((bit + amount) / 64 - 1) else { break };
            *target |= 1 << ((bit + amount) % 64);
        }
        1 + turn.near.len() / 2
    }

    /// Goes heap by heap through a word, for rules with moves that depend on the heap.
    fn decide_each(&mut self, turn: &mut Turn, word: usize, mut won: u64) -> Result<(), Halt> {
        let base = turn.first + 64 * word;
        let mut own = Vec::new();
        for heap in self.len..turn.end.min(base + 64) {
            own.clear();
            let (mut can_move, mut wins) = (heap >= turn.least_amount, won >> (heap - base) & 1 == 1);
            // A heap that is won already is asked about too, since its condition may fail.
            if let Some(rows) = self.by_size.as_mut().filter(|_| heap > 0) {
                let row = rows.row(heap, self.isa, &mut turn.meter)?;
                let mut looked = 0;
                can_move |= !row.runs().is_empty();
                wins = wins
                    || row.each_word().any(|(word, bits)| {
                        looked += 2;
                        let lost = self.lost.bits.read(heap, 64 * word + 64);
                        lost != 0 && lost.reverse_bits() & bits != 0
                    });
                turn.meter.tick(looked)?;
            }
            own.extend(self.moves.digits_with(LEAVES_ONE).filter(|&amount| amount < heap).map(|amount| amount as u64));
            own.extend(self.moves.digits.get(heap).filter(|&digit| digit & LEAVES_NOTHING != 0).map(|_| heap as u64));
            turn.meter.tick(5 + own.len() + self.moves.digits.len())?;
            let (bit, stuck) = (heap - base, own.is_empty() && !can_move);
            wins |= own.iter().any(|&amount| self.lost.bits.contains(heap - amount as usize));
            self.len = heap + 1;
            if !(wins || stuck && self.misere) {
                self.lost.push(heap);
                won |= turn.short << bit;
                let steps = self.mark_ahead(turn, word, bit);
                turn.meter.tick(steps)?;
            }
        }
        Ok(())
    }
}
