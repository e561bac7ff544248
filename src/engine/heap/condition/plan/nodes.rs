//! A plan as a tree, in which each node narrows a set of amounts to those that meet its part of the condition.

use std::mem::swap;

use super::{
    blocks::Blocks,
    leaves::{Bound, General, Table, Turn, sieve},
    shapes::{Stretch, as_comparisons, common, dividend, gcd_partner, joint, period},
    sliding::Sliding,
};
use crate::engine::{
    Budget,
    heap::condition::{
        Condition, Term,
        Variable::{K, N},
    },
    sequence::{Halt, Row, all_or_none, funnel},
};

/// The most bytes that the patterns of one node may take.
const PATTERN_BYTES: usize = 1 << 18;
/// So few amounts are tried sooner than a number is factored.
const FEW: usize = 16;

pub struct Node {
    method: Method,
    negated: bool,
    is_safe: bool,
    /// A number of heaps after which it allows the same amounts, for as long as its bounds stay put.
    pub cycle: Option<u64>,
    has_moving_bound: bool,
    spare: Row,
}

/// The last node of a variant serves where the shortcut does not.
enum Method {
    /// It does not depend on k.
    Whole(Condition),
    Bound(Box<Bound>),
    /// k divides the term.
    Divisors(Term, Box<Node>),
    Table(Table),
    Sliding(Box<Sliding>),
    Periodic(Patterns, Box<Node>),
    /// It depends on k through the gcd with the term, and is sieved in the words.
    Gcd(Condition, Term, Vec<u64>, Box<Node>),
    All(Vec<Node>),
    General(Box<General>),
}

/// The bits of a condition that repeats in k: a period and a word more.
struct Patterns {
    period: usize,
    /// One for each remainder of the heap, empty until it is needed.
    kept: Vec<Vec<u64>>,
    /// If not, the only pattern is made anew for each heap.
    repeats_in_heap: bool,
}

impl Node {
    pub fn new(condition: &Condition, stretch: &Stretch, budget: &Budget) -> Self {
        // What is only kept to save time takes a small share of the memory.
        let room = budget.memory() / 8 / condition.size() as usize;
        Planner { stretch, room, budget }.node(condition)
    }

    fn negated_if(mut self, negate: bool) -> Self {
        self.negated ^= negate;
        self
    }

    /// Cheap methods, and those that leave little, go first.
    fn rank(&self) -> usize {
        match &self.method {
            Method::Whole(_) => 0,
            Method::Bound(_) => 1,
            Method::Divisors(..) => 2,
            Method::General(general) if general.is_sparse() => 2,
            Method::Table(_) => 3,
            Method::Periodic(..) | Method::Sliding(_) => 4,
            Method::Gcd(..) => 5,
            Method::All(parts) => parts.iter().map(Self::rank).max().unwrap_or(0),
            Method::General(_) => 6,
        }
    }

    /// A number of heaps after which this part allows the same heaps to be left, but at a few ends.
    pub fn round(&self) -> Option<u64> {
        match &self.method {
            Method::Whole(condition) => Some(period(condition, N)? as u64),
            Method::Bound(_) | Method::Divisors(..) => Some(1),
            Method::General(general) => general.is_sparse().then_some(1),
            Method::Periodic(patterns, _) if patterns.repeats_in_heap => {
                common([patterns.period, patterns.kept.len()].map(|length| Some(length as u64)))
            }
            Method::All(parts) => common(parts.iter().map(Self::round)),
            Method::Table(table) => Some(period(&table.condition, K)? as u64),
            Method::Sliding(sliding) => sliding.is_of_rest.then_some(1),
            Method::Periodic(..) | Method::Gcd(..) => None,
        }
    }

    /// A heap of the stretch up to which, from this turn's, its [cycle](Self::cycle) holds.
    pub fn steady_until(&self, stretch: &Stretch, turn: &mut Turn) -> Result<usize, Halt> {
        match &self.method {
            Method::Bound(bound) if self.has_moving_bound => bound.steady_until(stretch, turn),
            Method::All(parts) => {
                parts.iter().try_fold(stretch.last, |last, part| Ok(last.min(part.steady_until(stretch, turn)?)))
            }
            _ => Ok(stretch.last),
        }
    }

    pub fn bytes(&self) -> usize {
        size_of::<Self>()
            + self.spare.bytes()
            + match &self.method {
                Method::Whole(_) | Method::Bound(_) => 0,
                Method::Divisors(_, plain) => plain.bytes(),
                Method::Table(table) => table.found.bytes(),
                Method::Sliding(sliding) => sliding.bytes(),
                Method::Periodic(patterns, plain) => {
                    patterns.kept.len() * Patterns::each(patterns.period) + plain.bytes()
                }
                Method::Gcd(.., words, plain) => 8 * words.capacity() + plain.bytes(),
                Method::All(parts) => parts.iter().map(Self::bytes).sum(),
                Method::General(general) => general.bytes(),
            }
    }

    /// Makes `found` those of the live amounts, of which there are some, that meet this part.
    pub fn select(&mut self, live: &Row, found: &mut Row, turn: &mut Turn) -> Result<(), Halt> {
        let (spare, negated) = (&mut self.spare, self.negated);
        match &mut self.method {
            Method::Whole(condition) => {
                spare.set_range(1, if turn.holds(condition, 1)? { live.last() } else { 0 });
            }
            Method::Bound(bound) => bound.find(live.last(), spare, turn)?,
            Method::Divisors(term, plain) => match if live.last() > FEW { turn.divisors(term)? } else { None } {
                Some(divisors) => {
                    spare.clear();
                    for divisor in divisors.into_iter().take_while(|&divisor| divisor <= live.last() as u64) {
                        spare.push_range(divisor as usize, divisor as usize);
                    }
                }
                None => plain.select(live, spare, turn)?,
            },
            Method::Table(table) => {
                table.extend(live.last(), turn.meter.budget())?;
                found.select(live, &table.found, negated);
                return Ok(turn.meter.tick(10 + 2 * (live.runs().len() + found.runs().len()))?);
            }
            Method::Periodic(patterns, plain)
                if patterns.repeats_in_heap || live.words() > patterns.period / 32 + 4 =>
            {
                let pattern = patterns.of_heap(plain, [spare, found], turn)?;
                repeat(pattern, live, found, all_or_none(negated));
                return Ok(turn.meter.tick(10 + 2 * live.words())?);
            }
            Method::Periodic(_, plain) => plain.select(live, spare, turn)?,
            Method::Gcd(condition, term, words, plain) => {
                let is_dense = live.amounts().nth(FEW + live.last() / 1024).is_some();
                if let Some(divisors) = if is_dense { turn.divisors(term)? } else { None } {
                    words.resize(live.last().div_ceil(64), 0);
                    sieve(words, condition, &divisors, turn)?;
                    found.clear();
                    for run in live.runs() {
                        for (word, bits) in (run.start..).zip(&words[run.start..run.end]) {
                            found.push(word, word + 1, run.bits & (bits ^ all_or_none(negated)));
                        }
                    }
                    return Ok(turn.meter.tick(50 + 2 * words.len())?);
                }
                plain.select(live, spare, turn)?;
            }
            Method::All(parts) => {
                for (index, part) in parts.iter_mut().enumerate() {
                    part.select(if index == 0 { live } else { spare }, found, turn)?;
                    swap(spare, found);
                    if spare.runs().is_empty() {
                        break;
                    }
                }
            }
            Method::Sliding(sliding) => sliding.find(live, spare, turn)?,
            Method::General(general) => general.find(live, spare, turn)?,
        }
        if negated || matches!(self.method, Method::Whole(_) | Method::Bound(_) | Method::Divisors(..)) {
            found.select(live, spare, negated);
            turn.meter.tick(10 + 2 * (live.runs().len() + spare.runs().len()))?;
        } else {
            swap(spare, found);
        }
        Ok(())
    }
}

impl Patterns {
    /// The bytes of a pattern.
    fn each(period: usize) -> usize {
        period / 8 + 48
    }

    /// The heap's pattern, with its period.
    #[inline]
    fn of_heap(
        &mut self,
        plain: &mut Node,
        [every, found]: [&mut Row; 2],
        turn: &mut Turn,
    ) -> Result<(&[u64], usize), Halt> {
        let index = turn.heap % self.kept.len();
        let pattern = &mut self.kept[index];
        if pattern.is_empty() || !self.repeats_in_heap {
            every.set_range(1, self.period + 63);
            plain.select(every, found, turn)?;
            pattern.clear();
            pattern.resize(self.period / 64 + 2, 0);
            found.runs().iter().for_each(|run| pattern[run.start..run.end].fill(run.bits));
        }
        Ok((pattern, self.period))
    }
}

/// Makes `found` the live amounts that are in a repeated pattern, once that is flipped.
#[inline]
fn repeat((pattern, period): (&[u64], usize), live: &Row, found: &mut Row, flip: u64) {
    let (stride, mut next, mut at) = (64 % period, 0, 0);
    found.clear();
    for run in live.runs() {
        if run.start != next {
            at = 64 * run.start % period;
        }
        for word in run.start..run.end {
            found.push(word, word + 1, run.bits & (funnel(pattern[at / 64], pattern[at / 64 + 1], at % 64) ^ flip));
            at = if at + stride < period { at + stride } else { at + stride - period };
        }
        next = run.end;
    }
}

struct Planner<'a> {
    stretch: &'a Stretch,
    /// The bytes that one node may keep.
    room: usize,
    budget: &'a Budget,
}

impl Planner<'_> {
    fn with(&self, condition: &Condition, method: Method) -> Node {
        let is_safe = self.stretch.is_safe(condition);
        let cycle = period(condition, N).filter(|_| is_safe).map(|cycle| cycle as u64);
        let has_moving_bound = cycle.is_none() && matches!(method, Method::Bound(_));
        let cycle = cycle.or(has_moving_bound.then_some(1));
        Node { method, negated: false, is_safe, cycle, has_moving_bound, spare: Row::default() }
    }

    fn node(&self, condition: &Condition) -> Node {
        let plain = || Box::new(self.by_parts(condition));
        let method = if !condition.mentions(K) {
            Method::Whole(condition.clone())
        } else if !self.stretch.is_safe(condition) {
            return self.by_parts(condition);
        } else if let Some(bound) = self.bound(condition) {
            Method::Bound(bound.into())
        } else if !condition.mentions(N) {
            Method::Table(Table::new(condition.clone()))
        } else if let Some((term, denied)) = dividend(condition) {
            let divides = plain().negated_if(denied);
            return self.with(condition, Method::Divisors(term, divides.into())).negated_if(denied);
        } else if let Some(patterns) = self.patterns(condition) {
            Method::Periodic(patterns, plain())
        } else if let Some(term) = gcd_partner(condition) {
            Method::Gcd(condition.clone(), term, Vec::new(), plain())
        } else {
            return self.by_parts(condition);
        };
        self.with(condition, method)
    }

    fn bound(&self, condition: &Condition) -> Option<Bound> {
        let Condition::Compare(left, comparison, right) = condition else { return None };
        let slope = joint(self.stretch.slope(left)?, -self.stretch.slope(right)?)?;
        Some(Bound::new(left, *comparison, right, slope >= 0))
    }

    fn patterns(&self, condition: &Condition) -> Option<Patterns> {
        let length = period(condition, K).filter(|length| length + 64 <= self.stretch.first)?;
        let most = (PATTERN_BYTES.min(self.room) / Patterns::each(length)).min(self.stretch.first / 2);
        let count = period(condition, N).filter(|&count| count <= most);
        Some(Patterns { period: length, kept: vec![Vec::new(); count.unwrap_or(1)], repeats_in_heap: count.is_some() })
    }

    fn by_parts(&self, condition: &Condition) -> Node {
        match condition {
            Condition::Not(inner) => self.node(inner).negated_if(true),
            Condition::All(parts) | Condition::Any(parts) => {
                // `or` holds unless all of its parts fail.
                let is_any = matches!(condition, Condition::Any(_));
                let mut parts: Vec<_> = parts.iter().map(|part| self.node(part).negated_if(is_any)).collect();
                // A part that may fail must see just the amounts that it saw as written, so nothing moves past it.
                parts.split_mut(|part| !part.is_safe).for_each(|safe| safe.sort_by_key(Node::rank));
                let is_safe = parts.iter().all(|part| part.is_safe);
                let (cycle, method) = (common(parts.iter().map(|part| part.cycle)), Method::All(parts));
                Node { method, negated: is_any, is_safe, cycle, has_moving_bound: false, spare: Row::default() }
            }
            atom => {
                if let Some(comparisons) = as_comparisons(atom).filter(|_| self.stretch.is_safe(atom)) {
                    return self.by_parts(&comparisons);
                }
                let blocks = Blocks::new(atom, &self.stretch.region, self.room);
                let general = General::new(atom.clone(), blocks, self.stretch.first, self.budget);
                let method = match (!general.is_sparse()).then(|| Sliding::new(atom, self.stretch, self.room)) {
                    Some(Some(sliding)) => Method::Sliding(sliding.into()),
                    _ => Method::General(general.into()),
                };
                self.with(atom, method)
            }
        }
    }
}
