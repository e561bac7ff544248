//! `/stats`, `/leaderboard` and `/forget`.

use std::{fmt, str::FromStr};

use super::{Button, Context, Control, Error, Message, Reply, Style, UnknownControl, play, refusal};
use crate::{
    game::{Level, Millis, Rating, UserId},
    store::Tally,
    text::{Locale, tr},
};

const PLACES: usize = 10;
const DAY: Millis = 24 * 60 * 60 * 1000;

fn mention(user: UserId) -> String {
    format!("<@{user}>")
}

/// As on chess sites, a question mark follows a rating that has not settled.
fn points(rating: Rating) -> String {
    format!("{}{}", rating.points(), if rating.is_provisional() { "?" } else { "" })
}

fn score(locale: Locale, tally: Tally) -> String {
    tr!(locale, "stats-score", wins = tally.wins, losses = tally.losses)
}

/// The user that the `user` option names, or else the asker.
fn subject(cx: &Context) -> Result<UserId, Error> {
    let user = cx.options().user("user").unwrap_or(&cx.request.user);
    if user.is_bot { Err(refusal!(cx.locale, "stats-bot")) } else { Ok(user.id) }
}

pub(super) async fn stats(cx: &Context) -> Result<Reply, Error> {
    let (locale, user, guild) = (cx.locale, subject(cx)?, cx.request.guild);
    let standing = cx.app.store.standing(user, guild).await?;
    let daily = cx.app.store.daily_standing(user, play::now() / DAY).await?;

    let mut lines =
        vec![tr!(locale, if guild.is_some() { "stats-title" } else { "stats-title-direct" }, player = mention(user))];
    if let Some((rating, place)) = standing.rating.filter(|_| cx.settings.ratings) {
        lines.push(tr!(locale, "stats-rating", rating = points(rating), place = place));
    }
    for level in [None].into_iter().chain(Level::ALL.map(Some)) {
        let kinds = [(true, "stats-rated"), (false, "stats-casual")].into_iter().filter_map(|(rated, id)| {
            let tally = standing.tallies.iter().find(|tally| (tally.level, tally.rated) == (level, rated))?;
            Some(tr!(locale, id, score = score(locale, *tally)))
        });
        let scores = kinds.collect::<Vec<_>>().join(" · ");
        match level {
            _ if scores.is_empty() => {}
            Some(level) => {
                lines.push(tr!(locale, "stats-level", level = play::level_name(locale, level), scores = scores));
            }
            None => lines.push(tr!(locale, "stats-people", scores = scores)),
        }
    }
    if standing.tallies.is_empty() {
        lines.push(tr!(locale, "stats-none"));
    }
    if daily.tried > 0 {
        lines.push(tr!(
            locale,
            "stats-daily",
            streak = daily.streak,
            best = daily.best,
            solved = daily.solved,
            tried = daily.tried
        ));
    }
    lines.push(format!(
        "-# {}",
        tr!(locale, if cx.settings.ratings { "stats-what-is-rated" } else { "stats-ratings-off" })
    ));
    Ok(Message::new(lines.join("\n")).into())
}

pub(super) async fn leaderboard(cx: &Context) -> Result<Reply, Error> {
    let (locale, user) = (cx.locale, subject(cx)?);
    let guild = cx.request.guild.ok_or_else(|| refusal!(locale, "leaderboard-needs-server"))?;
    if !cx.settings.ratings {
        return Err(refusal!(locale, "stats-ratings-off"));
    }
    let board = cx.app.store.leaderboard(guild, PLACES).await?;

    let mut lines = vec![tr!(locale, "leaderboard-people")];
    for (place, &(player, rating, tally)) in (1_usize..).zip(&board.people) {
        let (player, rating, score) = (mention(player), points(rating), score(locale, tally));
        lines.push(tr!(locale, "leaderboard-person", place = place, player = player, rating = rating, score = score));
    }
    if board.people.is_empty() {
        lines.push(tr!(locale, "leaderboard-empty"));
    }
    if board.people.iter().all(|&(listed, ..)| listed != user) {
        match cx.app.store.standing(user, Some(guild)).await?.rating {
            Some((rating, place)) => {
                lines.push(tr!(
                    locale,
                    "leaderboard-place",
                    player = mention(user),
                    place = place,
                    rating = points(rating)
                ));
            }
            None if user != cx.request.user.id => {
                lines.push(tr!(locale, "leaderboard-unrated", player = mention(user)));
            }
            None => {}
        }
    }
    if !board.against_bot.is_empty() {
        lines.push(tr!(locale, "leaderboard-bot"));
    }
    for (place, &(player, tally)) in (1_usize..).zip(&board.against_bot) {
        let (level, score) = (play::level_name(locale, tally.level.unwrap_or_default()), score(locale, tally));
        lines.push(tr!(
            locale,
            "leaderboard-level",
            place = place,
            player = mention(player),
            level = level,
            score = score
        ));
    }
    lines.push(format!("-# {}", tr!(locale, "stats-what-is-rated")));
    Ok(Message::new(lines.join("\n")).into())
}

/// An answer to "shall I forget you?".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Forget {
    /// Holds who was asked, so that nobody else's click can erase anything.
    Confirm(UserId),
    Cancel,
}

pub(super) fn ask_to_forget(cx: &Context) -> Reply {
    let buttons = [
        Button::new(Control::Forget(Forget::Confirm(cx.request.user.id)), tr!(cx.locale, "forget-button-confirm"))
            .style(Style::Danger),
        Button::new(Control::Forget(Forget::Cancel), tr!(cx.locale, "forget-button-cancel")),
    ];
    Message::new(tr!(cx.locale, "forget-question")).private(true).buttons(buttons).into()
}

impl Forget {
    pub(super) async fn run(self, cx: &Context) -> Result<Reply, Error> {
        let id = match self {
            Self::Confirm(user) if user != cx.request.user.id => return Err(refusal!(cx.locale, "forget-not-yours")),
            Self::Confirm(user) => play::forget(&cx.app, user).await.map(|()| "forget-done")?,
            Self::Cancel => "forget-cancelled",
        };
        Ok(Reply::Update(Message::new(tr!(cx.locale, id)).private(true)))
    }
}

impl fmt::Display for Forget {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Confirm(user) => user.fmt(f),
            Self::Cancel => f.write_str("cancel"),
        }
    }
}

impl FromStr for Forget {
    type Err = UnknownControl;

    fn from_str(id: &str) -> Result<Self, UnknownControl> {
        Ok(if id == "cancel" { Self::Cancel } else { Self::Confirm(id.parse()?) })
    }
}
