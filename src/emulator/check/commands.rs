//! Limits on command definitions and on choices.

use std::collections::HashSet;

use serde_json::Value;

use super::{Checked, Field};
use crate::emulator::{
    command_line::{ATTACHMENT, CHANNEL, INTEGER, LARGEST_INTEGER, STRING},
    error::ApiError,
    message::items,
};

const LOCALES: &str = "id da de en-GB en-US es-ES es-419 fr hr it lt hu nl no pl pt-BR ro fi sv-SE vi tr cs el bg ru uk hi \
                       th zh-CN ja zh-TW ko";

/// Checks the body of a bulk overwrite of commands.
pub fn commands(commands: &Value) -> Checked {
    let root = Field::root(commands);
    root.require(commands.is_array(), "must be an array")?;
    for (kind, most) in [(1, 100), (2, 15), (3, 15)] {
        let mut of_kind = root.list(0..=130).map_err(|_| ApiError::TOO_MANY_COMMANDS)?;
        of_kind.retain(|command| command.value["type"].as_i64().unwrap_or(1) == kind);
        if of_kind.len() > most {
            return Err(ApiError::TOO_MANY_COMMANDS);
        }
        distinct_names(&of_kind)?;
    }
    for command in &root.list(0..=130)? {
        let is_slash = command.get("type").integer(1..=3)?.is_none_or(|kind| kind == 1);
        for context in command.get("contexts").list(0..=3)? {
            context.integer(0..=2)?;
        }
        for install in command.get("integration_types").list(0..=2)? {
            install.integer(0..=1)?;
        }
        let permissions = command.get("default_member_permissions");
        permissions
            .require(permissions.optional_text(20)?.bytes().all(|byte| byte.is_ascii_digit()), "is no bit set")?;
        if is_slash {
            command.require(described(command)? + options(command)? <= 8000, "has over 8000 characters in all")?;
        } else {
            translated(command, "name", |name| name.text(32))?;
            command.get("description").optional_text(0)?;
            command.get("options").list(0..=0)?;
        }
    }
    Ok(())
}

/// Checks a list of choices, fixed or suggested, and returns their size in characters.
pub fn choices(choices: &Field<'_>) -> Checked<usize> {
    let mut size = 0;
    for choice in choices.list(0..=25)? {
        size += translated(&choice, "name", |name| name.text(100))?;
        if !choice.value["value"].is_number() {
            size += choice.get("value").text(100)?.chars().count();
        }
    }
    Ok(size)
}

/// Checks the name and the description of a command or an option, and returns their size in characters.
fn described(item: &Field<'_>) -> Checked<usize> {
    Ok(translated(item, "name", name)? + translated(item, "description", |text| text.text(100))?)
}

/// Checks the options of a command, and returns their size in characters.
fn options(command: &Field<'_>) -> Checked<usize> {
    let options = command.get("options").list(0..=25)?;
    distinct_names(&options)?;
    let (mut size, mut optional_seen) = (0, false);
    for option in &options {
        let required = option.value["required"] == true;
        option.require(!(required && optional_seen), "is required, but follows an optional one")?;
        optional_seen |= !required;
        size += described(option)? + constraints(option)?;
    }
    Ok(size)
}

/// Checks what restricts an option's value, and returns the size of its choices.
fn constraints(option: &Field<'_>) -> Checked<usize> {
    let kind = option.get("type").integer(1..=11)?;
    option.require(matches!(kind, Some(STRING..=CHANNEL | ATTACHMENT)), "has no type that the emulator knows")?;
    option.get("options").list(0..=0)?;
    option.get("min_length").integer(0..=6000)?;
    option.get("max_length").integer(1..=6000)?;
    if kind == Some(INTEGER) {
        option.get("min_value").integer(-LARGEST_INTEGER..=LARGEST_INTEGER)?;
        option.get("max_value").integer(-LARGEST_INTEGER..=LARGEST_INTEGER)?;
    }
    let has_both = option.value["autocomplete"] == true && !items(&option.value["choices"]).is_empty();
    option.require(!has_both, "cannot have both choices and autocomplete")?;
    choices(&option.get("choices"))
}

fn name<'a>(field: &Field<'a>) -> Checked<&'a str> {
    let name = field.text(32)?;
    let is_devanagari_or_thai = |letter| matches!(letter, '\u{900}'..='\u{97f}' | '\u{e00}'..='\u{e7f}');
    let allowed = |letter: char| letter.is_alphanumeric() || "-_'".contains(letter) || is_devanagari_or_thai(letter);
    field.require(name.chars().all(allowed) && name == name.to_lowercase(), "must be one word in lower case")?;
    Ok(name)
}

/// Checks a text and its translations, and returns the length of the longest.
fn translated<'a>(item: &Field<'a>, key: &str, check: impl Fn(&Field<'a>) -> Checked<&'a str>) -> Checked<usize> {
    let mut longest = check(&item.get(key))?.chars().count();
    let translations = item.get(&format!("{key}_localizations"));
    for locale in translations.value.as_object().into_iter().flat_map(|texts| texts.keys()) {
        let translation = translations.get(locale);
        translation.require(LOCALES.split(' ').any(|known| known == locale), "is no locale")?;
        longest = longest.max(check(&translation)?.chars().count());
    }
    Ok(longest)
}

/// In no locale may a name be that of a sibling, in that locale or by default.
fn distinct_names(siblings: &[Field<'_>]) -> Checked {
    for locale in LOCALES.split(' ') {
        let mut seen = HashSet::new();
        for sibling in siblings {
            let names = [&sibling.value["name"], &sibling.value["name_localizations"][locale]];
            let names: HashSet<_> = names.into_iter().filter_map(Value::as_str).collect();
            sibling.get("name").require(seen.is_disjoint(&names), "is used twice")?;
            seen.extend(names);
        }
    }
    Ok(())
}
