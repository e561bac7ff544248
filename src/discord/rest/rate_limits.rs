//! Discord's rate limits. Only a limit that is in force is kept, so nothing grows with the number of interactions.

use std::{
    sync::{Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use rustc_hash::FxHashMap;
use serenity::all::InteractionId;
use tokio::time::{Instant, sleep_until};

use crate::game::ChannelId;

/// Keeps a margin below Discord's 50 requests a second.
const GLOBAL_SPACING: Duration = Duration::from_millis(25);

/// Requests that share a rate limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Bucket {
    Gateway,
    Application,
    Commands,
    Callback(InteractionId),
    Webhook(InteractionId),
    Channel(ChannelId),
}

impl Bucket {
    /// Discord exempts the calls that an interaction's token allows.
    fn is_under_global_limit(self) -> bool {
        !matches!(self, Self::Callback(_) | Self::Webhook(_))
    }
}

#[derive(Default)]
pub struct RateLimits(Mutex<Pauses>);

#[derive(Default)]
struct Pauses {
    buckets: FxHashMap<Bucket, Instant>,
    global: Option<Instant>,
}

impl RateLimits {
    /// Waits until a request in `bucket` may go.
    pub async fn admit(&self, bucket: Bucket) {
        while let Some(until) = self.try_admit(bucket) {
            sleep_until(until).await;
        }
    }

    pub fn pause(&self, bucket: Bucket, wait: Duration) {
        let (mut pauses, now) = (self.lock(), Instant::now());
        pauses.buckets.retain(|_, until| *until > now);
        let until = pauses.buckets.entry(bucket).or_insert(now);
        *until = (now + wait).max(*until);
    }

    pub fn pause_globally(&self, wait: Duration) {
        let mut pauses = self.lock();
        pauses.global = pauses.global.max(Some(Instant::now() + wait));
    }

    /// None if the request may go now, and otherwise when to ask again.
    fn try_admit(&self, bucket: Bucket) -> Option<Instant> {
        let (mut pauses, now) = (self.lock(), Instant::now());
        let global = pauses.global.filter(|_| bucket.is_under_global_limit());
        let until = pauses.buckets.get(&bucket).copied().max(global).filter(|until| *until > now);
        if until.is_none() && bucket.is_under_global_limit() {
            pauses.global = Some(now + GLOBAL_SPACING);
        }
        until
    }

    fn lock(&self) -> MutexGuard<'_, Pauses> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PAUSE: Duration = Duration::from_secs(7);

    async fn wait_of(limits: &RateLimits, bucket: Bucket) -> Duration {
        let start = Instant::now();
        limits.admit(bucket).await;
        start.elapsed()
    }

    #[tokio::test(start_paused = true)]
    async fn a_global_pause_holds_channel_edits_and_spares_interactions() {
        let limits = RateLimits::default();
        limits.pause_globally(PAUSE);
        assert_eq!(wait_of(&limits, Bucket::Callback(InteractionId::new(1))).await, Duration::ZERO);
        assert_eq!(wait_of(&limits, Bucket::Webhook(InteractionId::new(1))).await, Duration::ZERO);
        assert_eq!(wait_of(&limits, Bucket::Channel(ChannelId(1))).await, PAUSE);
    }

    #[tokio::test(start_paused = true)]
    async fn a_bucket_pauses_alone_and_is_then_forgotten() {
        let limits = RateLimits::default();
        let webhook = |id| Bucket::Webhook(InteractionId::new(id));
        limits.pause(webhook(1), PAUSE);
        assert_eq!(wait_of(&limits, webhook(2)).await, Duration::ZERO);
        assert_eq!(wait_of(&limits, webhook(1)).await, PAUSE);
        limits.pause(webhook(3), PAUSE);
        assert_eq!(limits.lock().buckets.len(), 1);
    }

    #[tokio::test(start_paused = true)]
    async fn a_burst_stays_under_fifty_a_second() {
        let (limits, start) = (RateLimits::default(), Instant::now());
        futures_util::future::join_all((0..51).map(|id| limits.admit(Bucket::Channel(ChannelId(id))))).await;
        assert!(start.elapsed() > Duration::from_secs(1));
    }
}
