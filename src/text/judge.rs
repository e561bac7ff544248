//! What can go wrong with a judge input, in words.

use super::{Locale, markup::quote, tr};
use crate::engine::{
    Exhausted,
    judge::{Fault, Field, JudgeError},
};

/// Names the block and the number, and recalls the format.
pub fn error(locale: Locale, error: &JudgeError) -> String {
    let mistake = match *error {
        JudgeError::Empty => tr!(locale, "judge-empty"),
        JudgeError::Input { block, field, ref fault } => {
            let number = name(locale, field);
            match *fault {
                Fault::Missing => tr!(locale, "judge-missing", block = block, number = number),
                Fault::Unreadable { line, ref text } => {
                    tr!(locale, "judge-unreadable", block = block, line = line, number = number, text = quote(text))
                }
                Fault::ZeroAmount { line } => tr!(locale, "judge-zero", block = block, line = line, number = number),
            }
        }
        JudgeError::Unknown { block, heap, reached, cause } => {
            let id = if cause == Exhausted::Memory { "judge-unknown-memory" } else { "judge-unknown-time" };
            return tr!(locale, id, block = block, heap = heap, reached = reached);
        }
    };
    format!("{mistake}\n{}", tr!(locale, "judge-format"))
}

/// Warns that the input goes on, from this line, after its closing 0.
pub fn unread(locale: Locale, line: usize) -> String {
    tr!(locale, "judge-unread", line = line)
}

fn name(locale: Locale, field: Field) -> String {
    match field {
        Field::AmountCount => tr!(locale, "judge-field-amounts"),
        Field::Amount { index, of } => tr!(locale, "judge-field-amount", index = index, of = of),
        Field::PositionCount => tr!(locale, "judge-field-positions"),
        Field::HeapCount { position, of } => tr!(locale, "judge-field-heaps", position = position, of = of),
        Field::Heap { position, index, of } => {
            tr!(locale, "judge-field-heap", position = position, index = index, of = of)
        }
    }
}
