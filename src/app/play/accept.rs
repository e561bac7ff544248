//! Accepting a challenge. Only now are both players known, so a match is dealt afresh.

use std::sync::Arc;

use super::{
    deal,
    turn::{self, Edit},
};
use crate::{
    app::{
        games::{GameHandle, clock},
        prelude::*,
    },
    game::{Game, Seat, UserId, Wanted},
};

/// How often in a day a player may leave on seeing the first move, before that counts as resigning.
const FREE_DODGES: usize = 3;

pub async fn run(cx: &Context, handle: &GameHandle, place: Placement) -> Result<Reply> {
    let (mut foreseen, ratings, mut dealt) = (handle.game().await, cx.settings.ratings, None);
    if ratings && foreseen.accept(cx.user()).is_ok() && foreseen.is_match() {
        cx.keep_name().await?;
        let players: Vec<_> = foreseen.users().collect();
        let drawn = deal::draw(&cx.app, cx.locale, foreseen.position().rules(), Wanted::Win, &players).await?;
        let follower = foreseen.side(Seat::Follower).user().unwrap_or(cx.user());
        let binds_follower = cx.app.store.dodges(follower, clock::now()).await? >= FREE_DODGES;
        dealt = drawn.is_contest.then_some((drawn.starts, binds_follower));
    }
    let accept = move |game: &mut Game, user: UserId| {
        match dealt.clone() {
            Some((starts, binds_follower)) if game.is_match() => game.make_match(starts, binds_follower),
            _ if !ratings => game.unrate(),
            _ => {}
        }
        game.accept(user)
    };
    turn::act(cx, handle, None, place, Edit::With(Arc::new(accept))).await
}
