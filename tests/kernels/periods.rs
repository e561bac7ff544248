//! Known periods and sequences: our own, and published ones from the folder that `NIMBOT_REFERENCE` names.

use std::{env, error::Error, fs, path::Path};

use nimbot::engine::{Budget, Exhausted, Position, Rules, SolveError, Tables};
use serde::{Deserialize, de::DeserializeOwned};

type Checked<T = ()> = Result<T, Box<dyn Error>>;

#[derive(Deserialize)]
struct KnownPeriod {
    rules: String,
    kind: Option<String>,
    start: u64,
    length: u64,
}

#[derive(Deserialize)]
struct KnownValues {
    rules: String,
    grundy: Vec<u64>,
}

fn rows<T: DeserializeOwned>(text: &str) -> Checked<Vec<T>> {
    assert!(!text.trim().is_empty());
    Ok(text.lines().map(serde_json::from_str).collect::<Result<_, _>>()?)
}

fn reference<T: DeserializeOwned>(file: &str) -> Checked<Vec<T>> {
    rows(&fs::read_to_string(Path::new(&env::var("NIMBOT_REFERENCE")?).join(file))?)
}

fn reproduce(periods: Vec<KnownPeriod>) -> Checked {
    for known in periods {
        let search = if known.kind.as_deref() == Some("outcome") { Tables::outcome_period } else { Tables::period };
        let budget = Budget::default().with_steps(10_000_000_000);
        let found = search(&mut Tables::new(), &Rules::parse(&known.rules, false)?, &budget);
        let found = found.map(|period| period.map(|period| (period.start, period.length, period.proved)));
        assert_eq!(found, Ok(Some((known.start, known.length, true))), "{}", known.rules);
    }
    Ok(())
}

#[test]
fn our_own_periods() -> Checked {
    reproduce(rows(include_str!("../data/periods.jsonl"))?)
}

#[test]
#[ignore = "needs the reference data: set NIMBOT_REFERENCE"]
fn published_octal_periods() -> Checked {
    reproduce(reference("octal-periods.jsonl")?)
}

#[test]
#[ignore = "needs the reference data: set NIMBOT_REFERENCE"]
fn published_subtraction_periods() -> Checked {
    reproduce(reference("subtraction-periods.jsonl")?)
}

#[test]
#[ignore = "needs the reference data: set NIMBOT_REFERENCE"]
fn published_sequences() -> Checked {
    for known in reference::<KnownValues>("sequences.jsonl")? {
        let last = known.grundy.len() as u64 - 1;
        let table = Tables::new().table(&Rules::parse(&known.rules, false)?, last, &Budget::default())?;
        assert_eq!(table.grundy, Some(known.grundy), "{}", known.rules);
    }
    Ok(())
}

#[test]
fn an_open_problem_is_unknown_within_either_limit() -> Checked {
    for rules in ["officers", "grundy"] {
        let few_steps = Budget::default().with_steps(2_000_000);
        for (budget, cause) in [(few_steps, Exhausted::Time), (Budget::new(6000), Exhausted::Memory)] {
            let mut tables = Tables::new();
            let answer = tables.solve(&Position::parse("10^18", rules, false)?, &budget);
            assert!(matches!(answer, Err(SolveError::Unknown(unknown)) if unknown.cause == cause), "{answer:?}");
            assert!(cause == Exhausted::Time || tables.bytes() < 12_000, "{}", tables.bytes());
        }
    }
    Ok(())
}
