//! Turns, opponents and ratings. Time and seeds are arguments.

mod ids;

pub use ids::{ChannelId, GuildId, MessageId, UserId};
