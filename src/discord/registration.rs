//! Registers the commands with Discord, and says how the bot is installed.

use std::time::Duration;

use serde::Deserialize;
use serenity::all::{ApplicationId, CommandId, Permissions};

use super::{
    Error,
    backoff::Backoff,
    commands,
    rest::{Body, Failure, Rest, Route},
};
use crate::app::App;

#[derive(Deserialize)]
struct Registered {
    name: String,
    id: CommandId,
}

/// Replaces the global commands, trying for as long as the fault is Discord's.
pub async fn register(rest: &Rest, app: &App, application: ApplicationId) -> Result<(), Error> {
    let definitions = commands::definitions();
    let mut backoff = Backoff::starting_at(Duration::from_secs(2));
    loop {
        match rest.send(Route::Commands(application), &Body::json(&definitions)).await {
            Ok(answer) => {
                let registered: Vec<Registered> = serde_json::from_slice(&answer).unwrap_or_default();
                app.command_ids.set(registered.into_iter().map(|it| (it.name, it.id.get())).collect()).ok();
                tracing::info!(count = definitions.len(), "the slash commands are registered");
            }
            Err(Failure::Refused { status: 401, .. }) => return Err(Error::TokenRefused),
            // Those of an earlier run may still be there, so the bot carries on.
            Err(failure) if !failure.is_transient() => tracing::error!(%failure, "Discord refused the slash commands"),
            Err(failure) => {
                tracing::warn!(%failure, "the slash commands are not registered yet");
                tokio::time::sleep(backoff.next_wait()).await;
                continue;
            }
        }
        return Ok(());
    }
}

/// The link that adds the bot to a server, with what it needs to keep a board up to date after a token has expired.
pub fn invite_link(application: ApplicationId) -> String {
    let permissions = Permissions::VIEW_CHANNEL
        | Permissions::SEND_MESSAGES
        | Permissions::SEND_MESSAGES_IN_THREADS
        | Permissions::EMBED_LINKS
        | Permissions::ATTACH_FILES;
    format!(
        "https://discord.com/oauth2/authorize?client_id={application}&scope=bot+applications.commands&permissions={}",
        permissions.bits()
    )
}
