//! One process of the bot.

use std::{
    fs::{self, File},
    path::{Path, PathBuf},
    process::{Child, Command, ExitStatus, Stdio},
    sync::{Mutex, MutexGuard, PoisonError},
};

use nimbot::emulator::Emulator;

use super::{identifies, nimbot, poll, write};

/// A running `nimbot run`. Dropping it kills the process.
pub struct Bot {
    process: Mutex<Child>,
    log: PathBuf,
    /// How many shards its configuration gives it, if it says.
    shards: Option<usize>,
}

pub(super) fn log_path(folder: &Path, number: usize) -> PathBuf {
    folder.join(format!("bot-{number}.log"))
}

pub(super) fn read_log(path: &Path) -> String {
    String::from_utf8_lossy(&fs::read(path).unwrap_or_default()).into_owned()
}

impl Bot {
    pub(super) fn spawn(folder: &Path, number: usize, config: &toml::Table, adjust: impl FnOnce(&mut Command)) -> Self {
        let config_path = folder.join(if number == 0 { "config.toml".into() } else { format!("config-{number}.toml") });
        write(&config_path, &config.to_string());
        let log = log_path(folder, number);
        let output = File::create(&log).expect("the log is created");
        let mut command = nimbot(folder);
        adjust(command.args(["run", "--config"]).arg(config_path));
        let process = command
            .stdin(Stdio::null())
            .stdout(output.try_clone().expect("the log is shared"))
            .stderr(output)
            .spawn()
            .expect("nimbot starts");

        let discord = &config["discord"];
        let range =
            discord.get("shard_range").and_then(|range| Some(range[1].as_integer()? - range[0].as_integer()? + 1));
        let shards = range.or_else(|| discord.get("shards")?.as_integer()).and_then(|count| count.try_into().ok());
        Self { process: Mutex::new(process), log, shards }
    }

    /// Waits until it has connected its shards and registered its commands.
    pub(super) fn wait_until_ready(&self, discord: &Emulator, identifies_before: usize) {
        poll("the bot to start", || {
            assert!(self.status().is_none(), "the bot ended while starting:\n{}", self.log());
            let (refusals, has_commands) =
                discord.read(|state| (state.refusals().to_vec(), !state.commands().is_empty()));
            assert!(has_commands || refusals.is_empty(), "the bot's start was refused: {refusals:#?}");
            let is_connected = discord.read(identifies) >= identifies_before + self.shards.unwrap_or(1);
            // Discord has the commands before the bot has read their ids, without which none can be clicked.
            (is_connected && self.log().contains("the slash commands are registered")).then_some(())
        });
    }

    /// All that it has written to standard output and standard error.
    pub fn log(&self) -> String {
        read_log(&self.log)
    }

    /// Waits for a line of the log that has `text`, and returns it.
    #[track_caller]
    pub fn wait_for_log(&self, text: &str) -> String {
        poll(&format!("{text:?} in the log"), || {
            let has_ended = self.status().is_some();
            let line = self.log().lines().find(|line| line.contains(text)).map(str::to_owned);
            assert!(line.is_some() || !has_ended, "the bot ended without logging {text:?}");
            line
        })
    }

    /// The most memory that it has had resident.
    #[cfg(target_os = "linux")]
    pub fn peak_mib(&self) -> u64 {
        let status = fs::read_to_string(format!("/proc/{}/status", self.process().id())).expect("the bot is running");
        let kib = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.split_whitespace().next()?.parse().ok());
        kib.map(|kib: u64| kib >> 10).expect("the kernel reports a peak")
    }

    /// `kill -9`.
    pub fn kill(&mut self) {
        self.process().kill().ok();
        self.process().wait().ok();
    }

    /// Sends a signal, such as `INT`.
    pub fn signal(&self, name: &str) {
        // The shell's own `kill` needs no package.
        let sent = Command::new("sh").arg("-c").arg(format!("kill -{name} {}", self.process().id())).status();
        assert!(sent.is_ok_and(|status| status.success()), "the signal was not sent");
    }

    /// Sends SIGTERM, and waits for the process to end.
    #[track_caller]
    pub fn terminate(&mut self) -> ExitStatus {
        self.signal("TERM");
        self.wait_for_exit()
    }

    #[track_caller]
    pub fn wait_for_exit(&mut self) -> ExitStatus {
        poll("the bot to end", || self.status())
    }

    fn status(&self) -> Option<ExitStatus> {
        self.process().try_wait().expect("the process is ours")
    }

    fn process(&self) -> MutexGuard<'_, Child> {
        self.process.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Bot {
    fn drop(&mut self) {
        self.kill();
    }
}
