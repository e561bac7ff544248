//! The slash commands. Commands, choices and options that are not required may be added.

use serde_json::Value;

use crate::harness::World;

/// The fields that decide what can be sent, and by whom. One that was absent must stay so.
const BINDING: [&str; 12] = [
    "type",
    "contexts",
    "integration_types",
    "default_member_permissions",
    "dm_permission",
    "nsfw",
    "required",
    "autocomplete",
    "min_value",
    "max_value",
    "min_length",
    "max_length",
];

fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

/// Checks a command or an option against its namesake in `now`.
fn assert_kept(released: &Value, now: &[Value], parent: &str) {
    let name = format!("{parent} {}", released["name"]);
    let now = now.iter().find(|now| now["name"] == released["name"]).unwrap_or_else(|| panic!("{name} is gone"));
    for field in BINDING {
        assert_eq!(now[field], released[field], "{field} of {name}");
    }
    assert_eq!(items(&now["channel_types"]), items(&released["channel_types"]), "channel types of {name}");

    let (choices, released_choices) = (items(&now["choices"]), items(&released["choices"]));
    assert_eq!(choices.is_empty(), released_choices.is_empty(), "choices of {name}");
    for value in released_choices {
        assert!(choices.iter().any(|choice| choice["value"] == *value), "{value} of {name} is gone");
    }

    let (options, released_options) = (items(&now["options"]), items(&released["options"]));
    for option in released_options {
        assert_kept(option, options, &name);
    }
    for option in options.iter().filter(|option| option["required"] == true) {
        assert!(released_options.iter().any(|old| old["name"] == option["name"]), "{name} now requires {option}");
    }
}

#[test]
fn the_commands_are_still_registered() {
    let mut released: Vec<Value> = serde_json::from_str(include_str!("../../data/released/commands.json")).unwrap();
    assert_eq!(released.len(), 15);
    // It never did anything but refuse elsewhere, and is now offered on servers only.
    let settings = released.iter_mut().find(|command| command["name"] == "settings").unwrap();
    (settings["contexts"], settings["integration_types"]) = (vec![0].into(), vec![0].into());
    let now = World::start().discord.read(|state| state.commands().to_vec());
    for command in &released {
        assert_kept(command, &now, "command");
    }
}
