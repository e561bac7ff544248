//! The reasoning behind a verdict, as data.
//!
//! Every number in a step is computed for the game at hand. A step that does not fit the allowance for
//! illustrations is left out, never guessed.

mod lines;
mod outcomes;
mod step;
mod sums;
#[cfg(test)]
pub mod tests;
mod theorems;

pub use step::*;

use super::{Basis, Budget, Family, Move, Player, Position, Rules, Solution, SolveError, Tables, Theorem, Unknown};

/// The work allowed for the steps once the verdict is in, which may itself have used up the caller's budget.
/// It is counted in steps so that a position has the same pages each time that it is explained.
const ILLUSTRATION_STEPS: u64 = 100_000_000;

/// A verdict and the steps that lead to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    pub verdict: Result<Solution, Unknown>,
    pub steps: Vec<Step>,
}

/// Solves a position and explains the verdict.
pub fn explain(tables: &mut Tables, position: &Position, budget: &Budget) -> Result<Explanation, SolveError> {
    let solution = tables.solve(position, budget)?;
    let steps = match position.ending() {
        Some(_) => vec![Step::Over],
        None => Teacher::new(tables, budget).steps(position, &solution),
    };
    Ok(Explanation { verdict: Ok(solution), steps })
}

/// What can be said of a position that [`explain`] left unknown: how the values of its smallest heaps are found.
pub fn explain_unknown(tables: &mut Tables, position: &Position, unknown: Unknown, budget: &Budget) -> Explanation {
    Explanation { verdict: Err(unknown), steps: Teacher::new(tables, budget).small_heaps(position) }
}

/// Asks the solver the follow-up questions that steps are made of. `None` is a question that did not fit.
struct Teacher<'a> {
    tables: &'a mut Tables,
    budget: Budget,
}

impl<'a> Teacher<'a> {
    fn new(tables: &'a mut Tables, budget: &Budget) -> Self {
        // A question that filled the memory must still leave room for a few small tables.
        let memory = budget.memory().max(tables.bytes().saturating_add(1 << 20));
        Self { tables, budget: Budget::new(memory).with_steps(ILLUSTRATION_STEPS) }
    }

    fn steps(&mut self, position: &Position, solution: &Solution) -> Vec<Step> {
        let rules = position.rules();
        let reasons = match rules.family() {
            Family::Take | Family::Break | Family::TwentyOne => self.heap_game(position, solution),
            _ => theorems::steps(position, solution),
        };
        let mut steps = reasons.unwrap_or_else(|| self.search(position, solution));
        if let Family::StoneIx { .. } = rules.family() {
            steps.extend(self.remainder_twins(position, solution.winner));
        }
        if rules.is_misere() && rules.family() != Family::TwentyOne {
            steps.extend(self.departure(position));
        }
        steps.extend(self.replies(position, solution));
        steps
    }

    /// The steps for a game in which a move touches one heap, unless only a search explains it.
    fn heap_game(&mut self, position: &Position, solution: &Solution) -> Option<Vec<Step>> {
        let rules = position.rules();
        let sole = sole_heap(position);
        if let (Some(heap), Basis::Theorem(Theorem::Range { low: 1, high })) = (sole, solution.basis) {
            return Some(theorems::bash(position, solution, heap, high));
        }
        let values_decide = if rules.is_misere() {
            rules.is_subtraction() && (sole.is_none() || matches!(solution.basis, Basis::Theorem(_)))
        } else {
            solution.grundy.is_some()
        };
        let by_values = if values_decide { self.sum(position, solution) } else { None };
        by_values.or_else(|| {
            self.outcomes(position, solution, sole.filter(|&heap| rules.of_heap(heap).family() == Family::Take)?)
        })
    }

    /// How normal play would go from the same heaps.
    fn departure(&mut self, position: &Position) -> Option<Step> {
        let normal = Position::new(with_misere(position.rules(), false)?, position.heaps().to_vec()).ok()?;
        let solution = self.solve(&normal)?;
        let normal_move = solution.winning_moves.into_iter().next().and_then(|played| {
            let wins = self.winner(&position.play(&played).ok()?)? == Player::Second;
            Some(Judged { played, wins })
        });
        Some(Step::Departure { normal_winner: solution.winner, normal_move })
    }

    /// Two positions whose heaps agree mod 3 and whose verdicts do not, near this one if possible.
    fn remainder_twins(&mut self, position: &Position, winner: Player) -> Option<Step> {
        let rules = position.rules();
        let own = (position.heaps().len() <= SHOWN_HEAPS).then(|| (position.heaps().to_vec(), Some(winner)));
        let small = [[4, 4], [2, 2], [5, 5]].map(|heaps| (heaps.to_vec(), None));
        own.into_iter().chain(small).find_map(|(heaps, known)| {
            let winner = known.or_else(|| self.winner(&Position::new(rules.clone(), heaps.clone()).ok()?))?;
            (0..heaps.len()).rev().find_map(|index| {
                let mut twin = heaps.clone();
                twin[index] = if twin[index] > 4 { twin[index] - 3 } else { twin[index] + 3 };
                match (winner, self.winner(&Position::new(rules.clone(), twin.clone()).ok()?)?) {
                    (Player::First, Player::Second) => Some(Step::Twins { lost: twin, won: heaps.clone() }),
                    (Player::Second, Player::First) => Some(Step::Twins { lost: heaps.clone(), won: twin }),
                    _ => None,
                }
            })
        })
    }

    fn solve(&mut self, position: &Position) -> Option<Solution> {
        self.tables.solve(position, &self.budget).ok()
    }

    fn winner(&mut self, position: &Position) -> Option<Player> {
        self.tables.winner(position, &self.budget).ok()
    }
}

/// The index of the only heap that is not empty.
fn sole_heap(position: &Position) -> Option<usize> {
    let mut filled = position.heaps().iter().enumerate().filter(|&(_, &size)| size > 0);
    filled.next().filter(|_| filled.next().is_none()).map(|(index, _)| index)
}

fn with_misere(rules: &Rules, misere: bool) -> Option<Rules> {
    Rules::parse(&rules.to_string(), misere).ok()
}

/// The one or two heaps that a move on one heap leaves of it.
fn parts_left(played: &Move) -> Vec<u64> {
    match played {
        Move::Take(cut) => vec![cut.to],
        Move::Split { left, right, .. } => vec![*left, *right],
        _ => Vec::new(),
    }
}

/// Every move of a single heap, if there are at most `limit` and they are quick to list.
fn few_moves(rules: &Rules, size: u64, limit: usize) -> Option<Vec<Move>> {
    /// A condition is tried on each amount up to the heap.
    const SCANNED: u64 = 100_000;
    if size > SCANNED && rules.largest_amount().is_none() {
        return None;
    }
    let moves = Position::new(rules.clone(), vec![size]).ok()?.moves(limit + 1);
    (moves.len() <= limit).then_some(moves)
}
