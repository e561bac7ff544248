//! Runs what the store says is still to do. Each channel's errands run in order, and no channel waits for another.

mod boards;

use std::{
    collections::{HashMap, HashSet},
    panic::AssertUnwindSafe,
    sync::Arc,
    time::Duration,
};

use futures_util::{FutureExt, StreamExt, stream::FuturesUnordered};
use tokio::time::sleep;

use super::{App, Error, Result, SendError, daily, events, games::clock::now};
use crate::{
    game::{ChannelId, MINUTE},
    store::{Errand, StoreError, Waiting},
};

/// How often the store is asked for errands whose time has come, or that another process left.
const POLL: Duration = Duration::from_secs(1);
const MOST_CHANNELS: usize = 64;
/// With waits that grow to a minute, these outlast an outage of Discord's of about two hours.
const MOST_FAILED_SENDS: u64 = 120;

/// Runs errands until shutdown.
pub async fn run(app: Arc<App>) {
    let running = async {
        let (mut rounds, mut busy) = (FuturesUnordered::new(), HashSet::new());
        loop {
            for (channel, errands) in waiting(&app).await {
                if busy.len() < MOST_CHANNELS && busy.insert(channel) {
                    let round = app.stopping.clone().run_until_cancelled_owned(run_all(app.clone(), errands));
                    rounds.push(app.tasks.spawn(round).map(move |_| channel));
                }
            }
            tokio::select! {
                Some(channel) = rounds.next() => drop(busy.remove(&channel)),
                () = app.store.new_errand() => {}
                () = sleep(POLL) => {}
            }
        }
    };
    app.stopping.run_until_cancelled(Box::pin(running)).await;
}

async fn waiting(app: &App) -> HashMap<ChannelId, Vec<Waiting>> {
    let mut by_channel = HashMap::<_, Vec<_>>::new();
    if let Some(shards) = app.link.served() {
        // A store that is away is reported by the clocks.
        for waiting in app.store.waiting_errands(shards, now()).await.unwrap_or_default() {
            by_channel.entry(waiting.channel).or_default().push(waiting);
        }
    }
    by_channel
}

async fn run_all(app: Arc<App>, errands: Vec<Waiting>) {
    for waiting in errands {
        if let Err(error) = run_one(&app, &waiting).await {
            tracing::debug!(%error, "errands wait for the store");
            return sleep(POLL).await;
        }
    }
}

async fn run_one(app: &App, waiting: &Waiting) -> Result<()> {
    let Some(version) = app.store.hold_errand(waiting, now()).await? else { return Ok(()) };
    let done = AssertUnwindSafe(perform(app, waiting)).catch_unwind().await;
    let again = match done.unwrap_or_else(|_| Err(Error::Fault("the errand panicked".into()))) {
        Ok(()) | Err(Error::Store(StoreError::SetAside)) => None,
        Err(Error::Send(error)) if !matches!(error, SendError::Failed(_)) || waiting.failures >= MOST_FAILED_SENDS => {
            tracing::debug!(errand = ?waiting.errand, %error, "an errand was given up");
            None
        }
        Err(error) => {
            tracing::warn!(errand = ?waiting.errand, %error, "an errand will be tried again");
            Some(now() + (1000 << waiting.failures.min(6)).min(MINUTE))
        }
    };
    Ok(app.store.release_errand(waiting, version, again).await?)
}

async fn perform(app: &App, Waiting { errand, channel, .. }: &Waiting) -> Result<()> {
    match *errand {
        Errand::Board(game) => boards::redraw(app, *channel, game).await,
        Errand::Retire { game, board, ref language, in_reach } => {
            boards::retire(app, game, in_reach.then_some(*channel), board, language).await
        }
        Errand::Turn(game) => boards::ping(app, game).await,
        Errand::Card(event) => events::redraw(app, event).await,
        Errand::Expire(event) => events::expire(app, event).await,
        Errand::Advance(event) => events::rounds::advance(app, event).await,
        Errand::Round(event, round) => events::rounds::announce(app, event, round).await,
        Errand::Winner(event) => events::rounds::announce_winner(app, event).await,
        Errand::Daily { guild, channel, .. } => daily::run_errand(app, guild, channel).await,
    }
}
