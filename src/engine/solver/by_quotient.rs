//! Misère sums under one rule, by the product of their heaps' classes. A search races it, since a quotient may be infinite.

use rustc_hash::FxHashMap;

use super::{
    Tables, misere,
    sum::{Heap, LISTING_STEPS, Sum},
};
use crate::engine::{
    Basis, Budget, Reached, Solution, SolveError, Unknown,
    cache::{Cache, Kept},
    count::{Counter, Lost},
    heap::{HeapRule, Parts, Scanned},
    question::{Goal, Listed, halted, multisets, too_large},
    quotient::{Class, Quotient},
    sequence::Halt,
};

/// So few positions are searched at once.
const FEW_POSITIONS: f64 = 10_000.0;
/// So many are searched only if luck prunes nearly all of them.
const MANY_POSITIONS: f64 = 1e9;
const FIRST_TURN: u64 = 200_000;
/// Without a period, no budget takes a quotient this far.
const LARGEST_UNREPEATED: u64 = 1 << 16;
/// What a quotient may cost for each start of a count, which is less than solving them would.
const STEPS_FOR_A_START: f64 = 500.0;

#[derive(Default)]
struct Held(Option<Quotient>);

impl Kept for Held {
    fn bytes(&self) -> usize {
        self.0.as_ref().map_or(0, Quotient::bytes)
    }
}

fn held<'a>(cache: &'a mut Cache, rule: &HeapRule, budget: &Budget) -> (&'a mut Quotient, Budget) {
    let (held, budget) = cache.kept::<Held>(rule.to_string(), budget);
    (held.0.get_or_insert_with(|| Quotient::new(rule.clone())), budget)
}

/// The rule's quotient, once it covers `heap`.
pub fn covering<'a>(
    cache: &'a mut Cache,
    rule: &HeapRule,
    heap: u64,
    budget: &Budget,
) -> Result<&'a Quotient, SolveError> {
    let (quotient, budget) = held(cache, rule, budget);
    quotient.extend(heap, &budget).map_err(|halt| halted(halt, |_| (Reached::Heap(quotient.reach()), None)))?;
    Ok(quotient)
}

impl Tables {
    /// The misère quotient of one rule, for heaps up to `heap`. With `u64::MAX` it is whole, and has a period.
    pub(crate) fn quotient(&mut self, rule: &HeapRule, heap: u64, budget: &Budget) -> Result<&Quotient, SolveError> {
        self.cache.answer(budget, |cache| covering(cache, rule, heap, budget).map(drop))?;
        covering(&mut self.cache, rule, heap, budget)
    }
}

fn can_reach(rule: &HeapRule, heap: u64) -> bool {
    heap <= LARGEST_UNREPEATED || rule.can_prove_period()
}

/// The one rule of the heaps that are not empty, and the largest of them.
fn only_rule<'a>(sum: &Sum<'a>) -> Option<(&'a HeapRule, u64)> {
    let mut in_play = sum.rules.iter().zip(sum.largest()).filter(|&(_, largest)| largest > 0);
    in_play.next().filter(|_| in_play.next().is_none())
}

fn basis(quotient: &Quotient, to: u64) -> Basis {
    let period = quotient.period().filter(|period| period.earlier(to).is_some());
    Basis::Quotient { order: quotient.order(), to, period }
}

/// The two take turns, each twice as long as the last, and both go on from where they stopped.
pub fn solve(cache: &mut Cache, sum: &Sum, goal: Goal, budget: &Budget) -> Result<Solution, SolveError> {
    let (filled, stones) = sum
        .heaps
        .iter()
        .fold((0, 0.0), |(filled, stones), &size| (filled + usize::from(size > 0), stones + size as f64));
    let positions = misere::positions(sum.rules, stones / filled.max(1) as f64, filled);
    let found = only_rule(sum).filter(|&(rule, largest)| positions > FEW_POSITIONS && can_reach(rule, largest));
    let Some((rule, largest)) = found else { return misere::solve(cache, sum, goal, budget) };
    // A search that cannot finish must not take the memory either.
    let (search_share, quotient_share, spared) =
        if positions > MANY_POSITIONS { (1, 16, budget.memory() / 2) } else { (2, 1, 0) };

    let (mut turn, mut has_search_given_up) = (FIRST_TURN, false);
    let quotient_failure = loop {
        let (quotient, _) = held(cache, rule, budget);
        if quotient.reach() >= largest {
            return by_classes(quotient, rule, sum, largest, goal, budget);
        }
        if !has_search_given_up {
            let slice = budget.slice(turn.saturating_mul(search_share)).less(spared);
            match (misere::solve(cache, sum, goal, &slice), slice.spend(0)) {
                (Err(SolveError::Unknown(_)), cut) => has_search_given_up = cut.is_ok(),
                // An answer that was cut short may lack some moves, which the next turn will find.
                (Ok(_), Err(_)) if budget.spend(0).is_ok() => {}
                (answer, _) => return answer,
            }
        }
        let slice = budget.slice(turn.saturating_mul(quotient_share));
        match covering(cache, rule, largest, &slice) {
            Err(SolveError::Unknown(unknown)) if slice.spend(0).is_ok() || budget.spend(0).is_err() => break unknown,
            Ok(_) | Err(SolveError::Unknown(_)) => turn = turn.saturating_mul(2),
            // The failing heap may be one that play never reaches.
            Err(_) => return misere::solve(cache, sum, goal, budget),
        }
    };
    let reach = held(cache, rule, budget).0.reach();
    misere::solve(cache, sum, goal, budget).map_err(|error| match error {
        SolveError::Unknown(Unknown { reached: Reached::Search { workable_heap, .. }, .. })
            if workable_heap < reach =>
        {
            SolveError::Unknown(quotient_failure)
        }
        error => error,
    })
}

/// For each heap, the product of the others' classes; and that of all. A class may have no inverse to cancel it.
fn others(quotient: &Quotient, heaps: &[u64]) -> (Vec<Class>, Class) {
    let (mut others, mut before, mut after) = (Vec::with_capacity(heaps.len()), 0, 0);
    for &size in heaps {
        others.push(before);
        before = quotient.product(before, quotient.class_of(size));
    }
    for (other, &size) in others.iter_mut().zip(heaps).rev() {
        *other = quotient.product(*other, after);
        after = quotient.product(after, quotient.class_of(size));
    }
    (others, before)
}

fn leaves_loss(quotient: &Quotient, rest: Class, Parts(one, other): Parts) -> bool {
    quotient.is_lost(quotient.product(rest, quotient.product(quotient.class_of(one), quotient.class_of(other))))
}

/// Shows `visit` the options of a heap that leave a lost position beside the class `rest`, while it returns true.
fn winning_options(
    quotient: &Quotient,
    rule: &HeapRule,
    (size, rest): (u64, Class),
    budget: &Budget,
    mut visit: impl FnMut(Parts) -> bool,
) -> Result<Scanned, Halt> {
    let wins = |parts| leaves_loss(quotient, rest, parts);
    for option in rule.takes(size, budget) {
        let option = option?;
        if wins(option) && !visit(option) {
            return Ok(Scanned::Enough);
        }
    }
    rule.splits_where(size, quotient.period(), u64::MAX, budget, wins, visit)
}

fn by_classes(
    quotient: &Quotient,
    rule: &HeapRule,
    sum: &Sum,
    largest: u64,
    goal: Goal,
    budget: &Budget,
) -> Result<Solution, SolveError> {
    let (others, all) = others(quotient, sum.heaps);
    let (won, mut listed, before) = (!quotient.is_lost(all), Listed::default(), budget.spent());
    let mut barren = FxHashMap::default();
    for Heap { index, size, .. } in sum.each().take_while(|_| won && goal.wants_moves()) {
        // Equal heaps have equal others, and so equal options.
        if barren.get(&size) == Some(&true) {
            continue;
        }
        let found = listed.moves.len();
        let visit = |parts: Parts| listed.add(parts.into_move(index, size));
        match winning_options(quotient, rule, (size, others[index]), budget, visit) {
            Err(halt) if listed.moves.is_empty() => return Err(halted(halt, |_| (Reached::Heap(largest - 1), None))),
            Ok(Scanned::All) if listed.moves.is_empty() || budget.spent() - before <= LISTING_STEPS => {}
            _ => {
                listed.incomplete = true;
                break;
            }
        }
        if barren.len() < 1 << 12 {
            barren.insert(size, listed.moves.len() == found);
        }
    }
    Ok(listed.into_solution(won, basis(quotient, largest)))
}

/// How many moves win a position that the quotient has answered. Splits are counted a period at a time.
pub fn count_moves(cache: &mut Cache, sum: &Sum, budget: &Budget) -> Option<u128> {
    let (rule, largest) = only_rule(sum)?;
    let quotient = covering(cache, rule, largest, budget).ok()?;
    let (others, period) = (others(quotient, sum.heaps).0, quotient.period());
    let mut count = 0;
    for (&size, rest) in sum.heaps.iter().zip(others) {
        let wins = |one, other| leaves_loss(quotient, rest, Parts(one, other));
        for option in rule.takes(size, budget) {
            count += u128::from(wins(option.ok()?.0, 0));
        }
        for amount in rule.splitting_amounts(size) {
            let last = *rule.smaller_parts(amount, size).end();
            let tried = period.map_or(last, |period| last.min(period.start.max(1) + period.length - 1));
            budget.spend(8 * tried).ok()?;
            let repeats = |left| period.filter(|it| left >= it.start).map_or(1, |it| (last - left) / it.length + 1);
            count +=
                (1..=tried).filter(|&left| wins(left, size - amount - left)).map(repeats).map(u128::from).sum::<u128>();
        }
    }
    Some(count)
}

/// The lost starts, unless solving each of them is likely to be quicker than the quotient.
pub fn count(cache: &mut Cache, rule: &HeapRule, counter: &Counter) -> Result<Option<Lost>, SolveError> {
    let (&Counter { heaps, from, to, .. }, budget) = (counter, counter.ring.budget);
    let heaps = heaps.min(1 << 20) as usize;
    if misere::positions(std::slice::from_ref(rule), to as f64, heaps) <= FEW_POSITIONS || !can_reach(rule, to) {
        return Ok(None);
    }
    #[expect(clippy::cast_sign_loss, reason = "it is a count")]
    let effort = budget.slice((multisets(counter.sizes(), heaps) * STEPS_FOR_A_START) as u64);
    let quotient = match covering(cache, rule, to, &effort) {
        Err(error @ SolveError::Unknown(_)) if budget.spend(0).is_err() => return Err(error),
        Err(_) => return Ok(None),
        Ok(quotient) => quotient,
    };
    let (mut sizes, period) = (vec![0; quotient.order()], quotient.period());
    for size in 0..=period.map_or(to, |period| to.min(period.start + period.length - 1)) {
        let cycle = period.filter(|period| size >= period.start).map(|period| period.length);
        sizes[quotient.class_of(size) as usize] +=
            cycle.map_or(u64::from(size >= from), |cycle| counter.sizes_leaving(size, cycle));
    }
    let product = |one: usize, other: usize| quotient.product(one as Class, other as Class) as usize;
    let ways = counter.by_product(&sizes, product).map_err(too_large)?;
    let lost = (0..).zip(ways).filter(|&(class, _)| quotient.is_lost(class)).map(|(_, ways)| ways).sum();
    Ok(Some(Lost(lost, basis(quotient, to))))
}
