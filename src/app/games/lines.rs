//! The lines that boards, challenges and cards have in common.

use super::names::{move_name, side_name};
use crate::{
    engine::{Move, Rules},
    game::{Game, Millis, Seat},
    text::{Locale, describe, duration, tr},
};

pub fn status(locale: Locale, game: &Game) -> String {
    let id = if game.is_assisted() {
        "board-assisted"
    } else if game.terms.is_assignment() {
        "board-assignment"
    } else if game.is_rated() {
        "board-rated"
    } else if game.terms.no_contest {
        "board-no-contest"
    } else {
        "board-casual"
    };
    let clock = game.terms.clock.map(|length| format!(" · {}", clock(locale, length)));
    tr!(locale, id) + &clock.unwrap_or_default()
}

pub fn clock(locale: Locale, length: Millis) -> String {
    tr!(locale, "board-clock", time = duration::words(locale, length))
}

pub fn rules(locale: Locale, rules: &Rules) -> String {
    tr!(locale, "board-rules", moves = describe::legal_moves(locale, rules), goal = describe::goal(locale, rules))
}

pub fn heaps(locale: Locale, game: &Game) -> String {
    match game.position().heaps() {
        [] => tr!(locale, "board-no-heaps"),
        heaps => tr!(locale, "board-heaps", heaps = describe::spaced(heaps)),
    }
}

/// A move with its number and who made it.
pub fn numbered_move(locale: Locale, game: &Game, number: usize, played: &Move) -> String {
    let mover = side_name(locale, game.side(Seat::after(number - 1)));
    tr!(locale, "board-move", number = number, player = mover, played = move_name(locale, game, played))
}
