//! The subcommands. Each has a file with its `Args` and its `run`.

mod budget;
mod check;
mod config;
mod count;
mod exit;
mod explain;
mod health;
mod input;
mod judge;
mod log;
mod monitor;
mod period;
#[cfg(feature = "emulator")]
mod playground;
mod prove;
mod run;
mod solve;
mod store;
mod table;

use std::{env, ffi::OsString, process::ExitCode};

use clap::{CommandFactory, Parser, Subcommand};
use clap_complete::Shell;

use self::{
    budget::BudgetArgs,
    exit::{Exit, output, print, print_json},
    input::{PositionArgs, RulesArgs},
};

/// Solves, explains and plays Nim and other heap games, on Discord and here.
#[derive(Parser)]
#[command(
    name = "nimbot",
    version,
    after_help = "Examples:\n  nimbot playground\n  nimbot solve --rules \"take 1,3,4\" 5 7\n\n\
                  Exit status: 0 answered, 1 failure, 2 bad input, 3 unknown within the budget."
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Run the bot on Discord
    Run(run::Args),
    /// Run the same bot in a browser, with no Discord account
    #[cfg(feature = "emulator")]
    Playground(playground::Args),
    /// Say who wins, and with which moves
    Solve(solve::SolveArgs),
    /// Give the reasoning, step by step
    Explain(solve::Args),
    /// List Grundy values and losing sizes
    Table(table::Args),
    /// Search for a period and prove it
    Period(period::Args),
    /// Count the starts that are lost and won
    Count(count::Args),
    /// Find and prove which positions are lost, test a claim, or print the rule as code
    Prove(prove::Args),
    /// Answer a contest's input: S-Nim, or any other with --layout
    Judge(judge::Args),
    /// Test the configuration, the token, the application and the store, and say what to fix
    Check(check::Args),
    /// Ask the running bot whether it is healthy, through its monitor port
    Health(config::ConfigArgs),
    /// Back up an SQLite store, even while the bot runs
    Backup(store::BackupArgs),
    /// Copy the store to another database, such as from SQLite to PostgreSQL
    Copy(store::CopyArgs),
    /// Erase a user from the store, as their own /forget would
    Forget(store::ForgetArgs),
    /// Print completions for a shell
    Completions {
        /// The shell to print them for
        shell: Shell,
    },
}

impl Command {
    /// The rules that it is about, and whether a program reads its output.
    fn rules(&mut self) -> Option<(&mut RulesArgs, bool)> {
        match self {
            Self::Solve(solve::SolveArgs { asked: args, .. }) | Self::Explain(args) => {
                Some((&mut args.position.rules, args.json))
            }
            Self::Table(args) => Some((&mut args.rules, args.json)),
            Self::Period(args) => Some((&mut args.rules, args.json)),
            Self::Count(args) => Some((&mut args.rules, args.json)),
            Self::Prove(args) => {
                let is_for_programs = args.is_for_programs();
                Some((&mut args.rules, is_for_programs))
            }
            Self::Judge(args) => args.whole_rules().map(|rules| (rules, true)),
            _ => None,
        }
    }

    fn run(mut self) -> Result<(), Exit> {
        self.rules().map(|(rules, _)| rules.invent()).transpose()?;
        let answered = self.answer();
        if let (Ok(()) | Err(Exit::Unknown(_)), Some((rules, is_for_programs))) = (&answered, self.rules()) {
            rules.remark(is_for_programs)?;
        }
        answered
    }

    fn answer(&self) -> Result<(), Exit> {
        match self {
            Self::Run(args) => run::run(args),
            #[cfg(feature = "emulator")]
            Self::Playground(args) => playground::run(args),
            Self::Solve(args) => solve::run(args),
            Self::Period(args) => period::run(args),
            Self::Explain(args) => explain::run(args),
            Self::Table(args) => table::run(args),
            Self::Count(args) => count::run(args),
            Self::Prove(args) => prove::run(args),
            Self::Judge(args) => judge::run(args),
            Self::Check(args) => check::run(args),
            Self::Health(args) => health::run(args),
            Self::Forget(args) => store::forget(args),
            Self::Backup(args) => store::backup(args),
            Self::Copy(args) => store::copy(args),
            Self::Completions { shell } => {
                // The generator panics on a closed pipe, so it writes to memory.
                let mut script = Vec::new();
                clap_complete::generate(*shell, &mut Cli::command(), "nimbot", &mut script);
                output(|out| out.write_all(&script))
            }
        }
    }
}

/// No flag begins with a digit, so `-3,4` is a value, and deserves our error about it rather than clap's.
/// So is a row of pins that begins with a gap, such as `-++-`.
fn shield_value(argument: OsString) -> OsString {
    let is_value = |text: &&str| {
        let is_negative = text.strip_prefix('-').is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()));
        is_negative
            || (text.starts_with('-') && text.len() > 2 || *text == "-+") && crate::engine::parse_pins(text).is_some()
    };
    argument.to_str().filter(is_value).map(|text| format!(" {text}").into()).unwrap_or(argument)
}

/// Runs the command line.
pub fn main() -> ExitCode {
    Cli::parse_from(env::args_os().map(shield_value)).command.run().map_or_else(Exit::report, |()| ExitCode::SUCCESS)
}
