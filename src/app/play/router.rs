//! Leads each control of a game to its handler.

use super::{
    accept, follow, resign, review, setup, show,
    turn::{
        self,
        Edit::{Call, Code, Typed},
        act,
    },
};
use crate::{
    app::{
        exchange::Placement::{Below, InPlace},
        games::{GameAction, GameControl, form::TypedMove},
        prelude::*,
    },
    game::Game,
};

impl Control for GameControl {
    fn begins(&self) -> bool {
        matches!(self.action, GameAction::Accept | GameAction::Next(_) | GameAction::Retry(_) | GameAction::Replace(_))
    }

    async fn run(self, cx: &Context) -> Result<Reply> {
        let found = cx.app.games.find(cx.request.channel, self.game).await?;
        let game = &*found.ok_or_else(|| refusal!(cx.locale, "game-gone"))?;
        let (step, picked) = (Some(self.step), cx.picked().unwrap_or_default());
        let is_boards_menu = matches!(self.action, GameAction::MoveMenu(_) | GameAction::HeapMenu);
        let reply = match self.action {
            GameAction::Move(code) => act(cx, game, step, InPlace, Code(code)).await,
            GameAction::MoveMenu(_) => act(cx, game, step, InPlace, Code(picked.to_owned())).await,
            GameAction::Clarify => act(cx, game, step, Below, Code(picked.to_owned())).await,
            GameAction::HeapMenu => turn::choose_heap(cx, game, step, picked.parse().ok()).await,
            GameAction::OpenForm(heap) => turn::choose_heap(cx, game, step, heap).await,
            GameAction::Form(heap) => {
                act(cx, game, step, InPlace, Typed(TypedMove::read(&cx.request.options, heap)?)).await
            }
            GameAction::Hint => turn::hint(cx, game, step).await,
            GameAction::Undo => act(cx, game, step, InPlace, Call(Game::undo)).await,
            GameAction::Resign => resign::ask(cx, game).await,
            GameAction::Concede => resign::confirm(cx, game, self.step).await,
            GameAction::PlayOn => Ok(Reply::Update(Message::new(tr!(cx.locale, "resign-cancelled")))),
            GameAction::Swap => act(cx, game, step, InPlace, Call(Game::swap_sides)).await,
            GameAction::Ping => turn::toggle_pings(cx, game).await,
            GameAction::Show => show::again(cx, game).await,
            GameAction::Accept => accept::run(cx, game, InPlace).await,
            GameAction::CallOff => act(cx, game, None, InPlace, Call(Game::call_off)).await,
            GameAction::Next(kind) => Box::pin(follow::next_game(cx, game, kind)).await,
            GameAction::Retry(from) => Box::pin(follow::retry(cx, game, from)).await,
            GameAction::Review => review::run(cx, game, 1).await,
            GameAction::ReviewSecond => review::run(cx, game, 2).await,
            GameAction::Replace(name) => setup::replace(cx, game, &name).await,
        };
        if is_boards_menu && !matches!(reply, Ok(Reply::Done)) {
            show::free_menus(cx, game).await;
        }
        reply
    }
}
