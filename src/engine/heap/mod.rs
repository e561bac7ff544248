//! The rule of one independent heap: its normal form, its options and its Grundy values.

mod by_size;
pub mod condition;
mod formulas;
mod meaning;
mod members;
mod options;
mod ranges;
mod rule;
mod sets;
mod valuation;
mod wording;

pub use condition::Condition;
pub use formulas::{Formula, Law, SlowFormula, law_of};
pub use meaning::{Quantity, cells_of};
pub use options::Parts;
pub use ranges::Ranges;
pub use rule::{HeapRule, LEAVES_NOTHING, LEAVES_ONE, LEAVES_TWO, NAMED_RULES};
pub use sets::{NamedSet, SETS};
pub use valuation::{Scanned, Valuation};
pub use wording::moves_in_words;
