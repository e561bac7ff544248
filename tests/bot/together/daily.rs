//! `/settings daily:` and sharing a result.

use nimbot::emulator::{Channel, Permissions};
use sqlx::{Connection, Executor, SqliteConnection};

use crate::harness::{Reply, User, World, block_on};

fn posts(world: &World) -> usize {
    world.messages().iter().filter(|message| message.text().contains("**Yesterday**")).count()
}

/// Answers with the move that another person was shown on giving up.
fn solve(world: &World, user: &User, puzzle: &Reply) -> Reply {
    let winning = world.user("quitter").click(puzzle, "Give up").line_after("A winning move: ");
    let winning = winning.trim_end_matches('.');
    if puzzle.labels().iter().any(|label| label == winning) {
        return user.choose(puzzle, winning);
    }
    let form = user.click(puzzle, "Answer");
    // "take 2 from heap 1 (3 → 1) and 1 from heap 2 (2 → 1)", on each kind of form.
    let number = |text: &str| text.chars().take_while(char::is_ascii_digit).collect::<String>();
    let amounts: Vec<_> =
        winning.split(" and ").map(|part| number(part.trim_start_matches(char::is_alphabetic).trim())).collect();
    let heaps: Vec<_> = winning
        .split("from ")
        .skip(1)
        .map(|part| number(part.trim_start_matches(char::is_alphabetic).trim()))
        .collect();
    let value = |field: &serde_json::Value| match (
        field["custom_id"].as_str().unwrap_or_default(),
        field["label"].as_str().unwrap_or_default(),
    ) {
        ("heap", _) => heaps.first().cloned().unwrap_or_else(|| "1".to_owned()),
        ("take", _) => amounts[0].clone(),
        ("to", _) => winning.rsplit("→ ").next().unwrap_or_default().trim_end_matches(')').replace(" +", ""),
        (_, label) => {
            heaps.iter().position(|heap| label.ends_with(heap)).map(|at| amounts[at].clone()).unwrap_or_default()
        }
    };
    let values: Vec<_> = form.modal().expect("a form opens").fields.iter().map(value).collect();
    user.submit(&form, &values.iter().map(String::as_str).collect::<Vec<_>>())
}

#[test]
fn the_puzzle_is_posted_once_a_day_with_yesterdays_solvers() {
    let mut world = World::start();
    let (manager, alice) = (world.user("manager").admin(), world.user("alice"));
    manager.run("/settings daily:#general").assert_private().assert_has("Daily puzzle: <#");
    let post = world.wait_for_message(|message| message.text().contains("Nobody here solved it"));
    manager.run("/settings no_daily:true").assert_has("Daily puzzle: off");
    world.restart();
    manager.run("/settings daily:#general");
    assert_eq!(posts(&world), 1);

    let solved = solve(&world, &alice, &post);
    let shared = alice.click(solved.assert_private().assert_has("Correct"), "Share");
    shared.assert_public().assert_has("streak of 1").assert_lacks("→").assert_lacks("Heaps");
    alice.click(&solved, "Share").assert_private().assert_has("already shared");
    assert!(!world.user("bob").click(&post, "Give up").labels().contains(&"Share".to_owned()));

    // Makes all that happen yesterday, as if the bot had been down since.
    world.bot.kill();
    world.discord.advance(std::time::Duration::from_hours(24));
    let yesterday = "UPDATE marks SET subject = subject - 1 WHERE kind = 'posted';
        UPDATE marks SET kind = 'solved ' || (substr(kind, 8) - 1) WHERE kind LIKE 'solved %';
        UPDATE daily_puzzles SET last_day = last_day - 1;
        UPDATE errands SET due = due - 86400000, name = json_set(name, '$.daily.day', json_extract(name, '$.daily.day') - 1)";
    let url = format!("sqlite://{}", world.dir().join("nimbot.db").display());
    block_on(async { SqliteConnection::connect(&url).await?.execute(yesterday).await }).unwrap();
    world.restart();
    let post = world.wait_for_message(|message| message.text().contains("Solved here by 1: alice"));
    assert!(post.assert_has("1.\u{a0}alice · 1 day").assert_has("A winning move").notified.is_empty());
    assert_eq!(posts(&world), 2);
}

#[test]
fn a_channel_in_which_the_bot_cannot_post_is_refused() {
    let world = World::start();
    let manager = world.user("manager").admin();
    world.allow_refusal(50013);
    world.discord.set_bot_permissions(&Channel::text("server", "news"), Permissions::VIEW_CHANNEL);
    manager.run("/settings daily:#news").assert_has("cannot post");
    manager.run("/settings").assert_has("Daily puzzle: off");
    assert_eq!(posts(&world), 0);
}

#[test]
fn a_puzzle_can_be_misere() {
    let world = World::start();
    world.user("alice").run("/puzzle misere:true").assert_has("last move loses");
}
