//! What players do to a game that exists: move, ask for help and give up.

use std::sync::Arc;

use super::{guard, show};
use crate::{
    app::{
        games::{
            Cause, Change, GameAction, GameHandle, Refusal, board,
            form::{self, TypedMove},
            names::move_name,
            pad,
        },
        prelude::*,
        reply::MENU_LENGTH,
    },
    engine::{Budget, IllegalMove, Move, Tables},
    game::{self, FirstSlip, Game, GameError, UserId},
};

type Method = dyn Fn(&mut Game, UserId) -> Result<(), GameError> + Send + Sync;

/// What a user does to a game.
#[derive(Clone)]
pub enum Edit {
    Call(fn(&mut Game, UserId) -> Result<(), GameError>),
    With(Arc<Method>),
    /// The move of a button or a menu.
    Code(String),
    Typed(TypedMove),
}

impl Edit {
    fn apply(&self, game: &mut Game, user: UserId, budget: &Budget) -> Result<(), Refusal> {
        let played = match (self, game.check_turn(user)) {
            (Self::Call(method), _) => return Ok(method(game, user)?),
            (Self::With(method), _) => return Ok(method(game, user)?),
            (_, Err(error)) => return Err(error.into()),
            (Self::Code(code), _) => {
                Move::from_code(code, game.position().heaps()).ok_or(GameError::Illegal(IllegalMove::NotInRules))?
            }
            (Self::Typed(typed), _) => {
                let fitting = typed.find(game.position(), MENU_LENGTH + 1, budget)?.map_err(GameError::Illegal)?;
                let [only] = fitting.try_into().map_err(Refusal::Ambiguous)?;
                only
            }
        };
        Ok(game.play(played, budget)??)
    }
}

/// Makes the bot's move, if it is due.
pub fn bot_moves(mut game: Game, tables: &mut Tables, budget: &Budget) -> Result<Game> {
    if let Some(level) = game.bot_to_move() {
        let chosen = game::choose_move(game.position(), level, fastrand::u64(..), tables, budget)?;
        let chosen = chosen.ok_or_else(|| Error::Fault("the bot found no move in a live game".into()))?;
        game.play(chosen, budget)?.map_err(|error| Error::Fault(format!("the bot's own move was refused: {error}")))?;
    }
    Ok(game)
}

/// Changes a game on behalf of this request, at most once, and only at `step` if one is given.
/// The bot's answer is part of the same change.
pub async fn attempt(cx: &Context, handle: &GameHandle, step: Option<u32>, edit: Edit) -> Result<Change> {
    change(cx, handle, step, edit, true).await
}

/// The same for a request whose reply will not be the board.
pub async fn attempt_unseen(cx: &Context, handle: &GameHandle, step: Option<u32>, edit: Edit) -> Result<Change> {
    change(cx, handle, step, edit, false).await
}

async fn change(cx: &Context, handle: &GameHandle, step: Option<u32>, edit: Edit, shows_board: bool) -> Result<Change> {
    let (request, user) = (cx.request.id, cx.user());
    let apply = |before: Game| {
        let edit = edit.clone();
        async move {
            if before.has_obeyed(request) {
                return Ok(Err(Refusal::Repeated));
            }
            if step.is_some_and(|step| step != before.step()) {
                return Ok(Err(before.seat_of(user).map_or_else(Refusal::Game, |_| Refusal::Stale)));
            }
            let rules = before.position().rules().clone();
            cx.compute(Purpose::Move, Some(&rules), move |tables, budget| {
                let mut game = before.clone();
                match edit.apply(&mut game, user, budget) {
                    Err(Refusal::Unsolved(error)) => return Err(error.into()),
                    Err(refusal) => return Ok(Err(refusal)),
                    Ok(()) if game == before => {}
                    Ok(()) => game.note_request(request),
                }
                if game.terms.is_assignment()
                    && game.first_slip.is_none()
                    && game.history().count() > before.history().count()
                {
                    game.first_slip = FirstSlip::in_last_move(game.history(), tables, budget)?.map(Box::new);
                }
                bot_moves(game, tables, budget).map(Ok)
            })
            .await
        }
    };
    cx.app.games.change_async(handle, Cause { user: Some(user), shows_board }, apply).await
}

/// Attempts a change, and shows the board or the refusal.
pub async fn act(cx: &Context, handle: &GameHandle, step: Option<u32>, place: Placement, edit: Edit) -> Result<Reply> {
    show::change(cx, handle, attempt(cx, handle, step, edit).await?, place).await
}

/// Starts a move on one heap, or with `None` on any: a menu of its moves if they fit, and otherwise a form.
pub async fn choose_heap(cx: &Context, handle: &GameHandle, step: Option<u32>, heap: Option<usize>) -> Result<Reply> {
    let game = match attempt(cx, handle, step, Edit::Call(|game, user| game.check_turn(user))).await? {
        Change { game, refusal: None } => game,
        refused => return show::change(cx, handle, refused, Placement::InPlace).await,
    };
    let moves = show::moves(&cx.app, cx.user(), &game).await?;
    // A form leaves the menu that opened it stuck on that heap. Where no edit could free it, a button opens the form.
    let would_stick = cx.picked().is_some() && !game.terms.is_in_reach();
    if heap.is_some_and(|heap| would_stick || pad::has_menu(game.position(), &moves, heap)) {
        let focused = board::message(&game, &moves, heap, cx.can_attach());
        return show::post(cx, handle, &game, focused, Placement::InPlace).await;
    }
    Ok(Reply::Modal(form::modal(cx.locale, GameAction::Form(heap).on(&game).id(), game.position(), heap)))
}

pub async fn hint(cx: &Context, handle: &GameHandle, step: Option<u32>) -> Result<Reply> {
    guard::check_position(cx, handle.game().await.position()).await?;
    let game = match attempt(cx, handle, step, Edit::Call(Game::take_help)).await? {
        Change { game, refusal: None } => game,
        refused => return show::change(cx, handle, refused, Placement::InPlace).await,
    };
    let (position, rules) = (game.position().clone(), Some(game.position().rules()));
    let best = cx.compute(Purpose::Move, rules, move |tables, budget| Ok(game::best_move(&position, tables, budget)?));
    let advice = match best.await? {
        Some(winning) => tr!(cx.locale, "hint-win", played = move_name(cx.locale, &game, &winning)),
        None if game.can_undo() => tr!(cx.locale, "hint-lost-undo"),
        None => tr!(cx.locale, "hint-lost"),
    };
    Ok(Message::new(format!("{advice}\n-# {}", tr!(cx.locale, "hint-assisted"))).private(true).into())
}

pub async fn toggle_pings(cx: &Context, handle: &GameHandle) -> Result<Reply> {
    if !cx.request.bot_can_post() {
        return Err(refusal!(cx.locale, "ping-cannot-post"));
    }
    match attempt(cx, handle, None, Edit::Call(Game::toggle_pings)).await? {
        Change { game, refusal: None | Some(Refusal::Repeated) } => {
            let id = if game.wants_pings(cx.user()) { "ping-on" } else { "ping-off" };
            Ok(Message::new(tr!(cx.locale, id)).private(true).into())
        }
        refused => show::change(cx, handle, refused, Placement::InPlace).await,
    }
}

/// The user's game in this channel, or else its team game.
pub async fn own_game(cx: &Context) -> Result<Arc<GameHandle>> {
    for player in [Some(cx.user()), None] {
        if let Some(handle) = cx.app.games.seated(cx.request.channel, player).await? {
            cx.defer_as(Deferral::spinner(handle.private));
            return Ok(handle);
        }
    }
    Err(refusal!(cx.locale, "game-none"))
}
