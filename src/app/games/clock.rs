//! The time, and how much of it a game is given.

use std::time::{SystemTime, UNIX_EPOCH};

use crate::{
    app::Limits,
    game::{DAY, Game, Millis, Outcome, Phase},
};

/// How long a finished game is kept for its Review and Rematch buttons.
const GAME_KEPT: Millis = 30 * DAY;
const UNPLAYED_CHALLENGE_KEPT: Millis = DAY;

pub fn now() -> Millis {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_millis() as Millis
}

/// At most a year, so that sums of times cannot overflow.
pub fn millis(seconds: u32) -> Millis {
    (Millis::from(seconds) * 1000).clamp(1000, 365 * DAY)
}

/// Says from now how long a game may stay as it is: until it is ended, or if it has ended, until it is dropped.
pub fn restart(game: &mut Game, limits: &Limits) {
    let allowance = match game.phase() {
        Phase::Offered => millis(limits.challenge_seconds),
        Phase::Live if let Some(clock) = game.terms.clock => clock,
        Phase::Live if game.level().is_some() => millis(limits.bot_game_idle_seconds),
        Phase::Live => millis(limits.person_game_idle_seconds),
        Phase::Over(Outcome::Won { .. }) => GAME_KEPT,
        Phase::Over(_) => UNPLAYED_CHALLENGE_KEPT,
    };
    game.set_deadline(now(), allowance);
}
