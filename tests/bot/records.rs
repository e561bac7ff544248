//! What is in the store: records that cannot be read, and what `/forget` leaves.

use sqlx::{Connection, Executor, SqliteConnection};

use crate::{
    harness::{World, block_on},
    play::{concede_match, play_first_control},
};

/// Restarts the bot on a store in which no open game can be read.
fn spoil_games(world: &mut World) {
    world.bot.kill();
    let url = format!("sqlite://{}", world.dir().join("nimbot.db").display());
    let spoil = "UPDATE games SET record = substr(record, 1, 40) WHERE phase < 2";
    block_on(async { SqliteConnection::connect(&url).await?.execute(spoil).await }).expect("the store is changed");
    world.restart();
}

#[test]
fn an_unreadable_game_is_set_aside_and_its_players_go_on() {
    let mut world = World::with_config("[limits]\nlive_games_per_user = 1");
    let [alice, bob, carol, dave] = ["alice", "bob", "carol", "dave"].map(|name| world.user(name));
    let board = alice.run("/play heaps:3 4 5");
    bob.run("/play");
    dave.click(&carol.run("/challenge"), "Accept");
    spoil_games(&mut world);

    alice.click(&board, "#1 −2").assert_private().assert_has("set aside");
    alice.run("/play").assert_public().assert_lacks("set aside");
    play_first_control(&bob, bob.run("/play").assert_has("Your turn").assert_has("set aside"));
    carol.run("/board").assert_has("set aside");
    carol.run("/board").assert_has("no game");
    carol.click(dave.run("/challenge").assert_has("set aside"), "Accept").assert_has("Game 1");
    assert_eq!(world.bot.log().matches("a game was set aside").count(), 3);
}

#[test]
fn events_go_on_without_an_unreadable_game() {
    let mut world = World::start();
    let [alice, bob, carol] = ["alice", "bob", "carol"].map(|name| world.user(name));
    let (league, homework) = (alice.run("/tournament"), alice.run("/assign heaps:3 4 5"));
    carol.click(&homework, "Play");
    alice.click(&league, "Join");
    bob.click(&league, "Join");
    alice.click(&league, "Start");
    world.wait_for_message(|message| message.text().contains("Game 1 of 2"));
    spoil_games(&mut world);
    world.wait_for_edit(&league, "won jointly");
    carol.click(&homework, "Play").assert_has("Heaps: 3 4 5");
}

#[test]
fn nothing_in_the_store_holds_a_forgotten_persons_id_or_name() {
    let world = World::start();
    let [gone, bob, carol] = ["zebedee", "bob", "carol"].map(|name| world.user(name));
    concede_match(&gone, &bob);
    gone.click(&bob.run("/play opponent:@zebedee"), "Decline");
    bob.run("/play opponent:@zebedee");
    carol.run("/play");
    // This set-up waits in the store, in Carol's name.
    carol.run("/play opponent:@zebedee").assert_has("already have a game");
    play_first_control(&gone, &bob.run("/play team:true heaps:3 4 5"));
    gone.in_dm().run(&format!("/solve heaps:{}", "100 ".repeat(30)));
    gone.click(&gone.run("/puzzle daily:true"), "Give up");
    gone.click(&bob.run("/assign heaps:5 rules:kayles"), "Play");
    gone.admin().run("/assign heaps:5 rules:1..3");
    let league = gone.run("/tournament");
    for player in [&gone, &bob] {
        player.click(&league, "Join");
    }
    gone.click(&league, "Start");
    world.wait_for_message(|message| message.text().contains("round 1\n"));

    let traces = [gone.id().to_string().into_bytes(), gone.id().0.to_be_bytes().into(), b"zebedee".into()];
    let found = || {
        let bytes = ["nimbot.db", "nimbot.db-wal"].map(|file| std::fs::read(world.dir().join(file)).unwrap()).concat();
        traces.each_ref().map(|trace| bytes.windows(trace.len()).any(|window| window == trace))
    };
    assert_eq!(found(), [true; 3]);
    gone.click(&gone.run("/forget"), "Yes").assert_has("Done");
    world.wait_for_edit(&league, "bob wins");
    assert_eq!(found(), [false; 3]);
}
