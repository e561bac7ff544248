//! Keeps this process's shards connected.
//!
//! Each shard is a serenity [`ShardRunner`](serenity::gateway::ShardRunner), which speaks the protocol. Left to itself
//! it retries without pause, gives up its session at the first failed resume and misses three fatal close codes, so
//! each has a [`Supervisor`] that decides when and how it reconnects.

mod identify_limit;
mod probe;
mod supervisor;
mod tunnel;

use std::{convert::Infallible, ops::RangeInclusive, sync::Arc};

use serenity::{
    all::{ApplicationId, GatewayIntents, Http, ShardId, ShardInfo, ShardManager, ShardManagerOptions},
    prelude::{Mutex, RwLock, TypeMap},
};
use tokio::{sync::SetOnce, task::JoinSet};
use tokio_util::sync::CancellationToken;

pub use self::{identify_limit::GatewayInfo, tunnel::try_proxy};
use self::{identify_limit::IdentifyLimit, supervisor::Supervisor, tunnel::Tunnel};
use super::{Error, application, inbox::Inbox, registration, rest::Rest};
use crate::app::App;

/// Interactions arrive whatever the intents.
const INTENTS: GatewayIntents = GatewayIntents::empty();

/// What the shards of this process share.
struct SharedState {
    app: Arc<App>,
    rest: Arc<Rest>,
    inbox: Inbox,
    /// Where a new session starts.
    url: String,
    tunnel: Tunnel,
    identifies: Mutex<IdentifyLimit>,
    /// Known from the first READY.
    application: SetOnce<ApplicationId>,
    stop: CancellationToken,
    http: Arc<Http>,
    data: Arc<RwLock<TypeMap>>,
    /// A runner cannot be built without one. It has no address, and so never starts a shard itself.
    idle_manager: Arc<ShardManager>,
}

/// Runs the shards until `stop` is cancelled or one of them is closed for good.
pub async fn run(
    rest: Arc<Rest>,
    app: Arc<App>,
    gateway: &GatewayInfo,
    total: u32,
    ours: RangeInclusive<u32>,
    stop: CancellationToken,
) -> Result<(), Error> {
    let (http, data) = (Arc::new(rest.for_serenity()), Arc::new(RwLock::new(TypeMap::new())));
    let (idle_manager, _results) = ShardManager::new(ShardManagerOptions {
        data: Arc::clone(&data),
        event_handlers: Vec::new(),
        raw_event_handlers: Vec::new(),
        shard_index: 0,
        shard_init: 0,
        shard_total: total,
        ws_url: Arc::default(),
        http: Arc::clone(&http),
        intents: INTENTS,
        presence: None,
    });
    let state = Arc::new(SharedState {
        inbox: Inbox::new(Arc::clone(&app), Arc::clone(&rest)),
        tunnel: Tunnel::new(Arc::clone(&rest)),
        app,
        rest,
        url: gateway.url.clone(),
        identifies: Mutex::new(IdentifyLimit::new(gateway)),
        application: SetOnce::new(),
        stop,
        http,
        data,
        idle_manager,
    });

    tracing::info!(first = ours.start(), last = ours.end(), total, "starting shards");
    let mut shards: JoinSet<_> =
        ours.map(|id| Supervisor::new(Arc::clone(&state), ShardInfo { id: ShardId(id), total }).run()).collect();
    let all_stopped = async {
        while let Some(ended) = shards.join_next().await {
            ended.map_err(|panic| state.rest.unreachable(panic))??;
        }
        Ok(())
    };
    tokio::select! {
        ended = all_stopped => ended,
        Err(error) = state.register_commands() => Err(error),
    }
}

impl SharedState {
    /// Registers the commands and gives the links that install them, once Discord has said which application this is.
    async fn register_commands(&self) -> Result<Infallible, Error> {
        let id = *self.application.wait().await;
        tracing::info!("invite the bot to a server with {}", application::invite_link(id));
        tracing::info!("add it to your own account with {}", application::user_install_link(id));
        registration::watch(&self.rest, &self.app, id).await
    }
}
