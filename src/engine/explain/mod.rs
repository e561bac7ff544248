//! The reasoning behind a verdict, as data.
//!
//! Every number in a step is computed for the game at hand. A step that does not fit the allowance for
//! illustrations is left out, never guessed.

mod bash;
mod classes;
mod lines;
mod machine;
mod outcomes;
mod proved;
mod step;
mod sums;
#[cfg(test)]
pub mod tests;

pub use machine::machine;
pub use step::*;

use super::{
    Basis, Budget, Exhausted, Move, Player, Position, Rules, Solution, SolveError, Tables, Theorem, Unknown, Words,
    heap::{SlowFormula, law_of, moves_in_words},
    lesson::{Lesson, Paragraph},
    question::Goal,
    variant::{Board, Ending},
    words::say,
};

/// The most work on the steps once the verdict is in. It is counted in steps so that a position has the same pages
/// each time that it is explained.
const ILLUSTRATION_STEPS: u64 = 100_000_000;
/// What the verdict must leave of the memory, for the few small tables that steps need.
const ILLUSTRATION_BYTES: usize = 1 << 20;

/// A verdict and the steps that lead to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    pub verdict: Result<Solution, Unknown>,
    pub steps: Vec<Step>,
}

/// Solves a position and explains the verdict.
pub fn explain(tables: &mut Tables, position: &Position, budget: &Budget) -> Result<Explanation, SolveError> {
    let solution = tables.ask(position, Goal::Moves, &budget.less(ILLUSTRATION_BYTES.min(budget.memory() / 8)))?;
    let mut teacher = Teacher::new(tables, budget);
    let is_over =
        solution.winning_moves.is_empty() && (solution.winner == Player::First || teacher.has_ended(position));
    let steps = if is_over { vec![Step::Over] } else { teacher.steps(position, &solution) };
    Ok(Explanation { verdict: Ok(solution), steps })
}

/// What can be said of a position that [`explain`] leaves unknown: how the values of its smallest heaps are found.
pub fn small_heaps(tables: &mut Tables, position: &Position, budget: &Budget) -> Vec<Step> {
    Teacher::new(tables, budget).small_heaps(position).unwrap_or_default()
}

/// Asks the solver the follow-up questions that steps are made of. `None` is a question that did not fit.
struct Teacher<'a> {
    tables: &'a mut Tables,
    budget: Budget,
    /// The question's own budget, for work that is done once and then cached.
    whole: Budget,
    proved_values: Vec<proved::ProvedValues>,
}

impl<'a> Teacher<'a> {
    fn new(tables: &'a mut Tables, budget: &Budget) -> Self {
        Self { tables, budget: budget.slice(ILLUSTRATION_STEPS), whole: budget.clone(), proved_values: Vec::new() }
    }

    fn steps(&mut self, position: &Position, solution: &Solution) -> Vec<Step> {
        let rules = position.rules();
        let reasons = if solution.basis == Basis::Theorem(Theorem::Automaton) {
            self.proved(position, solution)
        } else if matches!(solution.basis, Basis::Quotient { .. }) {
            self.classes(position, solution)
        } else if rules.game().heap_rules().is_some() {
            self.heap_game(position, solution)
        } else {
            self.theorem(position, solution, None, |at| rules.game().lesson(at.state(), rules.is_misere()))
                .or_else(|| solution.grundy.and(rules.alone(0)).and_then(|_| self.sum(position, solution)))
        };
        let mut steps = reasons.unwrap_or_else(|| self.search(position, solution));
        steps.splice(..0, meaning(rules));
        let mut is_lost = |heaps: &[u64]| self.is_lost(rules, heaps);
        let remark = rules.game().remark(position.state(), &mut is_lost);
        steps.extend(remark.map(|(title, text)| Step::Remark(title, vec![Paragraph::Text(text)])));
        if rules.misere_option() {
            steps.extend(self.departure(position));
        }
        steps.extend(self.replies(position, solution));
        // A small position is searched, and its classes then show how a larger one would be decided.
        if solution.basis == Basis::Search {
            steps.extend(self.classes(position, solution).unwrap_or_default());
        }
        steps
    }

    /// A theorem's idea, its test of this position, and its test of what the winning move leaves.
    fn theorem(
        &self,
        position: &Position,
        solution: &Solution,
        closing: Option<Words>,
        lesson: impl Fn(&Position) -> Option<Lesson>,
    ) -> Option<Vec<Step>> {
        let Lesson { idea, test, is_lost } = lesson(position)?;
        let landing = solution.winning_moves.first().map(|played| {
            let next = position.after(played);
            Step::Landing { played: played.clone(), lesson: lesson(&next).filter(|_| !self.has_ended(&next)) }
        });
        Some(
            [Step::Remark("explain-idea-title", idea), Step::Test { test, is_lost, closing }]
                .into_iter()
                .chain(landing)
                .collect(),
        )
    }

    /// The steps for a game in which a move touches one heap, unless only a search explains it.
    fn heap_game(&mut self, position: &Position, solution: &Solution) -> Option<Vec<Step>> {
        let rules = position.rules();
        let sole = sole_heap(position);
        if let (Some(heap), Basis::Theorem(Theorem::Range { low: 1, high })) = (sole, solution.basis) {
            let counts = bash::counts(position.heaps()[heap], high).filter(|_| rules.shape().board == Board::Count);
            return self.theorem(position, solution, counts, |at| {
                Some(bash::lesson(at.heaps()[heap], high, rules.is_misere()))
            });
        }
        let values_decide = if rules.is_misere() {
            rules.is_subtraction() && (sole.is_none() || matches!(solution.basis, Basis::Theorem(_)))
        } else {
            solution.grundy.is_some()
        };
        // A slow formula's values may take all of the allowance, so its pattern is found first.
        let is_slow = rules.game().heap_rules()?.iter().any(|rule| SlowFormula::of(rule).is_some());
        let pattern = if is_slow { self.small_heaps(position) } else { None };
        let by_values = if values_decide { self.sum(position, solution) } else { None };
        let by_pattern = || {
            let landing = |played: &Move| Step::Landing { played: played.clone(), lesson: None };
            let test = Step::Test {
                test: vec![Paragraph::Text(say!("explain-formula-costly"))],
                is_lost: Some(solution.winner == Player::Second),
                closing: None,
            };
            Some(pattern?.into_iter().chain([test]).chain(solution.winning_moves.first().map(landing)).collect())
        };
        by_values.or_else(by_pattern).or_else(|| {
            self.outcomes(
                position,
                solution,
                sole.filter(|&heap| rules.rule_of(heap).is_some_and(|rule| !rule.splits()))?,
            )
        })
    }

    /// How normal play would go from the same heaps.
    fn departure(&mut self, position: &Position) -> Option<Step> {
        let normal = Position::new(position.rules().with_misere(false)?, position.heaps().to_vec()).ok()?;
        let solution = self.solve(&normal)?;
        let normal_move = solution.winning_moves.into_iter().next().and_then(|played| {
            let wins = self.winner(&position.after(&played))? == Player::Second;
            Some(Judged { played, wins })
        });
        Some(Step::Departure { normal_winner: solution.winner, normal_move })
    }

    fn has_ended(&self, position: &Position) -> bool {
        position.ending_within(&self.budget).is_ok_and(|ending| ending.is_some())
    }

    fn is_lost(&mut self, rules: &Rules, heaps: &[u64]) -> Option<bool> {
        Some(self.winner(&Position::new(rules.clone(), heaps.to_vec()).ok()?)? == Player::Second)
    }

    /// Every move of a single heap, if there are at most `limit` and they are quick to list.
    fn few_moves(&self, rules: &Rules, size: u64, limit: usize) -> Option<Vec<Move>> {
        /// A condition is tried on each amount up to the heap.
        const SCANNED: u64 = 100_000;
        if size > SCANNED && rules.largest_amount().is_none() {
            return None;
        }
        let moves = Position::new(rules.clone(), vec![size]).ok()?.moves_within(limit + 1, &self.budget).ok()?;
        (moves.len() <= limit).then_some(moves)
    }

    fn solve(&mut self, position: &Position) -> Option<Solution> {
        self.ask(position, Goal::Value)
    }

    fn winner(&mut self, position: &Position) -> Option<Player> {
        Some(self.ask(position, Goal::Winner)?.winner)
    }

    fn ask(&mut self, position: &Position, goal: Goal) -> Option<Solution> {
        let answer = self.tables.ask(position, goal, &self.budget);
        if matches!(answer, Err(SolveError::Unknown(Unknown { cause: Exhausted::Memory, .. }))) {
            self.budget.note_lack_of_memory();
        }
        answer.ok()
    }
}

/// What one rule for all the heaps comes to, if a condition hid that.
fn meaning(rules: &Rules) -> Option<Step> {
    let rule = rules.rule_of(0).filter(|_| rules.memory.rules.is_empty() && rules.shape().ending == Ending::Chosen)?;
    let is_simpler = (rule.condition().is_none() || law_of(&rule).is_some()) && rule.to_string() != rules.to_string();
    let text = is_simpler.then(|| say!("explain-meaning", moves = moves_in_words(&rule)))?;
    Some(Step::Remark("explain-meaning-title", vec![Paragraph::Text(text)]))
}

/// Whether two heaps, each with its rules to itself, move alike.
fn is_same_rule(one: &Rules, other: &Rules) -> bool {
    one.memory.rules == other.memory.rules && one.rule_of(0) == other.rule_of(0)
}

/// The index of the only heap that is not empty.
fn sole_heap(position: &Position) -> Option<usize> {
    let mut filled = position.heaps().iter().enumerate().filter(|&(_, &size)| size > 0);
    filled.next().filter(|_| filled.next().is_none()).map(|(index, _)| index)
}
