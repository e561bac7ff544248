//! PostgreSQL: a small pool of connections. The server groups commits itself.
//!
//! A pooler such as `PgBouncer` may give each transaction to another session, and cannot be told from a server. So no
//! setting, lock or prepared statement outlives a transaction. Even a lone statement needs one, since sqlx parses it and
//! binds it in separate exchanges.

use std::time::Duration;

use futures_util::TryFutureExt;
use sqlx::{
    ConnectOptions, PgConnection, PgPool,
    pool::PoolConnection,
    postgres::{PgConnectOptions, PgPoolOptions},
};
use tokio::time::timeout;

use super::{
    StoreError, format,
    session::{Job, Lock, Result, Row, Session, Value, values},
};

const CONNECTIONS: u32 = 8;
/// How long a player waits for a connection before being told that the store is away.
const CONNECT_TIMEOUT: Duration = Duration::from_secs(2);
/// How long a server that has stopped answering is waited for.
const ANSWER_TIMEOUT: Duration = Duration::from_secs(10);
/// A count that is taken under a [`Lock`] must see what the last holder wrote, whatever the server's default level is.
const BEGIN: &str = "BEGIN ISOLATION LEVEL READ COMMITTED;
    SET LOCAL lock_timeout = '2s'; SET LOCAL idle_in_transaction_session_timeout = '30s'";

/// Part of an error in setting a store up, and what to do about it.
const ADVICE: [(&str, &str); 7] = [
    ("UnknownIssuer", "name the certificate of the server's authority with sslrootcert=FILE in the URL"),
    ("BadSignature", "sslrootcert is not the authority that signed the server's certificate"),
    ("not valid for name", "the host in the URL must be one that the server's certificate names"),
    ("No such file", "check the files and the socket that the URL names"),
    ("Permission denied", "the bot's user must be able to read the files that the URL names"),
    ("authentication failed", "give the role's password in the environment variable PGPASSWORD"),
    ("permission denied for schema", "the role must own the database: ALTER DATABASE … OWNER TO …"),
];

/// What sqlx reads of a URL's query. It passes over the rest, so a mistyped `sslmode` would leave TLS unverified.
const PARAMETERS: &str = "sslmode ssl-mode sslrootcert ssl-root-cert ssl-ca sslcert ssl-cert sslkey ssl-key host hostaddr \
    port dbname user password application_name options statement-cache-capacity";

fn unknown_parameters(url: &str) -> impl Iterator<Item = &str> {
    // A password may hold a question mark.
    let query = url.rsplit('@').next().and_then(|place| place.split_once('?')).map_or("", |(_, query)| query);
    let keys = query.split('&').filter_map(|pair| pair.split(['=', '[', '%']).next());
    keys.filter(|key| !key.is_empty() && PARAMETERS.split(' ').all(|known| known != *key))
}

pub(super) struct Postgres(PgPool);

/// Where a URL points.
pub(super) struct Location(PgConnectOptions);

impl Location {
    pub fn parse(url: &str) -> Result<Self> {
        // The parser's own message may quote the URL, password and all.
        let options: PgConnectOptions = url.parse().map_err(|_| StoreError::Url("it could not be read".to_owned()))?;
        for key in unknown_parameters(url) {
            tracing::warn!("storage.url has the parameter {key:?}, which is ignored: check its spelling");
        }
        // Poolers refuse `extra_float_digits`, and numbers travel in binary. With no cache, statements have no names.
        let options = options.extra_float_digits(None).statement_cache_capacity(0);
        Ok(Self(options.application_name("nimbot").disable_statement_logging()))
    }

    pub fn name(&self) -> String {
        let database = self.0.get_database().unwrap_or(self.0.get_username());
        format!("the PostgreSQL database {database} on {}:{}", self.0.get_host(), self.0.get_port())
    }

    /// Connects, changes nothing, and gives the format of the tables.
    pub async fn inspect(&self) -> Result<(PgConnection, u64)> {
        let mut connection = in_time(self.0.connect().err_into()).await.map_err(advise)?;
        let mut session = Session::Postgres(&mut connection);
        let reading = async {
            session.script("BEGIN").await?;
            let version = version(&mut session).await?;
            session.script("COMMIT").await.map(|()| version)
        };
        let version = in_time(reading).await?;
        format::check(&self.name(), version)?;
        Ok((connection, version))
    }

    /// Connects, with the tables in the current format. Also says whether the store is new.
    pub async fn connect(&self) -> Result<(PgConnection, bool)> {
        let (mut connection, mut found) = self.inspect().await?;
        if found < format::CURRENT {
            let mut session = Session::Postgres(&mut connection);
            session.script("BEGIN ISOLATION LEVEL READ COMMITTED").await?;
            // Processes that start together take turns, and the later ones find the work done.
            session.lock(Lock::Format).await?;
            session
                .script("CREATE TABLE IF NOT EXISTS nimbot_format (version BIGINT NOT NULL)")
                .await
                .map_err(advise)?;
            found = version(&mut session).await?;
            format::migrate(&mut session, &self.name(), found).await?;
            session.script("DELETE FROM nimbot_format").await?;
            session.execute("INSERT INTO nimbot_format VALUES ($1)", values![format::CURRENT]).await?;
            session.script("COMMIT").await?;
        }
        Ok((connection, found == 0))
    }
}

fn advise(mut error: StoreError) -> StoreError {
    if let StoreError::Failed { reason, .. } = &mut error
        && let Some((_, advice)) = ADVICE.iter().find(|(sign, _)| reason.contains(sign))
    {
        *reason = format!("{reason}; {advice}");
    }
    error
}

async fn version(session: &mut Session<'_>) -> Result<u64> {
    if session.number("SELECT count(to_regclass('nimbot_format'))", values![]).await? == 0 {
        return Ok(0);
    }
    session.number("SELECT version FROM nimbot_format", values![]).await
}

fn in_time<T>(work: impl Future<Output = Result<T>>) -> impl Future<Output = Result<T>> {
    timeout(ANSWER_TIMEOUT, work).unwrap_or_else(|_| Err(StoreError::unavailable("the server does not answer")))
}

/// A connection that is closed unless it is marked reusable, since it may be in the middle of a transaction.
struct ConnectionGuard {
    connection: PoolConnection<sqlx::Postgres>,
    reusable: bool,
}

impl Drop for ConnectionGuard {
    fn drop(&mut self) {
        if !self.reusable {
            self.connection.close_on_drop();
        }
    }
}

impl Postgres {
    pub async fn open(location: &Location) -> Result<(Self, bool)> {
        let (_, is_new) = location.connect().await?;
        let pool = PgPoolOptions::new()
            .max_connections(CONNECTIONS)
            .acquire_timeout(CONNECT_TIMEOUT)
            .connect_lazy_with(location.0.clone());
        Ok((Self(pool), is_new))
    }

    pub async fn read(&self, sql: &'static str, values: Vec<Value>) -> Result<Vec<Row>> {
        let reading = async {
            let mut guard = ConnectionGuard { connection: self.0.acquire().await?, reusable: false };
            let mut session = Session::Postgres(&mut guard.connection);
            session.script(BEGIN).await?;
            let rows = session.rows(sql, values).await?;
            session.script("COMMIT").await?;
            guard.reusable = true;
            Ok(rows)
        };
        in_time(reading).await
    }

    pub async fn write(&self, job: Job) -> Result<u64> {
        let writing = async {
            let mut guard = ConnectionGuard { connection: self.0.acquire().await?, reusable: false };
            let outcome = Session::Postgres(&mut guard.connection).run(job, [BEGIN, "COMMIT", "ROLLBACK"]).await?;
            // After a failure the server may have changed, as when a standby is promoted.
            guard.reusable = !matches!(outcome, Err(StoreError::Failed { .. }));
            outcome
        };
        in_time(writing).await
    }

    pub async fn close(&self) {
        timeout(CONNECT_TIMEOUT, self.0.close()).await.ok();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mistyped_parameter_is_noticed_and_no_password_is() {
        let unknown = |url| unknown_parameters(url).collect::<Vec<_>>();
        assert_eq!(unknown("postgres://me@db/nimbot?ssl_mode=verify-full&sslrootcert=a.pem"), ["ssl_mode"]);
        assert!(unknown("postgres://me:a?secret@db/nimbot?sslmode=require&options[search_path]=x").is_empty());
    }
}
