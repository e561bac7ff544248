//! Structured logs on standard error.

use std::io::{self, IsTerminal};

use serde::Deserialize;
use tracing_subscriber::{filter::Targets, fmt, prelude::*};

/// The `[log]` table of the configuration.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub level: Level,
    pub format: Format,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    Error,
    Warn,
    #[default]
    Info,
    Debug,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Format {
    #[default]
    Text,
    Json,
}

/// Starts logging, panics included. Only the first call in a process has any effect.
pub fn start(settings: Settings) {
    let level = match settings.level {
        Level::Error => tracing::Level::ERROR,
        Level::Warn => tracing::Level::WARN,
        Level::Info => tracing::Level::INFO,
        Level::Debug => tracing::Level::DEBUG,
    };
    // Our own lines only: those of libraries can hold tokens.
    let ours = tracing_subscriber::registry().with(Targets::new().with_target("nimbot", level));
    let lines = fmt::layer().with_writer(io::stderr).log_internal_errors(false);
    let coloured = io::stderr().is_terminal() && std::env::var_os("NO_COLOR").is_none();
    let started = match settings.format {
        Format::Text => ours.with(lines.with_ansi(coloured).with_target(false)).try_init(),
        Format::Json => ours.with(lines.json().flatten_event(true)).try_init(),
    };
    if started.is_ok() {
        std::panic::set_hook(Box::new(|panic| {
            let place = panic.location().map(ToString::to_string);
            tracing::error!(place, cause = panic.payload_as_str(), "a panic");
        }));
    }
}
