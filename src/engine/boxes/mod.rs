//! Tabulates every position of a few heaps up to some sizes, one bit each.
//!
//! `strides` reads a game's moves as fixed vectors and rays, `plan` sorts them by what they do to a row of the box,
//! and `sweep` fills the rows in order. `plain` is for the games whose moves have no such shape.
#![expect(clippy::inline_always, reason = "only inlined code is compiled for the instructions that `isa` chooses")]

mod plain;
mod plan;
mod rows;
mod strides;
mod sweep;
mod tables;
#[cfg(test)]
mod tests;

pub use plain::Plain;
pub use plan::Plan;
pub use strides::{MOST_HEAPS, Shape};
pub use tables::{Solid, count, pairs};
