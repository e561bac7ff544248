//! Users' mistakes in words: the wrong part quoted, and a form that works.

use super::{
    Locale,
    describe::{self, sentences},
    markup::{clip, code, quote},
    tr,
};
use crate::engine::{ArithmeticFault, IllegalMove, InputError, Position, Problem, SolveError, Words, variant::Board};

const LONGEST_SUGGESTION: usize = 250;

/// The wrong part, and where it is.
pub fn placed(locale: Locale, error: &InputError) -> String {
    match error.place() {
        None | Some((1, 1)) => quote(error.found()),
        Some((1, column)) => tr!(locale, "mistake-placed", found = quote(error.found()), column = column),
        Some((line, column)) => {
            tr!(locale, "mistake-placed-line", found = quote(error.found()), line = line, column = column)
        }
    }
}

pub fn input(locale: Locale, error: &InputError) -> String {
    let found = placed(locale, error);
    let suggestions: Vec<String> =
        error.suggestions().iter().map(|text| code(&clip(text, LONGEST_SUGGESTION))).collect();
    let with_readings = |id| {
        let reading = |index| suggestions.get(index).map_or("", String::as_str);
        tr!(locale, id, found = found, one = reading(0), other = reading(1))
    };
    let with_hint = |id| {
        let hint = if suggestions.is_empty() {
            tr!(locale, "mistake-rules-examples")
        } else {
            tr!(locale, "mistake-did-you-mean", texts = locale.say(&Words::list(suggestions.clone(), "words-or")))
        };
        sentences(locale, &tr!(locale, id, found = found), &hint)
    };
    let id = match *error.problem() {
        Problem::GroupedDigits => return with_readings("mistake-grouped-digits"),
        Problem::PairOrRange => return with_readings("mistake-pair-or-range"),
        Problem::RangeOfHeaps => return with_readings("mistake-range-of-heaps"),
        Problem::CountOrHeap => return with_readings("mistake-count-or-heap"),
        Problem::NotUnderstood => return with_hint("mistake-not-understood"),
        Problem::NeedsNumber => return with_hint("mistake-needs-number"),
        Problem::BackwardRange => return with_hint("mistake-backward-range"),
        Problem::TwoMeanings => return with_hint("mistake-two-meanings"),
        Problem::BarePart => return with_hint("mistake-bare-part"),
        Problem::HeapCount { needed, given } => {
            let example: Vec<String> = (0..needed).map(|heap| (7 + 3 * heap).to_string()).collect();
            return tr!(
                locale,
                "mistake-heap-count",
                found = found,
                needed = needed,
                given = given,
                example = quote(&example.join(" "))
            );
        }
        Problem::EmptyHeap { number } => return tr!(locale, "mistake-empty-heap", found = found, number = number),
        Problem::NoHeaps => "mistake-no-heaps",
        Problem::NotAHeap => "mistake-not-a-heap",
        Problem::NotOneNumber => "mistake-not-one-number",
        Problem::NotText => "mistake-not-text",
        Problem::Invisible => "mistake-invisible",
        Problem::NotDigits => "mistake-not-digits",
        Problem::Negative => "mistake-negative",
        Problem::NotWhole => "mistake-not-whole",
        Problem::TooLarge => "mistake-too-large",
        Problem::TooManyHeaps => "mistake-too-many-heaps",
        Problem::MissingHeap => "mistake-missing-heap",
        Problem::Unclosed => "mistake-unclosed",
        Problem::RuleTooLong => "mistake-rule-too-long",
        Problem::TooDeep => "mistake-too-deep",
        Problem::NotInCondition => "mistake-not-in-condition",
        Problem::Unfinished => "mistake-unfinished",
        Problem::Zero => "mistake-zero",
        Problem::BadOctal => "mistake-bad-octal",
        Problem::NotCombinable => "mistake-not-combinable",
        Problem::NoAmounts => "mistake-no-amounts",
        Problem::ForPoints => "mistake-for-points",
        Problem::NeedsStatement => "mistake-needs-statement",
        Problem::NeedsValue => "mistake-needs-value",
        Problem::BetweenComparisons => "mistake-between-comparisons",
        Problem::Arguments => "mistake-arguments",
        Problem::LeftSide => "mistake-left-side",
        Problem::RightSide => "mistake-right-side",
        Problem::TooManyChoices => "mistake-too-many-choices",
        Problem::TooFewParts => "mistake-too-few-parts",
        Problem::Misplaced => "mistake-misplaced",
        Problem::ThirdSide => "mistake-third-side",
        Problem::UnevenSides => "mistake-uneven-sides",
        Problem::SeveralInPart => "mistake-several-in-part",
        Problem::NothingRemembered => "mistake-nothing-remembered",
        Problem::OwnEnding => "mistake-own-ending",
        Problem::BothEndings => "mistake-both-endings",
        Problem::SumEnded => "mistake-sum-ended",
    };
    tr!(locale, id, found = found)
}

pub fn illegal_move(locale: Locale, position: &Position, error: &IllegalMove) -> String {
    let with_rules = |text: String| sentences(locale, &text, &describe::legal_moves(locale, position.rules()));
    match *error {
        IllegalMove::GameOver => tr!(locale, "illegal-game-over"),
        IllegalMove::Incomplete => with_rules(tr!(locale, "mistake-no-move")),
        IllegalMove::Unreadable(ref error) => input(locale, error),
        IllegalMove::NoSuchHeap(heap) => {
            tr!(locale, "illegal-no-such-heap", heap = heap, count = position.heaps().len())
        }
        IllegalMove::TooMany { heap, size } => tr!(locale, "illegal-too-many", heap = heap + 1, size = size),
        IllegalMove::Contradictory => tr!(locale, "illegal-contradictory"),
        IllegalMove::Amount(amount) => {
            let is_pick = position.rules().shape().board == Board::Tokens;
            with_rules(tr!(locale, if is_pick { "illegal-no-such-stone" } else { "illegal-amount" }, amount = amount))
        }
        IllegalMove::NotInRules => {
            with_rules(tr!(locale, "illegal-not-in-rules", heaps = describe::heaps(locale, position.heaps())))
        }
    }
}

pub fn solve(locale: Locale, error: &SolveError) -> String {
    match error {
        SolveError::Unknown(unknown) => describe::unknown(locale, unknown),
        SolveError::Condition(error) => {
            tr!(locale, "mistake-condition", k = error.k, n = error.n, fault = fault_name(error.fault))
        }
        SolveError::NoTable => tr!(locale, "mistake-no-table"),
        SolveError::Endless(endless) => tr!(locale, "mistake-endless", line = code(&endless.to_string())),
    }
}

/// What a message selects on.
pub fn fault_name(fault: ArithmeticFault) -> &'static str {
    match fault {
        ArithmeticFault::Overflow => "overflow",
        ArithmeticFault::DivisionByZero => "zero",
        ArithmeticFault::NegativeExponent => "exponent",
        ArithmeticFault::NegativeRoot => "root",
    }
}
