//! `nimbot check`: tries all that `run` needs, and reports on each part rather than stopping at the first fault.

use super::{Exit, config::ConfigArgs, log, print, run::block_on};
use crate::{
    discord,
    store::{Store, StoreError},
};

pub fn run(args: &ConfigArgs) -> Result<(), Exit> {
    let config = args.load()?;
    let source = args.file().map_or("no file, so the defaults apply".into(), |path| path.to_string_lossy());
    print(format_args!("ok    configuration: {source}"))?;
    // The store logs its full name, and whether it is new.
    log::start(config.log);

    let (token, store) =
        block_on(async { Ok(tokio::join!(discord::check(&config.discord), try_store(&config.storage.url))) })?;
    let findings = [
        ("token", token.map(|()| "Discord accepts it").map_err(|error| error.to_string())),
        ("store", store.map(|()| "it opens, and accepts writes").map_err(|error| error.to_string())),
    ];
    for (part, finding) in &findings {
        match finding {
            Ok(state) => print(format_args!("ok    {part}: {state}"))?,
            Err(problem) => print(format_args!("FIX   {part}: {problem}"))?,
        }
    }
    if findings.iter().any(|(_, finding)| finding.is_err()) {
        return Err(Exit::failure("The bot cannot run until the lines marked FIX are dealt with."));
    }
    Ok(())
}

async fn try_store(url: &str) -> Result<(), StoreError> {
    let store = Store::open(url).await?;
    let pinged = store.ping().await;
    store.close().await;
    pinged
}
