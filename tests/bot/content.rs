//! Replies as they reach someone with link previews off, from a bot on a slow line.
#![cfg(test)]

use std::collections::{HashSet, VecDeque};

use nimbot::emulator::{Control, Fault, Id, Message, Permissions, Route};

use crate::harness::{Reply, User, World, poll};

const LANGUAGES: [&str; 3] = ["en-US", "zh-CN", "zh-TW"];

fn mention(command: &str) -> String {
    format!("</{command}:{}>", Id::named(command))
}

#[track_caller]
fn assert_whole(message: &Message, commands: &[String]) {
    assert!(message.embeds.is_empty() && !message.content.is_empty(), "{message:?}");
    assert!(message.files.iter().all(|file| file.name != "reply.txt"), "cut short: {}", message.content);
    let unlinked = commands.iter().find(|name| message.content.contains(&format!("`/{name}`")));
    assert_eq!(unlinked, None, "{}", message.content);
}

/// Pages are told apart by their ids. Games and puzzles have no end of ids, so their controls go by kind.
fn kind(control: &Control) -> String {
    match control.custom_id.split(':').next().unwrap() {
        "help" => control.custom_id.clone(),
        "step" if control.custom_id.ends_with("take 1,3,4") => format!("{} {:?}", control.custom_id, control.value),
        prefix if control.value.is_some() => prefix.to_owned(),
        prefix => format!("{prefix} {}", control.label.replace(|c: char| c.is_ascii_digit(), "")),
    }
}

/// Uses each new kind of control that the reply leads to.
fn explore(user: &User, first: Reply, tried: &mut HashSet<String>, check: impl Fn(&Message)) {
    let mut replies = VecDeque::from([first]);
    while let Some(mut reply) = replies.pop_front() {
        if let Some(form) = reply.modal() {
            reply = user.submit(&reply, &vec!["1"; form.fields.len()]);
        }
        check(&reply);
        for control in reply.controls().iter().filter(|control| !control.disabled && tried.insert(kind(control))) {
            replies.push_back(user.use_control(&reply, control));
        }
    }
}

#[test]
fn every_command_and_control_answers_in_the_content() {
    let examples = [
        "/solve heaps:3 4 5",
        "/explain heaps:5 7 rules:take 1,3,4",
        "/table rules:kayles to:500",
        "/prove rules:powers of 2",
        "/prove rules:powers of 2 claim:n is even",
        "/count rules:nim heaps:3 to:100",
        "/judge input:2 2 5 2 2 5 12 3 2 4 7 0",
        "/assign heaps:3 4 5",
        "/play heaps:30 40 50",
        "/move take:1",
    ];
    let world = World::start();
    let commands: Vec<String> = world.discord.read(|state| {
        let typed = state.commands().iter().filter(|command| command["type"] == 1);
        typed.map(|command| command["name"].as_str().unwrap().to_owned()).collect()
    });
    let bare = commands.iter().map(|name| format!("/{name}"));
    let bare: Vec<_> = bare.filter(|line| !examples.iter().any(|example| example.starts_with(line))).collect();
    for tag in LANGUAGES {
        let (user, mut tried) = (world.user(tag).locale(tag).admin(), HashSet::new());
        for line in examples.into_iter().chain(bare.iter().map(String::as_str)) {
            explore(&user, user.run(line), &mut tried, |message| assert_whole(message, &commands));
        }
        assert!(tried.contains("help:practice:6") && tried.len() > 50, "{tried:#?}");
    }
    for message in world.messages().iter().filter(|message| !message.loading) {
        assert_whole(message, &commands);
    }
}

#[test]
fn what_one_message_cannot_hold_goes_on_in_the_next() {
    let world = World::start();
    let alice = world.user("alice").user_installed();
    let line = "/prove rules:take k where k <= 3 * last private:true";
    for (user, is_drawn) in [(alice.bot_lacks(Permissions::ATTACH_FILES), false), (alice, true)] {
        let first = user.run(line);
        let second = first.followup();
        assert_whole(first.assert_private().assert_has("Proved"), &[]);
        assert_whole(second.assert_private().assert_has("until the opponent has no move"), &[]);
        assert_eq!(first.labels(), ["Python", "C++"]);
        assert_eq!(first.files.len() + second.files.len(), usize::from(is_drawn));
        assert_eq!((first.text() + &second.text()).contains("A*  00→A"), !is_drawn);
    }
}

#[test]
fn a_solve_line_too_long_for_its_board_is_a_file() {
    let world = World::start();
    let heaps = ["999999999999999999"; 25].join(" ");
    let rules = (1..=25).map(|heap| format!("take {heap}..{}", 10_u64.pow(17) + heap)).collect::<Vec<_>>().join("; ");
    let board = world.user("alice").run(&format!("/play heaps:{heaps} rules:{rules}"));
    assert_whole(board.assert_has("To ask about this position: `solve.txt`"), &[]);
    let line = String::from_utf8(board.file("solve.txt").bytes.to_vec()).unwrap();
    world.user("bob").run(&line).assert_public().assert_has("player wins");
}

#[test]
fn a_named_command_can_be_clicked_but_lines_to_paste_and_quotations_stay() {
    let world = World::start();
    let alice = world.user("alice");
    alice.run("/board").assert_has(&mention("play"));
    let help = alice.run("/help");
    help.assert_has(&mention("leaderboard")).assert_has("`/solve heaps:3 4 5`");
    assert!(help.labels().contains(&"/solve heaps:3 4 5".to_owned()));
    alice.run("/count heaps:2 to:/play").assert_has("`/play`").assert_lacks(&mention("play"));
}

#[test]
fn a_large_file_on_a_slow_line_does_not_lose_its_interaction() {
    let world = World::start();
    for route in [Route::Callback, Route::Edit] {
        world.discord.inject(route, 9, Fault::SlowUpload { bytes_per_second: 50_000 });
    }
    let alice = world.user("alice");
    for private in [false, true] {
        let pending = alice.begin(&format!("/table to:20000 private:{private}"));
        poll("an answer", || {
            assert!(world.discord.read(|state| state.refusals().is_empty()), "the answer came too late");
            pending.try_wait()
        });
        let table = pending.wait();
        assert!(table.was_deferred() && table.is_private() == private);
        assert!(table.file(".csv").size > 3 * 50_000);
    }
    alice.run("/play").file("board.png");
}
