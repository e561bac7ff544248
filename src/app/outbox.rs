//! Posting and editing with no request in hand.

use std::{
    hash::{BuildHasher, Hash},
    sync::{Arc, OnceLock},
};

use moka::sync::Cache;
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

const REMEMBERED: u64 = 100_000;
/// Far more than a board needs, and less than any server allows.
const FILE_SIZE: usize = 4 << 20;

pub struct Outbox {
    channels: OnceLock<Arc<dyn Channels>>,
    /// A token reaches private messages and channels without the bot, and spares the channel's rate limit.
    tokens: Cache<MessageId, Posted>,
    command_ids: CommandIds,
}

impl Outbox {
    pub(super) fn new(command_ids: CommandIds) -> Self {
        Self {
            channels: OnceLock::new(),
            tokens: Cache::builder().max_capacity(REMEMBERED).time_to_live(TOKEN_LIFE).build(),
            command_ids,
        }
    }

    /// The adapter calls this once, before it connects.
    pub fn connect(&self, channels: Arc<dyn Channels>) {
        self.channels.set(channels).ok();
    }

    pub(super) fn remember(&self, id: MessageId, posted: Posted) {
        self.tokens.insert(id, posted);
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
        if let Some(posted) = self.tokens.get(&id) {
            match posted.edit(message.clone()).await {
                // Discord's clock, not ours, decides when a token dies.
                Err(SendError::Gone) => self.tokens.invalidate(&id),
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
