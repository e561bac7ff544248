//! `/stats`, `/leaderboard` and `/forget`.

use nimbot::emulator::Channel;

use crate::{
    harness::{Reply, User, World},
    play::{concede_match, is_over, play_both, play_well},
};

/// `loser` makes a challenge with these options, and resigns once `winner` has accepted.
fn concede(loser: &User, winner: &User, options: &str) -> Reply {
    winner.click(&loser.run(&format!("/challenge {options}")), "Accept");
    loser.run("/resign")
}

#[test]
fn only_fair_games_are_rated_and_each_server_has_its_own_ratings() {
    let world = World::start();
    let (alice, bob) = (world.user("alice"), world.user("bob"));
    alice.run("/stats").assert_has("No finished games");
    concede(&alice, &bob, "heaps:3 4 5").assert_has("casual");
    bob.click(&alice.run("/play opponent:@bob first:me"), "Accept").assert_has("casual");
    alice.run("/resign");
    alice.run("/leaderboard").assert_has("Nobody is rated");

    let ended = concede_match(&alice, &bob);
    ended.assert_has("1662 (+162)").assert_has("1338 (-162)");
    alice.run("/stats user:@bob").assert_has("1662").assert_has("1 won, 0 lost (rated) · 2 won, 0 lost (casual)");
    let board = alice.run("/leaderboard");
    board.assert_has("1.\u{a0}bob **1662?**").assert_has("2.\u{a0}alice");
    assert!(board.pings.is_empty());

    bob.at(Channel::text("elsewhere", "general")).run("/stats").assert_has("No finished games");
    bob.in_dm().run("/leaderboard").assert_private();
    alice.admin().run("/settings ratings:false level:easy");
    concede(&alice, &bob, "").assert_has("casual").assert_lacks("now rated");
    alice.run("/play").assert_has("(easy)");
}

#[test]
fn results_against_the_bot_are_kept_by_level() {
    let world = World::start();
    let alice = world.user("alice");
    let mut board = alice.run("/play first:random level:hard");
    while !is_over(&board) {
        board = play_well(&alice, &board);
    }
    alice.click(&alice.run("/play first:random"), "Hint");
    alice.run("/resign");
    alice.run("/stats").assert_has("hard: 1 won, 0 lost (rated)").assert_has("perfect: 0 won, 1 lost (casual)");
    alice.run("/leaderboard").assert_has("1.\u{a0}alice **hard**");
}

#[test]
fn forgetting_asks_first_and_then_leaves_nothing() {
    let world = World::start();
    let (alice, bob) = (world.user("alice"), world.user("bob"));
    let ended = concede_match(&bob, &alice);
    let solo = alice.in_dm().run("/play heaps:3 4");
    let left = play_both([&alice, &bob], bob.click(&alice.run("/challenge"), "Accept"), 2);

    alice.click(alice.run("/forget").assert_private(), "Cancel").assert_has("Nothing was erased");
    alice.run("/stats").assert_has("1662");
    alice.click(&alice.run("/forget"), "Yes").assert_private().assert_has("Done");

    assert!(!world.wait_for_edit(&left, "Game over").text().contains("Your turn"));
    assert!(world.wait_for_edit(&solo, "asked to be forgotten").controls().is_empty());
    alice.run("/stats").assert_has("No finished games");
    alice.in_dm().click(&solo, "#1 −2").assert_private().assert_has("no longer kept");
    bob.run("/leaderboard").assert_lacks("alice").assert_has("1 won, 1 lost");
    bob.click(&ended, "Review").assert_lacks(&alice.mention());
    bob.click(&ended, "Rematch").assert_private();
    for file in ["nimbot.db", "nimbot.db-wal"] {
        let bytes = std::fs::read(world.dir().join(file)).unwrap();
        assert!(!String::from_utf8_lossy(&bytes).contains(&alice.id().to_string()), "{file}");
    }
    alice.run("/play").assert_public();
}
