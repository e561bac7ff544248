//! What can go wrong with a store.

use crate::game::{EventError, UserId};

/// A failure or a refusal. Its text is for the operator, and never holds a password.
#[derive(Clone, Debug, thiserror::Error)]
pub enum StoreError {
    #[error("storage.url must look like sqlite://nimbot.db or postgres://user@host/database ({0})")]
    Url(String),
    #[error("cannot open {name}: {reason}")]
    Open { name: String, reason: String },
    #[error("{name} is damaged ({reason}) and was left as it is; restore a backup, or move it away to start afresh")]
    Damaged { name: String, reason: String },
    #[error("{name} belongs to another program and was left as it is; give storage.url a database of its own")]
    Foreign { name: String },
    #[error("{name} has format {found}, and this nimbot reads up to {known}; it was left as it is, so upgrade nimbot")]
    Newer { name: String, found: u64, known: u64 },
    #[error("{name} already holds data, and was left as it is")]
    Occupied { name: String },
    #[error("the store failed: {reason}")]
    Failed { kind: FailureKind, reason: String },
    #[error("the game's record cannot be read, and was set aside")]
    SetAside,
    #[error("the game was changed by someone else")]
    Conflict,
    /// The user, or with `None` the team, already has a live game in the channel.
    #[error("the player already has a game in the channel")]
    Seated(Option<UserId>),
    #[error("a limit on games was reached")]
    Limit(Limit),
    #[error(transparent)]
    Event(#[from] EventError),
}

/// A bound on games, and its value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    Games(u64),
    GamesOfUser(UserId, u64),
    Challenges(u64),
    ChallengesOfUser(u64),
    EventsOfUser(u64),
}

/// A failure, as far as a player needs to know it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FailureKind {
    Full,
    Locked,
    ReadOnly,
    Corrupt,
    Unavailable,
}

impl FailureKind {
    /// The message that tells a player.
    pub fn message_id(self) -> &'static str {
        match self {
            Self::Full => "store-full",
            Self::Locked => "store-locked",
            Self::ReadOnly => "store-read-only",
            Self::Corrupt => "store-corrupt",
            Self::Unavailable => "store-unavailable",
        }
    }

    fn of(error: &dyn sqlx::error::DatabaseError) -> Self {
        let code = error.code().unwrap_or_default();
        if error.try_downcast_ref::<sqlx::sqlite::SqliteError>().is_some() {
            // The low byte is the primary result code.
            return match code.parse::<u32>().unwrap_or(0) & 0xff {
                5 | 6 => Self::Locked,
                3 | 8 => Self::ReadOnly,
                11 | 26 => Self::Corrupt,
                13 => Self::Full,
                _ => Self::Unavailable,
            };
        }
        match &*code {
            "55P03" | "40P01" => Self::Locked,
            "25006" | "42501" => Self::ReadOnly,
            "XX001" | "XX002" => Self::Corrupt,
            "53100" => Self::Full,
            _ => Self::Unavailable,
        }
    }
}

impl StoreError {
    pub fn kind(&self) -> FailureKind {
        if let Self::Failed { kind, .. } = self { *kind } else { FailureKind::Unavailable }
    }

    pub(super) fn unavailable(reason: &str) -> Self {
        Self::Failed { kind: FailureKind::Unavailable, reason: reason.to_owned() }
    }

    /// Names the store in a failure to open it.
    pub(super) fn opening(self, name: &str) -> Self {
        match self {
            Self::Failed { kind: FailureKind::Corrupt, reason } => Self::Damaged { name: name.to_owned(), reason },
            Self::Failed { reason, .. } => Self::Open { name: name.to_owned(), reason },
            other => other,
        }
    }
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> Self {
        match error.as_database_error() {
            Some(cause) => Self::Failed { kind: FailureKind::of(cause), reason: cause.message().to_owned() },
            None => Self::unavailable(&error.to_string()),
        }
    }
}

impl From<serde_json::Error> for StoreError {
    fn from(error: serde_json::Error) -> Self {
        Self::Failed { kind: FailureKind::Corrupt, reason: format!("unreadable record: {error}") }
    }
}
