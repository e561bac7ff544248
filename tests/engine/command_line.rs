//! `nimbot solve` and `nimbot period`: output and exit statuses.

use std::{
    io::Write,
    process::{Command, Stdio},
};

use serde_json::{Value, json};

pub struct Run {
    pub status: Option<i32>,
    pub out: String,
    pub errors: String,
}

impl Run {
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap_or_else(|error| panic!("{error}: {}{}", self.out, self.errors))
    }
}

fn nimbot_reading(arguments: &[&str], input: &[u8]) -> std::io::Result<Run> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_nimbot"));
    let mut child =
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
    child.stdin.take().map(|mut stdin| stdin.write_all(input)).transpose()?;
    let output = child.wait_with_output()?;
    let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
    Ok(Run { status: output.status.code(), out: text(&output.stdout), errors: text(&output.stderr) })
}

pub fn nimbot(arguments: &[&str]) -> Run {
    nimbot_reading(arguments, b"").unwrap_or_else(|error| panic!("{error}"))
}

#[test]
fn json_has_the_documented_shape() {
    let run = nimbot(&["solve", "--rules", "S={4,1,3}", "--json", "5", "7"]);
    let expected = json!({
        "rules": "take 1,3,4", "misere": false, "heaps": [5, 7], "winner": "first", "grundy": 3, "basis": "period",
        "winning_moves": [{"text": "take 3 from heap 1 (5 → 2)", "after": [2, 7], "rules": "take 1,3,4"}],
        "more_moves": false, "winning_move_count": "1"
    });
    assert_eq!((run.status, run.json()), (Some(0), expected));
}

#[test]
fn random_rules_are_named_beside_the_answer() {
    let run = nimbot(&["solve", "--rules", "random", "--misere", "--json", "9", "14"]);
    let rules = run.errors.split('`').nth(1).unwrap();
    assert_eq!(run.json()["rules"], rules);
    assert_eq!(nimbot(&["solve", "--rules", rules, "--misere", "--json", "9", "14"]).json(), run.json());
}

#[test]
fn a_winning_move_has_its_rules_and_a_game_its_length() {
    let answer = nimbot(&["solve", "--rules", "fibonacci nim", "--json", "--length", "4"]).json();
    assert_eq!(
        (&answer["winning_moves"][0]["rules"], &answer["length"]),
        (&json!("fibonacci nim, last take 1"), &json!(3))
    );
    assert!(nimbot(&["solve", "--length", "2", "2"]).out.contains("the game lasts 4 moves"));
    let long = nimbot(&["solve", "--rules", "odd", "--json", "--length", "--budget", "0.2", "10^18", "10^17+1"]);
    assert_eq!((long.status, long.json().get("length")), (Some(0), Some(&Value::Null)));
}

#[test]
fn text_restates_the_question_and_says_how_the_answer_is_known() {
    let expected = "Heaps: 3 4 5\nNim. A move: take any amount from one heap. Whoever makes the last move wins.\n\n\
        The first player wins.\nWinning moves:\n  take 2 from heap 1 (3 → 1)\nGrundy value: 2\n\
        Known by a theorem: Bouton's, by the xor of the heaps.\n";
    assert_eq!(nimbot(&["solve", "3,", "4", "and", "5"]).out, expected);
    assert!(nimbot(&["solve", "--rules", "21 game"]).out.contains("Ferguson's rule"));
    assert!(nimbot(&["solve", "--rules", "stone ix", "4", "7"]).out.contains("leetcode 2029"));
}

#[test]
fn heaps_come_from_a_saved_file() {
    let utf16: Vec<u8> = "\u{feff}3\r\n4\r\n5\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let run = nimbot_reading(&["solve", "--json", "--misere", "--file", "-"], &utf16).unwrap();
    assert_eq!((&run.json()["heaps"], &run.json()["grundy"]), (&json!([3, 4, 5]), &Value::Null));
}

#[test]
fn bad_input_has_status_2_and_a_message() {
    let cases: [(&[&str], &str); 5] = [
        (&["solve", "3", "-4"], "`-4`"),
        (&["solve", "1,000,000"], "`1000000` for one number, or `1 0 0`"),
        (&["solve", "--rules", "kayels", "5"], "Did you mean `kayles`?"),
        (&["solve", "--rules", "take k where 1 / (n - 2) = 0", "5"], "k = 1, n = 2"),
        (&["period", "--rules", "wythoff"], "does not describe"),
    ];
    for (arguments, message) in cases {
        let run = nimbot(arguments);
        assert!(
            run.status == Some(2) && run.out.is_empty() && run.errors.contains(message),
            "{arguments:?}: {}",
            run.errors
        );
    }
}

#[test]
fn an_open_problem_is_unknown_with_status_3() {
    let run = nimbot(&["solve", "--rules", "officers", "--budget", "0.2", "--json", "10^18"]);
    assert_eq!(
        (run.status, &run.json()["winner"], &run.json()["more_moves"]),
        (Some(3), &json!("unknown"), &json!(true))
    );
    assert!(run.json()["note"].as_str().unwrap().contains("reached heap"));
}

#[test]
fn periods_are_proved_or_null() {
    let run = nimbot(&["period", "--rules", "kayles", "--json"]);
    assert_eq!((run.status, run.json()), (Some(0), json!({"start": 71, "length": 12, "proved": true})));
    let run = nimbot(&["period", "--rules", "kayles", "--outcome", "--json"]);
    assert_eq!(run.json(), json!({"start": 1, "length": 1, "proved": true}));
    let run = nimbot(&["period", "--rules", "nim", "--json"]);
    assert_eq!((run.status, run.json()), (Some(3), Value::Null));
}

#[test]
fn the_readme_shows_real_output() {
    let rules = "(a, b) -> (a - 3k, b + k)";
    let run = nimbot(&["solve", "--rules", rules, "10^18", "7"]);
    let shown = format!("$ nimbot solve --rules \"{rules}\" 10^18 7\n…\n{}```", run.out.split_once("\n\n").unwrap().1);
    assert!(include_str!("../../README.md").contains(&shown), "{shown}");
}

#[test]
fn an_answer_ends_with_any_second_reading() {
    for [typed, other] in crate::manual::rows(["Spelling", "The other reading"]) {
        let solve = |rules: &str| nimbot(&["solve", "--rules", rules.trim_matches('`'), "9"]).out;
        assert!(solve(typed).ends_with(&format!(" {other}.\n")), "{}", solve(typed));
        assert!(!solve(other).contains(", type `"), "{other}");
    }
    for plain in ["k <= n / 2", "k ^ 2 <= n", "k in [2,5]", "[2,3]", "all but 1", "take 21", "1,3..9", "1,3,5...9"] {
        let run = nimbot(&["solve", "--json", "--rules", plain, "9"]);
        assert_eq!((run.status, run.errors.as_str()), (Some(0), ""), "{plain}");
    }
    let run = nimbot(&["solve", "--json", "--rules", "race to 100 adding 1 to 10"]);
    assert_eq!(run.json()["heaps"], json!([100]));
    assert!(run.errors.contains("read as `take 1..10`"), "{}", run.errors);
}
