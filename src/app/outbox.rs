//! Posting and editing with no request in hand.

use std::{
    hash::{BuildHasher, Hash},
    sync::{Arc, OnceLock},
};

use moka::{policy::EvictionPolicy, sync::Cache};
use rustc_hash::FxBuildHasher;

use super::{
    Channels, Message, SendError,
    clickable::CommandIds,
    exchange::{Posted, TOKEN_LIFE},
    fit::{self, Capacity},
};
use crate::{
    game::{ChannelId, MessageId},
    text::Locale,
};

/// How many tokens of each [`Need`] are kept.
const REMEMBERED: [u64; 2] = [100_000, 500];
/// Far more than a board needs, and less than any server allows.
const FILE_SIZE: usize = 4 << 20;

/// What a message's token is kept for.
#[derive(Clone, Copy)]
pub(super) enum Need {
    /// Nothing else reaches a private message, or a channel without the bot.
    OnlyWay,
    /// It spares the channel's rate limit, or mends an edit that crossed the last one.
    Handy,
}

pub struct Outbox {
    channels: OnceLock<Arc<dyn Channels>>,
    tokens: [Cache<MessageId, Posted>; 2],
    command_ids: CommandIds,
}

impl Outbox {
    pub(super) fn new(command_ids: CommandIds) -> Self {
        let cache = |most| Cache::builder().max_capacity(most).eviction_policy(EvictionPolicy::lru());
        let tokens = REMEMBERED.map(|most| cache(most).time_to_live(TOKEN_LIFE).build());
        Self { channels: OnceLock::new(), tokens, command_ids }
    }

    /// The adapter calls this once, before it connects.
    pub fn connect(&self, channels: Arc<dyn Channels>) {
        self.channels.set(channels).ok();
    }

    pub(super) fn remember(&self, id: MessageId, posted: Posted, need: Need) {
        self.tokens[need as usize].insert(id, posted);
        self.tokens[1 - need as usize].invalidate(&id);
    }

    /// Posts a message once, however often that is tried with the same `key` within a few minutes.
    pub(super) async fn post(
        &self,
        channel: ChannelId,
        message: Message,
        locale: Locale,
        key: impl Hash,
    ) -> Result<MessageId, SendError> {
        let nonce = FxBuildHasher.hash_one((channel, key));
        self.send(message, locale, |channels, message| async move { channels.post(channel, &message, nonce).await })
            .await
    }

    /// Replaces a message: by a token while one lasts, and then through its channel, if one is given.
    pub(super) async fn edit(
        &self,
        channel: Option<ChannelId>,
        id: MessageId,
        message: Message,
        locale: Locale,
    ) -> Result<(), SendError> {
        if let Some((tokens, posted)) = self.tokens.iter().find_map(|tokens| Some((tokens, tokens.get(&id)?))) {
            match posted.edit(message.clone()).await {
                // Discord's clock, not ours, decides when a token dies.
                Err(SendError::Gone) => tokens.invalidate(&id),
                edited => return edited,
            }
        }
        let channel = channel.ok_or(SendError::Forbidden)?;
        self.send(message, locale, |channels, message| async move { channels.edit(channel, id, &message).await }).await
    }

    /// Only a refusal tells that the bot may not attach files in a channel, and the text is enough.
    async fn send<T, F>(
        &self,
        message: Message,
        locale: Locale,
        call: impl Fn(Arc<dyn Channels>, Message) -> F,
    ) -> Result<T, SendError>
    where
        F: Future<Output = Result<T, SendError>>,
    {
        let channels = self.channels.get().ok_or_else(|| SendError::Failed("Discord is not connected".into()))?;
        let capacity = |file_size| Capacity { locale, file_size, command_ids: self.command_ids.clone() };
        let attempt = |file_size| call(channels.clone(), fit::message(message.clone(), &capacity(file_size)));
        match attempt(Some(FILE_SIZE)).await {
            Err(SendError::Forbidden) if !message.files.is_empty() => attempt(None).await,
            sent => sent,
        }
    }
}
