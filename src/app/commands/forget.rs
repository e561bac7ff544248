//! `/forget`: erases what is stored about a user, once they confirm.

use crate::{
    app::{App, Limits, games::clock, prelude::*},
    game::{Phase, UserId},
    store::Store,
};

pub const COMMAND: Command = Command { always_private: true, anywhere: true, ..command!("forget", [], run, [Answer]) };

id! {
    /// A confirmation holds who was asked, so that nobody else's click can erase anything.
    enum Answer = "forget" { Confirm(user: UserId) = "", Cancel = "cancel" }
}

async fn run(cx: &Context) -> Result<Reply> {
    let buttons = [
        Answer::Confirm(cx.user()).button(tr!(cx.locale, "forget-button-confirm")).style(Style::Danger),
        Answer::Cancel.button(tr!(cx.locale, "forget-button-cancel")),
    ];
    Ok(Message::new(tr!(cx.locale, "forget-question")).private(true).buttons(buttons).into())
}

/// The user's games against people are resigned first, so that leaving denies nobody a win.
async fn erase(app: &App, user: UserId) -> Result<()> {
    let open = app.store.open_games_of(user).await?;
    for game in open.iter().filter(|game| game.level().is_none() && game.phase() == Phase::Live) {
        app.games.change(&*app.games.update(game.clone()).await, |game| Ok(game.leave(user)?)).await?;
    }
    app.store.forget(user, clock::now()).await?;
    app.stored_positions.invalidate_all();
    for game in open {
        app.games.evict(game.terms.channel, game.id);
    }
    Ok(())
}

impl App {
    /// Erases a user for the host, with no bot started. One that is running finds the changes in the store.
    pub async fn forget(limits: Limits, store: Store, user: UserId) -> Result<(), String> {
        erase(&Self::new(limits, store, Vec::new()), user).await.map_err(|error| error.to_string())
    }
}

impl Control for Answer {
    async fn run(self, cx: &Context) -> Result<Reply> {
        let id = match self {
            Self::Confirm(user) if user != cx.user() => return Err(refusal!(cx.locale, "forget-not-yours")),
            Self::Confirm(user) => erase(&cx.app, user).await.map(|()| "forget-done")?,
            Self::Cancel => "forget-cancelled",
        };
        Ok(Reply::Update(Message::new(tr!(cx.locale, id)).private(true)))
    }
}
