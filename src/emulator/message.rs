//! The bot's messages, as users see them.

use std::net::SocketAddr;

use axum::body::Bytes;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use time::{OffsetDateTime, format_description::well_known::Rfc3339};

use super::{Id, Person, model::DISCORD_EPOCH};

pub(super) const EPHEMERAL: u64 = 1 << 6;
const LOADING: u64 = 1 << 7;

/// The elements of a JSON array; none if it is anything else.
pub(super) fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// A JSON string; empty if it is anything else.
pub(super) fn string(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

/// The texts of an embed that count towards the limit on all embeds together, from top to bottom.
pub(super) fn embed_texts(embed: &Value) -> impl Iterator<Item = &str> {
    let fields = items(&embed["fields"]).iter().flat_map(|field| [&field["name"], &field["value"]]);
    [&embed["author"]["name"], &embed["title"], &embed["description"]]
        .into_iter()
        .chain(fields)
        .chain([&embed["footer"]["text"]])
        .filter_map(Value::as_str)
}

/// An attachment.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct File {
    pub id: Id,
    pub name: String,
    /// The alt text.
    pub description: Option<String>,
    pub size: usize,
    #[serde(skip)]
    pub bytes: Bytes,
}

impl File {
    /// `holder` is the message that has the file, or the file itself if a user uploaded it.
    pub(super) fn to_json(&self, address: SocketAddr, holder: Id) -> Value {
        let url = format!("http://{address}/attachments/{holder}/{}", self.id);
        json!({
            "id": self.id,
            "filename": self.name,
            "description": self.description,
            "size": self.size,
            "url": url,
            "proxy_url": url,
        })
    }
}

/// A button, or one option of a menu.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Control {
    pub label: String,
    pub custom_id: String,
    /// The option's value; none for a button.
    pub value: Option<String>,
    pub disabled: bool,
}

/// A message of the bot's.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Message {
    pub id: Id,
    pub channel: Id,
    pub content: String,
    pub embeds: Vec<Value>,
    pub components: Vec<Value>,
    pub files: Vec<File>,
    /// The one user who sees an ephemeral message.
    pub private_to: Option<Id>,
    /// It is the spinner of a deferred reply.
    pub loading: bool,
    /// Who is pinged: user ids, `&` and a role id, or `everyone`.
    pub pings: Vec<String>,
    /// Its `pings` when it was sent, if it was public. An edit notifies nobody.
    pub notified: Vec<String>,
    /// Its one reader has put it away.
    pub dismissed: bool,
    /// Who asked for it, and the command line that they typed, if any.
    pub prompt: Option<(Person, String)>,
    /// How often it has been edited.
    pub revision: u32,
}

impl Message {
    pub fn is_private(&self) -> bool {
        self.private_to.is_some()
    }

    pub(super) fn is_visible_to(&self, user: Id) -> bool {
        !self.dismissed && self.private_to.is_none_or(|only| only == user)
    }

    /// Its own id, and those of its files.
    pub(super) fn ids(&self) -> impl Iterator<Item = Id> {
        self.files.iter().map(|file| file.id).chain([self.id])
    }

    /// The content and then every text of the embeds, a line each.
    pub fn text(&self) -> String {
        let content = Some(self.content.as_str()).filter(|content| !content.is_empty());
        content.into_iter().chain(self.embeds.iter().flat_map(embed_texts)).collect::<Vec<_>>().join("\n")
    }

    /// Buttons and menu options in reading order, without link buttons.
    pub fn controls(&self) -> Vec<Control> {
        let mut controls = Vec::new();
        for component in self.components.iter().flat_map(|row| items(&row["components"])) {
            let Some(custom_id) = component["custom_id"].as_str() else { continue };
            let control = |labelled: &Value| Control {
                label: string(&labelled["label"]).to_owned(),
                custom_id: custom_id.to_owned(),
                value: labelled["value"].as_str().map(str::to_owned),
                disabled: component["disabled"] == true,
            };
            match component["options"].as_array() {
                Some(options) => controls.extend(options.iter().map(control)),
                None => controls.push(control(component)),
            }
        }
        controls
    }

    pub(super) fn to_json(&self, address: SocketAddr) -> Value {
        let created = OffsetDateTime::UNIX_EPOCH + std::time::Duration::from_millis((self.id.0 >> 22) + DISCORD_EPOCH);
        json!({
            "id": self.id,
            "channel_id": self.channel,
            "author": Person::bot().to_json(),
            "content": self.content,
            "timestamp": created.format(&Rfc3339).unwrap_or_default(),
            "tts": false,
            "mention_everyone": false,
            "mentions": [],
            "mention_roles": [],
            "attachments": self.files.iter().map(|file| file.to_json(address, self.id)).collect::<Vec<_>>(),
            "embeds": self.embeds,
            "components": self.components,
            "pinned": false,
            "type": 0,
            "flags": if self.is_private() { EPHEMERAL } else { 0 } | if self.loading { LOADING } else { 0 },
        })
    }
}

/// Who `content` pings under `allowed`. Without `allowed`, an interaction's message pings users only.
pub(super) fn pings(content: &str, allowed: &Value, is_interaction: bool) -> Vec<String> {
    let parses = |kind: &str| match allowed {
        Value::Null => kind == "users" || !is_interaction,
        _ => items(&allowed["parse"]).iter().any(|parsed| parsed == kind),
    };
    let allows = |kind: &str, id: &str| parses(kind) || items(&allowed[kind]).iter().any(|listed| listed == id);

    let mut pings: Vec<String> = content
        .split("<@")
        .skip(1)
        .filter_map(|rest| Some(rest.split_once('>')?.0.trim_start_matches('!')))
        .filter(|target| {
            let (kind, id) = target.strip_prefix('&').map_or(("users", *target), |role| ("roles", role));
            id.parse::<Id>().is_ok() && allows(kind, id)
        })
        .map(str::to_owned)
        .collect();
    if parses("everyone") && (content.contains("@everyone") || content.contains("@here")) {
        pings.push("everyone".to_owned());
    }
    pings.sort();
    pings.dedup();
    pings
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pings_follow_allowed_mentions() {
        let content = "<@1> <@!2> <@&3> @here <@1> <@x>";
        assert_eq!(pings(content, &Value::Null, true), ["1", "2"]);
        assert_eq!(pings(content, &Value::Null, false), ["&3", "1", "2", "everyone"]);
        assert_eq!(pings(content, &json!({ "parse": [], "users": ["2"] }), true), ["2"]);
        assert!(pings(content, &json!({ "parse": [] }), false).is_empty());
    }
}
