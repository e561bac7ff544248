//! The signatures of the solver, ahead of their bodies.
#![allow(unused, missing_docs)]
use super::*;
use std::borrow::Cow;

pub const MAX_HEAP: u64 = 1_000_000_000_000_000_000;

/// Bad heaps, bad rules, or heaps that do not suit the rules. Worded by `text::mistake::input`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("bad input")]
pub struct InputError;

/// A file's bytes as text: UTF-8, UTF-16 or UTF-32 with or without a BOM.
pub(crate) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    todo!()
}
pub fn parse_heaps(text: &str) -> Result<Vec<u64>, InputError> {
    todo!()
}
/// One number in any form that a heap may have: `10^6`, `1e6`.
pub(crate) fn parse_number(text: &str) -> Result<u64, InputError> {
    todo!()
}
/// Up to 25 rule texts that complete what has been typed so far; well-known games for an empty text.
pub(crate) fn complete_rules(typed: &str) -> Vec<String> {
    todo!()
}

/// `Display` is the canonical text without misère; serde uses a string that includes it. The default is Nim.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub struct Rules;
impl std::fmt::Display for Rules {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        todo!()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Family {
    /// Every move takes an amount from one heap (one rule, or a rule for each heap).
    Take,
    /// Some moves leave two heaps: Kayles, Grundy, Lasker, `split`.
    Break,
    /// Misère `1..3` on one heap, shown counting up.
    TwentyOne,
    Wythoff,
    FibonacciNim {
        last_take: Option<u64>,
    },
    Moore(u64),
    Staircase,
    Euclid,
    StoneIx {
        stuck_wins: bool,
    },
    /// `sum` is the picked total mod 3.
    Leetcode {
        sum: u8,
        second_to_move: bool,
    },
}

impl Rules {
    /// Empty text is Nim. `misere` is the option; the text may ask for it too.
    pub fn parse(text: &str, misere: bool) -> Result<Self, InputError> {
        todo!()
    }
    /// True for `21 game` too.
    pub fn is_misere(&self) -> bool {
        todo!()
    }
    pub(crate) fn family(&self) -> Family {
        todo!()
    }
    /// The number of heaps that the rules demand, if they demand one.
    pub(crate) fn heap_count(&self) -> Option<usize> {
        todo!()
    }
    /// The rules of heap `heap` alone (differs from `self` only with a rule for each heap), in normal play.
    pub(crate) fn of_heap(&self, heap: usize) -> Rules {
        todo!()
    }
    /// Whether the amounts do not depend on the heap and nothing splits, so that Ferguson's misère rule holds.
    pub(crate) fn is_subtraction(&self) -> bool {
        todo!()
    }
    /// The largest amount, if a move can take only finitely many amounts.
    pub(crate) fn largest_amount(&self) -> Option<u64> {
        todo!()
    }
    /// The key under which `Tables` should be shared; the same for every position of one game.
    pub(crate) fn table_key(&self) -> String {
        todo!()
    }
}

/// Rules and heaps. The rules carry any memory, so they can change with a move.
#[derive(Clone, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub struct Position;

impl Position {
    pub fn new(rules: Rules, heaps: Vec<u64>) -> Result<Self, InputError> {
        todo!()
    }
    /// Empty `heaps` are an error, except that `21 game` starts from 21.
    pub fn parse(heaps: &str, rules: &str, misere: bool) -> Result<Self, InputError> {
        todo!()
    }
    pub fn rules(&self) -> &Rules {
        todo!()
    }
    pub fn heaps(&self) -> &[u64] {
        todo!()
    }
    /// The winner if the game has ended (`First` is the player who would move now).
    pub fn ending(&self) -> Option<Player> {
        todo!()
    }
    /// Whether the last move lost at once, by a multiple of 3 in either Stone Game IX.
    pub(crate) fn ended_by_fatal_move(&self) -> bool {
        todo!()
    }
    /// The first `limit` legal moves, by heap and then by amount. Ask for one more than fits to learn whether all fit.
    pub fn moves(&self, limit: usize) -> Vec<Move> {
        todo!()
    }
    /// The same for the moves that take from this heap.
    pub(crate) fn moves_on(&self, heap: usize, limit: usize) -> Vec<Move> {
        todo!()
    }
    /// All legal moves if there are at most `count`; otherwise at most `count` distinct ones, the smallest of each heap among them.
    pub(crate) fn sample_moves(&self, count: usize, seed: u64) -> Vec<Move> {
        todo!()
    }
    /// The legal moves that fit, at least one and at most `limit`.
    pub(crate) fn find_moves(&self, query: &MoveQuery, limit: usize) -> Result<Vec<Move>, IllegalMove> {
        todo!()
    }
    pub fn play(&self, played: &Move) -> Result<Self, IllegalMove> {
        todo!()
    }
}

/// Everything computed so far, for any rules. It only grows, and stays valid when a budget runs out. `Send`.
#[derive(Debug, Default)]
pub struct Tables;

/// What `Tables::table` gives.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    /// Heaps 0 to N; `None` under misère and where there are no values.
    pub grundy: Option<Vec<u64>>,
    pub losing: Losing,
    /// Proved or observed: of the values, or of wins and losses where `grundy` is `None`.
    pub period: Option<Period>,
    pub basis: Basis,
}
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Losing {
    Sizes(Vec<u64>),
    /** Wythoff and Euclid; the smaller heap is first. */
    Pairs(Vec<(u64, u64)>),
}

impl Tables {
    pub fn new() -> Self {
        todo!()
    }
    pub fn bytes(&self) -> usize {
        todo!()
    }
    pub fn solve(&mut self, position: &Position, budget: &Budget) -> Result<Solution, SolveError> {
        todo!()
    }
    /// The winner alone, which is cheaper.
    pub fn winner(&mut self, position: &Position, budget: &Budget) -> Result<Player, SolveError> {
        todo!()
    }
    /// Does the work that perfect play from here needs. After `Ok`, `solve` and `winner` on any position that
    /// play can reach are quick with these tables; with new tables they cost at most this call again.
    pub(crate) fn prepare_play(&mut self, position: &Position, budget: &Budget) -> Result<(), SolveError> {
        todo!()
    }
    /// The normal-play value of one heap of a `Take`, `Break` or `TwentyOne` game with a single rule.
    pub(crate) fn heap_value(&mut self, rules: &Rules, size: u64, budget: &Budget) -> Result<Nimber, SolveError> {
        todo!()
    }
    pub fn table(&mut self, rules: &Rules, to: u64, budget: &Budget) -> Result<Table, SolveError> {
        todo!()
    }
    /// The proved period of the values, or `None` where it is proved that there is none.
    pub fn period(&mut self, rules: &Rules, budget: &Budget) -> Result<Option<Period>, SolveError> {
        todo!()
    }
    pub fn outcome_period(&mut self, rules: &Rules, budget: &Budget) -> Result<Option<Period>, SolveError> {
        todo!()
    }
}
