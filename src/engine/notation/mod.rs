//! Reads heaps and rules as people type or save them.

mod chinese;
mod condition;
mod cursor;
mod decode;
mod error;
mod heap_rule;
mod heaps;
mod lexer;
mod named;
mod number;
mod rules;
mod suggest;

pub use decode::decode;
pub use error::{InputError, Problem};
pub use heaps::{parse_heaps, parse_heaps_up_to, parse_number};
pub use rules::{parse_rules, parse_rules_of_any_length};
pub use suggest::complete_rules;

/// The largest heap, and the largest amount: 10^18.
pub const MAX_HEAP: u64 = 1_000_000_000_000_000_000;
pub const MAX_HEAPS: usize = 1_000_000;
pub const MAX_RULE_CHARS: usize = 6_000;
pub const MAX_NESTING: usize = 32;
