//! Chooses how a position is decided: a theorem, a period, a table or a search.

mod by_box;
mod by_proof;
mod by_quotient;
mod count;
mod count_by_proof;
mod each_start;
mod general;
mod grundy;
mod length;
mod loops;
mod many;
#[cfg(test)]
mod meaning_tests;
mod misere;
mod move_count;
mod one_heap;
mod pairs;
mod partitions;
mod pattern;
#[cfg(test)]
mod pattern_tests;
#[cfg(test)]
mod proof_tests;
mod prove;
mod proved;
mod prover;
mod race;
mod replacements;
mod search;
mod slow;
mod sum;
mod table;
mod table_by_proof;
#[cfg(test)]
mod tests;
mod values;

use self::{
    by_proof::{is_sum, needs_no_proof},
    sum::Sum,
};
use super::{
    Basis, Budget, Nimber, Player, Position, Solution, SolveError,
    cache::Cache,
    heap::HeapRule,
    question::{Goal, Listed, PLAY_STEPS, Question},
    variant::{Nature, Variant},
};

/// Up to this size a heap gets its value from its moves, where a theorem gives only the winner.
const LARGEST_VALUED: u64 = 200;

/// Everything computed so far, for any rules. Keep it between questions: tables are extended, not rebuilt, and stay
/// valid when a budget runs out.
#[derive(Default)]
pub struct Tables {
    cache: Cache,
}

impl std::fmt::Debug for Tables {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Tables").field("bytes", &self.bytes()).finish()
    }
}

impl Tables {
    /// Empty tables.
    pub fn new() -> Self {
        Self::default()
    }

    /// The memory that the tables hold.
    pub fn bytes(&self) -> usize {
        self.cache.bytes()
    }

    /// Who wins, with which moves, and how that is known.
    ///
    /// # Errors
    /// If the budget runs out, or the rule's condition fails.
    pub fn solve(&mut self, position: &Position, budget: &Budget) -> Result<Solution, SolveError> {
        self.ask(position, Goal::Value, budget)
    }

    /// The winner alone, which is cheaper.
    ///
    /// # Errors
    /// As [`Tables::solve`].
    pub fn winner(&mut self, position: &Position, budget: &Budget) -> Result<Player, SolveError> {
        Ok(self.ask(position, Goal::Winner, budget)?.winner)
    }

    /// The winner and the winning moves, without the work that a Grundy value may add.
    pub(crate) fn best_moves(&mut self, position: &Position, budget: &Budget) -> Result<Solution, SolveError> {
        self.ask(position, Goal::Moves, budget)
    }

    /// Does the work that perfect play from here needs. After `Ok`, `solve` and `winner` on any position that play can
    /// reach are quick with these tables; with new tables they cost at most this call again.
    pub(crate) fn prepare_play(&mut self, position: &Position, budget: &Budget) -> Result<(), SolveError> {
        self.ask(position, Goal::WholeGame, &budget.slice(PLAY_STEPS)).map(drop)
    }

    pub(super) fn ask(&mut self, position: &Position, goal: Goal, budget: &Budget) -> Result<Solution, SolveError> {
        let question = Question { at: position.state(), misere: position.rules().is_misere(), goal, budget };
        self.cache.answer(budget, |cache| decide(position.rules().game(), question, cache))
    }

    /// The normal-play value of one heap.
    pub(super) fn heap_value(&mut self, rule: &HeapRule, size: u64, budget: &Budget) -> Result<Nimber, SolveError> {
        self.cache.answer(budget, |cache| cache.value(rule, size, budget).map(Nimber))
    }
}

/// Grundy values where the heaps are independent, else the game's theorem, else a search. The prover races the first and the last.
fn decide(game: &dyn Variant, question: Question, cache: &mut Cache) -> Result<Solution, SolveError> {
    let Question { at, misere, goal, .. } = question;
    if at.fatal {
        Ok(Listed::default().into_solution(true, Basis::Search))
    } else if let Some(rules) = game.heap_rules() {
        let sum = Sum { rules: &rules, memory: &at.memory, heaps: &at.heaps, misere };
        let by_values = |Question { budget, .. }: Question, cache: &mut Cache| {
            game.restate(question, grundy::solve(cache, &sum, goal, budget)?)
        };
        if at.extremes().1 < 16 || rules.iter().all(|rule| needs_no_proof(rule, misere)) {
            by_values(question, cache)
        } else {
            by_proof::solve(game, question, cache, by_values)
        }
    } else if let Some(solution) = game.theorem(question, cache)? {
        let lacks_value =
            solution.grundy.is_none() && is_sum(game, question.misere) && at.extremes().1 <= LARGEST_VALUED;
        let valued = Question { goal: Goal::Winner, ..question };
        let valued = lacks_value.then(|| values::solve(game, valued, cache).ok()).flatten();
        Ok(Solution { grundy: valued.map_or(solution.grundy, |valued| valued.grundy), ..solution })
    } else {
        by_box::solve(game, question, cache, |question, cache| {
            by_proof::solve(game, question, cache, |question, cache| {
                if game.nature().contains(Nature::MAY_LOOP) {
                    refuse_short_loop(game, question, cache)?;
                }
                by_moves(game, question, cache)
            })
        })
    }
}

fn by_moves(game: &dyn Variant, question: Question, cache: &mut Cache) -> Result<Solution, SolveError> {
    if is_sum(game, question.misere) {
        values::solve(game, question, cache)
    } else {
        general::solve(game, question, cache)
    }
}

/// A search meets long loops first, or none where heaps can grow. Most positions are soon shown to end, and skip the look.
fn refuse_short_loop(game: &dyn Variant, question: Question, cache: &mut Cache) -> Result<(), SolveError> {
    for steps in loops::STEPS {
        let glance = Question { goal: Goal::Winner, budget: &question.budget.slice(steps), ..question };
        let Err(failure) = by_moves(game, glance, cache) else { break };
        if let Some(endless) = loops::find(game, question.at, &question.budget.slice(steps)) {
            return Err(SolveError::Endless(endless));
        } else if !matches!(failure, SolveError::Unknown(_)) {
            break;
        }
    }
    Ok(())
}
