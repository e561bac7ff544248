//! The configuration: defaults, then a file, and the environment.
//!
//! No error here quotes a line of the file, since that line may hold a token or a password.

mod keys;
#[cfg(test)]
mod tests;

use std::{
    env,
    net::{IpAddr, Ipv4Addr, SocketAddr},
    ops::Range,
    path::{Path, PathBuf},
};

use clap::{Args, ValueHint};
use serde::Deserialize;

use super::{Exit, input, log};
use crate::{app::Limits, discord, engine};

const DEFAULT_FILE: &str = "config.toml";
/// A deferred reply must be finished within the 15 minutes that its token lasts.
const LONGEST_COMPUTATION_SECONDS: f64 = 600.0;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Config {
    pub discord: discord::Settings,
    pub storage: Storage,
    pub limits: Limits,
    pub log: log::Settings,
    pub monitor: Monitor,
}

#[derive(Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Storage {
    pub url: String,
}

impl Default for Storage {
    fn default() -> Self {
        Self { url: "sqlite://nimbot.db".to_owned() }
    }
}

#[derive(Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Monitor {
    pub port: Option<u16>,
    pub address: IpAddr,
}

impl Default for Monitor {
    fn default() -> Self {
        Self { port: None, address: Ipv4Addr::LOCALHOST.into() }
    }
}

impl Monitor {
    pub fn socket(&self) -> Option<SocketAddr> {
        self.port.map(|port| (self.address, port).into())
    }
}

#[derive(Args)]
pub struct ConfigArgs {
    /// The configuration file [default: config.toml, if there is one]
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    config: Option<PathBuf>,
}

impl ConfigArgs {
    pub fn file(&self) -> Option<&Path> {
        self.config.as_deref().or_else(|| Some(Path::new(DEFAULT_FILE)).filter(|path| path.exists()))
    }

    pub fn load(&self) -> Result<Config, Exit> {
        let mut config = match self.file() {
            Some(path) => Config::parse(&engine::decode(&input::read(path)?))
                .map_err(|problem| Exit::BadInput(format!("{}: {problem}", path.display())))?,
            None => Config::default(),
        };
        let from_environment = env::var("DISCORD_TOKEN").unwrap_or_default();
        // Environment files often keep the quotes that a shell would remove.
        let token = from_environment.trim().trim_matches(['"', '\'']);
        if !token.is_empty() {
            config.discord.token = Some(token.into());
        }
        // The Docker image needs a port for its health check, with or without a file.
        let port = env::var("NIMBOT_MONITOR_PORT").unwrap_or_default();
        if config.monitor.port.is_none() && !port.trim().is_empty() {
            let refusal = |_| Exit::BadInput("NIMBOT_MONITOR_PORT must be a whole number from 0 to 65535.".to_owned());
            config.monitor.port = Some(port.trim().parse().map_err(refusal)?);
        }
        Ok(config)
    }
}

impl Config {
    fn parse(text: &str) -> Result<Self, String> {
        let mut text = text.replace("\r\n", "\n").replace('\r', "\n");
        if text.parse::<toml::Table>().is_err() {
            // Text copied from a web page brings spaces that TOML refuses and nobody can see.
            text = text.replace(['\u{a0}', '\u{3000}'], " ");
        }
        let table = text.parse::<toml::Table>().map_err(|error| locate(&text, error.span(), error.message()))?;
        keys::check(&table)?;
        let config: Self = toml::from_str(&text).map_err(|error| locate(&text, error.span(), error.message()))?;
        config.check()?;
        Ok(config)
    }

    fn check(&self) -> Result<(), String> {
        let (limits, discord) = (&self.limits, &self.discord);
        let seconds = limits.computation_seconds;
        let problem = if !(seconds > 0.0 && seconds <= LONGEST_COMPUTATION_SECONDS) {
            format!("limits.computation_seconds must be above 0 and at most {LONGEST_COMPUTATION_SECONDS}.")
        } else if limits.computation_mib == 0 {
            "limits.computation_mib must be at least 1.".to_owned()
        } else if limits.total_computation_mib < 2 {
            "limits.total_computation_mib must be at least 2.".to_owned()
        } else if discord.shards == Some(0) {
            "discord.shards must be at least 1; remove it to use the number that Discord advises.".to_owned()
        } else if let Some([first, last]) = discord.shard_range
            && (first > last || discord.shards.is_some_and(|total| last >= total))
        {
            format!("discord.shard_range is [{first}, {last}], but must be [first, last], both below discord.shards.")
        } else {
            return Ok(());
        };
        Err(problem)
    }
}

/// Names the line and the key of a problem, and keeps the file's own text out of it.
fn locate(text: &str, span: Option<Range<usize>>, message: &str) -> String {
    // Serde's form is `invalid type: string "the value", expected u32`.
    let message = match message.rsplit_once(", expected ") {
        Some((found, expected)) if found.starts_with("invalid ") || found.starts_with("unknown variant") => {
            let expected = match expected {
                "u16" => "a whole number from 0 to 65535, without quotes",
                "u32" | "u64" | "usize" => "a whole number that is not negative, without quotes",
                "f64" => "a number, without quotes",
                other => other,
            };
            format!("expected {expected}")
        }
        _ => message.to_owned(),
    };
    let Some(before) = span.and_then(|span| text.get(..span.start)) else { return format!("{message}.") };
    let line = before.matches('\n').count() + 1;
    let key = before.rsplit('\n').next().and_then(|start| start.split_once('=')).map(|(key, _)| key.trim());
    match key.filter(|key| keys::is_name(key)) {
        Some(key) => format!("line {line}, the value of {key}: {message}."),
        None => format!("line {line}: {message}."),
    }
}
