//! Games that their players made up: each kind of move, wherever a rule can be used.

use super::{heaps, is_over, play_first_move, play_well, position};
use crate::harness::{Reply, User, World};

const RULES: [&str; 16] = [
    "(a, b) -> (a - 2k, b + k)",
    "(a, b) -> (k, a - k) where k < a",
    "(a, b) -> (a + k, b - k) in a row",
    "n -> n / k where 2 <= k <= 4",
    "take 1 or n -> (n / 2, n / 2, n / 2) where n % 2 = 0",
    "take 1 or split into 3..4",
    "take 1 or merge two heaps",
    "take 1,2 or take 3 from every heap",
    "1,2 from each of any heaps",
    "1..3 from either end",
    "1..3 from another heap",
    "1..3, keep distinct",
    "take k where k <= 3 and k != last",
    "take k where k <= 3 and k != last, each heap remembers",
    "take 1,4 vs take 2,3",
    "take 1,2; take 1 or split into 3 vs take 1,3; take 1,2",
];

/// A failure then shows which rule it was.
fn ask(user: &User, line: &str) -> Reply {
    println!("{line}");
    user.run(line)
}

fn with_both_endings() -> impl Iterator<Item = String> {
    RULES.into_iter().flat_map(|rules| [rules.to_owned(), format!("misere {rules}")])
}

#[test]
fn a_start_that_is_won_can_be_played_to_the_win() {
    let world = World::start();
    let alice = world.user("alice");
    for rules in with_both_endings().filter(|rules| !rules.contains("vs")) {
        let mut board = ask(&alice, &format!("/play first:me rules:{rules}"));
        while !is_over(&board) {
            board = play_well(&alice, &board);
        }
        board.assert_has(&format!("{} wins", alice.mention()));
    }
}

#[test]
fn the_controls_play_to_the_end_with_a_hint_and_a_review() {
    let world = World::start();
    let alice = world.user("alice");
    for rules in with_both_endings() {
        let mut board = ask(&alice, &format!("/play first:me level:medium rules:{rules}"));
        alice.click(&board, "Hint").assert_private().assert_has("not rated");
        while !is_over(&board) {
            let reply = alice.use_control(&board, &board.controls()[0]);
            // No one text is a legal move in every game's form.
            board = if reply.modal().is_some() { play_first_move(&alice, &board) } else { reply };
            board.assert_has("Heaps: ");
        }
        alice.click(&board, "Review").assert_private().assert_has("could force a win");
    }
}

#[test]
fn each_is_explained_and_posed_in_every_language() {
    let world = World::start();
    for (rules, locale) in RULES.into_iter().zip(["en-US", "zh-CN", "zh-TW"].into_iter().cycle()) {
        let user = world.user("alice").locale(locale);
        let explanation = user.run(&format!("/explain heaps:4 7 rules:{rules}"));
        assert!(explanation.assert_public().controls().len() > 1, "{rules}: {explanation:?}");
        let puzzle = user.run(&format!("/puzzle rules:{rules}"));
        assert!(puzzle.assert_public().file(".png").description.is_some());
    }
}

#[test]
fn memory_and_sides_outlive_a_restart() {
    let mut world = World::start();
    let rules = "take k where k <= 3 and k != last vs take 1,2 or merge two heaps, each heap remembers";
    world.user("alice").run(&format!("/play heaps:6 7 5 rules:{rules}"));
    let before = world.user("alice").run("/move heap:1 take:2");
    world.restart();
    let after = world.user("alice").run("/board");
    assert_eq!(position(&after), position(&before));
    assert!(position(&after).rules().to_string().contains("last takes"), "{after:?}");
}

#[test]
fn a_move_is_typed_by_what_it_leaves() {
    let world = World::start();
    let alice = world.user("alice");
    let board = alice.run("/play heaps:10^18 rules:n -> n / k where power(k, 2)");
    let form = alice.use_control(&board, &board.controls()[0]);
    alice.submit(&form, &["", "7"]).assert_private();
    assert_eq!(heaps(&alice.run("/board")), "1000000000000000000");
    alice.run("/move to:25*10^16").assert_has("→ 250000000000000000)");
}

#[test]
fn a_game_that_need_not_end_is_refused_with_its_loop() {
    let world = World::start();
    let alice = world.user("alice");
    for command in ["/solve heaps:4", "/explain heaps:4", "/play heaps:4", "/play", "/puzzle"] {
        ask(&alice, &format!("{command} rules:take 1 or n -> n + 1")).assert_has("for ever").assert_has(" → ");
    }
}
