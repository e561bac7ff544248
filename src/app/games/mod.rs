//! Games apart from any request: their ids and refusals, then how they are shown, then those in progress.

pub mod board;
mod challenge;
pub mod clock;
mod control;
pub mod form;
pub mod lines;
mod live;
pub mod names;
pub mod pad;
mod refusal;
pub mod result;

pub use self::{
    control::{EventAction, EventControl, GameAction, GameControl, MoveOf, NextGame},
    live::{Cause, Change, GameHandle, LiveGames},
    refusal::Refusal,
};
