//! Questions that get a verdict.

pub mod judge;
pub mod solve;
pub mod suggest;
