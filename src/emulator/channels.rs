//! What the bot does in a channel with its own token, and where it may.

use std::{
    collections::{HashMap, HashSet},
    time::Duration,
};

use serde_json::Value;

use super::{
    Actor, Channel, Id, Message, Permissions, State,
    check::{self, Field},
    error::ApiError,
    message::items,
    responses::{ApiResult, Draft},
};

/// Discord promises "a few minutes".
const NONCE_LIFE: Duration = Duration::from_mins(3);

/// The channels that have been used or named.
#[derive(Default)]
pub(super) struct Channels {
    known: HashMap<Id, Channel>,
    /// The servers that have the bot as a member.
    joined: HashSet<Id>,
    /// What the bot may do in a channel, where more is known than that it is a member.
    access: HashMap<Id, Permissions>,
    /// When each nonce was last posted, and the message that it made.
    nonces: HashMap<String, (Duration, Value)>,
}

impl Channels {
    pub fn add(&mut self, channel: Channel) {
        self.known.entry(channel.id).or_insert(channel);
    }

    pub fn set_access(&mut self, channel: Channel, permissions: Permissions) {
        self.known.insert(channel.id, channel);
        self.access.insert(channel.id, permissions);
    }

    /// Learns from an interaction whether the bot is there, and what it may do.
    pub fn visit(&mut self, actor: &Actor) {
        let access = if actor.user_install { Permissions::empty() } else { actor.app_permissions };
        self.set_access(actor.channel, access);
        self.joined.extend(actor.channel.guild.filter(|_| !actor.user_install));
    }

    /// The channel that a path names, if the bot sees it, and what else the bot may do there.
    fn open(&self, id: &str) -> Result<(Channel, Permissions), ApiError> {
        let channel = *id.parse().ok().and_then(|id| self.known.get(&id)).ok_or(ApiError::UNKNOWN_CHANNEL)?;
        let as_member = || channel.guild.filter(|guild| self.joined.contains(guild)).map(|_| Permissions::member());
        let access = self.access.get(&channel.id).copied().or_else(as_member);
        Ok((channel, access.filter(|it| it.contains(Permissions::VIEW_CHANNEL)).ok_or(ApiError::MISSING_ACCESS)?))
    }
}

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
