//! Showing a player their game, or why it did not change.

use std::sync::atomic::Ordering::Relaxed;

use crate::{
    app::{
        App,
        games::{Change, GameAction, GameHandle, Refusal, board, clock, pad},
        outbox::Need,
        prelude::*,
    },
    game::{Finish, Game, GameError, Millis, Outcome, Phase, UserId},
    store::Errand,
};

/// A click this soon after a change raced the new board, which is on its way.
const DOUBLE_CLICK: Millis = 3000;

/// The game as the store has it.
pub async fn stored(cx: &Context, handle: &GameHandle) -> Result<Game> {
    cx.app.games.refresh(handle).await?.ok_or_else(|| refusal!(cx.locale, "game-gone"))
}

/// The moves that a board offers. If they cannot be listed in time there are none, and it offers a form.
pub async fn moves(app: &App, payer: UserId, game: &Game) -> Result<Vec<pad::Group>> {
    if game.phase() != Phase::Live {
        return Ok(Vec::new());
    }
    let position = game.position().clone();
    let listed = app.solver.run(payer, Purpose::Move, None, move |_, budget| Ok(pad::groups(&position, budget)?)).await;
    listed.or_else(|error| if error.is_unknown() { Ok(Vec::new()) } else { Err(error) })
}

pub async fn draw(cx: &Context, game: &Game) -> Result<Message> {
    Ok(board::message(game, &moves(&cx.app, cx.user(), game).await?, None, cx.can_attach()))
}

/// Shows `message`, which was drawn from `game`, and makes it the game's board in place of any other.
pub async fn post(cx: &Context, handle: &GameHandle, game: &Game, message: Message, place: Placement) -> Result<Reply> {
    let shown = cx.show(message, place).await;
    handle.is_unshown.store(shown.is_err(), Relaxed);
    let Ok(posted) = shown.inspect_err(|error| tracing::warn!(%error, "a board could not be shown")) else {
        // The opponent's time is running, and they have asked for nothing that could be answered.
        if game.level().is_none() {
            cx.app.store.add_errand(Errand::Board(game.id), game.into(), None).await.ok();
        }
        return Ok(Message::new(tr!(cx.locale, "game-not-shown")).private(true).into());
    };
    // A private copy of a public board, or one more of a finished game's, takes nothing's place.
    let is_copy = posted.private != game.terms.private || game.is_over() && !game.has_obeyed(cx.request.id);
    if let Some(id) = posted.id.filter(|_| !is_copy) {
        let need = if game.terms.is_in_reach() || game.is_over() { Need::Handy } else { Need::OnlyWay };
        cx.app.outbox.remember(id, posted, need);
        if game.board != Some(id)
            && let Err(error) = cx.app.games.set_board(handle, game, id, place == Placement::Below).await
        {
            tracing::warn!(%error, "a board was shown, but will be kept up to date only by its own controls");
        }
    }
    Ok(Reply::Done)
}

pub async fn board(cx: &Context, handle: &GameHandle, game: &Game, place: Placement) -> Result<Reply> {
    post(cx, handle, game, draw(cx, game).await?, place).await
}

/// Posts a game again: as the store has it, or while that is away, as this process does.
pub async fn again(cx: &Context, handle: &GameHandle) -> Result<Reply> {
    let game = match stored(cx, handle).await {
        Err(Error::Store(_)) => handle.game().await,
        found => found?,
    };
    if game.terms.private && game.seat_of(cx.user()).is_err() {
        return Err(refusal!(cx.locale, "game-gone"));
    }
    // Posting again and again would keep taking the buttons from an opponent whose clock is running.
    let is_waiting = game.terms.clock.is_some() && game.phase() == Phase::Live && game.check_turn(cx.user()).is_err();
    if is_waiting && handle.reposted_at.swap(game.step(), Relaxed) == game.step() {
        return Ok(draw(cx, &game).await?.into());
    }
    board(cx, handle, &game, Placement::Below).await
}

/// Shows the new board, or tells the player in private why there is none.
/// [`Placement::InPlace`] says that the request came from a board, which may need repair.
pub async fn change(cx: &Context, handle: &GameHandle, change: Change, place: Placement) -> Result<Reply> {
    let game = &change.game;
    // Discord takes one answer to a repeated request, and it should be the board whichever of the two it takes.
    let Some(refusal) = change.refusal.filter(|refusal| !matches!(refusal, Refusal::Repeated)) else {
        return board(cx, handle, game, place).await;
    };
    let locale = cx.locale;
    let message = Message::new(refusal.reason(locale, cx.user(), game)).private(true);
    match refusal {
        Refusal::Ambiguous(moves) if pad::fit_ids(moves.iter()) => {
            let choices = pad::choices(locale, moves.iter());
            Ok(message
                .menu(Menu::new(GameAction::Clarify.on(game).id(), tr!(locale, "pad-choose-move"), choices))
                .into())
        }
        Refusal::Stale | Refusal::Game(GameError::Over | GameError::Taken)
            if place == Placement::InPlace && is_left_behind(cx, handle, game) =>
        {
            board(cx, handle, game, place).await?;
            Ok(Message { text: tr!(locale, "game-repaired", reason = message.text), ..message }.into())
        }
        Refusal::Stale => Ok(message.buttons([GameAction::Show.button(game, locale, "game-button-show")]).into()),
        _ => Err(Error::Refused(message.text)),
    }
}

/// A menu keeps showing what was chosen, and sends nothing if that is chosen again, until its message is edited.
pub async fn free_menus(cx: &Context, handle: &GameHandle) {
    if let Some(game) = handle.game_if(|game| game.check_turn(cx.user()).is_ok()).await
        && let Err(error) = cx.app.store.add_errand(Errand::Board(game.id), (&game).into(), None).await
    {
        tracing::debug!(%error, "a board's menu keeps its choice");
    }
}

/// Whether an out-of-date board will stay so unless this click repairs it.
fn is_left_behind(cx: &Context, handle: &GameHandle, game: &Game) -> bool {
    handle.is_unshown.load(Relaxed)
        || matches!(game.phase(), Phase::Over(Outcome::Lapsed | Outcome::Won { by: Finish::Timeout, .. }))
        || game.changed_at() < cx.app.games.started_at
        || game.changed_at() + DOUBLE_CLICK < clock::now()
}
