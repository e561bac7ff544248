//! Turns, opponents and ratings. Time and seeds are arguments.

mod draw;
#[cfg(test)]
mod draw_tests;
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
mod trial;

pub use draw::{Drawn, StartKey, draw_starts};
pub use history::{History, Seat};
pub use ids::{ChannelId, GameId, GuildId, MessageId, UserId};
pub use invent::{RANDOM, asks_for_invention, invent};
pub use opponent::{Level, best_move, choose_move};
pub use rating::{Rating, RatingChange};
pub use review::{Review, Slip, review};
pub use start::{MOST_HEAPS, Size, Wanted, choose_start};
pub use state::{Finish, Game, GameError, Outcome, Phase, Side, Terms};

/// A length of time in milliseconds, or a moment as the time since 1970 began in UTC.
pub type Millis = u64;
