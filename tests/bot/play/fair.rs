//! Rated matches, and what a sore loser or a helpful friend might try.

use std::collections::HashSet;

use nimbot::emulator::Channel;

use super::{by_turn, concede_match, heaps, play_both, play_nim};
use crate::harness::World;

#[test]
fn two_perfect_players_draw_their_match() {
    let world = World::start();
    let (alice, bob) = (world.user("alice"), world.user("bob"));
    let first = bob.click(alice.run("/challenge").assert_has("match of two games"), "Accept");
    let [opener, follower] = by_turn(first.assert_has("Game 1 of 2").assert_lacks("/solve"), [&alice, &bob]);
    let mut board = first.clone();
    while !board.text().contains("Game 2 of 2") {
        board = play_both([&alice, &bob], board, 1);
    }
    board
        .assert_has(&format!("{} won game 1", opener.mention()))
        .assert_has(&format!("Your turn, {}", follower.mention()));
    assert_ne!(heaps(&board), heaps(&first));

    let ended = play_both([&alice, &bob], board, 200);
    ended.assert_has("a draw").assert_has("1500 (+0)").assert_lacks("/solve");
    alice
        .run("/leaderboard")
        .assert_has("1.\u{a0}alice")
        .assert_has("1.\u{a0}bob")
        .assert_has("0 won, 1 drawn, 0 lost");
    bob.run("/stats").assert_has("number 1");
    let review = alice.click(&ended, "Review");
    alice.click(review.assert_has("Game 1").assert_has(&heaps(&first)), "Review game 2").assert_has("Game 2");
}

#[test]
fn a_player_of_a_rated_game_is_refused_its_rules_and_the_game_stays_rated() {
    let world = World::start();
    let (alice, bob) = (world.user("alice"), world.user("bob"));
    let (verdict, practice) = (alice.run("/solve heaps:1 2"), alice.in_dm().run("/play"));
    let board = bob.click(&alice.run("/challenge"), "Accept");
    let disguised = format!("/solve heaps:{} rules:take 1..999", heaps(&board));
    let elsewhere = alice.at(Channel::text("elsewhere", "general"));
    let questions = [
        "/solve heaps:90 80 private:true",
        "/explain heaps:1 2 misere:true",
        "/table",
        "/count heaps:3 to:9",
        "/prove heaps:3",
        "/puzzle",
        "/judge input:1 2 3 layout:heaps[3] rules:nim",
        "/play heaps:9 9 first:opponent",
        "/assign heaps:9 8",
        &disguised,
    ];
    for question in questions {
        elsewhere.run(question).assert_private().assert_has("questions about those rules wait");
    }
    alice.click(&verdict, "Explain").assert_has("questions about those rules wait");
    alice.in_dm().click(&practice, "Hint").assert_has("questions about those rules wait");
    alice.run("/solve heaps:9 rules:kayles").assert_has("wins");
    world.user("carol").run(&format!("/solve heaps:{}", heaps(&board))).assert_has("first player wins");

    play_both([&alice, &bob], board, 2).assert_has("· rated");
    alice.run("/resign").assert_has("Game 2 of 2");
    alice.run("/resign").assert_has("2–0").assert_has("1338 (-162)");
    alice.run("/solve heaps:1 2").assert_has("wins");
}

#[test]
fn leaving_early_calls_a_match_off_and_no_start_comes_twice() {
    let world = World::start();
    let (alice, bob) = (world.user("alice"), world.user("bob"));
    let mut starts = HashSet::new();
    for _ in 0..30 {
        let mut start: Vec<_> =
            heaps(&bob.click(&alice.run("/challenge"), "Accept")).split(' ').map(str::to_owned).collect();
        start.sort();
        assert!(starts.insert(start));
        alice.run("/resign").assert_has("called off");
    }
    alice.run("/stats").assert_has("No finished games");
}

#[test]
fn a_follower_cannot_go_on_leaving_after_a_good_first_move() {
    let world = World::start();
    let (alice, bob) = (world.user("alice"), world.user("bob"));
    let mut dodges = 0;
    loop {
        let board = bob.click(&alice.run("/challenge"), "Accept");
        if by_turn(&board, [&alice, &bob])[0].id() == bob.id() {
            bob.run("/resign").assert_has("called off");
            continue;
        }
        play_nim(&alice, &board);
        if bob.run("/resign").text().contains("Game 2 of 2") {
            break assert_eq!(dodges, 3);
        }
        dodges += 1;
        assert!(dodges <= 3);
    }
}

#[test]
fn a_friends_resignations_give_no_place() {
    let world = World::start();
    let [alice, bob, carol, dave] = ["alice", "bob", "carol", "dave"].map(|name| world.user(name));
    concede_match(&dave, &carol);
    for _ in 0..12 {
        concede_match(&bob, &alice);
        bob.click(&bob.run("/forget"), "Yes");
    }
    alice.run("/leaderboard").assert_has("1.\u{a0}carol").assert_has("–\u{a0}alice");
    alice.run("/stats").assert_has("no place");
}

#[test]
fn rules_that_make_no_contest_are_casual() {
    let world = World::start();
    let (alice, bob) = (world.user("alice"), world.user("bob"));
    for rules in ["take 1", "21 game"] {
        alice.run(&format!("/play first:random rules:{rules}")).assert_has("no fair contest");
        alice.run("/resign");
        bob.click(&alice.run(&format!("/challenge rules:{rules}")), "Accept")
            .assert_has("casual")
            .assert_lacks("Game 1");
        alice.run("/resign").assert_lacks("now rated");
    }
}

#[test]
fn turning_ratings_off_covers_a_challenge_that_is_waiting() {
    let world = World::start();
    let (alice, bob) = (world.user("alice"), world.user("bob"));
    let challenge = alice.run("/challenge");
    alice.admin().run("/settings ratings:false");
    world.wait_for_edit(&challenge, "casual");
    bob.click(&challenge, "Accept").assert_has("casual");
    bob.run("/resign").assert_has("Game over").assert_lacks("now rated");
}

#[test]
fn a_person_is_pinged_for_one_challenge_in_a_row() {
    let world = World::start();
    let [first, _, third, _] =
        ["alice", "alice", "carol", "alice"].map(|name| world.user(name).run("/play opponent:@bob"));
    let expected = [(first.ping().id, 1), (third.ping().id, 1)];
    let pings = world.messages().into_iter().filter(|message| !message.notified.is_empty());
    assert_eq!(pings.map(|message| (message.id, message.notified.len())).collect::<Vec<_>>(), expected);
}

#[test]
fn rematch_and_new_start_accept_only_their_own_kind() {
    let world = World::start();
    let (alice, bob) = (world.user("alice"), world.user("bob"));
    let ended = concede_match(&alice, &bob);
    alice.click(&ended, "Rematch").assert_has("casual");
    bob.click(&ended, "New start").assert_has("offers you").assert_lacks("Your turn");
    alice.click(&ended, "New start").assert_has("Game 1 of 2").assert_has("· rated");
}

#[test]
fn the_waiting_player_cannot_keep_taking_the_buttons_away() {
    let world = World::start();
    let (alice, bob) = (world.user("alice"), world.user("bob"));
    let first = bob.click(&alice.run("/play heaps:3 4 opponent:@bob first:me clock:4m"), "Accept");
    let boards = [(); 3].map(|()| bob.run("/board"));
    world.wait_for_edit(&first, "later message");
    // Had the later ones replaced it, it would have been retired with the first.
    let next = alice.click(&world.current(&boards[0]), "#2 −1");
    assert_eq!((next.id, heaps(&next)), (boards[0].id, "3 3".to_owned()));
}
