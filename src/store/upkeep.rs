//! What time does to the store: deadlines, downtime and old records.

use super::{Result, Shards, Store, games::select_games, shards::shard_key, values};
use crate::game::{DAY, Game, GameId, GuildId, Millis};

/// How long a payload is kept.
const PAYLOAD_LIFE: Millis = 30 * DAY;
/// The most games that one query loads.
const PAGE: u64 = 500;

impl Store {
    /// A page of the challenges and live games of these shards, in order of id, beginning after `after`.
    pub async fn open_games(&self, shards: Shards, after: GameId) -> Result<Vec<Game>> {
        let sql = select_games!("phase < 2 AND shard_key % $1 BETWEEN $2 AND $3 AND id > $4 ORDER BY id LIMIT $5");
        self.games(sql, shards.and(values![after, PAGE])).await
    }

    pub async fn challenges_in(&self, guild: GuildId) -> Result<Vec<Game>> {
        let sql = select_games!("phase < 2 AND phase = 0 AND shard_key = $1");
        let near = self.games(sql, values![shard_key(Some(guild))]).await?;
        Ok(near.into_iter().filter(|game| game.terms.guild == Some(guild)).collect())
    }

    /// The first few challenges and live games of these shards whose deadline comes by `time`, soonest first.
    pub async fn games_due(&self, shards: Shards, time: Millis) -> Result<Vec<Game>> {
        let sql = select_games!(
            "phase < 2 AND shard_key % $1 BETWEEN $2 AND $3 AND deadline <= $4 ORDER BY deadline LIMIT $5"
        );
        self.games(sql, shards.and(values![time, PAGE])).await
    }

    /// Records that these shards are served at `now`. A silence of more than `slack` before that was downtime, and
    /// is added to their deadlines, up to a whole allowance. Returns whether any deadline moved.
    pub async fn heartbeat(&self, shards: Shards, now: Millis, slack: Millis) -> Result<bool> {
        const EXTEND: &str = "UPDATE games SET version = version + 1,
                deadline = CASE WHEN deadline + $4 < $5 + allowance THEN deadline + $4 ELSE $5 + allowance END
            WHERE phase < 2 AND shard_key % $1 BETWEEN $2 AND $3 AND deadline < $5 + allowance";
        // Locks the row and gives its old value. Shards never seen before have been silent for ever.
        const LAST_SEEN: &str = "INSERT INTO heartbeats AS old VALUES ($1, 0)
            ON CONFLICT (shards) DO UPDATE SET seen = old.seen RETURNING seen";

        let name = format!("{}-{}/{}", shards.first, shards.last, shards.total);
        self.transact(move |mut session| {
            Box::pin(async move {
                let silence = now.saturating_sub(session.number(LAST_SEEN, values![name.as_str()]).await?);
                session.execute("UPDATE heartbeats SET seen = $2 WHERE shards = $1", values![name, now]).await?;
                Ok(silence > slack && session.execute(EXTEND, shards.and(values![silence, now])).await? > 0)
            })
        })
        .await
    }

    /// Drops old payloads and marks, and the finished games and events whose time to be kept, which is their deadline, has passed.
    pub async fn purge(&self, now: Millis) -> Result<()> {
        let games = "DELETE FROM games WHERE id IN (SELECT id FROM games WHERE phase = 2 AND deadline <= $1 LIMIT $2)";
        // A page at a time, so that moves are not kept waiting.
        while self.execute(games, values![now, PAGE]).await? == PAGE {}
        self.execute("DELETE FROM events WHERE is_open = 0 AND deadline <= $1", values![now]).await?;
        self.execute("DELETE FROM marks WHERE expires <= $1", values![now]).await?;
        let oldest = now.saturating_sub(PAYLOAD_LIFE);
        self.execute("DELETE FROM payloads WHERE saved <= $1", values![oldest]).await.map(drop)
    }
}
