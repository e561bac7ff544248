//! `/stats`, `/leaderboard` and `/forget`.

use nimbot::emulator::Channel;

use crate::{
    harness::{Reply, User, World},
    play::{is_over, play_well},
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

    let ended = concede(&alice, &bob, "");
    ended.assert_has("1662 (+162)").assert_has("1338 (-162)");
    alice.run("/stats user:@bob").assert_has("1662").assert_has("1 won, 0 lost (rated) · 2 won, 0 lost (casual)");
    let board = alice.run("/leaderboard");
    board.assert_has(&format!("1. {} **1662?**", bob.mention())).assert_has(&format!("2. {}", alice.mention()));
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
    alice.run("/leaderboard").assert_has(&format!("1. {} **hard**", alice.mention()));
}

#[test]
fn forgetting_asks_first_and_then_leaves_nothing() {
    let world = World::start();
    let (alice, bob) = (world.user("alice"), world.user("bob"));
    let ended = concede(&bob, &alice, "");
    bob.click(&alice.run("/challenge"), "Accept");
    // Two heaps, which the rated game's start never has: a copy of that would make it assisted.
    let solo = alice.in_dm().run("/play heaps:3 4");

    alice.click(alice.run("/forget").assert_private(), "Cancel").assert_has("Nothing was erased");
    alice.run("/stats").assert_has("1662");
    alice.click(&alice.run("/forget"), "Yes").assert_private().assert_has("Done");

    alice.run("/stats").assert_has("No finished games");
    alice.in_dm().click(&solo, "#1 −2").assert_private().assert_has("no longer kept");
    bob.run("/leaderboard").assert_lacks(&alice.mention()).assert_has("1 won, 1 lost");
    bob.click(&ended, "Review").assert_lacks(&alice.mention());
    bob.click(&ended, "Rematch").assert_private();
    for file in ["nimbot.db", "nimbot.db-wal"] {
        let bytes = std::fs::read(world.dir().join(file)).unwrap();
        assert!(!String::from_utf8_lossy(&bytes).contains(&alice.id().to_string()), "{file}");
    }
    alice.run("/play").assert_public();
}
