//! Positions, moves and verdicts in words.

use super::{Locale, markup::code, tr};
use crate::engine::{Basis, Exhausted, Move, Pins, Player, Position, Reached, Rules, Theorem, Unknown};

const SHOWN_HEAPS: usize = 30;

/// Every heap, however many there are.
pub fn spaced(heaps: &[u64]) -> String {
    heaps.iter().map(u64::to_string).collect::<Vec<_>>().join(" ")
}

/// `3 4 5`; past 30 heaps, the first ones and the count.
pub fn heaps(locale: Locale, heaps: &[u64]) -> String {
    match heaps.len() {
        0 => tr!(locale, "words-no-heaps"),
        1..=SHOWN_HEAPS => spaced(heaps),
        count => tr!(locale, "words-many-heaps", first = spaced(&heaps[..SHOWN_HEAPS / 2]), count = count),
    }
}

/// The game's name, or its canonical text in a code span, with "misère" where it applies.
pub fn name(locale: Locale, rules: &Rules) -> String {
    let name = locale.say(&rules.wording().name);
    if rules.misere_option() { tr!(locale, "rules-name-misere", name = name) } else { name }
}

/// The legal moves, as one sentence of at most 600 characters.
pub fn legal_moves(locale: Locale, rules: &Rules) -> String {
    locale.say(&rules.wording().moves)
}

/// Who wins at the end, as one sentence.
pub fn goal(locale: Locale, rules: &Rules) -> String {
    locale.say(&rules.wording().goal)
}

/// A line for any verdict on these rules, such as that another game has the same name.
pub fn namesake(locale: Locale, rules: &Rules) -> Option<String> {
    rules.wording().note.map(|note| locale.say(&note))
}

pub(super) fn sentences(locale: Locale, first: &str, second: &str) -> String {
    tr!(locale, "words-sentences", first = first, second = second)
}

/// `take 2 from heap 1 (3 → 1)`.
pub fn move_text(locale: Locale, played: &Move) -> String {
    locale.say(&played.words())
}

/// The same, with the row that it leaves if the heaps were given as pins.
pub fn move_on_row(locale: Locale, played: &Move, pins: Option<Pins>) -> String {
    let text = move_text(locale, played);
    match pins.and_then(|pins| pins.after(played)) {
        Some(row) => tr!(locale, "judge-leaves-row", played = text, row = code(&row)),
        None => text,
    }
}

/// "The first player wins."
pub fn winner(locale: Locale, winner: Player) -> String {
    tr!(locale, if winner == Player::First { "verdict-first" } else { "verdict-second" })
}

/// How the verdict is known, as a sentence.
pub fn basis(locale: Locale, basis: &Basis) -> String {
    match *basis {
        Basis::Theorem(used) => tr!(locale, "verdict-theorem", theorem = locale.say(&used.words())),
        Basis::Period(period) => tr!(locale, "verdict-period", start = period.start, length = period.length),
        Basis::OutcomePeriod(period) => {
            tr!(locale, "verdict-outcome-period", start = period.start, length = period.length)
        }
        Basis::Table { to } => tr!(locale, "verdict-table", to = to),
        Basis::Quotient { order, period: Some(period), .. } => {
            tr!(locale, "verdict-quotient-period", order = order, start = period.start, length = period.length)
        }
        Basis::Quotient { order, to, .. } => tr!(locale, "verdict-quotient", order = order, to = to),
        Basis::Search => tr!(locale, "verdict-search"),
    }
}

/// The same, with the step from normal play to misère where the basis speaks of normal play.
pub fn basis_in(locale: Locale, rules: &Rules, known_by: &Basis) -> String {
    let text = basis(locale, known_by);
    let is_of_normal_play = matches!(known_by, Basis::Theorem(_) | Basis::Period(_));
    if !rules.is_misere() || !is_of_normal_play || *known_by == Basis::Theorem(Theorem::Automaton) {
        return text;
    }
    let id = if rules.is_subtraction() { "verdict-misere-ferguson" } else { "verdict-misere-adjusted" };
    sentences(locale, &text, &tr!(locale, id))
}

/// How far the work got, what size would work, and any pattern that was only observed.
pub fn unknown(locale: Locale, unknown: &Unknown) -> String {
    let cause =
        tr!(locale, "verdict-unknown", cause = if unknown.cause == Exhausted::Memory { "memory" } else { "time" });
    let reached = match unknown.reached {
        Reached::Heap(size) => tr!(locale, "verdict-reached-heap", size = size),
        Reached::SingleHeap(size) => tr!(locale, "verdict-reached-single-heap", size = size),
        Reached::Search { positions, workable_heap } => {
            tr!(locale, "verdict-reached-search", positions = positions, size = workable_heap)
        }
    };
    let text = sentences(locale, &cause, &reached);
    match unknown.observed {
        Some(period) => {
            sentences(locale, &text, &tr!(locale, "verdict-observed", start = period.start, length = period.length))
        }
        None => text,
    }
}

/// `/solve heaps:3 4 5 rules:nim`, whole and with no markup.
pub fn solve_line(position: &Position) -> String {
    let rules = position.rules();
    format!(
        "/solve heaps:{} rules:{}{rules}",
        spaced(position.heaps()),
        if rules.misere_option() { "misere " } else { "" }
    )
}
