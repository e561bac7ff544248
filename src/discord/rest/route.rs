//! The endpoints that the bot uses, and how each may be retried.

use std::time::Duration;

use reqwest::Method;
use secrecy::{ExposeSecret, SecretString};
use serenity::all::{ApplicationId, InteractionId};

use super::rate_limits::Bucket;
use crate::game::{ChannelId, MessageId};

/// What it takes to answer an interaction.
pub struct Webhook {
    pub application: ApplicationId,
    pub interaction: InteractionId,
    pub token: SecretString,
}

#[derive(Clone, Copy)]
pub enum Route<'a> {
    BotGateway,
    Application,
    Commands(ApplicationId),
    Callback {
        webhook: &'a Webhook,
        with_response: bool,
    },
    /// Of a follow-up, or else of the first message.
    Edit(&'a Webhook, Option<MessageId>),
    FollowUp(&'a Webhook),
    ChannelPost(ChannelId),
    ChannelEdit(ChannelId, MessageId),
    ChannelDelete(ChannelId, MessageId),
}

/// How hard a call is tried.
#[derive(Clone, Copy)]
pub struct Policy {
    /// What the log calls it. A path would hold a token.
    pub name: &'static str,
    pub attempts: u32,
    pub timeout: Duration,
    /// Doing it twice has the effect of doing it once.
    pub repeatable: bool,
}

impl Policy {
    pub const DOWNLOAD: Self =
        Self { name: "download", attempts: 3, timeout: Duration::from_secs(20), repeatable: true };
}

impl Route<'_> {
    /// The method, and the path below `/api/v10`.
    pub fn target(self) -> (Method, String) {
        let hook = |webhook: &Webhook| format!("/webhooks/{}/{}", webhook.application, webhook.token.expose_secret());
        match self {
            Self::BotGateway => (Method::GET, "/gateway/bot".to_owned()),
            Self::Application => (Method::GET, "/applications/@me".to_owned()),
            Self::Commands(application) => (Method::PUT, format!("/applications/{application}/commands")),
            Self::Callback { webhook: Webhook { interaction, token, .. }, with_response } => {
                let query = if with_response { "?with_response=true" } else { "" };
                (Method::POST, format!("/interactions/{interaction}/{}/callback{query}", token.expose_secret()))
            }
            Self::Edit(webhook, None) => (Method::PATCH, format!("{}/messages/@original", hook(webhook))),
            Self::Edit(webhook, Some(message)) => (Method::PATCH, format!("{}/messages/{message}", hook(webhook))),
            Self::FollowUp(webhook) => (Method::POST, hook(webhook)),
            Self::ChannelPost(channel) => (Method::POST, format!("/channels/{channel}/messages")),
            Self::ChannelDelete(channel, message) => {
                (Method::DELETE, format!("/channels/{channel}/messages/{message}"))
            }
            Self::ChannelEdit(channel, message) => (Method::PATCH, format!("/channels/{channel}/messages/{message}")),
        }
    }

    pub fn bucket(self) -> Bucket {
        match self {
            Self::BotGateway => Bucket::Gateway,
            Self::Application => Bucket::Application,
            Self::Commands(_) => Bucket::Commands,
            Self::Callback { webhook, .. } => Bucket::Callback(webhook.interaction),
            Self::Edit(webhook, _) | Self::FollowUp(webhook) => Bucket::Webhook(webhook.interaction),
            Self::ChannelPost(channel) | Self::ChannelEdit(channel, _) | Self::ChannelDelete(channel, _) => {
                Bucket::Channel(channel)
            }
        }
    }

    pub fn policy(self) -> Policy {
        let (name, attempts, seconds, repeatable) = match self {
            Self::BotGateway => ("gateway address", 5, 10, true),
            Self::Application => ("application", 2, 4, true),
            Self::Commands(_) => ("commands", 5, 30, true),
            // Discord takes one callback only, so a repeat is harmless, but it has to start inside the three seconds.
            Self::Callback { .. } => ("callback", 5, 2, true),
            Self::Edit(..) => ("edit", 8, 5, true),
            Self::FollowUp(_) => ("follow-up", 8, 30, false),
            // Its nonce makes a repeat harmless.
            Self::ChannelPost(_) => ("channel post", 8, 5, true),
            Self::ChannelEdit(..) => ("channel edit", 8, 5, true),
            Self::ChannelDelete(..) => ("channel delete", 8, 5, true),
        };
        Policy { name, attempts, timeout: Duration::from_secs(seconds), repeatable }
    }
}
