//! The sets of amounts that have names.

use std::{fmt, iter::successors};

use crate::engine::arithmetic::{fibonacci_numbers, is_prime};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum NamedSet {
    Squares,
    Cubes,
    Primes,
    Fibonacci,
    /// The base is at least 2.
    Powers(u64),
    Odd,
    Even,
    AtMostHalf,
    Divisors,
    ProperDivisors,
}

impl NamedSet {
    pub fn depends_on_heap(self) -> bool {
        matches!(self, Self::AtMostHalf | Self::Divisors | Self::ProperDivisors)
    }

    pub fn needs_divisors(self) -> bool {
        matches!(self, Self::Divisors | Self::ProperDivisors)
    }

    /// The least member in `least..=heap`, given the heap's `divisors` if the set needs them. `least` is positive.
    pub fn at_least(self, least: u64, heap: u64, divisors: &[u64]) -> Option<u64> {
        let next_divisor = || divisors.get(divisors.partition_point(|&divisor| divisor < least)).copied();
        let member = match self {
            Self::Squares => ((least - 1).isqrt() + 1).checked_pow(2),
            Self::Cubes => {
                #[expect(clippy::cast_sign_loss, reason = "the root of a positive number")]
                let near_root = (least as f64).cbrt() as u64;
                (near_root.saturating_sub(1)..).map_while(|root| root.checked_pow(3)).find(|&cube| cube >= least)
            }
            Self::Primes => (least..=heap).find(|&amount| is_prime(amount)),
            Self::Fibonacci => fibonacci_numbers().find(|&amount| amount >= least),
            Self::Powers(base) => {
                successors(Some(1_u64), |power| power.checked_mul(base)).find(|&power| power >= least)
            }
            Self::Odd => Some(least | 1),
            Self::Even => least.checked_next_multiple_of(2),
            Self::AtMostHalf => Some(least).filter(|&amount| amount <= heap / 2),
            Self::Divisors => next_divisor(),
            Self::ProperDivisors => next_divisor().filter(|&divisor| divisor < heap),
        };
        member.filter(|&amount| amount <= heap)
    }

    /// Appends the members in `first..=last` of a set that does not depend on the heap.
    pub fn append_members(self, first: u64, last: u64, members: &mut Vec<u64>) {
        if self == Self::Primes {
            return append_primes(first.max(2), last, members);
        }
        let next = |least| self.at_least(least, last, &[]);
        members.extend(successors(next(first), |amount| next(amount + 1)));
    }
}

/// A segment of the sieve of Eratosthenes.
fn append_primes(first: u64, last: u64, primes: &mut Vec<u64>) {
    let mut composite = vec![false; (last + 1).saturating_sub(first) as usize];
    for prime in (2..=last.isqrt()).filter(|&factor| is_prime(factor)) {
        let start = first.next_multiple_of(prime).max(prime * prime) - first;
        composite.iter_mut().skip(start as usize).step_by(prime as usize).for_each(|cell| *cell = true);
    }
    primes.extend((first..).zip(composite).filter(|&(_, composite)| !composite).map(|(prime, _)| prime));
}

impl fmt::Display for NamedSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Squares => "squares",
            Self::Cubes => "cubes",
            Self::Primes => "primes",
            Self::Fibonacci => "fibonacci numbers",
            Self::Powers(base) => return write!(f, "powers of {base}"),
            Self::Odd => "odd",
            Self::Even => "even",
            Self::AtMostHalf => "at most half",
            Self::Divisors => "divisors",
            Self::ProperDivisors => "proper divisors",
        })
    }
}
