//! Positions solved by another program, read from the folder that `NIMBOT_REFERENCE` names.

use std::{collections::BTreeSet, env, fs, path::Path};

use nimbot::engine::{Budget, Census, Player, Position, Rules, Tables};
use serde::Deserialize;

use crate::{afters, solve};

fn reference(file: &str) -> String {
    fs::read_to_string(Path::new(&env::var("NIMBOT_REFERENCE").unwrap()).join(file)).unwrap()
}

#[derive(Deserialize)]
struct Case {
    rules: String,
    misere: bool,
    heaps: Vec<u64>,
    winner: Player,
    grundy: Option<u64>,
    ordered: bool,
    winning: BTreeSet<Vec<u64>>,
}

#[test]
#[ignore = "needs the reference data: set NIMBOT_REFERENCE"]
fn every_reference_case() {
    let cases = reference("cases.jsonl");
    assert!(!cases.is_empty());
    for line in cases.lines() {
        let case: Case = serde_json::from_str(line).unwrap();
        let position = Position::new(Rules::parse(&case.rules, case.misere).unwrap(), case.heaps).unwrap();
        let solution = solve(&position);
        let mut winning = afters(&position, &solution);
        for heaps in winning.iter_mut().filter(|_| !case.ordered) {
            heaps.retain(|&heap| heap > 0);
            heaps.sort_unstable();
        }
        assert_eq!(
            (solution.winner, BTreeSet::from_iter(winning), solution.more_moves),
            (case.winner, case.winning, false),
            "{line}"
        );
        assert!(case.grundy.is_none() || solution.grundy.map(|value| value.0) == case.grundy, "{line}");
    }
}

#[derive(Deserialize)]
struct Proved {
    misere: bool,
    cases: Vec<Verdict>,
    lost_to_1e18: Option<String>,
}

#[derive(Deserialize)]
struct Verdict {
    rules: String,
    heaps: Vec<u64>,
    winner: Player,
}

#[test]
#[ignore = "needs the reference data: set NIMBOT_REFERENCE"]
fn every_proved_game_has_its_verdicts_and_its_count() {
    let games = reference("proved.jsonl");
    assert!(!games.is_empty());
    for Proved { misere, cases, lost_to_1e18 } in games.lines().map(|line| serde_json::from_str(line).unwrap()) {
        let (mut tables, budget) = (Tables::new(), &Budget::default().with_steps(8_000_000_000));
        if let Some(lost) = lost_to_1e18 {
            let (rules, heaps) = (Rules::parse(&cases[0].rules, misere).unwrap(), cases[0].heaps.len() as u64);
            let census = Census::new(rules, heaps, 0..=10_u64.pow(18), false, None).unwrap();
            assert_eq!(tables.count(&census, budget).map(|count| count.lost), Ok(lost), "{census:?}");
        }
        for Verdict { rules, heaps, winner } in cases {
            let position = Position::new(Rules::parse(&rules, misere).unwrap(), heaps).unwrap();
            let solution = tables.solve(&position, budget).unwrap_or_else(|error| panic!("{position:?}: {error}"));
            assert_eq!(solution.winner, winner, "{position:?}");
            assert_eq!(solution.winning_moves.is_empty(), winner == Player::Second || position.ending().is_some());
            for winning in solution.winning_moves.iter().take(3) {
                assert_eq!(tables.winner(&position.play(winning).unwrap(), budget), Ok(Player::Second), "{position:?}");
            }
        }
    }
}

#[derive(Deserialize)]
struct Quotient {
    rules: String,
    cases: Vec<MisereCase>,
}

#[derive(Deserialize)]
struct MisereCase {
    heaps: Vec<u64>,
    winner: Player,
}

#[test]
#[ignore = "needs the reference data: set NIMBOT_REFERENCE"]
fn every_game_with_a_misere_quotient_has_its_verdicts() {
    let games = reference("misere-quotients.jsonl");
    assert!(!games.is_empty());
    for Quotient { rules, cases } in games.lines().map(|line| serde_json::from_str(line).unwrap()) {
        let rules = Rules::parse(&rules, true).unwrap();
        let (mut tables, budget) = (Tables::new(), &Budget::default().with_steps(8_000_000_000));
        for MisereCase { heaps, winner } in cases {
            let position = Position::new(rules.clone(), heaps).unwrap();
            let solution = tables.solve(&position, budget).unwrap_or_else(|error| panic!("{position:?}: {error}"));
            assert_eq!(solution.winner, winner, "{position:?}");
            for winning in solution.winning_moves.iter().take(3) {
                assert_eq!(tables.winner(&position.play(winning).unwrap(), budget), Ok(Player::Second), "{position:?}");
            }
        }
    }
}
