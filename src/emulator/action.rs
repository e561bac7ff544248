//! What users do, and how it reaches the bot.

use std::time::Instant;

use axum::body::Bytes;
use serde::Deserialize;
use serde_json::{Value, json};

use super::{
    ActError, Actor, Channel, File, Id, Interaction, State,
    check::MAX_FILE_BYTES,
    command_line::{self, Scope},
    interaction::Kind,
};

/// A file that a user attaches to a command.
#[derive(Debug, Clone)]
pub struct Upload {
    pub name: String,
    pub bytes: Bytes,
}

/// Something that a user does.
#[derive(Debug, Clone, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Action {
    /// Sends a command line. An attachment option holds the name of one of the uploads.
    Command {
        line: String,
        #[serde(skip)]
        uploads: Vec<Upload>,
    },
    /// Asks for suggestions for the last option of a command line.
    Autocomplete { line: String },
    /// Presses a button. It need not be on the message any longer, since a client can lag.
    Click { message: Id, custom_id: String },
    /// Picks from a menu.
    Select { message: Id, custom_id: String, values: Vec<String> },
    /// Sends the modal that answered the interaction `opened_by`, with its fields in order.
    Submit { opened_by: Id, values: Vec<String> },
}

impl Action {
    /// A command line with no files.
    pub fn command(line: impl Into<String>) -> Self {
        Self::Command { line: line.into(), uploads: Vec::new() }
    }
}

impl State {
    pub(super) fn act(&mut self, actor: &Actor, action: &Action) -> Result<Id, ActError> {
        let (kind, source, data) = self.describe(actor.channel.guild, action)?;
        let id = self.next_id();
        let token = format!("interaction.{id}.{:032x}", fastrand::u128(..));
        let mut payload = envelope(actor, kind, id, &token);
        let named = data["resolved"]["channels"].as_object().into_iter().flat_map(|channels| channels.keys());
        for id in named.filter_map(|id| id.parse().ok()) {
            self.channels.add(Channel { id, guild: actor.channel.guild, parent: None });
        }
        payload["data"] = data;
        if let Some(source) = source {
            let message = self.messages.get(source).filter(|message| message.is_visible_to(actor.person.id));
            payload["message"] = message.ok_or(ActError::UnknownMessage)?.to_json(self.address);
        }

        self.channels.visit(actor);
        let interaction = Interaction {
            id,
            token,
            actor: actor.clone(),
            shown: Vec::new(),
            modal: None,
            choices: None,
            deferred: false,
            acknowledged_after: None,
            sent: Instant::now(),
            kind,
            line: if let Action::Command { line, .. } = action { line.trim().to_owned() } else { String::new() },
            created: self.now(),
            source,
            original: None,
            followups: Vec::new(),
        };
        self.interactions.insert(id, interaction);
        self.sessions.dispatch(actor.channel.guild, actor.via, "INTERACTION_CREATE", &payload);
        Ok(id)
    }

    /// The interaction's type, the message that it comes from, and its `data`.
    fn describe(&mut self, guild: Option<Id>, action: &Action) -> Result<(Kind, Option<Id>, Value), ActError> {
        Ok(match action {
            Action::Command { line, uploads } => {
                let attachments: Vec<_> = uploads.iter().map(|upload| self.host_upload(upload)).collect();
                let scope = Scope { guild, server: self.server.as_deref(), attachments: &attachments };
                (Kind::Command, None, command_line::parse(&self.commands, line, scope, false)?)
            }
            Action::Autocomplete { line } => {
                let scope = Scope { guild, server: self.server.as_deref(), attachments: &[] };
                (Kind::Autocomplete, None, command_line::parse(&self.commands, line, scope, true)?)
            }
            Action::Click { message, custom_id } => {
                (Kind::Component, Some(*message), json!({ "custom_id": custom_id, "component_type": 2 }))
            }
            Action::Select { message, custom_id, values } => {
                let rows = self.messages.get(*message).map_or(&[][..], |message| &message.components);
                let menu = rows.iter().map(|row| &row["components"][0]).find(|menu| menu["custom_id"] == **custom_id);
                let kind = menu.map_or(json!(3), |menu| menu["type"].clone());
                let data = json!({ "custom_id": custom_id, "component_type": kind, "values": values });
                (Kind::Component, Some(*message), data)
            }
            Action::Submit { opened_by, values } => {
                let opener = self.interactions.get(opened_by).ok_or(ActError::UnknownModal)?;
                let modal = opener.modal.as_ref().ok_or(ActError::UnknownModal)?;
                (Kind::ModalSubmit, opener.source, modal.submission(values)?)
            }
        })
    }

    /// Makes a user's file available for download, and returns its attachment object.
    fn host_upload(&mut self, upload: &Upload) -> Value {
        let (id, bytes) = (self.next_id(), upload.bytes.clone());
        self.uploads.insert(id, bytes.clone());
        File { id, name: upload.name.clone(), description: None, size: bytes.len(), bytes }.to_json(self.address, id)
    }
}

/// The fields that every interaction has.
fn envelope(actor: &Actor, kind: Kind, id: Id, token: &str) -> Value {
    let channel = actor.channel;
    let (context, channel_type) = match (channel.guild, channel.parent) {
        (Some(_), None) => (0, 0),
        (Some(_), Some(_)) => (0, 11),
        (None, _) => (if actor.user_install { 2 } else { 1 }, 1),
    };
    let owners = if actor.user_install {
        json!({ "1": actor.person.id })
    } else {
        json!({ "0": channel.guild.unwrap_or(Id(0)) })
    };
    // A text channel's parent is its category, which a bot must not take for a thread's channel.
    let parent = channel.parent.or(channel.guild.map(|_| Id::named("category")));
    let mut payload = json!({
        "id": id,
        "application_id": Id::BOT,
        "type": kind as u8,
        "token": token,
        "version": 1,
        "channel_id": channel.id,
        "channel": { "id": channel.id, "type": channel_type, "parent_id": parent },
        "context": context,
        "authorizing_integration_owners": owners,
        "app_permissions": actor.app_permissions.0.to_string(),
        "locale": actor.locale,
        "entitlements": [],
        "attachment_size_limit": MAX_FILE_BYTES,
    });
    match channel.guild {
        Some(guild) => {
            payload["guild_id"] = json!(guild);
            payload["guild_locale"] = json!("en-US");
            payload["member"] = json!({
                "user": actor.person.to_json(),
                "roles": [],
                "deaf": false,
                "mute": false,
                "flags": 0,
                "permissions": actor.permissions.0.to_string(),
            });
        }
        None => payload["user"] = actor.person.to_json(),
    }
    payload
}
