//! SQLite: one connection that reads, and one that writes whatever is waiting in a single commit.

use std::{
    fs::{self, File},
    io::Read,
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use sqlx::{
    AssertSqlSafe, ConnectOptions, Executor, SqliteConnection,
    sqlite::{SqliteConnectOptions, SqliteSynchronous},
};
use tokio::sync::{Mutex, mpsc, oneshot};

use super::{
    StoreError, format,
    session::{Job, Result, Row, Session, Value, values},
};

/// How every SQLite file begins.
const MAGIC: &[u8] = b"SQLite format 3\0";
/// Marks a file as ours: "Nimb".
const APPLICATION_ID: u64 = 0x4e69_6d62;
/// How long another program's lock is waited for. Two such waits fit in Discord's three seconds.
const LOCK_TIMEOUT: Duration = Duration::from_secs(1);
/// The most writes that share a commit, and that may wait for one.
const BATCH: usize = 256;

type SharedConnection = Arc<Mutex<SqliteConnection>>;
type QueuedJob = (Job, oneshot::Sender<Result<u64>>);

pub(super) struct Sqlite {
    queue: mpsc::Sender<QueuedJob>,
    reader: SharedConnection,
}

/// Where a URL points.
pub(super) struct Location {
    options: SqliteConnectOptions,
    /// `None` for a database in memory.
    pub path: Option<PathBuf>,
}

impl Location {
    pub fn parse(url: &str) -> Result<Self> {
        let options: SqliteConnectOptions = url.parse().map_err(|error| StoreError::Url(format!("{error}")))?;
        let in_memory = url.contains(":memory:") || url.contains("mode=memory");
        let path = (!in_memory).then(|| std::path::absolute(options.get_filename())).transpose();
        let path = path.map_err(|_| StoreError::Url("it names no file".to_owned()))?;
        // 512 KiB of pages for each connection. Live games are in memory already, and the system caches the file.
        let options = options.pragma("cache_size", "-512");
        Ok(Self { options: options.busy_timeout(LOCK_TIMEOUT).disable_statement_logging(), path })
    }

    pub fn name(&self) -> String {
        self.path.as_ref().map_or_else(|| "a store in memory".to_owned(), |path| path.display().to_string())
    }

    /// Opens the file without the means to change it, and checks that it is ours, sound and not too new.
    pub async fn inspect(&self) -> Result<(SqliteConnection, u64)> {
        let mut connection = self.options.clone().read_only(true).connect().await?;
        let mut session = Session::Sqlite(&mut connection);
        let tables = session.number("SELECT count(*) FROM sqlite_schema", values![]).await?;
        if tables > 0 && session.number("PRAGMA application_id", values![]).await? != APPLICATION_ID {
            return Err(StoreError::Foreign { name: self.name() });
        }
        let version = session.number("PRAGMA user_version", values![]).await?;
        format::check(&self.name(), version)?;
        let report = session.rows("PRAGMA quick_check(1)", values![]).await?;
        match report.first().map(|row| row.text(0)).transpose()? {
            Some(finding) if finding != "ok" => {
                Err(StoreError::Damaged { name: self.name(), reason: finding.replace('\n', " ") })
            }
            _ => Ok((connection, version)),
        }
    }

    /// Connects for writing, with the tables in the current format. Also says whether the store is new.
    pub async fn connect(&self) -> Result<(SqliteConnection, bool)> {
        let mut version = 0;
        if let Some(path) = &self.path {
            if let Some(folder) = path.parent().filter(|folder| !folder.is_dir()) {
                return Err(StoreError::unavailable(&format!("there is no folder {}", folder.display())));
            }
            if path.is_dir() {
                return Err(StoreError::unavailable("it is a folder, not a file"));
            }
            if self.has_contents(path)? {
                version = self.inspect().await?.1;
            }
        }
        let options = self.options.clone().create_if_missing(true).synchronous(SqliteSynchronous::Full);
        // What `/forget` erases must not linger in free pages.
        let mut connection = options.pragma("secure_delete", "ON").connect().await?;
        let wal = connection.execute("PRAGMA journal_mode = WAL").await;
        if version < format::CURRENT {
            wal?;
            self.migrate(&mut connection).await?;
        } else if let Err(error) = wal {
            tracing::warn!(%error, "the store can be read but not written, so moves will be refused");
        }
        Ok((connection, version == 0))
    }

    /// Checks what SQLite would overlook and then overwrite: a file of one byte, or a ruined one beside its log.
    fn has_contents(&self, path: &Path) -> Result<bool> {
        let Ok(file) = File::open(path) else { return Ok(false) };
        let mut opening = Vec::new();
        file.take(MAGIC.len() as u64)
            .read_to_end(&mut opening)
            .map_err(|error| StoreError::unavailable(&error.to_string()))?;
        let mut log = path.as_os_str().to_owned();
        log.push("-wal");
        let reason = match &opening[..] {
            MAGIC => return Ok(true),
            [] if fs::metadata(log).map_or(0, |log| log.len()) == 0 => {
                tracing::warn!(
                    "{} has 0 bytes, so a new store begins there; if it held games, stop the bot and restore a backup",
                    self.name()
                );
                return Ok(false);
            }
            [] => "it is empty, but its log is not",
            _ => "it is not an SQLite database",
        };
        Err(StoreError::Damaged { name: self.name(), reason: reason.to_owned() })
    }

    async fn migrate(&self, connection: &mut SqliteConnection) -> Result<()> {
        let mut session = Session::Sqlite(connection);
        session.script("BEGIN IMMEDIATE").await?;
        let found = session.number("PRAGMA user_version", values![]).await?;
        format::migrate(&mut session, &self.name(), found).await?;
        let stamp =
            format!("PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {}; COMMIT", format::CURRENT);
        connection.execute(AssertSqlSafe(stamp)).await?;
        Ok(())
    }

    /// Writes a consistent copy to a new file, while the store may be in use.
    pub async fn back_up(&self, target: &Path) -> Result<()> {
        let (mut connection, _) = self.inspect().await.map_err(|error| error.opening(&self.name()))?;
        let target = target.to_str().ok_or_else(|| StoreError::unavailable("the file's name is not UTF-8"))?;
        Session::Sqlite(&mut connection).execute("VACUUM INTO $1", values![target]).await.map(drop)
    }
}

impl Sqlite {
    pub async fn open(location: &Location) -> Result<(Self, bool)> {
        let (writer, is_new) = location.connect().await?;
        let writer = Arc::new(Mutex::new(writer));
        let reader = match location.path {
            Some(_) => Arc::new(Mutex::new(location.options.clone().read_only(true).connect().await?)),
            None => Arc::clone(&writer),
        };
        let (queue, jobs) = mpsc::channel(BATCH);
        tokio::spawn(write_batches(writer, jobs));
        Ok((Self { queue, reader }, is_new))
    }

    pub async fn read(&self, sql: &'static str, values: Vec<Value>) -> Result<Vec<Row>> {
        Session::Sqlite(&mut *self.reader.lock().await).rows(sql, values).await
    }

    /// Returns once the job is on the disk.
    pub async fn write(&self, job: Job) -> Result<u64> {
        let closed = || StoreError::unavailable("the store is closed");
        let (done, outcome) = oneshot::channel();
        self.queue.send((job, done)).await.map_err(|_| closed())?;
        outcome.await.map_err(|_| closed())?
    }

    /// Waits for the writes so far, moves them into the main file and empties the log.
    pub async fn checkpoint(&self) {
        if let Err(error) = self.write(Job::Statement(CHECKPOINT, values![])).await {
            tracing::debug!(%error, "the log stays until the next checkpoint");
        }
    }
}

/// Cannot run inside a transaction, so it never joins a batch.
const CHECKPOINT: &str = "PRAGMA wal_checkpoint(TRUNCATE)";

async fn write_batches(connection: SharedConnection, mut queue: mpsc::Receiver<QueuedJob>) {
    let mut waiting = Vec::new();
    while queue.recv_many(&mut waiting, BATCH).await > 0 {
        let mut connection = connection.lock().await;
        let mut session = Session::Sqlite(&mut connection);
        let checkpoints: Vec<_> =
            waiting.extract_if(.., |(job, _)| matches!(job, Job::Statement(CHECKPOINT, _))).collect();
        write_batch(&mut session, waiting.drain(..)).await;
        for checkpoint in checkpoints {
            write_batch(&mut session, [checkpoint].into_iter()).await;
        }
    }
}

async fn write_batch(session: &mut Session<'_>, batch: impl Iterator<Item = QueuedJob>) {
    let (jobs, callers): (Vec<_>, Vec<_>) = batch.unzip();
    let outcomes = match commit(session, jobs).await {
        Ok(outcomes) => outcomes,
        Err(error) => {
            // Fails if SQLite has already rolled back, which is as good.
            session.script("ROLLBACK").await.ok();
            vec![Err(error); callers.len()]
        }
    };
    for (caller, outcome) in callers.into_iter().zip(outcomes) {
        caller.send(outcome).ok();
    }
}

/// A job that is refused is undone alone. A failure may have undone the whole transaction, so it fails every job.
async fn commit(session: &mut Session<'_>, jobs: Vec<Job>) -> Result<Vec<Result<u64>>> {
    let shared = jobs.len() > 1;
    let begin_commit_rollback = if shared {
        session.script("BEGIN IMMEDIATE").await?;
        ["SAVEPOINT job", "RELEASE job", "ROLLBACK TO job; RELEASE job"]
    } else {
        ["BEGIN IMMEDIATE", "COMMIT", "ROLLBACK"]
    };
    let mut outcomes = Vec::with_capacity(jobs.len());
    for job in jobs {
        match session.run(job, begin_commit_rollback).await? {
            Err(failure @ StoreError::Failed { .. }) => return Err(failure),
            outcome => outcomes.push(outcome),
        }
    }
    if shared {
        session.script("COMMIT").await?;
    }
    Ok(outcomes)
}
