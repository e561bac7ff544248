//! Drawn starts, held to a brute force that knows only the moves.

use std::collections::{HashMap, HashSet};

use super::{Drawn, StartKey, Wanted, draw_starts, trial::LONGEST_PLAY};
use crate::engine::{Budget, Player, Position, Rules, SolveError, Tables};

const BOTH: [Wanted; 2] = [Wanted::Win, Wanted::Loss];

fn draw<const N: usize>(rules: &str, wanted: Wanted, recent: &[StartKey], seed: u64) -> Drawn<N> {
    let rules = Rules::parse(rules, false).unwrap();
    draw_starts(&rules, wanted, recent, seed, &mut Tables::new(), &Budget::default()).unwrap().unwrap()
}

fn key(heaps: &str, rules: &str) -> StartKey {
    StartKey::of(&Position::parse(heaps, rules, false).unwrap())
}

#[derive(Clone, Copy)]
pub struct Truth {
    pub is_won: bool,
    pub longest: usize,
    /// The chance that the favoured player never goes wrong, when both move at random.
    pub luck: f64,
}

pub fn truth(at: &Position, known: &mut HashMap<Position, Truth>) -> Truth {
    if let Some(&truth) = known.get(at) {
        return truth;
    }
    let next: Vec<_> = at.moves(usize::MAX).iter().map(|played| truth(&at.after(played), known)).collect();
    let is_won = at.ending() == Some(Player::First) || next.iter().any(|after| !after.is_won);
    let kept: f64 = next.iter().filter(|after| after.is_won != is_won).map(|after| after.luck).sum();
    let longest = next.iter().map(|after| after.longest + 1).max().unwrap_or(0);
    let found = Truth { is_won, longest, luck: if next.is_empty() { 1.0 } else { kept / next.len() as f64 } };
    known.insert(at.clone(), found);
    found
}

#[test]
fn a_key_is_pinned_and_ignores_only_an_order_that_does_not_matter() {
    assert_eq!(key("5 3 4", "any"), StartKey(0x7031_f3ed_1255_c93b));
    assert_eq!(key("3 9 5", "nim; take 1,2; nim"), key("5 9 3", "nim; take 1,2; nim"));
    let starts = [
        ("3 4 5", "nim"),
        ("34 5", "nim"),
        ("3 4 5", "misere nim"),
        ("3 4 5", "1..3"),
        ("3 4 5", "staircase"),
        ("3 5 4", "staircase"),
        ("3 4 5", "1 from either end"),
        ("4 3 5", "1 from either end"),
        ("3 4 5", "nim; take 1,2; nim"),
        ("4 3 5", "nim; take 1,2; nim"),
        ("3 4 5", "1 from another heap, last heap 1"),
        ("4 3 5", "1 from another heap, last heap 1"),
    ];
    assert_eq!(HashSet::from(starts.map(|(heaps, rules)| key(heaps, rules))).len(), starts.len());
}

#[test]
fn nim_has_400_starts_for_either_winner_and_each_heap_fits_a_menu() {
    for wanted in BOTH {
        let (mut recent, mut seen) = (Vec::new(), HashSet::new());
        for seed in 0..20 {
            let drawn = draw::<20>("nim", wanted, &recent, seed);
            assert!(drawn.is_contest);
            for start in drawn.starts {
                let mut heaps = start.heaps().to_vec();
                heaps.sort_unstable();
                assert_eq!(heaps.iter().fold(0, |xor, heap| xor ^ heap) != 0, wanted == Wanted::Win);
                assert!(heaps.len() <= 4 && heaps.iter().all(|&heap| heap <= 25) && seen.insert(heaps), "{start:?}");
                recent.insert(0, StartKey::of(&start));
            }
        }
    }
}

#[test]
fn once_every_start_is_used_they_come_round_in_turn() {
    let mut recent = Vec::new();
    for seed in 0..27 {
        let drawn = draw::<1>("1..3", Wanted::Loss, &recent, seed);
        assert!(drawn.is_contest);
        recent.insert(0, StartKey::of(&drawn.starts[0]));
    }
    // The multiples of 4 from 12 to 44.
    assert_eq!(recent.iter().collect::<HashSet<_>>().len(), 9);
    assert_eq!(recent[..18], recent[9..]);
}

#[test]
fn ordinary_games_are_contests_at_little_cost() {
    let games = "nim|misere nim|1,2|1..3|misere 1..3|1..10|1..100|1..10^6|100..300|1,3,4|2,5,6|misere 1,3,4|squares|primes|\
        powers of 2|at most half|kayles|misere kayles|dawson's chess|grundy|lasker|wythoff|fibonacci nim|moore 2|\
        staircase|euclid|empty and divide|stone ix|leetcode 2029|take 1,2; nim|take k where k > 300|\
        (a, b) -> (a - 2k, b + k)|take k where k <= 3 and k != last";
    for text in games.split('|') {
        let (rules, mut tables) = (Rules::parse(text, false).unwrap(), Tables::new());
        for (seed, wanted) in (0..4).zip(BOTH.into_iter().cycle()) {
            let budget = Budget::default();
            let drawn = draw_starts::<2>(&rules, wanted, &[], seed, &mut tables, &budget).unwrap().unwrap();
            let ([one, other], spent) = (&drawn.starts, budget.spent());
            assert!(drawn.is_contest && StartKey::of(one) != StartKey::of(other), "{text} {wanted:?}");
            assert!(spent < 30_000_000, "{text} {wanted:?}: {spent}");
        }
    }
}

#[test]
fn games_with_few_lost_starts_are_contests_whatever_the_seed() {
    for rules in ["1,2", "1..10", "wythoff", "fibonacci nim", "misere kayles", "moore 2", "leetcode 2029"] {
        let (rules, mut tables) = (Rules::parse(rules, false).unwrap(), Tables::new());
        for seed in 0..12 {
            let drawn = draw_starts::<1>(&rules, Wanted::Loss, &[], seed, &mut tables, &Budget::default());
            assert!(drawn.unwrap().unwrap().is_contest, "{rules} {seed}");
        }
    }
}

#[test]
fn games_that_test_nobody_are_casual() {
    let games = "take 1|take 7|1,3|odd|split|all|1,9999|1,3,1001|21 game|moore 30|merge two heaps|\
        take 1 from every heap";
    for (rules, wanted) in games.split('|').flat_map(|rules| BOTH.map(|wanted| (rules, wanted))) {
        assert!(!draw::<2>(rules, wanted, &[], 1).is_contest, "{rules} {wanted:?}");
    }
    let short = draw::<2>("1,9999", Wanted::Win, &[], 1).starts;
    assert!(short[0] != short[1] && short.iter().all(|start| start.heaps().iter().sum::<u64>() <= 120));
    assert_eq!(draw::<1>("21 game", Wanted::Win, &[], 1).starts[0].heaps(), [21]);
    let (endless, budget) = (Rules::parse("take 1 or n -> n + 1", false).unwrap(), Budget::default());
    let drawn = draw_starts::<1>(&endless, Wanted::Win, &[], 1, &mut Tables::new(), &budget);
    assert!(matches!(drawn, Err(SolveError::Endless(_))) && budget.spent() < 150_000_000, "{}", budget.spent());
    let barren = Rules::parse("take k where k > n", false).unwrap();
    assert_eq!(draw_starts::<1>(&barren, Wanted::Win, &[], 1, &mut Tables::new(), &Budget::default()), Ok(None));
}

#[test]
fn a_contest_is_one_by_brute_force() {
    let mut rng = fastrand::Rng::with_seed(1);
    let sets = (0..16).map(|_| format!("take {},{},{}", rng.u8(1..4), rng.u8(1..9), rng.u8(1..14)));
    let others = [
        "take 1 vs take 2",
        "take 1..3 vs take 1",
        "take k where k = 1 or n = 2",
        "1,40",
        "1,2,60",
        "divisors",
        "euclid",
        "fibonacci nim",
        "n -> n / k where 2 <= k <= 9",
    ];
    let mut contests = 0;
    for rules in sets.chain(others.map(String::from)) {
        let mut known = HashMap::new();
        for wanted in BOTH {
            let drawn = draw::<2>(&rules, wanted, &[], 2);
            for start in drawn.starts.iter().filter(|_| drawn.is_contest) {
                let Truth { is_won, longest, luck } = truth(start, &mut known);
                assert_eq!(is_won, wanted == Wanted::Win, "{start:?}");
                assert!(longest <= LONGEST_PLAY && luck < 0.5, "{rules} {:?}: {longest} {luck}", start.heaps());
                contests += 1;
            }
        }
    }
    assert!(contests >= 50, "{contests}");
}

#[test]
fn the_longest_play_is_the_brute_force_s() {
    let games = "nim|2,5|take 2,5; take 3; nim|kayles|lasker|split into 3|staircase|moore 2|stone ix|leetcode 2029|divisors|\
        merge two heaps|(a, b) -> (a - 2k, b + k)|1 from another heap|take 2 vs take 1,3";
    for rules in games.split('|') {
        let start = Position::parse("2 3 5", rules, false).unwrap();
        let longest = truth(&start, &mut HashMap::new()).longest;
        let ends_within = |moves| start.always_ends_within(moves, &Budget::default());
        assert!(ends_within(longest) && !ends_within(longest - 1), "{rules}");
    }
    let endless = Position::parse("4", "take 1 or n -> n + 1", false).unwrap();
    assert!(!endless.always_ends_within(LONGEST_PLAY, &Budget::default()));
}

#[test]
fn the_starts_of_a_match_are_nearer_in_size_than_those_of_two_games() {
    let stones = |start: &Position| start.heaps().iter().sum::<u64>();
    let matches: Vec<_> = (0..30).map(|seed| draw::<2>("nim", Wanted::Win, &[], seed).starts).collect();
    let within: u64 = matches[1..].iter().map(|[one, other]| stones(one).abs_diff(stones(other))).sum();
    let between: u64 = matches.windows(2).map(|pair| stones(&pair[0][0]).abs_diff(stones(&pair[1][0]))).sum();
    assert!(2 * within < between, "{within} {between}");
}
