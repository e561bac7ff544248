//! Going on from a finished game.

use super::{
    accept,
    setup::{self, Setup, Start},
    show,
};
use crate::{
    app::{
        games::{GameHandle, MoveOf, NextGame, Refusal, result},
        prelude::*,
    },
    game::{Game, GameError, Occasion, Phase, Side},
};

pub async fn next_game(cx: &Context, handle: &GameHandle, kind: NextGame) -> Result<Reply> {
    let user = cx.user();
    let old = show::stored(cx, handle).await?;
    let Ok(seat) = old.seat_of(user) else {
        return Err(Error::Refused(Refusal::Game(GameError::Stranger).reason(cx.locale, user, &old)));
    };
    let guest = match old.side(seat.other()) {
        Side::Forgotten | Side::Open => return Err(refusal!(cx.locale, "setup-opponent-gone")),
        side => result::easier_level(&old).filter(|_| kind == NextGame::Easier).map_or(side, Side::Bot),
    };
    let position = old.history().start().clone();
    let is_rematch = |offer: &Game| *offer.history().start() == position && !offer.terms.random_opener;
    let is_same_offer = |offer: &Game| {
        offer.terms.rematch_of == Some(old.id)
            && offer.phase() == Phase::Offered
            && is_rematch(offer) == (kind == NextGame::Rematch)
    };
    if matches!(guest, Side::Person(_))
        && let Some(offer) = cx.app.store.open_games_of(user).await?.into_iter().find(is_same_offer)
    {
        if offer.host() == Side::Person(user) {
            return Err(refusal!(cx.locale, "challenge-already-offered"));
        }
        // Both have asked, which is consent enough.
        return accept::run(cx, &*cx.app.games.update(offer).await, Placement::Below).await;
    }

    let start = match kind {
        NextGame::NewStart => Start::Any(position.rules().clone()),
        _ if old.terms.chosen_start => Start::Repeated(position),
        _ => Start::Given(position),
    };
    let lesson = if let Some(Occasion::Lesson(number)) = old.terms.occasion { Some(number) } else { None };
    let seat = match kind {
        // Only the opener can win a lesson.
        NextGame::Rematch if lesson.is_none() => Some(seat.other()),
        NextGame::NewStart if old.terms.random_opener => None,
        _ => Some(seat),
    };
    let (team, private, clock) = (old.is_team(), old.terms.private, old.terms.clock);
    setup::begin(cx, Setup { start, team, guest, seat, private, rematch_of: Some(old.id), clock, lesson }).await
}

/// Gives whoever asks the side that was to make a move, against the same level as before.
pub async fn retry(cx: &Context, handle: &GameHandle, from: MoveOf) -> Result<Reply> {
    let whole = show::stored(cx, handle).await?;
    let old = whole.first_game().filter(|_| from.game == 1).unwrap_or(whole);
    let history = old.history().before(from.number).ok_or(Error::Expired)?;
    let seat = Some(history.to_move());
    setup::begin(cx, Setup { seat, ..Setup::against_bot(cx, Start::Resumed(history.into()), old.level()) }).await
}
