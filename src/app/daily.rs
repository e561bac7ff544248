//! Posting the daily puzzle in a server's channel, once a UTC day.

use super::{
    App,
    games::{clock, names::listed},
    prelude::*,
    puzzle_card::{self, Series},
    puzzles::{self, Puzzle, today},
};
use crate::{
    engine::{Budget, Move, Tables},
    game::{ChannelId, DAY, GuildId, UserId, best_move, places},
    store::{Errand, Mark, Place, Settings},
    text::{markup, page::join},
};

const NAMED_SOLVERS: usize = 8;
const BEST_STREAKS: usize = 3;

/// Keeps the chain of errands going for as long as the server wants the puzzle in this channel.
pub async fn run_errand(app: &App, guild: GuildId, channel: ChannelId) -> Result<()> {
    let settings = app.store.stored_settings(guild).await?;
    if settings.daily.as_ref().is_some_and(|daily| daily.channel == channel) {
        post(app, guild, &settings).await
    } else {
        Ok(())
    }
}

/// Posts today's puzzle where `settings` say, unless that is done, and asks for tomorrow's.
pub async fn post(app: &App, guild: GuildId, settings: &Settings) -> Result<()> {
    let Some(daily) = &settings.daily else { return Ok(()) };
    let (day, channel, locale) =
        (today(), daily.channel, Locale::from_tag(settings.language.as_ref().unwrap_or(&daily.language)));
    let place = Place { guild: Some(guild), channel };
    app.store.add_errand(Errand::Daily { guild, channel, day: day + 1 }, place, Some((day + 1) * DAY)).await?;
    let posted = Mark::PostedDaily { channel, day };
    if app.store.holds(posted, clock::now()).await? {
        return Ok(());
    }

    let posing = app.solver.run(UserId(0), Purpose::Move, None, move |tables: &mut Tables, budget: &Budget| {
        let [Some(puzzle), Some(last)] = [day, day - 1].map(|day| puzzles::daily(day, budget)) else {
            return Err(Error::Busy);
        };
        Ok((puzzle, best_move(&last.position, tables, budget)?.ok_or(Error::Busy)?, last))
    });
    let (puzzle, answer, last) = posing.await?;
    let id = PositionId::inline(&puzzle.position).map_err(Error::Fault)?;
    let mut message = puzzle_card::message(locale, &puzzle, Series::Daily(day), &id, true);
    message.text.extend(["\n\n", &yesterday(app, guild, locale, &last, &answer).await?]);
    app.outbox.post(channel, message, locale, day).await?;
    Ok(app.store.claim(posted, clock::now()).await.map(drop)?)
}

async fn yesterday(app: &App, guild: GuildId, locale: Locale, puzzle: &Puzzle, answer: &Move) -> Result<String> {
    let solvers = app.store.daily_solvers(guild, today() - 1).await?;
    let (game, heaps) = (describe::name(locale, puzzle.position.rules()), describe::spaced(puzzle.position.heaps()));
    let names = solvers.iter().take(NAMED_SOLVERS).map(|(player, _)| listed(player));
    let names = join(names.chain((solvers.len() > NAMED_SOLVERS).then(|| "…".to_owned())), ", ");
    let mut lines = vec![
        tr!(locale, "daily-yesterday", game = game, heaps = heaps, played = describe::move_text(locale, answer)),
        tr!(locale, "daily-solvers", count = solvers.len(), names = names),
    ];
    let streaks: Vec<_> =
        solvers.iter().map(|&(_, streak)| streak).take(BEST_STREAKS).filter(|&streak| streak > 0).collect();
    lines.extend((!streaks.is_empty()).then(|| tr!(locale, "daily-streaks")));
    for (place, (player, streak)) in places(&streaks).into_iter().zip(&solvers) {
        lines.push(markup::ranked(Some(place), &tr!(locale, "daily-streak", player = listed(player), days = *streak)));
    }
    Ok(lines.join("\n"))
}
