//! Which process looks after which server.

use super::Value;
use crate::game::GuildId;

/// The shards that a process serves. It keeps their clocks and runs their errands, and no others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shards {
    pub total: u32,
    pub first: u32,
    pub last: u32,
}

impl Shards {
    /// The parameters `$1` to `$3`, followed by `others`.
    pub(super) fn and(self, others: Vec<Value>) -> Vec<Value> {
        let own = [self.total.max(1), self.first, self.last].map(u64::from).map(Value::from);
        own.into_iter().chain(others).collect()
    }
}

/// The part of a server's id that chooses its shard. Direct messages go to the first.
pub(super) fn shard_key(guild: Option<GuildId>) -> u64 {
    guild.map_or(0, |guild| guild.0 >> 22)
}
