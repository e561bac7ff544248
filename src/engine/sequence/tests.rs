//! Every kernel, on every instruction set, against the textbook loop.

use std::sync::Arc;

use fastrand::Rng;

use super::{values::Kernel, *};
use crate::engine::Period;

/// An optimised build can afford many more cases.
const ROUNDS: u64 = if cfg!(debug_assertions) { 1 } else { 8 };

fn set(amounts: impl IntoIterator<Item = u64>) -> Recurrence {
    let mut amounts: Vec<_> = amounts.into_iter().collect();
    amounts.sort_unstable();
    let runs = amounts.chunk_by(|&amount, &next| next <= amount + 1);
    ranges(&runs.map(|run| (run[0], run[run.len() - 1])).collect::<Vec<_>>())
}

fn ranges(ranges: &[(u64, u64)]) -> Recurrence {
    Recurrence { ranges: ranges.to_vec(), ..Recurrence::default() }
}

fn endless(has: fn(u64) -> bool) -> Recurrence {
    let members: Members = Arc::new(move |first, last, members, _| {
        members.extend((first..=last).filter(|&amount| has(amount)));
        Ok(())
    });
    Recurrence { endless: Some(members), ..Recurrence::default() }
}

fn octal(code: &str) -> Recurrence {
    let mut digits: Vec<_> = code.bytes().filter(u8::is_ascii_digit).map(|digit| digit - b'0').collect();
    let takes = set((0..).zip(&digits).filter(|&(_, digit)| digit & 3 == 3).map(|(amount, _)| amount));
    digits.iter_mut().filter(|digit| **digit & 3 == 3).for_each(|digit| *digit &= 4);
    while digits.pop_if(|digit| *digit == 0).is_some() {}
    Recurrence { digits, ..takes }
}

fn is_square(amount: u64) -> bool {
    amount.isqrt().pow(2) == amount
}

fn is_prime(amount: u64) -> bool {
    amount > 1 && (2..=amount.isqrt()).all(|factor| !amount.is_multiple_of(factor))
}

fn random_set(rng: &mut Rng, count: usize, below: u64) -> Recurrence {
    set((0..count).map(|_| rng.u64(1..below)))
}

fn random_code(rng: &mut Rng) -> String {
    let digits: String = (0..rng.usize(1..=4)).map(|_| rng.digit(8)).collect();
    format!("{}.{digits}", if rng.u8(..5) == 0 { 4 } else { 0 })
}

/// Calls `visit` with the two parts that each move leaves, for each heap in turn, and then with `None`.
fn each_move(moves: &Recurrence, len: usize, mut visit: impl FnMut(Option<(usize, usize)>)) {
    let budget = Budget::default();
    let mut fixed: Vec<_> = moves.ranges.iter().flat_map(|&(low, high)| low..=high.min(len as u64)).collect();
    moves.endless.iter().for_each(|members| members(1, len as u64, &mut fixed, &budget).unwrap());
    fixed.sort_unstable();
    for heap in 0..len {
        let mut own = Vec::new();
        if let Some(rows) = moves.by_size.as_ref().filter(|_| heap > 0) {
            own.extend(rows().row(heap, Isa::best(), &mut Meter::new(&budget)).unwrap().amounts().map(|k| k as u64));
        }
        for &amount in fixed[..fixed.partition_point(|&amount| amount <= heap as u64)].iter().chain(&own) {
            visit(Some((heap - amount as usize, 0)));
        }
        for (amount, digit) in moves.digits.iter().enumerate().take(heap + 1) {
            let rest = heap - amount;
            if digit & 1 != 0 && rest == 0 || digit & 2 != 0 && rest > 0 {
                visit(Some((rest, 0)));
            }
            (1..=if digit & 4 == 0 { 0 } else { rest / 2 }).for_each(|part| visit(Some((part, rest - part))));
        }
        (1..if moves.split_unequal { heap.div_ceil(2) } else { 0 }).for_each(|part| visit(Some((part, heap - part))));
        visit(None);
    }
}

fn textbook(moves: &Recurrence, len: usize) -> Vec<usize> {
    let (mut values, mut seen) = (Vec::<usize>::new(), vec![usize::MAX; 4 * len + 4]);
    each_move(moves, len, |parts| match parts {
        Some((a, b)) => seen[values[a] ^ values[b]] = values.len(),
        None => values.push(seen.iter().take_while(|&&heap| heap == values.len()).count()),
    });
    values
}

fn textbook_losses(moves: &Recurrence, misere: bool, len: usize) -> Vec<bool> {
    let (mut lost, mut can_move, mut can_win) = (Vec::new(), false, false);
    each_move(moves, len, |parts| {
        if let Some((rest, _)) = parts {
            (can_move, can_win) = (true, can_win || lost[rest]);
        } else {
            lost.push(if can_move { !can_win } else { !misere });
            (can_move, can_win) = (false, false);
        }
    });
    lost
}

/// Extends a table to heap `to` by way of random goals and interruptions.
fn extend_fitfully(to: u64, rng: &mut Rng, mut extend: impl FnMut(u64, &Budget) -> Result<(), Halt>) {
    for _ in 0..rng.usize(..8) {
        let budget = match rng.u8(..4) {
            0 => Budget::default(),
            1 => Budget::new(rng.usize(..1 << 20) >> rng.u8(..8)),
            _ => Budget::default().with_steps(rng.u64(..1 << 20) >> rng.u8(..8)),
        };
        let _ = extend(rng.u64(..=to), &budget);
    }
    extend(to, &Budget::default().with_threads(rng.usize(1..4))).unwrap();
}

fn assert_least<T: PartialEq>(period: Option<Period>, items: &[T]) {
    let Some((start, length)) = period.map(|period| (period.start as usize, period.length as usize)) else { return };
    if start + 2 * length <= items.len() {
        assert!(start == 0 || items[start - 1] != items[start - 1 + length], "{period:?} starts late");
        let repeats = |shift: usize| (start..start + length).all(|at| items[at] == items[at + shift]);
        assert_eq!((1..=length).find(|&shift| repeats(shift)), Some(length));
    }
}

fn assert_values(moves: &Recurrence, expected: &[usize], kernels: &[Option<Kernel>], rng: &mut Rng) {
    for (isa, &kernel) in Isa::available().flat_map(|isa| kernels.iter().map(move |kernel| (isa, kernel))) {
        let mut values = Values::with(moves.clone(), isa, kernel);
        extend_fitfully(expected.len() as u64 - 1, rng, |to, budget| values.extend(to, budget));
        let wrong = (0..).zip(expected).find(|&(heap, &value)| values.get(heap) != Some(value as u64));
        assert_eq!(wrong, None, "{kernel:?} on {isa:?}: {:?} {:?}", moves.ranges, moves.digits);
        assert_least(values.period(), expected);
    }
}

fn check_values(moves: &Recurrence, len: usize, kernels: &[Option<Kernel>], rng: &mut Rng) {
    assert_values(moves, &textbook(moves, len), kernels, rng);
}

fn check_outcomes(moves: &Recurrence, len: usize, rng: &mut Rng) {
    let misere = rng.bool();
    let expected = textbook_losses(moves, misere, len);
    for isa in Isa::available() {
        let mut outcomes = Outcomes::with(moves.clone(), misere, isa);
        extend_fitfully(len as u64 - 1, rng, |to, budget| outcomes.extend(to, budget));
        let wrong = (0..).zip(&expected).find(|&(heap, &lost)| outcomes.is_lost(heap) != Some(lost));
        assert_eq!(wrong, None, "{isa:?}, misère {misere}: {:?} {:?}", moves.ranges, moves.digits);
        assert_least(outcomes.period(), &expected);
        for heap in (0..len).step_by(len / 97) {
            assert_eq!(
                outcomes.last_lost(heap as u64),
                expected[..=heap].iter().rposition(|&lost| lost).map(|at| at as u64)
            );
        }
    }
}

const SUBTRACTION: &[Option<Kernel>] =
    &[Some(Kernel::Plain), Some(Kernel::Planes), Some(Kernel::Sieve), Some(Kernel::Layers)];
const SPLITTING: &[Option<Kernel>] = &[Some(Kernel::Plain), Some(Kernel::Sparse), None];

#[test]
fn finite_sets() {
    let rng = &mut Rng::with_seed(1);
    for _ in 0..ROUNDS {
        for (count, below) in [(0, 2), (1, 90), (2, 12), (3, 40), (4, 500), (12, 60), (30, 300), (60, 2000)] {
            let moves = random_set(rng, count, below);
            check_values(&moves, 3000, SUBTRACTION, rng);
            check_outcomes(&moves, 9000, rng);
        }
    }
}

#[test]
fn amounts_longer_than_a_turn() {
    let rng = &mut Rng::with_seed(2);
    for _ in 0..ROUNDS {
        let moves = set([40, 700, 70_000, 70_000, 140_000].map(|base| base + rng.u64(..base)));
        check_values(&moves, 290_000, &[Some(Kernel::Planes)], rng);
        check_outcomes(&moves, 290_000, rng);
    }
}

#[test]
fn wide_and_unbounded_ranges() {
    let rng = &mut Rng::with_seed(3);
    for round in 0..8 * ROUNDS {
        let mut high = 0;
        let mut range = |_| {
            let low = high + 1 + u64::from(high > 0) + (rng.u64(..300) >> rng.u8(..8));
            high = low + (rng.u64(..400) >> rng.u8(..3));
            (low, high)
        };
        let mut moves = ranges(&(0..=round % 3).map(&mut range).collect::<Vec<_>>());
        moves.ranges.extend((round % 2 == 0).then_some((high + 5, u64::MAX)));
        check_values(&moves, 2000, &[None], rng);
        check_outcomes(&moves, 2000, rng);
    }
}

#[test]
fn endless_sets() {
    let rng = &mut Rng::with_seed(4);
    let sets: [fn(u64) -> bool; 5] =
        [is_square, u64::is_power_of_two, |amount| amount % 3 == 1, |amount| amount % 2 == 0, is_prime];
    for has in sets.into_iter().cycle().take(5 * ROUNDS as usize) {
        let extra = rng.usize(..2);
        let moves = Recurrence { ranges: random_set(rng, extra, 50).ranges, ..endless(has) };
        check_values(&moves, 1200, SUBTRACTION, rng);
        check_outcomes(&moves, 3000, rng);
    }
}

#[test]
#[ignore = "needs an optimised build"]
fn slow_long_endless_sets_with_and_without_threads() {
    let rng = &mut Rng::with_seed(5);
    let squares = endless(is_square);
    // The values of the squares pass 255 soon after heap 3,000,000.
    assert_values(&squares, &textbook(&squares, 3_600_000), &[None], rng);
    check_outcomes(&squares, 3_000_000, rng);
    for has in
        [is_prime, |amount| amount % 3 == 1, |amount| amount % 2 == 1 || amount == 9000, |amount| amount % 7 == 3]
    {
        check_values(&endless(has), 70_000, &[None, Some(Kernel::Layers)], rng);
        check_outcomes(&endless(has), 80_000, rng);
    }
}

/// The divisors but for 1, and from every seventh heap a long range.
#[derive(Default)]
struct Divisors(Row);

impl Rows for Divisors {
    fn row(&mut self, heap: usize, _: Isa, _: &mut Meter) -> Result<&Row, Halt> {
        self.0.clear();
        for amount in (2..heap).filter(|&amount| heap.is_multiple_of(amount) || heap % 7 == 3 && amount > heap / 3) {
            self.0.push_range(amount, amount);
        }
        Ok(&self.0)
    }

    /// A poor one, which must only cost time.
    fn round(&self) -> Option<usize> {
        Some(7)
    }

    fn bytes(&self) -> usize {
        self.0.bytes()
    }
}

#[test]
fn amounts_that_depend_on_the_heap() {
    let rng = &mut Rng::with_seed(6);
    let by_size: AmountsFor = Arc::new(|| Box::new(Divisors::default()));
    for fixed in [set([]), set([1, 70]), ranges(&[(100, 400)]), endless(is_square), octal("0.12")] {
        let moves = Recurrence { by_size: Some(by_size.clone()), ..fixed };
        check_values(&moves, 700, &[None], rng);
        check_outcomes(&moves, 700, rng);
        check_values(&Recurrence { split_unequal: true, ..moves }, 300, &[None], rng);
    }
}

#[test]
fn octal_games() {
    let rng = &mut Rng::with_seed(7);
    for _ in 0..12 * ROUNDS {
        let moves = octal(&random_code(rng));
        check_values(&moves, 900 + 200 * ROUNDS as usize, SPLITTING, rng);
        if !moves.splits() {
            check_outcomes(&moves, 300, rng);
        }
    }
}

#[test]
fn splitting_beside_other_moves() {
    let rng = &mut Rng::with_seed(8);
    for takes in
        [set([]), set([1, 2]), set([3, 900]), ranges(&[(1, 100)]), ranges(&[(1, u64::MAX)]), endless(is_square)]
    {
        check_values(&Recurrence { split_unequal: true, ..takes.clone() }, 1300, &SPLITTING[1..], rng);
        check_values(&Recurrence { digits: vec![4], ..takes }, 1300, &SPLITTING[1..], rng);
    }
}

#[test]
fn a_period_is_proved_from_half_the_heaps_that_guy_and_smith_need() {
    let mut values = Values::with(octal("0.156"), Isa::best(), Some(Kernel::Sparse));
    values.extend(u64::MAX, &Budget::default()).unwrap();
    assert_eq!(values.period(), Some(Period { start: 3479, length: 349, proved: true }));
    assert!(values.len() < 2 * 3479);
}

#[test]
#[ignore = "needs an optimised build"]
fn slow_every_short_octal_code_agrees_with_the_plain_kernel() {
    for code in (0..512).map(|code| format!("0.{code:03o}")).chain((0..64).map(|code| format!("4.{code:02o}"))) {
        let tables = [Some(Kernel::Plain), None].map(|kernel| {
            let mut values = Values::with(octal(&code), Isa::best(), kernel);
            values.extend(12_000, &Budget::default()).unwrap();
            (0..=12_000).map(|heap| values.get(heap)).collect::<Vec<_>>()
        });
        assert!(tables[0] == tables[1], "{code}");
    }
}

#[test]
#[ignore = "needs an optimised build"]
fn slow_long_calm_stretches_of_sparse_games() {
    let rng = &mut Rng::with_seed(13);
    for code in ["0.16", "0.56", "0.354", "0.104", "0.161"] {
        check_values(&octal(code), 45_000, &[Some(Kernel::Sparse)], rng);
    }
}

#[test]
fn values_widen_past_one_byte() {
    let rng = &mut Rng::with_seed(9);
    // Even amounts alone give the value ⌊n / 2⌋.
    let halves: Vec<_> = (0..700).map(|heap| heap / 2).collect();
    assert_values(&endless(|amount| amount % 2 == 0), &halves, SUBTRACTION, rng);
    let moves = octal("0.76");
    let expected = textbook(&moves, 4800);
    assert!(expected.iter().any(|&value| value > 255));
    assert_values(&moves, &expected, &[None], rng);
}

#[test]
fn values_widen_past_two_bytes() {
    let nim: Vec<_> = (0..70_000).collect();
    assert_values(&ranges(&[(1, u64::MAX)]), &nim, &[None], &mut Rng::with_seed(10));
}

#[test]
#[ignore = "needs an optimised build"]
fn slow_vector_kernels_widen() {
    let rng = &mut Rng::with_seed(11);
    // Officers passes 255 at a heap that the rare-value kernel cannot guess.
    check_values(&octal("0.6"), 16_000, SPLITTING, rng);
    let nim: Vec<_> = (0..66_000).collect();
    assert_values(&endless(|_| true), &nim, &[Some(Kernel::Sieve)], rng);
    let lasker: Vec<_> = nim.iter().map(|&n| [n.saturating_sub(1), n, n, n + 1][n % 4]).collect();
    assert_values(&Recurrence { digits: vec![4], ..ranges(&[(1, u64::MAX)]) }, &lasker, &[None], rng);
}

#[test]
fn huge_amounts_need_no_huge_table() {
    const E17: u64 = 100_000_000_000_000_000;
    let budget = Budget::new(1 << 20);
    let mut early = Values::new(set([2, 5, 10 * E17]));
    early.extend(7 * E17 + 5, &budget).unwrap();
    assert_eq!((early.get(7 * E17 + 5), early.get(10 * E17), early.period()), (Some(2), None, None));
    assert_eq!((early.extend(10 * E17, &budget), early.len()), (Err(Exhausted::Memory.into()), 10 * E17));

    let mut scaled = Values::new(set([E17, 3 * E17, 4 * E17]));
    scaled.extend(u64::MAX, &budget).unwrap();
    assert_eq!(scaled.get(5 * E17 + 9), Some(3));
    assert_eq!(scaled.period(), Some(Period { start: 0, length: 7 * E17, proved: true }));

    let mut all_but = Outcomes::new(ranges(&[(2, 2), (4, u64::MAX)]), false);
    all_but.extend(10 * E17, &budget).unwrap();
    assert_eq!(all_but.last_lost(10 * E17), Some(1));
    assert_eq!(all_but.period(), Some(Period { start: 2, length: 1, proved: true }));
}

#[test]
fn a_table_uses_most_of_its_memory_and_carries_on_with_more() {
    const CAP: usize = 200_000;
    let moves = Recurrence { ranges: vec![(1, 1)], ..endless(|_| false) };
    let (mut values, mut outcomes) = (Values::new(moves.clone()), Outcomes::new(moves, false));
    assert_eq!(values.extend(u64::MAX, &Budget::new(CAP)), Err(Exhausted::Memory.into()));
    assert_eq!(outcomes.extend(u64::MAX, &Budget::new(CAP)), Err(Exhausted::Memory.into()));
    for bytes in [values.bytes(), outcomes.bytes()] {
        assert!((CAP * 3 / 4..CAP + 10_000).contains(&bytes), "{bytes}");
    }
    let len = values.len();
    assert!(values.extend(u64::MAX, &Budget::new(3 * CAP)).is_err());
    assert!(values.len() > 2 * len);
}

#[test]
fn a_stopped_budget_ends_the_work() {
    let budget = Budget::default();
    budget.stop();
    assert_eq!(Values::new(octal("0.6")).extend(u64::MAX, &budget), Err(Exhausted::Time.into()));
    assert_eq!(Outcomes::new(endless(is_square), false).extend(u64::MAX, &budget), Err(Exhausted::Time.into()));
}

#[test]
fn an_endless_set_is_never_asked_about_larger_heaps() {
    let moves =
        endless(|amount| amount <= 1000 && is_square(amount) || amount > 1000 && panic!("asked about {amount}"));
    Values::new(moves.clone()).extend(1000, &Budget::default()).unwrap();
    Outcomes::new(moves, false).extend(1000, &Budget::default()).unwrap();
}

#[test]
fn grundys_game_has_no_proved_period() {
    let mut values = Values::new(Recurrence { split_unequal: true, ..Recurrence::default() });
    (0..100).for_each(|to| values.extend(to, &Budget::default()).unwrap());
    assert_eq!(values.period(), None);
}

#[test]
fn an_observed_pattern_is_the_least_that_covers_half_the_table_three_times() {
    let rng = &mut Rng::with_seed(12);
    for _ in 0..300 * ROUNDS {
        let (start, length, len) = (rng.usize(..150), rng.usize(1..80), rng.usize(..300));
        let mut items: Vec<_> = (0..start + length).map(|_| rng.u8(..8) == 0).collect();
        (start + length..len).for_each(|at| items.push(items[at - length]));
        items.truncate(len);
        let expected = (1..=len / 3).find_map(|length| {
            let start = (0..len - length).rfind(|&at| items[at] != items[at + length]).map_or(0, |at| at + 1);
            let period = Period { start: start as u64, length: length as u64, proved: false };
            (2 * start <= len && len - start >= 3 * length).then_some(period)
        });
        assert_eq!(observe_period(&items), expected);
    }
}
