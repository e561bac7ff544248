//! The turns that processes take to start sessions with Discord. They are rows among the heartbeats.

use super::{Result, Store, values};
use crate::game::{MINUTE, Millis};

impl Store {
    /// Takes the turn of a bucket of shards, unless it was taken within `spacing`. Of any number of rivals, one succeeds.
    pub async fn take_identify_turn(&self, bucket: u32, now: Millis, spacing: Millis) -> Result<bool> {
        // A turn far in the future was taken by a wrong clock, and must not hold everybody up.
        const TAKE: &str = "INSERT INTO heartbeats AS old VALUES ($1, $2)
            ON CONFLICT (shards) DO UPDATE SET seen = $2 WHERE old.seen <= $3 OR old.seen > $4";
        let values = values![format!("identify {bucket}"), now, now.saturating_sub(spacing), now + MINUTE];
        Ok(self.execute(TAKE, values).await? > 0)
    }
}
