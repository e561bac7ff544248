//! The review of a finished game.

use super::show;
use crate::{
    app::{
        fit,
        games::{GameHandle, board, names::side_name},
        prelude::*,
    },
    game::{self, Game, Review, Seat, Slip},
};

/// A game whose whole list of moves is longer than this is shown by its slips alone.
const LONGEST_TEXT: usize = fit::CONTENT - 100;

pub async fn run(cx: &Context, handle: &GameHandle) -> Result<Reply> {
    cx.defer_as(Deferral::Private);
    let game = show::stored(cx, handle).await?;
    if game.winner().is_none() {
        return Err(refusal!(cx.locale, "review-not-over"));
    }
    let (history, rules) = (game.history().clone(), Some(game.position().rules()));
    let review =
        cx.compute(Purpose::Question, rules, move |tables, budget| Ok(game::review(&history, tables, budget)?)).await?;

    let mut text = wording(cx.locale, &game, &review, true);
    if fit::length(&text) > LONGEST_TEXT {
        text = wording(cx.locale, &game, &review, false);
    }
    let mut message = Message::new(text).private(true);
    let is_own = |slip: &&Slip| game.seat_of(cx.user()) == Ok(Seat::after(slip.number - 1));
    if let Some(slip) = review.slips.iter().rfind(is_own).or(review.slips.last()) {
        let id = PositionId::new(cx, &slip.before).await?;
        let explain = id.explain_button(tr!(cx.locale, "review-button-explain", number = slip.number));
        let retry = id.play_button(&slip.before, tr!(cx.locale, "review-button-retry", number = slip.number));
        message = message.buttons([explain].into_iter().chain(retry));
    }
    Ok(message.into())
}

fn wording(locale: Locale, game: &Game, review: &Review, every_move: bool) -> String {
    let history = game.history();
    let (skipped, base) = history.base();
    let who = |seat| side_name(locale, game.side(seat));
    let opening = if skipped == 0 { "review-start" } else { "review-start-later" };
    let mut lines = vec![
        tr!(locale, "review-title", game = describe::name(locale, history.start().rules()), slips = review.slips.len()),
        tr!(locale, opening, heaps = describe::spaced(base.heaps()), player = who(review.favoured), skipped = skipped),
    ];
    let mut slips = review.slips.iter().peekable();
    for (number, played) in (skipped + 1..).zip(history.moves()) {
        let line = board::move_line(locale, game, number, played);
        if let Some(slip) = slips.next_if(|slip| slip.number == number) {
            let (heaps, better) =
                (describe::heaps(locale, slip.before.heaps()), describe::move_text(locale, &slip.better));
            lines.push(tr!(locale, "review-slip", line = line, heaps = heaps, better = better));
        } else if every_move {
            lines.push(line);
        }
    }
    if review.slips.is_empty() && game.winner() == Some(review.favoured) && skipped == 0 {
        lines.push(tr!(locale, "review-swap"));
    }
    if let Some(winning) = &review.unplayed_win {
        let played = describe::move_text(locale, winning);
        lines.push(tr!(locale, "review-unplayed-win", player = who(history.to_move()), played = played));
    }
    lines.join("\n")
}
