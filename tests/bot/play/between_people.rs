//! Challenges, and games between two people.

use super::{heaps, winner_and_loser};
use crate::harness::World;

#[test]
fn a_direct_challenge_pings_once_and_needs_consent() {
    let world = World::start();
    let [alice, bob, carol] = ["alice", "bob", "carol"].map(|name| world.user(name));
    let challenge = alice.run("/play heaps:2 2 opponent:@bob first:opponent");
    alice.run("/move take:1 heap:1").assert_private();
    alice.click(&challenge, "Accept").assert_private().assert_has("your own");
    for label in ["Accept", "Decline"] {
        carol.click(&challenge, label).assert_private().assert_has("not yours");
    }

    let board = bob.click(&challenge, "Accept");
    assert!(!board.labels().contains(&"Hint".to_owned()));
    alice.click(&board, "#1 −1").assert_private().assert_has("not your turn");
    let board = bob.click(&board, "#1 −2");
    let ended = alice.click(&board, "#2 −2");
    assert_eq!(heaps(ended.assert_has(&format!("{} wins", alice.mention()))), "0 0");

    let offer = alice.click(&ended, "Rematch");
    alice.click(&ended, "Rematch").assert_private().assert_has("already offered");
    bob.click(&ended, "Rematch").assert_has(&format!("Your turn, {}", alice.mention()));
    assert!(offer.pings.is_empty() && !challenge.ping().pings.is_empty());
}

#[test]
fn a_challenge_locks_nobody_out_and_can_be_called_off() {
    let world = World::start();
    let (alice, bob) = (world.user("alice"), world.user("bob"));
    let (direct, open) = (alice.run("/play opponent:@bob"), alice.run("/challenge"));
    open.assert_lacks("Heaps:");
    bob.run("/play").assert_public();
    bob.click(&direct, "Accept").assert_private().assert_has("already have a game");
    alice.run("/play").assert_public();
    world.user("carol").click(&open, "Accept").assert_private().assert_has("another game");

    assert!(bob.click(&direct, "Decline").assert_has("declined").controls().is_empty());
    alice.click(&open, "Withdraw").assert_has("withdrew");
    world.user("carol").click(&open, "Accept").assert_lacks("Your turn");
}

#[test]
fn of_two_who_accept_at_once_exactly_one_joins() {
    let world = World::start();
    let [alice, bob, carol] = ["alice", "bob", "carol"].map(|name| world.user(name));
    for _ in 0..5 {
        let challenge = alice.run("/challenge");
        let clicks = [bob.begin_click(&challenge, "Accept"), carol.begin_click(&challenge, "Accept")];
        winner_and_loser(clicks.map(|click| click.wait()));
        let playing = [&bob, &carol].into_iter().filter(|user| !user.run("/board").is_private());
        assert_eq!(playing.count(), 1);
        alice.run("/resign");
    }
}

#[test]
fn challenges_and_idle_games_end_at_their_deadline() {
    let world = World::with_config("[limits]\nchallenge_seconds = 1\nbot_game_idle_seconds = 1");
    let (alice, bob) = (world.user("alice"), world.user("bob"));
    let (challenge, board) = (alice.run("/challenge"), alice.run("/play heaps:3 4 5"));
    world.wait_for_message(|message| message.id == challenge.id && message.text().contains("expired"));
    world.wait_for_message(|message| message.id == board.id && message.text().contains("ran out of time"));
    bob.click(&challenge, "Accept").followup().assert_private().assert_has("expired");
    alice.click(&board, "#1 −2").followup().assert_private().assert_has("time ran out");
    alice.run("/stats").assert_has("0 won, 1 lost");
}
