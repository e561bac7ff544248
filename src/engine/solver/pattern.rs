//! The formula of a game's lost starts: from what is proved of them all, or else conjectured from the small ones.

use std::sync::Arc;

use super::{
    Tables,
    by_proof::{BASIS, needs_no_proof},
    each_start::{Starts, is_ordered},
    one_heap,
    prover::{Aim, Effort, Prover},
};
use crate::engine::{
    Budget, Exhausted, Losing, Player, Position, Reached, Rules, Solution, SolveError, Theorem,
    automata::{
        automaton::Automaton, claim::Comparison, discovery::within, linear::MOST_NUMBERS, numeration::NUMERATIONS,
        proof::Proof,
    },
    cache::{Cache, Kept},
    heap::{HeapRule, condition::Condition, law_of},
    pattern::{Cycle, Known, Pattern, Round, Sample, Space, find, lost_sums},
    question::unknown_past,
    sequence::observe_period,
    state::State,
};

/// What a formula may spend on a proof, where there is none yet.
pub const PROVING_STEPS: u64 = 60_000_000;
const FITTING_STEPS: u64 = 150_000_000;
/// What a verdict may spend on the proof that its formula needs, where it rests on another.
const VERDICT_STEPS: u64 = 5_000_000;
/// What a conjecture may spend on the starts that it is fitted to, and on checking the larger ones.
const SAMPLING_STEPS: u64 = 20_000_000;
const CHECKING_STEPS: u64 = 150_000_000;

/// Of an automaton that is made from several heaps' periods.
const MOST_STATES: u64 = 40_000;

/// How large the heaps are from which a conjecture is made.
struct Reach {
    fitted: u64,
    /// It is checked at least this many times as far as it was fitted,
    beyond: u64,
    /// and at most up to here.
    most: u64,
    /// Or up to here, against a table that is at hand.
    tabulated: u64,
}

/// For one, two and three heaps.
const REACHES: [Reach; 3] = [
    Reach { fitted: 150, beyond: 8, most: 10_000, tabulated: 1_000_000 },
    Reach { fitted: 20, beyond: 3, most: 120, tabulated: 1000 },
    Reach { fitted: 9, beyond: 3, most: 30, tabulated: 0 },
];

#[derive(Default)]
enum Sought {
    #[default]
    Not,
    /// A proof may yet be found.
    Unproved(Option<Pattern>),
    Settled(Option<Pattern>),
}

impl Kept for Sought {
    fn bytes(&self) -> usize {
        2000
    }
}

impl Tables {
    /// A short formula for the lost starts with this many heaps, if one is soon found. It uses any proof that the tables
    /// have, and spends only a little on seeking one.
    pub(crate) fn pattern(
        &mut self,
        rules: &Rules,
        heaps: usize,
        budget: &Budget,
    ) -> Result<Option<Pattern>, SolveError> {
        pattern(&mut self.cache, rules, heaps, budget).map_err(|cause| unknown_past(0, cause))
    }

    /// The proved formula for as many heaps as a position has, if its verdict came from an automaton.
    pub(crate) fn pattern_behind(
        &mut self,
        position: &Position,
        solution: &Solution,
        budget: &Budget,
    ) -> Option<Pattern> {
        let (rules, heaps) = (position.rules(), position.heaps().len());
        (solution.basis == BASIS).then(|| self.known(rules, heaps, VERDICT_STEPS, budget).ok()?)??;
        self.pattern(rules, heaps, budget).ok()?.filter(|pattern| pattern.checked_to.is_none())
    }

    /// The period or the automaton of the lost starts with this many heaps, if about `steps` are enough to prove one.
    pub(crate) fn known(
        &mut self,
        rules: &Rules,
        heaps: usize,
        steps: u64,
        budget: &Budget,
    ) -> Result<Option<Known>, SolveError> {
        known(&mut self.cache, rules, heaps, steps, budget).map_err(|cause| unknown_past(0, cause))
    }
}

fn is_played_on(rules: &Rules, heaps: usize) -> bool {
    (rules.fewest_heaps()..=MOST_NUMBERS).contains(&heaps)
        && rules.shape().heap_count.is_none_or(|count| count == heaps)
}

fn known(
    cache: &mut Cache,
    rules: &Rules,
    heaps: usize,
    steps: u64,
    budget: &Budget,
) -> Result<Option<Known>, Exhausted> {
    if !is_played_on(rules, heaps) {
        return Ok(None);
    }
    let rule = rules.rule_of(0).filter(|_| heaps == 1);
    if let Some(cycle) = rule.and_then(|rule| cycle(cache, &rule, rules.is_misere(), &budget.slice(steps / 2))) {
        return Ok(Some(Known::Cycle(cycle)));
    }
    if heaps > 1
        && let Some(lost) = sums(cache, rules, heaps, &budget.slice(steps.min(PROVING_STEPS) / 2))
    {
        return Ok(Some(Known::Sums(lost)));
    }
    budget.spend(0)?;
    Ok(proof(cache, rules, heaps, steps, budget)?.map(|(proof, start)| Known::Proof(proof, start)))
}

/// With a start that has the rules' memory.
pub fn proof(
    cache: &mut Cache,
    rules: &Rules,
    heaps: usize,
    steps: u64,
    budget: &Budget,
) -> Result<Option<(Arc<Proof>, State)>, Exhausted> {
    let Some(prover) = Prover::of(rules.game(), rules.is_misere()) else { return Ok(None) };
    let start = State { heaps: vec![0; heaps], memory: rules.memory.clone(), fatal: false };
    let progress = prover.seek(cache, &start, Aim::Lost, Effort::InAll(steps), budget)?;
    Ok(progress.done().map(|proof| (proof, start)))
}

fn sums(cache: &mut Cache, rules: &Rules, heaps: usize, budget: &Budget) -> Option<Automaton> {
    let (mut rounds, mut states) = (Vec::<Round>::new(), 1_u64);
    for heap in 0..heaps {
        let rule = rules.rule_of(heap).filter(|rule| needs_no_proof(rule, rules.is_misere()))?;
        let period = one_heap::period(cache, &rule, budget).ok()?.filter(|period| period.proved)?;
        let end = period.start.checked_add(period.length)?;
        states = states.checked_mul(end).filter(|&states| states <= MOST_STATES)?;
        let values: Vec<u64> = (0..end).map(|size| cache.value(&rule, size, budget).ok()).collect::<Option<_>>()?;
        rounds.push((period, Box::new(move |size| values[size as usize])));
    }
    // The first is base 2.
    lost_sums(&rounds, rules.is_misere(), &NUMERATIONS[0], &budget.less(cache.bytes())).ok()
}

fn cycle(cache: &mut Cache, rule: &HeapRule, misere: bool, budget: &Budget) -> Option<Cycle> {
    if misere && rule.splits() {
        let (period, is_lost) = one_heap::outcomes_by_quotient(cache, rule, budget)?;
        return Cycle::of(period, is_lost, budget).ok();
    }
    let law = law_of(rule).filter(|_| !misere || rule.is_subtraction());
    if law.is_none() && !rule.can_prove_period() {
        return None;
    }
    let period = one_heap::outcome_period(cache, rule, misere, budget).ok()?.filter(|period| period.proved)?;
    let end = period.start.checked_add(period.length)?;
    // Under misère a subtraction game is lost at the value 1.
    let lost_value = u64::from(misere);
    if let Some(Theorem::Range { low, .. } | Theorem::Multiples { unit: low }) = law.as_ref().map(|law| law.theorem()) {
        Some(Cycle::of_stretch(period, lost_value * low..(lost_value + 1) * low))
    } else if law.is_some() || rule.splits() {
        cache.extend_values(rule, end, budget).ok()?;
        let valuation = cache.valuation(rule);
        Cycle::of(period, |size| valuation.value(size) == lost_value, budget).ok()
    } else {
        let outcomes = cache.outcomes(rule, misere, end, budget).ok()?;
        Cycle::of(period, |size| outcomes.is_lost(size) == Some(true), budget).ok()
    }
}

fn pattern(cache: &mut Cache, rules: &Rules, heaps: usize, budget: &Budget) -> Result<Option<Pattern>, Exhausted> {
    let key = format!("{rules} {} {heaps}", rules.is_misere());
    let conjectured = match cache.kept::<Sought>(key.clone(), budget).0 {
        Sought::Not => None,
        Sought::Unproved(pattern) => Some(pattern.clone()),
        Sought::Settled(pattern) => return Ok(pattern.clone()),
    };
    let space = Space { heaps, has_last: false, is_ascending: heaps > 1 && !is_ordered(rules) };
    let known = known(cache, rules, heaps, PROVING_STEPS, budget)?;
    let pattern = match (&known, conjectured) {
        (Some(known), _) => proved(known, space, &budget.less(cache.bytes()))?,
        (None, Some(pattern)) => pattern,
        (None, None) if is_played_on(rules, heaps) => conjecture(cache, rules, space, budget)?,
        (None, None) => None,
    };
    *cache.kept(key, budget).0 = if known.is_some() { Sought::Settled } else { Sought::Unproved }(pattern.clone());
    Ok(pattern)
}

/// For every `last` if that is short enough, and else for the present one.
fn proved(known: &Known, space: Space, budget: &Budget) -> Result<Option<Pattern>, Exhausted> {
    for has_last in known.remembers_last().then_some(true).into_iter().chain([false]) {
        let found = known.formula(Space { has_last, ..space }, &budget.slice(FITTING_STEPS));
        if found == Err(Exhausted::Memory) {
            budget.note_lack_of_memory();
            return Err(Exhausted::Memory);
        }
        budget.spend(0)?;
        if let Ok(Some(condition)) = found {
            return Ok(Some(Pattern { condition, is_ascending: space.is_ascending, checked_to: None }));
        }
    }
    Ok(None)
}

fn conjecture(cache: &mut Cache, rules: &Rules, space: Space, budget: &Budget) -> Result<Option<Pattern>, Exhausted> {
    let (Reach { fitted, beyond, most, .. }, sizes) = (&REACHES[space.heaps - 1], rules.shape().sizes);
    let mut starts = Starts::new(cache, rules);
    let shell =
        |largest| space.shell(largest).into_iter().filter(|heaps| heaps.iter().all(|size| sizes.contains(size)));
    let mut is_lost = |heaps: &[u64], budget: &Budget| {
        starts.solve(heaps, Reached::Heap, budget).map(|solution| solution.winner == Player::Second)
    };

    let (mut sample, sampling) = (Sample::new(space, fitted / 3, Vec::new()), budget.slice(SAMPLING_STEPS));
    for heaps in (0..=*fitted).flat_map(shell) {
        let Ok(lost) = is_lost(&heaps, &sampling) else { return budget.spend(0).map(|()| None) };
        sample.add(&heaps, lost);
    }
    sample.periods.extend(observe_period(&sample.lost).filter(|_| space.heaps == 1).map(|period| period.length));

    let (checking, mut checked_to, mut fitted_to) = (budget.slice(CHECKING_STEPS), 0, *fitted);
    let check = |condition: &Condition| {
        for largest in fitted + 1..=*most.min(sizes.end()) {
            for heaps in shell(largest) {
                match is_lost(&heaps, &checking) {
                    Ok(lost) if condition.holds(&space.values(&heaps), &mut 0) == Ok(lost) => {}
                    Ok(_) => {
                        (checked_to, fitted_to) = (0, largest.max(fitted_to));
                        return Ok(Comparison::Differs(heaps.into_iter().map(u128::from).collect()));
                    }
                    Err(SolveError::Unknown(_)) => return Ok(Comparison::Equal),
                    Err(_) => return Ok(Comparison::Unreadable),
                }
            }
            checked_to = largest;
        }
        Ok(Comparison::Equal)
    };
    let found = within(FITTING_STEPS + CHECKING_STEPS, budget, |budget| find(sample, budget, check))?.flatten();
    budget.spend(0)?;
    // A number in the rules may change the pattern from about there on.
    let is_borne_out = checked_to >= beyond * fitted_to && checked_to / 3 >= largest_number(rules);
    let pattern = |condition| Pattern { condition, is_ascending: space.is_ascending, checked_to: Some(checked_to) };
    Ok(found.filter(|_| is_borne_out).map(pattern))
}

/// A conjecture must also hold of the table that it is shown with, and is then checked so much further.
pub fn borne_out(pattern: Pattern, losing: &Losing, to: u64, budget: &Budget) -> Option<Pattern> {
    let Some(checked_to) = pattern.checked_to else { return Some(pattern) };
    let space = Space { heaps: losing.heaps(), has_last: false, is_ascending: pattern.is_ascending };
    let to = to.min(REACHES[space.heaps - 1].tabulated);
    for heaps in (checked_to + 1..=to).flat_map(|largest| space.shell(largest)) {
        let is_lost = match losing {
            Losing::Sizes(sizes) => sizes.binary_search(&heaps[0]).is_ok(),
            Losing::Pairs(pairs) => pairs.binary_search(&(heaps[0], heaps[1])).is_ok(),
        };
        budget.spend(200).ok()?;
        (budget.pay_for(|steps| pattern.condition.holds(&space.values(&heaps), steps)).ok()? == Ok(is_lost))
            .then_some(())?;
    }
    Some(Pattern { checked_to: Some(checked_to.max(to)), ..pattern })
}

fn largest_number(rules: &Rules) -> u64 {
    let number = |written: &str| match written.split_once('^') {
        Some((base, exponent)) => Some(base.parse::<u64>().ok()?.saturating_pow(exponent.parse().ok()?)),
        None => written.parse().ok(),
    };
    rules.to_string().split(|sign: char| !sign.is_ascii_digit() && sign != '^').filter_map(number).max().unwrap_or(0)
}
