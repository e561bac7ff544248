//! What one bot holds. Nothing is global, so one process can hold many.

use std::time::Duration;

use moka::sync::Cache;
use tokio::{sync::Semaphore, time::timeout};
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use super::{
    Limits,
    clickable::CommandIds,
    games::{LiveGames, clock},
    link::Link,
    metrics::Metrics,
    outbox::Outbox,
    quota::Quota,
    solver::Solver,
    verdicts::Verdicts,
};
use crate::{game::UserId, store::Store};

const UPLOAD_ROOM_MIB: usize = 40;
const STORE_PATIENCE: Duration = Duration::from_secs(3);

pub struct App {
    pub link: Link,
    pub outbox: Outbox,
    pub command_ids: CommandIds,
    /// In the order in which help lists them.
    pub(super) command_names: Vec<&'static str>,
    pub(super) limits: Limits,
    pub(super) store: Store,
    pub(super) games: LiveGames,
    pub(super) solver: Solver,
    pub(super) verdicts: Verdicts,
    pub(super) quota: Quota,
    /// A permit for each MiB of uploads that are being read.
    pub(super) upload_room: Semaphore,
    /// The ids of positions that were stored a moment ago, so that a repeated question writes nothing.
    pub(super) stored_positions: Cache<(UserId, String), String>,
    pub(super) metrics: Metrics,
    /// Commands in progress and background work, which shutdown waits for.
    pub(super) tasks: TaskTracker,
    /// Cancelled at shutdown.
    pub(super) stopping: CancellationToken,
}

impl App {
    pub(super) fn new(limits: Limits, store: Store, command_names: Vec<&'static str>) -> Self {
        let (stopping, command_ids) = (CancellationToken::new(), CommandIds::default());
        let weigh = |(_, text): &(UserId, String), _: &String| u32::try_from(text.len() + 512).unwrap_or(u32::MAX);
        let recent = Cache::builder().max_capacity(1 << 20).weigher(weigh);
        Self {
            link: Link::default(),
            outbox: Outbox::new(command_ids.clone()),
            command_ids,
            command_names,
            games: LiveGames::new(store.clone(), limits.clone()),
            solver: Solver::new(&limits, stopping.clone()),
            verdicts: Verdicts::new(),
            quota: Quota::new(limits.commands_per_minute),
            upload_room: Semaphore::new(UPLOAD_ROOM_MIB),
            stored_positions: recent.time_to_live(Duration::from_mins(1)).build(),
            metrics: Metrics::new(),
            tasks: TaskTracker::new(),
            store,
            limits,
            stopping,
        }
    }

    /// Cuts computations short, and waits until every command in progress has replied.
    pub async fn drain(&self) {
        self.stopping.cancel();
        self.tasks.close();
        self.tasks.wait().await;
    }

    /// The metrics, in the text format that Prometheus reads.
    pub fn metrics(&self) -> String {
        self.metrics.encode(&[
            ("connected", "Whether every shard of this process is connected", self.link.is_connected().into()),
            ("live_games", "Games in progress that this process holds", self.games.count()),
            ("heavy_questions", "Heavy questions that are running or waiting", self.solver.places.in_use()),
            ("table_cache_bytes", "The share of limits.cache_mib that is in use", self.solver.cache.bytes()),
        ])
    }

    /// Takes the turn to start a session, unless any process on this store took it within `spacing`.
    /// A store that is away holds nobody back.
    pub async fn take_identify_turn(&self, bucket: u32, spacing: Duration) -> bool {
        if !self.store.is_shared() && !self.link.is_partial() {
            return true;
        }
        let taking = self.store.take_identify_turn(bucket, clock::now(), spacing.as_millis() as u64);
        !matches!(timeout(STORE_PATIENCE, taking).await, Ok(Ok(false)))
    }

    /// What keeps the bot from serving, if anything does, a line for each cause.
    pub async fn health(&self) -> Result<(), String> {
        if !self.link.is_connected() {
            return Err("the gateway is not connected".to_owned());
        }
        let pinged = timeout(STORE_PATIENCE, self.store.ping()).await;
        pinged.map_err(|_| "the store does not answer".to_owned())?.map_err(|error| error.to_string())?;
        let problems = self.link.problems();
        if problems.is_empty() { Ok(()) } else { Err(problems.join("\n")) }
    }
}
