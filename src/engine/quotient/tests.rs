//! Quotients against a plain search, and against another program's.

use std::{collections::HashMap, env, fs, path::Path};

use super::*;
use crate::engine::{Exhausted, Rules};

fn rule(text: &str) -> HeapRule {
    text.parse::<Rules>().unwrap().rule_of(0).unwrap()
}

fn grown(text: &str, heap: u64) -> Quotient {
    let mut quotient = Quotient::new(rule(text));
    quotient.extend(heap, &Budget::default()).unwrap();
    quotient
}

fn class_of_all(quotient: &Quotient, heaps: &[u64]) -> Class {
    heaps.iter().fold(0, |class, &heap| quotient.product(class, quotient.class_of(heap)))
}

fn is_lost(rule: &HeapRule, mut heaps: Vec<u64>, known: &mut HashMap<Vec<u64>, bool>) -> bool {
    heaps.retain(|&heap| heap > 0);
    heaps.sort_unstable();
    if let Some(&lost) = known.get(&heaps) {
        return lost;
    }
    let (budget, mut options) = (Budget::default(), Vec::new());
    for (index, &heap) in heaps.iter().enumerate() {
        for parts in rule.options(heap, &budget).map(Result::unwrap) {
            options.push([&heaps[..index], &heaps[index + 1..], &[parts.0, parts.1]].concat());
        }
    }
    let lost = !options.is_empty() && !options.into_iter().any(|option| is_lost(rule, option, known));
    known.insert(heaps, lost);
    lost
}

/// Every position with at most `total` counters, in heaps of at most `largest`.
fn positions(total: u64, largest: u64) -> Vec<Vec<u64>> {
    let with = |heap| positions(total - heap, heap).into_iter().map(move |rest| [vec![heap], rest].concat());
    (1..=largest.min(total)).flat_map(with).chain([Vec::new()]).collect()
}

/// Compares whatever a small budget reaches with the search.
fn check(rule: &HeapRule, total: u64) -> Quotient {
    let mut quotient = Quotient::new(rule.clone());
    let _ = quotient.extend(60, &Budget::default().with_steps(2_000_000));
    assert!(quotient.reach() >= 3, "{rule}");
    let mut known = HashMap::new();
    for heaps in positions(total, quotient.reach()) {
        let lost = quotient.is_lost(class_of_all(&quotient, &heaps));
        assert_eq!(lost, is_lost(rule, heaps.clone(), &mut known), "{rule} on {heaps:?}");
    }
    let classes = 0..quotient.order() as Class;
    let lost_with = |a| classes.clone().map(|b| quotient.is_lost(quotient.product(a, b))).collect::<Vec<_>>();
    let distinct: std::collections::HashSet<_> = classes.clone().map(lost_with).collect();
    assert_eq!(distinct.len(), quotient.order(), "{rule} is reduced");
    quotient
}

#[test]
fn random_octal_games_agree_with_the_search() {
    let mut random = fastrand::Rng::with_seed(15);
    for _ in 0..60 {
        let mut digits = vec![if random.u8(..5) == 0 { 4 } else { 0 }];
        digits.extend((0..random.usize(1..=4)).map(|_| random.u8(..8)));
        check(&HeapRule::octal(&digits), 14);
    }
}

#[test]
fn random_subtraction_games_agree_with_the_search_far_into_their_periods() {
    let (mut random, mut proved) = (fastrand::Rng::with_seed(16), 0);
    for _ in 0..30 {
        let amounts: Vec<_> = (0..random.usize(1..=3)).map(|_| random.u8(1..=7).to_string()).collect();
        let rule = rule(&format!("take {}", amounts.join(",")));
        let (quotient, mut known) = (check(&rule, 13), HashMap::new());
        if quotient.period().is_some() {
            proved += 1;
            for heaps in (0..90).map(|heap| vec![heap, random.u64(..8), random.u64(..4)]) {
                let lost = quotient.is_lost(class_of_all(&quotient, &heaps));
                assert_eq!(lost, is_lost(&rule, heaps.clone(), &mut known), "{rule} on {heaps:?}");
            }
        }
    }
    assert!(proved >= 20, "{proved}");
}

#[test]
fn other_rules_get_partial_quotients_and_no_period() {
    for text in ["nim", "grundy", "lasker", "squares", "at most half", "proper divisors", "odd", "k where k * k <= n"] {
        assert_eq!(check(&rule(text), 14).period(), None, "{text}");
    }
}

#[test]
fn a_proved_period_is_what_more_heaps_show() {
    let (mut random, mut proved) = (fastrand::Rng::with_seed(17), 0);
    for _ in 0..80 {
        let rule = HeapRule::octal(&[4 * random.u8(..2), random.u8(..8), random.u8(..8), random.u8(..8)]);
        let mut quotient = Quotient::new(rule.clone());
        if quotient.extend(u64::MAX, &Budget::default().with_steps(1_000_000)).is_err() {
            continue;
        }
        proved += 1;
        let mut longer = Quotient { next_look: u64::MAX, ..Quotient::new(rule.clone()) };
        longer.extend(3 * quotient.monoid.heaps.len() as u64 + 20, &Budget::default()).unwrap();
        assert!((0..=longer.reach()).all(|heap| longer.class_of(heap) == quotient.class_of(heap)), "{rule}");
        let (Period { start, length, .. }, heaps) = (quotient.period().unwrap(), &longer.monoid.heaps);
        let repeats =
            |start, length| (start as usize..).zip(&heaps[(start + length) as usize..]).all(|(n, &c)| heaps[n] == c);
        assert!(start == 0 || !repeats(start - 1, length), "{rule}");
        assert!((1..length).all(|shorter| !repeats(start, shorter)), "{rule}");
    }
    assert!(proved >= 15, "{proved}");
}

#[test]
fn nim_has_the_orders_of_the_tame_quotients() {
    assert_eq!([0, 1, 2, 3, 4, 7, 8, 16].map(|heap| grown("nim", heap).order()), [1, 2, 6, 6, 10, 10, 18, 34]);
}

#[test]
fn a_heap_whose_copies_have_a_longer_period_than_two_is_passed() {
    let mut quotient = Quotient::new(rule("0.265"));
    quotient.extend(13, &Budget::default().with_steps(100_000_000)).unwrap();
    let mut known = HashMap::new();
    for heaps in [vec![13, 12], vec![13, 13, 5], vec![13, 13, 13]] {
        let lost = quotient.is_lost(class_of_all(&quotient, &heaps));
        assert_eq!(lost, is_lost(&rule("0.265"), heaps, &mut known));
    }
}

#[test]
fn stopped_work_goes_on_to_the_same_quotient() {
    let (whole, mut quotient) = (grown("kayles", u64::MAX), Quotient::new(rule("kayles")));
    let mut steps = 100;
    while let Err(halt) = quotient.extend(u64::MAX, &Budget::default().with_steps(steps)) {
        assert_eq!(halt, Exhausted::Time.into());
        let lost = |quotient: &Quotient, heap| quotient.is_lost(class_of_all(quotient, &[heap, heap / 2]));
        assert!((0..=quotient.reach()).all(|heap| lost(&quotient, heap) == lost(&whole, heap)));
        steps += steps / 20;
    }
    assert_eq!((quotient.period(), &quotient.monoid.products), (whole.period(), &whole.monoid.products));
}

#[test]
fn growth_keeps_within_its_memory() {
    let mut quotient = Quotient::new(rule("dawson's kayles"));
    for memory in [2_000, 20_000, 1_000_000] {
        let reach = quotient.reach();
        assert_eq!(
            quotient.extend(u64::MAX, &Budget::default().less((512 << 20) - memory)),
            Err(Exhausted::Memory.into())
        );
        assert!(quotient.bytes() <= memory && quotient.reach() > reach, "{memory}");
    }
}

#[test]
#[ignore = "needs the reference data: set NIMBOT_REFERENCE"]
fn the_reference_quotients_agree() {
    let path = Path::new(&env::var_os("NIMBOT_REFERENCE").unwrap()).join("misere-quotients.jsonl");
    for line in fs::read_to_string(path).unwrap().lines() {
        let game: serde_json::Value = serde_json::from_str(line).unwrap();
        let (text, number) = (game["rules"].as_str().unwrap(), |name: &str| game[name].as_u64().unwrap());
        let quotient = grown(text, u64::MAX);
        assert_eq!(
            (quotient.order() as u64, quotient.lost_classes().count() as u64, quotient.period()),
            (number("order"), number("p_portion"), Some(Period::proved(number("start"), number("length")))),
            "{text}"
        );
        for case in game["cases"].as_array().unwrap() {
            let heaps: Vec<u64> = serde_json::from_value(case["heaps"].clone()).unwrap();
            let lost = quotient.is_lost(class_of_all(&quotient, &heaps));
            assert_eq!(lost, case["winner"] == "second", "{text} on {heaps:?}");
        }
    }
}
