//! A strict Discord on loopback: gateway, REST and file hosting on one port.
//!
//! The bot connects to it through `discord.api_url`. Tests, the load benchmark and the playground page stand on the
//! other side and act as users. What Discord would refuse is refused here, with Discord's error code, and is kept as a
//! [`Refusal`]. The limits are written down here a second time on purpose: nothing is imported from the bot.

mod action;
mod application;
mod archive;
mod channels;
mod check;
mod command_line;
mod error;
mod fault;
mod gateway;
mod history;
mod interaction;
mod message;
mod model;
mod playground;
mod posts;
mod responses;
mod rest;
mod server;
mod session;
mod state;

use std::{
    io,
    net::{Ipv4Addr, SocketAddr},
    sync::Arc,
    time::Duration,
};

use axum::{Router, routing::get, serve::ListenerExt};
use serde_json::Value;
use tokio::net::TcpListener;
use tokio_util::task::AbortOnDropHandle;

pub use action::{Action, Upload};
pub use application::Application;
pub use archive::Archive;
pub use error::{ActError, Expected, Refusal};
pub use fault::{Disconnect, Fault, GatewayFaults, Route};
pub use interaction::{Choice, Interaction, Modal};
pub use message::{Control, File, Message};
pub use model::{Actor, Channel, Id, Permissions, Person};
pub use session::{GatewayEvent, GatewayRecord};
use state::Shared;
pub use state::{Request, State};

/// How the emulated Discord is set up.
#[derive(Debug, Clone)]
pub struct Options {
    /// 0 picks a free port.
    pub port: u16,
    /// The only bot token that is accepted.
    pub token: String,
    /// The shard count that `GET /gateway/bot` recommends.
    pub shards: u32,
    /// How many shards may identify within one `identify_window`.
    pub max_concurrency: u32,
    pub identify_window: Duration,
    /// How many more sessions may be started today.
    pub identifies_left: u32,
    pub heartbeat_interval: Duration,
    /// The gateway that `GET /gateway/bot` names, if not the emulator's own address.
    pub gateway_url: Option<String>,
    /// Interactions age only through [`Emulator::advance`], so that a busy machine cannot make an answer late.
    pub frozen_clock: bool,
    /// Keeps every request for [`State::requests`].
    pub record_requests: bool,
}

impl Default for Options {
    fn default() -> Self {
        let secret: String = std::iter::repeat_with(fastrand::alphanumeric).take(32).collect();
        Self {
            port: 0,
            token: format!("emulated.bot.{secret}"),
            shards: 1,
            max_concurrency: 1,
            identify_window: Duration::from_secs(5),
            identifies_left: 1000,
            heartbeat_interval: Duration::from_millis(41_250),
            gateway_url: None,
            frozen_clock: false,
            record_requests: false,
        }
    }
}

/// A running emulator. It stops listening when its last clone is dropped.
#[derive(Clone)]
pub struct Emulator {
    shared: Arc<Shared>,
    _server: Arc<AbortOnDropHandle<io::Result<()>>>,
}

impl Emulator {
    /// Listens on loopback.
    pub async fn start(options: Options) -> io::Result<Self> {
        Self::serve(options, |_, discord| discord).await
    }

    /// Listens on loopback, with the playground's page at `/`. Messages start from `archive`, and are kept there.
    pub async fn start_with_playground(options: Options, archive: Option<Archive>) -> io::Result<Self> {
        Self::serve(options, |shared, discord| playground::add_to(shared, archive, discord)).await
    }

    async fn serve(options: Options, extend: impl FnOnce(&Arc<Shared>, Router) -> Router) -> io::Result<Self> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, options.port)).await?;
        let shared = Arc::new(Shared::new(options, listener.local_addr()?));
        let discord = Router::new()
            .route("/gateway", get(gateway::connect))
            .route("/gateway/resume", get(gateway::connect))
            .fallback(rest::handle)
            .layer(axum::extract::DefaultBodyLimit::disable())
            .with_state(Arc::clone(&shared));
        let router = extend(&shared, discord);
        // Without this, small frames wait for an acknowledgement and every round trip takes 40 ms.
        let listener = listener.tap_io(|stream| drop(stream.set_nodelay(true)));
        let server = tokio::spawn(axum::serve(listener, router).into_future());
        Ok(Self { shared, _server: Arc::new(AbortOnDropHandle::new(server)) })
    }

    pub fn address(&self) -> SocketAddr {
        self.read(|state| state.address)
    }

    /// The value for `discord.api_url`.
    pub fn api_url(&self) -> String {
        format!("http://{}", self.address())
    }

    /// The value for `discord.token`.
    pub fn token(&self) -> String {
        self.read(|state| state.options.token.clone())
    }

    /// Looks at the state as it is now.
    pub fn read<T>(&self, look: impl FnOnce(&State) -> T) -> T {
        look(&self.shared.lock())
    }

    /// Waits until `look` finds something, trying again after every change.
    pub async fn wait_for<T>(&self, look: impl FnMut(&State) -> Option<T>) -> T {
        self.shared.wait_for(look).await
    }

    /// Does something as a user, and returns the id of the interaction that the bot is sent.
    pub fn act(&self, actor: &Actor, action: &Action) -> Result<Id, ActError> {
        self.shared.change(|state| state.act(actor, action))
    }

    /// Sends the bots an event of any shape.
    pub fn dispatch(&self, name: &str, data: &Value) {
        self.shared.change(|state| state.sessions.dispatch(None, None, name, data));
    }

    /// Ages every interaction.
    pub fn advance(&self, by: Duration) {
        self.shared.change(|state| state.advanced += by);
    }

    /// Deletes a message, as a moderator would.
    pub fn delete_message(&self, message: Id) {
        self.shared.change(|state| state.messages.remove(message));
    }

    /// Changes what the bot may do in a channel without an interaction token, until the next interaction there.
    pub fn set_bot_permissions(&self, channel: &Channel, permissions: Permissions) {
        self.shared.change(|state| state.channels.set_access(*channel, permissions));
    }

    /// Archives a thread: nothing in it can be edited.
    pub fn archive(&self, thread: &Channel) {
        self.shared.change(|state| state.archived.insert(thread.id));
    }

    /// Changes the settings in the developer portal.
    pub fn set_application(&self, application: Application) {
        self.shared.change(|state| state.application = application);
    }

    /// Gives every user in every later event these fields, such as ornaments that a library may not know.
    pub fn set_user_fields(&self, fields: Value) {
        self.shared.change(|state| state.sessions.user_fields = fields);
    }

    /// Makes the next `times` requests to `route` fail.
    pub fn inject(&self, route: Route, times: usize, fault: Fault) {
        self.shared.change(|state| state.faults.inject(route, times, fault));
    }

    /// Replaces the way in which the gateway misbehaves.
    pub fn set_gateway_faults(&self, faults: GatewayFaults) {
        self.shared.change(|state| state.sessions.faults = faults);
    }

    /// Ends every gateway connection.
    pub fn disconnect(&self, how: Disconnect) {
        self.shared.change(|state| state.sessions.disconnect(how));
    }
}
