//! Inventing a short rule whose pattern is worth finding.

use std::ops::RangeInclusive;

use fastrand::Rng;
use unicode_normalization::UnicodeNormalization;

use super::{Wanted, draw_starts};
use crate::engine::{Budget, Losing, Rules, SolveError, Tables, variant::Several};

/// What asks for an invented rule, in English and in both scripts of Chinese.
pub const RANDOM: [&str; 3] = ["random", "随机", "隨機"];
/// How many rules are tried, and how many of one kind before another is drawn.
const TRIES: usize = 200;
const TRIES_OF_A_KIND: usize = 3;
/// The most work that goes into one rule's pattern.
const PATTERN_STEPS: u64 = 20_000_000;
/// The longest round of Grundy values that a person will spot, and the latest that it may begin.
const LONGEST_PERIOD: u64 = 14;
const LATEST_START: u64 = 5;
/// In characters.
const LONGEST_FORMULA: usize = 60;
/// The sizes on which a game is compared with Nim's. The least are left out, as an exception or two makes no new game.
const COMPARED: RangeInclusive<u64> = 4..=20;

/// Whether this text, given as rules, asks for invented ones.
pub fn asks_for_invention(text: &str) -> bool {
    let text = text.nfkc().collect::<String>().to_lowercase();
    let rest = RANDOM.iter().find_map(|word| text.trim().strip_prefix(word));
    rest.is_some_and(|rest| ["", "rule", "rules", "规则", "規則"].contains(&rest.trim_start()))
}

/// Rules with a short proved pattern that is not Nim's, and whose games are contests from either side.
pub fn invent(misere: bool, seed: u64, budget: &Budget) -> Result<Option<Rules>, SolveError> {
    let (mut rng, mut kind) = (Rng::with_seed(seed), 0);
    for attempt in 0..TRIES {
        if attempt % TRIES_OF_A_KIND == 0 {
            kind = rng.usize(..KINDS.len());
        }
        let Ok(rules) = Rules::parse(&KINDS[kind](&mut rng), misere) else { continue };
        match is_worth_playing(&rules, rng.u64(..), budget) {
            Ok(true) => return Ok(Some(rules)),
            Err(error) if budget.spend(0).is_err() => return Err(error),
            Ok(false) | Err(_) => {}
        }
    }
    Ok(None)
}

/// The kinds of rule, each of which writes one at random.
const KINDS: [fn(&mut Rng) -> String; 5] = [
    |rng| format!("take {}", amounts(rng, 2..=4, 9)),
    |rng| format!("take {} or split", amounts(rng, 1..=3, 6)),
    |rng| format!("take k where k in {{{}}} and k != last", amounts(rng, 3..=4, 8)),
    |rng| format!("take {} or take {} from each of 2 heaps", amounts(rng, 1..=2, 4), amounts(rng, 1..=2, 3)),
    |rng| {
        let (taken, sign) = (rng.u8(2..=4), if rng.bool() { '+' } else { '-' });
        format!("take {} or (a, b) -> (a - {taken}, b {sign} {})", amounts(rng, 1..=2, 3), rng.u8(1..taken))
    },
];

/// A list of so many different amounts, up to `most`.
fn amounts(rng: &mut Rng, count: RangeInclusive<usize>, most: u8) -> String {
    let count = rng.usize(count);
    let mut chosen = rng.choose_multiple(1..=most, count);
    chosen.sort_unstable();
    chosen.iter().map(u8::to_string).collect::<Vec<_>>().join(",")
}

fn is_worth_playing(rules: &Rules, seed: u64, budget: &Budget) -> Result<bool, SolveError> {
    let (tables, quick) = (&mut Tables::new(), &budget.slice(PATTERN_STEPS));
    let normal = rules.with_misere(false).unwrap_or_else(|| rules.clone());
    // In a sum, one heap's values tell every position. Otherwise a pattern is for a number of heaps.
    let is_sum = rules.game().heap_rules().is_some();
    let heaps = if is_sum || rules.shape().several != Several::Never { 2 } else { 1 };
    if is_sum && rules.is_misere() && !rules.is_subtraction() {
        return Ok(false);
    }
    // Misère Nim is Nim in disguise too.
    for rules in [&normal, rules] {
        if is_like_nim(&tables.table_on(rules, Some(heaps), *COMPARED.end(), quick)?.losing) {
            return Ok(false);
        }
    }
    let has_pattern = if is_sum {
        let period = tables.period(&normal, quick)?;
        period.is_some_and(|it| it.proved && it.length <= LONGEST_PERIOD && it.start <= LATEST_START)
    } else {
        let pattern = tables.pattern(rules, heaps, quick)?;
        pattern.is_some_and(|it| it.checked_to.is_none() && it.condition.to_string().len() <= LONGEST_FORMULA)
    };
    let mut is_contest = |wanted| -> Result<bool, SolveError> {
        let drawn = draw_starts::<1>(rules, wanted, &[], seed, tables, budget)?;
        Ok(drawn.is_some_and(|drawn| drawn.is_contest && (is_sum || drawn.starts[0].heaps().len() == heaps)))
    };
    Ok(has_pattern && is_contest(Wanted::Win)? && is_contest(Wanted::Loss)?)
}

/// Whether the lost starts are Nim's, once whole rounds are cast out and the rest is counted in bundles. That covers the
/// Bash game and every range of amounts, played on each heap or on their total.
fn is_like_nim(losing: &Losing) -> bool {
    let most = *COMPARED.end();
    let mut disguises = (1..=most).flat_map(|bundle| (bundle..=most + 1).map(move |round| (bundle, round)));
    disguises.any(|(bundle, round)| {
        let value = |size: u64| size % round / bundle;
        match losing {
            Losing::Sizes(lost) => COMPARED.into_iter().all(|size| lost.contains(&size) == (value(size) == 0)),
            Losing::Pairs(lost) => {
                let pairs = || COMPARED.flat_map(|one| (one..=most).map(move |other| (one, other)));
                pairs().all(|pair| lost.contains(&pair) == (value(pair.0) == value(pair.1)))
                    || pairs().all(|pair| lost.contains(&pair) == (value(pair.0 + pair.1) == 0))
            }
        }
    })
}

#[cfg(test)]
mod tests {
    use std::collections::{HashMap, HashSet};

    use super::*;
    use crate::{engine::variant::Board, game::draw_tests::truth};

    #[test]
    fn the_word_is_known_however_it_is_typed() {
        for text in ["random", " Random ", "ＲＡＮＤＯＭ", "random rules", "随机", "隨機規則"] {
            assert!(asks_for_invention(text) && Rules::parse(text, false).is_err(), "{text}");
        }
        for text in ["", "rand", "random 3", "nim", "take 1 or random"] {
            assert!(!asks_for_invention(text), "{text}");
        }
    }

    #[test]
    fn nim_in_disguise_and_rules_with_no_pattern_are_passed_over() {
        let is_worth = |text: &str| is_worth_playing(&text.parse().unwrap(), 1, &Budget::default()) == Ok(true);
        let poor = "nim|1..3|misere 1..3|2..4|1,2,4|1,3|2,4,6|1,2,3,5|powers of 2|squares|2,5,7|grundy|\
            take k where k <= 3 and k != last|take 1,2 or take 1 from each of 2 heaps";
        for text in poor.split('|') {
            assert!(!is_worth(text), "{text}");
        }
        assert!(is_worth("1,3,4") && is_worth("misere 1,4"));
    }

    #[test]
    fn inventions_vary_and_make_contests() {
        let mut texts = HashSet::new();
        for seed in 0..20 {
            let (misere, budget) = (seed % 4 == 3, Budget::default());
            let rules = invent(misere, seed, &budget).unwrap().unwrap();
            println!("{rules} {misere} {}", budget.spent() / 1_000_000);
            assert!(rules.to_string().len() <= 50 && rules.is_misere() == misere, "{rules}");
            let drawn = draw_starts::<1>(&rules, Wanted::Win, &[], seed, &mut Tables::new(), &budget).unwrap().unwrap();
            assert!(drawn.is_contest, "{rules}");
            // Three rows that split are too many for a brute force.
            if rules.shape().board != Board::Pins {
                let found = truth(&drawn.starts[0], &mut HashMap::new());
                assert!(found.is_won && found.luck < 0.5, "{rules}");
            }
            texts.insert(rules.to_string());
        }
        assert!(texts.len() >= 16, "{texts:?}");
    }
}
