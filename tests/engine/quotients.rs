//! Misère sums that their quotient answers, against a search that knows only the moves.

use std::collections::{BTreeSet, HashMap};

use nimbot::engine::{Basis, Budget, Census, Player, Position, Rules, SolveError, Tables};

use crate::{
    afters,
    brute_force::{Rule, octal},
    position, solve,
};

struct Misere {
    rule: Rule,
    known: HashMap<Vec<u64>, bool>,
}

fn sorted(heaps: &[u64]) -> Vec<u64> {
    let mut heaps: Vec<_> = heaps.iter().copied().filter(|&heap| heap > 0).collect();
    heaps.sort_unstable();
    heaps
}

impl Misere {
    fn options(&self, heaps: &[u64]) -> Vec<Vec<u64>> {
        let on = |heap: usize| {
            (self.rule)(heaps[heap])
                .into_iter()
                .map(move |parts| sorted(&[&heaps[..heap], &parts, &heaps[heap + 1..]].concat()))
        };
        (0..heaps.len()).flat_map(on).collect()
    }

    fn wins(&mut self, heaps: &[u64]) -> bool {
        let heaps = sorted(heaps);
        if let Some(&wins) = self.known.get(&heaps) {
            return wins;
        }
        let options = self.options(&heaps);
        let wins = options.is_empty() || options.iter().any(|option| !self.wins(option));
        self.known.insert(heaps, wins);
        wins
    }
}

/// Octal games that split, whose quotient has been built up to heap 12, with their searches.
fn games() -> impl Iterator<Item = (Rules, Tables, Misere)> {
    let mut rng = fastrand::Rng::with_seed(644);
    let codes = [vec![0, 7, 7], vec![0, 0, 7], vec![0, 1, 5]].into_iter();
    codes.chain((0..9).map(move |_| vec![0, rng.u8(..8), rng.u8(4..8), rng.u8(..4)])).filter_map(|digits| {
        let rules =
            Rules::parse(&format!("0.{}", digits[1..].iter().map(u8::to_string).collect::<String>()), true).unwrap();
        let (mut tables, crowd) =
            (Tables::new(), Position::new(rules.clone(), (1..=12).cycle().take(200).collect()).unwrap());
        tables.winner(&crowd, &Budget::default().with_steps(300_000_000)).ok()?;
        Some((rules, tables, Misere { rule: octal(digits), known: HashMap::new() }))
    })
}

#[test]
fn verdicts_and_all_the_winning_moves_are_those_of_a_search() {
    let (mut rng, mut by_quotient) = (fastrand::Rng::with_seed(77), 0);
    for (rules, mut tables, mut search) in games() {
        for _ in 0..8 {
            let heaps = vec![rng.u64(9..=12), rng.u64(8..=11), 0, rng.u64(6..=8), rng.u64(3..=5)];
            let position = Position::new(rules.clone(), heaps.clone()).unwrap();
            let solution = tables.solve(&position, &Budget::default()).unwrap();
            let winning: BTreeSet<_> =
                search.options(&heaps).into_iter().filter(|option| !search.wins(option)).collect();
            let listed: BTreeSet<_> = afters(&position, &solution).iter().map(|heaps| sorted(heaps)).collect();
            assert_eq!((solution.winner == Player::First, listed), (search.wins(&heaps), winning), "{position:?}");
            by_quotient += usize::from(matches!(solution.basis, Basis::Quotient { .. }));
        }
    }
    assert!(by_quotient > 60, "{by_quotient}");
}

#[test]
fn counts_are_those_of_a_search() {
    for (rules, mut tables, mut search) in games() {
        let starts = (0..512).map(|index: u64| [3 + index % 8, 3 + index / 8 % 8, 3 + index / 64]);
        let lost: Vec<_> = starts.filter(|heaps| !search.wins(heaps)).collect();
        for (is_sorted, modulus) in [(false, None), (true, None), (false, Some(7)), (true, Some(6))] {
            let expected = lost.iter().filter(|heaps| !is_sorted || heaps.is_sorted()).count() as u64;
            let census = Census::new(rules.clone(), 3, 3..=10, is_sorted, modulus).unwrap();
            let count = tables.count(&census, &Budget::default()).unwrap();
            assert!(matches!(count.basis, Basis::Quotient { .. }), "{census:?}");
            assert_eq!(count.lost, (expected % modulus.unwrap_or(u64::MAX)).to_string(), "{census:?}");
        }
    }
}

#[test]
fn a_period_gives_what_going_through_the_sizes_does() {
    let (rules, mut tables, budget) = (Rules::parse("kayles", true).unwrap(), Tables::new(), &Budget::default());
    let at = |heaps: &[u64]| Position::new(rules.clone(), heaps.to_vec()).unwrap();
    assert_eq!(tables.solve(&at(&[10_u64.pow(18), 57]), budget).unwrap().basis.name(), "period");

    let pairs = (60..=130).flat_map(|one| (60..=130).map(move |other| [one, other]));
    let lost = pairs.filter(|pair| tables.winner(&at(pair), budget) == Ok(Player::Second)).count();
    assert_eq!(
        tables.count(&Census::new(rules.clone(), 2, 60..=130, false, None).unwrap(), budget).unwrap().lost,
        lost.to_string()
    );

    let long = at(&[5000, 4001, 4002]);
    let solution = tables.solve(&long, budget).unwrap();
    let wins = |played: &&_| tables.winner(&long.play(played).unwrap(), budget) == Ok(Player::Second);
    let winning = long.moves(usize::MAX).iter().filter(wins).count();
    assert!(solution.more_moves);
    assert_eq!(tables.winning_move_count(&long, &solution, budget), Some(winning as u128));

    let period = tables.outcome_period(&rules, budget).unwrap().unwrap();
    assert!(period.proved && tables.table(&rules, 200, budget).unwrap().period == Some(period));
}

#[test]
fn without_a_period_any_number_of_small_heaps_is_solved_and_a_refusal_names_their_size() {
    assert_eq!(solve(&position(&"5 7 9 11 ".repeat(500), "misere grundy")).basis.name(), "table");
    let far = position("900 800 700", "misere dawson's kayles");
    let Err(SolveError::Unknown(unknown)) = Tables::new().solve(&far, &Budget::default().with_steps(100_000_000))
    else {
        panic!("it is solved");
    };
    let nimbot::engine::Reached::Heap(reached @ 16..) = unknown.reached else { panic!("{unknown:?}") };
    solve(&position(&format!("{reached} ").repeat(99), "misere dawson's kayles"));
}
