//! `/settings`: what a server's managers may choose.

use crate::{
    app::{Permissions, SendError, daily, prelude::*},
    game::{ChannelId, Game, GuildId, Level},
    store::{DailyPost, Settings},
    text::markup,
};

/// As many as one message can list.
const MOST_CHANNELS: usize = 50;

const ALLOW: Opt<ChannelId> = Opt::channel("allow", "option-settings-allow");
const DISALLOW: Opt<ChannelId> = Opt::channel("disallow", "option-settings-disallow");
const EVERYWHERE: Opt<bool> = Opt::flag("everywhere", "option-settings-everywhere");
const LANGUAGE: Opt<String> = Opt::text("language", Kind::Language, "option-settings-language");
const LEVEL: Opt<String> = Opt::text("level", LEVELS, "option-settings-level");
const RATINGS: Opt<bool> = Opt::flag("ratings", "option-settings-ratings");
const DAILY: Opt<ChannelId> = Opt::channel("daily", "option-settings-daily");
const NO_DAILY: Opt<bool> = Opt::flag("no_daily", "option-settings-no-daily");

pub const COMMAND: Command = Command {
    always_private: true,
    anywhere: true,
    permissions: Some(Permissions::MANAGE_SERVER),
    ..command!("settings", [ALLOW, DISALLOW, EVERYWHERE, LANGUAGE, LEVEL, RATINGS, DAILY, NO_DAILY], run)
};

async fn run(cx: &Context) -> Result<Reply> {
    let guild = cx.request.guild.ok_or_else(|| refusal!(cx.locale, "error-server-only"))?;
    // Not `cx.settings`, which are the defaults while the store is away and must not replace the real ones.
    let before = cx.app.store.stored_settings(guild).await?;
    let after = changed(before.clone(), &cx.request.options, cx.locale)?;
    // Only posting shows whether the bot may.
    if let Some(channel) = cx.request.options.get(&DAILY) {
        match daily::post(&cx.app, guild, &after).await {
            Err(Error::Send(SendError::Forbidden | SendError::Gone)) => {
                return Err(refusal!(cx.locale, "settings-cannot-post", channel = channel_list(&[channel])));
            }
            posted => posted?,
        }
    }
    if after != before {
        cx.app.store.save_settings(guild, &after).await?;
    }
    if before.ratings && !after.ratings {
        unrate_challenges(cx, guild).await?;
    }
    let locale = after.language.as_deref().map_or(cx.request.locale, Locale::from_tag);
    let heading = tr!(locale, if after == before { "settings-heading" } else { "settings-saved" });
    Ok(Message::new(format!("**{heading}**\n{}", summary(locale, &after))).private(true).into())
}

async fn unrate_challenges(cx: &Context, guild: GuildId) -> Result<()> {
    let unrate = |game: &mut Game| {
        game.unrate();
        Ok(())
    };
    for challenge in cx.app.store.challenges_in(guild).await?.into_iter().filter(Game::is_rated) {
        cx.app.games.change(&*cx.app.games.update(challenge).await, unrate).await?;
    }
    Ok(())
}

fn changed(mut settings: Settings, options: &Options, locale: Locale) -> Result<Settings> {
    let not_a_choice = |value: &str| refusal!(locale, "settings-not-a-choice", value = markup::quote(value));
    if options.is_set(&EVERYWHERE) {
        settings.channels.clear();
    }
    if let Some(channel) = options.get(&ALLOW).filter(|channel| !settings.channels.contains(channel)) {
        settings.channels.push(channel);
    }
    if let Some(channel) = options.get(&DISALLOW) {
        // An empty list means every channel, the opposite of what is being asked.
        if settings.channels.iter().all(|&allowed| allowed == channel) {
            return Err(refusal!(locale, "settings-needs-a-channel"));
        }
        settings.channels.retain(|&allowed| allowed != channel);
    }
    if settings.channels.len() > MOST_CHANNELS {
        return Err(refusal!(locale, "settings-too-many-channels", limit = MOST_CHANNELS));
    }
    match options.get(&LANGUAGE).as_deref() {
        None => {}
        Some("auto") => settings.language = None,
        Some(tag) if Locale::all().any(|known| known.tag() == tag) => settings.language = Some(tag.to_owned()),
        Some(other) => return Err(not_a_choice(other)),
    }
    if let Some(name) = options.get(&LEVEL).as_deref() {
        settings.level = Some(Level::from_name(name).ok_or_else(|| not_a_choice(name))?);
    }
    settings.ratings = options.get(&RATINGS).unwrap_or(settings.ratings);
    match (options.get(&DAILY), options.is_set(&NO_DAILY)) {
        (Some(_), true) => return Err(refusal!(locale, "settings-daily-both")),
        (Some(channel), false) => settings.daily = Some(DailyPost { channel, language: locale.tag().to_owned() }),
        (None, true) => settings.daily = None,
        (None, false) => {}
    }
    Ok(settings)
}

pub fn channel_list(channels: &[ChannelId]) -> String {
    channels.iter().map(|channel| format!("<#{channel}>")).collect::<Vec<_>>().join(" ")
}

fn summary(locale: Locale, settings: &Settings) -> String {
    let channels = match settings.channels.as_slice() {
        [] => tr!(locale, "settings-every-channel"),
        channels => tr!(locale, "settings-these-channels", channels = channel_list(channels)),
    };
    tr!(
        locale,
        "settings-summary",
        channels = channels,
        language = tr!(locale, if settings.language.is_some() { "choice-language" } else { "choice-auto" }),
        level = tr!(locale, &format!("choice-{}", settings.level.unwrap_or(Level::Perfect).name())),
        ratings = tr!(locale, if settings.ratings { "settings-on" } else { "settings-off" }),
        daily =
            settings.daily.as_ref().map_or_else(|| tr!(locale, "settings-off"), |daily| channel_list(&[daily.channel])),
    )
}
