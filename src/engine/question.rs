//! What a method of solving is asked, and the parts of its answer.

use super::{
    Basis, Budget, Exhausted, Losing, Move, Period, Player, Reached, Solution, SolveError, Table, Unknown,
    sequence::{self, Halt},
    state::State,
};

/// The most winning moves that an answer lists.
pub const MOST_MOVES: usize = 100;

/// The work that a live game may need before its first move, and again after a restart.
pub const PLAY_STEPS: u64 = 3_000_000_000;

#[derive(Clone, Copy)]
pub struct Question<'a> {
    pub at: &'a State,
    pub misere: bool,
    pub goal: Goal,
    pub budget: &'a Budget,
}

/// How much of a game a caller needs to know.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    Winner,
    /// The winning moves too.
    Moves,
    /// The Grundy value too, if it takes all the rest of the budget.
    Value,
    /// The number of winning moves too, from a theorem that knows it.
    Count,
    /// The winner of every position that play can reach.
    WholeGame,
}

impl Goal {
    pub fn wants_moves(self) -> bool {
        matches!(self, Self::Moves | Self::Value | Self::Count)
    }
}

/// The winning moves found so far.
#[derive(Default)]
pub struct Listed {
    pub moves: Vec<Move>,
    pub incomplete: bool,
    /// How many there are in all, for [`Goal::Count`].
    pub count: Option<u128>,
}

impl Listed {
    /// From all the winning moves, which leave different heaps and are few enough to count one by one.
    pub fn counted(moves: impl Iterator<Item = Move>, goal: Goal) -> Self {
        let mut count = 0;
        let mut moves = moves.inspect(|_| count += 1).fuse();
        let listed = moves.by_ref().collect();
        if goal != Goal::Count {
            return listed;
        }
        moves.for_each(drop);
        Self { count: Some(count), ..listed }
    }

    /// Adds a move if there is room for it, and says whether there was.
    pub fn add(&mut self, winning: Move) -> bool {
        let has_room = self.moves.len() < MOST_MOVES;
        if has_room {
            self.moves.push(winning);
        }
        self.incomplete |= !has_room;
        has_room
    }

    pub fn into_solution(self, won: bool, basis: Basis) -> Solution {
        Solution {
            winner: Player::winning(won),
            grundy: None,
            basis,
            winning_moves: self.moves,
            more_moves: self.incomplete,
            move_count: self.count,
        }
    }
}

impl FromIterator<Move> for Listed {
    fn from_iter<I: IntoIterator<Item = Move>>(moves: I) -> Self {
        let mut moves = moves.into_iter().fuse();
        Self { moves: moves.by_ref().take(MOST_MOVES).collect(), incomplete: moves.next().is_some(), count: None }
    }
}

/// The basis that needed more computing.
pub fn harder(one: Basis, other: Basis) -> Basis {
    std::cmp::max_by_key(one, other, |basis| match *basis {
        Basis::Theorem(_) => (0, 0),
        Basis::Table { to } => (1, to),
        Basis::Period(_) | Basis::OutcomePeriod(_) => (2, 0),
        Basis::Search => (3, 0),
        // It is chosen for the starts that a search would take long over.
        Basis::Quotient { to, .. } => (4, to),
    })
}

/// The error for a halt, with what had been reached and seen by then.
pub fn halted(halt: Halt, progress: impl FnOnce(Exhausted) -> (Reached, Option<Period>)) -> SolveError {
    match halt {
        Halt::Condition(error) => error.into(),
        Halt::Exhausted(cause) => {
            let (reached, observed) = progress(cause);
            SolveError::Unknown(Unknown { cause, reached, observed })
        }
    }
}

/// "Unknown", where heaps up to `largest` would work.
pub fn unknown_past(largest: u64, cause: Exhausted) -> SolveError {
    SolveError::Unknown(Unknown { cause, reached: Reached::Heap(largest), observed: None })
}

/// "Unknown", where no size can be promised to work.
pub fn too_large(cause: Exhausted) -> SolveError {
    SolveError::Unknown(Unknown { cause, reached: Reached::Search { positions: 0, workable_heap: 0 }, observed: None })
}

/// The largest size below `asked` that `is_workable`, which holds up to some size and not beyond.
pub fn largest_workable(asked: u64, is_workable: impl Fn(u64) -> bool) -> u64 {
    let (mut low, mut high) = (0, asked.saturating_sub(1));
    while low < high {
        let middle = low + (high - low).div_ceil(2);
        (low, high) = if is_workable(middle) { (middle, high) } else { (low, middle - 1) };
    }
    low
}

/// The number of ways to choose `count` of `kinds` things with repeats, or a number past any budget.
pub fn multisets(kinds: u64, count: usize) -> f64 {
    let (spare, count) = (kinds.saturating_sub(1), count as u64);
    (1..=spare.min(count).min(64)).map(|i| (spare.max(count) as f64 + i as f64) / i as f64).product()
}

/// The steps that a size which "would work" may take: as many as were spent, if they are what ran out.
pub fn affordable_steps(cause: Exhausted, budget: &Budget) -> f64 {
    (if cause == Exhausted::Time { budget.spent() } else { PLAY_STEPS }) as f64
}

/// Pays for a table's answer, of `bytes_each` for each size up to `to`, and gives the budget that is left.
pub fn reserve(to: u64, bytes_each: u64, budget: &Budget) -> Result<Budget, SolveError> {
    let most = (budget.memory() as u64 / (bytes_each + 1)).saturating_sub(1);
    if to > most {
        Err(unknown_past(most, Exhausted::Memory))
    } else {
        Ok(budget.less(((to + 1) * bytes_each) as usize))
    }
}

/// What `row` gives for each size up to `to`, which is at most one item. [`reserve`] has made room for them.
pub fn tabulate<T>(
    to: u64,
    steps_each: u64,
    budget: &Budget,
    row: impl Fn(u64) -> Option<T>,
) -> Result<Vec<T>, SolveError> {
    const BLOCK: u64 = 1 << 16;
    let mut rows = Vec::new();
    for first in (0..=to).step_by(BLOCK as usize) {
        if first > 0 {
            budget.spend(BLOCK * steps_each).map_err(|cause| unknown_past(first - 1, cause))?;
        }
        let last = to.min(first + BLOCK - 1);
        if rows.capacity() - rows.len() <= (last - first) as usize {
            rows.reserve_exact(((to + 1 - first) as usize).min(rows.len() + BLOCK as usize));
        }
        rows.extend((first..=last).filter_map(&row));
    }
    Ok(rows)
}

/// The table of the pairs up to `to` that are lost. `row` adds those with one first heap, and gives the steps it took.
pub fn table_of_pairs(
    to: u64,
    basis: Basis,
    budget: &Budget,
    mut row: impl FnMut(u64, &mut Vec<(u64, u64)>) -> u64,
) -> Result<Table, SolveError> {
    let mut pairs = Vec::new();
    for first in 0..=to {
        // Only whole rows have been decided.
        let (stop, before) = (|cause| unknown_past(first.saturating_sub(1), cause), pairs.len());
        sequence::reserve(&mut pairs, before.saturating_add(to as usize + 1), budget).map_err(stop)?;
        let steps = row(first, &mut pairs);
        budget.spend(steps + 5 * (pairs.len() - before) as u64).map_err(stop)?;
    }
    Ok(Table::new(Losing::Pairs(pairs), basis))
}
