//! How often new sessions may start. A bot that overdraws its daily allowance has its token reset.

use std::{collections::HashMap, time::Duration};

use serde::Deserialize;
use tokio::time::{Instant, sleep_until};

use crate::discord::{
    Error,
    rest::{Body, Failure, Rest, Route},
};

/// Discord's five seconds between identifies in one bucket, and a margin for the handshake that precedes each.
pub const SPACING: Duration = Duration::from_millis(5500);
/// One part in this many of the allowance is never spent, since other processes may be spending it at the same moment.
const RESERVE_PARTS: u32 = 20;
const DAY: Duration = Duration::from_hours(24);

/// The answer to `GET /gateway/bot`.
#[derive(Deserialize)]
pub struct GatewayInfo {
    pub url: String,
    /// How many shards Discord recommends.
    #[serde(default)]
    pub shards: u32,
    #[serde(default)]
    session_start_limit: SessionStartLimit,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(default)]
struct SessionStartLimit {
    total: u32,
    remaining: u32,
    /// Milliseconds.
    reset_after: u64,
    max_concurrency: u32,
}

impl Default for SessionStartLimit {
    fn default() -> Self {
        Self { total: 1000, remaining: 1000, reset_after: DAY.as_millis() as u64, max_concurrency: 1 }
    }
}

impl SessionStartLimit {
    fn resets_at(self) -> Instant {
        Instant::now() + Duration::from_millis(self.reset_after).min(DAY)
    }
}

impl GatewayInfo {
    pub async fn fetch(rest: &Rest) -> Result<Self, Error> {
        match rest.send(Route::BotGateway, &Body::default()).await {
            Ok(body) => {
                serde_json::from_slice(&body).map_err(|_| rest.unreachable("what answers there is not Discord"))
            }
            Err(Failure::Refused { status: 401, .. }) => Err(Error::TokenRefused),
            Err(failure) => Err(rest.unreachable(failure)),
        }
    }
}

pub struct IdentifyLimit {
    limit: SessionStartLimit,
    resets_at: Instant,
    /// When each bucket of shards may next identify.
    turns: HashMap<u32, Instant>,
}

impl IdentifyLimit {
    pub fn new(gateway: &GatewayInfo) -> Self {
        let limit = gateway.session_start_limit;
        Self { limit, resets_at: limit.resets_at(), turns: HashMap::new() }
    }

    /// Takes in what other processes with this token have spent.
    pub fn refresh(&mut self, gateway: &GatewayInfo) {
        let limit = gateway.session_start_limit;
        if limit.remaining <= self.limit.remaining || self.resets_at <= Instant::now() {
            (self.limit, self.resets_at) = (limit, limit.resets_at());
        }
    }

    /// Waits until `shard` may identify.
    pub async fn wait(&mut self, shard: u32) {
        if self.limit.remaining <= self.limit.total / RESERVE_PARTS {
            let wait = self.resets_at.saturating_duration_since(Instant::now());
            tracing::warn!(
                ?wait,
                "Discord's daily allowance of new sessions is used up, but for a reserve; waiting for it to renew"
            );
            sleep_until(self.resets_at).await;
            (self.limit.remaining, self.resets_at) = (self.limit.total, Instant::now() + DAY);
        }
        if let Some(turn) = self.turns.get(&self.bucket(shard)) {
            sleep_until(*turn).await;
        }
    }

    pub fn spend(&mut self, shard: u32) {
        self.limit.remaining = self.limit.remaining.saturating_sub(1);
        self.turns.insert(self.bucket(shard), Instant::now() + SPACING);
    }

    pub fn bucket(&self, shard: u32) -> u32 {
        shard % self.limit.max_concurrency.max(1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn gateway(remaining: u32) -> GatewayInfo {
        let session_start_limit =
            SessionStartLimit { total: 1000, remaining, reset_after: 3_600_000, max_concurrency: 2 };
        GatewayInfo { url: String::new(), shards: 4, session_start_limit }
    }

    async fn start_times(identifies: &mut IdentifyLimit, shards: u32) -> Vec<Duration> {
        let (start, mut times) = (Instant::now(), Vec::new());
        for shard in 0..shards {
            identifies.wait(shard).await;
            identifies.spend(shard);
            times.push(start.elapsed());
        }
        times
    }

    #[tokio::test(start_paused = true)]
    async fn shards_start_by_buckets_and_stop_at_the_reserve() {
        let times = start_times(&mut IdentifyLimit::new(&gateway(54)), 5).await;
        assert_eq!(times, [Duration::ZERO, Duration::ZERO, SPACING, SPACING, Duration::from_hours(1)]);
    }

    #[tokio::test(start_paused = true)]
    async fn what_other_processes_spent_counts() {
        let mut identifies = IdentifyLimit::new(&gateway(900));
        identifies.refresh(&gateway(50));
        assert_eq!(start_times(&mut identifies, 1).await, [Duration::from_hours(1)]);
    }
}
