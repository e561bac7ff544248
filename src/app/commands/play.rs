//! `/play`, the Play button and Challenge on a person's menu: a game against the bot, or a challenge to one person.

use crate::{
    app::{Call, play::setup, position_id::PlayButton, prelude::*},
    game::{Level, Seat, Side},
};

const OPPONENT: Opt<User> = Opt::user("opponent", "option-play-opponent");
const LEVEL: Opt<Level> = Opt::new("level", LEVELS, "option-play-level", |value| Level::from_name(value.text()?));
const FIRST: Opt<String> = Opt::text("first", Kind::OneOf(&["me", "opponent", "random"]), "option-play-first");
const TEAM: Opt<bool> = Opt::flag("team", "option-play-team");

pub const COMMAND: Command =
    command!("play", [START, RULES, MISERE, OPPONENT, LEVEL, FIRST, TEAM, PRIVATE, CLOCK], run, [PlayButton]);
pub const CHALLENGE: Command = Command { call: Call::OnUser, ..command!("Challenge", [], run) };

async fn run(cx: &Context) -> Result<Reply> {
    let options = &cx.request.options;
    let (team, private, level) = (options.is_set(&TEAM), options.is_set(&PRIVATE), options.get(&LEVEL));
    let guest = match options.get(&OPPONENT) {
        Some(opponent) if opponent.id == cx.user() => return Err(refusal!(cx.locale, "setup-self")),
        Some(opponent) if !opponent.is_bot => {
            let clashes = [(TEAM.parameter, team), (PRIVATE.parameter, private), (LEVEL.parameter, level.is_some())];
            if let Some((option, _)) = clashes.into_iter().find(|&(_, given)| given) {
                return Err(refusal!(cx.locale, "setup-bot-only", option = option.name));
            }
            Side::Person(opponent.id)
        }
        _ => setup::bot(cx, level),
    };
    if team && private {
        return Err(refusal!(cx.locale, "setup-private-team"));
    }
    let seat = match (options.get(&FIRST).as_deref(), guest) {
        (Some("me"), _) | (None, Side::Bot(_)) => Some(Seat::Opener),
        (Some("opponent"), _) => Some(Seat::Follower),
        _ => None,
    };
    setup::from_options(cx, team, guest, seat).await
}

impl Control for PlayButton {
    fn begins(&self) -> bool {
        true
    }

    async fn run(self, cx: &Context) -> Result<Reply> {
        setup::from_position(cx, self.position.position(cx).await?).await
    }
}
