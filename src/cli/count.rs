//! `nimbot count`.

use serde::Serialize;

use super::{BudgetArgs, Exit, RulesArgs, print, print_json};
use crate::{
    engine::{Census, SolveError, Tables, parse_number},
    text::{self, Locale, mistake},
};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    pub rules: RulesArgs,
    /// How many heaps a start has [default: 1, 2 if a move uses several, or as many as the game has]
    #[arg(long, value_name = "H", value_parser = number)]
    heaps: Option<u64>,
    /// The least size of a heap [default: 0, or 1 where no heap may be empty]
    #[arg(long, value_name = "A", value_parser = number)]
    from: Option<u64>,
    /// The greatest size of a heap, such as 100 or 10^18
    #[arg(long, value_name = "N", value_parser = number)]
    to: u64,
    /// Count only heaps in non-decreasing order, so each multiset once
    #[arg(long)]
    sorted: bool,
    /// Give the counts modulo this, such as 10^9+7
    #[arg(long = "mod", value_name = "M", value_parser = number)]
    modulus: Option<u64>,
    #[command(flatten)]
    budget: BudgetArgs,
    /// Print one line of JSON
    #[arg(long)]
    pub json: bool,
}

pub fn number(text: &str) -> Result<u64, String> {
    parse_number(text).map_err(|error| mistake::input(Locale::ENGLISH, &error))
}

#[derive(Serialize)]
struct Answer<'a> {
    lost: Option<&'a str>,
    won: Option<&'a str>,
    basis: &'static str,
    /// Only where the counts are unknown: how far the work got.
    #[serde(skip_serializing_if = "Option::is_none")]
    note: Option<&'a str>,
}

pub fn run(args: &Args) -> Result<(), Exit> {
    let locale = Locale::ENGLISH;
    let census =
        Census::with_defaults(args.rules.parse()?, args.heaps, (args.from, args.to), args.sorted, args.modulus)
            .map_err(|error| Exit::BadInput(text::count::mistake(locale, error, |name| format!("--{name}"))))?;
    // JSON needs no words, and loading them takes longer than a small count.
    let show = |answer: Answer, words: &dyn Fn() -> String| {
        if args.json {
            print_json(&answer)
        } else {
            print(format_args!("{}\n\n{}", text::count::question(locale, &census), words()))
        }
    };
    let mut tables = Tables::new();
    match args.budget.run(|budget| tables.count(&census, budget)) {
        Ok(count) => {
            let answer =
                Answer { lost: Some(&count.lost), won: Some(&count.won), basis: count.basis.name(), note: None };
            show(answer, &|| text::count::answer(locale, &census, &count, str::to_owned))
        }
        Err(SolveError::Unknown(unknown)) => {
            let note = text::count::unknown(locale, &unknown);
            show(Answer { lost: None, won: None, basis: unknown.method(), note: Some(&note) }, &|| note.clone())?;
            Err(Exit::Unknown(None))
        }
        Err(mistake) => Err(mistake.into()),
    }
}
