//! Pictures: boards and charts.

mod board;
mod font;

pub use board::{board, board_alt};
