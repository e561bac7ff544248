//! No game is lost, whatever happens to the process, its messages or its store.

mod postgres;

use std::{
    fs, thread,
    time::{Duration, Instant},
};

use nimbot::emulator::{Action, Fault, Route};
use sqlx::{Connection, Executor, SqliteConnection};

use crate::{
    harness::{Reply, World, block_on, poll},
    play::heaps,
};

/// Lost for the player, so that every round takes exactly four stones.
const ENDLESS: &str = "/play heaps:1000000 rules:1..3";

fn stones(board: &Reply) -> u64 {
    heaps(board).parse().expect("there is one heap")
}

#[test]
fn killing_the_bot_at_any_moment_loses_no_move_and_repeats_none() {
    let mut world = World::start();
    let mut rng = fastrand::Rng::with_seed(9);
    let mut games = ["alice", "bob", "carol"].map(|name| world.user(name)).map(|user| (user.run(ENDLESS), user));
    for _ in 0..30 {
        // The kill falls anywhere within a little more than the time that a round of moves takes on this machine.
        let began = Instant::now();
        for (board, user) in &mut games {
            let next = user.click(board, "Take 1");
            assert_eq!(stones(&next), stones(board) - 4);
            *board = next;
        }
        let window = began.elapsed();
        for (board, user) in &games {
            user.begin_click(board, "Take 2");
        }
        thread::sleep(window.mul_f64(rng.f64().powi(2)));
        world.restart();
        for (board, _) in &mut games {
            *board = world.current(board);
        }
    }
}

#[test]
fn a_board_that_was_deleted_or_never_arrived_is_repaired() {
    let world = World::start();
    let alice = world.user("alice");
    // The bot learns only by trying that the old board is gone, or that this Discord has skipped an hour.
    world.allow_refusal(10008);
    world.allow_refusal(50027);
    world.discord.delete_message(alice.run(ENDLESS).id);
    let board = alice.run("/board");

    world.discord.advance(Duration::from_hours(1));
    let board = alice.click(&board, "Take 1");
    assert_eq!(stones(&board), 999_996);

    world.discord.inject(Route::Callback, 1, Fault::Error { status: 403, code: 50013 });
    alice.click(&board, "Take 1").assert_private().assert_has("/board");
    let repaired = alice.click(&board, "Take 3");
    assert_eq!((stones(&repaired), repaired.id), (999_992, board.id));
    repaired.followup().assert_private().assert_has("out of date");
}

#[test]
fn downtime_counts_against_nobody() {
    const ALLOWANCE: Duration = Duration::from_secs(3);
    let mut world = World::with_config("[limits]\nbot_game_idle_seconds = 3");
    let alice = world.user("alice");
    let began = Instant::now();
    alice.run(ENDLESS);
    world.bot.kill();
    let left = ALLOWANCE.saturating_sub(began.elapsed());
    thread::sleep(ALLOWANCE);

    let restarted = Instant::now();
    world.restart();
    poll("the game to end", || alice.run("/board").is_private().then_some(()));
    assert!(restarted.elapsed() >= left);
}

#[test]
fn a_locked_store_refuses_a_move_and_leaves_the_game_as_it_was() {
    let world = World::start();
    let alice = world.user("alice");
    let board = alice.run(ENDLESS);
    let url = format!("sqlite://{}", world.dir().join("nimbot.db").display());
    let mut other = block_on(SqliteConnection::connect(&url)).unwrap();
    block_on(other.execute("BEGIN IMMEDIATE")).unwrap();
    alice.click(&board, "Take 1").assert_private().assert_has("nothing was changed");
    assert_eq!(stones(&alice.run("/board")), 1_000_000);
    block_on(other.execute("ROLLBACK")).unwrap();
    assert_eq!(stones(&alice.click(&board, "Take 1")), 999_996);
}

#[test]
fn a_backup_taken_while_the_bot_runs_restores_its_games() {
    let mut world = World::start();
    let alice = world.user("alice");
    let board = alice.click(&alice.run(ENDLESS), "Take 1");
    assert!(world.nimbot(&["backup", "saved.db"]).status.success());
    assert_eq!(world.nimbot(&["backup", "saved.db"]).status.code(), Some(1));
    alice.run("/resign");
    world.bot.kill();
    world.bot = world.start_bot("[storage]\nurl = 'sqlite://saved.db'");
    assert_eq!(stones(&alice.click(&board, "Take 1")), 999_992);
}

#[test]
fn a_damaged_store_stops_the_bot_by_name() {
    let mut world = World::start();
    world.user("alice").run(ENDLESS);
    // The log that this leaves behind holds every page, so SQLite alone would notice nothing.
    world.bot.kill();
    let path = world.dir().join("nimbot.db");
    for contents in ["not a database", ""] {
        fs::write(&path, contents).unwrap();
        let mut bot = world.spawn_bot("");
        assert_eq!(bot.wait_for_exit().code(), Some(1));
        assert!(bot.log().contains("nimbot.db is damaged"), "{}", bot.log());
        assert_eq!(fs::read_to_string(&path).unwrap(), contents);
    }
}

/// The file holds a live game of each family, a rated result, a server's settings and an answer to the daily puzzle.
#[test]
fn a_store_of_format_1_still_plays() {
    let mut world = World::start();
    world.bot.kill();
    fs::write(world.dir().join("old.db"), include_bytes!("../../data/store-format-1.db")).unwrap();
    world.bot = world.start_bot("[storage]\nurl = 'sqlite://old.db'");
    for (name, left) in FORMAT_1_GAMES {
        let user = world.user(name);
        let board = user.run("/board");
        assert_eq!(heaps(&board), left, "{name}");
        crate::play::play_first_control(&user, &board);
    }
    world.user("bob").run("/stats").assert_has("1662").assert_has("streak of");
    world.user("bob").run("/play").assert_has("(hard)");
}

/// Each game's player, and its heaps.
const FORMAT_1_GAMES: [(&str, &str); 12] = [
    ("nim", "4 7 3"),
    ("condition", "18 31"),
    ("each", "8 10"),
    ("kayles", "5 5"),
    ("wythoff", "8 12"),
    ("fibonacci", "37"),
    ("moore", "2 4 6 6"),
    ("stairs", "1 5 1 5"),
    ("euclid", "35 25"),
    ("stones", "5 9 11"),
    ("leetcode", "2 2 3 4 5"),
    ("count", "17"),
];

/// The file holds a drawn match and one in its second game, an assignment, a tournament in its first round, a team game
/// whose starter was forgotten, and the daily post. What would expire is dated to the year 3000.
#[test]
fn a_store_of_format_2_still_plays() {
    let mut world = World::start();
    let old_message = world.user("passer-by").run("/solve heaps:1").id;
    world.bot.kill();
    // Its boards and cards are messages that this Discord never had.
    world.allow_refusal(10008);
    fs::write(world.dir().join("old.db"), include_bytes!("../../data/store-format-2.db")).unwrap();
    world.bot = world.start_bot("[storage]\nurl = 'sqlite://old.db'");
    let [alice, carol, fay, teacher] = ["alice", "carol", "fay", "teacher"].map(|name| world.user(name));

    alice.run("/leaderboard").assert_has("1.\u{a0}alice **1500?** · 0 won, 1 drawn");
    alice.run("/board").assert_has("Game 2 of 2").assert_has("Heaps: 2 4 7 8").assert_has("3 days a move");
    alice.run("/resign").assert_has("a draw");
    alice.run("/board").assert_has("The channel's turn");

    fay.run("/solve heaps:5 rules:1..3").assert_has("has an assignment");
    assert_eq!(heaps(&fay.run("/board")), "8");
    let roster = Action::Click { message: old_message, custom_id: "event:1586117777813405696:roster".into() };
    teacher.act(&roster).wait().assert_has("fay · 1 try · first slip at move 1");

    carol.run("/resign").assert_has("round 1");
    carol.run("/resign");
    world.wait_for_message(|message| message.text().contains("Round 2 of 2** ·")).assert_has("1.\u{a0}dave · 1");
    teacher.admin().run("/settings").assert_has("Daily puzzle: <#");
}
