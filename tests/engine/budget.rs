//! Past the budget the answer is "unknown", with a size that works.

use nimbot::engine::{Budget, Player, Position, Reached, Rules, SolveError, Tables, Unknown};

use crate::{position, solve};

pub const HARD: [(&str, &str); 9] = [
    ("10^18", "officers"),
    ("10^18", "grundy"),
    ("10^18", "squares"),
    ("10^18 10^18", "primes"),
    ("10^18", "take k where gcd(k, n) < 3"),
    ("10^18", "misere dawson's kayles"),
    ("900 900 900", "misere at most half"),
    ("5000 5000 5000 5000", "stone ix"),
    ("0 900 900 900", "misere staircase"),
];

fn unknown(tables: &mut Tables, position: &Position, budget: &Budget) -> Unknown {
    match tables.solve(position, budget) {
        Err(SolveError::Unknown(unknown)) => unknown,
        other => panic!("{position:?}: {other:?}"),
    }
}

#[test]
fn the_size_that_an_unknown_names_works() {
    let formulas = [("10^18-11 3", "coprime"), ("10^18-11", "take k where k <= n / 10^9")];
    let described = [
        ("900 900", "(a, b) -> (a - k, b - j) where k != j + 1"),
        ("70 80 90", "k != last, keep distinct"),
        ("900", "misere 1 or split into 2..4"),
    ];
    for (heaps, rules) in HARD.into_iter().chain(formulas).chain(described) {
        let (hard, mut tables) = (position(heaps, rules), Tables::new());
        let budget = || Budget::new(64 << 20).with_steps(if heaps.contains("10^18") { 2_000_000 } else { 30_000_000 });
        let (Reached::Heap(size) | Reached::SingleHeap(size) | Reached::Search { workable_heap: size, .. }) =
            unknown(&mut tables, &hard, &budget()).reached
        else {
            panic!("{rules}")
        };
        // A search that was refused outright names a size for the whole default budget, which is too slow for a test.
        let size = if ["misere dawson's kayles", "stone ix"].contains(&rules) { size.min(15) } else { size };
        let smaller =
            Position::new(hard.rules().clone(), hard.heaps().iter().map(|&heap| heap.min(size)).collect()).unwrap();
        assert!(size > 1 && tables.winner(&smaller, &budget()).is_ok(), "{rules} up to {size}");
    }
}

#[test]
fn the_size_that_an_unknown_names_works_under_a_rule_for_each_heap() {
    let rules = (2..10).map(|share| format!("k where k <= n / {share} and k != 2")).collect::<Vec<_>>().join("; ");
    let budget = || Budget::default().with_steps(5_000_000);
    let reached = unknown(&mut Tables::new(), &position(&"10^9 ".repeat(8), &rules), &budget()).reached;
    let Reached::Heap(size @ 100..) = reached else { panic!("{reached:?}") };
    assert!(Tables::new().winner(&position(&format!("{size} ").repeat(8), &rules), &budget()).is_ok());
}

#[test]
fn each_look_at_many_heaps_is_charged_for() {
    let asked = Position::new("1,2, keep distinct".parse().unwrap(), vec![7; 300_000]).unwrap();
    unknown(&mut Tables::new(), &asked, &Budget::default().with_steps(30_000_000));
}

#[test]
fn a_long_game_needs_little_memory_for_each_move() {
    let (asked, budget) = (position("9000", "n -> n - 1 vs n -> n - 2"), Budget::new(16 << 20));
    assert_eq!(Tables::new().winner(&asked, &budget), Ok(Player::Second));
    assert_eq!(Tables::new().length(&asked, &budget), Ok(6000));
}

#[test]
fn slow_functions_are_charged_for() {
    let reach = |condition: &str| {
        let asked = position("10^9", &format!("take k where {condition}"));
        match unknown(&mut Tables::new(), &asked, &Budget::default().with_steps(3_000_000)).reached {
            Reached::Heap(size) => size,
            other => panic!("{other:?}"),
        }
    };
    // The work grows as the square of the size.
    assert!(reach("prime(10^18 + 2 * k + n)") * 2 < reach("prime(10^3 + 2 * k + n)"));
    assert!(reach("gcd(10^18 + k, 3^37 + n) = 1") * 4 < reach("gcd(10^1 + k, 3^1 + n) = 1") * 3);
}

#[test]
fn a_stopped_budget_ends_any_work() {
    let budget = Budget::default();
    budget.stop();
    for (heaps, rules) in HARD {
        assert!(Tables::new().winner(&position(heaps, rules), &budget).is_err(), "{rules}");
    }
}

#[test]
fn interrupted_work_is_carried_on_to_the_same_answer() {
    for (heaps, rules) in [
        ("3000 2999", "officers"),
        ("14 13", "misere kayles"),
        ("14 13", "misere kayles; 0.137"),
        ("30000 7", "squares"),
    ] {
        let (asked, mut tables) = (position(heaps, rules), Tables::new());
        let attempts = (0..10_000).map(|_| tables.winner(&asked, &Budget::default().with_steps(100_000)));
        let (failures, winner) =
            attempts.enumerate().find_map(|(failures, result)| Some((failures, result.ok()?))).unwrap();
        assert!(failures > 0 && winner == solve(&asked).winner, "{rules}");
    }
}

#[test]
fn what_earlier_questions_left_behind_makes_room() {
    let (mut tables, budget) = (Tables::new(), Budget::new(1 << 18));
    unknown(&mut tables, &position("10^18 1", "squares"), &budget);
    assert!(tables.solve(&position("40 40 40 40", "stone ix"), &budget).is_ok());
}

#[test]
fn a_pattern_in_a_game_with_no_proof_is_only_observed() {
    let rules: Rules = "powers of 2".parse().unwrap();
    let Err(SolveError::Unknown(unknown)) = Tables::new().period(&rules, &Budget::default().with_steps(1_000_000))
    else {
        panic!()
    };
    assert_eq!(unknown.observed.map(|period| (period.start, period.length, period.proved)), Some((0, 3, false)));
}
