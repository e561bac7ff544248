//! Misère quotients, as users meet them.

use crate::{
    harness::{World, nimbot},
    play::{is_over, play_well},
};

#[test]
fn a_large_misere_sum_is_solved_explained_and_played() {
    let world = World::start();
    let alice = world.user("alice");
    alice.run("/solve heaps:100 57 rules:kayles misere:true").assert_has("misère quotient, whose 40 classes");
    let pages = alice.run("/explain heaps:100 57 4 rules:kayles misere:true");
    let text: String = pages
        .controls()
        .iter()
        .filter(|it| it.value.is_some())
        .map(|it| alice.use_control(&pages, it).text())
        .collect();
    for said in [
        "there are 40 classes",
        "Heap 3 has 4: class `[1]`",
        "The product of the classes is `",
        "both have the Grundy value",
        "If the last move won",
    ] {
        assert!(text.contains(said), "{said} in {text}");
    }

    let mut board = alice.run("/play heaps:90 41 rules:kayles misere:true");
    while !is_over(&board) {
        board = play_well(&alice, &board);
    }
    board.assert_has(&format!("{} wins", alice.mention()));
}

#[test]
fn what_a_quotient_proves_of_one_heap_is_no_conjecture() {
    let run = |arguments: &[&str]| {
        let output = nimbot(&std::env::temp_dir()).args(arguments).args(["--rules", "misere kayles"]).output().unwrap();
        String::from_utf8_lossy(&output.stdout).into_owned()
    };
    for arguments in [&["table", "--to", "40"][..], &["prove", "--heaps", "1"]] {
        let said = run(arguments);
        assert!(said.contains("`n in {1, 4, 9, 12, 20}`") && !said.to_lowercase().contains("not proved"), "{said}");
    }
    assert!(run(&["prove", "--claim", "n in {1, 4, 9, 12, 20}"]).starts_with("Proved"));
}

#[test]
fn the_command_line_gives_the_order_with_the_period() {
    let period =
        |arguments: &str| nimbot(&std::env::temp_dir()).arg("period").args(arguments.split(' ')).output().unwrap();
    let found = period("--rules 0.123 --misere --quotient --json");
    assert_eq!(String::from_utf8_lossy(&found.stdout).trim(), r#"{"start":5,"length":5,"proved":true,"order":20}"#);
    let endless = period("--rules 0.07 --misere --quotient --json --budget 0.3");
    assert_eq!((endless.status.code(), String::from_utf8_lossy(&endless.stdout).trim()), (Some(3), "null"));
    for refused in ["--rules kayles --quotient", "--rules wythoff --misere --quotient", "--misere --quotient --outcome"]
    {
        assert_eq!(period(refused).status.code(), Some(2), "{refused}");
    }
}
