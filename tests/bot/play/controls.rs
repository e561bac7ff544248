//! Menus, forms and `/move`, on moves of every shape.

use super::heaps;
use crate::harness::{User, World};

/// Starts a game that Alice opens against Bob, so that nothing answers her move.
fn start(alice: &User, bob: &User, options: &str) -> crate::harness::Reply {
    alice.run("/resign");
    bob.click(&alice.run(&format!("/play opponent:@bob first:me {options}")), "Accept")
}

#[test]
fn a_move_too_large_to_list_is_typed_in_a_form() {
    let world = World::start();
    let (alice, bob) = (world.user("alice"), world.user("bob"));
    let forms: [(&str, &str, &[&str], &str); 6] = [
        ("heaps:3 10^18", "heap 2", &["10^18-5"], "3 5"),
        ("heaps:100 rules:kayles", "Move", &["", "60 39"], "39 60"),
        ("heaps:30 50 rules:wythoff", "Move", &["７", "7"], "23 43"),
        ("heaps:9 0 9 9 rules:moore 2", "Move", &["", "4", "9"], "9 0 5 0"),
        ("heaps:9 9 9 9 9 9 rules:moore 2", "Move", &["9 1 9 9 2 9"], "9 1 9 9 2 9"),
        ("heaps:0 1 99 rules:staircase", "stair 3", &["90"], "0 91 9"),
    ];
    for (options, button, typed, left) in forms {
        let board = start(&alice, &bob, options);
        bob.click(&board, button).assert_private().assert_has("not your turn");
        for wrong in ["lots", "10^18+1", "0"] {
            alice.submit(&alice.click(&board, button), &[wrong]).assert_private();
        }
        let moved = alice.submit(&alice.click(&board, button), typed);
        assert_eq!((heaps(&moved).as_str(), moved.id), (left, board.id), "{options}");
    }
}

#[test]
fn menus_offer_a_heap_and_then_its_moves() {
    let world = World::start();
    let (alice, bob) = (world.user("alice"), world.user("bob"));
    let board = start(&alice, &bob, "heaps:6 7 8 9 99");
    let board = alice.choose(&alice.choose(&board, "Heap 2"), "take 3 from heap 2");
    assert_eq!(heaps(&bob.submit(&bob.choose(&board, "Heap 5"), &["98"])), "6 4 8 9 1");
}

#[test]
fn the_move_command_names_any_move() {
    let world = World::start();
    let (alice, bob) = (world.user("alice"), world.user("bob"));
    let moves = [
        ("heaps:7", "take:2", "5"),
        ("heaps:10^18", "to:10^17+1", "100000000000000001"),
        ("heaps:3 4 5", "take:5", "3 4 0"),
        ("heaps:3 9 rules:grundy", "heap:2 to:2 7", "3 2 7"),
        ("heaps:5 8 rules:wythoff", "to:2 5", "2 5"),
        ("heaps:0 2 3 rules:staircase", "heap:3 take:2", "0 4 1"),
        ("heaps:5 1 2 rules:leetcode 2029", "heap:1", "1 2"),
    ];
    for (options, typed, left) in moves {
        start(&alice, &bob, options);
        assert_eq!(heaps(&alice.run(&format!("/move {typed}"))), left, "{options}");
    }

    start(&alice, &bob, "heaps:6 rules:kayles");
    let question = alice.run("/move take:1");
    assert_eq!(question.assert_private().labels().len(), 3);
    assert_eq!(heaps(alice.use_control(&question, &question.controls()[0]).assert_public()).len() % 2, 1);
    alice.use_control(&question, &question.controls()[1]).assert_private().assert_has("out of date");
}

#[test]
fn the_largest_board_still_has_every_heap_and_a_whole_solve_line() {
    let world = World::start();
    let start = ["1000000000000000000"; 25].join(" ");
    let amounts = (1..400).map(|index| (2 * index - 1).to_string()).collect::<Vec<_>>().join(",");
    let board = world.user("alice").run(&format!("/play heaps:{start} rules:{amounts}"));
    assert_eq!(heaps(&board), start);
    let line = String::from_utf8_lossy(&board.assert_has("`solve.txt`").file("solve.txt").bytes).into_owned();
    assert_eq!(line.trim_end(), format!("/solve heaps:{start} rules:take {amounts}"));
}
