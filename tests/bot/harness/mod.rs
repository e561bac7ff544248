//! Starts the emulator and the real `nimbot run`, and lets a test act as its users.
//!
//! ```ignore
//! let world = World::start();
//! let alice = world.user("alice");
//! let verdict = alice.run("/solve heaps:3 4 5");
//! alice.click(&verdict, "Play").assert_has("Heaps: 3 4 5");
//! ```
//!
//! Every call blocks until its outcome is there. A test fails at its end if the emulator refused something that the
//! test did not allow, or a log holds a token. With `NIMBOT_REFERENCE` set, all that the bot sent must also fit
//! Discord's own description of its API.

mod bot;
mod openapi;
mod reply;
mod user;

use std::{
    fs,
    path::Path,
    process::{Command, Output},
    sync::{
        LazyLock, Mutex,
        atomic::{AtomicUsize, Ordering},
    },
    time::{Duration, Instant},
};

use nimbot::emulator::{Actor, Channel, Emulator, GatewayEvent, Message, Options, Route, State};
use tempfile::TempDir;
use tokio::runtime::{Builder, Runtime};

pub use self::{
    bot::Bot,
    reply::Reply,
    user::{Pending, User},
};

/// How long any wait may take. Only a failing test takes it, so it can suit the busiest machine.
const PATIENCE: Duration = Duration::from_mins(2);
const ALREADY_ACKNOWLEDGED: u32 = 40060;

static RUNTIME: LazyLock<Runtime> =
    LazyLock::new(|| Builder::new_multi_thread().worker_threads(2).enable_all().build().expect("a runtime starts"));

/// Runs a future from a blocking test.
pub fn block_on<T>(future: impl Future<Output = T>) -> T {
    RUNTIME.block_on(future)
}

/// Asks `look` again and again until it finds something. For what the emulator cannot see.
#[track_caller]
pub fn poll<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(start.elapsed() < PATIENCE, "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(20));
    }
}

/// Waits until `look` finds something in the emulator.
#[track_caller]
pub fn wait_for<T>(discord: &Emulator, what: &str, look: impl FnMut(&State) -> Option<T>) -> T {
    let found = block_on(async { tokio::time::timeout(PATIENCE, discord.wait_for(look)).await });
    found.unwrap_or_else(|_| panic!("gave up waiting for {what}"))
}

/// The emulator's options for tests: no deadline depends on the speed of the machine, and a bot may restart at once.
pub fn options() -> Options {
    Options {
        frozen_clock: true,
        record_requests: true,
        max_concurrency: 16,
        identify_window: Duration::ZERO,
        ..Options::default()
    }
}

/// The channel in which users start.
pub fn general() -> Channel {
    Channel::text("server", "general")
}

/// One Discord, one bot, and a folder for its configuration, store and logs.
pub struct World {
    pub discord: Emulator,
    pub bot: Bot,
    config: toml::Table,
    bots_started: AtomicUsize,
    allowed_refusals: Mutex<Vec<u32>>,
    folder: TempDir,
}

impl World {
    /// A bot with an SQLite store, no limit on commands a minute, and time for an unoptimised build to think.
    pub fn start() -> Self {
        Self::with_config("")
    }

    /// `config` is TOML that is laid over the defaults of [`Self::start`].
    pub fn with_config(config: &str) -> Self {
        let world = Self::spawn(options(), config);
        world.bot.wait_until_ready(&world.discord, 0);
        world
    }

    /// Starts the bot, but does not wait for it to connect.
    pub fn spawn(options: Options, config: &str) -> Self {
        Self::spawn_on(block_on(Emulator::start(options)).expect("the emulator listens"), config)
    }

    /// Like [`Self::spawn`], on an emulator that the test has prepared.
    pub fn spawn_on(discord: Emulator, config: &str) -> Self {
        Self::spawn_adjusted(discord, config, |_| ())
    }

    /// Like [`Self::spawn_on`], with more arguments or another environment.
    pub fn spawn_adjusted(discord: Emulator, config: &str, adjust: impl FnOnce(&mut Command)) -> Self {
        let folder = tempfile::tempdir().expect("a temporary folder");
        let (token, api_url) = (discord.token(), discord.api_url());
        let defaults = toml::toml! {
            [discord]
            token = token
            api_url = api_url
            [limits]
            commands_per_minute = 0
            computation_seconds = 100
        };
        let config = overlay(defaults, config);
        let bot = Bot::spawn(folder.path(), 0, &config, adjust);
        Self { discord, bot, config, bots_started: 1.into(), allowed_refusals: Mutex::default(), folder }
    }

    /// A member of the server, in [`general`].
    pub fn user(&self, name: &str) -> User {
        User::new(self.discord.clone(), Actor::new(name, general()))
    }

    /// The bot's working directory. Its store is `nimbot.db` there, unless the configuration says otherwise.
    pub fn dir(&self) -> &Path {
        self.folder.path()
    }

    /// Kills the bot without warning, and starts it again.
    pub fn restart(&mut self) {
        self.bot.kill();
        self.bot = self.start_bot("");
    }

    /// Another process on the same Discord and store, with `config` laid over the first one's.
    pub fn start_bot(&self, config: &str) -> Bot {
        let before = self.discord.read(identifies);
        let bot = self.spawn_bot(config);
        bot.wait_until_ready(&self.discord, before);
        bot
    }

    /// Like [`Self::start_bot`], but does not wait for it to connect.
    pub fn spawn_bot(&self, config: &str) -> Bot {
        Bot::spawn(
            self.dir(),
            self.bots_started.fetch_add(1, Ordering::Relaxed),
            &overlay(self.config.clone(), config),
            |_| (),
        )
    }

    /// Runs another subcommand to its end, in the bot's folder, where `config.toml` is the bot's configuration.
    pub fn nimbot(&self, arguments: &[&str]) -> Output {
        nimbot(self.dir()).args(arguments).output().expect("nimbot starts")
    }

    /// Every message there is, oldest first.
    pub fn messages(&self) -> Vec<Message> {
        self.discord.read(|state| state.messages().cloned().collect())
    }

    /// The message of `reply` as it stands now.
    #[track_caller]
    pub fn current(&self, reply: &Reply) -> Reply {
        let message = self.discord.read(|state| state.message(reply.id).cloned());
        Reply::found(&self.discord, message.expect("the message still exists"))
    }

    /// Waits for a message that is `wanted`, and returns the newest.
    #[track_caller]
    pub fn wait_for_message(&self, wanted: impl Fn(&Message) -> bool) -> Reply {
        let found = wait_for(&self.discord, "a message", |state| state.messages().rfind(|it| wanted(it)).cloned());
        Reply::found(&self.discord, found)
    }

    /// Waits until the message of `reply` has been edited to have `text`.
    #[track_caller]
    pub fn wait_for_edit(&self, reply: &Reply, text: &str) -> Reply {
        self.wait_for_message(|message| message.id == reply.id && message.text().contains(text))
    }

    /// Lets the emulator refuse with this code without failing the test.
    pub fn allow_refusal(&self, code: u32) {
        self.allowed_refusals.lock().expect("no panic holds the list").push(code);
    }

    fn logs(&self) -> String {
        let count = self.bots_started.load(Ordering::Relaxed);
        (0..count).map(|number| bot::read_log(&bot::log_path(self.dir(), number))).collect()
    }
}

impl Drop for World {
    fn drop(&mut self) {
        self.bot.kill();
        let (logs, token) = (self.logs(), self.discord.token());
        let (mut refusals, requests) =
            self.discord.read(|state| (state.refusals().to_vec(), state.requests().to_vec()));
        eprintln!("The bot's log:\n{logs}\nRefused: {refusals:#?}");
        if std::thread::panicking() {
            return;
        }

        if logs.contains("timed out") {
            // The machine was so busy that the bot rightly repeated a callback.
            self.allow_refusal(ALREADY_ACKNOWLEDGED);
        }
        let allowed = self.allowed_refusals.get_mut().expect("no panic holds the list");
        refusals.retain(|refusal| !allowed.contains(&refusal.code));
        assert!(refusals.is_empty(), "Discord would have refused: {refusals:#?}");
        assert!(!logs.contains(&token), "the log holds the bot's token");
        for request in &requests {
            let token = request.path.split('/').find(|segment| segment.starts_with("interaction."));
            assert!(token.is_none_or(|token| !logs.contains(token)), "the log holds an interaction's token");
            let message = if request.route == Route::Callback { &request.body["data"] } else { &request.body };
            let is_silenced = message["allowed_mentions"]["parse"] == serde_json::json!([]);
            assert!(message.get("content").is_none() || is_silenced, "a message may ping: {message}");
        }
        openapi::validate(&requests);
    }
}

pub fn identifies(state: &State) -> usize {
    state.gateway_log().iter().filter(|it| matches!(it.event, GatewayEvent::Identify { .. })).count()
}

/// The binary, in an environment that cannot lend it a token or a log level.
pub fn nimbot(folder: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_nimbot"));
    command.current_dir(folder).env_remove("DISCORD_TOKEN").env_remove("RUST_LOG");
    command
}

fn overlay(mut base: toml::Table, changes: &str) -> toml::Table {
    for (name, change) in changes.parse::<toml::Table>().expect("the configuration is TOML") {
        match (base.get_mut(&name), change) {
            (Some(toml::Value::Table(table)), toml::Value::Table(keys)) => table.extend(keys),
            (_, change) => drop(base.insert(name, change)),
        }
    }
    base
}

fn write(path: &Path, text: &str) {
    fs::write(path, text).expect("the temporary folder is writable");
}
