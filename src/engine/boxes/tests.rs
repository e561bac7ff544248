//! Random rules against a brute force that knows each move only as a list of amounts.

use std::collections::BTreeSet;

use fastrand::Rng;

use super::{Plain, Plan, Shape, Solid, count};
use crate::engine::{
    Basis, Budget, Census, Exhausted, Losing, Player, Position, Reached, Rules, SolveError, Tables, Unknown,
    cache::Kept, sequence::Isa, state::State, variant::Nature,
};

const LETTERS: [&str; 4] = ["a", "b", "c", "d"];
type Test = fn(usize) -> bool;
const AMOUNTS: [(&str, Test); 7] = [
    ("any", |_| true),
    ("1,3,4", |k| [1, 3, 4].contains(&k)),
    ("2,65,128", |k| [2, 65, 128].contains(&k)),
    ("3..12", |k| (3..=12).contains(&k)),
    ("odd", |k| k % 2 == 1),
    ("squares", |k| k.isqrt().pow(2) == k),
    ("multiples of 3", |k| k % 3 == 0),
];
const CONDITIONS: [(&str, Test); 4] =
    [("", |_| true), (" where k <= 2", |k| k <= 2), (" where k > 2", |k| k > 2), (" where k % 3 != 1", |k| k % 3 != 1)];

/// Every position up to these sizes, in dictionary order.
fn positions(largest: &[usize]) -> Vec<Vec<usize>> {
    largest.iter().fold(vec![Vec::new()], |all, &most| {
        all.iter().flat_map(|start| (0..=most).map(move |size| [&start[..], &[size]].concat())).collect()
    })
}

fn wide(heaps: &[usize]) -> Vec<u64> {
    heaps.iter().map(|&size| size as u64).collect()
}

/// A clause on some letters: its text, what it takes from each, and whether they are neighbours.
fn clause(rng: &mut Rng, heaps: usize, most: usize, is_ordered: bool) -> (String, Vec<Vec<usize>>, bool) {
    let used = rng.usize(2..=heaps);
    if !is_ordered && rng.u8(..3) == 0 {
        let ((text, allows), used) = (AMOUNTS[rng.usize(..AMOUNTS.len())], rng.usize(1..=used));
        let place = if used == 1 { String::new() } else { format!(" from each of {used} heaps") };
        return (
            format!("take {text}{place}"),
            (1..=most).filter(|&k| allows(k)).map(|k| vec![k; used]).collect(),
            false,
        );
    }
    let choices = [0, 0, 0, 1, 1, 2][rng.usize(..6)];
    let mut amount = |is_used: bool, most| if is_used && rng.bool() { rng.usize(1..=most) } else { 0 };
    let mut terms: Vec<_> =
        (0..used).map(|_| [amount(true, 5), amount(choices > 0, 2), amount(choices > 1, 2)]).collect();
    for part in if choices == 0 { 0..=0 } else { 1..=choices } {
        terms[rng.usize(..used)][part] += 1;
    }
    let (condition, allows) = CONDITIONS[if choices == 0 { 0 } else { rng.usize(..CONDITIONS.len()) }];
    let result = |(letter, [fixed, k, m]): (&&str, &[usize; 3])| {
        let times = [(k, "k"), (m, "m")].map(|(&times, name)| (times > 0).then(|| format!(" - {times} * {name}")));
        format!("{letter} - {fixed}{}", times.into_iter().flatten().collect::<String>())
    };
    let results: Vec<_> = LETTERS.iter().zip(&terms).map(result).collect();
    let condition = if choices > 1 { " where abs(k - m) <= 1" } else { condition };
    let text = format!("({}) -> ({}){condition}", LETTERS[..used].join(", "), results.join(", "));
    let pairs =
        (1..=most).flat_map(|k| (k.max(2) - 1..=k + 1).map(move |m| (k, m))).filter(|&(k, _)| choices > 1 || allows(k));
    let taken = pairs.map(|(k, m)| terms.iter().map(|term| term[0] + k * term[1] + m * term[2]).collect());
    (text + if is_ordered { " in a row" } else { "" }, taken.collect(), is_ordered)
}

struct Game {
    rules: Rules,
    largest: Vec<usize>,
    /// In the order of [`positions`].
    lost: Vec<bool>,
}

impl Game {
    fn random(rng: &mut Rng, largest: &[usize]) -> Self {
        let (heaps, most, is_ordered) = (largest.len(), *largest.iter().max().unwrap(), rng.bool());
        let (mut texts, mut moves) = (Vec::new(), BTreeSet::new());
        for index in 0..rng.usize(2..=5) {
            let is_in_a_row = is_ordered && (index == 0 || rng.u8(..4) > 0);
            let (text, taken, in_a_row) = clause(rng, heaps, most, is_in_a_row);
            for tuple in positions(&vec![heaps - 1; taken[0].len()]) {
                let are_distinct = tuple.iter().collect::<BTreeSet<_>>().len() == tuple.len();
                if are_distinct && (!in_a_row || tuple.windows(2).all(|pair| pair[0] + 1 == pair[1])) {
                    let of =
                        |amounts: &[usize], heap| tuple.iter().position(|&at| at == heap).map_or(0, |at| amounts[at]);
                    moves.extend(
                        taken.iter().map(|amounts| (0..heaps).map(|heap| of(amounts, heap)).collect::<Vec<_>>()),
                    );
                }
            }
            texts.push(text);
        }
        // This ties the heaps, whatever the rest does.
        texts.push("take 7 from every heap".to_owned());
        moves.insert(vec![7; heaps]);
        moves.retain(|amounts| amounts.iter().zip(largest).all(|(amount, most)| amount <= most));

        let (misere, all) = (rng.bool(), positions(largest));
        let index =
            |heaps: &[usize]| heaps.iter().zip(largest).fold(0, |index, (size, most)| index * (most + 1) + size);
        let (moves, mut lost): (Vec<_>, Vec<bool>) =
            (moves.iter().map(|taken| (taken, index(taken))).collect(), Vec::new());
        for (own, at) in all.iter().enumerate() {
            let mut options =
                moves.iter().filter(|(taken, _)| (0..heaps).all(|heap| taken[heap] <= at[heap])).peekable();
            let is_lost = if options.peek().is_none() { !misere } else { !options.any(|(_, back)| lost[own - back]) };
            lost.push(is_lost);
        }
        Self { rules: Rules::parse(&texts.join(" or "), misere).unwrap(), largest: largest.to_vec(), lost }
    }

    fn each(&self) -> impl Iterator<Item = (Vec<usize>, bool)> {
        positions(&self.largest).into_iter().zip(self.lost.iter().copied())
    }

    fn count(&self, from: usize, sorted: bool) -> u128 {
        let is_counted = |at: &[usize]| at.iter().all(|&size| size >= from) && (!sorted || at.is_sorted());
        self.each().filter(|(at, is_lost)| *is_lost && is_counted(at)).count() as u128
    }
}

fn plan(rules: &Rules, largest: &[usize]) -> Plan {
    let (definition, is_symmetric) =
        (rules.game().definition().unwrap(), !rules.game().nature().contains(Nature::ORDERED));
    let shape = Shape::of(&definition, largest.len()).unwrap_or_else(|| panic!("{rules} has no shape"));
    let plan = Plan::new(&shape, &wide(largest), is_symmetric, rules.is_misere(), &Budget::default()).unwrap();
    Plan { most_threads: usize::MAX, ..plan }
}

#[test]
fn boxes_agree_with_brute_force_on_each_instruction_set_and_any_threads() {
    let boxes: [&[usize]; 7] =
        [&[9, 330], &[70, 64], &[4, 7, 140], &[17, 20, 15], &[66, 3, 5], &[7, 9, 6, 8], &[2, 3, 4, 70]];
    for seed in 0..70 {
        let game = Game::random(&mut Rng::with_seed(seed), boxes[seed as usize % boxes.len()]);
        for (isa, threads) in Isa::available().flat_map(|isa| [(isa, 1), (isa, 3)]) {
            let plan = Plan { isa, ..plan(&game.rules, &game.largest) };
            let solid = Solid::new(&plan, &Budget::default().with_threads(threads)).unwrap();
            for (at, is_lost) in game.each() {
                assert_eq!(solid.is_lost(&wide(&at)), Some(is_lost), "{seed}: {} at {at:?}, {isa:?}", game.rules);
            }
            assert_eq!(solid.is_lost(&vec![1000; game.largest.len()]), None);
        }
    }
}

#[test]
fn counts_and_pairs_agree_with_brute_force() {
    for seed in 100..160 {
        let (rng, (heaps, to)) = (&mut Rng::with_seed(seed), [(2, 70), (3, 19), (4, 8)][seed as usize % 3]);
        let game = Game::random(rng, &vec![to; heaps]);
        for (from, sorted) in [(0, false), (0, true), (rng.usize(1..=to), false), (rng.usize(1..=to), true)] {
            let (expected, budget) = (game.count(from, sorted), &Budget::default().with_threads(rng.usize(1..=4)));
            assert_eq!(count(&plan(&game.rules, &game.largest), from as u64, sorted, budget), Ok(expected), "{seed}");
            let census = Census::new(game.rules.clone(), heaps as u64, from as u64..=to as u64, sorted, None).unwrap();
            assert_eq!(Tables::new().count(&census, budget).unwrap().lost, expected.to_string(), "{seed}");
        }
        if heaps == 2 {
            let table = Tables::new().table_on(&game.rules, Some(2), to as u64, &Budget::default()).unwrap();
            let listed = game.each().filter(|(at, is_lost)| *is_lost && (table.ordered || at.is_sorted()));
            assert_eq!(table.losing, Losing::Pairs(listed.map(|(at, _)| (at[0] as u64, at[1] as u64)).collect()));
        }
    }
}

#[test]
fn the_plain_box_agrees_with_brute_force() {
    for seed in 200..212 {
        let (heaps, to) = [(2, 12), (3, 5), (4, 3)][seed as usize % 3];
        let (game, mut plain) = (Game::random(&mut Rng::with_seed(seed), &vec![to; heaps]), Plain::default());
        for (at, is_lost) in game.each() {
            let at = State { heaps: wide(&at), ..State::default() };
            let found = plain.is_lost(game.rules.game(), &at, game.rules.is_misere(), &Budget::default());
            assert_eq!(found, Some(is_lost), "{seed}: {at:?}");
        }
    }
}

#[test]
fn games_without_a_shape_are_counted_as_each_start_is_solved() {
    for text in [
        "take 1 or (a, b) -> (a / 2, b - k) where k <= a",
        "take 1,2 from either end or take 1 from every heap",
        "take 1,3 or take 2 from each of 2 heaps, keep distinct",
        "take 2 or (a, b) -> (a - 2, b + 1) in a row",
        "take k where k * 4 <= total",
        "take 1 or merge two heaps",
    ] {
        for (from, sorted, misere) in [(0, false, false), (0, true, true), (1, false, true)] {
            let (rules, tables) = (Rules::parse(text, misere).unwrap(), &mut Tables::new());
            let mut is_lost = |at: &[usize]| {
                let position = Position::parse(&format!("{} {}", at[0], at[1]), text, misere).unwrap();
                tables.winner(&position, &Budget::default()).unwrap() == Player::Second
            };
            let starts = positions(&[16, 16]).into_iter().filter(|at| at[0].min(at[1]) >= from);
            let expected = starts.filter(|at| (!sorted || at.is_sorted()) && is_lost(at)).count();
            let census = Census::new(rules, 2, from as u64..=16, sorted, None).unwrap();
            assert_eq!(Tables::new().count(&census, &Budget::default()).unwrap().lost, expected.to_string(), "{text}");
        }
    }
}

const LINES: &str = "any from each of any heaps";

#[test]
fn a_small_budget_names_a_size_that_works() {
    let rules = Rules::parse(LINES, false).unwrap();
    let large = plan(&rules, &[100; 3]);
    for threads in [1, 2] {
        let budget = |memory, steps| Budget::new(memory).with_steps(steps).with_threads(threads);
        assert_eq!(count(&large, 0, true, &budget(1 << 20, u64::MAX)), Ok(1264));
        let starved = count(&large, 0, true, &budget(1 << 12, u64::MAX));
        assert!(matches!(starved, Err(SolveError::Unknown(Unknown { cause: Exhausted::Memory, .. }))));
        let Err(SolveError::Unknown(Unknown { cause: Exhausted::Time, reached: Reached::Heap(size), .. })) =
            count(&large, 0, true, &budget(1 << 20, 200_000))
        else {
            panic!("the steps were enough");
        };
        assert!(threads > 1 || size > 20);
        assert!(count(&plan(&rules, &[size as usize; 3]), 0, true, &budget(1 << 20, 200_000)).is_ok());
    }
    assert!(Solid::new(&large, &Budget::new(1 << 20)).unwrap().bytes() <= 1 << 20);
    assert!(Solid::new(&large, &Budget::new(1 << 18)).is_err());
}

#[test]
fn a_quick_proof_still_answers_first() {
    let (text, budget) = ("any or (a, b) -> (a - k, b - 2k)", || Budget::default().with_steps(50_000_000));
    for to in [20_000, 1_000_000, 1 << 50] {
        let census = Census::new(Rules::parse(text, false).unwrap(), 2, 0..=to, false, None).unwrap();
        assert_eq!(Tables::new().count(&census, &budget()).unwrap().basis.name(), "theorem");
    }
    let position = Position::parse("20000 30000", text, false).unwrap();
    assert_eq!(Tables::new().solve(&position, &budget()).unwrap().basis.name(), "theorem");
}

#[test]
fn a_position_past_the_search_is_solved_with_its_moves() {
    let (tables, budget) = (&mut Tables::new(), &Budget::default().with_steps(100_000_000));
    let position = Position::parse("17 29 23 40", LINES, false).unwrap();
    let solution = tables.solve(&position, budget).unwrap();
    assert_eq!((solution.winner, solution.basis, solution.more_moves), (Player::First, Basis::Search, false));
    let solid = Solid::new(&plan(position.rules(), &[40; 4]), &Budget::default()).unwrap();
    let wins = |played: &_| solid.is_lost(position.after(played).heaps()) == Some(true);
    let winning = position.moves_within(10_000, &Budget::default()).unwrap().into_iter().filter(wins).count();
    assert!(solution.winning_moves.iter().all(wins) && solution.winning_moves.len() == winning);
}
