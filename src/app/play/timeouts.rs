//! Ends the games that are left. Clocks run only while players can reach the bot and the bot can reach its store.

use std::{sync::Arc, time::Duration};

use tokio::time::sleep;

use crate::{
    app::{
        App, Limits, Result,
        games::{
            Refusal,
            clock::{millis, now},
        },
    },
    game::{HOUR, Millis},
    store::Shards,
};

const SHORTEST_TICK: Millis = 100;
/// Less than the shortest clock, so that every deadline is seen coming.
const LONGEST_TICK: Millis = 5000;
/// Each sweep reads every open game's deadline, so those that fall close together share one.
const SHORTEST_WAIT: Millis = 500;

/// Ends idle games and drops old ones, until shutdown.
pub async fn watch(app: Arc<App>) {
    let Limits { challenge_seconds, bot_game_idle_seconds, person_game_idle_seconds, .. } = app.limits;
    let shortest = millis(challenge_seconds.min(bot_game_idle_seconds).min(person_game_idle_seconds));
    let tick = (shortest / 10).clamp(SHORTEST_TICK, LONGEST_TICK);
    let (mut loaded, mut next_purge) = (false, 0);
    let sweeping = async {
        // Whether the last sweep took place, on time or not.
        let mut running = false;
        loop {
            let Some(shards) = app.link.served() else {
                running = false;
                sleep(Duration::from_millis(SHORTEST_TICK)).await;
                continue;
            };
            // A long silence with no known cause is downtime too: the machine slept, or the process was stopped.
            let (now, slack) = (now(), if running { 2 * tick + 1000 } else { 0 });
            let sweep = async {
                if app.store.heartbeat(shards, now, slack).await? || !loaded {
                    app.games.load(shards).await?;
                    loaded = true;
                }
                let wait = end_overdue(&app, shards, now, tick).await?;
                if now >= next_purge {
                    app.games.purge(now).await?;
                    next_purge = now + HOUR;
                }
                Ok(wait)
            };
            let swept: Result<Millis> = sweep.await;
            if let (Err(error), true) = (&swept, running) {
                tracing::warn!(%error, "games' clocks are stopped until the store recovers");
            }
            running = swept.is_ok();
            sleep(Duration::from_millis(swept.unwrap_or(tick).max(SHORTEST_WAIT).min(tick))).await;
        }
    };
    app.stopping.run_until_cancelled(Box::pin(sweeping)).await;
}

/// Gives the time until the next deadline, or `tick` if there is none so soon.
async fn end_overdue(app: &App, shards: Shards, now: Millis, tick: Millis) -> Result<Millis> {
    for game in app.store.games_due(shards, now + tick).await? {
        if game.deadline > now {
            return Ok(game.deadline - now);
        }
        let handle = app.games.update(game).await;
        app.games.change(&handle, |game| if game.expire(now) { Ok(()) } else { Err(Refusal::Stale) }).await?;
    }
    Ok(tick)
}
