use serde_json::{Value, json};

use super::*;

fn text(length: usize) -> String {
    "堆".repeat(length)
}

fn many(count: usize, make: impl Fn(usize) -> Value) -> Value {
    (0..count).map(make).collect()
}

fn row(components: &Value) -> Value {
    json!({ "components": [{ "type": 1, "components": components }] })
}

fn button(id: usize) -> Value {
    json!({ "type": 2, "style": 1, "label": "x", "custom_id": id.to_string() })
}

fn menu(options: &Value) -> Value {
    json!({ "type": 3, "custom_id": "menu", "options": options })
}

fn option(index: usize) -> Value {
    json!({ "type": 3, "name": format!("o{index}"), "description": "d" })
}

fn command_with(options: &Value) -> Value {
    json!([{ "name": "c", "description": "d", "options": options }])
}

fn check_draft(body: &Value) -> Checked {
    draft(&Field::root(body))
}

/// `make(limit)` passes, and `make(limit + 1)` is an invalid form body.
#[track_caller]
fn assert_limit(check: fn(&Value) -> Checked, limit: usize, make: impl Fn(usize) -> Value) {
    assert_eq!(check(&make(limit)), Ok(()));
    assert_invalid(check, &make(limit + 1));
}

#[track_caller]
fn assert_invalid(check: fn(&Value) -> Checked, body: &Value) {
    assert_eq!(check(body).map_err(|error| error.code), Err(50035), "{body}");
}

#[test]
fn message_limits_are_exact() {
    let embed = |embed: Value| json!({ "embeds": [embed] });
    assert_limit(check_draft, 2000, |n| json!({ "content": text(n) }));
    assert_limit(check_draft, 10, |n| json!({ "embeds": many(n, |_| json!({ "title": "t" })) }));
    assert_limit(check_draft, 256, |n| embed(json!({ "title": text(n) })));
    assert_limit(check_draft, 4096, |n| embed(json!({ "description": text(n) })));
    assert_limit(check_draft, 2048, |n| embed(json!({ "footer": { "text": text(n) } })));
    assert_limit(check_draft, 1024, |n| embed(json!({ "fields": [{ "name": "n", "value": text(n) }] })));
    assert_limit(check_draft, 25, |n| embed(json!({ "fields": many(n, |_| json!({ "name": "n", "value": "v" })) })));
    assert_limit(
        check_draft,
        2000,
        |n| json!({ "embeds": [{ "description": text(4000) }, { "description": text(n) }] }),
    );
    assert_limit(check_draft, 1024, |n| json!({ "attachments": [{ "id": 0, "description": text(n) }] }));
    assert_invalid(check_draft, &embed(json!({ "color": 1 })));
    assert_invalid(check_draft, &json!({ "allowed_mentions": { "parse": ["users"], "users": ["1"] } }));
}

#[test]
fn component_limits_are_exact() {
    let entry = |index: usize| json!({ "label": "l", "value": index.to_string() });
    let rows = |n| json!({ "components": many(n, |id| json!({ "type": 1, "components": [button(id)] })) });
    assert_limit(check_draft, 5, rows);
    assert_limit(check_draft, 5, |n| row(&many(n, button)));
    assert_limit(check_draft, 80, |n| row(&json!([{ "type": 2, "style": 1, "label": text(n), "custom_id": "a" }])));
    assert_limit(check_draft, 100, |n| row(&json!([{ "type": 2, "style": 1, "label": "l", "custom_id": text(n) }])));
    assert_limit(check_draft, 25, |n| row(&json!([menu(&many(n, entry))])));
    assert_invalid(check_draft, &row(&json!([])));
    assert_invalid(check_draft, &row(&json!([button(1), button(1)])));
    assert_invalid(check_draft, &row(&json!([button(1), menu(&many(1, entry))])));
    assert_invalid(check_draft, &row(&json!([menu(&json!([entry(1), entry(1)]))])));
    assert_invalid(check_draft, &row(&json!([{ "type": 2, "style": 5, "label": "l", "url": "u", "custom_id": "a" }])));
}

#[test]
fn modal_and_choice_limits_are_exact() {
    let check_modal = |body: &Value| modal(&Field::root(body));
    let form = |title, inputs, label| {
        let input = |id: usize| json!({ "type": 4, "style": 1, "custom_id": id.to_string(), "label": text(label) });
        let rows = many(inputs, |id| json!({ "type": 1, "components": [input(id)] }));
        json!({ "custom_id": "m", "title": text(title), "components": rows })
    };
    assert_limit(check_modal, 45, |n| form(n, 1, 1));
    assert_limit(check_modal, 5, |n| form(1, n, 1));
    assert_limit(check_modal, 45, |n| form(1, 1, n));

    let check_choices = |body: &Value| choices(&Field::root(body)).map(drop);
    assert_limit(check_choices, 25, |n| many(n, |_| json!({ "name": "n", "value": "v" })));
    assert_limit(check_choices, 100, |n| json!([{ "name": "n", "value": text(n) }]));
}

#[test]
fn command_definitions_are_checked() {
    assert_limit(commands, 32, |n| json!([{ "name": text(n), "description": "d" }]));
    assert_limit(
        commands,
        100,
        |n| json!([{ "name": "c", "description": "d", "description_localizations": { "zh-CN": text(n) } }]),
    );
    assert_limit(commands, 25, |n| command_with(&many(n, option)));
    // One such option has 5,003 characters, so a second is over the 8,000 of a command.
    assert_limit(commands, 1, |n| {
        command_with(&many(n, |index| {
            let mut option = option(index);
            option["choices"] = many(25, |_| json!({ "name": text(100), "value": text(100) }));
            option
        }))
    });
    for name in ["Solve", "two words", ""] {
        assert_invalid(commands, &json!([{ "name": name, "description": "d" }]));
    }
    assert_invalid(commands, &json!([{ "name": "c", "description": "d", "name_localizations": { "zh": "c" } }]));
    for change in [
        json!({ "required": true }),
        json!({ "name": "o0" }),
        json!({ "name_localizations": { "ja": "o0" } }),
        json!({ "type": 1 }),
        json!({ "type": 4, "max_value": 1_u64 << 53 }),
        json!({ "autocomplete": true, "choices": [{ "name": "n", "value": "v" }] }),
    ] {
        let mut second = option(1);
        second.as_object_mut().unwrap().extend(change.as_object().unwrap().clone());
        assert_invalid(commands, &command_with(&json!([option(0), second])));
    }
    let too_many = many(101, |index| json!({ "name": format!("c{index}"), "description": "d" }));
    assert_eq!(commands(&too_many).map_err(|error| error.code), Err(30032));
}
