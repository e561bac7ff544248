//! Delivers replies by whichever calls Discord still allows, so that commands need not know whether they were deferred.

#[cfg(test)]
mod tests;

use std::{sync::Arc, time::Duration};

use parking_lot::Mutex;
use tokio::time::Instant;

use super::{
    Action, Callback, Deferral, Message, Reply, Request, Responder, SendError, Source,
    fit::{self, Capacity},
};
use crate::{
    game::MessageId,
    text::{page::join, tr},
};

/// An interaction's token lasts 15 minutes; the margin covers the call itself.
pub const TOKEN_LIFE: Duration = Duration::from_secs(15 * 60 - 10);
/// The most bytes of files in a first answer, which must arrive within three seconds. A board's picture has far fewer.
const PROMPT_UPLOAD: usize = 100 << 10;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Open,
    Deferred(Deferral),
    /// The first message exists, and is the source message or not.
    Answered {
        on_source: bool,
    },
}

/// One interaction's side of the conversation.
pub(super) struct Exchange {
    pub responder: Arc<dyn Responder>,
    received: Instant,
    source: Option<Source>,
    /// `None` for autocompletion, which cannot be deferred.
    deferral: Mutex<Option<Deferral>>,
    /// Lines for the end of the next message.
    notes: Mutex<Vec<String>>,
    /// Held across each call, so that a deferral and an answer cannot cross.
    stage: tokio::sync::Mutex<Stage>,
}

/// A message that the bot has shown, with the token that can change it. It is never stored.
#[derive(Clone)]
pub struct Posted {
    responder: Arc<dyn Responder>,
    received: Instant,
    capacity: Capacity,
    pub id: Option<MessageId>,
    is_follow_up: bool,
    pub private: bool,
}

impl Posted {
    /// Replaces the message, while the interaction's token lasts.
    pub async fn edit(&self, message: Message) -> Result<(), SendError> {
        if self.received.elapsed() >= TOKEN_LIFE || self.is_follow_up && self.id.is_none() {
            return Err(SendError::Gone);
        }
        let message = fit::message(message, &self.capacity);
        self.responder.edit(self.id.filter(|_| self.is_follow_up), &message).await.map(drop)
    }
}

impl Exchange {
    /// `private` is whether the reply to a command is expected to be so.
    pub fn new(request: &Request, private: bool, responder: Arc<dyn Responder>) -> Self {
        let deferral = match &request.action {
            Action::Autocomplete => None,
            Action::Command(_) => Some(Deferral::spinner(private)),
            _ if request.source.is_some() => Some(Deferral::Silent),
            _ => Some(Deferral::Private),
        };
        Self {
            responder,
            received: Instant::now(),
            source: request.source,
            deferral: Mutex::new(deferral),
            notes: Mutex::default(),
            stage: tokio::sync::Mutex::new(Stage::Open),
        }
    }

    pub fn defer_as(&self, deferral: Deferral) {
        *self.deferral.lock() = Some(deferral);
    }

    /// Has the next message end with these lines, or be followed by them if it has no room.
    pub fn end_with(&self, notes: Vec<String>) {
        *self.notes.lock() = notes;
    }

    /// Acknowledges the interaction, unless that is done.
    pub async fn defer(&self) -> Result<(), SendError> {
        let mut stage = self.stage.lock().await;
        let deferral = *self.deferral.lock();
        if let (Stage::Open, Some(deferral)) = (*stage, deferral) {
            self.responder.callback(Callback::Defer(deferral)).await?;
            *stage = Stage::Deferred(deferral);
        }
        Ok(())
    }

    /// Delivers a command's last word.
    pub async fn finish(&self, reply: Reply, capacity: &Capacity) -> Result<(), SendError> {
        match reply {
            Reply::New(message) => self.show(message, Placement::Below, capacity, false).await.map(drop),
            Reply::Series(messages) => {
                for message in messages {
                    self.show(message, Placement::Below, capacity, false).await?;
                }
                Ok(())
            }
            Reply::Update(message) => self.show(message, Placement::InPlace, capacity, false).await.map(drop),
            Reply::Choices(choices) => {
                self.responder.callback(Callback::Choices(&fit::choices(choices))).await.map(drop)
            }
            Reply::Modal(modal) => {
                let mut stage = self.stage.lock().await;
                if *stage == Stage::Open {
                    self.responder.callback(Callback::Modal(&fit::modal(modal))).await?;
                    *stage = Stage::Answered { on_source: false };
                    return Ok(());
                }
                drop(stage);
                let apology = Message::new(tr!(capacity.locale, "reply-form-too-late")).private(true);
                self.show(apology, Placement::Below, capacity, false).await.map(drop)
            }
            Reply::Done => self.defer().await,
        }
    }

    pub async fn show(
        &self,
        mut message: Message,
        placement: Placement,
        capacity: &Capacity,
        report_id: bool,
    ) -> Result<Posted, SendError> {
        let mut notes = std::mem::take(&mut *self.notes.lock()).join("\n");
        if !notes.is_empty() && fit::length(&message.text) + 1 + fit::length(&notes) <= fit::CONTENT {
            message.text.extend([if message.text.is_empty() { "" } else { "\n" }, &std::mem::take(&mut notes)]);
        }
        let posted = self.deliver(message, placement, capacity, report_id).await?;
        if !notes.is_empty() {
            let notes = fit::message(Message::new(notes).private(posted.private), capacity);
            // The message itself has arrived, and its sender must hear so.
            if let Err(error) = self.responder.follow_up(&notes).await {
                tracing::warn!(%error, "the notes on a reply could not be sent");
            }
        }
        Ok(posted)
    }

    async fn deliver(
        &self,
        message: Message,
        placement: Placement,
        capacity: &Capacity,
        report_id: bool,
    ) -> Result<Posted, SendError> {
        let mut message = fit::message(message, capacity);
        let responder = &self.responder;
        let source = self.source.filter(|_| placement == Placement::InPlace);
        let (replaced, private) = (source.map(|it| it.id), source.map_or(message.private, |it| it.private));
        let posted = |id, is_follow_up| Posted {
            responder: responder.clone(),
            received: self.received,
            capacity: capacity.clone(),
            id,
            is_follow_up,
            private,
        };
        let mut stage = self.stage.lock().await;
        if *stage == Stage::Open && message.files.iter().map(|file| file.bytes.len()).sum::<usize>() > PROMPT_UPLOAD {
            let deferral = if replaced.is_some() { Deferral::Silent } else { Deferral::spinner(private) };
            responder.callback(Callback::Defer(deferral)).await?;
            *stage = Stage::Deferred(deferral);
        }
        match (*stage, replaced) {
            (Stage::Open, None) => {
                let id = responder.callback(Callback::Post { message: &message, report_id }).await?;
                *stage = Stage::Answered { on_source: false };
                return Ok(posted(id, false));
            }
            (Stage::Open, Some(_)) => {
                responder.callback(Callback::Update(&message)).await?;
                *stage = Stage::Answered { on_source: true };
                return Ok(posted(replaced, false));
            }
            (Stage::Deferred(Deferral::Silent) | Stage::Answered { on_source: true }, Some(_)) => {
                match responder.edit(None, &message).await {
                    // The message was deleted meanwhile: post it afresh.
                    Err(SendError::Gone) => message.private = private,
                    edited => return edited.map(|_| posted(replaced, false)),
                }
            }
            (Stage::Deferred(Deferral::Silent) | Stage::Answered { .. }, _) => {}
            (Stage::Deferred(spinner), _) if spinner == Deferral::spinner(message.private) => {
                let pings = std::mem::take(&mut message.pings);
                let id = responder.edit(None, &message).await?;
                *stage = Stage::Answered { on_source: false };
                // An edit notifies nobody.
                if !pings.is_empty() {
                    let mentions = Message::new(join(pings.iter().map(|user| format!("<@{user}>")), " "));
                    responder.follow_up(&Message { pings, ..mentions }).await?;
                }
                return Ok(posted(id, false));
            }
            (Stage::Deferred(_), _) => {
                // The deferral fixed who sees the first message, so it gets a line that gives nothing away.
                let line = if message.private { "reply-sent-privately" } else { "reply-sent-publicly" };
                responder.edit(None, &Message::new(tr!(capacity.locale, line))).await?;
                *stage = Stage::Answered { on_source: false };
            }
        }
        Ok(posted(responder.follow_up(&message).await?, true))
    }
}

/// Where a message goes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Placement {
    Below,
    /// Over the message whose control was used.
    InPlace,
}
