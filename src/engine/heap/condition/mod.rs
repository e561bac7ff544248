//! `take k where CONDITION`.

mod bounds;
mod evaluate;
mod functions;
mod linear;
mod plan;
mod replace;
mod scan;
mod tree;
mod variables;

pub use bounds::{Region, Truth};
pub use functions::{FUNCTIONS, Function};
pub use linear::{Factors, Linear, Quotient, extremes};
pub use plan::{Choice, Plan, PlannedChoice};
pub use scan::Scan;
pub use tree::{Comparison, Condition, Operator, Term};
pub use variables::{Values, Variable};
