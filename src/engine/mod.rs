//! The solver core.

mod budget;
pub(crate) mod explain;
pub(crate) mod judge;
mod moves;
mod pending;
pub(crate) mod sequence;
mod verdict;

pub use budget::{Budget, Exhausted};
pub(crate) use moves::MoveQuery;
pub use moves::{Cut, IllegalMove, Move};
pub use pending::*;
pub use verdict::{
    ArithmeticFault, Basis, ConditionError, Nimber, Period, Player, Reached, Solution, SolveError, Theorem, Unknown,
};
