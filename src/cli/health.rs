//! `nimbot health`: asks a running bot's monitor port, for a container that has no HTTP client.

use std::{
    net::{IpAddr, Ipv4Addr, Ipv6Addr},
    time::Duration,
};

use reqwest::StatusCode;

use super::{Exit, config::ConfigArgs, monitor::HEALTHY, print, run::block_on};

/// Longer than the bot waits for its store.
const ANSWER_TIMEOUT: Duration = Duration::from_secs(5);

pub fn run(args: &ConfigArgs) -> Result<(), Exit> {
    let Some(mut socket) = args.load()?.monitor.socket().filter(|socket| socket.port() != 0) else {
        return Err(Exit::BadInput(
            "There is no port to ask: set monitor.port above 0, and restart the bot.".to_owned(),
        ));
    };
    match socket.ip() {
        IpAddr::V4(Ipv4Addr::UNSPECIFIED) => socket.set_ip(Ipv4Addr::LOCALHOST.into()),
        IpAddr::V6(Ipv6Addr::UNSPECIFIED) => socket.set_ip(Ipv6Addr::LOCALHOST.into()),
        _ => {}
    }
    let asking = async {
        let client = reqwest::Client::builder().no_proxy().timeout(ANSWER_TIMEOUT).build()?;
        let response = client.get(format!("http://{socket}/health")).send().await?;
        Ok::<_, reqwest::Error>((response.status(), response.text().await?))
    };
    let silent = |_| Exit::Failure(format!("No bot answers at {socket}."));
    match block_on(async { asking.await.map_err(silent) })? {
        (StatusCode::OK, text) if text == HEALTHY => print(text.trim_end()),
        (StatusCode::SERVICE_UNAVAILABLE, text) => Err(Exit::failure(text.trim_end())),
        _ => Err(Exit::Failure(format!("Another program answers at {socket}."))),
    }
}
