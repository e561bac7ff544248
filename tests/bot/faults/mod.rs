//! The bot under the faults of Discord and of the network.

mod application;
mod gateway;
mod proxy;
mod rest;
mod restarts;

use std::time::{Duration, Instant};

use crate::harness::{Reply, World};

const QUESTION: &str = "/solve heaps:3 4 5";

/// The bot is alive, connected and answering.
#[track_caller]
fn assert_answers(world: &World) -> Reply {
    let answer = world.user("alice").run(QUESTION);
    assert!(!answer.text().is_empty());
    answer
}

/// The bot ends with status 1, and its last line has `advice`.
#[track_caller]
fn assert_fails_with(world: &mut World, advice: &str) {
    assert_eq!(world.bot.wait_for_exit().code(), Some(1));
    let log = world.bot.log();
    assert!(log.lines().last().is_some_and(|line| line.starts_with("nimbot: ") && line.contains(advice)), "{log}");
}

/// Each gap between `times` is at least twice as long as the one before had to be. A busy machine only lengthens them.
#[track_caller]
fn assert_backs_off(times: &[Instant], least_first_gap: Duration) {
    let mut least = least_first_gap;
    for pair in times.windows(2) {
        assert!(pair[1] - pair[0] >= least, "{:?} is less than {least:?}", pair[1] - pair[0]);
        least *= 2;
    }
}
