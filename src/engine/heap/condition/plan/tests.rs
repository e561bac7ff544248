//! Plans, on every instruction set, against trying each amount in turn.

use fastrand::Rng;

use super::Plan;
use crate::engine::{
    Budget, Nimber, Position, SolveError, Tables,
    games::AnyVariant,
    heap::{
        HeapRule,
        condition::{Condition, Values, Variable},
    },
    notation::parse_rules,
    sequence::{self, Halt, Isa, Meter, Outcomes},
};

/// An optimised build can afford many more cases.
const ROUNDS: usize = if cfg!(debug_assertions) { 1 } else { 30 };

fn pick<'a>(rng: &mut Rng, choices: &'a str) -> &'a str {
    rng.choice(choices.split(';').collect::<Vec<_>>()).unwrap()
}

fn term(rng: &mut Rng, depth: u32) -> String {
    let inner = |rng: &mut Rng| term(rng, depth - 1);
    match rng.u8(..if depth == 0 { 4 } else { 14 }) {
        0 => pick(rng, "0;1;2;3;5;7;12;64;100;300;10^6;10^12;10^18").to_owned(),
        1..=3 => pick(rng, "k;k;k;n;n;(n - k);(n + k)").to_owned(),
        4..=7 => format!("({} {} {})", inner(rng), pick(rng, "*;/;%;%;%;&;^;+;-"), pick(rng, "1;2;3;4;7;11;70;(-3)")),
        8..=10 => format!("({} {} {})", inner(rng), pick(rng, "+;-;*;*;/;%;&"), inner(rng)),
        11 | 12 => format!("{}({}, {})", pick(rng, "gcd;gcd;min;max;xor"), inner(rng), inner(rng)),
        _ => format!("({}({}))", pick(rng, "abs;sqrt;digitsum;-"), inner(rng)),
    }
}

fn condition(rng: &mut Rng, depth: u32) -> String {
    let side = |rng: &mut Rng| {
        let depth = rng.u32(..=3);
        term(rng, depth)
    };
    let sign = pick(rng, "<;<=;=;!=;>;>=");
    match rng.u8(..if depth == 0 { 10 } else { 24 }) {
        0..=2 => format!("{} {sign} {}", side(rng), side(rng)),
        3 => format!("{} % {} {sign} {} % {}", side(rng), rng.u8(1..14), side(rng), rng.u8(1..7)),
        4 => format!("{} divides {}", pick(rng, "k;k;6;(k - 70);(n % 4)"), side(rng)),
        5 => format!("{} in {{{}, 3..{}}}", side(rng), term(rng, 0), rng.u8(3..90)),
        6 => format!("{}({})", pick(rng, "prime;square;cube;fibonacci;palindrome;primepower"), side(rng)),
        7 => format!("gcd({}) {sign} {}", pick(rng, "k, n;n - k, n;k, n - 2k;n - 100, k;k, 6 * n"), rng.u8(1..7)),
        8 => format!("{} % k {sign} {}", pick(rng, "n;(n - 100);(n * n + 1)"), rng.u8(..3)),
        9 => pick(rng, "k > 1 and n % (k - 1) = 0;k = n or k % (n - k) < 2;k < 99 and 2^k % n > 9;k^k > n").to_owned(),
        10 | 11 => format!("not ({})", condition(rng, depth - 1)),
        _ => format!("({}) {} ({})", condition(rng, depth - 1), pick(rng, "and;or"), condition(rng, depth - 1)),
    }
}

fn written(text: &str) -> HeapRule {
    let AnyVariant::Heaps(heaps) = parse_rules(text, false).unwrap().game else { panic!("{text}") };
    heaps.written[0].clone()
}

fn parsed(text: &str) -> Condition {
    written(&format!("take k where {text}")).condition().unwrap().clone()
}

fn at(amount: usize, heap: usize) -> Values {
    Values::default().with(Variable::K, amount as u64).with(Variable::N, heap as u64)
}

fn one_by_one(condition: &Condition, heap: usize) -> Result<Vec<usize>, Halt> {
    let tried = |amount| condition.holds(&at(amount, heap), &mut 0).map(|holds| holds.then_some(amount)).transpose();
    Ok((1..=heap).filter_map(tried).collect::<Result<_, _>>()?)
}

fn check_rows(text: &str, heaps: &[usize], rng: &mut Rng) {
    let condition = parsed(text);
    let mut plans: Vec<_> = Isa::available().map(|isa| (isa, Plan::new(condition.clone()))).collect();
    for &heap in heaps {
        let expected = one_by_one(&condition, heap);
        for (isa, plan) in &mut plans {
            let mut row = |budget: Budget| {
                let row = plan.row(heap, *isa, &mut Meter::new(&budget))?;
                Ok(row.amounts().collect::<Vec<_>>())
            };
            if rng.u8(..4) == 0 {
                let _ = row(Budget::default().with_steps(rng.u64(..20_000)));
            }
            assert_eq!(row(Budget::default()), expected, "{text} at {heap} on {isa:?}");
        }
    }
}

#[test]
fn rows_have_the_amounts_and_the_errors_of_the_condition() {
    let rng = &mut Rng::with_seed(1);
    for round in 0..700 * ROUNDS {
        let from = rng.usize(200..600);
        let heaps = [64, 65, 70, 71, 100, 128, 129, from, from + 1, from + 6, from + 12, from + 2];
        check_rows(&condition(rng, round as u32 % 3), &heaps, rng);
    }
}

#[test]
fn rows_that_are_kept_or_slid_are_right_for_every_heap() {
    let rng = &mut Rng::with_seed(6);
    let limits = "k * k <= n;k * k < 3n - k;k^3 <= n;k <= 40;k <= n % 10 + 1;k <= n / 100 + 1;k * k = n / 50;\
        k < 9 or k * k > 90n;sqrt(n) >= k + 9;k != n / 70;k < 300;k < 600 - n / 40";
    let parts = "k % 3 != n % 5;(k * n) % 7 < 4;n % 4 > 0;prime(k);prime(n - k);prime(n + k - 300);\
        digitsum(n - k) % 2 = 0;sqrt(n - k) % 3 = 1;1000 / (n + k - 700) > 2;(2n - 2k) % (n - k - 310) < 9;\
        gcd(k, n % 6 + 1) = 1;gcd(k - 70, 2n + 1, 3k) = 1;gcd(n - 3k, k * k - 25) > 1;k divides n % 12";
    for _ in 0..30 * ROUNDS {
        let text = format!("({}) {} {}", pick(rng, limits), pick(rng, "and;and;and not;or"), pick(rng, parts));
        let from = rng.usize(130..500);
        check_rows(&text, &(from..from + 150).chain([from + 149, from + 100]).collect::<Vec<_>>(), rng);
    }
}

#[test]
fn large_heaps_take_wide_lanes_and_long_periods() {
    let rng = &mut Rng::with_seed(2);
    for text in
        ["k * n % (k + 7) < 9", "(n - 2k)^3 / (k + 1) % 5 = 1", "k % 5000 < n % 7", "power(n - k, 2) or k < 9000"]
    {
        check_rows(text, &[70_001], rng);
    }
    for _ in 0..ROUNDS {
        check_rows(&condition(rng, 1), &[32_768, 65_537], rng);
    }
}

#[test]
fn known_shapes_cost_less_than_half_a_step_for_each_amount() {
    let texts = "k * k <= n and k % 3 != n % 5; n % 4 > k % 7 and not sqrt(n) < k; (k * 7 + n) % 11 < 3 and 3 * k != n;\
        gcd(k, n) = 2 or k = 1; 3 < gcd(n, n - k); k divides n + 1; 0 != n % k; prime(k) and n / k > 2;\
        k in {1, n / 2}; xor(k, n) & 5 = 1; 6 divides k + n; power(n - k, 2); k & n = 0; prime(n - k); prime(n + k)";
    for text in texts.split(';') {
        let (mut plan, heaps) = (Plan::new(parsed(text)), 60_000..60_100);
        let mut cost = || {
            let budget = Budget::default();
            for heap in heaps.clone() {
                plan.row(heap, Isa::best(), &mut Meter::new(&budget)).unwrap();
            }
            budget.spent() / 100
        };
        let (_, warm) = (cost(), cost());
        assert!(warm < 30_000, "{text}: {warm}");
    }
}

#[test]
fn a_sparse_part_spares_the_dense_ones_their_words() {
    for sparse in ["power(n - k, 2)", "(n - k)^2 < 50", "k divides n", "2k = n"] {
        let mut plan = Plan::new(parsed(&format!("k % 3 != n % 5 and {sparse}")));
        let mut row = |heap, budget: Budget| plan.row(heap, Isa::best(), &mut Meter::new(&budget)).map(|_| ());
        assert_eq!(row(10_000_000, Budget::default()), Ok(()));
        assert_eq!(row(10_000_002, Budget::default().with_steps(100_000)), Ok(()), "{sparse}");
    }
}

#[test]
fn tables_agree_with_the_textbook_loop() {
    let rng = &mut Rng::with_seed(3);
    for _ in 0..40 * ROUNDS {
        let beside =
            pick(rng, "take 2;take 1, 70;coprime;at most half;proper divisors;digits;squares;divisors or digits");
        let text = format!("{beside} or take k where ({}) and n > 0", condition(rng, 1));
        let (rule, misere) = (written(&text), rng.bool());
        let (mut values, mut lost, mut outcome) = (vec![0], vec![!misere], Ok(()));
        for heap in 1..=200 {
            if let Some(Err(error)) = rule.condition().map(|condition| one_by_one(condition, heap)) {
                outcome = Err(error);
                break;
            }
            let is_left = |&rest: &usize| rule.allows_take((heap - rest) as u64, heap as u64, &Values::default());
            let left: Vec<_> = (0..heap).filter(is_left).collect();
            values.extend((0..=200).find(|&value| left.iter().all(|&rest| values[rest] != value)));
            lost.push(if left.is_empty() { !misere } else { left.iter().all(|&rest| !lost[rest]) });
        }
        let (mut table, mut outcomes) =
            (sequence::Values::new(rule.recurrence()), Outcomes::new(rule.recurrence(), misere));
        assert_eq!(
            [table.extend(200, &Budget::default()), outcomes.extend(200, &Budget::default())],
            [outcome; 2],
            "{text}"
        );
        for (heap, (&value, &lost)) in (0..).zip(values.iter().zip(&lost)) {
            assert_eq!((table.get(heap), outcomes.is_lost(heap)), (Some(value), Some(lost)), "{text} at {heap}");
        }
    }
}

#[test]
fn values_that_are_counted_round_by_round_agree_with_the_textbook_loop() {
    let rng = &mut Rng::with_seed(5);
    for _ in 0..6 * ROUNDS {
        let limit = pick(rng, "k * k <= 40n;3k != n;2k > n;k < n % 300 + 50;n % 4 > 0;k > n / 3 and k < n - 70");
        let (times, modulus, other) = (rng.u8(1..9), rng.u8(2..14), pick(rng, "1;2;5;8;64"));
        let text = format!("{limit} and ({times}k + n) % {modulus} {} n % {other}", pick(rng, "!=;>;="));
        let (condition, (low, high)) = (parsed(&text), [(1, 1), (3, 90), (300, 700)][rng.usize(..3)]);
        let mut expected = vec![0];
        for heap in 1..=1100 {
            let mut seen = vec![false; heap + 1];
            for amount in one_by_one(&condition, heap).unwrap().into_iter().chain(low..=high.min(heap)) {
                seen[expected[heap - amount]] = true;
            }
            expected.extend(seen.iter().position(|&seen| !seen));
        }
        let mut table = sequence::Values::new(written(&format!("{low}..{high} or take k where {text}")).recurrence());
        while table.extend(1100, &Budget::default().with_steps(rng.u64(..200_000))).is_err() {}
        let wrong = (0..).zip(expected).find(|&(heap, value)| table.get(heap) != Some(value as u64));
        assert_eq!(wrong, None, "{low}..{high} or {text}");
    }
}

#[test]
fn replacements_have_the_values_of_their_listed_moves() {
    let rng = &mut Rng::with_seed(4);
    let results =
        "n - 2k;n / k;n % k;k - 1;n - k * k;n & k;(k, n - k);(n / k, n - 3k);(n - k, 0, k / 2);n - 2^k;min(n, k - 9)";
    for _ in 0..12 * ROUNDS {
        let (result, beside) = (pick(rng, results), pick(rng, "; or take 1; or n -> n / 2"));
        let text = format!("n -> {result} where k <= n + 20 and ({}){beside}", condition(rng, 1));
        let position = |heap: u64| Position::parse(&heap.to_string(), &text, false).unwrap();
        let (mut tables, mut values) = (Tables::new(), Vec::new());
        for heap in 0..150 {
            let budget = Budget::default().with_steps(50_000_000);
            let Ok(solution) = tables.solve(&position(heap), &budget) else { break };
            let value = |parts: Vec<u64>| parts.iter().try_fold(0, |xor, &part| Some(xor ^ values.get(part as usize)?));
            let options: Option<Vec<u64>> =
                position(heap).moves(1000).iter().map(|played| value(played.parts())).collect();
            let Some(options) = options else { break };
            values.extend((0..1000).find(|value| !options.contains(value)));
            assert_eq!(solution.grundy, values.last().copied().map(Nimber), "{text} at {heap}");
        }
    }
}

#[test]
fn a_replacement_fails_at_the_players_own_choice() {
    let position =
        Position::parse("300", "n -> n - 2k where k = 1 or k / (n + k - 250) != 1000 or take 1", false).unwrap();
    let Err(SolveError::Condition(error)) = Tables::new().solve(&position, &Budget::default()) else { panic!() };
    assert_eq!((error.k, error.n), (82, 168));
}
