//! `/tournament`: Swiss rounds of matches for whoever joins.

use crate::{
    app::{events, games::EventControl, play::deal, prelude::*},
    game::{DAY, EventKind, MINUTE, MOST_ROUNDS, Millis, Tournament, Wanted},
};

/// A round waits for its slowest match, so a tournament always has a clock.
const DEFAULT_CLOCK: Millis = 2 * MINUTE;
/// How long it waits to be started.
const LIFE: Millis = 7 * DAY;

const ROUNDS: Opt<Number> = Opt::number("rounds", 1, "option-tournament-rounds");
/// [`CLOCK`], with its default.
const TIME: Opt<String> = Opt::text("clock", Kind::Text, "option-tournament-clock");

pub const COMMAND: Command = command!("tournament", [RULES, MISERE, ROUNDS, TIME], run, [EventControl]);

async fn run(cx: &Context) -> Result<Reply> {
    events::venue(cx)?;
    let (locale, options) = (cx.locale, &cx.request.options);
    let (rules, clock) = (cx.parse(Options::rules).await??, options.clock(locale)?.unwrap_or(DEFAULT_CLOCK));
    let rounds = options.get(&ROUNDS).transpose()?;
    if rounds.is_some_and(|rounds| !(1..=MOST_ROUNDS as u64).contains(&rounds)) {
        return Err(refusal!(locale, "tournament-rounds-out-of-range", limit = MOST_ROUNDS));
    }
    // Rules that no round could be dealt in are refused now.
    deal::draw::<2>(&cx.app, locale, &rules, Wanted::Win, &[cx.user()]).await?;
    let tournament = Tournament::new(rules, clock, rounds.map(|rounds| rounds as usize));
    events::open(cx, EventKind::Tournament(tournament), LIFE).await
}
