//! `nimbot judge`: the S-Nim judge format.

use std::{
    io::{self, Write},
    path::PathBuf,
};

use clap::ValueHint;

use super::{BudgetArgs, Exit, input, output};
use crate::{
    engine::judge::{JudgeError, judge},
    text::{self, Locale},
};

#[derive(clap::Args)]
pub struct Args {
    /// Blocks of `k s1 … sk`, `m`, and m positions `n x1 … xn`; - is standard input
    #[arg(default_value = "-", value_hint = ValueHint::FilePath)]
    file: PathBuf,
    #[command(flatten)]
    budget: BudgetArgs,
}

pub fn run(args: &Args) -> Result<(), Exit> {
    let bytes = input::read(&args.file)?;
    let judgement = args.budget.run(|budget| judge(&bytes, budget)).map_err(|error| {
        let message = text::judge::error(Locale::ENGLISH, &error);
        if matches!(error, JudgeError::Unknown { .. }) { Exit::Unknown(Some(message)) } else { Exit::BadInput(message) }
    })?;
    if let Some(line) = judgement.unread_from {
        writeln!(io::stderr(), "nimbot: {}", text::judge::unread(Locale::ENGLISH, line)).ok();
    }
    output(|out| out.write_all(judgement.lines.as_bytes()))
}
