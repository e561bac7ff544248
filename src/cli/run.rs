//! `nimbot run`: connects the store, the application and Discord, and takes them down in order.

use std::{pin::pin, time::Duration};

use secrecy::ExposeSecret;
use tokio::{runtime::Runtime, time::timeout};
use tokio_util::sync::CancellationToken;

use super::{
    Exit,
    config::{Config, ConfigArgs},
    log, monitor,
};
use crate::{app::App, discord, store::Store};

/// With the next, inside the ten seconds that Docker waits before it kills.
const DRAIN_DEADLINE: Duration = Duration::from_secs(5);
const STORE_DEADLINE: Duration = Duration::from_secs(2);

/// `EX_CONFIG` of sysexits.h.
const NEEDS_THE_HOST: u8 = 78;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    config: ConfigArgs,
    /// What to do when Discord turns the bot away, so that a restart would not help
    #[arg(long, value_name = "ACTION", default_value = "exit")]
    if_refused: IfRefused,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum IfRefused {
    /// Exit with status 1
    Exit,
    /// Exit with status 78, which systemd can be told not to restart
    #[value(name = "exit-78")]
    Exit78,
    /// Stay idle until stopped, since Docker restarts whatever exits
    Wait,
}

pub fn run(args: &Args) -> Result<(), Exit> {
    match start(args) {
        Err(Exit::Refused { message, .. }) if args.if_refused == IfRefused::Exit78 => {
            Err(Exit::Refused { message, status: NEEDS_THE_HOST })
        }
        ended => ended,
    }
}

fn start(args: &Args) -> Result<(), Exit> {
    let config = args.config.load()?;
    // Before anything is logged or created, so that this sentence is all that a newcomer sees.
    if config.discord.token.as_ref().is_none_or(|token| token.expose_secret().trim().is_empty()) {
        return Err(discord::Error::NoToken.into());
    }
    block_on(async {
        let mut shutdown = pin!(interrupted()?);
        let ended = serve(config, &mut shutdown).await;
        if let (Err(Exit::Refused { message, .. }), IfRefused::Wait) = (&ended, args.if_refused) {
            tracing::error!("{message} The bot stays idle until it is restarted.");
            shutdown.await;
        }
        ended
    })
}

/// Runs `work` on a runtime of its own, and does not wait for threads that it leaves busy.
pub fn block_on<T>(work: impl Future<Output = Result<T, Exit>>) -> Result<T, Exit> {
    let runtime = Runtime::new().map_err(Exit::failure)?;
    let result = runtime.block_on(work);
    runtime.shutdown_background();
    result
}

/// Starts listening for Ctrl-C and SIGTERM, and gives a future that ends at the first of them.
#[cfg(unix)]
pub fn interrupted() -> Result<impl Future<Output = ()>, Exit> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut interrupt = signal(SignalKind::interrupt()).map_err(Exit::failure)?;
    let mut terminate = signal(SignalKind::terminate()).map_err(Exit::failure)?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

/// Starts listening for Ctrl-C, and gives a future that ends at the first.
#[cfg(windows)]
pub fn interrupted() -> Result<impl Future<Output = ()>, Exit> {
    let mut interrupt = tokio::signal::windows::ctrl_c().map_err(Exit::failure)?;
    Ok(async move {
        interrupt.recv().await;
    })
}

/// Runs the bot until `shutdown` ends or Discord turns it away, and then drains it.
pub async fn serve(config: Config, shutdown: impl Future<Output = ()>) -> Result<(), Exit> {
    log::start(config.log);
    let mut shutdown = pin!(shutdown);
    let listener = match config.monitor.socket() {
        Some(socket) => Some(monitor::bind(socket).await?),
        None => None,
    };
    let store = tokio::select! {
        opened = Store::open(&config.storage.url) => opened.map_err(Exit::failure)?,
        () = &mut shutdown => return Ok(()),
    };
    let app = App::start(config.limits, store.clone());
    let monitor = listener.map(|listener| tokio::spawn(monitor::serve(listener, app.clone())));

    let stop = CancellationToken::new();
    let mut gateway = pin!(discord::run(&config.discord, app.clone(), stop.clone()));
    let ended = tokio::select! {
        ended = &mut gateway => Some(ended),
        () = shutdown => None,
    };
    let draining = async {
        if ended.is_none() {
            tracing::info!("shutting down");
            stop.cancel();
            tokio::join!(gateway, app.drain()).0.ok();
        }
        // The gateway may have handed over a last request as it closed.
        app.drain().await;
    };
    if timeout(DRAIN_DEADLINE, draining).await.is_err() {
        tracing::warn!("some replies were still under way at the deadline");
    }
    timeout(STORE_DEADLINE, store.close()).await.ok();
    if let Some(monitor) = monitor {
        monitor.abort();
    }
    Ok(ended.unwrap_or(Ok(()))?)
}
