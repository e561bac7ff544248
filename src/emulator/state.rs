//! All that the emulator knows, behind one lock.

use std::{
    collections::{HashMap, HashSet},
    net::SocketAddr,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant, SystemTime},
};

use axum::{body::Bytes, http::Method};
use serde_json::Value;
use tokio::sync::watch;

use super::{
    Application, Archive, GatewayRecord, Id, Interaction, Message, Options, Permissions, Refusal, Route,
    channels::Channels, fault::Faults, history::History, model::DISCORD_EPOCH, server::Server, session::Sessions,
};

/// A REST request that the bot made.
#[derive(Debug, Clone)]
pub struct Request {
    pub at: Instant,
    pub route: Route,
    pub method: Method,
    pub path: String,
    /// The JSON body, or the `payload_json` of a multipart one; null if there is none.
    pub body: Value,
}

/// The emulated Discord at one moment.
pub struct State {
    pub(super) options: Options,
    pub(super) address: SocketAddr,
    pub(super) advanced: Duration,
    pub(super) application: Application,
    pub(super) commands: Vec<Value>,
    pub(super) interactions: HashMap<Id, Interaction>,
    pub(super) messages: History,
    /// What each user last chose from each menu of a message, and at which revision.
    pub(super) picks: HashMap<(Id, Id, String), (u32, Vec<String>)>,
    /// Without one, any name is somebody's, or some channel's.
    pub(super) server: Option<Arc<Server>>,
    pub(super) uploads: HashMap<Id, Bytes>,
    pub(super) channels: Channels,
    pub(super) archived: HashSet<Id>,
    pub(super) sessions: Sessions,
    pub(super) faults: Faults,
    pub(super) requests: Vec<Request>,
    pub(super) refusals: Vec<Refusal>,
    started: Instant,
    last_id: u64,
}

impl State {
    /// The commands as the bot registered them.
    pub fn commands(&self) -> &[Value] {
        &self.commands
    }

    pub fn interaction(&self, id: Id) -> Option<&Interaction> {
        self.interactions.get(&id)
    }

    pub fn message(&self, id: Id) -> Option<&Message> {
        self.messages.get(id)
    }

    /// Every message in every channel, private ones included, oldest first.
    pub fn messages(&self) -> impl DoubleEndedIterator<Item = &Message> {
        self.messages.iter()
    }

    /// Every REST request so far, if [`Options::record_requests`] is set.
    pub fn requests(&self) -> &[Request] {
        &self.requests
    }

    /// What the bot did wrong. Injected faults are not among these.
    pub fn refusals(&self) -> &[Refusal] {
        &self.refusals
    }

    /// What has happened on the gateway, oldest first.
    pub fn gateway_log(&self) -> &[GatewayRecord] {
        &self.sessions.log
    }

    /// How many sessions have a connection.
    pub fn connected(&self) -> usize {
        self.sessions.connected()
    }

    /// Makes the bot a member of `server`, before anybody has used it there.
    pub(super) fn join(&mut self, server: Arc<Server>) {
        for named in &server.channels {
            self.channels.set_access(named.channel, Permissions::member());
        }
        self.server = Some(server);
    }

    pub(super) fn restore(&mut self, archive: Archive) {
        self.messages = History::restore(archive);
        // Ids come from the clock, which may have been set back.
        self.last_id = self.messages.iter().flat_map(Message::ids).map(|id| id.0).fold(self.last_id, u64::max);
    }

    /// The time by which interactions age.
    pub(super) fn now(&self) -> Duration {
        self.advanced + if self.options.frozen_clock { Duration::ZERO } else { self.started.elapsed() }
    }

    pub(super) fn next_id(&mut self) -> Id {
        let unix_millis = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as u64;
        self.last_id = (self.last_id + 1).max(unix_millis.saturating_sub(DISCORD_EPOCH) << 22);
        Id(self.last_id)
    }
}

/// The state, and a signal to those who wait for it to change.
pub(super) struct Shared {
    state: Mutex<State>,
    changed: watch::Sender<()>,
}

impl Shared {
    pub fn new(options: Options, address: SocketAddr) -> Self {
        let state = State {
            options,
            address,
            advanced: Duration::ZERO,
            application: Application::default(),
            commands: Vec::new(),
            interactions: HashMap::new(),
            messages: History::default(),
            server: None,
            picks: HashMap::new(),
            uploads: HashMap::new(),
            channels: Channels::default(),
            archived: HashSet::new(),
            sessions: Sessions::default(),
            faults: Faults::default(),
            requests: Vec::new(),
            refusals: Vec::new(),
            started: Instant::now(),
            last_id: 0,
        };
        Self { state: Mutex::new(state), changed: watch::Sender::new(()) }
    }

    /// A test that fails while it looks at the state must still be able to report it, so poison is ignored.
    pub fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn change<T>(&self, change: impl FnOnce(&mut State) -> T) -> T {
        let mut state = self.lock();
        let result = change(&mut state);
        drop(state);
        self.changed.send_replace(());
        result
    }

    pub async fn wait_for<T>(&self, mut look: impl FnMut(&State) -> Option<T>) -> T {
        let mut changes = self.changed.subscribe();
        loop {
            if let Some(found) = look(&self.lock()) {
                return found;
            }
            // The sender is in `self`, so this cannot fail.
            changes.changed().await.ok();
        }
    }
}
