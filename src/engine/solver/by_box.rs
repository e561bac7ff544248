//! Decides when a box of bits is quicker than a search or a proof, and answers from it.
//!
//! A box is a search of the whole game too, and has that basis.

use super::{
    race::{Distance, HEAD_START},
    search::LISTING_STEPS,
};
use crate::engine::{
    Basis, Budget, Exhausted, Reached, Rules, Solution, SolveError, Unknown,
    automata::linear::MOST_NUMBERS,
    boxes::{self, MOST_HEAPS, Plan, Shape, Solid},
    cache::{Cache, Kept},
    count::{Counter, Lost},
    move_sets::Order,
    moves::On,
    question::{Goal, Listed, Question, halted},
    sequence::Halt,
    state::State,
    variant::{Nature, Variant},
};

/// What a search may spend before a box is planned. Sparse games need no more.
const GLANCE: u64 = 5_000_000;
/// The same where there is a prover, which has its first turns after the search's head start. A proof explains more.
pub const FIRST_TURNS: u64 = HEAD_START + 100_000_000;
/// What listing the moves of a plan may cost.
const PLANNING_STEPS: u64 = 1_000_000_000;
/// About what a search spends on a position.
const SEARCHING_STEPS: u64 = 2_000;

/// Whether the heaps are tied together. Independent ones have their values.
fn is_tied(game: &dyn Variant, misere: bool) -> bool {
    game.heap_rules().is_none() && (misere || !game.nature().contains(Nature::INDEPENDENT))
}

/// About the work of planning a box, if the moves are fixed vectors and rays that can be listed.
pub fn planning_steps(game: &dyn Variant, heaps: usize, largest: u64, misere: bool) -> Option<u64> {
    let definition = game.definition().filter(|_| is_tied(game, misere))?;
    Some(Shape::of(&definition, heaps)?.steps(largest)).filter(|&steps| steps <= PLANNING_STEPS)
}

fn plan(game: &dyn Variant, largest: &[u64], misere: bool, budget: &Budget) -> Option<Plan> {
    planning_steps(game, largest.len(), largest.iter().copied().max()?, misere)?;
    let (definition, is_symmetric) = (game.definition()?, !game.nature().contains(Nature::ORDERED));
    Plan::new(&Shape::of(&definition, largest.len())?, largest, is_symmetric, misere, &budget.slice(4 * PLANNING_STEPS))
}

/// Whether the starts up to `to` would be searched for, having no values and no theorem.
pub fn are_searched(cache: &mut Cache, rules: &Rules, heaps: u64, to: u64, budget: &Budget) -> bool {
    let (game, misere) = (rules.game(), rules.is_misere());
    let is_in_reach =
        heaps <= MOST_HEAPS as u64 && to.saturating_add(1).checked_pow(heaps as u32).is_some_and(|all| all < 1 << 48);
    is_in_reach && is_tied(game, misere) && game.definition().is_some() && {
        let at = &State { heaps: vec![to; heaps as usize], memory: rules.memory.clone(), fatal: false };
        matches!(game.theorem(Question { at, misere, goal: Goal::Winner, budget }, cache), Ok(None))
    }
}

/// The plan for all the starts up to `to`.
pub fn cube(cache: &mut Cache, rules: &Rules, heaps: u64, to: u64, budget: &Budget) -> Option<Plan> {
    let is_wanted = are_searched(cache, rules, heaps, to, budget);
    is_wanted.then(|| plan(rules.game(), &vec![to; heaps as usize], rules.is_misere(), &budget.less(cache.bytes())))?
}

/// Counts as `otherwise` does, unless a box is quicker. `by_proof` has so many steps to find the count by itself.
pub fn count(
    cache: &mut Cache,
    rules: &Rules,
    counter: &Counter,
    mut by_proof: impl FnMut(&mut Cache, u64) -> Option<Lost>,
    otherwise: impl Fn(&mut Cache, &Budget) -> Result<Lost, SolveError>,
) -> Result<Lost, SolveError> {
    let (&Counter { heaps, from, to, sorted, .. }, budget) = (counter, counter.ring.budget);
    let count = usize::try_from(heaps).unwrap_or(usize::MAX);
    let Some(planning) = planning_steps(rules.game(), count, to, rules.is_misere()) else {
        return otherwise(cache, budget);
    };
    let distance = Distance::of(std::iter::repeat_n(to, count));
    let searching = counter.sizes().saturating_pow(heaps as u32).saturating_mul(SEARCHING_STEPS);
    // Before each piece of work, the other methods have the share of it that they would have in a race.
    let mut sooner = |cache: &mut Cache, steps: u64| {
        if searching < steps || distance == Distance::Far {
            let answer = otherwise(cache, &budget.slice(steps));
            return (!is_unknown(&answer) || budget.spend(0).is_err()).then_some(answer);
        }
        let share = steps.saturating_sub(if distance <= Distance::Near { HEAD_START } else { 0 }) / 5;
        (share > 0).then(|| by_proof(cache, share))?.map(Ok)
    };
    if let Some(answer) = sooner(cache, 5 * planning) {
        return answer;
    }
    let Some(plan) = cube(cache, rules, heaps, to, budget) else { return otherwise(cache, budget) };
    if let Some(answer) = sooner(cache, plan.steps() / budget.threads() as u64) {
        return answer;
    }
    match boxes::count(&plan, from, sorted, &budget.less(cache.bytes())) {
        Err(SolveError::Unknown(Unknown { cause: Exhausted::Memory, .. })) => otherwise(cache, budget),
        lost => Ok(Lost(lost?.into(), Basis::Search)),
    }
}

fn is_unknown<T>(answer: &Result<T, SolveError>) -> bool {
    matches!(answer, Err(SolveError::Unknown(_)))
}

/// Answers as `otherwise` does, unless that takes longer than the box of all smaller positions.
pub fn solve(
    game: &dyn Variant,
    question: Question,
    cache: &mut Cache,
    otherwise: impl Fn(Question, &mut Cache) -> Result<Solution, SolveError>,
) -> Result<Solution, SolveError> {
    let Question { at, misere, budget, .. } = question;
    let bits = at.heaps.iter().fold(1_u64, |bits, size| bits.saturating_mul(size.saturating_add(1)));
    let may_pay = Distance::of(at.heaps.iter().copied()) != Distance::Small && bits / 8 <= budget.memory() as u64;
    let Some(planning) = may_pay.then(|| planning_steps(game, at.heaps.len(), at.extremes().1, misere)).flatten()
    else {
        return otherwise(question, cache);
    };
    let key = format!("{} {misere} {}", game.key(), at.heaps.len());
    if let (solid, _) = cache.kept::<Solid>(key.clone(), budget)
        && let Some(is_lost) = solid.is_lost(&at.heaps)
    {
        return read(solid, game, question, is_lost);
    }
    // An answer that was cut short may lack some moves.
    let attempt = |cache: &mut Cache, steps| {
        let slice = &budget.slice(steps);
        let answer = otherwise(Question { budget: slice, ..question }, cache);
        let is_open =
            is_unknown(&answer) || answer.as_ref().is_ok_and(|found| found.more_moves && slice.spend(0).is_err());
        (answer, is_open && budget.spend(0).is_ok())
    };
    let can_prove = at.heaps.iter().filter(|&&size| size > 0).count() <= MOST_NUMBERS;
    let first = planning + if can_prove { FIRST_TURNS } else { GLANCE };
    let (mut answer, mut is_open) = attempt(cache, first);
    if !is_open {
        return answer;
    }
    let Some(plan) = plan(game, &at.heaps, misere, &budget.less(cache.bytes())) else {
        return otherwise(question, cache).or_else(|error| answer.map_err(|_| error));
    };
    if plan.steps() > first {
        (answer, is_open) = attempt(cache, plan.steps());
    }
    if !is_open {
        return answer;
    }
    let (solid, room) = cache.kept::<Solid>(key, budget);
    match Solid::new(&plan, &room.less(solid.bytes())).map(|filled| *solid = filled) {
        Ok(()) => solid.is_lost(&at.heaps).map_or(answer, |is_lost| read(solid, game, question, is_lost)),
        Err(Exhausted::Memory) => otherwise(question, cache).or_else(|error| answer.map_err(|_| error)),
        Err(Exhausted::Time) => answer,
    }
}

/// The winning moves, in the search's order.
fn read(solid: &Solid, game: &dyn Variant, question: Question, is_lost: bool) -> Result<Solution, SolveError> {
    let Question { at, goal, budget, .. } = question;
    let (mut listed, mut after, effort) = (Listed::default(), Vec::new(), budget.slice(LISTING_STEPS));
    let places = On::all(at.heaps.len()).take_while(|_| !is_lost && goal.wants_moves());
    for played in places.flat_map(|on| game.moves(at, on)).flat_map(|set| set.list(Order::LargestFirst, budget)) {
        let is_first = listed.moves.is_empty();
        let is_listed = played.and_then(|played| {
            if is_first { budget } else { &effort }.spend(100).map_err(Halt::from)?;
            after.clone_from(&at.heaps);
            played.apply(&mut after);
            Ok(solid.is_lost(&after) != Some(true) || listed.add(played))
        });
        match is_listed {
            Ok(true) => {}
            Err(halt) if is_first => {
                return Err(halted(halt, |_| (Reached::Search { positions: 0, workable_heap: 0 }, None)));
            }
            _ => {
                listed.incomplete = true;
                break;
            }
        }
    }
    Ok(listed.into_solution(!is_lost, Basis::Search))
}
