//! The solver and the rule language, through the library's public interface.

#![allow(clippy::disallowed_methods, reason = "tests choose their own budgets")]
#![allow(clippy::unwrap_used, reason = "a helper that fails should fail its test")]

mod amounts;
mod best_play;
mod brute_force;
mod budget;
mod command_line;
mod conditions;
mod count;
mod grammar;
mod heaps;
mod huge;
mod manual;
mod memory;
mod prove;
mod quotients;
mod reference;
mod released;
mod rules;
mod sentences;
mod small;
mod tables;

use nimbot::engine::{Budget, Player, Position, Solution, Tables};
use proptest::test_runner::{Config, RngSeed};

fn position(heaps: &str, rules: &str) -> Position {
    Position::parse(heaps, rules, false).unwrap_or_else(|error| panic!("{heaps} in {rules}: {error}"))
}

fn solve(position: &Position) -> Solution {
    Tables::new().solve(position, &Budget::default()).unwrap_or_else(|error| panic!("{position:?}: {error}"))
}

fn is_lost(heaps: &str, rules: &str) -> bool {
    solve(&position(heaps, rules)).winner == Player::Second
}

/// The heaps that each listed winning move leaves.
fn afters(position: &Position, solution: &Solution) -> Vec<Vec<u64>> {
    let after = |winning| position.play(winning).unwrap_or_else(|error| panic!("{winning:?} in {position:?}: {error}"));
    solution.winning_moves.iter().map(|winning| after(winning).heaps().to_vec()).collect()
}

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2029), failure_persistence: None, ..Config::default() }
}
