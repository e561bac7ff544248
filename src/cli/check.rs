//! `nimbot check`: tries all that `run` needs, and reports on each part rather than stopping at the first fault.

use super::{Exit, config::ConfigArgs, log, print, run::block_on};
use crate::{
    discord::{self, Finding},
    game::ChannelId,
    store::{Store, StoreError},
};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    config: ConfigArgs,
    /// Also post, edit and delete one board in this channel, given by its id or its link
    #[arg(long, value_name = "ID", value_parser = channel)]
    channel: Option<ChannelId>,
}

/// Reads an id, `<#id>`, or a link to the channel or to a message in it.
fn channel(text: &str) -> Result<ChannelId, &'static str> {
    let linked = text.split_once("/channels/").and_then(|(_, path)| path.split('/').nth(1));
    let id = linked.unwrap_or(text).trim().trim_matches(['<', '#', '>']).parse().ok().filter(|&id| id != 0);
    id.map(ChannelId).ok_or("turn on Developer Mode in Discord, and choose Copy Channel ID on the channel")
}

pub fn run(Args { config: args, channel }: &Args) -> Result<(), Exit> {
    let config = args.load()?;
    let source = args.file().map_or("no file, so the defaults apply".into(), |path| path.to_string_lossy());
    print(format_args!("ok    configuration: {source}"))?;
    // The store logs its full name, and whether it is new.
    log::start(config.log);

    let (mut findings, store) = block_on(async {
        Ok(tokio::join!(discord::check(&config.discord, *channel), try_store(&config.storage.url)))
    })?;
    let store = store.map(|()| "it opens, and accepts writes".to_owned()).map_err(|error| error.to_string());
    findings.push(("store", store.into()));
    for (part, finding) in &findings {
        match finding {
            Finding::Sound(state) => print(format_args!("ok    {part}: {state}"))?,
            Finding::Broken(problem) => print(format_args!("FIX   {part}: {problem}"))?,
            Finding::Untested(cause) => print(format_args!("skip  {part}: {cause}"))?,
        }
    }
    if findings.iter().any(|(_, finding)| matches!(finding, Finding::Broken(_))) {
        return Err(Exit::failure("The bot cannot work fully until the lines marked FIX are dealt with."));
    }
    Ok(())
}

async fn try_store(url: &str) -> Result<(), StoreError> {
    let store = Store::open(url).await?;
    let pinged = store.ping().await;
    store.close().await;
    pinged
}
