//! `/forget`: erases what is stored about a user, once they confirm.

use crate::{
    app::{App, games::clock, prelude::*},
    game::{Phase, UserId},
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
