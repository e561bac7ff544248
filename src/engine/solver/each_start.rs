//! The table of any game on one heap, by solving each size in turn. The sizes share what is kept between questions.

use super::{
    by_box,
    by_proof::{BASIS, is_sum},
    decide, values,
};
use crate::engine::{
    Basis, Budget, Exhausted, Losing, Nimber, Player, Reached, Rules, Solution, SolveError, Table, Unknown,
    boxes::Plain,
    cache::Cache,
    question::{Goal, Question, harder, reserve, unknown_past},
    sequence::observe_period,
    state::{Memory, State},
    variant::{Board, Nature},
};

/// What is spent on looking for a pattern that could not be proved anyway.
pub const OBSERVING_STEPS: u64 = 1_000_000_000;
/// What a question costs before any method starts on it.
pub const QUESTION_STEPS: u64 = 1_000;

/// Solves starts of one game.
pub struct Starts<'a> {
    cache: &'a mut Cache,
    rules: &'a Rules,
    at: State,
    /// That of the start which needed the most computing.
    basis: Option<Basis>,
    /// The game's box and its key, while it is out of the cache.
    plain: Option<(Plain, String)>,
}

impl Drop for Starts<'_> {
    fn drop(&mut self) {
        if let Some((plain, key)) = self.plain.take() {
            self.cache.keep(key, plain);
        }
    }
}

impl<'a> Starts<'a> {
    pub fn new(cache: &'a mut Cache, rules: &'a Rules) -> Self {
        Self { cache, rules, at: State { memory: rules.memory.clone(), ..State::default() }, basis: None, plain: None }
    }

    /// Gives the next starts another memory than that of the rules.
    pub fn remembering(&mut self, memory: &Memory) -> &mut Self {
        self.at.memory.clone_from(memory);
        self
    }

    /// Says whether a box can decide the starts up to `to`. They must then come from 0, each after all smaller ones.
    pub fn use_box(&mut self, heaps: usize, to: u64, budget: &Budget) -> bool {
        let game = self.rules.game();
        if Plain::suits(game, heaps) && by_box::are_searched(self.cache, self.rules, heaps as u64, to, budget) {
            let key = format!("{} {} {heaps}", game.key(), self.rules.is_misere());
            self.plain = Some((std::mem::take(self.cache.kept(key.clone(), budget).0), key));
        }
        self.plain.is_some()
    }

    /// Whether a start is lost, if the box can tell.
    pub fn look_up(&mut self, heaps: &[u64], budget: &Budget) -> Option<bool> {
        let (plain, _) = self.plain.as_mut()?;
        heaps.clone_into(&mut self.at.heaps);
        plain.is_lost(self.rules.game(), &self.at, self.rules.is_misere(), &budget.less(self.cache.bytes()))
    }

    pub fn is_lost(&mut self, heaps: &[u64], budget: &Budget) -> Result<bool, SolveError> {
        let Some(is_lost) = self.look_up(heaps, budget) else {
            return Ok(self.solve(heaps, Reached::Heap, budget)?.winner == Player::Second);
        };
        self.basis = Some(Basis::Search);
        Ok(is_lost)
    }

    /// All starts of smaller heaps have been solved, so a budget that runs out has `reached` them.
    pub fn solve(
        &mut self,
        heaps: &[u64],
        reached: fn(u64) -> Reached,
        budget: &Budget,
    ) -> Result<Solution, SolveError> {
        heaps.clone_into(&mut self.at.heaps);
        let question = Question { at: &self.at, misere: self.rules.is_misere(), goal: Goal::Winner, budget };
        let paid = budget.spend(QUESTION_STEPS).map_err(|cause| unknown_past(0, cause));
        let solution = paid.and_then(|()| decide(self.rules.game(), question, self.cache)).map_err(|error| {
            let SolveError::Unknown(Unknown { cause, .. }) = error else { return error };
            let reached = reached(self.at.extremes().1.saturating_sub(1));
            SolveError::Unknown(Unknown { cause, reached, observed: None })
        })?;
        self.basis = Some(self.basis.map_or(solution.basis, |basis| harder(basis, solution.basis)));
        Ok(solution)
    }

    /// The value of the last start, which a proof of its winner does not give.
    fn value(&mut self, solution: &Solution, budget: &Budget) -> Option<Nimber> {
        let (game, misere) = (self.rules.game(), self.rules.is_misere());
        if solution.grundy.is_some() || solution.basis != BASIS || !is_sum(game, misere) {
            return solution.grundy;
        }
        let valued =
            values::solve(game, Question { at: &self.at, misere, goal: Goal::Winner, budget }, self.cache).ok()?;
        self.basis = Some(harder(self.basis(), valued.basis));
        valued.grundy
    }

    pub fn basis(&self) -> Basis {
        self.basis.unwrap_or(Basis::Search)
    }
}

/// Whether the game, or what it remembers, tells one heap from another.
pub fn is_ordered(rules: &Rules) -> bool {
    let Memory { rules: of_each_heap, last_takes, last_heap, .. } = &rules.memory;
    rules.game().nature().contains(Nature::ORDERED)
        || rules.shape().board == Board::Stairs
        || !of_each_heap.is_empty()
        || last_takes.iter().any(|&take| take != last_takes[0])
        || last_heap.is_some()
}

/// What is known of the sizes from 0 on. One that the game does not allow is not lost.
struct Sizes {
    lost: Vec<bool>,
    /// `None` once a size has had no value.
    values: Option<Vec<u64>>,
    basis: Basis,
}

/// The sizes as far as the work got, and what stopped it short of `to`.
fn solve_sizes(cache: &mut Cache, rules: &Rules, to: u64, budget: &Budget) -> (Sizes, Result<(), SolveError>) {
    let (mut starts, least) = (Starts::new(cache, rules), *rules.shape().sizes.start());
    let (mut lost, mut values) = (vec![false; least as usize], (least == 0).then(Vec::new));
    let halt = (least..=to).try_for_each(|size| {
        let solution = starts.solve(&[size], Reached::SingleHeap, budget)?;
        lost.push(solution.winner == Player::Second);
        let value = values.as_ref().and_then(|_| starts.value(&solution, budget));
        match (&mut values, value) {
            (Some(values), Some(value)) => values.push(value.0),
            _ => values = None,
        }
        Ok(())
    });
    (Sizes { lost, values, basis: starts.basis() }, halt)
}

pub fn table(cache: &mut Cache, rules: &Rules, to: u64, budget: &Budget) -> Result<Table, SolveError> {
    let (Sizes { lost, values, basis }, halt) = solve_sizes(cache, rules, to, &reserve(to, 34, budget)?);
    halt?;
    let sizes = (0..).zip(&lost).filter(|&(_, &lost)| lost).map(|(size, _)| size).collect();
    let outcome_period = if let Basis::OutcomePeriod(period) = basis { Some(period) } else { observe_period(&lost) };
    let period = match (&values, basis) {
        (None, _) => outcome_period,
        (Some(_), Basis::Period(period)) => Some(period),
        (Some(values), _) => observe_period(values),
    };
    let least = *rules.shape().sizes.start();
    Ok(Table { grundy: values, period, outcome_period, least, ..Table::new(Losing::Sizes(sizes), basis) })
}

/// Solving sizes proves no period, so this can only look for a pattern until its share of the budget ends.
pub fn observe(cache: &mut Cache, rules: &Rules, of_values: bool, budget: &Budget) -> SolveError {
    let most = (OBSERVING_STEPS / QUESTION_STEPS).min(budget.memory() as u64 / 64);
    let (sizes, halt) = solve_sizes(cache, rules, most, &budget.less(most as usize * 18).slice(OBSERVING_STEPS));
    let observed = match sizes.values {
        Some(values) if of_values => observe_period(&values),
        _ => observe_period(&sizes.lost),
    };
    match halt {
        Ok(()) => {
            SolveError::Unknown(Unknown { cause: Exhausted::Memory, reached: Reached::SingleHeap(most), observed })
        }
        Err(SolveError::Unknown(unknown)) => SolveError::Unknown(Unknown { observed, ..unknown }),
        Err(mistake) => mistake,
    }
}
