//! An interaction, and what has come of it.

use std::time::{Duration, Instant};

use serde::Serialize;
use serde_json::{Value, json};

use super::{
    ActError, Actor, Expected, Id, Message,
    message::{items, string},
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Command = 2,
    Component = 3,
    Autocomplete = 4,
    ModalSubmit = 5,
}

/// An autocomplete suggestion.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Choice {
    pub name: String,
    pub value: String,
}

/// A form that the bot opened.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Modal {
    pub custom_id: String,
    pub title: String,
    /// The text inputs, as the bot sent them.
    pub fields: Vec<Value>,
}

/// One interaction and the bot's answers to it so far.
#[derive(Debug, Clone)]
pub struct Interaction {
    pub id: Id,
    pub token: String,
    pub actor: Actor,
    /// Every message that it created or edited, as it stood then, without the spinner of a deferral.
    pub shown: Vec<Message>,
    pub modal: Option<Modal>,
    pub choices: Option<Vec<Choice>>,
    pub deferred: bool,
    /// Real time from the user's action to the bot's first answer.
    pub acknowledged_after: Option<Duration>,
    pub(super) sent: Instant,
    pub(super) kind: Kind,
    pub(super) line: String,
    /// When it was made, on the emulator's clock.
    pub(super) created: Duration,
    /// The message whose control was used.
    pub(super) source: Option<Id>,
    /// The message that `@original` names.
    pub(super) original: Option<Id>,
    pub(super) followups: Vec<Id>,
}

impl Interaction {
    /// The user has got more than a deferral.
    pub fn is_answered(&self) -> bool {
        !self.shown.is_empty() || self.modal.is_some() || self.choices.is_some()
    }
}

impl Modal {
    pub(super) fn from_json(data: &Value) -> Self {
        Self {
            custom_id: string(&data["custom_id"]).to_owned(),
            title: string(&data["title"]).to_owned(),
            fields: items(&data["components"]).iter().map(|row| row["components"][0].clone()).collect(),
        }
    }

    pub(super) fn submission(&self, values: &[String]) -> Result<Value, ActError> {
        let mut rows = Vec::new();
        for (index, field) in self.fields.iter().enumerate() {
            let value = values.get(index).map_or(string(&field["value"]), String::as_str);
            let label = string(&field["label"]).to_owned();
            let most = field["max_length"].as_u64().unwrap_or(4000);
            if value.is_empty() && field["required"] != false {
                return Err(ActError::MissingOption(label));
            }
            if value.chars().count() as u64 > most {
                let expected = Expected::Text { least: 0, most };
                return Err(ActError::BadValue { option: label, value: value.chars().take(60).collect(), expected });
            }
            rows.push(
                json!({ "type": 1, "components": [{ "type": 4, "custom_id": field["custom_id"], "value": value }] }),
            );
        }
        Ok(json!({ "custom_id": self.custom_id, "components": rows }))
    }
}
