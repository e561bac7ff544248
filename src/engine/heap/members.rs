//! The arithmetic that finds the members of named sets.

use std::iter::successors;

use crate::engine::arithmetic::{is_prime, test_prime};

/// A segment of the sieve of Eratosthenes.
pub fn append_primes(first: u64, last: u64, primes: &mut Vec<u64>) {
    let mut composite = vec![false; (last + 1).saturating_sub(first) as usize];
    for prime in (2..=last.isqrt()).filter(|&factor| is_prime(factor)) {
        let start = first.next_multiple_of(prime).max(prime * prime) - first;
        composite.iter_mut().skip(start as usize).step_by(prime as usize).for_each(|cell| *cell = true);
    }
    primes.extend((first..).zip(composite).filter(|&(_, composite)| !composite).map(|(prime, _)| prime));
}

pub fn append_prime_powers(first: u64, last: u64, found: &mut Vec<u64>) {
    let start = found.len();
    append_primes(first, last, found);
    for prime in (2..=last.isqrt()).filter(|&base| is_prime(base)) {
        let powers = successors(Some(prime * prime), |power| power.checked_mul(prime));
        found.extend(powers.take_while(|&power| power <= last).filter(|&power| power >= first));
    }
    found[start..].sort_unstable();
}

/// Adds what it cost to `steps`.
pub fn is_prime_power(n: u64, steps: &mut u64) -> bool {
    *steps += 30;
    if let Some(prime) = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37].into_iter().find(|&p| n.is_multiple_of(p)) {
        return prime.pow(n.ilog(prime)) == n;
    }
    // With no factor below 41, no exponent past 11 fits in 64 bits.
    let root = [2, 3, 5, 7, 11].into_iter().take_while(|&exponent| 41_u64.pow(exponent) <= n).find_map(|exponent| {
        *steps += 30;
        #[expect(clippy::cast_sign_loss, reason = "the root of a positive number")]
        let root = (n as f64).powf(1.0 / f64::from(exponent)).round() as u64;
        (root.checked_pow(exponent) == Some(n)).then_some(root)
    });
    match root {
        Some(root) => is_prime_power(root, steps),
        None => test_prime(n, steps),
    }
}

/// The least decimal palindrome that is at least `least`, which is positive.
pub fn next_palindrome(least: u64) -> Option<u64> {
    let length = least.ilog10() + 1;
    let mirrored = |front: u64| {
        let digits = successors(Some(front / 10_u64.pow(length % 2)), |rest| Some(rest / 10));
        digits.take(length as usize / 2).try_fold(front, |whole, rest| whole.checked_mul(10)?.checked_add(rest % 10))
    };
    // A front of nines mirrors to the largest number of its length, so the next front is never a longer one.
    let front = least / 10_u64.pow(length / 2);
    mirrored(front).filter(|&palindrome| palindrome >= least).or_else(|| mirrored(front + 1))
}

/// The decimal digits, from the last.
pub fn digits(number: u64) -> impl Iterator<Item = u64> {
    successors(Some(number), |rest| Some(rest / 10).filter(|&rest| rest > 0)).map(|rest| rest % 10)
}
