//! The Resign button, which asks first.

use super::{
    show,
    turn::{self, Edit},
};
use crate::{
    app::{
        games::{Change, GameAction, GameHandle, Refusal, board},
        prelude::*,
    },
    game::{Finish, Game, Seat},
};

pub async fn ask(cx: &Context, handle: &GameHandle) -> Result<Reply> {
    let game = show::stored(cx, handle).await?;
    match game.seat_to_resign(cx.user()) {
        Ok(seat) => Ok(question(cx.locale, &game, seat).into()),
        Err(error) => show::change(cx, handle, Change { game, refusal: Some(error.into()) }, Placement::InPlace).await,
    }
}

fn question(locale: Locale, game: &Game, seat: Seat) -> Message {
    let id = if game.would_call_off(seat, Finish::Resignation) {
        "resign-question-call-off"
    } else if game.is_match() && game.first_game().is_none() {
        "resign-question-first-game"
    } else {
        "resign-question"
    };
    Message::new(tr!(locale, id)).private(true).buttons([
        GameAction::Concede.button(game, locale, "resign-button-confirm").style(Style::Danger),
        GameAction::PlayOn.button(game, locale, "resign-button-cancel"),
    ])
}

/// An answer holds only for the step at which it was asked: the game in hand may be another by now.
pub async fn confirm(cx: &Context, handle: &GameHandle, step: u32) -> Result<Reply> {
    let (locale, resign) = (cx.locale, Edit::Call(Game::resign));
    let change = if handle.private {
        turn::attempt(cx, handle, Some(step), resign).await?
    } else {
        turn::attempt_unseen(cx, handle, Some(step), resign).await?
    };
    let game = &change.game;
    Ok(Reply::Update(match (change.refusal, game.seat_to_resign(cx.user())) {
        // A private board may be past editing, so the question takes its place.
        (None | Some(Refusal::Repeated), _) if handle.private => {
            return show::board(cx, handle, game, Placement::InPlace).await;
        }
        (None | Some(Refusal::Repeated), Err(_)) => board::message(game, &[], None, false),
        (None | Some(Refusal::Repeated), Ok(_)) => Message::new(tr!(locale, "resign-next-game"))
            .buttons([GameAction::Show.button(game, locale, "game-button-show")]),
        (Some(Refusal::Stale), Ok(seat)) => {
            let again = question(locale, game, seat);
            Message { text: tr!(locale, "resign-moved-on", question = again.text), ..again }
        }
        (Some(refusal), _) => Message::new(refusal.reason(locale, cx.user(), game)),
    }))
}
