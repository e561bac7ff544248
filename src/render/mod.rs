//! Pictures: boards and charts.

mod board;

pub use board::{board, board_alt};
