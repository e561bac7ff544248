//! Turns, opponents, ratings and events. Time and seeds are arguments.

mod disguise;
mod draw;
#[cfg(test)]
mod draw_tests;
mod event;
mod history;
mod ids;
mod invent;
mod opponent;
#[cfg(test)]
mod proved_tests;
mod rating;
mod review;
mod start;
pub(crate) mod state;
mod terms;
mod trial;

pub use disguise::is_about;
pub use draw::{Drawn, StartKey, draw_starts};
pub use event::{
    Assignment, Entrant, Event, EventError, EventKind, MOST_ENTRANTS, MOST_ROUNDS, Pupil, Standing, Tournament,
};
pub use history::{History, Seat};
pub use ids::{ChannelId, EventId, GameId, GuildId, MessageId, UserId};
pub use invent::{RANDOM, asks_for_invention, invent};
pub use opponent::{Level, best_move, choose_move};
pub use rating::{Rating, RatingChange, places};
pub use review::{FirstSlip, Review, Slip, review};
pub use start::{MOST_HEAPS, Size, Wanted, choose_start};
pub use state::Game;
pub use terms::{Finish, GameError, Occasion, Outcome, Phase, Side, Terms};

/// A length of time in milliseconds, or a moment as the time since 1970 began in UTC.
pub type Millis = u64;
pub const MINUTE: Millis = 60 * 1000;
pub const HOUR: Millis = 60 * MINUTE;
pub const DAY: Millis = 24 * HOUR;
