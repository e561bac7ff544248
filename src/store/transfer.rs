//! Backing a store up, and copying it to another database.

use std::{fs, path::Path};

use futures_util::TryStreamExt;
use sqlx::{PgConnection, SqliteConnection};

use super::{Location, Result, Session, StoreError, Value, values};

pub(super) struct Table {
    pub name: &'static str,
    count: &'static str,
    pub select: &'static str,
    insert: &'static str,
    /// The first format that has it.
    since: u64,
    /// What the migrations put in the columns that it has gained, which are its last.
    added: &'static [Option<u64>],
}

macro_rules! tables {
    ($($since:literal $name:literal $parameters:literal $([$($added:expr),*])?,)*) => {
        [$(Table {
            name: $name,
            count: concat!("SELECT count(*) FROM ", $name),
            select: concat!("SELECT * FROM ", $name),
            insert: concat!("INSERT INTO ", $name, " VALUES ", $parameters),
            since: $since,
            added: &[$($($added),*)?],
        }),*]
    };
}

/// Every table but the heartbeats: without them, the time until the copy is served counts as downtime.
pub(super) const TABLES: [Table; 12] = tables![
    1 "games" "($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)" [None],
    1 "seats" "($1, $2, $3)",
    1 "results" "($1, $2, $3, $4, $5, $6, $7)" [Some(0)],
    1 "ratings" "($1, $2, $3, $4, $5)",
    1 "daily_puzzles" "($1, $2, $3, $4, $5, $6)",
    1 "settings" "($1, $2)",
    1 "payloads" "($1, $2, $3, $4)",
    2 "rivals" "($1, $2, $3, $4, $5, $6, $7)",
    2 "names" "($1, $2, $3)",
    2 "marks" "($1, $2, $3, $4)",
    2 "events" "($1, $2, $3, $4, $5, $6, $7)",
    2 "errands" "($1, $2, $3, $4, $5, $6, $7)",
];

impl Table {
    /// A row of any format as a row of the current one.
    fn widen(&self, mut row: Vec<Value>) -> Vec<Value> {
        let missing = self.insert.matches('$').count().saturating_sub(row.len());
        row.extend(self.added.iter().skip(self.added.len().saturating_sub(missing)).map(|&it| Value::Integer(it)));
        row
    }
}

enum Connection {
    Sqlite(SqliteConnection),
    Postgres(PgConnection),
}

impl Connection {
    /// Connects to a store that exists, and begins to read it as it is at this moment. Also gives its format.
    async fn snapshot(location: &Location) -> Result<(Self, u64)> {
        let (mut connection, version, begin) = match location {
            Location::Sqlite(at) => {
                require_file(at)?;
                at.inspect().await.map(|(it, version)| (Self::Sqlite(it), version, "BEGIN"))?
            }
            Location::Postgres(at) => {
                let begin = "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY";
                at.inspect().await.map(|(it, version)| (Self::Postgres(it), version, begin))?
            }
        };
        if version == 0 {
            return Err(StoreError::unavailable("it holds no store; run the bot on it first"));
        }
        connection.session().script(begin).await?;
        Ok((connection, version))
    }

    async fn for_writing(location: &Location) -> Result<Self> {
        Ok(match location {
            Location::Sqlite(at) => Self::Sqlite(at.connect().await?.0),
            Location::Postgres(at) => Self::Postgres(at.connect().await?.0),
        })
    }

    fn session(&mut self) -> Session<'_> {
        match self {
            Self::Sqlite(connection) => Session::Sqlite(connection),
            Self::Postgres(connection) => Session::Postgres(connection),
        }
    }
}

fn require_file(location: &super::sqlite::Location) -> Result<()> {
    if location.path.as_deref().is_some_and(Path::is_file) {
        return Ok(());
    }
    Err(StoreError::Open { name: location.name(), reason: "there is no such file".to_owned() })
}

/// Fails unless there is a store at `url` already.
pub async fn require(url: &str) -> Result<()> {
    let location = Location::parse(url)?;
    Connection::snapshot(&location).await.map(drop).map_err(|error| error.opening(&location.name()))
}

/// Copies a store, which may be in use, into an empty one: all of it or nothing. Gives the rows of each table.
pub async fn copy(from: &str, to: &str) -> Result<Vec<(&'static str, u64)>> {
    let (from, to) = (Location::parse(from)?, Location::parse(to)?);
    let (mut source, format) = Connection::snapshot(&from).await.map_err(|error| error.opening(&from.name()))?;
    let mut target = Connection::for_writing(&to).await.map_err(|error| error.opening(&to.name()))?;
    let (mut source, mut target) = (source.session(), target.session());

    target.script("BEGIN").await?;
    for table in &TABLES {
        if target.number(table.count, values![]).await? > 0 {
            return Err(StoreError::Occupied { name: to.name() });
        }
    }
    target.script("DELETE FROM heartbeats").await?;
    let mut counts = Vec::new();
    for table in TABLES.iter().filter(|table| table.since <= format) {
        let (mut rows, mut count) = (source.stream(table.select, values![]), 0);
        while let Some(row) = rows.try_next().await? {
            count += target.execute(table.insert, table.widen(row.values()?)).await?;
        }
        counts.push((table.name, count));
    }
    target.script("COMMIT").await?;
    Ok(counts)
}

/// Writes a consistent copy of an SQLite store, which may be in use, to a file that does not exist yet.
pub async fn back_up(url: &str, target: &Path) -> Result<()> {
    let location = match Location::parse(url)? {
        Location::Sqlite(location) => location,
        Location::Postgres(location) => {
            let reason = "only SQLite is backed up this way; use pg_dump, or nimbot copy".to_owned();
            return Err(StoreError::Open { name: location.name(), reason });
        }
    };
    require_file(&location)?;
    let name = target.display().to_string();
    if target.exists() {
        return Err(StoreError::Occupied { name });
    }
    // A backup that was cut short must not pass for a whole one.
    let partial = target.with_added_extension(format!("{}.partial", std::process::id()));
    let publish = || {
        fs::OpenOptions::new().write(true).open(&partial)?.sync_all()?;
        fs::rename(&partial, target)
    };
    let written = location.back_up(&partial).await.map_err(|error| error.opening(&name));
    let published =
        written.and_then(|()| publish().map_err(|error| StoreError::Open { name, reason: error.to_string() }));
    if published.is_err() {
        fs::remove_file(&partial).ok();
    }
    published
}
