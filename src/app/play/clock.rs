//! Deadlines. Clocks run only while players can reach the bot and the bot can reach its store.

use std::{
    sync::Arc,
    time::{Duration, SystemTime, UNIX_EPOCH},
};

use super::{
    board,
    live::{self, Shown},
    refusal::Rebuff,
};
use crate::{
    app::{App, Error, Limits},
    game::{Game, GameId, Millis, Outcome, Phase},
    store::Shards,
};

const HOUR: Millis = 60 * 60 * 1000;
/// How long a finished game is kept for its Review and Rematch buttons.
const GAME_KEPT: Millis = 30 * 24 * HOUR;
const UNPLAYED_CHALLENGE_KEPT: Millis = 24 * HOUR;
const SHORTEST_TICK: Millis = 100;
const LONGEST_TICK: Millis = 5000;

pub fn now() -> Millis {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_millis() as Millis
}

/// At most a year, so that sums of times cannot overflow.
fn millis(seconds: u32) -> Millis {
    (Millis::from(seconds) * 1000).clamp(1000, 365 * 24 * HOUR)
}

/// How long a game may stay as it is: until it is ended, or if it has ended, until it is dropped.
pub(super) fn allowance(limits: &Limits, game: &Game) -> Millis {
    match game.phase() {
        Phase::Offered => millis(limits.challenge_seconds),
        Phase::Live if game.level().is_some() => millis(limits.bot_game_idle_seconds),
        Phase::Live => millis(limits.person_game_idle_seconds),
        Phase::Over(Outcome::Won { .. }) => GAME_KEPT,
        Phase::Over(_) => UNPLAYED_CHALLENGE_KEPT,
    }
}

/// Ends idle games and drops old ones, until shutdown.
pub async fn keep_time(app: Arc<App>) {
    let Limits { challenge_seconds, bot_game_idle_seconds, person_game_idle_seconds, .. } = app.limits;
    let shortest = millis(challenge_seconds.min(bot_game_idle_seconds).min(person_game_idle_seconds));
    let tick = (shortest / 10).clamp(SHORTEST_TICK, LONGEST_TICK);
    let mut keeper = Keeper { app: &app, tick, running: false, loaded: false, next_purge: 0 };
    let keeping = async {
        loop {
            let pause = if let Some(shards) = app.link.served() {
                let swept = keeper.sweep(shards).await;
                if let (Err(error), true) = (&swept, keeper.running) {
                    tracing::warn!(%error, "games' clocks are stopped until the store recovers");
                }
                keeper.running = swept.is_ok();
                tick
            } else {
                keeper.running = false;
                SHORTEST_TICK
            };
            tokio::time::sleep(Duration::from_millis(pause)).await;
        }
    };
    app.stopping.run_until_cancelled(keeping).await;
}

struct Keeper<'a> {
    app: &'a App,
    tick: Millis,
    /// Whether the last sweep took place, on time or not.
    running: bool,
    loaded: bool,
    next_purge: Millis,
}

impl Keeper<'_> {
    async fn sweep(&mut self, shards: Shards) -> Result<(), Error> {
        let (app, now) = (self.app, now());
        // A long silence with no known cause is downtime too: the machine slept, or the process was stopped.
        let slack = if self.running { 2 * self.tick + 1000 } else { 0 };
        if app.store.heartbeat(shards, now, slack).await? || !self.loaded {
            self.load(shards).await?;
        }
        self.end_overdue(shards, now).await?;
        if now >= self.next_purge {
            app.store.purge(now).await?;
            // A game that another process ended stays cached here until somebody looks.
            for slot in app.live.slots() {
                if slot.satisfies(|game| game.deadline < now).await {
                    app.live.refresh(&app.store, &slot).await?;
                }
            }
            self.next_purge = now + HOUR;
        }
        Ok(())
    }

    async fn load(&mut self, shards: Shards) -> Result<(), Error> {
        let App { store, live, .. } = self.app;
        let mut after = GameId(0);
        loop {
            let page = store.open_games(shards, after).await?;
            let Some(last) = page.last() else { break };
            after = last.id;
            for game in page {
                live.adopt(game).await;
            }
        }
        if !store.is_shared() && shards.last - shards.first + 1 >= shards.total {
            live.mark_complete();
        }
        self.loaded = true;
        Ok(())
    }

    async fn end_overdue(&self, shards: Shards, now: Millis) -> Result<(), Error> {
        let app = self.app;
        let mut boards = Vec::new();
        for overdue in app.store.overdue_games(shards, now).await? {
            let slot = app.live.adopt(overdue).await;
            let attempt = live::change(app, &slot, |game| if game.expire(now) { Ok(()) } else { Err(Rebuff::Stale) });
            if let (live::Attempt { game, rebuff: None }, Shown::At(posted)) = (attempt.await?, slot.shown()) {
                boards.push((posted, game));
            }
        }
        if !boards.is_empty() {
            let editing = async move {
                for (posted, game) in boards {
                    if let Err(error) = posted.edit(board::message(&game, None, true)).await {
                        tracing::debug!(%error, "an ended game's board stays as it is until the next click");
                    }
                }
            };
            app.tasks.spawn(app.stopping.clone().run_until_cancelled_owned(editing));
        }
        Ok(())
    }
}
