//! Users' mistakes in words: the wrong part quoted, and a form that works.
#![allow(unused)]
use super::Locale;
use crate::engine::*;

pub fn input(locale: Locale, error: &InputError) -> String {
    todo!()
}
pub fn illegal_move(locale: Locale, position: &Position, error: &IllegalMove) -> String {
    todo!()
}
pub fn solve(locale: Locale, error: &SolveError) -> String {
    todo!()
}
