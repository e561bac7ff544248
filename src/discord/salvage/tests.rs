use std::{env, fs, path::Path};

use serde_json::Map;
use serenity::all::ResolvedTarget;

use super::*;
use crate::discord::incoming;

/// The objects of which interactions are made.
struct Parts {
    user: Value,
    member: Value,
    channel: Value,
    message: Value,
    attachment: Value,
}

impl Parts {
    fn plain() -> Self {
        let user = json!({ "id": "7", "username": "ann", "global_name": "Ann", "bot": false });
        Self {
            member: json!({
                "user": user, "nick": "Annie", "permissions": "32", "roles": [], "deaf": false, "mute": false, "flags": 0,
            }),
            channel: json!({ "id": "7", "type": 11, "parent_id": "6" }),
            message: json!({
                "id": "7", "channel_id": "7", "author": user, "content": "3 4 5", "flags": 64, "type": 0, "tts": false,
                "timestamp": "2020-01-01T00:00:00Z", "mention_everyone": false, "mentions": [], "mention_roles": [],
                "attachments": [], "embeds": [], "pinned": false,
            }),
            attachment: json!({ "id": "7", "filename": "a.txt", "size": 5, "url": "https://a.example", "proxy_url": "" }),
            user,
        }
    }

    /// One of every kind, in a server and outside.
    fn interactions(&self) -> Vec<Value> {
        let resolved = json!({
            "users": { "7": self.user }, "members": { "7": self.member }, "channels": { "7": self.channel },
            "messages": { "7": self.message }, "attachments": { "7": self.attachment },
        });
        let options = [(3, json!("text")), (4, json!(5)), (5, json!(true)), (6, json!("7")), (7, json!("7"))];
        let options: Vec<_> = (options.into_iter().chain([(11, json!("7"))]))
            .map(|(kind, value)| json!({ "name": format!("o{kind}"), "type": kind, "value": value }))
            .collect();
        let typing = json!([{ "name": "rules", "type": 3, "value": "ta", "focused": true }]);
        let form = json!([{ "type": 1, "components": [{ "type": 4, "custom_id": "move", "value": "1 2" }] }]);
        let mut all = Vec::new();
        for (kind, data) in [
            (2, json!({ "id": "1", "name": "Challenge", "type": 2, "target_id": "7", "resolved": resolved })),
            (2, json!({ "id": "1", "name": "Solve this", "type": 3, "target_id": "7", "resolved": resolved })),
            (2, json!({ "id": "1", "name": "solve", "type": 1, "options": options, "resolved": resolved })),
            (4, json!({ "id": "1", "name": "solve", "type": 1, "options": typing })),
            (3, json!({ "custom_id": "a", "component_type": 2 })),
            (3, json!({ "custom_id": "a", "component_type": 3, "values": ["b"] })),
            (5, json!({ "custom_id": "a", "components": form })),
        ] {
            let mut outside = json!({
                "id": "1", "application_id": "2", "type": kind, "token": "t", "version": 1, "channel_id": "7",
                "channel": self.channel, "locale": "zh-TW", "entitlements": [], "attachment_size_limit": 999,
                "app_permissions": "2048", "authorizing_integration_owners": { "1": "7" }, "context": 2, "data": data,
            });
            if kind % 2 == 1 {
                outside["message"] = self.message.clone();
            }
            let mut inside = outside.clone();
            (inside["guild_id"], inside["member"], inside["context"]) = (json!("3"), self.member.clone(), json!(0));
            outside["user"] = self.user.clone();
            all.extend([inside, outside]);
        }
        all
    }

    /// Serenity refuses all of these, and the bot reads them as it does the plain ones.
    fn assert_read_as_plain(&self) {
        for (odd, plain) in self.interactions().iter().zip(Self::plain().interactions()) {
            assert!(serde_json::from_value::<Interaction>(odd.clone()).is_err());
            let salvaged = interaction(odd).unwrap_or_else(|| panic!("{odd} is lost"));
            assert_eq!(reading(&salvaged), reading(&serde_json::from_value(plain).unwrap()));
        }
    }
}

/// All that the bot takes from an interaction.
fn reading(interaction: &Interaction) -> String {
    let target = interaction.as_command().and_then(|command| command.data.target()).map(|target| match target {
        ResolvedTarget::User(user, member) => format!("{} {:?}", user.display_name(), member.map(|it| &it.nick)),
        ResolvedTarget::Message(message) => message.content.clone(),
        _ => String::new(),
    });
    format!("{:?} {target:?} {} {}", incoming::request(interaction), interaction.token(), interaction.application_id())
}

#[test]
fn an_odd_ornament_changes_nothing() {
    for (field, value) in [
        ("avatar_decoration_data", json!({ "asset": "a".repeat(32), "sku_id": null })),
        ("avatar_decoration_data", json!({ "asset": "v2_odd", "sku_id": "1" })),
        ("collectibles", json!({ "nameplate": { "sku_id": null, "asset": "", "label": "", "palette": "new" } })),
        ("flags", json!(1_u64 << 44)),
    ] {
        let mut parts = Parts::plain();
        for user in [&mut parts.user, &mut parts.member["user"], &mut parts.message["author"]] {
            user[field] = value.clone();
        }
        parts.assert_read_as_plain();
    }
}

#[test]
fn whatever_the_bot_does_not_read_may_be_anything() {
    for nonsense in [json!(null), json!(-1.5), json!("?"), json!([[]]), json!({ "new": null })] {
        let mut parts = Parts::plain();
        for part in [&mut parts.user, &mut parts.member, &mut parts.channel, &mut parts.message, &mut parts.attachment]
        {
            for field in "avatar roles deaf tts timestamp mentions components thread_metadata proxy_url new".split(' ')
            {
                part[field] = nonsense.clone();
            }
        }
        parts.user["system"] = nonsense;
        parts.member["permissions"] = json!(((1_u128 << 100) + 32).to_string());
        parts.assert_read_as_plain();
    }
}

/// A value of `schema` with every field. Below the level `nulls_from`, all that may be null are.
fn generate(schemas: &Value, schema: &Value, level: usize, nulls_from: usize) -> Value {
    if let Some(name) = schema["$ref"].as_str().and_then(|path| path.rsplit('/').next()) {
        return generate(schemas, &schemas[name], level, nulls_from);
    }
    if let Some(fixed) = schema.get("const").or(schema["enum"].get(0)) {
        return fixed.clone();
    }
    let types = items(&schema["type"]).map(|kind| json!({ "type": kind, "format": schema["format"] }));
    let forms: Vec<_> = items(&schema["oneOf"]).chain(items(&schema["anyOf"])).cloned().chain(types).collect();
    if level >= nulls_from && forms.iter().any(|form| form["type"] == "null") {
        return Value::Null;
    }
    if let Some(form) = forms.iter().rfind(|form| form["type"] != "null") {
        return generate(schemas, form, level, nulls_from);
    }
    let inner = |schema| generate(schemas, schema, level + 1, nulls_from);
    match (text(&schema["type"]), text(&schema["format"])) {
        ("array", _) if level > 3 => json!([]),
        ("object", _) if level > 5 => json!({}),
        ("array", _) => json!([inner(&schema["items"])]),
        ("object", _) => {
            let fields = schema["properties"].as_object().into_iter().flatten();
            let mut fields: Map<_, _> = fields.map(|(name, field)| (name.clone(), inner(field))).collect();
            fields.insert("not_yet_invented".into(), json!({ "a": [null] }));
            fields.into()
        }
        ("string", "snowflake") => json!("7"),
        ("string", "date-time") => json!("2020-01-01T00:00:00Z"),
        ("string", _) => json!("odd"),
        ("integer", "int32") => json!(i32::MAX),
        ("integer" | "number", _) => json!((1_u64 << 53) - 1),
        ("boolean", _) => json!(true),
        _ => Value::Null,
    }
}

#[test]
#[ignore = "needs NIMBOT_REFERENCE"]
fn all_that_the_openapi_description_allows_is_read() {
    let path = Path::new(&env::var_os("NIMBOT_REFERENCE").unwrap()).join("discord-openapi.json");
    let description: Value = serde_json::from_slice(&fs::read(path).unwrap()).unwrap();
    let (schemas, plain) = (&description["components"]["schemas"], Parts::plain());
    for nulls_from in 1..=6 {
        for channel in ["ThreadResponse", "GuildChannelResponse", "PrivateChannelResponse"] {
            let new = |name: &str| generate(schemas, &schemas[name], 0, nulls_from);
            let mut parts = Parts {
                user: new("UserResponse"),
                member: new("GuildMemberResponse"),
                channel: new(channel),
                message: new("MessageResponse"),
                attachment: new("MessageAttachmentResponse"),
            };
            assert!(parts.member["user"]["not_yet_invented"].is_object() && parts.message["author"].is_object());
            assert!(parts.interactions().iter().all(|raw| interaction(raw).is_some()), "{nulls_from} {channel}");
            let raw =
                json!({ "user": parts.user, "session_id": "s", "application": new("PrivateApplicationResponse") });
            assert_eq!(ready(&raw).unwrap().ready.application.id.get(), 7);

            let copy = |to: &mut Value, from: &Value, fields: &str| {
                fields.split(' ').for_each(|field| to[field] = from[field].clone());
            };
            for user in [&mut parts.user, &mut parts.member["user"], &mut parts.message["author"]] {
                copy(user, &plain.user, "username global_name bot");
            }
            copy(&mut parts.member, &plain.member, "nick permissions");
            copy(&mut parts.channel, &plain.channel, "type parent_id");
            copy(&mut parts.message, &plain.message, "content flags");
            copy(&mut parts.attachment, &plain.attachment, "filename size url");
            parts.assert_read_as_plain();
        }
    }
}
