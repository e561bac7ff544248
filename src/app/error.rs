//! Why a command has no ordinary reply.

use super::SendError;
use crate::{
    engine::{InputError, SolveError, judge::JudgeError},
    store::StoreError,
    text::{self, Locale, mistake, tr},
};

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Each of these reaches the asker alone. Mistakes are explained; faults are logged, and answered generically.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Input(#[from] InputError),
    #[error(transparent)]
    Solve(#[from] SolveError),
    #[error(transparent)]
    Judge(#[from] JudgeError),
    /// A refusal, already in the user's language. Make one with [`refusal!`].
    #[error("{0}")]
    Refused(String),
    #[error("this version did not make the control, or what it names is gone")]
    Expired,
    /// The queue of heavy questions is full.
    #[error("the solver is busy")]
    Busy,
    #[error("Discord did not take a request: {0}")]
    Send(#[from] SendError),
    #[error(transparent)]
    Store(#[from] StoreError),
    /// A bug.
    #[error("{0}")]
    Fault(String),
}

impl Error {
    /// Whether a larger budget might have done.
    pub fn is_unknown(&self) -> bool {
        matches!(self, Self::Solve(SolveError::Unknown(_))) || matches!(self, Self::Judge(error) if error.is_unknown())
    }

    pub fn worded(self, locale: Locale) -> String {
        match self {
            Self::Input(error) => mistake::input(locale, &error),
            Self::Solve(error) => mistake::solve(locale, &error),
            Self::Judge(error) => text::judge::error(locale, &error),
            Self::Refused(reason) => reason,
            Self::Expired => tr!(locale, "error-control-expired"),
            Self::Busy => tr!(locale, "error-busy"),
            Self::Send(_) => tr!(locale, "error-discord"),
            Self::Store(StoreError::SetAside) => tr!(locale, "game-set-aside"),
            Self::Store(error) => tr!(locale, error.kind().message_id()),
            Self::Fault(_) => tr!(locale, "error-fault"),
        }
    }
}

/// A worded refusal, with the arguments of `tr!`: `refusal!(cx.locale, "error-slow-down", seconds = 3)`.
macro_rules! refusal {
    ($($argument:tt)+) => {
        $crate::app::Error::Refused($crate::text::tr!($($argument)+))
    };
}
pub(crate) use refusal;
