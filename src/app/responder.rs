//! The way back to Discord, which the adapter provides for each request.

use futures_util::future::BoxFuture;

use super::{Attachment, Choice, Message, Modal};
use crate::game::{ChannelId, MessageId};

/// The one first answer that an interaction takes.
#[derive(Clone, Copy, Debug)]
pub enum Callback<'a> {
    /// With `report_id`, the caller wants the id of the new message, which costs a larger response.
    Post {
        message: &'a Message,
        report_id: bool,
    },
    Update(&'a Message),
    Defer(Deferral),
    Modal(&'a Modal),
    Choices(&'a [Choice]),
}

/// How an interaction is acknowledged when its answer is not ready in time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deferral {
    /// A spinner that the channel sees.
    Public,
    /// A spinner that the asker alone sees.
    Private,
    /// Nothing is shown. Only a request that came from a message can be deferred so.
    Silent,
}

impl Deferral {
    /// The spinner that suits a new message.
    pub fn spinner(private: bool) -> Self {
        if private { Self::Private } else { Self::Public }
    }
}

/// Why Discord did not take a request, after any retries. It never holds a token or an address.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SendError {
    /// The message, channel or interaction no longer exists.
    #[error("the message or its interaction is gone")]
    Gone,
    #[error("the bot lacks a permission")]
    Forbidden,
    #[error("the file is too large")]
    TooLarge,
    #[error("{0}")]
    Failed(String),
}

pub type Sending<'a, T> = BoxFuture<'a, Result<T, SendError>>;

/// Discord's calls for one interaction. Messages arrive within Discord's limits, and only `Message::pings` may ping.
/// A message's id is `None` where Discord did not report it.
pub trait Responder: Send + Sync {
    fn callback<'a>(&'a self, callback: Callback<'a>) -> Sending<'a, Option<MessageId>>;

    /// Replaces the whole of the first message (text, files and rows), or of the follow-up with this id.
    fn edit<'a>(&'a self, follow_up: Option<MessageId>, message: &'a Message) -> Sending<'a, Option<MessageId>>;

    fn follow_up<'a>(&'a self, message: &'a Message) -> Sending<'a, Option<MessageId>>;

    /// Fetches an upload, and fails with `TooLarge` as soon as it passes `limit` bytes.
    fn download<'a>(&'a self, file: &'a Attachment, limit: usize) -> Sending<'a, Vec<u8>>;
}

/// What the bot does in its own name, where it has access. Messages arrive within Discord's limits.
pub trait Channels: Send + Sync {
    /// For a few minutes, posting again with the same `nonce` gives the same message.
    fn post<'a>(&'a self, channel: ChannelId, message: &'a Message, nonce: u64) -> Sending<'a, MessageId>;

    fn edit<'a>(&'a self, channel: ChannelId, id: MessageId, message: &'a Message) -> Sending<'a, ()>;
}
