//! Boards that stay true, clocks, and the buttons beside the moves.

use std::time::Duration;

use nimbot::emulator::{Fault, Permissions, Route};

use super::{heaps, is_over, play_well};
use crate::harness::World;

#[test]
fn resign_asks_first_and_an_answer_gives_up_one_game_only() {
    let world = World::start();
    let (alice, bob) = (world.user("alice"), world.user("bob"));
    let board = alice.run("/play heaps:3 4 5");
    bob.click(&board, "Resign").assert_has("not your game");
    alice.click(alice.click(&board, "Resign").assert_private(), "Play on").assert_has("goes on");
    let question = alice.click(&board, "Resign");
    world.current(&board).assert_has("Your turn");
    alice.click(&question, "Yes, resign").assert_has("resigned");
    assert!(world.wait_for_edit(&board, "resigned").labels().contains(&"Rematch".to_owned()));

    let board = super::play_both([&alice, &bob], bob.click(&alice.run("/challenge"), "Accept"), 2);
    let question = alice.click(&board, "Resign");
    alice.click(question.assert_has("game 2"), "Yes, resign");
    alice.click(&question, "Yes, resign").assert_has("Resign this game?");
    world.wait_for_edit(&board, "Game 2 of 2").assert_has("Your turn");
}

#[test]
fn a_game_has_one_live_board_after_a_restart_too() {
    let mut world = World::start();
    let alice = world.user("alice");
    let mut board = alice.run("/play heaps:100 rules:1..3");
    for command in ["/move take:1", "/board", "/move take:2", "/resign"] {
        if command == "/move take:2" {
            world.restart();
        }
        let next = alice.run(command);
        assert!(world.wait_for_edit(&board, "later message").controls().is_empty());
        board = next;
    }
    world.current(&board).assert_has("Game over");
}

#[test]
fn a_board_stops_saying_rated_after_a_hint_or_a_question() {
    let world = World::start();
    let [alice, bob] = ["alice", "bob"].map(|name| world.user(name));
    let boards = [&alice, &bob].map(|user| user.run("/play first:random"));
    alice.click(boards[0].assert_has("· rated"), "Hint");
    bob.run(&format!("/solve heaps:{}", heaps(&boards[1])));
    for board in &boards {
        world.wait_for_edit(board, "assisted").assert_has("Your turn");
    }
}

#[test]
fn a_team_game_outlives_its_starter_and_counts_for_those_who_moved() {
    let world = World::start();
    let [alice, bob, carol] = ["alice", "bob", "carol"].map(|name| world.user(name));
    let mut board = alice.run("/play heaps:3 4 5 team:true");
    alice.click(&alice.run("/forget"), "Yes");
    while !is_over(&board) {
        board = play_well(&bob, &board);
    }
    bob.run("/stats").assert_has("In team games: 1 won, 0 lost");
    for user in [alice, carol] {
        user.run("/stats").assert_has("No finished games");
    }
}

#[test]
fn a_clock_ends_the_board_through_its_channel_after_a_restart() {
    let mut world = World::start();
    let (alice, bob) = (world.user("alice"), world.user("bob"));
    for (clock, reason) in [
        ("30", "with its unit"),
        ("14s", "from 15 seconds to 3 days"),
        ("4d", "outside that"),
        ("@everyone", "＠everyone"),
    ] {
        alice.run(&format!("/play clock:{clock}")).assert_private().assert_has(reason);
    }
    let board = bob.click(&alice.run("/challenge heaps:3 4 5 clock:15 sec"), "Accept");
    assert!(!board.assert_has("15 seconds a move").labels().contains(&"Ping me".to_owned()));
    // Without Attach Files the text is enough.
    world.allow_refusal(50013);
    world.discord.set_bot_permissions(&alice.actor.channel, Permissions::member() - Permissions::ATTACH_FILES);
    world.discord.advance(Duration::from_hours(1));
    world.restart();
    world.wait_for_edit(&board, "ran out of time").assert_lacks("Your turn");
    for file in ["nimbot.db", "nimbot.db-wal"] {
        assert!(!String::from_utf8_lossy(&std::fs::read(world.dir().join(file)).unwrap()).contains("interaction."));
    }
}

#[test]
fn in_a_slow_game_only_those_who_ask_are_pinged() {
    let world = World::start();
    let (alice, bob) = (world.user("alice"), world.user("bob"));
    let board = bob.click(&alice.run("/play heaps:4 4 opponent:@bob first:me clock:1d"), "Accept");
    world.user("carol").click(&board, "Ping me").assert_has("not your game");
    alice.click(&board, "Ping me").assert_private().assert_has("will be pinged");
    let board = bob.click(&alice.click(&board, "#1 −1"), "#2 −1");
    let ping = world.wait_for_message(|message| message.text().contains("your turn against"));
    assert_eq!(ping.notified, [alice.id().to_string()]);
    alice.click(&board, "Ping me").assert_has("no longer");
    bob.click(&alice.click(&board, "#1 −1"), "#2 −1");
    // Errands run in order, so a ping would have come before this.
    let old = alice.run("/board");
    alice.run("/resign");
    world.wait_for_edit(&old, "later message");
    assert_eq!(world.messages().iter().filter(|message| message.text().contains("your turn against")).count(), 1);
}

#[test]
fn playing_on_from_a_slip_keeps_the_level_and_the_count() {
    let world = World::start();
    let alice = world.user("alice");
    alice.click(&alice.run("/play heaps:4 5 level:easy"), "#1 −1");
    let review = alice.click(&alice.run("/resign"), "Review");
    alice.click(&review, "Play from move 1").assert_has("(easy)").assert_has("Heaps: 4 5");
    alice.run("/resign");

    let board = alice.run("/play rules:21 game first:opponent");
    let count: u64 = board.line_after("Count: ").split(' ').next().unwrap().parse().unwrap();
    alice.click(&board, "Hint").assert_has("count to 4").assert_lacks("take");
    alice.click(&board, &format!("Count to {}", if count == 3 { 5 } else { count + 1 }));
    let review = alice.click(&alice.run("/resign"), "Review");
    review.assert_has("count to 4").assert_lacks("take");
    alice.click(&review, "Play from move 2").assert_has(&format!("Count: {count} of 21"));
}

#[test]
fn a_lost_start_says_so_and_offers_the_other_side() {
    let world = World::start();
    let alice = world.user("alice");
    for start in ["heaps:1 2 3", "heaps:3 4 5 first:opponent", "rules:21 game"] {
        let lost = alice.run(&format!("/play {start}"));
        let mut board = alice.click(lost.assert_has("is lost"), "Swap sides");
        while !is_over(board.assert_lacks("is lost")) {
            board = play_well(&alice, &board);
        }
        board.assert_has(&format!("{} wins", alice.mention()));
    }
    alice.run("/play heaps:1 2 3 level:hard").assert_lacks("is lost");
}

#[test]
fn a_lesson_can_be_won_on_a_rematch_and_leads_to_the_next() {
    let world = World::start();
    let alice = world.user("alice");
    alice.click(&alice.click(&alice.run("/help"), "tour"), "Play this lesson");
    let mut board = alice.click(&alice.run("/resign"), "Rematch");
    while !is_over(&board) {
        board = play_well(&alice, &board);
    }
    alice.click(board.assert_has(&format!("{} wins", alice.mention())), "Next lesson").assert_has("Lesson 2");
}

#[test]
fn an_ending_that_is_not_the_usual_one_gives_its_reason() {
    let world = World::start();
    let (alice, bob) = (world.user("alice"), world.user("bob"));
    let endings = [
        ("heaps:1 rules:leetcode 2029", "the stones ran out"),
        ("heaps:3 rules:leetcode 2029", "sum of the picked stones a multiple of 3"),
        ("heaps:2 1 rules:stone ix", "has no move left"),
        ("heaps:2 1 1 rules:stone ix", "left a total that is a multiple of 3"),
        ("heaps:1 misere:true", "made the last move"),
    ];
    for (game, reason) in endings {
        let board = bob.click(&alice.run(&format!("/play {game} opponent:@bob first:me")), "Accept");
        alice.use_control(&board, &board.controls()[0]).assert_has("Game over").assert_has(reason);
    }
}

#[test]
fn an_opponent_sees_a_move_whose_reply_was_lost() {
    let world = World::start();
    let (alice, bob) = (world.user("alice"), world.user("bob"));
    let board = bob.click(&alice.run("/play heaps:3 4 opponent:@bob first:me"), "Accept");
    world.discord.inject(Route::Callback, 1, Fault::Error { status: 403, code: 50013 });
    alice.click(&board, "#2 −1").assert_private();
    world.wait_for_edit(&board, "Heaps: 3 3");
}
