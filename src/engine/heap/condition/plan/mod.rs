//! Finds the amounts that meet a condition for heap after heap, 64 at a time.
//!
//! Each time the heaps double, `shapes` looks at the parts of the condition over that stretch, and `nodes` gives each
//! the quickest method that is proved safe there. A part sees only the amounts that `and` and `or` would let it see.
//! If one fails, the heap goes to a `Scan`, so the error is that of trying each amount in turn.
#![expect(clippy::inline_always, reason = "only inlined code is compiled for the instructions that `Isa` chooses")]

mod blocks;
mod leaves;
mod nodes;
mod replacing;
mod rows;
mod shapes;
mod sliding;
mod steady;
#[cfg(test)]
mod tests;

pub use replacing::{Choice, PlannedChoice};
pub use rows::Plan;
