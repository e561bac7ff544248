//! All wording. The engine's errors, moves and reasons arrive as data and leave as sentences.
//!
//! The only markup in what this module returns is the code span, so it suits a terminal too.

pub mod count;
pub mod describe;
pub mod diagram;
pub mod duration;
pub mod explain;
pub mod judge;
mod locale;
#[cfg(test)]
mod locale_tests;
pub mod markup;
pub mod mistake;
pub mod page;
pub mod pattern;
pub mod prove;
pub mod remarks;
pub mod table;

pub(crate) use locale::tr;
pub use locale::{Argument, Locale};
