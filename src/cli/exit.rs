//! How a subcommand ends.

use std::{
    fmt::Display,
    io::{self, Write},
    process::ExitCode,
};

use crate::{
    discord,
    engine::{InputError, SolveError},
    text::{Locale, mistake},
};

/// Every ending but an answer.
#[derive(Debug)]
pub enum Exit {
    /// Status 1.
    Failure(String),
    /// A failure that a restart would only repeat. Status 1, unless the host asked for another.
    Refused { message: String, status: u8 },
    /// Status 2.
    BadInput(String),
    /// Status 3, with a message for standard error unless the output has said it.
    Unknown(Option<String>),
    /// The reader of our output has seen enough, as `head` does. Status 0.
    PipeClosed,
}

impl Exit {
    pub fn failure(cause: impl Display) -> Self {
        Self::Failure(cause.to_string())
    }

    pub fn report(self) -> ExitCode {
        let (status, message) = match self {
            Self::PipeClosed => (0, None),
            Self::Failure(message) => (1, Some(message)),
            Self::Refused { message, status } => (status, Some(message)),
            Self::BadInput(message) => (2, Some(message)),
            Self::Unknown(message) => (3, message),
        };
        if let Some(message) = message {
            // With standard error closed too, the status is all that is left to say.
            writeln!(io::stderr(), "nimbot: {message}").ok();
        }
        ExitCode::from(status)
    }
}

impl From<discord::Error> for Exit {
    fn from(error: discord::Error) -> Self {
        if error.is_lasting() { Self::Refused { message: error.to_string(), status: 1 } } else { Self::failure(error) }
    }
}

impl From<InputError> for Exit {
    fn from(error: InputError) -> Self {
        Self::BadInput(mistake::input(Locale::ENGLISH, &error))
    }
}

impl From<SolveError> for Exit {
    fn from(error: SolveError) -> Self {
        let message = mistake::solve(Locale::ENGLISH, &error);
        if matches!(error, SolveError::Unknown(_)) { Self::Unknown(Some(message)) } else { Self::BadInput(message) }
    }
}

/// For errors in writing the output. Reading has messages of its own.
impl From<io::Error> for Exit {
    fn from(error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::BrokenPipe {
            return Self::PipeClosed;
        }
        Self::Failure(format!("The output could not be written: {error}."))
    }
}

/// Writes to standard output through a buffer. Unlike `println!`, it does not panic on a closed pipe.
pub fn output(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), Exit> {
    let mut out = io::BufWriter::with_capacity(1 << 16, io::stdout().lock());
    write(&mut out)?;
    Ok(out.flush()?)
}

/// Prints `text` and a line end.
pub fn print(text: impl Display) -> Result<(), Exit> {
    output(|out| writeln!(out, "{text}"))
}

/// Prints `value` as one line of JSON.
pub fn print_json(value: &impl serde::Serialize) -> Result<(), Exit> {
    output(|out| {
        serde_json::to_writer(&mut *out, value)?;
        writeln!(out)
    })
}
