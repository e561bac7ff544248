//! `/move`: a typed move in the user's game.

use crate::app::{games::form, play::turn, prelude::*};

pub const COMMAND: Command = command!("move", [form::TAKE, form::HEAP, form::TO], run).in_game();

async fn run(cx: &Context) -> Result<Reply> {
    let (game, typed) = (turn::own_game(cx).await?, form::TypedMove::read(&cx.request.options, None)?);
    if cx.request.options.0.is_empty() {
        return Err(refusal!(cx.locale, "illegal-incomplete"));
    }
    turn::act(cx, &game, None, Placement::Below, turn::Edit::Typed(typed)).await
}
