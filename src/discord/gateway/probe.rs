//! Learns what a shard's runner is doing from its tracing spans, since serenity tells its handlers none of this.
//!
//! The probe is the runner's only subscriber. That also keeps serenity's own lines, which can quote a token, out of the
//! log, and makes the probe work at any log level.

use std::{
    fmt::{self, Debug, Write},
    sync::atomic::{AtomicU32, Ordering},
};

use serenity::all::{ReadyEvent, ShardMessenger, ShardRunnerMessage};
use tokio::sync::mpsc::UnboundedSender;
use tracing::{Event, Metadata, Subscriber, field::Field, level_filters::LevelFilter, span};

/// A runner on a live socket turns twice a second and hears a heartbeat's answer within a minute. On a dead one it
/// spins without ever yielding.
const TURNS_ON_A_DEAD_SOCKET: u32 = 1000;
/// Enough of an event's `Debug` text to tell what it is.
const PREFIX_BYTES: usize = 80;

/// News of one shard.
#[derive(Debug)]
pub enum Signal {
    Dispatch {
        sequence: u64,
        kind: Dispatch,
    },
    /// What it takes to resume the session later. Unlike the others, this comes from the event handler.
    Session(Box<ReadyEvent>),
    /// The same, from a READY that the runner could not read.
    Salvaged(Box<ReadyEvent>),
    /// Opcode 9: the session cannot be resumed.
    Invalidated,
    Closed(u16),
    /// The runner is about to lock the gateway's address and connect again.
    Resuming,
    /// The runner will do no more.
    GaveUp,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Dispatch {
    /// READY or RESUMED.
    Connected,
    Interaction,
    Other,
}

pub struct Probe {
    signals: UnboundedSender<Signal>,
    runner: ShardMessenger,
    silent_turns: AtomicU32,
}

impl Probe {
    pub fn new(signals: UnboundedSender<Signal>, runner: ShardMessenger) -> Self {
        Self { signals, runner, silent_turns: AtomicU32::new(0) }
    }
}

impl Subscriber for Probe {
    fn enabled(&self, metadata: &Metadata<'_>) -> bool {
        metadata.is_span()
            && metadata.target().starts_with("serenity::gateway")
            && matches!(metadata.name(), "recv_event" | "handle_event" | "resume" | "request_restart")
    }

    fn max_level_hint(&self) -> Option<LevelFilter> {
        Some(LevelFilter::INFO)
    }

    fn new_span(&self, span: &span::Attributes<'_>) -> span::Id {
        let signal = match span.metadata().name() {
            "recv_event" => {
                if self.silent_turns.fetch_add(1, Ordering::Relaxed) == TURNS_ON_A_DEAD_SOCKET {
                    // Closing a dead socket fails, which ends the runner.
                    self.runner.send_to_shard(ShardRunnerMessage::Close(4000, None));
                }
                None
            }
            "handle_event" => {
                self.silent_turns.store(0, Ordering::Relaxed);
                let mut prefix = Prefix::default();
                span.record(&mut |_: &Field, event: &dyn Debug| {
                    write!(prefix, "{event:?}").ok();
                });
                read(&prefix.0)
            }
            "resume" => Some(Signal::Resuming),
            "request_restart" => Some(Signal::GaveUp),
            _ => None,
        };
        if let Some(signal) = signal {
            self.signals.send(signal).ok();
        }
        span::Id::from_u64(1)
    }

    fn record(&self, _: &span::Id, _: &span::Record<'_>) {}
    fn record_follows_from(&self, _: &span::Id, _: &span::Id) {}
    fn event(&self, _: &Event<'_>) {}
    fn enter(&self, _: &span::Id) {}
    fn exit(&self, _: &span::Id) {}
}

/// The start of a text. Writing more fails, which spares formatting the rest.
#[derive(Default)]
struct Prefix(String);

impl Write for Prefix {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        if self.0.len() >= PREFIX_BYTES {
            return Err(fmt::Error);
        }
        self.0.push_str(text);
        Ok(())
    }
}

/// Reads the `Debug` text of a `Result<GatewayEvent>`.
fn read(event: &str) -> Option<Signal> {
    if let Some(dispatch) = event.strip_prefix("Ok(Dispatch(") {
        let (sequence, rest) = dispatch.split_once(", ")?;
        let kind = match rest.split('(').next()? {
            "Ready" | "Resumed" => Dispatch::Connected,
            "InteractionCreate" => Dispatch::Interaction,
            "Unknown" if rest.contains("INTERACTION_CREATE") => Dispatch::Interaction,
            _ => Dispatch::Other,
        };
        return Some(Signal::Dispatch { sequence: sequence.parse().ok()?, kind });
    }
    if let Some(code) = event.strip_prefix("Err(Gateway(Closed(Some(CloseFrame { code: ") {
        // Codes below 4000 go by name, and all mean the same to us.
        let number = code.strip_prefix("Library(").and_then(|code| code.split(')').next()?.parse().ok());
        return Some(Signal::Closed(number.unwrap_or(1000)));
    }
    event.starts_with("Ok(InvalidateSession(false").then_some(Signal::Invalidated)
}
