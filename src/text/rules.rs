//! Rules in words.

use super::{
    Locale,
    describe::list,
    markup::{clip, code},
    tr,
};
use crate::engine::{
    Family, Rules,
    rules::{HeapRule, LEAVES_NOTHING, LEAVES_ONE, NamedSet, Ranges},
};

/// The longest sentence about moves; a longer one gives way to the rule's text.
const LONGEST_SENTENCE: usize = 600;
const LONGEST_TEXT: usize = 400;
const LONGEST_NAME: usize = 60;
const MOST_AMOUNTS: usize = 12;

fn quoted(text: &impl ToString, limit: usize) -> String {
    code(&clip(&text.to_string(), limit))
}

/// The game's name, or its canonical text in a code span, with "misère" where it applies.
pub fn name(locale: Locale, rules: &Rules) -> String {
    let name = match rules.family() {
        Family::Take | Family::Break => {
            let id = if let Some([rule]) = rules.heap_rules().as_deref() { name_id(rule) } else { None };
            id.map_or_else(|| quoted(rules, LONGEST_NAME), |id| tr!(locale, id))
        }
        Family::TwentyOne => tr!(locale, "rules-name-twenty-one"),
        Family::Wythoff => tr!(locale, "rules-name-wythoff"),
        Family::FibonacciNim { .. } => tr!(locale, "rules-name-fibonacci"),
        Family::Moore(most) => tr!(locale, "rules-name-moore", most = most),
        Family::Staircase => tr!(locale, "rules-name-staircase"),
        Family::Euclid => tr!(locale, "rules-name-euclid"),
        Family::StoneIx { .. } => tr!(locale, "rules-name-stone-ix"),
        Family::Leetcode { .. } => tr!(locale, "rules-name-leetcode"),
    };
    if rules.misere_option() { tr!(locale, "rules-name-misere", name = name) } else { name }
}

fn name_id(rule: &HeapRule) -> Option<&'static str> {
    Some(match rule.name() {
        Some("nim") => "rules-name-nim",
        Some("lasker") => "rules-name-lasker",
        Some("grundy") => "rules-name-grundy",
        Some("kayles") => "rules-name-kayles",
        Some("dawson's kayles") => "rules-name-dawsons-kayles",
        Some("dawson's chess") => "rules-name-dawsons-chess",
        Some("officers") => "rules-name-officers",
        _ if *rule == HeapRule::take(Ranges::new([(1, rule.amounts().largest().max(2))])) => "rules-name-bash",
        _ => return None,
    })
}

/// The legal moves, as one sentence of at most 600 characters.
pub fn legal_moves(locale: Locale, rules: &Rules) -> String {
    let fitting = |sentence: String| Some(sentence).filter(|sentence| sentence.chars().count() <= LONGEST_SENTENCE);
    match (rules.family(), rules.heap_rules().as_deref()) {
        (Family::TwentyOne, _) => tr!(locale, "rules-twenty-one"),
        (_, Some([rule])) => fitting(tr!(locale, "rules-move", moves = moves_of(locale, rule))).unwrap_or_else(|| {
            tr!(locale, "rules-move", moves = tr!(locale, "rules-by-text", rules = quoted(rule, LONGEST_TEXT)))
        }),
        (_, Some(each)) => {
            let in_words = (1_usize..)
                .zip(each.iter().take(8))
                .map(|(heap, rule)| tr!(locale, "rules-heap", heap = heap, moves = moves_of(locale, rule)));
            let sentence = tr!(locale, "rules-heap-by-heap", rules = in_words.collect::<Vec<_>>().join(" / "));
            fitting(sentence)
                .filter(|_| each.len() <= 4)
                .unwrap_or_else(|| tr!(locale, "rules-each-heap", rules = quoted(rules, LONGEST_TEXT)))
        }
        (Family::Wythoff, _) => tr!(locale, "rules-wythoff"),
        (Family::FibonacciNim { last_take: None }, _) => tr!(locale, "rules-fibonacci-start"),
        (Family::FibonacciNim { last_take: Some(last) }, _) => {
            tr!(locale, "rules-fibonacci", last = last, most = 2 * last)
        }
        (Family::Moore(most), _) => tr!(locale, "rules-moore", most = most),
        (Family::Staircase, _) => tr!(locale, "rules-staircase"),
        (Family::Euclid, _) => tr!(locale, "rules-euclid"),
        (Family::Leetcode { sum: 0, .. }, _) => tr!(locale, "rules-leetcode"),
        (Family::Leetcode { sum, .. }, _) => tr!(locale, "rules-leetcode-midway", sum = sum),
        (Family::StoneIx { .. } | Family::Take | Family::Break, _) => tr!(locale, "rules-stone-ix"),
    }
}

fn moves_of(locale: Locale, rule: &HeapRule) -> String {
    let mut clauses = Vec::new();
    // Amounts that may also split are told with their octal digit.
    let coded = |amount: u64| rule.digit(amount) != 0;
    let coded_amounts =
        Ranges::new((1..rule.digits().len() as u64).filter(|&amount| coded(amount)).map(|amount| (amount, amount)));
    let others = rule.amounts().complement();
    let plain = Ranges::new(others.as_slice().iter().chain(coded_amounts.as_slice()).copied()).complement();

    let mut kinds = Vec::from_iter((!plain.is_empty()).then(|| amounts(locale, &plain)));
    if plain.is_endless() {
        // In one list with others, its exceptions would seem to go on.
        clauses.extend(kinds.pop().map(|all_but| tr!(locale, "rules-take", amounts = all_but)));
    }
    let mut by_size = Vec::new();
    for set in rule.sets() {
        if set.depends_on_heap() { &mut by_size } else { &mut kinds }.push(set_name(locale, set));
    }
    clauses.extend((!kinds.is_empty()).then(|| tr!(locale, "rules-take", amounts = list(locale, &kinds, "words-or"))));
    clauses.extend(by_size);
    clauses.extend(
        rule.condition().map(|condition| tr!(locale, "rules-condition", condition = quoted(condition, LONGEST_TEXT))),
    );

    let digit =
        |amount| rule.digit(amount) | if rule.amounts().contains(amount) { LEAVES_NOTHING | LEAVES_ONE } else { 0 };
    for bits in 1..8_u8 {
        let alike = (1..rule.digits().len() as u64).filter(|&amount| coded(amount) && digit(amount) == bits);
        let alike = Ranges::new(alike.map(|amount| (amount, amount)));
        clauses.extend(
            (!alike.is_empty()).then(|| tr!(locale, "rules-digit", amounts = amounts(locale, &alike), bits = bits)),
        );
    }
    clauses.extend(coded(0).then(|| tr!(locale, "rules-split")));
    clauses.extend(rule.splits_unequally().then(|| tr!(locale, "rules-split-unequal")));
    let joined = clauses.into_iter().reduce(|rest, last| tr!(locale, "words-or-clause", rest = rest, last = last));
    joined.unwrap_or_else(|| tr!(locale, "rules-no-moves"))
}

fn amounts(locale: Locale, ranges: &Ranges) -> String {
    match *ranges.as_slice() {
        _ if ranges.is_all() => tr!(locale, "rules-any"),
        [(low, Ranges::ENDLESS)] => tr!(locale, "rules-at-least", low = low),
        _ if ranges.is_endless() => tr!(locale, "rules-all-but", amounts = amounts(locale, &ranges.complement())),
        _ if ranges.written().count() > MOST_AMOUNTS => {
            tr!(locale, "rules-many-amounts", amounts = quoted(ranges, LONGEST_TEXT))
        }
        _ => {
            let item = |(low, high): (u64, u64)| {
                if low == high { low.to_string() } else { tr!(locale, "rules-range", low = low, high = high) }
            };
            list(locale, &ranges.written().map(item).collect::<Vec<_>>(), "words-or")
        }
    }
}

fn set_name(locale: Locale, set: NamedSet) -> String {
    let id = match set {
        NamedSet::Powers(base) => return tr!(locale, "rules-powers", base = base),
        NamedSet::Squares => "rules-squares",
        NamedSet::Cubes => "rules-cubes",
        NamedSet::Primes => "rules-primes",
        NamedSet::Fibonacci => "rules-fibonacci-numbers",
        NamedSet::Odd => "rules-odd",
        NamedSet::Even => "rules-even",
        NamedSet::AtMostHalf => "rules-at-most-half",
        NamedSet::Divisors => "rules-divisors",
        NamedSet::ProperDivisors => "rules-proper-divisors",
    };
    tr!(locale, id)
}

/// Who wins at the end, as one sentence.
pub fn goal(locale: Locale, rules: &Rules) -> String {
    let id = match (rules.family(), rules.is_misere()) {
        (Family::TwentyOne, _) => "rules-goal-twenty-one",
        (Family::StoneIx { stuck_wins: true }, _) => "rules-goal-stuck-wins",
        (Family::StoneIx { stuck_wins: false }, _) => "rules-goal-stuck-loses",
        (Family::Leetcode { second_to_move: false, .. }, _) => "rules-goal-leetcode",
        (Family::Leetcode { second_to_move: true, .. }, _) => "rules-goal-leetcode-midway",
        (Family::Euclid, false) => "rules-goal-euclid",
        (Family::Euclid, true) => "rules-goal-euclid-misere",
        (_, false) => "rules-goal-normal",
        (_, true) => "rules-goal-misere",
    };
    tr!(locale, id)
}

/// A line for a verdict on either Stone Game IX, which mentions the other.
pub fn namesake(locale: Locale, rules: &Rules) -> Option<String> {
    match rules.family() {
        Family::StoneIx { .. } => Some(tr!(locale, "rules-namesake-stone-ix")),
        Family::Leetcode { .. } => Some(tr!(locale, "rules-namesake-leetcode")),
        _ => None,
    }
}
