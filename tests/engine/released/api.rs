//! A caller of the whole public interface of release 0.1.0. It must compile and pass as it is.

use std::{
    error::Error,
    fmt::{Debug, Display},
    hash::Hash,
    iter::Sum,
    ops::BitXor,
    panic::{RefUnwindSafe, UnwindSafe},
    str::FromStr,
};

use nimbot::engine::{
    ArithmeticFault, Basis, Budget, ConditionError, Cut, Exhausted, IllegalMove, InputError, Losing, MAX_HEAP, Move,
    Nimber, Period, Player, Position, Reached, Rules, Solution, SolveError, Table, Tables, Theorem, Unknown,
    parse_heaps,
};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::json;

/// Compiles only if each type has the bounds.
macro_rules! implement {
    ($($type:ty),+ => $($bounds:tt)+) => {
        const _: () = {
            const fn check<T: $($bounds)+>() {}
            $(check::<$type>();)+
        };
    };
}

implement!(Tables, Budget => Debug + Default + Send + Sync + Unpin + 'static);
implement!(Budget => Clone + UnwindSafe + RefUnwindSafe);
implement!(
    ArithmeticFault, Basis, ConditionError, Cut, Exhausted, IllegalMove, InputError, Losing, Move, Nimber, Period,
    Player, Position, Reached, Rules, Solution, SolveError, Table, Theorem, Unknown
    => Clone + Debug + Eq + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static
);
implement!(
    ArithmeticFault, Basis, ConditionError, Cut, Exhausted, Nimber, Period, Player, Reached, SolveError, Theorem, Unknown
    => Copy
);
implement!(ArithmeticFault, ConditionError, Exhausted, IllegalMove, InputError, SolveError => Error);
implement!(Cut, Move, Player, Position, Rules => Hash + Serialize + DeserializeOwned);
implement!(Nimber => Default + Display + Hash + Ord + Serialize + Sum + BitXor<Output = Nimber>);
implement!(Period => Serialize);
implement!(Rules => Default + Display + FromStr<Err = InputError>);
implement!(IllegalMove => From<InputError>);
implement!(SolveError => From<ConditionError>);

type Answer<T> = Result<T, SolveError>;

const _: fn(&str) -> Result<Vec<u64>, InputError> = parse_heaps;
const _: fn(&InputError) -> &str = InputError::found;
const _: fn(&InputError) -> Option<(usize, usize)> = InputError::place;
const _: fn(&InputError) -> &[String] = InputError::suggestions;
const _: fn(&str, bool) -> Result<Rules, InputError> = Rules::parse;
const _: fn(&Rules) -> bool = Rules::is_misere;
const _: fn(Rules, Vec<u64>) -> Result<Position, InputError> = Position::new;
const _: fn(&str, &str, bool) -> Result<Position, InputError> = Position::parse;
const _: fn(&Position) -> &Rules = Position::rules;
const _: fn(&Position) -> &[u64] = Position::heaps;
const _: fn(&Position) -> Option<Player> = Position::ending;
const _: fn(&Position, usize) -> Vec<Move> = Position::moves;
const _: fn(&Position, &Move) -> Result<Position, IllegalMove> = Position::play;
const _: fn(&Move) -> usize = Move::heap;
const _: fn(&Cut) -> u64 = Cut::amount;
const _: fn(&Basis) -> &'static str = Basis::name;
const _: fn(usize) -> Budget = Budget::new;
const _: fn(Budget, u64) -> Budget = Budget::with_steps;
const _: fn(Budget, usize) -> Budget = Budget::with_threads;
const _: fn(&Budget) = Budget::stop;
const _: fn(&Budget) -> u64 = Budget::progress;
const _: fn() -> Tables = Tables::new;
const _: fn(&Tables) -> usize = Tables::bytes;
const _: fn(&mut Tables, &Position, &Budget) -> Answer<Solution> = Tables::solve;
const _: fn(&mut Tables, &Position, &Budget) -> Answer<Player> = Tables::winner;
const _: fn(&mut Tables, &Rules, u64, &Budget) -> Answer<Table> = Tables::table;
const _: fn(&mut Tables, &Rules, &Budget) -> Answer<Option<Period>> = Tables::period;
const _: fn(&mut Tables, &Rules, &Budget) -> Answer<Option<Period>> = Tables::outcome_period;

fn rules(text: &str) -> Rules {
    text.parse().expect("the rules are understood")
}

fn position(heaps: &str, rules: &str) -> Position {
    Position::parse(heaps, rules, false).expect("the position is understood")
}

fn solve(heaps: &str, rules: &str, budget: &Budget) -> Answer<Solution> {
    Tables::default().solve(&position(heaps, rules), budget)
}

fn basis(heaps: &str, rules: &str) -> Basis {
    solve(heaps, rules, &Budget::default()).expect("the position is solved").basis
}

fn unknown(heaps: &str, rules: &str, budget: &Budget) -> Unknown {
    match solve(heaps, rules, budget) {
        Err(SolveError::Unknown(unknown)) => unknown,
        other => panic!("{heaps} in {rules}: {other:?}"),
    }
}

fn fields(Period { start, length, proved, .. }: Period) -> (u64, u64, bool) {
    (start, length, proved)
}

#[test]
fn input_is_read_or_refused_with_its_place() {
    assert_eq!(parse_heaps("[3, 10^18]"), Ok(vec![3, MAX_HEAP]));
    assert_eq!(MAX_HEAP, 10_u64.pow(18));
    assert_eq!(Rules::default(), rules("nim"));
    assert_eq!(["nim", "misere nim", "21 game"].map(|text| rules(text).is_misere()), [false, true, true]);
    assert_eq!(Position::new(rules("21 game"), vec![21]), Position::parse("", "21 game", false));
    assert_eq!(Position::parse("3", "kayles", true).unwrap().rules(), &rules("misere kayles"));

    let error = Rules::parse("misere kayels", false).unwrap_err();
    assert_eq!((error.found(), error.place()), ("misere kayels", None));
    assert_eq!(error.suggestions(), ["misere kayles"]);
    assert_eq!(error.to_string(), "`misere kayels`: not understood; did you mean `misere kayles`?");
    let error = parse_heaps("3 4\n5 x").unwrap_err();
    assert_eq!((error.found(), error.place()), ("x", Some((2, 3))));
    let unsuited = [
        ("nim", vec![], "no heaps were given"),
        ("nim", vec![MAX_HEAP + 1], "`1000000000000000001`: larger than 10^18"),
        ("wythoff", vec![1], "`wythoff`: the rules need 2 heaps, not 1"),
        ("euclid", vec![1, 2, 3], "`euclid`: the rules need 2 heaps, not 3"),
        ("21 game", vec![1, 2], "`21 game`: the rules need 1 heaps, not 2"),
        ("fibonacci nim", vec![1, 2], "`fibonacci nim`: the rules need 1 heaps, not 2"),
        ("take 1; nim", vec![1], "`take 1; nim`: the rules need 2 heaps, not 1"),
        ("stone ix", vec![1, 0], "`stone ix`: heap 2 is empty"),
    ];
    for (text, heaps, message) in unsuited {
        assert_eq!(Position::new(rules(text), heaps).unwrap_err().to_string(), message);
    }
    for text in ["21 game", "stone ix", "leetcode 2029"] {
        assert_eq!(Rules::parse(text, true).unwrap_err().found(), text);
    }
}

#[test]
fn moves_are_built_and_played() {
    let cut = Cut { heap: 1, from: 5, to: 2 };
    let moves = [
        ("nim", Move::Take(cut), 1, &[4, 2][..]),
        ("wythoff", Move::TakeSeveral(vec![Cut { heap: 0, from: 4, to: 1 }, cut]), 0, &[1, 2]),
        ("kayles", Move::Split { heap: 1, from: 5, left: 1, right: 3 }, 1, &[4, 1, 3]),
        ("staircase", Move::Lower(cut), 1, &[7, 2]),
        ("leetcode 2029", Move::Pick { stone: 1, value: 5 }, 1, &[4]),
    ];
    for (rules, played, heap, after) in moves {
        assert_eq!((played.heap(), position("4 5", rules).play(&played).unwrap().heaps()), (heap, after));
        assert_eq!(position("4 5", "take 1").play(&played), Err(IllegalMove::NotInRules));
    }
    assert_eq!(cut.amount(), 3);
    assert_eq!(position("10^18", "nim").moves(2).len(), 2);

    let fatal = position("3 1", "leetcode 2029").play(&Move::Pick { stone: 0, value: 3 }).unwrap();
    assert_eq!(fatal.play(&Move::Pick { stone: 0, value: 1 }), Err(IllegalMove::GameOver));
    let name = |player| match player {
        Player::First => "first",
        Player::Second => "second",
    };
    let endings = [fatal, position("0", "nim"), position("1", "nim")].map(|position| position.ending().map(name));
    assert_eq!(endings, [Some("first"), Some("second"), None]);
}

#[test]
fn errors_keep_their_messages() {
    let errors: [(&dyn Error, &str); 14] = [
        (&IllegalMove::GameOver, "the game is over"),
        (&IllegalMove::Incomplete, "no move was named"),
        (&IllegalMove::Unreadable(parse_heaps("-4").unwrap_err()), "`-4`: negative"),
        (&IllegalMove::NoSuchHeap(4_u64), "there is no heap 4"),
        (&IllegalMove::TooMany { heap: 0_usize, size: 3_u64 }, "the heap has only 3"),
        (&IllegalMove::Contradictory, "the amount and the result disagree"),
        (&IllegalMove::Amount(2_u64), "the rules do not allow taking 2"),
        (&IllegalMove::NotInRules, "the rules have no such move"),
        (&Exhausted::Time, "out of time"),
        (&Exhausted::Memory, "out of memory"),
        (&ArithmeticFault::Overflow, "overflow"),
        (&ArithmeticFault::DivisionByZero, "division by zero"),
        (&ArithmeticFault::NegativeExponent, "negative exponent"),
        (&SolveError::NoTable, "one heap size does not describe this game"),
    ];
    for (error, message) in errors {
        assert_eq!(error.to_string(), message);
    }

    let failed = solve("5", "take k where 1 / (n - 2) = 0", &Budget::default()).unwrap_err();
    let SolveError::Condition(error @ ConditionError { fault, k, n, .. }) = failed else { panic!("{failed}") };
    assert_eq!((fault, k, n, error.into()), (ArithmeticFault::DivisionByZero, 1_u64, 2_u64, failed));
    assert_eq!(failed.to_string(), "division by zero at k = 1, n = 2");
}

#[test]
fn nimbers_add_by_xor() {
    assert_eq!([Nimber(3), Nimber(4), Nimber(5)].into_iter().sum::<Nimber>(), Nimber(6) ^ Nimber(4));
    assert!(Nimber::default() < Nimber(1));
    assert_eq!((Nimber(7).0, Nimber(7).to_string(), json!(Nimber(7))), (7_u64, "7".to_owned(), json!(7)));
}

#[test]
fn a_solution_has_its_fields() {
    let (mut tables, budget) = (Tables::new(), Budget::new(1 << 24).with_threads(2));
    let (asked, empty) = (position("5 7", "take 1,3,4"), tables.bytes());
    let Solution { winner, grundy, basis, winning_moves, more_moves, .. } = tables.solve(&asked, &budget).unwrap();
    assert_eq!((winner, grundy, more_moves), (Player::First, Some(Nimber(3)), false));
    assert_eq!(winning_moves, [Move::Take(Cut { heap: 0, from: 5, to: 2 })]);
    assert!(matches!(basis, Basis::Period(period) if fields(period) == (0, 7, true)), "{basis:?}");
    assert!(tables.bytes() > empty);
    assert_eq!(tables.winner(&position("7", "take 1,3,4"), &budget), Ok(Player::Second));
}

#[test]
fn each_basis_is_given_where_it_was() {
    let theorems = [
        ("3 4", "nim", Theorem::Nim),
        ("3 4", "misere nim", Theorem::Nim),
        ("30", "2..5", Theorem::Range { low: 2_u64, high: 5_u64 }),
        ("21", "21 game", Theorem::Range { low: 1, high: 3 }),
        ("3 4", "odd", Theorem::Odd),
        ("3 4", "even", Theorem::Even),
        ("3 4", "at most half", Theorem::AtMostHalf),
        ("3 4", "divisors", Theorem::Divisors),
        ("3 4", "proper divisors", Theorem::ProperDivisors),
        ("3 4", "lasker", Theorem::Lasker),
        ("3 4", "odd; nim", Theorem::Sum),
        ("3 4", "wythoff", Theorem::Wythoff),
        ("30", "fibonacci nim", Theorem::Zeckendorf),
        ("3 4 5", "moore 2", Theorem::Moore),
        ("3 4 5", "staircase", Theorem::Staircase),
        ("3 4", "euclid", Theorem::Euclid),
        ("4 5 7", "stone ix", Theorem::StoneIx),
        ("3 4 5", "leetcode 2029", Theorem::Leetcode),
    ];
    for (heaps, rules, theorem) in theorems {
        assert_eq!(basis(heaps, rules), Basis::Theorem(theorem), "{rules}");
    }
    assert_eq!(basis("20 30", "squares"), Basis::Table { to: 30_u64 });
    assert_eq!(basis("4 5", "misere kayles"), Basis::Search);

    let Basis::Period(period) = basis("10^18 5", "kayles") else { panic!("Kayles has a period") };
    let bases =
        [Basis::Theorem(Theorem::Nim), Basis::Period(period), Basis::OutcomePeriod(period), Basis::Table { to: 1 }];
    assert_eq!(bases.map(|basis| basis.name()), ["theorem", "period", "period", "table"]);
    assert_eq!(Basis::Search.name(), "search");
}

#[test]
fn a_spent_budget_says_how_far_it_got() {
    let budget = Budget::default().with_steps(2_000_000);
    let Unknown { cause, reached, observed, .. } = unknown("10^6 10^6+1", "officers", &budget);
    assert_eq!((cause, observed.map(fields)), (Exhausted::Time, None));
    assert!(matches!(reached, Reached::Heap(1_u64..1_000_000)) && budget.progress() > 0, "{reached:?}");

    let single = unknown("10^18", "squares", &Budget::new(1 << 16));
    assert!(matches!(single.reached, Reached::SingleHeap(1_u64..)), "{single:?}");
    assert_eq!(SolveError::Unknown(single).to_string(), "unknown within the budget: out of memory");

    let searched = unknown("200 300", "misere kayles; 0.137", &Budget::default().with_steps(2_000_000)).reached;
    assert!(matches!(searched, Reached::Search { positions: 0_u64.., workable_heap: 1_u64..300 }), "{searched:?}");

    let stopped = Budget::default();
    stopped.clone().stop();
    assert_eq!(unknown("10^6 10^6+1", "officers", &stopped).cause, Exhausted::Time);
}

#[test]
fn tables_and_periods_have_their_fields() {
    let (mut tables, budget) = (Tables::new(), Budget::default());
    let Table { grundy, losing, period, basis, .. } = tables.table(&rules("1..2"), 4, &budget).unwrap();
    assert_eq!((grundy, period.map(fields)), (Some(vec![0_u64, 1, 2, 0, 1]), Some((0, 3, true))));
    assert_eq!(basis, Basis::Theorem(Theorem::Range { low: 1, high: 2 }));
    let pairs = |losing| match losing {
        Losing::Sizes(sizes) => sizes.into_iter().map(|size| (0, size)).collect(),
        Losing::Pairs(pairs) => pairs,
    };
    assert_eq!(pairs(losing), [(0_u64, 0_u64), (0, 3)]);
    assert_eq!(pairs(tables.table(&rules("wythoff"), 5, &budget).unwrap().losing), [(0, 0), (1, 2), (3, 5)]);
    assert_eq!(tables.table(&rules("moore 2"), 5, &budget), Err(SolveError::NoTable));

    let period = tables.period(&rules("kayles"), &budget).unwrap();
    assert_eq!(json!(period), json!({ "start": 71, "length": 12, "proved": true }));
    assert_eq!(tables.outcome_period(&rules("kayles"), &budget).unwrap().map(fields), Some((1, 1, true)));
    assert_eq!(tables.period(&rules("nim"), &budget), Ok(None));
}
