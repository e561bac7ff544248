//! Which channels there are, and what the bot may do in each.

use std::{
    collections::{HashMap, HashSet},
    time::Duration,
};

use serde_json::Value;

use super::{Actor, Channel, Id, Permissions, error::ApiError};

/// The channels that have been used or named.
#[derive(Default)]
pub(super) struct Channels {
    known: HashMap<Id, Channel>,
    /// The servers that have the bot as a member.
    joined: HashSet<Id>,
    /// What the bot may do in a channel, where more is known than that it is a member.
    access: HashMap<Id, Permissions>,
    /// When each nonce was last posted, and the message that it made.
    pub nonces: HashMap<String, (Duration, Value)>,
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
    pub fn open(&self, id: &str) -> Result<(Channel, Permissions), ApiError> {
        let channel = *id.parse().ok().and_then(|id| self.known.get(&id)).ok_or(ApiError::UNKNOWN_CHANNEL)?;
        let as_member = || channel.guild.filter(|guild| self.joined.contains(guild)).map(|_| Permissions::member());
        let access = self.access.get(&channel.id).copied().or_else(as_member);
        Ok((channel, access.filter(|it| it.contains(Permissions::VIEW_CHANNEL)).ok_or(ApiError::MISSING_ACCESS)?))
    }
}
