//! Pictures of positions.

use crate::{
    engine::{Move, Position},
    text::Locale,
};

/// A PNG of `position`, with `last`, the move that led to it, marked.
pub fn board(position: &Position, last: Option<&Move>) -> Vec<u8> {
    let _ = (position, last);
    Vec::new()
}

/// What [`board`] shows, for a screen reader.
pub fn board_alt(locale: Locale, position: &Position, last: Option<&Move>) -> String {
    let _ = (locale, position, last);
    String::new()
}
