//! One way to run SQL on either database.

use futures_util::{StreamExt, TryStreamExt, future::BoxFuture, stream::BoxStream};
use sqlx::{PgConnection, Row as _, SqliteConnection, postgres::PgRow, sqlite::SqliteRow};

use super::StoreError;
use crate::game::{ChannelId, EventId, GameId, GuildId, MessageId, UserId};

pub(super) type Result<T, E = StoreError> = std::result::Result<T, E>;

/// Statements that take effect together or not at all.
pub(super) type Transaction = Box<dyn for<'c> FnOnce(Session<'c>) -> BoxFuture<'c, Result<()>> + Send>;

/// A change to the database.
pub(super) enum Job {
    /// One statement, which on SQLite needs no transaction of its own.
    Statement(&'static str, Vec<Value>),
    Transaction(Transaction),
}

/// What only one transaction at a time may do, over all processes. The numbers are shared with other releases.
#[derive(Clone, Copy)]
pub(super) enum Lock {
    Format = 1_315_532_130,
    AddGame,
    AddChallenge,
    AddEvent,
}

/// A parameter of a statement.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Value {
    /// Stored as the signed number with the same bits.
    Integer(Option<u64>),
    Real(f64),
    Text(String),
}

macro_rules! conversions {
    ($($source:ty => |$name:ident| $value:expr;)*) => {$(
        impl From<$source> for Value {
            fn from($name: $source) -> Self {
                $value
            }
        }
    )*};
}

conversions! {
    u64 => |number| Self::Integer(Some(number));
    bool => |flag| Self::Integer(Some(flag.into()));
    f64 => |number| Self::Real(number);
    String => |text| Self::Text(text);
    &str => |text| Self::Text(text.to_owned());
    GameId => |id| id.0.into();
    EventId => |id| id.0.into();
    GuildId => |id| id.0.into();
    MessageId => |id| id.0.into();
    UserId => |id| id.0.into();
    ChannelId => |id| id.0.into();
    Option<UserId> => |id| Self::Integer(id.map(|id| id.0));
    Option<GuildId> => |id| id.map_or(0, |id| id.0).into();
}

/// The parameters `$1`, `$2`, … of a statement.
macro_rules! values {
    ($($value:expr),* $(,)?) => {
        vec![$($crate::store::session::Value::from($value)),*]
    };
}
pub(super) use values;

/// Builds a query for whichever database the context demands.
macro_rules! query {
    ($sql:expr, $values:expr) => {
        $values.into_iter().fold(sqlx::query($sql), |query, value| match value {
            Value::Integer(number) => query.bind(number.map(u64::cast_signed)),
            Value::Real(number) => query.bind(number),
            Value::Text(text) => query.bind(text),
        })
    };
}

pub(super) enum Row {
    Sqlite(SqliteRow),
    Postgres(PgRow),
}

impl Row {
    fn get<T>(&self, column: usize) -> Result<T>
    where
        T: for<'r> sqlx::Decode<'r, sqlx::Sqlite> + sqlx::Type<sqlx::Sqlite>,
        T: for<'r> sqlx::Decode<'r, sqlx::Postgres> + sqlx::Type<sqlx::Postgres>,
    {
        Ok(match self {
            Self::Sqlite(row) => row.try_get(column)?,
            Self::Postgres(row) => row.try_get(column)?,
        })
    }

    pub fn integer(&self, column: usize) -> Result<u64> {
        self.get(column).map(i64::cast_unsigned)
    }

    pub fn optional_integer(&self, column: usize) -> Result<Option<u64>> {
        Ok(self.get::<Option<i64>>(column)?.map(i64::cast_unsigned))
    }

    pub fn real(&self, column: usize) -> Result<f64> {
        self.get(column)
    }

    pub fn text(&self, column: usize) -> Result<String> {
        self.get(column)
    }

    /// Every column, whatever its type. Only integer columns may be null.
    pub fn values(&self) -> Result<Vec<Value>> {
        let columns = match self {
            Self::Sqlite(row) => row.len(),
            Self::Postgres(row) => row.len(),
        };
        let value = |column| {
            let integer = self.optional_integer(column).map(Value::Integer);
            integer.or_else(|_| self.real(column).map(Value::Real)).or_else(|_| self.text(column).map(Value::Text))
        };
        (0..columns).map(value).collect()
    }
}

/// A borrowed connection. SQL is always a constant, so users' text cannot become part of it.
pub(super) enum Session<'c> {
    Sqlite(&'c mut SqliteConnection),
    Postgres(&'c mut PgConnection),
}

impl Session<'_> {
    pub fn reborrow(&mut self) -> Session<'_> {
        match self {
            Self::Sqlite(connection) => Session::Sqlite(connection),
            Self::Postgres(connection) => Session::Postgres(connection),
        }
    }

    /// Runs a statement and gives the number of rows that it changed.
    pub async fn execute(&mut self, sql: &'static str, values: Vec<Value>) -> Result<u64> {
        Ok(match self {
            Self::Sqlite(connection) => query!(sql, values).execute(&mut **connection).await?.rows_affected(),
            Self::Postgres(connection) => query!(sql, values).execute(&mut **connection).await?.rows_affected(),
        })
    }

    /// Runs any number of statements that have no parameters.
    pub async fn script(&mut self, sql: &'static str) -> Result<()> {
        Ok(match self {
            Self::Sqlite(connection) => sqlx::Executor::execute(&mut **connection, sql).await.map(drop),
            Self::Postgres(connection) => sqlx::Executor::execute(&mut **connection, sql).await.map(drop),
        }?)
    }

    pub fn stream(&mut self, sql: &'static str, values: Vec<Value>) -> BoxStream<'_, Result<Row>> {
        match self {
            Self::Sqlite(connection) => {
                query!(sql, values).fetch(&mut **connection).map_ok(Row::Sqlite).err_into().boxed()
            }
            Self::Postgres(connection) => {
                query!(sql, values).fetch(&mut **connection).map_ok(Row::Postgres).err_into().boxed()
            }
        }
    }

    pub async fn rows(&mut self, sql: &'static str, values: Vec<Value>) -> Result<Vec<Row>> {
        self.stream(sql, values).try_collect().await
    }

    /// The one integer that a query selects, or 0 if it selects no row.
    pub async fn number(&mut self, sql: &'static str, values: Vec<Value>) -> Result<u64> {
        self.rows(sql, values).await?.first().map_or(Ok(0), |row| row.integer(0))
    }

    /// Waits for a lock, and holds it until the transaction ends.
    pub async fn lock(&mut self, lock: Lock) -> Result<()> {
        match self {
            // It has one writer at a time.
            Self::Sqlite(_) => Ok(()),
            Self::Postgres(_) => self.execute("SELECT pg_advisory_xact_lock($1)", values![lock as u64]).await.map(drop),
        }
    }

    /// Runs a job between `begin` and `commit`, or undoes it with `rollback`. The outer error means that this
    /// failed, so that the connection's state is unknown.
    pub async fn run(&mut self, job: Job, [begin, commit, rollback]: [&'static str; 3]) -> Result<Result<u64>> {
        let job = match job {
            Job::Statement(sql, values) if matches!(self, Self::Sqlite(_)) => {
                return Ok(self.execute(sql, values).await);
            }
            job => job,
        };
        self.script(begin).await?;
        let outcome = match job {
            Job::Statement(sql, values) => self.execute(sql, values).await,
            Job::Transaction(work) => work(self.reborrow()).await.map(|()| 0),
        };
        match outcome {
            Ok(changed) => self.script(commit).await.map(|()| Ok(changed)),
            Err(error) => self.script(rollback).await.map(|()| Err(error.clone())).map_err(|_| error),
        }
    }
}
