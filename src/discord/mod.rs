//! The only importer of serenity: events become the app's requests, and its replies become REST calls.
//!
//! Serenity runs the gateway protocol and gives the types of what is sent and received. Two things are ours, because
//! serenity lacks them: when to reconnect ([`gateway`]), and rate limits, time-outs and retries ([`rest`]).

mod application;
mod backoff;
mod check;
mod commands;
mod error;
mod gateway;
mod inbox;
mod incoming;
mod outgoing;
mod proxy;
mod registration;
mod responder;
mod rest;
mod salvage;

use std::{ops::RangeInclusive, sync::Arc};

use secrecy::SecretString;
use serde::Deserialize;
use tokio_util::sync::CancellationToken;

pub use self::{
    check::{Finding, check},
    error::Error,
};
use self::{gateway::GatewayInfo, rest::Rest};
use crate::app::App;

/// The `[discord]` table of the configuration.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub token: Option<SecretString>,
    /// Another REST address. No connection then goes to any host but it, the gateway that it names and a proxy.
    pub api_url: Option<String>,
    /// In place of the environment's. It may hold a password.
    pub proxy: Option<SecretString>,
    /// The number of shards over all processes.
    pub shards: Option<u32>,
    /// The first and last shard of this process.
    pub shard_range: Option<[u32; 2]>,
}

impl Settings {
    /// The total number of shards, and those that this process runs.
    fn shards_to_run(&self, info: &GatewayInfo) -> Result<(u32, RangeInclusive<u32>), Error> {
        let total = self.shards.unwrap_or(info.shards).max(1);
        match self.shard_range.unwrap_or([0, total - 1]) {
            [first, last] if first <= last && last < total => Ok((total, first..=last)),
            [first, last] => Err(Error::ShardRange { first, last, total }),
        }
    }
}

/// Serves Discord until `stop` is cancelled or Discord turns the bot away for good.
///
/// Replies that are under way can still be sent after this returns.
pub async fn run(settings: &Settings, app: Arc<App>, stop: CancellationToken) -> Result<(), Error> {
    let rest = Arc::new(Rest::new(settings)?);
    let Some(info) = stop.run_until_cancelled(GatewayInfo::fetch(&rest)).await.transpose()? else { return Ok(()) };
    let (total, ours) = settings.shards_to_run(&info)?;
    app.outbox.connect(rest.clone());
    app.link.set_shards(total, ours.clone());
    gateway::run(rest, app, &info, total, ours, stop).await
}
