//! The endpoints through which the bot answers: callbacks and interaction webhooks.

use std::time::Duration;

use axum::body::Bytes;
use serde_json::{Value, json};

use super::{
    Choice, File, Id, Interaction, Message, Modal, Permissions, State,
    check::{self, Field},
    error::ApiError,
    interaction::Kind,
    message::{self, EPHEMERAL, items, string},
};

pub(super) const FIRST_ANSWER: Duration = Duration::from_secs(3);
const TOKEN_LIFE: Duration = Duration::from_mins(15);
const USER_INSTALL_FOLLOWUPS: usize = 5;

/// One `files[n]` part of a multipart request.
pub(super) struct FilePart {
    pub index: u64,
    pub name: String,
    pub bytes: Bytes,
}

/// A message or an edit, as the bot sent it.
#[derive(Clone, Copy)]
pub(super) struct Draft<'a> {
    pub json: &'a Value,
    pub parts: &'a [FilePart],
}

/// The body of a successful response; null for none.
pub(super) type ApiResult = Result<Value, ApiError>;

impl State {
    pub(super) fn callback(&mut self, id: &str, token: &str, with_response: bool, body: Draft<'_>) -> ApiResult {
        let mut interaction = self
            .interaction_with_token(token)
            .filter(|interaction| interaction.id.to_string() == id)
            .ok_or(ApiError::UNKNOWN_INTERACTION)?
            .clone();
        if interaction.acknowledged_after.is_some() {
            return Err(ApiError::ACKNOWLEDGED);
        }
        if self.now().saturating_sub(interaction.created) > FIRST_ANSWER {
            return Err(ApiError::UNKNOWN_INTERACTION);
        }

        let draft = Draft { json: &body.json["data"], parts: body.parts };
        let data = Field::root(body.json).get("data");
        match (body.json["type"].as_u64(), interaction.kind, interaction.source) {
            (Some(8), Kind::Autocomplete, _) => {
                check::choices(&data.get("choices"))?;
                interaction.choices = Some(items(&draft.json["choices"]).iter().map(choice).collect());
            }
            (_, Kind::Autocomplete, _) => return Err(ApiError::invalid("type", "must be 8 for autocomplete")),
            (Some(4), ..) => {
                let blank = self.blank_reply(&interaction, draft);
                let message = self.write(blank, draft, Some(&interaction))?;
                interaction.original = Some(message.id);
                interaction.shown.push(message);
            }
            (Some(5), ..) => {
                data.get("flags").flags(EPHEMERAL)?;
                let spinner = Message { loading: true, ..self.blank_reply(&interaction, draft) };
                (interaction.original, interaction.deferred) = (Some(spinner.id), true);
                self.messages.insert(spinner);
            }
            (Some(6), _, Some(source)) => (interaction.original, interaction.deferred) = (Some(source), true),
            (Some(7), _, Some(source)) => {
                let message = self.edit(source, draft, Some(&interaction))?;
                interaction.original = Some(source);
                interaction.shown.push(message);
            }
            (Some(9), Kind::Command | Kind::Component, _) => {
                check::modal(&data)?;
                interaction.modal = Some(Modal::from_json(draft.json));
            }
            _ => return Err(ApiError::invalid("type", "is not an answer to this kind of interaction")),
        }
        interaction.acknowledged_after = Some(interaction.sent.elapsed());
        let answer = with_response.then(|| {
            let message = interaction.shown.last().map(|message| message.to_json(self.address));
            json!({
                "interaction": { "id": id, "type": interaction.kind as u8, "response_message_id": interaction.original },
                "resource": { "type": body.json["type"], "message": message },
            })
        });
        self.interactions.insert(interaction.id, interaction);
        Ok(answer.unwrap_or_default())
    }

    pub(super) fn follow_up(&mut self, token: &str, draft: Draft<'_>) -> ApiResult {
        let mut interaction = self.webhook(token)?;
        let spinner = interaction.original.filter(|&id| self.messages.get(id).is_some_and(|message| message.loading));
        let message = if let Some(spinner) = spinner {
            // Discord fills the spinner, which keeps its visibility whatever the follow-up asks for.
            self.edit(spinner, draft, Some(&interaction))?
        } else {
            if interaction.actor.user_install && interaction.followups.len() >= USER_INSTALL_FOLLOWUPS {
                return Err(ApiError::TOO_MANY_FOLLOWUPS);
            }
            let blank = Message { prompt: None, ..self.blank_reply(&interaction, draft) };
            interaction.followups.push(blank.id);
            self.write(blank, draft, Some(&interaction))?
        };
        Ok(self.record(interaction, message))
    }

    pub(super) fn edit_by_token(&mut self, token: &str, message: &str, draft: Draft<'_>) -> ApiResult {
        let interaction = self.webhook(token)?;
        let message = self.edit(owned_message(&interaction, message)?, draft, Some(&interaction))?;
        Ok(self.record(interaction, message))
    }

    pub(super) fn overwrite_commands(&mut self, commands: &Value) -> ApiResult {
        check::commands(commands)?;
        self.commands = items(commands).to_vec();
        for command in &mut self.commands {
            command["id"] = json!(Id::named(string(&command["name"])));
            command["application_id"] = json!(Id::BOT);
            command["version"] = json!("1");
            command["type"] = json!(command["type"].as_u64().unwrap_or(1));
        }
        Ok(json!(self.commands))
    }

    fn interaction_with_token(&self, token: &str) -> Option<&Interaction> {
        let id = token.split('.').nth(1)?.parse().ok()?;
        self.interactions.get(&id).filter(|interaction| interaction.token == token)
    }

    /// The interaction whose webhook `token` opens.
    fn webhook(&self, token: &str) -> Result<Interaction, ApiError> {
        let interaction =
            self.interaction_with_token(token).filter(|interaction| interaction.acknowledged_after.is_some());
        let interaction = interaction.ok_or(ApiError::UNKNOWN_WEBHOOK)?;
        if self.now().saturating_sub(interaction.created) > TOKEN_LIFE {
            return Err(ApiError::EXPIRED_TOKEN);
        }
        Ok(interaction.clone())
    }

    fn record(&mut self, mut interaction: Interaction, message: Message) -> Value {
        let json = message.to_json(self.address);
        interaction.shown.push(message);
        self.interactions.insert(interaction.id, interaction);
        json
    }

    fn blank_reply(&mut self, interaction: &Interaction, draft: Draft<'_>) -> Message {
        let actor = &interaction.actor;
        let private = draft.json["flags"].as_u64().unwrap_or(0) & EPHEMERAL != 0 || actor.is_forced_private();
        Message {
            id: self.next_id(),
            channel: actor.channel.id,
            private_to: private.then_some(actor.person.id),
            prompt: Some((actor.person.clone(), interaction.line.clone())),
            ..Message::default()
        }
    }

    pub(super) fn edit(
        &mut self,
        id: Id,
        draft: Draft<'_>,
        through: Option<&Interaction>,
    ) -> Result<Message, ApiError> {
        let old = self.messages.get(id).ok_or(ApiError::UNKNOWN_MESSAGE)?;
        if self.archived.contains(&old.channel) {
            return Err(ApiError::THREAD_ARCHIVED);
        }
        self.write(Message { loading: false, revision: old.revision + 1, ..old.clone() }, draft, through)
    }

    /// Applies the fields that `draft` has to `message`, and stores the result if Discord would accept it.
    pub(super) fn write(
        &mut self,
        mut message: Message,
        draft: Draft<'_>,
        through: Option<&Interaction>,
    ) -> Result<Message, ApiError> {
        check::draft(&Field::root(draft.json))?;
        let may_attach =
            through.is_none_or(|through| through.actor.app_permissions.contains(Permissions::ATTACH_FILES));
        if !draft.parts.is_empty() && !may_attach {
            return Err(ApiError::MISSING_PERMISSIONS);
        }
        if let Some(content) = draft.json.get("content") {
            string(content).trim().clone_into(&mut message.content);
        }
        if let Some(embeds) = draft.json.get("embeds") {
            message.embeds = items(embeds).to_vec();
        }
        if let Some(components) = draft.json.get("components") {
            message.components = items(components).to_vec();
        }
        self.attach(&mut message.files, draft)?;
        message.pings = message::pings(&message.content, &draft.json["allowed_mentions"], through.is_some());
        if message.revision == 0 && !message.is_private() {
            message.notified.clone_from(&message.pings);
        }
        check::message(&message)?;
        self.messages.insert(message.clone());
        Ok(message)
    }

    /// An `attachments` list is the whole set to keep; without one, new files are appended.
    fn attach(&mut self, files: &mut Vec<File>, draft: Draft<'_>) -> Result<(), ApiError> {
        let id_of = |listed: &Value| listed["id"].as_u64().or_else(|| listed["id"].as_str()?.parse().ok());
        let listed = items(&draft.json["attachments"]);
        for (position, entry) in listed.iter().enumerate() {
            let mut known = files.iter().map(|file| file.id.0).chain(draft.parts.iter().map(|part| part.index));
            if !known.any(|id| id_of(entry) == Some(id)) {
                return Err(ApiError::invalid(format!("attachments.{position}.id"), "names no file"));
            }
        }
        if draft.json.get("attachments").is_some() {
            files.retain(|file| listed.iter().any(|entry| id_of(entry) == Some(file.id.0)));
        }
        for part in draft.parts {
            let entry = listed.iter().find(|entry| id_of(entry) == Some(part.index)).unwrap_or(&Value::Null);
            files.push(File {
                id: self.next_id(),
                name: entry["filename"].as_str().unwrap_or(&part.name).to_owned(),
                description: entry["description"].as_str().map(str::to_owned),
                size: part.bytes.len(),
                bytes: part.bytes.clone(),
            });
        }
        Ok(())
    }
}

/// The message that a path names, if the interaction's token reaches it.
fn owned_message(interaction: &Interaction, name: &str) -> Result<Id, ApiError> {
    let id = if name == "@original" { interaction.original } else { name.parse().ok() };
    id.filter(|id| interaction.original == Some(*id) || interaction.followups.contains(id))
        .ok_or(ApiError::UNKNOWN_MESSAGE)
}

fn choice(json: &Value) -> Choice {
    let value = json["value"].as_str().map_or_else(|| json["value"].to_string(), str::to_owned);
    Choice { name: string(&json["name"]).to_owned(), value }
}
