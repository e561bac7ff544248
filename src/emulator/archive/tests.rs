use super::*;
use crate::emulator::{File, Person, history::History};

fn message(id: u64, attachment: &[u8]) -> Message {
    let bytes = Bytes::copy_from_slice(attachment);
    let file = File { id: Id(id + 1), name: "a.csv".to_owned(), description: None, size: bytes.len(), bytes };
    let prompt = Some((Person::named("Alice"), "/go".to_owned()));
    Message { id: Id(id), content: "two\nlines 堆".to_owned(), files: vec![file], prompt, ..Message::default() }
}

fn open(folder: &Path) -> History {
    History::restore(Archive::open(folder).unwrap())
}

fn ids(history: &History) -> Vec<u64> {
    history.iter().map(|message| message.id.0).collect()
}

#[test]
fn what_can_be_seen_is_found_again() {
    let folder = tempfile::tempdir().unwrap();
    let mut history = open(folder.path());
    let private = |id| Message { private_to: Some(Id(7)), ..message(id, b"") };
    let edited = Message { revision: 1, ..message(10, b"\n\0\xff") };
    let spinner = Message { loading: true, ..message(50, b"") };
    for one in [message(10, b"old"), message(20, b""), private(30), private(40), spinner, edited.clone()] {
        history.insert(one);
    }
    history.remove(Id(20));
    for (id, user) in [(10, 7), (30, 7), (40, 8)] {
        history.dismiss(Id(id), Id(user));
    }
    assert_eq!(open(folder.path()).iter().collect::<Vec<_>>(), [&edited, &private(40)]);
}

#[test]
fn the_messages_longest_unchanged_make_room() {
    let folder = tempfile::tempdir().unwrap();
    let mut history = open(folder.path());
    let most = MAX_MESSAGES as u64;
    for id in (1..=most).chain([1, most + 1]) {
        history.insert(message(id, b""));
    }
    assert_eq!(ids(&history), (1..=most + 1).filter(|&id| id != 2).collect::<Vec<_>>());
    assert_eq!(ids(&open(folder.path())), ids(&history));

    for id in [1000, 2000, 3000] {
        history.insert(message(id, &vec![0; MAX_BYTES / 3 + 1]));
    }
    assert_eq!(ids(&history), [2000, 3000]);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
}

#[test]
fn a_damaged_file_is_named_and_left_and_costs_no_other_message() {
    let folder = tempfile::tempdir().unwrap();
    let mut history = open(folder.path());
    history.insert(message(10, b"abc"));
    history.insert(message(20, b"abc"));
    let path = folder.path().join("10.message");
    let sound = fs::read_to_string(&path).unwrap();
    let changes = [
        ("abc", "abcd"),
        (r#""format":1"#, r#""format":2"#),
        (r#""id":"10""#, r#""id":"20""#),
        (r#""id":"11""#, r#""id":"18446744073709551615""#),
        (r#""components":[]"#, r#""components":[1]"#),
    ];
    let cuts = (0..sound.len()).map(|length| sound.as_bytes()[..length].to_vec());
    for damaged in cuts.chain(changes.map(|(from, to)| sound.replace(from, to).into_bytes())) {
        fs::write(&path, &damaged).unwrap();
        let archive = Archive::open(folder.path()).unwrap();
        assert_eq!(archive.unreadable().iter().map(|(path, _)| path).collect::<Vec<_>>(), [&path]);
        assert_eq!(ids(&History::restore(archive)), [20]);
        assert_eq!(fs::read(&path).unwrap(), damaged);
    }
}

#[test]
fn a_failure_to_save_keeps_the_old_file_and_shows_the_new_message() {
    let folder = tempfile::tempdir().unwrap();
    let mut history = open(folder.path());
    history.insert(message(10, b"old"));
    fs::create_dir(folder.path().join(UNFINISHED)).unwrap();
    history.insert(message(10, b"new"));
    assert!(!history.is_saved());
    assert_eq!(history.get(Id(10)), Some(&message(10, b"new")));

    fs::remove_dir(folder.path().join(UNFINISHED)).unwrap();
    history.insert(message(20, b""));
    assert!(history.is_saved());
    assert_eq!(open(folder.path()).get(Id(10)), Some(&message(10, b"old")));
}
