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

mod arithmetic;
mod automata;
mod boxes;
mod budget;
mod cache;
mod census;
mod clauses;
mod count;
pub(crate) mod diagram;
mod emit;
mod endless;
pub(crate) mod explain;
mod games;
mod heap;
mod illegal;
pub(crate) mod inquiry;
pub(crate) mod judge;
pub(crate) mod lesson;
mod move_sets;
mod moves;
mod notation;
pub(crate) mod pattern;
mod position;
mod prelude;
mod question;
#[allow(dead_code, reason = "the solver does not use it yet")]
mod quotient;
mod reader;
mod rules;
pub(crate) mod sequence;
mod slow_values;
mod solver;
mod state;
pub(crate) mod variant;
mod verdict;
mod words;

pub use budget::{Budget, Exhausted};
pub use census::{Census, CensusError, Count};
pub(crate) use emit::Language;
pub use endless::Endless;
pub use illegal::IllegalMove;
pub(crate) use illegal::MoveQuery;
pub(crate) use moves::On;
pub use moves::{Cut, Move};
pub use notation::parse_heaps;
pub(crate) use notation::{Doubt, Pins, Remark, complete_rules, named_start, parse_number, parse_pins, remarks};
pub use position::Position;
pub use reader::{InputError, MAX_HEAP};
pub(crate) use reader::{Problem, decode};
pub use rules::Rules;
pub use solver::Tables;
pub use verdict::{
    ArithmeticFault, Basis, ConditionError, Losing, Nimber, Period, Player, Reached, Solution, SolveError, Table,
    Theorem, Unknown,
};
pub(crate) use words::Words;
