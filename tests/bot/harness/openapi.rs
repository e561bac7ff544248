//! Validates request bodies against `discord-openapi.json` in the folder that `NIMBOT_REFERENCE` names.

use std::{
    env, fs,
    path::Path,
    sync::{LazyLock, OnceLock},
};

use jsonschema::Validator;
use nimbot::emulator::{Request, Route};
use serde_json::{Map, Value, json};

const OPERATIONS: [(Route, &str, &str); 6] = [
    (Route::Commands, "put", "/applications/{application_id}/commands"),
    (Route::Callback, "post", "/interactions/{interaction_id}/{interaction_token}/callback"),
    (Route::Edit, "patch", "/webhooks/{webhook_id}/{webhook_token}/messages/@original"),
    (Route::Followup, "post", "/webhooks/{webhook_id}/{webhook_token}"),
    (Route::ChannelEdit, "patch", "/channels/{channel_id}/messages/{message_id}"),
    (Route::ChannelPost, "post", "/channels/{channel_id}/messages"),
];

static DESCRIPTION: LazyLock<Option<Value>> = LazyLock::new(|| {
    let path = Path::new(&env::var_os("NIMBOT_REFERENCE")?).join("discord-openapi.json");
    let bytes = fs::read(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
    let mut description: Value = serde_json::from_slice(&bytes).expect("the description is JSON");
    // In these two places Discord's documentation allows what its description does not.
    let schemas = &mut description["components"]["schemas"];
    schemas["MessageAttachmentRequest"]["properties"]["id"] = json!({ "type": ["integer", "string"] });
    schemas["ApplicationCommandUpdateRequest"]["properties"]["default_member_permissions"] =
        json!({ "type": ["string", "null"] });
    Some(description)
});

/// Panics at the first body that does not fit. Does nothing without the reference data.
pub fn validate(requests: &[Request]) {
    for request in requests {
        if let Some(problem) = problem(request.route, &request.body) {
            panic!("{:?} does not fit Discord's description: {problem}", request.route);
        }
    }
}

/// What is wrong with a body that is sent to `route`.
pub fn problem(route: Route, body: &Value) -> Option<String> {
    static VALIDATORS: [OnceLock<Validator>; OPERATIONS.len()] = [const { OnceLock::new() }; OPERATIONS.len()];
    let description = DESCRIPTION.as_ref()?;
    let index = OPERATIONS.iter().position(|operation| operation.0 == route)?;
    let validator = VALIDATORS[index].get_or_init(|| {
        let (_, method, path) = OPERATIONS[index];
        let mut schema =
            description["paths"][path][method]["requestBody"]["content"]["application/json"]["schema"].clone();
        let mut used = Map::new();
        collect(&schema, &description["components"]["schemas"], &mut used);
        schema["components"] = json!({ "schemas": used });
        jsonschema::draft202012::new(&schema).expect("the description is a schema")
    });
    if validator.is_valid(body) {
        return None;
    }
    validator.validate(body).err().map(|error| format!("{error} at {}", error.instance_path))
}

/// Gathers the schemas that `value` refers to. Compiling only these takes a fraction of the time.
fn collect(value: &Value, all: &Value, used: &mut Map<String, Value>) {
    match value {
        Value::String(text) => {
            if let Some(name) = text.strip_prefix("#/components/schemas/")
                && used.insert(name.to_owned(), all[name].clone()).is_none()
            {
                collect(&all[name], all, used);
            }
        }
        Value::Array(items) => items.iter().for_each(|item| collect(item, all, used)),
        Value::Object(fields) => fields.values().for_each(|field| collect(field, all, used)),
        _ => {}
    }
}

#[test]
#[ignore = "needs NIMBOT_REFERENCE"]
fn the_description_tells_good_bodies_from_bad() {
    let with_label = |label: &str| {
        let button = json!({ "type": 2, "style": 1, "custom_id": "a", "label": label });
        json!({ "type": 4, "data": { "components": [{ "type": 1, "components": [button] }] } })
    };
    assert_eq!(problem(Route::Callback, &with_label("fine")), None);
    assert!(problem(Route::Callback, &with_label(&"x".repeat(81))).is_some());
    assert!(problem(Route::Commands, &json!([{ "description": "It has no name" }])).is_some());
    assert!(problem(Route::Edit, &json!({ "content": 7 })).is_some());
}
