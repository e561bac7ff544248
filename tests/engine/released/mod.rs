//! What release 0.1.0 answered, which every later release must still answer. See `tests/data/released/README.md`.

mod api;

use std::process::Command;

use nimbot::engine::{Move, Position, Rules};
use serde_json::{Value, json};

/// Whether `now` has all of `released`. Objects may have gained fields.
fn keeps(now: &Value, released: &Value) -> bool {
    match (now, released) {
        (Value::Object(now), Value::Object(released)) => {
            released.iter().all(|(name, released)| now.get(name).is_some_and(|now| keeps(now, released)))
        }
        (Value::Array(now), Value::Array(released)) => {
            now.len() == released.len() && now.iter().zip(released).all(|(now, released)| keeps(now, released))
        }
        _ => now == released,
    }
}

/// A verdict that was past the budget may since have come within it. The question must still be read the same way.
fn is_now_answered(now: &Value, released: &Value) -> bool {
    let is_same = |field| now["printed"][field] == released["printed"][field];
    released["printed"]["winner"] == "unknown"
        && now["status"] == 0
        && ["rules", "misere", "heaps"].into_iter().all(is_same)
}

/// Fails with every line of `file` that is not kept by what `observe` makes of it today.
fn check_lines(file: &str, observe: impl Fn(&Value) -> Value) {
    let change = |line: &str| {
        let released = serde_json::from_str(line).expect("a line is JSON");
        let now = observe(&released);
        let is_kept = keeps(&now, &released) || is_now_answered(&now, &released);
        (!is_kept).then(|| format!("released {released}\n     now {now}\n"))
    };
    let changes: String = file.lines().filter_map(change).collect();
    assert!(!file.is_empty() && changes.is_empty(), "\n{changes}");
}

fn read<T: serde::de::DeserializeOwned>(value: &Value) -> T {
    T::deserialize(value).unwrap_or_else(|error| panic!("{value}: {error}"))
}

#[test]
fn typed_rules_keep_their_canonical_and_stored_texts() {
    check_lines(include_str!("../../data/released/rules.jsonl"), |released| {
        let typed: String = read(&released[0]);
        let rules = Rules::parse(&typed, false).unwrap_or_else(|error| panic!("{typed}: {error}"));
        let (canonical, stored): (String, String) = (read(&released[1]), read(&released[2]));
        assert_eq!(Rules::parse(&canonical, stored != canonical).as_ref(), Ok(&rules), "{released}");
        assert_eq!(read::<Rules>(&released[2]), rules, "{released}");
        json!([typed, rules.to_string(), rules])
    });
}

#[test]
fn positions_and_moves_keep_their_json_and_their_meaning() {
    check_lines(include_str!("../../data/released/moves.jsonl"), |released| {
        let position: Position = read(&released["position"]);
        let moves = position.moves(100);
        assert_eq!(read::<Vec<Move>>(&released["moves"]), moves, "{position:?}");
        let after: Vec<_> = moves.iter().map(|played| position.play(played).unwrap()).collect();
        assert_eq!(read::<Vec<Position>>(&released["after"]), after, "{position:?}");
        json!({ "position": position, "ending": position.ending(), "moves": moves, "after": after })
    });
}

/// The wording of notes and steps is free, so only their presence is kept.
fn answer_again(released: &Value) -> Value {
    let arguments: Vec<String> = read(&released["arguments"]);
    let output = Command::new(env!("CARGO_BIN_EXE_nimbot")).args(&arguments).output().expect("nimbot starts");
    let mut printed = serde_json::from_slice(&output.stdout).unwrap_or(json!(String::from_utf8_lossy(&output.stdout)));
    let is_text = |value: &Value| value.as_str().is_some_and(|text| !text.is_empty());
    if let Some(note) = printed.get_mut("note") {
        *note = json!(is_text(note));
    }
    if let Some(steps) = printed.get_mut("steps") {
        let list: Vec<Value> = read(steps);
        *steps = json!(!list.is_empty() && list.iter().all(|step| is_text(&step["title"]) && is_text(&step["text"])));
    }
    json!({ "arguments": arguments, "status": output.status.code(), "printed": printed })
}

#[test]
fn solve_keeps_its_json() {
    check_lines(include_str!("../../data/released/solve.jsonl"), answer_again);
}

#[test]
fn explain_table_and_period_keep_their_json() {
    check_lines(include_str!("../../data/released/explain-table-period.jsonl"), answer_again);
}

#[test]
fn only_new_fields_are_tolerated() {
    let released = json!({ "moves": [{ "after": [2, 7] }], "grundy": null });
    assert!(keeps(&json!({ "moves": [{ "after": [2, 7], "new": 1 }], "grundy": null, "new": 1 }), &released));
    assert!(!keeps(&json!({ "moves": [{ "after": [2, 7] }] }), &released));
    assert!(!keeps(&json!({ "moves": [{ "after": [2, 7, 0] }], "grundy": null }), &released));
    assert!(!keeps(&json!({ "moves": [{ "after": [2, 7] }], "grundy": 0 }), &released));
}
