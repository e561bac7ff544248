//! `/leaderboard`: a server's best, against each other and against the bot.

use super::stats::{USER, asked_about, points, score};
use crate::{
    app::{
        games::names::{level_name, listed, mention},
        prelude::*,
    },
    store::Opponent,
    text::markup::ranked,
};

const PLACES: usize = 10;

pub const COMMAND: Command = command!("leaderboard", [USER], run);

async fn run(cx: &Context) -> Result<Reply> {
    let (locale, user) = (cx.locale, asked_about(cx)?);
    let guild = cx.request.guild.ok_or_else(|| refusal!(locale, "leaderboard-needs-server"))?;
    if !cx.settings.ratings {
        return Err(refusal!(locale, "stats-ratings-off"));
    }
    let board = cx.app.store.leaderboard(guild, PLACES).await?;

    let mut lines = vec![tr!(locale, "leaderboard-people")];
    for (place, player, rating, tally) in &board.people {
        lines.push(ranked(*place, &format!("{} **{}** · {}", listed(player), points(*rating), score(locale, *tally))));
    }
    if board.people.iter().any(|(place, ..)| place.is_none()) {
        lines.push(format!("-# {}", tr!(locale, "leaderboard-no-place")));
    }
    if board.people.is_empty() {
        lines.push(tr!(locale, "leaderboard-empty"));
    }
    if board.people.iter().all(|(_, player, ..)| player.id != user) {
        match cx.app.store.standing(user, Some(guild)).await?.rating {
            Some((rating, place)) => {
                let (player, rating) = (mention(user), points(rating));
                let id = if place.is_some() { "leaderboard-place" } else { "leaderboard-unplaced" };
                lines.push(tr!(locale, id, player = player, place = place.unwrap_or(0), rating = rating));
            }
            None if user != cx.user() => lines.push(tr!(locale, "leaderboard-unrated", player = mention(user))),
            None => {}
        }
    }
    if !board.against_bot.is_empty() {
        lines.push(tr!(locale, "leaderboard-bot"));
    }
    for (place, player, tally) in &board.against_bot {
        let Opponent::Bot(level) = tally.opponent else { continue };
        let line = format!("{} **{}** · {}", listed(player), level_name(locale, level), score(locale, *tally));
        lines.push(ranked(Some(*place), &line));
    }
    lines.push(format!("-# {}", tr!(locale, "stats-what-is-rated")));
    Ok(Message::new(lines.join("\n")).into())
}
