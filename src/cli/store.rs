//! `nimbot backup` and `nimbot copy`.

use std::path::PathBuf;

use super::{Exit, config::ConfigArgs, print, run::block_on};
use crate::store::{self, StoreError};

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
