//! Keeping boards true when no reply does.

use crate::{
    app::{
        App,
        games::{
            Cause, GameAction, board, clock,
            names::{mention, side_name},
        },
        play::show,
        prelude::*,
    },
    game::{ChannelId, Game, GameId, MessageId, Phase, UserId},
    store::Errand,
    text::markup,
};

/// Brings a game's board up to date. A tournament's game gets its first board here, and its clock starts with that.
pub async fn redraw(app: &App, channel: ChannelId, id: GameId) -> Result<()> {
    let Some(handle) = app.games.find(channel, id).await? else { return Ok(()) };
    let Some(mut game) = app.games.refresh(&handle).await? else { return Ok(()) };
    let is_waiting =
        |game: &Game| game.phase() == Phase::Live && game.terms.clock.is_some_and(|it| it < game.allowance());
    if is_waiting(&game) {
        let start_clock = |mut game| {
            if is_waiting(&game) {
                clock::restart(&mut game, &app.limits);
            }
            std::future::ready(Ok(Ok(game)))
        };
        game = app.games.change_async(&handle, Cause { user: None, shows_board: true }, start_clock).await?.game;
    }
    // A board's id is lost if the bot dies just as it is posted. Where a clock runs, that is worth another.
    let in_reach = game.terms.is_in_reach();
    if game.board.is_none() && !(in_reach && game.terms.clock.is_some()) {
        return Ok(());
    }

    let (locale, payer) = (Locale::from_tag(&game.terms.language), game.users().next().unwrap_or(UserId(0)));
    let message = board::message(&game, &show::moves(app, payer, &game).await?, None, true);
    let Some(board) = game.board else {
        let posted = app.outbox.post(channel, message, locale, id).await?;
        return app.games.set_board(&handle, &game, posted, true).await;
    };
    app.outbox.edit(in_reach.then_some(channel), board, message, locale).await?;
    // A move or a newer board may have overtaken the edit, which has then undone it.
    match app.store.game(id).await? {
        Some(now) if now.board != game.board => {
            app.store.add_errand(Errand::retiring(&now, board), (&now).into(), None).await?;
        }
        Some(now) if now.step() != game.step() => app.store.add_errand(Errand::Board(id), (&now).into(), None).await?,
        _ => {}
    }
    Ok(())
}

/// Leaves a line, and no controls, where a board was.
pub async fn retire(app: &App, id: GameId, channel: Option<ChannelId>, board: MessageId, language: &str) -> Result<()> {
    let locale = Locale::from_tag(language);
    let text = match app.store.game(id).await? {
        Some(game) if game.board == Some(board) => return Ok(()),
        Some(game) => {
            format!("-# {}", tr!(locale, "board-replaced", game = describe::name(locale, game.position().rules())))
        }
        None => tr!(locale, "board-erased"),
    };
    app.outbox.edit(channel, board, Message::new(text), locale).await?;
    // A click on it may have made it the board again meanwhile.
    if let Some(game) = app.store.game(id).await?.filter(|game| game.board == Some(board)) {
        app.store.add_errand(Errand::Board(id), (&game).into(), None).await?;
    }
    Ok(())
}

pub async fn ping(app: &App, id: GameId) -> Result<()> {
    let Some((user, game)) = app.store.game(id).await?.and_then(|game| Some((game.to_ping()?, game))) else {
        return Ok(());
    };
    let locale = Locale::from_tag(&game.terms.language);
    let (opponent, deadline) =
        (side_name(locale, game.side(game.history().to_move().other())), markup::countdown(game.deadline));
    let text = tr!(locale, "ping-turn", player = mention(user), opponent = opponent, deadline = deadline);
    let message = Message { pings: vec![user], ..Message::new(text) }.buttons([GameAction::Show.button(
        &game,
        locale,
        "game-button-show",
    )]);
    Ok(app.outbox.post(game.terms.channel, message, locale, (id, game.step())).await.map(drop)?)
}
