//! `nimbot period`.

use serde::Serialize;

use super::{BudgetArgs, Exit, RulesArgs, print, print_json};
use crate::{
    engine::{Period, Reached, Rules, SolveError, Tables, Unknown},
    text::{Locale, describe, tr},
};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    pub rules: RulesArgs,
    /// Give the period of wins and losses, which may be shorter than that of the values
    #[arg(long)]
    outcome: bool,
    /// Give the period of the heaps' classes in the misère quotient, and the number of classes
    #[arg(long, conflicts_with = "outcome")]
    quotient: bool,
    #[command(flatten)]
    budget: BudgetArgs,
    /// Print one line of JSON
    #[arg(long)]
    pub json: bool,
}

#[derive(Serialize)]
struct Found {
    #[serde(flatten)]
    period: Period,
    #[serde(skip_serializing_if = "Option::is_none")]
    order: Option<usize>,
}

pub fn run(args: &Args) -> Result<(), Exit> {
    let (locale, rules) = (Locale::ENGLISH, args.rules.parse()?);
    let (found, text) = if args.quotient { of_quotient(args, &rules)? } else { of_heaps(args, &rules)? };
    if args.json {
        print_json(&found)?;
    } else {
        print(format_args!(
            "{}. {} {}\n\n{text}",
            describe::name(locale, &rules),
            describe::legal_moves(locale, &rules),
            describe::goal(locale, &rules)
        ))?;
    }
    if found.is_some_and(|found| found.period.proved) { Ok(()) } else { Err(Exit::Unknown(args.json.then_some(text))) }
}

fn proved(period: Period) -> String {
    tr!(Locale::ENGLISH, "verdict-period-proved", start = period.start, length = period.length)
}

fn of_heaps(args: &Args, rules: &Rules) -> Result<(Option<Found>, String), Exit> {
    let (locale, mut tables) = (Locale::ENGLISH, Tables::new());
    let search = if args.outcome { Tables::outcome_period } else { Tables::period };
    let (period, text) = match args.budget.run(|budget| search(&mut tables, rules, budget)) {
        Ok(Some(period)) => (Some(period), proved(period)),
        Ok(None) => (None, tr!(locale, "verdict-no-period")),
        Err(SolveError::Unknown(unknown)) => (unknown.observed, unproved(locale, rules, &unknown)),
        Err(mistake) => return Err(mistake.into()),
    };
    Ok((period.map(|period| Found { period, order: None }), text))
}

/// Without a period, the text says how far the quotient has got.
fn of_quotient(args: &Args, rules: &Rules) -> Result<(Option<Found>, String), Exit> {
    let (locale, mut tables) = (Locale::ENGLISH, Tables::new());
    let rule = rules.rule_of(0).filter(|_| rules.memory.rules.is_empty()).ok_or(SolveError::NoTable)?;
    if !rules.is_misere() {
        return Err(Exit::BadInput("A quotient is of misère play: add --misere.".to_owned()));
    }
    let (quotient, failure) = args.budget.run(|budget| {
        let failure = tables.quotient(&rule, u64::MAX, budget).err();
        (tables.quotient(&rule, 0, budget), failure)
    });
    let quotient = quotient?;
    let (order, period) = (quotient.order(), quotient.period());
    let reached = match failure {
        Some(SolveError::Unknown(unknown)) => describe::unknown(locale, &unknown),
        Some(mistake) => return Err(mistake.into()),
        None => period.map(proved).unwrap_or_default(),
    };
    let classes = tr!(locale, "verdict-quotient-order", order = order, lost = quotient.lost_classes().count());
    Ok((period.map(|period| Found { period, order: Some(order) }), format!("{reached} {classes}")))
}

/// Where no more budget would prove a period, the answer says so instead of blaming the budget.
fn unproved(locale: Locale, rules: &Rules, unknown: &Unknown) -> String {
    let (None, Reached::SingleHeap(size)) = (rules.rule_of(0), unknown.reached) else {
        return describe::unknown(locale, unknown);
    };
    let seen = unknown.observed.map_or_else(
        || tr!(locale, "table-no-period"),
        |period| tr!(locale, "verdict-observed", start = period.start, length = period.length),
    );
    tr!(locale, "table-period-unprovable", size = size, seen = seen)
}
