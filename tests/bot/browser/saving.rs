//! What the playground keeps from one run to the next, and what it does when it cannot.

use std::fs;

use nimbot::emulator::{Archive, Id};
use reqwest::Method;
use serde_json::json;

use super::playground::{Home, Stage};

const GAME: &str = "/play heaps:1 2 4 level:perfect first:me";

#[test]
fn a_board_outlives_a_kill_and_is_played_on() {
    let home = Home::new();
    let first = home.start(&[]);
    assert!(first.output().contains(&format!("saved in {}", home.path().display())), "{}", first.output());
    let board = first.run("Carol", GAME);
    let picture = format!("attachments/{}/{}", board.id, board.files[0].id);
    let drawn = first.fetch(&picture);
    drop(first);

    let second = home.start(&[]);
    assert_eq!(second.messages("Carol"), std::slice::from_ref(&board));
    assert_eq!(second.fetch(&picture), drawn);
    let played = second.press("Carol", &board, "#3 −1");
    assert!(played.content.contains("(4 → 3)"), "{}", played.content);
    for file in fs::read_dir(second.folder().join("messages")).unwrap() {
        assert!(!String::from_utf8_lossy(&fs::read(file.unwrap().path()).unwrap()).contains("interaction."));
    }
}

#[test]
fn a_fresh_start_and_a_second_playground_leave_the_saved_one_alone() {
    let home = Home::new();
    let first = home.start(&[]);
    let board = first.run("Alice", GAME);
    let second = home.start(&[]);
    assert!(second.output().contains("Another playground is using"), "{}", second.output());
    drop(first);
    for unsaved in [second, home.start(&["--fresh"])] {
        assert!(unsaved.output().contains("Nothing is saved."));
        assert!(unsaved.messages("Alice").is_empty());
        assert!(!unsaved.run("Alice", "/board").content.contains("Heaps: 1 2 4"));
    }
    let again = home.start(&[]);
    assert_eq!(again.messages("Alice"), [board]);
    assert!(again.run("Alice", "/board").content.contains("Heaps: 1 2 4"));
}

#[test]
fn a_chosen_folder_may_have_any_name_and_one_that_cannot_be_made_is_named() {
    let home = Home::new();
    let odd = "堆 100%25 mode=memory";
    home.start(&["--data", odd]).run("Alice", GAME);
    assert!(home.path().join(odd).join("nimbot.db").exists());
    assert!(home.start(&["--data", odd]).run("Alice", "/board").content.contains("Heaps: 1 2 4"));

    fs::write(home.path().join("file"), "mine").unwrap();
    let unsaved = home.start(&["--data", "file/below"]);
    assert!(unsaved.output().contains("file/below cannot be written"), "{}", unsaved.output());
    assert!(unsaved.run("Alice", GAME).content.contains("Heaps: 1 2 4"));
}

#[test]
fn damaged_files_are_named_and_left() {
    let home = Home::new();
    let first = home.start(&[]);
    let (lost, kept) = (first.run("Alice", "/solve heaps:1"), first.run("Alice", "/solve heaps:2"));
    let (name, folder) = (format!("{}.message", lost.id), first.folder());
    drop(first);

    let (message, store) = (folder.join("messages").join(&name), folder.join("nimbot.db"));
    fs::write(&message, "damaged").unwrap();
    let second = home.start(&[]);
    assert!(second.output().contains(&format!("{name} cannot be read")), "{}", second.output());
    assert_eq!(second.messages("Alice"), [kept]);
    drop(second);

    fs::write(&store, "damaged").unwrap();
    let output = home.command(&["--port", "0"]).output().unwrap();
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(said.contains("nimbot.db is damaged") && said.contains("--fresh"), "{said}");
    assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0));
    assert_eq!([message, store].map(|file| fs::read_to_string(file).unwrap()), ["damaged"; 2]);
}

#[test]
fn after_a_restart_the_bot_edits_its_messages_and_repeats_no_id() {
    let folder = tempfile::tempdir().unwrap();
    let start = || Stage::start(Some(Archive::open(folder.path()).unwrap()));
    let posted = start().post("daily", &json!({ "content": "old" }));
    // As if the clock had been set back by a year since.
    let id = Id(posted.0 + (31_536_000_000 << 22));
    let file = |id: Id| folder.path().join(format!("{id}.message"));
    let saved = fs::read_to_string(file(posted)).unwrap();
    fs::write(file(id), saved.replace(&posted.to_string(), &id.to_string())).unwrap();

    let stage = start();
    stage.call(Method::PATCH, "daily", Some(id), &json!({ "content": "edited" }));
    stage.call(Method::DELETE, "daily", Some(posted), &json!({}));
    stage.post("class", &json!({ "content": "new" }));
    let texts = start().discord.read(|state| state.messages().map(|it| it.content.clone()).collect::<Vec<_>>());
    assert_eq!(texts, ["edited", "new"]);
}
