//! Counts of starts: every path against solving each start, and large ones against sums that can be done on paper.

use std::ops::RangeInclusive;

use fastrand::Rng;
use nimbot::engine::{
    Budget, Census, CensusError, Count, Exhausted, MAX_HEAP, Player, Position, Reached, Rules, SolveError, Tables,
};
use num_bigint::BigUint;

/// Primes, a power of 2, and numbers with many small primes or with two large ones.
const MODULI: [u64; 8] =
    [1, 2, 1_000_000_007, 1 << 59, 720_720, MAX_HEAP, 999_999_937 * 999_999_929, 999_999_999_999_999_989];

fn rules(text: &str) -> Rules {
    text.parse().unwrap_or_else(|error| panic!("{text}: {error}"))
}

fn count_by(text: &str, heaps: u64, sizes: RangeInclusive<u64>, sorted: bool, modulus: Option<u64>) -> Count {
    let census =
        Census::new(rules(text), heaps, sizes, sorted, modulus).unwrap_or_else(|error| panic!("{text}: {error}"));
    let count = Tables::new().count(&census, &Budget::default().with_steps(5_000_000_000));
    count.unwrap_or_else(|error| panic!("{census:?}: {error}"))
}

fn number(digits: &str) -> BigUint {
    digits.parse().unwrap_or_else(|error| panic!("{digits}: {error}"))
}

fn lost(text: &str, heaps: u64, sizes: RangeInclusive<u64>, sorted: bool) -> BigUint {
    number(&count_by(text, heaps, sizes, sorted, None).lost)
}

/// Checks all the starts and the sorted ones, from 0 and from within, exactly and under a modulus.
fn assert_enumerated(text: &str, heaps: u32, to: u64, rng: &mut Rng) {
    let (game, mut tables, budget) = (rules(text), Tables::new(), Budget::default());
    let starts = (0..(to + 1).pow(heaps)).filter_map(|index| {
        let start: Vec<u64> = (0..heaps).map(|place| index / (to + 1).pow(place) % (to + 1)).collect();
        let winner = tables.winner(&Position::new(game.clone(), start.clone()).ok()?, &budget);
        Some((start, winner.unwrap_or_else(|error| panic!("{text}: {error}")) == Player::Second))
    });
    let starts: Vec<_> = starts.collect();
    let (least, inner) = (starts[0].0[0], rng.u64(1..=to));
    for (sizes, sorted) in [least..=to, least..=inner, inner..=to, 1..=inner]
        .into_iter()
        .flat_map(|sizes| [(sizes.clone(), false), (sizes, true)])
    {
        let counted = starts
            .iter()
            .filter(|(start, _)| start.iter().all(|heap| sizes.contains(heap)) && (!sorted || start.is_sorted()));
        let expected = [true, false].map(|lost| counted.clone().filter(|start| start.1 == lost).count() as u64);
        for modulus in [None, Some(rng.u64(1..50)), rng.choice(MODULI)] {
            let census = Census::new(game.clone(), heaps.into(), sizes.clone(), sorted, modulus);
            let count = census.map(|census| tables.count(&census, &budget).map(|count| [count.lost, count.won]));
            let expected = expected.map(|count| (count % modulus.unwrap_or(u64::MAX)).to_string());
            assert_eq!(count, Ok(Ok(expected)), "{text}: {heaps} heaps in {sizes:?}, sorted {sorted}, mod {modulus:?}");
        }
    }
}

/// Under both endings, unless the game has its own.
fn assert_all_enumerated(games: &[&str], shapes: &[(u32, u64)]) {
    let mut rng = Rng::with_seed(11);
    for text in games.iter().flat_map(|text| [(*text).to_owned(), format!("misere {text}")]) {
        for &(heaps, to) in shapes.iter().filter(|_| text.parse::<Rules>().is_ok()) {
            assert_enumerated(&text, heaps, to, &mut rng);
        }
    }
}

#[test]
fn formulas_of_fixed_amounts() {
    let games = ["nim", "1..3", "3..5", "at least 4", "odd", "even", "multiples of 3", "1,2,6", "1,2,7", "1 or primes"];
    assert_all_enumerated(&games, &[(1, 40), (2, 23), (3, 9), (5, 3)]);
}

#[test]
fn formulas_that_depend_on_the_heap() {
    let shares =
        ["take k where k <= n / 3", "take k where 2k < n", "take k where 4k <= n + 2", "take k where k < n - 2"];
    assert_all_enumerated(&["at most half", "divisors", "proper divisors", "coprime"], &[(1, 70), (2, 22), (3, 7)]);
    assert_all_enumerated(&shares, &[(1, 70), (2, 22), (3, 7)]);
}

#[test]
fn tables_and_periods() {
    let games = ["1,3,4", "4,12,16", "2,30", "squares", "all but 2,3", "take k where (k + n) % 3 = 0", "0.12"];
    assert_all_enumerated(&games, &[(1, 150), (2, 20), (4, 4)]);
    assert_all_enumerated(&["lasker", "kayles", "grundy"], &[(1, 12), (2, 8), (3, 4)]);
    assert_enumerated("kayles", 1, 400, &mut Rng::with_seed(1));
    assert_enumerated("4,12,16", 2, 90, &mut Rng::with_seed(2));
}

#[test]
fn a_rule_for_each_heap() {
    assert_all_enumerated(&["nim; take 1,3,4; nim", "odd; at most half; squares", "even; even; even"], &[(3, 8)]);
    assert_all_enumerated(&["at most half; nim", "coprime; take k where k <= n / 3"], &[(2, 33)]);
}

#[test]
fn named_games() {
    assert_all_enumerated(&["wythoff", "euclid", "empty and divide"], &[(2, 1), (2, 2), (2, 3), (2, 13), (2, 34)]);
    assert_all_enumerated(&["fibonacci nim", "21 game"], &[(1, 1), (1, 90)]);
    for last in [1, 2, 4, 7, 100] {
        assert_all_enumerated(&[&format!("fibonacci nim, last take {last}")], &[(1, 2), (1, 150)]);
    }
    let stones = ["stone ix", "stone ix, stuck loses", "leetcode 2029", "leetcode 2029, sum 1, second to move"];
    assert_all_enumerated(&stones, &[(1, 9), (2, 5), (2, 16), (3, 10), (4, 5), (6, 2)]);
}

#[test]
fn games_of_binary_columns() {
    assert_all_enumerated(&["moore 2", "moore 3", "moore 9"], &[(1, 5), (3, 10), (4, 5), (7, 1)]);
    assert_all_enumerated(&["staircase"], &[(1, 3), (2, 9), (3, 5), (5, 2)]);
    assert_enumerated("staircase", 4, 6, &mut Rng::with_seed(3));
}

#[test]
fn described_games() {
    let sums = ["split into 2..3", "n -> n / k where 2 <= k <= 3", "k > last, each heap remembers"];
    let tied = ["merge two heaps", "1,2 vs 1,3", "1..2 from another heap", "any, keep distinct", "k <= last + 1"];
    let ordered = ["1,2 from the first heap", "(a, b) -> (a + 1, b - 2) in a row", "1, keep sorted"];
    for games in [&sums[..], &tied, &ordered] {
        assert_all_enumerated(games, &[(1, 12), (2, 7), (3, 4)]);
    }
    let part_way = ["k > last, each heap remembers, last takes 0 2 0", "1..2 from another heap, last heap 2"];
    assert_all_enumerated(&part_way, &[(3, 4)]);
    assert_all_enumerated(&["split into 3; 1,2; split into 3"], &[(3, 5)]);
}

#[test]
fn described_games_with_a_theorem() {
    let rows = ["any from the first heap", "any from either end", "1 from each of any heaps", "any or split into 3"];
    assert_all_enumerated(&rows, &[(1, 17), (2, 16), (3, 5), (4, 5), (5, 4), (6, 3), (7, 2)]);
    assert_all_enumerated(&["any, keep sorted"], &[(1, 9), (2, 9), (3, 6)]);
    for (heaps, from, to) in [(3, 5, 21), (5, 3, 8), (4, 7, 16)] {
        // A condition on the total hides the theorem, and changes no move.
        let [by_theorem, by_search] = ["any, keep sorted", "k * k <= total * total, keep sorted"]
            .map(|text| count_by(text, heaps, from..=to, true, None));
        assert_eq!((by_theorem.lost, by_search.basis.name()), (by_search.lost, "search"));
    }
    for text in rows.into_iter().chain(["any, keep sorted"]) {
        assert_eq!(count_by(text, 31, 1..=MAX_HEAP, true, Some(1000)).basis.name(), "theorem");
    }
    // Equal ends around any other heap.
    assert_eq!(lost("any from either end", 3, 1..=MAX_HEAP, false), BigUint::from(MAX_HEAP) * (MAX_HEAP - 1));
}

#[test]
fn many_heaps_of_a_described_sum() {
    // The value of a heap is the parity of its number of binary digits.
    let (even, odd) = (BigUint::from(1_u8 + 2 + 8), BigUint::from(1_u8 + 4));
    assert_eq!(lost("n -> n / 2", 50, 0..=15, false), ((&even + &odd).pow(50) + (even - odd).pow(50)) / 2_u8);
}

/// The lost starts of heaps with these values, by adding a size at a time to multisets or a heap at a time to lists.
fn by_convolution(values: &[usize], heaps: usize, sorted: bool) -> BigUint {
    let width = values.iter().fold(0, |all, value| all | value).next_power_of_two() * 2;
    let mut ways = vec![vec![BigUint::ZERO; width]; heaps + 1];
    ways[0][0] = 1_u8.into();
    let mut steps: Vec<_> = values.iter().flat_map(|&value| (1..=heaps).map(move |count| (count, value))).collect();
    steps.sort_by_key(|&(count, _)| if sorted { 0 } else { count });
    for (count, value) in steps {
        for xor in 0..width {
            let fewer = ways[count - 1][xor ^ value].clone();
            ways[count][xor] += fewer;
        }
    }
    ways[heaps][0].clone()
}

#[test]
fn more_heaps_than_can_be_enumerated() {
    let cases =
        [("take 1,3,4", 41, 2..=30), ("nim", 30, 3..=21), ("at most half", 3, 0..=350), ("at most half", 2, 37..=400)];
    for (text, heaps, sizes) in cases.into_iter().chain([("at most half", 4, 1..=300), ("lasker", 64, 0..=11)]) {
        let table = Tables::new().table(&rules(text), *sizes.end(), &Budget::default()).unwrap().grundy.unwrap();
        let values: Vec<_> = sizes.clone().map(|size| table[size as usize] as usize).collect();
        for sorted in [false, true] {
            let expected = by_convolution(&values, heaps as usize, sorted);
            assert_eq!(lost(text, heaps, sizes.clone(), sorted), expected, "{text}, sorted {sorted}");
            for modulus in MODULI {
                let count = count_by(text, heaps, sizes.clone(), sorted, Some(modulus));
                assert_eq!(number(&count.lost), &expected % modulus, "{text}, sorted {sorted}, mod {modulus}");
            }
        }
    }
}

#[test]
fn a_modulus_leaves_the_remainder_of_the_exact_count() {
    for (text, heaps) in
        [("nim", 25), ("misere 3..7", 200), ("kayles", 77), ("moore 2", 6), ("stone ix", 6), ("staircase", 5)]
    {
        for sorted in [false, true] {
            let exact = count_by(text, heaps, 5..=MAX_HEAP - 3, sorted, None);
            for modulus in [720_720, MAX_HEAP, 1_000_000_007] {
                let count = count_by(text, heaps, 5..=MAX_HEAP - 3, sorted, Some(modulus));
                let remainders = [&exact.lost, &exact.won].map(|digits| (number(digits) % modulus).to_string());
                assert_eq!([count.lost, count.won], remainders, "{text}, sorted {sorted}, mod {modulus}");
            }
        }
    }
}

#[test]
fn sizes_to_the_limit() {
    let (all, power) = (0..=MAX_HEAP, |base: u64, exponent| BigUint::from(base).pow(exponent));
    // Two heaps are lost when their values are equal; with all the sizes below a power of 2, the last heap is forced.
    assert_eq!(lost("nim", 2, all.clone(), false), (MAX_HEAP + 1).into());
    assert_eq!(lost("lasker", 2, 7..=MAX_HEAP, true), (MAX_HEAP - 6).into());
    assert_eq!(lost("nim", 9, 0..=(1 << 59) - 1, false), power(2, 59 * 8));
    assert_eq!(lost("1..3", 5, 1..=MAX_HEAP, false), power(MAX_HEAP, 5) / 4_u8);
    // Each column has no ones or three of four.
    assert_eq!(lost("moore 2", 4, 0..=(1 << 59) - 1, false), power(5, 59));
    assert_eq!(lost("staircase", 4, all.clone(), false), power(MAX_HEAP + 1, 3));
    // The values 0 1 0 1 2 3 2 repeat, and so do those of the same amounts in larger units.
    assert_eq!(lost("1,3,4", 1, 1..=7 * 10_u64.pow(17), false), power(10, 17) * 2_u8);
    assert_eq!(lost("10^9, 3*10^9, 4*10^9", 2, 0..=7 * 10_u64.pow(17) - 1, false), power(10, 34) * 13_u8);
    assert_eq!(lost("coprime", 1, all.clone(), false), (MAX_HEAP / 2 + 1).into());
    // 0, and the 86 Fibonacci numbers from 1, 2, 3 on.
    assert_eq!(lost("fibonacci nim", 1, all.clone(), false), 87_u8.into());
    // Twice ⌊(10^18 + 1) / φ²⌋, and the empty pair.
    assert_eq!(lost("wythoff", 2, all.clone(), false), 763_932_022_500_210_305_u64.into());

    // Below 2^b, half of the values occur once, a quarter twice, and so on; Nim can match each of them once.
    let squares: u64 = (1..59).map(|times| (1 << (58 - times)) * times * times).sum::<u64>() + 60 * 60;
    assert_eq!(lost("at most half", 2, 0..=(1 << 59) - 1, false), squares.into());
    assert_eq!(lost("at most half; nim", 2, all.clone(), false), (MAX_HEAP + 1).into());
    assert_eq!(lost("take k where k <= n / 5; nim", 2, all.clone(), false), (MAX_HEAP + 1).into());
    assert_eq!(count_by("at most half", 5, all, true, None).basis.name(), "theorem");
}

#[test]
fn euclid_row_by_row() {
    let (from, to) = (MAX_HEAP - 200, MAX_HEAP);
    assert_eq!(lost("euclid", 2, from..=to, true), (200_u32 * 201 / 2).into());
    let rows = (50..=30_000_u64).map(|small| u64::midpoint(small, (5 * small * small).isqrt()).min(30_000) - small);
    assert_eq!(lost("euclid", 2, 50..=30_000, true), rows.sum::<u64>().into());
}

#[test]
fn ten_million_heaps_under_a_modulus() {
    let modulus = BigUint::from(1_000_000_007_u32);
    let expected = BigUint::from(1024_u32).modpow(&9_999_999_u32.into(), &modulus);
    assert_eq!(number(&count_by("nim", 10_000_000, 0..=1023, false, Some(1_000_000_007)).lost), expected);
    // Of the multisets of zeros and ones, those with an even number of ones.
    assert_eq!(count_by("nim", 10_000_000, 0..=1, true, Some(1_000)).lost, "1");
}

#[test]
fn starts_must_suit_the_rules_and_the_limits() {
    let refusal = |text, heaps, sizes, modulus| Census::new(rules(text), heaps, sizes, false, modulus).err();
    assert_eq!(refusal("nim", 0, 0..=5, None), Some(CensusError::NoHeaps));
    assert_eq!(refusal("wythoff", 3, 0..=5, None), Some(CensusError::HeapCount(2)));
    assert_eq!(refusal("1 from another heap, last heap 3", 2, 0..=5, None), Some(CensusError::HeapCount(3)));
    assert_eq!(refusal("stone ix", 3, 0..=5, None), Some(CensusError::TooSmall(1)));
    assert_eq!(refusal("nim", 3, RangeInclusive::new(6, 5), None), Some(CensusError::NoSizes));
    assert_eq!(refusal("nim", 3, 0..=u64::MAX, None), Some(CensusError::TooLarge));
    assert_eq!(refusal("nim", 3, 0..=5, Some(0)), Some(CensusError::ZeroModulus));
    assert_eq!(refusal("nim", 10_000_000, 0..=5, None), Some(CensusError::TooManyDigits));
    assert_eq!(refusal("nim", MAX_HEAP, 0..=5, Some(7)), None);
}

#[test]
fn a_count_past_the_budget_is_unknown() {
    let cases = [
        ("misere dawson's kayles", 3, false),
        ("misere dawson's kayles", MAX_HEAP, false),
        ("grundy", 2, false),
        ("nim", MAX_HEAP, true),
        ("at most half", 10_000_000, false),
        ("take k where k <= n / 10^9", 3, false),
        ("moore 2", 1_500, false),
        ("moore 2", 18, true),
        ("leetcode 2029", MAX_HEAP, false),
        ("stone ix", 3_000_000, true),
    ];
    for (text, heaps, sorted) in cases {
        let census = Census::new(rules(text), heaps, 1..=MAX_HEAP, sorted, Some(1_000_000_007)).unwrap();
        let count = Tables::new().count(&census, &Budget::new(4 << 20).with_steps(3_000_000));
        assert!(matches!(count, Err(SolveError::Unknown(_))), "{text}: {count:?}");
    }
    let within = |to| {
        let census = Census::new(rules("misere dawson's kayles"), 2, 0..=to, false, None).unwrap();
        Tables::new().count(&census, &Budget::default().with_steps(3_000_000))
    };
    let Err(SolveError::Unknown(unknown)) = within(1000) else { panic!("it fitted") };
    let Reached::Heap(reached @ 3..) = unknown.reached else { panic!("{unknown:?}") };
    assert!(unknown.cause == Exhausted::Time && within(reached).is_ok());
}
