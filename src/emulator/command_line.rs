//! Reads a command as it is pasted into Discord's message box: `/solve heaps:3 4 5 rules:take 1,3,4`.

use serde_json::{Value, json};

use super::{
    ActError, Channel, Expected, Id, Person,
    message::{items, string},
    server::Server,
};

pub const STRING: i64 = 3;
pub const INTEGER: i64 = 4;
const BOOLEAN: i64 = 5;
const USER: i64 = 6;
pub const CHANNEL: i64 = 7;
pub const ATTACHMENT: i64 = 11;
pub const LARGEST_INTEGER: i64 = (1 << 53) - 1;

/// What the options of a command may name.
#[derive(Clone, Copy, Default)]
pub(super) struct Scope<'a> {
    pub guild: Option<Id>,
    pub server: Option<&'a Server>,
    pub attachments: &'a [Value],
}

impl Scope<'_> {
    fn person(self, text: &str) -> Result<Person, Expected> {
        let Some(server) = self.server else { return Ok(Person::named(text.trim_start_matches('@'))) };
        server.person(text).ok_or_else(|| one_of(server.people.iter().map(|it| format!("@{}", it.person.name))))
    }

    /// A channel's id and name.
    fn channel(self, text: &str) -> Result<(Id, &str), Expected> {
        if let Some(server) = self.server {
            let known = server.channel(text).map(|it| (it.id, it.name));
            return known.ok_or_else(|| one_of(server.channels.iter().map(|it| format!("#{}", it.name))));
        }
        let name = text.trim_matches(['<', '#', '>']);
        let id = name.parse().ok().or_else(|| Some(Channel::in_guild(self.guild?, name).id));
        Ok((id.ok_or(Expected::Channel)?, name))
    }
}

fn one_of(names: impl IntoIterator<Item = impl Into<String>>) -> Expected {
    Expected::OneOf { names: names.into_iter().map(Into::into).collect() }
}

/// The `data` of an interaction for `line`.
///
/// For `autocomplete` the last option is focused, and the others may be missing or wrong.
pub(super) fn parse(commands: &[&Value], line: &str, scope: Scope<'_>, autocomplete: bool) -> Result<Value, ActError> {
    let line = line.trim().trim_start_matches('/');
    let (name, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    let command = find(commands.iter().copied(), name).ok_or_else(|| ActError::UnknownCommand(name.to_owned()))?;
    let definitions = items(&command["options"]);

    let mut typed = split_options(definitions, rest)?;
    let mut resolved = json!({});
    let mut options = Vec::new();
    let focused = if autocomplete {
        Some(typed.pop().filter(|(option, _)| option["autocomplete"] == true).ok_or(ActError::NoAutocomplete)?)
    } else {
        None
    };
    for (definition, text) in typed.into_iter().filter(|(_, text)| !text.is_empty()) {
        match value(definition, text, scope, &mut resolved) {
            Ok(value) => {
                options.push(json!({ "name": definition["name"], "type": definition["type"], "value": value }));
            }
            Err(_) if autocomplete => {}
            Err(expected) => {
                let option = string(&definition["name"]).to_owned();
                return Err(ActError::BadValue { option, value: text.chars().take(60).collect(), expected });
            }
        }
    }
    if let Some((definition, text)) = focused {
        options.push(json!({ "name": definition["name"], "type": definition["type"], "value": text, "focused": true }));
    } else if let Some(missing) = definitions
        .iter()
        .find(|option| option["required"] == true && options.iter().all(|given| given["name"] != option["name"]))
    {
        return Err(ActError::MissingOption(string(&missing["name"]).to_owned()));
    }
    Ok(json!({ "id": command["id"], "name": command["name"], "type": 1, "options": options, "resolved": resolved }))
}

/// Finds a command, option or choice by its name in any language.
fn find<'a>(definitions: impl IntoIterator<Item = &'a Value>, name: &str) -> Option<&'a Value> {
    definitions.into_iter().find(|definition| {
        let translations = definition["name_localizations"].as_object().into_iter().flat_map(|names| names.values());
        translations.chain([&definition["name"]]).any(|known| string(known).eq_ignore_ascii_case(name))
    })
}

/// Cuts `text` at every word that starts with an option's name and a colon.
fn split_options<'d, 't>(definitions: &'d [Value], text: &'t str) -> Result<Vec<(&'d Value, &'t str)>, ActError> {
    let mut labels = Vec::new();
    let mut at = 0;
    for word in text.split_inclusive(char::is_whitespace) {
        if let Some((name, after)) = word.split_once([':', '：'])
            && let Some(definition) = find(definitions, name)
        {
            labels.push((definition, at, at + word.len() - after.len()));
        }
        at += word.len();
    }

    let mut options = Vec::new();
    let unlabelled = text[..labels.first().map_or(text.len(), |&(_, start, _)| start)].trim();
    if !unlabelled.is_empty() {
        // Discord's client likewise puts what is typed straight after the command into its first option.
        let first = definitions.first().filter(|first| labels.iter().all(|(labelled, ..)| labelled != first));
        let Some(first) = first else {
            let options = definitions.iter().map(|option| format!("{}:", string(&option["name"]))).collect();
            return Err(ActError::StrayText { text: unlabelled.to_owned(), options });
        };
        options.push((first, unlabelled));
    }
    for (index, &(definition, _, start)) in labels.iter().enumerate() {
        if options.iter().any(|(earlier, _)| *earlier == definition) {
            return Err(ActError::RepeatedOption(string(&definition["name"]).to_owned()));
        }
        let end = labels.get(index + 1).map_or(text.len(), |&(_, next, _)| next);
        options.push((definition, text[start..end].trim()));
    }
    Ok(options)
}

/// The JSON value of one option, or what was expected.
fn value(definition: &Value, text: &str, scope: Scope<'_>, resolved: &mut Value) -> Result<Value, Expected> {
    let choices = items(&definition["choices"]);
    if !choices.is_empty() {
        let choice = choices.iter().find(|choice| choice["value"] == text).or_else(|| find(choices, text));
        let names = choices.iter().map(|choice| string(&choice["name"]));
        return choice.map(|choice| choice["value"].clone()).ok_or_else(|| one_of(names));
    }
    match definition["type"].as_i64().unwrap_or(STRING) {
        INTEGER => {
            let bound = |key: &str, default| definition[key].as_i64().unwrap_or(default);
            let (least, most) = (bound("min_value", -LARGEST_INTEGER), bound("max_value", LARGEST_INTEGER));
            let integer = text.parse().ok().filter(|integer| (least..=most).contains(integer));
            integer.map(Value::from).ok_or_else(|| Expected::Integer { least, most, about: definition.clone() })
        }
        BOOLEAN => text.to_lowercase().parse::<bool>().map(Value::from).map_err(|_| one_of(["true", "false"])),
        USER => {
            let person = scope.person(text)?;
            resolved["users"][person.id.to_string()] = person.to_json();
            Ok(json!(person.id))
        }
        CHANNEL => {
            let (id, name) = scope.channel(text)?;
            resolved["channels"][id.to_string()] = json!({ "id": id, "name": name, "type": 0, "permissions": "0" });
            Ok(json!(id))
        }
        ATTACHMENT => {
            let file = scope.attachments.iter().find(|file| file["filename"] == text).ok_or(Expected::File)?;
            resolved["attachments"][string(&file["id"])] = file.clone();
            Ok(file["id"].clone())
        }
        _ => {
            let bound = |key: &str, default| definition[key].as_u64().unwrap_or(default);
            let (least, most) = (bound("min_length", 1), bound("max_length", 6000));
            let fits = (least..=most).contains(&(text.chars().count() as u64));
            fits.then(|| json!(text)).ok_or(Expected::Text { least, most })
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn options(line: &str, autocomplete: bool) -> Result<Value, ActError> {
        let commands = [json!({ "id": "1", "name": "solve", "options": [
            { "name": "heaps", "type": STRING, "required": true, "name_localizations": { "zh-CN": "石子" } },
            { "name": "rules", "type": STRING, "autocomplete": true },
            { "name": "to", "type": INTEGER, "min_value": 1 },
            { "name": "misere", "type": BOOLEAN },
            { "name": "who", "type": USER },
            { "name": "in", "type": CHANNEL },
        ] })];
        let server = Server::playground();
        let data =
            parse(&commands.each_ref(), line, Scope { server: Some(&server), ..Scope::default() }, autocomplete)?;
        Ok(items(&data["options"]).iter().map(|option| (string(&option["name"]), option["value"].clone())).collect())
    }

    #[test]
    fn values_run_to_the_next_option() {
        assert_eq!(
            options(" /solve heaps: 3 4\n5 rules:take 1,3,4; note:x misere:True to:", false),
            Ok(json!({ "heaps": "3 4\n5", "rules": "take 1,3,4; note:x", "misere": true }))
        );
        assert_eq!(options("/solve 3 4 to:7", false), Ok(json!({ "heaps": "3 4", "to": 7 })));
        assert_eq!(options("/solve 石子：3", false), Ok(json!({ "heaps": "3" })));
    }

    #[test]
    fn what_the_client_would_stop_is_stopped() {
        assert_eq!(options("/solv", false), Err(ActError::UnknownCommand("solv".into())));
        assert_eq!(options("/solve rules:nim", false), Err(ActError::MissingOption("heaps".into())));
        assert_eq!(options("/solve heaps:1 heaps:2", false), Err(ActError::RepeatedOption("heaps".into())));
        assert!(matches!(options("/solve 1 heaps:2", false), Err(ActError::StrayText { .. })));
        for bad in ["to:0", "to:9007199254740992", "misere:maybe"] {
            assert!(
                matches!(options(&format!("/solve heaps:1 {bad}"), false), Err(ActError::BadValue { .. })),
                "{bad}"
            );
        }
    }

    #[test]
    fn a_known_server_has_only_its_own_people_and_channels() {
        let (bob, daily) = (Person::named("Bob").id, Channel::text("playground", "daily").id);
        for named in ["who:@Bob in:#daily", "who:bob in:＃Daily", &format!("who:<@{bob}> in:<#{daily}>")] {
            let expected = json!({ "heaps": "1", "who": bob, "in": daily });
            assert_eq!(options(&format!("/solve 1 {named}"), false), Ok(expected));
        }
        assert_eq!(options("/solve 1 who:@nimbot", false), Ok(json!({ "heaps": "1", "who": Id::BOT })));
        for unknown in ["/solve 1 who:@Zed", "/solve 1 in:#nowhere", "/solve 1 in:5"] {
            let refused = options(unknown, false);
            assert!(matches!(refused, Err(ActError::BadValue { expected: Expected::OneOf { .. }, .. })), "{unknown}");
        }
    }

    #[test]
    fn autocomplete_tolerates_an_unfinished_line() {
        assert_eq!(options("/solve to:x rules:", true), Ok(json!({ "rules": "" })));
        assert_eq!(options("/solve heaps:1", true), Err(ActError::NoAutocomplete));
    }
}
