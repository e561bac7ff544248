//! Chooses how a position is decided: a theorem, a period, a table or a search.

mod euclid;
mod fibonacci;
mod formula;
mod heap;
mod leetcode;
mod misere;
mod moore;
mod search;
mod shelf;
mod staircase;
mod stone_ix;
mod sum;
mod table;
mod wythoff;

pub use table::{Losing, Table};

use self::shelf::Shelf;
use super::{
    Basis, Budget, Exhausted, Family, Move, Nimber, Period, Player, Position, Reached, Rules, Solution, SolveError,
    Unknown, sequence::Halt,
};

/// The most winning moves that an answer lists.
const MOST_MOVES: usize = 100;

/// The work that a live game may need before its first move, and again after a restart.
const PLAY_STEPS: u64 = 3_000_000_000;

/// Everything computed so far, for any rules. Keep it between questions: tables are extended, not rebuilt, and stay
/// valid when a budget runs out.
#[derive(Default)]
pub struct Tables {
    shelf: Shelf,
}

impl std::fmt::Debug for Tables {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Tables").field("bytes", &self.bytes()).finish()
    }
}

/// How much of a game a caller needs to know.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Goal {
    Winner,
    Moves,
    /// Every position that play can reach.
    WholeGame,
}

impl Tables {
    /// Empty tables.
    pub fn new() -> Self {
        Self::default()
    }

    /// The memory that the tables hold.
    pub fn bytes(&self) -> usize {
        self.shelf.bytes()
    }

    /// Who wins, with which moves, and how that is known.
    ///
    /// # Errors
    /// If the budget runs out, or the rule's condition fails.
    pub fn solve(&mut self, position: &Position, budget: &Budget) -> Result<Solution, SolveError> {
        self.shelf.answer(budget, |shelf| decide(shelf, position, Goal::Moves, budget))
    }

    /// The winner alone, which is cheaper.
    ///
    /// # Errors
    /// As [`Tables::solve`].
    pub fn winner(&mut self, position: &Position, budget: &Budget) -> Result<Player, SolveError> {
        self.shelf.answer(budget, |shelf| Ok(decide(shelf, position, Goal::Winner, budget)?.winner))
    }

    /// Does the work that perfect play from here needs. After `Ok`, `solve` and `winner` on any position that play can
    /// reach are quick with these tables; with new tables they cost at most this call again.
    pub(crate) fn prepare_play(&mut self, position: &Position, budget: &Budget) -> Result<(), SolveError> {
        let budget = budget.slice(PLAY_STEPS);
        self.shelf.answer(&budget, |shelf| decide(shelf, position, Goal::WholeGame, &budget).map(drop))
    }

    /// The normal-play value of one heap of a `Take`, `Break` or `TwentyOne` game with a single rule.
    pub(crate) fn heap_value(&mut self, rules: &Rules, size: u64, budget: &Budget) -> Result<Nimber, SolveError> {
        let rules = rules.heap_rules().ok_or(SolveError::NoTable)?;
        self.shelf.answer(budget, |shelf| {
            shelf.extend_values(&rules[0], size, budget)?;
            Ok(Nimber(shelf.valuation(&rules[0]).value(size)))
        })
    }
}

fn decide(shelf: &mut Shelf, position: &Position, goal: Goal, budget: &Budget) -> Result<Solution, SolveError> {
    let (rules, heaps) = (position.rules(), position.heaps());
    let misere = rules.is_misere();
    if position.ended_by_fatal_move() {
        return Ok(Listed::default().into_solution(true, Basis::Search));
    }
    if let Some(rules) = rules.heap_rules() {
        return sum::solve(shelf, &sum::Sum::new(&rules, heaps, misere), goal, budget);
    }
    Ok(match (rules.family(), heaps) {
        (Family::Wythoff, &[a, b]) => wythoff::solve(a, b, misere),
        (Family::Euclid, &[a, b]) => euclid::solve(a, b, misere),
        (Family::FibonacciNim { last_take }, &[heap]) => fibonacci::solve(heap, last_take, misere),
        (Family::Moore(most), _) => moore::solve(heaps, most, misere, goal),
        (Family::Staircase, _) => staircase::solve(shelf, heaps, misere, goal, budget)?,
        (Family::StoneIx { stuck_wins }, _) => stone_ix::solve(shelf, heaps, stuck_wins, budget)?,
        (Family::Leetcode { sum, second_to_move }, _) => leetcode::solve(heaps, sum, second_to_move),
        _ => unreachable!("a position has as many heaps as its rules need"),
    })
}

/// The winning moves found so far.
#[derive(Default)]
struct Listed {
    moves: Vec<Move>,
    incomplete: bool,
}

impl Listed {
    /// Adds a move if there is room for it, and says whether there was.
    fn add(&mut self, winning: Move) -> bool {
        let has_room = self.moves.len() < MOST_MOVES;
        if has_room {
            self.moves.push(winning);
        }
        self.incomplete |= !has_room;
        has_room
    }

    fn into_solution(self, won: bool, basis: Basis) -> Solution {
        Solution {
            winner: Player::winning(won),
            grundy: None,
            basis,
            winning_moves: self.moves,
            more_moves: self.incomplete,
        }
    }
}

impl FromIterator<Move> for Listed {
    fn from_iter<I: IntoIterator<Item = Move>>(moves: I) -> Self {
        let mut moves = moves.into_iter().fuse();
        Self { moves: moves.by_ref().take(MOST_MOVES).collect(), incomplete: moves.next().is_some() }
    }
}

/// The error for a halt, with what had been reached and seen by then.
fn halted(halt: Halt, progress: impl FnOnce(Exhausted) -> (Reached, Option<Period>)) -> SolveError {
    match halt {
        Halt::Condition(error) => error.into(),
        Halt::Exhausted(cause) => {
            let (reached, observed) = progress(cause);
            SolveError::Unknown(Unknown { cause, reached, observed })
        }
    }
}

/// "Unknown", where heaps up to `largest` would work.
fn unknown_past(largest: u64, cause: Exhausted) -> SolveError {
    SolveError::Unknown(Unknown { cause, reached: Reached::Heap(largest), observed: None })
}

/// The largest size below `asked` that `is_workable`, which holds up to some size and not beyond.
fn largest_workable(asked: u64, is_workable: impl Fn(u64) -> bool) -> u64 {
    let (mut low, mut high) = (0, asked.saturating_sub(1));
    while low < high {
        let middle = low + (high - low).div_ceil(2);
        (low, high) = if is_workable(middle) { (middle, high) } else { (low, middle - 1) };
    }
    low
}

/// The number of ways to choose `count` of `kinds` things with repeats, or a number past any budget.
fn multisets(kinds: u64, count: usize) -> f64 {
    let (spare, count) = (kinds.saturating_sub(1), count as u64);
    (1..=spare.min(count).min(64)).map(|i| (spare.max(count) as f64 + i as f64) / i as f64).product()
}
