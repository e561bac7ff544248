//! `/stats`: one person's results and rating.

use crate::{
    app::{
        games::names::{level_name, mention},
        prelude::*,
        puzzles,
    },
    game::{Level, Rating, UserId},
    store::{Opponent, Tally},
};

pub const USER: Opt<User> = Opt::user("user", "option-user");

pub const COMMAND: Command = command!("stats", [USER], run);

/// As on chess sites, a question mark follows a rating that has not settled.
pub fn points(rating: Rating) -> String {
    format!("{}{}", rating.points(), if rating.is_provisional() { "?" } else { "" })
}

pub fn score(locale: Locale, tally: Tally) -> String {
    let id = if tally.draws > 0 { "stats-score-with-draws" } else { "stats-score" };
    tr!(locale, id, wins = tally.wins, draws = tally.draws, losses = tally.losses)
}

/// The user that [`USER`] names, or else the asker.
pub fn asked_about(cx: &Context) -> Result<UserId> {
    let user = cx.request.options.get(&USER).unwrap_or_else(|| cx.request.user.clone());
    if user.is_bot { Err(refusal!(cx.locale, "stats-bot")) } else { Ok(user.id) }
}

async fn run(cx: &Context) -> Result<Reply> {
    let (locale, user, guild) = (cx.locale, asked_about(cx)?, cx.request.guild);
    let standing = cx.app.store.standing(user, guild).await?;
    let daily = cx.app.store.daily_standing(user, puzzles::today()).await?;

    let mut lines =
        vec![tr!(locale, if guild.is_some() { "stats-title" } else { "stats-title-direct" }, player = mention(user))];
    if let Some((rating, place)) = standing.rating.filter(|_| cx.settings.ratings) {
        let id = if place.is_some() { "stats-rating" } else { "stats-rating-unplaced" };
        lines.push(tr!(locale, id, rating = points(rating), place = place.unwrap_or(0)));
    }
    for opponent in [Opponent::People].into_iter().chain(Level::ALL.map(Opponent::Bot)).chain([Opponent::AsTeam]) {
        let kinds = [(true, "stats-rated"), (false, "stats-casual")].into_iter().filter_map(|(rated, id)| {
            let tally = standing.tallies.iter().find(|tally| (tally.opponent, tally.rated) == (opponent, rated))?;
            Some(tr!(locale, id, score = score(locale, *tally)))
        });
        let scores = kinds.collect::<Vec<_>>().join(" · ");
        match opponent {
            _ if scores.is_empty() => {}
            Opponent::Bot(level) => {
                lines.push(tr!(locale, "stats-level", level = level_name(locale, level), scores = scores));
            }
            Opponent::People => lines.push(tr!(locale, "stats-people", scores = scores)),
            Opponent::AsTeam => lines.push(tr!(locale, "stats-team", scores = scores)),
        }
    }
    if standing.tallies.is_empty() {
        lines.push(tr!(locale, "stats-none"));
    }
    if daily.tried > 0 {
        let (streak, best, solved, tried) = (daily.streak, daily.best, daily.solved, daily.tried);
        lines.push(tr!(locale, "stats-daily", streak = streak, best = best, solved = solved, tried = tried));
    }
    let note = if cx.settings.ratings { "stats-what-is-rated" } else { "stats-ratings-off" };
    lines.push(format!("-# {}", tr!(locale, note)));
    Ok(Message::new(lines.join("\n")).into())
}
