//! The calls that answer one interaction, and those that the bot makes in its own name.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

use serde_json::Value;
use serenity::all::Interaction;

use super::{
    outgoing,
    rest::{Body, Failure, Rest, Route, Webhook},
};
use crate::{
    app::{self, Attachment, Callback, Message, SendError, Sending},
    game::{ChannelId, MessageId},
};

const UNKNOWN_WEBHOOK: u32 = 10015;
const UNKNOWN_INTERACTION: u32 = 10062;
const ALREADY_ACKNOWLEDGED: u32 = 40060;
const EXPIRED_TOKEN: u32 = 50027;
const FILE_TOO_LARGE: u32 = 50045;
const THREAD_ARCHIVED: u32 = 50083;
const THREAD_LOCKED: u32 = 160_005;

pub struct Responder {
    rest: Arc<Rest>,
    webhook: Webhook,
    /// Discord bans an address that keeps using dead tokens, so the first such answer is the last.
    token_is_dead: AtomicBool,
}

impl Responder {
    pub fn new(rest: Arc<Rest>, interaction: &Interaction) -> Self {
        let webhook = Webhook {
            application: interaction.application_id(),
            interaction: interaction.id(),
            token: interaction.token().into(),
        };
        Self { rest, webhook, token_is_dead: AtomicBool::new(false) }
    }

    /// Makes a call with the interaction's token, and finds a message's id in the response at the JSON pointer `id_at`.
    async fn send(&self, route: Route<'_>, body: Body<'_>, id_at: &str) -> Result<Option<MessageId>, SendError> {
        if self.token_is_dead.load(Ordering::Relaxed) {
            return Err(SendError::Gone);
        }
        match self.rest.send(route, &body).await {
            Ok(response) => Ok(message_id(&response, id_at)),
            // It was our own attempt that got through, and only its response that was lost.
            Err(Failure::Refused { code: ALREADY_ACKNOWLEDGED, maybe_done: true, .. }) => Ok(None),
            Err(Failure::Refused {
                code: UNKNOWN_WEBHOOK | UNKNOWN_INTERACTION | ALREADY_ACKNOWLEDGED | EXPIRED_TOKEN,
                ..
            }) => {
                self.token_is_dead.store(true, Ordering::Relaxed);
                Err(SendError::Gone)
            }
            Err(failure) => Err(failure.into()),
        }
    }
}

fn message_id(response: &[u8], pointer: &str) -> Option<MessageId> {
    serde_json::from_slice::<Value>(response).ok()?.pointer(pointer)?.as_str()?.parse().ok()
}

impl app::Responder for Responder {
    fn callback<'a>(&'a self, callback: Callback<'a>) -> Sending<'a, Option<MessageId>> {
        let with_response = matches!(callback, Callback::Post { report_id: true, .. });
        let route = Route::Callback { webhook: &self.webhook, with_response };
        Box::pin(self.send(route, outgoing::callback(callback), "/resource/message/id"))
    }

    fn edit<'a>(&'a self, follow_up: Option<MessageId>, message: &'a Message) -> Sending<'a, Option<MessageId>> {
        Box::pin(self.send(Route::Edit(&self.webhook, follow_up), outgoing::edit(message), "/id"))
    }

    fn follow_up<'a>(&'a self, message: &'a Message) -> Sending<'a, Option<MessageId>> {
        Box::pin(self.send(Route::FollowUp(&self.webhook), outgoing::follow_up(message), "/id"))
    }

    fn download<'a>(&'a self, file: &'a Attachment, limit: usize) -> Sending<'a, Vec<u8>> {
        Box::pin(async move { Ok(self.rest.download(&file.url, limit).await?) })
    }
}

impl app::Channels for Rest {
    fn post<'a>(&'a self, channel: ChannelId, message: &'a Message, nonce: u64) -> Sending<'a, MessageId> {
        Box::pin(async move {
            let response = self.send(Route::ChannelPost(channel), &outgoing::post(message, nonce)).await?;
            message_id(&response, "/id").ok_or_else(|| SendError::Failed("the response named no message".into()))
        })
    }

    fn edit<'a>(&'a self, channel: ChannelId, id: MessageId, message: &'a Message) -> Sending<'a, ()> {
        Box::pin(
            async move { Ok(self.send(Route::ChannelEdit(channel, id), &outgoing::edit(message)).await.map(drop)?) },
        )
    }
}

impl From<Failure> for SendError {
    fn from(failure: Failure) -> Self {
        match failure {
            Failure::Refused { status: 404, .. } => Self::Gone,
            Failure::Refused { status: 403, .. } | Failure::Refused { code: THREAD_ARCHIVED | THREAD_LOCKED, .. } => {
                Self::Forbidden
            }
            Failure::TooLarge
            | Failure::Refused { status: 413, .. }
            | Failure::Refused { code: FILE_TOO_LARGE, .. } => Self::TooLarge,
            _ => Self::Failed(failure.to_string()),
        }
    }
}
