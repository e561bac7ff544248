//! What the solver answers.

use std::{fmt, iter::Sum, ops::BitXor};

use serde::{Deserialize, Serialize};

use super::{
    Endless, Exhausted, MAX_HEAP, Move, Words,
    words::{say, slug},
};

/// A Grundy value. The sum of two is their xor.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Nimber(pub u64);

impl BitXor for Nimber {
    type Output = Self;

    fn bitxor(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }
}

impl Sum for Nimber {
    fn sum<I: Iterator<Item = Self>>(values: I) -> Self {
        values.fold(Self(0), Self::bitxor)
    }
}

impl fmt::Display for Nimber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A player, as seen from a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Player {
    /// The player about to move.
    First,
    /// The other one.
    Second,
}

impl Player {
    pub(crate) fn winning(mover_wins: bool) -> Self {
        if mover_wins { Self::First } else { Self::Second }
    }
}

/// A proved answer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// Who wins with perfect play.
    pub winner: Player,
    /// `None` where the game has no such value, or only wins and losses fitted the budget.
    pub grundy: Option<Nimber>,
    /// How the answer is known.
    pub basis: Basis,
    /// Up to 100 winning moves. A won position has at least one, unless it has no move at all.
    pub winning_moves: Vec<Move>,
    /// Whether `winning_moves` may be incomplete.
    pub more_moves: bool,
    /// How many moves win, where a theorem was asked for that and knows it.
    pub(crate) move_count: Option<u128>,
}

/// How an answer is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Basis {
    /// A closed form.
    Theorem(Theorem),
    /// A proved period of the Grundy values.
    Period(Period),
    /// A proved period of wins and losses.
    OutcomePeriod(Period),
    /// A computed table.
    Table {
        /// The largest heap that the answer needed.
        to: u64,
    },
    /// A search of the whole game.
    Search,
    /// A misère quotient: each heap has a class, and the product of the classes decides.
    #[non_exhaustive]
    Quotient {
        /// The number of classes.
        order: usize,
        /// The largest heap that the answer needed.
        to: u64,
        /// The proved period of the heaps' classes, if that heap lies past its first round.
        period: Option<Period>,
    },
}

impl Basis {
    /// `theorem`, `period`, `table` or `search`.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Theorem(_) => "theorem",
            Self::Period(_) | Self::OutcomePeriod(_) | Self::Quotient { period: Some(_), .. } => "period",
            Self::Table { .. } | Self::Quotient { .. } => "table",
            Self::Search => "search",
        }
    }
}

/// A closed form that the solver uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Theorem {
    /// g(n) = n.
    Nim,
    /// Take `low` to `high`: g(n) = ⌊(n mod (low + high)) / low⌋. The Bash game has `low` 1.
    Range {
        /// The least amount.
        low: u64,
        /// The greatest amount.
        high: u64,
    },
    /// g(n) = n mod 2.
    Odd,
    /// g(n) = ⌊n / 2⌋.
    Even,
    /// g(2m) = m, and g(2m + 1) = g(m).
    AtMostHalf,
    /// g(n) is one more than the number of times that 2 divides n.
    Divisors,
    /// g(n) is the number of times that 2 divides n.
    ProperDivisors,
    /// g(n) = n, but 4j + 3 and 4j + 4 swap.
    Lasker,
    /// g(n) = n mod `cycle`, where every smaller amount may be taken and no multiple of it.
    Remainder {
        /// The least amount that may not be taken.
        cycle: u64,
    },
    /// Take 1, 2 or a multiple of 3: with r = n mod (`third` + 1), g(n) is r mod 3, or 3 where r = `third`.
    OneTwo {
        /// The largest amount.
        third: u64,
    },
    /// Take any multiple of `unit`: g(n) = ⌊n / unit⌋.
    Multiples {
        /// The least amount.
        unit: u64,
    },
    /// Take at most m / `parts`, where m = n − `aside`: g(n) is that if it is whole, and else g(n − ⌊m / parts⌋ − 1).
    Share {
        /// What the heap is divided by.
        parts: u64,
        /// The stones that do not count towards the share.
        aside: i64,
    },
    /// Heaps with rules of their own, each of which has a formula.
    Sum,
    /// Lost at (⌊dφ⌋, ⌊dφ⌋ + d).
    Wythoff,
    /// Won when the least part of the Zeckendorf representation may be taken.
    Zeckendorf,
    /// Lost when each binary column sums to a multiple of K + 1.
    Moore,
    /// Nim on the 2nd, 4th, … stairs.
    Staircase,
    /// For 0 < a ≤ b, won when a = b or b > aφ.
    Euclid,
    /// A row of the table of `stone ix` formulas in the manual.
    StoneIx,
    /// The counts of the stones by remainder.
    Leetcode,
    /// The theorem of the game that has this name.
    OfGame(&'static str),
    /// A finite automaton on the heaps' digits, which was found and proved for these rules.
    Automaton,
}

impl Theorem {
    pub(crate) fn words(self) -> Words {
        match self {
            Self::Range { low: 1, high } => say!("verdict-theorem-bash", cycle = high + 1),
            Self::Range { low, high: MAX_HEAP } => say!("verdict-theorem-at-least", low = low),
            Self::Range { low, high } => say!("verdict-theorem-range", cycle = low + high, low = low),
            Self::Even => say!("verdict-theorem-at-least", low = 2_u64),
            Self::Remainder { cycle } => say!("verdict-theorem-bash", cycle = cycle),
            Self::OneTwo { third } => say!("verdict-theorem-one-two", third = third, cycle = third + 1),
            Self::Multiples { unit } => say!("verdict-theorem-at-least", low = unit),
            Self::Share { parts: 1, aside } => say!("verdict-theorem-all-but-some", stones = aside.unsigned_abs()),
            Self::Share { parts, aside: 0 } => say!("verdict-theorem-share", parts = parts),
            Self::Share { parts, aside } => {
                let shared = format!("n {} {}", if aside < 0 { '+' } else { '−' }, aside.unsigned_abs());
                say!("verdict-theorem-share-shifted", parts = parts, shared = shared)
            }
            Self::Automaton => say!("verdict-theorem-automaton"),
            Self::Nim => say!("verdict-theorem-nim"),
            Self::Odd => say!("verdict-theorem-odd"),
            Self::AtMostHalf => say!("verdict-theorem-at-most-half"),
            Self::Divisors => say!("verdict-theorem-divisors"),
            Self::ProperDivisors => say!("verdict-theorem-proper-divisors"),
            Self::Lasker => say!("verdict-theorem-lasker"),
            Self::Sum => say!("verdict-theorem-sum"),
            Self::Wythoff => say!("verdict-theorem-wythoff"),
            Self::Zeckendorf => say!("verdict-theorem-zeckendorf"),
            Self::Moore => say!("verdict-theorem-moore"),
            Self::Staircase => say!("verdict-theorem-staircase"),
            Self::Euclid => say!("verdict-theorem-euclid"),
            Self::StoneIx => say!("verdict-theorem-stone-ix"),
            Self::Leetcode => say!("verdict-theorem-leetcode"),
            Self::OfGame(name) => say!(format!("verdict-theorem-{}", slug(name))),
        }
    }
}

/// From heap `start` on, a sequence repeats every `length` heaps. Both are minimal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Period {
    /// The first heap that repeats.
    pub start: u64,
    /// The length of the period.
    pub length: u64,
    /// False for a pattern that was only observed.
    pub proved: bool,
}

impl Period {
    pub(crate) fn proved(start: u64, length: u64) -> Self {
        Self { start, length, proved: true }
    }

    /// The size in the first round that `size` repeats, if it lies past that round.
    pub(crate) fn earlier(self, size: u64) -> Option<u64> {
        (size >= self.start + self.length).then(|| self.start + (size - self.start) % self.length)
    }
}

/// A game over a range of sizes.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Table {
    /// The values of heaps 0 to N; `None` under misère and where there are no values.
    pub grundy: Option<Vec<u64>>,
    /// What is lost for the player to move.
    pub losing: Losing,
    /// Proved or observed: of the values, or of wins and losses where `grundy` is `None`.
    pub period: Option<Period>,
    /// Proved or observed: of wins and losses.
    pub outcome_period: Option<Period>,
    /// Whether the order of a pair's heaps matters.
    pub ordered: bool,
    /// How the table is known.
    pub basis: Basis,
    /// Smaller heaps are no part of the game.
    pub(crate) least: u64,
}

impl Table {
    pub(crate) fn new(losing: Losing, basis: Basis) -> Self {
        Self { grundy: None, losing, period: None, outcome_period: None, ordered: false, basis, least: 0 }
    }

    /// `W` or `L` for a size, or `-` for one that the game does not allow.
    pub(crate) fn letter(&self, size: u64, is_lost: bool) -> char {
        if size < self.least { '-' } else { ['W', 'L'][usize::from(is_lost)] }
    }
}

/// The lost positions of a table, in increasing order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Losing {
    /// Sizes of one heap.
    Sizes(Vec<u64>),
    /// Pairs of heaps, the smaller first unless the table is [ordered](Table::ordered).
    Pairs(Vec<(u64, u64)>),
}

impl Losing {
    pub(crate) fn heaps(&self) -> usize {
        if matches!(self, Self::Sizes(_)) { 1 } else { 2 }
    }
}

/// How far the work got before the budget ran out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Unknown {
    /// What ran out.
    pub cause: Exhausted,
    /// The work that was done.
    pub reached: Reached,
    /// A pattern seen in the table so far, which proves nothing.
    pub observed: Option<Period>,
}

impl Unknown {
    /// The method that was tried, named as [`Basis::name`] would.
    pub(crate) fn method(&self) -> &'static str {
        if matches!(self.reached, Reached::Search { .. }) { "search" } else { "table" }
    }
}

/// The work done towards an answer that was not found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reached {
    /// A table that answers any number of heaps up to this size.
    Heap(u64),
    /// A table of wins and losses that answers a single heap up to this size.
    SingleHeap(u64),
    /// A search.
    Search {
        /// How many positions it decided.
        positions: u64,
        /// As many heaps as were asked about can be solved if none is larger than this.
        workable_heap: u64,
    },
}

/// A condition that has no value at some amount and heap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{fault} at k = {k}, n = {n}")]
#[non_exhaustive]
pub struct ConditionError {
    /// What went wrong.
    pub fault: ArithmeticFault,
    /// The amount.
    pub k: u64,
    /// The heap.
    pub n: u64,
}

/// Why arithmetic has no result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ArithmeticFault {
    /// The result does not fit in 128 bits.
    #[error("overflow")]
    Overflow,
    /// A division or remainder by zero.
    #[error("division by zero")]
    DivisionByZero,
    /// A power with a negative exponent.
    #[error("negative exponent")]
    NegativeExponent,
    /// The square root of a negative number.
    #[error("square root of a negative number")]
    NegativeRoot,
}

/// Why a question has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// The budget ran out. This is an honest "unknown", and nobody's mistake.
    #[error("unknown within the budget: {}", .0.cause)]
    Unknown(Unknown),
    /// The rule's condition failed.
    #[error(transparent)]
    Condition(#[from] ConditionError),
    /// A table or period was asked of a game that one heap size does not describe.
    #[error("one heap size does not describe this game")]
    NoTable,
    /// Play from the position can go on for ever, so it has no verdict.
    #[error("play can go on for ever: {0}")]
    Endless(Endless),
}
