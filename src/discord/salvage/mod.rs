//! Reads the events that serenity refuses.
//!
//! Serenity drops a whole event over one field that it does not expect, such as an ornament on somebody's avatar.
//! Here such an event is rebuilt from only the fields that the bot reads, with blanks for the others that serenity
//! requires. A field that `incoming` comes to read must be kept here too.

use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use serenity::all::{
    ChannelType, CommandDataOption, Embed, Interaction, InteractionContext, MessageFlags, Permissions, ReadyEvent,
};

/// What Discord allows everybody.
const USUAL_ATTACHMENT_LIMIT: u64 = 10 << 20;

pub fn interaction(raw: &Value) -> Option<Interaction> {
    let mut kept = pick(raw, &["id", "application_id", "type", "token", "guild_id"]);
    let limit = raw["attachment_size_limit"].as_u64().unwrap_or(USUAL_ATTACHMENT_LIMIT);
    let owners = &raw["authorizing_integration_owners"];
    let rest = json!({
        "version": 1,
        "entitlements": [],
        "channel_id": if raw["channel_id"].is_null() { &raw["channel"]["id"] } else { &raw["channel_id"] },
        "channel": present(&raw["channel"], channel),
        "user": present(&raw["user"], user),
        "member": present(&raw["member"], member),
        "message": present(&raw["message"], message),
        "locale": raw["locale"].as_str().unwrap_or("en-US"),
        "guild_locale": raw["guild_locale"].as_str(),
        "context": readable::<InteractionContext>(&raw["context"]),
        "app_permissions": permissions(&raw["app_permissions"]),
        "authorizing_integration_owners": pick(owners, &["0", "1"]),
        "attachment_size_limit": limit.min(u32::MAX.into()),
        "data": data(&raw["data"]),
    });
    kept.as_object_mut()?.extend(rest.as_object()?.clone().into_iter().filter(|(_, value)| !value.is_null()));
    serde_json::from_value(kept).ok()
}

pub fn ready(raw: &Value) -> Option<ReadyEvent> {
    let kept = json!({
        "v": 10,
        "user": user(&raw["user"]),
        "guilds": [],
        "session_id": raw["session_id"],
        "resume_gateway_url": text(&raw["resume_gateway_url"]),
        "application": { "id": raw["application"]["id"], "flags": 0 },
    });
    serde_json::from_value(kept).ok()
}

fn data(raw: &Value) -> Value {
    let mut kept = pick(raw, &["id", "name", "type", "target_id", "custom_id", "component_type", "values"]);
    let resolved = &raw["resolved"];
    kept["resolved"] = json!({
        "users": by_id(&resolved["users"], user),
        "members": by_id(&resolved["members"], member),
        "channels": by_id(&resolved["channels"], channel),
        "messages": by_id(&resolved["messages"], message),
        "attachments": by_id(&resolved["attachments"], attachment),
    });
    kept["options"] = items(&raw["options"]).filter_map(readable::<CommandDataOption>).cloned().collect();
    let inputs = items(&raw["components"]).flat_map(|row| items(&row["components"])).filter(|it| it["type"] == 4);
    kept["components"] = inputs
        .map(|input| json!({ "type": 1, "components": [pick(input, &["type", "custom_id", "value"])] }))
        .collect();
    kept
}

fn user(raw: &Value) -> Value {
    json!({
        "id": raw["id"],
        "username": text(&raw["username"]),
        "global_name": raw["global_name"].as_str(),
        "bot": raw["bot"] == true,
    })
}

/// A resolved member has no user of its own.
fn member(raw: &Value) -> Value {
    json!({
        "user": present(&raw["user"], user),
        "nick": raw["nick"].as_str(),
        "permissions": permissions(&raw["permissions"]),
        "roles": [],
        "deaf": false,
        "mute": false,
        "flags": 0,
    })
}

fn channel(raw: &Value) -> Value {
    json!({
        "id": raw["id"],
        "type": readable::<ChannelType>(&raw["type"]).unwrap_or(&json!(u8::MAX)),
        "parent_id": raw["parent_id"],
        "permissions": permissions(&raw["permissions"]),
    })
}

fn message(raw: &Value) -> Value {
    let embeds = items(&raw["embeds"]).map(|embed| pick(embed, &["title", "description"]));
    json!({
        "id": raw["id"],
        "channel_id": raw["channel_id"],
        "author": user(&raw["author"]),
        "content": text(&raw["content"]),
        "flags": raw["flags"].as_u64().unwrap_or(0) & MessageFlags::all().bits(),
        "attachments": items(&raw["attachments"]).map(attachment).collect::<Value>(),
        "embeds": embeds.filter(|embed| readable::<Embed>(embed).is_some()).collect::<Value>(),
        "timestamp": "2015-01-01T00:00:00Z",
        "tts": false,
        "mention_everyone": false,
        "mentions": [],
        "mention_roles": [],
        "pinned": false,
        "type": 0,
    })
}

fn attachment(raw: &Value) -> Value {
    json!({
        "id": raw["id"],
        "filename": text(&raw["filename"]),
        "size": raw["size"].as_u64().unwrap_or(0).min(u32::MAX.into()),
        "url": text(&raw["url"]),
        "proxy_url": "",
    })
}

/// The set is a string because it may outgrow 64 bits. All that the bot asks about are below that.
fn permissions(raw: &Value) -> Option<Permissions> {
    let add = |low: u64, digit: char| Some(low.wrapping_mul(10).wrapping_add(digit.to_digit(10)?.into()));
    raw.as_u64().or_else(|| raw.as_str()?.chars().try_fold(0, add)).map(Permissions::from_bits_truncate)
}

/// An object of those of `keys` that are there and not null.
fn pick(raw: &Value, keys: &[&str]) -> Value {
    keys.iter().filter(|&key| !raw[key].is_null()).map(|&key| (key, raw[key].clone())).collect()
}

fn by_id(raw: &Value, keep: fn(&Value) -> Value) -> Value {
    let entries = raw.as_object().into_iter().flatten();
    entries.filter_map(|(id, entry)| Some((id.as_str(), present(entry, keep)?))).collect()
}

fn present(raw: &Value, keep: fn(&Value) -> Value) -> Option<Value> {
    raw.is_object().then(|| keep(raw))
}

fn readable<T: DeserializeOwned>(raw: &Value) -> Option<&Value> {
    T::deserialize(raw).is_ok().then_some(raw)
}

fn items(raw: &Value) -> impl Iterator<Item = &Value> {
    raw.as_array().into_iter().flatten()
}

fn text(raw: &Value) -> &str {
    raw.as_str().unwrap_or_default()
}

#[cfg(test)]
mod tests;
