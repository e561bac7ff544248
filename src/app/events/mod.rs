//! Tournaments and assignments: their cards, their buttons, and what happens to them unasked.

mod assignment_card;
mod card;
mod control;
mod roster;
pub mod rounds;
mod tournament_card;

pub use self::card::{expire, open, redraw, venue};
