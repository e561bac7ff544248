//! The arithmetic of counting starts. It knows no game: a formula gives it [`Frequencies`], and a game that has a
//! theorem answers `Variant::count` with the methods of a [`Counter`].

mod columns;
mod counter;
mod frequencies;
mod products;
mod ring;
mod series;
mod sparse;
mod sums;

pub use counter::{Counted, Counter, Lost};
pub use frequencies::Frequencies;
pub use num_bigint::BigInt;
pub use ring::Ring;
