//! Replays recorded conversations on the store that release 0.1.0 left behind.

use std::{fs, path::Path};

use nimbot::emulator::{Action, Id};

use crate::harness::{Reply, User, World};

fn replay(transcript: &str) {
    let data = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/released");
    let folder = tempfile::tempdir().expect("a temporary folder");
    let store = folder.path().join("store.db");
    fs::copy(data.join("store.db"), &store).expect("the store is copied");
    let world = World::with_config(&format!("[storage]\nurl = 'sqlite://{}'", store.display()));

    // The messages that carried the ids are gone, so every control is used on this one.
    let old_message = world.user("passer-by").run("/solve heaps:1");
    let mut reply = old_message.clone();
    let text = fs::read_to_string(data.join(transcript)).expect("the transcript is read");
    for (line, number) in text.lines().zip(1..).filter(|(line, _)| !line.is_empty() && !line.starts_with('#')) {
        if let Some(claim) = line.strip_prefix("  ") {
            assert!(
                holds(claim, &reply, old_message.id),
                "{transcript}:{number}: {claim}{reply:?}\n{:#?}",
                ids(&reply)
            );
        } else {
            let (name, action) = line.split_once("> ").expect("a line begins with who acts");
            reply = act(&world.user(name), action, &reply, old_message.id);
        }
    }
    assert!(!world.bot.log().contains("ERROR"), "a stored game was skipped, or a command failed");
}

fn act(user: &User, action: &str, previous: &Reply, message: Id) -> Reply {
    match action.split_once(' ') {
        Some(("press", id)) => user.act(&Action::Click { message, custom_id: id.to_owned() }).wait(),
        Some(("pick", choice)) => {
            let (value, id) = choice.split_once(" in ").expect("a choice names its menu");
            user.act(&Action::Select { message, custom_id: id.to_owned(), values: vec![value.to_owned()] }).wait()
        }
        Some(("submit", values)) => user.submit(previous, &values.split('|').collect::<Vec<_>>()),
        _ => user.run(action),
    }
}

fn holds(claim: &str, reply: &Reply, pressed: Id) -> bool {
    match claim.split_once(' ').unwrap_or((claim, "")) {
        ("updates", "") => reply.id == pressed,
        ("public", "") => reply.id != pressed && !reply.is_private(),
        ("private", "") => reply.is_private(),
        ("says", text) => reply.text().contains(text) || reply.text().contains(&clickable(text)),
        ("heaps", heaps) => reply.line_after("Heaps: ") == heaps,
        ("carries", pattern) => ids(reply).iter().any(|id| fits(id, pattern)),
        _ => panic!("{claim:?} is no claim"),
    }
}

/// A command that was named in code is now a mention.
fn clickable(text: &str) -> String {
    let name = text.strip_prefix("`/").and_then(|rest| rest.strip_suffix('`'));
    name.map_or_else(|| text.to_owned(), |name| format!("</{name}:{}>", Id::named(name)))
}

/// Each button as its id, each menu as `VALUES in ID`, and a form as `FIELDS in ID`.
fn ids(reply: &Reply) -> Vec<String> {
    let listing = |values: Vec<&str>, id| format!("{} in {id}", values.join(" "));
    if let Some(modal) = reply.modal() {
        let fields = modal.fields.iter().filter_map(|field| field["custom_id"].as_str());
        return vec![listing(fields.collect(), &modal.custom_id)];
    }
    let controls = reply.controls();
    let components = controls.chunk_by(|one, next| one.custom_id == next.custom_id).map(|choices| {
        let (id, values) = (&choices[0].custom_id, choices.iter().filter_map(|choice| choice.value.as_deref()));
        if choices[0].value.is_some() { listing(values.collect(), id) } else { id.clone() }
    });
    components.collect()
}

/// A `…` stands for what is left to chance, such as the id of a new game.
fn fits(id: &str, pattern: &str) -> bool {
    let Some((start, pattern)) = pattern.split_once('…') else { return id == pattern };
    id.strip_prefix(start).is_some_and(|id| (1..=id.len()).filter_map(|at| id.get(at..)).any(|id| fits(id, pattern)))
}

#[test]
fn a_stored_game_of_every_kind_plays_on() {
    replay("games.txt");
}

#[test]
fn every_id_is_still_sent_and_still_does_what_it_did() {
    replay("controls.txt");
}
