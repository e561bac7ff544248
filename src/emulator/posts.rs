//! What the bot does in a channel with its own token.

use std::time::Duration;

use serde_json::Value;

use super::{
    Channel, Id, Message, Permissions, State,
    check::{self, Field},
    error::ApiError,
    message::items,
    responses::{ApiResult, Draft},
};

/// Discord promises "a few minutes".
const NONCE_LIFE: Duration = Duration::from_mins(3);

impl State {
    pub(super) fn post_in_channel(&mut self, channel: &str, draft: Draft<'_>) -> ApiResult {
        let (channel, access) = self.channels.open(channel)?;
        let mut needed =
            if channel.parent.is_some() { Permissions::SEND_MESSAGES_IN_THREADS } else { Permissions::SEND_MESSAGES };
        needed.set(Permissions::ATTACH_FILES, !draft.parts.is_empty());
        needed.set(Permissions::EMBED_LINKS, !items(&draft.json["embeds"]).is_empty());
        if !access.contains(needed) {
            return Err(ApiError::MISSING_PERMISSIONS);
        }
        check::post(&Field::root(draft.json))?;

        // A nonce belongs to its author, whatever the channel.
        let (now, nonce) = (self.now(), draft.json.get("nonce").filter(|it| !it.is_null()).map(Value::to_string));
        self.channels.nonces.retain(|_, (posted, _)| now.saturating_sub(*posted) <= NONCE_LIFE);
        if draft.json["enforce_nonce"] == true
            && let Some((_, earlier)) = nonce.as_ref().and_then(|nonce| self.channels.nonces.get(nonce))
        {
            return Ok(earlier.clone());
        }
        let blank = Message { id: self.next_id(), channel: channel.id, ..Message::default() };
        let posted = self.write(blank, draft, None)?.to_json(self.address);
        self.channels.nonces.extend(nonce.map(|nonce| (nonce, (now, posted.clone()))));
        self.archived.remove(&channel.id);
        Ok(posted)
    }

    pub(super) fn edit_in_channel(&mut self, channel: &str, message: &str, draft: Draft<'_>) -> ApiResult {
        let (channel, access) = self.channels.open(channel)?;
        if !draft.parts.is_empty() && !access.contains(Permissions::ATTACH_FILES) {
            return Err(ApiError::MISSING_PERMISSIONS);
        }
        Ok(self.edit(self.public_message(channel, message)?, draft, None)?.to_json(self.address))
    }

    pub(super) fn delete_in_channel(&mut self, channel: &str, message: &str) -> ApiResult {
        let (channel, _) = self.channels.open(channel)?;
        let id = self.public_message(channel, message)?;
        self.messages.remove(id);
        Ok(Value::Null)
    }

    fn public_message(&self, channel: Channel, id: &str) -> Result<Id, ApiError> {
        let message = id.parse().ok().and_then(|id| self.messages.get(id));
        let message = message.filter(|message| message.channel == channel.id && !message.is_private());
        message.map(|message| message.id).ok_or(ApiError::UNKNOWN_MESSAGE)
    }
}
