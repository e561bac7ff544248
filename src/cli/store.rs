//! `nimbot backup`, `nimbot copy` and `nimbot forget`.

use std::path::PathBuf;

use super::{Exit, config::ConfigArgs, print, run::block_on};
use crate::{
    app::App,
    game::UserId,
    store::{self, Store, StoreError},
};

#[derive(clap::Args)]
pub struct BackupArgs {
    /// The file to write, which must not exist
    file: PathBuf,
    #[command(flatten)]
    config: ConfigArgs,
}

#[derive(clap::Args)]
pub struct CopyArgs {
    /// The URL of the store to fill, which must be new or empty
    to: String,
    /// The URL of the store to read, in place of the configured one
    #[arg(long, value_name = "URL")]
    from: Option<String>,
    #[command(flatten)]
    config: ConfigArgs,
}

#[derive(clap::Args)]
pub struct ForgetArgs {
    /// The user's Discord id, from Copy User ID
    #[arg(value_name = "USER_ID", value_parser = user_id)]
    user: UserId,
    #[command(flatten)]
    config: ConfigArgs,
}

/// Records are searched for the id as text, so part of one would match other people's.
fn user_id(text: &str) -> Result<UserId, &'static str> {
    let id = text.trim().parse().ok().filter(|&id: &u64| id >= 10_u64.pow(16));
    id.map(UserId).ok_or("a Discord id is a number of 17 to 20 digits, not a name")
}

fn exit(error: StoreError) -> Exit {
    match error {
        StoreError::Url(_) => Exit::BadInput(error.to_string()),
        error => Exit::failure(error),
    }
}

pub fn backup(args: &BackupArgs) -> Result<(), Exit> {
    let url = args.config.load()?.storage.url;
    block_on(async { store::back_up(&url, &args.file).await.map_err(exit) })?;
    print(format_args!("Backed the store up to {}.", args.file.display()))
}

pub fn copy(args: &CopyArgs) -> Result<(), Exit> {
    let from = match &args.from {
        Some(url) => url.clone(),
        None => args.config.load()?.storage.url,
    };
    for (table, rows) in block_on(async { store::copy(&from, &args.to).await.map_err(exit) })? {
        print(format_args!("{rows:>9} {table}"))?;
    }
    print("Copied. To use the copy, set storage.url to it and restart the bot.")
}

pub fn forget(args: &ForgetArgs) -> Result<(), Exit> {
    let (config, user) = (args.config.load()?, args.user);
    let was_known = block_on(async {
        // In the wrong folder, a new store would be made and found clean.
        store::require(&config.storage.url).await.map_err(exit)?;
        let store = Store::open(&config.storage.url).await.map_err(exit)?;
        let was_known = store.knows(user).await.map_err(exit)?;
        let erased = App::forget(config.limits, store.clone(), user).await;
        store.close().await;
        erased.map(|()| was_known).map_err(Exit::Failure)
    })?;
    if was_known {
        print(format_args!("Erased user {user}."))
    } else {
        print(format_args!("Nothing was stored about user {user}."))
    }
}
