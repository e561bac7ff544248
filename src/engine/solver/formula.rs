//! The rules whose Grundy values have a closed form.

use std::iter::successors;

use crate::engine::{
    MAX_HEAP, Period, Theorem,
    rules::{HeapRule, LEAVES_TWO, NamedSet, Ranges},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Formula {
    /// Nim is the range from 1 that has no end.
    Range {
        low: u64,
        high: u64,
    },
    Odd,
    Even,
    AtMostHalf,
    Divisors,
    ProperDivisors,
    Lasker,
}

const NIM: Formula = Formula::Range { low: 1, high: Ranges::ENDLESS };

impl Formula {
    pub fn of(rule: &HeapRule) -> Option<Self> {
        let mut sets = rule.sets();
        let (set, is_plain) =
            (sets.next(), sets.next().is_none() && rule.condition().is_none() && !rule.splits_unequally());
        match (rule.amounts().as_slice(), set, rule.digits()) {
            _ if !is_plain => None,
            (&[(low, high)], None, []) => Some(Self::Range { low, high }),
            ([(1, Ranges::ENDLESS)], None, [LEAVES_TWO]) => Some(Self::Lasker),
            ([], Some(NamedSet::Odd), []) => Some(Self::Odd),
            ([], Some(NamedSet::Even), []) => Some(Self::Even),
            ([], Some(NamedSet::AtMostHalf), []) => Some(Self::AtMostHalf),
            ([], Some(NamedSet::Divisors), []) => Some(Self::Divisors),
            ([], Some(NamedSet::ProperDivisors), []) => Some(Self::ProperDivisors),
            _ => None,
        }
    }

    pub fn theorem(self) -> Theorem {
        match self {
            NIM => Theorem::Nim,
            Self::Range { low, high } => Theorem::Range { low, high: high.min(MAX_HEAP) },
            Self::Odd => Theorem::Odd,
            Self::Even => Theorem::Even,
            Self::AtMostHalf => Theorem::AtMostHalf,
            Self::Divisors => Theorem::Divisors,
            Self::ProperDivisors => Theorem::ProperDivisors,
            Self::Lasker => Theorem::Lasker,
        }
    }

    #[inline]
    pub fn value(self, n: u64) -> u64 {
        match self {
            NIM => n,
            _ if n == 0 => 0,
            Self::Range { low, high } => n % low.saturating_add(high) / low,
            Self::Odd => n % 2,
            Self::Even => n / 2,
            Self::AtMostHalf => n >> n.trailing_ones() >> 1,
            Self::Divisors => u64::from(n.trailing_zeros()) + 1,
            Self::ProperDivisors => n.trailing_zeros().into(),
            Self::Lasker => [n - 1, n, n, n + 1][(n % 4) as usize],
        }
    }

    /// The sizes of value `target` that one take from `n` can leave, largest first; `None` if they must be looked for.
    pub fn sizes_with(self, target: u64, n: u64) -> Option<Box<dyn Iterator<Item = u64>>> {
        let only = |size: Option<u64>| Box::new(size.filter(|&size| size < n).into_iter());
        Some(match self {
            Self::Range { low, high } => {
                let cycle = low.saturating_add(high);
                let Some((latest, offset)) = n.checked_sub(low).zip(target.checked_mul(low).filter(|&at| at < cycle))
                else {
                    return Some(only(None));
                };
                // What can be left is shorter than a cycle, so it meets this one and the one before at most.
                let cycles = [Some(latest / cycle), (latest / cycle).checked_sub(1)].into_iter().flatten();
                Box::new(cycles.flat_map(move |index| {
                    let (base, last) = (index * cycle, offset.saturating_add(low).min(cycle) - 1);
                    (base.saturating_add(offset).max(n.saturating_sub(high))..=base.saturating_add(last).min(latest))
                        .rev()
                }))
            }
            Self::Odd if target == (n + 1) % 2 => Box::new(successors(n.checked_sub(1), |size| size.checked_sub(2))),
            Self::Odd => only(None),
            Self::Even => only(target.checked_mul(2).map(|size| size + n % 2)),
            Self::AtMostHalf => {
                let alike = successors(target.checked_mul(2), |size| size.checked_mul(2).map(|double| double + 1));
                only(alike.take_while(|&size| size < n).find(|&size| size >= n.div_ceil(2)))
            }
            // The values are a permutation of the sizes that is its own inverse.
            Self::Lasker => only((target <= n).then(|| self.value(target))),
            Self::Divisors | Self::ProperDivisors => return None,
        })
    }

    /// `None` where the values grow without bound.
    pub fn period(self) -> Option<Period> {
        match self {
            Self::Range { low, high } => low.checked_add(high).map(|length| proved(0, length)),
            Self::Odd => Some(proved(0, 2)),
            _ => None,
        }
    }

    /// The period of wins and losses. Misère is for subtraction sets only, where the lost sizes are those of value 1.
    pub fn outcome_period(self, misere: bool) -> Option<Period> {
        let constant_from = |start: u64| Some(proved(start << u8::from(misere), 1));
        match self {
            Self::Range { low, high: Ranges::ENDLESS } => constant_from(low),
            Self::Range { .. } | Self::Odd => self.period(),
            Self::Even => constant_from(2),
            Self::Divisors | Self::Lasker => constant_from(1),
            Self::ProperDivisors => Some(proved(1, 2)),
            Self::AtMostHalf => None,
        }
    }
}

pub fn proved(start: u64, length: u64) -> Period {
    Period { start, length, proved: true }
}
