//! Tables and periods against the brute force.

use nimbot::engine::{Budget, Losing, Period, Player, Position, Rules, SolveError, Table, Tables};

use crate::brute_force::{Game, Player as Oracle, State, catalogue, grundy_values};

fn table(text: &str, misere: bool, to: u64) -> Result<Table, SolveError> {
    let rules = Rules::parse(text, misere).unwrap_or_else(|error| panic!("{text}: {error}"));
    Tables::new().table(&rules, to, &Budget::default().with_steps(2_000_000_000))
}

/// The least period that holds to the end of `values` and shows at least twice.
fn least_period<T: PartialEq>(values: &[T]) -> Option<(u64, u64)> {
    (1..values.len() / 4).find_map(|length| {
        let start = (0..values.len() - length).rfind(|&n| values[n] != values[n + length]).map_or(0, |n| n + 1);
        (start < values.len() / 2).then_some((start as u64, length as u64))
    })
}

fn proved(result: Result<Option<Period>, SolveError>) -> Option<(u64, u64)> {
    result.ok().flatten().map(|period| (period.start, period.length))
}

#[test]
fn values_and_proved_periods() {
    let mut periodic = 0;
    for (text, rule) in catalogue() {
        let values = grundy_values(&rule, 300);
        let lost: Vec<bool> = values.iter().map(|&value| value == 0).collect();
        let found = table(text, false, 300).unwrap();
        assert_eq!(found.losing, Losing::Sizes((0..=300).filter(|&n| lost[n as usize]).collect()), "{text}");
        assert_eq!(found.grundy.as_ref(), Some(&values), "{text}");

        match found.outcome_period {
            Some(period) if period.proved => {
                assert_eq!(Some((period.start, period.length)), least_period(&lost), "{text}");
            }
            Some(Period { start, length, .. }) => {
                assert!((start..=300 - length).all(|n| lost[n as usize] == lost[(n + length) as usize]), "{text}");
            }
            None => assert_eq!(found.period, None, "{text}"),
        }

        let (rules, budget) = (text.parse().unwrap(), || Budget::default().with_steps(2_000_000));
        if let Some(period) = proved(Tables::new().period(&rules, &budget())) {
            assert_eq!(Some(period), least_period(&values), "{text}");
            periodic += 1;
        }
        if let Some(period) = proved(Tables::new().outcome_period(&rules, &budget())) {
            assert_eq!(Some(period), least_period(&lost), "outcomes of {text}");
        }
    }
    assert!(periodic >= 15, "{periodic}");
}

#[test]
fn misere_losing_sizes_and_periods() {
    for (text, rule) in catalogue() {
        let to = if rule(20).iter().any(|parts| parts.len() > 1) { 18 } else { 150 };
        let mut oracle = Oracle::new(Game::Heaps(vec![rule]), true);
        let lost: Vec<bool> =
            (0..=to).map(|n| !oracle.wins(&State { heaps: vec![n], rules: vec![0], ..State::default() })).collect();
        let found = table(text, true, to).unwrap();
        assert_eq!(
            (found.grundy, found.losing),
            (None, Losing::Sizes((0..=to).filter(|&n| lost[n as usize]).collect())),
            "{text}"
        );
        if let Some(period) = found.period.filter(|period| period.proved) {
            // The oracle's few sizes of a splitting game may be too few to find the period in.
            let least = least_period(&lost).or_else(|| {
                let Losing::Sizes(sizes) = table(text, true, 300).unwrap().losing else { return None };
                least_period(&(0..=300).map(|n| sizes.contains(&n)).collect::<Vec<_>>())
            });
            let Period { start, length, .. } = period;
            assert_eq!(Some((start, length)), least, "{text}");
            assert!((start..=to - length).all(|n| lost[n as usize] == lost[(n + length) as usize]), "{text}");
        }
    }
}

#[test]
fn losing_pairs() {
    for (text, game) in
        [("wythoff", Game::Wythoff), ("euclid", Game::Euclid), ("empty and divide", Game::EmptyAndDivide)]
    {
        for (misere, to) in [(false, 30), (true, 30), (true, 1), (false, 0)] {
            let mut oracle = Oracle::new(game.clone(), misere);
            let pairs = (0..=to).flat_map(|a| (a..=to).map(move |b| (a, b)));
            let lost = pairs.filter(|&(a, b)| !oracle.wins(&State { heaps: vec![a, b], ..State::default() }));
            assert_eq!(table(text, misere, to).unwrap().losing, Losing::Pairs(lost.collect()), "{text}");
        }
    }
}

#[test]
fn any_rule_has_pairs() {
    let budget = &Budget::default();
    let games = "nim|1,3,4|kayles|at most half|take 1,2; nim|kayles; odd|moore 2|staircase|stone ix|leetcode 2029";
    for (text, misere) in games.split('|').flat_map(|text| [(text, false), (text, true)]) {
        let Ok(rules) = Rules::parse(text, misere) else { continue };
        let (found, mut tables) = (Tables::new().table_on(&rules, Some(2), 9, budget).unwrap(), Tables::new());
        assert_eq!(found.ordered, text.contains(';') || text == "staircase", "{text}");
        let pairs = (0..=9).flat_map(|a| (if found.ordered { 0 } else { a }..=9).map(move |b| (a, b)));
        let lost = pairs.filter(|&(a, b)| {
            Position::new(rules.clone(), vec![a, b]).is_ok_and(|at| tables.winner(&at, budget) == Ok(Player::Second))
        });
        assert_eq!(found.losing, Losing::Pairs(lost.collect()), "{text}, {misere}");
    }
}

#[test]
fn a_table_has_only_the_heaps_that_the_game_allows() {
    let on = |text: &str, heaps| Tables::new().table_on(&text.parse().unwrap(), Some(heaps), 5, &Budget::default());
    assert_eq!(on("stone ix", 1).unwrap().losing, Losing::Sizes(vec![2]));
    for (text, heaps) in [("wythoff", 1), ("fibonacci nim", 2), ("nim", 0), ("nim", 3), ("nim; odd; even", 2)] {
        assert_eq!(on(text, heaps), Err(SolveError::NoTable), "{text}");
    }
}

#[test]
fn wins_and_losses_can_repeat_where_values_do_not() {
    let period = |text, to| table(text, false, to).unwrap().outcome_period.map(|at| (at.start, at.length, at.proved));
    assert_eq!(period("take k where k <= 2 or 2 * k = n", 99), Some((5, 3, true)));
    assert_eq!(period("take k where k <= 2 or k * k = 9 * n * n", 99), Some((0, 3, false)));
    assert_eq!(period("proper divisors", 99), Some((1, 2, true)));
    assert_eq!(period("kayles", 5), Some((1, 1, true)));
    assert_eq!(period("at most half", 126), None);
}

#[test]
fn fibonacci_nim_is_lost_on_fibonacci_numbers() {
    assert_eq!(table("fibonacci nim", false, 21).unwrap().losing, Losing::Sizes(vec![0, 1, 2, 3, 5, 8, 13, 21]));
    // Under misère, taking all but one always wins.
    assert_eq!(table("fibonacci nim", true, 21).unwrap().losing, Losing::Sizes(Vec::new()));
}

#[test]
fn a_short_table_still_gives_the_period() {
    let period = table("kayles", false, 10).unwrap().period.unwrap();
    assert_eq!((period.start, period.length, period.proved), (71, 12, true));
}

#[test]
fn games_that_one_size_does_not_describe_are_refused() {
    for text in ["moore 2", "staircase", "stone ix", "leetcode 2029", "nim; odd"] {
        assert_eq!(table(text, false, 10), Err(SolveError::NoTable), "{text}");
    }
    assert!(matches!(table("nim", false, 10_u64.pow(18)), Err(SolveError::Unknown(_))));
}
