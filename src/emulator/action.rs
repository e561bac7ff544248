//! What users do, and how it reaches the bot.

use std::time::Instant;

use axum::body::Bytes;
use serde::Deserialize;
use serde_json::{Value, json};

use super::{
    ActError, Actor, Channel, File, Id, Interaction, Message, Person, State,
    check::MAX_FILE_BYTES,
    command_line::{self, Scope},
    interaction::Kind,
    message::string,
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
    /// Picks a command from the context menu of the person with this name.
    OnUser { command: String, user: String },
    /// Picks a command from the context menu of a message of the actor's with this text.
    OnMessage { command: String, text: String },
    /// Asks for suggestions for the last option of a command line.
    Autocomplete { line: String },
    /// Presses a button. It need not be on the message any longer, since a client can lag.
    Click { message: Id, custom_id: String },
    /// Picks from a menu. Until the message is edited, the same pick cannot be made again.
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
        let (kind, source, data) = self.describe(actor, action)?;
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
        if self.application.endpoint_url.is_none() {
            self.sessions.dispatch(actor.channel.guild, actor.via, "INTERACTION_CREATE", &payload);
        }
        Ok(id)
    }

    /// The interaction's type, the message that it comes from, and its `data`.
    fn describe(&mut self, actor: &Actor, action: &Action) -> Result<(Kind, Option<Id>, Value), ActError> {
        let guild = actor.channel.guild;
        Ok(match action {
            Action::Command { line, uploads } => {
                let attachments: Vec<_> = uploads.iter().map(|upload| self.host_upload(upload)).collect();
                let scope = Scope { guild, server: self.server.as_deref(), attachments: &attachments };
                (Kind::Command, None, command_line::parse(&self.offered(actor, 1), line, scope, false)?)
            }
            Action::Autocomplete { line } => {
                let scope = Scope { guild, server: self.server.as_deref(), attachments: &[] };
                (Kind::Autocomplete, None, command_line::parse(&self.offered(actor, 1), line, scope, true)?)
            }
            Action::OnUser { command, user } => {
                let user = Person::named(user);
                (Kind::Command, None, self.on_target(actor, command, (2, "users"), &user.to_json())?)
            }
            Action::OnMessage { command, text } => {
                let message = Message {
                    id: self.next_id(),
                    channel: actor.channel.id,
                    content: text.clone(),
                    ..Message::default()
                };
                let mut message = message.to_json(self.address);
                message["author"] = actor.person.to_json();
                (Kind::Command, None, self.on_target(actor, command, (3, "messages"), &message)?)
            }
            Action::Click { message, custom_id } => {
                (Kind::Component, Some(*message), json!({ "custom_id": custom_id, "component_type": 2 }))
            }
            Action::Select { message, custom_id, values } => {
                let rows = self.messages.get(*message).map_or(&[][..], |message| &message.components);
                let menu = rows.iter().map(|row| &row["components"][0]).find(|menu| menu["custom_id"] == **custom_id);
                let kind = menu.map_or(json!(3), |menu| menu["type"].clone());
                let data = json!({ "custom_id": custom_id, "component_type": kind, "values": values });
                let revision = self.messages.get(*message).map_or(0, |message| message.revision);
                let pick = (revision, values.clone());
                if self.picks.insert((actor.person.id, *message, custom_id.clone()), pick.clone()) == Some(pick) {
                    return Err(ActError::AlreadyChosen);
                }
                (Kind::Component, Some(*message), data)
            }
            Action::Submit { opened_by, values } => {
                let opener = self.interactions.get(opened_by).ok_or(ActError::UnknownModal)?;
                let modal = opener.modal.as_ref().ok_or(ActError::UnknownModal)?;
                (Kind::ModalSubmit, opener.source, modal.submission(values)?)
            }
        })
    }

    /// The commands of one type that Discord offers to the actor where they are.
    fn offered(&self, actor: &Actor, kind: u8) -> Vec<&Value> {
        let admits = |list: &Value, value: u8| list.as_array().is_none_or(|list| list.contains(&json!(value)));
        let is_offered = |command: &&Value| {
            command["type"] == kind
                && admits(&command["contexts"], context(actor))
                && admits(&command["integration_types"], actor.user_install.into())
        };
        self.commands.iter().filter(is_offered).collect()
    }

    /// The `data` of a context menu's command, whose target is resolved in the list with this name.
    fn on_target(
        &self,
        actor: &Actor,
        name: &str,
        (kind, list): (u8, &str),
        target: &Value,
    ) -> Result<Value, ActError> {
        let command = self.offered(actor, kind).into_iter().find(|command| command["name"] == name);
        let command = command.ok_or_else(|| ActError::UnknownCommand(name.to_owned()))?;
        let resolved = json!({ list: { string(&target["id"]): target } });
        Ok(json!({ "id": command["id"], "name": name, "type": kind, "target_id": target["id"], "resolved": resolved }))
    }

    /// Makes a user's file available for download, and returns its attachment object.
    fn host_upload(&mut self, upload: &Upload) -> Value {
        let (id, bytes) = (self.next_id(), upload.bytes.clone());
        self.uploads.insert(id, bytes.clone());
        File { id, name: upload.name.clone(), description: None, size: bytes.len(), bytes }.to_json(self.address, id)
    }
}

/// A server, the bot's own DM, or someone else's.
fn context(actor: &Actor) -> u8 {
    if actor.channel.guild.is_some() { 0 } else { 1 + u8::from(actor.user_install) }
}

/// The fields that every interaction has.
fn envelope(actor: &Actor, kind: Kind, id: Id, token: &str) -> Value {
    let channel = actor.channel;
    let channel_type = match (channel.guild, channel.parent) {
        (Some(_), None) => 0,
        (Some(_), Some(_)) => 11,
        (None, _) => 1,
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
        "context": context(actor),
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
