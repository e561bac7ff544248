//! The life of one shard: connect, watch, back off, and resume or start again.

use std::{future::pending, sync::Arc, time::Duration};

use serenity::{
    all::{
        Context, Event, GatewayEvent, RawEventHandler, ReadyEvent, Shard, ShardInfo, ShardMessenger, ShardRunner,
        ShardRunnerMessage, ShardRunnerOptions,
    },
    async_trait,
};
use tokio::{
    sync::{
        Mutex, MutexGuard,
        mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel},
    },
    time::{Instant, sleep, timeout},
};
use tracing::{instrument::WithSubscriber, subscriber::NoSubscriber};

use super::{
    GatewayInfo, INTENTS, SharedState,
    identify_limit::SPACING,
    probe::{Dispatch, Probe, Signal},
};
use crate::discord::{Error, backoff::Backoff, salvage};

const FIRST_RECONNECT: Duration = Duration::from_millis(250);
/// For opening a socket, and again for getting READY or RESUMED on it.
const HANDSHAKE_TIMEOUT: Duration = Duration::from_secs(20);
/// A connection that lasted this long was stable, so the back-off starts afresh.
const STABLE_AFTER: Duration = Duration::from_secs(30);
/// After this many resumes in a row that came to nothing, the session is given up.
const MOST_RESUMES: u32 = 5;
/// How often a process asks whether it is its turn to identify.
const TURN_POLL: Duration = Duration::from_millis(300);
/// A runner looks at its messages every half second.
const CLOSE_TIMEOUT: Duration = Duration::from_secs(1);

/// The gateway's address. The runner locks it before each resume, so holding the lock holds the runner back.
type Address = Arc<Mutex<String>>;

pub struct Supervisor {
    state: Arc<SharedState>,
    info: ShardInfo,
    backoff: Backoff,
    session: Option<Box<ReadyEvent>>,
    sequence: u64,
    connected_since: Option<Instant>,
    /// Since the shard was last connected.
    reconnects: u32,
    resumes: u32,
}

impl Supervisor {
    pub fn new(state: Arc<SharedState>, info: ShardInfo) -> Self {
        let backoff = Backoff::starting_at(FIRST_RECONNECT);
        Self { state, info, backoff, session: None, sequence: 0, connected_since: None, reconnects: 0, resumes: 0 }
    }

    pub async fn run(mut self) -> Result<(), Error> {
        let stop = self.state.stop.clone();
        loop {
            let address = Arc::new(Mutex::new(self.address().await?));
            let Some(opened) = stop.run_until_cancelled(self.open(&address)).await else { return Ok(()) };
            if let Some(shard) = opened {
                let outcome = self.run_shard(shard, &address).await;
                self.note_disconnected();
                outcome?;
            }
            if stop.is_cancelled() || stop.run_until_cancelled(self.back_off()).await.is_none() {
                return Ok(());
            }
        }
    }

    /// Discord wants a resume at the session's own address. Every other try is at the first, lest that host be gone.
    async fn address(&self) -> Result<String, Error> {
        let own = self.session.as_ref().map(|session| &session.ready.resume_gateway_url);
        let own = own.filter(|url| self.reconnects % 2 == 1 && self.state.rest.trusts(url));
        self.state.tunnel.address(own.unwrap_or(&self.state.url)).await
    }

    /// Opens a socket for a shard that will resume the session if there is one, and otherwise identify.
    async fn open(&self, address: &Address) -> Option<Shard> {
        let (state, id) = (&self.state, self.info.id.0);
        if let Some(session) = &self.session {
            // A shard that believes itself in a session answers HELLO by resuming it.
            let ready = Ok(GatewayEvent::Dispatch(self.sequence, Event::Ready((**session).clone())));
            let mut shard = self.connect(address).await?;
            tracing::subscriber::with_default(NoSubscriber::new(), || shard.handle_event(&ready)).ok()?;
            return Some(shard);
        }

        let latest = if self.reconnects > 0 { GatewayInfo::fetch(&state.rest).await.ok() } else { None };
        let mut identifies = state.identifies.lock().await;
        if let Some(latest) = latest {
            identifies.refresh(&latest);
        }
        identifies.wait(id).await;
        let bucket = identifies.bucket(id);
        while !state.app.take_identify_turn(bucket, SPACING).await {
            sleep(TURN_POLL).await;
        }
        let shard = self.connect(address).await?;
        identifies.spend(id);
        // The spacing counts from now, however long the socket took to open.
        state.app.take_identify_turn(bucket, Duration::ZERO).await;
        Some(shard)
    }

    async fn connect(&self, address: &Address) -> Option<Shard> {
        let connecting = Shard::new(Arc::clone(address), self.state.http.token(), self.info, INTENTS, None);
        let cause = match timeout(HANDSHAKE_TIMEOUT, Box::pin(connecting)).await {
            Ok(Ok(shard)) => return Some(shard),
            Ok(Err(error)) => error.to_string(),
            Err(_) => "timed out".to_owned(),
        };
        tracing::warn!(shard = self.info.id.0, cause, "the gateway cannot be reached");
        None
    }

    /// Lets serenity run the shard until it has to be replaced, or the bot stops.
    async fn run_shard(&mut self, shard: Shard, address: &Address) -> Result<(), Error> {
        let state = Arc::clone(&self.state);
        let (sender, mut signals) = unbounded_channel();
        let mut runner = ShardRunner::new(ShardRunnerOptions {
            data: Arc::clone(&state.data),
            event_handlers: Vec::new(),
            raw_event_handlers: vec![Arc::new(Handler { state: Arc::clone(&state), signals: sender.clone() })],
            manager: Arc::clone(&state.idle_manager),
            shard,
            http: Arc::clone(&state.http),
        });
        let messenger = ShardMessenger::new(&runner);
        let probe = Probe::new(sender.clone(), messenger.clone());
        let running = async {
            // What went wrong is among the signals already.
            Box::pin(runner.run()).with_subscriber(probe).await.ok();
            sender.send(Signal::GaveUp).ok();
            pending().await
        };

        let mut lock = AddressLock { address, held: Some(address.lock().await) };
        let supervising = async {
            if let Some(outcome) = state.stop.run_until_cancelled(self.handle_signals(&mut signals, &mut lock)).await {
                return outcome;
            }
            // Code 1000 ends the session, so that the bot shows as offline at once.
            messenger.send_to_shard(ShardRunnerMessage::Close(1000, None));
            let closed = async { while let Some(Signal::Dispatch { .. }) = signals.recv().await {} };
            timeout(CLOSE_TIMEOUT, closed).await.ok();
            Ok(())
        };
        tokio::select! {
            outcome = supervising => outcome,
            never = running => never,
        }
    }

    async fn handle_signals(
        &mut self,
        signals: &mut UnboundedReceiver<Signal>,
        lock: &mut AddressLock<'_>,
    ) -> Result<(), Error> {
        let shard = self.info.id.0;
        // The first resume of a replacement has had its wait already.
        let mut has_waited = self.session.is_some();
        loop {
            let signal = match self.connected_since {
                Some(_) => signals.recv().await,
                None => timeout(HANDSHAKE_TIMEOUT, signals.recv()).await.unwrap_or(None),
            };
            match signal.unwrap_or(Signal::GaveUp) {
                Signal::Dispatch { sequence, kind } => {
                    self.sequence = sequence;
                    match kind {
                        Dispatch::Connected => self.note_connected(),
                        Dispatch::Interaction if self.connected_since.is_some() => self.backoff.reset(),
                        Dispatch::Interaction | Dispatch::Other => {}
                    }
                }
                Signal::Session(ready) => self.session = Some(ready),
                // This runner does not know that it has a session. Its replacement does, and resumes it.
                Signal::Salvaged(ready) => {
                    self.session = Some(ready);
                    return Ok(());
                }
                Signal::Closed(code) => {
                    Error::from_close_code(code).map_or(Ok(()), Err)?;
                    tracing::info!(shard, code, "the gateway closed the connection");
                    if matches!(code, 4003 | 4007 | 4009) {
                        break;
                    }
                }
                Signal::Invalidated => break,
                Signal::Resuming if self.resumes >= MOST_RESUMES => break,
                Signal::Resuming => {
                    self.resumes += 1;
                    self.note_disconnected();
                    if !std::mem::take(&mut has_waited) {
                        self.back_off().await;
                    }
                    lock.let_through(self.address().await?).await;
                }
                Signal::GaveUp => return Ok(()),
            }
        }
        tracing::info!(shard, "the session is over, and a new one will be started");
        self.session = None;
        Ok(())
    }

    async fn back_off(&mut self) {
        let wait = self.backoff.next_wait();
        self.reconnects += 1;
        tracing::info!(shard = self.info.id.0, ?wait, "reconnecting");
        sleep(wait).await;
    }

    fn note_connected(&mut self) {
        (self.connected_since, self.reconnects, self.resumes) = (Some(Instant::now()), 0, 0);
        self.state.app.link.set_connected(self.info.id.0, true);
        tracing::info!(shard = self.info.id.0, "connected to Discord");
    }

    fn note_disconnected(&mut self) {
        if self.connected_since.take().is_some_and(|since| since.elapsed() >= STABLE_AFTER) {
            self.backoff.reset();
        }
        self.state.app.link.set_connected(self.info.id.0, false);
    }
}

/// The lock on a runner's address.
struct AddressLock<'a> {
    address: &'a Address,
    held: Option<MutexGuard<'a, String>>,
}

impl AddressLock<'_> {
    /// Lets the waiting runner connect once, to `url`. The lock is fair, so the runner has it before we do again.
    async fn let_through(&mut self, url: String) {
        if let Some(mut held) = self.held.take() {
            *held = url;
        }
        self.held = Some(self.address.lock().await);
    }
}

struct Handler {
    state: Arc<SharedState>,
    signals: UnboundedSender<Signal>,
}

#[async_trait]
impl RawEventHandler for Handler {
    async fn raw_event(&self, _: Context, event: Event) {
        match event {
            Event::InteractionCreate(event) => self.state.inbox.deliver(event.interaction).await,
            Event::Ready(event) => {
                self.state.application.set(event.ready.application.id).ok();
                self.signals.send(Signal::Session(Box::new(event))).ok();
            }
            Event::Unknown(event) if event.kind == "INTERACTION_CREATE" => match salvage::interaction(&event.value) {
                Some(interaction) => self.state.inbox.deliver(interaction).await,
                None => note_dropped(&event.kind),
            },
            Event::Unknown(event) if event.kind == "READY" => match salvage::ready(&event.value) {
                Some(ready) => {
                    self.state.application.set(ready.ready.application.id).ok();
                    self.signals.send(Signal::Salvaged(Box::new(ready))).ok();
                }
                None => note_dropped(&event.kind),
            },
            _ => {}
        }
    }
}

/// Its contents are not logged, since they hold a token.
fn note_dropped(kind: &str) {
    tracing::warn!(kind, "an event from Discord could not be read, and was dropped");
}
