//! Positions, rules, moves and verdicts in words.
#![allow(unused)]
use super::Locale;
use crate::engine::*;

/// `3 4 5`; past 30 heaps, the first ones and the count.
pub fn heaps(locale: Locale, heaps: &[u64]) -> String {
    todo!()
}
/// The game's name, or its canonical text in a code span, with "misère" where it applies.
pub fn name(locale: Locale, rules: &Rules) -> String {
    todo!()
}
/// The legal moves, as one sentence of at most 600 characters.
pub fn legal_moves(locale: Locale, rules: &Rules) -> String {
    todo!()
}
/// Who wins at the end, as one sentence.
pub fn goal(locale: Locale, rules: &Rules) -> String {
    todo!()
}
/// `take 2 from heap 1 (3 → 1)`.
pub fn move_text(locale: Locale, played: &Move) -> String {
    todo!()
}
/// "The first player wins."
pub fn winner(locale: Locale, winner: Player) -> String {
    todo!()
}
/// How the verdict is known, as a sentence.
pub fn basis(locale: Locale, basis: &Basis) -> String {
    todo!()
}
/// How far the work got, what size would work, and any pattern that was only observed.
pub fn unknown(locale: Locale, unknown: &Unknown) -> String {
    todo!()
}
/// A line for a verdict on either Stone Game IX, which mentions the other.
pub fn namesake(locale: Locale, rules: &Rules) -> Option<String> {
    todo!()
}
/// `/solve heaps:3 4 5 rules:nim`, whole and with no markup.
pub fn solve_line(position: &Position) -> String {
    todo!()
}
