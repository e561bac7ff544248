//! Explanations, tables, puzzles and the guide, as a learner meets them.
#![cfg(test)]

use std::{fs, process::Output};

use serde_json::{Value, json};

use crate::harness::{Reply, User, World, nimbot};
use nimbot::emulator::{Id, Permissions};

const PNG: &[u8] = b"\x89PNG";

/// Every page of an explanation, by its Next button.
fn read_through(reader: &User, first: Reply) -> Vec<Reply> {
    let count: usize = first.line_after("Step 1 of ").parse().unwrap();
    let mut pages = vec![first];
    for _ in 1..count {
        pages.push(reader.click(pages.last().unwrap(), "Next"));
    }
    pages
}

fn heaps(reply: &Reply) -> Vec<u64> {
    reply.line_after("Heaps: ").split(' ').map(|heap| heap.parse().unwrap()).collect()
}

/// The tour's recipe for Nim: a heap, counting from 1, and how many to take from it.
fn by_the_tour(heaps: &[u64]) -> (usize, u64) {
    let unpaired = heaps.iter().fold(0, |xor, heap| xor ^ heap);
    let heap = heaps.iter().position(|heap| heap >> unpaired.ilog2() & 1 == 1).unwrap();
    (heap + 1, heaps[heap] - (heaps[heap] ^ unpaired))
}

fn run(arguments: &[&str]) -> (Output, tempfile::TempDir) {
    let folder = tempfile::tempdir().unwrap();
    (nimbot(folder.path()).args(arguments).output().unwrap(), folder)
}

fn json_of(arguments: &[&str]) -> Value {
    let (output, _) = run(arguments);
    assert!(output.status.success(), "{output:?}");
    serde_json::from_slice(&output.stdout).unwrap()
}

#[test]
fn an_explanation_turns_its_pages_in_place_and_after_a_restart() {
    let mut world = World::start();
    let alice = world.user("alice");
    let first = alice.run("/explain heaps:5 7 rules:take 1,3,4");
    first.assert_public().assert_has("take 3 from heap 1 (5 → 2)");
    world.restart();
    let pages = read_through(&alice, first);
    assert!(pages.iter().all(|page| page.id == pages[0].id));
    assert!(pages.iter().any(|page| page.text().contains("g(5) = mex{g(4), g(2), g(1)} = mex{2, 0, 1} = 3")));
    let period = alice.choose(pages.last().unwrap(), "repeats");
    period.assert_has("a period of 7");
    alice.click(&period, "Back").assert_has("How a value is found");
}

#[test]
fn whoever_presses_gets_an_explanation_of_their_own() {
    let world = World::start();
    let (alice, bob) = (world.user("alice"), world.user("bob"));
    let verdict = alice.run("/solve heaps:1 2 3");
    let pages = read_through(&bob, bob.click(&verdict, "Explain"));
    pages[0].assert_private();
    assert_eq!(pages.last().unwrap().text().matches("Answer:").count(), 6);

    let shared = alice.run("/explain heaps:3 4 5");
    bob.click(&shared, "Next").assert_private().assert_has("Step 2 of");
    world.current(&shared).assert_has("Step 1 of");
}

#[test]
fn a_position_too_long_for_a_button_is_still_explained_to_the_end() {
    let world = World::start();
    let alice = world.user("alice");
    let first =
        alice.run(&format!("/explain heaps:{} rules:kayles private:true", "10^18 999999999999999999 7 ".repeat(101)));
    for page in read_through(&alice, first) {
        page.assert_private();
        assert!(page.files.is_empty(), "{page:?} overflowed");
    }
}

#[test]
fn an_unknown_position_says_so_and_shows_its_small_heaps() {
    let world = World::with_config("[limits]\ncomputation_seconds = 1");
    world.user("alice").run("/explain heaps:10^18 rules:officers").assert_has("nknown").assert_has("mex{");
}

#[test]
fn explaining_ones_own_game_marks_it_assisted() {
    let world = World::start();
    let alice = world.user("alice");
    let board = alice.run("/play first:random");
    alice.run(&format!("/explain heaps:{}", board.line_after("Heaps: ")));
    alice.run("/board").assert_has("assisted");
}

#[test]
fn a_table_has_its_values_its_period_and_a_chart() {
    let world = World::start();
    let alice = world.user("alice");
    let table = alice.run("/table rules:1,3,4 to:20");
    table.assert_has("0 1 0 1 2 3 2").assert_has("L W L W W W W").assert_has("(6): 0, 2, 7, 9, 14, 16");
    table.assert_has("7, from heap 0 on. This is proved");
    assert_eq!(table.files.len(), 1);
    assert!(table.file(".png").bytes.starts_with(PNG) && table.file(".png").description.is_some());

    alice.run("/table rules:wythoff to:13").assert_has("(0, 0), (1, 2), (3, 5), (4, 7), (6, 10), (8, 13)").file(".png");
    alice.run("/table rules:staircase").assert_private();
    alice
        .run("/table rules:take 1,2; nim heaps:2 to:3")
        .assert_has("heap 1 first (4): (0, 0), (1, 1), (2, 2), (3, 0)")
        .file(".png");
    alice.run("/table rules:1,4 vs 2,3 to:9").assert_has("(5): 0, 3, 6, 7, 9").file(".png");
    alice.run("/table rules:(a, b) -> (a + k, b - k) in a row to:2").assert_has("first (3): (0, 0), (1, 0), (2, 0)");
    alice.run("/table rules:split or merge two heaps").assert_private().assert_has("1 1 → 2 → 1 1");
    alice.run("/table heaps:30").assert_private().assert_has("goes in `to`");
    alice.run("/table rules:wythoff heaps:1").assert_private().assert_has("for two heaps");
    alice.run("/table rules:21 game").assert_has("lost exactly when n mod 4 is 1");
    alice
        .run("/table rules:take k where k <= 2 or 2 * k = n")
        .assert_has("wins and losses: 3, from heap 5 on. This is proved");
    assert!(
        alice.bot_lacks(Permissions::ATTACH_FILES).run("/table to:999").assert_has("Attach Files").files.is_empty()
    );
}

#[test]
fn tables_and_verdicts_give_the_formula() {
    let world = World::start();
    let alice = world.user("alice");
    let table = alice.run("/table rules:take k where 2k < n");
    table.assert_has("Lost exactly when `n = 0 or power(n, 2)`, for a heap of n. This is proved");
    assert!(!table.text().contains("No period"));
    alice.run("/table rules:(a, b) -> (a - 2k, b + k) to:9").assert_has("`b - a <= 1`, for heaps a ≤ b");
    alice.run("/table rules:1,3 vs 1,5").assert_has("for the coming turn");
    alice.run("/table rules:take k where n % k = 0 and 1 < k < n").assert_has("Conjecture: ").assert_has("not proved");
    alice.run("/solve heaps:10^18 rules:powers of 2").assert_has("Lost exactly when `n % 3 = 0`");

    let pattern = json!({"formula": "n % 3 = 0", "ascending": false, "proved": true, "checked_to": null});
    assert_eq!(json_of(&["table", "--rules", "powers of 2", "--json"])["pattern"], pattern);
    assert_eq!(json_of(&["solve", "--rules", "powers of 2", "--json", "10^18"])["pattern"], pattern);
    assert_eq!(json_of(&["table", "--rules", "squares", "--json"])["pattern"], Value::Null);
}

#[test]
fn a_long_table_comes_as_csv() {
    let world = World::start();
    let table = world.user("alice").run("/table rules:kayles to:5000");
    table.assert_has("12, from heap 71 on");
    let csv = String::from_utf8(table.file(".csv").bytes.to_vec()).unwrap();
    assert!(csv.starts_with("heap,grundy,outcome\n0,0,L\n1,1,W\n2,2,W\n3,3,W\n4,1,W\n"));
    assert_eq!(csv.lines().count(), 5002);
}

#[test]
fn a_puzzle_praises_the_winning_move_and_refutes_another_in_private() {
    let world = World::start();
    let alice = world.user("alice");
    let puzzle = alice.run("/puzzle");
    puzzle.assert_public();
    let (heap, take) = by_the_tour(&heaps(&puzzle));
    alice.choose(&puzzle, &format!("take {take} from heap {heap}")).assert_private().assert_has("Correct");

    let other = if take == 1 { 2 } else { 1 };
    let wrong = alice.choose(&puzzle, &format!("take {other} from heap {heap}"));
    wrong.assert_private().assert_has("That move loses").assert_has("Your opponent answers: take");
    alice.click(&wrong, "Explain").assert_has("Step 1 of");
    alice.click(&wrong, "Another").assert_private().assert_has("Puzzle (medium)");
    alice.run("/puzzle rules:take 1").assert_private().assert_has("No puzzle");
}

#[test]
fn a_puzzle_with_many_moves_is_answered_in_a_form() {
    let world = World::start();
    let alice = world.user("alice");
    let puzzle = alice.run("/puzzle rules:take 1..40 difficulty:easy");
    let take = (heaps(&puzzle)[0] % 41).to_string();
    alice.submit(&alice.click(&puzzle, "Answer"), &["41"]).assert_private().assert_lacks("That move loses");
    alice.submit(&alice.click(&puzzle, "Answer"), &[&take]).assert_private().assert_has("Correct");
}

/// Answers with the move that giving up revealed, in whichever way the puzzle takes answers.
fn answer(user: &User, puzzle: &Reply, solution: &str) -> Reply {
    if puzzle.labels().iter().any(|label| label == solution) {
        return user.choose(puzzle, solution);
    }
    // Each heap that the move changes: its number, its size, and what is left of it.
    let changes = solution.split_terminator(')').map(|change| {
        let (words, sizes) = change.split_once('(').unwrap();
        let (_, number) = words.split_once("heap ").or(words.split_once("stair ")).unwrap();
        let (from, to) = sizes.split_once(" → ").unwrap();
        (number.split(' ').next().unwrap(), from, to.replace(" +", ""))
    });
    let changes: Vec<_> = changes.collect();
    let form = user.click(puzzle, "Answer");
    let values = form.modal().unwrap().fields.iter().map(|field| match field["custom_id"].as_str().unwrap() {
        "heap" => changes[0].0.to_owned(),
        "take" if solution.contains("split") || solution.contains("stair") => String::new(),
        "take" => solution.split(' ').nth(1).unwrap().to_owned(),
        "to" => changes[0].2.clone(),
        _ => {
            let change = changes.iter().find(|change| field["label"] == format!("Take from heap {}", change.0));
            change.map_or(0, |(_, from, to)| from.parse::<u64>().unwrap() - to.parse::<u64>().unwrap()).to_string()
        }
    });
    let values: Vec<_> = values.collect();
    user.submit(&form, &values.iter().map(String::as_str).collect::<Vec<_>>())
}

fn give_up(user: &User, puzzle: &Reply) -> String {
    user.click(puzzle, "Give up").assert_private().line_after("A winning move: ").trim_end_matches('.').to_owned()
}

#[test]
fn a_hard_puzzle_of_each_kind_of_move_accepts_its_solution() {
    let world = World::start();
    let alice = world.user("alice");
    for rules in ["nim", "kayles", "wythoff", "staircase", "fibonacci nim", "moore 2", "euclid", "leetcode 2029"] {
        let puzzle = alice.run(&format!("/puzzle rules:{rules} difficulty:hard"));
        answer(&alice, &puzzle, &give_up(&alice, &puzzle)).assert_has("Correct");
    }
}

#[test]
fn the_daily_puzzle_is_shared_and_only_a_first_answer_counts() {
    let mut world = World::start();
    let (alice, bob) = (world.user("alice"), world.user("bob"));
    let puzzle = alice.run("/puzzle daily:true");
    let solution = &give_up(&bob, &puzzle);
    world.restart();

    let again = bob.in_dm().run("/puzzle daily:true");
    let (first, second) = (answer(&alice, &puzzle, solution), answer(&bob, &puzzle, solution));
    let (mine, theirs) = (alice.run("/stats"), bob.run("/stats"));
    if alice.run("/puzzle daily:true").line_after("until ") != puzzle.line_after("until ") {
        // Midnight passed during the test.
        return;
    }
    assert_eq!(again.text(), puzzle.text());
    first.assert_has("Correct").assert_has("streak: 1");
    second.assert_has("Correct").assert_has("Only your first answer").assert_has("streak: 0");
    mine.assert_has("a streak of 1");
    theirs.assert_has("a streak of 0");
    alice.run("/puzzle daily:true rules:kayles").assert_private().assert_has("same for everyone");
}

#[test]
fn each_example_of_the_guide_does_what_its_command_does() {
    let world = World::start();
    let (alice, bob) = (world.user("alice"), world.user("bob"));
    let help = alice.run("/help");
    help.assert_private().assert_has("/leaderboard");
    let examples: Vec<_> = help.labels().into_iter().filter(|label| label.starts_with('/')).collect();
    assert_eq!(examples.len(), 3);
    for example in examples {
        let (pressed, typed) = (alice.click(&help, &example), bob.run(&example));
        assert_eq!(pressed.labels(), typed.labels());
        if example.starts_with("/play") {
            assert_eq!(heaps(&pressed), heaps(&typed));
        } else {
            assert_eq!(pressed.text(), typed.text());
        }
    }
    let rules = alice.click(&help, "Writing rules");
    let help = alice.click(rules.assert_has("take k where"), "Back");
    alice.click(&help, "Commands").assert_has(&format!("</puzzle:{}> Find the winning move", Id::named("puzzle")));
}

#[test]
fn the_tour_teaches_enough_to_beat_hard() {
    let world = World::start();
    let alice = world.user("alice");
    let mut page = alice.click(&alice.run("/help"), "Take the tour");
    for start in ["10", "4 7", "3 4 5", "6 8", "1 3 4"] {
        assert_eq!(alice.click(&page, "Play this lesson").assert_private().line_after("Heaps: "), start);
        alice.run("/resign");
        page = alice.click(&page, "Next");
    }
    let mut board = alice.click(&page, "Play the hard bot");
    board.assert_has("(hard)");
    while !board.text().contains("Game over") {
        let (heap, take) = by_the_tour(&heaps(&board));
        board = alice.run(&format!("/move take:{take} heap:{heap}"));
    }
    board.assert_has(&format!("{} wins", alice.mention()));
}

#[test]
fn both_kinds_of_chinese_are_spoken_throughout() {
    let world = World::start();
    for (tag, [next, tour, give_up], [wins, xor, value]) in [
        ("zh-CN", ["下一步", "开始教程", "看答案"], ["先手必胜", "异或", "SG 值"]),
        ("zh-TW", ["下一步", "開始教學", "看答案"], ["先手必勝", "互斥或", "SG 值"]),
    ] {
        let user = world.user(tag).locale(tag);
        let mut seen = Vec::new();
        let mut page = user.run("/explain heaps:5 7 rules:take 1,3,4");
        page.assert_has(wins);
        for _ in 0..8 {
            page = user.click(&page, next);
            seen.push(page.text());
        }
        assert!(seen.iter().any(|text| text.contains(xor)));
        seen.push(user.run("/table rules:kayles").assert_has(value).text());
        let puzzle = user.run("/puzzle");
        seen.extend([puzzle.text(), user.click(&puzzle, give_up).text()]);
        page = user.click(&user.run("/help"), tour);
        for _ in 0..5 {
            seen.push(page.text());
            page = user.click(&page, next);
        }
        for text in seen {
            assert!(![" the ", " is ", " heap"].iter().any(|word| text.contains(word)), "{text}");
        }
    }
}

#[test]
fn the_command_line_explains_and_reports_the_unknown() {
    let (output, _) = run(&["explain", "--rules", "1..3", "21"]);
    assert!(output.status.success() && String::from_utf8_lossy(&output.stdout).contains("21 = 5 × 4 + 1"));
    assert_eq!(json_of(&["explain", "--json", "--misere", "1", "1", "1"])["winner"], "second");
    assert_eq!(run(&["explain", "--rules", "officers", "--budget", "0.1", "10^18"]).0.status.code(), Some(3));
    assert_eq!(run(&["explain", "3", "x"]).0.status.code(), Some(2));
}

#[test]
fn the_command_line_gives_a_table_as_json() {
    let table = json_of(&["table", "--rules", "1,3,4", "--to", "8", "--json"]);
    assert_eq!((&table["grundy"], &table["losing"]), (&json!([0, 1, 0, 1, 2, 3, 2, 0, 1]), &json!([0, 2, 7])));
    assert_eq!(table["period"], json!({"start": 0, "length": 7, "proved": true}));
    let misere = json_of(&["table", "--rules", "1..3", "--misere", "--to", "1e1", "--json"]);
    assert_eq!((&misere["grundy"], &misere["losing"]), (&Value::Null, &json!([1, 5, 9])));
    assert_eq!(
        json_of(&["table", "--rules", "wythoff", "--to", "5", "--json"])["losing"],
        json!([[0, 0], [1, 2], [3, 5]])
    );
    assert_eq!(run(&["table", "--rules", "moore 2", "--to", "5"]).0.status.code(), Some(2));
    assert_eq!(run(&["table", "--to", "10^18"]).0.status.code(), Some(3));
}

#[test]
fn the_command_line_writes_a_chart_and_a_csv() {
    let (output, folder) = run(&["table", "--rules", "misere nim", "--to", "2", "--chart", "a.png", "--csv", "a.csv"]);
    assert!(output.status.success(), "{output:?}");
    assert!(fs::read(folder.path().join("a.png")).unwrap().starts_with(PNG));
    assert_eq!(fs::read_to_string(folder.path().join("a.csv")).unwrap(), "heap,grundy,outcome\n0,,W\n1,,L\n2,,W\n");

    let endless = ["table", "--rules", "fibonacci nim", "--to", "10^18"];
    assert!(String::from_utf8_lossy(&run(&endless).0.stdout).contains("679891637638612258"));
    assert_eq!(run(&[&endless[..], &["--csv", "a.csv"]].concat()).0.status.code(), Some(2));

    let (output, _) = run(&["table", "--csv", "missing/a.csv"]);
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("missing/a.csv") && !output.stdout.is_empty());
}
