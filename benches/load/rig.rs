//! The real binary on the emulator, and what the system says of its process.

use std::{
    fs::{self, File},
    io::Write,
    process::{Child, Command},
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};
use nimbot::emulator::{Action, Actor, Channel, Emulator, Message, Options};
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
    bot: Child,
    _folder: TempDir,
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
        let (discord, folder) = (Emulator::start(Options::default()).await?, folder()?);
        let config = format!(
            "discord.api_url = '{}'\nlimits.commands_per_minute = 1000000\nlog.level = 'warn'",
            discord.api_url()
        );
        fs::write(folder.path().join("config.toml"), config)?;
        let bot = Command::new(env!("CARGO_BIN_EXE_nimbot"))
            .args(["run", "--config", "config.toml"])
            .env("DISCORD_TOKEN", discord.token())
            .current_dir(&folder)
            .spawn()?;
        let rig = Self { discord, bot, _folder: folder };
        let registered = rig.discord.wait_for(|state| (!state.commands().is_empty()).then_some(()));
        timeout(PATIENCE, registered).await.context("the bot did not start")?;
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

    /// User and system time of all the bot's threads. Zero where there is no `/proc`.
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
        fs::read_to_string(format!("/proc/{}/{file}", self.bot.id())).unwrap_or_default()
    }
}

impl Drop for Rig {
    fn drop(&mut self) {
        self.bot.kill().ok();
        self.bot.wait().ok();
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
