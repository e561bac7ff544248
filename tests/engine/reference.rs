//! Positions solved by another program, read from the folder that `NIMBOT_REFERENCE` names.

use std::{collections::BTreeSet, env, fs, path::Path};

use nimbot::engine::{Player, Position, Rules};
use serde::Deserialize;

use crate::{afters, solve};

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
    let cases = fs::read_to_string(Path::new(&env::var("NIMBOT_REFERENCE").unwrap()).join("cases.jsonl")).unwrap();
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
