//! Grundy values from the moves alone, for independent heaps that no kernel covers.
//!
//! A heap of 10^18 may lead to few others, or a small one to all below it. So working down from the heaps that were
//! asked about takes turns with tabulating up from 0.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{partitions::Partitions, replacements::Replacements, search::LISTING_STEPS};
use crate::engine::{
    Basis, Budget, Endless, Exhausted, Move, Nimber, Reached, Solution, SolveError,
    arithmetic::divisors,
    cache::{Cache, Kept},
    move_sets::Order,
    moves::On,
    question::{Listed, Question, halted},
    sequence::Halt,
    state::{Memory, State},
    variant::{Nature, PartCounts, Variant},
};

const FIRST_TURN: u64 = 20_000_000;
/// A split into more equal parts than this is listed only if no other move is.
const MOST_LISTED_PARTS: u64 = 10_000;
/// A part is held in its move, and in the position that this leaves.
const BYTES_PER_PART: u64 = 64;

/// A heap with what it remembers.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Heap {
    size: u64,
    last: u64,
    rule: u32,
}

impl Heap {
    fn of(at: &State, heap: usize) -> Self {
        let last = at.memory.last_takes.get(heap).copied().unwrap_or(0);
        Self { size: at.heaps[heap], last, rule: at.memory.rule_of(heap) as u32 }
    }

    fn state(self) -> State {
        let rules = Vec::from_iter(Some(self.rule as usize).filter(|&rule| rule > 0));
        let memory = Memory { rules, last_takes: vec![self.last; (self.last > 0).into()], ..Memory::default() };
        State { heaps: vec![self.size], memory, fatal: false }
    }
}

#[derive(Default)]
struct Values {
    /// For each rule, the heaps from 0 up that remember nothing.
    tables: Vec<Vec<u32>>,
    others: FxHashMap<Heap, u32>,
    /// For each rule, its splits into many parts, if it has any.
    splits: Vec<Option<Partitions>>,
    /// For each rule that has a table.
    replacements: Vec<Replacements>,
}

impl Kept for Values {
    fn bytes(&self) -> usize {
        self.tables.iter().map(|table| 4 * table.capacity()).sum::<usize>()
            + self.others.capacity() * 38
            + self.splits.iter().flatten().map(Partitions::bytes).sum::<usize>()
            + self.replacements.iter().map(Replacements::bytes).sum::<usize>()
    }
}

impl Values {
    fn get(&self, heap: Heap) -> Option<u32> {
        let table = self.tables.get(heap.rule as usize).filter(|_| heap.last == 0);
        table.and_then(|table| table.get(heap.size as usize)).or_else(|| self.others.get(&heap)).copied()
    }

    fn get_or_lack(&self, heap: Heap, lacking: &mut Vec<Heap>) -> Option<u32> {
        let value = self.get(heap);
        lacking.extend(value.is_none().then_some(heap));
        value
    }

    /// The value of a heap's equal parts, which cancel in pairs.
    fn of_equal_parts(&self, heap: Heap, count: u64, lacking: &mut Vec<Heap>) -> Option<u32> {
        if count.is_multiple_of(2) {
            Some(0)
        } else {
            self.get_or_lack(Heap { size: heap.size / count, last: 0, ..heap }, lacking)
        }
    }

    /// The first heap past a rule's table.
    fn frontier(&self, rule: u32) -> Heap {
        Heap { size: self.tables.get(rule as usize).map_or(0, Vec::len) as u64, last: 0, rule }
    }

    /// Adds the values of a heap's splits to `options`, or the next heap that they need to `lacking`.
    fn split(
        &mut self,
        heap: Heap,
        options: &mut Vec<u32>,
        lacking: &mut Vec<Heap>,
        budget: &Budget,
    ) -> Result<(), Exhausted> {
        let (frontier, rule, held) = (self.frontier(heap.rule), heap.rule as usize, self.bytes());
        let Some(Some(splits)) = self.splits.get_mut(rule).filter(|_| heap.size > 0) else { return Ok(()) };
        if frontier.size < heap.size {
            lacking.push(frontier);
        } else {
            splits.extend(&self.tables[rule], heap.size as usize, &budget.less(held - splits.bytes()))?;
            options.extend(splits.options(heap.size as usize));
        }
        Ok(())
    }

    fn insert(&mut self, heap: Heap, value: u32) {
        self.others.insert(heap, value);
        self.tables.resize_with(self.tables.len().max(heap.rule as usize + 1), Vec::new);
        self.replacements.resize_with(self.tables.len(), Replacements::default);
        while let Some(value) = self.others.remove(&self.frontier(heap.rule)) {
            self.tables[heap.rule as usize].push(value);
        }
    }
}

enum Stop {
    Halt(Halt),
    Endless(Endless),
}

impl<T: Into<Halt>> From<T> for Stop {
    fn from(halt: T) -> Self {
        Self::Halt(halt.into())
    }
}

/// The heaps whose values are wanted, the most urgent last.
#[derive(Default)]
struct Agenda {
    heaps: Vec<Heap>,
    /// In a game that may loop, those that wait for their options.
    waiting: FxHashSet<Heap>,
}

struct Valuer<'a> {
    game: &'a dyn Variant,
    nature: Nature,
    /// For each rule, the splits that `game` leaves out, if it leaves any out.
    counts: &'a [PartCounts],
    values: &'a mut Values,
    after: State,
}

impl Valuer<'_> {
    /// The value of what a move leaves of a heap, or `None` after adding the parts that lack one to `lacking`.
    fn option(&mut self, at: &State, played: &Move, lacking: &mut Vec<Heap>) -> Option<u32> {
        // Most moves are takes, whose result is plain without playing them.
        if let Move::Take(cut) = played {
            let last = if self.nature.contains(Nature::HEAPS_REMEMBER) { cut.amount() } else { 0 };
            return self.values.get_or_lack(Heap { size: cut.to, last, rule: at.memory.rule_of(0) as u32 }, lacking);
        }
        self.after.copy_from(at);
        self.game.play(&mut self.after, played);
        let (mut xor, lacked) = (0, lacking.len());
        for part in (0..self.after.heaps.len()).map(|part| Heap::of(&self.after, part)) {
            xor ^= self.values.get_or_lack(part, lacking).unwrap_or(0);
        }
        (lacking.len() == lacked).then_some(xor)
    }

    /// Adds the values of what a heap's moves leave to `options`, and the parts that lack one to `lacking`.
    fn options(
        &mut self,
        heap: Heap,
        options: &mut Vec<u32>,
        lacking: &mut Vec<Heap>,
        budget: &Budget,
    ) -> Result<(), Halt> {
        let (at, rule, before) = (heap.state(), heap.rule as usize, budget.spent());
        let is_next = heap.size > 0 && heap == self.values.frontier(heap.rule);
        for set in self.game.moves(&at, On::Heap(0)) {
            let Values { tables, replacements, .. } = &mut *self.values;
            if let Some(choice) = set.choice().filter(|_| is_next && replacements[rule].suit(&tables[rule]))
                && replacements[rule].options(choice, &tables[rule], options, budget)?
            {
                continue;
            }
            for played in set.list(Order::Quickest, budget) {
                options.extend(self.option(&at, &played?, lacking));
                budget.spend(30 + 15 * self.after.heaps.len() as u64)?;
                budget.fits(1 + 3 * (size_of_val(&options[..]) + 2 * size_of_val(&lacking[..])))?;
            }
        }
        if is_next {
            self.values.replacements[rule].note(&self.values.tables[rule], budget.spent() - before);
        }
        Ok(())
    }

    /// The numbers of equal parts into which a heap may be split, the least first.
    fn equal_counts(&self, heap: Heap, budget: &Budget) -> Result<Vec<u64>, Exhausted> {
        let Some(allowed) = self.counts.get(heap.rule as usize).map(|counts| &counts.equal) else {
            return Ok(Vec::new());
        };
        let most = allowed.largest().min(heap.size);
        let mut counts =
            if most <= 64 { (2..=most).collect() } else { budget.pay_for(|steps| divisors(heap.size, steps))? };
        counts.retain(|&count| allowed.contains(count) && heap.size.is_multiple_of(count));
        budget.spend(most.min(64) + 30 * counts.len() as u64).map(|()| counts)
    }

    /// Clears the agenda. If it is stopped, it can go on later.
    fn work(&mut self, agenda: &mut Agenda, budget: &Budget) -> Result<(), Stop> {
        let (may_loop, mut options, mut lacking) = (self.nature.contains(Nature::MAY_LOOP), Vec::new(), Vec::new());
        while let Some(&heap) = agenda.heaps.last() {
            if self.values.get(heap).is_some() {
                agenda.heaps.pop();
                agenda.waiting.remove(&heap);
                continue;
            }
            options.clear();
            lacking.clear();
            self.values.split(heap, &mut options, &mut lacking, budget)?;
            if !lacking.is_empty() {
                agenda.heaps.append(&mut lacking);
                continue;
            }
            // What grows by doubling holds its old and its new size at once.
            let held = 3 * (self.values.bytes() + size_of_val(&agenda.heaps[..]) + 30 * agenda.waiting.len());
            let budget = &budget.less(held);
            budget.spend(200 + 5 * options.len() as u64)?;
            for count in self.equal_counts(heap, budget)? {
                options.extend(self.values.of_equal_parts(heap, count, &mut lacking));
            }
            self.options(heap, &mut options, &mut lacking, budget)?;
            if lacking.is_empty() {
                let mut is_taken = vec![false; options.len() + 1];
                for &value in &options {
                    is_taken[options.len().min(value as usize)] = true;
                }
                is_taken[options.len()] = false;
                self.values.insert(heap, is_taken.iter().take_while(|&&is_taken| is_taken).count() as u32);
                continue;
            }
            agenda.waiting.extend(may_loop.then_some(heap));
            if let Some(again) = lacking.iter().find(|part| agenda.waiting.contains(part)) {
                // A waiting heap's place on the agenda is the last that it has there.
                let mut way: Vec<Heap> = Vec::new();
                for heap in agenda.heaps.iter().rev().filter(|heap| agenda.waiting.remove(heap)) {
                    way.push(*heap);
                    if heap == again {
                        break;
                    }
                }
                let way: Vec<_> = way.iter().rev().take(50).map(|heap| vec![heap.size]).collect();
                return Err(Stop::Endless(Endless::round(&way)));
            }
            lacking.sort_unstable_by(|one, other| other.cmp(one));
            lacking.dedup();
            agenda.heaps.extend_from_slice(&lacking);
        }
        Ok(())
    }

    /// Extends the tables of these heaps' rules side by side, up to the heaps.
    fn tabulate(&mut self, largest: &[Heap], budget: &Budget) -> Result<(), Stop> {
        let mut agenda = Agenda::default();
        while let Some(next) = self.next_to_tabulate(largest) {
            agenda.heaps.push(next);
            self.work(&mut agenda, budget)?;
            budget.report(next.size);
        }
        Ok(())
    }

    fn next_to_tabulate(&self, largest: &[Heap]) -> Option<Heap> {
        let behind = |heap: &Heap| Some(self.values.frontier(heap.rule)).filter(|next| next.size <= heap.size);
        largest.iter().filter_map(behind).min()
    }

    fn find(&mut self, heaps: &[Heap], largest: &[Heap], budget: &Budget) -> Result<(), Stop> {
        let (mut agenda, mut turn) = (Agenda { heaps: heaps.to_vec(), ..Agenda::default() }, FIRST_TURN);
        loop {
            match self.work(&mut agenda, &budget.slice(turn)) {
                Err(Stop::Halt(Halt::Exhausted(Exhausted::Time))) => budget.spend(0)?,
                // A table needs no agenda, and so less memory.
                Err(Stop::Halt(Halt::Exhausted(Exhausted::Memory))) => {
                    agenda = Agenda { heaps: heaps.to_vec(), ..Agenda::default() };
                    return match self.tabulate(largest, budget) {
                        Ok(()) => self.work(&mut agenda, budget),
                        Err(Stop::Halt(Halt::Exhausted(cause))) => Err(cause.into()),
                        Err(_) => Err(Exhausted::Memory.into()),
                    };
                }
                done => return done,
            }
            // What goes wrong with a heap that play cannot reach is no fault of this position.
            let _ = self.tabulate(largest, &budget.less(3 * size_of_val(&agenda.heaps[..])).slice(turn));
            turn = turn.saturating_mul(2);
        }
    }

    /// Lists the moves that bring a heap to `target`, and says whether there was room for them all.
    fn list(
        &mut self,
        at: &State,
        heap: usize,
        target: u32,
        listed: &mut Listed,
        budget: &Budget,
    ) -> Result<bool, Halt> {
        let alone = at.alone(heap);
        for played in
            self.game.moves(&alone, On::Heap(0)).into_iter().flat_map(|set| set.list(Order::LargestFirst, budget))
        {
            let played = played?;
            let wins = self.option(&alone, &played, &mut Vec::new()) == Some(target);
            let in_place = wins.then(|| Move::replacing(&at.heaps, &[heap], &played.parts())).flatten();
            if in_place.is_some_and(|winning| !listed.add(winning)) {
                return Ok(false);
            }
        }
        // Another clause may have the same move.
        let add = |listed: &mut Listed, parts: &[u64]| {
            Move::replacing(&at.heaps, &[heap], parts)
                .is_none_or(|winning| listed.moves.contains(&winning) || listed.add(winning))
        };
        let (whole, rule) = (Heap::of(at, heap), at.memory.rule_of(heap));
        if let Some(Some(splits)) = self.values.splits.get(rule)
            && !splits
                .list(&self.values.tables[rule], (whole.size as usize, target), budget, |parts| add(listed, parts))?
        {
            return Ok(false);
        }
        for count in self.equal_counts(whole, budget)? {
            if self.values.of_equal_parts(whole, count, &mut Vec::new()) != Some(target) {
                continue;
            }
            if count > MOST_LISTED_PARTS && !listed.moves.is_empty() {
                return Ok(false);
            }
            budget.fits(count.saturating_mul(BYTES_PER_PART).try_into().unwrap_or(usize::MAX))?;
            budget.spend(10 * count)?;
            if !add(listed, &vec![whole.size / count; count as usize]) {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

pub fn solve(game: &dyn Variant, question: Question, cache: &mut Cache) -> Result<Solution, SolveError> {
    let Question { at, goal, .. } = question;
    let (kept, budget) = cache.kept::<Values>(game.key(), question.budget);
    let (rest, counts) = game.without_splits().unzip();
    let (moves, counts) = (rest.as_deref().unwrap_or(game), &counts.unwrap_or_default());
    if kept.splits.is_empty() {
        kept.splits.extend(counts.iter().map(|counts| (!counts.any.is_empty()).then(|| Partitions::new(&counts.any))));
    }
    let mut valuer = Valuer { game: moves, nature: moves.nature(), counts, values: kept, after: State::default() };
    let mut heaps: Vec<Heap> = (0..at.heaps.len()).map(|heap| Heap::of(at, heap)).collect();
    heaps.sort_unstable_by_key(|heap| std::cmp::Reverse((heap.rule, heap.size, heap.last)));
    heaps.dedup();
    let largest: Vec<Heap> = heaps.chunk_by(|one, other| one.rule == other.rule).map(|alike| alike[0]).collect();
    let unknown = |halt, valuer: &Valuer| {
        let reached = valuer.next_to_tabulate(&largest).map_or(0, |next| next.size.saturating_sub(1));
        halted(halt, |_| (Reached::Heap(reached), None))
    };
    valuer.find(&heaps, &largest, &budget).map_err(|stop| match stop {
        Stop::Halt(halt) => unknown(halt, &valuer),
        Stop::Endless(endless) => SolveError::Endless(endless),
    })?;

    let each: Vec<u32> = (0..at.heaps.len()).filter_map(|heap| valuer.values.get(Heap::of(at, heap))).collect();
    let (xor, mut listed) = (each.iter().fold(0, |xor, value| xor ^ value), Listed::default());
    if xor != 0 && goal.wants_moves() {
        let effort = budget.slice(LISTING_STEPS);
        let mut list = |heap: usize, listed: &mut _, budget| valuer.list(at, heap, each[heap] ^ xor, listed, budget);
        // One heap's moves may be too large to hold where another's are not.
        let mut is_cut = false;
        let is_all = (0..each.len()).all(|heap| {
            let outcome = list(heap, &mut listed, &effort);
            is_cut |= outcome.is_err();
            matches!(outcome, Ok(true) | Err(Halt::Exhausted(Exhausted::Memory)))
        });
        listed.incomplete = is_cut || !is_all;
        // A heap can be brought to any smaller value.
        let sure = (0..each.len()).find(|&heap| each[heap] ^ xor < each[heap]).filter(|_| listed.moves.is_empty());
        if let Some(Err(halt)) = sure.map(|heap| list(heap, &mut listed, &budget)).filter(|_| listed.moves.is_empty()) {
            return Err(unknown(halt, &valuer));
        }
    }
    let solution = listed.into_solution(xor != 0, Basis::Table { to: at.extremes().1 });
    let solution = Solution { grundy: Some(Nimber(xor.into())), ..solution };
    if rest.is_some() { game.restate(question, solution) } else { Ok(solution) }
}
