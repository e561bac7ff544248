//! The sets of amounts that have names, a row each.

use std::{fmt, iter::successors};

use super::members::{append_prime_powers, append_primes, digits, is_prime_power, next_palindrome};
use crate::engine::{
    Words,
    arithmetic::{fibonacci_numbers, gcd, gcd_steps, test_prime},
    words::say,
};

pub struct Row {
    /// The canonical text. A set whose name ends in "of" has a number after it.
    pub name: &'static str,
    /// Every way to write it, parted by `|`.
    pub spellings: &'static str,
    /// The same in Chinese, in both scripts.
    pub chinese: &'static str,
    message: &'static str,
    /// The set as a condition, with `#` for its number.
    test: &'static str,
    needs: Needs,
    /// The least member that is at least `least`. It may pass the heap.
    next: fn(&mut Query) -> Option<u64>,
    /// A quicker way to append all the members from `least` to the heap.
    all: Option<fn(&Query, &mut Vec<u64>)>,
}

/// What the members depend on.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Needs {
    Nothing,
    Heap,
    Divisors,
}

struct Query<'a> {
    least: u64,
    heap: u64,
    /// The set's own number.
    number: u64,
    /// Those of the heap, if the set needs them.
    divisors: &'a [u64],
    /// What a slow search has cost.
    steps: u64,
}

impl Query<'_> {
    fn next_divisor(&self) -> Option<u64> {
        self.divisors.get(self.divisors.partition_point(|&divisor| divisor < self.least)).copied()
    }
}

/// Canonical texts list sets in this order, so a new row goes last.
pub static SETS: [Row; 17] = [
    Row {
        name: "squares",
        spellings: "squares|square|a square|square number|square numbers|a square number|perfect squares|a perfect square",
        chinese: "平方数|平方數|完全平方数|完全平方數",
        message: "rules-squares",
        test: "square(k)",
        needs: Needs::Nothing,
        next: |query| ((query.least - 1).isqrt() + 1).checked_pow(2),
        all: None,
    },
    Row {
        name: "cubes",
        spellings: "cubes|cube|a cube|cube numbers|perfect cubes",
        chinese: "立方数|立方數",
        message: "rules-cubes",
        test: "cube(k)",
        needs: Needs::Nothing,
        next: |query| {
            #[expect(clippy::cast_sign_loss, reason = "the root of a positive number")]
            let near_root = (query.least as f64).cbrt() as u64;
            (near_root.saturating_sub(1)..).map_while(|root| root.checked_pow(3)).find(|&cube| cube >= query.least)
        },
        all: None,
    },
    Row {
        name: "primes",
        spellings: "primes|prime|a prime|prime number|prime numbers|a prime number",
        chinese: "质数|質數|素数|素數",
        message: "rules-primes",
        test: "prime(k)",
        needs: Needs::Nothing,
        next: |query| (query.least..=query.heap).find(|&amount| test_prime(amount, &mut query.steps)),
        all: Some(|query, found| append_primes(query.least.max(2), query.heap, found)),
    },
    Row {
        name: "fibonacci numbers",
        spellings: "fibonacci numbers|fibonacci number|a fibonacci number",
        chinese: "斐波那契数|斐波那契數|斐波那契数列|斐波那契數列|費波那契數|費氏數|費氏數列",
        message: "rules-fibonacci-numbers",
        test: "fibonacci(k)",
        needs: Needs::Nothing,
        next: |query| fibonacci_numbers().find(|&amount| amount >= query.least),
        all: None,
    },
    Row {
        name: "powers of",
        spellings: "powers of|power of|a power of",
        chinese: "",
        message: "rules-powers",
        test: "power(k, #)",
        needs: Needs::Nothing,
        next: |query| {
            successors(Some(1_u64), |power| power.checked_mul(query.number))
                .take(64)
                .find(|&power| power >= query.least)
        },
        all: None,
    },
    Row {
        name: "odd",
        spellings: "odd|odds|odd number|odd numbers|an odd number|odd amounts|an odd amount",
        chinese: "奇数|奇數",
        message: "rules-odd",
        test: "k % 2 = 1",
        needs: Needs::Nothing,
        next: |query| Some(query.least | 1),
        all: None,
    },
    Row {
        name: "even",
        spellings: "even|evens|even number|even numbers|an even number|even amounts|an even amount",
        chinese: "偶数|偶數",
        message: "rules-even",
        test: "k % 2 = 0",
        needs: Needs::Nothing,
        next: |query| query.least.checked_next_multiple_of(2),
        all: None,
    },
    Row {
        name: "at most half",
        spellings: "at most half|up to half|no more than half|at most half the heap|at most half of the heap",
        chinese: "",
        message: "rules-at-most-half",
        test: "2 * k <= n",
        needs: Needs::Heap,
        next: |query| Some(query.least).filter(|&amount| amount <= query.heap / 2),
        all: None,
    },
    Row {
        name: "divisors",
        spellings: "divisors|divisor|a divisor|factors",
        chinese: "因数|因數|约数|約數|因子",
        message: "rules-divisors",
        test: "n % k = 0",
        needs: Needs::Divisors,
        next: |query| query.next_divisor(),
        all: None,
    },
    Row {
        name: "proper divisors",
        spellings: "proper divisors|proper divisor|a proper divisor|proper factors",
        chinese: "真因数|真因數|真约数|真約數|真因子",
        message: "rules-proper-divisors",
        test: "n % k = 0 and k < n",
        needs: Needs::Divisors,
        next: |query| query.next_divisor().filter(|&divisor| divisor < query.heap),
        all: None,
    },
    Row {
        name: "prime powers",
        spellings: "prime powers|prime power|a prime power|powers of primes|powers of a prime|power of a prime|a power of a prime",
        chinese: "质数幂|質數冪|素数幂|素數冪|质数的幂|質數的冪|素数的幂|素數的冪",
        message: "rules-prime-powers",
        test: "primepower(k)",
        needs: Needs::Nothing,
        next: |query| (query.least..=query.heap).find(|&amount| is_prime_power(amount, &mut query.steps)),
        all: Some(|query, found| append_prime_powers(query.least.max(2), query.heap, found)),
    },
    Row {
        name: "triangular numbers",
        spellings: "triangular numbers|triangular|triangular number|a triangular number|triangle numbers",
        chinese: "三角形数|三角形數|三角数|三角數",
        message: "rules-triangular-numbers",
        test: "square(8 * k + 1)",
        needs: Needs::Nothing,
        next: |query| {
            let near_root = query.least.checked_mul(2)?.isqrt() - 1;
            (near_root..near_root + 3).map(|side| side * (side + 1) / 2).find(|&amount| amount >= query.least)
        },
        all: None,
    },
    Row {
        name: "palindromes",
        spellings: "palindromes|palindrome|a palindrome|palindromic|palindromic numbers|a palindromic number",
        chinese: "回文数|回文數|迴文數",
        message: "rules-palindromes",
        test: "palindrome(k)",
        needs: Needs::Nothing,
        next: |query| next_palindrome(query.least),
        all: None,
    },
    Row {
        name: "multiples of",
        spellings: "multiples of|multiple of|a multiple of",
        chinese: "",
        message: "rules-multiples",
        test: "k % # = 0",
        needs: Needs::Nothing,
        next: |query| query.least.checked_next_multiple_of(query.number),
        all: None,
    },
    Row {
        name: "coprime",
        spellings: "coprime|coprimes|coprime numbers|a coprime number|relatively prime",
        chinese: "互质|互質|互素",
        message: "rules-coprime",
        test: "gcd(k, n) = 1",
        needs: Needs::Heap,
        next: |query| {
            (query.least..=query.heap).find(|&amount| {
                query.steps += gcd_steps(amount.into(), query.heap.into());
                gcd(amount.into(), query.heap.into()) == 1
            })
        },
        all: None,
    },
    Row {
        name: "prime divisors",
        spellings: "prime divisors|prime divisor|a prime divisor|prime factors|prime factor|a prime factor",
        chinese: "质因数|質因數|质因子|質因子|素因数|素因數|素因子",
        message: "rules-prime-divisors",
        test: "prime(k) and n % k = 0",
        needs: Needs::Divisors,
        next: |query| {
            let rest = &query.divisors[query.divisors.partition_point(|&divisor| divisor < query.least)..];
            rest.iter().copied().find(|&divisor| test_prime(divisor, &mut query.steps))
        },
        all: None,
    },
    Row {
        name: "digits",
        spellings: "digits|digit|a digit",
        chinese: "数位|數位",
        message: "rules-digits",
        test: "hasdigit(n, k)",
        needs: Needs::Heap,
        next: |query| digits(query.heap).filter(|&digit| digit >= query.least).min(),
        all: None,
    },
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NamedSet {
    /// An index into [`SETS`].
    pub row: usize,
    /// 0 for a set that has none.
    pub number: u64,
}

impl NamedSet {
    /// The set with this canonical name.
    pub fn called(name: &str, number: u64) -> Self {
        let row =
            SETS.iter().position(|row| row.name == name).unwrap_or_else(|| unreachable!("no set is called {name}"));
        Self { row, number }
    }

    pub fn name(self) -> &'static str {
        SETS[self.row].name
    }

    pub fn words(self) -> Words {
        say!(SETS[self.row].message, base = self.number)
    }

    /// The text of a condition that holds for just the members.
    pub fn test(self) -> String {
        SETS[self.row].test.replace('#', &self.number.to_string())
    }

    pub fn depends_on_heap(self) -> bool {
        SETS[self.row].needs != Needs::Nothing
    }

    pub fn needs_divisors(self) -> bool {
        SETS[self.row].needs == Needs::Divisors
    }

    /// The least member in `least..=heap`, given the heap's `divisors` if the set needs them. `least` is positive.
    pub fn at_least(self, least: u64, heap: u64, divisors: &[u64], steps: &mut u64) -> Option<u64> {
        let mut query = Query { least, heap, number: self.number, divisors, steps: 0 };
        let member = (SETS[self.row].next)(&mut query);
        *steps += query.steps;
        member.filter(|&amount| amount <= heap)
    }

    /// Appends all the members in `least..=heap`.
    pub fn append_members(self, least: u64, heap: u64, divisors: &[u64], members: &mut Vec<u64>) {
        if let Some(all) = SETS[self.row].all {
            return all(&Query { least, heap, number: self.number, divisors, steps: 0 }, members);
        }
        let next = |least| self.at_least(least, heap, divisors, &mut 0);
        members.extend(successors(next(least), |amount| next(amount + 1)));
    }
}

impl fmt::Display for NamedSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.number == 0 { f.write_str(self.name()) } else { write!(f, "{} {}", self.name(), self.number) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{MAX_HEAP, arithmetic::divisors};

    fn members(name: &str, least: u64, heap: u64) -> impl Iterator<Item = u64> {
        let (set, divisors) = (NamedSet::called(name, 3), divisors(heap, &mut 0));
        let next = move |least| set.at_least(least, heap, &divisors, &mut 0);
        successors(next(least), move |amount| next(amount + 1))
    }

    type Definition<'a> = &'a dyn Fn(u64, u64) -> bool;

    #[test]
    fn the_sets_match_their_definitions() {
        let prime = |k: u64| k > 1 && (2..k).all(|factor| !k.is_multiple_of(factor));
        let definitions: [(&str, Definition); 7] = [
            ("prime powers", &|k, _| (2..=k).filter(|&factor| k % factor == 0 && prime(factor)).count() == 1),
            ("triangular numbers", &|k, _| (1..=k).any(|side| side * (side + 1) == 2 * k)),
            ("palindromes", &|k, _| k.to_string().chars().rev().eq(k.to_string().chars())),
            ("multiples of", &|k, _| k % 3 == 0),
            ("coprime", &|k, n| (2..=k).all(|factor| k % factor != 0 || n % factor != 0)),
            ("prime divisors", &|k, n| n % k == 0 && prime(k)),
            ("digits", &|k, n| k < 10 && n.to_string().contains(&k.to_string())),
        ];
        for (name, holds) in definitions {
            for heap in (0..40).chain([105, 2310]) {
                let expected: Vec<u64> = (1..=heap).filter(|&amount| holds(amount, heap)).collect();
                let mut listed = Vec::new();
                NamedSet::called(name, 3).append_members(1, heap, &divisors(heap, &mut 0), &mut listed);
                assert_eq!((&members(name, 1, heap).collect(), &listed), (&expected, &expected), "{name} of {heap}");
            }
        }
    }

    #[test]
    fn members_near_the_limit_are_found() {
        let next = |name, least| members(name, least, MAX_HEAP).next();
        for power in [999_999_937_u64.pow(2), 999_983_u64.pow(3), 41_u64.pow(11), 1 << 59] {
            assert_eq!(next("prime powers", power), Some(power));
        }
        assert_ne!(next("prime powers", 1763_u64.pow(5)), Some(1763_u64.pow(5)));
        assert_eq!(next("palindromes", 123_456_789_987_654_322), Some(123_456_790_097_654_321));
        assert_eq!(next("palindromes", MAX_HEAP), None);
        assert_eq!(next("triangular numbers", 500_000_000_000_000_000), Some(500_000_000_500_000_000));
        assert_eq!((next("coprime", MAX_HEAP - 2), next("prime divisors", 6)), (Some(MAX_HEAP - 1), None));
    }
}
