//! Games against the bot: alone, in private and as a team.

use nimbot::emulator::{Channel, Permissions};

use super::{heaps, is_over, play_first_control, play_well, position, winner_and_loser};
use crate::harness::World;

const FAMILIES: [&str; 21] = [
    "nim",
    "misere nim",
    "bash 3",
    "1,3,4",
    "squares",
    "take k where k <= 2 or 2 * k = n",
    "take 1,2; take 2,3; nim",
    "kayles",
    "misere kayles",
    "grundy",
    "lasker",
    "wythoff",
    "fibonacci nim",
    "moore 2",
    "staircase",
    "euclid",
    "empty and divide",
    "misere empty and divide",
    "stone ix",
    "stone ix, stuck loses",
    "leetcode 2029",
];

#[test]
fn the_default_start_of_every_family_can_be_won_whoever_opens() {
    let world = World::start();
    let alice = world.user("alice");
    for rules in FAMILIES {
        for first in ["me", "opponent"] {
            let mut board = alice.run(&format!("/play first:{first} rules:{rules}"));
            while !is_over(&board) {
                board = play_well(&alice, &board);
            }
            board.assert_public().assert_has(&format!("{} wins", alice.mention()));
        }
    }
}

#[test]
fn the_first_control_plays_every_family_to_its_end() {
    let world = World::start();
    let alice = world.user("alice");
    for rules in FAMILIES.into_iter().chain(["21 game"]) {
        let mut board = alice.run(&format!("/play level:medium rules:{rules}"));
        let id = board.id;
        while !is_over(&board) {
            board = play_first_control(&alice, &board);
            assert_eq!(board.id, id, "a click changes the board in place");
        }
        alice.click(&board, "Review").assert_private().assert_has("could force a win");
    }
    // Too many moves for a menu, and none of them takes an amount.
    let board = alice.run("/play heaps:24 30 rules:empty and divide");
    assert_eq!(play_first_control(&alice, &board).id, board.id);
}

#[test]
fn a_board_can_be_played_from_its_text_alone() {
    let world = World::start();
    let alice = world.user("alice");
    let board = alice.run("/play heaps:3 4 5");
    assert!(board.text().lines().any(|line| line == "Heaps: 3 4 5"));
    assert!(board.file(".png").description.as_ref().is_some_and(|alt| alt.contains('5')));

    let board = alice.bot_lacks(Permissions::ATTACH_FILES).run("/move heap:3 take:5");
    board.assert_has("take 5 from heap 3 (5 → 0)").assert_has("take 1 from heap 2 (4 → 3)");
    board.assert_has(&format!("Your turn, {}", alice.mention())).assert_has("<t:");
    assert_eq!((heaps(&board), position(&board).heaps()), ("3 3 0".into(), &[3, 3, 0][..]));
    assert!(board.files.is_empty() && board.pings.is_empty());

    let board = alice.click(&board, "#1 −3");
    assert_eq!(heaps(&board), "0 0 0");
    board.assert_has("nimbot wins");
}

#[test]
fn a_refused_move_says_why_and_changes_nothing() {
    let world = World::start();
    let (alice, bob) = (world.user("alice"), world.user("bob"));
    for command in ["/move take:1", "/board", "/resign"] {
        alice.run(command).assert_private().assert_has("/play");
    }
    let first = alice.run("/play heaps:9 20 rules:1..3");
    for options in ["take:4 heap:1", "take:0 heap:1", "take:1 heap:3", "heap:1 to:10", "to:8 19", "to:@everyone", ""] {
        alice.run(&format!("/move {options}")).assert_private().assert_lacks("@everyone");
    }
    bob.click(&first, "#1 −1").assert_private().assert_has("not your game");
    bob.click(&first, "Resign").assert_private().assert_has("not your game");
    assert_eq!(heaps(&alice.run("/board")), "9 20");

    let clicks = [alice.begin_click(&first, "#1 −2"), alice.begin_click(&first, "#1 −2")];
    let [obeyed, refused] = winner_and_loser(clicks.map(|click| click.wait()));
    if refused.is_private() {
        assert_eq!(heaps(&alice.click(refused.assert_has("out of date"), "Show the board")), heaps(&obeyed));
    }
    alice.run("/board").assert_has("Move 2,").assert_lacks("Move 3,");
}

#[test]
fn a_start_that_cannot_be_played_is_refused() {
    let world = World::with_config("[limits]\ncomputation_seconds = 0.2");
    let alice = world.user("alice");
    let refusals = [
        (format!("heaps:{}", "1 ".repeat(26)), "at most 25"),
        ("heaps:1 1 1 rules:stone ix".into(), "no move"),
        ("heaps:0 0".into(), "no move"),
        ("heaps:10^18 rules:officers".into(), "perfectly"),
        ("rules:take 1,2 twice".into(), "twice"),
        ("opponent:@alice".into(), "yourself"),
        ("opponent:@bob level:easy".into(), "`level`"),
        ("opponent:@bob private:true".into(), "`private`"),
        ("team:true private:true".into(), "`team`"),
    ];
    for (options, reason) in refusals {
        alice.run(&format!("/play {options}")).assert_private().assert_has(reason);
    }
    alice.run("/board").assert_has("no game");
}

#[test]
fn each_user_has_one_game_in_a_channel_and_can_swap_it_for_another() {
    let world = World::start();
    let (alice, bob) = (world.user("alice"), world.user("bob"));
    let old = alice.run("/play heaps:3 4 5");
    bob.click(&alice.run("/solve heaps:6 7"), "Play").assert_public().assert_has(&bob.mention());
    alice.in_dm().run("/play heaps:8 9").assert_has("Heaps: 8 9");

    let refusal = alice.run("/play heaps:1 2");
    assert_eq!(heaps(&alice.click(refusal.assert_private(), "Show the board")), "3 4 5");
    alice.click(&refusal, "Resign it").assert_public().assert_has("Heaps: 1 2");
    world.wait_for_message(|message| message.text().contains("resigned"));
    alice.click(&old, "#1 −1").assert_lacks("Your turn");
    assert_eq!([&alice, &bob].map(|user| heaps(&user.run("/board"))), ["1 2", "6 7"]);
}

#[test]
fn help_of_any_kind_marks_a_game_assisted() {
    let world = World::start();
    let [alice, bob, carol] = ["alice", "bob", "carol"].map(|name| world.user(name));
    alice.click(&alice.run("/play heaps:3 4 5"), "Hint").assert_private().assert_has("take 2 from heap 1");
    alice.run("/board").assert_has("assisted");

    let moved = bob.click(&bob.run("/play heaps:3 4 5"), "#2 −1");
    assert_eq!(heaps(bob.click(moved.assert_lacks("assisted"), "Undo").assert_has("assisted")), "3 4 5");

    let dave = world.user("dave");
    dave.run("/play heaps:5 12 rules:2,5");
    dave.run("/judge input:2 2 6 1 2 5 12");
    dave.run("/board").assert_lacks("assisted");
    dave.run("/judge input:1 1 1 1 1 2 5 2 2 1 9 2 12 5 0");
    dave.run("/board").assert_has("assisted");

    let rated = carol.run("/play first:random");
    let reversed = heaps(&rated).split(' ').rev().collect::<Vec<_>>().join(", ");
    bob.run(&format!("/solve heaps:{reversed}"));
    carol.run(&format!("/solve heaps:{reversed}, 1"));
    carol.run("/board").assert_has("· rated");
    carol.in_dm().run(&format!("/explain heaps:{reversed}"));
    play_first_control(&carol, &rated).assert_has("assisted");

    let erin = world.user("erin");
    erin.in_dm().run(&format!("/play first:opponent heaps:{}", heaps(&erin.run("/play first:random"))));
    erin.run("/board").assert_has("assisted");
}

#[test]
fn a_loss_leads_to_a_review_an_easier_level_and_a_rematch() {
    let world = World::start();
    let alice = world.user("alice");
    let board = alice.click(&alice.run("/play heaps:6 rules:1..3"), "Take 1");
    let lost = alice.click(&board, "Take 1");
    let review = alice.click(&lost, "Review");
    review.assert_has("one move threw away a win").assert_has("❌ **Move 1,").assert_has("(6 → 4)");
    world.user("bob").click(&lost, "Rematch").assert_private();

    alice.click(&lost, "Easier").assert_has("(hard)").assert_has("Heaps: 6");
    alice.run("/resign").assert_has("resigned");
    alice.click(&lost, "Rematch").assert_has("(perfect)").assert_has("Move 1, nimbot").assert_has("Heaps: 4");
    alice.run("/resign");
    alice.click(&review, "Play from move 1").assert_private().assert_has("Heaps: 6");
}

#[test]
fn a_private_game_never_shows_in_the_channel() {
    let world = World::start();
    let alice = world.user("alice");
    alice.run("/play heaps:5 6 private:true");
    let question = alice.run("/move take:1");
    alice.choose(&question, "heap 2");
    alice.run("/board");
    alice.click(&alice.run("/resign"), "Rematch");
    assert!(world.messages().iter().all(nimbot::emulator::Message::is_private));
}

#[test]
fn a_team_game_takes_moves_from_anyone_who_has_no_game_of_their_own() {
    let world = World::start();
    let [alice, bob, carol] = ["alice", "bob", "carol"].map(|name| world.user(name));
    let board = alice.run("/play heaps:40 rules:1..3 team:true");
    bob.run("/play team:true").assert_private().assert_has("team game");
    assert_eq!(heaps(&bob.click(&board, "Take 2")), "36");
    assert_eq!(heaps(&carol.run("/move take:1")), "32");
    carol.run("/play heaps:8 rules:1..3");
    assert_eq!(heaps(&carol.run("/move take:1")), "4");
    bob.at(Channel::text("server", "other")).run("/move take:1").assert_private();
    bob.run("/resign").assert_private().assert_has(&alice.mention());
    assert_eq!(heaps(&alice.run("/resign")), "32");
}

#[test]
fn the_21_game_counts_up() {
    let world = World::start();
    let alice = world.user("alice");
    let board = alice.run("/play rules:21 game");
    let board = alice.click(board.assert_has("Count: 0 of 21"), "Count to 3");
    assert_eq!(board.assert_has("Count: 4 of 21").labels()[..3], ["Count to 5", "Count to 6", "Count to 7"]);
}

#[test]
fn a_board_keeps_its_starters_language() {
    let world = World::start();
    let board = world.user("alice").locale("zh-CN").run("/play heaps:40 rules:1..3 team:true");
    world.user("bob").click(&board, "取 2").assert_has("各堆：36");
}

#[test]
fn live_games_are_bounded() {
    let world = World::with_config("[limits]\nlive_games = 2\nlive_games_per_user = 1");
    let [alice, bob, carol] = ["alice", "bob", "carol"].map(|name| world.user(name));
    alice.run("/play");
    alice.in_dm().run("/play").assert_private().assert_has("limit of 1");
    bob.run("/play");
    carol.run("/play").assert_private().assert_has("limit of 2");
    bob.run("/resign");
    carol.run("/play").assert_public();
}
