//! The number of winning moves, where there are too many to list.

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Tables, by_quotient, decide, each_start::QUESTION_STEPS, slow, sum::Sum};
use crate::engine::{
    Basis, Budget, Move, Player, Position, Solution, Theorem,
    automata::proof::Proof,
    cache::Cache,
    heap::{HeapRule, Scanned, SlowFormula, Valuation},
    move_sets::Order,
    moves::On,
    question::{Goal, Question},
    variant::Nature,
};

/// What a count may cost beyond as much again as the verdict did.
const COUNTING_STEPS: u64 = 1_000_000_000;
/// What is spent before the pace shows whether a count can finish.
const TRIAL_STEPS: u64 = 30_000_000;
const STEPS_TO_COUNT_ONE: u64 = 100;
/// A larger heap has few moves, or too many to try.
const LARGEST_SCANNED: u64 = 1 << 28;

impl Tables {
    /// How many moves win a position that has this solution, or `None` if counting them would take long.
    /// Moves that leave the same heaps in the same order count once.
    pub fn winning_move_count(&mut self, position: &Position, solution: &Solution, budget: &Budget) -> Option<u128> {
        let (game, at, misere) = (position.rules().game(), position.state(), position.rules().is_misere());
        let independent = game.heap_rules().filter(|_| !game.nature().contains(Nature::RESTATES));
        if !solution.more_moves {
            // No two moves on independent heaps leave the same.
            let moves = solution.winning_moves.iter();
            let distinct = || moves.clone().map(|played| change(&at.heaps, played)).collect::<FxHashSet<_>>().len();
            return Some(if independent.is_some() { moves.len() } else { distinct() } as u128);
        }
        if solution.basis == Basis::Theorem(Theorem::Automaton)
            && let effort = &budget.slice(COUNTING_STEPS)
            && let Some(count) =
                self.count_by_proved_values(position, effort).or_else(|| self.count_by_losses(position, effort))
        {
            return Some(count);
        }
        let allowance = if at.extremes().1 > LARGEST_SCANNED { TRIAL_STEPS } else { COUNTING_STEPS + budget.spent() };
        let (cache, effort) = (&mut self.cache, &budget.slice(allowance));
        let Some(rules) = independent else {
            let question = Question { at, misere, goal: Goal::Count, budget: &budget.slice(COUNTING_STEPS) };
            let by_theorem = game.theorem(question, cache).ok().flatten().and_then(|solution| solution.move_count);
            return by_theorem.or_else(|| by_trying(cache, position, solution.basis, effort));
        };
        let sum = Sum { rules: &rules, memory: &at.memory, heaps: &at.heaps, misere };
        let has_values = |(rule, largest): (&HeapRule, u64)| {
            (cache.has_value(rule, largest) || SlowFormula::of(rule).is_some())
                && (!misere || largest == 0 || rule.is_subtraction())
        };
        if rules.iter().zip(sum.largest()).all(has_values) {
            let formulas: Vec<_> = rules.iter().map(SlowFormula::of).collect();
            let worked_out = slow::values(cache, &sum, &formulas, effort).ok()?;
            by_values(cache, &sum, &worked_out, budget)
        } else if matches!(solution.basis, Basis::Quotient { .. }) {
            by_quotient::count_moves(cache, &sum, &budget.slice(COUNTING_STEPS))
        } else if let Some(heap) = sum.alone() {
            let rule = &rules[heap.rule];
            let outcomes = cache.outcomes(rule, misere, heap.size, effort).ok()?;
            let is_winning = |left: u64| outcomes.is_lost(left).map(u128::from);
            rule.takes(heap.size, effort).map(|option| is_winning(option.ok()?.0)).sum()
        } else {
            by_trying(cache, position, solution.basis, effort)
        }
    }

    fn count_by_losses(&mut self, position: &Position, budget: &Budget) -> Option<u128> {
        let (proof, heaps) = self.proof_of_losses(position, budget)?;
        let (mode, numbers) = proof.model().place(&position.state().only(&heaps));
        proof.count_landings(mode, &numbers, budget).ok()?
    }

    fn count_by_proved_values(&mut self, position: &Position, budget: &Budget) -> Option<u128> {
        let (rules, at) = (position.rules(), position.state());
        let proofs: Vec<_> = (0..at.heaps.len()).map(|heap| self.proof_of_values(position, heap, budget)).collect();
        proofs.iter().flatten().next()?;
        let numbers = |proof: &Proof, heap| proof.model().place(&at.alone(heap)).1;
        let value = |(heap, proof): (usize, &Option<Arc<Proof>>)| match proof {
            Some(proof) => proof.value(&numbers(proof, heap), budget).ok()??.try_into().ok(),
            None => self.cache.value(&rules.rule_of(heap)?, at.heaps[heap], budget).ok(),
        };
        let values: Vec<u64> = proofs.iter().enumerate().map(value).collect::<Option<_>>()?;
        let sum = Sum { rules: &[], memory: &at.memory, heaps: &at.heaps, misere: rules.is_misere() };
        let (_, target) = sum.targets(|heap| values[heap.index]);
        let counts = sum.each().map(|heap| {
            let (heap, size, target) = (heap.index, heap.size, target(heap));
            if let Some(proof) = &proofs[heap] {
                return proof.count_landings(0, &[numbers(proof, heap), vec![target.into()]].concat(), budget).ok()?;
            }
            let rule = rules.rule_of(heap)?;
            let (values, effort, mut moves) = (self.cache.valuation(&rule), budget.slice(TRIAL_STEPS), 0);
            closed_form(values.basis(0), size, target).map(u128::from).or_else(|| {
                let scanned = values.options_with(&rule, size, target, &effort, |_| {
                    moves += 1;
                    effort.spend(STEPS_TO_COUNT_ONE).is_ok()
                });
                (scanned == Ok(Scanned::All)).then_some(moves)
            })
        });
        counts.sum()
    }
}

/// What tells a move's result from every other: the number of heaps, and the places whose size differs. Where the
/// number has changed, the places run from the first difference to the last.
fn change(heaps: &[u64], played: &Move) -> (usize, Vec<(usize, u64)>) {
    if matches!(played, Move::Take(_) | Move::TakeSeveral(_) | Move::Lower(_)) {
        let traces = played.traces().into_iter();
        let mut sizes: Vec<_> = traces.map(|at| (at.heap, heaps[at.heap] - at.taken + at.arrived)).collect();
        sizes.sort_unstable();
        return (heaps.len(), sizes);
    }
    let mut after = heaps.to_vec();
    played.apply(&mut after);
    let places = after.iter().copied().enumerate();
    if after.len() == heaps.len() {
        return (after.len(), places.filter(|&(place, size)| heaps[place] != size).collect());
    }
    let head = heaps.iter().zip(&after).take_while(|(old, new)| old == new).count();
    let tail = heaps[head..].iter().rev().zip(after[head..].iter().rev()).take_while(|(old, new)| old == new).count();
    // The mark keeps the place of a heap that only vanished.
    (after.len(), places.take(after.len() - tail).skip(head).chain([(head, 0)]).collect())
}

/// Solves what each move leaves.
fn by_trying(cache: &mut Cache, position: &Position, basis: Basis, budget: &Budget) -> Option<u128> {
    let (game, at, misere) = (position.rules().game(), position.state(), position.rules().is_misere());
    // A search has met the moves already, but a theorem may have answered for more than could ever be tried.
    let budget = &if basis == Basis::Search { budget.clone() } else { budget.slice(COUNTING_STEPS / 4) };
    let (mut changes, mut after) = (FxHashSet::default(), at.clone());
    let sets = On::all(at.heaps.len()).flat_map(|on| game.moves(at, on));
    for played in sets.flat_map(|set| set.list(Order::LargestFirst, budget)) {
        let played = played.ok()?;
        budget.spend(QUESTION_STEPS + 20 * at.heaps.len() as u64).ok()?;
        let budget = &budget.less(changes.len() * 256);
        budget.fits(1).ok()?;
        after.copy_from(at);
        game.play(&mut after, &played);
        if decide(game, Question { at: &after, misere, goal: Goal::Winner, budget }, cache).ok()?.winner
            == Player::Second
        {
            changes.insert(change(&at.heaps, &played));
        }
    }
    Some(changes.len() as u128)
}

/// `worked_out` has every heap's value, or is empty if the cache knows them.
fn by_values(cache: &Cache, sum: &Sum, worked_out: &[u64], budget: &Budget) -> Option<u128> {
    let valuations: Vec<Valuation> = sum.rules.iter().map(|rule| cache.valuation(rule)).collect();
    let (_, target) = sum
        .targets(|heap| worked_out.get(heap.index).copied().unwrap_or_else(|| valuations[heap.rule].value(heap.size)));
    let (start, allowance) = (budget.spent(), COUNTING_STEPS + budget.spent());
    let (mut known, mut count) = (FxHashMap::default(), 0);
    let cycles: Vec<_> = sum.rules.iter().zip(&valuations).map(|(rule, &values)| cycle(rule, values)).collect();
    let theorems: Vec<Basis> = valuations.iter().map(|values| values.basis(0)).collect();
    for heap in sum.each() {
        let (rule, values, target) = (&sum.rules[heap.rule], valuations[heap.rule], target(heap));
        if let Some(moves) = closed_form(theorems[heap.rule], heap.size, target) {
            count += u128::from(moves);
            continue;
        }
        // Equal values have equal targets, so the size is the whole key.
        let mut scan = |size: u64| {
            if let Some(&moves) = known.get(&(heap.rule, size)) {
                return Some(moves);
            }
            let share = allowance / sum.heaps.len() as u64 * (heap.index as u64 + 1);
            // Few sizes, such as those of a period, are all met early.
            let pace = if size > LARGEST_SCANNED { 0 } else { share.saturating_mul(8).min(allowance) };
            let effort = budget.slice((TRIAL_STEPS + pace).checked_sub(budget.spent() - start)?);
            // A formula does not charge for the sizes that it offers, and may test each for being prime.
            let is_formula = matches!(values, Valuation::Formula(_));
            let (mut moves, steps_each) =
                (0_u64, if is_formula { 4 * u64::from((size | 1).ilog2()).pow(2) } else { 0 });
            let scanned = values.options_with(rule, size, target, &effort, |_| {
                moves += 1;
                !is_formula || effort.spend(steps_each).is_ok()
            });
            if budget.fits(cache.bytes() + 80 * known.len()).is_ok() {
                known.insert((heap.rule, size), moves);
            }
            (scanned == Ok(Scanned::All)).then_some(moves)
        };
        count += match cycles[heap.rule].filter(|&(first, length)| heap.size >= first + 2 * length) {
            Some((first, length)) => {
                let (base, rounds) = (first + (heap.size - first) % length, (heap.size - first) / length);
                let (moves, later) = (scan(base)?, scan(base + length)?);
                u128::from(moves) + u128::from(later - moves) * u128::from(rounds)
            }
            None => scan(heap.size)?.into(),
        };
    }
    Some(count)
}

/// A size and a step, such that each step from there on adds the same number of moves to each value: two periods
/// more give the smaller part of a split one period more, and change nothing else.
fn cycle(rule: &HeapRule, values: Valuation) -> Option<(u64, u64)> {
    let (period, largest) = (values.period()?, rule.largest_amount().filter(|_| rule.can_prove_period())?);
    Some((2 * period.start + largest + 2, 2 * period.length))
}

/// The moves from `size` to the value `target`, for the formulas under which they can be all but endless.
fn closed_form(basis: Basis, size: u64, target: u64) -> Option<u64> {
    let Basis::Theorem(theorem) = basis else { return None };
    Some(match theorem {
        Theorem::Nim => (target < size).into(),
        Theorem::Odd if target == (size + 1) % 2 => size.div_ceil(2),
        Theorem::Odd => 0,
        Theorem::Range { low, high } => {
            let (round, first) = (low + high, target.saturating_mul(low));
            let in_round = |end: u64| end.saturating_sub(first).min(low);
            let below = |end: u64| end / round * in_round(round) + in_round(end % round);
            below((size + 1).saturating_sub(low)) - below(size.saturating_sub(high))
        }
        Theorem::Lasker => lasker_moves(size, target),
        _ => return None,
    })
}

/// A value is its size plus a shift that its remainder mod 4 fixes. So for each pair of remainders, the values of a
/// split have a known sum and a known xor, which leaves free just the digits in which they differ.
fn lasker_moves(size: u64, target: u64) -> u64 {
    let size_of = |value: u64| [value.saturating_sub(1), value, value, value + 1][(value % 4) as usize];
    let pairs_ending = |low: u64| {
        let lows = [low, low ^ (target % 4)];
        let high_sum = (size + 8).checked_sub(lows.map(|low| size_of(low + 4)).iter().sum())?;
        let shared = (high_sum / 4).checked_sub(target / 4).filter(|_| high_sum % 4 == 0)?;
        (shared % 2 == 0 && (shared / 2) & (target / 4) == 0).then(|| 1_u64 << (target / 4).count_ones())
    };
    // That gave the value 0 to a heap of −1.
    let false_pairs = 2 * u64::from(size_of(target) == size + 1);
    let ordered = (0..4).filter_map(pairs_ending).sum::<u64>() - false_pairs;
    u64::from(size_of(target) < size) + ordered.div_ceil(2)
}
