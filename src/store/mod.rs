//! All SQL and migrations: one interface over SQLite and PostgreSQL.
//!
//! A write has reached the disk when its call returns. Games carry a version, and a write that expects an older one
//! is refused, so any number of processes can share a store.

mod errands;
mod error;
mod event_rows;
mod events;
mod forget;
mod format;
mod games;
mod identifies;
mod marks;
mod payloads;
mod postgres;
mod puzzles;
mod results;
mod seats;
mod session;
mod settings;
mod shards;
mod sqlite;
mod standing;
#[cfg(test)]
mod tests;
mod transfer;
mod upkeep;

use std::sync::Arc;

use futures_util::future::BoxFuture;
use tokio::sync::{Notify, oneshot};

pub use errands::{Errand, Place, Waiting};
pub use error::{Limit, StoreError};
pub use events::Sequel;
pub use games::Commit;
pub use marks::Mark;
pub use results::{Opponent, Tally};
pub use seats::Bounds;
use session::{Job, Result, Row, Session, Value, values};
pub use settings::{DailyPost, Settings};
pub use shards::Shards;
pub use standing::Player;
pub use transfer::{back_up, copy, require};

/// A cheap handle to the database.
#[derive(Clone)]
pub struct Store {
    backend: Arc<Backend>,
    settings: settings::Cache,
    guards: events::GuardCache,
    /// Told when this process has added an errand.
    errand_added: Arc<Notify>,
}

enum Backend {
    Sqlite(sqlite::Sqlite),
    Postgres(postgres::Postgres),
}

enum Location {
    Sqlite(Box<sqlite::Location>),
    Postgres(Box<postgres::Location>),
}

impl Location {
    fn parse(url: &str) -> Result<Self> {
        match url.split_once(':') {
            Some(("sqlite", _)) => sqlite::Location::parse(url).map(Box::new).map(Self::Sqlite),
            Some(("postgres" | "postgresql", _)) => postgres::Location::parse(url).map(Box::new).map(Self::Postgres),
            _ => Err(StoreError::Url("it begins with neither".to_owned())),
        }
    }

    fn name(&self) -> String {
        match self {
            Self::Sqlite(location) => location.name(),
            Self::Postgres(location) => location.name(),
        }
    }
}

impl Store {
    /// Opens the store at `url`, creating or upgrading its tables. A damaged, foreign or newer one is left untouched.
    pub async fn open(url: &str) -> Result<Self> {
        let location = Location::parse(url)?;
        let opened = match &location {
            Location::Sqlite(at) => sqlite::Sqlite::open(at).await.map(|(it, new)| (Backend::Sqlite(it), new)),
            Location::Postgres(at) => postgres::Postgres::open(at).await.map(|(it, new)| (Backend::Postgres(it), new)),
        };
        let name = location.name();
        let (backend, is_new) = opened.map_err(|error| error.opening(&name))?;
        tracing::info!("{} store: {name}", if is_new { "created a new" } else { "opened the" });
        Ok(Self {
            backend: Arc::new(backend),
            settings: settings::cache(),
            guards: events::guard_cache(),
            errand_added: Arc::default(),
        })
    }

    /// Whether other processes are expected to change games too.
    pub fn is_shared(&self) -> bool {
        matches!(*self.backend, Backend::Postgres(_))
    }

    /// Checks that the store answers and accepts writes.
    pub async fn ping(&self) -> Result<()> {
        self.execute("DELETE FROM heartbeats WHERE shards = ''", values![]).await.map(drop)
    }

    /// Waits for the writes so far. An SQLite store is then complete in its one file.
    pub async fn close(&self) {
        match &*self.backend {
            Backend::Sqlite(sqlite) => sqlite.checkpoint().await,
            Backend::Postgres(postgres) => postgres.close().await,
        }
    }

    async fn read(&self, sql: &'static str, values: Vec<Value>) -> Result<Vec<Row>> {
        match &*self.backend {
            Backend::Sqlite(sqlite) => sqlite.read(sql, values).await,
            Backend::Postgres(postgres) => postgres.read(sql, values).await,
        }
    }

    async fn write(&self, job: Job) -> Result<u64> {
        match &*self.backend {
            Backend::Sqlite(sqlite) => sqlite.write(job).await,
            Backend::Postgres(postgres) => postgres.write(job).await,
        }
    }

    /// Commits one statement, and gives the number of rows that it changed.
    async fn execute(&self, sql: &'static str, values: Vec<Value>) -> Result<u64> {
        self.write(Job::Statement(sql, values)).await
    }

    /// Commits all that `work` does, or nothing if it returns an error.
    async fn transact<T, F>(&self, work: F) -> Result<T>
    where
        T: Send + 'static,
        F: for<'c> FnOnce(Session<'c>) -> BoxFuture<'c, Result<T>> + Send + 'static,
    {
        let (keep, kept) = oneshot::channel();
        let job = Job::Transaction(Box::new(|session| {
            Box::pin(async move {
                keep.send(work(session).await?).ok();
                Ok(())
            })
        }));
        self.write(job).await?;
        kept.await.map_err(|_| StoreError::unavailable("the transaction did not run"))
    }
}
