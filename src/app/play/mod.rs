//! What requests do to games: setting them up, playing them, and ending those that are left.

mod accept;
pub mod assistance;
pub mod deal;
mod follow;
pub mod guard;
mod resign;
mod review;
mod router;
pub mod setup;
pub mod show;
pub mod timeouts;
pub mod turn;
