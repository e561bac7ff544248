//! `nimbot playground`: the emulator, its page and the real bot, in one process.

mod folder;

use std::{
    env, future,
    io::{self, IsTerminal, Write},
    net::{Ipv4Addr, TcpListener},
    path::PathBuf,
    process::{Command, Stdio},
    thread,
};

use self::folder::Folder;
use super::{
    Exit,
    config::{Config, Storage},
    log, print, run,
};
use crate::{
    app::Limits,
    discord,
    emulator::{Archive, Emulator, Options},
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
    /// Start empty and save nothing; what was saved before is left as it is
    #[arg(long)]
    fresh: bool,
    /// Where to save games and messages [default: nimbot/playground in your data folder]
    #[arg(long, value_name = "FOLDER", conflicts_with = "fresh")]
    data: Option<PathBuf>,
}

pub fn run(args: &Args) -> Result<(), Exit> {
    let (folder, archive) = open_folder(args).unzip();
    run::block_on(async {
        let interrupted = run::interrupted()?;
        let emulator = listen(args.port, archive).await?;
        let announce = async {
            emulator.wait_for(|state| (state.connected() > 0 && !state.commands().is_empty()).then_some(())).await;
            let url = format!("{}/", emulator.api_url());
            let saved =
                folder.as_ref().map(|folder| format!("Games and messages are saved in {}", folder.path.display()));
            let saved = saved.as_deref().unwrap_or("Nothing is saved.");
            print(format_args!("The playground is at {url}\n{saved}\nPress Ctrl-C to stop."))?;
            if !args.no_open && io::stdout().is_terminal() {
                open_browser(&url);
            }
            future::pending().await
        };
        let store_url = folder.as_ref().map_or("sqlite::memory:", |folder| &folder.store_url);
        tokio::select! {
            failed = announce => failed,
            ended = run::serve(config(&emulator, store_url), interrupted) => ended.map_err(|exit| match exit {
                Exit::Failure(cause) if folder.is_some() => {
                    Exit::failure(format!("{cause}\nWith --fresh the playground starts without what it has saved."))
                }
                exit => exit,
            }),
        }
    })
}

/// A folder that cannot be used is no reason not to play.
fn open_folder(args: &Args) -> Option<(Folder, Archive)> {
    if args.fresh {
        return None;
    }
    let warn = |warning: String| drop(writeln!(io::stderr(), "nimbot: {warning}"));
    let unsaved = "so this playground starts empty and saves nothing. --data chooses another folder.";
    let (folder, archive) = Folder::open(args.data.as_deref()).map_err(|why| warn(format!("{why}, {unsaved}"))).ok()?;
    for (file, reason) in archive.unreadable() {
        warn(format!("{} cannot be read ({reason}) and was left as it is; its message is not shown.", file.display()));
    }
    Some((folder, archive))
}

async fn listen(port: Option<u16>, archive: Option<Archive>) -> Result<Emulator, Exit> {
    let is_free = |&port: &u16| TcpListener::bind((Ipv4Addr::LOCALHOST, port)).is_ok();
    let port = port.or_else(|| Some(USUAL_PORT).filter(is_free)).unwrap_or(0);
    Emulator::start_with_playground(Options { port, ..Options::default() }, archive).await.map_err(|error| {
        Exit::failure(format!("The playground cannot listen on port {port} ({error}): choose another with --port."))
    })
}

/// No configuration is read, so the playground can touch neither a real token nor a real store.
fn config(emulator: &Emulator, store_url: &str) -> Config {
    let (token, api_url) = (Some(emulator.token().into()), Some(emulator.api_url()));
    Config {
        discord: discord::Settings { token, api_url, ..discord::Settings::default() },
        storage: Storage { url: store_url.to_owned() },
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
