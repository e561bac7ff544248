//! `nimbot playground`: the emulator, its page and the real bot, in one process.

use std::{
    env,
    io::{self, IsTerminal},
    process::{Command, Stdio},
    thread,
};

use super::{
    Exit,
    config::{Config, Storage},
    log, print, run,
};
use crate::{
    app::Limits,
    discord,
    emulator::{Emulator, Options},
};

/// The same address each time lets an open page reconnect.
const USUAL_PORT: u16 = 8765;

#[derive(clap::Args)]
pub struct Args {
    /// The port on 127.0.0.1; 0 picks a free one [default: 8765, or a free one if that is taken]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Only print the address, and open no browser
    #[arg(long)]
    no_open: bool,
}

pub fn run(args: &Args) -> Result<(), Exit> {
    run::block_on(async {
        let interrupted = run::interrupted()?;
        let emulator = listen(args.port).await?;
        let url = format!("{}/", emulator.api_url());
        print(format_args!("The playground is at {url}\nNothing is saved. Press Ctrl-C to stop."))?;
        if !args.no_open && io::stdout().is_terminal() {
            open_browser(&url);
        }
        run::serve(config(&emulator), interrupted).await
    })
}

async fn listen(port: Option<u16>) -> Result<Emulator, Exit> {
    let start = |port| Emulator::start_with_playground(Options { port, ..Options::default() });
    let started = match start(port.unwrap_or(USUAL_PORT)).await {
        Err(_) if port.is_none() => start(0).await,
        started => started,
    };
    started.map_err(|error| {
        let port = port.unwrap_or(USUAL_PORT);
        Exit::failure(format!("The playground cannot listen on port {port} ({error}): choose another with --port."))
    })
}

/// No file and no variable is read, so the playground can touch neither a real token nor a real store.
fn config(emulator: &Emulator) -> Config {
    let (token, api_url) = (Some(emulator.token().into()), Some(emulator.api_url()));
    Config {
        discord: discord::Settings { token, api_url, ..discord::Settings::default() },
        storage: Storage { url: "sqlite::memory:".to_owned() },
        limits: Limits { commands_per_minute: 0, ..Limits::default() },
        log: log::Settings { level: log::Level::Warn, ..log::Settings::default() },
        ..Config::default()
    }
}

/// Failing is harmless, since the address has been printed.
fn open_browser(url: &str) {
    let opener = match env::consts::OS {
        "macos" => "open",
        "windows" => "explorer",
        // With no display, xdg-open would start a text browser on this terminal.
        _ if ["DISPLAY", "WAYLAND_DISPLAY"].iter().any(|name| env::var_os(name).is_some()) => "xdg-open",
        _ => return,
    };
    let mut command = Command::new(opener);
    command.arg(url).stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    thread::spawn(move || command.status());
}
