//! The real binary on the emulator, and what the system says of its process.

use std::{
    fs::{self, File},
    io::Write,
    process::{Child, Command},
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};
use nimbot::emulator::{Action, Actor, Channel, Emulator, GatewayEvent, Message, Options};
use tempfile::TempDir;
use tokio::time::timeout;

const PATIENCE: Duration = Duration::from_secs(30);
/// Linux reports processor time in hundredths of a second.
const TICK: Duration = Duration::from_millis(10);

/// What came of one interaction.
pub struct Outcome {
    /// From the user's action to the finished reply.
    pub elapsed: Duration,
    pub acknowledged_after: Duration,
    pub message: Message,
}

pub struct Rig {
    discord: Emulator,
    bots: Vec<Child>,
    folder: TempDir,
}

/// On the disk of the build, since the system's temporary folder may be in memory, where a commit costs nothing.
fn folder() -> Result<TempDir> {
    Ok(tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?)
}

/// The user with this number. Ten share a channel, and a hundred a server.
pub fn user(number: usize) -> Actor {
    Actor::new(&format!("user{number}"), Channel::text(&format!("server{}", number / 100), &(number / 10).to_string()))
}

impl Rig {
    /// A bot with a new SQLite store and default limits, except that on commands a minute, which is out of reach.
    pub async fn start() -> Result<Self> {
        Self::on("sqlite://nimbot.db", 1).await
    }

    /// The same on any store, with a process for each of `shards`.
    pub async fn on(store: &str, shards: u32) -> Result<Self> {
        let discord = Emulator::start(Options { shards, max_concurrency: shards, ..Options::default() }).await?;
        let mut rig = Self { discord, bots: Vec::new(), folder: folder()? };
        for shard in 0..shards {
            let (file, api_url) = (rig.folder.path().join(format!("{shard}.toml")), rig.discord.api_url());
            let config = toml::toml! {
                discord = { api_url = api_url, shards = shards, shard_range = [shard, shard] }
                storage.url = store
                limits.commands_per_minute = 1_000_000
                log.level = "warn"
            };
            fs::write(&file, config.to_string())?;
            let mut bot = Command::new(env!("CARGO_BIN_EXE_nimbot"));
            bot.args(["run", "--config"]).arg(file).env("DISCORD_TOKEN", rig.discord.token()).current_dir(&rig.folder);
            rig.bots.push(bot.spawn()?);
        }
        let ready = rig.discord.wait_for(|state| {
            let identifies = state.gateway_log().iter().filter(|it| matches!(it.event, GatewayEvent::Identify { .. }));
            (identifies.count() >= rig.bots.len() && !state.commands().is_empty()).then_some(())
        });
        timeout(PATIENCE, ready).await.context("the bot did not start")?;
        Ok(rig)
    }

    pub async fn perform(&self, actor: &Actor, action: &Action) -> Result<Outcome> {
        let start = Instant::now();
        let id = self.discord.act(actor, action)?;
        let answered = self.discord.wait_for(|state| {
            let interaction = state.interaction(id).filter(|interaction| interaction.is_answered())?;
            Some(Outcome {
                elapsed: start.elapsed(),
                acknowledged_after: interaction.acknowledged_after?,
                message: interaction.shown.last().cloned().unwrap_or_default(),
            })
        });
        let outcome = timeout(PATIENCE, answered).await;
        let refusal = self.discord.read(|state| state.refusals().first().cloned());
        ensure!(refusal.is_none(), "Discord would have refused: {refusal:?}");
        outcome.with_context(|| format!("no reply came to {action:?}"))
    }

    /// User and system time of all the first process's threads. Zero where there is no `/proc`.
    pub fn processor_time(&self) -> Duration {
        let stat = self.about("stat");
        let after_name = stat.rsplit(") ").next().unwrap_or_default();
        TICK * after_name.split(' ').skip(11).take(2).filter_map(|ticks| ticks.parse::<u32>().ok()).sum::<u32>()
    }

    /// Resident memory now, in MB.
    pub fn resident(&self) -> f64 {
        self.megabytes("VmRSS:")
    }

    /// The most resident memory so far, in MB.
    pub fn peak_resident(&self) -> f64 {
        self.megabytes("VmHWM:")
    }

    fn megabytes(&self, key: &str) -> f64 {
        let status = self.about("status");
        let kibibytes = status.lines().find_map(|line| line.strip_prefix(key)?.split_whitespace().next()?.parse().ok());
        kibibytes.unwrap_or(f64::NAN) * 1024.0 / 1e6
    }

    fn about(&self, file: &str) -> String {
        fs::read_to_string(format!("/proc/{}/{file}", self.bots[0].id())).unwrap_or_default()
    }
}

impl Drop for Rig {
    fn drop(&mut self) {
        for bot in &mut self.bots {
            bot.kill().ok();
            bot.wait().ok();
        }
    }
}

/// The median time for the store's disk to make one overwritten page durable. No stored move can be faster.
pub fn flush_time() -> Result<Duration> {
    const PAGES: usize = 200;
    let folder = folder()?;
    let path = folder.path().join("pages");
    fs::write(&path, vec![0; PAGES * 4096])?;
    let mut file = File::options().write(true).open(path)?;
    file.sync_all()?;
    let mut times = Vec::new();
    for _ in 0..PAGES {
        let start = Instant::now();
        file.write_all(&[1; 4096])?;
        file.sync_all()?;
        times.push(start.elapsed());
    }
    times.sort();
    Ok(times[PAGES / 2])
}
