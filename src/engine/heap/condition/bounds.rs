//! Interval arithmetic, which settles a condition over many values at once.
//!
//! A region is settled only if nothing in it can fail, so the errors are exactly those of trying each value in turn.

use super::{Comparison, Condition, Function, Operator, Term, Values, functions::Interval};

/// A condition's truth over a region in which it cannot fail.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Truth {
    Settled(bool),
    Mixed,
}

/// A range for each variable.
#[derive(Clone, Copy)]
pub struct Region {
    pub low: Values,
    pub high: Values,
    /// No k in the region divides n.
    pub lacks_divisor: bool,
}

impl Region {
    pub fn point(at: Values) -> Self {
        Self { low: at, high: at, lacks_divisor: false }
    }

    /// `None` if the condition might fail somewhere in the region.
    pub fn truth(&self, condition: &Condition) -> Option<Truth> {
        Some(match condition {
            _ if self.lacks_divisor && condition.asks_for_divisor() => Truth::Settled(false),
            Condition::Compare(left, comparison, right) => {
                compare(self.bounds(left)?, *comparison, self.bounds(right)?)
            }
            Condition::Test(function, terms) => compare(self.call(*function, terms)?, Comparison::Unequal, (0, 0)),
            Condition::Not(inner) => match self.truth(inner)? {
                Truth::Settled(value) => Truth::Settled(!value),
                Truth::Mixed => Truth::Mixed,
            },
            Condition::All(parts) | Condition::Any(parts) => {
                let decisive = matches!(condition, Condition::Any(_));
                let mut whole = Truth::Settled(!decisive);
                for part in parts {
                    match self.truth(part)? {
                        Truth::Settled(value) if value == decisive => return Some(Truth::Settled(decisive)),
                        Truth::Settled(_) => {}
                        Truth::Mixed => whole = Truth::Mixed,
                    }
                }
                whole
            }
        })
    }

    /// `None` if the term might fail somewhere in the region.
    pub fn bounds(&self, term: &Term) -> Option<Interval> {
        match term {
            Term::Variable(variable) => Some((self.low[*variable], self.high[*variable])),
            Term::Number(number) => Some(((*number).into(), (*number).into())),
            Term::Negate(inner) => combine((0, 0), Operator::Subtract, self.bounds(inner)?),
            Term::Chain(first, rest) => rest
                .iter()
                .try_fold(self.bounds(first)?, |left, (operator, term)| combine(left, *operator, self.bounds(term)?)),
            Term::Call(function, terms) => self.call(*function, terms),
        }
    }

    fn call(&self, function: Function, terms: &[Term]) -> Option<Interval> {
        let bounds = function.row().bounds;
        match terms {
            [only] => bounds(&[self.bounds(only)?]),
            [one, other] => bounds(&[self.bounds(one)?, self.bounds(other)?]),
            _ => bounds(&terms.iter().map(|term| self.bounds(term)).collect::<Option<Vec<_>>>()?),
        }
    }
}

fn compare(left: Interval, comparison: Comparison, right: Interval) -> Truth {
    let (at_least, at_most) = (comparison.holds(left.0, right.1), comparison.holds(left.1, right.0));
    let equality_inside = left.0 < right.1 && right.0 < left.1 && comparison.holds(0, 0) != at_least;
    if at_least == at_most && !equality_inside { Truth::Settled(at_least) } else { Truth::Mixed }
}

pub(super) fn combine(left: Interval, operator: Operator, right: Interval) -> Option<Interval> {
    let apply = |a, b| operator.apply(a, b).ok();
    let divisor_has_zero = right.0 <= 0 && 0 <= right.1;
    match operator {
        _ if left.0 == left.1 && right.0 == right.1 => apply(left.0, right.0).map(|value| (value, value)),
        Operator::Divide | Operator::Remainder if divisor_has_zero => None,
        Operator::Remainder if right.0 > 0 && right.0 == right.1 && is_one_round(left, right.0) => {
            apply(left.0, right.0).zip(apply(left.1, right.0))
        }
        Operator::Remainder if right.0 > 0 => Some((0, right.1 - 1)),
        Operator::Remainder => (left.0 > i128::MIN).then_some((right.0 + 1, 0)),
        Operator::And if left.0 >= 0 && right.0 >= 0 => Some((0, left.1.min(right.1))),
        Operator::And => Some((i128::MIN, i128::MAX)),
        Operator::Power if left.0 < 1 => None,
        // What is left is monotonic in each argument, so its extremes are at the corners.
        _ => {
            let corners =
                [apply(left.0, right.0)?, apply(left.0, right.1)?, apply(left.1, right.0)?, apply(left.1, right.1)?];
            Some((corners.into_iter().min()?, corners.into_iter().max()?))
        }
    }
}

/// Whether no multiple of the divisor is passed.
fn is_one_round((low, high): Interval, divisor: i128) -> bool {
    high.saturating_sub(low) < divisor && low.rem_euclid(divisor) <= high.rem_euclid(divisor)
}
