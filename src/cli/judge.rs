//! `nimbot judge`: a contest's input in, its answers out.

use std::path::PathBuf;

use clap::ValueHint;

use super::{BudgetArgs, Exit, RulesArgs, input, output};
use crate::{
    engine::judge::{Judge, JudgeError, uses_names},
    text::{self, Locale},
};

#[derive(clap::Args)]
pub struct Args {
    /// The input; - is standard input. With no layout it is S-Nim: blocks of `k s1 … sk`, `m`, and m positions `n x1 … xn`
    #[arg(default_value = "-", value_hint = ValueHint::FilePath)]
    file: PathBuf,
    #[command(flatten)]
    rules: RulesArgs,
    /// The numbers of the input in their order, such as "t t*(c heaps[c])", or "t t*(heap m)" for the rules "1..m"
    #[arg(long, value_name = "LAYOUT", default_value = "", hide_default_value = true)]
    layout: String,
    /// The lines for a win and for a loss of the first player, such as First/Second [default: W/L]
    #[arg(long, value_name = "WIN/LOSS", allow_hyphen_values = true)]
    say: Option<String>,
    #[command(flatten)]
    budget: BudgetArgs,
}

impl Args {
    /// Unless they need each case's numbers.
    pub fn whole_rules(&mut self) -> Option<&mut RulesArgs> {
        (!uses_names(&self.rules.rules, &self.layout)).then_some(&mut self.rules)
    }
}

pub fn run(args: &Args) -> Result<(), Exit> {
    let exit = |error: JudgeError| {
        let message = text::judge::error(Locale::ENGLISH, &error);
        if error.is_unknown() { Exit::Unknown(Some(message)) } else { Exit::BadInput(message) }
    };
    let judge = Judge::new(&args.rules.rules, args.rules.misere, &args.layout, args.say.as_deref()).map_err(exit)?;
    let bytes = input::read(&args.file)?;
    let judgement = args.budget.run(|budget| judge.judge(&bytes, budget)).map_err(exit)?;
    for note in &judgement.notes {
        input::note(&Locale::ENGLISH.say(note));
    }
    output(|out| out.write_all(judgement.lines.as_bytes()))
}
