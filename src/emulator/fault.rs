//! Ways in which Discord lets a bot down, to order.

use std::{
    collections::{HashMap, VecDeque},
    time::{Duration, Instant},
};

/// A family of REST endpoints.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Route {
    /// `GET /gateway/bot`.
    Gateway,
    /// `GET /applications/@me`.
    Application,
    /// The bulk overwrite of commands.
    Commands,
    /// The first answer to an interaction.
    Callback,
    /// An edit through an interaction's token.
    Edit,
    Followup,
    /// An edit through the bot's own token.
    ChannelEdit,
    /// A new message through the bot's own token.
    ChannelPost,
    /// A deletion through the bot's own token.
    ChannelDelete,
    /// The download of an attachment.
    Download,
}

impl Route {
    /// Calls that an interaction's token allows are exempt.
    fn is_under_global_limit(self) -> bool {
        matches!(
            self,
            Self::Gateway
                | Self::Application
                | Self::Commands
                | Self::ChannelEdit
                | Self::ChannelPost
                | Self::ChannelDelete
        )
    }
}

/// What happens to a request instead of the usual.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Fault {
    /// This HTTP status, and nothing is done.
    Status(u16),
    /// This HTTP status and JSON error code, and nothing is done.
    Error { status: u16, code: u32 },
    /// A 429. Coming back before `retry_after` is a refusal.
    RateLimit { retry_after: Duration, global: bool },
    /// Success, with headers that say that the bucket is empty for this long.
    LastInBucket(Duration),
    /// The request is carried out, but the response is a 502.
    LostResponse,
    /// The request is carried out after this long.
    Delay(Duration),
    /// The request is carried out, after every interaction has aged by the time that its files take at this speed.
    SlowUpload { bytes_per_second: u32 },
    /// No response ever comes, and nothing is done.
    Hang,
}

/// How a gateway connection ends.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Disconnect {
    /// The socket closes with no close frame.
    Drop,
    /// A close frame with this code.
    Close(u16),
    /// A close frame with no code.
    CloseWithoutCode,
    /// Opcode 7.
    Reconnect,
    /// Opcode 9.
    InvalidSession { resumable: bool },
}

/// Lasting misbehaviour of the gateway.
#[derive(Debug, Clone, Copy, Default)]
pub struct GatewayFaults {
    /// New connections get a 503.
    pub outage: bool,
    /// Heartbeats are not acknowledged.
    pub deaf: bool,
    pub on_identify: Option<Disconnect>,
    pub on_resume: Option<Disconnect>,
    /// A resume also replays this many events that the bot has already had.
    pub overlap: u64,
}

const GLOBAL_REQUESTS_PER_SECOND: usize = 50;

/// A rate limit that is in force.
pub(super) struct RateLimited {
    pub retry_after: Duration,
    pub global: bool,
}

/// Injected faults that are still to come, and the rate limits in force.
#[derive(Default)]
pub(super) struct Faults {
    queued: HashMap<Route, VecDeque<Fault>>,
    bucket_pauses: HashMap<String, Instant>,
    global_pause: Option<Instant>,
    last_second: VecDeque<Instant>,
}

impl Faults {
    pub fn inject(&mut self, route: Route, times: usize, fault: Fault) {
        self.queued.entry(route).or_default().extend(std::iter::repeat_n(fault, times));
    }

    /// Lets a request through, with the fault that it is to meet, unless it comes too early.
    pub fn admit(&mut self, route: Route, bucket: &str) -> Result<Option<Fault>, RateLimited> {
        let now = Instant::now();
        let wait = |until: Option<Instant>, global| match until.and_then(|until| until.checked_duration_since(now)) {
            Some(retry_after) => Err(RateLimited { retry_after, global }),
            None => Ok(()),
        };
        wait(self.bucket_pauses.get(bucket).copied(), false)?;
        if route.is_under_global_limit() {
            wait(self.global_pause, true)?;
            self.last_second.retain(|expiry| *expiry > now);
            if self.last_second.len() >= GLOBAL_REQUESTS_PER_SECOND {
                wait(self.last_second.front().copied(), true)?;
            }
            self.last_second.push_back(now + Duration::from_secs(1));
        }

        let fault = self.queued.get_mut(&route).and_then(VecDeque::pop_front);
        match fault {
            Some(Fault::RateLimit { retry_after, global: true }) => self.global_pause = Some(now + retry_after),
            Some(Fault::RateLimit { retry_after: pause, .. } | Fault::LastInBucket(pause)) => {
                self.bucket_pauses.insert(bucket.to_owned(), now + pause);
            }
            _ => {}
        }
        Ok(fault)
    }
}
