//! The solver: who wins a heap game, with which moves, and how that is known.
//!
//! Parse a [`Position`], then ask [`Tables`] within a [`Budget`]. An answer is proved, or it is
//! [`SolveError::Unknown`]. The engine has no clock, no I/O and no global state.
//!
//! ```
//! use nimbot::engine::{Budget, Nimber, Player, Position, Tables};
//!
//! let position = Position::parse("5 7", "take 1,3,4", false)?;
//! let solution = Tables::new().solve(&position, &Budget::default())?;
//! assert_eq!((solution.winner, solution.grundy), (Player::First, Some(Nimber(3))));
//! assert_eq!(position.play(&solution.winning_moves[0])?.heaps(), [2, 7]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub(crate) mod arithmetic;
mod budget;
pub(crate) mod explain;
pub(crate) mod judge;
mod moves;
pub(crate) mod notation;
mod position;
pub(crate) mod rules;
pub(crate) mod sequence;
mod solver;
mod verdict;

pub use budget::{Budget, Exhausted};
pub(crate) use moves::MoveQuery;
pub use moves::{Cut, IllegalMove, Move};
pub use notation::{InputError, MAX_HEAP, parse_heaps};
pub(crate) use notation::{complete_rules, decode, parse_number};
pub use position::Position;
pub(crate) use rules::Family;
pub use rules::Rules;
pub use solver::{Losing, Table, Tables};
pub use verdict::{
    ArithmeticFault, Basis, ConditionError, Nimber, Period, Player, Reached, Solution, SolveError, Theorem, Unknown,
};
